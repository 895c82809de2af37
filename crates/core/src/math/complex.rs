//! Complex numbers, for generating functions. The exponentials use libm, which is the same on every device.

pub(crate) type Complex = num_complex::Complex64;

/// eᶻ.
pub(crate) fn exp(z: Complex) -> Complex {
    let (sine, cosine) = libm::sincos(z.im);
    Complex::new(cosine, sine) * libm::exp(z.re)
}

/// eᶻ − 1, to full precision near 0.
pub(crate) fn exp_minus_one(z: Complex) -> Complex {
    let (sine, cosine) = libm::sincos(z.im);
    let growth = libm::expm1(z.re);
    let half_sine = libm::sincos(z.im / 2.0).0;
    Complex::new(growth * cosine - 2.0 * half_sine * half_sine, (growth + 1.0) * sine)
}
