//! The sampled route: many games, played in batches. It shares only `Rules` with the exact route.

mod game;

use self::game::Game;
use super::estimate::{Estimate, FirstHand, add_at};
use super::rules::Rules;
use crate::math::random::Random;

/// A few milliseconds of games. A step is about one card drawn.
const BATCH: u64 = 150_000;
const MOST_GAMES: u32 = 200_000;

/// How much to play: at least `games`, then more until `steps` are spent, but never past `most_steps`.
#[derive(Clone, Copy)]
pub(super) struct Quota {
    pub games: u32,
    pub steps: u64,
    pub most_steps: u64,
}

pub(super) struct Sample<'a> {
    game: Game<'a>,
    quota: Quota,
    pub games: u32,
    /// Games by the turn they met the goal; the last entry is those that never did.
    pub met_on: Vec<u32>,
    /// Of the first turn: games by coins, then sums and sums of squares of the cards drawn and taken.
    coins: Vec<f64>,
    copies: Vec<(f64, f64)>,
    taken: (f64, f64),
}

impl<'a> Sample<'a> {
    pub(super) fn new(rules: &'a Rules, seed: u32, quota: Quota) -> Self {
        Self {
            game: Game::new(rules, Random::new(seed)),
            quota,
            games: 0,
            met_on: vec![0; rules.turns + 1],
            coins: Vec::new(),
            copies: vec![(0.0, 0.0); rules.cards.len()],
            taken: (0.0, 0.0),
        }
    }

    pub(super) fn steps(&self) -> u64 {
        self.game.steps
    }

    pub(super) fn has_enough_games(&self) -> bool {
        self.games >= self.quota.games
    }

    /// Whether, at the pace so far, enough games would take too many steps.
    pub(super) fn is_hopeless(&self) -> bool {
        self.steps() * u64::from(self.quota.games) > self.quota.most_steps * u64::from(self.games)
    }

    pub(super) fn is_finished(&self) -> bool {
        self.games >= MOST_GAMES || self.has_enough_games() && self.steps() >= self.quota.steps
    }

    pub(super) fn progress(&self) -> f64 {
        let share_of = |games: u32| f64::from(self.games) / f64::from(games);
        let of_steps = self.steps() as f64 / self.quota.steps as f64;
        share_of(self.quota.games).min(of_steps).max(share_of(MOST_GAMES)).min(1.0)
    }

    pub(super) fn play_batch(&mut self) {
        let until = self.steps() + BATCH;
        while self.steps() < until && !self.is_finished() {
            self.play_game();
        }
    }

    fn play_game(&mut self) {
        self.games += 1;
        self.game.set_up();
        let (coins, mut is_met) = self.game.play_turn(0);
        add_at(&mut self.coins, coins as usize, 1.0);
        let add = |(sum, squares): &mut (f64, f64), value: u32| {
            *sum += f64::from(value);
            *squares += f64::from(value * value);
        };
        add(&mut self.taken, self.game.taken);
        for (sums, &drawn) in self.copies.iter_mut().zip(&self.game.drawn) {
            add(sums, drawn);
        }
        let (mut turn, turns) = (0, self.met_on.len() - 1);
        while !is_met && turn < turns {
            turn += 1;
            is_met = turn < turns && self.game.play_turn(turn).1;
        }
        self.met_on[turn] += 1;
    }

    pub(super) fn first_hand(&self) -> FirstHand {
        let mean = |&(sum, squares): &(f64, f64)| Estimate::sampled_mean(sum, squares, self.games);
        FirstHand::new(
            self.coins.clone(),
            Some(self.games),
            self.copies.iter().map(mean).collect(),
            mean(&self.taken),
        )
    }
}
