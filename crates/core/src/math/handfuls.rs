//! Every way to take some items from a few piles of like items.

use super::combinatorics::binomial;

/// Visits each list of counts within `piles` that sums to `size`, taking from the last piles first.
pub(crate) struct Handfuls {
    piles: Vec<u16>,
    counts: Vec<u16>,
    all_ways: f64,
    finished: bool,
}

impl Handfuls {
    pub(crate) fn new(piles: &[u16], size: u16) -> Self {
        let total: u16 = piles.iter().sum();
        let mut handfuls = Self {
            piles: piles.to_vec(),
            counts: vec![0; piles.len()],
            all_ways: binomial(total.into(), size.into()),
            finished: size > total,
        };
        handfuls.fill_from(0, size);
        handfuls
    }

    /// How many handfuls there are.
    pub(crate) fn count(piles: &[u16], size: u16) -> f64 {
        let mut by_size = vec![0.0; usize::from(size) + 1];
        by_size[0] = 1.0;
        for &pile in piles {
            for size in (0..by_size.len()).rev() {
                by_size[size] = by_size[size.saturating_sub(pile.into())..=size].iter().sum();
            }
        }
        by_size[usize::from(size)]
    }

    pub(crate) fn current(&self) -> Option<&[u16]> {
        (!self.finished).then_some(&self.counts)
    }

    /// The chance that a random handful is the current one.
    pub(crate) fn chance(&self) -> f64 {
        let taken = self.piles.iter().zip(&self.counts).filter(|&(_, &count)| count > 0);
        taken.map(|(&pile, &count)| binomial(pile.into(), count.into())).product::<f64>() / self.all_ways
    }

    pub(crate) fn advance(&mut self) {
        let mut later = 0;
        for pile in (0..self.piles.len()).rev() {
            if later > 0 && self.counts[pile] < self.piles[pile] {
                self.counts[pile] += 1;
                return self.fill_from(pile + 1, later - 1);
            }
            later += self.counts[pile];
        }
        self.finished = true;
    }

    fn fill_from(&mut self, first: usize, mut left: u16) {
        for pile in (first..self.piles.len()).rev() {
            self.counts[pile] = left.min(self.piles[pile]);
            left -= self.counts[pile];
        }
    }
}

/// What is left of `piles` once `taken` is gone.
pub(crate) fn without(piles: &[u16], taken: &[u16]) -> Vec<u16> {
    piles.iter().zip(taken).map(|(pile, taken)| pile - taken).collect()
}
