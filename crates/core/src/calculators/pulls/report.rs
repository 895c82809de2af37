//! The report of `pulls`, from either route.

use super::gap::Gap;
use super::scenario::{Banner, Pulls};
use super::simulate::Simulation;
use crate::frame::Estimate;
use crate::frame::Report;
use crate::frame::apply;
use crate::frame::tries::{Spread, Tries};

const MOST_RATE_POINTS: usize = 150;
/// The chart of copies ends before they are this unlikely.
const FAINTEST_COPIES: f64 = 0.0005;

#[apply(output)]
pub(crate) struct PullsReport {
    #[serde(flatten)]
    pub tries: Tries,
    pub detail: Detail,
}

#[apply(output)]
pub(crate) struct Detail {
    pub spread: Spread,
    /// The pulls that the player can make in all, and by the end of each step.
    pub affordable: f64,
    pub deadlines: Vec<f64>,
    /// The pulls to hold, before refunds, for `needed`; and how many of those the player lacks.
    pub to_save: Estimate,
    pub short: Estimate,
    /// In currency: the mean, `to_save` and `short`.
    pub mean_cost: Option<Estimate>,
    pub needed_cost: Option<Estimate>,
    pub short_cost: Option<Estimate>,
    /// The chance that each step, and all before it, end in time. Empty if left out.
    pub step_chances: Vec<Estimate>,
    /// The chance of at least 1, 2, … copies in the last step. Empty if left out.
    pub copies: Vec<f64>,
    pub banners: Vec<Rates>,
    pub steps: f64,
}

/// A banner's rate by pull, without the pulls in the middle of a flat stretch.
#[apply(output)]
pub(crate) struct Rates {
    pub overall: Option<f64>,
    pub pulls: Vec<f64>,
    pub rates: Vec<f64>,
}

impl Rates {
    fn of(banner: &Banner) -> Self {
        let mut rates = Self { overall: None, pulls: Vec::new(), rates: Vec::new() };
        let Ok(gap) = Gap::of(banner) else { return rates };
        let end = (0..gap.last_pity()).find(|&pity| gap.rate_at(pity) == 1.0).unwrap_or(gap.last_pity());
        let differs = |pity: usize| gap.rate_at(pity) != gap.rate_at(pity + 1);
        let corners: Vec<usize> =
            (0..end).filter(|&pity| pity == 0 || differs(pity - 1) || differs(pity)).collect();
        for &pity in corners.iter().step_by(corners.len() / MOST_RATE_POINTS + 1).chain([&end]) {
            rates.pulls.push((pity + 1) as f64);
            rates.rates.push(gap.rate_at(pity));
        }
        Self { overall: Some(gap.overall_rate()), ..rates }
    }
}

impl PullsReport {
    pub(super) fn new(pulls: &Pulls, tries: Tries, spread: Spread) -> Self {
        let saved = pulls.savings()[pulls.plan.len() - 1];
        let to_save = tries.needed.map(|needed| pulls.savings_for(needed.max(0.0)));
        let short = to_save.map(|to_save| (to_save - saved as f64).max(0.0));
        let price = pulls.price.map(f64::from);
        let odd_currency = f64::from(pulls.currency % pulls.price.unwrap_or(1));
        let detail = Detail {
            spread,
            affordable: pulls.affordable(saved) as f64,
            deadlines: pulls.deadlines().into_iter().map(|deadline| deadline as f64).collect(),
            to_save,
            short,
            mean_cost: price.map(|price| tries.mean * price * (1.0 - pulls.refund)),
            needed_cost: price.map(|price| to_save * price),
            short_cost: price.map(|price| short.map(|short| (price * short - odd_currency).max(0.0))),
            step_chances: Vec::new(),
            copies: Vec::new(),
            banners: pulls.banners.iter().map(Rates::of).collect(),
            steps: 0.0,
        };
        Self { tries, detail }
    }

    /// Keeps the copies asked for, and more while they are likely enough to show.
    pub(super) fn set_copies(&mut self, mut chances: Vec<f64>, asked: usize) {
        let likely = chances.iter().take_while(|&&chance| chance >= FAINTEST_COPIES).count();
        chances.truncate(likely.max(asked + 1));
        self.detail.copies = chances;
    }

    /// Takes the chances of meeting the deadlines from a simulation.
    pub(super) fn sample_deadlines(&mut self, simulation: &Simulation) {
        let chances =
            simulation.in_time.iter().map(|&in_time| Estimate::hits(in_time, simulation.runs.runs()));
        self.detail.step_chances = chances.collect();
        self.tries.within_budget = self.detail.step_chances[simulation.in_time.len() - 1];
    }

    /// Needs at least one run.
    pub(super) fn sampled(pulls: &Pulls, simulation: &mut Simulation) -> Report {
        let runs = simulation.runs.sorted();
        let mut report = Self::new(pulls, Tries::sampled(&runs, 0, pulls.confidence), Spread::sampled(&runs));
        report.sample_deadlines(simulation);
        Report::new(&report)
    }
}
