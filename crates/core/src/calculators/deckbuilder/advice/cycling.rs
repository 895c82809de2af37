//! How fast the deck goes round.

use super::Adviser;
use crate::calculators::deckbuilder::estimate::Estimate;
use crate::calculators::deckbuilder::goal::{Target, WantedHand};
use crate::calculators::deckbuilder::rules::{Face, FirstBuy, Rules, Stack};
use crate::calculators::deckbuilder::solver::Effort;
use crate::cards::{Bound, Pattern};
use crate::frame::Error;
use crate::frame::Margin;
use crate::frame::apply;

#[apply(output)]
pub(super) struct Cycling {
    /// Mean cards that a freshly shuffled turn takes off the pile.
    cards_a_turn: f64,
    /// Turns per pass through the deck, at that pace and at that of a bare hand.
    pass: f64,
    plain_pass: f64,
    /// Mean turns until a card bought on the first turn is drawn, if nothing else is bought.
    wait: Option<f64>,
}

impl Adviser<'_> {
    pub(super) async fn cycling(&mut self) -> Result<Cycling, Error> {
        let (effort, size) = (Effort::shared(8), self.rules.deck_size());
        let taken = self.answer(&self.rules.fresh_hand(), effort, 0.0).await?.0.hand.taken;
        let turns_at = |pace: f64| (f64::from(size) / pace.max(1.0)).max(1.0);
        let pass = turns_at(taken.value);
        let scale = |own: Margin| Margin { margin: own.margin * pass / taken.value.max(1.0), ..own };

        let marked = with_marked_purchase(self.rules);
        let drawn_on = self.answer(&marked, effort, 0.5).await?.0.outlook.mean_turn(marked.turns);
        let wait = drawn_on.map(|turn| turn.minus(Estimate::exact(1.0)));
        let mut note =
            |field: &str, estimate| self.margins.note(&format!("detail.advice.cycling.{field}"), estimate);
        Ok(Cycling {
            cards_a_turn: note("cards_a_turn", taken),
            pass: note("pass", Estimate { value: pass, margin: taken.margin.map(scale) }),
            plain_pass: turns_at(self.rules.hand.into()),
            wait: wait.map(|wait| note("wait", wait)),
        })
    }
}

/// A game whose first turn gains a new card, and whose goal is to draw it.
fn with_marked_purchase(rules: &Rules) -> Rules {
    let mut marked = rules.first_turn_only();
    let card = marked.cards.len();
    // Rich enough that scrying keeps it.
    let coins = libm::ceil(rules.density()) as u32;
    marked.cards.push(Stack { face: Face { coins, cost: Some(0), ..Face::default() }, ..Stack::default() });
    marked.buys = 1;
    marked.first_buy = FirstBuy::Card { card, cost: 0 };
    // It comes within the pass after this one, unless trashing or scrying upsets the count.
    marked.turns = 3 * (rules.deck_size() / rules.hand + 2) as usize;
    let bound = Bound { kinds: vec![card as u8], min: 1, max: 1 };
    marked.goal = Target::Hand(vec![WantedHand { coins: 0, cards: Pattern { bounds: vec![bound] } }]);
    marked
}
