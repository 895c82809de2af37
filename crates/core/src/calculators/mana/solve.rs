//! Solves the spells behind a first answer, and adds the advice as far as its budgets allow.

use super::advice::{best_swap, by_turn, grid, sources};
use super::appraisal::{Appraiser, IN_FULL, LIKELY_CHOICES, Query};
use super::deck::Deck;
use super::report::{ManaReport, Odds};
use crate::frame::effort::Effort;
use crate::frame::{Mode, Report, Work};
use crate::math::order::sorted_by;

/// Work budgets. A step is about 16 multiplications or look-ups.
const ANSWER_STEPS: u64 = 4_000_000;
const ADVICE_STEPS: u64 = 1_000_000;
const STEPS_A_SLICE: u64 = 20_000;

pub(super) async fn solve(deck: &Deck<'_>, work: &Work) -> Report {
    let effort = Effort::new(work, ANSWER_STEPS).pausing_every(STEPS_A_SLICE);
    let mut appraiser = Appraiser::new(deck, &effort);
    let queries = appraiser.queries(&deck.lands);
    let mut report = ManaReport::new(deck, odds(&mut appraiser, &queries).await);

    // The costs with the fewest classes are the least work, so a tight budget leaves the fewest inexact.
    let easiest_first = sorted_by(&queries, |a, b| a.classes.len().cmp(&b.classes.len()));
    let solving = async {
        for depth in [LIKELY_CHOICES, IN_FULL] {
            for query in &easiest_first {
                appraiser.appraise(query, depth).await;
            }
        }
    };
    work.behind(|| Some(Report::new(&report)), solving).await;
    report = ManaReport::new(deck, odds(&mut appraiser, &queries).await);

    if work.mode() != Mode::Brief {
        let answer = Report::new(&report);
        work.behind(|| Some(answer), advise(&mut appraiser, &mut report)).await;
    }
    report.detail.steps = effort.steps() as f64;
    Report::new(&report)
}

/// As far as each is solved so far.
async fn odds(appraiser: &mut Appraiser<'_>, queries: &[Query]) -> Vec<Odds> {
    let mut odds = Vec::new();
    for query in queries {
        odds.push(appraiser.appraise(query, 0).await.odds());
    }
    odds
}

async fn advise(appraiser: &mut Appraiser<'_>, report: &mut ManaReport) {
    let effort = appraiser.effort;
    let answer_steps = effort.steps();
    effort.allow(ADVICE_STEPS);
    let Some(&worst) = report.detail.order.first() else {
        report.detail.grid = grid(appraiser).await;
        return;
    };
    report.detail.colours = sources(appraiser).await.unwrap_or_default();
    report.detail.by_turn = by_turn(appraiser, worst).await;
    // A swapped deck can take somewhat longer than this one did.
    effort.allow(ADVICE_STEPS + 2 * answer_steps);
    let swap = best_swap(appraiser, report, answer_steps).await;
    report.detail.swap_searched = swap.is_ok();
    report.detail.swap = swap.ok().flatten();
}
