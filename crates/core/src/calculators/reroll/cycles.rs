//! Play under a policy, one pity cycle at a time. A cycle always ends with fresh counters, so the
//! chain of cycles needs a state only for each stage, and one for the start.

use super::pity::FRESH;
use super::policy::Policy;
use super::stages::MET;
use crate::frame::effort::{Effort, Spent};
use crate::math::markov::{Chain, State, Timing};

/// Bounds the memory: the chances in the whole chain.
const MOST_CHANCES: usize = 6_000_000;
/// What can happen keeps at least this chance, so that underflow never makes it impossible.
const FAINTEST: f64 = 1e-140;
const UNLISTED: usize = usize::MAX;

/// The stages that play can reach from one, itself first.
struct Reach {
    stages: Vec<usize>,
    /// Each stage's place in `stages`.
    places: Vec<usize>,
}

impl Reach {
    fn explore(&mut self, policy: &Policy, from: usize) -> usize {
        self.stages.drain(..).for_each(|stage| self.places[stage] = UNLISTED);
        self.add(from);
        let (mut place, mut steps) = (0, 0);
        while let Some(&stage) = self.stages.get(place) {
            for plan in &policy.plans[stage] {
                plan.moves.iter().for_each(|way| self.add(way.to as usize));
                steps += 4 + plan.moves.len();
            }
            place += 1;
        }
        steps
    }

    fn add(&mut self, stage: usize) {
        if self.places[stage] == UNLISTED {
            self.places[stage] = self.stages.len();
            self.stages.push(stage);
        }
    }
}

/// One cycle's chances, carried forward through the pity states.
struct Cycle<'a> {
    policy: &'a Policy<'a>,
    reach: &'a Reach,
    first_state: usize,
    /// By pity state and then place.
    flows: Vec<f64>,
    /// By place and then length: how the cycle ends.
    endings: Vec<f64>,
}

impl Cycle<'_> {
    /// Makes the rerolls from one pity state, and gives the steps taken.
    fn reroll(&mut self, state: usize) -> usize {
        let (pity, width) = (self.policy.model.pity, self.reach.stages.len());
        let (span, length) = (pity.span(), pity.age(state) - pity.age(self.first_state));
        let mut steps = width;
        for (place, &stage) in self.reach.stages.iter().enumerate() {
            let flow = self.flows[state * width + place];
            if flow == 0.0 {
                continue;
            }
            for branch in pity.branches_from(state) {
                let next = pity.next(state, branch);
                let plan = self.policy.plan(stage, next);
                let (chances, stays) = plan.outcomes(branch);
                let mut send = |to: usize, chance: f64| {
                    let place = self.reach.places[to];
                    let is_over = next == FRESH || to == MET;
                    let sum = if is_over {
                        &mut self.endings[place * span + length]
                    } else {
                        &mut self.flows[next * width + place]
                    };
                    if chance > 0.0 {
                        let share = flow * chance;
                        *sum += if share > FAINTEST { share } else { FAINTEST };
                    }
                };
                send(stage, stays);
                plan.moves.iter().zip(chances).for_each(|(way, &chance)| send(way.to as usize, chance));
                steps += 3 * chances.len() + 8;
            }
        }
        steps
    }

    fn into_state(self, indices: &[usize]) -> State {
        let span = self.policy.model.pity.span();
        let mut state = State { moves: Vec::new(), end: vec![0.0; span] };
        for (&stage, timing) in self.reach.stages.iter().zip(self.endings.chunks_exact(span)) {
            if stage == MET {
                state.end.copy_from_slice(timing);
            } else if timing.iter().any(|&chance| chance > 0.0) {
                state.moves.push((indices[stage], Timing::from(timing)));
            }
        }
        state
    }
}

pub(super) async fn chain(policy: &Policy<'_>, effort: &Effort<'_>) -> Result<Chain, Spent> {
    let (pity, span) = (policy.model.pity, policy.model.pity.span());
    let mut reach = Reach { stages: Vec::new(), places: vec![UNLISTED; policy.plans.len()] };
    reach.explore(policy, policy.start);
    let (mut sources, mut indices) = (Vec::new(), vec![UNLISTED; policy.plans.len()]);
    for &stage in policy.order.iter().filter(|&&stage| reach.places[stage] != UNLISTED) {
        indices[stage] = sources.len();
        sources.push((stage, FRESH));
    }
    let start = if pity.start == FRESH { indices[policy.start] } else { sources.len() };
    if pity.start != FRESH {
        sources.push((policy.start, pity.start));
    }

    let (mut states, mut room, steps_before) = (Vec::new(), MOST_CHANCES, effort.steps());
    for &(stage, first_state) in &sources {
        let mut steps = reach.explore(policy, stage);
        let width = reach.stages.len();
        let (flows, endings) = (vec![0.0; pity.len() * width], vec![0.0; span * width]);
        let mut cycle = Cycle { policy, reach: &reach, first_state, flows, endings };
        cycle.flows[first_state * width] = 1.0;
        for state in first_state..pity.len() {
            steps += cycle.reroll(state);
            if steps > 100_000 || state + 1 == pity.len() {
                effort.spend(std::mem::take(&mut steps)).await?;
            }
        }
        let state = cycle.into_state(&indices);
        room = room.checked_sub((state.moves.len() + 1) * (span + 6)).ok_or(Spent)?;
        states.push(state);
        // Later stages are further from the goal and reach more, so this errs on the low side.
        let to_come = (sources.len() - states.len()) as f64 / states.len() as f64;
        if states.len() > 16 && effort.afford((effort.steps() - steps_before) as f64 * to_come).is_err() {
            return Err(Spent);
        }
    }
    Ok(Chain { states, start, span })
}
