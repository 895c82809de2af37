//! Distributions of points: the grid that solvers count them on, and what a report says of them.

use super::faces::Faces;
use crate::frame::apply;
use crate::frame::tries::CONFIDENCE_SLACK;
use crate::frame::{Margin, Z_95};
use crate::math::chance::uncertain;
use crate::math::lattice::Mass;
use crate::math::order::sort_numbers;

/// The most steps that one value or bonus may span on an exact grid, and spans on a rounded one.
const FINEST_GRID: f64 = 2000.0;
const ROUNDED_GRID: f64 = 200.0;
const MOST_BARS: usize = 300;
/// A chart leaves out this much at each end.
const CHART_TAIL: f64 = 1e-12;
/// The range that holds nine results in ten.
pub(super) const LOW: f64 = 0.05;
pub(super) const HIGH: f64 = 0.95;

pub(super) type Margins = Vec<(String, Margin)>;

/// Whole steps above the bottom value.
pub(super) struct Grid {
    pub step: f64,
    /// The values share no step that is coarse enough, so each moved to the nearest.
    pub rounded: bool,
    /// The steps of each level.
    pub levels: Vec<usize>,
}

impl Grid {
    pub(super) fn new(faces: &Faces, bonuses: &[f64]) -> Self {
        let mut gaps: Vec<f64> = faces.values.iter().map(|value| value - faces.bottom()).collect();
        gaps.extend(bonuses);
        let widest = gaps.iter().fold(0.0, |widest, &gap| gap.max(widest));
        let fits = |step: &f64| gaps.iter().all(|gap| (gap / step - (gap / step).round()).abs() < 1e-10);
        let exact = (1..=FINEST_GRID as u32).map(|steps| widest / f64::from(steps)).find(fits);
        let step = if widest < f64::MIN_POSITIVE { 1.0 } else { exact.unwrap_or(widest / ROUNDED_GRID) };
        let mut grid = Self { step, rounded: widest > 0.0 && exact.is_none(), levels: Vec::new() };
        grid.levels = gaps[..faces.count()].iter().map(|&gap| grid.steps(gap)).collect();
        grid
    }

    pub(super) fn steps(&self, points: f64) -> usize {
        (points / self.step).round() as usize
    }
}

/// Sums of decimals land a hair off the number that a player would write.
pub(super) fn reaches(points: f64, target: f64) -> bool {
    points >= target - 1e-13 * target.abs().max(1.0)
}

/// A distribution, for the page.
#[apply(output)]
pub(crate) struct Shape {
    pub low: f64,
    pub median: f64,
    pub high: f64,
    /// Ascending. Where there are too many, a bar holds all up to the next one.
    pub points: Vec<f64>,
    pub chances: Vec<f64>,
    pub at_least: Vec<f64>,
    pub rounded: bool,
}

#[derive(Default)]
pub(super) struct Outcomes {
    /// Points, ascending, with their chances.
    entries: Vec<(f64, f64)>,
    /// The least and the most that the rules allow: a chance too small to count is still not 0.
    bounds: (f64, f64),
    pub rounded: bool,
    pub runs: Option<u32>,
}

impl Outcomes {
    /// `base` is the points at step 0.
    pub(super) fn on_grid(mass: &Mass, grid: &Grid, base: f64, bounds: (f64, f64)) -> Self {
        let entries =
            mass.entries().map(|(steps, chance)| (base + steps as f64 * grid.step, chance)).collect();
        Self { entries, bounds, rounded: grid.rounded, runs: None }
    }

    pub(super) fn sampled(mut samples: Vec<f64>) -> Self {
        sort_numbers(&mut samples);
        let runs = samples.len() as f64;
        let alike = samples.chunk_by(|&a, &b| reaches(a, b));
        let entries = alike.map(|alike| (alike[0], alike.len() as f64 / runs)).collect();
        Self { entries, bounds: (f64::MIN, f64::MAX), rounded: false, runs: Some(runs as u32) }
    }

    pub(super) fn len(&self) -> usize {
        self.entries.len()
    }

    pub(super) fn mean_of(&self, worth: &dyn Fn(f64) -> f64) -> f64 {
        self.entries.iter().map(|&(points, chance)| chance * worth(points)).sum()
    }

    /// The least points that are not exceeded with this chance.
    pub(super) fn quantile(&self, chance: f64) -> f64 {
        let (mut reached, mut so_far) = (0.0, 0.0);
        for &(points, share) in &self.entries {
            (reached, so_far) = (points, so_far + share);
            if so_far >= chance - CONFIDENCE_SLACK {
                break;
            }
        }
        reached
    }

    pub(super) fn at_least(&self, target: f64) -> f64 {
        self.settle(target, self.mean_of(&|points| f64::from(u8::from(reaches(points, target)))))
    }

    fn settle(&self, target: f64, chance: f64) -> f64 {
        match self.bounds {
            (least, _) if reaches(least, target) => 1.0,
            (_, most) if reaches(most, target) => uncertain(chance),
            _ => 0.0,
        }
    }

    pub(super) fn shape(&self) -> Shape {
        let (first, last) = (self.quantile(CHART_TAIL + CONFIDENCE_SLACK), self.quantile(1.0));
        let shown = || self.entries.iter().filter(|entry| (first..=last).contains(&entry.0));
        let bar = if shown().count() > MOST_BARS { (last - first) / MOST_BARS as f64 } else { 0.0 };
        let (mut points, mut chances) = (Vec::<f64>::new(), Vec::new());
        for &(at, chance) in shown() {
            if points.last().is_none_or(|start| at >= start + bar) {
                points.push(at);
                chances.push(0.0);
            }
            chances[points.len() - 1] += chance;
        }
        let (mut at_least, mut above) = (chances.clone(), 0.0);
        let is_certain = self.bounds.0 == self.bounds.1;
        for bar in (0..points.len()).rev() {
            above += chances[bar];
            at_least[bar] = self.settle(points[bar], above);
            chances[bar] = if is_certain { 1.0 } else { uncertain(chances[bar]) };
        }
        let [low, median, high] = [LOW, 0.5, HIGH].map(|chance| self.quantile(chance));
        Shape { low, median, high, points, chances, at_least, rounded: self.rounded }
    }

    // The rest add a margin if the outcomes were sampled, and else nothing.

    pub(super) fn note_mean(&self, margins: &mut Margins, path: &str, worth: &dyn Fn(f64) -> f64) {
        let Some(runs) = self.runs else { return };
        let mean = self.mean_of(worth);
        let variance = self.mean_of(&|points| (worth(points) - mean) * (worth(points) - mean));
        let margin = Z_95 * (variance / f64::from(runs.max(2) - 1)).sqrt();
        margins.push((path.into(), Margin::sampled(margin, runs)));
    }

    pub(super) fn note_chance(&self, margins: &mut Margins, path: &str, chance: Option<f64>) {
        if let Some((runs, chance)) = self.runs.zip(chance) {
            margins.push((path.into(), Margin::of_share(chance, runs)));
        }
    }

    /// For a figure that rises with a chance: it lies between those at the ends of the chance's interval.
    pub(super) fn note_rising(
        &self,
        margins: &mut Margins,
        path: &str,
        chance: f64,
        figure: &dyn Fn(f64) -> f64,
    ) {
        let Some(runs) = self.runs else { return };
        let blur = Margin::of_share(chance, runs).margin;
        let [low, at, high] = [-blur, 0.0, blur].map(|by| figure((chance + by).min(1.0)));
        margins.push((path.into(), Margin::sampled((high - at).max(at - low), runs)));
    }

    pub(super) fn note_shape(&self, margins: &mut Margins, path: &str) {
        for (name, chance) in [(".low", LOW), (".median", 0.5), (".high", HIGH)] {
            self.note_rising(margins, &[path, name].concat(), chance, &|chance| self.quantile(chance));
        }
    }
}
