//! The distribution of a sum of ranks, found by walking down the values and asking at each how many
//! of the items not yet placed show it.

use super::rules::Rules;
use crate::calculators::picks::faces::{Faces, successes};
use crate::calculators::picks::meter::Meter;
use crate::calculators::picks::outcomes::{Grid, Outcomes};
use crate::math::lattice::Mass;

/// Dropped from each end of a partial sum; there are far fewer than 1e10 of those.
const NEGLIGIBLE: f64 = 1e-22;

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
    pub sum: &'a Mass,
    pub shift: usize,
    pub chance: f64,
}

impl Walk<'_> {
    /// Adds the taken values to `start`. `None` if that overruns the budget.
    pub(super) async fn run(&self, start: &Mass, end: &mut dyn FnMut(End), meter: &Meter<'_>) -> Option<()> {
        let mut placed = vec![start.clone()];
        for level in (0..self.faces.count()).rev() {
            placed = self.step(level, &placed, end, meter);
            meter.afford(0.0)?;
            if placed.is_empty() {
                break;
            }
            meter.rest().await;
        }
        Some(())
    }

    /// `placed` holds the sums so far, by how many items lie above this level.
    fn step(&self, level: usize, placed: &[Mass], end: &mut dyn FnMut(End), meter: &Meter) -> Vec<Mass> {
        let wanted = self.bars.iter().take_while(|&&bar| bar <= level).count();
        let mut next = vec![Mass::default(); wanted];
        for (above, sum) in placed.iter().enumerate().filter(|(_, sum)| !sum.is_empty()) {
            if above >= wanted {
                end(End { taken: above, tops_passed: 0, sum, shift: 0, chance: 1.0 });
                continue;
            }
            let counts = successes(self.items - above, self.faces.chances[level], self.faces.below[level]);
            let shift = |taken: usize| (self.counted[taken] - self.counted[above]) * self.grid.levels[level];
            let (short, enough) = counts.split_at(wanted - above);
            for (taken, &chance) in (above..).zip(short).filter(|&(_, &chance)| chance > NEGLIGIBLE) {
                next[taken].add(sum, shift(taken), chance);
                meter.count(sum.len() + 20);
            }
            let lumped = [enough.iter().sum()];
            let ends = if level == self.faces.top_level() { enough } else { &lumped };
            for (tops_passed, &chance) in ends.iter().enumerate() {
                end(End { taken: wanted, tops_passed, sum, shift: shift(wanted), chance });
            }
            meter.count(ends.len() * sum.len() + 8 * counts.len());
        }
        next.iter_mut().for_each(|sum| sum.trim(NEGLIGIBLE));
        next
    }
}

/// The sum of the values at `ranks`, counted from 1, on one whole board.
pub(in crate::calculators::picks) async fn rank_sum(
    rules: &Rules,
    ranks: &[u32],
    meter: &Meter<'_>,
) -> Option<Outcomes> {
    let (faces, deepest) = (&rules.faces, *ranks.iter().max()?);
    let grid = &Grid::new(faces, &[]);
    let counted: Vec<usize> =
        (0..=deepest).map(|first| ranks.iter().filter(|&&rank| rank <= first).count()).collect();
    let walk = Walk { faces, grid, items: rules.items, bars: &vec![0; deepest as usize], counted: &counted };
    let mut total = Mass::default();
    meter.start_distribution();
    walk.run(&Mass::certain(0), &mut |end| total.add(end.sum, end.shift, end.chance), meter).await?;
    let [least, most] = [faces.bottom(), faces.top()].map(|value| value * ranks.len() as f64);
    Some(Outcomes::on_grid(&total, grid, least, (least, most)))
}
