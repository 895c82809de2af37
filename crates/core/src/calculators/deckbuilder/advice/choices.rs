//! Ranks changes to the deck, or this turn's purchases, by their effect on the goal.

use super::Adviser;
use crate::calculators::deckbuilder::estimate::Estimate;
use crate::calculators::deckbuilder::outlook::Outlook;
use crate::calculators::deckbuilder::rules::{FirstBuy, Rules};
use crate::calculators::deckbuilder::solver::{Effort, Solver};
use crate::frame::Error;
use crate::frame::apply;
use crate::math::order::sorted_by;

/// Above this chance the goal is as good as met, and what counts is how soon.
const AS_GOOD_AS_CERTAIN: f64 = 0.999;

/// One more or one fewer of a card; for a purchase without `card`, buying nothing.
#[apply(output)]
pub(super) struct Choice {
    card: Option<usize>,
    copies: i32,
    /// With this choice, and then how each differs from the scenario as it stands.
    chance: f64,
    chance_change: f64,
    turns_mean: Option<f64>,
    turns_change: Option<f64>,
    /// Of a freshly shuffled hand; not for purchases.
    coins_change: Option<f64>,
}

pub(super) struct Variant {
    card: Option<usize>,
    copies: i32,
    rules: Rules,
}

#[derive(Clone, Copy)]
struct Effect {
    chance: Estimate,
    turns: Option<Estimate>,
    coins: Option<Estimate>,
}

impl Effect {
    /// Rounded, so that figures equal but for their last digits tie.
    fn merit(&self) -> [i64; 3] {
        let turns = self.turns.map_or(f64::MAX, |turns| turns.value);
        let coins = self.coins.map_or(0.0, |coins| coins.value);
        [self.chance.value.min(AS_GOOD_AS_CERTAIN), -turns, coins]
            .map(|value| libm::round(value * 1e10) as i64)
    }
}

impl Adviser<'_> {
    /// A card added in the middle of a shuffle goes to the discard pile, as a bought one does.
    pub(super) fn changes(&self) -> Vec<Variant> {
        let mut variants = Vec::new();
        for (card, stack) in self.rules.cards.iter().enumerate() {
            let mut rules = self.rules.clone();
            let added = &mut rules.cards[card];
            *(if self.rules.is_mid_shuffle() { &mut added.discard } else { &mut added.pile }) += 1;
            variants.push(Variant { card: Some(card), copies: 1, rules });
            if stack.count() > 0 {
                let mut rules = self.rules.clone();
                rules.cards[card].remove_one();
                variants.push(Variant { card: Some(card), copies: -1, rules });
            }
        }
        variants
    }

    /// Buying nothing, and each card that the first turn may afford.
    pub(super) fn purchases(&self, solver: &Solver) -> Vec<Variant> {
        let variant =
            |card, first_buy| Variant { card, copies: 1, rules: Rules { first_buy, ..self.rules.clone() } };
        let coins = solver.answer().hand.most_coins() as u32;
        let mut variants = vec![variant(None, FirstBuy::Nothing)];
        for (card, stack) in self.rules.cards.iter().enumerate() {
            let in_stock = self.rules.buys > 0 && stack.face.supply != Some(0);
            if let Some(cost) = stack.face.cost.filter(|&cost| in_stock && cost <= coins) {
                variants.push(variant(Some(card), FirstBuy::Card { card, cost }));
            }
        }
        variants
    }

    /// `name` is the field of the findings that the list goes in.
    pub(super) async fn rank(
        &mut self,
        name: &str,
        variants: Vec<Variant>,
        solver: &Solver<'_>,
    ) -> Result<Vec<Choice>, Error> {
        let effort = Effort::shared(variants.len());
        let changes_deck = variants.iter().all(|variant| variant.rules.first_buy == FirstBuy::AsPlanned);
        let mut effects = Vec::new();
        let mut now = self.effect(&solver.answer().outlook);
        if changes_deck {
            now.coins = Some(self.answer(&self.rules.fresh_hand(), effort, 0.0).await?.0.hand.mean_coins());
        }
        for (index, variant) in variants.iter().enumerate() {
            let progress = index as f64 / variants.len() as f64;
            let (mut answer, _) = self.answer(&variant.rules, effort, progress).await?;
            let mut effect = self.effect(&answer.outlook);
            if changes_deck && variant.rules.is_mid_shuffle() {
                answer = self.answer(&variant.rules.fresh_hand(), effort, progress).await?.0;
            }
            effect.coins = changes_deck.then(|| answer.hand.mean_coins());
            effects.push((variant, effect));
        }
        Ok(self.choices(&format!("detail.advice.{name}"), &effects, now))
    }

    /// In a race, the chance that counts is that of winning it.
    fn effect(&self, outlook: &Outlook) -> Effect {
        let chance = outlook.within(self.scenario.race_turns().unwrap_or(self.scenario.deadline()));
        Effect { chance, turns: outlook.mean_turn(self.scenario.turns as usize), coins: None }
    }

    fn choices(&mut self, list: &str, effects: &[(&Variant, Effect)], now: Effect) -> Vec<Choice> {
        let best_first = sorted_by(effects, |a, b| b.1.merit().cmp(&a.1.merit()));
        let change = |new: Option<Estimate>, old: Option<Estimate>| Some(new?.minus(old?));
        let mut choices = Vec::new();
        for (index, (variant, effect)) in best_first.into_iter().enumerate() {
            let mut note = |field: &str, estimate| self.margins.note_item(list, index, field, estimate);
            choices.push(Choice {
                card: variant.card,
                copies: variant.copies,
                chance: note(".chance", effect.chance),
                chance_change: note(".chance_change", effect.chance.minus(now.chance)),
                turns_mean: effect.turns.map(|turns| note(".turns_mean", turns)),
                turns_change: change(effect.turns, now.turns).map(|turns| note(".turns_change", turns)),
                coins_change: change(effect.coins, now.coins).map(|coins| note(".coins_change", coins)),
            });
        }
        choices
    }
}
