//! The distribution of a sum of rolls, or of their points. These lie on no common grid, so each
//! possible amount is listed.

use crate::frame::effort::{Effort, Spent};

/// Sums of the same rolls in another order differ by a few units of the last place, and are one sum.
const SAME_SUM: f64 = 1e-14;
/// Making, sorting and keeping one amount. With the budget, this holds all lists under 100 MB.
const STEPS_PER_AMOUNT: u64 = 50;

#[derive(Debug, Clone, Copy)]
pub(super) struct Amount {
    pub value: f64,
    pub chance: f64,
}

/// Distinct amounts, ascending. Their chances may sum to less than 1, once some have been ruled out.
#[derive(Debug, Clone, Default)]
pub(super) struct Sums(Vec<Amount>);

impl FromIterator<Amount> for Sums {
    fn from_iter<I: IntoIterator<Item = Amount>>(amounts: I) -> Self {
        Self::merged(amounts.into_iter().collect())
    }
}

impl Sums {
    fn merged(mut amounts: Vec<Amount>) -> Self {
        amounts.sort_by(|a, b| a.value.total_cmp(&b.value));
        amounts.dedup_by(|next, kept| {
            let is_same = next.value - kept.value <= SAME_SUM * kept.value.abs();
            if is_same {
                kept.chance += next.chance;
            }
            is_same
        });
        amounts.shrink_to_fit();
        Self(amounts)
    }

    pub(super) fn certain(value: f64) -> Self {
        Self(vec![Amount { value, chance: 1.0 }])
    }

    pub(super) fn amounts(&self) -> &[Amount] {
        &self.0
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The least and the most amount.
    pub(super) fn ends(&self) -> Option<(f64, f64)> {
        Some((self.0.first()?.value, self.0.last()?.value))
    }

    pub(super) fn total(&self) -> f64 {
        self.0.iter().map(|amount| amount.chance).sum()
    }

    pub(super) fn mean(&self) -> f64 {
        self.0.iter().map(|amount| amount.chance * amount.value).sum()
    }

    pub(super) fn only(&self, keeps: &dyn Fn(f64) -> bool) -> Self {
        Self(self.0.iter().copied().filter(|amount| keeps(amount.value)).collect())
    }

    /// The same amounts, given that one of them came up.
    pub(super) fn normalised(&self) -> Self {
        let total = self.total();
        Self(self.0.iter().map(|&amount| Amount { chance: amount.chance / total, ..amount }).collect())
    }

    pub(super) fn times(&self, factor: f64) -> Self {
        self.0.iter().map(|&amount| Amount { value: amount.value * factor, ..amount }).collect()
    }

    /// The sum of two independent amounts.
    pub(super) async fn plus(&self, other: &Self, effort: &Effort<'_>) -> Result<Self, Spent> {
        effort.spend(self.len() as u64 * other.len() as u64 * STEPS_PER_AMOUNT).await?;
        let mut sums = Vec::with_capacity(self.len() * other.len());
        for a in &self.0 {
            sums.extend(
                other.0.iter().map(|b| Amount { value: a.value + b.value, chance: a.chance * b.chance }),
            );
        }
        Ok(Self::merged(sums))
    }

    /// The chance that this amount and an independent one come to more than `bar`, without listing
    /// their sums: as one rises, ever more of the other are enough.
    pub(super) fn chance_above(&self, other: &Self, bar: f64) -> f64 {
        let mut partners = other.0.iter().rev().peekable();
        let mut enough = 0.0;
        let mut chance = 0.0;
        for amount in &self.0 {
            while let Some(partner) = partners.next_if(|partner| amount.value + partner.value > bar) {
                enough += partner.chance;
            }
            chance += amount.chance * enough;
        }
        chance
    }
}
