//! A checked question for one of the calculators.

use std::fmt;
use std::rc::Rc;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use crate::calculators::{deckbuilder, draw, matchmaking, picks, pulls, reroll};
use crate::frame::error::{Fault, Kind};
use crate::frame::job::{Task, Work};
use crate::frame::{self, Path};
use crate::frame::{Error, Report};

/// Room for a listed ladder of 100,000 players.
pub(crate) const MOST_BYTES: usize = 8 << 20;

/// What each calculator's scenario type provides.
pub(crate) trait Calculator: DeserializeOwned + Send + Sync + 'static {
    /// Refuses bad values, at once. The other methods run only on a scenario that passed.
    fn check(&self, path: &Path) -> Result<(), Error>;

    async fn solve(&self, work: &Work) -> Result<Report, Error>;

    /// Samples the main figures, under the paths that `solve` gives them.
    async fn simulate(&self, seed: u32, work: &Work) -> Result<Report, Error>;
}

/// `Calculator` in the form that a trait object allows.
pub(crate) trait Question: Send + Sync {
    fn check(&self, path: &Path) -> Result<(), Error>;
    fn solve(self: Arc<Self>, work: Rc<Work>) -> Task;
    fn simulate(self: Arc<Self>, seed: u32, work: Rc<Work>) -> Task;
}

impl<C: Calculator> Question for C {
    fn check(&self, path: &Path) -> Result<(), Error> {
        Calculator::check(self, path)
    }

    fn solve(self: Arc<Self>, work: Rc<Work>) -> Task {
        Box::pin(async move { Calculator::solve(&*self, &work).await })
    }

    fn simulate(self: Arc<Self>, seed: u32, work: Rc<Work>) -> Task {
        Box::pin(async move { Calculator::simulate(&*self, seed, &work).await })
    }
}

/// Reads a scenario's shape, leaving its values unchecked.
pub(crate) fn read_question(json: &Value) -> Result<(&str, Arc<dyn Question>), Error> {
    fn read<C: Calculator>(json: &Value) -> Result<Arc<dyn Question>, Error> {
        Ok(Arc::new(frame::read::<C>(json)?))
    }
    let only_entry = json.as_object().filter(|keys| keys.len() == 1).and_then(|keys| keys.iter().next());
    let (name, body) = only_entry.ok_or_else(|| {
        let expected = if json.is_object() { Kind::Choice } else { Kind::Object };
        Error::new("", Fault::WrongType { expected })
    })?;
    let question = match name.as_str() {
        "pulls" => read::<pulls::Pulls>(body),
        "reroll" => read::<reroll::Reroll>(body),
        "draw" => read::<draw::Draw>(body),
        "deckbuilder" => read::<deckbuilder::Deckbuilder>(body),
        "picks" => read::<picks::Picks>(body),
        "match" => read::<matchmaking::Match>(body),
        _ => Err(Error::new("", Fault::UnknownField { name: name.clone() })),
    };
    Ok((name, question.map_err(|error| error.under(name))?))
}

pub(crate) fn parse_json(text: &str) -> Result<Value, Error> {
    if text.len() > MOST_BYTES {
        return Err(Error::new("", Fault::InputTooLarge { max_bytes: MOST_BYTES }));
    }
    serde_json::from_str(text.trim_start_matches('\u{feff}'))
        .map_err(|error| Error::new("", Fault::BadJson { line: error.line(), column: error.column() }))
}

/// A checked question. Serialises as the JSON it was read from (see `docs/scenarios.md`).
#[derive(Clone)]
pub struct Scenario {
    json: Value,
    question: Arc<dyn Question>,
}

impl Scenario {
    /// Reads and checks a scenario such as `{"pulls": {…}}`.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        Self::from_value(parse_json(text)?)
    }

    pub(crate) fn from_value(json: Value) -> Result<Self, Error> {
        let (name, question) = read_question(&json)?;
        question.check(&Path::new(name))?;
        Ok(Self { json, question })
    }

    pub(crate) fn question(&self) -> Arc<dyn Question> {
        self.question.clone()
    }
}

impl fmt::Debug for Scenario {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Scenario({})", self.json)
    }
}

impl PartialEq for Scenario {
    fn eq(&self, other: &Self) -> bool {
        self.json == other.json
    }
}

impl Serialize for Scenario {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.json.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Scenario {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_value(Value::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}
