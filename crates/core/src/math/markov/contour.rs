//! P(T > n) at a cost that does not grow with n, from its generating function F(s) = Σ P(T > n) e⁻ˢⁿ:
//! P(T > n) = ∫ F(s) eˢⁿ ds / 2πi, by the trapezium rule on a hyperbola round the negative real axis.
//! The hyperbola misses the poles that make a chain beat in step with its move lengths, so it is
//! right only once those beats have died away.

use std::f64::consts::PI;

use super::Chain;
use crate::frame::effort::{Effort, Spent};
use crate::math::complex::{self, Complex};

/// One hyperbola serves from some n up to this multiple of it.
pub(super) const REACH: f64 = 8.0;
pub(super) const NODES: usize = 40;
/// The hyperbola is s(u) = μ (1 + sin(iu − ANGLE)), with u in steps of `STEP` and μ = `SCALE` / n
/// at the least n served. These balance the errors of the step and of stopping after `NODES`.
const ANGLE: f64 = 1.0;
const STEP: f64 = 3.3 / NODES as f64;
const SCALE: f64 = 0.8 * NODES as f64 / REACH;
/// A term scaled by e to this power, 3e-20, no longer counts.
const FADED: f64 = -45.0;

/// The terms of the quadrature: P(T > n) is the imaginary part of Σ weight × eˢⁿ.
pub(super) struct Contour {
    pub points: Vec<Complex>,
    /// For each point, the weight for each state.
    pub weights: Vec<Vec<Complex>>,
}

impl Contour {
    pub(super) async fn new(chain: &Chain, least: f64, effort: &Effort<'_>) -> Result<Self, Spent> {
        let (sine, cosine) = libm::sincos(ANGLE);
        let scale = SCALE / least;
        let mut points = Vec::new();
        let mut weights = Vec::new();
        for node in 0..NODES {
            let rise = libm::exp((node as f64 + 0.5) * STEP);
            let (cosh, sinh) = ((rise + 1.0 / rise) / 2.0, (rise - 1.0 / rise) / 2.0);
            let s = Complex { re: 1.0 - sine * cosh, im: cosine * sinh } * scale;
            let slope = Complex { re: -sine * sinh, im: cosine * cosh } * (scale * STEP / PI);
            let mut values = chain.solve(s, None, effort).await?;
            values.iter_mut().for_each(|value| *value *= slope);
            points.push(s);
            weights.push(values);
        }
        Ok(Self { points, weights })
    }

    /// Keeps only the weights of one state, which becomes state 0.
    pub(super) fn narrowed(mut self, state: usize) -> Self {
        self.weights.iter_mut().for_each(|weights| *weights = vec![weights[state]]);
        self
    }

    /// P(T > n) from each state.
    pub(super) fn survivals(&self, n: f64) -> Vec<f64> {
        let mut sums = vec![0.0; self.weights[0].len()];
        for (&s, weights) in self.points.iter().zip(&self.weights).take_while(|(s, _)| s.re * n > FADED) {
            let growth = complex::exp(s * n);
            sums.iter_mut().zip(weights).for_each(|(sum, &weight)| *sum += (weight * growth).im);
        }
        sums
    }
}
