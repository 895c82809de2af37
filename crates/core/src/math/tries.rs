//! The figures on a number of tries T, which `pulls` and `reroll` both report.

use crate::format::apply;

#[apply(output)]
pub(crate) struct Tries {
    pub mean: f64,
    pub sd: f64,
    pub within_budget: f64,
    pub needed: f64,
}

/// The shape of T, for the page.
#[apply(output)]
pub(crate) struct Spread {
    /// The tries by which 2.5%, 10%, 50% and 97.5% of players are done.
    pub low: f64,
    pub lucky: f64,
    pub median: f64,
    pub high: f64,
    /// The most tries that can be needed, where there is a most.
    pub worst: Option<f64>,
    /// Ascending numbers of tries, with P(T ≤ n) and P(T = n) at each.
    pub tries: Vec<f64>,
    pub done_by: Vec<f64>,
    pub exactly_at: Vec<f64>,
}
