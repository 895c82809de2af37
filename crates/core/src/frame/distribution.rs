//! The one distribution whose outcomes are listed, whether they were solved for or sampled. Its
//! figures are `Estimate`s, so its readers need not know which. (For a number of tries with no end,
//! `tries::Law` reads the same figures off a formula.)

use super::apply;
use super::estimate::{Estimate, Margin, Z_95};
use super::tally::Tally;
use crate::math::chance::uncertain;
use crate::math::order::sort_numbers;

/// A quantile forgives this much, so that rounding cannot move it past an exact tie.
pub(crate) const CONFIDENCE_SLACK: f64 = 1e-12;

/// The shares of players below a result, at it and above it: fewer tries than the budget, say.
#[apply(output)]
pub(crate) struct TriesLuck {
    pub fewer: Estimate,
    pub same: Estimate,
    pub more: Estimate,
}

#[derive(Debug, Clone, Copy)]
struct Outcome {
    value: f64,
    /// A chance, or a number of runs.
    weight: f64,
    /// With the weights of all lower outcomes.
    running: f64,
}

#[derive(Debug, Clone, Copy)]
enum Origin {
    /// Between the least and the most that the rules allow: a chance too small to count is still not 0.
    Solved { least: f64, most: f64 },
    /// For `grain`, see `Tally::with_grain`.
    Sampled { runs: u32, grain: f64 },
}

/// It has at least one outcome.
#[derive(Debug, Clone)]
pub(crate) struct Distribution {
    /// Ascending.
    outcomes: Vec<Outcome>,
    origin: Origin,
}

impl Distribution {
    fn new(entries: &mut dyn Iterator<Item = (f64, f64)>, origin: Origin) -> Self {
        let mut running = 0.0;
        let outcomes = entries.map(|(value, weight)| {
            running += weight;
            Outcome { value, weight, running }
        });
        Self { outcomes: outcomes.collect(), origin }
    }

    /// From ascending values with their chances.
    pub(crate) fn solved(mut entries: impl Iterator<Item = (f64, f64)>, least: f64, most: f64) -> Self {
        Self::new(&mut entries, Origin::Solved { least, most })
    }

    /// From ascending values with the number of runs that had each.
    pub(crate) fn counted(mut entries: impl Iterator<Item = (f64, f64)>, runs: u32, grain: f64) -> Self {
        Self::new(&mut entries, Origin::Sampled { runs, grain })
    }

    /// From each run's value. Sorts them.
    pub(crate) fn sampled(values: &mut [f64], grain: f64) -> Self {
        sort_numbers(values);
        let alike = values.chunk_by(|a, b| a == b).map(|alike| (alike[0], alike.len() as f64));
        Self::counted(alike, values.len() as u32, grain)
    }

    fn total(&self) -> f64 {
        match self.origin {
            Origin::Solved { .. } => 1.0,
            Origin::Sampled { runs, .. } => runs.into(),
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.outcomes.len()
    }

    /// Each value, ascending, with its chance.
    pub(crate) fn entries(&self) -> impl Iterator<Item = (f64, f64)> {
        self.outcomes.iter().map(|outcome| (outcome.value, outcome.weight / self.total()))
    }

    fn tally(&self, worth: &dyn Fn(f64) -> f64, grain: f64) -> Tally {
        let mut tally = Tally::with_grain(grain);
        self.outcomes.iter().for_each(|outcome| tally.add_times(worth(outcome.value), outcome.weight as u32));
        tally
    }

    /// The mean of a function of the outcome, which has a `grain` of its own.
    pub(crate) fn mean_of(&self, worth: &dyn Fn(f64) -> f64, grain: f64) -> Estimate {
        match self.origin {
            Origin::Solved { .. } => {
                self.entries().map(|(value, chance)| chance * worth(value)).sum::<f64>().into()
            }
            Origin::Sampled { .. } => self.tally(worth, grain).estimate(),
        }
    }

    fn grain(&self) -> f64 {
        match self.origin {
            Origin::Solved { .. } => 0.0,
            Origin::Sampled { grain, .. } => grain,
        }
    }

    pub(crate) fn mean(&self) -> Estimate {
        self.mean_of(&|value| value, self.grain())
    }

    /// The variance of a sample's variance is (μ₄ − σ⁴) / n + 2σ⁴ / n², near enough.
    pub(crate) fn sd(&self) -> Estimate {
        let square = |x: f64| x * x;
        let mean = self.mean().value;
        let moment = |power: &dyn Fn(f64) -> f64| {
            self.entries().map(|(value, chance)| chance * power(value - mean)).sum::<f64>()
        };
        let Origin::Sampled { runs, grain } = self.origin else { return moment(&square).sqrt().into() };
        let count = f64::from(runs);
        let variance = square(self.tally(&|value| value, grain).sd());
        let fourth = moment(&|gap| square(square(gap)));
        let wobble = (fourth - square(variance)).max(0.0) / count + 2.0 * square(variance / count);
        let margin = libm::hypot(Z_95 * wobble.sqrt(), square(grain) * Margin::of_share(0.0, runs).margin);
        let variance = Estimate { value: variance, margin: Some(Margin::sampled(margin, runs)) };
        variance.map(|variance| variance.max(0.0).sqrt())
    }

    /// The chance of the values that `counts`, which weigh `weight` and are all those on one side of a line.
    fn share(&self, weight: f64, counts: &dyn Fn(f64) -> bool) -> Estimate {
        match self.origin {
            Origin::Sampled { runs, .. } => Estimate::hits(weight as u32, runs),
            Origin::Solved { least, most } => Estimate::exact(match (counts(least), counts(most)) {
                (true, true) => 1.0,
                (false, false) => 0.0,
                _ => uncertain(weight),
            }),
        }
    }

    /// The chance of at most this value.
    pub(crate) fn share_up_to(&self, most: f64) -> Estimate {
        let within = &self.outcomes[..self.outcomes.partition_point(|outcome| outcome.value <= most)];
        self.share(within.last().map_or(0.0, |outcome| outcome.running), &|value| value <= most)
    }

    /// The chance of at least this value. It is summed apart, so that a thin tail keeps its digits.
    pub(crate) fn share_from(&self, least: f64) -> Estimate {
        let within = &self.outcomes[self.outcomes.partition_point(|outcome| outcome.value < least)..];
        self.share(within.iter().map(|outcome| outcome.weight).sum(), &|value| value >= least)
    }

    /// The shares below, within and above a range of values that count as one result.
    pub(crate) fn luck(&self, low: f64, high: f64) -> TriesLuck {
        let same = self.outcomes.iter().filter(|outcome| (low..=high).contains(&outcome.value));
        let weight = same.map(|outcome| outcome.weight).sum();
        let fewer = self.share_up_to(low.next_down());
        let more = self.share_from(high.next_up());
        let same = match self.origin {
            Origin::Sampled { runs, .. } => Estimate::hits(weight as u32, runs),
            Origin::Solved { .. } => Estimate::exact(match (fewer.value, more.value) {
                (0.0, 0.0) => 1.0,
                (1.0, _) | (_, 1.0) => 0.0,
                _ => uncertain(weight),
            }),
        };
        TriesLuck { fewer, same, more }
    }

    /// The least value that is not exceeded with this chance, taking the outcomes at their word.
    pub(crate) fn value_at(&self, chance: f64) -> f64 {
        let wanted = (chance - CONFIDENCE_SLACK) * self.total();
        let place = self.outcomes.partition_point(|outcome| outcome.running < wanted);
        self.outcomes[place.min(self.len() - 1)].value
    }

    pub(crate) fn quantile(&self, chance: f64) -> Estimate {
        self.rising(chance, self.grain(), &|chance| self.value_at(chance))
    }

    /// A figure that rises with a chance read off these outcomes, as a quantile does. The true one
    /// lies between those at the ends of that chance's interval; half its `grain` where they agree.
    pub(crate) fn rising(&self, chance: f64, grain: f64, figure: &dyn Fn(f64) -> f64) -> Estimate {
        let value = figure(chance);
        let Origin::Sampled { runs, .. } = self.origin else { return value.into() };
        let blur = Margin::of_share(chance, runs).margin;
        let reach = (figure((chance + blur).min(1.0)) - value).max(value - figure(chance - blur));
        Estimate { value, margin: Some(Margin::sampled(if reach > 0.0 { reach } else { grain / 2.0 }, runs)) }
    }
}

#[test]
fn solved_and_sampled_outcomes_give_the_same_figures_but_for_margins() {
    let solved = Distribution::solved([(1.0, 0.25), (2.0, 0.5), (5.0, 0.25)].into_iter(), 0.0, 5.0);
    let sampled = Distribution::sampled(&mut [5.0, 2.0, 1.0, 2.0], 1.0);
    let figures = |of: &Distribution| {
        [of.mean(), of.quantile(0.75), of.quantile(0.76), of.share_up_to(2.0), of.share_from(2.0)]
    };
    for distribution in [&solved, &sampled] {
        assert_eq!(figures(distribution).map(|figure| figure.value), [2.5, 2.0, 5.0, 0.75, 0.75]);
    }
    assert!(figures(&solved).iter().all(|figure| figure.margin.is_none()));
    assert!(figures(&sampled).iter().all(|figure| figure.doubt() > 0.0));
    // The rules allow 0, so a result of 1 or more is not certain.
    assert!(solved.share_from(1.0).value < 1.0 && solved.share_up_to(5.0).value == 1.0);
    assert_eq!(solved.sd().value, 1.5);
}
