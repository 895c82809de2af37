//! The `draw` calculator.

use crate::error::Fault;
use crate::format::{Path, apply};
use crate::job::Work;
use crate::scenario::Calculator;
use crate::{Error, Report};

#[apply(input)]
pub(crate) struct Draw {
    pub seed: Option<u32>,
}

impl Calculator for Draw {
    fn check(&self, path: &Path) -> Result<(), Error> {
        Err(path.refuse(Fault::Internal))
    }

    async fn solve(&self, _: &Work) -> Result<Report, Error> {
        Err(Error::new("", Fault::Internal))
    }

    async fn simulate(&self, _: u32, _: &Work) -> Result<Report, Error> {
        Err(Error::new("", Fault::Internal))
    }
}

#[test]
fn typescript() {
    crate::typescript::Module::new().with::<Draw>().write("draw");
}
