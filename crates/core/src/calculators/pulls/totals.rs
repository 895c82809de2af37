//! The totals of recent one-goal questions. The cells of a table share a few between them, since a
//! total depends on neither the budget nor the confidence.

use std::cell::RefCell;
use std::rc::Rc;

use super::exact::{Solver, Total};
use super::scenario::{Banner, Loot, Pulls, Step};
use crate::frame::effort::{Effort, Spent};
use crate::frame::{Mode, Work};

/// Enough for a table's longer side.
const MOST_KEPT: usize = 16;
/// A total that took more may be a long table, which is not worth its memory.
const MOST_STEPS_KEPT: u64 = 10_000_000;

/// All that a total depends on.
#[derive(PartialEq)]
struct Goal {
    banner: Banner,
    step: Step,
    batch: u32,
    loot: Option<Loot>,
}

struct Kept {
    goal: Goal,
    total: Rc<Total>,
    steps: u64,
}

#[derive(Default)]
struct Totals(RefCell<Vec<Kept>>);

/// `Solver::total`. A remembered one is charged its steps again, so that no figure depends on the memory.
pub(super) async fn total(
    pulls: &Pulls,
    solver: &mut Solver<'_>,
    work: &Work,
    effort: &Effort<'_>,
) -> Result<Rc<Total>, Spent> {
    // The passes over a longer plan reuse the steps that its total played.
    let ([step], Mode::Brief) = (pulls.plan.as_slice(), work.mode()) else {
        return solver.total(effort).await.map(Rc::new);
    };
    let goal = Goal {
        banner: pulls.banner_of(step).clone(),
        step: step.clone(),
        batch: pulls.batch,
        loot: pulls.loot.clone(),
    };
    let totals = work.remembered::<Totals>();
    if let Some(kept) = totals.0.borrow().iter().find(|kept| kept.goal == goal) {
        return effort.count(kept.steps).map(|()| kept.total.clone());
    }
    let before = effort.steps();
    let total = Rc::new(solver.total(effort).await?);
    let steps = effort.steps() - before;
    if steps <= MOST_STEPS_KEPT {
        let mut kept = totals.0.borrow_mut();
        kept.insert(0, Kept { goal, total: total.clone(), steps });
        kept.truncate(MOST_KEPT);
    }
    Ok(total)
}
