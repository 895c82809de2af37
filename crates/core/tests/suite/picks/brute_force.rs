//! The best play by trying everything: any pick or any reroll of any item, one at a time.

use std::collections::HashMap;

pub struct Game {
    pub values: Vec<f64>,
    pub chances: Vec<f64>,
    pub rounds: usize,
    /// Paid for item 0.
    pub bonus: f64,
    /// The worth of ending the day with 0, 1, … rerolls.
    pub kept: Vec<f64>,
    pub seen: HashMap<Moment, f64>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Moment {
    pub round: usize,
    pub left: usize,
    pub rerolls: usize,
    /// What each item shows; `None` once picked.
    pub board: Vec<Option<usize>>,
}

impl Game {
    pub fn new(values: &[f64], weights: &[f64], rounds: usize, bonus: f64) -> Self {
        let chances = weights.iter().map(|weight| weight / weights.iter().sum::<f64>()).collect();
        Self { values: values.to_vec(), chances, rounds, bonus, kept: Vec::new(), seen: HashMap::new() }
    }

    pub fn day(&mut self, items: usize, picks: usize, rerolls: usize) -> f64 {
        let start = Moment { round: 0, left: picks, rerolls, board: vec![Some(0); items] };
        self.redrawn(start, &(0..items).collect::<Vec<_>>())
    }

    /// The mean worth once these items are drawn again.
    fn redrawn(&mut self, mut moment: Moment, items: &[usize]) -> f64 {
        let Some((&item, others)) = items.split_first() else { return self.best(&moment) };
        let mut mean = 0.0;
        for face in 0..self.values.len() {
            moment.board[item] = Some(face);
            mean += self.chances[face] * self.redrawn(moment.clone(), others);
        }
        mean
    }

    pub fn best(&mut self, moment: &Moment) -> f64 {
        if moment.left == 0 {
            return self.kept.get(moment.rerolls).copied().unwrap_or(0.0);
        }
        if let Some(&known) = self.seen.get(moment) {
            return known;
        }
        let open: Vec<usize> = (0..moment.board.len()).filter(|&item| moment.board[item].is_some()).collect();
        let mut best = f64::NEG_INFINITY;
        if moment.round + 1 < self.rounds {
            best = self.redrawn(Moment { round: moment.round + 1, ..moment.clone() }, &open);
        }
        for &item in &open {
            let mut picked = Moment { left: moment.left - 1, ..moment.clone() };
            let value = self.values[picked.board[item].take().unwrap()];
            best = best.max(value + if item == 0 { self.bonus } else { 0.0 } + self.best(&picked));
            if moment.rerolls > 0 {
                best =
                    best.max(self.redrawn(Moment { rerolls: moment.rerolls - 1, ..moment.clone() }, &[item]));
            }
        }
        self.seen.insert(moment.clone(), best);
        best
    }
}
