//! Makes the report: means over the populations surveyed, their margins, and what the page draws.

use super::gaps::BARS;
use super::kernel::Kernel;
use super::measures::{MEASURES, SLOPE, few_runs_margin};
use super::queue::{Simulated, TradeOff};
use super::report::{Binned, Detail, MatchReport, Row, figure_path};
use super::scenario::Population;
use super::survey::{Plan, Survey};
use crate::frame::Report;
use crate::frame::tally::Tally;
use crate::frame::{Margin, Z_95};

const USUAL_WIN_SPREAD: f64 = 0.02;
const USUAL_GAP_SPREAD: f64 = 0.05;
/// "Almost nothing" is this share of the way between the floor and random pairing.
const LITTLE: f64 = 0.05;

/// What is known so far.
pub(super) struct Findings<'a> {
    pub plan: &'a Plan<'a>,
    pub surveys: Vec<Survey>,
    /// A draft of a listed ladder, from some of its players.
    pub thinned: bool,
    pub queue: Option<Simulated>,
    pub trade_offs: Vec<TradeOff>,
}

impl<'a> Findings<'a> {
    pub(super) fn new(plan: &'a Plan<'a>) -> Self {
        Self { plan, surveys: Vec::new(), thinned: false, queue: None, trade_offs: Vec::new() }
    }

    fn tally(&self, figure: &dyn Fn(&Survey) -> Option<f64>) -> Tally {
        let mut tally = Tally::default();
        self.surveys.iter().filter_map(figure).for_each(|value| tally.add(value));
        tally
    }

    fn means(&self, count: usize, list: &dyn Fn(&Survey) -> &[f64]) -> Vec<f64> {
        (0..count).map_while(|index| mean(&self.tally(&|survey| list(survey).get(index).copied()))).collect()
    }

    fn figure(&self, row: usize, measure: usize) -> Tally {
        self.tally(&|survey| survey.outcomes[row].figures[measure])
    }

    fn row(&self, row: usize, read: fn(&Tally) -> Option<f64>) -> Row {
        Row::new(self.plan.windows[row], std::array::from_fn(|measure| read(&self.figure(row, measure))))
    }

    pub(super) fn report(&self) -> Report {
        let scenario = self.plan.scenario;
        let windows = scenario.windows.len();
        let mut report = MatchReport { binned: self.binned(), ..MatchReport::default() };
        let mut margins = self.queue.as_ref().map(|queue| queue.margins.clone()).unwrap_or_default();
        for index in 0..=windows {
            let mut row = self.row(index, mean);
            if self.surveys.len() > 1 {
                row.spread = Some(self.row(index, spread).figures);
            }
            report.rows.push(row);
            for measure in 0..MEASURES.len() {
                if let Some(margin) =
                    self.margin(&self.figure(index, measure), measure, report.binned.as_ref())
                {
                    margins.push((figure_path(index, windows, measure), margin));
                }
            }
        }
        report.random = report.rows.pop().unwrap_or_default();
        report.detail = self.detail(&report.random);
        if let Population::Season(season) = &scenario.population {
            let rmse = self.tally(&|survey| survey.errors.last().copied());
            margins.extend(self.margin(&rmse, 0, None).map(|margin| ("rmse".to_owned(), margin)));
            (report.rmse, report.rmse_spread, report.seasons) =
                (mean(&rmse), spread(&rmse), Some(rmse.runs()));
            report.unstable = Some(self.unstable());
            report.detail.capped = season.runs() < season.seasons && rmse.runs() == season.runs();
            report.detail.games = season.checkpoints();
            report.detail.errors = self.means(report.detail.games.len(), &|survey| &survey.errors);
        }
        report.queue = self.queue.as_ref().map(|queue| queue.report.clone());
        Report::sampled(&report, margins)
    }

    fn binned(&self) -> Option<Binned> {
        let rows = self.plan.scenario.windows.len() + 1;
        let shift = self.tally(&|survey| Some(survey.shift)).mean();
        let doubt = |row: usize| self.tally(&|survey| Some(survey.outcomes[row].doubt)).mean();
        let shares = (0..rows).map(doubt).fold(0.0, f64::max);
        (shift > 0.0).then_some(Binned { mean_gap: shift, shares, stronger_wins: shift * SLOPE / 4.0 })
    }

    /// A season's figures are sampled. A binned list's are not, but must not pass for exact.
    fn margin(&self, figure: &Tally, measure: usize, binned: Option<&Binned>) -> Option<Margin> {
        let (value, runs) = (mean(figure)?, figure.runs());
        let margin = match &self.plan.scenario.population {
            Population::Season(_) if figure.sd() > 0.0 => few_runs_margin(figure).margin,
            // With no spread to go by, each player counts as a sample.
            Population::Season(season) => match measure {
                0 => Z_95 * value / f64::from(season.players).sqrt(),
                3 => Z_95 * (value - 0.5).abs() / f64::from(season.players).sqrt(),
                _ => Margin::of_share(value, season.players * runs).margin,
            },
            _ => {
                let bound = binned
                    .map(|most| [most.mean_gap, most.shares, most.shares, most.stronger_wins, 0.0][measure]);
                bound.filter(|_| measure < 4).or(self.thinned.then_some(0.02 * value))?
            }
        };
        Some(Margin::sampled(margin, runs))
    }

    fn unstable(&self) -> Vec<String> {
        let (limits, windows) = (&self.plan.scenario.stability, self.plan.scenario.windows.len());
        let mut paths = Vec::new();
        for row in 0..=windows {
            let gap_limit = limits.mean_gap.unwrap_or(USUAL_GAP_SPREAD) * self.figure(row, 0).mean();
            for (measure, limit) in [(0, gap_limit), (3, limits.stronger_wins.unwrap_or(USUAL_WIN_SPREAD))] {
                if self.figure(row, measure).sd() > limit {
                    paths.push(figure_path(row, windows, measure));
                }
            }
        }
        paths
    }

    fn detail(&self, random: &Row) -> Detail {
        let scenario = self.plan.scenario;
        let error_sd = self.tally(&|survey| Some(survey.error_sd)).mean();
        let kernel = Kernel::new(scenario, error_sd, 0.0);
        let [gap, fair, blowout, wins] = kernel.settle(kernel.at(0.0), 0.0);
        let curve: Vec<Row> =
            (scenario.windows.len() + 1..self.plan.windows.len()).map(|row| self.row(row, mean)).collect();
        let gain = random.figures.mean_gap.unwrap_or(gap) - gap;
        // Ratings that explain next to nothing leave no curve to read.
        let reading = |share: f64| crossing(&curve, gap, gap + share * gain).filter(|_| gain > LITTLE * gap);
        let queue_steps = self.queue.as_ref().map_or(0.0, |queue| queue.steps);
        Detail {
            steps: self.surveys.iter().map(|survey| survey.steps).sum::<f64>() + queue_steps,
            floor: Row::new(0.0, [Some(gap), Some(fair), Some(blowout), Some(wins), None]),
            error_sd,
            narrow: reading(LITTLE),
            wide: reading(1.0 - LITTLE),
            curve,
            bar: self.plan.bar,
            random_gaps: self.means(BARS, &|survey| &survey.gaps[0]),
            window_gaps: self.means(BARS, &|survey| &survey.gaps[1]),
            widening: self.queue.as_ref().map(|queue| queue.widening.clone()).unwrap_or_default(),
            trade_offs: self.trade_offs.clone(),
            ..Detail::default()
        }
    }
}

fn mean(tally: &Tally) -> Option<f64> {
    (tally.runs() > 0).then(|| tally.mean())
}

fn spread(tally: &Tally) -> Option<f64> {
    (tally.runs() > 1).then(|| tally.sd())
}

/// The window at which the mean gap last rises through `level`, starting from the floor.
fn crossing(curve: &[Row], floor: f64, level: f64) -> Option<f64> {
    let (mut last_window, mut last_gap, mut found) = (0.0, floor, None);
    for (window, gap) in curve.iter().filter_map(|row| row.window.zip(row.figures.mean_gap)) {
        if last_gap < level && gap >= level {
            found = Some(last_window + (window - last_window) * (level - last_gap) / (gap - last_gap));
        }
        (last_window, last_gap) = (window, gap);
    }
    found
}
