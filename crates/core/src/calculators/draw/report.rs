//! The `draw` report, and the parts of it that are simple formulas.

use super::model::{Group, Model};
use super::outlook::Outlook;
use super::scenario::Played;
use super::timeline::Turns;
use crate::frame::apply;
use crate::math::chance::{share, uncertain};
use crate::math::combinatorics::{binomial, hypergeometric};

#[apply(output)]
#[derive(Default)]
pub(crate) struct DrawReport {
    pub chance: f64,
    /// The chance that `given` holds.
    pub condition_chance: Option<f64>,
    pub all_prized: Option<Vec<f64>>,
    pub detail: Detail,
}

/// A list is empty, and a figure absent, where it does not apply or was too much work.
#[apply(output)]
#[derive(Default)]
pub(crate) struct Detail {
    pub steps: f64,
    /// The turn that `chance` is for. Turn 0 is the opening hand.
    pub turn: u16,
    /// `chance` and `condition_chance` at the end of turns 0, 1, …
    pub by_turn: Vec<f64>,
    pub condition_by_turn: Vec<f64>,
    /// The mean turn on which `want` first holds, in the games where it ever does.
    pub turn_mean: Option<f64>,
    /// In place of `turn_mean`: the same for the games where it does within `by_turn`.
    pub early_turn_mean: Option<f64>,
    /// The share of games that the mean is over.
    pub arrives: Option<f64>,
    /// `chance` with no mulligan taken and no effect played.
    pub as_dealt: Option<f64>,
    /// The share of games with 0, 1, … mulligans.
    pub mulligans: Vec<f64>,
    /// After 0, 1, … mulligans.
    pub advice: Vec<Advice>,
    /// For each card, the mean copies in the opening hand, and at the end if no card has an effect.
    pub in_opening: Vec<f64>,
    pub at_end: Vec<f64>,
    /// The cards that the question cannot tell apart.
    pub groups: Vec<CardGroup>,
    pub what_if: Vec<Change>,
    pub sizes: Option<Sizes>,
    pub luck: Option<Luck>,
}

#[apply(output)]
pub(crate) struct CardGroup {
    pub cards: Vec<usize>,
    pub copies: u16,
    /// Outside a swap, a hand listed with this many stands for this many or more.
    pub enough: Option<u16>,
}

/// Its chances are those of `want` and `given` together, which is what best play aims at.
#[apply(output)]
pub(crate) struct Advice {
    /// The likeliest kinds of hand.
    pub hands: Vec<HandKind>,
    /// The chance after throwing the hand back, if that is allowed.
    pub redraw_chance: Option<f64>,
}

#[apply(output)]
pub(crate) struct HandKind {
    /// By group.
    pub held: Vec<u16>,
    pub swapped: Vec<u16>,
    pub share: f64,
    /// If kept.
    pub chance: f64,
    pub keep: bool,
}

/// What other numbers of a group's cards add to `chance`.
#[apply(output)]
pub(crate) struct Change {
    pub group: usize,
    pub one_more: Option<f64>,
    pub one_fewer: Option<f64>,
    /// With no copies; only for cards with an effect.
    pub none: Option<f64>,
    /// Whether `fewest` was looked for, so that its absence means no number is enough.
    pub searched: bool,
    pub fewest: Option<u16>,
}

/// The chance of at least `least` copies among `seen` cards, by deck size and then by copies.
#[apply(output)]
pub(crate) struct Sizes {
    pub least: u32,
    pub seen: u32,
    pub own_copies: u32,
    pub copies: Vec<u32>,
    pub decks: Vec<u32>,
    pub chances: Vec<Vec<f64>>,
}

/// The chance of fewer hits than the player's record, of as many, and of more.
#[apply(output)]
pub(crate) struct Luck {
    pub fewer: f64,
    pub same: f64,
    pub more: f64,
    pub expected: f64,
}

impl DrawReport {
    pub(super) fn new(model: &Model, outlook: Outlook) -> Self {
        let describe = |(group, &copies): (&Group, &u16)| CardGroup {
            cards: group.cards.clone(),
            copies,
            enough: group.effect.is_none().then_some(group.enough),
        };
        let detail = Detail {
            turn: model.deadline,
            groups: model.groups.iter().zip(&model.deck).map(describe).collect(),
            sizes: Sizes::new(model),
            luck: model.draw.record.map(|record| Luck::new(record, outlook.chance())),
            ..Detail::default()
        };
        let condition_chance = model.draw.given.as_ref().map(|_| outlook.condition_chance());
        Self { chance: outlook.chance(), condition_chance, all_prized: None, detail }
    }
}

impl Detail {
    pub(super) fn set_curve(&mut self, model: &Model, outlooks: &[Outlook]) {
        self.by_turn = outlooks.iter().map(|outlook| outlook.chance()).collect();
        if model.draw.given.is_some() {
            self.condition_by_turn = outlooks.iter().map(|outlook| outlook.condition_chance()).collect();
        }
    }

    /// Over the whole game if `turns` reaches its end, else over the turns on the curve.
    pub(super) fn set_arrival(&mut self, model: &Model, turns: &Turns) {
        let is_whole = turns.arrivals.len() > model.last_turn().into() && !model.digs();
        let counted = if is_whole { turns.arrivals.len() } else { self.by_turn.len() };
        let Some((early, late)) = turns.arrivals.split_at_checked(counted) else { return };
        let arrived: f64 = early.iter().sum();
        if arrived > 0.0 {
            let mean =
                early.iter().enumerate().map(|(turn, chance)| turn as f64 * chance).sum::<f64>() / arrived;
            *if is_whole { &mut self.turn_mean } else { &mut self.early_turn_mean } = Some(mean);
            self.arrives = Some(share(arrived, late.iter().sum::<f64>() + turns.still_waiting));
        }
    }
}

impl Sizes {
    /// Centred on this deck and on the first wanted need that asks for a card.
    fn new(model: &Model) -> Option<Self> {
        let draw = model.draw;
        let need = draw.want.iter().flat_map(|combo| &combo.all).find(|need| need.least() > 0)?;
        let counted = draw.faces().into_iter().zip(&draw.cards).filter(|&(face, _)| need.counts(face));
        let own_copies: u32 = counted.map(|(_, card)| card.count).sum();
        let (least, seen, size) = (need.least(), draw.hand + draw.drawn, draw.size());
        let first = own_copies.saturating_sub(3).max(1);
        let copies: Vec<u32> = (first..first + 6).collect();
        let stride = [(16, 2), (50, 5)].into_iter().find(|&(below, _)| size < below).map_or(10, |(_, by)| by);
        let smallest = size - stride * ((size - seen.max(1)) / stride).min(2);
        let decks: Vec<u32> = (0..6).map(|row| smallest + row * stride).collect();
        let row = |&deck: &u32| {
            let chance = |&copies: &u32| {
                let sum =
                    |hits: std::ops::Range<u32>| hits.map(|n| hypergeometric(deck, copies, seen, n)).sum();
                share(sum(least..seen.min(copies) + 1), sum(0..least.min(seen + 1)))
            };
            copies.iter().filter(|&&copies| copies <= deck).map(chance).collect()
        };
        Some(Self { least, seen, own_copies, chances: decks.iter().map(row).collect(), copies, decks })
    }
}

impl Luck {
    pub(super) fn new(Played { games, hits }: Played, chance: f64) -> Self {
        let mut sums = [0.0; 3];
        for count in 0..=games {
            let powers = libm::pow(chance, count.into()) * libm::pow(1.0 - chance, (games - count).into());
            let term = binomial(games, count) * powers;
            let is_possible = chance > 0.0 && chance < 1.0;
            sums[(count.cmp(&hits) as i8 + 1) as usize] += if is_possible { uncertain(term) } else { term };
        }
        let [fewer, same, more] = sums;
        Self {
            fewer: share(fewer, same + more),
            same: share(same, fewer + more),
            more: share(more, fewer + same),
            expected: chance * f64::from(games),
        }
    }
}
