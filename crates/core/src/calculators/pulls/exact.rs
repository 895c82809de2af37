//! The exact route: one pass over the plan without deadlines, and one with them.

use super::budget::MOST_EXTRA_STEPS;
use super::budget::{FAR, afford};
use super::copies;
use super::gap::Gap;
use super::plan::Planner;
use super::rules::{Rules, Table};
use super::scenario::Pulls;
use super::ticks::{Ticks, Total};
use crate::frame::effort::{Effort, Spent};
use crate::math::masses::Masses;

pub(super) struct Solver<'a> {
    planner: Planner<'a>,
    ticks: Ticks,
}

/// What the pass with deadlines has found so far.
#[derive(Default)]
pub(super) struct Timely {
    /// The chance that each step, and all before it, end in time.
    pub steps: Vec<f64>,
    /// The chance of at least 1, 2, … copies in the last step.
    pub copies: Vec<f64>,
}

fn rules_of(pulls: &Pulls) -> Result<Vec<Rules<'_>>, Spent> {
    let mut all = Vec::new();
    for (index, banner) in pulls.banners.iter().enumerate() {
        let is_used = pulls.plan.iter().any(|step| step.banner as usize == index);
        let gap = if is_used { Gap::of(banner)? } else { Gap::new(vec![0.0]) };
        all.push(Rules::new(banner, gap, Table::new(banner.states())));
    }
    Ok(all)
}

impl<'a> Solver<'a> {
    pub(super) fn new(pulls: &'a Pulls) -> Result<Self, Spent> {
        let mut rules = rules_of(pulls)?;
        let ticks = Ticks::choose(pulls, &mut rules);
        Ok(Self { planner: Planner::new(pulls, rules), ticks })
    }

    /// Without deadlines the banners are independent, so each is played to its end in turn.
    pub(super) async fn total(&mut self, effort: &Effort<'_>) -> Result<Total, Spent> {
        let (plan, mut totals) = (&self.planner.pulls.plan, [Masses::certain(0), Masses::certain(0)]);
        for banner in 0..self.planner.rules.len() {
            let mut progress = self.planner.start();
            for step in (0..plan.len()).filter(|&step| plan[step].banner as usize == banner) {
                self.planner.take(&mut progress, step, FAR, effort).await?;
            }
            let total = &mut totals[usize::from(self.ticks.counted[banner])];
            let (before, own) = (std::mem::take(total), progress.pulls());
            drop(progress);
            effort.add_convolution(total, (&before, &own), FAR).await?;
        }
        let [pulls, ticks] = totals;
        // Mass goes missing only if it is stuck beyond the reach of any table.
        afford((pulls.total() * ticks.total() - 1.0).abs() < 1e-10)?;
        Total::new(pulls, ticks, self.ticks.rate, effort).await
    }

    /// Plays the steps in order, dropping whoever misses a deadline. It counts up to `most_copies`
    /// in the last step, and plays that step itself only if `whole`.
    pub(super) async fn timely(
        mut self,
        whole: bool,
        most_copies: usize,
        found: &mut Timely,
        effort: &Effort<'_>,
    ) -> Result<(), Spent> {
        let pulls = self.planner.pulls;
        let in_ticks = pulls.plan.iter().all(|step| self.ticks.counted[step.banner as usize]);
        if !in_ticks && self.ticks.rate > 0.0 {
            self.planner = Planner::new(pulls, rules_of(pulls)?);
        }
        let (mut progress, mut until, mut passed) = (self.planner.start(), 0, 0);
        for (step, deadline) in pulls.deadlines().into_iter().enumerate() {
            if in_ticks {
                // The ticks by a deadline are random. Count the most there can be as the deadline,
                // and those that fail to come as spent.
                afford((deadline as f64 * self.ticks.rate) < (FAR / 2) as f64)?;
                let mut unticked = Masses::binomial(deadline - passed, self.ticks.rate);
                (until, passed) = (until + unticked.end() - 1, deadline);
                unticked.first = 0;
                unticked.values.reverse();
                progress.delay(&unticked, until, effort).await?;
            } else {
                until = deadline.min(FAR as u64 - 1) as usize;
            }
            let is_last = step + 1 == pulls.plan.len();
            let before_last =
                (is_last && most_copies > 0).then(|| progress.on_banner(pulls.plan[step].banner as usize));
            if whole || !is_last {
                self.planner.take(&mut progress, step, until, effort).await?;
                found.steps.push(progress.pulls().total());
            }
            if let Some(entries) = before_last {
                effort.allow(effort.left().min(MOST_EXTRA_STEPS));
                found.copies = copies::at_least(&self.planner, &entries, until, most_copies, effort).await?;
            }
        }
        Ok(())
    }
}
