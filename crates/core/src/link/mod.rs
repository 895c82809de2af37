//! Links: the page's state as text that survives a forum. See `docs/links.md`.

mod base62;
mod code;

use serde::{Serialize, Serializer};
use serde_json::{Map, Value};

use crate::frame::apply;
use crate::frame::error::{Fault, Kind};
use crate::scenario::{parse_json, read_question};
use crate::{Error, Scenario};

#[apply(faults)]
pub(crate) enum LinkFault {
    NoLink,
    LinkCut,
    LinkAltered,
    LinkTooNew,
}

/// The state of the page: `{scenario, preset?, view?, pinned?}`, which is also how it serialises.
///
/// Its scenario has the right shape but may hold a wrong value, so a half-finished edit is kept.
#[derive(Debug, Clone, PartialEq)]
pub struct Link(Value);

impl Link {
    /// A link to a scenario alone.
    pub fn new(scenario: &Scenario) -> Self {
        Self(serde_json::json!({ "scenario": scenario }))
    }

    /// Reads a state or a scenario file. Keys that are no part of a state are dropped.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        let mut json = parse_json(text)?;
        let mut state = take_state(&mut json)?;
        if let Some(pinned) = json.get_mut("pinned").filter(|pinned| !pinned.is_null()) {
            let pinned = take_state(pinned).map_err(|error| error.under("pinned"))?;
            state.insert("pinned".into(), pinned.into());
        }
        Ok(Self(state.into()))
    }

    /// Finds a link in a URL, a forum post or a bare code.
    pub fn parse(text: &str) -> Result<Self, Error> {
        Self::from_json(&code::find(text)?)
    }

    /// What follows `#` in the page's address.
    pub fn code(&self) -> String {
        code::write(&self.0.to_string())
    }

    /// The scenario, checked.
    pub fn scenario(&self) -> Result<Scenario, Error> {
        Scenario::from_value(self.0["scenario"].clone())
    }
}

fn take_state(json: &mut Value) -> Result<Map<String, Value>, Error> {
    let fields =
        json.as_object_mut().ok_or_else(|| Error::new("", Fault::WrongType { expected: Kind::Object }))?;
    let mut scenario = fields
        .remove("scenario")
        .ok_or_else(|| Error::new("scenario", Fault::MissingField { name: "scenario" }))?;
    read_question(&scenario)?;
    drop_nulls(&mut scenario);
    let mut state = Map::new();
    state.insert("scenario".into(), scenario);
    let preset = fields.remove_entry("preset").filter(|(_, id)| id.is_string());
    let view = fields.remove_entry("view").filter(|(_, view)| view.is_object());
    state.extend(preset.into_iter().chain(view));
    Ok(state)
}

/// A `null` field means an absent one, and the page knows only the second spelling.
fn drop_nulls(json: &mut Value) {
    match json {
        Value::Array(items) => items.iter_mut().for_each(drop_nulls),
        Value::Object(fields) => {
            for (key, mut field) in std::mem::take(fields).into_iter().filter(|(_, field)| !field.is_null()) {
                drop_nulls(&mut field);
                fields.insert(key, field);
            }
        }
        _ => {}
    }
}

impl Serialize for Link {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}
