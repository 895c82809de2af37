//! When the first, second, third, … wanted item of a step is pulled, counting from its start.

use super::budget::{MOST_CELLS, afford};
use super::leg::Leg;
use super::rules::{Promise, Rules, Standing};
use crate::frame::effort::{Effort, Spent};
use crate::math::masses::Masses;

pub(super) struct Walk<'a> {
    rules: &'a Rules<'a>,
    /// The standing and the guarantees at the start, until the first leg is played.
    entry: Option<(&'a Standing, Promise)>,
    /// When the latest wanted item comes, and the one before, by the state that it leaves.
    pub won: Vec<Masses>,
    before: Vec<Masses>,
    /// The latest leg, where one leg holds all its mass.
    leg: Option<Leg>,
    /// Legs from a win in each state at pull 0. A repeating guarantee counts from the last win,
    /// so these are convolved with the times of the wins.
    repeated: Vec<Option<Leg>>,
}

impl<'a> Walk<'a> {
    pub(super) fn new(rules: &'a Rules, standing: &'a Standing, made: u32) -> Self {
        let entry = Some((standing, Promise::first(rules.banner, made)));
        let repeated = (0..rules.table.states()).map(|_| None).collect();
        Self { rules, entry, won: vec![Masses::certain(0)], before: Vec::new(), leg: None, repeated }
    }

    /// Goes on to the next wanted item, as far as pull `until`, which must never grow.
    pub(super) async fn advance(&mut self, until: usize, effort: &Effort<'_>) -> Result<(), Spent> {
        let (rules, promise) = (self.rules, Promise::repeated(self.rules.banner));
        self.before = std::mem::take(&mut self.won);
        self.leg = None;
        let mut leg = if let Some((standing, promise)) = self.entry.take() {
            Leg::from_standing(rules, standing, promise, until, effort).await?
        } else if promise == Promise::NONE {
            Leg::from_wins(rules, &self.before, until, effort).await?
        } else {
            return self.repeat(promise, until, effort).await;
        };
        self.won = std::mem::take(&mut leg.won);
        self.leg = Some(leg);
        Ok(())
    }

    async fn repeat(&mut self, promise: Promise, until: usize, effort: &Effort<'_>) -> Result<(), Spent> {
        self.won = vec![Masses::default(); self.before.len()];
        for (state, before) in self.before.iter().enumerate().filter(|(_, before)| !before.is_empty()) {
            if self.repeated[state].is_none() {
                let standing = Masses::certain(self.rules.place(state, 0));
                self.repeated[state] =
                    Some(Leg::from_standing(self.rules, &standing, promise, until, effort).await?);
                afford(self.repeated.iter().flatten().map(Leg::cells).sum::<usize>() <= MOST_CELLS)?;
            }
            for (won, wait) in self.won.iter_mut().zip(self.repeated[state].iter().flat_map(|leg| &leg.won)) {
                effort.add_convolution(won, (before, wait), until).await?;
            }
            afford(self.won.iter().map(Masses::len).sum::<usize>() <= MOST_CELLS)?;
        }
        Ok(())
    }

    pub(super) fn is_over(&self) -> bool {
        self.won.iter().all(Masses::is_empty)
    }

    /// When the latest wanted item comes, in whatever state.
    pub(super) fn arrivals(&self) -> Masses {
        let mut all = Masses::default();
        self.won.iter().for_each(|won| all.add(won, 1.0));
        all
    }

    /// Adds where the mass stands that is still short of the latest wanted item after `pull`.
    pub(super) async fn add_standing(
        &self,
        pull: usize,
        weight: f64,
        standing: &mut Standing,
        effort: &Effort<'_>,
    ) -> Result<(), Spent> {
        if let Some(leg) = &self.leg {
            effort.spend(leg.standing_cost(self.rules, pull)).await?;
            leg.add_standing(self.rules, pull, weight, standing);
            return Ok(());
        }
        for (before, leg) in self.before.iter().zip(&self.repeated) {
            let Some(leg) = leg else { continue };
            for (won_at, mass) in before.entries().take_while(|&(won_at, _)| won_at <= pull) {
                effort.spend(leg.standing_cost(self.rules, pull - won_at)).await?;
                leg.add_standing(self.rules, pull - won_at, weight * mass, standing);
            }
        }
        Ok(())
    }
}
