//! The first turn's coins and cards.
//!
//! Plain cards never change how a turn goes, so they are dealt as one pool: given that m of them are
//! drawn, they are a uniform m-subset, whose coins follow from a product of polynomials.

use super::kinds::Kinds;
use super::turn::Turn;
use crate::calculators::deckbuilder::first_hand::{FirstHand, add_at};
use crate::calculators::deckbuilder::rules::{Rules, Stack};
use crate::frame::Estimate;
use crate::frame::effort::{Effort, Spent};

/// The most multiplications that the pool's polynomials may take.
const MOST_POOL_WORK: u64 = 20_000_000;

pub(in super::super) async fn first_hand(rules: &Rules, effort: &Effort<'_>) -> Result<FirstHand, Spent> {
    let cards = &rules.cards;
    let mut one_turn = rules.first_turn_only();
    let pooled = poolable(&one_turn);
    for &card in &pooled {
        one_turn.cards[card].face.coins = 0;
    }
    let in_pile = |card: usize| cards[card].pile == cards[card].count();
    let kinds = Kinds::new(&one_turn, 0, &|a, b| in_pile(a) && in_pile(b));
    let pool_kind = pooled.first().and_then(|&card| kinds.kind_of[card]);

    // The chance of each number of pooled cards drawn, with each number of coins from other cards.
    let mut chances: Vec<Vec<f64>> = Vec::new();
    let mut drawn_by_kind = vec![0.0; kinds.len()];
    let mut turn = Turn::new(&kinds, &one_turn, &kinds.start(&one_turn));
    let mut end = |cells: &mut [u16], chance: f64| {
        let drawn = &cells[kinds.layout.drawn..];
        for (mean, &drawn) in drawn_by_kind.iter_mut().zip(drawn) {
            *mean += chance * f64::from(drawn);
        }
        let from_pool = pool_kind.map_or(0, |kind| drawn[kind].into());
        chances.resize(chances.len().max(from_pool + 1), Vec::new());
        add_at(&mut chances[from_pool], kinds.coins(cells) as usize, chance);
        Ok(())
    };
    turn.play(effort, &mut end).await?;

    let pool: Vec<Stack> = pooled.iter().map(|&card| cards[card]).collect();
    let copies = copies_drawn(cards, &kinds, &drawn_by_kind);
    let taken = drawn_by_kind.iter().sum::<f64>() + turn.scried_away;
    Ok(FirstHand::new(with_pool(&chances, &pool), None, copies, Estimate::exact(taken)))
}

/// The chance of each number of coins, once the pooled cards' are added to the others'.
fn with_pool(chances: &[Vec<f64>], pool: &[Stack]) -> Vec<f64> {
    let mut coins = Vec::new();
    for (others, ways) in chances.iter().zip(subset_coins(pool, chances.len() - 1)) {
        let subsets: f64 = ways.iter().sum();
        for (other, &chance) in others.iter().enumerate().filter(|&(_, &chance)| chance > 0.0) {
            add_shifted(&mut coins, &ways, other, chance / subsets);
        }
    }
    coins
}

/// Cards of one kind share its draws in proportion to their copies.
fn copies_drawn(cards: &[Stack], kinds: &Kinds, drawn_by_kind: &[f64]) -> Vec<Estimate> {
    let cards = || cards.iter().zip(&kinds.kind_of);
    let copies = cards().map(|(stack, &kind)| {
        let of_kind: u32 = cards().filter(|(_, other)| **other == kind).map(|(stack, _)| stack.count()).sum();
        let drawn = kind.map_or(0.0, |kind| drawn_by_kind[kind]);
        Estimate::exact(drawn * f64::from(stack.count()) / f64::from(of_kind.max(1)))
    });
    copies.collect()
}

/// The plain cards that lie wholly in the pile; none if scrying reads them or the pool is too rich.
fn poolable(rules: &Rules) -> Vec<usize> {
    let trashes = rules.most(|action| action.trashes) > 0;
    let mut pooled = Vec::new();
    let mut size = 0;
    let mut richest = 0;
    let mut seen = rules.hand;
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
