//! The report, built from an answer that may be exact, sampled or some of each.

use super::advice::Findings;
use super::estimate::{Estimate, Margins};
use super::goal::Target;
use super::rules::Rules;
use super::scenario::Deckbuilder;
use super::shopping::{Basket, best_baskets};
use super::solver::{Answer, Solver};
use crate::frame::Report;
use crate::frame::apply;
use crate::math::chance::uncertain;

#[apply(output)]
pub(crate) struct DeckbuilderReport {
    chance: f64,
    by_turn: Vec<f64>,
    turns_mean: Option<f64>,
    wins_race: Option<f64>,
    coins_pmf: Vec<f64>,
    coins_mean: f64,
    points_mean: f64,
    detail: Detail,
}

#[apply(output)]
struct Detail {
    steps: u64,
    /// The chance of first meeting the goal on each turn.
    on_turn: Vec<f64>,
    /// 1 − (1 − p)^n from the first turn's p: what `by_turn` would be if turns were independent.
    if_independent: Option<Vec<f64>>,
    /// The turns that the player has before the opponent gets there.
    race_turns: Option<usize>,
    coins_at_least: Vec<f64>,
    deck_size: u32,
    density: f64,
    /// Mean copies of each card drawn on the first turn.
    copies: Vec<f64>,
    /// By card; 0 for one that has no points or no price.
    points_per_coin: Vec<f64>,
    best_purchases: Vec<Purchase>,
    advice: Option<Findings>,
}

/// The best use of `coins` or more, up to the next entry's.
#[apply(output)]
struct Purchase {
    coins: usize,
    points: u32,
    cards: Vec<u8>,
}

/// `margins` holds those of the findings.
pub(super) fn report(
    scenario: &Deckbuilder,
    rules: &Rules,
    solver: &Solver,
    advice: Option<Findings>,
    mut margins: Margins,
) -> Report {
    let Answer { hand, outlook } = solver.answer();
    let (turns, outcomes) = (scenario.turns as usize, hand.most_coins() + 1);
    let baskets = best_baskets(rules, hand.most_coins());
    let points_for = |coins: usize| f64::from(baskets[coins.min(baskets.len() - 1)].points);
    let points_per_coin = rules.cards.iter().map(|stack| match stack.face.cost {
        Some(cost @ 1..) => f64::from(stack.face.points) / f64::from(cost),
        _ => 0.0,
    });
    let race_turns = scenario.race_turns();
    let figures = DeckbuilderReport {
        chance: margins.note("chance", outlook.within(scenario.deadline())),
        by_turn: margins.note_list("by_turn", turns, &|turn| outlook.within(turn + 1)),
        turns_mean: outlook.mean_turn(turns).map(|mean| margins.note("turns_mean", mean)),
        wins_race: race_turns.map(|turns| margins.note("wins_race", outlook.within(turns))),
        coins_pmf: margins.note_list("coins_pmf", outcomes, &|coins| hand.exactly(coins)),
        coins_mean: margins.note("coins_mean", hand.mean_coins()),
        points_mean: margins.note("points_mean", hand.mean_of(&points_for)),
        detail: Detail {
            steps: solver.steps,
            on_turn: margins.note_list("detail.on_turn", turns, &|turn| outlook.between(turn, turn + 1)),
            if_independent: if_independent(rules, outlook.within(1), turns),
            race_turns,
            coins_at_least: margins
                .note_list("detail.coins_at_least", outcomes, &|coins| hand.at_least(coins)),
            deck_size: rules.deck_size(),
            density: rules.density(),
            copies: margins.note_list("detail.copies", hand.copies.len(), &|card| hand.copies[card]),
            points_per_coin: points_per_coin.collect(),
            best_purchases: purchases(&baskets),
            advice,
        },
    };
    Report::sampled(&figures, margins.0)
}

/// Only a hand from a whole shuffled deck, with a chance worth repeating, invites that shortcut.
fn if_independent(rules: &Rules, first: Estimate, turns: usize) -> Option<Vec<f64>> {
    let applies = matches!(rules.goal, Target::Hand(_)) && !rules.is_mid_shuffle();
    let by_turn = (1..=turns).map(|turn| uncertain(1.0 - libm::pow(1.0 - first.value, turn as f64)));
    (applies && first.value > 0.0 && first.value < 1.0).then(|| by_turn.collect())
}

fn purchases(baskets: &[Basket]) -> Vec<Purchase> {
    let mut purchases: Vec<Purchase> = Vec::new();
    for (coins, basket) in baskets.iter().enumerate() {
        if basket.points > purchases.last().map_or(0, |cheaper| cheaper.points) {
            purchases.push(Purchase { coins, points: basket.points, cards: basket.cards().to_vec() });
        }
    }
    purchases
}
