//! The best play, by backward induction over the rounds.
//!
//!   worth(round, left) = E[ max over k ≤ left of (the k highest values + worth(round + 1, left − k)) ]
//!
//! - A *board* is the values on show in one round; its *rank* 0 is the highest.
//! - The *known* item is the one whose bonus the player knows of. The others are *plain*.
//! - The *bar* of a rank is the worth of the pick that taking it would use up.
//!
//! Each further pick kept for later is worth less than the one before. So the best play walks down
//! the board and takes each value that reaches its bar, and a round's mean needs each rank's own
//! distribution only, never the whole board. Rerolls do need whole boards: see `rerolls`.

use super::rerolls::{Layer, Move};
use super::rules::{Rules, State};
use crate::frame::effort::{Effort, Spent};

/// As a share of the most that a day can score: about a hundred roundings.
const TIE: f64 = 2e-14;
/// Finding a rank's bar among the values.
const STEPS_PER_RANK: usize = 20;

/// What differs from one day to another.
#[derive(Clone, Copy)]
pub(crate) struct Day {
    pub rounds: usize,
    pub known_bonus: f64,
    pub rerolls: usize,
}

/// The picks made in one round: the highest `plain` plain items, and perhaps the known one.
#[derive(Clone, Copy)]
pub(super) struct Take {
    pub plain: usize,
    pub known: bool,
}

impl State {
    pub(super) fn after(self, take: Take) -> Self {
        let left = self.left - take.plain - usize::from(take.known);
        Self { round: self.round + 1, left, known: self.known && !take.known, ..self }
    }
}

pub(crate) struct Policy<'a> {
    pub rules: &'a Rules,
    pub day: Day,
    /// Means this close count as a tie.
    pub(super) tie: f64,
    /// By state: the mean points still to come; −∞ if picks are left when the day ends.
    worth: Vec<f64>,
    /// By state with a reroll left: what to do on each board.
    moves: Vec<Vec<Move>>,
}

impl<'a> Policy<'a> {
    /// `kept` is the worth of ending the day with 0, 1, … rerolls unspent; past its end, nothing.
    pub(crate) async fn solve(
        rules: &'a Rules,
        day: Day,
        kept: &[f64],
        effort: &Effort<'_>,
    ) -> Result<Self, Spent> {
        let mut policy = Self::ending(rules, day, kept);
        for round in (0..day.rounds).rev() {
            for state in rules.states(round, day.known_bonus > 0.0) {
                let at = policy.index(state);
                policy.worth[at] = policy.mean_without_rerolls(state, effort)?;
                if day.rerolls == 0 {
                    continue;
                }
                let mut layer = Layer::default();
                for rerolls in 0..=day.rerolls {
                    let state = State { rerolls, ..state };
                    layer = Layer::new(&policy, state, &layer, effort)?;
                    if rerolls > 0 {
                        let at = policy.index(state);
                        policy.worth[at] = layer.mean(rules, state);
                        policy.moves[at] = std::mem::take(&mut layer.moves);
                    }
                    effort.rest().await;
                }
            }
            effort.rest().await;
        }
        Ok(policy)
    }

    /// A policy that knows only the states with nothing left to decide.
    fn ending(rules: &'a Rules, day: Day, kept: &[f64]) -> Self {
        let largest = rules.faces.top().abs().max(rules.faces.bottom().abs());
        let tie = TIE * (rules.picks as f64 * largest + day.known_bonus + kept.last().unwrap_or(&0.0));
        let per_reroll = 2 * (rules.picks + 1);
        let states = (day.rounds + 1) * (day.rerolls + 1) * per_reroll;
        let mut worth = vec![f64::NEG_INFINITY; states];
        for none_left in (0..states).step_by(rules.picks + 1) {
            worth[none_left] = *kept.get(none_left / per_reroll % (day.rerolls + 1)).unwrap_or(&0.0);
        }
        Self { rules, day, tie, worth, moves: vec![Vec::new(); states] }
    }

    /// The state's place among those of its round.
    pub(super) fn slot(&self, state: State) -> usize {
        (state.rerolls * 2 + usize::from(state.known)) * (self.rules.picks + 1) + state.left
    }

    pub(super) fn slots(&self) -> usize {
        (self.day.rerolls + 1) * 2 * (self.rules.picks + 1)
    }

    fn index(&self, state: State) -> usize {
        state.round * self.slots() + self.slot(state)
    }

    pub(crate) fn worth(&self, state: State) -> f64 {
        self.worth[self.index(state)]
    }

    pub(super) fn moves(&self, state: State) -> &[Move] {
        &self.moves[self.index(state)]
    }

    /// The start of a day, on which the bonus item is `known` or not.
    pub(crate) fn start(&self, known: bool, rerolls: usize) -> State {
        State { round: 0, left: self.rules.picks, known: known && self.day.known_bonus > 0.0, rerolls }
    }

    /// The levels that the known item may show, with their chances; one idle entry if it is gone.
    pub(super) fn known_chances(rules: &Rules, state: State) -> &[f64] {
        if state.known { &rules.faces.chances } else { &[1.0] }
    }

    pub(super) fn known_points(&self, level: usize) -> f64 {
        self.rules.faces.values[level] + self.day.known_bonus
    }

    /// After `plain` picks: whether to add the known item, and the worth of all but those picks.
    pub(super) fn rest(&self, state: State, plain: usize, known_level: usize) -> (bool, f64) {
        let without = self.worth(state.after(Take { plain, known: false }));
        if !state.known || plain == state.left {
            return (false, without);
        }
        let with = self.known_points(known_level) + self.worth(state.after(Take { plain, known: true }));
        (with + self.tie >= without, with.max(without))
    }

    /// What the plain item at `rank` must show to be taken; −∞ if the pick cannot wait.
    pub(super) fn bar(&self, state: State, rank: usize, known_level: usize) -> f64 {
        let (held_known, held) = self.rest(state, rank, known_level);
        let (spent_known, spent) = self.rest(state, rank + 1, known_level);
        // In a tie for the last pick, the known item gets it.
        let leeway = if held_known && !spent_known { -self.tie } else { self.tie };
        if held.is_finite() { held - spent - leeway } else { held }
    }

    /// The picks to make on a board whose highest plain `levels` are given in descending order.
    pub(super) fn take(&self, state: State, levels: &[usize], known_level: usize) -> Take {
        let reaches =
            |&rank: &usize| self.rules.faces.values[levels[rank]] >= self.bar(state, rank, known_level);
        let plain = (0..self.rules.width(state)).take_while(reaches).count();
        Take { plain, known: self.rest(state, plain, known_level).0 }
    }

    /// The worth of waiting, plus each rank's mean excess over the worth of the pick it would use.
    fn mean_without_rerolls(&self, state: State, effort: &Effort) -> Result<f64, Spent> {
        let faces = &self.rules.faces;
        let width = self.rules.width(state);
        let orders = self.rules.orders(self.rules.plain(state));
        let mut mean = 0.0;
        for (known_level, chance) in Self::known_chances(self.rules, state).iter().enumerate() {
            let mut spent = self.rest(state, width, known_level).1;
            let mut waiting = spent;
            let mut gain = 0.0;
            for rank in (0..width).rev() {
                let held = self.rest(state, rank, known_level).1;
                if held.is_finite() {
                    waiting = held;
                    gain += orders.excess(faces, rank, held - spent);
                } else {
                    gain += orders.mean(faces, rank);
                }
                spent = held;
            }
            mean += chance * (waiting + gain);
            effort.count(STEPS_PER_RANK * (width + 1))?;
        }
        Ok(mean)
    }
}
