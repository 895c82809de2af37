//! How soon and how late the next wanted item can come, whatever the chances.

use super::budget::FAR;
use super::rules::{Promise, Table, members};
use super::scenario::{Banner, RAMP_ROUNDING};

pub(super) const NEVER: f64 = f64::INFINITY;

/// The fewest and the most pulls that something can take.
#[derive(Debug, Clone, Copy)]
pub(super) struct Span {
    pub least: f64,
    pub worst: f64,
}

impl Span {
    pub(super) const AT_ONCE: Self = Self { least: 0.0, worst: 0.0 };
    /// Of something that cannot happen.
    pub(super) const NONE: Self = Self { least: NEVER, worst: 0.0 };

    pub(super) fn then(self, next: Self) -> Self {
        Self { least: self.least + next.least, worst: self.worst + next.worst }
    }

    pub(super) fn or(self, other: Self) -> Self {
        Self { least: self.least.min(other.least), worst: self.worst.max(other.worst) }
    }

    pub(super) fn is_possible(self) -> bool {
        self.least < NEVER
    }
}

/// The pulls from some pity to the next top item.
#[derive(Clone, Copy)]
pub(super) struct Wait {
    pub span: Span,
    /// Some players never get one.
    pub endless: bool,
}

impl Wait {
    pub(super) fn from_pity(banner: &Banner, pity: u32) -> Self {
        let (mut least, mut rate, last) = (NEVER, 0.0, banner.last_named_pull().max(pity) + 1);
        for pull in pity + 1..=last {
            rate = banner.rate_on(pull.into());
            let pulls = f64::from(pull - pity);
            least = if rate > 0.0 { least.min(pulls) } else { least };
            if rate == 1.0 {
                return Self { span: Span { least, worst: pulls }, endless: false };
            }
        }
        let worst =
            f64::from(last - pity) + ((1.0 - RAMP_ROUNDING - rate) / banner.last_step()).ceil().max(1.0);
        let worst = if banner.last_step() > 0.0 { worst } else { NEVER };
        Self { span: Span { least, worst }, endless: rate == 0.0 }
    }
}

/// Why some players never get another wanted item.
#[derive(Clone, Copy)]
pub(super) enum Stuck {
    NoTopItem,
    NoWantedItem,
}

/// The way from one featured state to the next wanted item.
pub(super) struct Reach {
    /// By the state that the item leaves.
    pub won: Vec<Span>,
    pub stuck: Option<Stuck>,
}

impl Reach {
    /// The first top item comes after `first`, and each later one after `later`.
    pub(super) fn new(table: &Table, state: usize, first: Wait, later: Wait, promise: Promise) -> Self {
        let pull = |pull: usize| if pull == FAR { NEVER } else { pull as f64 };
        let (free, forced, count) = (pull(promise.free_until), pull(promise.forced_at), table.states());
        let mut won = vec![Span::NONE; count];
        let (mut states, mut top, mut endless) = (1 << state, first.span, first.endless);
        // After each number of losses, `top` is when the next top item can come, in any of `states`.
        for losses in 0..3 * count + 3 {
            if top.worst > free {
                let span =
                    Span { least: top.least.max(free + 1.0).min(forced), worst: top.worst.min(forced) };
                for state in members(states).map(|state| table.guaranteed[state]) {
                    won[state] = won[state].or(span);
                }
            }
            if !top.is_possible() || top.least > free {
                break;
            }
            top.worst = top.worst.min(free);
            for state in members(table.after(states, true)) {
                won[state] = won[state].or(top);
            }
            states = table.after(states, false) | if losses > count { states } else { 0 };
            if states == 0 {
                break;
            }
            endless |= later.endless;
            if losses == count && later.span.is_possible() && top.worst < free {
                // Losses can go on for ever: skip to the last ones before the guarantee.
                let skipped = ((free - top.worst) / later.span.worst).floor();
                top = match (free, later.span.worst) {
                    (NEVER, _) => Span { worst: NEVER, ..top },
                    (_, NEVER) => top,
                    (_, worst) => {
                        top.then(Span { least: skipped * later.span.least, worst: skipped * worst })
                    }
                };
            }
            top = top.then(later.span);
        }
        let traps = |state: usize| table.after(table.after_losses(1 << state), true) == 0;
        let stuck = if forced < NEVER {
            None
        } else if endless {
            Some(Stuck::NoTopItem)
        } else {
            (free == NEVER && members(table.after_losses(1 << state)).any(traps))
                .then_some(Stuck::NoWantedItem)
        };
        Self { won, stuck }
    }
}
