//! Positions with their chances. Equal positions merge, and all keep the order they came in.

use crate::math::interner::Interner;

/// Three tables are in use at once, and each may hold twice what it uses.
const MOST_BYTES: usize = 24 << 20;
/// What a position takes besides its cells: its chance, and its slot.
const BYTES_BESIDE_CELLS: usize = 16;

pub(super) struct Positions {
    cells: Interner,
    chances: Vec<f64>,
}

impl Positions {
    pub(super) fn new(width: usize) -> Self {
        Self { cells: Interner::new(width), chances: Vec::new() }
    }

    pub(super) fn reset(&mut self, width: usize) {
        self.cells.reset(width);
        self.chances.clear();
    }

    pub(super) fn len(&self) -> usize {
        self.chances.len()
    }

    pub(super) fn is_full(&self) -> bool {
        self.len() * (size_of::<u16>() * self.cells.width() + BYTES_BESIDE_CELLS) > MOST_BYTES
    }

    pub(super) fn get(&self, index: usize) -> (&[u16], f64) {
        (self.cells.key(index), self.chances[index])
    }

    /// Adds to the chance of the position that the first `width` cells describe.
    pub(super) fn add(&mut self, cells: &[u16], chance: f64) {
        let index = self.cells.add(&cells[..self.cells.width()]);
        match self.chances.get_mut(index) {
            Some(sum) => *sum += chance,
            None => self.chances.push(chance),
        }
    }
}
