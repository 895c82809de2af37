//! Which of the stats that count a piece ends up with, when lines are drawn by weight without
//! replacement:
//!
//!   P(set) = Σ over s in set of P(set − s) · weight(s) / (the weight left in the pool after set − s)
//!
//! Idle stats of one weight are interchangeable, so the first of them still in the pool is drawn in
//! the name of all. That leaves a few dozen sets for a real game.

use super::recipe::Rated;
use crate::frame::effort::{Effort, Spent};
use crate::math::combinatorics::binomial;
use crate::math::interner::Interner;

/// Looking a set up and adding to its chance.
const STEPS_PER_DRAW: usize = 15;
/// Six lines of 25 different stats. More sets outgrow the caches, and take seconds to reach the budget.
const MOST_SETS: f64 = 180_000.0;

/// Bit s stands for stat s.
#[derive(Clone, Copy, Default)]
pub(super) struct StatSet(u32);

impl StatSet {
    pub(super) fn has(self, stat: usize) -> bool {
        self.0 >> stat & 1 == 1
    }

    fn with(self, stat: usize) -> Self {
        Self(self.0 | 1 << stat)
    }
}

/// Sets with their chances, in the order in which they were first met.
pub(super) struct Lineups {
    numbers: Interner,
    pub sets: Vec<(StatSet, f64)>,
}

impl Lineups {
    fn new() -> Self {
        Self { numbers: Interner::new(2), sets: Vec::new() }
    }

    fn add(&mut self, set: StatSet, chance: f64) {
        let number = self.numbers.add(&[set.0 as u16, (set.0 >> 16) as u16]);
        if number == self.sets.len() {
            self.sets.push((set, 0.0));
        }
        self.sets[number].1 += chance;
    }

    /// The stats that count among `draws` lines from `pool`, which must hold that many.
    pub(super) async fn drawn(
        stats: &[Rated],
        pool: &[usize],
        draws: usize,
        effort: &Effort<'_>,
    ) -> Result<Self, Spent> {
        let kinds = interchangeable(stats, pool);
        if binomial(kinds.len() as u32, draws as u32) > MOST_SETS {
            return Err(Spent);
        }
        let mut so_far = Self::new();
        so_far.add(StatSet::default(), 1.0);
        for _ in 0..draws {
            let mut next = Self::new();
            for &(set, chance) in &so_far.sets {
                let left = pool.iter().filter(|&&stat| !set.has(stat));
                let weight_left: f64 = left.map(|&stat| stats[stat].weight).sum();
                for kind in &kinds {
                    let Some(first) = kind.iter().position(|&stat| !set.has(stat)) else { continue };
                    let weight = stats[kind[first]].weight * (kind.len() - first) as f64;
                    next.add(set.with(kind[first]), chance * (weight / weight_left));
                }
                effort.spend(STEPS_PER_DRAW * kinds.len()).await?;
            }
            so_far = next;
        }
        let counted = pool.iter().filter(|&&stat| stats[stat].counts());
        let counted = counted.fold(StatSet::default(), |set, &stat| set.with(stat));
        let mut lineups = Self::new();
        for (set, chance) in so_far.sets {
            lineups.add(StatSet(set.0 & counted.0), chance);
        }
        Ok(lineups)
    }
}

/// Each stat that counts on its own, and the idle ones grouped by weight.
fn interchangeable(stats: &[Rated], pool: &[usize]) -> Vec<Vec<usize>> {
    let alike = |a: &Rated, b: &Rated| !a.counts() && !b.counts() && a.weight == b.weight;
    let mut kinds: Vec<Vec<usize>> = Vec::new();
    for &stat in pool {
        match kinds.iter_mut().find(|kind| alike(&stats[kind[0]], &stats[stat])) {
            Some(kind) => kind.push(stat),
            None => kinds.push(vec![stat]),
        }
    }
    kinds
}
