//! The event's part of the report.

use super::calendar::Calendar;
use super::foresight::{Foresight, foresee};
use super::ladder;
use super::spending::{Spending, SpendingCurve};
use crate::calculators::picks::meter::Meter;
use crate::calculators::picks::outcomes::{Margins, Outcomes, Shape};
use crate::frame::apply;
use crate::frame::tries::CONFIDENCE_SLACK;
use crate::math::lattice::Mass;

/// The distribution of an event's total, solved or sampled.
pub(in crate::calculators::picks) trait Totals {
    fn with_tokens(&self, tokens: u32, meter: &Meter) -> Outcomes;

    /// The weight of each count of spare tops in one full day.
    fn daily_spares(&self) -> &Mass;
}

#[apply(output)]
#[derive(Default)]
pub(crate) struct EventFigures {
    pub free_mean: f64,
    pub reroll_gain: f64,
    /// Absent only from a draft, like the rest.
    pub mean: Option<f64>,
    pub chance: Option<f64>,
    pub tokens_needed: Option<u32>,
    pub cost_needed: Option<f64>,
    pub reserve: Option<usize>,
    pub reward_mean: Option<f64>,
}

#[apply(output)]
#[derive(Default)]
pub(crate) struct EventDetail {
    pub total: Option<Shape>,
    pub spending: Option<SpendingCurve>,
    /// The tokens to keep with 1, 2, … full days to go.
    pub reserves: Vec<usize>,
    /// The mean spare tops of one full day.
    pub daily_spares: Option<f64>,
    /// What a stock of 0, 1, … rerolls adds.
    pub reroll_gains: Vec<f64>,
    pub foresight: Option<Foresight>,
}

#[derive(Clone)]
pub(in crate::calculators::picks) struct EventReport {
    pub figures: EventFigures,
    pub detail: EventDetail,
    pub margins: Margins,
}

impl EventReport {
    /// What needs no distribution.
    pub(in crate::calculators::picks) fn new(calendar: &Calendar) -> Self {
        let (event, free_mean) = (calendar.event, calendar.free_mean);
        let reroll_gain = calendar.reroll_gains[event.rerolls as usize];
        let held = event.tokens_held();
        let mean = (held == 0 || !event.wants_spares())
            .then_some(calendar.sure_points(held) + free_mean + reroll_gain);
        let foresight = event.history.as_ref().map(|past| foresee(past, calendar.rules.items as u32));
        Self {
            figures: EventFigures { free_mean, reroll_gain, mean, ..EventFigures::default() },
            detail: EventDetail {
                reroll_gains: calendar.reroll_gains.clone(),
                foresight,
                ..EventDetail::default()
            },
            margins: Margins::new(),
        }
    }

    pub(in crate::calculators::picks) fn with_totals(
        calendar: &Calendar,
        totals: &dyn Totals,
        meter: &Meter,
    ) -> Self {
        let (event, mut report) = (calendar.event, Self::new(calendar));
        let Self { figures, detail, margins } = &mut report;
        let outcomes = totals.with_tokens(event.tokens_held(), meter);
        if figures.mean.is_none() {
            figures.mean = Some(outcomes.mean_of(&|points| points));
            outcomes.note_mean(margins, "event.mean", &|points| points);
        }
        figures.chance = event.target.map(|target| outcomes.at_least(target));
        outcomes.note_chance(margins, "event.chance", figures.chance);
        detail.total = Some(outcomes.shape());
        outcomes.note_shape(margins, "detail.event.total");
        if !event.ladder.is_empty() {
            let worth = |points| ladder::worth(&event.ladder, points);
            figures.reward_mean = Some(outcomes.mean_of(&worth));
            outcomes.note_mean(margins, "event.reward_mean", &worth);
        }
        let Some(tokens) = &event.tokens else { return report };
        let (spending, confidence) = (Spending { calendar, totals, tokens, meter }, event.confidence);
        let needed = |confidence| spending.needed(event.target?, confidence);
        figures.tokens_needed = needed(confidence);
        if let Some(tokens) = figures.tokens_needed {
            figures.cost_needed = Some(spending.cost(tokens));
            let needed = |confidence| needed(confidence).unwrap_or(tokens);
            outcomes.note_rising(margins, "event.tokens_needed", confidence, &|chance| needed(chance).into());
            outcomes.note_rising(margins, "event.cost_needed", confidence, &|chance| {
                spending.cost(needed(chance))
            });
        }
        let spares = totals.daily_spares();
        let reserve = |confidence| *reserves(spares, calendar.days(), confidence).last().unwrap_or(&0);
        detail.reserves = reserves(spares, calendar.days(), confidence);
        figures.reserve = Some(*detail.reserves.last().unwrap_or(&0));
        outcomes.note_rising(margins, "event.reserve", confidence, &|chance| reserve(chance) as f64);
        let mean_spares =
            spares.entries().map(|(count, weight)| count as f64 * weight).sum::<f64>() / spares.total();
        detail.daily_spares = (event.days > 0).then_some(mean_spares);
        report
    }

    pub(in crate::calculators::picks) async fn add_curve(
        &mut self,
        calendar: &Calendar<'_>,
        totals: &dyn Totals,
        meter: &Meter<'_>,
    ) {
        if let Some(tokens) = &calendar.event.tokens {
            self.detail.spending = Some(Spending { calendar, totals, tokens, meter }.curve().await);
        }
    }
}

/// For 1, 2, … days: the fewest tokens that cover all their spare tops with this confidence.
fn reserves(daily: &Mass, days: usize, confidence: f64) -> Vec<usize> {
    let (mut one_day, mut sum) = (Mass::default(), Mass::certain(0));
    one_day.add(daily, 0, 1.0 / daily.total());
    let one_more_day = |_| {
        sum = sum.plus(&one_day);
        sum.trim(1e-16);
        let mut covered = 0.0;
        let enough = sum.entries().find(|(_, chance)| {
            covered += chance;
            covered >= confidence - CONFIDENCE_SLACK
        });
        enough.map_or(sum.span().end - 1, |(tokens, _)| tokens)
    };
    (0..days).map(one_more_day).collect()
}
