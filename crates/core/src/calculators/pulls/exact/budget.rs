//! The exact solver's budget of memory, and a convolution that keeps to it.

use crate::calculators::pulls::promise::FAR;
use crate::frame::effort::{Effort, Spent};
use crate::math::masses::{Masses, NEGLIGIBLE};

/// The most numbers that one part of the solver may hold: 36 MB.
pub(super) const MOST_CELLS: usize = 4_500_000;
/// What a table takes beside its numbers, in cells: its header, its allocation and its key.
pub(super) const CELLS_PER_TABLE: usize = 20;
/// A transform of this length takes 64 MB.
const LONGEST_TRANSFORM: usize = 1 << 21;
/// Allocating, trimming and adding a product, however short.
const STEPS_PER_CONVOLUTION: u64 = 200;
/// Tables this short are added straight into their sum: ten-pulls make them by the hundred thousand.
const LONGEST_IN_PLACE: usize = 128;
const STEPS_IN_PLACE: usize = 40;

pub(super) fn afford(fits: bool) -> Result<(), Spent> {
    if fits { Ok(()) } else { Err(Spent) }
}

/// Adds to `sum` the distribution of a + b, as far as `until`.
pub(super) async fn add_convolution(
    sum: &mut Masses,
    a: &Masses,
    b: &Masses,
    until: usize,
    effort: &Effort<'_>,
) -> Result<(), Spent> {
    if a.is_empty() || b.is_empty() {
        return Ok(());
    }
    afford(a.end() + b.end() <= FAR)?;
    if a.len().max(b.len()) <= LONGEST_IN_PLACE {
        let first = a.first + b.first;
        afford(sum.is_empty() || sum.first.abs_diff(first) <= MOST_CELLS)?;
        sum.add_sum(a, b, until);
        return effort.spend(a.len() * b.len() + STEPS_IN_PLACE).await;
    }
    afford(a.len().min(b.len()) == 1 || a.len() + b.len() <= LONGEST_TRANSFORM)?;
    effort.spend(a.convolution_cost(b) + STEPS_PER_CONVOLUTION).await?;
    let mut part = a.convolve(b);
    part.cut(until);
    if sum.is_empty() {
        *sum = part;
    } else if !part.is_empty() {
        afford(sum.end().max(part.end()) - sum.first.min(part.first) <= MOST_CELLS)?;
        sum.add(&part, 1.0);
    }
    Ok(())
}

/// The distribution of a + b, as far as `until`.
pub(super) async fn convolution(
    a: &Masses,
    b: &Masses,
    until: usize,
    effort: &Effort<'_>,
) -> Result<Masses, Spent> {
    let mut sum = Masses::default();
    add_convolution(&mut sum, a, b, until, effort).await?;
    sum.trim(NEGLIGIBLE);
    Ok(sum)
}
