//! The game after the mulligan: the outlook of a position, one card at a time, with a memo.
//!
//! A position counts the unseen cards by group. Prizes and banished cards are unseen too, so they
//! change no card's chance of coming next; they only make the deck run out sooner.

use std::ops::Range;

use super::meter::{Meter, Stop};
use super::model::Model;
use super::outlook::Outlook;
use super::scenario::Rule;
use super::stages::{Stage, Stages};
use crate::math::handfuls::Handfuls;
use crate::math::interner::Interner;

const MOST_BYTES: usize = 48 << 20;
/// The most options in one decision, which is weighed without a pause.
pub(super) const MOST_OPTIONS: f64 = 100_000.0;

/// The slots of a position. The stage takes the first two.
pub(super) const TURN: usize = 2;
/// Cards about to be looked at, and then cards about to be drawn.
pub(super) const LOOKS: usize = 3;
pub(super) const DRAWS: usize = 4;
/// Unseen cards that cannot be drawn.
pub(super) const BURIED: usize = 5;
/// A bit for each once-a-turn effect already played this turn.
pub(super) const USED: usize = 6;
/// Then come the unseen cards, the effects waiting in hand, and the cards set aside in a swap.
const UNSEEN: usize = 7;

pub(super) type Position = Vec<u16>;
type Visit<'v, 'a> = &'v mut dyn FnMut(&mut Solver<'a>, Position, f64) -> Result<(), Stop>;

pub(super) struct Solver<'a> {
    pub model: &'a Model<'a>,
    pub stages: Stages<'a>,
    pub meter: Meter,
    pub width: usize,
    pub waiting: Range<usize>,
    known: Interner,
    outlooks: Vec<Outlook>,
}

impl<'a> Solver<'a> {
    pub(super) fn new(model: &'a Model<'a>) -> Self {
        let groups = model.groups.len();
        let waiting = UNSEEN + groups..UNSEEN + groups + model.effects.len();
        let width = waiting.end + if model.draw.rule() == Some(Rule::Replace) { groups } else { 0 };
        let (stages, known) = (Stages::new(model), Interner::new(width));
        Self { model, stages, meter: Meter::default(), width, waiting, known, outlooks: Vec::new() }
    }

    /// The steps that one position costs.
    pub(super) fn step(&self) -> usize {
        1 + self.width / 24
    }

    /// Pays for one position, and for any stages built since the last.
    pub(super) fn charge(&mut self) -> Result<(), Stop> {
        if self.stages.bytes() + self.known.len() * (2 * self.width + 40) > MOST_BYTES {
            return Err(Stop::Spent);
        }
        let steps = self.step() + std::mem::take(&mut self.stages.owed);
        self.meter.spend(steps)
    }

    pub(super) fn stage(&self, position: &[u16]) -> &Stage {
        &self.stages.all[stage_of(position)]
    }

    /// Turn 0, with `draws` cards to come before those `aside` are shuffled back.
    pub(super) fn position(&mut self, held: &[u16], unseen: &[u16], aside: &[u16], draws: u16) -> Position {
        let mut position = vec![0; self.width];
        (position[DRAWS], position[BURIED]) = (draws, self.model.prizes);
        position[UNSEEN..self.waiting.start].copy_from_slice(unseen);
        position[self.waiting.end..][..aside.len()].copy_from_slice(aside);
        for (group, copies) in self.model.groups.iter().zip(held) {
            if let Some(effect) = group.effect {
                position[self.waiting.start + effect] += copies;
            }
        }
        let stage = self.stages.of_hand(held);
        self.enter(&mut position, stage);
        position
    }

    pub(super) fn outlook(&mut self, mut position: Position) -> Result<Outlook, Stop> {
        self.charge()?;
        loop {
            if self.is_decided(&position) {
                return Ok(self.stage(&position).outlook());
            } else if self.play_on(&mut position) {
                break;
            } else if position[TURN] >= self.model.deadline {
                return Ok(self.stage(&position).outlook());
            }
            self.begin_turn(&mut position);
        }
        if let Some(index) = self.known.find(&position) {
            return Ok(self.outlooks[index]);
        }
        let mut outlook = Outlook::default();
        let steps = self.branch(&position, &mut |solver, next, chance| {
            outlook.add(solver.outlook(next)?, chance);
            Ok(())
        })?;
        self.known.add(&position);
        self.outlooks.push(outlook);
        self.meter.bank(steps)?;
        Ok(outlook)
    }

    fn is_decided(&self, position: &[u16]) -> bool {
        let (model, stage) = (self.model, self.stage(position));
        let to_come = || position[DRAWS] + model.drawn_by(model.deadline) - model.drawn_by(position[TURN]);
        let has_fixed_draws = model.effects.is_empty() && model.draw.given.is_none();
        stage.settled || (has_fixed_draws && stage.want.least > to_come())
    }

    pub(super) fn begin_turn(&self, position: &mut [u16]) {
        let turn = position[TURN] + 1;
        let draws = self.model.drawn_by(turn) - self.model.drawn_by(turn - 1);
        (position[TURN], position[USED]) = (turn, 0);
        position[DRAWS] = draws.min(self.drawable(position));
    }

    /// Plays until a card must be seen (true) or the turn is over (false).
    pub(super) fn play_on(&self, position: &mut [u16]) -> bool {
        while position[LOOKS] + position[DRAWS] == 0 {
            if position[TURN] == 0 {
                for (group, aside) in (self.waiting.end..self.width).enumerate() {
                    position[UNSEEN + group] += std::mem::take(&mut position[aside]);
                }
                return false;
            }
            let is_playable = |&index: &usize| {
                let is_ready = position[self.waiting.start + index] > 0 && position[USED] >> index & 1 == 0;
                is_ready && self.model.effects[index].depth() <= self.drawable(position).into()
            };
            let playable = (0..self.model.effects.len()).find(is_playable);
            let Some(index) = playable.filter(|_| self.stage(position).missing() > 0) else { return false };
            let effect = self.model.effects[index];
            position[self.waiting.start + index] -= 1;
            position[USED] |= u16::from(effect.once_a_turn) << index;
            position[BURIED] += effect.banishes as u16;
            (position[LOOKS], position[DRAWS]) = (effect.looks as u16, effect.draws as u16);
        }
        true
    }

    /// Visits each position that seeing the next card or cards can lead to, and counts the steps.
    pub(super) fn branch(&mut self, position: &[u16], visit: Visit<'_, 'a>) -> Result<usize, Stop> {
        let (unseen, mut visits) = (&position[UNSEEN..self.waiting.start], 0);
        if position[LOOKS] == 0 {
            let total = f64::from(unseen.iter().sum::<u16>());
            for (group, &copies) in unseen.iter().enumerate().filter(|&(_, &copies)| copies > 0) {
                let mut next = position.to_vec();
                next[DRAWS] -= 1;
                next[UNSEEN + group] -= 1;
                self.take(&mut next, group);
                visit(self, next, f64::from(copies) / total)?;
                visits += 1;
            }
        } else if Handfuls::count(unseen, position[LOOKS]) > MOST_OPTIONS {
            return Err(Stop::Spent);
        } else {
            let mut sights = Handfuls::new(unseen, position[LOOKS]);
            while let Some(seen) = sights.current() {
                let (_, next) = self.best_pick(position, seen)?;
                visit(self, next, sights.chance())?;
                sights.advance();
                visits += 3;
            }
        }
        Ok(visits * self.step())
    }

    /// The group to take from the cards `seen`, and the position after taking it.
    pub(super) fn best_pick(&mut self, position: &[u16], seen: &[u16]) -> Result<(usize, Position), Stop> {
        let (mut best, mut pick) = (Best::default(), (0, Vec::new()));
        for group in (0..seen.len()).filter(|&group| seen[group] > 0) {
            let mut next = position.to_vec();
            next[LOOKS] = 0;
            next[UNSEEN..].iter_mut().zip(seen).for_each(|(unseen, seen)| *unseen -= seen);
            self.take(&mut next, group);
            if best.is_beaten(self.outlook(next.clone())?, self.stage(&next).missing()) {
                pick = (group, next);
            }
        }
        Ok(pick)
    }

    fn drawable(&self, position: &[u16]) -> u16 {
        position[UNSEEN..self.waiting.start].iter().sum::<u16>() - position[BURIED]
    }

    fn take(&mut self, position: &mut [u16], group: usize) {
        if let Some(effect) = self.model.groups[group].effect {
            position[self.waiting.start + effect] += 1;
        }
        let stage = self.stages.after(stage_of(position), group);
        if stage != stage_of(position) {
            self.enter(position, stage);
        }
    }

    fn enter(&self, position: &mut [u16], stage: usize) {
        (position[0], position[1]) = (stage as u16, (stage >> 16) as u16);
        self.stages.all[stage].merge(&mut position[UNSEEN..self.waiting.start]);
        self.stages.all[stage].merge(&mut position[self.waiting.end..]);
    }
}

pub(super) fn stage_of(position: &[u16]) -> usize {
    usize::from(position[0]) | usize::from(position[1]) << 16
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
