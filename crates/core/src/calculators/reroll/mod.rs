//! The `reroll` calculator: rerolling groups of items until all of them match.
//!
//! Equally likely classes are merged (`kinds`), which leaves few `stages` of holding. `policy` finds
//! what to keep at each stage and state of `pity`; `cycles` turns that play into a Markov chain that
//! moves one pity cycle at a time, whose time to end is the number of rerolls.

mod advice;
mod cycles;
mod fills;
mod kinds;
mod model;
mod pity;
mod policy;
mod report;
mod rules;
mod scenario;
mod simulate;
mod solve;
mod stages;

pub(crate) use scenario::Reroll;

use self::rules::Rules;
use self::solve::{Route, answer};
use crate::frame::Calculator;
use crate::frame::Path;
use crate::frame::Work;
use crate::frame::{Error, Limits, Report};

impl Calculator for Reroll {
    const KEY: &str = "reroll";
    const LIMITS: Limits = &[];
    type Figures = report::RerollReport;
    type Fault = scenario::RerollFault;

    fn check(&self, path: &Path) -> Result<(), Error> {
        self.check_fields(path)?;
        Rules::new(self).check_reachable(path)
    }

    async fn solve(&self, work: &Work) -> Result<Report, Error> {
        answer(self, Route::Solve, work).await
    }

    async fn simulate(&self, seed: u32, work: &Work) -> Result<Report, Error> {
        answer(self, Route::Simulate { seed }, work).await
    }
}
