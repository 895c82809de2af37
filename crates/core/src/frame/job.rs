//! Long work in slices. A solver is an `async fn` that pauses every few milliseconds of work; a
//! `Job` resumes it. Pauses depend on steps, never on a clock, so slicing cannot change a result.

use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use super::work::{Memory, Mode, Work};
use super::{Error, Report};

pub(crate) type Task = Pin<Box<dyn Future<Output = Result<Report, Error>>>>;

/// An evaluation or a simulation under way.
pub struct Job {
    work: Rc<Work>,
    task: Task,
}

impl Job {
    pub(crate) fn new(mode: Mode, memory: &Memory, start: impl FnOnce(Rc<Work>) -> Task) -> Self {
        let work = Rc::new(Work::new(mode, memory.clone()));
        Self { task: start(work.clone()), work }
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
