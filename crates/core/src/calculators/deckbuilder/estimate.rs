//! Figures that are either solved or sampled, and the two distributions that every answer rests on.

use super::outlook::Solved;
use crate::frame::{Margin, Z_95};
use crate::math::chance::share;

#[derive(Clone, Copy, Default)]
pub(super) struct Estimate {
    pub value: f64,
    pub margin: Option<Margin>,
}

impl Estimate {
    pub(super) fn exact(value: f64) -> Self {
        Self { value, margin: None }
    }

    /// The mean of `runs` values, from their sum and the sum of their squares.
    pub(super) fn sampled_mean(sum: f64, squares: f64, runs: u32) -> Self {
        let n = f64::from(runs.max(1));
        let variance = (squares - sum * sum / n).max(0.0) / (n - 1.0).max(1.0);
        Self { value: sum / n, margin: Some(Margin::sampled(Z_95 * (variance / n).sqrt(), runs)) }
    }

    /// The difference of two independent estimates.
    pub(super) fn minus(self, other: Self) -> Self {
        let width = |estimate: Self| estimate.margin.map_or(0.0, |margin| margin.margin * margin.margin);
        let margin = (width(self) + width(other)).sqrt();
        let margin = self.margin.or(other.margin).map(|own| Margin { margin, ..own });
        Self { value: self.value - other.value, margin }
    }
}

/// The margins of a report's sampled figures, by path.
#[derive(Clone, Default)]
pub(super) struct Margins(pub Vec<(String, Margin)>);

impl Margins {
    pub(super) fn note(&mut self, path: &str, estimate: Estimate) -> f64 {
        self.0.extend(estimate.margin.map(|margin| (path.to_owned(), margin)));
        estimate.value
    }

    /// Notes the figure at `{list}.{index}{field}`.
    pub(super) fn note_item(&mut self, list: &str, index: usize, field: &str, estimate: Estimate) -> f64 {
        if estimate.margin.is_none() {
            return estimate.value;
        }
        self.note(&format!("{list}.{index}{field}"), estimate)
    }

    pub(super) fn note_list(
        &mut self,
        list: &str,
        length: usize,
        item: &dyn Fn(usize) -> Estimate,
    ) -> Vec<f64> {
        (0..length).map(|index| self.note_item(list, index, "", item(index))).collect()
    }
}

/// Adds to a list of weights, lengthening it as needed.
pub(super) fn add_at(weights: &mut Vec<f64>, index: usize, weight: f64) {
    if weights.len() <= index {
        weights.resize(index + 1, 0.0);
    }
    weights[index] += weight;
}

/// What the first turn brings.
#[derive(Clone)]
pub(super) struct FirstHand {
    /// The weight of each number of coins, of all fewer, and of all from it up.
    coins: Vec<f64>,
    below: Vec<f64>,
    from: Vec<f64>,
    runs: Option<u32>,
    /// Mean copies drawn of each card.
    pub copies: Vec<Estimate>,
    /// Mean cards taken off the pile, drawn or scried away.
    pub taken: Estimate,
}

impl FirstHand {
    /// `coins` holds chances, or counts out of `runs`.
    pub(super) fn new(coins: Vec<f64>, runs: Option<u32>, copies: Vec<Estimate>, taken: Estimate) -> Self {
        let length = coins.len();
        let (mut below, mut from) = (vec![0.0; length + 1], vec![0.0; length + 1]);
        for (up, down) in (0..length).zip((0..length).rev()) {
            below[up + 1] = below[up] + coins[up];
            from[down] = from[down + 1] + coins[down];
        }
        Self { coins, below, from, runs, copies, taken }
    }

    pub(super) fn most_coins(&self) -> usize {
        self.coins.len() - 1
    }

    fn chance(&self, hit: f64, miss: f64) -> Estimate {
        let value = share(hit, miss);
        Estimate { value, margin: self.runs.map(|runs| Margin::of_share(value, runs)) }
    }

    pub(super) fn exactly(&self, coins: usize) -> Estimate {
        self.chance(self.coins[coins], self.below[coins] + self.from[coins + 1])
    }

    pub(super) fn at_least(&self, coins: usize) -> Estimate {
        let coins = coins.min(self.coins.len());
        self.chance(self.from[coins], self.below[coins])
    }

    /// The first turn of a goal of `coins` or more, for a hand that is solved.
    pub(super) fn as_first_turn_of_goal(&self, coins: usize) -> Solved {
        let coins = coins.min(self.coins.len());
        Solved { met_on: vec![self.from[coins]], open: self.below[coins] }
    }

    pub(super) fn mean_of(&self, worth: &dyn Fn(usize) -> f64) -> Estimate {
        let (mut sum, mut squares) = (0.0, 0.0);
        for (coins, weight) in self.coins.iter().enumerate() {
            let value = worth(coins);
            sum += weight * value;
            squares += weight * value * value;
        }
        match self.runs {
            Some(runs) => Estimate::sampled_mean(sum, squares, runs),
            None => Estimate::exact(sum / self.from[0]),
        }
    }

    pub(super) fn mean_coins(&self) -> Estimate {
        self.mean_of(&|coins| coins as f64)
    }
}
