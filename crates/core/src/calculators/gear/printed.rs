//! From the value that the game prints on a line to the rolls that can lie behind it.

use super::recipe::Rated;
use super::scenario::{GearFault, MOST_DECIMALS, Rounding};
use super::sums::{Amount, Sums};
use crate::frame::effort::{Effort, Spent};

/// Players' tables give a roll to one more digit than the game prints, so each may be off by half of
/// that digit and a hair. Genshin prints 18.7 for three crit damage rolls that its table sums to 18.648.
const TABLE_ERROR: f64 = 0.06;
/// In units of the last printed digit: a sum that is exactly on a boundary must not fall short of it.
const NUDGE: f64 = 1e-6;

/// How a number is shown.
#[derive(Clone, Copy)]
pub(super) struct Printer {
    pub decimals: u32,
    pub rounding: Rounding,
}

impl Printer {
    fn scale(self) -> f64 {
        f64::from(10_u32.pow(self.decimals))
    }

    pub(super) fn print(self, value: f64) -> f64 {
        let lift = match self.rounding {
            Rounding::Nearest => 0.5,
            Rounding::Down => 0.0,
        };
        (value * self.scale() + lift + NUDGE).floor() / self.scale()
    }

    /// A player who gives more digits than the game shows knows more, such as 4.6 speed behind a 4.
    fn as_fine_as(self, shown: f64) -> Self {
        let finer = (self.decimals + 1..=MOST_DECIMALS)
            .map(|decimals| Self { decimals, rounding: Rounding::Nearest });
        let mut printers = std::iter::once(self).chain(finer);
        printers.find(|printer| printer.print(shown) == shown).unwrap_or(Self::FULL)
    }

    pub(super) const FULL: Self = Self { decimals: MOST_DECIMALS, rounding: Rounding::Nearest };

    /// Whether a value, give or take `leeway` units of the last digit, prints as `shown` does.
    fn may_show(self, value: f64, shown: f64, leeway: f64) -> bool {
        let leeway = leeway / self.scale();
        (self.print(value - leeway)..=self.print(value + leeway)).contains(&self.print(shown))
    }
}

/// A printed line, matched to its rolls.
pub(super) struct Matched {
    pub stat: usize,
    /// By raises: the values that print so. Their chances sum to that of printing so with that many.
    pub values: Vec<Sums>,
    /// By raises: the first rolls that can lead to those values, with chances that sum to the same.
    pub first_rolls: Vec<Sums>,
}

/// Every sum of a stat's rolls.
pub(super) struct RollSums<'a> {
    stat: usize,
    roll: &'a Sums,
    /// By the number of rolls, from none.
    sums: Vec<Sums>,
}

impl<'a> RollSums<'a> {
    pub(super) async fn new(
        stats: &'a [Rated],
        stat: usize,
        most_raises: usize,
        effort: &Effort<'_>,
    ) -> Result<Self, Spent> {
        let roll = &stats[stat].roll;
        let mut sums = vec![Sums::certain(0.0)];
        for rolls in 0..=most_raises {
            sums.push(sums[rolls].plus(roll, effort).await?);
        }
        Ok(Self { stat, roll, sums })
    }

    /// The table is taken at its word if that explains the value, and else given its leeway.
    pub(super) fn explain(&self, shown: f64, printer: Printer) -> Result<Matched, GearFault> {
        let fine = printer.as_fine_as(shown);
        let attempt =
            |error: f64| self.matching(&|value, rolls| fine.may_show(value, shown, error * rolls as f64));
        let mut attempts = [0.0, TABLE_ERROR].into_iter().map(attempt);
        let found = attempts.find(|matched| matched.values.iter().any(|values| !values.is_empty()));
        found.ok_or_else(|| self.nearest(shown, printer))
    }

    /// A line whose value is not given may have any.
    pub(super) fn unseen(&self) -> Matched {
        self.matching(&|_, _| true)
    }

    /// `fits` is asked about a value and the number of rolls in it.
    fn matching(&self, fits: &dyn Fn(f64, usize) -> bool) -> Matched {
        let mut matched = Matched { stat: self.stat, values: Vec::new(), first_rolls: Vec::new() };
        for rolls in 1..self.sums.len() {
            let fits = |value| fits(value, rolls);
            let mut first_rolls = Vec::new();
            for first in self.roll.amounts() {
                let raises = self.sums[rolls - 1].only(&|raised| fits(first.value + raised));
                if !raises.is_empty() {
                    first_rolls.push(Amount { value: first.value, chance: first.chance * raises.total() });
                }
            }
            matched.values.push(self.sums[rolls].only(&fits));
            matched.first_rolls.push(first_rolls.into_iter().collect());
        }
        matched
    }

    fn nearest(&self, shown: f64, printer: Printer) -> GearFault {
        let possible = || self.sums[1..].iter().flat_map(Sums::amounts).map(|sum| printer.print(sum.value));
        GearFault::NoSuchRolls {
            below: possible().filter(|&value| value < shown).reduce(f64::max),
            above: possible().filter(|&value| value > shown).reduce(f64::min),
        }
    }
}
