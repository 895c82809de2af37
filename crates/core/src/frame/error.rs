//! Refusals: a code, the path of the field at fault, and details for the page to word.

use std::fmt;

use serde::{Serialize, Serializer};
use serde_json::Value;

use super::apply;

/// Refusals that any input can meet. A calculator declares its own beside its scenario.
#[apply(faults)]
pub(crate) enum Fault {
    BadJson {
        line: usize,
        column: usize,
    },
    InputTooLarge {
        max_bytes: usize,
    },
    UnknownField {
        name: String,
    },
    MissingField {
        name: &'static str,
    },
    UnknownChoice {
        name: String,
        choices: Vec<&'static str>,
    },
    WrongType {
        expected: Kind,
    },
    NotACount,
    NotAChance,
    OutOfRange {
        min: f64,
        max: f64,
    },
    TooFew {
        min: usize,
    },
    TooMany {
        max: usize,
    },
    /// Two lists that go together differ in length.
    WrongLength {
        length: usize,
    },
    BadSum {
        sum: f64,
    },
    AllZero,
    NotAscending,
    EmptyName,
    NameTooLong {
        max: usize,
    },
    UnknownName {
        name: String,
    },
    RepeatedName {
        name: String,
    },
    /// A confidence of 1 may need endless tries.
    BadConfidence,
    /// Past every work budget; the path names the setting to lower.
    TooMuchWork,
    /// A defect in Oddsmith, reported in place of a wrong figure.
    Internal,
}

#[apply(output)]
pub(crate) enum Kind {
    Boolean,
    Number,
    WholeNumber,
    Text,
    List,
    Object,
    Choice,
}

/// Why an input was refused. Serialises as `{"code", "path", …details}`.
#[derive(Debug, Clone, PartialEq)]
pub struct Error(Box<Value>);

impl Error {
    pub(crate) fn new(path: &str, fault: impl Serialize) -> Self {
        Self::with_path(path, serde_json::to_value(fault).unwrap_or_default())
    }

    fn with_path(path: &str, mut fault: Value) -> Self {
        fault["path"] = path.into();
        Self(Box::new(fault))
    }

    /// The same error, seen from the object that holds `key`.
    pub(crate) fn under(self, key: &str) -> Self {
        let dot = if key.is_empty() || self.path().is_empty() { "" } else { "." };
        let path = [key, dot, self.path()].concat();
        Self::with_path(&path, *self.0)
    }

    /// A stable name for the kind of fault, such as `out_of_range`.
    pub fn code(&self) -> &str {
        self.0["code"].as_str().unwrap_or_default()
    }

    /// The field at fault, dotted from the root: `pulls.banners.0.rate`.
    pub fn path(&self) -> &str {
        self.0["path"].as_str().unwrap_or_default()
    }
}

impl Serialize for Error {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl std::error::Error for Error {}
