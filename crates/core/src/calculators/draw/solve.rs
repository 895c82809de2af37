//! Chooses the route to an answer, and adds the extras as far as their budgets allow.

use super::counting::Count;
use super::goal::Goal;
use super::meter::Stop;
use super::model::Model;
use super::mulligan::Deal;
use super::outlook::Outlook;
use super::play::Solver;
use super::report::DrawReport;
use super::scenario::{DrawFault, Rule};
use super::simulate::{rough_report, sample};
use super::survey::{Survey, redraw_shares};
use super::timeline::{Timeline, Turns};
use super::what_if::{Appraisal, Changes};
use crate::frame::Report;
use crate::frame::error::{Error, Fault};
use crate::frame::{Mode, Work};
use crate::math::random::DEFAULT_SEED;

/// Work budgets, in steps.
const ANSWER_STEPS: u64 = 16_000_000;
const SURVEY_STEPS: u64 = 4_000_000;
const CURVE_STEPS: u64 = 2_000_000;
const ARRIVAL_STEPS: u64 = 100_000;
const WHAT_IF_STEPS: u64 = 6_000_000;
/// An answer that has taken this long gets a rough draft.
const DRAFT_AFTER_STEPS: u64 = 100_000;

/// Runs the solver's resumable tasks, showing the best answer so far at each pause.
struct Runner<'a> {
    solver: Solver<'a>,
    work: &'a Work,
    /// The exact figures, once there are some.
    report: Option<DrawReport>,
    rough: Option<Report>,
}

impl<'a> Runner<'a> {
    fn new(model: &'a Model<'a>, work: &'a Work) -> Self {
        Self { solver: Solver::new(model), work, report: None, rough: None }
    }

    /// Whether the task finished within `budget`.
    async fn run(&mut self, budget: u64, task: &mut dyn FnMut(&mut Solver<'a>) -> Result<(), Stop>) -> bool {
        self.solver.meter.allow(budget);
        let mut is_draft_due =
            self.work.mode() == Mode::Live && self.report.is_none() && self.rough.is_none();
        loop {
            let result = task(&mut self.solver);
            if result != Err(Stop::Pause) {
                return result.is_ok();
            }
            let steps = self.solver.meter.steps;
            if steps >= DRAFT_AFTER_STEPS && std::mem::take(&mut is_draft_due) {
                self.rough = rough_report(self.solver.model);
            }
            // The total is unknown, so progress only approaches 1.
            let progress = steps as f64 / (steps + CURVE_STEPS) as f64;
            match (&self.report, &self.rough) {
                (Some(report), _) => self.work.show(progress, || Report::new(report)).await,
                (None, Some(rough)) => self.work.show(progress, || rough.clone()).await,
                (None, None) => self.work.pause(progress).await,
            }
        }
    }

    async fn appraise(&mut self, budget: u64, appraisal: &mut Appraisal<'a>) -> Option<Outlook> {
        let mut outlook = None;
        self.run(budget, &mut |solver| appraisal.run(solver).map(|found| outlook = Some(found))).await;
        outlook
    }

    async fn count(&mut self, budget: u64, goal: &Goal, most_cards: u16) -> Vec<Outlook> {
        let (mut count, mut by_size) = (Count::new(goal, &self.solver.model.deck, most_cards), Vec::new());
        self.run(budget, &mut |solver| count.run(&mut solver.meter).map(|found| by_size = found)).await;
        by_size
    }

    /// The outlook and the deals, or `None` if they are past the budget.
    async fn answer(&mut self) -> Result<Option<(Outlook, Vec<Deal>)>, Error> {
        let model = self.solver.model;
        if let (None, Some(keep)) = (model.redraws(), &model.keep) {
            let kept = self.count(CURVE_STEPS, &Goal::new(keep, None, model.groups.len()), model.hand).await;
            if kept.last().is_some_and(|kept| kept.hit == 0.0) {
                return Err(Error::new("draw.mulligan.keep", DrawFault::KeepImpossible));
            }
        }
        let mut appraisal = Appraisal::new(model, &model.deck);
        match (self.appraise(ANSWER_STEPS, &mut appraisal).await, appraisal) {
            (None, _) => Ok(None),
            (Some(outlook), _) if outlook.hit + outlook.miss == 0.0 => {
                Err(Error::new("draw.given", DrawFault::ConditionImpossible))
            }
            (Some(outlook), Appraisal::Planned(plan)) => Ok(Some((outlook, plan.deals))),
            (Some(outlook), Appraisal::Counted(_)) => Ok(Some((outlook, Vec::new()))),
        }
    }

    /// With no choices, each turn is one size of handful. Tries the whole deck, then the curve alone.
    async fn count_turns(&mut self) -> Turns {
        let (model, mut turns) = (self.solver.model, Turns::default());
        let size_at = |turn: u16| model.hand + model.drawn_by(turn).min(model.stock());
        for (last_turn, budget) in [(model.last_turn(), ARRIVAL_STEPS), (model.horizon(), CURVE_STEPS)] {
            let by_size = self.count(budget, &model.goal, size_at(last_turn)).await;
            if !by_size.is_empty() {
                turns.outlooks = (0..=last_turn).map(|turn| by_size[usize::from(size_at(turn))]).collect();
                break;
            }
        }
        if model.goal.only_gains() && model.draw.given.is_none() {
            let mut before = 0.0;
            for (turn, outlook) in turns.outlooks.iter().enumerate() {
                let chance = if turn == 0 { 0.0 } else { outlook.chance().max(before) };
                turns.arrivals.push(chance - std::mem::replace(&mut before, chance));
            }
            turns.still_waiting = 1.0 - before;
        }
        turns.outlooks.truncate(usize::from(model.horizon()) + 1);
        turns
    }

    /// Adds all that follows from playing the solved game forward; false if `all_prized` is past reach.
    async fn follow(&mut self, report: &mut DrawReport, deals: &[Deal]) -> bool {
        let (model, detail) = (self.solver.model, &mut report.detail);
        let has_prizes = model.draw.prizes.is_some();
        let mut survey = Survey::new(&self.solver, deals);
        let budget = if has_prizes { ANSWER_STEPS } else { SURVEY_STEPS };
        if model.draw.rule().is_some_and(|rule| rule != Rule::Replace) {
            detail.mulligans = redraw_shares(model, deals);
        }
        let is_in_reach = has_prizes || self.solver.meter.steps < budget;
        if !(is_in_reach || deals.len() <= 1) || !self.run(budget, &mut |solver| survey.run(solver)).await {
            return !has_prizes;
        }
        report.all_prized = has_prizes.then(|| survey.all_prized(model));
        [detail.in_opening, detail.at_end] = survey.mean_copies(model);
        if !model.effects.is_empty() {
            detail.at_end.clear();
        }
        if model.draw.rule() == Some(Rule::Replace) {
            detail.mulligans = survey.swap_shares();
        }
        detail.advice = survey.advice;
        self.report = Some(report.clone());

        let mut turns = if model.is_plain() { self.count_turns().await } else { Turns::default() };
        report.detail.set_curve(model, &turns.outlooks);
        if turns.arrivals.is_empty() {
            let mut timeline = Timeline::new(&self.solver, survey.starts);
            let last_turn = if model.digs() { 0 } else { model.last_turn() };
            let curve_steps = if model.is_plain() { ARRIVAL_STEPS } else { CURVE_STEPS };
            for (turn, budget) in [(model.horizon(), curve_steps), (last_turn, ARRIVAL_STEPS)] {
                self.run(budget, &mut |solver| timeline.run(solver, turn)).await;
            }
            turns = timeline.turns;
        }
        if report.detail.by_turn.is_empty() {
            report.detail.set_curve(model, &turns.outlooks);
        }
        report.detail.set_arrival(model, &turns);
        true
    }
}

pub(super) async fn solve(model: &Model<'_>, work: &Work) -> Result<Report, Error> {
    let mut runner = Runner::new(model, work);
    let mut solved_deals = Vec::new();
    if let Some((outlook, deals)) = runner.answer().await? {
        let (mut report, steps_a_deck) = (DrawReport::new(model, outlook), runner.solver.meter.steps);
        runner.report = Some(report.clone());
        if runner.follow(&mut report, &deals).await {
            if !model.is_plain() {
                let as_dealt =
                    runner.appraise(CURVE_STEPS, &mut Appraisal::as_dealt(model, &model.deck)).await;
                report.detail.as_dealt = as_dealt.filter(|end| end.hit + end.miss > 0.0).map(Outlook::chance);
            }
            if let Some(asked) = model.draw.what_if.as_ref().filter(|_| work.mode() != Mode::Brief) {
                let mut changes = Changes::new(model, asked, report.chance, steps_a_deck);
                runner.report = Some(report.clone());
                if steps_a_deck < WHAT_IF_STEPS / 2 {
                    runner.run(WHAT_IF_STEPS, &mut |solver| changes.run(solver)).await;
                }
                report.detail.what_if = changes.rows;
            }
            report.detail.steps = runner.solver.meter.steps as f64;
            return Ok(Report::new(&report));
        }
        solved_deals = deals;
    }
    drop(runner);
    simulate(model, &solved_deals, model.draw.seed.unwrap_or(DEFAULT_SEED), work).await
}

pub(super) async fn check_by_simulation(model: &Model<'_>, seed: u32, work: &Work) -> Result<Report, Error> {
    let mut deals = Vec::new();
    if model.chooses_hands() {
        deals = Runner::new(model, work).answer().await?.unwrap_or_default().1;
    }
    simulate(model, &deals, seed, work).await
}

async fn simulate(model: &Model<'_>, deals: &[Deal], seed: u32, work: &Work) -> Result<Report, Error> {
    if model.chooses_hands() && deals.is_empty() {
        return Err(too_much_work(model));
    }
    sample(model, deals, seed, work).await
}

/// Names the setting that most of the work comes from.
pub(super) fn too_much_work(model: &Model) -> Error {
    let looks = |card: usize| model.draw.cards[card].effect.map_or(0, |effect| effect.looks);
    let deepest = (0..model.draw.cards.len()).max_by_key(|&card| looks(card)).filter(|&card| looks(card) > 0);
    let path = match deepest {
        Some(card) => format!("draw.cards.{card}.effect.looks"),
        None if model.redraws().is_none() => "draw.mulligan.keep".to_owned(),
        None if model.draw.mulligan.is_some() => "draw.mulligan".to_owned(),
        None => "draw.want".to_owned(),
    };
    Error::new(&path, Fault::TooMuchWork)
}
