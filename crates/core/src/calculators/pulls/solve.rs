//! Chooses the route for each figure: exact while the work budget lasts, then sampled.

use super::bounds::Bounds;
use super::budget::{MOST_EXTRA_STEPS, MOST_STEPS};
use super::check::MOST_COPIES;
use super::exact::{Solver, Timely};
use super::reach::Span;
use super::report::PullsReport;
use super::scenario::Pulls;
use super::simulate::{FEWEST_RUNS, Simulation};
use crate::frame::effort::{Effort, Spent};
use crate::frame::error::Fault;
use crate::frame::tries::Law;
use crate::frame::{Error, Report};
use crate::frame::{Mode, Work};
use crate::math::chance::uncertain;
use crate::math::random::DEFAULT_SEED;

const MOVES_PER_PAUSE: u64 = 100_000;
const MOVES_FOR_DRAFT: u64 = 300_000;
/// After earlier steps, the chart of copies goes only this far past the goal.
const COPIES_PAST_GOAL: usize = 1;

pub(super) async fn solve(pulls: &Pulls, work: &Work) -> Result<Report, Error> {
    let seed = pulls.seed.unwrap_or(DEFAULT_SEED);
    let effort = Effort::new(work, MOST_STEPS);
    let draft = || {
        let mut simulation = Simulation::new(pulls, seed);
        simulation.play(MOVES_FOR_DRAFT);
        (simulation.runs.runs() > 1).then(|| PullsReport::sampled(pulls, &mut simulation))
    };
    match work.behind(draft, solve_exactly(pulls, work, &effort)).await {
        Ok((report, true)) => Ok(Report::new(&report)),
        Ok((report, false)) => sample(pulls, seed, Some(report), work).await,
        Err(Spent) => sample(pulls, seed, None, work).await,
    }
}

/// The report, and whether its `within_budget` could be solved too.
async fn solve_exactly(
    pulls: &Pulls,
    work: &Work,
    effort: &Effort<'_>,
) -> Result<(PullsReport, bool), Spent> {
    let mode = work.mode();
    let (deadlines, last) = (pulls.deadlines(), pulls.plan.len() - 1);
    let asked = pulls.plan[last].total_copies() as usize;
    let most_copies = match (mode, last) {
        _ if pulls.plan[last].is_set() => 0,
        (Mode::Brief, _) => 0,
        (_, 0) => MOST_COPIES as usize,
        _ => asked + COPIES_PAST_GOAL,
    };
    let (bounds, mut solver) = (Bounds::new(pulls, most_copies), Solver::new(pulls)?);
    let total = solver.total(effort).await?;
    let law = Law {
        mean: total.mean,
        sd: total.sd,
        support: bounds.steps[last].support(),
        cumulative: &|n| total.done_by(n),
    };
    let mut report = PullsReport::new(pulls, law.tries(0, pulls.confidence), law.spread());

    // A chance for `step` that is 0 or 1 only if that is certain, given how soon and late it can `end`.
    let settle = |step: usize, end: Span, chance: f64| {
        let spans = || bounds.steps[..step].iter().chain([&end]).zip(&deadlines);
        if spans().any(|(span, &deadline)| span.least > deadline as f64) {
            0.0
        } else if spans().all(|(span, &deadline)| span.worst <= deadline as f64) {
            1.0
        } else {
            uncertain(chance)
        }
    };
    let binds =
        |step: usize| deadlines[step] < deadlines[last] && bounds.steps[step].worst > deadlines[step] as f64;
    let has_deadlines = (0..last).any(binds);
    report.tries.within_budget = settle(last, bounds.steps[last], law.done_by(deadlines[last])).into();
    drop(total);
    if !has_deadlines {
        effort.allow(effort.left().min(MOST_EXTRA_STEPS));
    }

    // An overrun here loses only what `timely` still lacks.
    let mut timely = Timely::default();
    if has_deadlines || mode != Mode::Brief {
        let main_figures = || (!has_deadlines).then(|| Report::new(&report));
        let _ =
            work.behind(main_figures, solver.timely(has_deadlines, most_copies, &mut timely, effort)).await;
    }
    if !has_deadlines && timely.steps.len() == last {
        timely.steps.push(report.tries.within_budget.value);
    }
    let is_whole = timely.steps.len() > last;
    if is_whole {
        let chances =
            timely.steps.iter().enumerate().map(|(step, &chance)| settle(step, bounds.steps[step], chance));
        report.detail.step_chances = chances.map(Into::into).collect();
        report.tries.within_budget = report.detail.step_chances[last];
    }
    let copies = timely.copies.iter().zip(&bounds.copies).map(|(&chance, &end)| settle(last, end, chance));
    report.set_copies(copies.collect(), asked);
    report.detail.steps = effort.steps() as f64;
    Ok((report, is_whole || !has_deadlines))
}

/// Simulates every figure, or only those with deadlines if the others are `solved`.
pub(super) async fn sample(
    pulls: &Pulls,
    seed: u32,
    solved: Option<PullsReport>,
    work: &Work,
) -> Result<Report, Error> {
    let report = |simulation: &mut Simulation| match solved.clone() {
        Some(mut report) => {
            report.sample_deadlines(simulation);
            Report::new(&report)
        }
        None => PullsReport::sampled(pulls, simulation),
    };
    let mut simulation = Simulation::new(pulls, seed);
    loop {
        simulation.play(MOVES_PER_PAUSE);
        if simulation.progress() == 1.0 {
            break;
        }
        work.show(simulation.progress(), || report(&mut simulation)).await;
    }
    if simulation.gave_up || simulation.runs.runs() < FEWEST_RUNS {
        return Err(Error::new(&costliest_setting(pulls), Fault::TooMuchWork));
    }
    Ok(report(&mut simulation))
}

/// The largest goal, or its banner if that goal is a single copy.
fn costliest_setting(pulls: &Pulls) -> String {
    let largest =
        (0..pulls.plan.len()).rev().max_by_key(|&step| pulls.plan[step].total_copies()).unwrap_or(0);
    match &pulls.plan[largest] {
        step if step.is_set() => format!("pulls.plan.{largest}.items"),
        step if step.copies > 1 => format!("pulls.plan.{largest}.copies"),
        step => format!("pulls.banners.{}.rate", step.banner),
    }
}
