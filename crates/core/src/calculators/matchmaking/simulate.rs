//! The plain simulator: it draws a player, finds an opponent as the rules say, and notes the gap.
//! Seasons are the solver's own, so what it checks is the sums over their pairs.

use super::crowd::{Crowd, Stage, listed_ladder, season_ladder};
use super::ladder::Ladder;
use super::measures::{MEASURES, Sums, win_chance};
use super::queue::{ARRIVALS, DRAFT_ARRIVALS, Setup, Simulated};
use super::report::{MatchReport, Row, figure_path};
use super::scenario::{Match, Normal, Pairing, Population};
use super::season::Seasons;
use crate::frame::Margin;
use crate::frame::tally::Tally;
use crate::frame::{Error, Report};
use crate::frame::{Mode, Work};
use crate::math::random::Random;

/// Shared between the rows, and played in this many slices.
const MATCHES: usize = 600_000;
const SLICES: u32 = 60;

pub(super) async fn simulate(scenario: &Match, seed: u32, work: &Work) -> Result<Report, Error> {
    let stage = Stage { work, from: 0.0, to: 0.0 };
    let crowd = match &scenario.population {
        Population::Normal(normal) => Crowd::Normal(normal),
        Population::Listed(listed) => Crowd::Ladders(vec![listed_ladder(listed)]),
        Population::Season(season) => {
            let (seasons, mut ladders) = (Seasons::kept(season, scenario.seed_or(season.seed)), Vec::new());
            for index in 0..season.runs() {
                ladders.push(season_ladder(&seasons, index, stage).await?);
            }
            Crowd::Ladders(ladders)
        }
    };
    let mut matches = Matches::new(scenario, &crowd, seed);
    let mut queue = None;
    if let Some(settings) = &scenario.queue {
        let setup = Setup::new(scenario, settings, &crowd, seed);
        if work.mode() == Mode::Live {
            queue = setup.run(DRAFT_ARRIVALS, stage).await.ok();
            work.show(0.0, || matches.report(queue.as_ref())).await;
        }
        queue = Some(setup.run(ARRIVALS, Stage { to: 0.5, ..stage }).await?);
    }
    let stage = Stage { work, from: if queue.is_some() { 0.5 } else { 0.0 }, to: 1.0 };
    for slice in 0..SLICES {
        matches.play_slice();
        work.show(stage.part(slice, SLICES).to, || matches.report(queue.as_ref())).await;
    }
    Ok(matches.report(queue.as_ref()))
}

struct Matches<'a> {
    scenario: &'a Match,
    crowd: &'a Crowd<'a>,
    random: Random,
    /// By row, then by ladder, then as in `MEASURES`.
    tallies: Vec<Vec<[Tally; 5]>>,
}

impl<'a> Matches<'a> {
    fn new(scenario: &'a Match, crowd: &'a Crowd<'a>, seed: u32) -> Self {
        let ladders = if let Crowd::Ladders(ladders) = crowd { ladders.len() } else { 1 };
        let tallies = (0..=scenario.windows.len()).map(|_| vec![[Tally::default(); 5]; ladders]).collect();
        Self { scenario, crowd, random: Random::stream(seed, u32::MAX), tallies }
    }

    fn play_slice(&mut self) {
        let each = (MATCHES / SLICES as usize).div_ceil(self.tallies.len() * self.tallies[0].len());
        for (row, by_ladder) in self.tallies.iter_mut().enumerate() {
            let window = self.scenario.windows.get(row).copied();
            for (index, tallies) in by_ladder.iter_mut().enumerate() {
                for _ in 0..each {
                    let gap = match self.crowd {
                        Crowd::Normal(normal) => Some(normal_gap(normal, window, &mut self.random)),
                        Crowd::Ladders(ladders) => ladder_gap(
                            &ladders[index].ladder,
                            window,
                            self.scenario.pairing,
                            &mut self.random,
                        ),
                    };
                    tallies[4].add(f64::from(u8::from(gap.is_none())));
                    let Some(gap) = gap else { continue };
                    let figures = Sums::of_match(self.scenario, gap, win_chance(gap)).figures();
                    tallies.iter_mut().zip(figures).for_each(|(tally, figure)| tally.add(figure));
                }
            }
        }
    }

    fn report(&self, queue: Option<&Simulated>) -> Report {
        let windows = &self.scenario.windows;
        let mut report =
            MatchReport { queue: queue.map(|queue| queue.report.clone()), ..MatchReport::default() };
        let mut margins = queue.map(|queue| queue.margins.clone()).unwrap_or_default();
        for (row, by_ladder) in self.tallies.iter().enumerate() {
            let mut figures = [None; 5];
            for (measure, figure) in figures.iter_mut().enumerate() {
                let Some((mean, margin)) = mean_of_ladders(by_ladder, measure) else { continue };
                *figure = Some(mean);
                margins.push((figure_path(row, windows.len(), measure), margin));
            }
            report.rows.push(Row::new(windows.get(row).copied().unwrap_or(f64::INFINITY), figures));
        }
        report.random = report.rows.pop().unwrap_or_default();
        Report::sampled(&report, margins)
    }
}

fn mean_of_ladders(by_ladder: &[[Tally; 5]], measure: usize) -> Option<(f64, Margin)> {
    let (mut means, mut variance, mut runs) = (Tally::default(), 0.0, 0);
    for tally in by_ladder.iter().map(|tallies| tallies[measure]).filter(|tally| tally.runs() > 0) {
        means.add(tally.mean());
        variance += tally.margin().margin * tally.margin().margin;
        runs += tally.runs();
    }
    let is_share = !matches!(MEASURES[measure], "mean_gap" | "stronger_wins");
    let least = if is_share { Margin::of_share(means.mean(), runs).margin } else { 0.0 };
    (runs > 0)
        .then(|| (means.mean(), Margin::sampled(least.max(variance.sqrt() / f64::from(means.runs())), runs)))
}

fn error_between(error_sd: f64, random: &mut Random) -> f64 {
    error_sd * (random.normal() - random.normal())
}

fn normal_gap(normal: &Normal, window: Option<f64>, random: &mut Random) -> f64 {
    let own = random.normal();
    let reach =
        window.filter(|_| normal.rating_sd > 0.0).map_or(f64::INFINITY, |window| window / normal.rating_sd);
    let other = loop {
        if reach > 2.0 {
            let other = random.normal();
            if (other - own).abs() <= reach {
                break other;
            }
        } else {
            // Few players fall in a narrow window, so draw within it and thin by the bell curve.
            let (other, peak) = (own + reach * (2.0 * random.unit() - 1.0), (own.abs() - reach).max(0.0));
            if random.happens(libm::exp((peak * peak - other * other) / 2.0)) {
                break other;
            }
        }
    };
    (normal.rating_sd * (own - other) + error_between(normal.error_sd, random)).abs()
}

fn ladder_gap(ladder: &Ladder, window: Option<f64>, pairing: Pairing, random: &mut Random) -> Option<f64> {
    let (player, top) = (random.below(ladder.len()), ladder.len() - 1);
    let rating = ladder.ratings[player];
    let opponent = if let (Some(window), Pairing::Offset) = (window, pairing) {
        let offset = window * (2.0 * random.unit() - 1.0);
        match ladder.ratings.partition_point(|other| other - rating < offset).min(top) {
            found if found != player => found,
            _ if player == top => top - 1,
            _ => player + 1,
        }
    } else {
        let window = window.unwrap_or(f64::INFINITY);
        let low = ladder.ratings.partition_point(|other| rating - other > window);
        let others = ladder.ratings.partition_point(|other| other - rating <= window) - low - 1;
        let found = low + (others > 0).then(|| random.below(others))?;
        found + usize::from(found >= player)
    };
    Some((ladder.skills[player] - ladder.skills[opponent] + error_between(ladder.error_sd, random)).abs())
}
