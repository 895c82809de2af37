//! Step counts, drafts, and what happens at the limits.

use oddsmith_core::Scenario;
use oddsmith_core::host::{Job, Mode};
use serde_json::{Value, json};

use super::decks::{big_money, crown, deck};
use crate::support::{assert_close, assert_simulator_agrees, cases_of, number, numbers, refusal, report};

fn smithy_money(changes: Value) -> Value {
    let mut scenario = big_money(changes);
    scenario["deckbuilder"]["buy"].as_array_mut().unwrap().insert(2, json!({"card": "Smithy", "limit": 2}));
    scenario
}

/// Forty names of five copies, the first `actions` of them cards that draw.
fn largest_deck(actions: u32) -> Value {
    let card = |index: u32| match index < actions {
        true => json!({"name": index.to_string(), "count": 5, "coins": index, "links": 2, "draws": 3}),
        false => {
            json!({"name": index.to_string(), "count": 5, "coins": index + 61, "cost": 25 * index, "points": index})
        }
    };
    (0..40).map(card).collect()
}

#[test]
fn step_counts() {
    let thinning = json!([{"card": "Contribution", "limit": 1}, {"card": "City"}]);
    for (scenario, steps) in [
        (crown(json!({"buy": [{"card": "City"}], "turns": 8})), 4747),
        (crown(json!({"buy": thinning, "turns": 7})), 21_031),
        (big_money(json!({"turns": 12})), 1_068_383),
    ] {
        assert_eq!(report(&scenario)["detail"]["steps"], steps);
    }
}

#[test]
fn a_whole_game_of_big_money_is_exact() {
    let solved = report(&big_money(json!({"turns": 40})));
    assert_eq!(solved["method"], "exact");
    assert_close(number(&solved, "turns_mean"), 16.800459, 1e-7);
    assert!(number(&solved, "chance") < 1.0);
}

#[test]
fn past_the_budget_only_the_later_turns_are_sampled() {
    let scenario = smithy_money(json!({"deadline": 15}));
    let solved = report(&scenario);
    let margins = &solved["margins"];
    assert!(margins.get("coins_mean").is_none() && margins.get("by_turn.8").is_none());
    for path in ["by_turn.29", "turns_mean"] {
        assert!(number(&margins[path], "runs") >= 40_000.0);
    }
    assert!(numbers(&solved, "by_turn").is_sorted());
    assert_simulator_agrees(&scenario, &["chance", "by_turn.11", "by_turn.17", "turns_mean"]);
}

#[test]
fn a_long_game_gives_an_early_draft_that_leaves_the_result_alone() {
    let scenario = smithy_money(json!({}));
    let mut job = Job::solve(&Scenario::from_json(&scenario.to_string()).unwrap(), Mode::Live);
    let draft = (0..5).find_map(|_| job.advance().is_none().then(|| job.take_draft())?).unwrap();
    let (finished, expected) = (job.finish().unwrap(), report(&scenario));
    assert!(!draft.is_exact());
    assert_close(draft.figure("turns_mean").unwrap(), number(&expected, "turns_mean"), 0.03);
    assert_eq!(json!(finished), expected);
}

#[test]
fn one_hand_from_the_largest_plain_deck_is_exact() {
    let solved =
        report(&deck(largest_deck(0), json!({"hand": 20, "buys": 10, "goal": {"hand": [{"coins": 1610}]}})));
    assert_eq!(solved["method"], "exact");
    assert_close(number(&solved, "coins_mean"), 20.0 * 80.5, 1e-12);
    // The coins are symmetric about 1,610.
    assert_close(number(&solved, "chance"), (1.0 + number(&solved, "coins_pmf.1610")) / 2.0, 1e-12);
}

#[test]
fn a_goal_out_of_reach_is_exactly_zero_however_long_the_game() {
    for goal in [json!({"points": 400}), json!({"hand": [{"coins": 16}]})] {
        let solved = report(&big_money(json!({"goal": goal, "turns": 60})));
        assert_eq!((&solved["method"], number(&solved, "chance")), (&json!("exact"), 0.0));
    }
}

#[test]
fn a_first_turn_past_the_budget_is_sampled() {
    let solved = report(&deck(largest_deck(8), json!({"hand": 20})));
    for path in ["coins_mean", "points_mean", "coins_pmf.0", "by_turn.0", "detail.copies.39"] {
        assert!(number(&solved["margins"][path], "runs") >= 40_000.0, "{path}");
    }
}

#[test]
fn games_too_long_to_sample_name_the_turns() {
    let changes =
        json!({"hand": 20, "turns": 60, "buys": 10, "buy": [{"card": "39"}], "goal": {"points": 26_000}});
    let error = refusal(&deck(largest_deck(30), changes));
    assert_eq!((error.code(), error.path()), ("too_much_work", "deckbuilder.turns"));
}

#[test]
fn an_engine_gives_up_early_on_turns_that_cannot_be_solved() {
    let solved = report(&cases_of("deckbuilder", "heavy")[0]["scenario"]);
    assert!(solved["margins"].get("by_turn.0").is_none() && solved["margins"].get("by_turn.1").is_some());
    // The first turn takes 16.5 million of these, and the chain's budget is 150 million more.
    assert!(number(&solved, "detail.steps") < 25e6, "{}", solved["detail"]["steps"]);
}
