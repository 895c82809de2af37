//! Which top items are wins, and where each leaves the player: a banner's featured states.

use super::scenario::Outcome;

/// A set of featured states, one bit each.
pub(super) type States = u64;

pub(super) fn members(mut set: States) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        member
    })
}

pub(super) fn set_of(states: impl Iterator<Item = usize>) -> States {
    states.fold(0, |set, state| set | 1 << state)
}

pub(super) struct FeaturedTable {
    /// The outcomes that can happen in each state, with chances that sum to exactly 1.
    pub outcomes: Vec<Vec<Outcome>>,
    /// Where a guaranteed item leads from each state.
    pub guaranteed: Vec<usize>,
}

impl FeaturedTable {
    pub(super) fn new(mut outcomes: Vec<Vec<Outcome>>) -> Self {
        let mut guaranteed = Vec::new();
        for state in &mut outcomes {
            let first_win = state.iter().find(|outcome| outcome.wanted);
            guaranteed.push(first_win.map_or(0, |win| win.next as usize));
            let sum: f64 = state.iter().map(|outcome| outcome.chance).sum();
            state.retain(|outcome| outcome.chance > 0.0);
            state.iter_mut().for_each(|outcome| outcome.chance /= sum);
        }
        Self { outcomes, guaranteed }
    }

    pub(super) fn states(&self) -> usize {
        self.outcomes.len()
    }

    pub(super) fn all(&self) -> States {
        set_of(0..self.states())
    }

    pub(super) fn after_win(&self, from: States) -> States {
        self.after(from, true)
    }

    pub(super) fn after_loss(&self, from: States) -> States {
        self.after(from, false)
    }

    pub(super) fn after_guarantee(&self, from: States) -> States {
        set_of(members(from).map(|state| self.guaranteed[state]))
    }

    fn after(&self, from: States, wanted: bool) -> States {
        let outcomes = members(from).flat_map(|state| &self.outcomes[state]);
        set_of(outcomes.filter(|outcome| outcome.wanted == wanted).map(|outcome| outcome.next as usize))
    }

    /// The states that any run of losses leads to, `from` included.
    pub(super) fn after_any_losses(&self, from: States) -> States {
        let mut reached = from;
        let mut new = from;
        while new != 0 {
            new = self.after_loss(new) & !reached;
            reached |= new;
        }
        reached
    }

    /// The states, each before those that its losses lead to, unless losses go round in a circle.
    /// A loss that stays in its own state is no circle.
    pub(super) fn loss_order(&self) -> Option<Vec<usize>> {
        let mut order = Vec::new();
        let mut left = self.all();
        while left != 0 {
            let others_fed_by = |state: usize| self.after_loss(1 << state) & !(1 << state);
            let fed = members(left).fold(0, |set, state| set | others_fed_by(state));
            if left & !fed == 0 {
                return None;
            }
            order.extend(members(left & !fed));
            left &= fed;
        }
        Some(order)
    }
}
