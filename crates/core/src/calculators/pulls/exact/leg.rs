//! A leg: the pulls up to the next win.
//!
//! Every top item resets pity, so pity need not be followed. It is enough to know resetsₛ(n): the
//! mass whose pity fell to 0 on pull n, in featured state s. Then
//!
//! ```text
//! topsₛ(n)   = first_topsₛ(n) + Σₖ resetsₛ(n − k) · gap(k)
//! resetsₜ(n) = startsₜ(n) + Σₛ topsₛ(n) · P(a loss leads from s to t)
//! wonₜ(n)    = Σₛ topsₛ(n) · P(a win leads from s to t)
//! ```
//!
//! `starts` is the mass that sets out with no pity. Mass that sets out with some has a shorter
//! first gap, which gives `first_tops`. After `Promise::free_until` every top item is a win, and on
//! `Promise::forced_at` all that is left wins.
//!
//! A *lane* holds one state's terms. Pulls are played in *blocks*; between two, the work is counted
//! and the leg ends if next to nobody is still waiting.

use std::ops::Range;

use super::budget::{MOST_CELLS, afford};
use super::gap::GONE;
use super::model::{BannerModel, Standing};
use crate::calculators::pulls::featured::{States, members, set_of};
use crate::calculators::pulls::promise::{FAR, Promise};
use crate::frame::effort::{Effort, Spent};
use crate::math::masses::{Masses, NEGLIGIBLE, add_scaled};

/// About a millisecond, so that a long leg still pauses in time.
const MOST_STEPS_IN_BLOCK: usize = 1_000_000;
/// A block may be this fraction of the leg so far, which bounds the pulls played in vain at its end.
const BLOCKS_IN_LEG: usize = 16;
/// What it costs to set a lane going for a block, apart from summing its memory.
const STEPS_TO_START_LANE: usize = 200;
/// Lanes that take turns pull by pull are this much slower than lanes that play whole blocks.
const LOCKSTEP_COST: usize = 3;

#[derive(Clone, Default)]
struct Lane {
    /// By `Leg::index`. Empty in a state that the leg never visits.
    resets: Vec<f64>,
    on_flats: Vec<f64>,
    first_tops: Masses,
}

pub(super) struct Leg<'a> {
    /// When the win comes, by the state that it leaves.
    pub won: Vec<Masses>,
    model: &'a BannerModel<'a>,
    promise: Promise,
    lanes: Vec<Lane>,
    /// The first pull on which any mass sets out.
    origin: usize,
    /// The mass that set out on pull 0 with some pity.
    underway: Standing,
}

impl<'a> Leg<'a> {
    /// From a standing on pull 0, as far as pull `until`.
    pub(super) async fn from_standing(
        model: &'a BannerModel<'a>,
        standing: &Standing,
        promise: Promise,
        until: usize,
        effort: &Effort<'_>,
    ) -> Result<Self, Spent> {
        let mut leg = Self::new(model, 0, promise);
        let mut starts = vec![Masses::default(); model.table.states()];
        for (place, mass) in standing.entries() {
            let (state, pity) = model.state_and_pity(place);
            if pity == 0 {
                starts[state].add_at(0, mass);
            } else {
                let tops = first_tops(model, pity, mass, until.min(promise.forced_at))?;
                effort.spend(5 * tops.len()).await?;
                leg.lanes[state].first_tops.add_slice(1, &tops, 1.0);
                leg.underway.add_at(place, mass);
            }
        }
        leg.play(&starts, until, effort).await?;
        Ok(leg)
    }

    /// From earlier wins, whenever they came. No guarantee may be live, as it would count from each.
    pub(super) async fn from_wins(
        model: &'a BannerModel<'a>,
        wins: &[Masses],
        until: usize,
        effort: &Effort<'_>,
    ) -> Result<Self, Spent> {
        let origin = wins.iter().filter(|wins| !wins.is_empty()).map(|wins| wins.first).min();
        let mut leg = Self::new(model, origin.unwrap_or(0), Promise::NONE);
        leg.play(wins, until, effort).await?;
        Ok(leg)
    }

    fn new(model: &'a BannerModel<'a>, origin: usize, promise: Promise) -> Self {
        Self {
            won: vec![Masses::default(); model.table.states()],
            model,
            promise,
            lanes: vec![Lane::default(); model.table.states()],
            origin,
            underway: Masses::default(),
        }
    }

    /// Where a pull is in a lane's `resets`. Zeros come first, for the gap to look back on.
    fn index(&self, pull: usize) -> usize {
        pull - self.origin + self.model.gap.memory()
    }

    async fn play(&mut self, starts: &[Masses], until: usize, effort: &Effort<'_>) -> Result<(), Spent> {
        let (fed, fed_until) = self.sources(starts);
        let visited = self.model.table.after_any_losses(fed);
        let order = self.open_lanes(visited, starts);
        let memory = self.model.gap.memory();
        let rows = order.len() + self.model.table.after_win(visited).count_ones() as usize;
        let steps_per_pull = self.steps_per_pull(&order);
        let steps_per_block = order.len() * (2 * memory + STEPS_TO_START_LANE);
        let longest_block = MOST_STEPS_IN_BLOCK / steps_per_pull.max(1) + 1;
        let last = until.min(self.promise.forced_at - 1);

        let mut now = self.origin;
        while now < last {
            // The leg cannot end while mass still sets out, nor sooner than one gap.
            let block = fed_until.saturating_sub(now).max(memory).max((now - self.origin) / BLOCKS_IN_LEG);
            let mut to = last.min(now + block.min(longest_block));
            if now < self.promise.free_until {
                to = to.min(self.promise.free_until);
            }
            afford(self.index(to) <= 2 * MOST_CELLS / rows.max(2))?;
            effort.spend((to - now) * steps_per_pull + steps_per_block).await?;
            let waiting = self.play_block(starts, &order, now + 1..to + 1);
            now = to;
            if now + 1 >= fed_until && waiting < NEGLIGIBLE {
                break;
            }
        }
        if self.promise.forced_at <= until.min(FAR - 1) {
            effort.spend(self.standing_cost(last)).await?;
            self.force_the_rest();
        }
        self.won.iter_mut().for_each(|won| won.trim(NEGLIGIBLE));
        Ok(())
    }

    /// The states in which mass sets out, and one past the last pull on which any joins a lane.
    fn sources(&self, starts: &[Masses]) -> (States, usize) {
        let end_of = |state: usize| {
            let sources = [&starts[state], &self.lanes[state].first_tops];
            sources.iter().filter(|source| !source.is_empty()).map(|source| source.end()).max()
        };
        let states = 0..self.lanes.len();
        let fed = set_of(states.clone().filter(|&state| end_of(state).is_some()));
        (fed, states.filter_map(end_of).max().unwrap_or(0))
    }

    /// Readies the lanes of these states, and returns the order in which to play them.
    fn open_lanes(&mut self, states: States, starts: &[Masses]) -> Vec<usize> {
        let mut order = self.model.loss_order.clone().unwrap_or_else(|| members(states).collect());
        order.retain(|state| states >> state & 1 == 1);
        let first = self.index(self.origin);
        for &state in &order {
            let lane = &mut self.lanes[state];
            lane.on_flats = self.model.gap.empty_flats();
            lane.resets = vec![0.0; first + 1];
            lane.resets[first] = starts[state].at(self.origin);
        }
        order
    }

    fn steps_per_pull(&self, order: &[usize]) -> usize {
        let outcomes: usize = order.iter().map(|&state| self.model.table.outcomes[state].len()).sum();
        let steps = order.len() * self.model.gap.cost() + outcomes;
        if self.model.loss_order.is_some() { steps } else { LOCKSTEP_COST * steps }
    }

    /// Plays these pulls, and returns the mass still waiting for a top item.
    fn play_block(&mut self, starts: &[Masses], order: &[usize], pulls: Range<usize>) -> f64 {
        let end = self.index(pulls.end);
        for &state in order {
            self.lanes[state].resets.resize(end, 0.0);
            let (first, masses) = starts[state].slice(pulls.start, pulls.end);
            if !masses.is_empty() {
                let first = self.index(first);
                add_scaled(&mut self.lanes[state].resets[first..], masses, 1.0);
            }
        }
        // When losses never lead back, a lane can play the whole block before the next one starts.
        let stride = if self.model.loss_order.is_some() { pulls.len() } else { 1 };
        let mut tops = vec![0.0; stride];
        for from in pulls.step_by(stride) {
            for &state in order {
                self.find_tops(state, from, &mut tops);
                self.share_out(state, from, &tops);
            }
        }
        let mut waiting = 0.0;
        for &state in order {
            let lane = &mut self.lanes[state];
            waiting += self.model.gap.settle(&lane.resets, &mut lane.on_flats, end - 1);
        }
        waiting
    }

    /// Whether every top item is a win. A block never straddles the change.
    fn is_armed(&self, pull: usize) -> bool {
        pull > self.promise.free_until
    }

    /// Fills `tops` with topsₛ of the pulls from `from` on. Losses that stay in the state are fed
    /// back as it goes, since later pulls of the same block depend on them.
    fn find_tops(&mut self, state: usize, from: usize, tops: &mut [f64]) {
        let outcomes = self.model.table.outcomes[state].iter();
        let staying = outcomes.filter(|outcome| !outcome.wanted && outcome.next as usize == state);
        let stay = if self.is_armed(from) { 0.0 } else { staying.map(|outcome| outcome.chance).sum() };
        let index = self.index(from);
        let lane = &mut self.lanes[state];
        tops.fill(0.0);
        let (first, masses) = lane.first_tops.slice(from, from + tops.len());
        if !masses.is_empty() {
            add_scaled(&mut tops[first - from..], masses, 1.0);
        }
        self.model.gap.add_tops(&mut lane.resets, &mut lane.on_flats, index, stay, tops);
    }

    /// Sends a state's top items on: wins to `won`, losses to the other lanes.
    fn share_out(&mut self, state: usize, from: usize, tops: &[f64]) {
        let table = &self.model.table;
        if self.is_armed(from) {
            self.won[table.guaranteed[state]].add_slice(from, tops, 1.0);
            return;
        }
        let index = self.index(from);
        for outcome in &table.outcomes[state] {
            let next = outcome.next as usize;
            if outcome.wanted {
                self.won[next].add_slice(from, tops, outcome.chance);
            } else if next != state {
                add_scaled(&mut self.lanes[next].resets[index..], tops, outcome.chance);
            }
        }
    }

    /// Everyone who has not won by the forced pull wins on it.
    fn force_the_rest(&mut self) {
        let forced_at = self.promise.forced_at;
        let mut standing = Masses::default();
        self.add_standing(forced_at - 1, 1.0, &mut standing);
        for (place, mass) in standing.entries() {
            let (state, _) = self.model.state_and_pity(place);
            self.won[self.model.table.guaranteed[state]].add_at(forced_at, mass);
        }
    }

    /// The numbers that the leg holds.
    pub(super) fn cells(&self) -> usize {
        self.lanes.iter().zip(&self.won).map(|(lane, won)| lane.resets.len() + won.len()).sum()
    }

    /// The steps that `add_standing` takes.
    pub(super) fn standing_cost(&self, pull: usize) -> u64 {
        let gap = &self.model.gap;
        let played = if pull < self.promise.forced_at { pull.saturating_sub(self.origin) } else { 0 };
        let has_hard_pity = gap.rate_at(gap.last_pity()) == 1.0;
        let pities = if has_hard_pity { played.min(gap.memory()) } else { played };
        let passes = self.lanes.len() + self.underway.entries().count();
        4 * (pities as u64 + 10) * passes as u64
    }

    /// Adds where the mass that has not won stands after `pull`. Those with pity k are the resets
    /// of k pulls ago that have survived since.
    pub(super) fn add_standing(&self, pull: usize, weight: f64, standing: &mut Standing) {
        if pull >= self.promise.forced_at || pull < self.origin {
            return;
        }
        let model = self.model;
        if standing.is_empty() {
            *standing = model.empty_standing();
        }
        for (state, lane) in self.lanes.iter().enumerate().filter(|(_, lane)| !lane.resets.is_empty()) {
            let mut survival = 1.0;
            for pity in 0..=pull - self.origin {
                let reset = lane.resets.get(self.index(pull - pity)).unwrap_or(&0.0);
                standing.values[model.place(state, pity)] += weight * reset * survival;
                survival -= survival * model.gap.rate_at(pity);
                if survival <= GONE {
                    break;
                }
            }
        }
        for (place, mass) in self.underway.entries() {
            let (state, pity) = model.state_and_pity(place);
            let mut rates = (pity..pity + pull).map(|pity| model.gap.rate_at(pity));
            let survived = rates.try_fold(mass, |alive, rate| (alive > GONE).then_some(alive - alive * rate));
            standing.values[model.place(state, pity + pull)] += weight * survived.unwrap_or(0.0);
        }
    }
}

/// How much of `mass`, which sets out with `pity`, has its first top item on pull 1, 2, … `last`.
fn first_tops(model: &BannerModel, pity: usize, mass: f64, last: usize) -> Result<Vec<f64>, Spent> {
    let mut tops = Vec::new();
    let mut waiting = mass;
    for pity in pity..pity + last {
        let rate = model.gap.rate_at(pity);
        let is_stuck = rate == 0.0 && pity > model.gap.last_pity();
        if waiting <= GONE || is_stuck {
            break;
        }
        afford(tops.len() < MOST_CELLS / model.table.states())?;
        tops.push(waiting * rate);
        waiting -= waiting * rate;
    }
    Ok(tops)
}
