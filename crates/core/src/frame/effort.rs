//! Counts a solver's steps, pauses it now and then, and stops it at its budget.

use std::task::{Context, Poll, Waker};

use crate::frame::Report;
use crate::frame::job::{Mode, Work};

const STEPS_BETWEEN_PAUSES: u64 = 2_000_000;
/// Work that ends sooner needs no draft.
const STEPS_BEFORE_DRAFT: u64 = 6_000_000;

/// The work budget, or the memory that goes with it, has run out.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Spent;

pub(crate) type Draft<'a> = Box<dyn FnOnce() -> Option<Report> + 'a>;

/// A step is about one multiplication and addition.
pub(crate) struct Effort<'a> {
    pub steps: u64,
    pub budget: u64,
    next_pause: u64,
    work: Option<&'a Work>,
    draft: Option<Draft<'a>>,
}

impl<'a> Effort<'a> {
    pub(crate) fn new(work: &'a Work, budget: u64) -> Self {
        Self { work: Some(work), ..Self::unbroken(budget) }
    }

    /// `draft` is asked once, if the work turns out to be long and someone is watching.
    pub(crate) fn offer(&mut self, draft: Draft<'a>) {
        self.draft = self.work.is_some_and(|work| work.mode() == Mode::Live).then_some(draft);
    }

    /// Never pauses, so its work can be run by `at_once`.
    pub(crate) fn unbroken(budget: u64) -> Self {
        Self { steps: 0, budget, next_pause: STEPS_BETWEEN_PAUSES, work: None, draft: None }
    }

    pub(crate) fn can_afford(&self, steps: f64) -> bool {
        self.steps as f64 + steps <= self.budget as f64
    }

    /// Takes a `usize` or a `u64`: a product of lengths can pass the first in wasm.
    pub(crate) fn spend(&mut self, steps: impl TryInto<u64>) -> impl Future<Output = Result<(), Spent>> {
        self.steps = self.steps.saturating_add(steps.try_into().unwrap_or(u64::MAX));
        self.rest()
    }

    async fn rest(&mut self) -> Result<(), Spent> {
        if self.steps > self.budget {
            return Err(Spent);
        }
        if let Some(work) = self.work.filter(|_| self.steps >= self.next_pause) {
            self.next_pause = self.steps + STEPS_BETWEEN_PAUSES;
            let progress = (self.steps as f64 / self.budget as f64).sqrt();
            match self.draft.take_if(|_| self.steps >= STEPS_BEFORE_DRAFT).and_then(|draft| draft()) {
                Some(draft) => work.show(progress, || draft).await,
                None => work.pause(progress).await,
            }
        }
        Ok(())
    }
}

/// Runs work that is metered by an unbroken `Effort`.
pub(crate) fn at_once<T>(task: impl Future<Output = Option<T>>) -> Option<T> {
    match std::pin::pin!(task).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => result,
        Poll::Pending => None,
    }
}
