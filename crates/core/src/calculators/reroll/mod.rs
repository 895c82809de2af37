//! The `reroll` calculator: rerolling groups of items until all of them match.
//!
//! | Word | Meaning |
//! |---|---|
//! | class | The values that the items of a filled group share |
//! | kind | Classes that are equally likely, which play cannot tell apart |
//! | pile | The groups that hold one class |
//! | stage | The piles that the other groups hold while one is rerolled |
//! | find | A class, or any of a kind, with which an offer can fill the group |
//! | ranking | The finds worth keeping at a stage, best first |
//! | cycle | The rerolls from fresh pity until the top tier resets it |
//!
//! `policy` finds the ranking for each stage and state of `pity`. `cycles` turns that play into a Markov
//! chain that moves one cycle at a time, whose time to end is the number of rerolls.

mod advice;
mod check;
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
use self::solve::Solver;
use crate::frame::{Calculator, Error, Limits, Path, Report, Work};

impl Calculator for Reroll {
    const KEY: &str = "reroll";
    const LIMITS: Limits = check::LIMITS;
    type Figures = report::RerollReport;
    type Fault = check::RerollFault;

    fn check(&self, path: &Path) -> Result<(), Error> {
        self.check_fields(path)?;
        Rules::new(self).check_reachable(path)
    }

    async fn solve(&self, work: &Work) -> Result<Report, Error> {
        Solver::new(self, work).solve().await
    }

    async fn simulate(&self, seed: u32, work: &Work) -> Result<Report, Error> {
        Solver::new(self, work).simulate(seed).await
    }
}
