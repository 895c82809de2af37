//! From the rules to a report: exactly while the work budget lasts, then by simulation.

use super::advice::advice;
use super::cycles;
use super::fills::ByCount;
use super::kinds::Kinds;
use super::model::Model;
use super::pity::Pity;
use super::policy::Policy;
use super::report::{RerollReport, Strategies};
use super::rules::Rules;
use super::scenario::{Reroll, RerollFault, Strategy};
use super::simulate::Simulation;
use crate::frame::effort::{Effort, Spent, at_once};
use crate::frame::error::Fault;
use crate::frame::tries::{Law, Spread, Tries};
use crate::frame::{Error, Report};
use crate::frame::{Mode, Work};
use crate::math::chance::Support;
use crate::math::random::DEFAULT_SEED;

const POLICY_BUDGET: u64 = 900_000_000;
const EXACT_BUDGET: u64 = 1_400_000_000;
/// For best play's mean when the question is about committing.
const SIDE_BUDGET: u64 = 6_000_000;
/// Past this mean, an f64 could not count the rerolls of an unlucky player one by one.
const LARGEST_MEAN: f64 = 1e14;
/// A class that fills a group with less chance than this would underflow the solver.
const RAREST_FILL: f64 = 1e-100;
/// Past this, pity is what makes a policy too much work.
const MANY_PITY_STATES: usize = 2_000;
const RUNS_TO_CHECK: u32 = 10_000;
const RUNS_TO_ANSWER: u32 = 40_000;

/// How a report is reached.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Route {
    Solve,
    Simulate { seed: u32 },
}

struct Question<'a> {
    rules: Rules<'a>,
    pity: Pity,
    shares: ByCount,
}

pub(super) async fn answer(scenario: &Reroll, route: Route, work: &Work) -> Result<Report, Error> {
    let pity = Pity::new(scenario);
    let question = Question { rules: Rules::new(scenario), shares: pity.shares(), pity };
    let rules = &question.rules;
    if route == Route::Solve && rules.is_met(&rules.filled()) {
        let support = Support { least: 0, worst: Some(0) };
        return Ok(Report::new(&question.figures(&Law {
            mean: 0.0,
            sd: 0.0,
            support,
            cumulative: &|_| 1.0,
        })));
    }

    let effort = Effort::new(work, POLICY_BUDGET);
    let needs_policy = rules.needs_policy() && !rules.is_met(&rules.filled());
    let kinds = if route == Route::Solve || needs_policy { Kinds::new(rules).ok() } else { None };
    let model = kinds.map(|kinds| Model { rules, kinds, pity: &question.pity });
    let mut policy = None;
    if let Some(model) = &model {
        let rarest = model.kinds.list.last().map_or(0.0, |kind| libm::pow(kind.chance, rules.slots as f64));
        refuse_if(rarest < RAREST_FILL)?;
        let _ = effort.count(40 * question.pity.len());
        policy = Policy::solve(model, question.strategy(), &effort).await.ok();
        refuse_if(policy.as_ref().is_some_and(|policy| policy.mean() > LARGEST_MEAN))?;
    }
    if needs_policy && policy.is_none() {
        let crowded = if rules.groups > 2 { "reroll.groups" } else { "reroll.attributes" };
        let path = if question.pity.len() > MANY_PITY_STATES { "reroll.pity" } else { crowded };
        return Err(Error::new(path, Fault::TooMuchWork));
    }

    effort.allow(EXACT_BUDGET.saturating_sub(effort.steps()));
    let exact = match &policy {
        Some(policy) if route == Route::Solve => question.exact(policy, &effort).await.ok(),
        _ => None,
    };
    let mut figures = match exact {
        Some(figures) => figures,
        None => question.sample(policy.as_ref().filter(|_| needs_policy), route, work).await?,
    };
    if let Some(policy) = policy.as_ref().filter(|_| route == Route::Solve) {
        if figures.tries.mean.margin.is_some() {
            figures.tries.mean = policy.mean().into();
        }
        if work.mode() != Mode::Brief {
            figures.detail.advice = Some(advice(policy, &question.shares));
            figures.detail.strategies = question.strategies(policy);
        }
    }
    figures.detail.steps += effort.steps() as f64;
    Ok(Report::new(&figures))
}

fn refuse_if(too_rare: bool) -> Result<(), Error> {
    if too_rare {
        Err(Error::new("reroll.goal", RerollFault::GoalTooRare { max: LARGEST_MEAN }))
    } else {
        Ok(())
    }
}

impl Question<'_> {
    /// Where there is no choice to make, best play is committing, which is less work.
    fn strategy(&self) -> Strategy {
        if self.rules.needs_policy() { Strategy::Best } else { Strategy::Commit }
    }

    fn figures(&self, law: &Law) -> RerollReport {
        let Reroll { budget, confidence, offers, .. } = self.rules.scenario;
        RerollReport::new(law.tries(*budget, *confidence), law.spread(), offers, &self.shares)
    }

    async fn exact(&self, policy: &Policy<'_>, effort: &Effort<'_>) -> Result<RerollReport, Spent> {
        let Reroll { budget, confidence, .. } = *self.rules.scenario;
        let chain = cycles::chain(policy, effort).await?;
        let (moments, support) = (chain.moments(effort).await?, chain.support());
        // A curve may be drawn up to a worst case, however unlikely.
        let reach = support.worst.map_or(budget, |worst| budget.max(worst as u32));
        let survival = chain.survival(moments, reach, confidence, effort).await?;
        let cumulative = &|n| 1.0 - survival.after(n);
        Ok(self.figures(&Law { mean: moments.mean, sd: moments.sd, support, cumulative }))
    }

    async fn sample(
        &self,
        policy: Option<&Policy<'_>>,
        route: Route,
        work: &Work,
    ) -> Result<RerollReport, Error> {
        let (seed, runs) = match route {
            Route::Solve => (self.rules.scenario.seed.unwrap_or(DEFAULT_SEED), RUNS_TO_ANSWER),
            Route::Simulate { seed } => (seed, RUNS_TO_CHECK),
        };
        let mut simulation = Simulation::new(&self.rules, policy, seed, runs);
        loop {
            simulation.play_slice();
            match (simulation.is_over(), simulation.is_useful()) {
                (true, true) => return Ok(self.estimate(&mut simulation)),
                (true, false) if route == Route::Solve => {
                    let path = if self.rules.slots > 1 { "reroll.slots" } else { "reroll.attributes" };
                    return Err(Error::new(path, Fault::TooMuchWork));
                }
                (true, false) => return Err(Error::new("reroll.goal", RerollFault::TooLongToSimulate)),
                (false, true) => {
                    let progress = simulation.progress();
                    work.show(progress, || Report::new(&self.estimate(&mut simulation))).await;
                }
                (false, false) => work.pause(simulation.progress()).await,
            }
        }
    }

    fn estimate(&self, simulation: &mut Simulation) -> RerollReport {
        let Reroll { budget, confidence, offers, .. } = self.rules.scenario;
        let runs = simulation.runs.sorted();
        let tries = Tries::sampled(&runs, *budget, *confidence);
        let mut figures = RerollReport::new(tries, Spread::sampled(&runs), offers, &self.shares);
        figures.detail.steps = simulation.steps as f64;
        figures
    }

    fn strategies(&self, policy: &Policy) -> Option<Strategies> {
        if !self.rules.has_choice() {
            return None;
        }
        let best = match self.strategy() {
            Strategy::Best => policy.mean(),
            Strategy::Commit => at_once(async {
                let effort = Effort::unbroken(SIDE_BUDGET);
                Some(Policy::solve(policy.model, Strategy::Best, &effort).await.ok()?.mean())
            })?,
        };
        Some(Strategies::new(best, policy.commit_mean))
    }
}
