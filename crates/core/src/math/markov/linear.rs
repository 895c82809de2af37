//! The linear equations of a chain: each state's value is its reward plus what follows, discounted.

use std::ops::Range;

use super::{Chain, Timing};
use crate::frame::effort::{Effort, Spent};
use crate::math::complex::{self, Complex};

const LARGEST_BLOCK: usize = 1_200;

/// Weights for a move of 1, 2, … tries, when each try discounts by z = e⁻ˢ.
struct Discounts {
    /// zᵗ.
    powers: Vec<Complex>,
    /// 1 + z + … + zᵗ⁻¹.
    sums: Vec<Complex>,
    /// 1 − z.
    loss: Complex,
}

impl Discounts {
    fn new(s: Complex, span: usize) -> Self {
        let z = complex::exp(-s);
        let (mut powers, mut sums) = (Vec::new(), Vec::new());
        let (mut power, mut sum) = (Complex::from(1.0), Complex::ZERO);
        for _ in 0..span {
            sum += power;
            power = power * z;
            powers.push(power);
            sums.push(sum);
        }
        Self { powers, sums, loss: -complex::exp_minus_one(-s) }
    }
}

fn weigh(timing: &Timing, weights: &[Complex]) -> Complex {
    timing.iter().zip(weights).fold(Complex::ZERO, |sum, (&chance, &weight)| sum + weight * chance)
}

/// One state's equation within a block: value × (exit + Σ links) = reward + Σ links × their values.
/// Keeping `exit` apart, as Grassmann, Taksar and Heyman do, avoids forming 1 − (nearly 1).
struct Row {
    links: Vec<Complex>,
    exit: Complex,
    reward: Complex,
}

impl Chain {
    /// Each state's Σₙ P(T > n) e⁻ˢⁿ, which at s = 0 is its mean. With `rewards`, the sum of those
    /// of the states passed through instead.
    pub(super) async fn solve(
        &self,
        s: Complex,
        rewards: Option<&[f64]>,
        effort: &Effort<'_>,
    ) -> Result<Vec<Complex>, Spent> {
        let discounts = Discounts::new(s, self.span);
        let mut values = Vec::with_capacity(self.states.len());
        let mut steps = self.size() * 4;
        while values.len() < self.states.len() {
            let block = self.block_from(values.len());
            if block.len() > LARGEST_BLOCK {
                return Err(Spent);
            }
            let row = |from| self.row(from, &block, &discounts, rewards, &values);
            let rows = block.clone().map(row).collect();
            steps += eliminate(rows, &mut values);
        }
        effort.spend(steps).await?;
        Ok(values)
    }

    /// The fewest states from `first` on that lead to no later one.
    fn block_from(&self, first: usize) -> Range<usize> {
        let (mut from, mut end) = (first, first + 1);
        while from < end {
            end = self.states[from].moves.iter().fold(end, |end, (to, _)| end.max(to + 1));
            from += 1;
        }
        first..end
    }

    fn row(
        &self,
        from: usize,
        block: &Range<usize>,
        discounts: &Discounts,
        rewards: Option<&[f64]>,
        solved: &[Complex],
    ) -> Row {
        let [mut exit, mut reward, mut duration] = [Complex::ZERO; 3];
        let mut links = vec![Complex::ZERO; block.len()];
        for (to, timing) in self.states[from].outcomes() {
            duration += weigh(timing, &discounts.sums);
            let weight = weigh(timing, &discounts.powers);
            match to {
                Some(to) if to >= block.start => links[to - block.start] += weight,
                _ => {
                    exit += weight;
                    reward += weight * to.map_or(Complex::ZERO, |to| solved[to]);
                }
            }
        }
        exit += duration * discounts.loss;
        reward += rewards.map_or(duration, |rewards| Complex::from(rewards[from]));
        Row { links, exit, reward }
    }
}

/// Appends the rows' values, and gives the steps taken.
fn eliminate(mut rows: Vec<Row>, values: &mut Vec<Complex>) -> usize {
    let count = rows.len();
    let mut steps = 40 * count + 4 * count * count;
    for pivot in 0..count {
        let (row, later) = rows[pivot..].split_at_mut(1);
        let row = &mut row[0];
        let linked: Vec<usize> = (pivot + 1..count).filter(|&to| row.links[to] != Complex::ZERO).collect();
        let leaving = linked.iter().fold(row.exit, |sum, &to| sum + row.links[to]);
        row.links[pivot] = leaving;
        for other in later.iter_mut().filter(|other| other.links[pivot] != Complex::ZERO) {
            let share = other.links[pivot] / leaving;
            for &to in &linked {
                other.links[to] += share * row.links[to];
            }
            other.exit += share * row.exit;
            other.reward += share * row.reward;
            steps += 4 * linked.len() + 16;
        }
    }
    let first = values.len();
    values.resize(first + count, Complex::ZERO);
    for (pivot, row) in rows.iter().enumerate().rev() {
        let total = (pivot + 1..count).fold(row.reward, |sum, to| sum + row.links[to] * values[first + to]);
        values[first + pivot] = total / row.links[pivot];
    }
    steps
}
