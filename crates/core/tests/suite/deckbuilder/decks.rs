//! Scenarios that several tests start from.

use serde_json::{Value, json};

use crate::support::{assert_close, numbers};

/// A scenario from `base`, with the fields of `changes` put over it.
pub fn with(base: Value, changes: Value) -> Value {
    let mut body = base;
    for (key, value) in changes.as_object().unwrap() {
        body[key] = value.clone();
    }
    json!({"deckbuilder": body})
}

/// Heart of Crown's starting deck, going for six coins.
pub fn crown(changes: Value) -> Value {
    let cards = json!([
        {"name": "Village", "count": 7, "coins": 1, "cost": 1},
        {"name": "Maid", "count": 3},
        {"name": "City", "count": 0, "coins": 2, "cost": 3},
        {"name": "Large City", "count": 0, "coins": 3, "cost": 6},
        {"name": "Contribution", "count": 0, "cost": 2, "links": 1, "trashes": 1},
    ]);
    let trash = ["Maid", "Village"];
    with(
        json!({"cards": cards, "hand": 5, "goal": {"hand": [{"coins": 6}]}, "turns": 6, "trash": trash}),
        changes,
    )
}

pub fn big_money(changes: Value) -> Value {
    let cards = json!([
        {"name": "Copper", "count": 7, "coins": 1},
        {"name": "Estate", "count": 3, "points": 1, "cost": 2},
        {"name": "Silver", "count": 0, "coins": 2, "cost": 3},
        {"name": "Gold", "count": 0, "coins": 3, "cost": 6},
        {"name": "Province", "count": 0, "points": 6, "cost": 8},
        {"name": "Smithy", "count": 0, "cost": 4, "links": 0, "draws": 3},
    ]);
    let buy = json!([{"card": "Province"}, {"card": "Gold"}, {"card": "Silver"}]);
    with(json!({"cards": cards, "hand": 5, "goal": {"points": 27}, "turns": 30, "buy": buy}), changes)
}

/// One turn with these cards, going for one coin.
pub fn deck(cards: Value, changes: Value) -> Value {
    with(json!({"cards": cards, "hand": 1, "goal": {"hand": [{"coins": 1}]}, "turns": 1}), changes)
}

#[track_caller]
pub fn assert_list(report: &Value, path: &str, expected: &[f64]) {
    let actual = numbers(report, path);
    assert_eq!(actual.len(), expected.len(), "{path} is {actual:?}, not {expected:?}");
    for (actual, expected) in actual.iter().zip(expected) {
        assert_close(*actual, *expected, 1e-12);
    }
}
