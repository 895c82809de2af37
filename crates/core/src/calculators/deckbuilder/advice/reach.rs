//! The fewest changes that give a freshly shuffled hand some coins with some chance.
//!
//! A change adds or removes one card. Of the plain cards only the richest is worth adding and the
//! poorest worth removing; every action is tried both ways. Decks are searched by number of changes.

use super::Adviser;
use crate::calculators::deckbuilder::rules::Rules;
use crate::calculators::deckbuilder::scenario::Reach;
use crate::calculators::deckbuilder::solve::Budget;
use crate::frame::{Error, Estimate, apply};
use crate::math::order::sorted_by;

const MOST_CHANGES: usize = 30;
/// Every deck is changed further while there are this few; from then on only the best are.
const FEW_DECKS: usize = 350;
const BEST_DECKS: usize = 20;
/// Past this, only the very best deck is.
const WIDE_STEPS: u64 = 10_000_000;
const MOST_STEPS: u64 = 30_000_000;
/// One deck gets the budget of one in so many.
const DECKS_A_BUDGET: usize = 200;
/// What setting up one deck costs.
const STEPS_A_DECK: u64 = 1500;

#[apply(output)]
#[derive(Copy, PartialEq)]
enum Means {
    Any,
    Adding,
    Removing,
}

#[apply(output)]
pub(super) struct Remedy {
    means: Means,
    /// Copies added, or removed if negative, by card.
    changes: Vec<i32>,
    chance: Estimate,
    density: f64,
    /// No shorter remedy was passed over.
    fewest: bool,
}

#[derive(Clone)]
struct Deck {
    changes: Vec<i32>,
    chance: Estimate,
    coins: f64,
}

impl Adviser<'_> {
    /// The shortest remedy by each means that has one.
    pub(super) async fn remedies(&self, reach: &Reach) -> Result<Vec<Remedy>, Error> {
        let mut remedies: Vec<Remedy> = Vec::new();
        for means in [Means::Any, Means::Adding, Means::Removing] {
            let is_known =
                remedies.first().is_some_and(|best| best.changes.iter().all(|&copies| means.allows(copies)));
            if !is_known && let Some((deck, fewest)) = self.search(reach, means).await? {
                let density = changed(self.rules, &deck.changes).density();
                remedies.push(Remedy { means, changes: deck.changes, chance: deck.chance, density, fewest });
            }
        }
        Ok(remedies)
    }

    async fn search(&self, reach: &Reach, means: Means) -> Result<Option<(Deck, bool)>, Error> {
        let mut untried = vec![vec![0; self.rules.cards.len()]];
        let mut steps = 0;
        // Whether every deck with this many changes is in `untried`, and none with fewer was passed over.
        let mut tried_all = true;
        let mut fewest = true;
        for _ in 0..=MOST_CHANGES {
            let mut decks = Vec::new();
            let count = untried.len();
            for changes in untried {
                if steps > MOST_STEPS {
                    break;
                }
                let progress = steps as f64 / MOST_STEPS as f64;
                let answer = self
                    .solve(&changed(self.rules, &changes), Budget::shared(DECKS_A_BUDGET), progress)
                    .await?;
                steps += answer.exact_steps + answer.sampled_steps + STEPS_A_DECK;
                let chance = answer.hand.at_least(reach.coins as usize);
                decks.push(Deck { changes, chance, coins: answer.hand.mean_coins().value });
            }
            let decks = sorted_by(&decks, |a, b| {
                b.chance.value.total_cmp(&a.chance.value).then(b.coins.total_cmp(&a.coins))
            });
            match decks.first() {
                Some(best) if best.chance.value >= reach.chance - 1e-12 => {
                    return Ok(Some((best.clone(), fewest)));
                }
                Some(_) => {}
                None => break,
            }
            fewest =
                tried_all && decks.len() == count && decks.iter().all(|deck| deck.chance.margin.is_none());
            let width = if fewest && decks.len() <= FEW_DECKS { FEW_DECKS } else { BEST_DECKS };
            let width = if steps < WIDE_STEPS { width } else { 1 };
            tried_all = fewest && decks.len() <= width;
            untried = Vec::new();
            for deck in decks.iter().take(width) {
                extend(self.rules, &deck.changes, reach, means, &mut untried);
            }
        }
        Ok(None)
    }
}

impl Means {
    fn allows(self, copies: i32) -> bool {
        self != if copies > 0 { Self::Removing } else { Self::Adding } || copies == 0
    }
}

fn changed(rules: &Rules, changes: &[i32]) -> Rules {
    let mut rules = rules.fresh_hand();
    for (stack, &copies) in rules.cards.iter_mut().zip(changes) {
        stack.pile = stack.pile.saturating_add_signed(copies);
    }
    rules
}

/// Adds to `decks` those that are one change further than `changes`.
fn extend(rules: &Rules, changes: &[i32], reach: &Reach, means: Means, decks: &mut Vec<Vec<i32>>) {
    // Where nothing has a price, any card may be added.
    let has_prices = rules.cards.iter().any(|stack| stack.face.cost.is_some());
    for copies in [1, -1].into_iter().filter(|&copies| means.allows(copies)) {
        let mut cards = Vec::new();
        let mut best_plain = None;
        for (card, stack) in rules.cards.iter().enumerate().filter(|&(card, _)| changes[card] * copies >= 0) {
            let face = stack.face;
            let done = changes[card].unsigned_abs();
            let for_sale =
                face.cost.map_or(!has_prices, |cost| reach.max_cost.is_none_or(|most| cost <= most));
            let left = if copies < 0 {
                stack.count()
            } else if for_sale {
                face.supply.unwrap_or(u32::MAX)
            } else {
                0
            };
            let gain = (face.coins as i32 * copies, face.points * copies);
            if done < left && face.action.is_some() {
                cards.push(card);
            } else if done < left && best_plain.is_none_or(|(_, best)| gain > best) {
                best_plain = Some((card, gain));
            }
        }
        for card in best_plain.map(|(card, _)| card).into_iter().chain(cards) {
            let mut deck = changes.to_vec();
            deck[card] += copies;
            if !decks.contains(&deck) {
                decks.push(deck);
            }
        }
    }
}
