//! Every way that a turn's draws and actions can go, from many positions at once.
//!
//! Positions advance together by one deal at a time, so orders of play that meet again merge.

use std::mem::swap;

use super::deals::Deals;
use super::kinds::{Kinds, Layout};
use super::table::Table;

/// Takes a position whose actions are over, and its chance. Gives any steps it took beyond the usual.
pub(super) type Ending<'a> = &'a mut dyn FnMut(&Kinds, &mut [u16], f64) -> u64;

pub(super) struct Turn {
    pub kinds: Kinds,
    pub steps: u64,
    /// The mean number of cards that scrying has discarded.
    pub scried_away: f64,
    hand: u16,
    steps_a_deal: u64,
    /// Positions that await a deal, the next of them, and those that will await one more.
    waiting: Table,
    cursor: usize,
    deeper: Table,
    /// The position being dealt to, its chance, and a copy to play a deal on.
    before: Vec<u16>,
    chance: f64,
    after: Vec<u16>,
    deals: Deals,
    /// The known cards among those being scried, by kind.
    in_view: Vec<u16>,
}

impl Turn {
    pub(super) fn new(kinds: Kinds, hand: u32, start: &[u16]) -> Self {
        let (mut waiting, mut deeper) = (Table::default(), Table::default());
        waiting.reset(start.len());
        deeper.reset(start.len());
        waiting.add(start, 1.0);
        Self {
            steps: 0,
            scried_away: 0.0,
            hand: hand as u16,
            steps_a_deal: kinds.len() as u64 + 4,
            waiting,
            cursor: 0,
            deeper,
            before: start.to_vec(),
            chance: 0.0,
            after: start.to_vec(),
            deals: Deals::default(),
            in_view: vec![0; kinds.len()],
            kinds,
        }
    }

    /// Begins the next turn from these positions, and empties their table.
    pub(super) fn restart(&mut self, positions: &mut Table) {
        swap(&mut self.waiting, positions);
        positions.reset(self.kinds.layout.between_turns);
        self.cursor = 0;
    }

    pub(super) fn is_full(&self) -> bool {
        self.deeper.is_full()
    }

    /// Works until the turn is over (true) or the step count reaches `until`.
    pub(super) fn run(&mut self, until: u64, ending: Ending) -> bool {
        while self.steps < until {
            self.steps += self.steps_a_deal;
            if let Some(chance) = self.deals.next() {
                self.play_deal(self.chance * chance, ending);
            } else if self.cursor < self.waiting.len() {
                self.prepare_deal();
            } else if self.deeper.len() > 0 {
                swap(&mut self.waiting, &mut self.deeper);
                self.deeper.reset(self.kinds.layout.width);
                self.cursor = 0;
            } else {
                return true;
            }
        }
        false
    }

    /// Takes the next position through the cards that are certain, and starts dealing the rest.
    fn prepare_deal(&mut self) {
        let Layout { top, pile, discard, playing, scrying, drawn, spent, .. } = self.kinds.layout;
        let (cells, chance) = self.waiting.get(self.cursor);
        self.cursor += 1;
        self.chance = chance;
        let before = &mut self.before;
        before.fill(0);
        before[..cells.len()].copy_from_slice(cells);

        let action =
            before[playing].checked_sub(1).and_then(|kind| self.kinds.faces[usize::from(kind)].action);
        let is_scrying = before[scrying] == 1;
        let mut cards = match action {
            Some(action) if is_scrying => action.scries as u16,
            Some(action) => action.draws as u16,
            None => self.hand.saturating_sub(before[drawn..spent].iter().sum()),
        };
        self.in_view.fill(0);
        while cards > 0 && top < pile && before[top] > 0 {
            let kind = usize::from(before[top] - 1);
            *(if is_scrying { &mut self.in_view[kind] } else { &mut before[drawn + kind] }) += 1;
            before.copy_within(top + 1..pile, top);
            before[pile - 1] = 0;
            cards -= 1;
        }
        let size: u16 = before[pile..discard].iter().sum();
        if cards > size && !is_scrying {
            cards -= size;
            for kind in 0..self.kinds.len() {
                before[drawn + kind] += before[pile + kind];
                before[pile + kind] = std::mem::take(&mut before[discard + kind]);
            }
        }
        self.deals.start(&before[pile..discard], cards);
    }

    fn play_deal(&mut self, chance: f64, ending: Ending) {
        let Layout { pile, playing, scrying, drawn, .. } = self.kinds.layout;
        self.after.copy_from_slice(&self.before);
        if self.before[scrying] == 1 {
            self.scry(chance);
            return self.deeper.add(&self.after, chance);
        }
        let cells = &mut self.after[..];
        for (kind, &dealt) in self.deals.dealt.iter().enumerate() {
            cells[pile + kind] -= dealt;
            cells[drawn + kind] += dealt;
        }
        if let Some(kind) = cells[playing].checked_sub(1) {
            trash(&self.kinds, cells, kind.into());
        }
        if start_action(&self.kinds, cells) {
            self.deeper.add(cells, chance);
        } else {
            self.steps += ending(&self.kinds, cells, chance);
        }
    }

    /// Discards the poor cards in view, and puts the others back with the richest on top.
    fn scry(&mut self, chance: f64) {
        let Layout { top, pile, discard, scrying, .. } = self.kinds.layout;
        let (kinds, cells) = (&self.kinds, &mut self.after);
        let (mut deck, mut coins) = (0, 0);
        for (kind, face) in kinds.faces.iter().enumerate() {
            let on_top =
                cells[top..pile].iter().filter(|&&cell| usize::from(cell) == kind + 1).count() as u16;
            let owned = on_top + self.in_view[kind] + cells[pile + kind] + cells[discard + kind];
            let owned = u32::from(owned + kinds.held(cells, kind));
            deck += owned;
            coins += owned * face.coins;
        }
        for &kind in kinds.richest_first.iter().rev() {
            cells[pile + kind] -= self.deals.dealt[kind];
            let seen = self.in_view[kind] + self.deals.dealt[kind];
            if kind >= kinds.actions && kinds.faces[kind].coins * deck < coins {
                cells[discard + kind] += seen;
                self.scried_away += chance * f64::from(seen);
            } else {
                for _ in 0..seen {
                    cells.copy_within(top..pile - 1, top + 1);
                    cells[top] = kind as u16 + 1;
                }
            }
        }
        cells[scrying] = 0;
        self.steps += self.steps_a_deal * (1 + (pile - top) as u64 / 4);
    }
}

fn trash(kinds: &Kinds, cells: &mut [u16], played: usize) {
    let mut left = kinds.faces[played].action.map_or(0, |action| action.trashes as u16);
    for &kind in &kinds.trash {
        let trashed = left.min(kinds.held(cells, kind));
        cells[kinds.layout.spent + kind] += trashed;
        left -= trashed;
    }
}

/// Plays actions until one needs cards dealt (true), or until none can be played.
fn start_action(kinds: &Kinds, cells: &mut [u16]) -> bool {
    let Layout { playing, scrying, drawn, spent, .. } = kinds.layout;
    loop {
        let (mut actions_left, mut next) = (1, None);
        for kind in (0..kinds.actions).rev() {
            if let Some(action) = kinds.faces[kind].action {
                actions_left += i32::from(cells[spent + kind]) * (action.links as i32 - 1);
                if cells[spent + kind] < cells[drawn + kind] {
                    next = Some((kind, action));
                }
            }
        }
        let Some((kind, action)) = next.filter(|_| actions_left > 0) else { return false };
        cells[spent + kind] += 1;
        if action.scries + action.draws > 0 {
            cells[playing] = kind as u16 + 1;
            cells[scrying] = (action.scries > 0).into();
            return true;
        }
        trash(kinds, cells, kind);
    }
}
