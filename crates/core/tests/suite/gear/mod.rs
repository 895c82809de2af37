mod brute_force;
mod limits;
mod printed;
mod ways;

use serde_json::{Value, json};

use crate::support::{merged, read_json};

/// A preset's scenario, with some fields changed.
fn preset(name: &str, changes: Value) -> Value {
    let scenario = read_json(&format!("www/presets/gear/{name}.json"))["scenario"].take();
    merged(scenario, json!({"gear": changes}))
}

/// A game's stats and upgrades alone, with the fields of a question.
fn game(name: &str, question: Value) -> Value {
    let mut scenario = preset(&format!("{name}-rank"), json!({}));
    let fields = scenario["gear"].as_object_mut().unwrap();
    fields.retain(|field, _| ["stats", "lines", "upgrades", "rounding", "starts"].contains(&field.as_str()));
    merged(merged(scenario, json!({"gear": {"goal": {}}})), json!({"gear": question}))
}

fn genshin(question: Value) -> Value {
    game("genshin-artifact", question)
}

fn star_rail(question: Value) -> Value {
    game("star-rail-relic", question)
}

fn lines(printed: &[(&str, f64)]) -> Value {
    printed.iter().map(|(stat, shown)| json!({"stat": stat, "shown": shown})).collect()
}

fn crit_value() -> Value {
    json!({"crit_rate": 2, "crit_dmg": 1})
}
