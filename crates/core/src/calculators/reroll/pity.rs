//! The pity counters as a Markov chain. Reaching the top tier resets them all, which ends a cycle.

use std::ops::Range;

use super::check::{MOST_CANDIDATES, MOST_TIERS};
use super::fills::ByCount;
use super::scenario::{Forced, Offer, Reroll, Tier};
use crate::math::order::sorted_by;

/// The state with every counter at 0.
pub(super) const FRESH: usize = 0;

/// For each tier, lowest first, the rerolls until it is forced.
type Countdown = [u8; MOST_TIERS];

/// The offers that reach the same tiers, while one tier (or none) is due.
pub(super) struct Branch {
    tiers_reached: usize,
    pub chances: ByCount,
}

struct State {
    /// By the number of tiers reached.
    next: [u32; MOST_TIERS + 1],
    /// The highest tier that is due, from 1; 0 if none.
    due: u8,
    /// The rerolls since the top tier was reached.
    age: u8,
}

/// A state leads only to later states and to `FRESH`.
pub(super) struct Pity {
    tiers: Vec<Tier>,
    states: Vec<State>,
    pub start: usize,
    pub branches: Vec<Branch>,
    branches_by_due: Vec<Range<usize>>,
}

/// The chance of each count of candidates while `due` is forced.
fn offer_chances(offers: &[Offer], forced: Forced, due: Option<&Tier>) -> ByCount {
    let mut chances = [0.0; MOST_CANDIDATES + 1];
    let least = due.map_or(0, |tier| tier.at_least);
    if due.is_some() && forced == Forced::Minimum {
        chances[least as usize] = 1.0;
    } else {
        for offer in offers.iter().filter(|offer| offer.count >= least) {
            chances[offer.count as usize] += offer.chance;
        }
    }
    let total: f64 = chances.iter().sum();
    chances.map(|chance| chance / total)
}

impl Pity {
    pub(super) fn new(scenario: &Reroll) -> Self {
        let tiers = sorted_by(&scenario.pity, |a, b| a.at_least.cmp(&b.at_least));
        let dues = [None].into_iter().chain(tiers.iter().map(Some));
        let chances_by_due: Vec<ByCount> =
            dues.map(|due| offer_chances(&scenario.offers, scenario.forced, due)).collect();
        let mut pity = Self {
            tiers,
            states: Vec::new(),
            start: FRESH,
            branches: Vec::new(),
            branches_by_due: Vec::new(),
        };
        for all in &chances_by_due {
            let first = pity.branches.len();
            for tiers_reached in 0..chances_by_due.len() {
                let in_branch = |count| pity.tiers_reached(count) == tiers_reached;
                let chances = std::array::from_fn(|count| if in_branch(count) { all[count] } else { 0.0 });
                if chances.iter().any(|&chance| chance > 0.0) {
                    pity.branches.push(Branch { tiers_reached, chances });
                }
            }
            pity.branches_by_due.push(first..pity.branches.len());
        }
        pity.list_states();
        pity
    }

    /// A tier that cannot fall due before a higher one is as good as falling due with it.
    fn countdown(&self, left: &dyn Fn(usize, &Tier) -> u32) -> Countdown {
        let mut countdown = [0; MOST_TIERS];
        let mut soonest = u32::MAX;
        for (index, tier) in self.tiers.iter().enumerate().rev() {
            soonest = soonest.min(left(index, tier));
            countdown[index] = soonest as u8;
        }
        countdown
    }

    /// Lists the reachable states by age. Within one age the lower two tiers tell them apart.
    fn list_states(&mut self) {
        let top = self.tiers.len();
        let start = self.countdown(&|_, tier| tier.within - tier.misses);
        let span = self.tiers.last().map_or(1, |tier| tier.within as usize);
        let start_age = self.tiers.last().map_or(0, |tier| tier.misses as usize);
        let cell = |countdown: Countdown| usize::from(countdown[0]) * (span + 1) + usize::from(countdown[1]);
        let mut latest_by_cell = vec![0; (span + 1) * (span + 1)];
        let mut listed = vec![self.countdown(&|_, tier| tier.within)];
        for age in 0..span {
            let first = self.states.len();
            if age == start_age {
                self.start = listed.iter().rposition(|&other| other == start).unwrap_or_else(|| {
                    listed.push(start);
                    listed.len() - 1
                });
            }
            for index in first..listed.len() {
                let now = listed[index];
                let due = now.iter().rposition(|&left| left == 1).map_or(0, |tier| tier + 1);
                let mut next = [FRESH as u32; MOST_TIERS + 1];
                let reached = self.branches[self.branches_by_due[due].clone()]
                    .iter()
                    .map(|branch| branch.tiers_reached);
                for reached in reached.filter(|&reached| reached < top) {
                    let left = |index, tier: &Tier| {
                        if index < reached { tier.within } else { u32::from(now[index]) - 1 }
                    };
                    let after = self.countdown(&left);
                    let latest = &mut latest_by_cell[cell(after)];
                    if listed[*latest as usize] != after {
                        *latest = listed.len() as u32;
                        listed.push(after);
                    }
                    next[reached] = *latest;
                }
                self.states.push(State { next, due: due as u8, age: age as u8 });
            }
        }
    }

    fn tiers_reached(&self, count: usize) -> usize {
        self.tiers.iter().filter(|tier| count >= tier.at_least as usize).count()
    }

    pub(super) fn len(&self) -> usize {
        self.states.len()
    }

    #[inline]
    pub(super) fn age(&self, state: usize) -> usize {
        self.states[state].age.into()
    }

    /// The most rerolls in a cycle.
    pub(super) fn span(&self) -> usize {
        self.age(self.len() - 1) + 1
    }

    pub(super) fn after(&self, state: usize, count: usize) -> usize {
        self.states[state].next[self.tiers_reached(count)] as usize
    }

    /// The branches of the next reroll.
    #[inline]
    pub(super) fn branches_from(&self, state: usize) -> Range<usize> {
        self.branches_by_due[usize::from(self.states[state].due)].clone()
    }

    #[inline]
    pub(super) fn next(&self, state: usize, branch: usize) -> usize {
        self.states[state].next[self.branches[branch].tiers_reached] as usize
    }

    /// The long-run share of each count of candidates: its share of an average cycle.
    pub(super) fn shares(&self) -> ByCount {
        let totals: Vec<f64> = self.branches.iter().map(|branch| branch.chances.iter().sum()).collect();
        let mut visits = vec![0.0; self.len()];
        let mut uses = vec![0.0; totals.len()];
        visits[FRESH] = 1.0;
        for state in 0..self.len() {
            let here = visits[state];
            for branch in self.branches_from(state) {
                uses[branch] += here;
                visits[self.next(state, branch)] += here * totals[branch];
            }
        }
        let shown = |count: usize| {
            self.branches.iter().zip(&uses).map(|(branch, uses)| uses * branch.chances[count]).sum()
        };
        let by_count: ByCount = std::array::from_fn(shown);
        let length: f64 = by_count.iter().sum();
        by_count.map(|shown| shown / length)
    }
}
