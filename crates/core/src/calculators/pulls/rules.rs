//! A banner in the form that the exact solver uses.

use super::budget::FAR;
use super::gap::Gap;
use super::scenario::{Banner, GuaranteeKind, Outcome};
use crate::math::masses::Masses;

/// Where players stand on a banner: masses over the featured state and the pity, as `Rules::place`
/// numbers them.
pub(super) type Standing = Masses;

/// The `force` and `arm` guarantees on the way to one wanted item, in pulls from now.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Promise {
    /// Top items up to this pull follow the featured table; later ones are wanted.
    pub free_until: usize,
    pub forced_at: usize,
}

impl Promise {
    pub(super) const NONE: Self = Self { free_until: FAR, forced_at: FAR };

    /// Before the first wanted item, when `made` pulls count already.
    pub(super) fn first(banner: &Banner, made: u32) -> Self {
        Self::new(banner, made, false)
    }

    /// After a wanted item.
    pub(super) fn repeated(banner: &Banner) -> Self {
        Self::new(banner, 0, true)
    }

    fn new(banner: &Banner, made: u32, only_repeating: bool) -> Self {
        let Self { mut free_until, mut forced_at } = Self::NONE;
        for rule in banner.guarantees.iter().filter(|rule| rule.repeats || !only_repeating) {
            let left = rule.at.saturating_sub(made) as usize;
            match rule.kind {
                GuaranteeKind::Force => {
                    forced_at = forced_at.min(left.max(1));
                    free_until = free_until.min(forced_at - 1);
                }
                GuaranteeKind::Arm => free_until = free_until.min(left),
                GuaranteeKind::Extra => {}
            }
        }
        Self { free_until, forced_at }
    }
}

/// The featured table.
pub(super) struct Table {
    /// The outcomes that can happen in each state, with chances that sum to exactly 1.
    pub outcomes: Vec<Vec<Outcome>>,
    /// Where a guaranteed item leads from each state.
    pub guaranteed: Vec<usize>,
}

impl Table {
    pub(super) fn new(mut outcomes: Vec<Vec<Outcome>>) -> Self {
        let mut guaranteed = Vec::new();
        for state in &mut outcomes {
            guaranteed
                .push(state.iter().find(|outcome| outcome.wanted).map_or(0, |first| first.next as usize));
            let sum: f64 = state.iter().map(|outcome| outcome.chance).sum();
            state.retain(|outcome| outcome.chance > 0.0);
            state.iter_mut().for_each(|outcome| outcome.chance /= sum);
        }
        Self { outcomes, guaranteed }
    }

    pub(super) fn states(&self) -> usize {
        self.outcomes.len()
    }

    /// The states that a win, or a loss, leads to from any of `from`. Sets of states are bits.
    pub(super) fn after(&self, from: u64, wanted: bool) -> u64 {
        let outcomes = members(from).flat_map(|state| &self.outcomes[state]);
        outcomes.filter(|outcome| outcome.wanted == wanted).fold(0, |set, outcome| set | 1 << outcome.next)
    }

    /// The states that any run of losses leads to, `from` included.
    pub(super) fn after_losses(&self, from: u64) -> u64 {
        let (mut reached, mut new) = (from, from);
        while new != 0 {
            new = self.after(new, false) & !reached;
            reached |= new;
        }
        reached
    }

    /// The states, each before those that its losses lead to, unless losses go round in a circle.
    fn loss_order(&self) -> Option<Vec<usize>> {
        let (mut order, mut left) = (Vec::new(), u64::MAX >> (64 - self.states()));
        while left != 0 {
            let fed = members(left).fold(0, |set, state| set | self.after(1 << state, false) & !(1 << state));
            if left & !fed == 0 {
                return None;
            }
            order.extend(members(left & !fed));
            left &= fed;
        }
        Some(order)
    }
}

pub(super) fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        member
    })
}

pub(super) struct Rules<'a> {
    pub banner: &'a Banner,
    pub gap: Gap,
    pub table: Table,
    pub loss_order: Option<Vec<usize>>,
}

impl<'a> Rules<'a> {
    pub(super) fn new(banner: &'a Banner, gap: Gap, table: Table) -> Self {
        Self { banner, gap, loss_order: table.loss_order(), table }
    }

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

    pub(super) fn start(&self) -> Standing {
        Masses::certain(self.place(self.banner.start.state as usize, self.banner.start.pity as usize))
    }

    /// One more pull, which counts toward no guarantee.
    pub(super) fn pull_spare(&self, standing: &Standing) -> Standing {
        let mut next = Masses { first: 0, values: vec![0.0; self.places()] };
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
