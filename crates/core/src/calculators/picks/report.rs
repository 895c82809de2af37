//! Solves a scenario in stages, cheapest first, and offers a draft before each costly one.

use super::day::{self, Choice, Day, KnownPolicy, Plan, RerollRule, RerollWork, Rules};
use super::event::{Calendar, EventDetail, EventFigures, EventReport, ExactTotals, SampledTotals, Totals};
use super::meter::Meter;
use super::outcomes::{Grid, Margins, Outcomes, Shape};
use super::scenario::{Picks, too_much_work};
use super::simulate::DayRuns;
use crate::frame::apply;
use crate::frame::{Error, Report};
use crate::frame::{Mode, Work};
use crate::math::chance::uncertain;
use crate::math::random::DEFAULT_SEED;

/// Work that ends within a frame needs no draft.
const QUICK_STEPS: f64 = 1e7;

#[apply(output)]
pub(crate) struct PicksReport {
    pub mean: f64,
    pub take_at_least: Vec<Vec<f64>>,
    pub order_means: Vec<f64>,
    pub spare_tops: f64,
    pub ranks_mean: f64,
    pub chance: Option<f64>,
    pub now_mean: Option<f64>,
    pub event: Option<EventFigures>,
    pub detail: PicksDetail,
}

#[apply(output)]
#[derive(Default)]
pub(crate) struct PicksDetail {
    pub steps: f64,
    /// In a draft: the means do not count the rerolls yet.
    pub before_rerolls: bool,
    pub points: Option<Shape>,
    pub ranks: Option<Shape>,
    /// The day's mean with 1, 2, … rounds seen.
    pub by_rounds: Vec<f64>,
    /// The day's mean with 0, 1, … rerolls.
    pub by_rerolls: Vec<f64>,
    /// By items already picked, then by how many are taken at once − 1: the mean of their sum.
    pub take_now: Vec<Vec<f64>>,
    /// The chance that 0, 1, … items show the top value in a day.
    pub tops: Vec<f64>,
    pub known_policy: Option<Vec<Vec<KnownPolicy>>>,
    pub reroll_rules: Option<Vec<RerollRule>>,
    pub choices: Option<Vec<Choice>>,
    pub event: Option<EventDetail>,
}

impl Picks {
    pub(super) fn rules(&self) -> Rules {
        Rules::new(self.faces(), self.items as usize, self.picks as usize)
    }

    pub(super) fn day(&self) -> Day {
        let rerolls = self.rerolls.max(self.now.as_ref().map_or(0, |now| now.rerolls));
        Day { rounds: self.rounds as usize, known_bonus: self.known_bonus, rerolls: rerolls as usize }
    }

    /// The steps that the rerolls will take, or a refusal.
    pub(super) fn reroll_steps(&self, rules: &Rules) -> Result<f64, Error> {
        let (mut work, day) = (RerollWork::default(), self.day());
        work.add(rules, day, 1);
        if !work.fits() {
            return Err(too_much_work(if day.rerolls > self.rerolls as usize {
                "now.rerolls"
            } else {
                "rerolls"
            }));
        }
        if let Some(event) = &self.event {
            event.add_work(&mut work, rules, day.rounds);
        }
        if work.fits() { Ok(work.steps()) } else { Err(too_much_work("event.rerolls")) }
    }

    /// Whether some plan weighs rerolling an item with a known bonus.
    pub(super) fn rerolls_known(&self) -> bool {
        let in_event = self
            .event
            .as_ref()
            .is_some_and(|event| event.rerolls > 0 && event.days > 0 && event.known().0 > 0.0);
        in_event || self.day().rerolls > 0 && self.known_bonus > 0.0
    }
}

/// A report in the making.
#[derive(Clone)]
struct Answer {
    figures: PicksReport,
    margins: Margins,
}

impl Answer {
    /// All that follows from the plan at once.
    fn new(scenario: &Picks, plan: &Plan) -> Self {
        let Rules { faces, items, picks, .. } = plan.rules;
        let means = |items, count| (0..count).map(move |rank| plan.rules.orders(items).mean(faces, rank));
        let order_means: Vec<f64> = means(*items, *items).collect();
        let take_now = |picked| -> Vec<f64> {
            (1..=picks - picked).map(|taken| means(items - picked, taken).sum()).collect()
        };
        let mut tops = faces.tops(*items, plan.day.rounds);
        let spare_tops =
            (*picks..).zip(&tops[*picks..]).map(|(count, chance)| (count - picks) as f64 * chance).sum();
        if faces.count() > 1 {
            tops.iter_mut().for_each(|chance| *chance = uncertain(*chance));
        }
        let rerolls = plan.day.rerolls.min(scenario.rerolls as usize);
        let mean = |round, rerolls| {
            let mut start = plan.start(true, rerolls);
            start.round = round;
            plan.worth(start)
        };
        let detail = PicksDetail {
            by_rounds: (0..plan.day.rounds).rev().map(|round| mean(round, rerolls)).collect(),
            by_rerolls: (0..=rerolls).map(|rerolls| mean(0, rerolls)).collect(),
            take_now: (0..*picks).map(take_now).collect(),
            tops,
            known_policy: (scenario.known_bonus > 0.0).then(|| day::known_policy(plan)),
            ..PicksDetail::default()
        };
        let figures = PicksReport {
            mean: mean(0, rerolls),
            take_at_least: day::take_at_least(plan),
            ranks_mean: scenario.summed_ranks().iter().map(|&rank| order_means[rank as usize - 1]).sum(),
            order_means,
            spare_tops,
            chance: None,
            now_mean: None,
            event: None,
            detail,
        };
        Self { figures, margins: Margins::new() }
    }

    fn set_points(&mut self, points: &Outcomes, target: Option<f64>) {
        self.figures.detail.points = Some(points.shape());
        self.figures.chance = target.map(|target| points.at_least(target));
        points.note_shape(&mut self.margins, "detail.points");
        points.note_chance(&mut self.margins, "chance", self.figures.chance);
    }

    fn report(&self, event: Option<&EventReport>, meter: &Meter) -> Report {
        let Self { mut figures, mut margins } = self.clone();
        figures.detail.steps = meter.steps();
        if let Some(event) = event.cloned() {
            (figures.event, figures.detail.event) = (Some(event.figures), Some(event.detail));
            margins.extend(event.margins);
        }
        Report::sampled(&figures, margins)
    }
}

pub(super) async fn solve(scenario: &Picks, work: &Work) -> Result<Report, Error> {
    let (meter, mut rules, day) = (&Meter::new(work), scenario.rules(), scenario.day());
    let (seed, in_full) = (scenario.seed.unwrap_or(DEFAULT_SEED), work.mode() != Mode::Brief);
    let reroll_steps = scenario.reroll_steps(&rules)?;
    if reroll_steps > QUICK_STEPS && work.mode() == Mode::Live {
        let plan = Plan::solve(&rules, Day { rerolls: 0, ..day }, &[], &meter.aside()).await;
        let mut answer = Answer::new(scenario, &plan);
        answer.figures.detail.before_rerolls = day.rerolls > 0;
        meter.show(&|| answer.report(None, meter)).await;
    }
    if reroll_steps > 0.0 {
        rules.lay_boards(scenario.rerolls_known(), meter).await;
    }
    let plan = Plan::solve(&rules, day, &[], meter).await;
    let mut answer = Answer::new(scenario, &plan);
    if let Some(now) = &scenario.now {
        let choices = day::advise(&plan, now, meter).await;
        (answer.figures.now_mean, answer.figures.detail.choices) = (Some(choices[0].mean), Some(choices));
    }
    let mut event = None;
    if let Some(stated) = &scenario.event {
        let calendar = Calendar::solve(stated, &rules, day.rounds, meter).await;
        event = Some(solve_event(&answer, &calendar, scenario, in_full, meter).await?);
    }
    if is_large(&rules, day) || reroll_steps > QUICK_STEPS / 10.0 {
        meter.show(&|| answer.report(event.as_ref(), meter)).await;
    }
    match day::day_outcomes(&plan, plan.start(true, scenario.rerolls as usize), meter).await {
        Some(points) if !points.rounded || scenario.target.is_none() => {
            answer.set_points(&points, scenario.target)
        }
        _ if scenario.target.is_some() => {
            let mut runs = DayRuns::new(scenario, &plan, seed);
            while runs.play_batch(meter) {
                meter.rest().await;
            }
            answer.set_points(&runs.outcomes(), scenario.target);
        }
        _ => {}
    }
    if in_full {
        let ranks = day::rank_sum(&rules, &scenario.summed_ranks(), meter).await;
        answer.figures.detail.ranks = ranks.map(|sum| sum.shape());
        if day.rerolls > 0 {
            answer.figures.detail.reroll_rules = Some(day::reroll_rules(&plan, meter).await);
        }
    }
    Ok(answer.report(event.as_ref(), meter))
}

/// Whether a day's distributions may take more than a frame.
fn is_large(rules: &Rules, day: Day) -> bool {
    let grid = Grid::new(&rules.faces, &[day.known_bonus]);
    let width = grid.levels[rules.faces.top_level()] + grid.steps(day.known_bonus);
    width as f64 * (rules.faces.count() * rules.picks * rules.items * day.rounds) as f64 > 2e4
}

async fn solve_event(
    day: &Answer,
    calendar: &Calendar<'_>,
    scenario: &Picks,
    in_full: bool,
    meter: &Meter<'_>,
) -> Result<EventReport, Error> {
    let means = EventReport::new(calendar);
    if calendar.is_large() || is_large(calendar.rules, scenario.day()) {
        meter.show(&|| day.report(Some(&means), meter)).await;
    }
    let (exact, mut sampled) = (ExactTotals::new(calendar, meter).await, None);
    let totals: &dyn Totals = match &exact {
        Some(exact) => exact,
        None if calendar.event.needs_totals() => {
            let seed = scenario.seed.unwrap_or(DEFAULT_SEED);
            let sampled = sampled.insert(SampledTotals::new(calendar, scenario.rounds as usize, seed)?);
            while sampled.play_batch(meter) {
                let so_far = || EventReport::with_totals(calendar, sampled, &meter.aside());
                meter.show(&|| day.report(Some(&so_far()), meter)).await;
            }
            sampled
        }
        None => return Ok(means),
    };
    let mut report = EventReport::with_totals(calendar, totals, meter);
    if in_full {
        report.add_curve(calendar, totals, meter).await;
    }
    Ok(report)
}
