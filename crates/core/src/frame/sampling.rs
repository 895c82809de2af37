//! The one sampling loop: batches, quotas, drafts, and the refusal when too few runs would end.
//!
//! When to stop depends only on the runs and steps so far, so pauses and drafts never change a result.

use std::ops::Range;

use super::error::Fault;
use super::{Error, Report, Work};

/// A draft from fewer runs would say little. A quota that wants fewer lowers this.
const RUNS_FOR_DRAFT: u32 = 30;
/// The pace of the runs is trusted once this share of `most_steps` is spent.
const SHARE_TO_JUDGE_PACE: f64 = 0.05;

/// Plays the rules as written, and keeps its own tallies.
pub(crate) trait Sampler {
    /// Plays one run, or a stretch of a long one that is well under a batch. Gives the steps taken.
    fn play(&mut self) -> u64;

    /// The runs that have ended.
    fn runs(&self) -> u32;
}

/// How much to play: `fewest_runs`, then more until `steps` are spent or `most_runs` have ended.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Quota {
    /// Fewer give no useful figure.
    pub fewest_runs: u32,
    pub most_runs: u32,
    pub steps: u64,
    /// The question is refused if `fewest_runs` would take more.
    pub most_steps: u64,
    /// The steps between pauses: a few milliseconds.
    pub batch: u64,
}

/// Runs are so long that too few would end.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct TooFewRuns;

impl TooFewRuns {
    /// The refusal, at the path of the setting to lower.
    pub(crate) fn at(self, setting: &str) -> Error {
        Error::new(setting, Fault::TooMuchWork)
    }
}

pub(crate) struct Sampling<S> {
    pub sampler: S,
    quota: Quota,
    steps: u64,
    /// The part of the job's progress that the sampling stands for.
    span: Range<f64>,
}

impl<S: Sampler> Sampling<S> {
    pub(crate) fn new(sampler: S, quota: Quota) -> Self {
        Self { sampler, quota, steps: 0, span: 0.0..1.0 }
    }

    /// For sampling that is only a part of its job.
    pub(crate) fn spanning(self, span: Range<f64>) -> Self {
        Self { span, ..self }
    }

    pub(crate) fn steps(&self) -> u64 {
        self.steps
    }

    /// Plays to the end of the quota, pausing after each batch. `draft` gets at least one run.
    pub(crate) async fn finish(
        &mut self,
        work: &Work,
        mut draft: impl FnMut(&mut S) -> Option<Report>,
    ) -> Result<(), TooFewRuns> {
        loop {
            self.play_batch();
            if self.is_hopeless() {
                return Err(TooFewRuns);
            }
            if self.is_finished() {
                return Ok(());
            }
            work.offer(|| draft(self.for_draft()?));
            work.pause(self.progress()).await;
        }
    }

    /// Plays one batch while an exact solver works (see `Work::drafting`), and gives the sampler
    /// if its runs are enough for a draft. `finish` would go on from these same runs.
    pub(crate) fn play_ahead(&mut self) -> Option<&mut S> {
        self.play_batch();
        self.for_draft()
    }

    fn for_draft(&mut self) -> Option<&mut S> {
        let enough = RUNS_FOR_DRAFT.min(self.quota.fewest_runs).max(1);
        (self.sampler.runs() >= enough).then_some(&mut self.sampler)
    }

    fn play_batch(&mut self) {
        let until = self.steps + self.quota.batch;
        while self.steps < until && !self.is_finished() && !self.is_hopeless() {
            self.steps += self.sampler.play().max(1);
        }
    }

    fn is_finished(&self) -> bool {
        let runs = self.sampler.runs();
        runs >= self.quota.most_runs || (runs >= self.quota.fewest_runs && self.steps >= self.quota.steps)
    }

    /// Whether the fewest runs have taken too many steps, or at twice the pace so far still would.
    fn is_hopeless(&self) -> bool {
        let runs = self.sampler.runs();
        if runs >= self.quota.fewest_runs {
            return false;
        }
        let used = self.steps as f64 / self.quota.most_steps as f64;
        // The run under way counts as ended, to be fair to a quota of very few.
        let done = f64::from(runs + 1) / f64::from(self.quota.fewest_runs);
        used > 1.0 || (used > SHARE_TO_JUDGE_PACE && used > 2.0 * done)
    }

    fn progress(&self) -> f64 {
        let share_of = |runs: u32| f64::from(self.sampler.runs()) / f64::from(runs.max(1));
        let of_steps = self.steps as f64 / self.quota.steps.max(1) as f64;
        let done = share_of(self.quota.fewest_runs).min(of_steps).max(share_of(self.quota.most_runs));
        self.span.start + (self.span.end - self.span.start) * done.min(1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::frame::effort::at_once;
    use crate::frame::{Memory, Mode};

    /// Each run takes `length` stretches of ten steps.
    struct Steady {
        length: u32,
        stretches: u32,
    }

    impl Sampler for Steady {
        fn play(&mut self) -> u64 {
            self.stretches += 1;
            10
        }

        fn runs(&self) -> u32 {
            self.stretches / self.length
        }
    }

    fn outcome(length: u32, batches_ahead: u32) -> (Result<u32, TooFewRuns>, u64) {
        let quota = Quota { fewest_runs: 100, most_runs: 500, steps: 10_000, most_steps: 100_000, batch: 70 };
        let mut sampling = Sampling::new(Steady { length, stretches: 0 }, quota);
        for _ in 0..batches_ahead {
            sampling.play_ahead();
        }
        let ended = at_once(sampling.finish(&Work::new(Mode::Final, Memory::default()), |_| None));
        (ended.map(|()| sampling.sampler.runs()), sampling.steps())
    }

    #[test]
    fn the_quota_decides_the_runs_whatever_was_played_ahead() {
        for ahead in [0, 3, 10_000] {
            assert_eq!(outcome(1, ahead), (Ok(500), 5_000));
            assert_eq!(outcome(4, ahead), (Ok(250), 10_000));
            assert_eq!(outcome(50, ahead), (Ok(100), 50_000));
        }
    }

    #[test]
    fn endless_runs_are_refused_early() {
        assert_eq!(outcome(u32::MAX, 0), (Err(TooFewRuns), 5_010));
    }
}
