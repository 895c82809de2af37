//! The best play as tables that a guide can print.

use super::policy::{Policy, Take};
use super::rerolls::Move;
use super::rules::State;
use crate::frame::apply;
use crate::frame::effort::{Effort, Spent};
use crate::math::chance::share;

/// The least values to take while the known item is still there and no reroll is left.
#[apply(output)]
pub(crate) struct KnownPolicy {
    /// For the known item itself; absent if it should wait whatever it shows.
    pub known: Option<f64>,
    /// For the others, if the known item is not taken this round; absent if they should wait.
    pub plain: Option<f64>,
    /// In the last round there is no waiting: the highest are taken, counting the bonus.
    pub last_round: bool,
}

/// When the next reroll is spent, on a board just drawn.
#[apply(output)]
pub(crate) struct RerollRule {
    pub round: usize,
    pub left: usize,
    pub known: bool,
    pub rerolls: usize,
    pub chance: f64,
    /// The lowest plain item is rerolled only if the worst of those that could be picked shows at most this.
    pub plain_up_to: Option<f64>,
    /// The known item is rerolled only if it shows at most this.
    pub known_up_to: Option<f64>,
}

/// By round, then picks left − 1.
fn table<Cell>(policy: &Policy, known: bool, cell: impl Fn(State) -> Cell) -> Vec<Vec<Cell>> {
    let row =
        |round| (1..=policy.rules.picks).map(|left| cell(State { round, left, known, rerolls: 0 })).collect();
    (0..policy.day.rounds).map(row).collect()
}

/// The least value that makes `take` as good as taking nothing, with `bonus` paid on top.
fn least_value(policy: &Policy, state: State, take: Take, bonus: f64) -> Option<f64> {
    let faces = &policy.rules.faces;
    let held = policy.worth(state.after(Take { plain: 0, known: false }));
    let bar =
        if held.is_finite() { held - policy.worth(state.after(take)) - bonus - policy.tie } else { held };
    faces.values.get(faces.level_from(bar)).copied()
}

const ONE_PLAIN: Take = Take { plain: 1, known: false };

pub(crate) fn take_at_least(policy: &Policy) -> Vec<Vec<f64>> {
    // No pick is worth more later than the top value is now.
    table(policy, false, |state| {
        least_value(policy, state, ONE_PLAIN, 0.0).unwrap_or(policy.rules.faces.top())
    })
}

pub(crate) fn known_policy(policy: &Policy) -> Vec<Vec<KnownPolicy>> {
    let bonus = policy.day.known_bonus;
    table(policy, true, |state| KnownPolicy {
        known: least_value(policy, state, Take { plain: 0, known: true }, bonus),
        plain: least_value(policy, state, ONE_PLAIN, 0.0).filter(|_| policy.rules.plain(state) > 0),
        last_round: state.round + 1 == policy.day.rounds,
    })
}

pub(crate) async fn reroll_rules(policy: &Policy<'_>, effort: &Effort<'_>) -> Result<Vec<RerollRule>, Spent> {
    let mut found = Vec::new();
    let with_known = policy.day.known_bonus > 0.0;
    for round in 0..policy.day.rounds {
        for state in policy.rules.states(round, with_known) {
            for rerolls in 1..=policy.day.rerolls {
                found.push(reroll_rule(policy, State { rerolls, ..state }, effort)?);
                effort.rest().await;
            }
        }
    }
    Ok(found)
}

fn reroll_rule(policy: &Policy, state: State, effort: &Effort) -> Result<RerollRule, Spent> {
    let rules = policy.rules;
    let moves = policy.moves(state);
    let fresh = rules.fresh(state);
    let lowest = &rules.boards_in(state).lowest;
    let mut spent = 0.0;
    let mut kept = 0.0;
    let mut plain_level = None;
    let mut known_level = None;
    for (level, (moves, known)) in
        moves.chunks(fresh.len()).zip(Policy::known_chances(rules, state)).enumerate()
    {
        for (board, &chosen) in moves.iter().enumerate() {
            *if chosen == Move::Pick { &mut kept } else { &mut spent } += known * fresh[board];
            match chosen {
                Move::Pick => {}
                Move::RerollLowest => plain_level = plain_level.max(Some(usize::from(lowest[board]))),
                Move::RerollKnown => known_level = Some(level),
            }
        }
    }
    effort.count(2 * moves.len())?;
    let [plain_up_to, known_up_to] = [plain_level, known_level].map(|level| Some(rules.faces.values[level?]));
    let State { round, left, known, rerolls } = state;
    Ok(RerollRule {
        round: round + 1,
        left,
        known,
        rerolls,
        chance: share(spent, kept),
        plain_up_to,
        known_up_to,
    })
}
