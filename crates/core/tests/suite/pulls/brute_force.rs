//! Follows every possible player pull by pull, straight from the scenario's JSON.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Player {
    /// Pity and featured state on each banner.
    counters: Vec<(u64, u64)>,
    step: usize,
    pulls: u64,
    drought: u64,
    /// The guarantees that have ended, by their index.
    ended: BTreeSet<usize>,
    missing: Vec<u64>,
    spare: u64,
    late: bool,
}

type Players = Vec<(Player, f64)>;

fn count(value: &Value, default: u64) -> u64 {
    value.as_u64().unwrap_or(default)
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn rate_on(banner: &Value, pull: u64) -> f64 {
    let step_on = |n| list(&banner["ramps"]).iter().rfind(|ramp| count(&ramp["from"], 0) <= n);
    let raised: f64 = (1..=pull).filter_map(step_on).map(|ramp| ramp["step"].as_f64().unwrap()).sum();
    match list(&banner["overrides"]).iter().find(|special| special["pull"] == pull) {
        _ if banner["hard_pity"] == pull => 1.0,
        Some(special) => special["rate"].as_f64().unwrap(),
        None => (banner["rate"].as_f64().unwrap() + raised).min(1.0),
    }
}

/// Each as its chance, whether it is wanted, and the next state.
fn outcomes(banner: &Value, state: u64) -> Vec<(f64, bool, u64)> {
    let streak = list(&banner["featured"]["streak"]);
    if let Some(chance) = streak.get(state as usize).and_then(Value::as_f64) {
        return vec![(chance, true, 0), (1.0 - chance, false, (state + 1).min(streak.len() as u64 - 1))];
    }
    let read = |outcome: &Value| {
        (outcome["chance"].as_f64().unwrap(), outcome["wanted"] == true, count(&outcome["next"], 0))
    };
    list(&banner["featured"]["states"][state as usize]).iter().map(read).collect()
}

/// Each item of a step as its weight and the copies needed.
fn items(step: &Value) -> Vec<(f64, u64)> {
    let copies = count(&step["copies"], 0);
    let alike = |item: &Value| {
        vec![
            (item["weight"].as_f64().unwrap(), count(&item["copies"], copies));
            count(&item["count"], 1) as usize
        ]
    };
    if list(&step["items"]).is_empty() {
        vec![(1.0, copies)]
    } else {
        list(&step["items"]).iter().flat_map(alike).collect()
    }
}

fn begin_step(pulls: &Value, player: &mut Player) {
    let (plan, step) = (list(&pulls["plan"]), &pulls["plan"][player.step]);
    let used = plan[..player.step].iter().any(|earlier| earlier["banner"] == step["banner"]);
    let made = if used {
        0
    } else {
        count(&pulls["banners"][count(&step["banner"], 0) as usize]["start"]["pulls"], 0)
    };
    (player.pulls, player.drought, player.spare) = (made, made, 0);
    player.ended.clear();
    player.missing = items(step).into_iter().map(|(_, copies)| copies).collect();
}

impl Player {
    fn is_done(&self) -> bool {
        self.missing.iter().sum::<u64>() <= self.spare
    }
}

fn pull(pulls: &Value, mut player: Player) -> Players {
    let step = &pulls["plan"][player.step];
    let index = count(&step["banner"], 0) as usize;
    let (banner, (pity, state), counts) =
        (&pulls["banners"][index], player.counters[index], !player.is_done());
    let rules = |kind: &'static str| {
        list(&banner["guarantees"]).iter().filter(move |rule| counts && rule["kind"] == kind)
    };
    let guarantees = list(&banner["guarantees"]);
    let due = |kind: &str, early: u64| -> Vec<usize> {
        let is_due = |rule: &Value| rule["kind"] == kind && player.drought + early >= count(&rule["at"], 0);
        (0..guarantees.len())
            .filter(|at| counts && !player.ended.contains(at) && is_due(&guarantees[*at]))
            .collect()
    };
    let (forcing, arming) = (due("force", 1), due("arm", 0));
    let (forced, armed) = (!forcing.is_empty(), !arming.is_empty());
    let ends_with_win = |at: &usize| match &guarantees[*at] {
        rule if rule["until_used"] == true => forcing.contains(at) || arming.contains(at),
        rule => rule["repeats"] != true,
    };
    let rate = if forced { 1.0 } else { rate_on(banner, pity + 1) };
    let mut outcomes = outcomes(banner, state);
    if forced || armed {
        outcomes = vec![(1.0, true, outcomes.iter().find(|outcome| outcome.1).unwrap().2)];
    }
    // Nothing in the generated rules looks further than this.
    (player.pulls, player.drought, player.counters[index].0) =
        (player.pulls + 1, (player.drought + 1).min(8), (pity + 1).min(12));
    let mut next = vec![(player.clone(), 1.0 - rate)];
    let (items, pull) = (items(step), player.pulls);
    let weights: f64 = items.iter().map(|item| item.0).sum();
    for (chance, wanted, state) in outcomes {
        for (item, (weight, _)) in items.iter().enumerate() {
            let mut player = player.clone();
            player.counters[index] = (0, state);
            if wanted {
                (player.drought, player.missing[item]) = (0, player.missing[item].saturating_sub(1));
                player.ended.extend((0..guarantees.len()).filter(ends_with_win));
            }
            next.push((player, rate * chance * weight / weights));
        }
    }
    for rule in rules("extra") {
        let (at, chance) = (count(&rule["at"], 0), rule["chance"].as_f64().unwrap_or(1.0));
        let is_due = pull == at || (rule["repeats"] == true && pull % at == 0);
        for _ in (0..count(&rule["tries"], 1)).filter(|_| is_due) {
            let draw = |(player, mass): (Player, f64)| {
                [
                    (Player { spare: player.spare + 1, ..player.clone() }, mass * chance),
                    (player, mass * (1.0 - chance)),
                ]
            };
            next = next.into_iter().flat_map(draw).collect();
        }
    }
    next.retain(|&(_, mass)| mass > 0.0);
    next
}

pub struct Followed {
    /// P(T = n), as far as the last pull followed.
    pub exactly_at: Vec<f64>,
    /// Whether anyone is still pulling then.
    pub goes_on: bool,
    pub step_chances: Vec<f64>,
}

pub fn follow(scenario: &Value, last_pull: u64) -> Followed {
    let (pulls, plan) = (&scenario["pulls"], list(&scenario["pulls"]["plan"]));
    let start = |banner: &Value| (count(&banner["start"]["pity"], 0), count(&banner["start"]["state"], 0));
    let counters = list(&pulls["banners"]).iter().map(start).collect();
    let mut first = Player {
        counters,
        step: 0,
        pulls: 0,
        drought: 0,
        ended: BTreeSet::new(),
        missing: vec![],
        spare: 0,
        late: false,
    };
    begin_step(pulls, &mut first);
    let (mut players, mut exactly_at, mut step_chances) =
        (BTreeMap::from([(first, 1.0)]), vec![0.0], vec![0.0; plan.len()]);
    for spent in 1..=last_pull {
        exactly_at.push(0.0);
        for (player, mass) in std::mem::take(&mut players) {
            for (mut player, chance) in pull(pulls, player) {
                if player.is_done() && spent % count(&pulls["batch"], 1) == 0 {
                    let deadlines =
                        plan[player.step..].iter().map(|step| &step["by"]).chain([&pulls["budget"]]);
                    player.late |= deadlines.into_iter().any(|by| spent > count(by, u64::MAX));
                    step_chances[player.step] += if player.late { 0.0 } else { mass * chance };
                    player.step += 1;
                    if player.step == plan.len() {
                        exactly_at[spent as usize] += mass * chance;
                        continue;
                    }
                    begin_step(pulls, &mut player);
                }
                *players.entry(player).or_insert(0.0) += mass * chance;
            }
        }
    }
    Followed { exactly_at, goes_on: !players.is_empty(), step_chances }
}
