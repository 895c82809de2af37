//! The `pulls` calculator: gacha banners with pity, and plans over several of them.
//!
//! The exact route builds up from the wait for a top item (`gap`), to a wanted item (`leg`),
//! several (`walk`), a `step` and a `plan`. `bounds` says what is certain.

mod bounds;
mod budget;
mod check;
mod copies;
mod exact;
mod extras;
mod gap;
mod leg;
mod plan;
mod purse;
mod reach;
mod report;
mod rules;
mod scenario;
mod set;
mod simulate;
mod solve;
mod step;
mod ticks;
mod walk;

pub(crate) use scenario::Pulls;

use crate::frame::Calculator;
use crate::frame::Path;
use crate::frame::Work;
use crate::frame::{Error, Limits, Report};

impl Calculator for Pulls {
    const KEY: &str = "pulls";
    const LIMITS: Limits = &[];
    type Figures = report::PullsReport;
    type Fault = check::PullsFault;

    fn check(&self, path: &Path) -> Result<(), Error> {
        check::check(self, path)
    }

    async fn solve(&self, work: &Work) -> Result<Report, Error> {
        solve::solve(self, work).await
    }

    async fn simulate(&self, seed: u32, work: &Work) -> Result<Report, Error> {
        solve::sample(self, seed, None, work).await
    }
}
