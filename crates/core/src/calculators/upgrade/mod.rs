//! The `upgrade` calculator: what it costs to take an item up a ladder of levels.
//!
//! The player's settings turn the table of levels into the one in force (`changes`), which `ladder` holds
//! as numbers. `states` lists what can happen on it, for `math::markov` to find the cheapest choices and
//! the distribution of their cost. `advice` reads the choices back, level by level.

mod advice;
mod changes;
mod check;
mod ladder;
mod report;
mod scenario;
mod simulate;
mod solve;
mod states;

pub(crate) use scenario::Upgrade;

use crate::frame::{Calculator, Error, Limits, Path, Report, Work};

impl Calculator for Upgrade {
    const KEY: &str = "upgrade";
    const LIMITS: Limits = check::LIMITS;
    type Figures = report::UpgradeReport;
    type Fault = check::UpgradeFault;

    fn check(&self, path: &Path) -> Result<(), Error> {
        check::check(self, path)
    }

    async fn solve(&self, work: &Work) -> Result<Report, Error> {
        solve::solve(self, work).await
    }

    async fn simulate(&self, seed: u32, work: &Work) -> Result<Report, Error> {
        solve::simulate(self, seed, work).await
    }
}
