//! Order statistics: the highest, second highest, … value of one board. Ranks count from 0.

use crate::calculators::picks::faces::{Faces, successes};

pub(crate) struct Orders {
    levels: usize,
    /// By rank, then level: the chance of that level or more.
    reached: Vec<f64>,
    /// By rank, then level: the mean excess over that level's value.
    beyond: Vec<f64>,
}

impl Orders {
    /// Rank r reaches a level when more than r of the items do.
    pub(super) fn new(faces: &Faces, items: usize) -> Self {
        let levels = faces.count();
        let mut reached = vec![0.0; items * levels];
        let mut beyond = vec![0.0; items * levels];
        let mut from_here = 0.0;
        for level in (0..levels).rev() {
            from_here += faces.chances[level];
            let counts = successes(items, from_here, faces.below[level]);
            let mut more = 0.0;
            for rank in (0..items).rev() {
                let at = rank * levels + level;
                more += counts[rank + 1];
                reached[at] = more;
                if level > 0 {
                    beyond[at - 1] = beyond[at] + (faces.values[level] - faces.values[level - 1]) * more;
                }
            }
        }
        Self { levels, reached, beyond }
    }

    /// The mean of max(0, X − bar), where X is the value at this rank.
    pub(super) fn excess(&self, faces: &Faces, rank: usize, bar: f64) -> f64 {
        let level = faces.level_from(bar);
        let at = rank * self.levels + level;
        faces.values.get(level).map_or(0.0, |value| (value - bar) * self.reached[at] + self.beyond[at])
    }

    pub(crate) fn mean(&self, faces: &Faces, rank: usize) -> f64 {
        faces.bottom() + self.beyond[rank * self.levels]
    }
}
