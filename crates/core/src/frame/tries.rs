//! The figures on a number of tries T, which several calculators report.

pub(crate) use super::distribution::{CONFIDENCE_SLACK, TriesLuck};
use super::error::{Error, Fault};
use super::{Distribution, Estimate, Path, apply};
use crate::math::chance::{Support, between};

limits! {
    pub(crate) const MOST_BUDGET: u32 = 10_000_000;
}
/// Past 2^53 an f64 cannot tell one try from the next.
const MOST_TRIES: u64 = 1 << 53;
const CURVE_POINTS: u64 = 200;
/// The curve leaves out this much at each end.
const CURVE_TAIL: f64 = 0.001;
/// The shares of players behind `low`, `lucky`, `median` and `high`.
const LANDMARKS: [f64; 4] = [0.025, 0.1, 0.5, 0.975];

#[apply(output)]
pub(crate) struct Tries {
    pub mean: Estimate,
    pub sd: Estimate,
    pub within_budget: Estimate,
    pub needed: Estimate,
    pub luck: TriesLuck,
}

/// The shape of T, for the page. A report holds it at `detail.spread`.
#[apply(output)]
pub(crate) struct Spread {
    /// The tries by which 2.5%, 10%, 50% and 97.5% of players are done.
    pub low: Estimate,
    pub lucky: Estimate,
    pub median: Estimate,
    pub high: Estimate,
    /// The most tries that can be needed, where there is a most.
    pub worst: Option<f64>,
    /// Evenly spaced numbers of tries, with P(T ≤ n) at each.
    pub tries: Vec<f64>,
    pub done_by: Vec<f64>,
    /// P(T = n), averaged over the tries since the point before, so that no spike is missed.
    pub exactly_at: Vec<f64>,
}

/// Checks the `budget` and `confidence` fields under `path`.
pub(crate) fn check_question(path: &Path, budget: u32, confidence: f64) -> Result<(), Error> {
    path.at("budget").count(budget, 0..=MOST_BUDGET)?;
    path.at("confidence").require((0.0..1.0).contains(&confidence), Fault::BadConfidence)
}

/// The distribution of T.
pub(crate) struct Law<'a> {
    pub mean: f64,
    pub sd: f64,
    pub support: Support,
    /// P(T ≤ n) at any n: a table's entry, or a formula where a table would be too long. It is
    /// asked about 200 times for the curve, in ascending order, and 10 log₂(sd) times for quantiles.
    pub cumulative: &'a dyn Fn(u64) -> f64,
}

impl Law<'_> {
    pub(crate) fn done_by(&self, n: u64) -> f64 {
        self.support.settle(n, (self.cumulative)(n))
    }

    /// The least n with P(T ≤ n) ≥ chance − 1e-12.
    pub(crate) fn quantile(&self, chance: f64) -> u64 {
        let reached = |n| self.done_by(n) >= chance - CONFIDENCE_SLACK;
        let (mut low, mut high, mut stride) =
            (0, (self.mean as u64).min(MOST_TRIES), (self.sd as u64).saturating_add(1));
        while high < MOST_TRIES && !reached(high) {
            (low, high) = (high + 1, high.saturating_add(stride).min(MOST_TRIES));
            stride = stride.saturating_mul(2);
        }
        while low < high {
            let middle = low + (high - low) / 2;
            if reached(middle) { high = middle } else { low = middle + 1 }
        }
        high
    }

    pub(crate) fn tries(&self, budget: u32, confidence: f64) -> Tries {
        Tries {
            mean: self.mean.into(),
            sd: self.sd.into(),
            within_budget: self.done_by(budget.into()).into(),
            needed: Estimate::exact(self.quantile(confidence) as f64),
            luck: self.luck(budget.into()),
        }
    }

    /// A share is exactly 0 or 1 only where the rules make it so: the page then calls a result impossible.
    pub(crate) fn luck(&self, n: u64) -> TriesLuck {
        let fewer = n.checked_sub(1).map_or(0.0, |before| self.done_by(before));
        let at_most = self.done_by(n);
        TriesLuck {
            fewer: fewer.into(),
            same: between(fewer, at_most).into(),
            more: between(at_most, 1.0).into(),
        }
    }

    pub(crate) fn spread(&self) -> Spread {
        let [low, lucky, median, high] =
            LANDMARKS.map(|chance| Estimate::exact(self.quantile(chance) as f64));
        let (worst, (first, last)) = (self.support.worst, self.curve_ends());
        let stride = (last - first).div_ceil(CURVE_POINTS).max(1);
        let (mut tries, mut done_by, mut exactly_at) = (Vec::new(), Vec::new(), Vec::new());
        let mut before = first.checked_sub(stride).map_or(0.0, |n| self.done_by(n));
        for point in 0..=(last - first).div_ceil(stride) {
            let n = first + point * stride;
            let chance = self.done_by(n).max(before);
            tries.push(n as f64);
            done_by.push(chance);
            exactly_at.push((chance - before) / stride.min(n + 1) as f64);
            before = chance;
        }
        Spread { low, lucky, median, high, worst: worst.map(|n| n as f64), tries, done_by, exactly_at }
    }

    /// The curve starts at 0 and ends at the worst case, unless that would leave it mostly flat.
    fn curve_ends(&self) -> (u64, u64) {
        let (first, last) = (self.quantile(CURVE_TAIL), self.quantile(1.0 - CURVE_TAIL).max(1));
        let near_worst = self.support.worst.filter(|&worst| worst <= last + last.saturating_sub(first) / 3);
        (if first > last / 2 + CURVE_POINTS { first } else { 0 }, near_worst.unwrap_or(last).max(1))
    }
}

impl Tries {
    /// From the tries that simulated runs took.
    pub(crate) fn sampled(runs: &Distribution, budget: u32, confidence: f64) -> Self {
        Self {
            mean: runs.mean(),
            sd: runs.sd(),
            within_budget: runs.share_up_to(budget.into()),
            // No tries are needed for no confidence, as in `Law::quantile`.
            needed: if confidence > CONFIDENCE_SLACK { runs.quantile(confidence) } else { 0.0.into() },
            luck: TriesLuck::sampled(runs, budget.into()),
        }
    }
}

impl TriesLuck {
    /// From the tries that simulated runs took.
    pub(crate) fn sampled(runs: &Distribution, n: u64) -> Self {
        runs.luck(n as f64, n as f64)
    }
}

impl Spread {
    /// From the tries that simulated runs took.
    pub(crate) fn sampled(runs: &Distribution) -> Self {
        let law = Law {
            mean: runs.mean().value,
            sd: runs.sd().value,
            support: Support { least: 0, worst: None },
            cumulative: &|n| runs.share_up_to(n as f64).value,
        };
        let [low, lucky, median, high] = LANDMARKS.map(|chance| runs.quantile(chance));
        Self { low, lucky, median, high, ..law.spread() }
    }
}
