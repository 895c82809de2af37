//! From the chance of one piece to runs, stamina and days. Runs are independent, so the number T
//! up to the first good piece is geometric: P(T ≤ n) = 1 − (1 − per_run)ⁿ.

use super::report::FarmFigures;
use super::scenario::{Drops, Farm, Gear};
use crate::frame::Estimate;
use crate::frame::tries::{Law, Spread};
use crate::math::chance::{Support, share};

/// With a smaller chance a run, the runs needed could pass 2^53, where an f64 cannot count them.
pub(super) const LEAST_PER_RUN: f64 = 1e-14;

/// The chance of a success among so many tries, without losing the digits of a tiny `chance`.
fn at_least_once(chance: f64, tries: f64) -> f64 {
    if tries == 0.0 { 0.0 } else { -libm::expm1(tries * libm::log1p(-chance)) }
}

/// Reads a figure off the distribution of T.
fn of_runs<T>(per_run: f64, read: &dyn Fn(&Law) -> T) -> T {
    read(&Law {
        mean: 1.0 / per_run,
        sd: (1.0 - per_run).sqrt() / per_run,
        support: Support { least: 1, worst: (per_run == 1.0).then_some(1) },
        cumulative: &|runs| at_least_once(per_run, runs as f64),
    })
}

pub(super) fn spread(per_run: f64) -> Spread {
    of_runs(per_run, &|law| law.spread())
}

/// The runs that have this chance between them. Absent where either is certain.
pub(super) fn runs_worth(chance: f64, per_run: f64) -> Option<f64> {
    (chance < 1.0 && per_run < 1.0).then(|| libm::log1p(-chance) / libm::log1p(-per_run))
}

impl Farm {
    fn per_run(&self, per_drop: f64) -> f64 {
        let drops = self.drops.as_deref().unwrap_or(&[Drops { count: 1, chance: 1.0 }]);
        let mut hit = 0.0;
        let mut miss = 0.0;
        for entry in drops {
            hit += entry.chance * at_least_once(per_drop, entry.count.into());
            miss += entry.chance * libm::pow(1.0 - per_drop, entry.count.into());
        }
        share(hit, miss)
    }

    /// Every figure rises or falls with `chance`, so the ends of its margin give theirs.
    pub(super) fn figures(&self, gear: &Gear, chance: Estimate) -> FarmFigures {
        let odds = self.odds.iter().product::<f64>() * gear.main_odds().min(1.0);
        let per_drop = |chance: f64| odds * chance.clamp(0.0, 1.0);
        let per_run = |chance: f64| self.per_run(per_drop(chance));
        let within = |budget: u32| {
            let done = |per_run: f64| {
                if per_run > 0.0 { of_runs(per_run, &|law| law.done_by(budget.into())) } else { 0.0 }
            };
            chance.map(|chance| done(per_run(chance)))
        };
        let chances = FarmFigures {
            per_drop: Some(chance * odds),
            per_run: Some(chance.map(per_run)),
            within_budget: self.budget.map(within),
            ..FarmFigures::default()
        };
        if per_run(chance.value - chance.doubt()) < LEAST_PER_RUN {
            return chances;
        }
        let mean_runs = chance.map(|chance| 1.0 / per_run(chance));
        let needed =
            chance.map(|chance| of_runs(per_run(chance), &|law| law.quantile(self.confidence) as f64));
        let in_stamina = |runs: Estimate| self.stamina.map(|stamina| runs * stamina);
        let in_days = |runs: Estimate| self.runs_per_day.map(|daily| runs * (1.0 / daily));
        let luck = |budget: u32| of_runs(per_run(chance.value), &|law| law.luck(budget.into()));
        FarmFigures {
            luck: self.budget.filter(|_| chance.margin.is_none()).map(luck),
            mean_drops: Some(chance.map(|chance| 1.0 / per_drop(chance))),
            mean_runs: Some(mean_runs),
            mean_stamina: in_stamina(mean_runs),
            mean_days: in_days(mean_runs),
            needed: Some(needed),
            needed_stamina: in_stamina(needed),
            needed_days: in_days(needed),
            ..chances
        }
    }
}
