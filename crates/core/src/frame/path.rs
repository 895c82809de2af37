//! Dotted paths into a scenario, and the checks that refuse the value at one.

use std::fmt::Display;
use std::ops::RangeInclusive;

use serde::Serialize;

use super::error::{Error, Fault};

limits! {
    const LONGEST_NAME: usize = 200;
}
const SUM_TOLERANCE: f64 = 1e-9;

#[derive(Debug, Clone, Default)]
pub(crate) struct Path(String);

impl Path {
    pub(crate) fn new(path: &str) -> Self {
        Self(path.to_owned())
    }

    /// The path of a field or list item below this one.
    pub(crate) fn at(&self, key: impl Display) -> Self {
        self.join(&key)
    }

    fn join(&self, key: &dyn Display) -> Self {
        Self(format!("{}.{key}", self.0))
    }

    pub(crate) fn refuse(&self, fault: impl Serialize) -> Error {
        Error::new(&self.0, fault)
    }

    pub(crate) fn require(&self, holds: bool, fault: impl Serialize) -> Result<(), Error> {
        if holds { Ok(()) } else { Err(self.refuse(fault)) }
    }

    pub(crate) fn number(&self, value: f64, range: RangeInclusive<f64>) -> Result<(), Error> {
        let (min, max) = (*range.start(), *range.end());
        self.require(range.contains(&value), Fault::OutOfRange { min, max })
    }

    pub(crate) fn count(&self, value: u32, range: RangeInclusive<u32>) -> Result<(), Error> {
        self.number(value.into(), f64::from(*range.start())..=f64::from(*range.end()))
    }

    pub(crate) fn chance(&self, value: f64) -> Result<(), Error> {
        self.require((0.0..=1.0).contains(&value), Fault::NotAChance)
    }

    pub(crate) fn length(&self, length: usize, range: RangeInclusive<usize>) -> Result<(), Error> {
        let (min, max) = range.into_inner();
        self.require(length >= min, Fault::TooFew { min })?;
        self.require(length <= max, Fault::TooMany { max })
    }

    pub(crate) fn sums_to_one(&self, sum: f64) -> Result<(), Error> {
        self.require((sum - 1.0).abs() <= SUM_TOLERANCE, Fault::BadSum { sum })
    }

    pub(crate) fn name(&self, name: &str) -> Result<(), Error> {
        self.require(!name.trim().is_empty(), Fault::EmptyName)?;
        let fits = name.chars().count() <= LONGEST_NAME;
        self.require(fits, Fault::NameTooLong { max: LONGEST_NAME })
    }
}
