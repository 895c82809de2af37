//! Convolution by the fast Fourier transform.
//!
//! Real polynomials modulo x²ᵐ + 1 are complex ones modulo xᵐ − i, so a transform of half the
//! length serves. Node k of the transform splits x²ʰ − rₖ² into xʰ ∓ rₖ, at nodes 2k and 2k + 1;
//! node 2 is xᵐ − i.

use super::complex::Complex;

/// The work for a result of this length, in the multiplications of a direct convolution.
pub(super) fn cost(length: usize) -> u64 {
    let size = length.next_power_of_two();
    size as u64 * u64::from(5 * size.ilog2() + 20)
}

/// Each entry carries an absolute error of a few 1e-16 of the largest.
pub(super) fn convolve(a: &[f64], b: &[f64]) -> Vec<f64> {
    let length = a.len() + b.len() - 1;
    let half = length.next_power_of_two().max(2) / 2;
    let roots = roots(half * 3 / 2);
    let mut product = transform(a, half, &roots);
    for (x, y) in product.iter_mut().zip(transform(b, half, &roots)) {
        *x *= y;
    }
    for level in (0..half.ilog2()).rev() {
        butterflies(&mut product, level, &roots, true);
    }
    let part = |n: usize| if n < half { product[n].re } else { product[n - half].im };
    (0..length).map(|n| part(n) / half as f64).collect()
}

fn transform(values: &[f64], half: usize, roots: &[Complex]) -> Vec<Complex> {
    let value = |n: usize| values.get(n).copied().unwrap_or(0.0);
    let mut points: Vec<Complex> = (0..half).map(|n| Complex { re: value(n), im: value(n + half) }).collect();
    for level in 0..half.ilog2() {
        butterflies(&mut points, level, roots, false);
    }
    points
}

fn butterflies(points: &mut [Complex], level: u32, roots: &[Complex], inverse: bool) {
    let width = points.len() >> level;
    for (block, &root) in points.chunks_exact_mut(width).zip(&roots[2 << level..]) {
        let (low, high) = block.split_at_mut(width / 2);
        for (x, y) in low.iter_mut().zip(high) {
            let turned = if inverse { *y } else { *y * root };
            let difference = *x - turned;
            *x += turned;
            *y = if inverse { difference * root.conj() } else { difference };
        }
    }
}

/// r(2ᵖ + k) = r(k) · exp(iπ / 2ᵖ⁺¹). Halving the angle needs only square roots.
fn roots(count: usize) -> Vec<Complex> {
    let (mut roots, mut turn) = (vec![Complex::from(1.0)], Complex { re: 0.0, im: 1.0 });
    roots.reserve_exact(count);
    while roots.len() < count {
        for k in 0..roots.len().min(count - roots.len()) {
            roots.push(roots[k] * turn);
        }
        let cosine = ((1.0 + turn.re) / 2.0).sqrt();
        turn = Complex { re: cosine, im: turn.im / (2.0 * cosine) };
    }
    roots
}
