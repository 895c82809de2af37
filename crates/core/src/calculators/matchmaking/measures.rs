//! The four measures of fairness, as sums that can be weighted and added.

use std::f64::consts::LN_10;

use super::Match;
use crate::frame::tally::Tally;
use crate::frame::{Margin, Z_95};

/// The log-odds of a win for each point of skill.
pub(super) const SLOPE: f64 = LN_10 / 400.0;

/// 10^(skill / 400): a player beats another with chance `own / (own + other)`.
pub(super) fn strength(skill: f64) -> f64 {
    libm::exp((SLOPE * skill).clamp(-700.0, 700.0))
}

pub(super) fn win_chance(lead: f64) -> f64 {
    1.0 / (1.0 + strength(-lead))
}

/// Counts `unfair` rather than fair matches, so that "all fair" is an exact 0.
#[derive(Clone, Copy, Default)]
pub(super) struct Sums {
    pub gap: f64,
    pub unfair: f64,
    pub blowout: f64,
    pub wins: f64,
    /// Matches that binning may have put on the wrong side of a threshold.
    pub doubt: f64,
}

impl Sums {
    /// One match between players `gap` apart, of which the stronger wins `wins`.
    #[inline(always)]
    pub(super) fn of_match(scenario: &Match, gap: f64, wins: f64) -> Self {
        let count = |holds: bool| f64::from(u8::from(holds));
        let (unfair, blowout) = (count(gap > scenario.fair_gap), count(gap >= scenario.blowout_gap));
        Self { gap, unfair, blowout, wins, doubt: 0.0 }
    }

    #[inline(always)]
    pub(super) fn plus(self, other: Self, weight: f64) -> Self {
        Self {
            gap: self.gap + weight * other.gap,
            unfair: self.unfair + weight * other.unfair,
            blowout: self.blowout + weight * other.blowout,
            wins: self.wins + weight * other.wins,
            doubt: self.doubt + weight * other.doubt,
        }
    }

    pub(super) fn over(self, total: f64) -> Self {
        Self::default().plus(self, 1.0 / total)
    }

    /// In the order of `MEASURES`.
    pub(super) fn figures(self) -> [f64; 4] {
        [self.gap, 1.0 - self.unfair, self.blowout, self.wins]
    }
}

/// The figures of a row, by their names in the report.
pub(super) const MEASURES: [&str; 5] = ["mean_gap", "fair", "blowout", "stronger_wins", "unmatched"];

/// What one window gives in one population, in the order of `MEASURES`. With nobody matched there
/// is only `unmatched`.
#[derive(Clone, Copy, Default)]
pub(super) struct Outcome {
    pub figures: [Option<f64>; 5],
    pub doubt: f64,
}

/// Windows with their outcomes.
pub(super) type Known = Vec<(f64, Outcome)>;

impl Outcome {
    pub(super) fn new(means: Option<[f64; 4]>, unmatched: f64, doubt: f64) -> Self {
        let mut figures = [Some(unmatched); 5];
        for (index, figure) in figures[..4].iter_mut().enumerate() {
            *figure = means.map(|means| means[index]);
        }
        Self { figures, doubt }
    }
}

/// The margin of a mean of few runs, by a series for Student's t that is within 2% from two runs up.
pub(super) fn few_runs_margin(tally: &Tally) -> Margin {
    let inverse = 1.0 / f64::from(tally.runs().max(2) - 1);
    let quantile = Z_95 + inverse * (2.372 + inverse * (2.823 + inverse * (2.556 + inverse * 3.0)));
    Margin::sampled(tally.margin().margin * quantile / Z_95, tally.runs())
}
