//! Classes that are equally likely cannot be told apart by play, so they are merged into kinds.

use super::rules::{Class, Rules, with_value};
use crate::frame::effort::Spent;
use crate::math::order::sorted_by;

/// Chances this close differ only by rounding.
const ALIKE: f64 = 1.0 + 1e-13;
const MOST_KINDS: usize = 60_000;

#[derive(Debug, Clone, Copy)]
pub(super) struct Kind {
    /// The chance that one candidate is of one given class of this kind.
    pub chance: f64,
    pub classes: u32,
    pub example: Class,
}

pub(super) struct Kinds {
    /// The likeliest first.
    pub list: Vec<Kind>,
    /// The chance that a candidate is not allowed: exactly 0 if all are.
    pub useless: f64,
}

fn merged(kinds: &[Kind]) -> Vec<Kind> {
    let mut merged: Vec<Kind> = Vec::new();
    for kind in sorted_by(kinds, |a, b| b.chance.total_cmp(&a.chance)) {
        match merged.last_mut() {
            Some(last) if last.chance <= kind.chance * ALIKE => last.classes += kind.classes,
            _ => merged.push(kind),
        }
    }
    merged
}

/// The kinds that each attribute would make alone.
fn factors(rules: &Rules) -> Vec<Vec<Kind>> {
    let factors = rules.features.iter().enumerate().map(|(index, feature)| {
        if !feature.same {
            return vec![Kind { chance: feature.chance_of(true), classes: 1, example: 0 }];
        }
        let mut kinds = Vec::new();
        for (value, &chance) in feature.chances.iter().enumerate() {
            if chance > 0.0 && feature.allowed[value] {
                kinds.push(Kind { chance, classes: 1, example: with_value(0, index, value) });
            }
        }
        merged(&kinds)
    });
    factors.collect()
}

impl Kinds {
    pub(super) fn new(rules: &Rules) -> Result<Self, Spent> {
        let mut list = vec![Kind { chance: 1.0, classes: 1, example: 0 }];
        for factor in factors(rules) {
            if list.len() * factor.len() > MOST_KINDS {
                return Err(Spent);
            }
            let mut products = Vec::new();
            for a in &list {
                products.extend(factor.iter().map(|b| Kind {
                    chance: a.chance * b.chance,
                    classes: a.classes * b.classes,
                    example: a.example | b.example,
                }));
            }
            list = merged(&products);
        }
        let useless =
            rules.features.iter().fold(0.0, |sum, feature| sum + (1.0 - sum) * feature.chance_of(false));
        Ok(Self { list, useless })
    }

    /// The kind of a class with this chance.
    pub(super) fn index_of(&self, chance: f64) -> usize {
        self.list.partition_point(|kind| kind.chance > chance * ALIKE).min(self.list.len() - 1)
    }
}
