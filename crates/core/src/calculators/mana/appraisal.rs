//! The chance of one cost: at once between bounds, and then exactly, one choice after another.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::cost::Cost;
use super::deck::{Deck, Lands};
use super::draws::{Choice, Schedule, Weights};
use super::lack::{Class, START};
use super::paying::Counter;
use super::put_back::{Chooser, Walk};
use super::report::Odds;
use crate::frame::Estimate;
use crate::frame::effort::{Effort, Spent};
use crate::math::chance::uncertain;

/// Chances that differ by less than this share differ by rounding alone.
const ROUNDING: f64 = 1e-14;
/// Depths: the choices after one mulligan, which hold some 95% of the doubt; and every choice.
pub(super) const LIKELY_CHOICES: usize = 2;
pub(super) const IN_FULL: usize = usize::MAX;

/// A cost on a turn, from some lands.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Query {
    pub cost: Cost,
    pub turn: u16,
    pub classes: Vec<Class>,
}

impl Query {
    pub(super) fn new(cost: &Cost, turn: u16, lands: &Lands) -> Self {
        Self { cost: cost.clone(), turn, classes: Class::all(cost, lands) }
    }

    pub(super) fn chooser(&self) -> Chooser {
        // On curve every land drop is needed, so the last land has no turn to untap in.
        Chooser::new(&self.cost, self.classes.clone(), self.cost.value() == self.turn)
    }
}

pub(super) struct Appraisal {
    turn: u16,
    schedule: Rc<Schedule>,
    /// What the openings with no choice add to the chance.
    unchosen: f64,
    /// The least and the most that each choice can add.
    bounds: Vec<[f64; 2]>,
    /// What the first choices do add.
    solved: Vec<f64>,
}

impl Appraisal {
    /// How many choices are solved.
    fn depth(&self) -> usize {
        self.solved.len()
    }

    pub(super) fn is_exact(&self) -> bool {
        self.depth() == self.bounds.len()
    }

    /// The chance if lands are put back at random: a fair measure by which to compare mana bases.
    pub(super) fn without_choosing(&self) -> f64 {
        self.unchosen + self.bounds.iter().map(|[least, _]| least).sum::<f64>()
    }

    pub(super) fn odds(&self) -> Odds {
        let known = self.unchosen + self.solved.iter().sum::<f64>();
        let open = &self.bounds[self.depth()..];
        let [least, most] = [0, 1].map(|end| known + open.iter().map(|bounds| bounds[end]).sum::<f64>());
        let share_of = |whole: f64| Estimate::between(share(least, whole), share(most, whole));
        Odds { turn: self.turn, chance: share_of(1.0), given_lands: share_of(self.schedule.enough_lands) }
    }
}

fn share(part: f64, whole: f64) -> f64 {
    if part <= 0.0 {
        0.0
    } else if part >= whole * (1.0 - ROUNDING) {
        1.0
    } else {
        uncertain(part / whole)
    }
}

/// Appraises queries about decks that have the size and the number of lands of `deck`, each only once.
pub(super) struct Appraiser<'a> {
    pub deck: &'a Deck<'a>,
    pub effort: &'a Effort<'a>,
    counter: Counter,
    /// By mana value and turn.
    schedules: BTreeMap<(u16, u16), Rc<Schedule>>,
    known: BTreeMap<Query, Appraisal>,
}

impl<'a> Appraiser<'a> {
    pub(super) fn new(deck: &'a Deck, effort: &'a Effort) -> Self {
        let counter = Counter::new(deck.lands.count(|_| true));
        Self { deck, effort, counter, schedules: BTreeMap::new(), known: BTreeMap::new() }
    }

    /// Solves the first `depth` choices, as far as the budget allows. The bounds are given regardless.
    pub(super) async fn appraise(&mut self, query: &Query, depth: usize) -> &Appraisal {
        let mut appraisal = self.known.remove(query).unwrap_or_else(|| self.bound(query));
        let schedule = appraisal.schedule.clone();
        let mut chooser = None;
        for (index, choice) in schedule.choices.iter().enumerate().take(depth).skip(appraisal.depth()) {
            let [least, most] = appraisal.bounds[index];
            let chance = match most - least <= most * ROUNDING {
                true => Ok(least),
                false => self.walk(chooser.get_or_insert_with(|| query.chooser()), choice).await,
            };
            let Ok(chance) = chance else { break };
            appraisal.solved.push(chance);
        }
        self.effort.rest().await;
        self.known.entry(query.clone()).or_insert(appraisal)
    }

    /// The scenario's spells, from these lands.
    pub(super) fn queries(&self, lands: &Lands) -> Vec<Query> {
        let query = |cost: &Cost| Query::new(cost, self.deck.mana.turn_for(cost.value()), lands);
        self.deck.spells.iter().map(|spell| query(&spell.cost)).collect()
    }

    fn bound(&mut self, query: &Query) -> Appraisal {
        let (value, turn) = (query.cost.value(), query.turn);
        let schedule = self.schedules.entry((value, turn));
        let schedule = schedule.or_insert_with(|| Rc::new(Schedule::new(self.deck, value, turn))).clone();
        let mut chooser = query.chooser();
        // The count below adds and subtracts, so it would not come to exactly 0 for a large deck.
        let is_payable = chooser.can_ever_pay();
        let library = chooser.library();
        let paying = self.counter.paying(&chooser.stages, START, library, schedule.sizes());
        let chance = |weights: &Weights| if is_payable { weights.chance(paying, library.all) } else { 0.0 };
        let unchosen = chance(&schedule.unchosen);
        let bounds =
            schedule.choices.iter().map(|choice| [&choice.at_worst, &choice.at_best].map(chance)).collect();
        _ = self.effort.count(chooser.take_steps(&mut self.counter));
        Appraisal { turn, schedule, unchosen, bounds, solved: Vec::new() }
    }

    async fn walk(&mut self, chooser: &mut Chooser, choice: &Choice) -> Result<f64, Spent> {
        self.effort.afford(chooser.steps_for(choice).unwrap_or(0.0))?;
        let mut walk = Walk::new(chooser, choice);
        while walk.advance(chooser, &mut self.counter, choice) {
            self.effort.spend(chooser.take_steps(&mut self.counter)).await?;
        }
        Ok(walk.chance)
    }
}
