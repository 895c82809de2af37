//! Decks small enough to work out on paper.

use serde_json::{Value, json};

use super::decks::{assert_list, big_money, crown, deck};
use crate::support::{assert_close, number, report};

fn witch(scries: u32) -> Value {
    json!({"name": "Witch", "count": 1, "links": 2, "scries": scries, "draws": 1})
}

fn holding(card: &str) -> Value {
    json!({"hand": [{"card": card, "count": 1}]})
}

#[test]
fn scrying_discards_poor_cards() {
    // Under the Witch lie a City and three Maids. Half the time the City is among the top two.
    // Otherwise both Maids go, and the next card is the City or the last Maid.
    let cards = json!([witch(2), {"name": "City", "count": 1, "coins": 2}, {"name": "Maid", "count": 3}]);
    let solved = report(&deck(cards, json!({"start": holding("Witch")})));
    assert_list(&solved, "coins_pmf", &[0.25, 0.0, 0.75]);
}

#[test]
fn scrying_puts_the_richest_on_top_and_the_rest_waits_for_the_next_turn() {
    // The mean is 5/3, so both cards stay: the 3 is drawn now, and the 2 on the next turn.
    let cards =
        json!([witch(2), {"name": "Two", "count": 1, "coins": 2}, {"name": "Three", "count": 1, "coins": 3}]);
    let goal = json!({"hand": [{"all": [{"of": ["Two"]}]}]});
    let solved = report(&deck(cards, json!({"start": holding("Witch"), "goal": goal, "turns": 2})));
    assert_list(&solved, "coins_pmf", &[0.0, 0.0, 0.0, 1.0]);
    assert_list(&solved, "by_turn", &[0.0, 1.0]);
}

#[test]
fn scrying_never_reshuffles_but_the_draw_after_it_may() {
    // The Witch sees only the Maid and discards her; the draw is then from the Maid and the City.
    let cards = json!([witch(2), {"name": "City", "count": 1, "coins": 2}, {"name": "Maid", "count": 1}]);
    let start = json!({"hand": [{"card": "Witch", "count": 1}], "discard": [{"card": "City", "count": 1}]});
    assert_list(&report(&deck(cards, json!({"start": start}))), "coins_pmf", &[0.5, 0.0, 0.5]);
}

#[test]
fn scrying_keeps_a_card_at_the_mean() {
    // The mean is exactly 1, so the top card is drawn whichever it is.
    let cards =
        json!([witch(1), {"name": "One", "count": 1, "coins": 1}, {"name": "Two", "count": 1, "coins": 2}]);
    assert_list(&report(&deck(cards, json!({"start": holding("Witch")}))), "coins_pmf", &[0.0, 0.5, 0.5]);
}

#[test]
fn a_trashed_card_gives_no_coins_but_counts_as_drawn() {
    let cards = json!([{"name": "Chapel", "count": 1, "links": 0, "trashes": 2}, {"name": "Copper", "count": 3, "coins": 1}]);
    let goal = json!({"hand": [{"all": [{"of": ["Copper"], "min": 3}]}]});
    let solved = report(&deck(cards, json!({"hand": 4, "trash": ["Copper"], "goal": goal})));
    assert_list(&solved, "coins_pmf", &[0.0, 1.0]);
    assert_eq!(solved["chance"], 1.0);
}

#[test]
fn distinct_needs_take_cards_of_their_own() {
    let cards = json!([{"name": "Both", "count": 1, "tags": ["x", "y"]}, {"name": "X", "count": 1, "tags": ["x"]},
                       {"name": "Blank", "count": 1}]);
    for (distinct, chance) in [(false, 2.0 / 3.0), (true, 1.0 / 3.0)] {
        let goal = json!({"hand": [{"all": [{"of": ["x"]}, {"of": ["y"]}], "distinct": distinct}]});
        assert_list(&report(&deck(cards.clone(), json!({"hand": 2, "goal": goal}))), "by_turn", &[chance]);
    }
}

#[test]
fn the_domain_takes_the_dearest_territories_and_then_every_card_with_points() {
    // Turn 1 backs: 6 for the princess, 0 for the City and −2 for a Village. Turn 2 sets the Count.
    let cards = json!([
        {"name": "Village", "count": 2, "coins": 1, "cost": 1, "points": -2},
        {"name": "City", "count": 1, "coins": 2, "cost": 3},
        {"name": "Count", "count": 1, "coins": 3, "cost": 6, "points": 3, "links": 0},
    ]);
    let domain = json!({"coins": 6, "points": 6, "territories": 2, "buy": []});
    for (points, by_turn) in [(4, [1.0, 1.0, 1.0]), (7, [0.0, 1.0, 1.0]), (8, [0.0, 0.0, 0.0])] {
        let changes = json!({"hand": 5, "turns": 3, "domain": domain, "goal": {"points": points}});
        assert_list(&report(&deck(cards.clone(), changes)), "by_turn", &by_turn);
    }
}

/// A point is free on every turn that the rule allows.
fn free_points(supply: u32, rule: Value, changes: Value) -> Value {
    let cards = json!([{"name": "Point", "count": 1, "cost": 0, "points": 1, "supply": supply}]);
    let mut scenario = deck(cards, changes);
    scenario["deckbuilder"]["buy"] = json!([rule]);
    scenario["deckbuilder"]["goal"] = json!({"points": 4});
    report(&scenario)
}

#[test]
fn buy_rules_keep_to_limits_supplies_and_turns() {
    let turn_of_goal = |supply, rule, first_turn: u32| {
        free_points(supply, rule, json!({"turns": 9, "start": {"turn": first_turn}}))["turns_mean"].as_f64()
    };
    assert_eq!(turn_of_goal(3, json!({"card": "Point", "limit": 4}), 1), Some(3.0));
    assert_eq!(turn_of_goal(3, json!({"card": "Point", "limit": 3}), 1), None);
    assert_eq!(turn_of_goal(2, json!({"card": "Point"}), 1), None);
    assert_eq!(turn_of_goal(9, json!({"card": "Point", "from": 5, "until": 7}), 1), Some(7.0));
    assert_eq!(turn_of_goal(9, json!({"card": "Point", "from": 5, "until": 7}), 4), Some(4.0));
    assert_eq!(turn_of_goal(9, json!({"card": "Point", "from": 5, "until": 7}), 6), None);
}

#[test]
fn a_race_goes_to_whoever_moves_first_on_the_deciding_turn() {
    // The player needs three turns, even where `turns` is fewer.
    let wins = |points: i32, per_turn: f64, moves_first: bool| {
        let opponent = json!({"points": points, "per_turn": per_turn, "moves_first": moves_first});
        number(&free_points(9, json!({"card": "Point"}), json!({"opponent": opponent})), "wins_race")
    };
    assert_eq!(wins(1, 1.0, false), 1.0);
    assert_eq!(wins(1, 1.0, true), 0.0);
    assert_eq!(wins(1, 1.5, false), 0.0);
    assert_eq!(wins(1, 0.0, true), 1.0);
    assert_eq!(wins(4, 0.0, false), 0.0);
}

#[test]
fn a_known_hand_and_discard_pile_fix_the_next_turns() {
    // Two Villages and three Maids are in hand, so the other five Villages come next.
    let hand = json!([{"card": "Village", "count": 2}, {"card": "Maid", "count": 3}]);
    let solved =
        report(&crown(json!({"start": {"hand": hand}, "goal": {"hand": [{"coins": 5}]}, "turns": 2})));
    assert_list(&solved, "coins_pmf", &[0.0, 0.0, 1.0]);
    assert_list(&solved, "by_turn", &[0.0, 1.0]);
    let solved = report(&crown(json!({"start": {"discard": hand}, "turns": 1})));
    assert_list(&solved, "detail.copies", &[5.0, 0.0, 0.0, 0.0, 0.0]);
}

#[test]
fn independent_turns_are_wrong_by_thirteen_points_on_silver_silver() {
    let mut scenario =
        big_money(json!({"buy": [], "goal": {"hand": [{"coins": 5}]}, "turns": 4, "deadline": 2}));
    scenario["deckbuilder"]["cards"][2]["count"] = json!(2);
    let solved = report(&scenario);
    assert_close(number(&solved, "chance"), 0.912, 5e-4);
    assert_close(number(&solved, "detail.if_independent.1"), 0.779, 5e-4);
    assert_close(number(&solved, "detail.density"), 11.0 / 12.0, 1e-12);
    assert_list(&solved, "detail.copies", &[35.0 / 12.0, 15.0 / 12.0, 10.0 / 12.0, 0.0, 0.0, 0.0]);
}

#[test]
fn the_best_purchase_is_not_the_greedy_one_and_respects_the_supply() {
    let cards = json!([
        {"name": "Hoard", "count": 1, "coins": 12},
        {"name": "Duke", "count": 0, "cost": 8, "points": 6},
        {"name": "Earl", "count": 0, "cost": 6, "points": 5},
        {"name": "Charm", "count": 0, "cost": 2, "points": 3, "supply": 1},
    ]);
    let solved = report(&deck(cards, json!({"buys": 2})));
    assert_eq!(solved["points_mean"], 10.0);
    assert_list(&solved, "detail.points_per_coin", &[0.0, 0.75, 5.0 / 6.0, 1.5]);
    let best = json!([
        {"coins": 2, "points": 3, "cards": [3]}, {"coins": 6, "points": 5, "cards": [2]},
        {"coins": 8, "points": 8, "cards": [2, 3]}, {"coins": 10, "points": 9, "cards": [1, 3]},
        {"coins": 12, "points": 10, "cards": [2, 2]},
    ]);
    assert_eq!(solved["detail"]["best_purchases"], best);
}

#[test]
fn an_empty_deck_draws_nothing() {
    let solved = report(&deck(
        json!([{"name": "City", "count": 0, "coins": 2}]),
        json!({"advice": {"cycling": true}}),
    ));
    assert_list(&solved, "coins_pmf", &[1.0]);
    assert_list(&solved, "by_turn", &[0.0]);
}

#[test]
fn a_scry_reaches_the_discard_pile_only_if_it_reshuffles() {
    let cards = json!([
        {"name": "Witch", "count": 1, "links": 1, "scries": 2, "draws": 1},
        {"name": "Maid", "count": 1},
        {"name": "City", "count": 1, "coins": 2},
    ]);
    let discard = json!([{"card": "Maid", "count": 1}, {"card": "City", "count": 1}]);
    let start = json!({"hand": [{"card": "Witch", "count": 1}], "discard": discard});
    // Blind, the draw finds the City half of the time. Having seen both, it always does.
    for (reshuffles, chance) in [(false, 0.5), (true, 1.0)] {
        let scenario = deck(cards.clone(), json!({"start": start, "scry_reshuffles": reshuffles}));
        assert_eq!(number(&report(&scenario), "chance"), chance);
    }
}
