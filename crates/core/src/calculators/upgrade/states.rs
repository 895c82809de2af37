//! The ladder as a process for `math::markov`.
//!
//! A *gate* is a level that no success jumps over, so every climb past it stands on it. A *flight* is the
//! levels from one gate up to the next; where every success is one level, each flight is one level.
//!
//! A success clears the counters below it, so whoever falls out of a flight climbs back to its gate with
//! fresh counters, whatever they left above. That climb is a detour, shared by every state that can fall:
//!
//! ```text
//! climb(place, gate) = climb(place, the gate below) + flight(the gate below, afresh)
//! ```
//!
//! So a state holds only the counters of its own flight, and states add up over flights instead of multiplying.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::ladder::{Ending, Ladder, METER_SLACK, NO_TRY, Rung};
use crate::frame::effort::{Effort, Spent};
use crate::math::markov::{Move, Process};

/// These bound the memory, at about 200 MB.
const MOST_STATES: usize = 500_000;
const MOST_MOVES: usize = 3_500_000;
/// Listing a move looks up its states, which takes about as long as this many multiplications.
const STEPS_PER_MOVE: usize = 60;
/// Meters are counted in whole units, so that the same failures in another order give the same state.
const METER_UNITS: f64 = 1e14;
/// Failures are always counted this far, and beyond it until a longer run of them is as rare as `UNHEARD_OF`.
const FAILS_ALWAYS_COUNTED: u32 = 200;
const UNHEARD_OF: f64 = 1e-20;

/// One level's pity, as far as it can still matter.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Counters {
    pub fails: u32,
    meter: u64,
}

/// All that the next try can depend on.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Place {
    pub level: usize,
    pub drops: u32,
    pub own: Counters,
    /// The counters left at higher levels of this flight: the first of a list in `States::left`.
    pub above: Option<u32>,
}

impl Place {
    pub(super) fn fresh(level: usize) -> Self {
        Self { level, ..Self::default() }
    }
}

/// Counters left behind by a fall, and those further up.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Left {
    level: usize,
    counters: Counters,
    above: Option<u32>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum State {
    /// From a place to the top of its flight.
    Flight(Place),
    /// From a place to a gate beyond its flight.
    Climb { from: Place, gate: usize },
    /// Which outcome a try has and the way back from it, where all of them lead on to the same state.
    /// It spares each count of pity its own copy of every outcome.
    Outcomes { level: usize, way: usize, succeeds: bool, drops: u32 },
}

/// Numbers things in the order they are first met.
type Numbered<T> = IndexSet<T, FxBuildHasher>;

pub(super) struct States<'a> {
    pub ladder: &'a Ladder<'a>,
    pub process: Process,
    /// The whole climb.
    pub start: usize,
    /// In ascending order, from 0 to the target.
    gates: Vec<usize>,
    /// For each level, the count of failures past which more change nothing.
    most_fails: Vec<u32>,
    states: Numbered<State>,
    left: Numbered<Left>,
}

impl<'a> States<'a> {
    /// Lists the climb, and every level's flight from its `entrance`. The start must be below the target.
    pub(super) async fn new(ladder: &'a Ladder<'a>, effort: &Effort<'_>) -> Result<Self, Spent> {
        let mut most_fails = vec![0; ladder.lowest()];
        for level in ladder.lowest()..ladder.target() {
            most_fails.push(fails_that_matter(ladder, level, effort).await?);
        }
        let mut this = Self {
            ladder,
            process: Process::default(),
            start: 0,
            gates: gates(ladder),
            most_fails,
            states: Numbered::default(),
            left: Numbered::default(),
        };
        this.start = this.climb(this.entrance(ladder.start), ladder.target()) as usize;
        for level in ladder.lowest()..ladder.target() {
            this.number(State::Flight(this.entrance(level)));
        }
        while let Some(&state) = this.states.get_index(this.process.states()) {
            let moves_before = this.process.move_count();
            this.expand(state);
            if this.states.len() > MOST_STATES || this.process.move_count() > MOST_MOVES {
                return Err(Spent);
            }
            effort.spend(STEPS_PER_MOVE * (this.process.move_count() - moves_before)).await?;
        }
        Ok(this)
    }

    /// How the player first stands on a level: with their own counters at the start, and otherwise afresh.
    pub(super) fn entrance(&self, level: usize) -> Place {
        if level != self.ladder.start {
            return Place::fresh(level);
        }
        let start = &self.ladder.scenario.start;
        let own = self.counters(level, start.fails, (start.meter * METER_UNITS).round() as u64);
        Place { level, drops: self.drops_that_matter(start.drops), own, above: None }
    }

    pub(super) fn state_at(&self, place: Place) -> Option<usize> {
        self.states.get_index_of(&State::Flight(place))
    }

    pub(super) fn places(&self) -> impl Iterator<Item = Place> {
        self.states.iter().filter_map(|state| match state {
            State::Flight(place) => Some(*place),
            _ => None,
        })
    }

    /// The place of a player with these counters at each level, if it is listed.
    pub(super) fn place_of(&self, level: usize, drops: u32, counters: &[Counters]) -> Option<Place> {
        let mut above = None;
        for higher in (level + 1..self.flight(level).end).rev() {
            if counters[higher] != Counters::default() {
                let left = Left { level: higher, counters: counters[higher], above };
                above = Some(self.left.get_index_of(&left)? as u32);
            }
        }
        Some(Place { level, drops: self.drops_that_matter(drops), own: counters[level], above })
    }

    /// The levels of the flight that holds this one.
    pub(super) fn flight(&self, level: usize) -> std::ops::Range<usize> {
        let top = self.gates.partition_point(|&gate| gate <= level);
        self.gates[top - 1]..self.gates[top]
    }

    pub(super) fn is_sure(&self, place: Place) -> bool {
        let rung = &self.ladder.rungs[place.level];
        rung.hard_pity.is_some_and(|pity| place.own.fails + 1 >= pity)
            || rung.meter.is_some_and(|full| place.own.meter as f64 / METER_UNITS >= full - METER_SLACK)
            || self.ladder.scenario.sure_after_drops.is_some_and(|drops| place.drops >= drops)
    }

    /// A level's counters after a failed try of this chance.
    pub(super) fn after_failure(&self, level: usize, own: Counters, chance: f64) -> Counters {
        self.counters(level, own.fails + 1, own.meter + ((chance * METER_UNITS).round() as u64).max(1))
    }

    /// Forgets what cannot matter, so that more places are equal.
    fn counters(&self, level: usize, fails: u32, meter: u64) -> Counters {
        let full = self.ladder.rungs[level].meter.map_or(0, |full| (full * METER_UNITS).round() as u64);
        Counters { fails: fails.min(self.most_fails[level]), meter: meter.min(full) }
    }

    fn drops_that_matter(&self, drops: u32) -> u32 {
        drops.min(self.ladder.scenario.sure_after_drops.unwrap_or(0))
    }

    fn number(&mut self, state: State) -> u32 {
        self.states.insert_full(state).0 as u32
    }

    fn climb(&mut self, from: Place, gate: usize) -> u32 {
        let is_own_gate = self.flight(from.level).end == gate;
        self.number(if is_own_gate { State::Flight(from) } else { State::Climb { from, gate } })
    }

    fn expand(&mut self, state: State) {
        let rungs = &self.ladder.rungs;
        match state {
            State::Flight(place) if self.is_sure(place) => self.add_try(place, 0, 1.0),
            State::Flight(place) => {
                let rung = &rungs[place.level];
                for way in rung.fixed.map_or(0..rung.ways.len(), |fixed| fixed..fixed + 1) {
                    self.add_try(place, way, self.ladder.chance(rung, &rung.ways[way], place.own.fails));
                }
            }
            State::Climb { from, gate } => {
                let gate_below = self.flight(gate - 1).start;
                let detour = Some(self.number(State::Flight(Place::fresh(gate_below))));
                let to = Some(self.climb(from, gate_below));
                self.process.add_move(Move { chance: 1.0, label: NO_TRY, detour, to });
                self.process.end_action();
            }
            State::Outcomes { level, way, succeeds, drops } => {
                let way = &rungs[level].ways[way];
                for ending in if succeeds { &way.success } else { &way.failure } {
                    let detour = self.way_back(level, drops, ending);
                    self.process.add_move(Move {
                        chance: ending.share,
                        label: ending.label,
                        detour,
                        to: None,
                    });
                }
                self.process.end_action();
            }
        }
        self.process.end_state();
    }

    /// Adds the action of making a try with one option.
    fn add_try(&mut self, place: Place, way: usize, chance: f64) {
        let Place { level, drops, .. } = place;
        let rung = &self.ladder.rungs[level];
        let shares_outcomes =
            self.flight(level).len() == 1 && (self.most_fails[level] > 0 || rung.meter.is_some());
        let failed = Place { own: self.after_failure(level, place.own, chance), ..place };
        let results =
            [(true, chance, &rung.ways[way].success), (false, 1.0 - chance, &rung.ways[way].failure)];
        for (succeeds, chance, endings) in results.into_iter().filter(|&(_, chance, _)| chance > 0.0) {
            let next = |this: &mut Self, ending: &Ending| {
                let next = if succeeds {
                    this.after_rising(place, ending)?
                } else {
                    this.after_failing(failed, ending)
                };
                Some(this.number(State::Flight(next)))
            };
            if shares_outcomes && endings.len() > 1 {
                let detour = Some(self.number(State::Outcomes { level, way, succeeds, drops }));
                let to = next(self, &endings[0]);
                self.process.add_move(Move { chance, label: NO_TRY, detour, to });
                continue;
            }
            for ending in endings.iter().filter(|ending| chance * ending.share > 0.0) {
                let detour = self.way_back(level, drops, ending);
                let to = next(self, ending);
                self.process.add_move(Move {
                    chance: chance * ending.share,
                    label: ending.label,
                    detour,
                    to,
                });
            }
        }
        self.process.end_action();
    }

    /// The climb back to this level's flight, if the try falls out of it.
    fn way_back(&mut self, level: usize, drops: u32, ending: &Ending) -> Option<u32> {
        let gate = self.flight(level).start;
        let landing = Place { drops: self.drops_after(level, drops, ending), ..Place::fresh(ending.to) };
        (ending.to < gate).then(|| self.climb(landing, gate))
    }

    fn drops_after(&self, level: usize, drops: u32, ending: &Ending) -> u32 {
        if ending.to < level && !ending.destroys { self.drops_that_matter(drops + 1) } else { 0 }
    }

    /// `None` at the top of the flight. Counters that are passed are cleared.
    fn after_rising(&self, from: Place, ending: &Ending) -> Option<Place> {
        let mut place = Place { above: from.above, ..Place::fresh(ending.to) };
        while let Some(left) =
            place.above.map(|at| self.left[at as usize]).filter(|left| left.level <= ending.to)
        {
            place.above = left.above;
            if left.level == ending.to {
                place.own = left.counters;
            }
        }
        (ending.to < self.flight(from.level).end).then_some(place)
    }

    /// Where play goes on within the flight, after any way back. `failed` has counted the failure.
    fn after_failing(&mut self, failed: Place, ending: &Ending) -> Place {
        let level = ending.to.max(self.flight(failed.level).start);
        if level == failed.level {
            return Place { drops: 0, ..failed };
        }
        let left = Left { level: failed.level, counters: failed.own, above: failed.above };
        let is_fresh = failed.own == Counters::default();
        let above = if is_fresh { failed.above } else { Some(self.left.insert_full(left).0 as u32) };
        let drops = if level == ending.to { self.drops_after(failed.level, failed.drops, ending) } else { 0 };
        Place { level, drops, own: Counters::default(), above }
    }
}

fn gates(ladder: &Ladder) -> Vec<usize> {
    let mut gates = vec![0];
    let mut furthest = 0;
    for (level, Rung { ways, .. }) in ladder.rungs.iter().enumerate() {
        furthest =
            ways.iter().flat_map(|way| &way.success).map(|ending| ending.to).fold(furthest, usize::max);
        if furthest == level + 1 {
            gates.push(furthest);
        }
    }
    gates
}

/// The count of failures at which a level's tries stop changing, or which no player will pass.
async fn fails_that_matter(ladder: &Ladder<'_>, level: usize, effort: &Effort<'_>) -> Result<u32, Spent> {
    let rung = &ladder.rungs[level];
    let last_change = match (rung.hard_pity, rung.ramps.last()) {
        (Some(pity), _) => pity - 1,
        (None, Some(ramp)) if ramp.step > 0.0 => u32::MAX,
        (None, Some(ramp)) => ramp.from - 2,
        (None, None) => 0,
    };
    let mut fails = if level == ladder.start { ladder.scenario.start.fails.min(last_change) } else { 0 };
    let mut still_failing = 1.0;
    while fails < last_change && (still_failing > UNHEARD_OF || fails < FAILS_ALWAYS_COUNTED) {
        still_failing *=
            1.0 - rung.ways.iter().map(|way| ladder.chance(rung, way, fails)).fold(1.0, f64::min);
        fails += 1;
        effort.spend(rung.ways.len() * (8 + rung.ramps.len())).await?;
        if fails as usize > MOST_STATES {
            return Err(Spent);
        }
    }
    Ok(fails)
}
