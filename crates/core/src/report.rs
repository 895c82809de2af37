//! What every answer has: its figures, its method, and a margin for each sampled figure.

use serde::{Serialize, Serializer};
use serde_json::{Map, Value};

use crate::error::{Error, Fault};
use crate::math::tally::Margin;

/// The answer to a scenario. Serialises as the report of `docs/scenarios.md`.
#[derive(Debug, Clone, PartialEq)]
pub struct Report(Value);

impl Report {
    pub(crate) fn exact(figures: &impl Serialize) -> Self {
        Self::sampled(figures, Vec::new())
    }

    /// `margins` lists each sampled figure by its dotted path; with none, the report is exact.
    pub(crate) fn sampled(figures: &impl Serialize, margins: Vec<(String, Margin)>) -> Self {
        Self::with_method(serde_json::to_value(figures).unwrap_or_default(), margins)
    }

    fn with_method(mut figures: Value, margins: Vec<(String, Margin)>) -> Self {
        figures["method"] = if margins.is_empty() { "exact" } else { "simulated" }.into();
        if !margins.is_empty() {
            let mut by_path = Map::new();
            for (path, margin) in margins {
                by_path.insert(path, serde_json::to_value(margin).unwrap_or_default());
            }
            figures["margins"] = by_path.into();
        }
        Self(figures)
    }

    /// The last guard against NaN and infinity, which JSON holds as `null`.
    pub(crate) fn finite(self) -> Result<Self, Error> {
        find_null(&self.0).map_or(Ok(self), Err)
    }

    /// The number at a dotted path, such as `mean` or `rows.0.fair`.
    pub fn figure(&self, path: &str) -> Option<f64> {
        let found = path.split('.').try_fold(&self.0, |value, key| match value {
            Value::Array(items) => items.get(key.parse::<usize>().ok()?),
            _ => value.get(key),
        });
        found?.as_f64()
    }

    /// Whether no figure was sampled.
    pub fn is_exact(&self) -> bool {
        self.0["method"] == "exact"
    }
}

fn find_null(value: &Value) -> Option<Error> {
    match value {
        Value::Null => Some(Error::new("", Fault::Internal)),
        Value::Array(items) => items.iter().find_map(find_null),
        Value::Object(fields) => fields.iter().find_map(|(key, field)| Some(find_null(field)?.under(key))),
        _ => None,
    }
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}
