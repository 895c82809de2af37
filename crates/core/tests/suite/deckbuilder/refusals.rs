use serde_json::{Value, json};

use super::decks::{crown, deck};
use crate::support::refusal;

#[track_caller]
fn assert_refused(scenario: Value, code: &str, path: &str) {
    let error = refusal(&scenario);
    assert_eq!((error.code(), error.path()), (code, format!("deckbuilder.{path}").as_str()));
}

#[test]
fn settings_are_refused_at_their_field() {
    let maids = |count: u32| json!([{"card": "Maid", "count": count}]);
    let domain = json!({"coins": 6, "points": 6, "territories": 3, "buy": [{"card": "Duke"}]});
    for (changes, code, path) in [
        (json!({"hand": 0}), "out_of_range", "hand"),
        (json!({"hand": 21}), "out_of_range", "hand"),
        (json!({"turns": 61}), "out_of_range", "turns"),
        (json!({"deadline": 7}), "out_of_range", "deadline"),
        (json!({"buys": 11}), "out_of_range", "buys"),
        (json!({"points": i32::MIN}), "out_of_range", "points"),
        (json!({"goal": {"points": i32::MAX}}), "out_of_range", "goal.points"),
        (json!({"goal": {"hand": []}}), "too_few", "goal.hand"),
        (json!({"goal": {"hand": [{"all": [{"of": ["Duke"]}]}]}}), "unknown_name", "goal.hand.0.all.0.of.0"),
        (json!({"buy": [{"card": "Maid"}]}), "not_for_sale", "buy.0.card"),
        (json!({"buy": [{"card": "City", "from": 5, "until": 4}]}), "out_of_range", "buy.0.until"),
        (json!({"trash": ["Maid", "Contribution"]}), "trashes_action", "trash.1"),
        (json!({"domain": domain}), "unknown_name", "domain.buy.0.card"),
        (
            json!({"start": {"hand": maids(2), "discard": maids(2)}}),
            "more_than_owned",
            "start.discard.0.count",
        ),
        (json!({"start": {"backed": true}}), "backed_without_domain", "start.backed"),
        (json!({"opponent": {"points": 0, "per_turn": 2}}), "race_without_points", "opponent"),
        (
            json!({"goal": {"points": 9}, "opponent": {"points": 0, "per_turn": -1}}),
            "out_of_range",
            "opponent.per_turn",
        ),
        (json!({"advice": {"reach": {"coins": 6, "chance": 2}}}), "not_a_chance", "advice.reach.chance"),
    ] {
        assert_refused(crown(changes), code, path);
    }
}

#[test]
fn cards_are_refused_at_their_field() {
    let many: Vec<Value> = (0..41).map(|name| json!({"name": name.to_string(), "count": 1})).collect();
    for (cards, code, path) in [
        (json!([]), "too_few", "cards"),
        (json!(many), "too_many", "cards"),
        (json!([{"name": "a", "count": 200}, {"name": "b", "count": 1}]), "deck_too_large", "cards"),
        (json!([{"name": "a", "count": 1}, {"name": "a", "count": 1}]), "repeated_name", "cards.1.name"),
        (json!([{"name": "a", "count": u32::MAX}]), "out_of_range", "cards.0.count"),
        (json!([{"name": "a", "count": 1, "coins": 101}]), "out_of_range", "cards.0.coins"),
        (json!([{"name": "a", "count": 1, "links": 1, "scries": 21}]), "out_of_range", "cards.0.scries"),
        (json!([{"name": "a", "count": 1, "draws": 2}]), "not_an_action", "cards.0.draws"),
    ] {
        assert_refused(deck(cards, json!({})), code, path);
    }
}

#[test]
fn a_hand_holds_no_more_than_a_hand() {
    let hand = json!([{"card": "Village", "count": 5}, {"card": "Maid", "count": 3}]);
    assert_refused(crown(json!({"start": {"hand": hand}})), "hand_overfull", "start.hand");
}
