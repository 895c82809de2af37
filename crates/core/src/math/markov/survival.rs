//! P(T > n): a table built try by try, handed over to contour integrals when the rest is long.

use super::contour::{Contour, NODES, REACH};
use super::{Chain, Moments};
use crate::frame::effort::{Effort, Spent};

const LONGEST_TABLE: usize = 4_000_000;
/// Tries between checks on the table's progress.
const STRETCH: usize = 32;
/// Where the distribution may be cut.
const NEGLIGIBLE: f64 = 1e-13;
/// The curve and its landmarks need no smaller a tail than this.
const CURVE_TAIL: f64 = 5e-4;
/// The steps that a report's questions to the contours take.
const QUESTION_STEPS: usize = 1_500_000;

pub(crate) struct Survival {
    table: Vec<f64>,
    /// Past the table: each contour with the least n that it serves, ascending.
    contours: Vec<(f64, Contour)>,
}

impl Survival {
    /// P(T > n), or 0 past the range that was asked for.
    pub(crate) fn after(&self, n: u64) -> f64 {
        if n < self.table.len() as u64 {
            return self.table[n as usize];
        }
        let serving = self.contours.iter().find(|(least, _)| n as f64 <= least * REACH);
        serving.map_or(0.0, |(_, contour)| contour.survivals(n as f64)[0])
    }
}

/// The latest values of P(T > n) from each state, newest first so that they line up with a `Timing`.
struct Window {
    /// For each state, room for a `STRETCH` and then the `span` values before it.
    values: Vec<f64>,
    width: usize,
}

impl Window {
    fn advance(&mut self, chain: &Chain, table: &mut Vec<f64>) {
        for slot in (0..STRETCH).rev() {
            let n = table.len();
            for (from, state) in chain.states.iter().enumerate() {
                let mut sum: f64 = state.end.iter().skip(n).sum();
                for (to, timing) in &state.moves {
                    sum += dot(timing, &self.values[to * self.width + slot + 1..][..chain.span]);
                }
                // Subnormal numbers are many times slower.
                self.values[from * self.width + slot] = if sum < 1e-100 { 0.0 } else { sum };
            }
            table.push(self.values[chain.start * self.width + slot]);
        }
        self.values.chunks_exact_mut(self.width).for_each(|row| row.copy_within(..chain.span, STRETCH));
    }

    /// The table and the contour obey the same recurrence, whose weights sum to at most 1. So if
    /// they agree over a whole window, they can never drift apart.
    fn agrees(&self, contour: &Contour, newest: usize) -> bool {
        let tolerance = 2e-13 + 3e-16 * newest as f64;
        (0..self.width - STRETCH).all(|age| {
            let rows = self.values.chunks_exact(self.width);
            let expected = contour.survivals((newest - age) as f64);
            rows.zip(expected).all(|(row, expected)| (row[STRETCH + age] - expected).abs() <= tolerance)
        })
    }
}

/// Four separate sums, so that the additions need not wait for one another.
#[inline]
fn dot(a: &[f64], b: &[f64]) -> f64 {
    let ((a, a_rest), (b, b_rest)) = (a.as_chunks::<4>(), b.as_chunks::<4>());
    let mut sums = [0.0; 4];
    for (a, b) in a.iter().zip(b) {
        sums = [sums[0] + a[0] * b[0], sums[1] + a[1] * b[1], sums[2] + a[2] * b[2], sums[3] + a[3] * b[3]];
    }
    a_rest.iter().zip(b_rest).fold((sums[0] + sums[1]) + (sums[2] + sums[3]), |sum, (a, b)| sum + a * b)
}

impl Chain {
    /// Reaches far enough for the chance within `budget`, the quantile at `confidence` and the curve.
    pub(crate) async fn survival(
        &self,
        moments: Moments,
        budget: u32,
        confidence: f64,
        effort: &Effort<'_>,
    ) -> Result<Survival, Spent> {
        let tail = CURVE_TAIL.min((1.0 - confidence) / 2.0);
        let covers = |n: f64, left: f64| left <= NEGLIGIBLE || (left <= tail && n >= budget.into());
        let likely_end =
            f64::from(budget).clamp(moments.mean + 5.0 * moments.sd, moments.mean + 25.0 * moments.sd);
        let (size, width) = (self.size(), self.span + STRETCH);
        let contour_steps = 4 * NODES * (size + 10 * self.states.len());

        let mut window = Window { values: vec![1.0; self.states.len() * width], width };
        let (mut table, mut next_attempt) = (vec![1.0], (8 * self.span).max(256));
        if effort.afford(likely_end.min(next_attempt as f64) * size as f64 / 2.0).is_err() {
            return Err(Spent);
        }
        loop {
            window.advance(self, &mut table);
            effort.spend(size * STRETCH / 2).await?;
            let n = table.len() - 1;
            // The curve's last point may lie somewhat past the quantile that ends it.
            if table[n] <= NEGLIGIBLE || (covers(n as f64, table[n]) && table[n - n / 100 - 1] <= tail) {
                return Ok(Survival { table, contours: Vec::new() });
            }
            let table_steps = (likely_end - n as f64) * size as f64 / 2.0;
            if n >= next_attempt && table_steps > 2.0 * contour_steps as f64 + QUESTION_STEPS as f64 {
                next_attempt = 2 * n;
                let least = (n - self.span) as f64;
                let contour = Contour::new(self, least, effort).await?;
                if window.agrees(&contour, n) {
                    let mut contours = vec![(least, contour.narrowed(self.start))];
                    loop {
                        let (least, last) = &contours[contours.len() - 1];
                        let (most, near_most) = (least * REACH, least * REACH * 0.99);
                        if covers(near_most, last.survivals(near_most)[0]) || most > u64::MAX as f64 {
                            return Ok(Survival { table, contours });
                        }
                        contours.push((most, Contour::new(self, most, effort).await?.narrowed(self.start)));
                    }
                }
            }
            if n > LONGEST_TABLE {
                return Err(Spent);
            }
        }
    }
}
