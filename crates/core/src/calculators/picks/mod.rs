//! The `picks` calculator: take a value now or wait for a better one, and what an event of such days pays.

mod day;
mod event;
mod faces;
mod meter;
mod outcomes;
mod report;
mod scenario;
mod simulate;

pub(crate) use scenario::Picks;

use crate::frame::Calculator;
use crate::frame::Path;
use crate::frame::Work;
use crate::frame::{Error, Limits, Report};

impl Calculator for Picks {
    const KEY: &str = "picks";
    const LIMITS: Limits = &[];
    type Figures = report::PicksReport;
    type Fault = scenario::PicksFault;

    fn check(&self, path: &Path) -> Result<(), Error> {
        self.check_fields(path)
    }

    async fn solve(&self, work: &Work) -> Result<Report, Error> {
        report::solve(self, work).await
    }

    async fn simulate(&self, seed: u32, work: &Work) -> Result<Report, Error> {
        simulate::check(self, seed, work).await
    }
}
