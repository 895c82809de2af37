//! Plays a day as written, item by item. It asks the policy what to do, and never what that is worth.

use super::policy::Policy;
use super::rerolls::Move;
use super::rules::{Rules, State};
use crate::math::random::Random;

/// The steps that one item costs in one round.
pub(crate) const PLAY_STEPS: usize = 20;

#[derive(Clone, Copy, Default)]
struct Item {
    level: usize,
    picked: bool,
    showed_top: bool,
}

/// The items on the table; after `play`, the record of that day.
pub(crate) struct PlayedDay<'a> {
    rules: &'a Rules,
    items: Vec<Item>,
    /// The highest plain items not yet picked, descending, and their levels.
    best: Vec<usize>,
    levels: Vec<usize>,
    pub points: f64,
    pub rerolls_left: usize,
    /// The unpicked items that a token could take at the top value, in the order they appeared.
    pub spares: Vec<usize>,
}

impl<'a> PlayedDay<'a> {
    pub(crate) fn new(rules: &'a Rules) -> Self {
        let items = vec![Item::default(); rules.items];
        Self {
            rules,
            items,
            best: Vec::new(),
            levels: Vec::new(),
            points: 0.0,
            rerolls_left: 0,
            spares: Vec::new(),
        }
    }

    pub(crate) fn was_picked(&self, item: usize) -> bool {
        self.items[item].picked
    }

    /// The items that showed the top value as some round began.
    pub(crate) fn tops(&self) -> usize {
        self.items.iter().filter(|item| item.showed_top).count()
    }

    /// `known` is the item that pays the policy's known bonus, if the player knows of one.
    pub(crate) fn play(
        &mut self,
        policy: &Policy,
        known: Option<usize>,
        rerolls: usize,
        random: &mut Random,
    ) {
        let mut state = policy.start(known.is_some(), rerolls);
        let known = known.unwrap_or(0);
        let faces = &self.rules.faces;
        self.items.fill(Item::default());
        self.spares.clear();
        self.points = 0.0;
        for _ in 0..policy.day.rounds {
            for item in &mut self.items {
                item.level = faces.draw(random);
                item.showed_top |= item.level == faces.top_level();
            }
            if state.left > 0 {
                state = self.play_round(policy, state, known, random);
            }
            // Tokens wait until no free pick could go to the same item.
            let kept_for_known =
                state.left == 1 && state.known && self.rules.always_picks_known(policy.day.known_bonus);
            if state.left == 0 || kept_for_known {
                self.note_spares(kept_for_known.then_some(known));
            }
        }
        self.rerolls_left = state.rerolls;
    }

    fn play_round(&mut self, policy: &Policy, mut state: State, known: usize, random: &mut Random) -> State {
        let faces = &self.rules.faces;
        loop {
            let lowest = self.rank(state, known);
            let known_level = if state.known { self.items[known].level } else { 0 };
            let chosen = match state.rerolls {
                0 => Move::Pick,
                _ => policy.moves(state)[self.rules.position(state, &self.levels, known_level)],
            };
            if chosen != Move::Pick {
                self.items[if chosen == Move::RerollKnown { known } else { lowest }].level =
                    faces.draw(random);
                state.rerolls -= 1;
                continue;
            }
            let take = policy.take(state, &self.levels, known_level);
            for &item in self.best[..take.plain].iter().chain(take.known.then_some(&known)) {
                self.items[item].picked = true;
                self.points += faces.values[self.items[item].level];
            }
            self.points += if take.known { policy.day.known_bonus } else { 0.0 };
            return state.after(take);
        }
    }

    /// Lists the highest plain items, and gives the lowest.
    fn rank(&mut self, state: State, known: usize) -> usize {
        self.best.clear();
        self.levels.clear();
        let mut lowest = 0;
        let mut lowest_level = usize::MAX;
        for (index, item) in self.items.iter().enumerate() {
            if item.picked || state.known && index == known {
                continue;
            }
            if item.level < lowest_level {
                (lowest, lowest_level) = (index, item.level);
            }
            if self.levels.get(state.left - 1).is_none_or(|&worst| item.level > worst) {
                let place = self.levels.iter().take_while(|&&level| level >= item.level).count();
                self.best.insert(place, index);
                self.levels.insert(place, item.level);
            }
        }
        lowest
    }

    fn note_spares(&mut self, except: Option<usize>) {
        for (index, item) in self.items.iter().enumerate() {
            let is_spare =
                item.level == self.rules.faces.top_level() && !item.picked && Some(index) != except;
            if is_spare && !self.spares.contains(&index) {
                self.spares.push(index);
            }
        }
    }
}
