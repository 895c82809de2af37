//! Counts the sets of lands that make up for what a hand lacks, for every size of set at once.
//!
//! The sets of symbols that stay short of sources can be contracted to the one that is shortest, so
//! over the chains A₁ ⊂ … ⊂ Aₖ of them the sum of (−1)ᵏ is 0, or 1 if there are none. Counting sets of
//! lands by size in powers of x, with n(A) the sources of A, that sum is
//!
//! ```text
//! chains(∅) = 1
//! chains(A) = − Σ over B ⊂ A of chains(B) (1 + x)^(n(A) − n(B)), cut off below x^lacks(A)
//! paying    =   Σ over A     of chains(A) (1 + x)^(lands − n(A))
//! ```
//!
//! and A need only run over a stage's shortages. The work does not grow with the kinds of land.

use std::ops::{Add, Sub};

use super::lack::{Class, Stages, Symbols};
use super::scenario::{HAND, MOST_DELAY, MOST_MANA};
use crate::math::combinatorics::binomial_row;

const MOST_SEEN: u32 = (HAND + MOST_MANA) as u32 + MOST_DELAY;

/// A number of sets of lands, and the untapped lands in them added up.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Sets {
    pub count: f64,
    pub untapped: f64,
}

/// Some lands, and how many of them are untapped.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Pile {
    pub lands: usize,
    /// Fractional where it is a mean over hands.
    pub untapped: f64,
}

impl Pile {
    pub(super) fn of(class: Class, copies: u16) -> Self {
        Self { lands: copies.into(), untapped: if class.tapped { 0.0 } else { copies.into() } }
    }

    pub(super) fn tapped(self) -> f64 {
        self.lands as f64 - self.untapped
    }

    fn untapped_part(self) -> Self {
        Self { lands: self.untapped as usize, ..self }
    }
}

impl Add for Pile {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self { lands: self.lands + other.lands, untapped: self.untapped + other.untapped }
    }
}

impl Sub for Pile {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self { lands: self.lands - other.lands, untapped: self.untapped - other.untapped }
    }
}

/// The lands that can still be drawn.
#[derive(Clone, Default)]
pub(super) struct Library {
    pub all: Pile,
    /// The sources of each set of symbols; the last set is all the symbols.
    pub sources: Vec<Pile>,
}

impl Library {
    pub(super) fn new(classes: &[Class], symbols: usize) -> Self {
        let mut library = Self { all: Pile::default(), sources: vec![Pile::default(); 1 << symbols] };
        for &class in classes {
            library.change(class.pays, |pile| pile + Pile::of(class, class.copies));
        }
        library
    }

    /// The lands that can pay some part of the cost.
    pub(super) fn fitting(&self, has_generic: bool) -> Pile {
        if has_generic { self.all } else { self.sources[self.sources.len() - 1] }
    }

    pub(super) fn take(&mut self, class: Class) {
        self.change(class.pays, |pile| pile - Pile::of(class, 1));
    }

    pub(super) fn put_back(&mut self, class: Class) {
        self.change(class.pays, |pile| pile + Pile::of(class, 1));
    }

    fn change(&mut self, pays: Symbols, change: impl Fn(Pile) -> Pile) {
        self.all = change(self.all);
        for (set, pile) in self.sources.iter_mut().enumerate() {
            if set & usize::from(pays) != 0 {
                *pile = change(*pile);
            }
        }
    }
}

/// Pascal's triangle, and room to work in.
pub(super) struct Counter {
    choose: Vec<Vec<f64>>,
    /// For the empty set and each shortage: its symbols, its sources, and where its terms end.
    links: Vec<(Symbols, Pile, usize)>,
    terms: Vec<Sets>,
    paying: Vec<Sets>,
    /// Multiplications so far, for work budgets.
    pub products: usize,
}

impl Counter {
    pub(super) fn new(lands: u16) -> Self {
        let choose = (0..=lands).map(|lands| binomial_row(lands.into(), MOST_SEEN)).collect();
        Self { choose, links: Vec::new(), terms: Vec::new(), paying: Vec::new(), products: 0 }
    }

    /// The sets of 0, 1, … `sizes` − 1 lands from `library` with which `stage` lacks nothing.
    pub(super) fn paying(
        &mut self,
        stages: &Stages,
        stage: usize,
        library: &Library,
        sizes: usize,
    ) -> &[Sets] {
        self.clear(sizes);
        self.add_chains(stages, stage, library.all, |set| library.sources[set], 1.0);
        if stages.get(stage).lacks_untapped {
            // If lands pay at all, they can pay with any one of them that fits a symbol. So only the
            // sets with no such untapped land are to be taken off.
            let fitting = library.fitting(stages.has_generic);
            let tapped_sources = |set: usize| library.sources[set] - library.sources[set].untapped_part();
            self.add_chains(stages, stage, library.all - fitting.untapped_part(), tapped_sources, -1.0);
        }
        &self.paying
    }

    /// Every set from `pile`.
    pub(super) fn every(&mut self, pile: Pile, sizes: usize) -> &[Sets] {
        self.clear(sizes);
        self.products += add_product(&self.choose, &mut self.paying, &[EMPTY_SET], pile, 1.0);
        &self.paying
    }

    fn clear(&mut self, sizes: usize) {
        self.paying.clear();
        self.paying.resize(sizes, Sets::default());
    }

    fn add_chains(
        &mut self,
        stages: &Stages,
        stage: usize,
        all: Pile,
        sources: impl Fn(usize) -> Pile,
        sign: f64,
    ) {
        self.links.clear();
        self.terms.clear();
        self.terms.push(EMPTY_SET);
        self.links.push((0, Pile::default(), 1));
        self.products += add_product(&self.choose, &mut self.paying, &self.terms, all, sign);
        for shortage in &stages.get(stage).shortages {
            let own_sources = sources(shortage.symbols.into());
            let own_start = self.terms.len();
            self.terms.resize(own_start + shortage.lacks, Sets::default());
            let (earlier, own) = self.terms.split_at_mut(own_start);
            let mut start = 0;
            for &(symbols, sources, end) in &self.links {
                if symbols & !shortage.symbols == 0 {
                    self.products +=
                        add_product(&self.choose, own, &earlier[start..end], own_sources - sources, -1.0);
                }
                start = end;
            }
            self.products += add_product(&self.choose, &mut self.paying, own, all - own_sources, sign);
            self.links.push((shortage.symbols, own_sources, self.terms.len()));
        }
    }
}

const EMPTY_SET: Sets = Sets { count: 1.0, untapped: 0.0 };

/// Adds `sign` × `sets` × (1 + x)^`pile` to `sum`, as far as `sum` goes. Returns the products made.
#[inline]
fn add_product(choose: &[Vec<f64>], sum: &mut [Sets], sets: &[Sets], pile: Pile, sign: f64) -> usize {
    let untapped_share = pile.untapped / pile.lands.max(1) as f64;
    let mut products = 0;
    for (taken, ways) in choose[pile.lands].iter().enumerate().take(sum.len()) {
        let ways = sign * ways;
        let mean_untapped = taken as f64 * untapped_share;
        for (sum, sets) in sum[taken..].iter_mut().zip(sets) {
            sum.count += ways * sets.count;
            sum.untapped += ways * (sets.untapped + mean_untapped * sets.count);
            products += 1;
        }
    }
    products
}
