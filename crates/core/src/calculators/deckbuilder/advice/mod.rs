//! Analyses that answer changed copies of the scenario. Each is made only on request.

mod choices;
mod cycling;
mod reach;

use self::choices::Choice;
use self::cycling::Cycling;
use self::reach::Plan;
use super::estimate::Margins;
use super::rules::Rules;
use super::scenario::{Advice, Deckbuilder};
use super::solver::{Answer, Effort, Solver};
use crate::frame::Error;
use crate::frame::apply;
use crate::frame::{Mode, Work};

#[apply(output)]
#[derive(Default)]
pub(super) struct Findings {
    cycling: Option<Cycling>,
    /// Both best first.
    what_if: Option<Vec<Choice>>,
    purchases: Option<Vec<Choice>>,
    reach: Option<Vec<Plan>>,
}

pub(super) struct Adviser<'a> {
    pub scenario: &'a Deckbuilder,
    pub rules: &'a Rules,
    pub seed: u32,
    pub work: &'a Work,
    pub margins: Margins,
}

impl Adviser<'_> {
    pub(super) async fn findings(&mut self, solver: &Solver<'_>) -> Result<Option<Findings>, Error> {
        let asked = &self.scenario.advice;
        if *asked == Advice::default() || self.work.mode() == Mode::Brief {
            return Ok(None);
        }
        self.work.show(0.0, || self.scenario.main_figures(self.rules, solver)).await;
        let mut findings = Findings::default();
        if asked.cycling {
            findings.cycling = Some(self.cycling().await?);
        }
        if let Some(reach) = &asked.reach {
            findings.reach = Some(self.plans(reach).await?);
        }
        if asked.purchases {
            findings.purchases = Some(self.rank("purchases", self.purchases(solver), solver).await?);
        }
        if asked.what_if {
            findings.what_if = Some(self.rank("what_if", self.changes(), solver).await?);
        }
        Ok(Some(findings))
    }

    /// Gives the answer, and the steps it took by either route.
    async fn answer(&self, rules: &Rules, effort: Effort, progress: f64) -> Result<(Answer, u64), Error> {
        let mut solver = Solver::new(rules, self.seed, effort);
        loop {
            self.work.pause(progress).await;
            if !solver.advance()? {
                return Ok((solver.answer(), solver.steps + solver.sample.steps()));
            }
        }
    }
}
