//! One step of the plan: how long it takes, and where it leaves the player on its banner.
//!
//! A step is open while more copies are missing than extras have given. Wanted items, their
//! shares among a set, and extras are independent, so the chance that it is open after j wanted
//! items in some era is a plain sum, and the step ends wherever that chance drops.

use super::budget::{FAR, MOST_CELLS, afford};
use super::extras::Extras;
use super::rules::{Rules, Standing};
use super::scenario::Step;
use super::set;
use super::walk::Walk;
use crate::frame::effort::{Effort, Spent};
use crate::math::masses::{Masses, NEGLIGIBLE};

/// From this many copies, squaring one leg beats playing them all.
const FEWEST_TO_SQUARE: usize = 4;

/// One way for a step to end: when, and with what standing, whose masses sum to 1.
#[derive(Clone)]
pub(super) struct Exit {
    pub standing: Standing,
    pub pulls: Masses,
}

/// A step's goal, ready to be played from any standing.
pub(super) struct Goal<'a> {
    pub rules: &'a Rules<'a>,
    pub made: u32,
    /// Whether a later step needs the standing. If not, there is one exit.
    pub carries: bool,
    pub batch: usize,
    pub until: usize,
}

/// What `Goal::play` needs to know of the copies asked for.
pub(super) struct Needs {
    extras: Extras,
    missing: Vec<Masses>,
    /// The copies asked for, when only pulling one item gives them.
    plain: Option<usize>,
}

impl Needs {
    /// The chance in each era that the step is open after `wins` wanted items.
    fn open(&self, wins: usize) -> Vec<f64> {
        let missing = &self.missing[wins.min(self.missing.len() - 1)];
        let chance =
            |fewer: &[f64]| missing.entries().map(|(copies, mass)| mass * fewer[copies]).sum::<f64>();
        let chances = self.extras.eras.iter().map(|era| chance(&era.fewer));
        chances.map(|chance| if chance < NEGLIGIBLE { 0.0 } else { chance }).collect()
    }
}

impl Goal<'_> {
    pub(super) async fn needs(&self, step: &Step, effort: &Effort<'_>) -> Result<Needs, Spent> {
        let total = step.total_copies() as usize;
        let extras = Extras::new(self.rules.banner, self.made, total, self.until, effort).await?;
        let missing = set::missing(step, total.min(extras.most_given() + 1), effort).await?;
        let plain = (extras.eras.len() == 1 && !step.is_set()).then_some(total);
        Ok(Needs { extras, missing, plain })
    }

    pub(super) async fn play(
        &self,
        needs: &Needs,
        standing: &Standing,
        effort: &Effort<'_>,
    ) -> Result<Vec<Exit>, Spent> {
        let mut exits = match (needs.plain, self.only_state_after_wins()) {
            (Some(copies @ FEWEST_TO_SQUARE..), Some(state)) => {
                self.square(copies, state, standing, effort).await?
            }
            _ => self.walk(needs, standing, effort).await?,
        };
        exits.iter_mut().for_each(|exit| exit.pulls.trim(NEGLIGIBLE));
        exits.retain(|exit| !exit.pulls.is_empty());
        if self.batch > 1 {
            let cells =
                exits.iter().map(|exit| self.batch * self.rules.places() + exit.pulls.len() * self.batch);
            let cells = if self.carries { cells.map(|cells| cells as u64).sum() } else { 0 };
            afford(cells <= MOST_CELLS as u64)?;
            effort.spend(10 * cells).await?;
            exits = exits.iter().flat_map(|exit| self.finish_batch(exit)).collect();
        }
        Ok(exits)
    }

    async fn walk(
        &self,
        needs: &Needs,
        standing: &Standing,
        effort: &Effort<'_>,
    ) -> Result<Vec<Exit>, Spent> {
        let (rules, extras, eras) = (self.rules, &needs.extras, &needs.extras.eras);
        afford(!self.carries || eras.len() <= MOST_CELLS / rules.places())?;
        let mut by_win = vec![Masses::default(); if self.carries { rules.table.states() } else { 1 }];
        let mut by_extra = vec![Masses::default(); if self.carries { eras.len() } else { 0 }];
        let (mut walk, mut open, mut wins) = (Walk::new(rules, standing, self.made), needs.open(0), 0);
        let mut arrivals = walk.arrivals().cumulative();
        while open[0] > 0.0 && !walk.is_over() {
            let closed = open.iter().position(|&chance| chance == 0.0).map_or(FAR, |era| eras[era].from);
            let until = self.until.min(closed);
            walk.advance(until.min(extras.known_until), effort).await?;
            wins += 1;
            let next_open = needs.open(wins);
            effort.spend(eras.len() as u64 * (30 + 10 * walk.won.len() as u64) + 300).await?;
            for (state, won) in walk.won.iter().enumerate() {
                for era in 0..eras.len() {
                    let (first, masses) = won.slice(eras[era].from + 1, extras.end_of(era) + 1);
                    by_win[if self.carries { state } else { 0 }].add_slice(
                        first,
                        masses,
                        open[era] - next_open[era],
                    );
                }
            }
            if eras.len() > 1 {
                let earlier = std::mem::replace(&mut arrivals, walk.arrivals().cumulative());
                let in_leg = |pull| earlier.up_to(pull) - arrivals.up_to(pull);
                afford(until <= extras.known_until || in_leg(FAR) * open[eras.len() - 1] < 1e-13)?;
                for era in 1..eras.len() {
                    let (pull, weight) = (eras[era].from, open[era - 1] - open[era]);
                    // Past the last win, what seems to be left is rounding, unless some mass is stuck.
                    if weight == 0.0 || (in_leg(pull) < 1e-14 && arrivals.up_to(pull) == arrivals.up_to(FAR))
                    {
                        continue;
                    }
                    if self.carries {
                        walk.add_standing(pull, weight, &mut by_extra[era], effort).await?;
                    } else {
                        afford(pull.abs_diff(by_win[0].first) <= MOST_CELLS)?;
                        by_win[0].add_at(pull, weight * in_leg(pull));
                    }
                }
            }
            afford(by_win.iter().map(Masses::len).sum::<usize>() <= MOST_CELLS)?;
            open = next_open;
        }
        let mut exits = Vec::new();
        for (state, pulls) in by_win.into_iter().enumerate() {
            exits.push(Exit { standing: Masses::certain(rules.place(state, 0)), pulls });
        }
        for (era, mut standing) in eras.iter().zip(by_extra) {
            let mass = standing.total();
            if mass > NEGLIGIBLE {
                standing.trim(0.0);
                standing.scale(1.0 / mass);
                exits.push(Exit { standing, pulls: Masses { first: era.from, values: vec![mass] } });
            }
        }
        Ok(exits)
    }

    /// If every win leads to the same state, all legs after the first are alike and independent.
    fn only_state_after_wins(&self) -> Option<usize> {
        let table = &self.rules.table;
        let after = table.after(u64::MAX >> (64 - table.states()), true);
        let promised = self.rules.banner.guarantees.iter().flat_map(|_| &table.guaranteed);
        let after = promised.fold(after, |set, state| set | 1 << state);
        after.is_power_of_two().then(|| after.ilog2() as usize)
    }

    async fn square(
        &self,
        copies: usize,
        state: usize,
        standing: &Standing,
        effort: &Effort<'_>,
    ) -> Result<Vec<Exit>, Spent> {
        let mut walk = Walk::new(self.rules, standing, self.made);
        walk.advance(self.until, effort).await?;
        let mut pulls = walk.arrivals();
        walk.won[state] = Masses::certain(0);
        walk.advance(self.until, effort).await?;
        let (mut legs, mut left) = (walk.arrivals(), copies - 1);
        drop(walk);
        while left > 0 {
            let (mut sum, odd) = (Masses::default(), left % 2 == 1);
            effort.add_convolution(&mut sum, (&legs, if odd { &pulls } else { &legs }), self.until).await?;
            if odd { (pulls, left) = (sum, left - 1) } else { (legs, left) = (sum, left / 2) }
        }
        let place = if self.carries { self.rules.place(state, 0) } else { 0 };
        Ok(vec![Exit { standing: Masses::certain(place), pulls }])
    }

    /// Makes the spare pulls of the last batch, which move pity and the featured state.
    fn finish_batch(&self, exit: &Exit) -> Vec<Exit> {
        let mut exits = vec![Exit { standing: exit.standing.clone(), pulls: Masses::default() }];
        while self.carries && exits.len() < self.batch {
            let standing = self.rules.pull_spare(&exits[exits.len() - 1].standing);
            exits.push(Exit { standing, pulls: Masses::default() });
        }
        for (pull, mass) in exit.pulls.entries() {
            let end = pull.next_multiple_of(self.batch);
            exits[if self.carries { end - pull } else { 0 }].pulls.add_at(end, mass);
        }
        exits.retain(|exit| !exit.pulls.is_empty());
        exits
    }
}
