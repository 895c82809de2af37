//! From the transform of a total X back to F(x) = P(X ≤ x), at evenly spaced *cells*.
//!
//! An inverse Fourier transform wraps round after its *period*, so the total is first *damped* by e^(−λx).
//! What wraps is then too faint to matter, however long the tail, and the damping is undone afterwards.
//!
//! - Where X is always a whole number of cells, the result is exact.
//! - Otherwise the damped step e^(−λx) · [x ≥ 0] is replaced by the closest functions below and above it
//!   that hold no frequency over one turn a cell (Graham and Vaaler's). They differ by sinc²(x), so F is
//!   pinned to within about one cell's mass. Only the total is blurred, never each cost, so a million
//!   tries are bounded as tightly as ten.

use std::f64::consts::TAU;

use super::costs::Bounds;
use super::transform::Frequencies;
use crate::math::complex::Complex;
use crate::math::fourier::Fourier;

/// An exact table's period over its length, and λ × period. What wraps is then below e⁻²⁷·⁶ = 1e-12, and
/// undoing the damping magnifies rounding at most e⁹·² = 10,000 times.
pub(super) const EXACT_PADDING: f64 = 3.0;
const EXACT_DAMPING: f64 = 27.6;
/// The same for a bounded table, which allows for what wraps. More damping would magnify the tails of sinc².
const BOUNDED_PADDING: f64 = 1.5;
const BOUNDED_DAMPING: f64 = 8.0;
/// More than rounding can move a bounded table's entry.
const ROUNDING: f64 = 1e-11;
/// A total this share away from a cell is on it.
pub(super) const ON_CELL: f64 = 1e-12;

/// Bounds on F at 0, `cell`, 2 × `cell`, ….
pub(super) struct Table {
    pub cell: f64,
    /// The greatest total that the table speaks for, which may lie between two cells.
    known_to: f64,
    low: Vec<f64>,
    /// `None` in an exact table, where F is `low` and stays level between cells.
    high: Option<Vec<f64>>,
}

/// A table before its transform is known.
pub(super) struct Layout {
    pub cell: f64,
    pub frequencies: Frequencies,
    reach: f64,
    pub length: usize,
    fourier: Fourier,
}

impl Layout {
    /// For totals up to `reach`. If none can be greater, nothing wraps and no padding is needed.
    pub(super) fn exact(cell: f64, reach: f64, holds_all: bool) -> Self {
        let length = (reach / cell * (1.0 + ON_CELL)) as usize + 1;
        let (padding, damping) = if holds_all { (1.0, 1.0) } else { (EXACT_PADDING, EXACT_DAMPING) };
        // The result is real, so a transform of half the period serves.
        let fourier = Fourier::at_least((padding * length as f64 / 2.0).ceil() as usize);
        let period = 2.0 * fourier.len() as f64;
        let frequencies = Frequencies { damping: damping / period, period, count: fourier.len() + 1 };
        Self { cell, frequencies, reach, length, fourier }
    }

    /// For totals up to `reach`, from about `count` frequencies.
    pub(super) fn bounded(reach: f64, count: usize) -> Self {
        let fourier = Fourier::at_least(count);
        let period = fourier.len() as f64;
        let last = (period / BOUNDED_PADDING) as usize;
        let frequencies = Frequencies { damping: BOUNDED_DAMPING / period, period, count: fourier.len() };
        Self { cell: reach / last as f64, frequencies, reach, length: last + 1, fourier }
    }

    /// Undoes the damping of the inverse transform's sum at a cell.
    fn undamping(&self, cell: usize) -> f64 {
        libm::exp(self.frequencies.damping * cell as f64) / self.frequencies.period
    }

    /// 1 − F has the transform L(s) / (1 − e⁻ˢ).
    pub(super) fn exact_table(&self, mut losses: Vec<Complex>) -> Table {
        let half = self.fourier.len();
        let growth = libm::exp(self.frequencies.damping);
        // i e^(2πi k / period), which puts the odd cells in the imaginary part.
        let mut turns = Vec::with_capacity(half + 1);
        for (k, loss) in losses.iter_mut().enumerate() {
            let one_cell = self.frequencies.loss(k, 1.0);
            *loss /= one_cell;
            turns.push(Complex { re: -one_cell.im, im: 1.0 - one_cell.re } * growth);
        }
        for (k, turn) in turns.iter_mut().enumerate() {
            let mirror = losses[half - k].conj();
            *turn = losses[k] + mirror + *turn * (losses[k] - mirror);
        }
        drop(losses);
        let pairs = self.fourier.transform(&turns[..half]);
        let sums = pairs.iter().flat_map(|pair| [pair.re, pair.im]).take(self.length);
        let mut low: Vec<f64> =
            sums.enumerate().map(|(cell, sum)| 1.0 - sum * self.undamping(cell)).collect();
        make_rising(&mut low);
        Table { cell: self.cell, known_to: self.reach, low, high: None }
    }

    /// At t turns a cell, sinc² has the transform 1 − t, and the function below the damped step has
    /// (1 − t) u(t) + iλ (u(t) − u(0)) / 2π, where u = 1 / (eˢ − 1).
    pub(super) fn bounded_table(&self, losses: Vec<Complex>) -> Table {
        let Frequencies { damping, period, count } = self.frequencies;
        let one = Complex::ONE;
        let i = Complex::I;
        let u = |k| one / self.frequencies.loss(k, 1.0) - one;
        let u_at_zero = u(0);
        // The lower bound goes in the real part and the gap in the imaginary. Frequency −k folds onto `count` − k.
        let mut spectrum = vec![Complex::ZERO; count];
        for (k, &loss) in losses.iter().enumerate() {
            let taper = 1.0 - k as f64 / period;
            let u = u(k);
            let below = (one - loss) * (u * taper + i * (u - u_at_zero) * (damping / TAU));
            let gap = (one - loss) * taper;
            spectrum[k] += below + i * gap;
            if k > 0 {
                spectrum[count - k] += below.conj() + i * gap.conj();
            }
        }
        let sums = self.fourier.transform(&spectrum);
        let sums: Vec<Complex> = (0..self.length).map(|cell| sums[cell] * self.undamping(cell)).collect();

        // Each later period adds its F, which lies between this table's last and 1, with these weights in all.
        let wrapped = 1.0 / libm::expm1(BOUNDED_DAMPING);
        let mut low: Vec<f64> = sums.iter().map(|sum| sum.re - wrapped - ROUNDING).collect();
        make_rising(&mut low);
        let least_wrapped = wrapped * low[self.length - 1];
        let mut high: Vec<f64> = sums.iter().map(|sum| sum.re + sum.im - least_wrapped + ROUNDING).collect();
        let mut ceiling: f64 = 1.0;
        for chance in high.iter_mut().rev() {
            ceiling = ceiling.min(*chance);
            *chance = ceiling;
        }
        Table { cell: self.cell, known_to: self.reach, low, high: Some(high) }
    }
}

/// F never falls, so a lower bound on it holds from there on.
fn make_rising(chances: &mut [f64]) {
    let mut floor: f64 = 0.0;
    for chance in chances {
        floor = floor.max(*chance).min(1.0);
        *chance = floor;
    }
}

impl Table {
    pub(super) fn is_exact(&self) -> bool {
        self.high.is_none()
    }

    pub(super) fn reach(&self) -> f64 {
        self.cell * (self.low.len() - 1) as f64
    }

    /// Bounds on F(total).
    pub(super) fn chance_within(&self, total: f64) -> Bounds {
        let cells = total / self.cell;
        let below = (cells * (1.0 + ON_CELL)) as usize;
        let high = match &self.high {
            Some(high) => high.get((cells * (1.0 - ON_CELL)).ceil() as usize),
            None => self.low.get(below).filter(|_| total <= self.known_to * (1.0 + ON_CELL)),
        };
        Bounds { low: self.low[below.min(self.low.len() - 1)], high: high.copied().unwrap_or(1.0) }
    }

    /// Bounds on the least total at which F reaches `chance`.
    pub(super) fn quantile(&self, chance: f64) -> Bounds {
        let surely = self.low.partition_point(|&low| low < chance);
        let perhaps = match &self.high {
            Some(high) => high.partition_point(|&high| high < chance).saturating_sub(1),
            None => surely,
        };
        let high = if surely < self.low.len() { surely as f64 * self.cell } else { f64::INFINITY };
        Bounds { low: self.known_to.min(perhaps as f64 * self.cell), high }
    }
}
