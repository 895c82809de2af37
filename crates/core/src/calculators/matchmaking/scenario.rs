//! The question: a population, the windows to try, and perhaps a queue.

use super::queue::Queue;
use super::season::Season;
use crate::frame::Error;
use crate::frame::{Path, apply};
use crate::math::random::DEFAULT_SEED;

pub(super) const MOST_PLAYERS: u32 = 100_000;
pub(super) const MOST_RATING: f64 = 100_000.0;
pub(super) const MOST_SD: f64 = 10_000.0;
/// For windows and gaps, where a huge value is a way to say "no bound".
pub(super) const MOST_WIDTH: f64 = 1e9;
const MOST_WINDOWS: usize = 50;

/// The middle of a `normal` or `season` ladder.
pub(super) const MIDDLE: f64 = 1500.0;

#[apply(input)]
pub(crate) struct Match {
    pub population: Population,
    pub windows: Vec<f64>,
    #[serde(default)]
    pub pairing: Pairing,
    pub fair_gap: f64,
    pub blowout_gap: f64,
    #[serde(default)]
    pub stability: Stability,
    pub queue: Option<Queue>,
    pub seed: Option<u32>,
}

#[apply(input)]
#[tag = "model"]
pub(crate) enum Population {
    Normal(Normal),
    Listed(Listed),
    Season(Season),
}

#[apply(input)]
pub(crate) struct Normal {
    pub rating_sd: f64,
    pub error_sd: f64,
}

#[apply(input)]
pub(crate) struct Listed {
    pub ratings: Vec<f64>,
    pub skills: Option<Vec<f64>>,
    pub error_sd: Option<f64>,
}

#[apply(input)]
#[derive(Copy, Default)]
pub(crate) enum Pairing {
    #[default]
    Window,
    Offset,
}

/// The spreads between seasons past which a figure is called unstable.
#[apply(input)]
#[derive(Default)]
pub(crate) struct Stability {
    pub stronger_wins: Option<f64>,
    /// As a share of the mean gap.
    pub mean_gap: Option<f64>,
}

#[apply(faults)]
pub(crate) enum MatchFault {
    /// A listed ladder takes exactly one of `skills` and `error_sd`.
    SkillsOrError,
    OffsetNeedsPlayers,
    /// Players × games × seasons.
    TooManyGames {
        max: f64,
    },
    RatingsDiverge,
    WindowNarrows,
    /// Nothing can double from a width of 0.
    GrowthFromZero,
    /// So many wait at once that the simulation passes its step cap.
    QueueBacksUp,
    WaveTooLarge {
        max: f64,
    },
}

impl Match {
    /// A nested seed, which defaults to the scenario's.
    pub(super) fn seed_or(&self, nested: Option<u32>) -> u32 {
        nested.or(self.seed).unwrap_or(DEFAULT_SEED)
    }
}

/// Checks a field that may be absent.
pub(super) fn check_field(
    path: &Path,
    name: &str,
    value: Option<f64>,
    min: f64,
    max: f64,
) -> Result<(), Error> {
    value.map_or(Ok(()), |value| path.at(name).number(value, min..=max))
}

fn check_each(path: &Path, values: &[f64], min: f64, max: f64) -> Result<(), Error> {
    let stray = values.iter().position(|value| !(min..=max).contains(value));
    stray.map_or(Ok(()), |index| path.at(index).number(values[index], min..=max))
}

pub(super) fn check(scenario: &Match, path: &Path) -> Result<(), Error> {
    let population = path.at("population");
    match &scenario.population {
        Population::Normal(normal) => {
            check_field(&population, "rating_sd", Some(normal.rating_sd), 0.0, MOST_SD)?;
            check_field(&population, "error_sd", Some(normal.error_sd), 0.0, MOST_SD)?;
            path.at("pairing")
                .require(scenario.pairing == Pairing::Window, MatchFault::OffsetNeedsPlayers)?;
        }
        Population::Listed(listed) => check_listed(listed, &population)?,
        Population::Season(season) => season.check(&population)?,
    }
    path.at("windows").length(scenario.windows.len(), 0..=MOST_WINDOWS)?;
    check_each(&path.at("windows"), &scenario.windows, 0.0, MOST_WIDTH)?;
    check_field(path, "fair_gap", Some(scenario.fair_gap), 0.0, MOST_WIDTH)?;
    check_field(path, "blowout_gap", Some(scenario.blowout_gap), 0.0, MOST_WIDTH)?;
    check_field(path, "stability.stronger_wins", scenario.stability.stronger_wins, 0.0, 1.0)?;
    check_field(path, "stability.mean_gap", scenario.stability.mean_gap, 0.0, 1.0)?;
    scenario.queue.as_ref().map_or(Ok(()), |queue| queue.check(&path.at("queue")))
}

fn check_listed(listed: &Listed, path: &Path) -> Result<(), Error> {
    let length = listed.ratings.len();
    path.at("ratings").length(length, 2..=MOST_PLAYERS as usize)?;
    check_each(&path.at("ratings"), &listed.ratings, -MOST_RATING, MOST_RATING)?;
    if let Some(skills) = &listed.skills {
        path.at("skills")
            .require(skills.len() == length, crate::frame::error::Fault::WrongLength { length })?;
        check_each(&path.at("skills"), skills, -MOST_RATING, MOST_RATING)?;
    }
    path.at("error_sd")
        .require(listed.skills.is_some() != listed.error_sd.is_some(), MatchFault::SkillsOrError)?;
    check_field(path, "error_sd", listed.error_sd, 0.0, MOST_SD)
}
