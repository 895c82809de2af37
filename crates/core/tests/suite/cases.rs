//! The worked scenarios of `tests/cases`.

use serde_json::Value;

use crate::support::{at, read_json, refusal, report};

fn cases(file: &str) -> Vec<Value> {
    serde_json::from_value(read_json(&format!("tests/cases/{file}.json"))).unwrap()
}

fn matches(actual: &Value, expected: &Value, margin: Option<f64>) -> bool {
    match (actual, expected) {
        (Value::Array(actual), Value::Array(expected)) => {
            actual.len() == expected.len() && actual.iter().zip(expected).all(|(a, e)| matches(a, e, margin))
        }
        _ => actual.as_f64().zip(expected.as_f64()).is_some_and(|(actual, expected)| {
            (actual - expected).abs() <= margin.unwrap_or(1e-9 * expected.abs().max(1.0))
        }),
    }
}

fn check_figures(file: &str) {
    for case in cases(file) {
        let (name, report) = (&case["name"], report(&case["scenario"]));
        for (path, expected) in case["expect"].as_object().unwrap() {
            let (actual, margin) = (at(&report, path), case["margin"][path].as_f64());
            assert!(matches(actual, expected, margin), "{name}: {path} is {actual}, not {expected}");
            assert!(margin.is_some() || report["method"] == "exact", "{name} was sampled");
        }
    }
}

fn check_refusals(calculator: &str) {
    for case in cases("refusals").iter().filter(|case| case["scenario"].get(calculator).is_some()) {
        let error = refusal(&case["scenario"]);
        let at_its_field = error.path().starts_with(case["error_path"].as_str().unwrap());
        assert!(at_its_field && error.code() != "internal", "{}: {error}", case["name"]);
    }
}

macro_rules! calculators {
    ($($test:ident: $name:literal),*) => {$(
        #[test]
        fn $test() {
            check_figures($name);
            check_refusals($name);
        }
    )*};
}

calculators!(pulls: "pulls", reroll: "reroll", draw: "draw", deckbuilder: "deckbuilder", picks: "picks", matchmaking: "match");
