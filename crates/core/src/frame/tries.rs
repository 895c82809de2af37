//! The figures on a number of tries T, which `pulls` and `reroll` both report.

use super::tally::{Margin, Tally, Z_95};
use crate::frame::error::{Error, Fault};
use crate::frame::{Path, apply};
use crate::math::chance::uncertain;
use crate::math::order::sort_numbers;

pub(crate) const MOST_BUDGET: u32 = 10_000_000;
/// `needed` forgives this much, so that rounding cannot move it past an exact tie.
pub(crate) const CONFIDENCE_SLACK: f64 = 1e-12;
/// Past 2^53 an f64 cannot tell one try from the next.
const MOST_TRIES: u64 = 1 << 53;
const CURVE_POINTS: u64 = 200;
/// The curve leaves out this much at each end.
const CURVE_TAIL: f64 = 0.001;
const LANDMARKS: [(&str, f64); 4] = [("low", 0.025), ("lucky", 0.1), ("median", 0.5), ("high", 0.975)];

#[apply(output)]
pub(crate) struct Tries {
    pub mean: f64,
    pub sd: f64,
    pub within_budget: f64,
    pub needed: f64,
}

/// The shape of T, for the page. A report holds it at `detail.spread`.
#[apply(output)]
pub(crate) struct Spread {
    /// The tries by which 2.5%, 10%, 50% and 97.5% of players are done.
    pub low: f64,
    pub lucky: f64,
    pub median: f64,
    pub high: f64,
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

/// The fewest and the most tries that can happen. They come from the rules, since a chance too
/// small for an f64 is still not 0.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Support {
    pub least: u64,
    pub worst: Option<u64>,
}

impl Support {
    /// A computed P(T ≤ n), made exactly 0 or 1 where it is certain and nowhere else.
    pub(crate) fn settle(self, n: u64, chance: f64) -> f64 {
        if n < self.least {
            0.0
        } else if self.worst.is_some_and(|worst| n >= worst) {
            1.0
        } else {
            uncertain(chance)
        }
    }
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
        let (within_budget, needed) = (self.done_by(budget.into()), self.quantile(confidence) as f64);
        Tries { mean: self.mean, sd: self.sd, within_budget, needed }
    }

    pub(crate) fn spread(&self) -> Spread {
        let [low, lucky, median, high] = LANDMARKS.map(|(_, chance)| self.quantile(chance) as f64);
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

/// The tries that simulated runs took.
#[derive(Debug, Clone, Default)]
pub(crate) struct Runs {
    tries: Vec<f64>,
    tally: Tally,
}

/// Figures from `Runs`, with a margin for each of `tries` and each landmark of `detail.spread`.
pub(crate) struct Estimate {
    pub tries: Tries,
    pub spread: Spread,
    pub margins: Vec<(String, Margin)>,
}

impl Runs {
    pub(crate) fn add(&mut self, tries: u64) {
        self.tries.push(tries as f64);
        self.tally.add(tries as f64);
    }

    pub(crate) fn count(&self) -> u32 {
        self.tally.runs()
    }

    /// The share of runs that took at most `budget` tries.
    pub(crate) fn share_within(&self, budget: u32) -> f64 {
        let within = self.tries.iter().filter(|&&tries| tries <= budget.into()).count();
        within as f64 / self.tries.len() as f64
    }

    /// Needs at least one run. `within_budget` is the share of runs that count as a success.
    pub(crate) fn estimate(&mut self, within_budget: f64, confidence: f64) -> Estimate {
        sort_numbers(&mut self.tries);
        let (runs, sorted) = (self.count(), &self.tries);
        let law = Law {
            mean: self.tally.mean(),
            sd: self.tally.sd(),
            support: Support { least: 0, worst: None },
            cumulative: &|n| sorted.partition_point(|&tries| tries <= n as f64) as f64 / f64::from(runs),
        };
        // The true quantile lies between those at the ends of the interval for its chance.
        let quantile_margin = |chance: f64| {
            let blur = Margin::of_share(chance, runs).margin;
            let [low, at, high] = [-blur, 0.0, blur].map(|by| law.quantile((chance + by).min(1.0)));
            Margin { margin: (high - at).max(at - low) as f64, runs }
        };
        let mut margins = vec![
            ("mean".to_owned(), self.tally.margin()),
            ("sd".to_owned(), self.sd_margin()),
            ("within_budget".to_owned(), Margin::of_share(within_budget, runs)),
            ("needed".to_owned(), quantile_margin(confidence)),
        ];
        for (name, chance) in LANDMARKS {
            margins.push((["detail.spread.", name].concat(), quantile_margin(chance)));
        }
        Estimate { tries: Tries { within_budget, ..law.tries(0, confidence) }, spread: law.spread(), margins }
    }

    /// The variance of a sample's variance is (μ₄ − σ⁴) / n + 2σ⁴ / n², near enough.
    fn sd_margin(&self) -> Margin {
        let (runs, mean, sd) = (self.count(), self.tally.mean(), self.tally.sd());
        let (count, square) = (f64::from(runs), |x: f64| x * x);
        let fourth = self.tries.iter().map(|tries| square(square(tries - mean))).sum::<f64>() / count;
        let variance = (fourth - square(sd * sd)).max(0.0) / count + 2.0 * square(sd * sd / count);
        Margin { margin: if sd > 0.0 { Z_95 * variance.sqrt() / (2.0 * sd) } else { 0.0 }, runs }
    }
}
