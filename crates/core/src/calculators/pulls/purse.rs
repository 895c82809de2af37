//! From savings, currency, income and refunds to the pulls that can be made.

use super::scenario::Pulls;

/// Forgives the rounding of a refund such as 0.1, so that ten of them make a pull.
const ROUNDING: f64 = 1e-7;

impl Pulls {
    /// The pulls that the player can pay for by the end of each step, before refunds.
    pub(super) fn savings(&self) -> Vec<u64> {
        let mut saved = u64::from(self.budget) + u64::from(self.currency / self.price.unwrap_or(1));
        let with_income = self.plan.iter().map(|step| {
            saved += u64::from(step.income);
            saved
        });
        with_income.collect()
    }

    /// The pulls made with these savings. A batch is paid in full before its refund comes.
    pub(super) fn affordable(&self, savings: u64) -> u64 {
        let batch = u64::from(self.batch);
        let Some(spare) = savings.checked_sub(batch) else { return 0 };
        let more = (spare as f64 / (1.0 - self.refund) + ROUNDING) as u64;
        batch + more - more % batch
    }

    /// The least savings that pay for these pulls.
    pub(super) fn savings_for(&self, pulls: f64) -> f64 {
        let batch = f64::from(self.batch).min(pulls);
        (batch + (pulls - batch) * (1.0 - self.refund) - ROUNDING).ceil().max(0.0)
    }

    /// The most pulls that may have been made when each step ends. They never fall from one
    /// step to the next, as a later deadline binds every step before it.
    pub(super) fn deadlines(&self) -> Vec<u64> {
        let (mut deadlines, mut latest) = (self.savings(), u64::MAX);
        for (deadline, step) in deadlines.iter_mut().zip(&self.plan).rev() {
            let by = step.by.map_or(u64::MAX, |by| (by - by % self.batch).into());
            latest = latest.min(by).min(self.affordable(*deadline));
            *deadline = latest;
        }
        deadlines
    }
}
