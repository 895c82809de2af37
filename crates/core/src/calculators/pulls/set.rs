//! How many copies a set still lacks after 0, 1, 2, … wanted items.
//!
//! Of n wanted items, a binomial number fall in one part of the set and the rest in the other.
//! Parts are joined that way one by one, so every sum has only positive terms: inclusion and
//! exclusion would lose all its digits by 150 items.

use super::budget::{MOST_CELLS, afford};
use super::scenario::Step;
use crate::frame::effort::{Effort, Spent};
use crate::math::masses::Masses;
use crate::math::order::ranked;

/// The table ends where the chance of an unfinished set is below e to the minus this.
const LOG_TAIL: f64 = 38.0;
const FAINT: f64 = 1e-22;

/// Entry n is the distribution of the copies missing after n wanted items; the last entry holds
/// for all later ones. Numbers from `cap` up are lumped together at `cap`.
pub(super) async fn missing(step: &Step, cap: usize, effort: &Effort<'_>) -> Result<Vec<Masses>, Spent> {
    if !step.is_set() {
        return Ok(one_item(step.total_copies() as usize, cap));
    }
    let (mut joined, mut joined_weight) = (vec![Masses::certain(0)], 0.0);
    let (mut most_copies, mut least_weight, mut count) = (0.0_f64, f64::INFINITY, 0.0);
    // The rarest items make the table long, so they come last.
    let weight_of = |index: usize| step.items[index].weight;
    for index in ranked(step.items.len(), &|a, b| weight_of(b).total_cmp(&weight_of(a))) {
        let item = &step.items[index];
        let copies = step.copies_of(item) as usize;
        // Items alike that are needed at most once make one part; other items each make their own.
        let (parts, size) = if copies <= 1 { (1, item.count) } else { (item.count, 1) };
        let part =
            if copies == 1 { one_of_each(size as usize, cap, effort).await? } else { one_item(copies, cap) };
        if copies > 0 {
            (most_copies, least_weight) = (most_copies.max(copies as f64), least_weight.min(item.weight));
        }
        for _ in 0..parts {
            let (weight, is_first) = (item.weight * f64::from(size), joined_weight == 0.0);
            (joined_weight, count) = (joined_weight + weight, count + f64::from(size));
            let rows = draws_enough(most_copies, count) * joined_weight / least_weight + 1.0;
            joined = if is_first {
                part.clone()
            } else {
                join(&joined, &part, weight / joined_weight, rows, cap, effort).await?
            };
        }
    }
    Ok(joined)
}

/// With this many draws of each on average, all of `items` items have their copies.
fn draws_enough(copies: f64, items: f64) -> f64 {
    let log = LOG_TAIL + libm::log(items);
    copies + log + (2.0 * (copies - 1.0).max(0.0) * log).sqrt()
}

fn one_item(copies: usize, cap: usize) -> Vec<Masses> {
    (0..=copies).rev().map(|missing| Masses::certain(missing.min(cap))).collect()
}

/// With m of `items` equally likely items missing, a draw finds one with chance m / `items`.
async fn one_of_each(items: usize, cap: usize, effort: &Effort<'_>) -> Result<Vec<Masses>, Spent> {
    let (mut rows, mut now) = (Vec::new(), Masses::certain(items));
    loop {
        effort.spend(20 * now.len() as u64 + 200).await?;
        let (mut row, mut next) = (Masses::default(), Masses::default());
        for (missing, mass) in now.entries() {
            let found = missing as f64 / items as f64;
            row.add_at(missing.min(cap), mass);
            next.add_at(missing.saturating_sub(1), mass * found);
            next.add_at(missing, mass * (1.0 - found));
        }
        rows.push(row);
        if now.end() == 1 {
            return Ok(rows);
        }
        next.trim(FAINT * 100.0);
        now = next;
    }
}

/// `share` of the draws fall in `part`.
async fn join(
    rest: &[Masses],
    part: &[Masses],
    share: f64,
    rows: f64,
    cap: usize,
    effort: &Effort<'_>,
) -> Result<Vec<Masses>, Spent> {
    afford(rows * (cap + 8) as f64 <= MOST_CELLS as f64)?;
    let mut joined = Vec::new();
    for draws in 0..rows as usize {
        let (split, mut steps) = (Masses::binomial(draws as u64, share), 200);
        let mut row = Masses { first: 0, values: vec![0.0; cap + 1] };
        for (in_part, chance) in split.entries() {
            let (a, b) = (&rest[(draws - in_part).min(rest.len() - 1)], &part[in_part.min(part.len() - 1)]);
            steps += 20 + 2 * a.len() * b.len();
            for (in_rest, &mass) in (a.first..).zip(&a.values) {
                for (missing, &other) in (in_rest + b.first..).zip(&b.values) {
                    row.values[missing.min(cap)] += chance * mass * other;
                }
            }
        }
        effort.spend(steps as u64).await?;
        row.trim(FAINT);
        joined.push(row);
    }
    joined.push(Masses::certain(0));
    Ok(joined)
}
