//! What a `pulls` scenario says. `docs/pulls.md` explains each field.

use crate::frame::apply;

/// A ramp that comes this close to 1 was meant to reach it.
pub(super) const RAMP_ROUNDING: f64 = 1e-12;

#[apply(input)]
pub(crate) struct Pulls {
    pub banners: Vec<Banner>,
    pub plan: Vec<Step>,
    pub budget: u32,
    pub confidence: f64,
    /// Premium currency in hand, which buys pulls at `price` each.
    #[serde(default)]
    pub currency: u32,
    pub price: Option<u32>,
    /// The share of a pull that each pull gives back.
    #[serde(default)]
    pub refund: f64,
    /// Pulls are made this many at a time.
    #[serde(default = "one")]
    pub batch: u32,
    pub seed: Option<u32>,
}

#[apply(input)]
pub(crate) struct Banner {
    pub name: Option<String>,
    pub rate: f64,
    #[serde(default)]
    pub ramps: Vec<Ramp>,
    #[serde(default)]
    pub overrides: Vec<Override>,
    pub hard_pity: Option<u32>,
    pub featured: Option<Featured>,
    #[serde(default)]
    pub guarantees: Vec<Guarantee>,
    #[serde(default)]
    pub start: Start,
}

#[apply(input)]
pub(crate) struct Ramp {
    pub from: u32,
    pub step: f64,
}

#[apply(input)]
pub(crate) struct Override {
    pub pull: u32,
    pub rate: f64,
}

#[apply(input)]
pub(crate) enum Featured {
    Streak(Vec<f64>),
    States(Vec<Vec<Outcome>>),
}

#[apply(input)]
#[derive(Copy)]
pub(crate) struct Outcome {
    pub chance: f64,
    #[serde(default)]
    pub wanted: bool,
    pub next: u32,
}

#[apply(input)]
pub(crate) struct Guarantee {
    pub kind: GuaranteeKind,
    pub at: u32,
    #[serde(default)]
    pub repeats: bool,
    #[serde(default = "one")]
    pub tries: u32,
    #[serde(default = "whole")]
    pub chance: f64,
}

#[apply(input)]
#[derive(Copy)]
pub(crate) enum GuaranteeKind {
    Force,
    Arm,
    Extra,
}

#[apply(input)]
#[derive(Copy, Default)]
pub(crate) struct Start {
    #[serde(default)]
    pub pity: u32,
    #[serde(default)]
    pub state: u32,
    #[serde(default)]
    pub pulls: u32,
}

#[apply(input)]
pub(crate) struct Step {
    pub banner: u32,
    pub copies: u32,
    pub by: Option<u32>,
    /// Pulls that arrive in time for this step, but not for earlier ones.
    #[serde(default)]
    pub income: u32,
    /// Copies held already. They name the goal and change no figure.
    #[serde(default)]
    pub owned: u32,
    /// The items among which wanted top items are shared, when there are several.
    #[serde(default)]
    pub items: Vec<Item>,
}

#[apply(input)]
pub(crate) struct Item {
    /// How many items are like this.
    #[serde(default = "one")]
    pub count: u32,
    #[serde(default = "whole")]
    pub weight: f64,
    /// The copies needed of each, where that is not the step's number.
    pub copies: Option<u32>,
}

fn one() -> u32 {
    1
}

fn whole() -> f64 {
    1.0
}

impl Pulls {
    pub(super) fn banner_of(&self, step: &Step) -> &Banner {
        &self.banners[step.banner as usize]
    }

    /// The pulls that count toward guarantees when a step begins.
    pub(super) fn pulls_before(&self, index: usize) -> u32 {
        let step = &self.plan[index];
        let used = self.plan[..index].iter().any(|earlier| earlier.banner == step.banner);
        if used { 0 } else { self.banner_of(step).start.pulls }
    }
}

impl Banner {
    /// The chance of a top item on the `pull`th pull since the last.
    pub(super) fn rate_on(&self, pull: u64) -> f64 {
        if self.hard_pity.is_some_and(|hard| pull >= hard.into()) {
            return 1.0;
        }
        if let Some(special) = self.overrides.iter().find(|special| pull == u64::from(special.pull)) {
            return special.rate;
        }
        let (mut raised, mut last) = (0.0, pull);
        for ramp in self.ramps.iter().rev().filter(|ramp| pull >= ramp.from.into()) {
            raised += ramp.step * (last + 1 - u64::from(ramp.from)) as f64;
            last = u64::from(ramp.from) - 1;
        }
        if raised > 0.0 && self.rate + raised >= 1.0 - RAMP_ROUNDING { 1.0 } else { self.rate + raised }
    }

    /// The last pull that the rules name. Past it the rate only grows by `last_step`.
    pub(super) fn last_named_pull(&self) -> u32 {
        let named = self.overrides.iter().map(|special| special.pull);
        self.hard_pity.unwrap_or(named.fold(self.ramps.last().map_or(0, |ramp| ramp.from), u32::max))
    }

    pub(super) fn last_step(&self) -> f64 {
        self.ramps.last().map_or(0.0, |ramp| ramp.step)
    }

    /// The outcomes of a top item in each featured state.
    pub(super) fn states(&self) -> Vec<Vec<Outcome>> {
        let streak = match &self.featured {
            Some(Featured::States(states)) => return states.clone(),
            Some(Featured::Streak(streak)) => streak.as_slice(),
            None => &[1.0],
        };
        let outcomes = |(losses, &chance): (usize, &f64)| {
            let next = (losses + 1).min(streak.len() - 1) as u32;
            vec![
                Outcome { chance, wanted: true, next: 0 },
                Outcome { chance: 1.0 - chance, wanted: false, next },
            ]
        };
        streak.iter().enumerate().map(outcomes).collect()
    }

    pub(super) fn extras(&self) -> impl Iterator<Item = &Guarantee> {
        self.guarantees.iter().filter(|rule| rule.kind == GuaranteeKind::Extra && rule.chance > 0.0)
    }
}

impl Guarantee {
    /// The banner's next pull after number `pulls` on which this extra is given.
    pub(super) fn next_due(&self, pulls: u64) -> Option<u64> {
        let at = u64::from(self.at);
        (self.repeats || pulls < at).then(|| (pulls / at + 1) * at)
    }
}

impl Step {
    pub(super) fn copies_of(&self, item: &Item) -> u32 {
        item.copies.unwrap_or(self.copies)
    }

    /// The copies needed of all items together.
    pub(super) fn total_copies(&self) -> u32 {
        let of_items = self.items.iter().map(|item| item.count * self.copies_of(item)).sum();
        if self.items.is_empty() { self.copies } else { of_items }
    }

    pub(super) fn is_set(&self) -> bool {
        self.items.iter().map(|item| item.count).sum::<u32>() > 1
    }
}
