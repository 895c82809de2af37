//! Numbers states in the order they are first met, so that no result depends on a hash.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

const VACANT: u32 = u32::MAX;

/// A set of keys of one width, stored end to end.
pub(crate) struct Interner {
    width: usize,
    count: usize,
    keys: Vec<u16>,
    slots: Vec<u32>,
}

impl Interner {
    pub(crate) fn new(width: usize) -> Self {
        Self { width, count: 0, keys: Vec::new(), slots: vec![VACANT; 16] }
    }

    pub(crate) fn len(&self) -> usize {
        self.count
    }

    pub(crate) fn key(&self, index: usize) -> &[u16] {
        &self.keys[index * self.width..][..self.width]
    }

    pub(crate) fn find(&self, key: &[u16]) -> Option<usize> {
        let index = self.slots[self.slot_for(key)];
        (index != VACANT).then_some(index as usize)
    }

    /// The key's number; a new key gets the next one.
    pub(crate) fn add(&mut self, key: &[u16]) -> usize {
        let slot = self.slot_for(key);
        if self.slots[slot] != VACANT {
            return self.slots[slot] as usize;
        }
        self.slots[slot] = self.count as u32;
        self.keys.extend_from_slice(key);
        self.count += 1;
        if self.count * 2 > self.slots.len() {
            self.slots = vec![VACANT; self.slots.len() * 4];
            for index in 0..self.count {
                let slot = self.slot_for(self.key(index));
                self.slots[slot] = index as u32;
            }
        }
        self.count - 1
    }

    fn slot_for(&self, key: &[u16]) -> usize {
        let mask = self.slots.len() - 1;
        let mut slot = FxBuildHasher.hash_one(key) as usize & mask;
        while self.slots[slot] != VACANT && self.key(self.slots[slot] as usize) != key {
            slot = (slot + 1) & mask;
        }
        slot
    }
}
