//! Positions with their chances. Equal positions merge, and all keep the order they came in.

/// Three tables are in use at once, and each may hold twice what it uses.
const MOST_BYTES: usize = 24 << 20;

#[derive(Default)]
pub(super) struct Table {
    width: usize,
    cells: Vec<u16>,
    chances: Vec<f64>,
    /// Open addressing: a position's index plus 1, or 0 where free.
    slots: Vec<u32>,
}

impl Table {
    /// Empties the table for positions of `width` cells, a multiple of 4.
    pub(super) fn reset(&mut self, width: usize) {
        self.width = width;
        self.slots.clear();
        self.slots.resize((2 * self.len()).next_power_of_two().max(32), 0);
        self.cells.clear();
        self.chances.clear();
    }

    pub(super) fn len(&self) -> usize {
        self.chances.len()
    }

    pub(super) fn is_full(&self) -> bool {
        self.len() * (2 * self.width + 16) > MOST_BYTES
    }

    pub(super) fn get(&self, index: usize) -> (&[u16], f64) {
        (&self.cells[index * self.width..][..self.width], self.chances[index])
    }

    /// Adds to the chance of the position that the first `width` cells describe.
    pub(super) fn add(&mut self, cells: &[u16], chance: f64) {
        let cells = &cells[..self.width];
        let slot = self.slot_of(cells);
        if let Some(index) = self.slots[slot].checked_sub(1) {
            self.chances[index as usize] += chance;
            return;
        }
        self.cells.extend_from_slice(cells);
        self.chances.push(chance);
        self.slots[slot] = self.len() as u32;
        if 2 * self.len() > self.slots.len() {
            self.grow();
        }
    }

    /// The slot that holds these cells, or the free one where they belong.
    fn slot_of(&self, cells: &[u16]) -> usize {
        let mask = self.slots.len() - 1;
        let mut slot = hash(cells) as usize & mask;
        while self.slots[slot] != 0 && self.get(self.slots[slot] as usize - 1).0 != cells {
            slot = (slot + 1) & mask;
        }
        slot
    }

    fn grow(&mut self) {
        self.slots = vec![0; 2 * self.slots.len()];
        for index in 0..self.len() {
            let slot = self.slot_of(self.get(index).0);
            self.slots[slot] = index as u32 + 1;
        }
    }
}

fn hash(cells: &[u16]) -> u32 {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    let mut hash = 0u64;
    for &[a, b, c, d] in cells.as_chunks().0 {
        let word = u64::from(a) | u64::from(b) << 16 | u64::from(c) << 32 | u64::from(d) << 48;
        hash = (hash ^ word).wrapping_mul(GOLDEN_RATIO);
        hash ^= hash >> 32;
    }
    (hash.wrapping_mul(GOLDEN_RATIO) >> 32) as u32
}
