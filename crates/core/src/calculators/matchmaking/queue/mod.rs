//! The queue: players arrive at random and wait until a lobby fits their window.

mod pool;
mod report;
mod scenario;
mod teams;
mod widening;

pub(super) use report::Simulated;
pub(crate) use report::{QueueReport, TradeOff};
pub(crate) use scenario::Queue;

use super::Match;
use super::crowd::{Crowd, Stage};
use crate::frame::Error;
use pool::Pool;
use widening::Widening;

pub(super) const ARRIVALS: usize = 100_000;
pub(super) const DRAFT_ARRIVALS: usize = 5000;
const TRADE_OFF_ARRIVALS: usize = 15_000;
/// The fixed windows that the chart tries, in the curve's units.
const FIXED_WINDOWS: [f64; 7] = [2.0, 3.0, 5.0, 8.0, 12.0, 20.0, 40.0];
/// The multiples of the scenario's own rule that it tries.
const SCALES: [f64; 6] = [0.25, 0.5, 1.0, 1.5, 2.5, 5.0];

#[derive(Clone, Copy)]
pub(super) struct Setup<'a> {
    scenario: &'a Match,
    queue: &'a Queue,
    rule: Option<&'a Widening>,
    crowd: &'a Crowd<'a>,
    middle: f64,
    seed: u32,
}

impl<'a> Setup<'a> {
    pub(super) fn new(scenario: &'a Match, queue: &'a Queue, crowd: &'a Crowd<'a>, seed: u32) -> Self {
        Self { scenario, queue, rule: queue.window.as_ref(), crowd, middle: crowd.middle(), seed }
    }

    async fn play(self, arrivals: usize, stage: Stage<'_>) -> Result<Pool<'a>, Error> {
        let mut pool = Pool::new(self, arrivals);
        while let Some(share) = pool.advance()? {
            stage.work.pause(stage.at(share)).await;
        }
        Ok(pool)
    }

    pub(super) async fn run(self, arrivals: usize, stage: Stage<'_>) -> Result<Simulated, Error> {
        let pool = self.play(arrivals, stage).await?;
        Ok(report::summarise(&self, pool.counted(), pool.steps, stage).await)
    }

    /// Wait against fairness, for fixed windows and for the scenario's rule made wider and narrower.
    /// A window so narrow that it passes the step cap is left out.
    pub(super) async fn trade_offs(self, unit: f64, stage: Stage<'_>) -> Vec<TradeOff> {
        // A lobby of teams needs room for everyone's rating.
        let unit = if self.queue.team_size > 1 { 2.0 * unit } else { unit };
        let mut rules: Vec<_> =
            FIXED_WINDOWS.iter().map(|units| (None, Widening::fixed(units * unit))).collect();
        if let Some(rule) = self.rule.filter(|rule| !rule.is_fixed()) {
            rules.extend(SCALES.iter().map(|&scale| (Some(scale), rule.scaled(scale))));
        }
        let mut found = Vec::new();
        for (index, (scale, rule)) in rules.iter().enumerate() {
            let stage = stage.part(index as u32, rules.len() as u32);
            if let Ok(pool) = (Setup { rule: Some(rule), ..self }).play(TRADE_OFF_ARRIVALS, stage).await {
                found.push(TradeOff::new(&self, pool.counted(), rule.start, *scale));
            }
        }
        found
    }
}
