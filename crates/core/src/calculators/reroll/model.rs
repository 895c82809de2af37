//! The game as the exact solver sees it: kinds of class, and the chain of pity states.

use super::fills::{ByCount, first_fills};
use super::kinds::Kinds;
use super::pity::Pity;
use super::rules::{Class, Rules, copies};
use super::stages::{Find, Holding, Move, Pile};

pub(super) struct Model<'a> {
    pub rules: &'a Rules<'a>,
    pub kinds: Kinds,
    pub pity: &'a Pity,
}

impl Model<'_> {
    /// The pile that `class` makes among `classes`; `None` if it never comes up, and so is useless.
    pub(super) fn pile_of(&self, classes: &[Class], class: Class) -> Option<Pile> {
        let chance = self.rules.chance_of(class);
        (chance > 0.0)
            .then(|| Pile { groups: copies(classes, class) as u16, kind: self.kinds.index_of(chance) as u16 })
    }

    pub(super) fn holding_of(&self, classes: &[Class]) -> Holding {
        let firsts = classes.iter().enumerate().filter(|&(index, class)| !classes[..index].contains(class));
        let piles = firsts.filter_map(|(_, &class)| self.pile_of(classes, class));
        piles.fold(Holding::default(), Holding::with).tidied()
    }

    /// Every class that can come up: those held, then the rest from the likeliest down.
    pub(super) fn finds(&self, holding: Holding) -> Vec<Find> {
        let piles = holding.piles();
        let held = piles.iter().zip(0..).map(|(pile, index)| Find {
            pile: Some(index),
            kind: pile.kind,
            classes: 1,
        });
        let others = self.kinds.list.iter().zip(0..).map(|(all, kind)| {
            let taken = piles.iter().filter(|pile| pile.kind == kind).count() as u32;
            Find { pile: None, kind, classes: all.classes.saturating_sub(taken) }
        });
        held.chain(others.filter(|find| find.classes > 0)).collect()
    }

    /// For each of `moves`, best first, the chance that it is the one made; then that none is.
    pub(super) fn chances(&self, moves: &[Move]) -> Vec<ByCount> {
        let mut unwanted: Vec<u32> = self.kinds.list.iter().map(|kind| kind.classes).collect();
        let mut wanted = Vec::new();
        for Move { find, .. } in moves {
            let kind = usize::from(find.kind);
            unwanted[kind] = unwanted[kind].saturating_sub(find.classes);
            wanted.push((find.classes, self.kinds.list[kind].chance));
        }
        let others =
            self.kinds.list.iter().zip(unwanted).map(|(kind, classes)| kind.chance * f64::from(classes));
        first_fills(&wanted, self.kinds.useless + others.sum::<f64>(), self.rules.slots)
    }
}
