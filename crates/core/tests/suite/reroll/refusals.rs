use serde_json::{Value, json};

use super::{gems, runes};
use crate::support::refusal;

#[track_caller]
fn assert_refused(scenario: Value, code: &str, path: &str) {
    let error = refusal(&scenario);
    assert_eq!((error.code(), error.path()), (code, format!("reroll.{path}").as_str()));
}

#[test]
fn a_bad_field_is_named() {
    let glyphs = |values: Value| json!({"attributes": [{"name": "glyph", "values": values}]});
    let tier = |at_least, within, misses| json!({"at_least": at_least, "within": within, "misses": misses});
    for (changes, code, path) in [
        (json!({"groups": 9}), "out_of_range", "groups"),
        (json!({"slots": 0}), "out_of_range", "slots"),
        (glyphs(json!([])), "too_few", "attributes.0.values"),
        (glyphs(json!(["a", "a"])), "repeated_name", "attributes.0.values.1"),
        (json!({"offers": [{"count": 13, "chance": 1}]}), "out_of_range", "offers.0.count"),
        (json!({"pity": [tier(4, 201, 0)]}), "out_of_range", "pity.0.within"),
        (json!({"pity": [tier(4, 10, 10)]}), "out_of_range", "pity.0.misses"),
        (json!({"pity": [tier(6, 10, 0)]}), "tier_never_offered", "pity.0.at_least"),
        (json!({"pity": vec![tier(4, 10, 0); 4]}), "too_many", "pity"),
        (json!({"goal": {"allow": []}}), "wrong_type", "goal.allow"),
        (json!({"goal": {"allow": {"size": []}}}), "unknown_name", "goal.allow.size"),
        (json!({"goal": {"same": ["size"]}}), "unknown_name", "goal.same.0"),
        (json!({"done": 4}), "out_of_range", "done"),
        (json!({"done": 2, "held": [{}, {}]}), "too_many", "held"),
        (json!({"held": [{"colour": "gold"}]}), "unknown_name", "held.0.colour"),
        (json!({"confidence": 1}), "bad_confidence", "confidence"),
    ] {
        assert_refused(runes(changes), code, path);
    }
    assert_refused(gems(&[0.0, 0.0], json!({})), "all_zero", "attributes.0.weights");
    assert_refused(gems(&[1.0, -1.0], json!({})), "out_of_range", "attributes.0.weights.1");
}

#[test]
fn a_goal_that_can_never_be_met_says_why() {
    assert_refused(runes(json!({"goal": {"allow": {"glyph": []}}})), "nothing_allowed", "goal.allow.glyph");
    assert_refused(runes(json!({"slots": 6})), "too_few_candidates", "slots");
    let always_one = json!({"forced": "minimum", "pity": [{"at_least": 1, "within": 1}]});
    assert_refused(runes(always_one), "too_few_candidates", "slots");
    let stuck = gems(&[0.0, 1.0], json!({"done": 1, "strategy": "commit"}));
    assert_refused(stuck, "held_never_offered", "strategy");
}
