mod best_play;
mod brute_force;
mod day;
mod event;
mod limits;
mod properties;

use serde_json::{Value, json};

use crate::support::{merged, read_json};

/// The ten-stamp day, with some fields changed.
fn stamps(changes: Value) -> Value {
    json!({"picks": merged(json!({"items": 10, "values": [10, 11, 12, 13, 14, 15], "rounds": 3, "picks": 3}), changes)})
}

/// The event preset, with some fields of its event changed.
fn aquarium(changes: Value) -> Value {
    let preset = read_json("www/presets/picks/aquarium-event.json")["scenario"].take();
    merged(preset, json!({"picks": {"event": changes}}))
}
