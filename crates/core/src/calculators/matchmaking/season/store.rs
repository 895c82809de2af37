//! Seasons already played, kept so that moving a window does not replay them.
//!
//! Each season has its own random stream and each window its own sums, so a result is the same
//! whatever was kept.

use std::cell::RefCell;
use std::rc::Rc;

use super::Season;
use super::play::{Play, Played};
use crate::calculators::matchmaking::measures::Known;
use crate::calculators::matchmaking::scenario::{Match, Pairing};
use crate::frame::Error;
use crate::math::random::Random;

/// Besides the population in use: enough for one pinned to compare with, at 16 bytes a player.
const SPARE_POPULATIONS: usize = 3;
const SPARE_PLAYERS: usize = 500_000;

thread_local! {
    /// The most recently used is last.
    static KEPT: RefCell<Vec<Rc<Seasons>>> = const { RefCell::new(Vec::new()) };
}

/// Everything but the window that an outcome depends on.
type Rules = (Pairing, f64, f64, u32);

pub(in crate::calculators::matchmaking) struct Seasons {
    /// Without the number of seasons, on which no one of them depends.
    settings: Season,
    played: RefCell<Vec<Rc<Played>>>,
    /// Outlives a job that an edit pre-empts.
    under_way: RefCell<Option<Play>>,
    /// For each season, its outcomes when last asked.
    outcomes: RefCell<Vec<(Rules, Known)>>,
}

fn rules(scenario: &Match, runs: u32) -> Rules {
    (scenario.pairing, scenario.fair_gap, scenario.blowout_gap, runs)
}

impl Seasons {
    pub(in crate::calculators::matchmaking) fn fresh(season: &Season, seed: u32) -> Self {
        Self {
            settings: Season { seasons: 0, seed: Some(seed), ..season.clone() },
            played: RefCell::default(),
            under_way: RefCell::default(),
            outcomes: RefCell::default(),
        }
    }

    pub(in crate::calculators::matchmaking) fn kept(season: &Season, seed: u32) -> Rc<Self> {
        let fresh = Self::fresh(season, seed);
        let mut kept = KEPT.take();
        let found = kept.iter().position(|seasons| seasons.settings == fresh.settings);
        let seasons = found.map_or_else(|| Rc::new(fresh), |index| kept.remove(index));
        while kept.len() > SPARE_POPULATIONS
            || kept.iter().map(|other| other.size()).sum::<usize>() > SPARE_PLAYERS
        {
            kept.remove(0);
        }
        kept.push(seasons.clone());
        KEPT.set(kept);
        seasons
    }

    /// In players; one still playing takes the room of three.
    fn size(&self) -> usize {
        (self.played.borrow().len() + 3) * self.settings.players as usize
    }

    pub(in crate::calculators::matchmaking) fn get(&self, index: u32) -> Option<Rc<Played>> {
        self.played.borrow().get(index as usize).cloned()
    }

    /// Plays the next season for a few milliseconds, and gives the share of it that is done.
    pub(in crate::calculators::matchmaking) fn advance(&self) -> Result<f64, Error> {
        let mut played = self.played.borrow_mut();
        // Stream 0 is the queue's.
        let random = Random::stream(self.settings.seed.unwrap_or_default(), played.len() as u32 + 1);
        let mut play = self.under_way.take().unwrap_or_else(|| Play::new(&self.settings, random));
        let ended = play.advance(&self.settings)?;
        let share = f64::from(play.rounds()) / f64::from(self.settings.games.max(1));
        match ended {
            Some(season) => played.push(Rc::new(season)),
            None => *self.under_way.borrow_mut() = Some(play),
        }
        Ok(share)
    }

    pub(in crate::calculators::matchmaking) fn recall(
        &self,
        index: u32,
        scenario: &Match,
        runs: u32,
    ) -> Known {
        let outcomes = self.outcomes.borrow();
        let kept = outcomes.get(index as usize).filter(|(kept, _)| *kept == rules(scenario, runs));
        kept.map(|(_, outcomes)| outcomes.clone()).unwrap_or_default()
    }

    /// Seasons are remembered in order.
    pub(in crate::calculators::matchmaking) fn remember(
        &self,
        index: u32,
        scenario: &Match,
        runs: u32,
        known: Known,
    ) {
        let (mut outcomes, entry) = (self.outcomes.borrow_mut(), (rules(scenario, runs), known));
        match outcomes.get_mut(index as usize) {
            Some(kept) => *kept = entry,
            None => outcomes.push(entry),
        }
    }
}
