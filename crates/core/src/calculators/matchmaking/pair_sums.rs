//! The measures of a finite ladder, summed over pairs.
//!
//! Players of one skill form a level. One pass up the ladder gives running sums of a level's matches
//! with everyone; any window of any of its players is then a difference of two of them. That is exact,
//! at levels × players steps. Where there are too many skills, neighbouring ones share a level.

use super::kernel::{Kernel, TAIL};
use super::ladder::Ladder;
use super::measures::{Outcome, Sums, strength};
use super::scenario::{Match, Pairing};
use crate::math::chance::uncertain;
use crate::math::order::sort_numbers;

/// In steps of one pair: finding a window's ends, and reading the kernel's table.
const LOOKUP_STEPS: f64 = 25.0;
const KERNEL_STEPS: f64 = 8.0;
/// About 3 ms.
const SLICE_STEPS: f64 = 1e6;
/// What rounding can leave of a certain chance; a single pair weighs at least 1e-10.
const ROUNDING: f64 = 1e-12;

/// How much work a ladder gets.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    /// For the passes up the ladder.
    pub steps: f64,
    /// One player in this many, evenly through skill and rating, looks for an opponent.
    pub spacing: usize,
}

pub(super) struct PairSums<'a> {
    ladder: &'a Ladder,
    kernel: Kernel<'a>,
    strengths: Vec<f64>,
    /// Each level's skill and players; finished ones are removed.
    levels: Vec<(f64, Vec<usize>)>,
    askers: f64,
    pass_steps: f64,
    /// The farthest that any player's skill is from its level.
    pub shift: f64,
    /// For the last level: running sums by the pairing's weights, and the plain sum.
    running: Vec<Sums>,
    everyone: Option<Sums>,
    /// For each window, the summed means of the matched players, and their number.
    totals: Vec<(f64, Sums, f64)>,
    spent: f64,
}

/// The least skill of each level, when each spans at most `width`. Stops once past `most`.
fn level_starts(sorted: &[f64], width: f64, most: usize) -> Vec<f64> {
    let (mut starts, mut rest) = (Vec::new(), sorted);
    while let Some(&start) = rest.first().filter(|_| starts.len() <= most) {
        starts.push(start);
        rest = &rest[rest.partition_point(|skill| skill - start <= width)..];
    }
    starts
}

/// Nearly the narrowest levels of which there are at most `most`, however far outliers lie.
fn narrowest_levels(sorted: &[f64], most: usize) -> Vec<f64> {
    let mut width = (sorted[sorted.len() - 1] - sorted[0]) / most as f64;
    while level_starts(sorted, 0.8 * width, most).len() <= most {
        width *= 0.8;
    }
    level_starts(sorted, width, most)
}

impl<'a> PairSums<'a> {
    pub(super) fn new(ladder: &'a Ladder, scenario: &'a Match, effort: Effort, windows: &[f64]) -> Self {
        let mut sorted = ladder.skills.clone();
        sort_numbers(&mut sorted);
        sorted.dedup();
        let kernel = Kernel::new(scenario, ladder.error_sd, sorted[sorted.len() - 1] - sorted[0]);
        let table_reads = if kernel.sd > 0.0 { sorted.len() as f64 } else { 0.0 };
        let pass_steps = ladder.len() as f64 + KERNEL_STEPS * table_reads;
        let most = ((effort.steps / pass_steps) as usize).max(8);
        let starts = if sorted.len() <= most { sorted } else { narrowest_levels(&sorted, most) };

        let mut levels: Vec<(f64, Vec<usize>)> = starts.iter().map(|&start| (start, Vec::new())).collect();
        for (player, skill) in ladder.skills.iter().enumerate() {
            levels[starts.partition_point(|start| start <= skill) - 1].1.push(player);
        }
        let (mut seen, mut askers, mut shift) = (effort.spacing / 2, 0.0, 0.0_f64);
        for (level, players) in &mut levels {
            players.retain(|_| {
                seen += 1;
                seen % effort.spacing == 0
            });
            let above: f64 = players.iter().map(|&player| ladder.skills[player] - *level).sum();
            *level += above / players.len().max(1) as f64;
            shift =
                players.iter().fold(shift, |most, &player| most.max((ladder.skills[player] - *level).abs()));
            askers += players.len() as f64;
        }
        levels.retain(|(_, players)| !players.is_empty());
        Self {
            ladder,
            kernel,
            strengths: ladder.skills.iter().map(|&skill| strength(skill)).collect(),
            levels,
            askers,
            pass_steps,
            shift,
            running: vec![Sums::default(); ladder.len() + 1],
            everyone: None,
            totals: windows.iter().map(|&window| (window, Sums::default(), 0.0)).collect(),
            spent: 0.0,
        }
    }

    /// The work for this many windows. Ask before the first `advance`.
    pub(super) fn steps(&self, windows: usize) -> f64 {
        self.levels.len() as f64 * self.pass_steps + self.askers * windows as f64 * LOOKUP_STEPS
    }

    /// Works for a few milliseconds. Gives the steps so far, until there is nothing left to do.
    pub(super) fn advance(&mut self) -> Option<f64> {
        let until = self.spent + SLICE_STEPS;
        while self.spent < until && !self.totals.is_empty() {
            let (level, players) = self.levels.last_mut()?;
            let level = *level;
            let Some(player) = players.pop() else {
                self.levels.pop();
                self.everyone = None;
                continue;
            };
            let level = (level, strength(level));
            let everyone = self.everyone.unwrap_or_else(|| self.pass(level));
            self.everyone = Some(everyone);
            self.add_player(player, level, everyone);
        }
        Some(self.spent).filter(|_| !self.totals.is_empty())
    }

    /// The match between an opponent and a level, given as its skill and strength.
    #[inline(always)]
    fn pair(&self, (skill, strength): (f64, f64), opponent: usize) -> Sums {
        let (scenario, sd) = (self.kernel.scenario, self.kernel.sd);
        let gap = (skill - self.ladder.skills[opponent]).abs();
        let mut sums = if sd > 0.0 {
            self.kernel.at(gap)
        } else {
            let other = self.strengths[opponent];
            Sums::of_match(
                scenario,
                gap,
                if strength > other { strength } else { other } / (strength + other),
            )
        };
        let blur = self.shift + TAIL * sd;
        if self.shift > 0.0
            && ((gap - scenario.fair_gap).abs() <= blur || (gap - scenario.blowout_gap).abs() <= blur)
        {
            // With error, a chance moves by at most the normal density's peak for each point.
            sums.doubt = (0.4 * self.shift / sd).min(1.0);
        }
        sums
    }

    fn pass(&mut self, level: (f64, f64)) -> Sums {
        let by_step = self.kernel.scenario.pairing == Pairing::Offset;
        let (mut running, mut everyone) = (Sums::default(), Sums::default());
        let (mut last_skill, mut pair) = (f64::NAN, Sums::default());
        for (opponent, &skill) in self.ladder.skills.iter().enumerate() {
            if skill != last_skill {
                (last_skill, pair) = (skill, self.pair(level, opponent));
            }
            everyone = everyone.plus(pair, 1.0);
            running = if by_step { running.plus(pair, self.ladder.step_up(opponent)) } else { everyone };
            self.running[opponent + 1] = running;
        }
        self.spent += self.pass_steps;
        everyone
    }

    fn add_player(&mut self, player: usize, level: (f64, f64), everyone: Sums) {
        let own = self.pair(level, player);
        for index in 0..self.totals.len() {
            let window = self.totals[index].0;
            let reach = self.ladder.reach(player, window, self.kernel.scenario.pairing);
            if reach.total == 0.0 {
                continue;
            }
            let run = self.running[reach.run.end].plus(self.running[reach.run.start], -1.0);
            let mut sums = if window.is_finite() { run } else { everyone };
            if let Some(stand_in) = reach.stand_in {
                let step = if reach.run.contains(&player) { self.ladder.step_up(player) } else { 0.0 };
                sums = sums.plus(own, -step);
                for (opponent, weight) in [reach.ends[0], reach.ends[1], (stand_in, step)] {
                    sums = sums.plus(self.pair(level, opponent), weight);
                }
            } else {
                sums = sums.plus(own, -1.0);
            }
            let (_, total, matched) = &mut self.totals[index];
            *total = total.plus(sums, 1.0 / reach.total);
            *matched += 1.0;
        }
        self.spent += self.totals.len() as f64 * LOOKUP_STEPS;
    }

    /// One for each window.
    pub(super) fn outcomes(&self) -> Vec<Outcome> {
        let snap = |chance: f64| {
            if (ROUNDING..1.0 - ROUNDING).contains(&chance) { chance } else { chance.round().abs() }
        };
        let outcome = |&(_, sums, matched): &(f64, Sums, f64)| {
            let means = sums.over(matched.max(1.0));
            let [gap, fair, blowout, wins] = means.figures();
            let figures = if self.kernel.sd > 0.0 {
                self.kernel.settle(means, f64::INFINITY)
            } else {
                [gap.max(0.0), snap(fair), snap(blowout), uncertain(wins)]
            };
            Outcome::new(
                (matched > 0.0).then_some(figures),
                (self.askers - matched) / self.askers,
                means.doubt,
            )
        };
        self.totals.iter().map(outcome).collect()
    }
}
