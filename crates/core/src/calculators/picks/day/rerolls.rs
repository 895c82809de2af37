//! When to reroll. This needs the boards themselves, but only two rerolls are ever worth weighing:
//! the lowest plain item, and the known one. Picks lose nothing by waiting for the round's last reroll.

use super::policy::{Day, Policy, Take};
use super::rules::{Rules, State};
use crate::frame::effort::{Effort, Spent};
use crate::math::combinatorics::binomial;

/// These keep the tables under 256 MB and the work within a few seconds.
const MOST_BOARDS: f64 = 1.5e6;
const MOST_JOINS: f64 = 6e6;
const MOST_LAYER: f64 = 3e6;
const MOST_MOVES: f64 = 8e7;
const MOST_STEPS: f64 = 1.5e9;
const STEPS_PER_MOVE: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Move {
    Pick,
    RerollLowest,
    RerollKnown,
}

/// One state, by the known item's level and then by board.
#[derive(Default)]
pub(super) struct Layer {
    worth: Vec<f64>,
    pub moves: Vec<Move>,
}

impl Layer {
    /// `fewer` is the layer with one reroll less, if there is one.
    pub(super) fn new(policy: &Policy, state: State, fewer: &Self, effort: &Effort) -> Result<Self, Spent> {
        let rules = policy.rules;
        let boards = policy.rules.boards_in(state);
        let count = boards.len();
        let known_levels = Policy::known_chances(rules, state).len();
        let without_known = best_picks(policy, state, false);
        let with_known = if state.known { best_picks(policy, state, true) } else { Vec::new() };
        let known_redrawn = fewer.known_redrawn(rules, state);
        let mut lowest_redrawn = vec![f64::NEG_INFINITY; count];
        let size = count * known_levels;
        let mut layer = Self { worth: vec![0.0; size], moves: vec![Move::Pick; size] };
        for (level, (worth, moves)) in
            layer.worth.chunks_mut(count).zip(layer.moves.chunks_mut(count)).enumerate()
        {
            if state.rerolls > 0 {
                fewer.lowest_redrawn(rules, state, level, &mut lowest_redrawn);
            }
            let known_points = policy.known_points(level);
            for board in 0..count {
                let mut best = without_known[board];
                if state.known && known_points + with_known[board] > best {
                    best = known_points + with_known[board];
                }
                if let Some(&redrawn) =
                    known_redrawn.get(board).filter(|&&redrawn| redrawn > best + policy.tie)
                {
                    (best, moves[board]) = (redrawn, Move::RerollKnown);
                }
                if lowest_redrawn[board] > best + policy.tie {
                    (best, moves[board]) = (lowest_redrawn[board], Move::RerollLowest);
                }
                worth[board] = best;
            }
            effort.count(STEPS_PER_MOVE * count + boards.redraw_steps())?;
        }
        Ok(layer)
    }

    /// By board, the mean worth over the known item's levels. Empty if there is none to redraw.
    pub(super) fn known_redrawn(&self, rules: &Rules, state: State) -> Vec<f64> {
        if !state.known || self.worth.is_empty() {
            return Vec::new();
        }
        let mut means = vec![0.0; rules.boards_in(state).len()];
        for (worth, chance) in self.worth.chunks(means.len()).zip(&rules.faces.chances) {
            for (mean, worth) in means.iter_mut().zip(worth) {
                *mean += chance * worth;
            }
        }
        means
    }

    /// By board, the mean worth once the lowest plain item is redrawn. Untouched if there is none.
    pub(super) fn lowest_redrawn(&self, rules: &Rules, state: State, known_level: usize, means: &mut [f64]) {
        let worth = &self.worth[known_level * means.len()..];
        rules.boards_in(state).redrawn_worth(&rules.faces, rules.hides_lowest(state), worth, means);
    }

    pub(super) fn mean(&self, rules: &Rules, state: State) -> f64 {
        let fresh = rules.fresh(state);
        let over_boards =
            |worth: &[f64]| worth.iter().zip(fresh).map(|(worth, chance)| worth * chance).sum::<f64>();
        let by_level = self.worth.chunks(fresh.len()).zip(Policy::known_chances(rules, state));
        by_level.map(|(worth, chance)| chance * over_boards(worth)).sum()
    }
}

/// By board, the most that picking now and playing on is worth, leaving out the known item's points.
fn best_picks(policy: &Policy, state: State, known: bool) -> Vec<f64> {
    let later = |plain: usize| match plain + usize::from(known) <= state.left {
        true => policy.worth(state.after(Take { plain, known })),
        false => f64::NEG_INFINITY,
    };
    let mut best = vec![later(0)];
    for plain in 1..=policy.rules.width(state) {
        let boards = policy.rules.boards_of(plain);
        let later = later(plain);
        best = boards
            .core
            .iter()
            .zip(&boards.sum)
            .map(|(&core, sum)| best[core as usize].max(sum + later))
            .collect();
    }
    best
}

/// The size of the policies with rerolls that a scenario needs, known before any is made.
#[derive(Default)]
pub(crate) struct RerollWork {
    moves: f64,
    steps: f64,
    too_wide: bool,
}

impl RerollWork {
    /// Adds `days` policies.
    pub(crate) fn add(&mut self, rules: &Rules, day: Day, days: usize) {
        if day.rerolls == 0 || days == 0 {
            return;
        }
        let levels = rules.faces.count();
        let rounds = (days * day.rounds) as f64;
        for state in rules.states(0, day.known_bonus > 0.0) {
            let width = rules.width(state);
            let boards = binomial((levels + width - 1) as u32, width as u32);
            let joins = boards * (levels * width) as f64 / (levels + width - 1).max(1) as f64;
            let known_levels = Policy::known_chances(rules, state).len() as f64;
            let layer_steps = known_levels * (STEPS_PER_MOVE as f64 * boards + 2.0 * joins);
            self.too_wide |= boards > MOST_BOARDS || joins > MOST_JOINS || boards * known_levels > MOST_LAYER;
            self.moves += rounds * day.rerolls as f64 * boards * known_levels;
            self.steps += rounds * (day.rerolls + 1) as f64 * layer_steps + 2.0 * joins * rules.items as f64;
        }
    }

    pub(crate) fn steps(&self) -> f64 {
        self.steps
    }

    pub(crate) fn fits(&self) -> bool {
        !self.too_wide && self.moves <= MOST_MOVES && self.steps <= MOST_STEPS
    }
}
