//! Counts a solver's steps, pauses it now and then, and stops it at its budget.

use std::task::{Context, Poll, Waker};

use crate::Report;
use crate::job::{Mode, Work};

const STEPS_BETWEEN_PAUSES: u64 = 2_000_000;
/// Work that ends sooner needs no draft.
const STEPS_BEFORE_DRAFT: u64 = 6_000_000;

/// The work budget, or the memory that goes with it, has run out.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Spent;

/// A step is about one multiplication and addition.
pub(crate) struct Effort<'a> {
    pub steps: u64,
    pub budget: u64,
    next_pause: u64,
    work: Option<&'a Work>,
    draft: Option<&'a dyn Fn() -> Option<Report>>,
}

impl<'a> Effort<'a> {
    /// `draft` is asked once, when the work turns out to be long.
    pub(crate) fn new(work: &'a Work, budget: u64, draft: &'a dyn Fn() -> Option<Report>) -> Self {
        let draft = (work.mode() == Mode::Live).then_some(draft);
        Self { work: Some(work), draft, ..Self::unbroken(budget) }
    }

    /// Never pauses, so its work can be run by `at_once`.
    pub(crate) fn unbroken(budget: u64) -> Self {
        Self { steps: 0, budget, next_pause: STEPS_BETWEEN_PAUSES, work: None, draft: None }
    }

    pub(crate) fn can_afford(&self, steps: f64) -> bool {
        self.steps as f64 + steps <= self.budget as f64
    }

    pub(crate) async fn spend(&mut self, steps: usize) -> Result<(), Spent> {
        self.steps += steps as u64;
        if let Some(work) = self.work.filter(|_| self.steps >= self.next_pause) {
            self.next_pause = self.steps + STEPS_BETWEEN_PAUSES;
            let progress = (self.steps as f64 / self.budget as f64).sqrt().min(1.0);
            match self.draft.take_if(|_| self.steps >= STEPS_BEFORE_DRAFT).and_then(|draft| draft()) {
                Some(draft) => work.show(progress, || draft).await,
                None => work.pause(progress).await,
            }
        }
        if self.steps > self.budget { Err(Spent) } else { Ok(()) }
    }
}

/// Runs work that is metered by an unbroken `Effort`.
pub(crate) fn at_once<T>(task: impl Future<Output = Option<T>>) -> Option<T> {
    match std::pin::pin!(task).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => result,
        Poll::Pending => None,
    }
}
