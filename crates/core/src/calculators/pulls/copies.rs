//! How many copies the last step gives a player who spends everything.

use super::budget::{FAR, afford};
use super::extras::Extras;
use super::plan::Planner;
use super::step::Exit;
use super::walk::Walk;
use crate::frame::effort::{Effort, Spent};

/// Copies less likely than this are not followed.
const FAINT: f64 = 1e-7;

/// Entry k is the chance of making the earlier steps and getting at least k + 1 copies by
/// pull `until`. `entries` are the ways in which the earlier steps end.
pub(super) async fn at_least(
    planner: &Planner<'_>,
    entries: &[Exit],
    until: usize,
    most: usize,
    effort: &Effort<'_>,
) -> Result<Vec<f64>, Spent> {
    let last = planner.pulls.plan.len() - 1;
    let (banner, made) = (planner.pulls.plan[last].banner as usize, planner.pulls.pulls_before(last));
    let rules = &planner.rules[banner];
    let extras = Extras::new(rules.banner, made, most, until, effort).await?;
    afford(extras.known_until == FAR)?;
    let mut chances = vec![0.0; most];
    for entry in entries.iter().filter(|entry| !entry.pulls.is_empty()) {
        let mut walk = Walk::new(rules, &entry.standing, made);
        for wins in 0..=most {
            effort.spend((4 * entry.pulls.len() + extras.eras.len() * most) as u64).await?;
            let arrived = walk.arrivals().cumulative();
            for (index, era) in extras.eras.iter().enumerate() {
                // Those who have this era's number of pulls left, and at least `wins` wins in them.
                let (first, masses) =
                    entry.pulls.slice((until + 1).saturating_sub(extras.end_of(index)), until + 1 - era.from);
                let mass: f64 =
                    (first..).zip(masses).map(|(spent, mass)| mass * arrived.up_to(until - spent)).sum();
                for copies in wins.max(1)..=most {
                    let enough = if wins == 0 { 1.0 } else { era.fewer[copies - wins + 1] };
                    chances[copies - 1] += mass * (enough - era.fewer[copies - wins]);
                }
            }
            if wins == most || arrived.up_to(FAR) < FAINT {
                break;
            }
            walk.advance(until - entry.pulls.first, effort).await?;
        }
    }
    Ok(chances)
}
