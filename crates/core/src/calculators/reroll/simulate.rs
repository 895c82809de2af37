//! Plays the rules as written, candidate by candidate. Only best play's choices come from the solver.

use super::policy::{BETTER, Policy};
use super::rules::{Class, Rules, copies, with_value};
use super::scenario::{Forced, MOST_CANDIDATES, MOST_TIERS};
use crate::frame::tally::Observed;
use crate::math::random::Random;

/// A step is one random draw. The cap leaves room for 10,000 runs of the longest rune goal.
const MOST_STEPS: u64 = 200_000_000;
const STEPS_IN_SLICE: u64 = 400_000;
/// Weighing up a find costs about as much as this many draws.
const STEPS_TO_JUDGE: u64 = 60;
/// Fewer runs give no useful figure.
const FEWEST_RUNS: u32 = 50;

/// One player's groups and counters.
#[derive(Clone)]
struct Player {
    /// The classes of the filled groups, apart from the one about to be rerolled.
    kept: Vec<Class>,
    misses: [u32; MOST_TIERS],
    /// The policy's own name for these counters.
    pity_state: usize,
    rerolls: u64,
}

pub(super) struct Simulation<'a> {
    rules: &'a Rules<'a>,
    /// Without one, the player commits.
    policy: Option<&'a Policy<'a>>,
    /// For each attribute with weights, the running sums of its chances.
    thresholds: Vec<Option<Vec<f64>>>,
    random: Random,
    newcomer: Player,
    player: Player,
    wanted: u32,
    pub steps: u64,
    pub runs: Observed,
}

impl<'a> Simulation<'a> {
    pub(super) fn new(rules: &'a Rules, policy: Option<&'a Policy>, seed: u32, wanted: u32) -> Self {
        let scenario = rules.scenario;
        let thresholds = scenario.attributes.iter().zip(&rules.features).map(|(attribute, feature)| {
            let last = feature.chances.iter().rposition(|&chance| chance > 0.0).unwrap_or(0);
            attribute
                .weights
                .as_ref()
                .map(|_| (1..=last).map(|end| feature.chances[..end].iter().sum()).collect())
        });
        let pity_state = policy.map_or(0, |policy| policy.model.pity.start);
        let misses = std::array::from_fn(|tier| scenario.pity.get(tier).map_or(0, |tier| tier.misses));
        let mut kept = rules.filled();
        if let Some(policy) = policy.filter(|_| !rules.is_met(&kept)) {
            give_up(&mut kept, policy, pity_state);
        } else if let Some(favourite) = rules.favourite(&kept) {
            kept.retain(|&class| class == favourite);
        }
        let newcomer = Player { kept, misses, pity_state, rerolls: 0 };
        let (thresholds, random, player) = (thresholds.collect(), Random::new(seed), newcomer.clone());
        Self {
            rules,
            policy,
            thresholds,
            random,
            newcomer,
            player,
            wanted,
            steps: 0,
            runs: Observed::default(),
        }
    }

    pub(super) fn progress(&self) -> f64 {
        (f64::from(self.runs.runs()) / f64::from(self.wanted)).max(self.steps as f64 / MOST_STEPS as f64)
    }

    pub(super) fn is_useful(&self) -> bool {
        self.runs.runs() >= FEWEST_RUNS
    }

    /// Stops early if, a fifth of the way, it is plain that too few runs will end.
    pub(super) fn is_over(&self) -> bool {
        self.progress() >= 1.0 || (self.steps > MOST_STEPS / 5 && self.runs.runs() < FEWEST_RUNS / 10)
    }

    pub(super) fn play_slice(&mut self) {
        let end = self.steps + STEPS_IN_SLICE;
        while self.steps < end && self.runs.runs() < self.wanted {
            if self.player.kept.len() == self.rules.groups {
                self.runs.add(self.player.rerolls as f64);
                self.player = self.newcomer.clone();
            } else {
                self.reroll();
            }
        }
    }

    fn reroll(&mut self) {
        let count = self.offer();
        let (mut allowed, mut found) = ([0; MOST_CANDIDATES], 0);
        let (mut fills, mut filled) = ([0; MOST_CANDIDATES], 0);
        for _ in 0..count {
            let Some(class) = self.candidate() else { continue };
            allowed[found] = class;
            found += 1;
            if copies(&allowed[..found], class) == self.rules.slots {
                fills[filled] = class;
                filled += 1;
            }
        }
        self.player.rerolls += 1;
        self.steps += 1 + (count * self.thresholds.len()) as u64;
        match self.policy {
            Some(policy) => self.keep_best(policy, count, &fills[..filled]),
            None if filled > 0 => self.keep_committed(&fills[..filled]),
            None => {}
        }
    }

    /// Draws how many candidates show, and moves the pity counters.
    fn offer(&mut self) -> usize {
        let scenario = self.rules.scenario;
        let due =
            scenario.pity.iter().zip(self.player.misses).filter(|(tier, misses)| misses + 1 >= tier.within);
        let count = match due.map(|(tier, _)| tier.at_least).max() {
            None => scenario.offers[self.random.pick(scenario.offers.iter().map(|offer| offer.chance))].count,
            Some(least) if scenario.forced == Forced::Minimum => least,
            Some(least) => {
                let chances =
                    scenario.offers.iter().map(|offer| if offer.count >= least { offer.chance } else { 0.0 });
                let total: f64 = chances.clone().sum();
                scenario.offers[self.random.pick(chances.map(|chance| chance / total))].count
            }
        };
        for (tier, misses) in scenario.pity.iter().zip(&mut self.player.misses) {
            *misses = if count >= tier.at_least { 0 } else { *misses + 1 };
        }
        count as usize
    }

    /// Draws a candidate, and gives its class if it is allowed.
    fn candidate(&mut self) -> Option<Class> {
        let (mut class, mut allowed) = (0, true);
        for (index, (feature, thresholds)) in self.rules.features.iter().zip(&self.thresholds).enumerate() {
            let value = match thresholds {
                None => self.random.below(feature.chances.len()),
                Some(thresholds) => {
                    self.steps += 2;
                    let draw = self.random.unit();
                    thresholds.partition_point(|&threshold| threshold <= draw)
                }
            };
            allowed &= feature.allowed[value];
            if feature.same {
                class = with_value(class, index, value);
            }
        }
        allowed.then_some(class)
    }

    fn keep_committed(&mut self, fills: &[Class]) {
        let wanted = self.player.kept.first().copied().or_else(|| self.rules.favourite(fills));
        self.player.kept.extend(wanted.filter(|class| fills.contains(class)));
    }

    fn keep_best(&mut self, policy: &Policy, count: usize, fills: &[Class]) {
        let Player { kept, pity_state, .. } = &mut self.player;
        *pity_state = policy.model.pity.after(*pity_state, count);
        if fills.is_empty() {
            return;
        }
        let (mut best, mut least) = (None, policy.judge(kept, *pity_state).0);
        for &class in fills {
            kept.push(class);
            let mean = policy.judge(kept, *pity_state).0;
            kept.pop();
            if mean < least * BETTER {
                (best, least) = (Some(class), mean);
            }
        }
        if let Some(class) = best {
            kept.push(class);
            give_up(kept, policy, *pity_state);
        }
        self.steps += STEPS_TO_JUDGE * (1 + fills.len() as u64);
    }
}

/// Frees the group that the policy rerolls next, unless one is empty or the goal is met.
fn give_up(kept: &mut Vec<Class>, policy: &Policy, pity_state: usize) {
    kept.retain(|&class| policy.model.rules.chance_of(class) > 0.0);
    if let Some(group) = policy.judge(kept, pity_state).1 {
        kept.remove(group);
    }
}
