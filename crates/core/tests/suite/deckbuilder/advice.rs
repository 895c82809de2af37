//! Each analysis must agree with asking the changed question outright.

use serde_json::{Value, json};

use super::decks::{big_money, crown, deck};
use crate::support::{assert_close, at, number, report};

fn rows<'a>(report: &'a Value, name: &str) -> &'a [Value] {
    report["detail"]["advice"][name].as_array().unwrap()
}

fn changed(scenario: &Value, card: usize, copies: i64) -> Value {
    let mut scenario = scenario.clone();
    let count = &mut scenario["deckbuilder"]["cards"][card]["count"];
    *count = json!(count.as_i64().unwrap() + copies);
    scenario
}

#[test]
fn what_if_matches_the_changed_decks_and_ranks_them() {
    let plain = crown(json!({"buy": [{"card": "City"}], "deadline": 4}));
    let asked =
        report(&crown(json!({"buy": [{"card": "City"}], "deadline": 4, "advice": {"what_if": true}})));
    let rows = rows(&asked, "what_if");
    assert_eq!((rows.len(), &asked["method"]), (7, &json!("exact")));
    for row in rows {
        let other = report(&changed(&plain, number(row, "card") as usize, number(row, "copies") as i64));
        for (change, figure) in
            [("chance_change", "chance"), ("coins_change", "coins_mean"), ("turns_change", "turns_mean")]
        {
            assert_close(number(row, change), number(&other, figure) - number(&asked, figure), 1e-12);
        }
    }
    assert!(rows.is_sorted_by(|a, b| number(a, "chance") >= number(b, "chance")));
    assert_eq!((&rows[0]["card"], &rows[0]["copies"]), (&json!(3), &json!(1)));
}

#[test]
fn each_affordable_purchase_matches_a_rule_for_that_turn() {
    let start = json!({"hand": [{"card": "Village", "count": 3}, {"card": "Maid", "count": 2}]});
    let later = json!({"card": "City", "from": 2});
    let asked =
        report(&crown(json!({"start": start, "buy": [{"card": "City"}], "advice": {"purchases": true}})));
    let rows = rows(&asked, "purchases");
    assert_eq!(rows.len(), 4, "nothing, a Village, a City and a Contribution");
    for row in rows {
        let name = |card: u64| at(&crown(json!({})), &format!("deckbuilder.cards.{card}.name")).clone();
        let first = row["card"].as_u64().map(|card| json!({"card": name(card), "until": 1}));
        let buy: Vec<Value> = first.into_iter().chain([later.clone()]).collect();
        assert_close(
            number(row, "chance"),
            number(&report(&crown(json!({"start": start, "buy": buy}))), "chance"),
            1e-12,
        );
    }
    assert_eq!((&rows[0]["card"], number(&rows[0], "chance_change")), (&json!(2), 0.0));
}

#[test]
fn no_deck_with_fewer_changes_reaches_the_chance() {
    let plain = crown(json!({"turns": 1}));
    let asked = report(&crown(json!({"turns": 1, "advice": {"reach": {"coins": 6, "chance": 0.6}}})));
    let plan = &rows(&asked, "reach")[0];
    let changes: Vec<i64> = serde_json::from_value(plan["changes"].clone()).unwrap();
    let apply = |changes: &[i64]| {
        report(
            &changes
                .iter()
                .enumerate()
                .fold(plain.clone(), |deck, (card, &copies)| changed(&deck, card, copies)),
        )
    };
    assert!(number(plan, "chance") >= 0.6 && plan["fewest"] == true);
    assert_close(number(plan, "chance"), number(&apply(&changes), "chance"), 1e-12);
    assert_close(number(plan, "density"), number(&apply(&changes), "detail.density"), 1e-12);

    assert_eq!(changes.iter().map(|copies| copies.abs()).sum::<i64>(), 3);
    for code in 0..5i64.pow(5) {
        let changes: Vec<i64> = (0..5).map(|card| code / 5i64.pow(card) % 5 - 2).collect();
        if changes.iter().map(|copies| copies.abs()).sum::<i64>() < 3
            && changes[2..].iter().all(|&copies| copies >= 0)
        {
            assert!(number(&apply(&changes), "chance") < 0.6, "{changes:?}");
        }
    }
}

#[test]
fn plans_keep_to_the_price_and_may_not_exist() {
    let plans = |reach: Value| {
        rows(&report(&crown(json!({"turns": 1, "advice": {"reach": reach}}))), "reach").to_vec()
    };
    let cheap = plans(json!({"coins": 6, "chance": 0.9, "max_cost": 3}));
    assert_eq!(
        cheap.iter().map(|plan| plan["means"].as_str().unwrap()).collect::<Vec<_>>(),
        ["any", "adding"]
    );
    assert!(cheap.iter().all(|plan| plan["changes"][3] == 0));
    assert_eq!(plans(json!({"coins": 2, "chance": 1}))[0]["changes"], json!([0, 0, 0, 0, 0]));
    assert_eq!(plans(json!({"coins": 16, "chance": 0.1})), [] as [Value; 0]);
}

#[test]
fn a_card_bought_on_turn_one_comes_on_turn_three_four_or_five() {
    let asked = report(&crown(json!({"advice": {"cycling": true}})));
    assert_close(number(&asked, "detail.advice.cycling.wait"), (5.0 * 2.0 + 5.0 * 3.0 + 4.0) / 11.0, 1e-12);
    assert_eq!(number(&asked, "detail.advice.cycling.pass"), 2.0);
}

#[test]
fn draw_cards_shorten_a_pass() {
    // The Smithy is in half of the hands, so a turn takes 5 + 3/2 cards.
    let cards = json!([{"name": "Copper", "count": 9, "coins": 1}, {"name": "Smithy", "count": 1, "links": 0, "draws": 3}]);
    let asked = report(&deck(cards, json!({"hand": 5, "advice": {"cycling": true}})));
    assert_close(number(&asked, "detail.advice.cycling.pass"), 10.0 / 6.5, 1e-12);
    assert_eq!(number(&asked, "detail.advice.cycling.plain_pass"), 2.0);
}

#[test]
fn sampled_advice_has_margins() {
    let asked = report(&big_money(json!({"turns": 16, "advice": {"what_if": true}})));
    let copper =
        rows(&asked, "what_if").iter().position(|row| row["card"] == 0 && row["copies"] == 1).unwrap();
    assert!(
        asked["margins"][format!("detail.advice.what_if.{copper}.chance_change")]["margin"].as_f64().unwrap()
            > 0.0
    );
    assert!(asked["margins"].get("chance").is_none());
}

/// The purchases of a hand of Coppers and Estates, as (card, rank), best first.
fn ranked_purchases(coppers: u32, changes: Value) -> (Value, Vec<(String, u64)>) {
    let hand = json!([{"card": "Copper", "count": coppers}, {"card": "Estate", "count": 5 - coppers}]);
    let mut scenario = big_money(changes);
    scenario["deckbuilder"]["start"] = json!({"hand": hand});
    scenario["deckbuilder"]["advice"] = json!({"purchases": true});
    scenario["deckbuilder"]["cards"][0]["cost"] = json!(0);
    let asked = report(&scenario);
    let name = |row: &Value| match row["card"].as_u64() {
        Some(card) => scenario["deckbuilder"]["cards"][card as usize]["name"].as_str().unwrap().to_owned(),
        None => "nothing".to_owned(),
    };
    let ranked =
        rows(&asked, "purchases").iter().map(|row| (name(row), row["rank"].as_u64().unwrap())).collect();
    (asked["detail"]["advice"].clone(), ranked)
}

#[test]
fn purchases_that_come_too_late_to_matter_are_compared_further_ahead() {
    let (advice, ranked) =
        ranked_purchases(3, json!({"goal": {"hand": [{"coins": 6}]}, "turns": 2, "buy": []}));
    assert_eq!((&advice["already_met"], &advice["looked_ahead"]), (&json!(false), &json!(9)));
    // Only a Silver can ever make six coins of five cards.
    assert_eq!(ranked[0], ("Silver".to_owned(), 1));
    assert!(ranked[1..].iter().all(|(_, rank)| *rank == 2), "{ranked:?}");
}

#[test]
fn a_goal_already_met_is_asked_of_the_later_turns() {
    let (advice, ranked) =
        ranked_purchases(4, json!({"goal": {"hand": [{"coins": 4}]}, "turns": 3, "buy": []}));
    assert_eq!(advice["already_met"], true);
    let place = |card: &str| ranked.iter().position(|(name, _)| name == card).unwrap();
    assert!(place("Silver") < place("Copper") && place("Copper") < place("nothing"), "{ranked:?}");

    let (advice, ranked) = ranked_purchases(3, json!({"goal": {"points": 3}, "turns": 3}));
    assert!(advice["already_met"] == true && advice.get("looked_ahead").is_none());
    assert!(ranked.iter().all(|(_, rank)| *rank == 1), "{ranked:?}");
}
