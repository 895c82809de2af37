//! Draw odds: the chance of holding a combo, after mulligans, later draws and draw spells.
//!
//! `model` merges the cards that the question cannot tell apart. A question with no choices is
//! counted directly (`counting`). Otherwise `play` values each position after the mulligan, over
//! the `stages` of the `goal`, and `mulligan` works back from the last hand to the first.

mod counting;
mod goal;
mod meter;
mod model;
mod mulligan;
mod outlook;
mod play;
mod report;
mod scenario;
mod simulate;
mod solve;
mod stages;
mod survey;
mod timeline;
mod what_if;

pub(crate) use scenario::Draw;

use crate::frame::Calculator;
use crate::frame::Path;
use crate::frame::Work;
use crate::frame::{Error, Limits, Report};

impl Calculator for Draw {
    const KEY: &str = "draw";
    const LIMITS: Limits = &[];
    type Figures = report::DrawReport;
    type Fault = scenario::DrawFault;

    fn check(&self, path: &Path) -> Result<(), Error> {
        self.check_fields(path)
    }

    async fn solve(&self, work: &Work) -> Result<Report, Error> {
        solve::solve(&model::Model::new(self), work).await
    }

    async fn simulate(&self, seed: u32, work: &Work) -> Result<Report, Error> {
        solve::check_by_simulation(&model::Model::new(self), seed, work).await
    }
}
