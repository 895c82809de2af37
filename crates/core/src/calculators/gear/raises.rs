//! How the raises fall on the lines. Spreads are far from equally likely: five raises on four lines
//! fall as 2-1-1-1 sixty times as often as 5-0-0-0.
//!
//! A guarantee steps in only when the other lines have had all that it can spare. So the guaranteed
//! lines together get max(B, owed), where B is the binomial count that they would get without it,
//! and within each of the two groups every raise is uniform.

use super::recipe::{Growth, Recipe, Role};
use super::scenario::MOST_LINES;
use crate::math::masses::Masses;

/// So many raises, each going to any of so many lines.
#[derive(Clone, Copy)]
struct Group {
    raises: usize,
    lines: usize,
}

/// The raises of some lines, in the order in which they were asked for.
#[derive(Clone, Copy)]
pub(super) struct Spread {
    pub raises: [u8; MOST_LINES],
    pub chance: f64,
    /// What is left for the lines not yet served.
    free: Group,
    guaranteed: Group,
}

impl Spread {
    fn group(&mut self, role: Role) -> &mut Group {
        if role == Role::Guaranteed { &mut self.guaranteed } else { &mut self.free }
    }
}

pub(super) struct Raises {
    /// One for each number of raises that the guaranteed lines may get, with no line served yet.
    splits: Vec<Spread>,
}

impl Raises {
    pub(super) fn of(recipe: &Recipe, growth: Growth) -> Self {
        let count = |role| recipe.held.iter().filter(|line| line.role == role).count();
        let guaranteed = count(Role::Guaranteed);
        let free = growth.lines - guaranteed - count(Role::Blocked);
        Self::new(growth.raises, free, guaranteed, recipe.owed)
    }

    pub(super) fn unguaranteed(growth: Growth) -> Self {
        Self::new(growth.raises, growth.lines, 0, 0)
    }

    fn new(raises: usize, free: usize, guaranteed: usize, owed: usize) -> Self {
        let share = guaranteed as f64 / (free + guaranteed).max(1) as f64;
        let mut counts = Masses::default();
        for (count, chance) in Masses::binomial(raises as u64, share).entries() {
            counts.add_at(count.max(owed), chance);
        }
        let split = |(count, chance)| Spread {
            raises: [0; MOST_LINES],
            chance,
            free: Group { raises: raises - count, lines: free },
            guaranteed: Group { raises: count, lines: guaranteed },
        };
        Self { splits: counts.entries().map(split).collect() }
    }

    /// The mean raises of one line in this role, of which the piece must have one.
    pub(super) fn mean(&self, role: Role) -> f64 {
        let of_split = |mut split: Spread| {
            let Group { raises, lines } = *split.group(role);
            split.chance * raises as f64 / lines as f64
        };
        if role == Role::Blocked { 0.0 } else { self.splits.iter().copied().map(of_split).sum() }
    }

    /// Every way to raise lines in these roles, the piece's other lines taking the rest. Each line
    /// in turn takes a binomial share of what its group has left.
    pub(super) fn spreads(&self, roles: &[Role]) -> Vec<Spread> {
        let mut spreads = self.splits.clone();
        for (line, &role) in roles.iter().enumerate().filter(|&(_, &role)| role != Role::Blocked) {
            for mut before in std::mem::take(&mut spreads) {
                let Group { raises, lines } = *before.group(role);
                for (taken, chance) in Masses::binomial(raises as u64, 1.0 / lines as f64).entries() {
                    let mut after = Spread { chance: before.chance * chance, ..before };
                    after.raises[line] = taken as u8;
                    *after.group(role) = Group { raises: raises - taken, lines: lines - 1 };
                    spreads.push(after);
                }
            }
        }
        spreads
    }
}
