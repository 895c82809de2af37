//! Step counts, drafts, and the corners of the limits.

use oddsmith_core::Scenario;
use oddsmith_core::host::{Job, Mode};
use serde_json::{Value, json};

use super::{at_least, cards, forty};
use crate::support::{assert_close, assert_simulator_agrees, cases_of, number, read_json, report};

const TAGS: [&str; 5] = ["land", "ramp", "draw", "removal", "threat"];

#[track_caller]
fn assert_steps(scenario: &Value, most: f64) {
    let report = report(scenario);
    let steps = number(&report, "detail.steps");
    assert!(report["method"] == "exact" && steps <= most, "{steps} steps");
}

/// 100 different cards; `doubles` kinds of them have two tags.
fn singletons(doubles: usize, mulligan: Value) -> Value {
    let pairs = [(1, 2), (2, 3), (3, 4), (0, 1), (2, 4)];
    let card = |index: usize| {
        let tags = match index {
            0..36 => vec![TAGS[0]],
            36..68 => vec![TAGS[1 + index % 4]],
            68..88 if (index - 68) / 4 < doubles => {
                [pairs[(index - 68) / 4]].map(|(a, b)| vec![TAGS[a], TAGS[b]]).concat()
            }
            _ => vec![],
        };
        json!({"name": format!("Card {index}"), "count": 1, "tags": tags})
    };
    let want = at_least(&TAGS.map(|tag| (tag, if tag == "land" { 3 } else { 1 })));
    forty(
        json!({"cards": (0..100).map(card).collect::<Value>(), "hand": 7, "drawn": 4, "want": want, "mulligan": mulligan}),
    )
}

/// 250 names of four copies, and 20 combos of 10 needs that `words` names.
fn widest(words: impl Fn(usize, usize) -> Vec<usize>, mut changes: Value) -> Value {
    let need =
        |combo, need| json!({"of": words(combo, need).iter().map(usize::to_string).collect::<Value>()});
    let combo =
        |combo| json!({"all": (0..10).map(|index| need(combo, index)).collect::<Value>(), "distinct": true});
    changes["cards"] = (0..250).map(|index| json!({"name": index.to_string(), "count": 4})).collect();
    changes["want"] = (0..20).map(combo).collect();
    forty(changes)
}

#[test]
fn presets_stay_cheap() {
    let presets = [
        ("magic", 5_500.0),
        ("commander", 6_800.0),
        ("yugioh", 2_500.0),
        ("yugioh-draw", 4_200.0),
        ("yugioh-dig", 16_000.0),
        ("pokemon", 1_800.0),
        ("hearthstone", 850.0),
        ("crown-hand", 50.0),
        ("pokemon-prized", 200.0),
    ];
    for (preset, most) in presets {
        assert_steps(&read_json(&format!("www/presets/draw/{preset}.json"))["scenario"], most);
    }
}

#[test]
fn a_singleton_deck_with_five_tags_is_merged() {
    let keep = json!([{"all": [{"of": ["land"], "min": 2, "max": 5}]}]);
    assert_steps(&singletons(0, json!({"rule": "london", "times": 2, "keep": keep})), 42_000.0);
    assert_steps(&singletons(0, json!({"rule": "london", "times": 2})), 44_000.0);
    assert_steps(&singletons(0, json!({"rule": "london", "times": 7})), 250_000.0);
    assert_steps(&singletons(5, json!({"rule": "london", "times": 2})), 490_000.0);
}

#[test]
fn slow_work_gives_a_rough_draft_and_then_an_exact_one() {
    let scenario = singletons(5, json!({"rule": "london", "times": 2}));
    let mut job = Job::solve(&Scenario::from_json(&scenario.to_string()).unwrap(), Mode::Live);
    let mut drafts = Vec::new();
    let finished = loop {
        job.request_draft();
        match job.advance() {
            Some(result) => break json!(result.unwrap()),
            None => drafts.push(job.take_draft()),
        }
    };
    let rough = drafts[4].as_ref().unwrap();
    let exact = drafts.iter().flatten().last().unwrap();
    assert!(json!(rough)["margins"]["chance"]["kind"] == "rule_of_thumb" && exact.is_exact());
    assert_close(rough.figure("chance").unwrap(), number(&finished, "chance"), 0.1);
    assert_eq!(exact.figure("chance"), Some(number(&finished, "chance")));
    assert_eq!(finished, report(&scenario));
}

#[test]
fn the_most_combos_on_the_most_cards_are_exact_when_they_share_no_card() {
    let scenario = widest(|combo, need| vec![combo * 10 + need], json!({"hand": 100}));
    assert_steps(&scenario, 73_000.0);
    assert_simulator_agrees(&scenario, &["chance"]);
}

#[test]
fn tangled_combos_are_simulated_and_hands_are_kept_by_the_rule_of_thumb() {
    let tangled = |combo: usize, need: usize| {
        (0..12).map(|n| (combo * 7 + need * 31 + n * n * (combo + 3)) % 250).collect()
    };
    let sampled = report(&widest(tangled, json!({"hand": 30})));
    assert!(sampled["method"] == "simulated" && number(&sampled, "margins.chance.margin") < 0.02);
    assert_eq!(sampled["margins"]["chance"]["kind"], "sampled");
    let redrawn = report(&widest(tangled, json!({"hand": 30, "mulligan": {"rule": "london", "times": 2}})));
    assert_eq!(redrawn["margins"]["chance"]["kind"], "rule_of_thumb");
    assert!(number(&redrawn, "chance") > number(&sampled, "chance"));
}

#[test]
fn a_keep_rule_past_the_budget_is_simulated() {
    let mulligan = json!({"rule": "redraw", "keep": at_least(&[("0", 1)])});
    let sampled = report(&widest(
        |combo, need| vec![combo * 10 + need],
        json!({"hand": 100, "prizes": 6, "mulligan": mulligan}),
    ));
    assert_eq!(number(&sampled, "all_prized.0"), 0.0);
    assert!(sampled["margins"]["all_prized.249"].is_object());
}

#[test]
fn the_deepest_dig_is_played_by_the_rule_of_thumb() {
    let mut scenario = singletons(5, json!({"rule": "london", "times": 2}));
    let without_digs = number(&report(&scenario), "chance");
    scenario["draw"]["cards"][99] = json!({"name": "Dig", "count": 30, "effect": {"looks": 10}});
    let sampled = report(&scenario);
    assert_eq!(sampled["margins"]["chance"]["kind"], "rule_of_thumb");
    assert!(number(&sampled, "chance") > without_digs);
}

/// The heavy questions in order: eight cantrips, eight draw spells, two digs, and ten combos.
fn heavy(index: usize) -> Value {
    cases_of("draw", "heavy")[index]["scenario"].clone()
}

#[test]
fn commander_decks_with_draw_spells_or_two_digs_are_exact() {
    assert_steps(&heavy(1), 5e6);
    let solved = report(&heavy(2));
    assert_eq!(solved["method"], "exact");
    assert_close(number(&solved, "chance"), 0.206_146_874_734_594, 1e-12);
}

/// The solver pauses every 40,000 steps and the simulation every 20,000, so the whole budget is 400 pauses.
#[test]
fn work_that_is_out_of_reach_is_given_up_early() {
    for index in [0, 3] {
        let mut job = Job::solve(&Scenario::from_json(&heavy(index).to_string()).unwrap(), Mode::Final);
        let mut pauses = 0;
        let sampled = loop {
            match job.advance() {
                Some(result) => break json!(result.unwrap()),
                None => pauses += 1,
            }
        };
        assert_eq!(sampled["margins"]["chance"]["kind"], "rule_of_thumb");
        let simulating = number(&sampled, "detail.steps") / 20_000.0;
        assert!(f64::from(pauses) - simulating < 40.0, "{pauses} pauses");
    }
}

#[test]
fn a_check_by_simulation_shows_no_rule_of_thumb_where_best_play_is_solved() {
    let scenario = singletons(5, json!({"rule": "london", "times": 2}));
    let mut job = Job::simulate(&Scenario::from_json(&scenario.to_string()).unwrap(), 1, Mode::Live);
    let first = loop {
        assert!(job.advance().is_none());
        if let Some(draft) = job.take_draft() {
            break json!(draft);
        }
    };
    assert_eq!(first["margins"]["chance"]["kind"], "sampled");
}

#[test]
fn a_deck_that_draws_itself_is_followed_to_the_end() {
    let mut deck = cards(&[("A", 1), ("Spell", 999)]);
    deck[1]["effect"] = json!({"draws": 10});
    assert_close(number(&report(&forty(json!({"cards": deck, "hand": 10}))), "chance"), 1.0, 1e-12);
}
