//! The distribution of a sum of ranks, found by walking down the values and asking at each how many
//! of the items not yet placed show it.

use super::rules::Rules;
use crate::calculators::picks::faces::{Faces, successes};
use crate::calculators::picks::grid::Grid;
use crate::calculators::picks::points::Points;
use crate::calculators::picks::rounding::Rounding;
use crate::frame::effort::{Effort, Spent};
use crate::math::masses::Masses;

/// Dropped from each end of a partial sum; there are far fewer than 1e10 of those.
const NEGLIGIBLE: f64 = 1e-22;

/// Setting up the addition of one sum to another, and working out one binomial chance.
const STEPS_PER_ADDITION: usize = 20;
const STEPS_PER_CHANCE: usize = 8;

pub(super) struct Walk<'a> {
    pub faces: &'a Faces,
    pub grid: &'a Grid,
    pub items: usize,
    /// By rank: the lowest level at which it is taken. These never fall from one rank to the next.
    pub bars: &'a [usize],
    /// How many of the first 0, 1, 2, … ranks count toward the sum.
    pub counted: &'a [usize],
}

/// One way for a walk to end: `sum`, moved up by `shift` and scaled by `chance`.
pub(super) struct End<'a> {
    pub taken: usize,
    /// Items that show the top value and were not taken.
    pub tops_passed: usize,
    pub sum: &'a Masses,
    pub shift: usize,
    pub chance: f64,
}

impl Walk<'_> {
    /// Adds the taken values to `start`.
    pub(super) async fn run(
        &self,
        start: &Masses,
        end: &mut dyn FnMut(End),
        effort: &Effort<'_>,
    ) -> Result<(), Spent> {
        let mut placed = vec![start.clone()];
        for level in (0..self.faces.count()).rev() {
            placed = self.step(level, &placed, end, effort)?;
            if placed.is_empty() {
                break;
            }
            effort.rest().await;
        }
        Ok(())
    }

    /// `placed` holds the sums so far, by how many items lie above this level.
    fn step(
        &self,
        level: usize,
        placed: &[Masses],
        end: &mut dyn FnMut(End),
        effort: &Effort,
    ) -> Result<Vec<Masses>, Spent> {
        let wanted = self.bars.iter().take_while(|&&bar| bar <= level).count();
        let mut next = vec![Masses::default(); wanted];
        for (above, sum) in placed.iter().enumerate().filter(|(_, sum)| !sum.is_empty()) {
            if above >= wanted {
                end(End { taken: above, tops_passed: 0, sum, shift: 0, chance: 1.0 });
                continue;
            }
            let counts = successes(self.items - above, self.faces.chances[level], self.faces.below[level]);
            let shift = |taken: usize| (self.counted[taken] - self.counted[above]) * self.grid.levels[level];
            let (short, enough) = counts.split_at(wanted - above);
            for (taken, &chance) in (above..).zip(short).filter(|&(_, &chance)| chance > NEGLIGIBLE) {
                next[taken].add_shifted(sum, shift(taken), chance);
                effort.count(sum.len() + STEPS_PER_ADDITION)?;
            }
            let lumped = [enough.iter().sum()];
            let ends = if level == self.faces.top_level() { enough } else { &lumped };
            for (tops_passed, &chance) in ends.iter().enumerate() {
                end(End { taken: wanted, tops_passed, sum, shift: shift(wanted), chance });
            }
            effort.count(ends.len() * sum.len() + STEPS_PER_CHANCE * counts.len())?;
        }
        next.iter_mut().for_each(|sum| sum.trim(NEGLIGIBLE));
        Ok(next)
    }
}

/// The sum of the values at `ranks`, counted from 1, on one whole board.
pub(crate) async fn rank_sum(rules: &Rules, ranks: &[u32], effort: &Effort<'_>) -> Result<Points, Spent> {
    let faces = &rules.faces;
    let deepest = ranks.iter().copied().max().unwrap_or(0);
    let grid = &Grid::new(faces, &[], ranks.len(), 0);
    let counted: Vec<usize> =
        (0..=deepest).map(|first| ranks.iter().filter(|&&rank| rank <= first).count()).collect();
    let walk = Walk { faces, grid, items: rules.items, bars: &vec![0; deepest as usize], counted: &counted };
    let mut total = Masses::default();
    walk.run(&Masses::certain(0), &mut |end| total.add_shifted(end.sum, end.shift, end.chance), effort)
        .await?;
    let [least, most] = [faces.bottom(), faces.top()].map(|value| value * ranks.len() as f64);
    Ok(Points::on_grid(&total, grid, least, [least, most], Rounding::after(&[least])))
}
