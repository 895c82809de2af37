//! The choices in a simulated game: the solver's, or a rule of thumb for rough drafts.

use super::game::Game;
use crate::calculators::draw::meter::Stop;
use crate::calculators::draw::mulligan::{Deal, keeps};
use crate::calculators::draw::play::{BURIED, DRAWS, Solver, TURN, USED};
use crate::calculators::draw::scenario::Rule;

#[derive(Clone, Copy)]
pub(super) enum Style<'a> {
    /// Best play, with the solved deals where no keep rule is given.
    Best(&'a [Deal]),
    /// Goes by the cards missing alone, and keeps a hand that misses at most this many.
    Thumb(u16),
}

pub(super) struct Player<'a> {
    pub solver: Solver<'a>,
    pub style: Style<'a>,
}

impl Player<'_> {
    fn by_group(&self, cards: &[u8]) -> Vec<u16> {
        let mut counts = vec![0; self.solver.model.groups.len()];
        cards.iter().for_each(|&card| counts[self.group(card)] += 1);
        counts
    }

    fn group(&self, card: u8) -> usize {
        self.solver.model.group_of[usize::from(card)]
    }

    fn missing(&mut self, hand: &[u8]) -> Result<u16, Stop> {
        let stage = self.solver.stages.of_hand(&self.by_group(hand));
        self.solver.charge()?;
        Ok(self.solver.stages.all[stage].missing())
    }

    /// Whether to keep a hand that may be thrown back, where no keep rule says.
    pub(super) fn keeps(&mut self, hand: &[u8], mulligans: usize) -> Result<bool, Stop> {
        match self.style {
            Style::Thumb(most_missing) => Ok(self.missing(hand)? <= most_missing),
            Style::Best(deals) => {
                let opening =
                    self.solver.best_opening(&self.solver.model.deck, &self.by_group(hand), mulligans)?;
                Ok(keeps(None, opening.outlook, Some(deals[mulligans + 1].outlook)))
            }
        }
    }

    /// Takes the cards to swap or to put on the bottom out of `hand`.
    pub(super) fn put_back(&mut self, hand: &mut Vec<u8>, mulligans: usize) -> Result<Vec<u8>, Stop> {
        let (model, mut cards) = (self.solver.model, Vec::new());
        if let Style::Best(_) = self.style {
            let back = self.solver.best_opening(&model.deck, &self.by_group(hand), mulligans)?.back;
            for (group, &copies) in back.iter().enumerate() {
                for _ in 0..copies {
                    let at = hand.iter().position(|&card| self.group(card) == group).unwrap_or(0);
                    cards.push(hand.remove(at));
                }
            }
            return Ok(cards);
        }
        let is_swap = model.draw.rule() == Some(Rule::Replace);
        for _ in 0..if is_swap { model.hand.min(model.stock()) } else { model.bottoms(mulligans) } {
            let mut least_missed = (u16::MAX, 0);
            for at in 0..hand.len() {
                least_missed =
                    least_missed.min((self.missing(&[&hand[..at], &hand[at + 1..]].concat())?, at));
            }
            if is_swap && least_missed.0 > self.missing(hand)? {
                break;
            }
            cards.push(hand.remove(least_missed.1));
        }
        Ok(cards)
    }

    /// Which of the cards `seen` to take, with `draws` still to come.
    pub(super) fn pick(&mut self, game: &Game, seen: &[u8], draws: u16) -> Result<usize, Stop> {
        if let Style::Thumb(_) = self.style {
            let mut best = (u16::MAX, 0);
            for at in 0..seen.len() {
                best = best.min((self.missing(&[&game.hand, &seen[at..=at]].concat())?, at));
            }
            return Ok(best.1);
        }
        let model = self.solver.model;
        let effect_of = |card: u8| model.groups[model.group_of[usize::from(card)]].effect.unwrap_or(0);
        let unseen = self.by_group(&[&game.deck, &game.buried, seen].concat());
        let mut position = self.solver.position(&self.by_group(&game.hand), &unseen, &[], 0);
        (position[TURN], position[DRAWS], position[BURIED]) = (game.turn, draws, game.buried.len() as u16);
        for &(card, turn) in &game.played {
            position[self.solver.waiting.start + effect_of(card)] -= 1;
            position[USED] |=
                u16::from(turn == game.turn && model.effects[effect_of(card)].once_a_turn) << effect_of(card);
        }
        let mut offered = self.by_group(seen);
        self.solver.stage(&position).merge(&mut offered);
        let (group, _) = self.solver.best_pick(&position, &offered)?;
        let stand_in = &self.solver.stage(&position).stand_in;
        Ok(seen.iter().position(|&card| usize::from(stand_in[self.group(card)]) == group).unwrap_or(0))
    }
}
