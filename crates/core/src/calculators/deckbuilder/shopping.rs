//! The most points that some coins can buy: a knapsack with a cap on the number of cards.

use super::check::MOST_BUYS;
use super::rules::Rules;

#[derive(Clone, Copy, Default)]
pub(super) struct Basket {
    pub points: u32,
    size: u8,
    cards: [u8; MOST_BUYS as usize],
}

impl Basket {
    pub(super) fn cards(&self) -> &[u8] {
        &self.cards[..self.size.into()]
    }

    fn with(mut self, card: usize, points: u32) -> Self {
        self.cards[usize::from(self.size)] = card as u8;
        self.size += 1;
        self.points += points;
        self
    }

    /// Of equal baskets the smaller is better, as it clogs the deck less.
    fn beats(&self, other: &Self) -> bool {
        (self.points, other.size) > (other.points, self.size)
    }
}

/// The best basket for each number of coins: up to `coins` or the dearest card, while more coins help.
pub(super) fn best_baskets(rules: &Rules, coins: usize) -> Vec<Basket> {
    let faces = rules.cards.iter().map(|stack| stack.face).enumerate();
    let for_sale = faces.filter(|(_, face)| face.points > 0 && face.cost.is_some());
    let dearest = for_sale.clone().filter_map(|(_, face)| face.cost).max().unwrap_or(0) as usize;
    let buys = rules.buys as usize;
    let width = coins.max(dearest).min(dearest * buys) + 1;
    // The entry at `buys * width + coins` is the best with at most that many of each.
    let mut best = vec![Basket::default(); (buys + 1) * width];
    for (card, face) in for_sale {
        let cost = face.cost.unwrap_or(0) as usize;
        for _ in 0..face.supply.unwrap_or(MOST_BUYS).min(rules.buys) {
            for row in (1..=buys).rev() {
                for entry in row * width + cost..(row + 1) * width {
                    let basket = best[entry - width - cost].with(card, face.points as u32);
                    if basket.beats(&best[entry]) {
                        best[entry] = basket;
                    }
                }
            }
        }
    }
    best.split_off(buys * width)
}
