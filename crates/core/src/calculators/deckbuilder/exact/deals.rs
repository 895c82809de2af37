//! Every way to deal some cards from a shuffled pile, one at a time so that work can pause.

#[derive(Default)]
pub(super) struct Deals {
    pile: Vec<u16>,
    /// How many of each kind the current deal holds.
    pub dealt: Vec<u16>,
    /// Its chance, Π C(pile, dealt) / C(Σ pile, Σ dealt), is `factors` of the last kind.
    factors: Vec<f64>,
    /// Pascal's triangle, as far as it has been needed.
    choose: Vec<Vec<f64>>,
    progress: Progress,
}

#[derive(Default, Clone, Copy)]
enum Progress {
    Ready(u16),
    Dealing,
    #[default]
    Finished,
}

impl Deals {
    /// Starts on the deals of `cards` cards, or of the whole pile if it is shorter.
    pub(super) fn start(&mut self, pile: &[u16], cards: u16) {
        let size: u16 = pile.iter().sum();
        let cards = cards.min(size);
        while self.choose.len() <= size.into() {
            let mut row = self.choose.last().cloned().unwrap_or_default();
            for taken in (1..row.len()).rev() {
                row[taken] += row[taken - 1];
            }
            row.push(1.0);
            self.choose.push(row);
        }
        self.pile.clear();
        self.pile.extend_from_slice(pile);
        self.dealt.resize(pile.len(), 0);
        self.factors.resize(pile.len() + 1, 0.0);
        self.factors[0] = 1.0 / self.choose[usize::from(size)][usize::from(cards)];
        self.progress = Progress::Ready(cards);
    }

    /// Moves to the next deal and gives its chance.
    pub(super) fn next(&mut self) -> Option<f64> {
        match std::mem::take(&mut self.progress) {
            Progress::Ready(cards) => Some(self.fill(0, cards)),
            Progress::Dealing => {
                // The last kind that can pass one card on to later kinds does so.
                let (mut later, mut room) = (0, 0);
                for kind in (0..self.pile.len()).rev() {
                    if self.dealt[kind] > 0 && later < room {
                        self.set(kind, self.dealt[kind] - 1);
                        return Some(self.fill(kind + 1, later + 1));
                    }
                    later += self.dealt[kind];
                    room += self.pile[kind];
                }
                None
            }
            Progress::Finished => None,
        }
    }

    /// Deals `cards` from the kinds from `first` on, as early as they fit.
    fn fill(&mut self, first: usize, mut cards: u16) -> f64 {
        for kind in first..self.pile.len() {
            self.set(kind, cards.min(self.pile[kind]));
            cards -= self.dealt[kind];
        }
        self.progress = Progress::Dealing;
        self.factors[self.pile.len()]
    }

    #[inline]
    fn set(&mut self, kind: usize, dealt: u16) {
        self.dealt[kind] = dealt;
        let ways = self.choose[usize::from(self.pile[kind])][usize::from(dealt)];
        self.factors[kind + 1] = self.factors[kind] * ways;
    }
}
