//! The exact route: a Markov chain over counts of cards, since a shuffled pile's order is unknown.

mod chain;
mod deals;
mod first_turn;
mod kinds;
mod purchases;
mod table;
mod turn;

pub(super) use chain::Chain;
pub(super) use first_turn::FirstTurn;

/// A few milliseconds of work. A step is about one kind of card in one deal.
pub(super) const SLICE: u64 = 200_000;
