//! The discrete Fourier transform, which turns sums of independent numbers into products.

use std::f64::consts::TAU;

use super::complex::Complex;

/// Transforms of one length, whose only prime factors are 2, 3 and 5.
pub(crate) struct Fourier {
    roots: Vec<Complex>,
}

fn small_factor(length: usize) -> Option<usize> {
    [2, 3, 5].into_iter().find(|&factor| length.is_multiple_of(factor))
}

fn is_smooth(length: usize) -> bool {
    small_factor(length).map_or(length == 1, |factor| is_smooth(length / factor))
}

impl Fourier {
    pub(crate) fn at_least(least: usize) -> Self {
        let length = (least.max(1)..).find(|&length| is_smooth(length)).unwrap_or(1);
        let root = |turn: usize| {
            let (im, re) = libm::sincos(TAU * turn as f64 / length as f64);
            Complex { re, im }
        };
        Self { roots: (0..length).map(root).collect() }
    }

    pub(crate) fn len(&self) -> usize {
        self.roots.len()
    }

    /// Entry f is Σ signal[x] · e^(2πi·f·x / length).
    pub(crate) fn transform(&self, signal: &[Complex]) -> Vec<Complex> {
        let mut spectrum = vec![Complex::ZERO; self.len()];
        self.split(signal, 1, &mut spectrum);
        spectrum
    }

    /// Cooley and Tukey's recursion, on every `stride`-th entry of the signal.
    fn split(&self, signal: &[Complex], stride: usize, spectrum: &mut [Complex]) {
        let Some(ways) = small_factor(spectrum.len()) else {
            spectrum[0] = signal[0];
            return;
        };
        let part = spectrum.len() / ways;
        for way in 0..ways {
            self.split(&signal[way * stride..], stride * ways, &mut spectrum[way * part..][..part]);
        }
        let mut terms = [Complex::ZERO; 5];
        for first in 0..part {
            for way in 0..ways {
                terms[way] = spectrum[first + way * part];
            }
            for row in 0..ways {
                let frequency = first + row * part;
                let (mut sum, mut turn) = (terms[0], 0);
                for &term in &terms[1..ways] {
                    turn += frequency * stride;
                    if turn >= self.len() {
                        turn -= self.len();
                    }
                    sum += term * self.roots[turn];
                }
                spectrum[frequency] = sum;
            }
        }
    }
}

#[test]
fn agrees_with_the_definition() {
    for least in [1, 2, 7, 29, 59] {
        let fourier = Fourier::at_least(least);
        let length = fourier.len();
        let signal: Vec<_> =
            (0..length).map(|x| Complex { re: (x % 7) as f64, im: (x % 3) as f64 }).collect();
        for (frequency, fast) in fourier.transform(&signal).into_iter().enumerate() {
            let slow = (0..length)
                .fold(Complex::ZERO, |sum, x| sum + signal[x] * fourier.roots[x * frequency % length]);
            assert!((fast.re - slow.re).hypot(fast.im - slow.im) < 1e-11);
        }
    }
}
