//! Gauss–Legendre quadrature and the normal distribution.

use std::f64::consts::FRAC_1_SQRT_2;

pub(crate) const POINTS: usize = 12;

/// The positive half of the 12-point rule on [−1, 1], as (node, weight).
const HALF_RULE: [(f64, f64); POINTS / 2] = [
    (0.125_233_408_511_468_9, 0.249_147_045_813_402_8),
    (0.367_831_498_998_180_2, 0.233_492_536_538_354_8),
    (0.587_317_954_286_617_4, 0.203_167_426_723_065_9),
    (0.769_902_674_194_304_7, 0.160_078_328_543_346_2),
    (0.904_117_256_370_474_9, 0.106_939_325_995_318_4),
    (0.981_560_634_246_719_3, 0.047_175_336_386_511_8),
];

/// Visits (node, weight) over `from..to`, in equal panels no wider than `widest`.
pub(crate) fn integrate(from: f64, to: f64, widest: f64, visit: &mut dyn FnMut(f64, f64)) {
    if to <= from {
        return;
    }
    let panels = ((to - from) / widest).ceil().max(1.0);
    let half = (to - from) / panels / 2.0;
    for panel in 0..panels as u32 {
        let middle = from + half * f64::from(2 * panel + 1);
        for (node, weight) in HALF_RULE {
            visit(middle - half * node, half * weight);
            visit(middle + half * node, half * weight);
        }
    }
}

pub(crate) fn normal_density(z: f64) -> f64 {
    const PEAK: f64 = 0.398_942_280_401_432_7;
    PEAK * libm::exp(-z * z / 2.0)
}

/// P(Z > z) for a standard normal Z.
pub(crate) fn normal_tail(z: f64) -> f64 {
    libm::erfc(z * FRAC_1_SQRT_2) / 2.0
}

#[test]
fn integrates_the_normal_density() {
    let mut mass = 0.0;
    integrate(1.0, 9.0, 3.0, &mut |z, weight| mass += weight * normal_density(z));
    assert!((mass - normal_tail(1.0)).abs() < 1e-14);
}
