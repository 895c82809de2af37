//! A checked scenario in the solver's terms.

use std::collections::BTreeMap;

use super::cost::{Colours, Cost};
use super::scenario::{Card, Mana};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Land {
    pub makes: Colours,
    pub tapped: bool,
}

impl Land {
    /// An untapped land of these colours.
    pub(super) fn basic(makes: Colours) -> Self {
        Self { makes, tapped: false }
    }
}

/// The copies of each different land.
#[derive(Clone, Default)]
pub(super) struct Lands(BTreeMap<Land, u16>);

impl Lands {
    pub(super) fn iter(&self) -> impl Iterator<Item = (Land, u16)> + Clone {
        self.0.iter().map(|(&land, &copies)| (land, copies)).filter(|&(_, copies)| copies > 0)
    }

    pub(super) fn count(&self, counts: impl Fn(Land) -> bool) -> u16 {
        self.iter().filter(|&(land, _)| counts(land)).map(|(_, copies)| copies).sum()
    }

    /// With one copy of `out`, which must be there, turned into `into`.
    pub(super) fn swapped(&self, out: Land, into: Land) -> Self {
        let mut lands = self.clone();
        *lands.0.entry(out).or_default() -= 1;
        *lands.0.entry(into).or_default() += 1;
        lands
    }
}

pub(super) struct Spell {
    pub cost: Cost,
    /// Its weight in the deck's means. A cost from `costs` counts once.
    pub copies: u16,
}

pub(super) struct Deck<'a> {
    pub mana: &'a Mana,
    pub lands: Lands,
    /// For each card of the scenario, the land that it is.
    pub land_of: Vec<Option<Land>>,
    /// The cards with a cost, and then `costs`.
    pub spells: Vec<Spell>,
}

impl<'a> Deck<'a> {
    pub(super) fn new(mana: &'a Mana) -> Self {
        let mut deck = Self { mana, lands: Lands::default(), land_of: Vec::new(), spells: Vec::new() };
        let spell = |cost: &str, copies| Cost::read(cost).ok().map(|cost| Spell { cost, copies });
        for card in &mana.cards {
            let copies = card.count as u16;
            let makes = card.makes.as_deref().and_then(Colours::read);
            let land = makes.map(|makes| Land { makes, tapped: card.tapped });
            if let Some(land) = land {
                *deck.lands.0.entry(land).or_default() += copies;
            }
            deck.land_of.push(land);
            let cast = copies + u16::from(card.commander);
            deck.spells.extend(card.cost.as_deref().and_then(|cost| spell(cost, cast)));
        }
        deck.spells.extend(mana.costs.iter().filter_map(|cost| spell(cost, 1)));
        deck
    }

    /// The land that a card is, if the deck has a copy and it is a basic land or passes for one.
    pub(super) fn basic_land(&self, card: usize) -> Option<Land> {
        let Card { count, basic, .. } = self.mana.cards[card];
        let looks_basic = |land: &Land| Colours::FIVE.each().any(|colour| *land == Land::basic(colour));
        self.land_of[card].filter(|land| count > 0 && basic.unwrap_or_else(|| looks_basic(land)))
    }

    /// The spells that are played: a card with no copies is listed, but gets no advice.
    pub(super) fn played(&self) -> impl Iterator<Item = (usize, &Spell)> + Clone {
        self.spells.iter().enumerate().filter(|(_, spell)| spell.copies > 0)
    }
}
