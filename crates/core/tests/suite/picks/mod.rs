mod best_play;
mod brute_force;
mod day;
mod event;
mod limits;
mod properties;

use serde_json::{Value, json};

use crate::support::read_json;

/// `base` with the fields of `changes` written over it, object by object.
fn merged(mut base: Value, changes: Value) -> Value {
    match changes {
        Value::Object(fields) if base.is_object() => {
            for (key, change) in fields {
                base[&key] = merged(base[&key].take(), change);
            }
            base
        }
        other => other,
    }
}

/// The ten-stamp day, with some fields changed.
fn stamps(changes: Value) -> Value {
    json!({"picks": merged(json!({"items": 10, "values": [10, 11, 12, 13, 14, 15], "rounds": 3, "picks": 3}), changes)})
}

/// The event preset, with some fields of its event changed.
fn aquarium(changes: Value) -> Value {
    let preset = read_json("www/presets/picks/aquarium-event.json")["scenario"].take();
    merged(preset, json!({"picks": {"event": changes}}))
}
