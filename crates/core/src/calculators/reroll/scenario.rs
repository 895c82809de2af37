//! The question as it is written.

use std::collections::BTreeMap;

use crate::frame::apply;

#[apply(input)]
pub(crate) struct Reroll {
    pub groups: u32,
    pub slots: u32,
    pub attributes: Vec<Attribute>,
    pub offers: Vec<Offer>,
    #[serde(default)]
    pub pity: Vec<Tier>,
    #[serde(default)]
    pub forced: Forced,
    pub goal: Goal,
    #[serde(default)]
    pub strategy: Strategy,
    /// Groups already filled with the first allowed class.
    #[serde(default)]
    pub done: u32,
    /// For each further group that holds something, the values that all its items share.
    #[serde(default)]
    pub held: Vec<BTreeMap<String, String>>,
    pub budget: u32,
    pub confidence: f64,
    pub seed: Option<u32>,
}

#[apply(input)]
pub(crate) struct Attribute {
    pub name: String,
    pub values: Vec<String>,
    pub weights: Option<Vec<f64>>,
}

#[apply(input)]
pub(crate) struct Offer {
    pub count: u32,
    pub chance: f64,
}

#[apply(input)]
pub(crate) struct Tier {
    pub at_least: u32,
    pub within: u32,
    #[serde(default)]
    pub misses: u32,
}

#[apply(input)]
#[derive(Copy, Default)]
pub(crate) enum Forced {
    #[default]
    Rescaled,
    Minimum,
}

#[apply(input)]
pub(crate) struct Goal {
    #[serde(default)]
    pub allow: BTreeMap<String, Vec<String>>,
    #[serde(default)]
    pub same: Vec<String>,
}

#[apply(input)]
#[derive(Copy, Default)]
pub(crate) enum Strategy {
    #[default]
    Best,
    Commit,
}
