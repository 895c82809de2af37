//! How many copies a set still lacks after 0, 1, 2, … wins.
//!
//! Of n wins, a binomial number fall in one part of the set and the rest in the other:
//!
//! ```text
//! missing(n) = Σₖ P(Bin(n, the part's share) = k) · part(k) ∗ rest(n − k)
//! ```
//!
//! Parts are joined that way one by one, so every sum has only positive terms: inclusion and
//! exclusion would lose all its digits by 150 items.

use super::budget::{MOST_CELLS, afford};
use crate::calculators::pulls::scenario::Step;
use crate::frame::effort::{Effort, Spent};
use crate::math::masses::Masses;
use crate::math::order::ranked;

/// The table ends where the chance of an unfinished set is below e to the minus this: 3e-17.
const LOG_TAIL: f64 = 38.0;
/// What may be cut from a row. A table's rows together lose under 1e-15.
const FAINT: f64 = 1e-22;
const CELLS_PER_ROW: usize = 8;
const STEPS_PER_ROW: usize = 200;

/// Entry n is the distribution of the copies missing after n wins; the last entry holds for all
/// later ones. Numbers from `cap` up are lumped together at `cap`.
pub(super) async fn missing(step: &Step, cap: usize, effort: &Effort<'_>) -> Result<Vec<Masses>, Spent> {
    if !step.is_set() {
        return Ok(one_item(step.total_copies() as usize, cap));
    }
    let mut joined = Vec::new();
    let mut joined_weight = 0.0;
    let mut joined_items = 0.0;
    let mut most_copies = 0;
    let mut least_needed_weight = f64::INFINITY;
    // The rarest items make the table long, so they come last.
    let weight_of = |index: usize| step.items[index].weight;
    for index in ranked(step.items.len(), &|a, b| weight_of(b).total_cmp(&weight_of(a))) {
        let item = &step.items[index];
        let copies = step.copies_of(item) as usize;
        // Items alike that are needed at most once make one part; other items each make their own.
        let part_size = if copies <= 1 { item.count } else { 1 };
        let part_weight = item.weight * f64::from(part_size);
        let part = if copies == 1 {
            one_of_each(part_size as usize, cap, effort).await?
        } else {
            one_item(copies, cap)
        };
        if copies > 0 {
            most_copies = most_copies.max(copies);
            least_needed_weight = least_needed_weight.min(item.weight);
        }
        for _ in 0..item.count / part_size {
            joined_weight += part_weight;
            joined_items += f64::from(part_size);
            let rows =
                draws_enough(most_copies as f64, joined_items) * joined_weight / least_needed_weight + 1.0;
            joined = if joined.is_empty() {
                part.clone()
            } else {
                join(&joined, &part, part_weight / joined_weight, rows, cap, effort).await?
            };
        }
    }
    Ok(joined)
}

/// With this many draws of each on average, all of `items` items have their copies (Chernoff's bound).
fn draws_enough(copies: f64, items: f64) -> f64 {
    let log = LOG_TAIL + libm::log(items);
    copies + log + (2.0 * (copies - 1.0).max(0.0) * log).sqrt()
}

fn one_item(copies: usize, cap: usize) -> Vec<Masses> {
    (0..=copies).rev().map(|missing| Masses::certain(missing.min(cap))).collect()
}

/// With m of `items` equally likely items missing, a draw finds one with chance m / `items`.
async fn one_of_each(items: usize, cap: usize, effort: &Effort<'_>) -> Result<Vec<Masses>, Spent> {
    let mut rows = Vec::new();
    let mut now = Masses::certain(items);
    loop {
        effort.spend(20 * now.len() + STEPS_PER_ROW).await?;
        let mut row = Masses::default();
        let mut next = Masses::default();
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
    afford(rows * (cap + CELLS_PER_ROW) as f64 <= MOST_CELLS as f64)?;
    let mut joined = Vec::new();
    for draws in 0..rows as usize {
        let mut steps = STEPS_PER_ROW;
        let mut row = Masses { first: 0, values: vec![0.0; cap + 1] };
        for (in_part, chance) in Masses::binomial(draws as u64, share).entries() {
            let of_rest = &rest[(draws - in_part).min(rest.len() - 1)];
            let of_part = &part[in_part.min(part.len() - 1)];
            steps += 20 + 2 * of_rest.len() * of_part.len();
            for (in_rest, &mass) in (of_rest.first..).zip(&of_rest.values) {
                for (missing, &other) in (in_rest + of_part.first..).zip(&of_part.values) {
                    row.values[missing.min(cap)] += chance * mass * other;
                }
            }
        }
        effort.spend(steps).await?;
        row.trim(FAINT);
        joined.push(row);
    }
    joined.push(Masses::certain(0));
    Ok(joined)
}
