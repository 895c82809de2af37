//! Exact odds for games: gacha pity, rerolls, card draws, deck-builders, event picks and matchmaking.
//!
//! ```
//! let scenario = oddsmith_core::Scenario::from_json(
//!     r#"{"pulls": {"banners": [{"rate": 0.5}], "plan": [{"banner": 0, "copies": 1}],
//!                   "budget": 2, "confidence": 0.9}}"#,
//! )?;
//! let report = oddsmith_core::evaluate(&scenario)?;
//! assert!((report.figure("within_budget").unwrap() - 0.75).abs() < 1e-12);
//! # Ok::<(), oddsmith_core::Error>(())
//! ```

#![forbid(unsafe_code)]

#[macro_use]
mod format;

mod cards;
mod deckbuilder;
mod decklist;
mod draw;
mod effort;
mod error;
mod job;
mod link;
mod matchmaking;
mod math;
mod picks;
mod pulls;
mod report;
mod reroll;
mod scenario;
#[cfg(test)]
mod typescript;

pub use decklist::{DeckList, read_deck_list};
pub use error::Error;
pub use link::Link;
pub use report::Report;
pub use scenario::Scenario;

/// What the page's bindings need to run work in slices. Not a stable interface.
#[doc(hidden)]
pub mod host {
    pub use crate::decklist::read_ratings;
    pub use crate::job::{Job, Mode};
}

/// Answers a scenario: exactly where the work budget allows, else by a labelled simulation.
pub fn evaluate(scenario: &Scenario) -> Result<Report, Error> {
    job::Job::solve(scenario, job::Mode::Final).finish()
}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/scenarios.md")]
struct ExamplesInTheManual;
