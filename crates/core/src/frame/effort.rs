//! The one meter: it counts a solver's steps, pauses it now and then, and stops it at its budget.
//!
//! Budgets decide what is exact, so they count steps and never time: every device takes the same
//! route. What a step is, each solver says beside its budget.

use std::cell::Cell;
use std::ops::Range;
use std::pin::pin;
use std::task::{Context, Poll, Waker};

use super::work::Work;

/// A few milliseconds, where a step is one multiplication and addition.
const USUAL_SLICE: u64 = 2_000_000;

/// The work budget, or the memory that goes with it, has run out.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Spent;

/// Shared by reference, so a solver may keep it in its struct.
pub(crate) struct Effort<'a> {
    work: Option<&'a Work>,
    steps: Cell<u64>,
    /// The count of steps that must not be passed.
    budget: Cell<u64>,
    /// The steps between pauses.
    slice: u64,
    paused_at: Cell<u64>,
    /// The part of the job's progress that the budget stands for.
    span: Range<f64>,
}

impl<'a> Effort<'a> {
    pub(crate) fn new(work: &'a Work, budget: u64) -> Self {
        Self { work: Some(work), ..Self::unbroken(budget) }
    }

    /// Never pauses, so its work can be run by `at_once`.
    pub(crate) fn unbroken(budget: u64) -> Self {
        Self {
            work: None,
            steps: Cell::new(0),
            budget: Cell::new(budget),
            slice: USUAL_SLICE,
            paused_at: Cell::new(0),
            span: 0.0..1.0,
        }
    }

    /// For dearer steps: `slice` of them should take a few milliseconds.
    pub(crate) fn pausing_every(self, slice: u64) -> Self {
        Self { slice, ..self }
    }

    /// For work that is only a part of its job.
    pub(crate) fn spanning(self, span: Range<f64>) -> Self {
        Self { span, ..self }
    }

    pub(crate) fn steps(&self) -> u64 {
        self.steps.get()
    }

    pub(crate) fn left(&self) -> u64 {
        self.budget.get().saturating_sub(self.steps())
    }

    /// Opens a new budget: what comes next may take so many steps, whatever was left.
    pub(crate) fn allow(&self, steps: u64) {
        self.budget.set(self.steps().saturating_add(steps));
    }

    /// Runs `part` on at most so many of the steps that are left. Its overrun spares the rest.
    pub(crate) async fn within<T>(&self, steps: u64, part: impl Future<Output = T>) -> T {
        let whole = self.budget.get();
        self.allow(steps.min(self.left()));
        let result = part.await;
        self.budget.set(whole);
        result
    }

    /// Gives up at once on work that is known not to fit.
    pub(crate) fn afford(&self, steps: f64) -> Result<(), Spent> {
        if self.steps() as f64 + steps <= self.budget.get() as f64 { Ok(()) } else { Err(Spent) }
    }

    /// Counts without pausing. Takes a `usize` or a `u64`: a product of lengths can pass the first in wasm.
    #[inline]
    pub(crate) fn count(&self, steps: impl TryInto<u64>) -> Result<(), Spent> {
        self.steps.set(self.steps().saturating_add(steps.try_into().unwrap_or(u64::MAX)));
        if self.steps() <= self.budget.get() { Ok(()) } else { Err(Spent) }
    }

    /// Whether `rest` would pause. Code that is not `async` asks this, and returns to code that is.
    #[inline]
    pub(crate) fn is_due(&self) -> bool {
        self.work.is_some() && self.steps() - self.paused_at.get() >= self.slice
    }

    /// Pauses, if a slice has been worked since the last pause.
    pub(crate) async fn rest(&self) {
        if let Some(work) = self.work.filter(|_| self.is_due()) {
            self.paused_at.set(self.steps());
            work.pause(self.progress()).await;
        }
    }

    /// Counts, and rests.
    pub(crate) fn spend(&self, steps: impl TryInto<u64>) -> impl Future<Output = Result<(), Spent>> {
        self.rest_if(self.count(steps))
    }

    /// Counts, and rests, for work that was sized beforehand: its budget only scales the progress bar.
    pub(crate) async fn tick(&self, steps: u64) {
        self.steps.set(self.steps().saturating_add(steps));
        self.rest().await;
    }

    async fn rest_if(&self, counted: Result<(), Spent>) -> Result<(), Spent> {
        counted?;
        self.rest().await;
        Ok(())
    }

    /// Most work ends far inside its budget; the square root keeps its bar from standing still.
    fn progress(&self) -> f64 {
        let used = (self.steps() as f64 / self.budget.get().max(1) as f64).min(1.0);
        self.span.start + (self.span.end - self.span.start) * used.sqrt()
    }
}

/// Runs work to its end without a break.
pub(crate) fn at_once<T>(task: impl Future<Output = T>) -> T {
    let mut task = pin!(task);
    loop {
        if let Poll::Ready(result) = task.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return result;
        }
    }
}

#[test]
fn a_part_that_overruns_spares_the_rest_of_the_budget() {
    let effort = Effort::unbroken(100);
    assert_eq!(at_once(effort.within(10, async { effort.spend(11).await })), Err(Spent));
    assert_eq!(effort.left(), 89);
    assert_eq!(at_once(effort.within(1000, async { effort.spend(90).await })), Err(Spent));
    effort.allow(5);
    assert_eq!((effort.afford(5.0), effort.afford(6.0)), (Ok(()), Err(Spent)));
}
