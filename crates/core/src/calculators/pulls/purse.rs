//! From savings, currency, income and refunds to the pulls that can be made by each step's end.

use std::ops::Add;

use super::calendar::Schedule;
use super::scenario::{LAST_DAY, Pulls};
use crate::math::order::sort_numbers;

/// Forgives the rounding of a refund such as 0.1, so that ten of them make a pull.
const REFUND_ROUNDING: f64 = 1e-7;
/// Forgives the rounding of decimals, so that 0.3 buys three pulls at 0.1. It is far less than the
/// smallest share by which whole amounts within the limits can fall short.
pub(super) const DECIMAL_ROUNDING: f64 = 1e-13;
/// Savings are counted up to here, which no goal that can be solved needs.
const MOST_SAVINGS: u64 = 1 << 52;

#[derive(Clone, Copy, Default)]
pub(super) struct Funds {
    pub pulls: f64,
    pub currency: f64,
}

impl Funds {
    pub(super) fn of_pulls(pulls: u64) -> Self {
        Self { pulls: pulls as f64, currency: 0.0 }
    }
}

impl Add for Funds {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { pulls: self.pulls + other.pulls, currency: self.currency + other.currency }
    }
}

/// The whole part of an amount that decimals may have left a hair too small.
fn whole(amount: f64) -> f64 {
    (amount * (1.0 + DECIMAL_ROUNDING)).floor()
}

pub(super) struct Purse<'a> {
    pub pulls: &'a Pulls,
    pub schedule: Schedule,
    /// What has arrived by the end of each step.
    funds: Vec<Funds>,
}

impl<'a> Purse<'a> {
    pub(super) fn new(pulls: &'a Pulls) -> Self {
        let mut purse = Self { pulls, schedule: Schedule::of(pulls), funds: Vec::new() };
        let day_of = |step: usize| purse.schedule.due[step].unwrap_or(purse.schedule.last);
        purse.funds = (0..pulls.plan.len()).map(|step| purse.funds_on(step, day_of(step))).collect();
        purse
    }

    fn funds_on(&self, step: usize, day: u32) -> Funds {
        let Pulls { budget, currency, plan, calendar, .. } = self.pulls;
        let income: f64 = plan[..=step].iter().map(|step| f64::from(step.income)).sum();
        let arrived = calendar.as_ref().map(|calendar| calendar.arrived_by(day)).unwrap_or_default();
        Funds { pulls: f64::from(*budget) + income, currency: *currency } + arrived
    }

    /// The pulls that these funds pay for, before refunds.
    fn savings(&self, funds: Funds) -> u64 {
        let bought = self.pulls.price.map_or(0.0, |price| whole(funds.currency / price));
        ((whole(funds.pulls) + bought) as u64).min(MOST_SAVINGS)
    }

    /// The savings by the end of a step.
    pub(super) fn saved(&self, step: usize) -> u64 {
        self.savings(self.funds[step])
    }

    /// The pulls made with these savings. A batch is paid in full before its refund comes.
    pub(super) fn affordable(&self, savings: u64) -> u64 {
        let batch = u64::from(self.pulls.batch);
        let Some(spare) = savings.checked_sub(batch) else { return 0 };
        let more = (spare as f64 / (1.0 - self.pulls.refund) + REFUND_ROUNDING) as u64;
        batch + more - more % batch
    }

    /// The least savings that pay for these pulls.
    pub(super) fn savings_for(&self, pulls: f64) -> f64 {
        let batch = f64::from(self.pulls.batch).min(pulls);
        (batch + (pulls - batch) * (1.0 - self.pulls.refund) - REFUND_ROUNDING).ceil().max(0.0)
    }

    /// The amounts of currency that buy one more pull in time for some step, given what is left
    /// over by then. They ascend.
    pub(super) fn to_next_pulls(&self, price: f64) -> Vec<f64> {
        let to_next =
            |funds: &Funds| ((whole(funds.currency / price) + 1.0) * price - funds.currency).min(price);
        let mut amounts: Vec<f64> = self.funds.iter().map(to_next).collect();
        sort_numbers(&mut amounts);
        amounts.dedup();
        amounts
    }

    /// The most pulls that may have been made when each step ends, with `extra` more in hand from
    /// the start.
    pub(super) fn deadlines(&self, extra: Funds) -> Vec<u64> {
        self.deadlines_with(self.funds.iter().map(|&funds| funds + extra))
    }

    /// The deadlines if the plan were due on `day` in place of its own end. Steps that are due
    /// before that end stay so, and so do those that end before a later step's `income` comes.
    pub(super) fn deadlines_on(&self, day: u32) -> Vec<u64> {
        let last_income = self.pulls.plan.iter().rposition(|step| step.income > 0).unwrap_or(0);
        let moves = |step: usize| step >= last_income && self.schedule.due[step] == self.schedule.end();
        let funds = |step: usize| if moves(step) { self.funds_on(step, day) } else { self.funds[step] };
        self.deadlines_with((0..self.funds.len()).map(funds))
    }

    /// The loosest of `deadlines_on`.
    pub(super) fn latest_deadlines(&self) -> Vec<u64> {
        self.deadlines_on(LAST_DAY)
    }

    /// They never fall from one step to the next, as a later deadline binds every step before it.
    fn deadlines_with(&self, funds: impl Iterator<Item = Funds>) -> Vec<u64> {
        let mut deadlines: Vec<u64> = funds.map(|funds| self.affordable(self.savings(funds))).collect();
        let mut latest = u64::MAX;
        for (deadline, step) in deadlines.iter_mut().zip(&self.pulls.plan).rev() {
            let by = step.by.map_or(u64::MAX, |by| (by - by % self.pulls.batch).into());
            latest = latest.min(by).min(*deadline);
            *deadline = latest;
        }
        deadlines
    }
}
