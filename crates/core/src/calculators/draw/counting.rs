//! The chance that one random handful meets the goal, for every size of handful at once.
//!
//! Groups are counted one after another. Each state of progress carries a polynomial whose
//! coefficient n is the number of ways to reach it with n cards; a group of c copies multiplies it
//! by C(c, k) xᵏ. A need is forgotten after its last group, so the states stay few.

use super::goal::Goal;
use super::outlook::Outlook;
use super::play::{MOST_BYTES, Stop, pause_if_due};
use crate::frame::effort::Effort;
use crate::math::combinatorics::binomial_row;
use crate::math::interner::Interner;
use crate::math::order::ranked;

/// Two layers are held at once.
const MOST_LAYER_BYTES: usize = MOST_BYTES / 2;
/// What makes one step: limits tidied, or coefficients multiplied.
const LIMITS_A_STEP: usize = 10;
const PRODUCTS_A_STEP: usize = 100;

struct Layer {
    states: Interner,
    ways: Vec<f64>,
}

impl Layer {
    fn new(goal: &Goal) -> Self {
        Self { states: Interner::new(goal.limits.len()), ways: Vec::new() }
    }

    fn ways_to(&mut self, progress: &[u16], sizes: usize) -> &mut [f64] {
        let state = self.states.add(progress);
        self.ways.resize(self.states.len() * sizes, 0.0);
        &mut self.ways[state * sizes..][..sizes]
    }
}

pub(super) struct Count<'a> {
    goal: &'a Goal,
    /// The groups to come, last first: each with its copies and the limits that end with it.
    to_count: Vec<(usize, u16, Vec<usize>)>,
    sizes: usize,
    layer: Layer,
    next: Layer,
    state: usize,
}

impl<'a> Count<'a> {
    pub(super) fn new(goal: &'a Goal, deck: &[u16], most_cards: u16) -> Self {
        let first_limit = |group: usize| goal.limits_of[group].first().copied().unwrap_or(usize::MAX);
        let mut ended = vec![false; goal.limits.len()];
        let mut to_count = Vec::new();
        for group in ranked(deck.len(), &|a, b| first_limit(b).cmp(&first_limit(a))) {
            let mut ending = goal.limits_of[group].clone();
            ending.retain(|&limit| !std::mem::replace(&mut ended[limit], true));
            to_count.push((group, deck[group], ending));
        }
        let sizes = usize::from(most_cards) + 1;
        let mut layer = Layer::new(goal);
        layer.ways_to(&goal.start(), sizes)[0] = 1.0;
        Self { goal, to_count, sizes, layer, next: Layer::new(goal), state: 0 }
    }

    /// The outlook with 0, 1, … `most_cards` cards, in numbers of handfuls.
    pub(super) fn run(&mut self, effort: &Effort) -> Result<Vec<Outlook>, Stop> {
        let Self { goal, sizes, .. } = *self;
        while let Some((group, copies, ending)) = self.to_count.last() {
            let choices = binomial_row((*copies).into(), sizes as u32 - 1);
            while self.state < self.layer.states.len() {
                let ways = &self.layer.ways[self.state * sizes..][..sizes];
                let room = sizes - ways.iter().position(|&ways| ways > 0.0).unwrap_or(sizes);
                let mut progress = self.layer.states.key(self.state).to_vec();
                let mut reached: &mut [f64] = &mut [];
                let mut steps = 0;
                for (taken, choices) in choices.iter().enumerate().take(room) {
                    if taken == 0 || goal.add(&mut progress, *group) {
                        let mut closed = progress.clone();
                        goal.close(&mut closed, ending);
                        reached = self.next.ways_to(&closed, sizes);
                        steps += 1 + closed.len() / LIMITS_A_STEP;
                    }
                    reached[taken..].iter_mut().zip(ways).for_each(|(sum, ways)| *sum += ways * choices);
                }
                self.state += 1;
                if self.next.states.len() * (goal.limits.len() * 2 + sizes * 8 + 16) > MOST_LAYER_BYTES {
                    return Err(Stop::Spent);
                }
                steps += choices.len().min(room) * sizes / PRODUCTS_A_STEP;
                effort.count(steps)?;
                pause_if_due(effort)?;
            }
            self.layer = std::mem::replace(&mut self.next, Layer::new(goal));
            self.state = 0;
            self.to_count.pop();
        }
        let mut by_size = vec![Outlook::default(); sizes];
        for (state, ways) in self.layer.ways.chunks(sizes).enumerate() {
            let [want, given] = goal.gaps(self.layer.states.key(state));
            for (outlook, &ways) in by_size.iter_mut().zip(ways) {
                outlook.add(Outlook::certain(want.least == 0, given.least == 0), ways);
            }
        }
        Ok(by_size)
    }
}
