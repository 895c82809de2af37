//! The answer's figures.

use std::collections::BTreeMap;

use super::advice::{LevelAdvice, Plans};
use super::scenario::Upgrade;
use crate::frame::{Estimate, apply};
use crate::math::markov::Bounds;

/// The shares of players behind `lucky`, `median` and `unlucky`.
pub(super) const LANDMARKS: [f64; 3] = [0.1, 0.5, 0.9];
pub(super) const COST_POINTS: usize = 100;
pub(super) const DESTRUCTION_POINTS: usize = 40;

#[apply(output)]
#[derive(Default)]
pub(crate) struct UpgradeReport {
    /// Of the total cost.
    pub mean: Estimate,
    pub sd: Estimate,
    pub tries: Estimate,
    pub destructions: Estimate,
    pub no_destruction: Estimate,
    pub items: BTreeMap<String, Estimate>,
    pub within_budget: Option<Estimate>,
    pub needed: Option<Estimate>,
    pub detail: UpgradeDetail,
}

#[apply(output)]
#[derive(Default)]
pub(crate) struct UpgradeDetail {
    /// The chance of needing more than the budget.
    pub over_budget: Option<Estimate>,
    /// The shapes of the cost and of the destructions come with `confidence`.
    pub spread: Option<CostSpread>,
    pub destroyed: Option<Curve>,
    /// From the lowest level that the climb can fall to.
    pub levels: Option<Vec<LevelAdvice>>,
    /// Left out where no level has a choice.
    pub plans: Option<Plans>,
    pub steps: f64,
}

#[apply(output)]
#[derive(Default)]
pub(crate) struct CostSpread {
    /// The costs that 10%, 50% and 90% of players stay within.
    pub lucky: Estimate,
    pub median: Estimate,
    pub unlucky: Estimate,
    /// The most that the climb can cost, where there is a most.
    pub worst: Option<f64>,
    pub curve: Curve,
}

#[apply(output)]
#[derive(Default)]
pub(crate) struct Curve {
    /// In ascending order, each with the chance of at most that total.
    pub totals: Vec<f64>,
    pub done_by: Vec<f64>,
    /// The chance of a total above the point before, up to this one.
    pub since_last: Vec<f64>,
    /// The largest margin in `done_by`: 0 if all are exact.
    pub margin: f64,
}

impl Curve {
    pub(super) fn new(points: impl IntoIterator<Item = (f64, Estimate)>) -> Self {
        let mut curve = Self::default();
        let mut before = 0.0;
        for (total, chance) in points {
            let done_by = chance.value.max(before);
            curve.totals.push(total);
            curve.done_by.push(done_by);
            curve.since_last.push(done_by - before);
            curve.margin = curve.margin.max(chance.doubt());
            before = done_by;
        }
        curve
    }
}

impl From<Bounds> for Estimate {
    fn from(bounds: Bounds) -> Self {
        Self::between(bounds.low, bounds.high)
    }
}

impl UpgradeReport {
    pub(super) fn set_within_budget(&mut self, chance: Option<Estimate>) {
        self.within_budget = chance;
        self.detail.over_budget = chance.map(|chance| Estimate::exact(1.0) - chance);
    }

    /// For an item that is at its target already.
    pub(super) fn arrived(scenario: &Upgrade) -> Self {
        let certain = Estimate::exact(1.0);
        let spread =
            CostSpread { worst: Some(0.0), curve: Curve::new([(0.0, certain)]), ..CostSpread::default() };
        let mut figures = Self {
            no_destruction: certain,
            items: scenario.prices.keys().map(|item| (item.clone(), Estimate::default())).collect(),
            needed: scenario.confidence.map(|_| Estimate::default()),
            detail: UpgradeDetail { spread: scenario.confidence.map(|_| spread), ..UpgradeDetail::default() },
            ..Self::default()
        };
        figures.set_within_budget(scenario.budget.map(|_| certain));
        figures
    }
}
