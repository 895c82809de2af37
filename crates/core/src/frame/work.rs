//! A solver's line to whoever runs it: pauses, drafts, and what is remembered between jobs.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::pin::pin;
use std::rc::Rc;
use std::task::Poll;

use super::Report;

/// Work that ends within so many pauses, some 10 ms, needs no draft.
const PAUSES_BEFORE_DRAFT: u32 = 3;

/// Who reads the result.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// Only the finished report is read.
    Final,
    /// Someone is watching: drafts are worth making.
    Live,
    /// A table reads only the main figures: costly extras in `detail` may be left out.
    Brief,
}

/// Results that one job leaves for the next, such as played seasons. The host owns it. It can
/// save time, and must never change a figure.
#[derive(Clone, Default)]
pub struct Memory(Rc<RefCell<Vec<Rc<dyn Any>>>>);

pub(crate) struct Work {
    mode: Mode,
    memory: Memory,
    pauses: Cell<u32>,
    pub(super) progress: Cell<f64>,
    pub(super) draft_wanted: Cell<bool>,
    pub(super) draft: Cell<Option<Report>>,
}

impl Work {
    pub(super) fn new(mode: Mode, memory: Memory) -> Self {
        Self {
            mode,
            memory,
            pauses: Cell::new(0),
            progress: Cell::new(0.0),
            draft_wanted: Cell::new(mode == Mode::Live),
            draft: Cell::new(None),
        }
    }

    pub(crate) fn mode(&self) -> Mode {
        self.mode
    }

    /// The host's one `T`, made at its first use.
    pub(crate) fn remembered<T: Default + 'static>(&self) -> Rc<T> {
        let mut kept = self.memory.0.borrow_mut();
        let found = kept.iter().find_map(|each| each.clone().downcast().ok());
        found.unwrap_or_else(|| {
            let made = Rc::new(T::default());
            kept.push(made.clone());
            made
        })
    }

    /// Lets an edit pre-empt the work. `progress` runs from 0 to 1.
    pub(crate) async fn pause(&self, progress: f64) {
        self.progress.set(progress);
        self.pauses.set(self.pauses.get().saturating_add(1));
        let mut paused = false;
        poll_fn(|_| if std::mem::replace(&mut paused, true) { Poll::Ready(()) } else { Poll::Pending }).await;
    }

    /// Makes a draft of the answer if one is wanted. After a `None` it is still wanted.
    pub(crate) fn offer(&self, draft: impl FnOnce() -> Option<Report>) {
        if !self.draft_wanted.get() {
            return;
        }
        if let Some(draft) = draft() {
            self.draft_wanted.set(false);
            self.draft.set(draft.finite().ok());
        }
    }

    /// Pauses, first making a draft of the answer if one is wanted.
    pub(crate) async fn show(&self, progress: f64, draft: impl FnOnce() -> Report) {
        self.offer(|| Some(draft()));
        self.pause(progress).await;
    }

    /// Runs `task`. If it turns out long and someone is watching, `draft` is offered at its pauses.
    pub(crate) async fn drafting<T>(
        &self,
        mut draft: impl FnMut() -> Option<Report>,
        task: impl Future<Output = T>,
    ) -> T {
        let mut task = pin!(task);
        poll_fn(|context| {
            let state = task.as_mut().poll(context);
            if state.is_pending() && self.pauses.get() >= PAUSES_BEFORE_DRAFT {
                self.offer(&mut draft);
            }
            state
        })
        .await
    }

    /// As `drafting`, for a draft that would not get better: it is made at most once.
    pub(crate) async fn behind<T>(
        &self,
        draft: impl FnOnce() -> Option<Report>,
        task: impl Future<Output = T>,
    ) -> T {
        let mut draft = Some(draft);
        self.drafting(|| draft.take()?(), task).await
    }
}
