//! Probability spread over whole numbers. It need not sum to 1.

#[derive(Debug, Clone, Default)]
pub(crate) struct Mass {
    start: usize,
    chances: Vec<f64>,
}

impl Mass {
    pub(crate) fn certain(at: usize) -> Self {
        Self { start: at, chances: vec![1.0] }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.chances.is_empty()
    }

    pub(crate) fn len(&self) -> usize {
        self.chances.len()
    }

    /// The numbers that may hold some probability.
    pub(crate) fn span(&self) -> std::ops::Range<usize> {
        self.start..self.start + self.len()
    }

    pub(crate) fn total(&self) -> f64 {
        self.chances.iter().sum()
    }

    /// Each number that holds some probability, ascending.
    pub(crate) fn entries(&self) -> impl Iterator<Item = (usize, f64)> {
        self.span().zip(self.chances.iter().copied()).filter(|&(_, chance)| chance > 0.0)
    }

    fn window(&mut self, start: usize, length: usize) -> &mut [f64] {
        if self.is_empty() {
            self.start = start;
        }
        if start < self.start {
            let (held, room) = (self.len(), self.start - start);
            self.chances.resize(held + room, 0.0);
            self.chances.copy_within(..held, room);
            self.chances[..room].fill(0.0);
            self.start = start;
        }
        let from = start - self.start;
        self.chances.resize(self.len().max(from + length), 0.0);
        &mut self.chances[from..from + length]
    }

    pub(crate) fn add_at(&mut self, at: usize, chance: f64) {
        self.window(at, 1)[0] += chance;
    }

    /// Adds `other`, moved up by `shift` and scaled by `weight`.
    pub(crate) fn add(&mut self, other: &Self, shift: usize, weight: f64) {
        if weight > 0.0 && !other.is_empty() {
            for (sum, chance) in self.window(other.start + shift, other.len()).iter_mut().zip(&other.chances)
            {
                *sum += weight * chance;
            }
        }
    }

    /// The sum of two independent numbers. It is quicker with the sparser one as `other`.
    pub(crate) fn plus(&self, other: &Self) -> Self {
        let mut sum = Self::default();
        for (at, chance) in other.entries() {
            sum.add(self, at, chance);
        }
        sum
    }

    /// Drops at most `cut` of probability from each end.
    pub(crate) fn trim(&mut self, cut: f64) {
        let negligible = |chances: &mut dyn Iterator<Item = &f64>| {
            let mut dropped = 0.0;
            chances
                .take_while(|&chance| {
                    dropped += chance;
                    dropped <= cut
                })
                .count()
        };
        let above = negligible(&mut self.chances.iter().rev());
        self.chances.truncate(self.len() - above);
        let below = negligible(&mut self.chances.iter());
        self.chances.drain(..below);
        self.start += below;
    }
}

#[test]
fn two_dice_make_a_triangle() {
    let mut die = Mass::default();
    for face in [4, 1, 6, 2, 5, 3] {
        die.add_at(face, 1.0);
    }
    let mut sum = die.plus(&die);
    assert_eq!((sum.span(), sum.total()), (2..13, 36.0));
    sum.trim(10.0);
    assert_eq!(sum.entries().collect::<Vec<_>>(), [(6, 5.0), (7, 6.0), (8, 5.0)]);
}
