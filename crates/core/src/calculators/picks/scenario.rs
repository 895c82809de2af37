//! The day as a scenario states it, and its checks.

use super::event::Event;
use super::faces::Faces;
use crate::frame::error::{Error, Fault};
use crate::frame::{Path, apply};

const MOST_ITEMS: u32 = 50;
const MOST_VALUES: usize = 100;
const MOST_PICKS: u32 = 10;
const MOST_REROLLS: u32 = 10;
pub(super) const MOST_ROUNDS: u32 = 24;
/// The largest value, bonus, weight or price.
pub(super) const MOST_AMOUNT: f64 = 1e9;
/// The largest total of points.
pub(super) const MOST_POINTS: f64 = 1e13;

#[apply(input)]
pub(crate) struct Picks {
    pub items: u32,
    pub values: Vec<f64>,
    pub weights: Option<Vec<f64>>,
    pub rounds: u32,
    pub picks: u32,
    #[serde(default)]
    pub known_bonus: f64,
    #[serde(default)]
    pub rerolls: u32,
    /// Points to reach in the day.
    pub target: Option<f64>,
    /// Places on one board whose values are summed; 1 is the highest. By default the top `picks`.
    pub ranks: Option<Vec<u32>>,
    pub now: Option<Now>,
    pub event: Option<Event>,
    pub seed: Option<u32>,
}

/// A moment of the day, to be advised on.
#[apply(input)]
pub(crate) struct Now {
    /// Counted from 1.
    pub round: u32,
    /// Picks already made.
    #[serde(default)]
    pub picked: u32,
    /// Rerolls left.
    #[serde(default)]
    pub rerolls: u32,
    /// What each item shows, leaving out those picked and the one with the known bonus.
    pub board: Vec<f64>,
    /// What the item with the known bonus shows, until it is picked.
    pub known: Option<f64>,
}

#[apply(faults)]
pub(crate) enum PicksFault {
    MorePicksThanItems {
        items: u32,
    },
    /// No item can show this value.
    UnknownValue,
    RepeatedRank,
    NoKnownBonus,
    SecondKnownBonus,
    /// The top value is 0 or less, so a token could only lose points.
    WorthlessTokens,
}

impl Picks {
    pub(super) fn check_fields(&self, path: &Path) -> Result<(), Error> {
        path.at("items").count(self.items, 1..=MOST_ITEMS)?;
        self.check_values(path)?;
        path.at("rounds").count(self.rounds, 1..=MOST_ROUNDS)?;
        let picks = path.at("picks");
        picks.count(self.picks, 1..=MOST_PICKS)?;
        picks.require(self.picks <= self.items, PicksFault::MorePicksThanItems { items: self.items })?;
        path.at("known_bonus").number(self.known_bonus, 0.0..=MOST_AMOUNT)?;
        path.at("rerolls").count(self.rerolls, 0..=MOST_REROLLS)?;
        path.at("target").number(self.target.unwrap_or(0.0), -MOST_POINTS..=MOST_POINTS)?;
        if let Some(ranks) = &self.ranks {
            self.check_ranks(ranks, &path.at("ranks"))?;
        }
        if let Some(now) = &self.now {
            self.check_now(now, &path.at("now"))?;
        }
        self.event.as_ref().map_or(Ok(()), |event| event.check(self, &path.at("event")))
    }

    fn check_values(&self, path: &Path) -> Result<(), Error> {
        let (values, length) = (path.at("values"), self.values.len());
        values.length(length, 1..=MOST_VALUES)?;
        for (index, &value) in self.values.iter().enumerate() {
            values.at(index).number(value, -MOST_AMOUNT..=MOST_AMOUNT)?;
        }
        let Some(weights) = &self.weights else { return Ok(()) };
        let path = path.at("weights");
        path.require(weights.len() == length, Fault::WrongLength { length })?;
        for (index, &weight) in weights.iter().enumerate() {
            path.at(index).number(weight, 0.0..=MOST_AMOUNT)?;
        }
        path.require(weights.iter().any(|&weight| weight > 0.0), Fault::AllZero)
    }

    fn check_ranks(&self, ranks: &[u32], path: &Path) -> Result<(), Error> {
        path.length(ranks.len(), 1..=self.items as usize)?;
        for (index, rank) in ranks.iter().enumerate() {
            let path = path.at(index);
            path.count(*rank, 1..=self.items)?;
            path.require(!ranks[..index].contains(rank), PicksFault::RepeatedRank)?;
        }
        Ok(())
    }

    fn check_now(&self, now: &Now, path: &Path) -> Result<(), Error> {
        let faces = self.faces();
        let shown = |path: Path, value| path.require(faces.values.contains(&value), PicksFault::UnknownValue);
        path.at("round").count(now.round, 1..=self.rounds)?;
        path.at("picked").count(now.picked, 0..=self.picks - 1)?;
        path.at("rerolls").count(now.rerolls, 0..=MOST_REROLLS)?;
        if let Some(known) = now.known {
            path.at("known").require(self.known_bonus > 0.0, PicksFault::NoKnownBonus)?;
            shown(path.at("known"), known)?;
        } else {
            let accounted_for = self.known_bonus == 0.0 || now.picked > 0;
            path.at("known").require(accounted_for, Fault::MissingField { name: "known" })?;
        }
        let board = path.at("board");
        let length = (self.items - now.picked) as usize - usize::from(now.known.is_some());
        board.require(now.board.len() == length, Fault::WrongLength { length })?;
        now.board.iter().enumerate().try_for_each(|(index, &value)| shown(board.at(index), value))
    }

    pub(super) fn faces(&self) -> Faces {
        Faces::new(&self.values, self.weights.as_deref())
    }

    pub(super) fn summed_ranks(&self) -> Vec<u32> {
        self.ranks.clone().unwrap_or_else(|| (1..=self.picks).collect())
    }
}

/// Refuses work past the budget, naming the setting to lower.
pub(super) fn too_much_work(field: &str) -> Error {
    Path::new("picks").at(field).refuse(Fault::TooMuchWork)
}
