//! Each refusal has its code and names its field.

use serde_json::json;

use super::{asking, assert_refused, exact, one_step, scenario, spark, with};
use crate::support::{number, refusal};

#[test]
fn bad_banners() {
    let loses = json!({"states": [[{"chance": 1, "next": 0}]]});
    let faults = [
        (
            json!({"ramps": [{"from": 5, "step": 0.1}, {"from": 5, "step": 0.1}]}),
            "not_ascending",
            "ramps.1.from",
        ),
        (
            json!({"overrides": [{"pull": 5, "rate": 1}, {"pull": 5, "rate": 0}]}),
            "repeated_pull",
            "overrides.1.pull",
        ),
        (json!({"hard_pity": 10_001}), "out_of_range", "hard_pity"),
        (json!({"hard_pity": 9, "start": {"pity": 9}}), "pity_past_hard_pity", "start.pity"),
        (json!({"start": {"state": 1}}), "out_of_range", "start.state"),
        (json!({"featured": {"streak": vec![0.5; 65]}}), "too_many", "featured.streak"),
        (json!({"featured": {"states": [[{"chance": 0.9, "next": 0}]]}}), "bad_sum", "featured.states.0"),
        (
            json!({"featured": {"states": [[{"chance": 1, "next": 1}]]}}),
            "out_of_range",
            "featured.states.0.0.next",
        ),
        (
            json!({"featured": loses, "guarantees": [{"kind": "arm", "at": 3}]}),
            "no_wanted_outcome",
            "featured.states.0",
        ),
        (
            json!({"guarantees": [{"kind": "force", "at": 3, "chance": 0.5}]}),
            "only_for_extras",
            "guarantees.0.chance",
        ),
        (
            json!({"guarantees": [{"kind": "arm", "at": 3, "repeats": true, "until_used": true}]}),
            "not_until_used",
            "guarantees.0.until_used",
        ),
        (
            json!({"guarantees": [{"kind": "extra", "at": 3, "until_used": true}]}),
            "not_until_used",
            "guarantees.0.until_used",
        ),
    ];
    for (fields, code, path) in faults {
        assert_refused(
            &one_step(with(json!({"rate": 0.5}), fields), 1, 9),
            code,
            &format!("pulls.banners.0.{path}"),
        );
    }
}

#[test]
fn bad_plans_and_purses() {
    let step = |fields| {
        scenario(json!([{"rate": 0.5}]), json!([with(json!({"banner": 0, "copies": 1}), fields)]), 9)
    };
    assert_refused(&one_step(json!({}), 1, 9), "missing_field", "pulls.banners.0.rate");
    let counted = asking(&step(json!({"items": [{"count": 2}]})), json!({"got": 1}));
    assert_refused(&counted, "needs_one_item", "pulls.got");
    assert_refused(&step(json!({"banner": 1})), "out_of_range", "pulls.plan.0.banner");
    assert_refused(&step(json!({"items": [{"copies": 0}]})), "set_size", "pulls.plan.0.items");
    assert_refused(&asking(&step(json!({})), json!({"currency": 1})), "missing_field", "pulls.price");
    assert_refused(&asking(&step(json!({})), json!({"confidence": 1})), "bad_confidence", "pulls.confidence");
}

#[test]
fn a_goal_out_of_reach_says_why() {
    let trap = json!({"streak": [0.5, 0]});
    let unending = [
        (json!({"rate": 0}), "no_top_item", true),
        (json!({"rate": 0, "overrides": [{"pull": 3, "rate": 0.5}]}), "no_top_item", false),
        (json!({"rate": 0, "guarantees": [{"kind": "force", "at": 3}]}), "no_top_item", true),
        (json!({"rate": 0.5, "featured": {"streak": [0]}}), "no_wanted_item", true),
        (json!({"rate": 0.5, "featured": trap}), "no_wanted_item", false),
    ];
    for (banner, code, always) in unending {
        let error = json!(refusal(&one_step(banner, 2, 9)));
        assert_eq!((&error["code"], &error["always"]), (&json!(code), &json!(always)));
    }
    assert_eq!(number(&exact(&one_step(json!({"rate": 0, "guarantees": spark(7)}), 3, 9)), "mean"), 21.0);
    let rescued = exact(&one_step(json!({"rate": 1, "featured": trap, "guarantees": spark(7)}), 1, 9));
    assert_eq!(number(&rescued, "mean"), 4.0);
}
