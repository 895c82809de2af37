//! A reported chance is exactly 0 or 1 only when it is certain; the page relies on that.

/// Keeps the chance of something that can go either way strictly between 0 and 1.
pub(crate) fn uncertain(chance: f64) -> f64 {
    chance.clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON)
}

/// The share of `hit`, from the weights of both outcomes, each summed directly.
pub(crate) fn share(hit: f64, miss: f64) -> f64 {
    if hit <= 0.0 {
        0.0
    } else if miss <= 0.0 {
        1.0
    } else {
        uncertain(hit / (hit + miss))
    }
}
