//! What every answer has: its figures, its method, and a margin for each sampled figure.

use serde::{Serialize, Serializer};
use serde_json::{Map, Value};

use crate::frame::error::{Error, Fault};
use crate::frame::tally::Margin;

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
    pub(crate) fn finite(mut self) -> Result<Self, Error> {
        tidy(&mut self.0).map_or(Ok(self), Err)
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

/// Finds a `null`, and turns −0 into 0: `f64::max` picks between the two differently on each target.
fn tidy(value: &mut Value) -> Option<Error> {
    match value {
        Value::Null => Some(Error::new("", Fault::Internal)),
        Value::Array(items) => items.iter_mut().find_map(tidy),
        Value::Object(fields) => fields.iter_mut().find_map(|(key, field)| Some(tidy(field)?.under(key))),
        Value::Number(number) if number.is_f64() && number.as_f64() == Some(0.0) => {
            *value = 0.0.into();
            None
        }
        _ => None,
    }
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

#[test]
fn a_report_holds_no_nan_and_no_negative_zero() {
    let report = |figure: f64| Report::exact(&serde_json::json!({ "rows": [{ "mean": figure }] })).finite();
    assert_eq!(report(f64::NAN).unwrap_err().code(), "internal");
    assert!(report(-0.0).unwrap().figure("rows.0.mean").unwrap().is_sign_positive());
}
