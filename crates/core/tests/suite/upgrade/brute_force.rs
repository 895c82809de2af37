//! Tiny ladders, solved from the rules alone over every level's counters at once.

use std::collections::BTreeMap;

use proptest::collection::vec;
use proptest::option::weighted;
use proptest::prelude::*;
use serde_json::{Value, json};

use super::{changed, ladder, margin};
use crate::support::{assert_close, assert_simulator_agrees, number, report, seeded};

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Player {
    level: usize,
    drops: u64,
    /// For each level: its failures, and its meter in thousandths.
    counters: Vec<(u64, u64)>,
}

struct Try {
    chance: f64,
    cost: usize,
    destroys: bool,
    next: Option<usize>,
}

/// For each state, the tries that each of its actions can give. State 0 is the start.
type Game = Vec<Vec<Vec<Try>>>;

fn whole(value: &Value) -> u64 {
    value.as_u64().unwrap_or(0)
}

/// The ladders made here ramp on tries 2 and 3 only, and have pity of at most 4.
const FAILS_THAT_MATTER: u64 = 3;

fn game(scenario: &Value) -> Game {
    let rules = &scenario["upgrade"];
    let target = whole(&rules["target"]) as usize;
    let start = &rules["start"];
    let level = whole(&start["level"]) as usize;
    let mut first = Player { level, drops: whole(&start["drops"]), counters: vec![(0, 0); target] };
    first.counters[level] = (whole(&start["fails"]), (number(start, "meter") * 1000.0).round() as u64);
    let mut numbers = BTreeMap::from([(first.clone(), 0)]);
    let mut players = vec![first];
    let mut game = Game::new();
    while let Some(player) = players.get(game.len()).cloned() {
        let level = &rules["levels"][player.level];
        let (fails, meter) = player.counters[player.level];
        let is_sure = level["hard_pity"].as_u64().is_some_and(|pity| fails + 1 >= pity)
            || level["meter"].as_f64().is_some_and(|full| meter as f64 / 1000.0 >= full - 1e-9)
            || rules["sure_after_drops"].as_u64().is_some_and(|drops| player.drops >= drops);
        let options = level["options"].as_array().unwrap().iter().enumerate();
        let is_open = |&(index, option): &(usize, &Value)| {
            if is_sure { index == 0 } else { level["use"].is_null() || level["use"] == option["name"] }
        };
        let mut actions = Vec::new();
        for (_, option) in options.filter(is_open) {
            let ramp = level["ramps"][0]["step"].as_f64().unwrap_or(0.0) * fails.min(2) as f64;
            let chance = if is_sure {
                1.0
            } else {
                (number(rules, "boost") * (number(option, "chance") + ramp)).min(1.0)
            };
            let mut tries = Vec::new();
            for (result, share) in [("success", chance), ("failure", 1.0 - chance)] {
                let outcomes = option[result].as_array().unwrap();
                let weight: f64 = outcomes.iter().map(|outcome| number(outcome, "weight")).sum();
                for outcome in outcomes.iter().filter(|_| share > 0.0) {
                    let destroys = outcome["destroys"] == true;
                    let mut next =
                        Player { level: whole(&outcome["to"]) as usize, drops: 0, ..player.clone() };
                    if result == "success" {
                        next.counters[player.level..next.level.min(target)].fill((0, 0));
                    } else {
                        let gain =
                            if level["meter"].is_null() { 0 } else { (chance * 1000.0).round() as u64 };
                        next.counters[player.level] = (FAILS_THAT_MATTER.min(fails + 1), meter + gain);
                        next.drops =
                            if next.level < player.level && !destroys { player.drops + 1 } else { 0 };
                    }
                    let next = (next.level < target).then(|| {
                        *numbers.entry(next.clone()).or_insert_with(|| {
                            players.push(next);
                            players.len() - 1
                        })
                    });
                    let cost = (whole(&option["cost"]) + whole(&outcome["cost"])) as usize;
                    tries.push(Try {
                        chance: share * number(outcome, "weight") / weight,
                        cost,
                        destroys,
                        next,
                    });
                }
            }
            actions.push(tries);
        }
        game.push(actions);
    }
    game
}

/// Repeats `update` over the states until no value moves. The end is worth `at_end`.
fn settle(game: &Game, at_end: f64, update: impl Fn(usize, &dyn Fn(&Try) -> f64) -> f64) -> Vec<f64> {
    let mut values = vec![0.0; game.len()];
    loop {
        let mut moved: f64 = 0.0;
        for state in (0..game.len()).rev() {
            let value = update(state, &|made| made.next.map_or(at_end, |next| values[next]));
            moved = moved.max((value - values[state]).abs() / value.max(1.0));
            values[state] = value;
        }
        if moved < 1e-15 {
            return values;
        }
    }
}

fn mean_of(tries: &[Try], value: impl Fn(&Try) -> f64) -> f64 {
    tries.iter().map(|made| made.chance * value(made)).sum()
}

/// The first of the best actions in each state, by value iteration.
fn best_play(game: &Game) -> Vec<&[Try]> {
    let means = settle(game, 0.0, |state, after| {
        let each = game[state].iter().map(|tries| mean_of(tries, |made| made.cost as f64 + after(made)));
        each.fold(f64::INFINITY, f64::min)
    });
    let worth =
        |tries: &[Try]| mean_of(tries, |made| made.cost as f64 + made.next.map_or(0.0, |next| means[next]));
    let first_best =
        |state: usize| game[state].iter().find(|tries| worth(tries) <= means[state] * (1.0 + 1e-11));
    (0..game.len()).map(|state| first_best(state).unwrap().as_slice()).collect()
}

fn total(game: &Game, play: &[&[Try]], amount: fn(&Try) -> f64) -> Vec<f64> {
    settle(game, 0.0, |state, after| mean_of(play[state], |made| amount(made) + after(made)))
}

/// P(cost ≤ b) from the start, for each b up to `most`. Every try costs at least 1.
fn chances_within(play: &[&[Try]], most: usize) -> Vec<f64> {
    let mut table: Vec<Vec<f64>> = Vec::new();
    for budget in 0..=most {
        let within = |made: &Try| {
            budget.checked_sub(made.cost).map_or(0.0, |left| made.next.map_or(1.0, |next| table[left][next]))
        };
        table.push(play.iter().map(|tries| mean_of(tries, within)).collect());
    }
    table.into_iter().map(|row| row[0]).collect()
}

fn level(at: u64) -> impl Strategy<Value = Value> {
    let success = vec((prop_oneof![3 => Just(1), 1 => 2..4_u64], 1..4_u32), 1..3);
    let failure = vec((0..=at, 1..4_u32, 0..6_u32, prop::bool::weighted(0.3)), 1..3);
    let option = (1..6_u32, 3..=10_u32, success, failure);
    let pity = (weighted(0.3, 0..3_u32), weighted(0.25, 1..5_u32), weighted(0.25, 5..14_u32));
    (vec(option, 1..3), weighted(0.15, 0..2_usize), pity).prop_map(move |(options, fixed, (ramp, hard_pity, meter))| {
        let fixed = fixed.map(|fixed| (fixed % options.len()).to_string());
        let options = options.into_iter().enumerate().map(|(name, (cost, tenths, success, failure))| {
            let success = success.into_iter().map(|(up, weight)| json!({"to": at + up, "weight": weight}));
            let failure = failure
                .into_iter()
                .map(|(to, weight, cost, destroys)| json!({"to": to, "weight": weight, "cost": cost, "destroys": destroys}));
            json!({
                "name": name.to_string(), "cost": cost, "chance": f64::from(tenths) / 10.0,
                "success": Value::from_iter(success), "failure": Value::from_iter(failure),
            })
        });
        let ramps = ramp.map(|step| json!([{"from": 2, "step": f64::from(step) / 10.0}, {"from": 4, "step": 0}]));
        json!({
            "options": Value::from_iter(options), "use": fixed, "ramps": ramps.unwrap_or(json!([])),
            "hard_pity": hard_pity, "meter": meter.map(|tenths| f64::from(tenths) / 10.0),
        })
    })
}

fn tiny_ladder() -> impl Strategy<Value = Value> {
    let start = (0..4_u64, 0..3_u32, 0..6_u32, 0..2_u32);
    let rest = (2..=4_u64, weighted(0.4, 1..3_u32), prop_oneof![Just(1.0), Just(1.1)], 1..60_u32);
    ([level(0), level(1), level(2), level(3)], start, rest).prop_map(|(levels, start, rest)| {
        let (level, fails, meter, drops) = start;
        let (target, sure_after_drops, boost, budget) = rest;
        let start = json!({"level": level % target, "fails": fails, "meter": f64::from(meter) / 10.0, "drops": drops});
        let changes = json!({
            "target": target, "start": start, "sure_after_drops": sure_after_drops, "boost": boost,
            "budget": budget, "confidence": 0.73,
        });
        ladder(levels.to_vec(), changes)
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_figure_agrees_with_value_iteration(scenario in tiny_ladder()) {
        let game = game(&scenario);
        let play = best_play(&game);
        let solved = report(&scenario);
        assert_eq!(solved["method"], "exact");

        let means = total(&game, &play, |made| made.cost as f64);
        let squares = settle(&game, 0.0, |state, after| mean_of(play[state], |made| {
            let cost = made.cost as f64;
            cost * cost + 2.0 * cost * made.next.map_or(0.0, |next| means[next]) + after(made)
        }));
        let unharmed = settle(&game, 1.0, |state, after| mean_of(play[state], |made| if made.destroys { 0.0 } else { after(made) }));
        assert_close(number(&solved, "mean"), means[0], 1e-10);
        assert_close(number(&solved, "sd").powi(2), squares[0] - means[0] * means[0], 1e-9);
        assert_close(number(&solved, "tries"), total(&game, &play, |_| 1.0)[0], 1e-10);
        assert_close(number(&solved, "destructions"), total(&game, &play, |made| made.destroys.into())[0], 1e-10);
        assert_close(number(&solved, "no_destruction"), unharmed[0], 1e-10);

        let budget = whole(&scenario["upgrade"]["budget"]) as usize;
        let needed = number(&solved, "needed") as usize;
        let chances = chances_within(&play, budget.max(needed));
        assert_close(number(&solved, "within_budget"), chances[budget], 1e-10);
        assert_eq!(chances.iter().position(|&chance| chance >= 0.73 - 1e-12), Some(needed));
        let levels = solved["detail"]["levels"].as_array().unwrap();
        assert_close(number(levels.last().unwrap(), "cost_so_far"), means[0], 1e-10);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn no_way_of_choosing_is_cheaper(scenario in tiny_ladder()) {
        let game = game(&scenario);
        let free: Vec<usize> = (0..game.len()).filter(|&state| game[state].len() > 1).collect();
        prop_assume!((2..=7).contains(&free.len()));
        let means = (0..1_usize << free.len()).map(|choices| {
            let choice = |state| free.iter().position(|&other| other == state).map_or(0, |bit| choices >> bit & 1);
            let play: Vec<&[Try]> = (0..game.len()).map(|state| game[state][choice(state)].as_slice()).collect();
            total(&game, &play, |made| made.cost as f64)[0]
        });
        assert_close(number(&report(&scenario), "mean"), means.fold(f64::INFINITY, f64::min), 1e-10);
    }

    #[test]
    fn the_simulator_agrees(scenario in tiny_ladder()) {
        assert_simulator_agrees(&scenario, &["mean", "sd", "tries", "destructions", "no_destruction", "within_budget"]);
    }

    /// Raising each try's cost by a hair leaves no common unit, and moves no total past a half.
    #[test]
    fn bounds_hold_the_truth_when_costs_share_no_unit(scenario in tiny_ladder()) {
        let mut scenario = scenario;
        for level in scenario["upgrade"]["levels"].as_array_mut().unwrap() {
            level["use"] = json!("0");
        }
        let game = game(&scenario);
        let budget = whole(&scenario["upgrade"]["budget"]) as usize;
        let chances = chances_within(&best_play(&game), 1_000);
        let hairs = (0..4).map(|level| {
            json!({"from": level, "to": level, "plus": 1e-9 * f64::from(level + 2).sqrt()})
        });
        let solved = report(&changed(scenario, json!({"changes": Value::from_iter(hairs), "budget": budget as f64 + 0.5})));

        assert!((number(&solved, "within_budget") - chances[budget]).abs() <= margin(&solved, "within_budget") + 1e-10);
        assert!(margin(&solved, "within_budget") <= 0.0025);
        let needed = chances.iter().position(|&chance| chance >= 0.73 - 1e-12).unwrap() as f64;
        assert!((number(&solved, "needed") - needed).abs() <= margin(&solved, "needed") + 1e-5);
    }
}
