//! One day: the best play, what it scores, and how to put it to a player.

mod advice;
mod boards;
mod orders;
mod plan;
mod play;
mod points;
mod policy;
mod rerolls;
mod rules;
mod walk;

pub(super) use advice::{Choice, advise};
pub(super) use plan::{Day, Plan};
pub(super) use play::{PLAY_STEPS, Table};
pub(super) use points::{day_outcomes, points_by_spares};
pub(super) use policy::{KnownPolicy, RerollRule, known_policy, reroll_rules, take_at_least};
pub(super) use rerolls::RerollWork;
pub(super) use rules::Rules;
pub(super) use walk::rank_sum;
