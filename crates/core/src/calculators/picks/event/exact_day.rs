//! One full day of an event: its points with bonuses, jointly with the tokens it can use well.

use super::calendar::Calendar;
use crate::calculators::picks::day::{Day, Plan, Rules, points_by_spares};
use crate::calculators::picks::meter::Meter;
use crate::calculators::picks::outcomes::Grid;
use crate::math::lattice::Mass;

/// Points in grid steps, by the number of tokens spent on spare tops.
pub(super) struct ExactDay {
    /// The day has exactly that many spare tops.
    pub exactly: Vec<Mass>,
    /// It has at least that many, and the tokens run out.
    pub at_least: Vec<Mass>,
}

impl ExactDay {
    pub(super) async fn new(calendar: &Calendar<'_>, grid: &Grid, meter: &Meter<'_>) -> Option<Self> {
        let (event, rules) = (calendar.event, calendar.rules);
        let count_spares = event.wants_spares();
        let entries = vec![Mass::default(); if count_spares { rules.items - rules.picks + 1 } else { 1 }];
        let mut day = Self { exactly: entries.clone(), at_least: entries };
        if event.days == 0 {
            return Some(day);
        }
        let (plan, known_share) = (calendar.full_day(0), event.known().1);
        for (known, share) in [(false, 1.0 - known_share), (true, known_share)] {
            if share > 0.0 {
                let by_spares = match known && day.exactly.len() > 1 {
                    true => known_day_by_spares(plan, grid, meter).await?,
                    false => points_by_spares(plan, plan.start(known, 0), grid, count_spares, meter).await?,
                };
                day.add(calendar, grid, &by_spares, known, share, meter);
            }
        }
        Some(day)
    }

    fn add(
        &mut self,
        calendar: &Calendar,
        grid: &Grid,
        by_spares: &[Mass],
        known: bool,
        share: f64,
        meter: &Meter,
    ) {
        let (event, rules) = (calendar.event, calendar.rules);
        let mut at_least = Mass::default();
        for (tokens, exactly) in by_spares.iter().enumerate().rev() {
            at_least.add(exactly, 0, 1.0);
            let (covered, items) = ((rules.picks + tokens) as f64, rules.items as f64);
            for (points, into) in
                [(exactly, &mut self.exactly[tokens]), (&at_least, &mut self.at_least[tokens])]
            {
                let mut points = points.clone();
                for (index, bonus) in event.bonuses.iter().enumerate() {
                    if !known || event.known_bonus() != Some(index) {
                        let before = std::mem::take(&mut points);
                        points.add(&before, 0, (items - covered) / items);
                        points.add(&before, grid.steps(bonus.points), covered / items);
                        meter.count(2 * before.len());
                    }
                }
                into.add(&points, 0, share);
            }
        }
    }
}

/// When a pick is always kept for the known item, the day is two separate games: that item alone, and
/// the others with one pick fewer. With a smaller bonus a token may win it, which only sampling covers.
async fn known_day_by_spares(plan: &Plan<'_>, grid: &Grid, meter: &Meter<'_>) -> Option<Vec<Mass>> {
    let Rules { faces, items, picks, .. } = plan.rules;
    plan.rules.always_picks_known(plan.day.known_bonus).then_some(())?;
    let mut games = Vec::new();
    for (items, picks) in [(1, 1), (items - 1, picks - 1)] {
        let rules = Rules::new(faces.clone(), items, picks);
        let plan = Plan::solve(&rules, Day { known_bonus: 0.0, ..plan.day }, &[], meter).await;
        games.push(points_by_spares(&plan, plan.start(false, 0), grid, true, meter).await?);
    }
    let mut known = Mass::default();
    known.add(&games[0][0], grid.steps(plan.day.known_bonus), 1.0);
    Some(games[1].iter().map(|others| others.plus(&known)).collect())
}
