//! Estimates from samples, with their 95% margins.

use crate::frame::apply;

/// The normal quantile that leaves 2.5% in each tail.
pub(crate) const Z_95: f64 = 1.959_963_984_540_054;

/// The true figure lies within `margin` of the estimate 95 times in 100.
#[apply(output)]
#[derive(Copy)]
pub(crate) struct Margin {
    pub margin: f64,
    pub runs: u32,
}

impl Margin {
    /// Reaches the far end of the Wilson interval, so it is not 0 when every run agrees.
    pub(crate) fn of_share(share: f64, runs: u32) -> Self {
        let n = f64::from(runs.max(1));
        let pull = Z_95 * Z_95 / n;
        let centre = (share + pull / 2.0) / (1.0 + pull);
        let variance = (share * (1.0 - share)).max(0.0) / n + pull / (4.0 * n);
        Self { margin: (centre - share).abs() + Z_95 * variance.sqrt() / (1.0 + pull), runs }
    }
}

/// A running mean and spread (Welford's method).
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Tally {
    runs: u32,
    mean: f64,
    squares: f64,
}

impl Tally {
    pub(crate) fn add(&mut self, value: f64) {
        self.runs += 1;
        let step = value - self.mean;
        self.mean += step / f64::from(self.runs);
        self.squares += step * (value - self.mean);
    }

    pub(crate) fn runs(&self) -> u32 {
        self.runs
    }

    pub(crate) fn mean(&self) -> f64 {
        self.mean
    }

    pub(crate) fn sd(&self) -> f64 {
        (self.squares / f64::from(self.runs.max(2) - 1)).sqrt()
    }

    /// The margin of the mean.
    pub(crate) fn margin(&self) -> Margin {
        Margin { margin: Z_95 * self.sd() / f64::from(self.runs.max(1)).sqrt(), runs: self.runs }
    }
}
