//! A distribution of points, and what a report says of it.

use super::faces::Faces;
use super::grid::Grid;
use super::rounding::Rounding;
use crate::frame::tries::{CONFIDENCE_SLACK, TriesLuck};
use crate::frame::{Distribution, Estimate, apply};
use crate::math::chance::uncertain;
use crate::math::masses::Masses;
use crate::math::order::sorted_by;

const MOST_BARS: usize = 300;
/// A chart leaves out this much at each end.
const CHART_TAIL: f64 = 1e-12;
/// The range that holds nine results in ten.
pub(super) const LOW: f64 = 0.05;
pub(super) const HIGH: f64 = 0.95;

/// A distribution, for the page.
#[apply(output)]
pub(crate) struct Shape {
    pub low: Estimate,
    pub median: Estimate,
    pub high: Estimate,
    /// Ascending. Where there are too many, a bar holds all up to the next one.
    pub points: Vec<f64>,
    pub chances: Vec<f64>,
    pub at_least: Vec<f64>,
    pub rounded: bool,
}

pub(crate) struct Points {
    pub distribution: Distribution,
    pub rounding: Rounding,
    /// The values were moved to fit a grid, so this serves only for a chart.
    pub rounded: bool,
    is_certain: bool,
}

impl Points {
    /// `base` is the points at step 0, and `bounds` the least and the most that the rules allow.
    pub(super) fn on_grid(
        steps: &Masses,
        grid: &Grid,
        base: f64,
        bounds: [f64; 2],
        rounding: Rounding,
    ) -> Self {
        let possible = steps.entries().filter(|&(_, chance)| chance > 0.0);
        let mut entries: Vec<_> =
            possible.map(|(steps, chance)| (base + grid.points(steps), chance)).collect();
        if !grid.is_ascending() {
            entries = sorted_by(&entries, |a, b| a.0.total_cmp(&b.0));
        }
        let [least, most] = bounds;
        let distribution = Distribution::solved(entries.into_iter(), least, most);
        Self { distribution, rounding, rounded: grid.rounded, is_certain: least == most }
    }

    pub(super) fn sampled(runs: &mut [f64], faces: &Faces, rounding: Rounding) -> Self {
        let distribution = Distribution::sampled(runs, faces.grain());
        Self { distribution, rounding, rounded: false, is_certain: false }
    }

    pub(super) fn at_least(&self, target: f64) -> Estimate {
        self.distribution.share_from(self.rounding.bar(target))
    }

    /// The shares who score less than `points`, just that, and more.
    pub(super) fn luck(&self, points: f64) -> TriesLuck {
        let low = self.rounding.bar(points);
        self.distribution.luck(low, points + (points - low))
    }

    pub(super) fn shape(&self) -> Shape {
        let first = self.distribution.value_at(CHART_TAIL + CONFIDENCE_SLACK);
        let last = self.distribution.value_at(1.0);
        let shown = || self.distribution.entries().filter(|(at, _)| (first..=last).contains(at));
        let mut bars = self.bars(&mut shown(), 0.0);
        if bars.len() > MOST_BARS {
            bars = self.bars(&mut shown(), (last - first) / MOST_BARS as f64);
        }
        let [low, median, high] = [LOW, 0.5, HIGH].map(|chance| self.distribution.quantile(chance));
        Shape {
            low,
            median,
            high,
            points: bars.iter().map(|&(from, _)| from).collect(),
            chances: bars
                .iter()
                .map(|&(_, chance)| if self.is_certain { 1.0 } else { uncertain(chance) })
                .collect(),
            at_least: bars.iter().map(|&(from, _)| self.at_least(from).value).collect(),
            rounded: self.rounded,
        }
    }

    /// Where each bar starts, and its chance. Sums that differ only by rounding always share one.
    fn bars(&self, entries: &mut dyn Iterator<Item = (f64, f64)>, width: f64) -> Vec<(f64, f64)> {
        let mut bars: Vec<(f64, f64)> = Vec::new();
        for (at, chance) in entries {
            match bars.last_mut().filter(|(from, _)| at < from + width || self.rounding.reaches(*from, at)) {
                Some((_, held)) => *held += chance,
                None => bars.push((at, chance)),
            }
        }
        bars
    }
}
