//! A population that players can be drawn from.

use std::rc::Rc;

use super::ladder::{Ladder, tally};
use super::scenario::{Listed, MIDDLE, Normal};
use super::season::{Played, Seasons};
use crate::frame::Error;
use crate::frame::Work;
use crate::math::random::Random;

pub(super) enum Crowd<'a> {
    Normal(&'a Normal),
    /// A listed ladder, or one for each season.
    Ladders(Vec<Rc<Played>>),
}

impl Crowd<'_> {
    /// A random player's rating and skill.
    pub(super) fn draw(&self, random: &mut Random) -> (f64, f64) {
        let (rating, skill, error_sd) = match self {
            Self::Normal(normal) => {
                let rating = MIDDLE + normal.rating_sd * random.normal();
                (rating, rating, normal.error_sd)
            }
            Self::Ladders(ladders) => {
                let ladder = &ladders[random.below(ladders.len())].ladder;
                let player = random.below(ladder.len());
                (ladder.ratings[player], ladder.skills[player], ladder.error_sd)
            }
        };
        (rating, skill + error_sd * random.normal())
    }

    /// The mean rating.
    pub(super) fn middle(&self) -> f64 {
        match self {
            Self::Normal(_) => MIDDLE,
            Self::Ladders(ladders) => tally(&ladders[0].ladder.ratings).mean(),
        }
    }
}

pub(super) fn listed_ladder(listed: &Listed) -> Rc<Played> {
    let skills = listed.skills.as_ref().unwrap_or(&listed.ratings);
    let ladder = Ladder::new(&listed.ratings, skills, listed.error_sd.unwrap_or(0.0));
    Rc::new(Played { ladder, errors: Vec::new() })
}

/// A stretch of the progress bar.
#[derive(Clone, Copy)]
pub(super) struct Stage<'a> {
    pub work: &'a Work,
    pub from: f64,
    pub to: f64,
}

impl Stage<'_> {
    pub(super) fn at(self, share: f64) -> f64 {
        self.from + (self.to - self.from) * share.min(1.0)
    }

    /// One of `count` equal parts.
    pub(super) fn part(self, index: u32, count: u32) -> Self {
        let edge = |index: u32| self.at(f64::from(index) / f64::from(count));
        Self { from: edge(index), to: edge(index + 1), ..self }
    }
}

/// Plays the season unless it was kept.
pub(super) async fn season_ladder(
    seasons: &Seasons,
    index: u32,
    stage: Stage<'_>,
) -> Result<Rc<Played>, Error> {
    loop {
        if let Some(played) = seasons.get(index) {
            return Ok(played);
        }
        let share = seasons.advance()?;
        stage.work.pause(stage.at(share)).await;
    }
}
