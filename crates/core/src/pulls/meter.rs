//! Counts the exact solver's work, pauses it, and stops it past its budget.

use crate::Report;
use crate::job::{Mode, Work};
use crate::math::masses::Masses;

/// A step is about one multiplication and one addition.
const MOST_STEPS: u64 = 2_500_000_000;
const MOST_EXTRA_STEPS: u64 = 400_000_000;
const STEPS_PER_PAUSE: u64 = 3_000_000;
const STEPS_BEFORE_DRAFT: u64 = 12_000_000;
/// The most numbers that one part of the solver may hold: 36 MB.
pub(super) const MOST_CELLS: usize = 4_500_000;
/// A transform of this length takes 64 MB.
const LONGEST_TRANSFORM: usize = 1 << 21;
/// Later than any pull that a table reaches, with room to add in a 32-bit `usize`.
pub(super) const FAR: usize = 1 << 30;

/// The exact route would take too much time or memory.
pub(super) struct Overrun;

pub(super) fn afford(fits: bool) -> Result<(), Overrun> {
    if fits { Ok(()) } else { Err(Overrun) }
}

pub(super) type Draft<'a> = Box<dyn FnOnce() -> Option<Report> + 'a>;

pub(super) struct Meter<'a> {
    work: &'a Work,
    pub spent: u64,
    limit: u64,
    paused_at: u64,
    draft: Option<Draft<'a>>,
}

impl<'a> Meter<'a> {
    pub(super) fn new(work: &'a Work) -> Self {
        Self { work, spent: 0, limit: MOST_STEPS, paused_at: 0, draft: None }
    }

    /// What to show if the work turns out to be long.
    pub(super) fn offer(&mut self, draft: Draft<'a>) {
        self.draft = (self.work.mode() == Mode::Live).then_some(draft);
    }

    /// What follows is only for the page, and is left out if it takes long.
    pub(super) fn limit_extras(&mut self) {
        self.limit = self.limit.min(self.spent + MOST_EXTRA_STEPS);
    }

    /// Call before doing the work.
    pub(super) async fn spend(&mut self, steps: u64) -> Result<(), Overrun> {
        self.spent += steps;
        afford(self.spent <= self.limit)?;
        if self.spent - self.paused_at >= STEPS_PER_PAUSE {
            self.paused_at = self.spent;
            let progress = self.spent as f64 / self.limit as f64;
            match self.draft.take_if(|_| self.spent >= STEPS_BEFORE_DRAFT).and_then(|draft| draft()) {
                Some(report) => self.work.show(progress, || report).await,
                None => self.work.pause(progress).await,
            }
        }
        Ok(())
    }

    /// Adds to `sum` the distribution of a + b, as far as `until`.
    pub(super) async fn add_convolution(
        &mut self,
        sum: &mut Masses,
        (a, b): (&Masses, &Masses),
        until: usize,
    ) -> Result<(), Overrun> {
        if a.is_empty() || b.is_empty() {
            return Ok(());
        }
        afford(a.len().min(b.len()) == 1 || a.len() + b.len() <= LONGEST_TRANSFORM)?;
        self.spend(a.convolution_cost(b) + 200).await?;
        let mut part = a.convolve(b);
        afford(part.end() < FAR)?;
        part.cut(until);
        if sum.is_empty() {
            *sum = part;
        } else if !part.is_empty() {
            afford(sum.end().max(part.end()) - sum.first.min(part.first) <= MOST_CELLS)?;
            sum.add(&part, 1.0);
        }
        Ok(())
    }
}
