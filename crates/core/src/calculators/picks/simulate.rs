//! The check by simulation: the main figures, from days and events played as written.

use super::day::{PLAY_STEPS, Plan, Table};
use super::event::{Calendar, SampledTotals, Totals};
use super::meter::Meter;
use super::outcomes::{Margins, Outcomes};
use super::scenario::Picks;
use crate::frame::Margin;
use crate::frame::Work;
use crate::frame::apply;
use crate::frame::tally::Tally;
use crate::frame::{Error, Report};
use crate::math::order::sort_numbers;
use crate::math::random::Random;

const MOST_RUNS: usize = 100_000;
const MOST_STEPS: usize = 400_000_000;
const BATCH_STEPS: usize = 2_000_000;

/// Single days, each with one more board for the order statistics.
pub(super) struct DayRuns<'a> {
    plan: &'a Plan<'a>,
    rerolls: usize,
    ranks: Vec<u32>,
    table: Table<'a>,
    random: Random,
    points: Vec<f64>,
    spare_tops: Tally,
    rank_sum: Tally,
    run_steps: usize,
    runs: usize,
}

impl<'a> DayRuns<'a> {
    pub(super) fn new(scenario: &Picks, plan: &'a Plan<'a>, seed: u32) -> Self {
        let rerolls = scenario.rerolls as usize;
        let run_steps = PLAY_STEPS * (plan.rules.items + 4) * (plan.day.rounds + rerolls + 2);
        Self {
            plan,
            rerolls,
            ranks: scenario.summed_ranks(),
            table: Table::new(plan.rules),
            random: Random::new(seed),
            points: Vec::new(),
            spare_tops: Tally::default(),
            rank_sum: Tally::default(),
            run_steps,
            runs: MOST_RUNS.min(MOST_STEPS / run_steps),
        }
    }

    /// Plays some more days. False once all are played.
    pub(super) fn play_batch(&mut self, meter: &Meter) -> bool {
        let rules = self.plan.rules;
        let mut board = vec![0.0; rules.items];
        for _ in 0..(BATCH_STEPS / self.run_steps).min(self.runs - self.points.len()) {
            self.table.play(self.plan, Some(0), self.rerolls, &mut self.random);
            self.points.push(self.table.points);
            self.spare_tops.add(self.table.tops().saturating_sub(rules.picks) as f64);
            board.fill_with(|| rules.faces.values[rules.faces.draw(&mut self.random)]);
            sort_numbers(&mut board);
            self.rank_sum.add(self.ranks.iter().map(|&rank| board[rules.items - rank as usize]).sum());
            meter.count(self.run_steps);
        }
        self.points.len() < self.runs
    }

    pub(super) fn outcomes(&self) -> Outcomes {
        Outcomes::sampled(self.points.clone())
    }
}

#[apply(output)]
struct Sampled {
    mean: f64,
    chance: Option<f64>,
    spare_tops: f64,
    ranks_mean: f64,
    event: Option<SampledEvent>,
}

#[apply(output)]
struct SampledEvent {
    /// Absent with a stock of rerolls, which the runs cannot tell apart from the free picks.
    free_mean: Option<f64>,
    mean: f64,
    chance: Option<f64>,
}

fn estimate(scenario: &Picks, days: &DayRuns, events: Option<&SampledTotals>, meter: &Meter) -> Report {
    let mut margins: Margins =
        vec![("spare_tops".into(), days.spare_tops.margin()), ("ranks_mean".into(), days.rank_sum.margin())];
    let mut read = |outcomes: Outcomes, prefix: &str, target: Option<f64>| {
        let chance = target.map(|target| outcomes.at_least(target));
        outcomes.note_mean(&mut margins, &[prefix, "mean"].concat(), &|points| points);
        outcomes.note_chance(&mut margins, &[prefix, "chance"].concat(), chance);
        (outcomes.mean_of(&|points| points), chance)
    };
    let (mean, chance) = read(days.outcomes(), "", scenario.target);
    let event = scenario.event.as_ref().zip(events).map(|(event, runs)| {
        let (mean, chance) = read(runs.with_tokens(event.tokens_held(), meter), "event.", event.target);
        let free =
            (event.rerolls == 0).then(|| read(Outcomes::sampled(runs.free.clone()), "event.free_", None).0);
        SampledEvent { free_mean: free, mean, chance }
    });
    // Runs that all agree may still have missed a rare result.
    let faces = &days.plan.rules.faces;
    for (path, margin) in margins.iter_mut().filter(|(path, _)| !path.ends_with("chance")) {
        let size = if path == "spare_tops" { 1.0 } else { faces.top() - faces.bottom() };
        margin.margin = margin.margin.max(size * Margin::of_share(0.0, margin.runs).margin);
    }
    let (spare_tops, ranks_mean) = (days.spare_tops.mean(), days.rank_sum.mean());
    Report::sampled(&Sampled { mean, chance, spare_tops, ranks_mean, event }, margins)
}

pub(super) async fn check(scenario: &Picks, seed: u32, work: &Work) -> Result<Report, Error> {
    let (meter, mut rules, day) = (&Meter::new(work), scenario.rules(), scenario.day());
    if scenario.reroll_steps(&rules)? > 0.0 {
        rules.lay_boards(scenario.rerolls_known(), meter).await;
    }
    let plan = Plan::solve(&rules, day, &[], meter).await;
    let (mut calendar, mut events) = (None, None);
    if let Some(event) = &scenario.event {
        let calendar = calendar.insert(Calendar::solve(event, &rules, day.rounds, meter).await);
        events = Some(SampledTotals::new(calendar, day.rounds, seed)?);
    }
    let mut days = DayRuns::new(scenario, &plan, seed);
    while days.play_batch(meter) | events.as_mut().is_some_and(|events| events.play_batch(meter)) {
        let progress = events
            .as_ref()
            .map_or(1.0, SampledTotals::progress)
            .min(days.points.len() as f64 / days.runs as f64);
        work.show(progress, || estimate(scenario, &days, events.as_ref(), meter)).await;
    }
    Ok(estimate(scenario, &days, events.as_ref(), meter))
}
