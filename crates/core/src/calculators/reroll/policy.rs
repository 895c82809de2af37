//! What to keep at each stage and pity state: policy iteration, starting from committing.
//!
//! ```text
//! mean(stage, pity) = 1 + Σ over offers of chance × the least mean(stage′, pity′) that the offer allows
//! ```
//!
//! An action here is a whole ranking of finds, and there are too many to list as `math::markov::Process`
//! would. The best one is simply the moves sorted by the mean that they lead to.

use super::fills::weighted;
use super::model::Model;
use super::pity::FRESH;
use super::rules::Class;
use super::scenario::Strategy;
use super::stages::{Find, Holding, MET, Move, Pile, Stages};
use crate::frame::effort::{Effort, Spent};
use crate::math::order::ranked;

/// A move is better only if it brings the mean below this share of the other's.
pub(super) const BETTER: f64 = 1.0 - 1e-12;
/// Iteration ends when no mean moves by more than this share.
const SETTLED: f64 = 1e-11;
/// These bound the memory: stages × pity states, moves, and the chances in all rankings.
const MOST_CELLS: usize = 5_000_000;
const MOST_STAGES: usize = 100_000;
const MOST_MOVES: usize = 2_000_000;
const MOST_CHANCES: usize = 4_000_000;
/// Best play takes at least about this many passes over every move in every pity state.
const PASSES_FOR_BEST_PLAY: f64 = 8.0;
/// Keeps a stage that is all but never left from dividing by 0. Such a goal is then refused as too rare.
const LEAST_LEAVING: f64 = 1e-200;

/// The moves worth making, best first. Anything else found is rerolled away.
pub(super) struct Ranking {
    pub moves: Vec<Move>,
    /// For each branch of the pity chain: the chance of each move, then of none.
    chances: Vec<f64>,
}

impl Ranking {
    fn new(model: &Model, moves: Vec<Move>, steps: &mut usize) -> Self {
        let by_count = model.chances(&moves);
        let mut chances = Vec::new();
        for branch in &model.pity.branches {
            chances.extend(by_count.iter().map(|chances| weighted(chances, &branch.chances)));
        }
        *steps += 500 * by_count.len() + 2 * model.kinds.list.len();
        Self { moves, chances }
    }

    /// The chances of the moves, and of staying.
    #[inline]
    pub(super) fn outcomes(&self, branch: usize) -> (&[f64], f64) {
        let count = self.moves.len();
        let row = &self.chances[branch * (count + 1)..][..=count];
        (&row[..count], row[count])
    }
}

pub(super) struct Policy<'a> {
    pub model: &'a Model<'a>,
    pub stages: Stages,
    /// For each stage, its distinct rankings.
    pub rankings: Vec<Vec<Ranking>>,
    /// By stage and then pity state: the ranking to follow when a reroll has led to that state.
    chosen: Vec<u32>,
    /// By stage and then pity state: the mean rerolls left.
    means: Vec<f64>,
    /// The stages but `MET`, the nearest to the goal first.
    pub order: Vec<usize>,
    pub start: usize,
    /// The mean when committing.
    pub commit_mean: f64,
}

impl<'a> Policy<'a> {
    pub(super) async fn solve(
        model: &'a Model<'a>,
        strategy: Strategy,
        effort: &Effort<'_>,
    ) -> Result<Self, Spent> {
        let mut stages = Stages::new(model.rules.groups);
        let states = model.pity.len();
        let mut held = model.holding_of(&model.rules.filled());
        if strategy == Strategy::Commit {
            held = held.piles().iter().copied().take(1).fold(Holding::default(), Holding::with);
        }
        let starts: Vec<usize> = stages.ways_on(held).into_iter().map(|(_, rest)| stages.add(rest)).collect();

        let mut stage = MET + 1;
        let mut room = MOST_MOVES;
        while let Some(holding) = stages.list.get(stage).map(|stage| stage.holding) {
            let finds = match holding.piles().first() {
                Some(&Pile { kind, .. }) if strategy == Strategy::Commit => {
                    vec![Find { pile: Some(0), kind, classes: 1 }]
                }
                _ => model.finds(holding),
            };
            stages.expand(stage, &finds, &mut room)?;
            let passes = if strategy == Strategy::Best { PASSES_FOR_BEST_PLAY } else { 1.0 };
            let affordable = effort.afford((MOST_MOVES - room) as f64 * states as f64 * passes).is_ok();
            if stages.list.len() > MOST_STAGES.min(MOST_CELLS / states) || !affordable {
                return Err(Spent);
            }
            effort.spend(100 * stages.list[stage].moves.len()).await?;
            stage += 1;
        }

        let count = stages.list.len();
        let largest = |stage: usize| stages.list[stage].holding.largest();
        let mut order = ranked(count, &|a, b| largest(b).cmp(&largest(a)));
        order.retain(|&stage| stage != MET);
        let mut policy = Self {
            model,
            stages,
            rankings: (0..count).map(|_| Vec::new()).collect(),
            chosen: vec![0; count * states],
            means: vec![0.0; count * states],
            order,
            start: starts[0],
            commit_mean: 0.0,
        };
        policy.iterate(strategy, effort).await?;
        for start in starts {
            if policy.mean_at(start, model.pity.start) < policy.mean() * BETTER {
                policy.start = start;
            }
        }
        Ok(policy)
    }

    async fn iterate(&mut self, strategy: Strategy, effort: &Effort<'_>) -> Result<(), Spent> {
        let mut scratch = vec![UntilFresh::default(); self.model.pity.len()];
        // The visit at which each stage's means last moved, and at which it was last looked at.
        let mut moved = vec![0; self.rankings.len()];
        let mut seen = moved.clone();
        let mut visit = 0_u32;
        for pass in 0.. {
            let first_visit = visit + 1;
            let mut chances = 0;
            for index in 0..self.order.len() {
                let stage = self.order[index];
                let mut steps = 0;
                let moves = &self.stages.list[stage].moves;
                let is_stale = |other: usize| moved[other] >= seen[stage];
                if pass < 2 || is_stale(stage) || moves.iter().any(|next| is_stale(next.to as usize)) {
                    if pass == 0 {
                        self.commit(stage, &mut steps)
                    } else {
                        self.improve(stage, &mut steps)?
                    }
                    visit += 1;
                    seen[stage] = visit;
                    if self.evaluate(stage, &mut scratch, &mut steps) {
                        moved[stage] = visit;
                    }
                }
                chances += self.rankings[stage]
                    .iter()
                    .map(|ranking| ranking.chances.len() + 2 * ranking.moves.len())
                    .sum::<usize>();
                if chances > MOST_CHANCES {
                    return Err(Spent);
                }
                effort.spend(steps + self.stages.list[stage].moves.len()).await?;
            }
            if pass == 0 {
                self.commit_mean = self.mean();
            }
            if strategy == Strategy::Commit || moved.iter().all(|&visit| visit < first_visit) {
                break;
            }
            self.order = ranked(self.rankings.len(), &|a, b| {
                self.mean_at(a, FRESH).total_cmp(&self.mean_at(b, FRESH))
            });
            self.order.retain(|&stage| stage != MET);
        }
        Ok(())
    }

    /// Takes only the class of the first pile, or the likeliest on offer when nothing is held.
    fn commit(&mut self, stage: usize, steps: &mut usize) {
        let here = &self.stages.list[stage];
        let count = if here.holding.filled() == 0 { here.moves.len() } else { 1 };
        self.rankings[stage] = vec![Ranking::new(self.model, here.moves[..count].to_vec(), steps)];
    }

    /// Chooses, for each pity state, the moves that lower the mean.
    fn improve(&mut self, stage: usize, steps: &mut usize) -> Result<(), Spent> {
        let states = self.model.pity.len();
        let moves = &self.stages.list[stage].moves;
        let mut earlier = std::mem::take(&mut self.rankings[stage]);
        let mut rankings: Vec<Ranking> = Vec::new();
        // The moves worth making, best first, and the mean that each leads to.
        let mut ordered: Vec<Move> = Vec::new();
        let mut worths: Vec<f64> = Vec::new();
        let mut ranking = 0;
        for state in 0..states {
            ordered.clear();
            worths.clear();
            for ways in moves.chunk_by(|a, b| a.find == b.find) {
                let mut best = None;
                let mut worth = self.means[stage * states + state];
                for way in ways {
                    let mean = self.means[way.to as usize * states + state];
                    if mean < worth * BETTER {
                        (best, worth) = (Some(*way), mean);
                    }
                }
                if let Some(best) = best {
                    let behind = worths.iter().rev().take_while(|&&other| worth < other * BETTER).count();
                    ordered.insert(worths.len() - behind, best);
                    worths.insert(worths.len() - behind, worth);
                    *steps += 8 + behind;
                }
            }
            if rankings.get(ranking).is_none_or(|ranking| ranking.moves != ordered) {
                *steps += rankings.len() + earlier.len();
                ranking = rankings.iter().position(|ranking| ranking.moves == ordered).unwrap_or_else(|| {
                    rankings.push(match earlier.iter().position(|ranking| ranking.moves == ordered) {
                        Some(index) => earlier.swap_remove(index),
                        None => Ranking::new(self.model, ordered.clone(), steps),
                    });
                    rankings.len() - 1
                });
                if rankings.len() * rankings[ranking].chances.len() > MOST_CHANCES {
                    return Err(Spent);
                }
            }
            self.chosen[stage * states + state] = ranking as u32;
        }
        *steps += states * (2 * moves.len() + 8);
        self.rankings[stage] = rankings;
        Ok(())
    }

    /// Solves one stage's means, given those of the others, and tells whether they moved.
    fn evaluate(&mut self, stage: usize, scratch: &mut [UntilFresh], steps: &mut usize) -> bool {
        let pity = self.model.pity;
        let states = pity.len();
        scratch[FRESH] = UntilFresh::default();
        for state in (0..states).rev() {
            let mut cost = 1.0;
            let mut leaves = 0.0;
            for branch in pity.branches_from(state) {
                let next = pity.next(state, branch);
                let ranking = self.ranking(stage, next);
                let (chances, stays) = ranking.outcomes(branch);
                for (way, chance) in ranking.moves.iter().zip(chances) {
                    cost += chance * self.means[way.to as usize * states + next];
                    leaves += chance;
                }
                cost += stays * scratch[next].cost;
                leaves += stays * scratch[next].leaves;
                *steps += 2 * chances.len() + 8;
            }
            scratch[state] = UntilFresh { cost, leaves };
        }
        let fresh = scratch[FRESH].cost / scratch[FRESH].leaves.max(LEAST_LEAVING);
        let mut moved = false;
        for (mean, UntilFresh { cost, leaves }) in
            self.means[stage * states..][..states].iter_mut().zip(scratch)
        {
            let new = *cost + (1.0 - *leaves) * fresh;
            moved |= (new - std::mem::replace(mean, new)).abs() > SETTLED * new;
        }
        moved
    }

    #[inline]
    pub(super) fn ranking_index(&self, stage: usize, state: usize) -> usize {
        self.chosen[stage * self.model.pity.len() + state] as usize
    }

    #[inline]
    pub(super) fn ranking(&self, stage: usize, state: usize) -> &Ranking {
        &self.rankings[stage][self.ranking_index(stage, state)]
    }

    pub(super) fn mean_at(&self, stage: usize, state: usize) -> f64 {
        self.means[stage * self.model.pity.len() + state]
    }

    pub(super) fn mean(&self) -> f64 {
        self.mean_at(self.start, self.model.pity.start)
    }

    /// The stages at which play can go on with these groups filled, and the class that each gives up.
    pub(super) fn ways_on(&self, filled: &[Class]) -> Vec<WayOn> {
        let all = self.model.holding_of(filled);
        let way_on = |(pile, rest): (Option<u8>, Holding)| {
            let pile = pile.map(|pile| all.piles()[usize::from(pile)]);
            let is_spare = |&class: &Class| pile.is_some() && self.model.pile_of(filled, class) == pile;
            Some(WayOn { stage: self.stages.find(rest)?, gives_up: filled.iter().copied().rfind(is_spare) })
        };
        self.stages.ways_on(all).into_iter().filter_map(way_on).collect()
    }

    /// The best of some ways on, at this pity state.
    pub(super) fn judge(&self, ways: &[WayOn], state: usize) -> Verdict {
        let mut best = Verdict { mean: f64::INFINITY, gives_up: None };
        for way in ways {
            let mean = self.mean_at(way.stage, state);
            if mean < best.mean * BETTER {
                best = Verdict { mean, gives_up: way.gives_up };
            }
        }
        best
    }
}

#[derive(Clone, Copy)]
pub(super) struct WayOn {
    stage: usize,
    gives_up: Option<Class>,
}

pub(super) struct Verdict {
    /// The mean rerolls left.
    pub mean: f64,
    /// The class of the group to reroll, if every group is filled.
    pub gives_up: Option<Class>,
}

/// A stage's mean from one pity state, as `cost` + (1 − `leaves`) × its mean at `FRESH`.
#[derive(Clone, Copy, Default)]
struct UntilFresh {
    cost: f64,
    /// The chance of leaving the stage before the cycle ends.
    leaves: f64,
}
