//! What the other groups can hold while one is rerolled, and where each find can lead.

use rustc_hash::FxHashMap;

use super::check::MOST_GROUPS;
use crate::frame::effort::Spent;

/// The stage at which the goal is met.
pub(super) const MET: usize = 0;

/// The groups that hold one class.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Pile {
    pub groups: u16,
    pub kind: u16,
}

/// Piles in a fixed order, the largest and then the likeliest first, so that holdings which differ
/// only by swapping equally likely classes are equal.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Holding([Pile; MOST_GROUPS]);

impl Holding {
    pub(super) fn piles(&self) -> &[Pile] {
        &self.0[..self.0.iter().take_while(|pile| pile.groups > 0).count()]
    }

    pub(super) fn filled(&self) -> usize {
        self.0.iter().map(|pile| usize::from(pile.groups)).sum()
    }

    pub(super) fn largest(&self) -> usize {
        self.0[0].groups.into()
    }

    /// With a further pile, at the end; `tidied` puts it in its place.
    pub(super) fn with(mut self, pile: Pile) -> Self {
        self.0[self.piles().len()] = pile;
        self
    }

    pub(super) fn without_one_of(mut self, pile: usize) -> Self {
        self.0[pile].groups -= 1;
        self.tidied()
    }

    pub(super) fn tidied(mut self) -> Self {
        let mut tidy = [Pile::default(); MOST_GROUPS];
        for (count, pile) in self.0.into_iter().filter(|pile| pile.groups > 0).enumerate() {
            let mut place = count;
            while place > 0 && (pile.groups, tidy[place - 1].kind) > (tidy[place - 1].groups, pile.kind) {
                tidy[place] = tidy[place - 1];
                place -= 1;
            }
            tidy[place] = pile;
        }
        self.0 = tidy;
        self
    }
}

/// Filling the rerolled group with one of some classes, and choosing the group to reroll next.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Move {
    pub find: Find,
    /// The pile that gives up a group; `None` while a group is still empty.
    pub gives_up: Option<u8>,
    pub to: u32,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Find {
    /// The pile whose class is found; `None` for any class of the kind that is not held.
    pub pile: Option<u8>,
    pub kind: u16,
    pub classes: u32,
}

pub(super) struct Stage {
    pub holding: Holding,
    /// Moves with the same find are adjacent, and all are in the order that breaks ties.
    pub moves: Vec<Move>,
}

pub(super) struct Stages {
    pub list: Vec<Stage>,
    index: FxHashMap<Holding, u32>,
    groups: usize,
}

impl Stages {
    pub(super) fn new(groups: usize) -> Self {
        let met = Stage { holding: Holding::default(), moves: Vec::new() };
        Self { list: vec![met], index: FxHashMap::default(), groups }
    }

    pub(super) fn find(&self, holding: Holding) -> Option<usize> {
        if holding.largest() == self.groups {
            Some(MET)
        } else {
            self.index.get(&holding).map(|&at| at as usize)
        }
    }

    pub(super) fn add(&mut self, holding: Holding) -> usize {
        self.find(holding).unwrap_or_else(|| {
            self.index.insert(holding, self.list.len() as u32);
            self.list.push(Stage { holding, moves: Vec::new() });
            self.list.len() - 1
        })
    }

    /// The ways to free a group for the next reroll, by the pile that gives it up: the smallest and
    /// rarest first. An empty group is always the one to take, since holding more never hurts.
    pub(super) fn ways_on(&self, all: Holding) -> Vec<(Option<u8>, Holding)> {
        if all.filled() < self.groups || all.largest() == self.groups {
            return vec![(None, all.tidied())];
        }
        (0..all.piles().len()).rev().map(|pile| (Some(pile as u8), all.without_one_of(pile))).collect()
    }

    /// Lists a stage's moves, adding the stages they lead to. `finds` come from `Model::finds`.
    pub(super) fn expand(&mut self, stage: usize, finds: &[Find], room: &mut usize) -> Result<(), Spent> {
        let holding = self.list[stage].holding;
        let mut moves = Vec::new();
        for &find in finds {
            let mut all = holding;
            match find.pile {
                Some(pile) => all.0[usize::from(pile)].groups += 1,
                None => all = all.with(Pile { groups: 1, kind: find.kind }),
            }
            for (gives_up, rest) in self.ways_on(all) {
                let to = self.add(rest);
                if to != stage {
                    moves.push(Move { find, gives_up, to: to as u32 });
                }
            }
        }
        *room = room.checked_sub(moves.len()).ok_or(Spent)?;
        moves.shrink_to_fit();
        self.list[stage].moves = moves;
        Ok(())
    }
}
