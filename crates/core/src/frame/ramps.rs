//! Pity that raises a chance try by try, and then makes it sure.

use super::error::{Error, Fault};
use super::{Path, apply};

limits! {
    pub(crate) const MOST_PITY: u32 = 10_000;
    const MOST_RAMPS: usize = 100;
}
/// A ramp that comes this close to 1 was meant to reach it.
pub(crate) const RAMP_ROUNDING: f64 = 1e-12;

/// From try `from` until the next ramp, each try adds `step` to the chance.
#[apply(input)]
pub(crate) struct Ramp {
    pub from: u32,
    pub step: f64,
}

/// `chance` as the ramps have raised it by this try, counting from 1. It is at most 1.
pub(crate) fn raised(chance: f64, ramps: &[Ramp], try_number: u64) -> f64 {
    let rise = rise(ramps, try_number);
    if rise > 0.0 && chance + rise >= 1.0 - RAMP_ROUNDING { 1.0 } else { chance + rise }
}

/// All that the ramps have added by this try.
pub(crate) fn rise(ramps: &[Ramp], try_number: u64) -> f64 {
    let mut rise = 0.0;
    let mut last = try_number;
    for ramp in ramps.iter().rev().filter(|ramp| try_number >= ramp.from.into()) {
        rise += ramp.step * (last + 1 - u64::from(ramp.from)) as f64;
        last = u64::from(ramp.from) - 1;
    }
    rise
}

/// Checks the `ramps` and `hard_pity` fields under `path`. No ramp may start before try `earliest`.
pub(crate) fn check_ramps(
    path: &Path,
    ramps: &[Ramp],
    hard_pity: Option<u32>,
    earliest: u32,
) -> Result<(), Error> {
    path.at("ramps").length(ramps.len(), 0..=MOST_RAMPS)?;
    for (index, ramp) in ramps.iter().enumerate() {
        let path = path.at("ramps").at(index);
        path.at("from").count(ramp.from, earliest..=MOST_PITY)?;
        path.at("from").require(index == 0 || ramps[index - 1].from < ramp.from, Fault::NotAscending)?;
        path.at("step").chance(ramp.step)?;
    }
    path.at("hard_pity").count(hard_pity.unwrap_or(1), 1..=MOST_PITY)
}
