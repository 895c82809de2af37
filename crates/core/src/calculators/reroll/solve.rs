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
use crate::frame::job::{Mode, Work};
use crate::frame::tally::Margin;
use crate::frame::tries::{Law, Runs, Spread, Support};
use crate::frame::{Error, Report};
use crate::math::random::DEFAULT_SEED;

const POLICY_BUDGET: u64 = 900_000_000;
const EXACT_BUDGET: u64 = 1_400_000_000;
/// For a draft, and for best play's mean when the question is about committing.
const SIDE_BUDGET: u64 = 6_000_000;
/// Past this mean, an f64 could not count the rerolls of an unlucky player one by one.
const LARGEST_MEAN: f64 = 1e14;
/// A class that fills a group with less chance than this would underflow the solver.
const RAREST_FILL: f64 = 1e-100;
/// Past this, pity is what makes a policy too much work.
const MANY_PITY_STATES: usize = 2_000;
const RUNS_TO_CHECK: u32 = 10_000;
const RUNS_TO_ANSWER: u32 = 40_000;
/// A draft claims no more precision than this many runs would have.
const RUNS_IN_DRAFT: u32 = 30;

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

type Margins = Vec<(String, Margin)>;

pub(super) async fn answer(scenario: &Reroll, route: Route, work: &Work) -> Result<Report, Error> {
    let pity = Pity::new(scenario);
    let question = Question { rules: Rules::new(scenario), shares: pity.shares(), pity };
    let rules = &question.rules;
    if route == Route::Solve && rules.is_met(&rules.filled()) {
        let support = Support { least: 0, worst: Some(0) };
        return Ok(Report::exact(&question.figures(&Law {
            mean: 0.0,
            sd: 0.0,
            support,
            cumulative: &|_| 1.0,
        })));
    }

    let draft = || question.draft().filter(|_| route == Route::Solve);
    let mut effort = Effort::new(work, POLICY_BUDGET);
    effort.offer(Box::new(draft));
    let needs_policy = rules.needs_policy() && !rules.is_met(&rules.filled());
    let kinds = if route == Route::Solve || needs_policy { Kinds::new(rules).ok() } else { None };
    let model = kinds.map(|kinds| Model { rules, kinds, pity: &question.pity });
    let mut policy = None;
    if let Some(model) = &model {
        let rarest = model.kinds.list.last().map_or(0.0, |kind| libm::pow(kind.chance, rules.slots as f64));
        refuse_if(rarest < RAREST_FILL)?;
        effort.steps = 40 * question.pity.len() as u64;
        policy = Policy::solve(model, question.strategy(), &mut effort).await.ok();
        refuse_if(policy.as_ref().is_some_and(|policy| policy.mean() > LARGEST_MEAN))?;
    }
    if needs_policy && policy.is_none() {
        let crowded = if rules.groups > 2 { "reroll.groups" } else { "reroll.attributes" };
        let path = if question.pity.len() > MANY_PITY_STATES { "reroll.pity" } else { crowded };
        return Err(Error::new(path, Fault::TooMuchWork));
    }

    effort.budget = EXACT_BUDGET;
    let exact = match &policy {
        Some(policy) if route == Route::Solve => question.exact(policy, &mut effort).await.ok(),
        _ => None,
    };
    let (mut figures, mut margins) = match exact {
        Some(figures) => (figures, Vec::new()),
        None => question.sample(policy.as_ref().filter(|_| needs_policy), route, work).await?,
    };
    if let Some(policy) = policy.as_ref().filter(|_| route == Route::Solve) {
        if !margins.is_empty() {
            margins.retain(|(path, _)| path != "mean");
            figures.tries.mean = policy.mean();
        }
        if work.mode() != Mode::Brief {
            figures.detail.advice = Some(advice(policy, &question.shares));
            figures.detail.strategies = question.strategies(policy);
        }
    }
    figures.detail.steps += effort.steps as f64;
    Ok(Report::sampled(&figures, margins))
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

    async fn exact(&self, policy: &Policy<'_>, effort: &mut Effort<'_>) -> Result<RerollReport, Spent> {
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
    ) -> Result<(RerollReport, Margins), Error> {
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
                    let draft = || {
                        let (figures, margins) = self.estimate(&mut simulation);
                        Report::sampled(&figures, margins)
                    };
                    work.show(progress, draft).await;
                }
                (false, false) => work.pause(simulation.progress()).await,
            }
        }
    }

    fn estimate(&self, simulation: &mut Simulation) -> (RerollReport, Margins) {
        let Reroll { budget, confidence, offers, .. } = self.rules.scenario;
        let within = simulation.runs.share_within(*budget);
        let estimate = simulation.runs.estimate(within, *confidence);
        let mut figures = RerollReport::new(estimate.tries, estimate.spread, offers, &self.shares);
        figures.detail.steps = simulation.steps as f64;
        (figures, estimate.margins)
    }

    /// The same question with all classes alike, and offers at their long-run shares.
    fn draft(&self) -> Option<Report> {
        let pity = &Pity::steady(self.shares);
        let model = Model { rules: &self.rules, kinds: Kinds::blended(&self.rules), pity };
        let figures = at_once(async {
            let mut effort = Effort::unbroken(SIDE_BUDGET);
            let policy = Policy::solve(&model, self.strategy(), &mut effort).await.ok()?;
            refuse_if(policy.mean() > LARGEST_MEAN).ok()?;
            self.exact(&policy, &mut effort).await.ok()
        })?;
        let (Spread { tries, done_by, .. }, mut runs) = (&figures.detail.spread, Runs::default());
        for run in 0..RUNS_IN_DRAFT {
            let luck = (f64::from(run) + 0.5) / f64::from(RUNS_IN_DRAFT);
            runs.add(*tries.get(done_by.partition_point(|&chance| chance < luck))? as u64);
        }
        let margins = runs.estimate(figures.tries.within_budget, self.rules.scenario.confidence).margins;
        Some(Report::sampled(&figures, margins))
    }

    fn strategies(&self, policy: &Policy) -> Option<Strategies> {
        if !self.rules.has_choice() {
            return None;
        }
        let best = match self.strategy() {
            Strategy::Best => policy.mean(),
            Strategy::Commit => at_once(async {
                let mut effort = Effort::unbroken(SIDE_BUDGET);
                Some(Policy::solve(policy.model, Strategy::Best, &mut effort).await.ok()?.mean())
            })?,
        };
        Some(Strategies::new(best, policy.commit_mean))
    }
}
