//! The chance of the goal turn by turn, through real reshuffles.

use super::SLICE;
use super::kinds::Kinds;
use super::purchases::Purchases;
use super::table::Table;
use super::turn::Turn;
use crate::calculators::deckbuilder::goal::{Target, any_holds};
use crate::calculators::deckbuilder::outlook::Solved;
use crate::calculators::deckbuilder::rules::Rules;

/// Games still open are left open once they are this rare beside those that met the goal.
const NEGLIGIBLE: f64 = 1e-14;
/// The chain gives up early if this many more turns like the last would pass its budget.
const TURNS_FORESEEN: usize = 16;

pub(in crate::calculators::deckbuilder) struct Chain {
    purchases: Purchases,
    turn: Turn,
    budget: u64,
    pub solved: Solved,
    /// This turn's positions that missed the goal, and the chances of meeting and missing it.
    next: Table,
    met: f64,
    missed: f64,
    steps_before_turn: u64,
    /// The cards drawn, each kind counted under its first card.
    drawn: Vec<u32>,
    stopped: bool,
}

impl Chain {
    pub(in crate::calculators::deckbuilder) fn new(rules: &Rules, budget: u64) -> Self {
        let purchases = Purchases::new(without_idle_coins(rules));
        let rules = &purchases.rules;
        let kinds =
            Kinds::new(rules, purchases.reserved, &|a, b| purchases.alike(a, b) && rules.goal.alike(a, b));
        let mut start = kinds.start(rules);
        purchases.start(&mut start);
        let mut next = Table::default();
        next.reset(kinds.layout.between_turns);
        Self {
            turn: Turn::new(kinds, rules.hand, &start),
            budget,
            solved: Solved::nothing(),
            next,
            met: 0.0,
            missed: 0.0,
            steps_before_turn: 0,
            drawn: vec![0; rules.cards.len()],
            stopped: false,
            purchases,
        }
    }

    pub(in crate::calculators::deckbuilder) fn steps(&self) -> u64 {
        self.turn.steps
    }

    /// Does a slice of work. False once every turn is solved or the budget has run out.
    pub(in crate::calculators::deckbuilder) fn advance(&mut self) -> bool {
        let until = self.steps() + SLICE;
        while !self.stopped && self.play_turn(until) {
            self.close_turn();
        }
        self.stopped |= self.steps() > self.budget || self.next.is_full() || self.turn.is_full();
        !self.stopped
    }

    fn play_turn(&mut self, until: u64) -> bool {
        let Self { purchases, next, met, missed, drawn, .. } = self;
        let turn = self.solved.met_on.len();
        let is_last = turn + 1 == purchases.rules.turns;
        let buying_steps = purchases.rules.wishes().count() as u64 / 4;
        self.turn.run(until, &mut |kinds, cells, chance| {
            let (coins, mut steps) = (kinds.coins(cells), buying_steps);
            let is_met = match &purchases.rules.goal {
                Target::Points(points) => purchases.end_turn(kinds, cells, coins, turn) >= *points,
                Target::Hand(hands) => {
                    for (&card, &copies) in kinds.first_card.iter().zip(&cells[kinds.layout.drawn..]) {
                        drawn[card] = copies.into();
                    }
                    let is_met = any_holds(hands, drawn, coins, &mut steps);
                    if !is_met && !is_last {
                        purchases.end_turn(kinds, cells, coins, turn);
                    }
                    is_met
                }
            };
            *(if is_met { &mut *met } else { &mut *missed }) += chance;
            if !is_met && !is_last {
                next.add(cells, chance);
            }
            steps
        })
    }

    fn close_turn(&mut self) {
        let (solved, turns) = (&mut self.solved, self.purchases.rules.turns);
        solved.met_on.push(std::mem::take(&mut self.met));
        solved.open = std::mem::take(&mut self.missed);
        if solved.open < NEGLIGIBLE {
            solved.met_on.resize(turns, 0.0);
        }
        let turns_left = turns - solved.met_on.len();
        let steps = self.turn.steps;
        // Once most games are over, the turns to come may well be cheaper.
        let foreseen = if solved.open > 0.5 { turns_left.min(TURNS_FORESEEN) as u64 } else { 0 };
        self.stopped = turns_left == 0 || steps + foreseen * (steps - self.steps_before_turn) > self.budget;
        self.steps_before_turn = steps;
        self.turn.restart(&mut self.next);
    }
}

/// Where no rule reads the coins of plain cards, dropping them lets more cards merge.
fn without_idle_coins(rules: &Rules) -> Rules {
    let mut rules = rules.clone();
    let buys =
        (0..rules.cards.len()).any(|card| rules.may_buy(card) && rules.cards[card].face.cost != Some(0));
    if !buys && !rules.goal.reads_coins() && rules.domain.is_none() && rules.most(|action| action.scries) == 0
    {
        for stack in rules.cards.iter_mut().filter(|stack| stack.face.action.is_none()) {
            stack.face.coins = 0;
        }
    }
    rules
}
