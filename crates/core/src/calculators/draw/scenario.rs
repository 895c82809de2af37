//! The `draw` scenario and its checks.

use crate::cards::{Face, MOST_COMBOS, Need, check_faces, check_needs};
use crate::frame::error::{Error, Fault};
use crate::frame::{Path, apply};

pub(super) const MOST_CARDS: u32 = 1000;
pub(super) const MOST_MULLIGANS: u32 = 7;
const MOST_NAMES: usize = 250;
const MOST_SEEN: u32 = 100;
const MOST_EFFECTS: usize = 16;
const MOST_PER_EFFECT: u32 = 10;
const MOST_PER_TURN: u32 = 20;
const MOST_GAMES: u32 = 1000;

#[apply(input)]
pub(crate) struct Draw {
    pub cards: Vec<Card>,
    pub hand: u32,
    #[serde(default)]
    pub drawn: u32,
    pub want: Vec<Combo>,
    /// Only games in which these combos hold at the end are counted.
    pub given: Option<Vec<Combo>>,
    pub mulligan: Option<Mulligan>,
    pub prizes: Option<u32>,
    /// Whether the first turn has its draw.
    #[serde(default)]
    pub on_draw: bool,
    #[serde(default = "one")]
    pub per_turn: u32,
    pub what_if: Option<WhatIf>,
    pub record: Option<Played>,
    pub seed: Option<u32>,
}

fn one() -> u32 {
    1
}

#[apply(input)]
pub(crate) struct Card {
    pub name: String,
    pub count: u32,
    /// What the deck list called it, so that the page finds it in another import. It changes no figure.
    pub listed_as: Option<String>,
    #[serde(default)]
    pub tags: Vec<String>,
    pub effect: Option<Effect>,
}

/// What a card does when played, in this order.
#[apply(input)]
#[derive(Copy)]
pub(crate) struct Effect {
    /// Cards removed unseen from the top of the deck.
    #[serde(default)]
    pub banishes: u32,
    /// Cards looked at, of which the best is taken; the others are not drawn again.
    #[serde(default)]
    pub looks: u32,
    #[serde(default)]
    pub draws: u32,
    #[serde(default)]
    pub once_a_turn: bool,
}

impl Effect {
    /// The cards that the deck must have for this to be played.
    pub(super) fn depth(self) -> u32 {
        self.banishes + self.looks + self.draws
    }
}

#[apply(input)]
pub(crate) struct Combo {
    #[serde(default)]
    pub all: Vec<Need>,
    #[serde(default)]
    pub distinct: bool,
}

#[apply(input)]
#[derive(Copy)]
pub(crate) enum Rule {
    Redraw,
    London,
    Replace,
}

#[apply(input)]
pub(crate) struct Mulligan {
    pub rule: Rule,
    pub times: Option<u32>,
    /// London mulligans that cost no card.
    #[serde(default)]
    pub free: u32,
    pub keep: Option<Vec<Combo>>,
}

/// Asks what other numbers of copies would give.
#[apply(input)]
pub(crate) struct WhatIf {
    /// The chance for which to find the fewest copies.
    pub target: Option<f64>,
    /// The card that makes room for added copies; without one the deck changes size.
    pub filler: Option<String>,
}

/// The player had the combo in `hits` of `games` games.
#[apply(input)]
#[derive(Copy)]
pub(crate) struct Played {
    pub games: u32,
    pub hits: u32,
}

#[apply(faults)]
pub(crate) enum DrawFault {
    BadDeckSize {
        total: u32,
        max: u32,
    },
    /// The deck has only `left` cards for this setting.
    DeckTooSmall {
        left: u32,
    },
    TooManySeen {
        max: u32,
    },
    TooManyEffects {
        max: usize,
    },
    /// The mulligan rule has no such setting.
    NotForRule,
    /// Redrawing without limit needs a keep rule.
    KeepNeeded,
    KeepImpossible,
    ConditionImpossible,
    MoreHitsThanGames,
}

impl Draw {
    pub(super) fn faces(&self) -> Vec<Face<'_>> {
        self.cards.iter().map(|card| Face { name: &card.name, tags: &card.tags }).collect()
    }

    pub(super) fn size(&self) -> u32 {
        self.cards.iter().map(|card| card.count).sum()
    }

    pub(super) fn rule(&self) -> Option<Rule> {
        self.mulligan.as_ref().map(|mulligan| mulligan.rule)
    }

    pub(super) fn keep(&self) -> Option<&[Combo]> {
        self.mulligan.as_ref()?.keep.as_deref()
    }

    pub(super) fn check_fields(&self, path: &Path) -> Result<(), Error> {
        let faces = self.faces();
        self.check_cards(&path.at("cards"), &faces)?;
        let mut left = self.size();
        let taken = [("hand", self.hand), ("prizes", self.prizes.unwrap_or(0)), ("drawn", self.drawn)];
        for (field, count) in taken {
            path.at(field).require(count <= left, DrawFault::DeckTooSmall { left })?;
            left -= count;
        }
        for (field, seen) in [("hand", self.hand), ("drawn", self.hand + self.drawn)] {
            path.at(field).require(seen <= MOST_SEEN, DrawFault::TooManySeen { max: MOST_SEEN })?;
        }
        path.at("per_turn").count(self.per_turn, 1..=MOST_PER_TURN)?;
        check_combos(&path.at("want"), Some(&self.want), &faces)?;
        check_combos(&path.at("given"), self.given.as_deref(), &faces)?;
        if let Some(mulligan) = &self.mulligan {
            mulligan.check(&path.at("mulligan"), &faces)?;
        }
        if let Some(WhatIf { target, filler }) = &self.what_if {
            path.at("what_if.target").chance(target.unwrap_or(0.0))?;
            if let Some(name) = filler.clone().filter(|name| faces.iter().all(|face| face.name != name)) {
                return Err(path.at("what_if.filler").refuse(Fault::UnknownName { name }));
            }
        }
        if let Some(Played { games, hits }) = self.record {
            path.at("record.games").count(games, 1..=MOST_GAMES)?;
            path.at("record.hits").require(hits <= games, DrawFault::MoreHitsThanGames)?;
        }
        Ok(())
    }

    fn check_cards(&self, path: &Path, faces: &[Face]) -> Result<(), Error> {
        path.length(self.cards.len(), 1..=MOST_NAMES)?;
        check_faces(path, faces)?;
        let mut effects = 0;
        for (index, card) in self.cards.iter().enumerate() {
            path.at(index).at("count").count(card.count, 0..=MOST_CARDS)?;
            let Some(effect) = card.effect else { continue };
            let path = path.at(index).at("effect");
            path.at("banishes").count(effect.banishes, 0..=MOST_SEEN)?;
            path.at("looks").count(effect.looks, 0..=MOST_PER_EFFECT)?;
            path.at("draws").count(effect.draws, 0..=MOST_PER_EFFECT)?;
            effects += usize::from(self.first_with_effect_of(index) == index);
            path.require(effects <= MOST_EFFECTS, DrawFault::TooManyEffects { max: MOST_EFFECTS })?;
        }
        let total = self.size();
        path.require((1..=MOST_CARDS).contains(&total), DrawFault::BadDeckSize { total, max: MOST_CARDS })
    }

    /// Cards with the same effect are played as one kind, but "once a turn" goes by name.
    pub(super) fn first_with_effect_of(&self, card: usize) -> usize {
        let shared = self.cards[card].effect.filter(|effect| !effect.once_a_turn);
        self.cards.iter().position(|other| shared.is_some() && other.effect == shared).unwrap_or(card)
    }
}

impl Mulligan {
    fn check(&self, path: &Path, faces: &[Face]) -> Result<(), Error> {
        let (times, free) = (path.at("times"), path.at("free"));
        times.count(self.times.unwrap_or(0), 0..=MOST_MULLIGANS)?;
        free.count(self.free, 0..=MOST_MULLIGANS)?;
        free.require(self.free == 0 || self.rule == Rule::London, DrawFault::NotForRule)?;
        match (self.rule, self.times) {
            (Rule::London, None) => Err(times.refuse(Fault::MissingField { name: "times" })),
            (Rule::Redraw, None) => path.at("keep").require(self.keep.is_some(), DrawFault::KeepNeeded),
            (Rule::Replace, Some(count)) => times.require(count == 1, DrawFault::NotForRule),
            _ => Ok(()),
        }?;
        check_combos(&path.at("keep"), self.keep.as_deref(), faces)
    }
}

fn check_combos(path: &Path, combos: Option<&[Combo]>, faces: &[Face]) -> Result<(), Error> {
    let Some(combos) = combos else { return Ok(()) };
    path.length(combos.len(), 1..=MOST_COMBOS)?;
    combos.iter().enumerate().try_for_each(|(index, combo)| check_needs(&path.at(index), &combo.all, faces))
}
