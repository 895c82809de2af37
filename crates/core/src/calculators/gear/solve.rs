//! Solves a scenario: exactly within the budget, and by sampling past it.

use super::farm::{self, LEAST_PER_RUN};
use super::recipe::{Bar, Rated};
use super::report::{GearReport, Histogram, WayFigures};
use super::scenario::{Gear, GearFault};
use super::scores::{Scores, mean_score};
use super::simulate;
use super::subject::Subject;
use super::ways;
use crate::frame::effort::{Effort, Spent};
use crate::frame::tries::TriesLuck;
use crate::frame::{Error, Mode, Path, Report, Work};
use crate::math::chance::{between, share, uncertain};
use crate::math::random::DEFAULT_SEED;

/// A step is about a multiplication and an addition. Each budget is a few tenths of a second.
const MAIN_BUDGET: u64 = 200_000_000;
const WAYS_BUDGET: u64 = 150_000_000;
const CHART_BUDGET: u64 = 80_000_000;
/// A chart has as many bars as its budget allows, and is left out if that is too few to show a shape.
const MOST_BARS: u64 = 60;
const FEWEST_BARS: u64 = 8;

pub(super) async fn solve(gear: &Gear, work: &Work) -> Result<Report, Error> {
    let subject = Subject::read(gear, work).await?;
    let effort = Effort::new(work, MAIN_BUDGET).spanning(0.05..0.6);
    let mut sampling = simulate::sampling(&subject, gear.seed.unwrap_or(DEFAULT_SEED)).spanning(0.6..1.0);
    let draft = || Some(Report::new(&sampling.play_ahead()?.report()));
    let mut report = match work.drafting(draft, exactly(&subject, &effort)).await {
        Ok((report, scores)) => {
            check_farmable(gear, &report)?;
            let draft = Report::new(&report);
            work.behind(|| Some(draft), with_extras(report, &subject, &scores, &effort, work.mode())).await
        }
        Err(Spent) => {
            let mut report = simulate::finish(&mut sampling, work).await?;
            effort.allow(MAIN_BUDGET);
            if let Ok(mean) = mean_score(&subject.stats, subject.asked(), &effort).await {
                report.mean_score = mean.into();
            }
            check_farmable(gear, &report)?;
            report
        }
    };
    report.detail.steps = effort.steps() as f64;
    Ok(Report::new(&report))
}

/// The main figures, with the scores of the piece asked about.
async fn exactly(subject: &Subject<'_>, effort: &Effort<'_>) -> Result<(GearReport, Scores), Spent> {
    let Subject { gear, stats, new_piece, bar, .. } = subject;
    let mut report = subject.blank.clone();
    let scores = Scores::of(stats, subject.asked(), effort).await?;
    report.chance = scores.chance(*bar, effort).await?.into();
    report.mean_score = mean_score(stats, subject.asked(), effort).await?.into();
    (report.detail.least, report.detail.most) = scores.ends.unzip();
    if subject.in_hand.is_some() {
        report.fresh_chance =
            Some(Scores::of(stats, new_piece, effort).await?.chance(*bar, effort).await?.into());
    }
    if let Some(score) = subject.mine_score {
        report.standing = Some(share_below(score, subject, &scores, effort).await?.into());
    }
    if let Some(farm) = &gear.farm {
        report.farm = farm.figures(gear, report.chance);
    }
    Ok((report, scores))
}

/// Among new pieces, minimums aside. Often those are the pieces asked about.
async fn share_below(
    score: f64,
    subject: &Subject<'_>,
    asked: &Scores,
    effort: &Effort<'_>,
) -> Result<f64, Spent> {
    let bar = Bar::at_least(score);
    if subject.in_hand.is_none() && subject.gear.goal.minimums.is_empty() {
        return Ok(complement(asked.chance(bar, effort).await?));
    }
    let stats: Vec<Rated> =
        subject.stats.iter().map(|stat| Rated { minimum: None, ..stat.clone() }).collect();
    Ok(complement(Scores::of(&stats, &subject.new_piece, effort).await?.chance(bar, effort).await?))
}

fn check_farmable(gear: &Gear, report: &GearReport) -> Result<(), Error> {
    if gear.farm.is_none() {
        return Ok(());
    }
    let goal = Path::new("gear.goal");
    let is_impossible = report.chance.value == 0.0 && report.chance.margin.is_none();
    goal.require(!is_impossible, GearFault::GoalImpossible { most: report.detail.most })?;
    goal.require(
        report.farm.per_run.is_some_and(|chance| chance.value >= LEAST_PER_RUN),
        GearFault::GoalTooRare,
    )
}

/// Adds the ways and the charts, each as far as its own budget goes.
async fn with_extras(
    mut report: GearReport,
    subject: &Subject<'_>,
    scores: &Scores,
    effort: &Effort<'_>,
    mode: Mode,
) -> GearReport {
    let per_run = report.farm.per_run.map(|chance| chance.value);
    effort.allow(WAYS_BUDGET);
    for way in &subject.gear.ways {
        let best = ways::weigh(subject, way, effort).await.unwrap_or_default();
        let runs = best.chance.zip(per_run).and_then(|(chance, per_run)| farm::runs_worth(chance, per_run));
        report.ways.push(WayFigures {
            mean_cost: best
                .chance
                .filter(|&chance| !way.redo && chance >= LEAST_PER_RUN)
                .map(|chance| way.cost / chance),
            runs,
            runs_per_cost: runs.map(|runs| runs / way.cost),
            ..best
        });
    }
    report.detail.spread = per_run.map(farm::spread);
    effort.allow(CHART_BUDGET);
    if !subject.gear.goal.mine {
        report.detail.luck = luck(scores, subject.gear.goal.score, effort).await.ok();
    }
    if mode != Mode::Brief {
        report.detail.scores = histogram(scores, effort).await;
    }
    report
}

async fn luck(scores: &Scores, score: f64, effort: &Effort<'_>) -> Result<TriesLuck, Spent> {
    let at_least = scores.chance(Bar::at_least(score), effort).await?;
    let more = scores.chance(Bar::above(score), effort).await?;
    let fewer = complement(at_least);
    Ok(TriesLuck { fewer: fewer.into(), same: between(more, at_least).into(), more: more.into() })
}

/// A chance too small to take from 1 must not leave a certainty.
fn complement(chance: f64) -> f64 {
    share(1.0 - chance, chance)
}

async fn histogram(scores: &Scores, effort: &Effort<'_>) -> Option<Histogram> {
    let (least, most) = scores.ends?;
    // Rounding the ends outward can add two bars.
    let bars = (effort.left() / scores.steps_a_bar.max(1)).saturating_sub(2).min(MOST_BARS);
    if bars < FEWEST_BARS {
        return None;
    }
    let from = round_marks(least, most, bars);
    let mut at_least = Vec::new();
    for &score in &from {
        at_least.push(scores.chance(Bar::at_least(score), effort).await.ok()?);
    }
    let in_bar = |(bar, &reached): (usize, &f64)| match reached - at_least.get(bar + 1).unwrap_or(&0.0) {
        chance if chance <= 0.0 => 0.0,
        1.0 if from.len() == 1 => 1.0,
        chance => uncertain(chance),
    };
    let chances = at_least.iter().enumerate().map(in_bar).collect();
    Some(Histogram { from, chances, at_least })
}

/// About `most_bars` multiples of 1, 2 or 5 times a power of ten, from just under `least` up to `most`.
fn round_marks(least: f64, most: f64, most_bars: u64) -> Vec<f64> {
    if !Bar::above(least).is_cleared_by(most) {
        return vec![least];
    }
    let finest = (most - least) / most_bars as f64;
    let power = libm::exp10(libm::floor(libm::log10(finest)));
    let step = power * [1.0, 2.0, 5.0].into_iter().find(|round| round * power >= finest).unwrap_or(10.0);
    let first = (Bar::above(least).0 / step).floor();
    let marks = (0..most_bars + 2).map(|bar| (first + bar as f64) * step);
    marks.take_while(|&mark| Bar::at_least(mark).is_cleared_by(most)).collect()
}
