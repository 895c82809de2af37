//! Answers one set of rules: exactly as far as the budget goes, then by playing games.

use super::estimate::FirstHand;
use super::exact::{Chain, FirstTurn};
use super::goal::is_out_of_reach;
use super::outlook::{Outlook, Solved};
use super::rules::Rules;
use super::simulate::{Quota, Sample};
use crate::frame::error::{Error, Fault};

#[derive(Clone, Copy)]
pub(super) struct Effort {
    pub exact_steps: u64,
    pub quota: Quota,
}

impl Effort {
    pub(super) const FULL: Self = Self {
        exact_steps: 150_000_000,
        quota: Quota { games: 40_000, steps: 25_000_000, most_steps: 300_000_000 },
    };

    /// The share of each of `count` changed scenarios that one analysis answers.
    pub(super) fn shared(count: usize) -> Self {
        let count = count.max(4) as u64;
        let quota = Quota { games: 1000, steps: 60_000_000 / count, most_steps: 200_000_000 / count };
        Self { exact_steps: 60_000_000 / count, quota }
    }
}

pub(super) struct Answer {
    pub hand: FirstHand,
    pub outlook: Outlook,
}

enum Stage {
    FirstTurn(Box<FirstTurn>),
    Chain(Box<Chain>),
    Sampling,
}

pub(super) struct Solver<'a> {
    rules: &'a Rules,
    budget: u64,
    stage: Stage,
    hand: Option<FirstHand>,
    solved: Solved,
    pub sample: Sample<'a>,
    /// The exact route's steps, in the stages that are over.
    pub steps: u64,
}

impl<'a> Solver<'a> {
    pub(super) fn new(rules: &'a Rules, seed: u32, effort: Effort) -> Self {
        let mut solver = Self::sampling(rules, seed, effort);
        solver.stage = Stage::FirstTurn(Box::new(FirstTurn::new(rules, effort.exact_steps)));
        if is_out_of_reach(rules) {
            solver.solved.met_on = vec![0.0; rules.turns];
        }
        solver
    }

    /// A solver that only plays games.
    pub(super) fn sampling(rules: &'a Rules, seed: u32, effort: Effort) -> Self {
        let (sample, solved) = (Sample::new(rules, seed, effort.quota), Solved::nothing());
        Self {
            rules,
            budget: effort.exact_steps,
            stage: Stage::Sampling,
            hand: None,
            solved,
            sample,
            steps: 0,
        }
    }

    pub(super) fn is_exact(&self) -> bool {
        self.hand.is_some() && self.solved.met_on.len() == self.rules.turns
    }

    /// Does a slice of work. False once the answer is final.
    pub(super) fn advance(&mut self) -> Result<bool, Error> {
        if let Stage::FirstTurn(first) = &mut self.stage {
            if first.advance() {
                return Ok(true);
            }
            self.steps += first.steps();
            self.hand = first.solved.take();
            self.stage = self.after_first_turn();
        }
        if let Stage::Chain(chain) = &mut self.stage {
            let goes_on = chain.advance();
            if chain.solved.met_on.len() > self.solved.met_on.len() {
                self.solved = chain.solved.clone();
            }
            if goes_on {
                return Ok(true);
            }
            self.steps += chain.steps();
            self.stage = Stage::Sampling;
        }
        if self.is_exact() {
            return Ok(false);
        }
        if !self.sample.is_hopeless() {
            self.sample.play_batch();
        }
        if self.sample.is_hopeless() {
            let setting = if self.rules.turns > 1 { "deckbuilder.turns" } else { "deckbuilder.cards" };
            return Err(Error::new(setting, Fault::TooMuchWork));
        }
        Ok(!self.sample.is_finished())
    }

    fn after_first_turn(&mut self) -> Stage {
        let Some(hand) = &self.hand else { return Stage::Sampling };
        if let Some(coins) = self.rules.goal.coins_alone().filter(|_| self.solved.met_on.is_empty()) {
            self.solved = hand.as_first_turn_of_goal(coins as usize);
        }
        if self.is_exact() {
            Stage::Sampling
        } else {
            Stage::Chain(Box::new(Chain::new(self.rules, self.budget)))
        }
    }

    /// Plays ahead for a draft while the exact route works. The final sample holds these same games.
    pub(super) fn play_ahead(&mut self) {
        let is_solving = !matches!(self.stage, Stage::Sampling);
        if is_solving && !self.sample.has_enough_games() && !self.sample.is_hopeless() {
            self.sample.play_batch();
        }
    }

    /// The exact route counts for the first half.
    pub(super) fn progress(&self) -> f64 {
        let spent = |steps: u64| (steps as f64 / self.budget as f64).min(1.0) / 2.0;
        match &self.stage {
            Stage::FirstTurn(first) => spent(first.steps()),
            Stage::Chain(chain) => spent(chain.steps()),
            Stage::Sampling if self.steps == 0 => self.sample.progress(),
            Stage::Sampling => 0.5 + self.sample.progress() / 2.0,
        }
    }

    /// The best answer so far. Unless it is exact, some games must have been played.
    pub(super) fn answer(&self) -> Answer {
        Answer {
            hand: self.hand.clone().unwrap_or_else(|| self.sample.first_hand()),
            outlook: Outlook::new(self.solved.clone(), self.sample.met_on.clone()),
        }
    }
}
