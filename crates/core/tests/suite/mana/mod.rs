//! Tests of `mana`.

mod advice;
mod brute_force;
mod karsten;
mod limits;
mod properties;

use serde_json::{Value, json};

/// A deck of `size` cards with these lands, as (colours, copies). A closing `t` marks a tapped land.
fn deck(size: u32, lands: &[(&str, u32)], settings: Value) -> Value {
    let land = |&(name, count): &(&str, u32)| json!({"name": name, "count": count, "makes": name.trim_end_matches('t'), "tapped": name.ends_with('t')});
    let mut cards: Vec<Value> = lands.iter().map(land).collect();
    cards.push(json!({"name": "Spell", "count": size - lands.iter().map(|land| land.1).sum::<u32>()}));
    let mut scenario = json!({"mana": settings});
    scenario["mana"]["cards"] = cards.into();
    scenario
}
