//! The `mana` scenario.

use crate::frame::apply;

limits! {
    /// The cards in an opening hand, and so the fewest in a deck.
    pub(super) const HAND: u16 = 7;
    pub(super) const MOST_CARDS: u32 = 1000;
    pub(super) const MOST_NAMES: usize = 250;
    pub(super) const MOST_COSTS: usize = 50;
    pub(super) const MOST_DELAY: u32 = 10;
    /// The highest mana value.
    pub(super) const MOST_MANA: u16 = 20;
    /// Different coloured symbols in one cost.
    pub(super) const MOST_SYMBOLS: usize = 8;
}

#[apply(input)]
pub(crate) struct Mana {
    pub cards: Vec<Card>,
    /// Further costs to ask about, such as a commander's.
    #[serde(default)]
    pub costs: Vec<String>,
    /// Whether the first turn has its draw.
    #[serde(default)]
    pub on_draw: bool,
    /// Turns later than on curve.
    #[serde(default)]
    pub delay: u32,
    #[serde(default)]
    pub mulligan: Mulligan,
    #[serde(default)]
    pub free_mulligan: bool,
}

#[apply(input)]
pub(crate) struct Card {
    pub name: String,
    pub count: u32,
    /// What the deck list called it, so that the page finds it in another import. It changes no figure.
    pub listed_as: Option<String>,
    /// Letters of `WUBRGC`. The card is a land, and gives one mana of any one of them.
    pub makes: Option<String>,
    #[serde(default)]
    pub tapped: bool,
    /// Whether the best swap may take it out. By default, if it is untapped and of one of the five colours.
    pub basic: Option<bool>,
    /// Written `{2}{W}{W}`.
    pub cost: Option<String>,
    /// It has one more copy, which is cast from outside the deck.
    #[serde(default)]
    pub commander: bool,
}

#[apply(input)]
#[derive(Copy, Default)]
pub(crate) enum Mulligan {
    /// London mulligans, by the number of lands alone.
    #[default]
    Lands,
    None,
}

#[apply(faults)]
pub(crate) enum ManaFault {
    BadCost {
        symbol: String,
    },
    BadMakes,
    CostTooLarge {
        max: u16,
    },
    TooManySymbols {
        max: usize,
    },
    BadDeckSize {
        total: u32,
        min: u32,
        max: u32,
    },
    /// The deck would run out before this cost's turn.
    DeckRunsOut {
        turn: u16,
    },
    /// A free mulligan, with no mulligans.
    NotForRule,
}

impl Mana {
    pub(super) fn size(&self) -> u32 {
        self.cards.iter().map(|card| card.count).sum()
    }

    /// The turn on which a cost of this mana value is asked about.
    pub(super) fn turn_for(&self, value: u16) -> u16 {
        value.max(1) + self.delay as u16
    }

    /// The cards drawn up to the end of `turn`.
    pub(super) fn drawn_by(&self, turn: u16) -> u16 {
        (turn + u16::from(self.on_draw)).saturating_sub(1)
    }

    /// Whether the deck has a card for every draw up to `turn`.
    pub(super) fn lasts_until(&self, turn: u16) -> bool {
        u32::from(HAND + self.drawn_by(turn)) <= self.size()
    }
}
