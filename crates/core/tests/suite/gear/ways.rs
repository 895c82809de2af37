//! Farming for several main stats, crafting and rerolling.

use serde_json::{Value, json};

use super::{crit_value, genshin, lines, preset, star_rail};
use crate::support::{assert_close, assert_simulator_agrees, at, merged, number, report};

fn circlet(mains: Value) -> Value {
    let elixir = json!({"name": "elixir", "cost": 3, "choose": 2, "at_least": 2});
    let score = json!({"crit_rate": 2, "crit_dmg": 1, "atk_pct": 1});
    let farm = json!({"odds": [0.5, 0.2], "stamina": 20, "runs_per_day": 9, "budget": 5000});
    let slot = json!({"name": "circlet", "mains": mains});
    genshin(json!({"slot": slot, "score": score, "goal": {"score": 30}, "farm": farm, "ways": [elixir]}))
}

#[test]
fn acceptable_main_stats_add_their_chances() {
    let mains = [("crit_rate", 0.1), ("atk_pct", 0.22), ("healing", 0.1), ("other", 0.04)];
    let mains = mains.map(|(name, chance)| json!({"name": name, "chance": chance}));
    let alone = mains.each_ref().map(|main| report(&circlet(json!([main]))));
    let together = report(&circlet(json!(mains)));
    let per_drop: f64 = alone.iter().map(|report| number(report, "per_drop")).sum();
    assert_close(number(&together, "per_drop") / per_drop, 1.0, 1e-13);
    assert_close(number(&together, "chance") * 0.046 / per_drop, 1.0, 1e-13);
    assert_close(number(&together, "needed_stamina"), 20.0 * number(&together, "needed"), 1e-15);
    assert_close(number(&together, "needed_days"), number(&together, "needed") / 9.0, 1e-15);
    let best = alone.iter().map(|report| number(report, "ways.0.chance")).fold(0.0, f64::max);
    assert_eq!(number(&together, "ways.0.chance"), best);
    assert_simulator_agrees(
        &circlet(json!(mains)),
        &["chance", "per_run", "mean_days", "needed", "within_budget"],
    );
}

/// The figure is that of the worked case, which gives the two lines itself.
#[test]
fn an_elixir_chooses_the_crit_lines() {
    let report = report(&preset("genshin-artifact-farm", json!({"goal": {"mine": false, "score": 35}})));
    assert_close(number(&report, "ways.0.chance"), 0.1385414886475, 1e-12);
    assert_eq!(at(&report, "ways.0.chosen"), &json!(["crit_rate", "crit_dmg"]));
    let in_those_runs = 1.0 - (1.0 - number(&report, "per_run")).powf(number(&report, "ways.0.runs"));
    assert_close(in_those_runs, 0.1385414886475, 1e-12);
}

/// 16.3 crit damage is three lowest rolls, and 19.5 crit rate five highest: the first rolls are plain.
#[test]
fn a_reroll_keeps_the_first_rolls_and_the_number_of_raises() {
    let ways = json!([{"name": "dust", "cost": 1, "redo": true, "choose": 2, "at_least": 3}]);
    let common = json!({"score": crit_value(), "goal": {"score": 35}});
    let mine = lines(&[("crit_dmg", 16.3), ("crit_rate", 11.7), ("hp", 239.0), ("def", 19.0)]);
    let rerolled = report(&genshin(merged(common.clone(), json!({"mine": mine, "ways": ways}))));
    // 11.7 is three highest rolls, or four that come to as much: 7, 7, 8, 8 or 7, 7, 7, 9 tenths.
    let as_given = |first_rate: f64, raises: u32| {
        let given = json!([{"stat": "crit_dmg", "value": 5.439}, {"stat": "crit_rate", "value": first_rate},
                           {"stat": "hp"}, {"stat": "def"}]);
        let guarantee = json!({"stats": ["crit_rate", "crit_dmg"], "at_least": 3});
        let question = json!({"given": given, "guarantee": guarantee, "upgrades": raises, "starts": [{"lines": 4, "chance": 1}]});
        number(&report(&genshin(merged(common.clone(), question))), "chance")
    };
    // The start, times the spread 2-2-0-0 or 2-3-0-0, times the orders of those rolls.
    let three = 0.8 * (6.0 / 256.0) / 64.0;
    let four = 0.2 * (10.0 / 1024.0) / 256.0;
    let histories = [(three, 3.89, 4), (6.0 * four, 2.723, 5), (3.0 * four, 3.112, 5), (four, 3.501, 5)];
    let total: f64 = histories.iter().map(|history| history.0).sum();
    let expected: f64 =
        histories.iter().map(|&(weight, first, raises)| weight / total * as_given(first, raises)).sum();
    assert_close(number(&rerolled, "ways.0.chance"), expected, 1e-13);
}

#[test]
fn a_key_blocks_the_least_useful_line_even_if_it_was_left_out() {
    let key = |mine: Value| report(&preset("star-rail-relic-farm", json!({"mine": mine})));
    let crit = [("crit_rate", 5.8), ("crit_dmg", 17.4)];
    let whole = key(lines(&[crit[0], crit[1], ("hp", 76.0), ("res", 3.8)]));
    assert_eq!(at(&whole, "ways.5.blocked"), &json!(["hp"]));
    let crit_only = key(lines(&crit));
    assert_eq!(at(&crit_only, "ways.5.blocked"), &json!([]));
    for report in [whole, crit_only] {
        assert!(number(&report, "ways.5.chance") > 1.5 * number(&report, "ways.4.chance"));
    }
}

#[test]
fn a_craft_with_a_drawn_main_stat_is_a_drop_of_the_right_set_and_slot() {
    let slot = json!({"name": "feet", "mains": [{"name": "speed", "chance": 0.125}]});
    let ways = json!([{"name": "remains", "cost": 100, "random_main": true}, {"name": "dice", "cost": 1, "redo": true}]);
    let question =
        json!({"slot": slot, "score": crit_value(), "goal": {"score": 20}, "farm": {}, "ways": ways});
    let report = report(&star_rail(question));
    assert_close(number(&report, "ways.0.runs"), 1.0, 1e-13);
    assert_close(number(&report, "ways.0.mean_cost"), 100.0 * number(&report, "mean_drops"), 1e-13);
    assert!(at(&report, "ways.1").get("chance").is_none(), "there is nothing to reroll");
}
