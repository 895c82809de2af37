//! Matchmaking: what a rating window costs in fairness and saves in waiting.

mod crowd;
mod findings;
mod gaps;
mod kernel;
mod ladder;
mod measures;
mod normal;
mod pair_sums;
mod queue;
mod report;
mod scenario;
mod season;
mod simulate;
mod solve;
mod survey;

pub(crate) use scenario::Match;

use crate::frame::Calculator;
use crate::frame::Path;
use crate::frame::Work;
use crate::frame::{Error, Limits, Report};

impl Calculator for Match {
    const KEY: &str = "match";
    const LIMITS: Limits = &[];
    type Figures = report::MatchReport;
    type Fault = scenario::MatchFault;

    fn check(&self, path: &Path) -> Result<(), Error> {
        scenario::check(self, path)
    }

    async fn solve(&self, work: &Work) -> Result<Report, Error> {
        solve::solve(self, work).await
    }

    async fn simulate(&self, seed: u32, work: &Work) -> Result<Report, Error> {
        simulate::simulate(self, seed, work).await
    }
}
