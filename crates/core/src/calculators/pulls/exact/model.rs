//! A banner in the form that the exact solver uses.

use super::gap::Gap;
use crate::calculators::pulls::featured::FeaturedTable;
use crate::calculators::pulls::scenario::Banner;
use crate::math::masses::Masses;

/// Where players stand on a banner: masses over places, as `BannerModel::place` numbers them.
pub(super) type Standing = Masses;

pub(super) struct BannerModel<'a> {
    pub banner: &'a Banner,
    pub gap: Gap,
    pub table: FeaturedTable,
    /// `FeaturedTable::loss_order`, worked out once.
    pub loss_order: Option<Vec<usize>>,
}

impl<'a> BannerModel<'a> {
    pub(super) fn new(banner: &'a Banner, gap: Gap, table: FeaturedTable) -> Self {
        Self { banner, gap, loss_order: table.loss_order(), table }
    }

    /// Numbers a featured state and a pity together.
    pub(super) fn place(&self, state: usize, pity: usize) -> usize {
        state * (self.gap.last_pity() + 1) + pity.min(self.gap.last_pity())
    }

    pub(super) fn state_and_pity(&self, place: usize) -> (usize, usize) {
        let pities = self.gap.last_pity() + 1;
        (place / pities, place % pities)
    }

    pub(super) fn places(&self) -> usize {
        self.place(self.table.states(), 0)
    }

    /// Room for every place, with nobody in any.
    pub(super) fn empty_standing(&self) -> Standing {
        Masses { first: 0, values: vec![0.0; self.places()] }
    }

    pub(super) fn start(&self) -> Standing {
        let start = self.banner.start;
        Masses::certain(self.place(start.state as usize, start.pity as usize))
    }

    /// One more pull, which counts toward no guarantee.
    pub(super) fn pull_spare(&self, standing: &Standing) -> Standing {
        let mut next = self.empty_standing();
        for (place, mass) in standing.entries() {
            let (state, pity) = self.state_and_pity(place);
            let top = mass * self.gap.rate_at(pity);
            next.values[self.place(state, pity + 1)] += mass - top;
            for outcome in &self.table.outcomes[state] {
                next.values[self.place(outcome.next as usize, 0)] += top * outcome.chance;
            }
        }
        next.trim(0.0);
        next
    }
}
