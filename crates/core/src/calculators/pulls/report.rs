//! The report of `pulls`, from either route.

use super::gap::Gap;
use super::scenario::{Banner, Pulls};
use super::simulate::Simulation;
use crate::frame::Report;
use crate::frame::apply;
use crate::frame::tally::Margin;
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
    pub to_save: f64,
    pub short: f64,
    /// In currency: the mean, `to_save` and `short`.
    pub mean_cost: Option<f64>,
    pub needed_cost: Option<f64>,
    pub short_cost: Option<f64>,
    /// The chance that each step, and all before it, end in time. Empty if left out.
    pub step_chances: Vec<f64>,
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
        let (saved, to_save) = (pulls.savings()[pulls.plan.len() - 1], pulls.savings_for(tries.needed));
        let (short, price) = ((to_save - saved as f64).max(0.0), pulls.price.map(f64::from));
        let odd_currency = f64::from(pulls.currency % pulls.price.unwrap_or(1));
        let detail = Detail {
            spread,
            affordable: pulls.affordable(saved) as f64,
            deadlines: pulls.deadlines().into_iter().map(|deadline| deadline as f64).collect(),
            to_save,
            short,
            mean_cost: price.map(|price| price * tries.mean * (1.0 - pulls.refund)),
            needed_cost: price.map(|price| price * to_save),
            short_cost: price.map(|price| (price * short - odd_currency).max(0.0)),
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

    /// Takes the chances of meeting the deadlines from a simulation, and returns their margins.
    pub(super) fn sample_deadlines(&mut self, simulation: &Simulation) -> Vec<(String, Margin)> {
        let (runs, mut margins) = (simulation.runs.count(), Vec::new());
        self.detail.step_chances.clear();
        for (step, &in_time) in simulation.in_time.iter().enumerate() {
            self.tries.within_budget = f64::from(in_time) / f64::from(runs);
            self.detail.step_chances.push(self.tries.within_budget);
            margins.push((
                format!("detail.step_chances.{step}"),
                Margin::of_share(self.tries.within_budget, runs),
            ));
        }
        margins.push(("within_budget".to_owned(), Margin::of_share(self.tries.within_budget, runs)));
        margins
    }

    /// Needs at least one run.
    pub(super) fn sampled(pulls: &Pulls, simulation: &mut Simulation) -> Report {
        let estimate = simulation.runs.estimate(0.0, pulls.confidence);
        let (mut report, mut margins) = (Self::new(pulls, estimate.tries, estimate.spread), estimate.margins);
        let (paid, price) =
            (1.0 - pulls.refund, pulls.price.map(|price| f64::from(price) * (1.0 - pulls.refund)));
        let derived = [
            ("detail.to_save", "needed", Some(paid)),
            ("detail.short", "needed", Some(paid)),
            ("detail.mean_cost", "mean", price),
            ("detail.needed_cost", "needed", price),
            ("detail.short_cost", "needed", price),
        ];
        for (path, source, factor) in derived {
            if let Some((&(_, margin), factor)) = margins.iter().find(|(path, _)| path == source).zip(factor)
            {
                margins.push((path.to_owned(), Margin { margin: margin.margin * factor, ..margin }));
            }
        }
        margins.retain(|(path, _)| path != "within_budget");
        margins.append(&mut report.sample_deadlines(simulation));
        Report::sampled(&report, margins)
    }
}
