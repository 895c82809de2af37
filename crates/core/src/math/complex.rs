//! Complex numbers, for generating functions.

use std::ops::{Add, AddAssign, Div, Mul};

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Complex {
    pub re: f64,
    pub im: f64,
}

impl Complex {
    pub(crate) const ZERO: Self = Self::real(0.0);

    pub(crate) const fn real(re: f64) -> Self {
        Self { re, im: 0.0 }
    }

    pub(crate) fn exp(self) -> Self {
        let (im, re) = libm::sincos(self.im);
        Self { re, im } * libm::exp(self.re)
    }

    /// eᶻ − 1, to full precision near 0.
    pub(crate) fn exp_minus_one(self) -> Self {
        let (sine, cosine) = libm::sincos(self.im);
        let (growth, half) = (libm::expm1(self.re), libm::sincos(self.im / 2.0).0);
        Self { re: growth * cosine - 2.0 * half * half, im: (growth + 1.0) * sine }
    }
}

impl Add for Complex {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self { re: self.re + other.re, im: self.im + other.im }
    }
}

impl AddAssign for Complex {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul for Complex {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self { re: self.re * other.re - self.im * other.im, im: self.re * other.im + self.im * other.re }
    }
}

impl Mul<f64> for Complex {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f64) -> Self {
        Self { re: self.re * factor, im: self.im * factor }
    }
}

impl Div for Complex {
    type Output = Self;

    fn div(self, other: Self) -> Self {
        let square = other.re * other.re + other.im * other.im;
        self * Self { re: other.re / square, im: -other.im / square }
    }
}
