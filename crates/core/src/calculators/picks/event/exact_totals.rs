//! The exact distribution of an event's total, for every number of tokens at once.
//!
//! With t tokens and d days to go, total(d, t) is the sum over the u tokens that today uses of
//! day(u) convolved with total(d − 1, t − u). At each Fourier frequency those convolutions are products.

use super::calendar::Calendar;
use super::exact_day::ExactDay;
use super::report::Totals;
use crate::calculators::picks::day::points_by_spares;
use crate::calculators::picks::meter::Meter;
use crate::calculators::picks::outcomes::{Grid, Outcomes};
use crate::math::complex::Complex;
use crate::math::fourier::Fourier;
use crate::math::lattice::Mass;

/// Dropped from each end each day: under 1e-12 in all over 120 days.
const NEGLIGIBLE: f64 = 1e-15;
const MOST_SPECTRA: f64 = 4e6;
const STEPS_PER_PRODUCT: usize = 4;

pub(in crate::calculators::picks) struct ExactTotals<'a> {
    calendar: &'a Calendar<'a>,
    grid: Grid,
    fourier: Fourier,
    /// The first grid step of the window that holds every total.
    first: usize,
    /// By frequency up to half the length, then by tokens up to the most that can find a spare top.
    spectra: Vec<Vec<Complex>>,
    spares: Mass,
}

impl<'a> ExactTotals<'a> {
    /// `None` with a stock of rerolls, with values on no common grid, or past the budget.
    pub(in crate::calculators::picks) async fn new(
        calendar: &'a Calendar<'a>,
        meter: &Meter<'_>,
    ) -> Option<Self> {
        let grid = calendar.grid();
        (calendar.event.rerolls == 0 && !grid.rounded).then_some(())?;
        meter.start_distribution();
        let day = ExactDay::new(calendar, &grid, meter).await?;
        let closing = match &calendar.closing {
            Some(plan) => points_by_spares(plan, plan.start(false, 0), &grid, false, meter).await?.pop()?,
            None => Mass::certain(0),
        };
        let (mut spares, mut endless_tokens) = (Mass::default(), Mass::default());
        for (count, points) in day.exactly.iter().enumerate() {
            spares.add_at(count, points.total());
            endless_tokens.add(points, 0, 1.0);
        }
        // Totals lie between those with no token and with endless tokens.
        let mut sums = [closing.clone(), closing.clone(), Mass::certain(0)];
        let mut useful_tokens = Vec::new();
        for _ in 0..calendar.days() {
            for (sum, day) in sums.iter_mut().zip([&day.at_least[0], &endless_tokens, &spares]) {
                meter.afford(sum.len() as f64 * day.len() as f64)?;
                meter.count(sum.len() * day.len());
                *sum = sum.plus(day);
                sum.trim(NEGLIGIBLE);
            }
            useful_tokens.push(sums[2].span().end);
            meter.rest().await;
        }
        let first = sums[0].span().start.min(sums[1].span().start);
        let fourier = Fourier::at_least(sums[0].span().end.max(sums[1].span().end) - first);
        let frequencies = fourier.len() / 2 + 1;
        let steps = STEPS_PER_PRODUCT * day.exactly.len() * useful_tokens.iter().sum::<usize>();
        meter.afford(steps as f64 * frequencies as f64)?;
        let rows = sums[2].span().end + 4 * day.exactly.len();
        (rows as f64 * frequencies as f64 <= MOST_SPECTRA).then_some(())?;

        let transform =
            |masses: &[Mass]| -> Vec<_> { masses.iter().map(|mass| spectrum(&fourier, mass)).collect() };
        let (exactly, at_least, closing) =
            (transform(&day.exactly), transform(&day.at_least), spectrum(&fourier, &closing));
        let mut spectra = Vec::new();
        for (frequency, &closing) in closing[..frequencies].iter().enumerate() {
            let at = |spectra: &[Vec<Complex>]| -> Vec<_> {
                spectra.iter().map(|spectrum| spectrum[frequency]).collect()
            };
            spectra.push(by_tokens(&at(&exactly), &at(&at_least), closing, &useful_tokens));
            meter.count(steps);
            meter.rest().await;
        }
        Some(Self { calendar, grid, fourier, first, spectra, spares })
    }
}

/// Steps wrap round the transform's length, which is no loss: the totals fit in one turn.
fn spectrum(fourier: &Fourier, mass: &Mass) -> Vec<Complex> {
    let mut signal = vec![Complex::ZERO; fourier.len()];
    for (steps, chance) in mass.entries() {
        signal[steps % fourier.len()].re += chance;
    }
    fourier.transform(&signal)
}

/// The recursion at one frequency. Tokens past a day's `useful_tokens` change nothing.
fn by_tokens(
    exactly: &[Complex],
    at_least: &[Complex],
    closing: Complex,
    useful_tokens: &[usize],
) -> Vec<Complex> {
    let mut totals = vec![closing];
    for &useful in useful_tokens {
        totals.resize(useful, totals[totals.len() - 1]);
        for tokens in (0..useful).rev() {
            let mut total = at_least.get(tokens).map_or(Complex::ZERO, |&runs_out| runs_out * totals[0]);
            let mut spent = 0;
            while spent < exactly.len() && spent < tokens {
                total += exactly[spent] * totals[tokens - spent];
                spent += 1;
            }
            totals[tokens] = total;
        }
    }
    totals
}

impl Totals for ExactTotals<'_> {
    fn with_tokens(&self, tokens: u32, meter: &Meter) -> Outcomes {
        let (length, column) = (self.fourier.len(), (tokens as usize).min(self.spectra[0].len() - 1));
        // A real signal's upper frequencies mirror the lower, and conjugating inverts the transform.
        let conjugate = |frequency: usize| match self.spectra.get(frequency) {
            Some(row) => Complex { im: -row[column].im, ..row[column] },
            None => self.spectra[length - frequency][column],
        };
        let signal = self.fourier.transform(&(0..length).map(conjugate).collect::<Vec<_>>());
        let mut mass = Mass::default();
        for steps in self.first..self.first + length {
            // What is left of a chance of 0 is rounding, on either side of it.
            let chance = signal[steps % length].re / length as f64;
            mass.add_at(steps, if chance * length as f64 > NEGLIGIBLE * 100.0 { chance } else { 0.0 });
        }
        meter.count(STEPS_PER_PRODUCT * 16 * length);
        let calendar = self.calendar;
        let base = calendar.sure_points(tokens) + calendar.picks() * calendar.rules.faces.bottom();
        Outcomes::on_grid(&mass, &self.grid, base, calendar.bounds(tokens))
    }

    fn daily_spares(&self) -> &Mass {
        &self.spares
    }
}
