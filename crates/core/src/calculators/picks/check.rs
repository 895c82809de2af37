//! Refuses a day that makes no sense.

use super::scenario::{
    MOST_AMOUNT, MOST_ITEMS, MOST_PICKS, MOST_POINTS, MOST_REROLLS, MOST_ROUNDS, MOST_VALUES, Now, Picks,
    PicksFault,
};
use crate::frame::Path;
use crate::frame::error::{Error, Fault};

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
        let values = path.at("values");
        let length = self.values.len();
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
}
