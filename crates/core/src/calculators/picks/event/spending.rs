//! What more tokens bring: points, the chance of the target, and rewards.

use super::calendar::Calendar;
use super::ladder::{self, Stretch};
use super::report::Totals;
use super::scenario::{MOST_TOKENS, Tokens};
use crate::calculators::picks::meter::Meter;
use crate::calculators::picks::outcomes::{HIGH, LOW};
use crate::frame::apply;
use crate::frame::tries::CONFIDENCE_SLACK;

const CURVE_POINTS: u32 = 80;
/// Past 2^31 tokens a target counts as out of reach.
const MOST_NEEDED: f64 = 2e9;

#[apply(output)]
pub(crate) struct TokenRow {
    /// Given and bought together.
    pub tokens: u32,
    pub cost: f64,
    pub mean: f64,
    pub low: f64,
    pub high: f64,
    pub chance: Option<f64>,
    pub reward: f64,
    /// The reward that each unit of currency brings between here and the next row.
    pub slope: Option<f64>,
}

#[apply(output)]
pub(crate) struct SpendingCurve {
    pub rows: Vec<TokenRow>,
    pub stretches: Vec<Stretch>,
    /// Where the reward less the break-even worth of its cost is greatest. Absent if spending always pays.
    pub stop: Option<TokenRow>,
}

pub(super) struct Spending<'a> {
    pub calendar: &'a Calendar<'a>,
    pub totals: &'a dyn Totals,
    pub tokens: &'a Tokens,
    pub meter: &'a Meter<'a>,
}

impl Spending<'_> {
    pub(super) fn cost(&self, tokens: u32) -> f64 {
        f64::from(tokens.saturating_sub(self.tokens.given)) * self.tokens.cost
    }

    /// The tokens that lift `from` to `points`, each at the top value.
    fn lift(&self, from: f64, points: f64) -> f64 {
        ((points - from) / self.calendar.rules.faces.top()).ceil().max(0.0)
    }

    /// The fewest tokens that reach the target with this confidence.
    pub(super) fn needed(&self, target: f64, confidence: f64) -> Option<u32> {
        let sure = self.lift(self.calendar.bounds(0).0, target);
        let (mut low, mut high) = (0, (sure <= MOST_NEEDED).then_some(sure as u32)?);
        while low < high {
            let middle = low + (high - low) / 2;
            let chance = self.totals.with_tokens(middle, self.meter).at_least(target);
            if chance >= confidence - CONFIDENCE_SLACK { high = middle } else { low = middle + 1 }
        }
        Some(high)
    }

    fn row(&self, tokens: u32) -> TokenRow {
        let (event, outcomes) = (self.calendar.event, self.totals.with_tokens(tokens, self.meter));
        self.meter.count(outcomes.len() * (8 + 10 * event.ladder.len()));
        TokenRow {
            tokens,
            cost: self.cost(tokens),
            mean: outcomes.mean_of(&|points| points),
            low: outcomes.quantile(LOW),
            high: outcomes.quantile(HIGH),
            chance: event.target.map(|target| outcomes.at_least(target)),
            reward: outcomes.mean_of(&|points| ladder::worth(&event.ladder, points)),
            slope: None,
        }
    }

    /// Evenly spaced rows, from `first` to `last` or just past it.
    async fn rows(&self, first: u32, last: u32) -> Vec<TokenRow> {
        let stride = (last - first).div_ceil(CURVE_POINTS).max(1);
        let mut rows: Vec<TokenRow> = Vec::new();
        for tokens in (first..last + stride).step_by(stride as usize) {
            let row = self.row(tokens);
            if let Some(before) = rows.last_mut() {
                before.slope =
                    Some((row.reward - before.reward).max(0.0) / (f64::from(stride) * self.tokens.cost));
            }
            rows.push(row);
            self.meter.rest().await;
        }
        rows
    }

    /// Replaces `best` with any row that pays more; in a tie, with the one that spends less.
    fn improve(&self, best: &mut TokenRow, rows: &[TokenRow]) {
        let profit = |row: &TokenRow| row.reward - self.calendar.event.break_even * row.cost;
        for row in rows.iter().filter(|row| row.tokens >= self.tokens.given) {
            let leeway = if row.tokens < best.tokens { -1e-9 } else { 1e-9 };
            if profit(row) > profit(best) + leeway * row.reward {
                *best = row.clone();
            }
        }
    }

    /// Runs somewhat past the player's tokens, the target and the ladder's last change.
    pub(super) async fn curve(&self) -> SpendingCurve {
        let (event, given) = (self.calendar.event, self.tokens.given);
        let furthest = ladder::last_change(&event.ladder).max(event.target.unwrap_or(f64::MIN));
        let reach = self
            .lift(self.row(0).low, furthest)
            .max(event.tokens_held().into())
            .min(2.0 * f64::from(MOST_TOKENS));
        let rows = self.rows(0, (1.2 * reach) as u32 + 10).await;
        let stretches = ladder::stretches(&event.ladder, self.calendar.rules.faces.top() / self.tokens.cost);
        let always_pays = stretches.last().is_some_and(|endless| endless.slope > event.break_even);
        let mut stop = (!always_pays && !event.ladder.is_empty()).then(|| self.row(given));
        if let Some(best) = &mut stop {
            self.improve(best, &rows);
            let mut stride = rows[1].tokens;
            while stride > 1 {
                let closer = self.rows(best.tokens.saturating_sub(stride), best.tokens + stride).await;
                self.improve(best, &closer);
                stride = closer[1].tokens - closer[0].tokens;
            }
        }
        SpendingCurve { rows, stretches, stop }
    }
}
