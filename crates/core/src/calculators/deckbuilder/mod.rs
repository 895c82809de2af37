//! The `deckbuilder` calculator: a hand's coins, and a goal turn by turn through real reshuffles.

mod advice;
mod check;
mod estimate;
mod exact;
mod goal;
mod outlook;
mod report;
mod rules;
mod scenario;
mod shopping;
mod simulate;
mod solver;

use self::advice::Adviser;
use self::estimate::Margins;
use self::report::report;
use self::rules::Rules;
pub(crate) use self::scenario::Deckbuilder;
use self::solver::{Effort, Solver};
use crate::frame::Calculator;
use crate::frame::Path;
use crate::frame::{Error, Limits, Report};
use crate::frame::{Mode, Work};
use crate::math::random::DEFAULT_SEED;

/// An exact answer that comes within this many slices needs no draft.
const SLICES_BEFORE_DRAFT: u32 = 4;

impl Calculator for Deckbuilder {
    const KEY: &str = "deckbuilder";
    const LIMITS: Limits = &[];
    type Figures = report::DeckbuilderReport;
    type Fault = scenario::DeckbuilderFault;

    fn check(&self, path: &Path) -> Result<(), Error> {
        self.rules(path).map(drop)
    }

    async fn solve(&self, work: &Work) -> Result<Report, Error> {
        let (rules, seed) = (self.rules(&Path::default())?, self.seed.unwrap_or(DEFAULT_SEED));
        let mut solver = Solver::new(&rules, seed, Effort::FULL);
        self.finish(&rules, &mut solver, work).await?;
        let mut adviser = Adviser { scenario: self, rules: &rules, seed, work, margins: Margins::default() };
        let advice = adviser.findings(&solver).await?;
        Ok(report(self, &rules, &solver, advice, adviser.margins))
    }

    async fn simulate(&self, seed: u32, work: &Work) -> Result<Report, Error> {
        let rules = self.rules(&Path::default())?;
        let mut solver = Solver::sampling(&rules, seed, Effort::FULL);
        self.finish(&rules, &mut solver, work).await?;
        Ok(self.main_figures(&rules, &solver))
    }
}

impl Deckbuilder {
    async fn finish(&self, rules: &Rules, solver: &mut Solver<'_>, work: &Work) -> Result<(), Error> {
        let mut slices = 0;
        while solver.advance()? {
            slices += 1;
            if work.mode() == Mode::Live && slices >= SLICES_BEFORE_DRAFT {
                solver.play_ahead();
            }
            if solver.sample.games > 0 {
                work.show(solver.progress(), || self.main_figures(rules, solver)).await;
            } else {
                work.pause(solver.progress()).await;
            }
        }
        Ok(())
    }

    fn main_figures(&self, rules: &Rules, solver: &Solver) -> Report {
        report(self, rules, solver, None, Margins::default())
    }
}
