//! Plays the rules as written. It shares nothing with the exact solver but the scenario.

use super::scenario::{Banner, GuaranteeKind, Outcome, Pulls, Start, Step};
use crate::frame::tally::Observed;
use crate::math::random::Random;

const MOST_RUNS: u32 = 100_000;
/// Fewer runs than this give no useful figure.
pub(super) const FEWEST_RUNS: u32 = 200;
/// A move is one pull, or one stretch of pulls on which nothing happens.
const MOST_MOVES: u64 = 25_000_000;
const MOST_PULLS: u64 = 1 << 52;

pub(super) struct Simulation<'a> {
    pulls: &'a Pulls,
    states: Vec<Vec<Vec<Outcome>>>,
    deadlines: Vec<u64>,
    random: Random,
    moves: u64,
    pub runs: Observed,
    /// For each step, the runs that met its deadline and all before it.
    pub in_time: Vec<u32>,
    /// One run took so long that too few would fit.
    pub gave_up: bool,
}

/// A player's counters on one banner.
#[derive(Clone, Copy)]
struct Counters {
    pity: u64,
    state: usize,
    pulls: u64,
    /// Pulls since the last wanted item, and whether there has been one in this step.
    drought: u64,
    has_won: bool,
}

impl<'a> Simulation<'a> {
    pub(super) fn new(pulls: &'a Pulls, seed: u32) -> Self {
        Self {
            pulls,
            states: pulls.banners.iter().map(Banner::states).collect(),
            deadlines: pulls.deadlines(),
            random: Random::new(seed),
            moves: 0,
            runs: Observed::default(),
            in_time: vec![0; pulls.plan.len()],
            gave_up: false,
        }
    }

    pub(super) fn progress(&self) -> f64 {
        let by_runs = f64::from(self.runs.runs()) / f64::from(MOST_RUNS);
        if self.gave_up { 1.0 } else { by_runs.max(self.moves as f64 / MOST_MOVES as f64).min(1.0) }
    }

    /// Plays whole runs until about `moves` more are made.
    pub(super) fn play(&mut self, moves: u64) {
        let stop = self.moves + moves;
        while self.moves < stop && self.progress() < 1.0 {
            self.gave_up = self.play_plan().is_none();
        }
    }

    fn play_plan(&mut self) -> Option<()> {
        let (pulls, last_move) = (self.pulls, self.moves + MOST_MOVES / 50);
        let begin = |Start { pity, state, pulls }| {
            let pulls = pulls.into();
            Counters { pity: u64::from(pity), state: state as usize, pulls, drought: pulls, has_won: false }
        };
        let mut all: Vec<Counters> = pulls.banners.iter().map(|banner| begin(banner.start)).collect();
        let (mut spent, mut steps_in_time) = (0, 0);
        for (index, step) in pulls.plan.iter().enumerate() {
            let counters = &mut all[step.banner as usize];
            spent += self.play_step(step, counters, last_move)?;
            (counters.pulls, counters.drought, counters.has_won) = (0, 0, false);
            steps_in_time += usize::from(steps_in_time == index && spent <= self.deadlines[index]);
        }
        self.in_time[..steps_in_time].iter_mut().for_each(|runs| *runs += 1);
        self.runs.add(spent as f64);
        Some(())
    }

    fn play_step(&mut self, step: &Step, counters: &mut Counters, last_move: u64) -> Option<u64> {
        let (banner, first) = (self.pulls.banner_of(step), counters.pulls);
        let mut needed = Vec::new();
        for item in &step.items {
            needed.push(vec![step.copies_of(item); item.count as usize]);
            self.moves += 1 + u64::from(item.count) / 50;
        }
        // Extra copies are kept until they complete the goal, so none is wasted on a later drop.
        let (mut missing, mut spare) = (step.total_copies(), 0);
        while missing > spare {
            self.moves +=
                1 + (banner.guarantees.len() + banner.overrides.len() + step.items.len()) as u64 / 8;
            if self.moves > last_move || counters.pulls > MOST_PULLS {
                return None;
            }
            if self.pull_until_news(step, counters) && self.is_needed(step, &mut needed) {
                missing -= 1;
            }
            for extra in
                banner.extras().filter(|extra| extra.next_due(counters.pulls - 1) == Some(counters.pulls))
            {
                self.moves += u64::from(extra.tries) / 8;
                spare += (0..extra.tries).filter(|_| self.random.happens(extra.chance)).count() as u32;
            }
        }
        let made = (counters.pulls - first).next_multiple_of(self.pulls.batch.into());
        for _ in counters.pulls - first..made {
            self.moves += 1;
            counters.pity += 1;
            if self.random.happens(banner.rate_on(counters.pity)) {
                self.take_top_item(step, counters, false);
            }
        }
        Some(made)
    }

    /// Pulls up to the next top item or the next change in the rules, and says if a wanted item came.
    fn pull_until_news(&mut self, step: &Step, counters: &mut Counters) -> bool {
        let banner = self.pulls.banner_of(step);
        let has_won = counters.has_won;
        let live = |kind| {
            banner.guarantees.iter().filter(move |rule| rule.kind == kind && (rule.repeats || !has_won))
        };
        let forced_in = live(GuaranteeKind::Force)
            .map(|rule| u64::from(rule.at).saturating_sub(counters.drought).max(1))
            .min();
        let armed_at = live(GuaranteeKind::Arm).map(|rule| u64::from(rule.at)).min();
        let extra_in = banner.extras().filter_map(|extra| extra.next_due(counters.pulls)).min();
        let news = [forced_in, extra_in.map(|due| due - counters.pulls)];
        let stretch =
            news.into_iter().flatten().fold(pulls_at_this_rate(banner, counters.pity + 1), u64::min);
        let rate = banner.rate_on(counters.pity + 1);
        // The misses before a hit are geometric, which spares a rare drop a million single pulls.
        let misses = match stretch {
            _ if rate == 0.0 => stretch,
            1 => u64::from(!self.random.happens(rate)),
            _ => (self.random.exponential() / -libm::log1p(-rate)) as u64,
        };
        let made = misses.min(stretch - 1) + 1;
        (counters.pity, counters.pulls) = (counters.pity + made, counters.pulls + made);
        counters.drought += made;
        let (forced, armed) = (forced_in == Some(made), armed_at.is_some_and(|at| counters.drought > at));
        (forced || misses < stretch) && self.take_top_item(step, counters, forced || armed)
    }

    fn take_top_item(&mut self, step: &Step, counters: &mut Counters, guaranteed: bool) -> bool {
        let outcomes = &self.states[step.banner as usize][counters.state];
        let promised = outcomes.iter().position(|outcome| guaranteed && outcome.wanted);
        let outcome = outcomes
            [promised.unwrap_or_else(|| self.random.pick(outcomes.iter().map(|outcome| outcome.chance)))];
        (counters.pity, counters.state) = (0, outcome.next as usize);
        if outcome.wanted {
            (counters.drought, counters.has_won) = (0, true);
        }
        outcome.wanted
    }

    /// Draws which item of the set a wanted item is, and takes it off `needed`.
    fn is_needed(&mut self, step: &Step, needed: &mut [Vec<u32>]) -> bool {
        if needed.is_empty() {
            return true;
        }
        let weights = step.items.iter().map(|item| item.weight * f64::from(item.count));
        let total: f64 = weights.clone().sum();
        let alike = &mut needed[self.random.pick(weights.map(|weight| weight / total))];
        let item = self.random.below(alike.len());
        let was_needed = alike[item] > 0;
        alike[item] -= u32::from(was_needed);
        was_needed
    }
}

/// For how many pulls the rate stays as it is on `pull`, that one included.
fn pulls_at_this_rate(banner: &Banner, pull: u64) -> u64 {
    let ramp = banner.ramps.iter().rfind(|ramp| pull >= ramp.from.into());
    if ramp.is_some_and(|ramp| ramp.step > 0.0) {
        return 1;
    }
    let overrides = banner.overrides.iter().flat_map(|special| [special.pull, special.pull + 1]);
    let changes = overrides.chain(banner.ramps.iter().map(|ramp| ramp.from)).chain(banner.hard_pity);
    changes.map(u64::from).filter(|&change| change > pull).min().map_or(MOST_PULLS, |change| change - pull)
}
