//! Sampled figures: the check on the solver, the answer past its budget, and first answers.

mod game;
mod player;
mod referee;
mod tallies;
#[cfg(test)]
mod tests;

use game::{Game, Table};
use player::Player;
use tallies::Tallies;

use super::model::Model;
use super::mulligan::Deal;
use super::play::{Solver, Stop};
use super::thumb::{Care, Thumb};
use crate::frame::effort::Effort;
use crate::frame::sampling::{Quota, Sampler, Sampling, TooFewRuns};
use crate::frame::{Error, Report, Work};
use crate::math::random::Random;

/// In the solver's steps. A run is a game in which the condition held.
const BY_BEST_PLAY: Quota =
    Quota { fewest_runs: 400, most_runs: 100_000, steps: 12_000_000, most_steps: 12_000_000, batch: 20_000 };
/// Someone is waiting for this one, and the rule's own shortfall is as large as its margin.
const BY_THUMB: Quota = Quota { steps: 4_000_000, ..BY_BEST_PLAY };
/// A game that takes more is given up, and the simulation with it.
const MOST_STEPS_A_GAME: u64 = 600_000;
/// Following every game to its end is dear past so many turns.
const MOST_TURNS_FOLLOWED: u16 = 100;

pub(super) struct Games<'a> {
    table: Table<'a>,
    effort: &'a Effort<'a>,
    player: Player<'a>,
    seed: u32,
    tallies: Tallies<'a>,
}

impl<'a> Games<'a> {
    fn new(model: &'a Model, effort: &'a Effort, player: Player<'a>, seed: u32) -> Self {
        let is_guessing = matches!(player, Player::Thumb(_)) && model.has_choices();
        let is_long = is_guessing || model.digs() || model.last_turn() > MOST_TURNS_FOLLOWED;
        let last_turn = if is_long { model.horizon() } else { model.last_turn() };
        Self { table: Table::new(model), effort, player, seed, tallies: Tallies::new(model, last_turn) }
    }

    pub(super) fn report(&self) -> Report {
        let report = Report::new(&self.tallies.report(self.effort.steps()));
        match self.player {
            Player::Thumb(_) if self.table.model.has_choices() => report.by_rule_of_thumb(),
            _ => report,
        }
    }
}

impl Sampler for Games<'_> {
    /// Each game has its own random stream, so one cut short by a pause is played again alike.
    fn play(&mut self) -> u64 {
        let before = self.effort.steps();
        let random = Random::stream(self.seed, self.tallies.games);
        self.effort.allow(MOST_STEPS_A_GAME);
        match Game::play(&self.table, &mut self.player, self.effort, random, self.tallies.last_turn) {
            Ok(game) => _ = self.effort.count(self.tallies.record(&game)),
            Err(Stop::Pause) => {}
            // This game would stop here every time, so all the steps are given up.
            Err(Stop::Spent) => return BY_BEST_PLAY.most_steps + 1,
        }
        self.effort.steps() - before
    }

    fn runs(&self) -> u32 {
        self.tallies.counted()
    }
}

/// Games with the solver's choices; `deals` are needed where no keep rule is given.
pub(super) async fn by_best_play(
    model: &Model<'_>,
    deals: &[Deal],
    seed: u32,
    work: &Work,
) -> Result<Report, TooFewRuns> {
    let effort = Effort::unbroken(u64::MAX);
    let player = Player::Best(Solver::new(model, &effort), deals);
    let mut sampling = Sampling::new(Games::new(model, &effort, player, seed), BY_BEST_PLAY);
    sampling.finish(work, |games| Some(games.report())).await?;
    Ok(sampling.sampler.report())
}

pub(super) async fn by_thumb(model: &Model<'_>, seed: u32, work: &Work) -> Result<Report, Error> {
    let effort = Effort::unbroken(u64::MAX);
    let player = Player::Thumb(Thumb::new(model, &effort, Care::FULL));
    let quota = if model.has_choices() { BY_THUMB } else { BY_BEST_PLAY };
    let mut sampling = Sampling::new(Games::new(model, &effort, player, seed), quota);
    let ended = sampling.finish(work, |games| Some(games.report())).await;
    ended.map_err(|few| few.at(&setting_to_lower(&sampling.sampler)))?;
    Ok(sampling.sampler.report())
}

/// Games for first answers, by a rule of thumb that is quick to make.
pub(super) fn hurried<'a>(model: &'a Model, effort: &'a Effort, seed: u32) -> Sampling<Games<'a>> {
    let player = Player::Thumb(Thumb::new(model, effort, Care::HURRIED));
    Sampling::new(Games::new(model, effort, player, seed), BY_THUMB)
}

/// The setting that most of the work comes from.
fn setting_to_lower(games: &Games) -> String {
    let model = games.table.model;
    let looks = |card: usize| model.draw.cards[card].effect.map_or(0, |effect| effect.looks);
    let deepest = (0..model.draw.cards.len()).max_by_key(|&card| looks(card)).filter(|&card| looks(card) > 0);
    match deepest {
        _ if games.tallies.games > 2 * games.tallies.counted() => "draw.given".to_owned(),
        Some(card) => format!("draw.cards.{card}.effect.looks"),
        None if model.redraws().is_none() => "draw.mulligan.keep".to_owned(),
        None if model.draw.mulligan.is_some() => "draw.mulligan".to_owned(),
        None => "draw.want".to_owned(),
    }
}
