//! What every day of a scenario shares: the items, their values and the number of picks.

use super::boards::Boards;
use super::orders::Orders;
use crate::calculators::picks::faces::Faces;
use crate::calculators::picks::rounding::Rounding;

/// Where the player stands when a round's values appear. Items without the known bonus are "plain".
#[derive(Clone, Copy)]
pub(crate) struct State {
    /// Counted from 0.
    pub round: usize,
    /// Picks still to make.
    pub left: usize,
    /// The item with the known bonus is still there to pick.
    pub known: bool,
    pub rerolls: usize,
}

pub(crate) struct Rules {
    pub faces: Faces,
    pub items: usize,
    pub picks: usize,
    /// For boards of `items − picks` items and up.
    orders: Vec<Orders>,
    /// Empty until rerolls need them.
    pub(super) boards: Boards,
}

impl Rules {
    pub(crate) fn new(faces: Faces, items: usize, picks: usize) -> Self {
        let orders = (items - picks..=items).map(|items| Orders::new(&faces, items)).collect();
        Self { faces, items, picks, orders, boards: Boards::default() }
    }

    pub(crate) fn orders(&self, items: usize) -> &Orders {
        &self.orders[items + self.picks - self.items]
    }

    /// The plain items not yet picked.
    pub(super) fn plain(&self, state: State) -> usize {
        self.items - self.picks + state.left - usize::from(state.known)
    }

    /// How many plain items can be picked. Only that many of the highest matter.
    pub(super) fn width(&self, state: State) -> usize {
        state.left.min(self.plain(state))
    }

    /// The states of one round without rerolls that have a pick left.
    pub(super) fn states(&self, round: usize, with_known: bool) -> Vec<State> {
        let state =
            |index| State { round, left: index % self.picks + 1, known: index >= self.picks, rerolls: 0 };
        (0..self.picks << usize::from(with_known)).map(state).collect()
    }

    /// With such a bonus the known item beats any other, so one pick is always kept for it.
    pub(crate) fn always_picks_known(&self, bonus: f64) -> bool {
        let bottom = self.faces.bottom();
        let top = self.faces.top();
        bonus > 0.0 && Rounding::after(&[bottom]).reaches(bottom + bonus, top)
    }
}
