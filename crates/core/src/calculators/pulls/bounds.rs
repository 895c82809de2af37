//! What is certain and what is impossible. A table cannot tell, as it drops negligible tails.

use super::check::PullsFault;
use super::reach::{NEVER, Reach, Span, Stuck, Wait};
use super::rules::{Promise, Table, members};
use super::scenario::{Banner, GuaranteeKind, Pulls, Step};
use crate::frame::Path;
use crate::frame::error::Error;
use crate::math::chance::Support;

pub(super) struct Bounds {
    /// The pulls made by the end of each step.
    pub steps: Vec<Span>,
    /// The same, had the last step asked for 1, 2, … copies.
    pub copies: Vec<Span>,
    /// The first banner on which a step may never end, and whether it never does.
    unending: Option<(usize, Stuck, bool)>,
}

pub(super) fn check_reach(pulls: &Pulls, path: &Path) -> Result<(), Error> {
    let Some((banner, stuck, always)) = Bounds::new(pulls, 0).unending else { return Ok(()) };
    let path = path.at("banners").at(banner);
    Err(match stuck {
        Stuck::NoTopItem => path.at("rate").refuse(PullsFault::NoTopItem { always }),
        Stuck::NoWantedItem => path.at("featured").refuse(PullsFault::NoWantedItem { always }),
    })
}

impl Span {
    pub(super) fn support(self) -> Support {
        Support { least: self.least as u64, worst: (self.worst < 9e15).then_some(self.worst as u64) }
    }
}

/// One banner's progress through the plan.
struct Track<'a> {
    banner: &'a Banner,
    table: Table,
    /// The pulls made on this banner by those who now stand in each state.
    spent: Vec<Span>,
    next_top: Wait,
    later_tops: Wait,
    /// From a win in each state, once needed.
    repeated: Vec<Option<Reach>>,
}

impl Bounds {
    pub(super) fn new(pulls: &Pulls, most_copies: usize) -> Self {
        let mut tracks: Vec<Track> = pulls.banners.iter().map(Track::new).collect();
        let mut bounds = Self { steps: Vec::new(), copies: Vec::new(), unending: None };
        let mut spent = vec![Span::AT_ONCE; tracks.len()];
        for (index, step) in pulls.plan.iter().enumerate() {
            let banner = step.banner as usize;
            let most = if index + 1 == pulls.plan.len() { most_copies } else { 0 };
            spent[banner] = Span::AT_ONCE;
            let elsewhere = spent.iter().fold(Span::AT_ONCE, |sum, &span| sum.then(span));
            let (ends, stuck) = tracks[banner].take(step, pulls.pulls_before(index), pulls.batch, most);
            spent[banner] = ends[0];
            bounds.steps.push(elsewhere.then(ends[0]));
            bounds.copies = ends[1..].iter().map(|&end| elsewhere.then(end)).collect();
            bounds.unending = bounds.unending.or(stuck.map(|stuck| (banner, stuck, !ends[0].is_possible())));
        }
        bounds
    }
}

impl<'a> Track<'a> {
    fn new(banner: &'a Banner) -> Self {
        let table = Table::new(banner.states());
        let mut spent = vec![Span::NONE; table.states()];
        spent[banner.start.state as usize] = Span::AT_ONCE;
        let (next_top, later_tops) = (Wait::from_pity(banner, banner.start.pity), Wait::from_pity(banner, 0));
        Self { banner, repeated: spent.iter().map(|_| None).collect(), table, spent, next_top, later_tops }
    }

    /// When the step ends, then when 1 to `most` copies come; and why it may not end.
    fn take(&mut self, step: &Step, made: u32, batch: u32, most: usize) -> (Vec<Span>, Option<Stuck>) {
        // Otherwise the step ends on a known win, and each state keeps its own count of pulls.
        let ends_anywhere = step.is_set() || batch > 1 || self.banner.extras().next().is_some();
        let (total, mut now) = (step.total_copies() as usize, self.spent.clone());
        let before = if ends_anywhere { hull(&now) } else { Span::AT_ONCE };
        now.iter_mut()
            .filter(|span| ends_anywhere && span.is_possible())
            .for_each(|span| *span = Span::AT_ONCE);
        // The unluckiest player draws the same item of a set again and again.
        let least_needed = step.items.iter().map(|item| step.copies_of(item) as usize).min();
        let useful = if step.is_set() { least_needed.unwrap_or(0) } else { usize::MAX };
        let (mut wins, mut stuck) = (vec![hull(&now)], None);
        let legs = total.max(most) + if step.is_set() { self.table.states() } else { 0 };
        for leg in 0..legs {
            let why = self.next_win(&mut now, (leg == 0).then_some(made));
            stuck = stuck.or(why.map(|why| (leg, why)));
            wins.push(Span { worst: if stuck.is_some() { NEVER } else { hull(&now).worst }, ..hull(&now) });
            if leg + 1 == total && !ends_anywhere {
                self.spent.clone_from(&now);
            }
        }
        let gifts: Vec<Span> =
            (0..=total.max(most)).map(|copies| extras_give(self.banner, made, copies)).collect();
        let end = |copies: usize| {
            let (mut least, mut worst, batch) = (NEVER, NEVER, f64::from(batch));
            for pulled in 0..=copies {
                let (win, gift) = (wins[pulled], gifts[copies - pulled]);
                least = least.min(win.least.max(gift.least));
                worst = if pulled <= useful { worst.min(win.worst.max(gift.worst)) } else { worst };
            }
            before.then(Span { least: (least / batch).ceil() * batch, worst: (worst / batch).ceil() * batch })
        };
        let ends: Vec<Span> = std::iter::once(total).chain(1..=most).map(end).collect();
        let rescued = |leg: usize| {
            let missing = total.saturating_sub(leg.min(useful));
            gifts[missing].worst < NEVER || self.banner.extras().any(|extra| extra.repeats)
        };
        let stuck = stuck.filter(|&(leg, _)| !rescued(leg)).map(|(_, why)| why);
        if ends_anywhere {
            self.scatter(ends[0])
        } else {
            self.next_top = self.later_tops
        }
        (ends, stuck)
    }

    /// Moves `now` on to the next wanted item. `made` is given for a step's first.
    fn next_win(&mut self, now: &mut Vec<Span>, made: Option<u32>) -> Option<Stuck> {
        let (mut next, mut stuck) = (vec![Span::NONE; now.len()], None);
        for (state, so_far) in now.iter().enumerate().filter(|(_, span)| span.is_possible()) {
            let new = |first, promise| Reach::new(&self.table, state, first, self.later_tops, promise);
            let first = made.map(|made| new(self.next_top, Promise::first(self.banner, made)));
            let reach = match &first {
                Some(first) => first,
                None => self.repeated[state]
                    .get_or_insert_with(|| new(self.later_tops, Promise::repeated(self.banner))),
            };
            stuck = stuck.or(reach.stuck);
            for (next, &won) in next.iter_mut().zip(&reach.won).filter(|(_, won)| won.is_possible()) {
                *next = next.or(so_far.then(won));
            }
        }
        *now = next;
        stuck
    }

    /// After a step that can end between wins, allows any pity and any state that can follow.
    fn scatter(&mut self, spent: Span) {
        let promises = self.banner.guarantees.iter().any(|rule| rule.kind != GuaranteeKind::Extra);
        let mut states =
            (0..).zip(&self.spent).fold(0, |set, (state, span)| set | u64::from(span.is_possible()) << state);
        for _ in 0..self.table.states() {
            let promised = members(states)
                .fold(0, |set, state| set | u64::from(promises) << self.table.guaranteed[state]);
            states |= self.table.after(states, true) | self.table.after(states, false) | promised;
        }
        members(states).for_each(|state| self.spent[state] = spent);
        let span = self.next_top.span.or(self.later_tops.span);
        let least = if span.is_possible() { 1.0 } else { NEVER };
        self.next_top =
            Wait { span: Span { least, ..span }, endless: self.next_top.endless || self.later_tops.endless };
    }
}

fn hull(spans: &[Span]) -> Span {
    spans.iter().fold(Span::NONE, |all, &span| all.or(span))
}

/// The pull of a step by which extras can, and by which they must, have given these copies.
fn extras_give(banner: &Banner, made: u32, copies: usize) -> Span {
    let pull = |least_chance: f64| {
        let given = |pulls: u64| -> u64 {
            let times = |at: u64, repeats: bool, pulls: u64| {
                if repeats { pulls / at } else { u64::from(pulls >= at) }
            };
            let counted = banner.extras().filter(|extra| extra.chance >= least_chance).map(|extra| {
                let by = |pulls| times(extra.at.into(), extra.repeats, pulls);
                u64::from(extra.tries) * (by(u64::from(made) + pulls) - by(made.into()))
            });
            counted.sum()
        };
        let (mut low, mut high) = (0, 1 << 28);
        if given(high) < copies as u64 {
            return NEVER;
        }
        while low < high {
            let middle = (low + high) / 2;
            if given(middle) >= copies as u64 { high = middle } else { low = middle + 1 }
        }
        high as f64
    };
    Span { least: pull(0.0), worst: pull(1.0) }
}
