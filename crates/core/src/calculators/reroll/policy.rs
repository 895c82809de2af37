//! What to keep at each stage and pity state: policy iteration, starting from committing.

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
/// These bound the memory: stages × pity states, moves, and the chances in all plans.
const MOST_CELLS: usize = 5_000_000;
const MOST_STAGES: usize = 100_000;
const MOST_MOVES: usize = 2_000_000;
const MOST_CHANCES: usize = 4_000_000;

/// The moves worth making, best first. Anything else found is rerolled away.
pub(super) struct Plan {
    pub moves: Vec<Move>,
    /// For each branch of the pity chain: the chance of each move, then of none.
    chances: Vec<f64>,
}

impl Plan {
    fn new(model: &Model, moves: Vec<Move>, steps: &mut usize) -> Self {
        let (by_count, mut chances) = (model.chances(&moves), Vec::new());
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
    /// For each stage, its distinct plans.
    pub plans: Vec<Vec<Plan>>,
    /// By stage and then pity state: the plan to follow when a reroll has led to that state.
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
        let (mut stages, states) = (Stages::new(model.rules.groups), model.pity.len());
        let mut held = model.holding_of(&model.rules.filled());
        if strategy == Strategy::Commit {
            held = held.piles().iter().copied().take(1).fold(Holding::default(), Holding::with);
        }
        let starts: Vec<usize> = stages.ways_on(held).into_iter().map(|(_, rest)| stages.add(rest)).collect();

        let (mut stage, mut room) = (MET + 1, MOST_MOVES);
        while let Some(holding) = stages.list.get(stage).map(|stage| stage.holding) {
            let finds = match holding.piles().first() {
                Some(&Pile { kind, .. }) if strategy == Strategy::Commit => {
                    vec![Find { pile: Some(0), kind, classes: 1 }]
                }
                _ => model.finds(holding),
            };
            stages.expand(stage, &finds, &mut room)?;
            // Best play takes several passes over every move in every pity state.
            let passes = if strategy == Strategy::Best { 8.0 } else { 1.0 };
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
            plans: (0..count).map(|_| Vec::new()).collect(),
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
        let mut scratch = vec![(0.0, 0.0); self.model.pity.len()];
        // The visit at which each stage's means last moved, and at which it was last looked at.
        let (mut moved, mut seen) = (vec![0; self.plans.len()], vec![0; self.plans.len()]);
        let mut visit = 0_u32;
        for pass in 0.. {
            let (first_visit, mut chances) = (visit + 1, 0);
            for index in 0..self.order.len() {
                let (stage, mut steps) = (self.order[index], 0);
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
                chances += self.plans[stage]
                    .iter()
                    .map(|plan| plan.chances.len() + 2 * plan.moves.len())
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
            self.order =
                ranked(self.plans.len(), &|a, b| self.mean_at(a, FRESH).total_cmp(&self.mean_at(b, FRESH)));
            self.order.retain(|&stage| stage != MET);
        }
        Ok(())
    }

    /// Takes only the class of the first pile, or the likeliest on offer when nothing is held.
    fn commit(&mut self, stage: usize, steps: &mut usize) {
        let here = &self.stages.list[stage];
        let count = if here.holding.filled() == 0 { here.moves.len() } else { 1 };
        self.plans[stage] = vec![Plan::new(self.model, here.moves[..count].to_vec(), steps)];
    }

    /// Chooses, for each pity state, the moves that lower the mean.
    fn improve(&mut self, stage: usize, steps: &mut usize) -> Result<(), Spent> {
        let (states, moves) = (self.model.pity.len(), &self.stages.list[stage].moves);
        let mut earlier = std::mem::take(&mut self.plans[stage]);
        let (mut plans, mut ranking, mut worths): (Vec<Plan>, Vec<Move>, Vec<f64>) = Default::default();
        let mut plan = 0;
        for state in 0..states {
            ranking.clear();
            worths.clear();
            for ways in moves.chunk_by(|a, b| a.find == b.find) {
                let (mut best, mut worth) = (None, self.means[stage * states + state]);
                for way in ways {
                    let mean = self.means[way.to as usize * states + state];
                    if mean < worth * BETTER {
                        (best, worth) = (Some(*way), mean);
                    }
                }
                if let Some(best) = best {
                    let behind = worths.iter().rev().take_while(|&&other| worth < other * BETTER).count();
                    ranking.insert(worths.len() - behind, best);
                    worths.insert(worths.len() - behind, worth);
                    *steps += 8 + behind;
                }
            }
            if plans.get(plan).is_none_or(|plan| plan.moves != ranking) {
                *steps += plans.len() + earlier.len();
                plan = plans.iter().position(|plan| plan.moves == ranking).unwrap_or_else(|| {
                    plans.push(match earlier.iter().position(|plan| plan.moves == ranking) {
                        Some(index) => earlier.swap_remove(index),
                        None => Plan::new(self.model, ranking.clone(), steps),
                    });
                    plans.len() - 1
                });
                if plans.len() * plans[plan].chances.len() > MOST_CHANCES {
                    return Err(Spent);
                }
            }
            self.chosen[stage * states + state] = plan as u32;
        }
        *steps += states * (2 * moves.len() + 8);
        self.plans[stage] = plans;
        Ok(())
    }

    /// Solves one stage's means, given those of the others, and tells whether they moved. Each is
    /// `cost` + (1 − `leaves`) × the mean at `FRESH`, where `leaves` is the chance of leaving the
    /// stage before the cycle ends.
    fn evaluate(&mut self, stage: usize, scratch: &mut [(f64, f64)], steps: &mut usize) -> bool {
        let (pity, states) = (self.model.pity, self.model.pity.len());
        scratch[FRESH] = (0.0, 0.0);
        for state in (0..states).rev() {
            let (mut cost, mut leaves) = (1.0, 0.0);
            for branch in pity.branches_from(state) {
                let next = pity.next(state, branch);
                let plan = self.plan(stage, next);
                let (chances, stays) = plan.outcomes(branch);
                for (way, chance) in plan.moves.iter().zip(chances) {
                    cost += chance * self.means[way.to as usize * states + next];
                    leaves += chance;
                }
                cost += stays * scratch[next].0;
                leaves += stays * scratch[next].1;
                *steps += 2 * chances.len() + 8;
            }
            scratch[state] = (cost, leaves);
        }
        let fresh = scratch[FRESH].0 / scratch[FRESH].1.max(1e-200);
        let mut moved = false;
        for (mean, (cost, leaves)) in self.means[stage * states..][..states].iter_mut().zip(scratch) {
            let new = *cost + (1.0 - *leaves) * fresh;
            moved |= (new - std::mem::replace(mean, new)).abs() > SETTLED * new;
        }
        moved
    }

    #[inline]
    pub(super) fn plan_index(&self, stage: usize, state: usize) -> usize {
        self.chosen[stage * self.model.pity.len() + state] as usize
    }

    #[inline]
    pub(super) fn plan(&self, stage: usize, state: usize) -> &Plan {
        &self.plans[stage][self.plan_index(stage, state)]
    }

    pub(super) fn mean_at(&self, stage: usize, state: usize) -> f64 {
        self.means[stage * self.model.pity.len() + state]
    }

    pub(super) fn mean(&self) -> f64 {
        self.mean_at(self.start, self.model.pity.start)
    }

    /// The mean rerolls left with these groups filled, and the one to give up if all are.
    pub(super) fn judge(&self, filled: &[Class], state: usize) -> (f64, Option<usize>) {
        let (all, mut best) = (self.model.holding_of(filled), (f64::INFINITY, None));
        for (gives_up, rest) in self.stages.ways_on(all) {
            let mean = self.stages.find(rest).map_or(f64::INFINITY, |stage| self.mean_at(stage, state));
            if mean < best.0 * BETTER {
                best = (mean, gives_up.map(|pile| all.piles()[usize::from(pile)]));
            }
        }
        let spare = |&class: &Class| self.model.pile_of(filled, class) == best.1;
        (best.0, filled.iter().rposition(spare))
    }
}
