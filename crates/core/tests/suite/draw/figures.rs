//! Figures that can be worked out by hand.

use serde_json::{Value, json};

use super::{at_least, cards, forty};
use crate::support::{assert_close, at, number, numbers, report};

/// No copy of three among five of forty cards.
const MISS: f64 = 35.0 * 34.0 * 33.0 / (40.0 * 39.0 * 38.0);

fn chance(changes: Value) -> f64 {
    number(&report(&forty(changes)), "chance")
}

fn with_spell(effect: Value, copies: u32) -> Value {
    let spell = json!({"name": "Spell", "count": copies, "effect": effect});
    json!({"cards": [{"name": "A", "count": 3}, spell, {"name": "Other", "count": 37 - copies}]})
}

#[test]
fn mean_copies_follow_the_share_of_the_deck() {
    let report = report(&forty(json!({"drawn": 3})));
    assert_close(number(&report, "detail.in_opening.0"), 3.0 * 5.0 / 40.0, 1e-12);
    assert_close(number(&report, "detail.at_end.0"), 3.0 * 8.0 / 40.0, 1e-12);
}

#[test]
fn the_size_table_has_two_copies_in_twelve_cards() {
    let report = report(&forty(json!({"cards": cards(&[("A", 3), ("Other", 7)])})));
    let row = numbers(&report, "detail.sizes.decks").iter().position(|&deck| deck == 12.0).unwrap();
    assert_close(number(&report, &format!("detail.sizes.chances.{row}.1")), 15.0 / 22.0, 1e-12);
}

#[test]
fn drawing_first_is_one_turn_ahead() {
    let curve = |on_draw: bool| numbers(&report(&forty(json!({"on_draw": on_draw}))), "detail.by_turn");
    assert_eq!(curve(true)[..10], curve(false)[1..]);
    assert_close(curve(false)[1], 1.0 - MISS, 1e-12);
}

#[test]
fn a_single_copy_arrives_midway_through_the_deck() {
    // In hand on turn 1, or drawn on one of turns 2 to 36. A mulligan of no redraws takes the other route.
    let expected = (5.0 + (2..=36).sum::<u32>() as f64) / 40.0;
    let deck = cards(&[("A", 1), ("Other", 39)]);
    for changes in
        [json!({"cards": deck}), json!({"cards": deck, "mulligan": {"rule": "redraw", "times": 0}})]
    {
        let report = report(&forty(changes));
        assert_close(number(&report, "detail.turn_mean"), expected, 1e-12);
        assert_eq!(number(&report, "detail.arrives"), 1.0);
    }
}

#[test]
fn a_condition_divides_by_its_own_chance() {
    let deck = cards(&[("A", 3), ("Land", 17), ("Other", 20)]);
    let both = chance(json!({"cards": deck, "want": at_least(&[("A", 1), ("Land", 3)])}));
    let lands = chance(json!({"cards": deck, "want": at_least(&[("Land", 3)])}));
    let report = report(&forty(json!({"cards": deck, "given": at_least(&[("Land", 3)])})));
    assert_close(number(&report, "chance"), both / lands, 1e-12);
    assert_close(number(&report, "condition_chance"), lands, 1e-12);
}

#[test]
fn mulligans_are_counted_and_hands_advised() {
    let report = report(&forty(json!({"mulligan": {"rule": "london", "times": 2}})));
    for (share, expected) in
        numbers(&report, "detail.mulligans").into_iter().zip([1.0 - MISS, MISS * (1.0 - MISS), MISS * MISS])
    {
        assert_close(share, expected, 1e-12);
    }
    assert_close(number(&report, "detail.advice.0.redraw_chance"), 1.0 - MISS * MISS, 1e-12);
    let hands = at(&report, "detail.advice.0.hands").as_array().unwrap();
    let verdicts: Vec<_> = hands.iter().map(|hand| json!([hand["held"], hand["keep"]])).collect();
    assert_eq!(json!(verdicts), json!([[[0, 0], false], [[1, 0], true]]));
}

#[test]
fn free_london_mulligans_are_redraws() {
    let with = |mulligan| chance(json!({"want": at_least(&[("A", 1), ("Other", 4)]), "mulligan": mulligan}));
    let redraw = with(json!({"rule": "redraw", "times": 2}));
    assert_eq!(with(json!({"rule": "london", "times": 2, "free": 2})), redraw);
    assert!(with(json!({"rule": "london", "times": 2, "free": 1})) < redraw);
}

#[test]
fn a_card_that_draws_one_is_a_smaller_deck() {
    let smaller = chance(json!({"cards": cards(&[("A", 3), ("Other", 34)])}));
    assert_close(chance(with_spell(json!({"draws": 1}), 3)), smaller, 1e-12);
    assert!(chance(with_spell(json!({"draws": 1, "once_a_turn": true}), 3)) < smaller);
}

#[test]
fn banishing_unseen_cards_changes_nothing_until_the_deck_runs_out() {
    let plain = chance(with_spell(json!({"draws": 2}), 1));
    assert_close(chance(with_spell(json!({"banishes": 10, "draws": 2}), 1)), plain, 1e-12);
    assert_close(chance(with_spell(json!({"looks": 2}), 1)), plain, 1e-12);
    assert_close(chance(with_spell(json!({"banishes": 34, "draws": 2}), 1)), 1.0 - MISS, 1e-12);
}

#[test]
fn the_fewest_copies_are_found_on_either_side_of_a_peak() {
    let want = json!([{"all": [{"of": ["A"], "min": 2, "max": 4}]}]);
    let mulligan = json!({"rule": "london", "times": 3});
    let deck = |copies| json!({"cards": cards(&[("A", copies), ("Other", 200 - copies)]), "hand": 7, "want": want, "mulligan": mulligan});
    for target in [0.5, 0.99, 0.99999] {
        let fewest = (0..=200).find(|&copies| chance(deck(copies)) >= target);
        for copies in [3, 80, 199] {
            let mut changes = deck(copies);
            changes["what_if"] = json!({"target": target, "filler": "Other"});
            assert_eq!(at(&report(&forty(changes)), "detail.what_if.0")["fewest"], json!(fewest));
        }
    }
}

#[test]
fn without_a_filler_the_deck_changes_size() {
    let report = report(&forty(json!({"what_if": {}})));
    let smaller = chance(json!({"cards": cards(&[("A", 3), ("Other", 36)])}));
    assert_close(number(&report, "detail.what_if.1.one_fewer"), smaller - (1.0 - MISS), 1e-12);
}

#[test]
fn a_record_is_set_against_the_binomial() {
    let report = report(&forty(json!({"record": {"games": 3, "hits": 1}})));
    assert_close(number(&report, "detail.luck.fewer"), MISS.powi(3), 1e-12);
    assert_close(number(&report, "detail.luck.same"), 3.0 * MISS * MISS * (1.0 - MISS), 1e-12);
}

#[test]
fn only_certainty_is_zero_or_one() {
    assert_eq!(chance(json!({"hand": 38})), 1.0);
    assert_eq!(chance(json!({"want": at_least(&[("A", 4)])})), 0.0);
    assert_eq!(chance(json!({"mulligan": {"rule": "redraw", "keep": at_least(&[("A", 1)])}})), 1.0);
    let nearly = json!({"cards": cards(&[("A", 900), ("Other", 100)]), "hand": 100, "mulligan": {"rule": "redraw", "times": 7}});
    assert!(chance(nearly) < 1.0);
}

#[test]
fn a_hand_too_small_for_the_goal_is_said_to_be() {
    let deck = cards(&[("A", 10), ("B", 10), ("Other", 20)]);
    let mut scenario = forty(json!({"cards": deck, "want": at_least(&[("A", 4), ("B", 4)])}));
    let solved = report(&scenario);
    assert_eq!(
        (&solved["chance"], &solved["detail"]["too_few_cards"]),
        (&json!(0.0), &json!({"needed": 8, "most": 5}))
    );
    scenario["draw"]["cards"][2]["effect"] = json!({"draws": 2});
    let solved = report(&scenario);
    assert!(number(&solved, "chance") > 0.0 && solved["detail"].get("too_few_cards").is_none());
}

#[test]
fn prizes_are_counted_for_the_card_asked_about() {
    let asking = |prized: Value| forty(json!({"prizes": 6, "prized": prized, "want": [{}]}));
    // With no mulligan the prizes are any six cards: C(3, n) C(37, 6 − n) / C(40, 6).
    let by_copies = [2_324_784.0, 1_307_691.0, 198_135.0, 7_770.0].map(|ways| ways / 3_838_380.0);
    let solved = report(&asking(json!({"card": "A", "at_least": 2})));
    assert_close(number(&solved, "prized_chance"), by_copies[2] + by_copies[3], 1e-12);
    assert_close(number(&solved, "detail.any_prized"), 1.0 - by_copies[0], 1e-12);
    for (copies, chance) in by_copies.into_iter().enumerate() {
        assert_close(number(&solved, &format!("detail.prized_copies.{copies}")), chance, 1e-12);
    }
    assert_close(number(&report(&asking(json!({"card": "A"}))), "prized_chance"), by_copies[3], 1e-12);

    let mut basic = asking(json!({"card": "A", "at_least": 1}));
    basic["draw"]["mulligan"] = json!({"rule": "redraw", "keep": at_least(&[("A", 1)])});
    crate::support::assert_simulator_agrees(&basic, &["prized_chance", "detail.prized_copies.2"]);
}
