//! Plays whole events as written. One run answers for every number of tokens, as they change no free pick.

use super::calendar::Calendar;
use super::report::Totals;
use crate::calculators::picks::day::{PLAY_STEPS, Table};
use crate::calculators::picks::meter::Meter;
use crate::calculators::picks::outcomes::Outcomes;
use crate::calculators::picks::scenario::too_much_work;
use crate::frame::Error;
use crate::math::lattice::Mass;
use crate::math::random::Random;

const MOST_RUNS: usize = 20_000;
const LEAST_RUNS: usize = 200;
const MOST_STEPS: usize = 800_000_000;
/// The first draft comes after about this many.
const BATCH_STEPS: usize = 5_000_000;

/// A bonus that the token with this number, counted from 0, would win in one run.
struct TokenWin {
    run: u32,
    token: u32,
    points: f64,
}

pub(in crate::calculators::picks) struct SampledTotals<'a> {
    calendar: &'a Calendar<'a>,
    table: Table<'a>,
    random: Random,
    /// By run: the total from the free picks.
    pub free: Vec<f64>,
    wins: Vec<TokenWin>,
    /// How many days had each count of spare tops.
    spare_days: Mass,
    run_steps: usize,
    runs: usize,
}

impl<'a> SampledTotals<'a> {
    pub(in crate::calculators::picks) fn new(
        calendar: &'a Calendar<'a>,
        rounds: usize,
        seed: u32,
    ) -> Result<Self, Error> {
        let (event, rules) = (calendar.event, calendar.rules);
        let draws =
            (calendar.days() * rounds + event.closing_rounds as usize + event.rerolls as usize) * rules.items;
        let run_steps = PLAY_STEPS * (draws + calendar.days() * (4 + 8 * event.bonuses.len()));
        let runs = MOST_RUNS.min(MOST_STEPS / run_steps);
        if runs < LEAST_RUNS {
            return Err(too_much_work("event.days"));
        }
        let (table, random, spare_days) = (Table::new(rules), Random::stream(seed, 1), Mass::default());
        Ok(Self { calendar, table, random, free: Vec::new(), wins: Vec::new(), spare_days, run_steps, runs })
    }

    pub(in crate::calculators::picks) fn progress(&self) -> f64 {
        self.free.len() as f64 / self.runs as f64
    }

    /// Plays some more runs. False once all are played.
    pub(in crate::calculators::picks) fn play_batch(&mut self, meter: &Meter) -> bool {
        for _ in 0..(BATCH_STEPS / self.run_steps).max(2).min(self.runs - self.free.len()) {
            self.play_event();
            meter.count(self.run_steps);
        }
        self.free.len() < self.runs
    }

    fn play_event(&mut self) {
        let Self { calendar, table, random, .. } = self;
        let (event, items, run) = (calendar.event, calendar.rules.items, self.free.len() as u32);
        let (mut total, mut rerolls, mut tokens) = (0.0, event.rerolls as usize, 0);
        for to_follow in (0..calendar.days()).rev() {
            let known = random.happens(event.known().1).then(|| random.below(items));
            table.play(calendar.full_day(to_follow), known, rerolls, random);
            (total, rerolls) = (total + table.points, table.rerolls_left);
            for (index, bonus) in event.bonuses.iter().enumerate() {
                let foreseen = known.filter(|_| event.known_bonus() == Some(index));
                let item = foreseen.unwrap_or_else(|| random.below(items));
                if let Some(place) = table.spares.iter().position(|&spare| spare == item) {
                    self.wins.push(TokenWin { run, token: (tokens + place) as u32, points: bonus.points });
                } else if table.was_picked(item) && foreseen.is_none() {
                    // The day's own points already hold a foreseen bonus.
                    total += bonus.points;
                }
            }
            tokens += table.spares.len();
            self.spare_days.add_at(if event.wants_spares() { table.spares.len() } else { 0 }, 1.0);
        }
        if let Some(plan) = &calendar.closing {
            table.play(plan, None, rerolls, random);
            total += table.points;
        }
        self.free.push(total);
    }
}

impl Totals for SampledTotals<'_> {
    fn with_tokens(&self, tokens: u32, meter: &Meter) -> Outcomes {
        let sure = self.calendar.sure_points(tokens);
        let mut totals: Vec<f64> = self.free.iter().map(|free| free + sure).collect();
        for win in self.wins.iter().filter(|win| win.token < tokens) {
            totals[win.run as usize] += win.points;
        }
        meter.count(self.wins.len() + 30 * totals.len());
        Outcomes::sampled(totals)
    }

    fn daily_spares(&self) -> &Mass {
        &self.spare_days
    }
}
