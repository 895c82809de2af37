//! Sampled figures: the check on the solver, the fallback past its budget, and rough drafts.

mod game;
mod player;
mod referee;

use game::{Game, Rules};
use player::{Player, Style};

use super::meter::Stop;
use super::model::Model;
use super::mulligan::Deal;
use super::outlook::Outlook;
use super::play::Solver;
use super::report::{DrawReport, Luck};
use super::scenario::{MOST_MULLIGANS, Rule};
use super::solve::too_much_work;
use crate::frame::Margin;
use crate::frame::Report;
use crate::frame::Work;
use crate::frame::error::{Error, Fault};
use crate::frame::tally::Tally;
use crate::math::random::{DEFAULT_SEED, Random};

const GAMES: u32 = 100_000;
const SAMPLE_STEPS: u64 = 12_000_000;
/// Fewer counted games than this give no useful figure.
const LEAST_GAMES: u32 = 400;
const ROUGH_GAMES: u32 = 1_000;
const ROUGH_STEPS: u64 = 50_000;
/// A rough draft tries keeping hands that miss up to this many cards, and shows the best.
const MOST_MISSING_KEPT: u16 = 2;

struct Sampler<'a> {
    rules: Rules<'a>,
    player: Player<'a>,
    seed: u32,
    last_turn: u16,
    games: u32,
    outlooks: Vec<Outlook>,
    arrival: Tally,
    mulligans: Vec<f64>,
    all_prized: Vec<f64>,
    in_opening: Vec<Tally>,
}

impl<'a> Sampler<'a> {
    fn new(model: &'a Model<'a>, style: Style<'a>, seed: u32, last_turn: u16, budget: u64) -> Self {
        let mut player = Player { solver: Solver::new(model), style };
        player.solver.meter.allow(budget);
        let is_swap = model.draw.rule() == Some(Rule::Replace);
        let most_mulligans = if is_swap { 1 } else { model.redraws().unwrap_or(MOST_MULLIGANS as usize) };
        Self {
            rules: Rules::new(model),
            player,
            seed,
            last_turn,
            games: 0,
            outlooks: vec![Outlook::default(); usize::from(model.horizon()) + 1],
            arrival: Tally::default(),
            mulligans: vec![0.0; most_mulligans + 1],
            all_prized: vec![0.0; model.draw.cards.len()],
            in_opening: vec![Tally::default(); model.draw.cards.len()],
        }
    }

    /// Each game has its own random stream, so one cut short by a pause is played again alike.
    fn run(&mut self, games: u32) -> Result<(), Stop> {
        while self.games < games {
            let (before, random) = (self.player.solver.meter.steps, Random::stream(self.seed, self.games));
            let game = Game::play(&self.rules, &mut self.player, random, self.last_turn)?;
            self.record(&game);
            let meter = &mut self.player.solver.meter;
            meter.spend(self.in_opening.len() / 8)?;
            meter.bank((meter.steps - before) as usize)?;
        }
        Ok(())
    }

    fn record(&mut self, game: &Game) {
        let model = self.player.solver.model;
        self.games += 1;
        self.outlooks.iter_mut().zip(&game.outcomes).for_each(|(sum, &outcome)| sum.add(outcome, 1.0));
        if let Some(turn) = game.arrival {
            self.arrival.add(turn.into());
        }
        let most_mulligans = self.mulligans.len() - 1;
        self.mulligans[game.mulligans.min(most_mulligans)] += 1.0;
        let mut copies = vec![[0; 2]; self.in_opening.len()];
        for (pile, cards) in [&game.opening, &game.buried[..model.prizes.into()]].into_iter().enumerate() {
            cards.iter().for_each(|&card| copies[usize::from(card)][pile] += 1);
        }
        for (card, [held, prized]) in copies.into_iter().enumerate() {
            self.in_opening[card].add(held.into());
            self.all_prized[card] += f64::from(prized == model.draw.cards[card].count);
        }
    }

    fn outlook(&self) -> Outlook {
        self.outlooks[usize::from(self.player.solver.model.deadline)]
    }

    /// The games in which the condition held.
    fn counted(outlook: Outlook) -> u32 {
        (outlook.hit + outlook.miss) as u32
    }

    fn report(&self) -> Report {
        let (model, games, outlook) = (self.player.solver.model, self.games, self.outlook());
        let chance_margin = |outlook: Outlook| Margin::of_share(outlook.chance(), Self::counted(outlook));
        let mut report = DrawReport::new(model, outlook);
        let mut margins = vec![("chance".to_owned(), chance_margin(outlook))];
        let mut note = |path: &str, margin: Margin| margins.push((path.to_owned(), margin));
        let mut shares = |path: &str, counts: &[f64]| -> Vec<f64> {
            let shares: Vec<f64> = counts.iter().map(|count| count / f64::from(games)).collect();
            for (index, &share) in shares.iter().enumerate() {
                note(&format!("{path}.{index}"), Margin::of_share(share, games));
            }
            shares
        };
        report.all_prized = model.draw.prizes.map(|_| shares("all_prized", &self.all_prized));
        let detail = &mut report.detail;
        if model.draw.mulligan.is_some() {
            detail.mulligans = shares("detail.mulligans", &self.mulligans);
        }
        if let Some(chance) = report.condition_chance {
            note("condition_chance", Margin::of_share(chance, games));
        }
        detail.set_curve(model, &self.outlooks);
        for (turn, &outlook) in self.outlooks.iter().enumerate() {
            note(&format!("detail.by_turn.{turn}"), chance_margin(outlook));
        }
        for (card, tally) in self.in_opening.iter().enumerate() {
            detail.in_opening.push(tally.mean());
            note(
                &format!("detail.in_opening.{card}"),
                mean_margin(tally, model.draw.cards[card].count.min(model.draw.hand)),
            );
        }
        if self.arrival.runs() > 1 {
            let (path, mean) = match self.last_turn == model.last_turn() && !model.digs() {
                true => ("detail.turn_mean", &mut detail.turn_mean),
                false => ("detail.early_turn_mean", &mut detail.early_turn_mean),
            };
            let arrives = f64::from(self.arrival.runs()) / f64::from(games);
            (*mean, detail.arrives) = (Some(self.arrival.mean()), Some(arrives));
            note(path, mean_margin(&self.arrival, self.last_turn.into()));
            note("detail.arrives", Margin::of_share(arrives, games));
        }
        if let Some(record) = model.draw.record {
            let Margin { margin, runs, .. } = chance_margin(outlook);
            let [low, high] =
                [-margin, margin].map(|by| Luck::new(record, (report.chance + by).clamp(0.0, 1.0)));
            note("detail.luck.fewer", Margin::sampled((low.fewer - high.fewer) / 2.0, runs));
            note("detail.luck.more", Margin::sampled((high.more - low.more) / 2.0, runs));
        }
        detail.steps = self.player.solver.meter.steps as f64;
        Report::sampled(&report, margins)
    }
}

/// Leaves room for an outcome, up to `span` away, that is too rare to have come up.
fn mean_margin(tally: &Tally, span: u32) -> Margin {
    let Margin { margin, runs, .. } = tally.margin();
    Margin::sampled(margin.max(f64::from(span) * Margin::of_share(0.0, runs).margin), runs)
}

pub(super) async fn sample(
    model: &Model<'_>,
    deals: &[Deal],
    seed: u32,
    work: &Work,
) -> Result<Report, Error> {
    // Following every game to its end is dear where there are picks to solve or many turns.
    let is_long = model.digs() || model.last_turn() > 100;
    let last_turn = if is_long { model.horizon() } else { model.last_turn() };
    let mut sampler = Sampler::new(model, Style::Best(deals), seed, last_turn, SAMPLE_STEPS);
    let mut rough = None;
    while sampler.run(GAMES) == Err(Stop::Pause) {
        let spent = sampler.player.solver.meter.steps as f64 / SAMPLE_STEPS as f64;
        // Games get cheaper as the memo fills, but not by enough to make up for a start this slow.
        if spent > 0.25 && sampler.games < LEAST_GAMES / 8 {
            break;
        }
        let progress = spent.max(f64::from(sampler.games) / f64::from(GAMES)).min(1.0);
        if Sampler::counted(sampler.outlook()) >= LEAST_GAMES {
            work.show(progress, || sampler.report()).await;
        } else if let Some(rough) = rough.get_or_insert_with(|| rough_report(model)) {
            work.show(progress, || rough.clone()).await;
        } else {
            work.pause(progress).await;
        }
    }
    match (sampler.games, Sampler::counted(sampler.outlook())) {
        (_, LEAST_GAMES..) => Ok(sampler.report()),
        (LEAST_GAMES.., _) => Err(Error::new("draw.given", Fault::TooMuchWork)),
        _ => Err(too_much_work(model)),
    }
}

/// A few games played by rule of thumb, which falls a little short of best play.
pub(super) fn rough_report(model: &Model) -> Option<Report> {
    let (mut best, seed) = (None::<Sampler>, model.draw.seed.unwrap_or(DEFAULT_SEED));
    for most_missing in 0..=if model.chooses_hands() { MOST_MISSING_KEPT } else { 0 } {
        let mut sampler = Sampler::new(model, Style::Thumb(most_missing), seed, model.horizon(), ROUGH_STEPS);
        while sampler.run(ROUGH_GAMES) == Err(Stop::Pause) {}
        if best.as_ref().is_none_or(|best| sampler.outlook().aim() > best.outlook().aim()) {
            best = Some(sampler);
        }
    }
    best.filter(|best| Sampler::counted(best.outlook()) > 0).map(|best| best.report())
}
