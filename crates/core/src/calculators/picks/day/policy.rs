//! The best play as tables that a guide can print.

use super::plan::{Plan, Take};
use super::rerolls::Move;
use super::rules::State;
use crate::calculators::picks::meter::Meter;
use crate::frame::apply;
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
fn table<Cell>(plan: &Plan, known: bool, cell: impl Fn(State) -> Cell) -> Vec<Vec<Cell>> {
    let row =
        |round| (1..=plan.rules.picks).map(|left| cell(State { round, left, known, rerolls: 0 })).collect();
    (0..plan.day.rounds).map(row).collect()
}

/// The least value that makes `take` as good as taking nothing, with `bonus` paid on top.
fn least_value(plan: &Plan, state: State, take: Take, bonus: f64) -> Option<f64> {
    let (faces, held) = (&plan.rules.faces, plan.worth(state.after(Take { plain: 0, known: false })));
    let bar = if held.is_finite() { held - plan.worth(state.after(take)) - bonus - plan.tie } else { held };
    faces.values.get(faces.level_from(bar)).copied()
}

const ONE_PLAIN: Take = Take { plain: 1, known: false };

pub(in crate::calculators::picks) fn take_at_least(plan: &Plan) -> Vec<Vec<f64>> {
    // No pick is worth more later than the top value is now.
    table(plan, false, |state| least_value(plan, state, ONE_PLAIN, 0.0).unwrap_or(plan.rules.faces.top()))
}

pub(in crate::calculators::picks) fn known_policy(plan: &Plan) -> Vec<Vec<KnownPolicy>> {
    let bonus = plan.day.known_bonus;
    table(plan, true, |state| KnownPolicy {
        known: least_value(plan, state, Take { plain: 0, known: true }, bonus),
        plain: least_value(plan, state, ONE_PLAIN, 0.0).filter(|_| plan.rules.plain(state) > 0),
        last_round: state.round + 1 == plan.day.rounds,
    })
}

pub(in crate::calculators::picks) async fn reroll_rules(
    plan: &Plan<'_>,
    meter: &Meter<'_>,
) -> Vec<RerollRule> {
    let (mut found, with_known) = (Vec::new(), plan.day.known_bonus > 0.0);
    for round in 0..plan.day.rounds {
        for state in plan.rules.states(round, with_known) {
            for rerolls in 1..=plan.day.rerolls {
                found.push(reroll_rule(plan, State { rerolls, ..state }, meter));
                meter.rest().await;
            }
        }
    }
    found
}

fn reroll_rule(plan: &Plan, state: State, meter: &Meter) -> RerollRule {
    let (rules, moves) = (plan.rules, plan.moves(state));
    let (fresh, lowest) = (rules.fresh(state), &rules.boards_in(state).lowest);
    let (mut spent, mut kept, mut plain_level, mut known_level) = (0.0, 0.0, None, None);
    for (level, (moves, known)) in
        moves.chunks(fresh.len()).zip(Plan::known_chances(rules, state)).enumerate()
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
    meter.count(2 * moves.len());
    let [plain_up_to, known_up_to] = [plain_level, known_level].map(|level| Some(rules.faces.values[level?]));
    let State { round, left, known, rerolls } = state;
    RerollRule {
        round: round + 1,
        left,
        known,
        rerolls,
        chance: share(spent, kept),
        plain_up_to,
        known_up_to,
    }
}
