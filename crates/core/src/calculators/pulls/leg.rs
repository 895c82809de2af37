//! A leg: the pulls up to the next wanted item. Every top item resets pity, so it is enough to
//! know how much mass was reset on each pull, in each featured state.

use super::budget::{FAR, MOST_CELLS, afford};
use super::gap::GONE;
use super::rules::{Promise, Rules, Standing, members};
use crate::frame::effort::{Effort, Spent};
use crate::math::masses::{Masses, NEGLIGIBLE, add_scaled};

const STEPS_PER_BLOCK: usize = 1_000_000;

/// One featured state's part in a leg.
#[derive(Clone, Default)]
struct Lane {
    /// Indexed by pull, from `Gap::memory` pulls before the leg's origin.
    resets: Vec<f64>,
    waiting: Vec<f64>,
    /// The first top items of the mass that began with some pity.
    early_tops: Masses,
}

pub(super) struct Leg {
    /// When the wanted item comes, by the state that it leaves.
    pub won: Vec<Masses>,
    lanes: Vec<Lane>,
    /// The first pull on which any mass sets out.
    origin: usize,
    /// The mass that began at pull 0 with some pity.
    underway: Standing,
    promise: Promise,
}

impl Leg {
    /// From a standing at pull 0.
    pub(super) async fn from_standing(
        rules: &Rules<'_>,
        standing: &Standing,
        promise: Promise,
        until: usize,
        effort: &Effort<'_>,
    ) -> Result<Self, Spent> {
        let mut leg = Self::new(rules, 0, promise);
        let mut starts = vec![Masses::default(); rules.table.states()];
        for (place, mass) in standing.entries() {
            let (state, pity) = rules.state_and_pity(place);
            if pity == 0 {
                starts[state].add_at(0, mass);
                continue;
            }
            let (mut tops, mut alive) = (Vec::new(), mass);
            while alive > GONE && tops.len() < until.min(promise.forced_at) {
                let pity = pity + tops.len();
                if pity > rules.gap.last_pity() && rules.gap.rate_at(pity) == 0.0 {
                    break;
                }
                afford(tops.len() < MOST_CELLS / rules.table.states())?;
                let top = alive * rules.gap.rate_at(pity);
                tops.push(top);
                alive -= top;
            }
            effort.spend(5 * tops.len() as u64).await?;
            leg.lanes[state].early_tops.add_slice(1, &tops, 1.0);
            leg.underway.add_at(place, mass);
        }
        leg.run(rules, &starts, until, effort).await?;
        Ok(leg)
    }

    /// From earlier wanted items, when no guarantee is in force.
    pub(super) async fn from_wins(
        rules: &Rules<'_>,
        wins: &[Masses],
        until: usize,
        effort: &Effort<'_>,
    ) -> Result<Self, Spent> {
        let origin = wins.iter().filter(|wins| !wins.is_empty()).map(|wins| wins.first).min();
        let mut leg = Self::new(rules, origin.unwrap_or(0), Promise::NONE);
        leg.run(rules, wins, until, effort).await?;
        Ok(leg)
    }

    fn new(rules: &Rules, origin: usize, promise: Promise) -> Self {
        let (won, lanes) =
            (vec![Masses::default(); rules.table.states()], vec![Lane::default(); rules.table.states()]);
        Self { won, lanes, origin, underway: Masses::default(), promise }
    }

    async fn run(
        &mut self,
        rules: &Rules<'_>,
        starts: &[Masses],
        until: usize,
        effort: &Effort<'_>,
    ) -> Result<(), Spent> {
        let (gap, memory) = (&rules.gap, rules.gap.memory());
        let (mut fed, mut fed_until) = (0, 0);
        for (state, (lane, start)) in self.lanes.iter().zip(starts).enumerate() {
            for source in [start, &lane.early_tops] {
                if !source.is_empty() {
                    (fed, fed_until) = (fed | 1 << state, fed_until.max(source.end()));
                }
            }
        }
        let used = rules.table.after_losses(fed);
        let mut order = rules.loss_order.clone().unwrap_or_else(|| members(used).collect());
        order.retain(|state| used >> state & 1 == 1);
        let rows = order.len() + rules.table.after(used, true).count_ones() as usize;
        let outcomes: usize = order.iter().map(|&state| rules.table.outcomes[state].len()).sum();
        let cost = (order.len() * gap.cost() + outcomes) * if rules.loss_order.is_some() { 1 } else { 3 };
        for &state in &order {
            let (lane, start) = (&mut self.lanes[state], &starts[state]);
            lane.waiting = gap.new_waiting();
            lane.resets = vec![0.0; memory + 1];
            lane.resets[memory] = start.at(self.origin);
        }
        let (mut now, last) = (self.origin, until.min(self.promise.forced_at - 1));
        while now < last {
            let block = fed_until.saturating_sub(now).max(memory).max((now - self.origin) / 16);
            let free_until = if now < self.promise.free_until { self.promise.free_until } else { last };
            let to = (now + block.min(STEPS_PER_BLOCK / cost.max(1) + 1)).min(last).min(free_until);
            afford(to - self.origin + memory <= 2 * MOST_CELLS / rows.max(2))?;
            effort.spend(((to - now) * cost + order.len() * (2 * memory + 200)) as u64).await?;
            let left = self.run_block(rules, starts, &order, now + 1..to + 1);
            now = to;
            if now + 1 >= fed_until && left < NEGLIGIBLE {
                break;
            }
        }
        if self.promise.forced_at <= until.min(FAR - 1) {
            let mut standing = Masses::default();
            effort.spend(self.standing_cost(rules, last)).await?;
            self.add_standing(rules, last, 1.0, &mut standing);
            for (place, mass) in standing.entries() {
                self.won[rules.table.guaranteed[rules.state_and_pity(place).0]].add_at(last + 1, mass);
            }
        }
        self.won.iter_mut().for_each(|won| won.trim(NEGLIGIBLE));
        Ok(())
    }

    /// Plays these pulls, and returns the mass still waiting for a top item.
    fn run_block(
        &mut self,
        rules: &Rules,
        starts: &[Masses],
        order: &[usize],
        pulls: std::ops::Range<usize>,
    ) -> f64 {
        let (origin, memory) = (self.origin, rules.gap.memory());
        let index = |pull: usize| pull - origin + memory;
        for &state in order {
            let (resets, (first, start)) =
                (&mut self.lanes[state].resets, starts[state].slice(pulls.start, pulls.end));
            resets.resize(index(pulls.end), 0.0);
            if !start.is_empty() {
                add_scaled(&mut resets[index(first)..], start, 1.0);
            }
        }
        // When losses never lead back, a lane can play the whole block before the next one starts.
        let mut tops = vec![0.0; if rules.loss_order.is_some() { pulls.len() } else { 1 }];
        let armed = pulls.start > self.promise.free_until;
        for from in pulls.clone().step_by(tops.len()) {
            for &state in order {
                let (lane, outcomes) = (&mut self.lanes[state], &rules.table.outcomes[state]);
                tops.fill(0.0);
                let (first, early) = lane.early_tops.slice(from, from + tops.len());
                if !early.is_empty() {
                    add_scaled(&mut tops[first - from..], early, 1.0);
                }
                let stays = outcomes
                    .iter()
                    .filter(|outcome| !armed && !outcome.wanted && outcome.next as usize == state);
                let stay = stays.map(|outcome| outcome.chance).sum();
                rules.gap.add_tops(&mut lane.resets, &mut lane.waiting, index(from), stay, &mut tops);
                if armed {
                    self.won[rules.table.guaranteed[state]].add_slice(from, &tops, 1.0);
                    continue;
                }
                for outcome in outcomes {
                    let next = outcome.next as usize;
                    if outcome.wanted {
                        self.won[next].add_slice(from, &tops, outcome.chance);
                    } else if next != state {
                        add_scaled(&mut self.lanes[next].resets[index(from)..], &tops, outcome.chance);
                    }
                }
            }
        }
        let mut left = 0.0;
        for &state in order {
            let lane = &mut self.lanes[state];
            left += rules.gap.settle(&lane.resets, &mut lane.waiting, index(pulls.end - 1));
        }
        left
    }

    pub(super) fn cells(&self) -> usize {
        self.lanes.iter().zip(&self.won).map(|(lane, won)| lane.resets.len() + won.len()).sum()
    }

    pub(super) fn standing_cost(&self, rules: &Rules, pull: usize) -> u64 {
        let pull = if pull < self.promise.forced_at { pull.saturating_sub(self.origin) } else { 0 };
        let ages = if rules.gap.rate_at(usize::MAX) < 1.0 { pull } else { pull.min(rules.gap.memory()) };
        4 * (ages as u64 + 10) * (self.lanes.len() + self.underway.entries().count()) as u64
    }

    /// Adds where the mass still in this leg stands after `pull`.
    pub(super) fn add_standing(&self, rules: &Rules, pull: usize, weight: f64, standing: &mut Standing) {
        if pull >= self.promise.forced_at || pull < self.origin {
            return;
        }
        if standing.is_empty() {
            *standing = Masses { first: 0, values: vec![0.0; rules.places()] };
        }
        let (gap, longest) = (&rules.gap, pull - self.origin);
        for (state, lane) in self.lanes.iter().enumerate().filter(|(_, lane)| !lane.resets.is_empty()) {
            let (mut age, mut survival) = (0, 1.0);
            while age <= longest && survival > GONE {
                let reset = lane.resets.get(longest - age + gap.memory()).unwrap_or(&0.0);
                standing.values[rules.place(state, age)] += weight * reset * survival;
                survival -= survival * gap.rate_at(age);
                age += 1;
            }
        }
        for (place, mass) in self.underway.entries() {
            let (state, pity) = rules.state_and_pity(place);
            let mut rates = (pity..pity + pull).map(|pity| gap.rate_at(pity));
            let survived = rates.try_fold(mass, |alive, rate| (alive > GONE).then_some(alive - alive * rate));
            standing.values[rules.place(state, pity + pull)] += weight * survived.unwrap_or(0.0);
        }
    }
}
