//! What every calculator stands on.

#[macro_use]
mod format;

pub(crate) mod effort;
pub(crate) mod error;
pub(crate) mod job;
mod path;
mod reader;
pub(crate) mod report;
pub(crate) mod tally;
pub(crate) mod tries;

pub(crate) use crate::scenario::Calculator;
pub use error::Error;
pub(crate) use macro_rules_attribute::apply;
pub(crate) use path::Path;
pub(crate) use reader::read;
pub use report::Report;
