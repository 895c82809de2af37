//! Estimates the exact solver's work before it is done, as fish in a lake are counted.
//!
//! Random games, in which every group is as likely as any other, visit positions. The share of those
//! that are already in the solver's memo is the share of all positions that the memo holds. Where the
//! memo is still too small to tell, many positions met once and few met twice mean many never met:
//! Chao's estimate of them is once² / (2 × twice).

use super::play::{MOST_BYTES, Solver};
use super::position::{LOOKS, Position};
use super::scenario::Rule;
use crate::frame::effort::Spent;
use crate::math::handfuls::without;
use crate::math::interner::Interner;
use crate::math::random::{DEFAULT_SEED, Random};

/// So many positions are visited: enough to tell a million from ten million, in a few milliseconds.
const VISITS: usize = 12_000;
/// A game tries so many times for a card that does not end it.
const TRIES: usize = 4;
/// Positions that are hard to reach are missed by both counts, and retracing costs steps too. On
/// generated decks, the steps taken are about this many times the estimate.
const SHORTFALL: f64 = 1.5;

/// The positions with one number of cards unseen, which are about as easy to reach as one another.
#[derive(Clone, Copy, Default)]
struct Layer {
    /// Met by the random games: at all, once and twice.
    met: f64,
    once: f64,
    twice: f64,
    /// The steps that those would take.
    steps: f64,
    /// In the solver's memo, and both there and met.
    solved: f64,
    both: f64,
}

impl Layer {
    fn positions(&self) -> f64 {
        let by_chao = self.met + self.once * (self.once - 1.0) / (2.0 * (self.twice + 1.0));
        let by_recapture = (self.met + 1.0) * (self.solved + 1.0) / (self.both + 1.0) - 1.0;
        by_chao.max(by_recapture)
    }
}

/// The expected work, as a share of `most_steps` or of the memory, whichever is the larger.
pub(super) fn load(solver: &mut Solver, most_steps: u64) -> Result<f64, Spent> {
    let mut positions = 0.0;
    let mut steps = 0.0;
    for layer in survey_layers(solver)?.into_iter().filter(|layer| layer.met > 0.0) {
        positions += layer.positions();
        steps += SHORTFALL * layer.positions() * layer.steps / layer.met;
    }
    let bytes = positions * solver.position_bytes() as f64;
    Ok(f64::max(steps / most_steps as f64, bytes / MOST_BYTES as f64))
}

fn survey_layers(solver: &mut Solver) -> Result<Vec<Layer>, Spent> {
    let mut random = Random::new(DEFAULT_SEED);
    let mut met = Interner::new(solver.layout.width());
    let mut meetings: Vec<u32> = Vec::new();
    let mut game = None;
    for _ in 0..VISITS {
        solver.charge()?;
        game = (0..TRIES).find_map(|_| {
            let mut next = match &game {
                Some(position) => random_move(solver, position, &mut random),
                None => random_opening(solver, &mut random),
            };
            solver.run_to_card(&mut next).is_none().then_some(next)
        });
        if let Some(position) = &game {
            let index = met.add(position);
            meetings.resize(met.len(), 0);
            meetings[index] += 1;
        }
    }
    let mut layers = vec![Layer::default(); solver.model.draw.size() as usize + 1];
    for (index, &times) in meetings.iter().enumerate() {
        let position = met.key(index);
        let layer = &mut layers[layer_of(solver, position)];
        layer.both += f64::from(solver.known.find(position).is_some());
        layer.met += 1.0;
        layer.once += f64::from(times == 1);
        layer.twice += f64::from(times == 2);
        layer.steps += solver.steps_at(position);
    }
    for index in 0..solver.known.len() {
        layers[layer_of(solver, solver.known.key(index))].solved += 1.0;
    }
    Ok(layers)
}

fn layer_of(solver: &Solver, position: &[u16]) -> usize {
    solver.layout.unseen(position).iter().sum::<u16>().into()
}

fn random_opening(solver: &mut Solver, random: &mut Random) -> Position {
    let model = solver.model;
    let hand = any_handful(&model.deck, model.dealt(), random);
    let unseen = without(&model.deck, &hand);
    if model.draw.rule() == Some(Rule::Replace) {
        let swaps = random.below(usize::from(model.hand.min(unseen.iter().sum())) + 1) as u16;
        let aside = any_handful(&hand, swaps, random);
        return solver.position(&without(&hand, &aside), &unseen, &aside, swaps);
    }
    let mulligans = random.below(model.redraws().unwrap_or(0) + 1);
    let held = without(&hand, &any_handful(&hand, model.bottoms(mulligans), random));
    solver.position(&held, &unseen, &[], model.hand - model.dealt())
}

fn random_move(solver: &mut Solver, position: &Position, random: &mut Random) -> Position {
    let unseen = solver.layout.unseen(position);
    let mut next = position.clone();
    if position[LOOKS] == 0 {
        solver.after_draw(position, any_group(unseen, random), &mut next);
    } else {
        let seen = any_handful(unseen, position[LOOKS], random);
        solver.after_pick(position, &seen, any_group(&seen, random), &mut next);
    }
    next
}

fn any_handful(piles: &[u16], size: u16, random: &mut Random) -> Vec<u16> {
    let mut left = piles.to_vec();
    for _ in 0..size {
        let group = any_group(&left, random);
        left[group] -= 1;
    }
    without(piles, &left)
}

fn any_group(piles: &[u16], random: &mut Random) -> usize {
    let mut present = (0..piles.len()).filter(|&group| piles[group] > 0);
    present.nth(random.below(present.clone().count())).unwrap_or(0)
}
