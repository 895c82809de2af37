//! Probability that knows no game.

pub(crate) mod chance;
pub(crate) mod combinatorics;
pub(crate) mod complex;
mod convolution;
pub(crate) mod fourier;
pub(crate) mod handfuls;
pub(crate) mod interner;
pub(crate) mod markov;
pub(crate) mod masses;
pub(crate) mod order;
pub(crate) mod quadrature;
pub(crate) mod random;
