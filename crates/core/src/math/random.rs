//! Seeded sampling that gives the same numbers on every device.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

pub(crate) const DEFAULT_SEED: u32 = 1;

#[derive(Clone)]
pub(crate) struct Random(Xoshiro256PlusPlus);

impl Random {
    pub(crate) fn new(seed: u32) -> Self {
        Self::stream(seed, 0)
    }

    /// One of many unrelated sequences from the same seed.
    pub(crate) fn stream(seed: u32, stream: u32) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(u64::from(stream) << 32 | u64::from(seed)))
    }

    /// A sequence of its own, seeded from this one.
    pub(crate) fn branch(&mut self) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(self.0.random()))
    }

    /// Uniform in [0, 1).
    #[inline]
    pub(crate) fn unit(&mut self) -> f64 {
        self.0.random()
    }

    #[inline]
    pub(crate) fn happens(&mut self, chance: f64) -> bool {
        self.unit() < chance
    }

    /// Uniform in `0..count`, drawn as a `u32` so that 32-bit and 64-bit targets agree.
    #[inline]
    pub(crate) fn below(&mut self, count: usize) -> usize {
        self.0.random_range(0..count as u32) as usize
    }

    /// An index, by chances that sum to 1. Rounding never picks one of chance 0.
    pub(crate) fn pick(&mut self, chances: impl IntoIterator<Item = f64>) -> usize {
        let mut left = self.unit();
        let mut picked = 0;
        for (index, chance) in chances.into_iter().enumerate().filter(|&(_, chance)| chance > 0.0) {
            picked = index;
            left -= chance;
            if left < 0.0 {
                break;
            }
        }
        picked
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// Exponential with mean 1.
    pub(crate) fn exponential(&mut self) -> f64 {
        -libm::log(1.0 - self.unit())
    }

    /// Standard normal, by the polar method.
    pub(crate) fn normal(&mut self) -> f64 {
        loop {
            let (x, y) = (2.0 * self.unit() - 1.0, 2.0 * self.unit() - 1.0);
            let square = x * x + y * y;
            if square > 0.0 && square < 1.0 {
                return x * (-2.0 * libm::log(square) / square).sqrt();
            }
        }
    }
}
