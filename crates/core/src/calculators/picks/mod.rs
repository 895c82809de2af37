//! The `picks` calculator: take a value now or wait for a better one, and what an event of such days pays.

mod check;
mod day;
mod event;
mod faces;
mod grid;
mod points;
mod report;
mod rounding;
mod scenario;
mod simulate;
mod solve;

pub(crate) use scenario::Picks;

use crate::frame::{Calculator, Error, Limits, Path, Report, Work};

impl Calculator for Picks {
    const KEY: &str = "picks";
    const LIMITS: Limits = scenario::LIMITS;
    type Figures = report::PicksReport;
    type Fault = scenario::PicksFault;

    fn check(&self, path: &Path) -> Result<(), Error> {
        self.check_fields(path)
    }

    async fn solve(&self, work: &Work) -> Result<Report, Error> {
        solve::solve(self, work).await
    }

    async fn simulate(&self, seed: u32, work: &Work) -> Result<Report, Error> {
        simulate::simulate(self, seed, work).await
    }
}
