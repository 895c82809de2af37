//! The wait from one top item to the next.

use super::budget::{FAR, afford};
use super::scenario::Banner;
use crate::frame::effort::Spent;

/// Survival below this is treated as none.
pub(super) const GONE: f64 = 1e-22;
const LONGEST_TABLE: usize = 200_000;
/// Fewer equal rates than this are quicker to sum one by one.
const SHORTEST_FLAT: usize = 8;

/// Pulls `first..end` share one rate, so the players among them decay as one number.
struct Flat {
    first: usize,
    end: usize,
    rate: f64,
    /// The chance to get as far as `first`, and as far as `end`.
    entering: f64,
    leaving: f64,
}

/// The chance that the top item comes on pull `last`, `last − 1`, …, four at a time.
struct Slope {
    last: usize,
    chances: Vec<[f64; 4]>,
}

pub(super) struct Gap {
    /// The rate at each pity; the last holds for all higher ones.
    rates: Vec<f64>,
    flats: Vec<Flat>,
    slopes: Vec<Slope>,
    /// The chance of no top item in 0, 1, 2, … pulls, as far as the table matters.
    survival: Vec<f64>,
}

impl Gap {
    pub(super) fn of(banner: &Banner) -> Result<Self, Spent> {
        let named = banner.last_named_pull().max(banner.start.pity) as usize;
        let (mut rates, mut survival) = (Vec::new(), 1.0);
        while rates.len() <= named || (banner.last_step() > 0.0 && survival > GONE) {
            afford(rates.len() < LONGEST_TABLE)?;
            let rate = banner.rate_on(rates.len() as u64 + 1);
            survival *= if rates.len() < named { 1.0 } else { 1.0 - rate };
            rates.push(rate);
        }
        Ok(Self::new(rates))
    }

    pub(super) fn new(mut rates: Vec<f64>) -> Self {
        while rates.len() > 1 && rates[rates.len() - 2] == rates[rates.len() - 1] {
            rates.pop();
        }
        let mut gap = Self { rates, flats: Vec::new(), slopes: Vec::new(), survival: vec![1.0] };
        let (mut sloped, mut survival) = (Vec::new(), 1.0);
        while survival > GONE && gap.survival.len() <= gap.rates.len() {
            let pity = gap.survival.len() - 1;
            let (rate, entering) = (gap.rates[pity], survival);
            let length = gap.rates[pity..].iter().take_while(|&&other| other == rate).count();
            let length = if rate == 1.0 { 1 } else { length };
            let endless = pity == gap.last_pity() && rate < 1.0;
            let flat = endless || length >= SHORTEST_FLAT;
            if flat {
                gap.add_slope(pity, &mut sloped);
            }
            for _ in 0..length {
                if !flat {
                    sloped.push(survival * rate);
                }
                survival -= survival * rate;
                gap.survival.push(survival);
            }
            if flat && rate > 0.0 {
                let (end, leaving) = if endless { (FAR, 0.0) } else { (pity + 1 + length, survival) };
                gap.flats.push(Flat { first: pity + 1, end, rate, entering, leaving });
            }
        }
        gap.add_slope(gap.survival.len() - 1, &mut sloped);
        gap
    }

    fn add_slope(&mut self, last: usize, sloped: &mut Vec<f64>) {
        if !sloped.is_empty() {
            let padding = sloped.len().next_multiple_of(4) - sloped.len();
            sloped.resize(sloped.len() + padding, 0.0);
            sloped.reverse();
            self.slopes.push(Slope { last: last + padding, chances: sloped.as_chunks().0.to_vec() });
            sloped.clear();
        }
    }

    /// Higher pities behave as this one does. It is 0 for a banner without pity.
    pub(super) fn last_pity(&self) -> usize {
        self.rates.len() - 1
    }

    pub(super) fn rate_at(&self, pity: usize) -> f64 {
        self.rates[pity.min(self.last_pity())]
    }

    /// The share of pulls that are top items in the long run.
    pub(super) fn overall_rate(&self) -> f64 {
        let last = self.last_pity().min(self.survival.len() - 1);
        let beyond = if self.survival[last] > GONE { self.survival[last] / self.rates[last] } else { 0.0 };
        1.0 / (self.survival[..last].iter().sum::<f64>() + beyond)
    }

    /// How many pulls `add_tops` looks back.
    pub(super) fn memory(&self) -> usize {
        self.survival.len() + 4
    }

    /// The steps that `add_tops` takes for one pull.
    pub(super) fn cost(&self) -> usize {
        8 + 4 * self.flats.len() + self.slopes.iter().map(|slope| 4 * slope.chances.len()).sum::<usize>()
    }

    /// Room for the mass that waits within each flat stretch.
    pub(super) fn new_waiting(&self) -> Vec<f64> {
        vec![0.0; self.flats.len()]
    }

    /// Adds the top items of pulls `from..` to `tops`, given the mass whose pity was reset on each
    /// earlier pull. The share `stay` of them resets in the same state.
    pub(super) fn add_tops(
        &self,
        resets: &mut [f64],
        waiting: &mut [f64],
        from: usize,
        stay: f64,
        tops: &mut [f64],
    ) {
        for (now, top) in (from..).zip(tops) {
            let mut sums = [*top, 0.0, 0.0, 0.0];
            for (flat, waiting) in self.flats.iter().zip(&mut *waiting) {
                let left = if flat.end == FAR { 0.0 } else { resets[now - flat.end] * flat.leaving };
                *waiting =
                    (*waiting - *waiting * flat.rate) + (resets[now - flat.first] * flat.entering - left);
                sums[1] += *waiting * flat.rate;
            }
            for slope in &self.slopes {
                for (a, b) in slope.chances.iter().zip(resets[now - slope.last..].as_chunks::<4>().0) {
                    sums = [
                        sums[0] + a[0] * b[0],
                        sums[1] + a[1] * b[1],
                        sums[2] + a[2] * b[2],
                        sums[3] + a[3] * b[3],
                    ];
                }
            }
            *top = (sums[0] + sums[1]) + (sums[2] + sums[3]);
            resets[now] += stay * *top;
        }
    }

    /// At least the mass that can still give a top item after pull `now`. Also sums `waiting`
    /// afresh, so that the rounding in its subtractions cannot build up.
    pub(super) fn settle(&self, resets: &[f64], waiting: &mut [f64], now: usize) -> f64 {
        let alive = |from: usize, to: usize, lag: usize| -> f64 {
            (from..to).map(|age| resets[now - age - lag] * self.survival[age]).sum()
        };
        let mut left = alive(0, self.survival.len(), 0).abs();
        for (flat, waiting) in self.flats.iter().zip(waiting) {
            if flat.end == FAR {
                left += waiting.abs();
            } else {
                *waiting = alive(flat.first - 1, flat.end - 1, 1);
            }
        }
        left
    }
}
