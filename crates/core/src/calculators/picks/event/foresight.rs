//! Whether today's popular item can be foreseen, by a rule that players have observed: every item is
//! popular once a cycle, the first item opens the event, and yesterday's lucky item follows if it may.

use super::scenario::PastDay;
use crate::frame::apply;

#[apply(output)]
#[derive(Copy)]
pub(crate) enum Reason {
    FirstDay,
    LuckyYesterday,
    LastOfCycle,
    /// Yesterday's lucky item has been popular in this cycle, so any of the rest may come.
    AlreadyPopular,
}

#[apply(output)]
pub(crate) struct Foresight {
    pub reason: Reason,
    /// The items that may be popular today: one, if it is foreseen.
    pub candidates: Vec<u32>,
    /// The past days, counted from 1, that went against the rule.
    pub exceptions: Vec<usize>,
}

fn candidates(past: &[PastDay], items: u32) -> (Reason, Vec<u32>) {
    let Some(yesterday) = past.last() else { return (Reason::FirstDay, vec![1]) };
    let cycle = &past[past.len() - past.len() % items as usize..];
    let waiting: Vec<u32> = (1..=items).filter(|&item| cycle.iter().all(|day| day.popular != item)).collect();
    match waiting.len() {
        _ if waiting.contains(&yesterday.lucky) => (Reason::LuckyYesterday, vec![yesterday.lucky]),
        1 => (Reason::LastOfCycle, waiting),
        _ => (Reason::AlreadyPopular, waiting),
    }
}

pub(super) fn foresee(past: &[PastDay], items: u32) -> Foresight {
    let broke_rule = |&day: &usize| !candidates(&past[..day - 1], items).1.contains(&past[day - 1].popular);
    let exceptions = (1..=past.len()).filter(broke_rule).collect();
    let (reason, candidates) = candidates(past, items);
    Foresight { reason, candidates, exceptions }
}
