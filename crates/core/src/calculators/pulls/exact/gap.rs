//! The gap: the wait from one top item to the next.
//!
//! With rate(k) the chance on the kth pull since the last top item,
//!
//! ```text
//! survival(k) = survival(k − 1) · (1 − rate(k))
//! gap(k)      = survival(k − 1) · rate(k)
//! tops(n)     = Σₖ resets(n − k) · gap(k)
//! ```
//!
//! The last sum is most of the solver's work, so the pulls of a gap are split in two kinds. On a
//! *flat* the rate is constant, and everyone on it decays as one number, however long it is. On a
//! *slope* the terms are added one by one.

use super::budget::afford;
use crate::calculators::pulls::promise::FAR;
use crate::calculators::pulls::scenario::Banner;
use crate::frame::effort::Spent;

/// Survival below this is treated as none: a table of any allowed length loses under 1e-15 by it.
pub(super) const GONE: f64 = 1e-22;
/// A ramp so gentle that it takes longer than this to end every wait is left to the simulator.
const LONGEST_TABLE: usize = 200_000;
/// Fewer equal rates than this are quicker to sum one by one.
const SHORTEST_FLAT: usize = 8;
/// A slope is summed in this many independent parts, so that no addition waits for the last.
const PARTS: usize = 4;

/// Pulls `first..end` of a gap, which share one rate.
struct Flat {
    first: usize,
    /// `FAR` if the rate never changes again.
    end: usize,
    rate: f64,
    /// The chance to get as far as `first`.
    entering: f64,
    /// The chance to get as far as `end`.
    leaving: f64,
}

/// gap(`last`), gap(`last` − 1), …: backwards, so that they line up with the resets they multiply.
struct Slope {
    last: usize,
    chances: Vec<[f64; PARTS]>,
}

pub(crate) struct Gap {
    /// The rate at each pity; the last holds for all higher ones.
    rates: Vec<f64>,
    flats: Vec<Flat>,
    slopes: Vec<Slope>,
    /// The chance of no top item in 0, 1, 2, … pulls, as far as the table matters.
    survival: Vec<f64>,
}

impl Gap {
    pub(crate) fn of(banner: &Banner) -> Result<Self, Spent> {
        let named = banner.last_named_pull().max(banner.start.pity) as usize;
        let keeps_rising = banner.last_step() > 0.0;
        let mut rates = Vec::new();
        let mut survival_past_named = 1.0;
        while rates.len() <= named || (keeps_rising && survival_past_named > GONE) {
            afford(rates.len() < LONGEST_TABLE)?;
            let rate = banner.rate_on(rates.len() as u64 + 1);
            if rates.len() >= named {
                survival_past_named *= 1.0 - rate;
            }
            rates.push(rate);
        }
        Ok(Self::new(rates))
    }

    pub(super) fn new(mut rates: Vec<f64>) -> Self {
        while rates.len() > 1 && rates[rates.len() - 2] == rates[rates.len() - 1] {
            rates.pop();
        }
        let mut gap = Self { rates, flats: Vec::new(), slopes: Vec::new(), survival: vec![1.0] };
        let mut open_slope = Vec::new();
        let mut survival = 1.0;
        // Each turn takes one run of equal rates.
        while survival > GONE && gap.survival.len() <= gap.rates.len() {
            let pity = gap.survival.len() - 1;
            let rate = gap.rates[pity];
            let equal = gap.rates[pity..].iter().take_while(|&&other| other == rate).count();
            let length = if rate == 1.0 { 1 } else { equal };
            let is_endless = pity == gap.last_pity() && rate < 1.0;
            let is_flat = is_endless || length >= SHORTEST_FLAT;
            if is_flat {
                gap.close_slope(pity, &mut open_slope);
            }
            let entering = survival;
            for _ in 0..length {
                if !is_flat {
                    open_slope.push(survival * rate);
                }
                survival -= survival * rate;
                gap.survival.push(survival);
            }
            if is_flat && rate > 0.0 {
                let (end, leaving) = if is_endless { (FAR, 0.0) } else { (pity + 1 + length, survival) };
                gap.flats.push(Flat { first: pity + 1, end, rate, entering, leaving });
            }
        }
        gap.close_slope(gap.survival.len() - 1, &mut open_slope);
        gap
    }

    /// Keeps `chances`, which end on pull `last`, as a slope, and empties them.
    fn close_slope(&mut self, last: usize, chances: &mut Vec<f64>) {
        if !chances.is_empty() {
            let padding = chances.len().next_multiple_of(PARTS) - chances.len();
            chances.resize(chances.len() + padding, 0.0);
            chances.reverse();
            self.slopes.push(Slope { last: last + padding, chances: chances.as_chunks().0.to_vec() });
            chances.clear();
        }
    }

    /// Higher pities behave as this one does. It is 0 for a banner without pity.
    pub(crate) fn last_pity(&self) -> usize {
        self.rates.len() - 1
    }

    pub(crate) fn rate_at(&self, pity: usize) -> f64 {
        self.rates[pity.min(self.last_pity())]
    }

    /// The share of pulls that are top items in the long run: 1 over the mean gap.
    pub(crate) fn overall_rate(&self) -> f64 {
        let last = self.last_pity().min(self.survival.len() - 1);
        let beyond = if self.survival[last] > GONE { self.survival[last] / self.rates[last] } else { 0.0 };
        1.0 / (self.survival[..last].iter().sum::<f64>() + beyond)
    }

    /// How many pulls `add_tops` looks back, a slope's padding included.
    pub(super) fn memory(&self) -> usize {
        self.survival.len() + PARTS
    }

    /// The steps that `add_tops` takes for one pull.
    pub(super) fn cost(&self) -> usize {
        let sloped: usize = self.slopes.iter().map(|slope| PARTS * slope.chances.len()).sum();
        8 + 4 * self.flats.len() + sloped
    }

    /// Room for the mass that is on each flat.
    pub(super) fn empty_flats(&self) -> Vec<f64> {
        vec![0.0; self.flats.len()]
    }

    /// Adds tops(n) to `tops`, for n from the index `from` of `resets` on. The share `stay` of each
    /// is a reset in the same featured state, so it goes straight back into `resets`.
    pub(super) fn add_tops(
        &self,
        resets: &mut [f64],
        on_flats: &mut [f64],
        from: usize,
        stay: f64,
        tops: &mut [f64],
    ) {
        for (now, top) in (from..).zip(tops) {
            let mut sums = [*top, 0.0, 0.0, 0.0];
            for (flat, mass) in self.flats.iter().zip(&mut *on_flats) {
                let entered = resets[now - flat.first] * flat.entering;
                let left = if flat.end == FAR { 0.0 } else { resets[now - flat.end] * flat.leaving };
                *mass = (*mass - *mass * flat.rate) + (entered - left);
                sums[1] += *mass * flat.rate;
            }
            for slope in &self.slopes {
                let earlier = resets[now - slope.last..].as_chunks::<PARTS>().0;
                for (chance, reset) in slope.chances.iter().zip(earlier) {
                    sums = [
                        sums[0] + chance[0] * reset[0],
                        sums[1] + chance[1] * reset[1],
                        sums[2] + chance[2] * reset[2],
                        sums[3] + chance[3] * reset[3],
                    ];
                }
            }
            *top = (sums[0] + sums[1]) + (sums[2] + sums[3]);
            resets[now] += stay * *top;
        }
    }

    /// At least the mass that can still give a top item after the index `now` of `resets`. Also sums
    /// `on_flats` afresh, so that the rounding in its subtractions cannot build up.
    pub(super) fn settle(&self, resets: &[f64], on_flats: &mut [f64], now: usize) -> f64 {
        let surviving = |ages: std::ops::Range<usize>, at: usize| -> f64 {
            ages.map(|age| resets[at - age] * self.survival[age]).sum()
        };
        let mut waiting = surviving(0..self.survival.len(), now).abs();
        for (flat, mass) in self.flats.iter().zip(on_flats) {
            if flat.end == FAR {
                waiting += mass.abs();
            } else {
                *mass = surviving(flat.first - 1..flat.end - 1, now - 1);
            }
        }
        waiting
    }
}
