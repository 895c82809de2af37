//! Lines as the game prints them: the piece in hand, and the player's own.

use serde_json::{Value, json};

use super::{crit_value, genshin, lines, preset, star_rail};
use crate::support::{assert_close, assert_simulator_agrees, at, merged, number, numbers, refusal, report};

fn in_hand(upgraded: u32, printed: &[(&str, f64)]) -> Value {
    json!({"piece": {"upgraded": upgraded, "lines": lines(printed)}, "score": crit_value(), "goal": {"score": 30}})
}

#[test]
fn a_printed_piece_is_its_true_rolls() {
    let printed = report(&genshin(in_hand(0, &[("crit_rate", 3.5), ("hp", 239.0), ("recharge", 5.2)])));
    let given = json!([{"stat": "crit_rate", "value": 3.501}, {"stat": "hp"}, {"stat": "recharge"}]);
    let starts = json!([{"lines": 3, "chance": 1}]);
    let exact =
        genshin(json!({"given": given, "starts": starts, "score": crit_value(), "goal": {"score": 30}}));
    for figure in ["chance", "mean_score"] {
        assert_close(number(&printed, figure), number(&report(&exact), figure), 1e-13);
    }
    assert_close(number(&printed, "piece_score"), 7.002, 1e-13);
}

#[test]
fn a_value_that_no_rolls_make_is_refused_with_its_neighbours() {
    let error = json!(refusal(&genshin(in_hand(0, &[("hp", 239.0), ("crit_rate", 3.6), ("def", 19.0)]))));
    let expected =
        json!({"code": "no_such_rolls", "path": "gear.piece.lines.1.shown", "below": 3.5, "above": 3.9});
    assert_eq!(error, expected);
}

/// The game adds rolls of two decimals, and rounds the sum.
#[test]
fn every_sum_of_the_games_own_rolls_is_understood() {
    let rolls = [
        ("crit_rate", [272, 311, 350, 389]),
        ("crit_dmg", [544, 622, 699, 777]),
        ("atk_pct", [408, 466, 525, 583]),
        ("recharge", [453, 518, 583, 648]),
    ];
    for (stat, tiers) in rolls {
        let mut sums = std::collections::BTreeSet::from([0]);
        for _ in 0..6 {
            sums = sums.iter().flat_map(|sum| tiers.map(|roll| sum + roll)).collect();
            for tenths in sums.iter().map(|sum| (sum + 5) / 10).collect::<std::collections::BTreeSet<_>>() {
                let shown = f64::from(tenths) / 10.0;
                let read = report(&genshin(json!({"mine": lines(&[(stat, shown)])})));
                assert!((number(&read, "detail.mine.0.value") - shown).abs() < 0.1, "{stat} {shown}");
            }
        }
    }
}

#[test]
fn lines_must_fit_the_level() {
    let raised = [("crit_rate", 7.0), ("crit_dmg", 14.0), ("hp", 239.0), ("def", 19.0)];
    let error = json!(refusal(&genshin(in_hand(0, &raised))));
    assert_eq!(error, json!({"code": "wrong_level", "path": "gear.piece.upgraded", "fits": [2, 3]}));
    assert_eq!(refusal(&genshin(in_hand(0, &raised[..2]))).code(), "no_such_piece");
    let too_good = lines(&[("crit_rate", 23.3), ("crit_dmg", 46.6)]);
    assert_eq!(refusal(&genshin(json!({"mine": too_good}))).path(), "gear.mine");
}

/// Two rolls of 2, 2.3 or 2.6 show as 4 in eight ways of nine: 4.0 once, 4.3 twice, 4.6 three times, 4.9 twice.
#[test]
fn hidden_decimals_are_weighed_by_their_chances() {
    let chance = |speed: f64| {
        let piece = in_hand(5, &[("speed", speed), ("crit_rate", 12.9), ("hp", 33.0), ("def", 16.0)]);
        let question = merged(piece, json!({"goal": {"score": 0, "minimums": {"speed": 4.5}}}));
        report(&star_rail(question))
    };
    let read = chance(4.0);
    assert_close(number(&read, "chance"), 5.0 / 8.0, 1e-13);
    for (field, value) in [("least", 4.0), ("value", 4.6), ("most", 4.9)] {
        assert_close(number(&read, &format!("detail.piece.0.{field}")), value, 1e-13);
    }
    assert_eq!([number(&chance(4.6), "chance"), number(&chance(4.3), "chance")], [1.0, 0.0]);
}

/// 10 speed is four rolls or five. The other lines and the level say which.
#[test]
fn the_level_settles_how_many_rolls_a_line_holds() {
    let piece =
        |upgraded| in_hand(upgraded, &[("speed", 10.0), ("crit_rate", 2.9), ("hp", 33.0), ("def", 16.0)]);
    let rolls = |upgraded| numbers(&report(&star_rail(piece(upgraded))), "detail.piece.0.rolls");
    assert_eq!([rolls(3), rolls(4), rolls(5)], [vec![4.0], vec![4.0, 5.0], vec![5.0]]);
    let question = merged(piece(4), json!({"goal": {"score": 0, "minimums": {"speed": 13}}, "mine": []}));
    assert_simulator_agrees(&star_rail(question), &["chance", "mean_score", "fresh_chance", "standing"]);
}

/// Whatever the next upgrade prints is accepted, and the chances after it average to the chance before.
#[test]
fn each_next_roll_follows_on() {
    let printed = [("crit_rate", 3.5), ("crit_dmg", 7.8), ("hp", 239.0), ("def", 19.0)];
    let before = report(&genshin(in_hand(0, &printed)));
    let mut after = Vec::new();
    for line in 0..4 {
        assert_eq!(at(&before, &format!("detail.next.{line}.stat")), printed[line].0);
        for shown in numbers(&before, &format!("detail.next.{line}.shown")) {
            let mut raised = printed;
            raised[line].1 = shown;
            after.push(number(&report(&genshin(in_hand(1, &raised))), "chance"));
        }
    }
    assert_eq!(after.len(), 16);
    assert_close(after.iter().sum::<f64>() / 16.0, number(&before, "chance"), 1e-13);
}

#[test]
fn beating_mine_and_its_standing_leave_only_the_ties() {
    let mine = report(&preset("genshin-artifact-rank", json!({})));
    let score = number(&mine, "mine_score");
    assert_close(score, 2.0 * 6.613 + 20.979, 1e-13);
    let by_score = |strict| {
        let goal = json!({"mine": false, "score": score, "strict": strict});
        number(&report(&preset("genshin-artifact-rank", json!({"goal": goal}))), "chance")
    };
    assert_eq!(number(&mine, "chance"), by_score(true));
    assert_close(number(&mine, "standing"), 1.0 - by_score(false), 1e-15);
    assert!(by_score(false) > by_score(true));
    let with_minimum = preset("genshin-artifact-rank", json!({"goal": {"minimums": {"recharge": 10}}}));
    assert_close(number(&report(&with_minimum), "standing"), number(&mine, "standing"), 1e-14);
}
