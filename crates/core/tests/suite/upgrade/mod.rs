mod brute_force;
mod figures;
mod limits;
mod presets;

use serde_json::{Value, json};

use crate::support::{cases_of, read_json};

/// Sets fields by their dotted paths below `upgrade`.
fn changed(mut scenario: Value, changes: Value) -> Value {
    for (path, value) in changes.as_object().unwrap() {
        let field = path.split('.').fold(&mut scenario["upgrade"], |field, key| match key.parse::<usize>() {
            Ok(index) => &mut field[index],
            Err(_) => &mut field[key],
        });
        *field = value.clone();
    }
    scenario
}

fn preset(id: &str, changes: Value) -> Value {
    changed(read_json(&format!("www/presets/upgrade/{id}.json"))["scenario"].take(), changes)
}

fn case(name: &str) -> Value {
    cases_of("upgrade", "worked").into_iter().find(|case| case["name"] == name).unwrap()
}

/// A ladder from level 0 whose target is its top.
fn ladder(levels: Vec<Value>, changes: Value) -> Value {
    changed(json!({"upgrade": {"target": levels.len(), "levels": levels}}), changes)
}

/// A level with one option, whose failure stays.
fn plain(cost: f64, chance: f64) -> Value {
    json!({"options": [{"name": "plain", "cost": cost, "chance": chance}]})
}

/// A figure's margin: 0 if it is exact.
fn margin(report: &Value, path: &str) -> f64 {
    report["margins"][path]["margin"].as_f64().unwrap_or(0.0)
}
