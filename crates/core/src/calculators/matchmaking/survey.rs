//! Which windows are worked out, and what one population gives for them.

use super::gaps::Gaps;
use super::ladder::{Ladder, tally};
use super::measures::Outcome;
use super::pair_sums::PairSums;
use super::scenario::{Match, Population};

/// The curve's windows, in units of about an eighth of the rating sd; closer where it bends.
const CURVE: [u8; 21] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 18, 20, 23, 26, 29, 32, 36, 40];

pub(super) struct Plan<'a> {
    pub scenario: &'a Match,
    /// The scenario's windows, then infinity for random pairing, then the curve's.
    pub windows: Vec<f64>,
    /// A round step between windows.
    pub unit: f64,
    /// The width of the histogram's bars, unless charts are not wanted.
    pub bar: Option<f64>,
}

#[derive(Clone, Default)]
pub(super) struct Survey {
    /// One for each of the plan's windows.
    pub outcomes: Vec<Outcome>,
    /// The histograms of random pairing and of the first window.
    pub gaps: [Vec<f64>; 2],
    /// The sd of skill among players of one rating.
    pub error_sd: f64,
    /// The most that binning moved a skill.
    pub shift: f64,
    /// For a season, the rating error at each checkpoint.
    pub errors: Vec<f64>,
    pub steps: f64,
}

/// The nearest of 1, 2, 2.5, 5, 10, 20, …
fn round_step(size: f64) -> f64 {
    let mut power = 1.0;
    loop {
        for (step, below) in [(1.0, 1.4), (2.0, 2.3), (2.5, 3.5), (5.0, 7.0)] {
            if size < below * power {
                return step * power;
            }
        }
        power *= 10.0;
    }
}

impl<'a> Plan<'a> {
    pub(super) fn new(scenario: &'a Match, charts: bool) -> Self {
        let (rating_sd, skill_sd, error_sd) = match &scenario.population {
            Population::Normal(normal) => (normal.rating_sd, normal.rating_sd, normal.error_sd),
            Population::Listed(listed) => {
                let skills = listed.skills.as_ref().unwrap_or(&listed.ratings);
                (tally(&listed.ratings).sd(), tally(skills).sd(), listed.error_sd.unwrap_or(0.0))
            }
            // Luck alone spreads ratings by about this much.
            Population::Season(season) => (season.skill.sd.max(50.0), season.skill.sd, 0.0),
        };
        let unit = round_step(0.12 * rating_sd);
        let mut windows = scenario.windows.clone();
        windows.push(f64::INFINITY);
        if charts {
            windows.extend(CURVE.map(|units| f64::from(units) * unit));
        }
        let bar = round_step(0.15 * (skill_sd * skill_sd + error_sd * error_sd).sqrt());
        Self { scenario, windows, unit, bar: charts.then_some(bar) }
    }

    /// `fill` adds a window's distances, to which normal error of `sd` is then added.
    pub(super) fn gap_shares(&self, sd: f64, fill: &dyn Fn(f64, Gaps) -> Gaps) -> [Vec<f64>; 2] {
        let shares =
            |window: f64| self.bar.map(|bar| fill(window, Gaps::new(bar)).shares(sd)).unwrap_or_default();
        [shares(f64::INFINITY), shares(self.windows[0])]
    }

    /// Everything about a ladder but its outcomes. The histograms look at about `looks` players.
    pub(super) fn start_survey(&self, ladder: &Ladder, sums: &PairSums, looks: usize) -> Survey {
        let fill = |window, gaps| ladder.gaps(window, self.scenario.pairing, looks, gaps);
        Survey {
            gaps: self.gap_shares(std::f64::consts::SQRT_2 * ladder.error_sd, &fill),
            error_sd: ladder.residual_sd(),
            shift: sums.shift,
            steps: sums.steps(self.windows.len()),
            ..Survey::default()
        }
    }
}
