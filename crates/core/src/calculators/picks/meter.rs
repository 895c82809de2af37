//! Counts work in steps of about one multiplication, and pauses every few milliseconds' worth.

use std::cell::Cell;

use crate::frame::Report;
use crate::frame::Work;

const PAUSE_EVERY: f64 = 2e6;
/// A distribution that would take more is left out, or sampled if a figure needs it.
const DISTRIBUTION_BUDGET: f64 = 4e8;

pub(super) struct Meter<'a> {
    work: &'a Work,
    steps: Cell<f64>,
    paused_at: Cell<f64>,
    limit: Cell<f64>,
}

impl<'a> Meter<'a> {
    pub(super) fn new(work: &'a Work) -> Self {
        Self { work, steps: Cell::new(0.0), paused_at: Cell::new(0.0), limit: Cell::new(0.0) }
    }

    /// A meter for drafts, whose steps must stay out of the report's count.
    pub(super) fn aside(&self) -> Self {
        Self::new(self.work)
    }

    pub(super) fn steps(&self) -> f64 {
        self.steps.get()
    }

    pub(super) fn count(&self, steps: usize) {
        self.steps.set(self.steps() + steps as f64);
    }

    /// Opens the budget of one distribution.
    pub(super) fn start_distribution(&self) {
        self.limit.set(self.steps() + DISTRIBUTION_BUDGET);
    }

    /// `None` if so many more steps would overrun the distribution's budget.
    pub(super) fn afford(&self, steps: f64) -> Option<()> {
        (self.steps() + steps <= self.limit.get()).then_some(())
    }

    /// The stages' lengths are not known ahead, so progress only approaches 1.
    fn progress(&self) -> f64 {
        self.steps() / (self.steps() + DISTRIBUTION_BUDGET / 2.0)
    }

    pub(super) async fn rest(&self) {
        if self.steps() - self.paused_at.get() >= PAUSE_EVERY {
            self.paused_at.set(self.steps());
            self.work.pause(self.progress()).await;
        }
    }

    pub(super) async fn show(&self, draft: &dyn Fn() -> Report) {
        self.work.show(self.progress(), draft).await;
    }
}
