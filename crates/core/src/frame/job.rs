//! Long work in slices. A solver is an `async fn` that pauses every few milliseconds of work; a
//! `Job` resumes it. Pauses depend on steps, never on a clock, so slicing cannot change a result.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use crate::{Error, Report, Scenario};

/// Who reads the result.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// Only the finished report is read.
    Final,
    /// Someone is watching: drafts are worth making.
    Live,
    /// A sweep reads only the main figures: costly extras in `detail` may be left out.
    Brief,
}

pub(crate) type Task = Pin<Box<dyn Future<Output = Result<Report, Error>>>>;

/// A solver's line to whoever runs it.
pub(crate) struct Work {
    mode: Mode,
    progress: Cell<f64>,
    draft_wanted: Cell<bool>,
    draft: Cell<Option<Report>>,
}

impl Work {
    pub(crate) fn mode(&self) -> Mode {
        self.mode
    }

    /// Lets an edit pre-empt the work. `progress` runs from 0 to 1.
    pub(crate) async fn pause(&self, progress: f64) {
        self.progress.set(progress);
        let mut paused = false;
        poll_fn(|_| if std::mem::replace(&mut paused, true) { Poll::Ready(()) } else { Poll::Pending }).await;
    }

    /// Pauses, first making a draft of the answer if one is wanted.
    pub(crate) async fn show(&self, progress: f64, draft: impl FnOnce() -> Report) {
        if self.draft_wanted.replace(false) {
            self.draft.set(draft().finite().ok());
        }
        self.pause(progress).await;
    }
}

/// An evaluation or a simulation under way.
pub struct Job {
    work: Rc<Work>,
    task: Task,
}

impl Job {
    pub(crate) fn new(mode: Mode, start: impl FnOnce(Rc<Work>) -> Task) -> Self {
        let work = Rc::new(Work {
            mode,
            progress: Cell::new(0.0),
            draft_wanted: Cell::new(mode == Mode::Live),
            draft: Cell::new(None),
        });
        Self { task: start(work.clone()), work }
    }

    pub fn solve(scenario: &Scenario, mode: Mode) -> Self {
        Self::new(mode, |work| scenario.question().solve(work))
    }

    /// Plays the rules as written, to check the solver's main figures.
    pub fn simulate(scenario: &Scenario, seed: u32, mode: Mode) -> Self {
        Self::new(mode, |work| scenario.question().simulate(seed, work))
    }

    /// Runs to the next pause. Once it has given a result it must not be called again.
    pub fn advance(&mut self) -> Option<Result<Report, Error>> {
        match self.task.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => Some(result.and_then(Report::finite)),
            Poll::Pending => None,
        }
    }

    pub fn finish(mut self) -> Result<Report, Error> {
        loop {
            if let Some(result) = self.advance() {
                return result;
            }
        }
    }

    pub fn progress(&self) -> f64 {
        self.work.progress.get()
    }

    /// Asks for another draft; the first is made unasked.
    pub fn request_draft(&self) {
        self.work.draft_wanted.set(true);
    }

    pub fn take_draft(&self) -> Option<Report> {
        self.work.draft.take()
    }
}
