//! The exact distribution of a finished piece's score.
//!
//!   P(score > x) = Σ over builds of P(build) · P(Σ over its lines of points · value > x)
//!
//! - A *lineup* is the stats that count among a piece's lines (`lineups`).
//! - A *spread* is how many raises each of them gets (`raises`).
//! - A *build* is a lineup with a spread. Given the build, the lines are independent.
//! - A *half* is up to three lines of a build, with every sum of their points listed.
//!
//! Weights are unrelated, so listing a whole build's sums would take the product of its halves'
//! lengths. Walking the two sorted halves against each other takes their sum, and needs no grid.
//! A value short of its minimum is struck from its line's list, and so from every sum.

use super::lineups::{Lineups, StatSet};
use super::raises::Raises;
use super::recipe::{Bar, Growth, Rated, Recipe, Role};
use super::scenario::MOST_LINES;
use super::sums::Sums;
use crate::frame::effort::{Effort, Spent};
use crate::math::chance::uncertain;
use crate::math::interner::Interner;

const HALF: usize = MOST_LINES.div_ceil(2);
/// Finding a build's spread, numbering it and keeping it.
const STEPS_PER_BUILD: usize = 150;
/// Passing one amount of a half, where the branch is hard to predict.
const STEPS_PER_VISIT: u64 = 3;

/// A line of a build as one key: its stat in the high byte and its raises in the low.
type Line = u16;
const NO_LINE: Line = Line::MAX;

struct Build {
    /// Places in `Scores::halves`.
    halves: [usize; 2],
    chance: f64,
}

/// The scores of the pieces that meet the minimums.
#[derive(Default)]
pub(super) struct Scores {
    halves: Vec<Sums>,
    builds: Vec<Build>,
    /// The least and the most score; absent if no piece meets the minimums.
    pub ends: Option<(f64, f64)>,
    may_miss_minimum: bool,
    /// The work of one `chance`.
    pub steps_a_bar: u64,
}

impl Scores {
    pub(super) async fn of(stats: &[Rated], recipes: &[Recipe], effort: &Effort<'_>) -> Result<Self, Spent> {
        let mut scores = Self::default();
        for recipe in recipes {
            scores.add(stats, recipe, effort).await?;
        }
        Ok(scores)
    }

    async fn add(&mut self, stats: &[Rated], recipe: &Recipe, effort: &Effort<'_>) -> Result<(), Spent> {
        let mut builds = Builds { lines: Interner::new(MOST_LINES), chances: Vec::new() };
        for (chance, growth) in recipe.growths() {
            let raises = Raises::of(recipe, growth);
            for (drawn, share) in lineups(stats, recipe, growth, effort).await?.sets {
                let has = |stat: usize| drawn.has(stat) || recipe.line_of(stat).is_some();
                if (0..stats.len()).any(|stat| stats[stat].minimum.is_some() && !has(stat)) {
                    self.may_miss_minimum = true;
                    continue;
                }
                let lineup: Vec<usize> =
                    (0..stats.len()).filter(|&stat| stats[stat].counts() && has(stat)).collect();
                let added = builds.add(recipe, &lineup, &raises, recipe.share * chance * share);
                effort.spend(STEPS_PER_BUILD * added).await?;
            }
        }
        let mut halves = Halves::new(stats, recipe);
        let first = self.halves.len();
        for (number, &chance) in builds.chances.iter().enumerate() {
            let lines = builds.lines.key(number);
            let count = lines.iter().take_while(|&&line| line != NO_LINE).count();
            let (left, right) = lines[..count].split_at(count / 2);
            let left = halves.find(left, effort).await?;
            let right = halves.find(right, effort).await?;
            if self.admit(&halves.points[left], &halves.points[right]) {
                self.builds.push(Build { halves: [first + left, first + right], chance });
            }
        }
        self.may_miss_minimum |= halves.struck_any;
        self.halves.append(&mut halves.points);
        Ok(())
    }

    /// Notes a build's range and its work. False if it cannot meet the minimums.
    fn admit(&mut self, left: &Sums, right: &Sums) -> bool {
        let Some((a, b)) = left.ends().zip(right.ends()) else { return false };
        let (least, most) = self.ends.unwrap_or((f64::INFINITY, f64::NEG_INFINITY));
        self.ends = Some((least.min(a.0 + b.0), most.max(a.1 + b.1)));
        self.steps_a_bar += STEPS_PER_VISIT * (left.len() + right.len()) as u64;
        true
    }

    /// The chance of clearing the bar and meeting the minimums: 0 or 1 only where that is certain.
    pub(super) async fn chance(&self, bar: Bar, effort: &Effort<'_>) -> Result<f64, Spent> {
        let Some((least, _)) = self.ends.filter(|&(_, most)| bar.is_cleared_by(most)) else { return Ok(0.0) };
        if bar.is_cleared_by(least) && !self.may_miss_minimum {
            return Ok(1.0);
        }
        effort.spend(self.steps_a_bar).await?;
        let of_build = |build: &Build| {
            let [left, right] = build.halves.map(|half| &self.halves[half]);
            build.chance * left.chance_above(right, bar.0)
        };
        Ok(uncertain(self.builds.iter().map(of_build).sum()))
    }
}

async fn lineups(
    stats: &[Rated],
    recipe: &Recipe,
    growth: Growth,
    effort: &Effort<'_>,
) -> Result<Lineups, Spent> {
    Lineups::drawn(stats, &recipe.pool(stats), growth.lines - recipe.held.len(), effort).await
}

/// The mean score, minimums or not. Means add up, so it needs no builds.
pub(super) async fn mean_score(
    stats: &[Rated],
    recipes: &[Recipe],
    effort: &Effort<'_>,
) -> Result<f64, Spent> {
    let mut mean = 0.0;
    for recipe in recipes {
        for (chance, growth) in recipe.growths() {
            let raises = Raises::of(recipe, growth);
            let mut points = 0.0;
            for line in &recipe.held {
                let Some(stat) = line.stat.map(|stat| &stats[stat]) else { continue };
                points += stat.points * line.value.mean() + stat.points_a_roll() * raises.mean(line.role);
            }
            if growth.lines > recipe.held.len() {
                let one_roll_each = |set: StatSet| -> f64 {
                    (0..stats.len())
                        .filter(|&stat| set.has(stat))
                        .map(|stat| stats[stat].points_a_roll())
                        .sum()
                };
                let drawn = lineups(stats, recipe, growth, effort).await?.sets;
                let first_rolls: f64 = drawn.into_iter().map(|(set, share)| share * one_roll_each(set)).sum();
                points += first_rolls * (1.0 + raises.mean(Role::Free));
            }
            mean += recipe.share * chance * points;
        }
    }
    Ok(mean)
}

/// The builds of one recipe. Different starts lead to many of the same.
struct Builds {
    lines: Interner,
    chances: Vec<f64>,
}

impl Builds {
    /// Adds every spread over a lineup, and says how many there were.
    fn add(&mut self, recipe: &Recipe, lineup: &[usize], raises: &Raises, chance: f64) -> usize {
        let role = |&stat: &usize| recipe.line_of(stat).map_or(Role::Free, |line| line.role);
        let spreads = raises.spreads(&lineup.iter().map(role).collect::<Vec<_>>());
        for spread in &spreads {
            let mut lines = [NO_LINE; MOST_LINES];
            for (place, &stat) in lineup.iter().enumerate() {
                lines[place] = Line::from_be_bytes([stat as u8, spread.raises[place]]);
            }
            let number = self.lines.add(&lines);
            self.chances.resize(self.lines.len(), 0.0);
            self.chances[number] += chance * spread.chance;
        }
        spreads.len()
    }
}

/// The halves of one recipe, each listed once however many builds share it.
struct Halves<'a> {
    stats: &'a [Rated],
    /// By stat, then raises: the line's value.
    values: Vec<Vec<Sums>>,
    lines: Interner,
    /// By the half's number in `lines`.
    points: Vec<Sums>,
    struck_any: bool,
}

impl<'a> Halves<'a> {
    fn new(stats: &'a [Rated], recipe: &Recipe) -> Self {
        let unraised = |stat: usize| recipe.line_of(stat).map_or(&stats[stat].roll, |line| &line.value);
        let values = (0..stats.len()).map(|stat| vec![unraised(stat).clone()]).collect();
        let mut lines = Interner::new(HALF);
        lines.add(&[NO_LINE; HALF]);
        Self { stats, values, lines, points: vec![Sums::certain(0.0)], struck_any: false }
    }

    /// The half's number. It is built line by line on the shorter halves that it begins with.
    async fn find(&mut self, lines: &[Line], effort: &Effort<'_>) -> Result<usize, Spent> {
        let mut key = [NO_LINE; HALF];
        let mut shorter = 0;
        for (place, &line) in lines.iter().enumerate() {
            key[place] = line;
            let number = self.lines.add(&key);
            if number == self.points.len() {
                let points = self.points_of(line, effort).await?;
                self.points.push(self.points[shorter].plus(&points, effort).await?);
            }
            shorter = number;
        }
        Ok(shorter)
    }

    async fn points_of(&mut self, line: Line, effort: &Effort<'_>) -> Result<Sums, Spent> {
        let [stat, raises] = line.to_be_bytes().map(usize::from);
        let values = &mut self.values[stat];
        let stat = &self.stats[stat];
        while values.len() <= raises {
            values.push(values[values.len() - 1].plus(&stat.roll, effort).await?);
        }
        let enough = values[raises].only(&|value| stat.minimum.is_none_or(|bar| bar.is_cleared_by(value)));
        self.struck_any |= enough.len() < values[raises].len();
        Ok(enough.times(stat.points))
    }
}
