mod brute_force;
mod figures;
mod limits;
mod properties;
mod refusals;

use serde_json::{Value, json};

use crate::support::read_json;

/// The scenario of the first worked case, six identical rune stones, with some fields replaced.
fn runes(changes: Value) -> Value {
    let mut scenario = read_json("tests/cases/reroll/worked.json")[0]["scenario"].take();
    scenario["reroll"].as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    scenario
}

/// An attribute whose values are named "0", "1", ….
fn attribute(name: &str, weights: &[f64]) -> Value {
    let values: Vec<String> = (0..weights.len()).map(|value| value.to_string()).collect();
    json!({"name": name, "values": values, "weights": weights})
}

/// The rune rules for one attribute, on which all items must agree.
fn gems(weights: &[f64], mut changes: Value) -> Value {
    changes["attributes"] = json!([attribute("gem", weights)]);
    changes["goal"] = json!({"same": ["gem"]});
    runes(changes)
}
