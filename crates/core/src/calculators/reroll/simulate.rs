//! Plays the rules as written, candidate by candidate. Only best play's choices come from the solver.

use rustc_hash::FxHashMap;

use super::check::{MOST_CANDIDATES, MOST_GROUPS, MOST_TIERS};
use super::policy::{BETTER, Policy, Verdict, WayOn};
use super::rules::{Class, Rules, copies, with_value};
use super::scenario::Forced;
use crate::frame::sampling::Sampler;
use crate::frame::tally::Observed;
use crate::math::random::Random;

/// A step is one random draw. A long run is played in stretches of this many, so that it can pause.
const STEPS_IN_STRETCH: u64 = 20_000;
/// Weighing up a find costs about as much as this many draws.
const STEPS_TO_JUDGE: u64 = 60;
/// Bounds the memory of holdings that have been looked up.
const MOST_REMEMBERED: usize = 100_000;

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

/// Asks the policy about holdings. Finding a holding's stages is most of the work, so they are remembered.
struct Adviser<'a> {
    policy: &'a Policy<'a>,
    /// By the classes of the filled groups, in order, and then `Class::MAX`.
    ways_on: FxHashMap<[Class; MOST_GROUPS], Vec<WayOn>>,
}

impl Adviser<'_> {
    fn judge(&mut self, filled: &[Class], pity_state: usize) -> Verdict {
        if self.ways_on.len() > MOST_REMEMBERED {
            self.ways_on.clear();
        }
        let mut sorted = [Class::MAX; MOST_GROUPS];
        sorted[..filled.len()].copy_from_slice(filled);
        sorted.sort_unstable();
        let ways = self.ways_on.entry(sorted).or_insert_with(|| self.policy.ways_on(&sorted[..filled.len()]));
        self.policy.judge(ways, pity_state)
    }
}

pub(super) struct Simulator<'a> {
    rules: &'a Rules<'a>,
    /// Without one, the player commits.
    adviser: Option<Adviser<'a>>,
    /// For each attribute with weights, the running sums of its chances.
    thresholds: Vec<Option<Vec<f64>>>,
    random: Random,
    newcomer: Player,
    player: Player,
    /// In the present stretch.
    steps: u64,
    pub runs: Observed,
}

impl Sampler for Simulator<'_> {
    fn play(&mut self) -> u64 {
        while self.steps < STEPS_IN_STRETCH && self.player.kept.len() < self.rules.groups {
            self.reroll();
        }
        if self.player.kept.len() == self.rules.groups {
            self.runs.add(self.player.rerolls as f64);
            self.player = self.newcomer.clone();
        }
        std::mem::take(&mut self.steps)
    }

    fn runs(&self) -> u32 {
        self.runs.runs()
    }
}

impl<'a> Simulator<'a> {
    pub(super) fn new(rules: &'a Rules, policy: Option<&'a Policy>, seed: u32) -> Self {
        let scenario = rules.scenario;
        let thresholds = scenario.attributes.iter().zip(&rules.features).map(|(attribute, feature)| {
            let last = feature.chances.iter().rposition(|&chance| chance > 0.0).unwrap_or(0);
            attribute
                .weights
                .as_ref()
                .map(|_| (1..=last).map(|end| feature.chances[..end].iter().sum()).collect())
        });
        let mut adviser = policy.map(|policy| Adviser { policy, ways_on: FxHashMap::default() });
        let pity_state = policy.map_or(0, |policy| policy.model.pity.start);
        let misses = std::array::from_fn(|tier| scenario.pity.get(tier).map_or(0, |tier| tier.misses));
        let mut kept = rules.filled();
        if !rules.is_met(&kept) {
            // A class that never comes up again is of no use.
            kept.retain(|&class| rules.chance_of(class) > 0.0);
            let favourite = rules.favourite(&kept);
            match &mut adviser {
                Some(adviser) => {
                    let spare = adviser.judge(&kept, pity_state).gives_up;
                    give_up(&mut kept, spare);
                }
                None => kept.retain(|&class| Some(class) == favourite),
            }
        }
        let newcomer = Player { kept, misses, pity_state, rerolls: 0 };
        Self {
            rules,
            adviser,
            thresholds: thresholds.collect(),
            random: Random::new(seed),
            player: newcomer.clone(),
            newcomer,
            steps: 0,
            runs: Observed::default(),
        }
    }

    fn reroll(&mut self) {
        let count = self.offer();
        // The first `found` of `allowed` are this offer's classes, and the first `filled` of `fills` fill a group.
        let mut allowed = [0; MOST_CANDIDATES];
        let mut found = 0;
        let mut fills = [0; MOST_CANDIDATES];
        let mut filled = 0;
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
        match &mut self.adviser {
            Some(adviser) => self.steps += self.player.keep_best(adviser, count, &fills[..filled]),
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
        let mut class = 0;
        let mut allowed = true;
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
}

impl Player {
    /// Gives the steps taken.
    fn keep_best(&mut self, adviser: &mut Adviser, count: usize, fills: &[Class]) -> u64 {
        self.pity_state = adviser.policy.model.pity.after(self.pity_state, count);
        if fills.is_empty() {
            return 0;
        }
        let mut best = adviser.judge(&self.kept, self.pity_state);
        let mut taken = None;
        for &class in fills {
            self.kept.push(class);
            let verdict = adviser.judge(&self.kept, self.pity_state);
            self.kept.pop();
            if verdict.mean < best.mean * BETTER {
                best = verdict;
                taken = Some(class);
            }
        }
        self.kept.extend(taken);
        give_up(&mut self.kept, best.gives_up);
        STEPS_TO_JUDGE * (1 + fills.len() as u64)
    }
}

/// Frees a group of this class.
fn give_up(kept: &mut Vec<Class>, spare: Option<Class>) {
    if let Some(group) = kept.iter().position(|&class| Some(class) == spare) {
        kept.remove(group);
    }
}
