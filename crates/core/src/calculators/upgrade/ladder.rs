//! The levels in force, with names resolved to numbers and costs priced. Levels count from 0 at `first`.

use super::scenario::{Cost, Level, LevelOption, Outcome, Upgrade};
use crate::frame::ramps::{RAMP_ROUNDING, Ramp, rise};

/// A meter this close to its limit is full.
pub(super) const METER_SLACK: f64 = 1e-9;
/// The label of a move in which no try is made.
pub(super) const NO_TRY: u32 = 0;

#[derive(Clone)]
pub(super) struct Ladder<'a> {
    pub scenario: &'a Upgrade,
    /// The levels below the target.
    pub rungs: Vec<Rung>,
    /// At most the target.
    pub start: usize,
}

#[derive(Clone)]
pub(super) struct Rung {
    /// Its options.
    pub ways: Vec<Way>,
    /// The one that the player has fixed. A `use` whose option a change removed fixes none.
    pub fixed: Option<usize>,
    pub ramps: Vec<Ramp>,
    pub hard_pity: Option<u32>,
    pub meter: Option<f64>,
}

#[derive(Clone)]
pub(super) struct Way {
    pub name: String,
    /// Before ramps and the boost.
    pub chance: f64,
    /// Paid at every try.
    pub cost: f64,
    pub success: Vec<Ending>,
    pub failure: Vec<Ending>,
}

/// How a try can end, and all that it then costs: the option's price and the outcome's.
#[derive(Clone)]
pub(super) struct Ending {
    /// Among the successes, or among the failures. Above 0.
    pub share: f64,
    /// At most the target.
    pub to: usize,
    pub destroys: bool,
    pub cost: f64,
    /// In the order of `prices`.
    pub items: Vec<f64>,
    /// Its place in `Ladder::amounts`.
    pub label: u32,
}

impl<'a> Ladder<'a> {
    pub(super) fn new(scenario: &'a Upgrade) -> Self {
        let levels = (scenario.first..scenario.target).zip(scenario.levels_in_force());
        let mut rungs: Vec<Rung> = levels.map(|(number, level)| Rung::new(scenario, number, level)).collect();
        let ways = rungs.iter_mut().flat_map(|rung| &mut rung.ways);
        for (label, ending) in
            (NO_TRY + 1..).zip(ways.flat_map(|way| way.success.iter_mut().chain(&mut way.failure)))
        {
            ending.label = label;
        }
        Self {
            scenario,
            rungs,
            start: (scenario.start_level().min(scenario.target) - scenario.first) as usize,
        }
    }

    pub(super) fn target(&self) -> usize {
        self.rungs.len()
    }

    /// The lowest level that the climb can fall to.
    pub(super) fn lowest(&self) -> usize {
        let levels = self.rungs.iter().enumerate().rev();
        levels.fold(self.start, |lowest, (level, rung)| {
            let falls = rung.ways.iter().flat_map(|way| &way.failure).map(|ending| ending.to);
            if level >= lowest { falls.fold(lowest, usize::min) } else { lowest }
        })
    }

    /// The chance of a try that is not sure.
    pub(super) fn chance(&self, rung: &Rung, way: &Way, fails: u32) -> f64 {
        let rise = rise(&rung.ramps, u64::from(fails) + 1);
        let chance = self.scenario.boost * (way.chance + rise);
        if rise > 0.0 && chance >= 1.0 - RAMP_ROUNDING { 1.0 } else { chance.min(1.0) }
    }

    /// For each label, what its try adds to some total.
    pub(super) fn amounts(&self, amount: impl Fn(&Ending) -> f64) -> Vec<f64> {
        let ways = self.rungs.iter().flat_map(|rung| &rung.ways);
        [0.0]
            .into_iter()
            .chain(ways.flat_map(|way| way.success.iter().chain(&way.failure)).map(amount))
            .collect()
    }

    pub(super) fn costs(&self) -> Vec<f64> {
        self.amounts(|ending| ending.cost)
    }

    pub(super) fn tries(&self) -> Vec<f64> {
        self.amounts(|_| 1.0)
    }

    pub(super) fn destructions(&self) -> Vec<f64> {
        self.amounts(|ending| ending.destroys.into())
    }

    /// The levels that the climb can pass through.
    pub(super) fn rungs_in_reach(&self) -> &[Rung] {
        &self.rungs[self.lowest()..]
    }

    pub(super) fn has_free_choice(&self) -> bool {
        self.rungs_in_reach().iter().any(|rung| rung.ways.len() > 1 && rung.fixed.is_none())
    }

    /// The same ladder with other options fixed.
    pub(super) fn fixing(&self, choose: impl Fn(usize, &Rung) -> Option<usize>) -> Self {
        let mut ladder = self.clone();
        ladder.rungs.iter_mut().enumerate().for_each(|(level, rung)| rung.fixed = choose(level, rung));
        ladder
    }

    /// The same ladder with no pity of any kind.
    pub(super) fn without_counters(&self) -> Self {
        let plain = |rung: &Rung| Rung { ramps: Vec::new(), hard_pity: None, meter: None, ..rung.clone() };
        Self { rungs: self.rungs.iter().map(plain).collect(), ..*self }
    }
}

impl Rung {
    fn new(scenario: &Upgrade, number: u32, level: Level) -> Self {
        let fixed = level.options.iter().position(|option| Some(&option.name) == level.r#use.as_ref());
        let ways = level.options.into_iter().map(|option| Way::new(scenario, number, option)).collect();
        Self { ways, fixed, ramps: level.ramps, hard_pity: level.hard_pity, meter: level.meter }
    }
}

impl Way {
    fn new(scenario: &Upgrade, level: u32, option: LevelOption) -> Self {
        let endings = |outcomes: &Option<Vec<Outcome>>, usual: u32| -> Vec<Ending> {
            let usual = [Outcome::free(usual, 1.0)];
            let outcomes = outcomes.as_deref().unwrap_or(&usual);
            let weight: f64 = outcomes.iter().map(|outcome| outcome.weight).sum();
            let endings = outcomes.iter().map(|outcome| {
                let costs = || [&option.cost].into_iter().chain(&outcome.cost);
                let amount = |item: &String| costs().map(|cost| cost.amount_of(item)).sum();
                Ending {
                    share: outcome.weight / weight,
                    to: (outcome.to.min(scenario.target) - scenario.first) as usize,
                    destroys: outcome.destroys,
                    cost: costs().map(|cost| cost.priced(scenario)).sum(),
                    items: scenario.prices.keys().map(amount).collect(),
                    label: NO_TRY,
                }
            });
            endings.filter(|ending| ending.share > 0.0).collect()
        };
        Self {
            chance: option.chance,
            cost: option.cost.priced(scenario),
            success: endings(&option.success, level + 1),
            failure: endings(&option.failure, level),
            name: option.name,
        }
    }

    /// The mean of something over the failures.
    pub(super) fn on_failure(&self, value: impl Fn(&Ending) -> f64) -> f64 {
        self.failure.iter().map(|ending| ending.share * value(ending)).sum()
    }
}

impl Cost {
    fn amount_of(&self, item: &str) -> f64 {
        match self {
            Self::Money(_) => 0.0,
            Self::Items(items) => items.get(item).copied().unwrap_or(0.0),
        }
    }

    fn priced(&self, scenario: &Upgrade) -> f64 {
        match self {
            Self::Money(money) => *money,
            Self::Items(_) => scenario.prices.iter().map(|(item, price)| price * self.amount_of(item)).sum(),
        }
    }
}
