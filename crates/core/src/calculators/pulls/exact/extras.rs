//! The copies that sparks, gifts and free pulls give. They depend on nothing but the pull count.

use super::budget::{MOST_CELLS, convolution};
use crate::calculators::pulls::promise::FAR;
use crate::calculators::pulls::scenario::Banner;
use crate::frame::effort::{Effort, Spent};
use crate::math::masses::{Masses, NEGLIGIBLE};

/// What an era takes beside its `fewer`, in cells.
const CELLS_PER_ERA: usize = 8;

/// The pulls from one extra up to the next.
pub(super) struct Era {
    /// The pull of the step on which it begins.
    pub from: usize,
    /// Entry n is the chance that extras have given fewer than n copies.
    pub fewer: Vec<f64>,
}

pub(super) struct Extras {
    pub eras: Vec<Era>,
    /// Later extras matter but did not fit in the table, unless this is `FAR`.
    pub known_until: usize,
}

impl Extras {
    /// Follows the extras to pull `until`, or until they surely give `enough` copies.
    pub(super) async fn new(
        banner: &Banner,
        made: u32,
        enough: usize,
        until: usize,
        effort: &Effort<'_>,
    ) -> Result<Self, Spent> {
        let made = u64::from(made);
        let mut eras = Vec::new();
        let mut given = Masses::certain(0);
        let mut from = 0;
        loop {
            let mut fewer = vec![0.0; enough + 1];
            for copies in 0..enough {
                fewer[copies + 1] = fewer[copies] + given.at(copies);
            }
            let has_enough = fewer[enough] < NEGLIGIBLE;
            eras.push(Era { from, fewer });

            let pulls = made + from as u64;
            let next = banner.extras().filter_map(|extra| extra.next_due(pulls)).min();
            from = next.map_or(FAR, |next| (next - made) as usize);
            let is_too_late = next.is_none() || (until < FAR && from > until);
            if has_enough || is_too_late {
                return Ok(Self { eras, known_until: FAR });
            }
            if from >= FAR || eras.len() * (enough + CELLS_PER_ERA) > MOST_CELLS / 2 {
                return Ok(Self { eras, known_until: from.min(FAR) - 1 });
            }
            for extra in banner.extras().filter(|extra| extra.next_due(pulls) == next) {
                let draws = Masses::binomial(extra.tries.into(), extra.chance);
                effort.spend(10 * draws.len() + 4 * enough).await?;
                given = convolution(&given, &draws, enough - 1, effort).await?;
            }
        }
    }

    /// The most copies that the table tells apart from more.
    pub(super) fn most_given(&self) -> usize {
        let last = self.eras.last().map_or(&[][..], |era| &era.fewer);
        last.iter().skip(1).take_while(|&&fewer| fewer < 1.0).count()
    }

    /// The pull on which an era has given way to the next.
    pub(super) fn end_of(&self, era: usize) -> usize {
        self.eras.get(era + 1).map_or(FAR, |next| next.from)
    }
}
