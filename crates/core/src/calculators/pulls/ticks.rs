//! Banners without pity, however rare their items.
//!
//! Let each pull be a tick with chance r, the highest of their rates, and let a tick give a top
//! item with chance rate / r. A plan takes few ticks even if it takes billions of pulls, and
//! n pulls hold a binomial number of ticks: P(T ≤ n) = Σ P(Bin(n, r) = j) · P(ticks ≤ j).

use super::budget::{FAR, afford};
use super::gap::Gap;
use super::rules::{Rules, Table};
use super::scenario::{Outcome, Pulls};
use crate::frame::effort::{Effort, Spent};
use crate::math::masses::{Cumulative, Masses, NEGLIGIBLE};

/// Rates this many times the lowest are not counted in the same ticks.
const WIDEST_RATIO: f64 = 2_000.0;
/// Beside a banner that needs a table of pulls, only rates below this are worth ticks.
const RARE: f64 = 2e-4;
/// Beyond this an f64 cannot count the pulls of the unluckiest players.
const MOST_MEAN: f64 = 1e14;

/// Which banners are counted in ticks, and the chance of a tick.
pub(super) struct Ticks {
    pub rate: f64,
    pub counted: Vec<bool>,
}

impl Ticks {
    /// Chooses the banners, and rewrites their rules for one tick in place of one pull.
    pub(super) fn choose(pulls: &Pulls, all: &mut [Rules]) -> Self {
        let rates: Vec<f64> = all.iter().map(|rules| steady_rate(rules, pulls)).collect();
        let used = || pulls.plan.iter().map(|step| rates[step.banner as usize]);
        let widest = used().fold(f64::INFINITY, f64::min).min(1.0) * WIDEST_RATIO;
        let highest = if used().all(|rate| rate <= widest) { widest } else { widest.min(RARE) };
        let rate = used().filter(|&rate| rate <= highest).fold(0.0, f64::max);
        for (rules, &own) in all.iter_mut().zip(&rates).filter(|&(_, &own)| own <= rate) {
            let always = vec![vec![Outcome { chance: 1.0, wanted: true, next: 0 }]];
            let states = if rules.table.states() == 1 { always } else { rules.banner.states() };
            *rules = Rules::new(rules.banner, Gap::new(vec![own / rate]), Table::new(states));
        }
        Self { rate, counted: rates.iter().map(|&own| own <= rate).collect() }
    }
}

/// The rate of a banner on which every pull is like the last, else infinity. With a single
/// featured state, only wanted items count.
fn steady_rate(rules: &Rules, pulls: &Pulls) -> f64 {
    let wanted =
        rules.table.outcomes[0].iter().filter(|outcome| outcome.wanted).map(|outcome| outcome.chance);
    let rate =
        rules.gap.rate_at(0) * if rules.table.states() == 1 { wanted.sum::<f64>().min(1.0) } else { 1.0 };
    let steady = rules.gap.last_pity() == 0 && rules.banner.guarantees.is_empty() && pulls.batch == 1;
    if steady && rate > 0.0 { rate } else { f64::INFINITY }
}

/// The total of some pulls and of the pulls that some ticks take.
pub(super) struct Total {
    pub mean: f64,
    pub sd: f64,
    rate: f64,
    /// If `rate` is 0 there are no ticks: this then counts pulls, and the rest is empty.
    ticks: Cumulative,
    pulls: Masses,
    /// `ticks_within` the last of `pulls`.
    head_start: Masses,
}

impl Total {
    pub(super) async fn new(
        pulls: Masses,
        ticks: Masses,
        rate: f64,
        effort: &Effort<'_>,
    ) -> Result<Self, Spent> {
        let (mean, variance) = pulls.mean_and_variance();
        if rate == 0.0 {
            let (ticks, none) = (pulls.cumulative(), Masses::default());
            return Ok(Self {
                mean,
                sd: variance.sqrt(),
                rate,
                ticks,
                pulls: none.clone(),
                head_start: none,
            });
        }
        let (count, count_variance) = ticks.mean_and_variance();
        let sd = (variance + (count * (1.0 - rate) + count_variance) / (rate * rate)).sqrt();
        let (mean, head_start) = (mean + count / rate, Masses::default());
        afford(mean + 5.0 * sd <= MOST_MEAN)?;
        // Each point of the curve before the end of `pulls` needs its own pass over them.
        let passes = 1.0 + 350.0 * (pulls.end() as f64 / mean).min(1.0);
        effort.spend((passes * pulls.len() as f64 * (3.0 * rate * pulls.len() as f64 + 40.0)) as u64).await?;
        let mut total = Self { mean, sd, rate, ticks: ticks.cumulative(), pulls, head_start };
        total.head_start = total.ticks_within(total.pulls.end() - 1);
        Ok(total)
    }

    /// How many ticks fall between the end of the other pulls and pull `last`.
    fn ticks_within(&self, last: usize) -> Masses {
        let mut ticks = vec![0.0];
        for mass in self.pulls.slice(0, last + 1).1 {
            let mut raised = 0.0;
            for count in &mut ticks {
                let ticked = *count * self.rate;
                *count += raised - ticked;
                raised = ticked;
            }
            ticks[0] += mass;
            if raised > NEGLIGIBLE * 1e-6 {
                ticks.push(raised);
            }
        }
        Masses { first: 0, values: ticks }
    }

    pub(super) fn done_by(&self, pull: u64) -> f64 {
        let last = self.pulls.end().saturating_sub(1) as u64;
        let ticks = if self.rate == 0.0 {
            return self.ticks.up_to(usize::try_from(pull).unwrap_or(usize::MAX));
        } else if pull < last {
            self.ticks_within(pull as usize)
        } else if (pull - last) as f64 * self.rate > FAR as f64 {
            return 1.0;
        } else {
            Masses::binomial(pull - last, self.rate).convolve(&self.head_start)
        };
        ticks.entries().map(|(count, mass)| mass * self.ticks.up_to(count)).sum()
    }
}
