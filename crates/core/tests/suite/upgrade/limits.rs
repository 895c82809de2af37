use serde_json::{Value, json};

use super::{ladder, margin, plain};
use crate::support::{assert_close, number, report};

/// Eight options, each with eight kinds of failure and a cost in sixteen items.
fn crowded(level: u32, chance: f64) -> Value {
    let options = (0..8).map(|option| {
        let cost = Value::from_iter((0..16).map(|item| (format!("item {item}"), 1 + option * (item % 3))));
        let failure = (0..8).map(|fall| json!({"to": level.saturating_sub(fall), "weight": 1e-4_f64.powi(fall.min(2) as i32)}));
        let chance = chance * (1.0 + f64::from(option) / 10.0);
        json!({"name": option.to_string(), "cost": cost, "chance": chance, "failure": Value::from_iter(failure)})
    });
    json!({"options": Value::from_iter(options), "hard_pity": 2000})
}

#[test]
fn every_limit_at_once_is_solved() {
    let prices = Value::from_iter((0..16).map(|item| (format!("item {item}"), 1.5)));
    let solved =
        report(&ladder((0..100).map(|level| crowded(level, 0.3)).collect(), json!({"prices": prices})));
    assert_eq!(solved["method"], "exact");
    assert_close(number(&solved, "mean"), 100.0 * 24.0 / 0.3, 1e-3);
}

#[test]
fn a_hundred_levels_of_long_pity_add_up() {
    let mut level = plain(1.0, 0.001);
    level["hard_pity"] = json!(2000);
    let solved = report(&ladder(vec![level; 100], json!({})));
    assert_close(number(&solved, "mean"), 100.0 * (1.0 - 0.999_f64.powi(2000)) / 0.001, 1e-11);
}

#[test]
fn a_ramp_that_never_ends_is_followed_only_as_far_as_it_matters() {
    let mut level = plain(1.0, 0.2);
    level["ramps"] = json!([{"from": 2, "step": 1e-12}]);
    let solved = report(&ladder(vec![level], json!({"budget": 3})));
    assert_close(number(&solved, "within_budget"), 1.0 - 0.8_f64.powi(3), 1e-10);
    assert!(number(&solved, "detail.steps") < 1e6);
}

/// Jumps tie twenty levels' counters together, which no table can hold.
#[test]
fn a_ladder_with_too_many_states_is_played_by_a_rule_of_thumb() {
    let level = |at: u32| {
        let option = |name: &str, cost: u32, to: u32| {
            json!({
                "name": name, "cost": cost, "chance": 0.6,
                "success": [{"to": at + 1}, {"to": at + 2}], "failure": [{"to": to}],
            })
        };
        json!({"options": [option("plain", 1, at.saturating_sub(2)), option("safe", 2, at)], "hard_pity": 30})
    };
    let sampled = report(&ladder((0..20).map(level).collect(), json!({"budget": 40})));
    assert_eq!(sampled["margins"]["mean"]["kind"], "rule_of_thumb");
    // Pity at 30 is all but never reached.
    let without_pity = (0..20).map(level).map(|level| json!({"options": level["options"]}));
    let truth = number(&report(&ladder(without_pity.collect(), json!({}))), "mean");
    assert!((number(&sampled, "mean") - truth).abs() < 2.0 * margin(&sampled, "mean"));
}
