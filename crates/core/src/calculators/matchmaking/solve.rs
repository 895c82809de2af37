//! Works out fairness and then the queue, with drafts on the way.

use std::rc::Rc;

use super::crowd::{Crowd, Stage, listed_ladder, season_ladder};
use super::findings::Findings;
use super::measures::Known;
use super::pair_sums::{Effort, PairSums};
use super::scenario::{Match, Population};
use super::season::{Played, Season, Seasons};
use super::survey::{Plan, Survey};
use super::{normal, queue};
use crate::frame::{Error, Report};
use crate::frame::{Mode, Work};

/// Exact for 15,000 different skills, or for 100,000 players with 2,500 between them.
const LISTED: Effort = Effort { steps: 2.5e8, spacing: 1 };
/// Past this many players a listed ladder gets a draft.
const QUICK_PLAYERS: usize = 400;
const DRAFT_STEPS: f64 = 1.5e6;
const DRAFT_ASKERS: usize = 2000;
/// Shared between the seasons, though each gets at least `LEAST_LEVELS` passes.
const SEASON_STEPS: f64 = 1.2e7;
const LEAST_LEVELS: f64 = 100.0;
const SEASON_ASKERS: usize = 200_000;
/// How many players the histograms look at.
const LISTED_LOOKS: usize = 900;
const SEASON_LOOKS: usize = 200;

pub(super) async fn solve(scenario: &Match, work: &Work) -> Result<Report, Error> {
    let plan = Plan::new(scenario, work.mode() != Mode::Brief);
    let mut findings = Findings::new(&plan);
    let (live, queued) = (work.mode() == Mode::Live, scenario.queue.is_some());
    let mut stage = Stage { work, from: 0.0, to: if queued { 0.5 } else { 1.0 } };
    let crowd = match &scenario.population {
        Population::Normal(normal) => {
            stage.to = 0.0;
            findings.surveys.push(normal::survey(normal, &plan));
            let crowd = Crowd::Normal(normal);
            if live && queued {
                show_first_draft(&mut findings, &crowd, work).await;
            }
            crowd
        }
        Population::Listed(listed) => {
            let played = listed_ladder(listed);
            if live && (queued || played.ladder.len() > QUICK_PLAYERS) {
                show_rough_ladder(&mut findings, played.clone(), work).await;
            }
            findings.surveys =
                vec![survey(&plan, &played, LISTED, LISTED_LOOKS, &mut Vec::new(), stage).await];
            Crowd::Ladders(vec![played])
        }
        Population::Season(season) => {
            if live && (queued || !season.is_quick()) {
                let pilot = Seasons::fresh(&season.pilot(), scenario.seed_or(season.seed));
                let played = season_ladder(&pilot, 0, Stage { to: 0.0, ..stage }).await?;
                show_rough_ladder(&mut findings, played, work).await;
            }
            Crowd::Ladders(survey_seasons(&mut findings, season, stage).await?)
        }
    };
    if let Some(settings) = &scenario.queue {
        let stage = Stage { work, from: stage.to, to: 1.0 };
        let setup = queue::Setup::new(scenario, settings, &crowd, scenario.seed_or(settings.seed));
        findings.queue = Some(setup.run(queue::ARRIVALS, stage.part(0, 2)).await?);
        if plan.bar.is_some() {
            work.show(stage.at(0.5), || findings.report()).await;
            findings.trade_offs = setup.trade_offs(plan.unit, stage.part(1, 2)).await;
        }
    }
    Ok(findings.report())
}

async fn show_first_draft(findings: &mut Findings<'_>, crowd: &Crowd<'_>, work: &Work) {
    let scenario = findings.plan.scenario;
    if let Some(settings) = &scenario.queue {
        let setup = queue::Setup::new(scenario, settings, crowd, scenario.seed_or(settings.seed));
        findings.queue = setup.run(queue::DRAFT_ARRIVALS, Stage { work, from: 0.0, to: 0.0 }).await.ok();
    }
    work.show(0.0, || findings.report()).await;
}

async fn show_rough_ladder(findings: &mut Findings<'_>, played: Rc<Played>, work: &Work) {
    let effort = Effort { steps: DRAFT_STEPS, spacing: played.ladder.len().div_ceil(DRAFT_ASKERS) };
    let stage = Stage { work, from: 0.0, to: 0.0 };
    findings.surveys =
        vec![survey(findings.plan, &played, effort, SEASON_LOOKS, &mut Vec::new(), stage).await];
    findings.thinned = effort.spacing > 1;
    show_first_draft(findings, &Crowd::Ladders(vec![played]), work).await;
    findings.thinned = false;
}

/// Sums the windows that are not yet `known`, and leaves the plan's windows there.
async fn survey(
    plan: &Plan<'_>,
    played: &Played,
    effort: Effort,
    looks: usize,
    known: &mut Known,
    stage: Stage<'_>,
) -> Survey {
    let find = |known: &Known, window: f64| known.iter().find(|entry| entry.0 == window).copied();
    let missing: Vec<f64> =
        plan.windows.iter().copied().filter(|&window| find(known, window).is_none()).collect();
    let mut sums = PairSums::new(&played.ladder, plan.scenario, effort, &missing);
    let (started, steps) = (plan.start_survey(&played.ladder, &sums, looks), sums.steps(missing.len()));
    while let Some(spent) = sums.advance() {
        stage.work.pause(stage.at(spent / steps)).await;
    }
    known.extend(missing.into_iter().zip(sums.outcomes()));
    *known = plan.windows.iter().filter_map(|&window| find(known, window)).collect();
    Survey { outcomes: known.iter().map(|entry| entry.1).collect(), errors: played.errors.clone(), ..started }
}

async fn survey_seasons(
    findings: &mut Findings<'_>,
    season: &Season,
    stage: Stage<'_>,
) -> Result<Vec<Rc<Played>>, Error> {
    let (plan, runs) = (findings.plan, season.runs());
    let seasons = Seasons::kept(season, plan.scenario.seed_or(season.seed));
    let effort = Effort {
        steps: (SEASON_STEPS / f64::from(runs)).max(LEAST_LEVELS * f64::from(season.players)),
        spacing: ((season.players * runs) as usize).div_ceil(SEASON_ASKERS),
    };
    let mut ladders = Vec::new();
    findings.surveys.clear();
    for index in 0..runs {
        let stage = stage.part(index, runs);
        let played = season_ladder(&seasons, index, stage.part(0, 2)).await?;
        let mut known = seasons.recall(index, plan.scenario, runs);
        let mut survey = survey(plan, &played, effort, SEASON_LOOKS, &mut known, stage.part(1, 2)).await;
        seasons.remember(index, plan.scenario, runs, known);
        survey.steps += season.steps();
        findings.surveys.push(survey);
        ladders.push(played);
        stage.work.show(stage.to, || findings.report()).await;
    }
    Ok(ladders)
}
