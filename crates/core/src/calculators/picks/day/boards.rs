//! Every way that the highest few values of a board can fall, numbered.
//!
//! A board of width w is a board of width w − 1 (its core) and a lowest level. The boards of one
//! core are numbered in a row, by that level.

use std::ops::Range;

use super::rules::{Rules, State};
use crate::calculators::picks::faces::Faces;
use crate::frame::effort::{Effort, Spent};

#[derive(Default)]
pub(super) struct Boards {
    widths: Vec<Width>,
    /// By `known`, then picks left: the chance of each board when a round begins.
    fresh: [Vec<Vec<f64>>; 2],
}

/// All boards of one width.
#[derive(Default)]
pub(super) struct Width {
    pub core: Vec<u32>,
    pub lowest: Vec<u8>,
    pub sum: Vec<f64>,
    /// By core: its first board. One more entry closes the last row.
    first: Vec<u32>,
    /// By core, then level: the board that holds both.
    joined: Vec<u32>,
}

impl Width {
    fn above(narrower: &Self, faces: &Faces) -> Self {
        let mut wider = Self { first: vec![0], ..Self::default() };
        let levels = faces.count();
        for (core, &lowest) in narrower.lowest.iter().enumerate() {
            for level in 0..=lowest {
                wider.core.push(core as u32);
                wider.lowest.push(level);
                wider.sum.push(narrower.sum[core] + faces.values[usize::from(level)]);
            }
            wider.first.push(wider.len() as u32);
        }
        wider.joined.reserve_exact(narrower.len() * levels);
        for (core, &lowest) in narrower.lowest.iter().enumerate() {
            wider.joined.extend(wider.first[core]..wider.first[core + 1]);
            for level in usize::from(lowest) + 1..levels {
                let raised = narrower.joined[narrower.core[core] as usize * levels + level];
                wider.joined.push(wider.first[raised as usize] + u32::from(lowest));
            }
        }
        wider
    }

    pub(super) fn len(&self) -> usize {
        self.lowest.len()
    }

    fn rows(&self, levels: usize) -> impl Iterator<Item = (Range<usize>, &[u32])> {
        self.first.windows(2).map(|ends| ends[0] as usize..ends[1] as usize).zip(self.joined.chunks(levels))
    }

    /// For each board, the mean `worth` once the lowest item is redrawn. If it is `hidden` below the
    /// board, the new value competes with the board's lowest; otherwise it replaces it.
    pub(super) fn redrawn_worth(&self, faces: &Faces, hidden: bool, worth: &[f64], means: &mut [f64]) {
        for (row, joined) in self.rows(faces.count()) {
            let mut higher = 0.0;
            for level in (0..faces.count()).rev() {
                let worth = worth[joined[level] as usize];
                if level < row.len() {
                    means[row.start + level] = higher + faces.below[level + 1] * worth;
                }
                higher += faces.chances[level] * worth;
            }
            if !hidden {
                means[row].fill(higher);
            }
        }
    }

    /// The same redraw, carrying `chances` of boards forward and adding them to `next`.
    pub(super) fn redraw(&self, faces: &Faces, hidden: bool, chances: &[f64], next: &mut [f64]) {
        for (row, joined) in self.rows(faces.count()) {
            let row = &chances[row];
            let mut replaced = if hidden { 0.0 } else { row.iter().sum() };
            for (level, &board) in joined.iter().enumerate() {
                let here = if hidden && level < row.len() { row[level] } else { 0.0 };
                next[board as usize] += faces.chances[level] * replaced + faces.below[level + 1] * here;
                replaced += here;
            }
        }
    }

    pub(super) fn redraw_steps(&self) -> usize {
        2 * self.joined.len()
    }
}

impl Rules {
    /// Numbers the boards, which policies with rerolls need.
    pub(crate) async fn lay_boards(&mut self, with_known: bool, effort: &Effort<'_>) -> Result<(), Spent> {
        let top = self.faces.top_level() as u8;
        self.boards.widths = vec![Width { lowest: vec![top], sum: vec![0.0], ..Width::default() }];
        for width in 0..self.picks {
            let wider = Width::above(&self.boards.widths[width], &self.faces);
            effort.spend(4 * wider.redraw_steps()).await?;
            self.boards.widths.push(wider);
        }
        for state in self.states(0, with_known) {
            // Each item in turn competes for a place on board 0, which is all bottom values.
            let boards = self.boards_in(state);
            let mut chances = vec![0.0; boards.len()];
            chances[0] = 1.0;
            for _ in 0..self.plain(state) {
                let mut next = vec![0.0; boards.len()];
                boards.redraw(&self.faces, true, &chances, &mut next);
                chances = next;
                effort.spend(boards.redraw_steps()).await?;
            }
            self.boards.fresh[usize::from(state.known)].push(chances);
        }
        Ok(())
    }

    pub(super) fn boards_of(&self, width: usize) -> &Width {
        &self.boards.widths[width]
    }

    pub(super) fn boards_in(&self, state: State) -> &Width {
        self.boards_of(self.width(state))
    }

    pub(super) fn fresh(&self, state: State) -> &[f64] {
        &self.boards.fresh[usize::from(state.known)][state.left - 1]
    }

    /// Whether the lowest plain item lies below those that can be picked.
    pub(super) fn hides_lowest(&self, state: State) -> bool {
        self.plain(state) > state.left
    }

    /// The place of a board in a layer: its highest plain `levels` descend.
    pub(super) fn position(&self, state: State, levels: &[usize], known_level: usize) -> usize {
        let join = |core: usize, rank: usize| self.boards_of(rank + 1).first[core] as usize + levels[rank];
        known_level * self.boards_in(state).len() + (0..self.width(state)).fold(0, join)
    }

    /// Fills `levels` with those of a board of that many, descending.
    pub(super) fn read_board(&self, mut board: usize, levels: &mut [usize]) {
        for (rank, level) in levels.iter_mut().enumerate().rev() {
            let boards = self.boards_of(rank + 1);
            (*level, board) = (boards.lowest[board].into(), boards.core[board] as usize);
        }
    }
}
