//! The exact solver's budgets of work and memory.

use crate::frame::effort::{Effort, Spent};
use crate::math::masses::Masses;

pub(super) const MOST_STEPS: u64 = 2_500_000_000;
/// For what only the page needs, which is left out if it takes longer.
pub(super) const MOST_EXTRA_STEPS: u64 = 400_000_000;
/// The most numbers that one part of the solver may hold: 36 MB.
pub(super) const MOST_CELLS: usize = 4_500_000;
/// A transform of this length takes 64 MB.
const LONGEST_TRANSFORM: usize = 1 << 21;
/// Later than any pull that a table reaches, with room to add in a 32-bit `usize`.
pub(super) const FAR: usize = 1 << 30;

pub(super) fn afford(fits: bool) -> Result<(), Spent> {
    if fits { Ok(()) } else { Err(Spent) }
}

impl Effort<'_> {
    /// Adds to `sum` the distribution of a + b, as far as `until`.
    pub(super) async fn add_convolution(
        &self,
        sum: &mut Masses,
        (a, b): (&Masses, &Masses),
        until: usize,
    ) -> Result<(), Spent> {
        if a.is_empty() || b.is_empty() {
            return Ok(());
        }
        afford(a.len().min(b.len()) == 1 || a.len() + b.len() <= LONGEST_TRANSFORM)?;
        self.spend(a.convolution_cost(b) + 200).await?;
        let mut part = a.convolve(b);
        afford(part.end() < FAR)?;
        part.cut(until);
        if sum.is_empty() {
            *sum = part;
        } else if !part.is_empty() {
            afford(sum.end().max(part.end()) - sum.first.min(part.first) <= MOST_CELLS)?;
            sum.add(&part, 1.0);
        }
        Ok(())
    }
}
