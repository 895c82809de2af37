//! Joins steps into a plan. Between steps a player is on one branch: a standing on each banner
//! that is still to be used, with the distribution of the pulls made so far.

use std::rc::Rc;

use super::budget::{MOST_CELLS, afford};
use super::rules::{Rules, Standing};
use super::scenario::Pulls;
use super::step::{Exit, Goal};
use crate::frame::effort::{Effort, Spent};
use crate::math::masses::Masses;

struct Branch {
    /// For each banner, an index into its `Progress::standings`.
    standings: Vec<usize>,
    pulls: Masses,
}

pub(super) struct Progress {
    standings: Vec<Vec<Standing>>,
    branches: Vec<Branch>,
}

/// A step already played from some standing, as far as `until`.
struct Played {
    step: usize,
    standing: Standing,
    until: usize,
    exits: Rc<Vec<Exit>>,
}

pub(super) struct Planner<'a> {
    pub pulls: &'a Pulls,
    pub rules: Vec<Rules<'a>>,
    played: Vec<Played>,
    played_cells: usize,
}

impl Progress {
    /// The pulls made so far, on all branches together.
    pub(super) fn pulls(&self) -> Masses {
        let mut all = Masses::default();
        self.branches.iter().for_each(|branch| all.add(&branch.pulls, 1.0));
        all
    }

    /// Each standing on a banner, with the pulls made by those who hold it.
    pub(super) fn on_banner(&self, banner: usize) -> Vec<Exit> {
        let exit = |standing: &Standing| Exit { standing: standing.clone(), pulls: Masses::default() };
        let mut exits: Vec<Exit> = self.standings[banner].iter().map(exit).collect();
        self.branches.iter().for_each(|branch| exits[branch.standings[banner]].pulls.add(&branch.pulls, 1.0));
        exits
    }

    pub(super) async fn delay(
        &mut self,
        by: &Masses,
        until: usize,
        effort: &Effort<'_>,
    ) -> Result<(), Spent> {
        for branch in &mut self.branches {
            let pulls = std::mem::take(&mut branch.pulls);
            effort.add_convolution(&mut branch.pulls, (&pulls, by), until).await?;
        }
        Ok(())
    }
}

impl<'a> Planner<'a> {
    pub(super) fn new(pulls: &'a Pulls, rules: Vec<Rules<'a>>) -> Self {
        Self { pulls, rules, played: Vec::new(), played_cells: 0 }
    }

    pub(super) fn start(&self) -> Progress {
        let standings = self.rules.iter().map(|rules| vec![rules.start()]).collect();
        Progress {
            standings,
            branches: vec![Branch { standings: vec![0; self.rules.len()], pulls: Masses::certain(0) }],
        }
    }

    /// Takes a step, keeping only the mass that ends it by pull `until`.
    pub(super) async fn take(
        &mut self,
        progress: &mut Progress,
        step: usize,
        until: usize,
        effort: &Effort<'_>,
    ) -> Result<(), Spent> {
        let banner = self.pulls.plan[step].banner as usize;
        let mut exits = self.play(step, &progress.standings[banner], until, effort).await?;
        split_if_fewer(&mut exits, self.rules[banner].places(), effort).await?;
        let (mut standings, mut branches) = (Vec::<Standing>::new(), Vec::<Branch>::new());
        for branch in std::mem::take(&mut progress.branches) {
            for exit in exits[branch.standings[banner]].iter() {
                effort.spend(10 * (standings.len() + branches.len()) as u64).await?;
                let mut key = branch.standings.clone();
                key[banner] = index_or_push(&mut standings, &exit.standing);
                let known =
                    branches.iter().position(|other| other.standings == key).unwrap_or(branches.len());
                if known == branches.len() {
                    branches.push(Branch { standings: key, pulls: Masses::default() });
                }
                effort
                    .add_convolution(&mut branches[known].pulls, (&branch.pulls, &exit.pulls), until)
                    .await?;
                afford(branches.iter().map(|branch| branch.pulls.len() + 20).sum::<usize>() <= MOST_CELLS)?;
            }
        }
        branches.retain(|branch| !branch.pulls.is_empty());
        (progress.standings[banner], progress.branches) = (standings, branches);
        Ok(())
    }

    /// The exits of a step from each standing. A step like an earlier one is not played again.
    async fn play(
        &mut self,
        step: usize,
        standings: &[Standing],
        until: usize,
        effort: &Effort<'_>,
    ) -> Result<Vec<Rc<Vec<Exit>>>, Spent> {
        let (pulls, rules) = (self.pulls, &self.rules[self.pulls.plan[step].banner as usize]);
        let carries = |step: usize| {
            rules.places() > 1
                && pulls.plan[step + 1..].iter().any(|later| later.banner == pulls.plan[step].banner)
        };
        let kind = |index: usize| {
            let step = &pulls.plan[index];
            (step.banner, step.copies, &step.items, pulls.pulls_before(index), carries(index))
        };
        let goal = Goal {
            rules,
            made: pulls.pulls_before(step),
            carries: carries(step),
            batch: pulls.batch as usize,
            until,
        };
        let (needs, mut all, mut cells) = (goal.needs(&pulls.plan[step], effort).await?, Vec::new(), 0);
        for standing in standings {
            let serves = |played: &&Played| {
                played.until >= until && played.standing == *standing && kind(played.step) == kind(step)
            };
            let known = self.played.iter().find(serves).map(|played| played.exits.clone());
            let is_new = known.is_none();
            let exits = match known {
                Some(exits) => exits,
                None => Rc::new(goal.play(&needs, standing, effort).await?),
            };
            let size: usize = exits.iter().map(|exit| exit.standing.len() + exit.pulls.len() + 20).sum();
            if is_new && self.played_cells + size <= MOST_CELLS / 4 {
                self.played.push(Played { step, standing: standing.clone(), until, exits: exits.clone() });
                self.played_cells += size;
            }
            cells += size;
            afford(cells <= MOST_CELLS)?;
            all.push(exits);
        }
        Ok(all)
    }
}

fn index_or_push(standings: &mut Vec<Standing>, standing: &Standing) -> usize {
    standings.iter().position(|known| known == standing).unwrap_or_else(|| {
        standings.push(standing.clone());
        standings.len() - 1
    })
}

/// A spark or a batch leaves a mixed standing, and these multiply from step to step. Once they
/// outnumber the single places that they mix, those places take over.
async fn split_if_fewer(all: &mut [Rc<Vec<Exit>>], places: usize, effort: &Effort<'_>) -> Result<(), Spent> {
    let (mut mixed, mut held) = (Vec::new(), Masses::default());
    for exit in all.iter().flat_map(|exits| exits.iter()) {
        if mixed.len() <= places {
            effort.spend((10 * mixed.len() + exit.standing.len()) as u64).await?;
            index_or_push(&mut mixed, &exit.standing);
            held.add(&exit.standing, 1.0);
        }
    }
    if mixed.len() <= held.entries().count() {
        return Ok(());
    }
    let mut cells = 0;
    for exits in all {
        let single = |place| Exit { standing: Masses::certain(place), pulls: Masses::default() };
        let mut split: Vec<Exit> = (0..places).map(single).collect();
        for exit in exits.iter() {
            effort.spend(exit.standing.len() as u64 * (exit.pulls.len() as u64 + 20)).await?;
            for (place, share) in exit.standing.entries() {
                cells -= split[place].pulls.len();
                split[place].pulls.add(&exit.pulls, share);
                cells += split[place].pulls.len();
                afford(cells <= MOST_CELLS)?;
            }
        }
        split.retain(|exit| !exit.pulls.is_empty());
        *exits = Rc::new(split);
    }
    Ok(())
}
