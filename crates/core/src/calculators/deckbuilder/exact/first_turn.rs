//! The first turn's coins and cards.
//!
//! Plain cards never change how a turn goes, so they are dealt as one pool: given that m of them are
//! drawn, they are a uniform m-subset, whose coins follow from a product of polynomials.

use super::SLICE;
use super::kinds::Kinds;
use super::turn::Turn;
use crate::calculators::deckbuilder::estimate::{Estimate, FirstHand, add_at};
use crate::calculators::deckbuilder::rules::{Rules, Stack};

/// The most multiplications that the pool's polynomials may take.
const MOST_POOL_WORK: u64 = 20_000_000;

pub(in crate::calculators::deckbuilder) struct FirstTurn {
    turn: Turn,
    budget: u64,
    cards: Vec<Stack>,
    /// The pooled cards, and their kind.
    pool: Vec<Stack>,
    pool_kind: Option<usize>,
    /// The chance of each number of pooled cards drawn, with each number of coins from other cards.
    chances: Vec<Vec<f64>>,
    /// Mean copies drawn of each kind.
    copies: Vec<f64>,
    pub solved: Option<FirstHand>,
}

impl FirstTurn {
    pub(in crate::calculators::deckbuilder) fn new(rules: &Rules, budget: u64) -> Self {
        let (cards, mut rules) = (rules.cards.clone(), rules.first_turn_only());
        let pooled = poolable(&rules);
        for &card in &pooled {
            rules.cards[card].face.coins = 0;
        }
        let in_pile = |card: usize| cards[card].pile == cards[card].count();
        let kinds = Kinds::new(&rules, 0, &|a, b| in_pile(a) && in_pile(b));
        Self {
            budget,
            pool: pooled.iter().map(|&card| cards[card]).collect(),
            pool_kind: pooled.first().and_then(|&card| kinds.kind_of[card]),
            chances: Vec::new(),
            copies: vec![0.0; kinds.len()],
            solved: None,
            turn: {
                let start = kinds.start(&rules);
                Turn::new(kinds, rules.hand, &start)
            },
            cards,
        }
    }

    pub(in crate::calculators::deckbuilder) fn steps(&self) -> u64 {
        self.turn.steps
    }

    /// Does a slice of work. False once the turn is solved or the budget has run out.
    pub(in crate::calculators::deckbuilder) fn advance(&mut self) -> bool {
        let Self { chances, copies, pool_kind, .. } = self;
        let is_over = self.turn.run(self.turn.steps + SLICE, &mut |kinds, cells, chance| {
            let drawn = &cells[kinds.layout.drawn..];
            for (copies, &drawn) in copies.iter_mut().zip(drawn) {
                *copies += chance * f64::from(drawn);
            }
            let pooled = pool_kind.map_or(0, |kind| drawn[kind].into());
            chances.resize(chances.len().max(pooled + 1), Vec::new());
            add_at(&mut chances[pooled], kinds.coins(cells) as usize, chance);
            0
        });
        self.solved = is_over.then(|| self.first_hand());
        !is_over && self.steps() <= self.budget && !self.turn.is_full()
    }

    fn first_hand(&self) -> FirstHand {
        let mut coins = Vec::new();
        for (others, ways) in self.chances.iter().zip(subset_coins(&self.pool, self.chances.len() - 1)) {
            let subsets: f64 = ways.iter().sum();
            for (other, &chance) in others.iter().enumerate().filter(|&(_, &chance)| chance > 0.0) {
                add_shifted(&mut coins, &ways, other, chance / subsets);
            }
        }
        // Cards of one kind share its draws in proportion to their copies.
        let kind_of = &self.turn.kinds.kind_of;
        let cards = || self.cards.iter().zip(kind_of);
        let copies = cards().map(|(stack, &kind)| {
            let of_kind: u32 =
                cards().filter(|(_, other)| **other == kind).map(|(stack, _)| stack.count()).sum();
            let drawn = kind.map_or(0.0, |kind| self.copies[kind]);
            Estimate::exact(drawn * f64::from(stack.count()) / f64::from(of_kind.max(1)))
        });
        let taken = self.copies.iter().sum::<f64>() + self.turn.scried_away;
        FirstHand::new(coins, None, copies.collect(), Estimate::exact(taken))
    }
}

/// The plain cards that lie wholly in the pile; none if scrying reads them or the pool is too rich.
fn poolable(rules: &Rules) -> Vec<usize> {
    let trashes = rules.most(|action| action.trashes) > 0;
    let (mut pooled, mut size, mut richest, mut seen) = (Vec::new(), 0, 0, rules.hand);
    for (card, stack) in rules.cards.iter().enumerate() {
        if let Some(action) = stack.face.action {
            seen += stack.count() * action.draws;
        } else if stack.pile > 0 && stack.pile == stack.count() && !(trashes && rules.trash.contains(&card)) {
            pooled.push(card);
            size += stack.pile;
            richest = richest.max(stack.face.coins);
        }
    }
    let work = u64::from(size) * u64::from(seen.min(size)).pow(2) * u64::from(richest) / 2;
    if work > MOST_POOL_WORK || rules.most(|action| action.scries) > 0 { Vec::new() } else { pooled }
}

/// For each size up to `largest`: how many subsets of the pool have each number of coins.
fn subset_coins(pool: &[Stack], largest: usize) -> Vec<Vec<f64>> {
    let mut ways = vec![Vec::new(); largest + 1];
    ways[0].push(1.0);
    for stack in pool {
        for _ in 0..stack.pile {
            for size in (1..=largest).rev() {
                let (smaller, larger) = ways.split_at_mut(size);
                add_shifted(&mut larger[0], &smaller[size - 1], stack.face.coins as usize, 1.0);
            }
        }
    }
    ways
}

/// sum += factor · x^shift · terms
fn add_shifted(sum: &mut Vec<f64>, terms: &[f64], shift: usize, factor: f64) {
    if !terms.is_empty() {
        sum.resize(sum.len().max(shift + terms.len()), 0.0);
        for (sum, term) in sum[shift..].iter_mut().zip(terms) {
            *sum += factor * term;
        }
    }
}
