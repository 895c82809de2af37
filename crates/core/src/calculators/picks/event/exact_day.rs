//! One full day of an event: its points with bonuses, jointly with the tokens it can use well.

use super::calendar::Calendar;
use crate::calculators::picks::day::{Day, Policy, Rules, points_by_spares};
use crate::calculators::picks::grid::Grid;
use crate::frame::effort::{Effort, Spent};
use crate::math::masses::Masses;

/// Points in grid steps, by the number of tokens spent on spare tops.
pub(super) struct ExactDay {
    /// The day has exactly that many spare tops.
    pub exactly: Vec<Masses>,
    /// It has at least that many, and the tokens run out.
    pub at_least: Vec<Masses>,
}

impl ExactDay {
    pub(super) async fn new(
        calendar: &Calendar<'_>,
        grid: &Grid,
        effort: &Effort<'_>,
    ) -> Result<Self, Spent> {
        let event = calendar.event;
        let rules = calendar.rules;
        let count_spares = event.wants_spares();
        let entries = vec![Masses::default(); if count_spares { rules.items - rules.picks + 1 } else { 1 }];
        let mut day = Self { exactly: entries.clone(), at_least: entries };
        if event.days == 0 {
            return Ok(day);
        }
        let policy = calendar.full_day(0);
        let known_share = event.known().1;
        for (known, share) in [(false, 1.0 - known_share), (true, known_share)] {
            if share > 0.0 {
                let by_spares = match known && day.exactly.len() > 1 {
                    true => known_day_by_spares(policy, grid, effort).await?,
                    false => {
                        points_by_spares(policy, policy.start(known, 0), grid, count_spares, effort).await?
                    }
                };
                day.add(calendar, grid, &by_spares, known, share, effort)?;
            }
        }
        Ok(day)
    }

    fn add(
        &mut self,
        calendar: &Calendar,
        grid: &Grid,
        by_spares: &[Masses],
        known: bool,
        share: f64,
        effort: &Effort,
    ) -> Result<(), Spent> {
        let event = calendar.event;
        let rules = calendar.rules;
        let mut at_least = Masses::default();
        for (tokens, exactly) in by_spares.iter().enumerate().rev() {
            at_least.add(exactly, 1.0);
            let covered = (rules.picks + tokens) as f64;
            let items = rules.items as f64;
            for (points, into) in
                [(exactly, &mut self.exactly[tokens]), (&at_least, &mut self.at_least[tokens])]
            {
                let mut points = points.clone();
                for (index, bonus) in event.bonuses.iter().enumerate() {
                    if !known || event.known_bonus() != Some(index) {
                        let before = std::mem::take(&mut points);
                        points.add(&before, (items - covered) / items);
                        points.add_shifted(&before, grid.steps(bonus.points), covered / items);
                        effort.count(2 * before.len())?;
                    }
                }
                into.add(&points, share);
            }
        }
        Ok(())
    }
}

/// When a pick is always kept for the known item, the day is two separate games: that item alone, and
/// the others with one pick fewer.
async fn known_day_by_spares(
    policy: &Policy<'_>,
    grid: &Grid,
    effort: &Effort<'_>,
) -> Result<Vec<Masses>, Spent> {
    let Rules { faces, items, picks, .. } = policy.rules;
    let mut games = Vec::new();
    for (items, picks) in [(1, 1), (items - 1, picks - 1)] {
        let rules = Rules::new(faces.clone(), items, picks);
        let policy = Policy::solve(&rules, Day { known_bonus: 0.0, ..policy.day }, &[], effort).await?;
        games.push(points_by_spares(&policy, policy.start(false, 0), grid, true, effort).await?);
    }
    let mut known = Masses::default();
    known.add_shifted(&games[0][0], grid.steps(policy.day.known_bonus), 1.0);
    Ok(games[1].iter().map(|others| others.plus(&known)).collect())
}
