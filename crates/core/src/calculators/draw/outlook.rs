//! How games end, as three weights that are each summed directly, so that certainty stays exact.

use crate::frame::Estimate;
use crate::math::chance::share;

/// Chances that differ by less than this part of the larger are a tie.
const TIE: f64 = 1e-12;

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Outlook {
    /// The condition and the wanted combos hold.
    pub hit: f64,
    /// Only the condition holds.
    pub miss: f64,
    /// The condition fails, so the game is not counted.
    pub void: f64,
}

impl Outlook {
    pub(super) const WON: Self = Self { hit: 1.0, miss: 0.0, void: 0.0 };
    pub(super) const LOST: Self = Self { hit: 0.0, miss: 1.0, void: 0.0 };

    pub(super) fn certain(want: bool, given: bool) -> Self {
        Self { hit: (want && given).into(), miss: (!want && given).into(), void: (!given).into() }
    }

    pub(super) fn add(&mut self, other: Self, weight: f64) {
        // What can happen keeps a weight above 0, however many unlikely steps lead to it.
        let part =
            |of: f64| if of > 0.0 && weight > 0.0 { (of * weight).max(f64::MIN_POSITIVE) } else { 0.0 };
        self.hit += part(other.hit);
        self.miss += part(other.miss);
        self.void += part(other.void);
    }

    pub(super) fn chance(self) -> f64 {
        share(self.hit, self.miss)
    }

    /// The chance, and that of the condition.
    pub(super) fn exact_chances(self) -> [Estimate; 2] {
        [self.chance(), share(self.hit + self.miss, self.void)].map(Estimate::exact)
    }

    /// What best play makes as large as it can: the chance of the combos and the condition together.
    pub(super) fn aim(self) -> f64 {
        share(self.hit, self.miss + self.void)
    }

    pub(super) fn beats(self, other: Self) -> bool {
        self.hit * (1.0 - TIE) > other.hit
    }
}

/// The best option so far: the highest chance, then the fewest cards missing, then the first.
#[derive(Default)]
pub(super) struct Best(Option<(Outlook, u16)>);

impl Best {
    /// Takes the option if it is better.
    pub(super) fn is_beaten(&mut self, outlook: Outlook, missing: u16) -> bool {
        let is_better = self
            .0
            .is_none_or(|(best, fewest)| outlook.beats(best) || (!best.beats(outlook) && missing < fewest));
        if is_better {
            self.0 = Some((outlook, missing));
        }
        is_better
    }
}
