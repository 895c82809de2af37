//! One day: the best play, what it scores, and how to put it to a player.

mod advice;
mod boards;
mod orders;
mod play;
mod points;
mod policy;
mod rerolls;
mod rules;
mod thresholds;
mod walk;

pub(super) use advice::{Choice, advise};
pub(super) use play::{PLAY_STEPS, PlayedDay};
pub(super) use points::{day_points, points_by_spares};
pub(super) use policy::{Day, Policy};
pub(super) use rerolls::RerollWork;
pub(super) use rules::Rules;
pub(super) use thresholds::{KnownPolicy, RerollRule, known_policy, reroll_rules, take_at_least};
pub(super) use walk::rank_sum;
