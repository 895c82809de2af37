//! Best play against value iteration over every group's real class, every pity count and every
//! offer of candidates, with every choice of what to keep and which group to reroll.

use std::collections::BTreeMap;

use proptest::prelude::*;
use serde_json::{Value, json};

use super::gems;
use crate::support::{assert_close, number, report, seeded};

#[derive(Debug, Clone)]
struct Tiny {
    weights: Vec<f64>,
    slots: usize,
    /// The chances of 1, 2, 3 and 4 candidates.
    offers: Vec<f64>,
    /// (at least, within, misses).
    tiers: Vec<(usize, usize, usize)>,
    minimum: bool,
    groups: Vec<Option<usize>>,
}

type State = (Vec<Option<usize>>, Vec<usize>);
/// A chance, and the states that the player may choose between.
type Outcome = (f64, Vec<usize>);

impl Tiny {
    fn scenario(&self) -> Value {
        let total: f64 = self.offers.iter().sum();
        let offers =
            self.offers.iter().zip(1..).map(|(odds, count)| json!({"count": count, "chance": odds / total}));
        let pity =
            self.tiers.iter().map(|tier| json!({"at_least": tier.0, "within": tier.1, "misses": tier.2}));
        let held = self
            .groups
            .iter()
            .map(|class| class.map_or(json!({}), |class| json!({"gem": class.to_string()})));
        gems(
            &self.weights,
            json!({
                "groups": self.groups.len(), "slots": self.slots, "budget": 6,
                "offers": Vec::from_iter(offers), "pity": Vec::from_iter(pity), "held": Vec::from_iter(held),
                "forced": if self.minimum { "minimum" } else { "rescaled" },
            }),
        )
    }

    /// The chance of each set of classes that `count` candidates can fill a group with.
    fn fills(&self, count: usize) -> BTreeMap<Vec<usize>, f64> {
        let (classes, total) = (self.weights.len(), self.weights.iter().sum::<f64>());
        let mut fills = BTreeMap::new();
        for code in 0..classes.pow(count as u32) {
            let shown: Vec<usize> =
                (0..count as u32).map(|place| code / classes.pow(place) % classes).collect();
            let is_full = |class: &usize| shown.iter().filter(|&other| other == class).count() >= self.slots;
            let chance: f64 = shown.iter().map(|&class| self.weights[class] / total).product();
            *fills.entry((0..classes).filter(is_full).collect()).or_default() += chance;
        }
        fills
    }

    fn counts(&self, misses: &[usize]) -> Vec<(usize, f64)> {
        let due = self.tiers.iter().zip(misses).filter(|(tier, misses)| **misses == tier.1 - 1);
        match due.map(|(tier, _)| tier.0).max() {
            Some(least) if self.minimum => vec![(least, 1.0)],
            least => {
                let least = least.unwrap_or(1);
                let total: f64 = self.offers[least - 1..].iter().sum();
                (least..=4).map(|count| (count, self.offers[count - 1] / total)).collect()
            }
        }
    }

    /// For each state reachable from the start (state 0), the outcomes of rerolling each group.
    fn explore(&self) -> Vec<Vec<Vec<Outcome>>> {
        let fills: Vec<_> = (0..=4).map(|count| self.fills(count)).collect();
        let mut states: Vec<State> =
            vec![(self.groups.clone(), self.tiers.iter().map(|tier| tier.2).collect())];
        let (mut indices, mut choices) = (BTreeMap::new(), Vec::new());
        while let Some((groups, misses)) = states.get(choices.len()).cloned() {
            let is_met = groups[0].is_some() && groups.iter().all(|class| *class == groups[0]);
            let mut by_group = vec![Vec::new(); if is_met { 0 } else { groups.len() }];
            for (group, outcomes) in by_group.iter_mut().enumerate() {
                for (count, chance) in self.counts(&misses) {
                    let tiers = self.tiers.iter().zip(&misses);
                    let after: Vec<usize> =
                        tiers.map(|(tier, misses)| if count >= tier.0 { 0 } else { misses + 1 }).collect();
                    for (classes, share) in &fills[count] {
                        let options = classes.iter().copied().map(Some).chain([None]).map(|class| {
                            let mut next = (groups.clone(), after.clone());
                            next.0[group] = class;
                            next.0.sort();
                            *indices.entry(next.clone()).or_insert_with(|| {
                                states.push(next);
                                states.len() - 1
                            })
                        });
                        outcomes.push((chance * share, options.collect()));
                    }
                }
            }
            choices.push(by_group);
        }
        choices
    }

    fn least_mean(&self) -> f64 {
        let choices = self.explore();
        let mut means = vec![0.0; choices.len()];
        loop {
            let mut change = 0.0;
            for (state, by_group) in choices.iter().enumerate().rev() {
                let least = |options: &[usize]| options.iter().map(|&to| means[to]).fold(f64::MAX, f64::min);
                let mean = |outcomes: &Vec<Outcome>| {
                    1.0 + outcomes.iter().map(|(chance, to)| chance * least(to)).sum::<f64>()
                };
                let best = by_group.iter().map(mean).reduce(f64::min).unwrap_or(0.0);
                change = f64::max(change, best - std::mem::replace(&mut means[state], best));
            }
            if change < 1e-12 {
                return means[0];
            }
        }
    }
}

fn tiny() -> impl Strategy<Value = Tiny> {
    let odds = |counts| prop::collection::vec((1..6).prop_map(f64::from), counts);
    let tier = (2..=4_usize, 1..=5_usize, 0..5_usize)
        .prop_map(|(least, within, misses)| (least, within, misses % within));
    let groups = prop::collection::vec(prop::option::of(0..4_usize), 1..=4);
    (odds(2..=4), 1..=2_usize, odds(4..=4), prop::collection::vec(tier, 0..=3), any::<bool>(), groups)
        .prop_map(|(weights, slots, offers, tiers, minimum, groups)| {
            let groups = groups.into_iter().map(|class| class.map(|class| class % weights.len())).collect();
            Tiny { weights, slots, offers, tiers, minimum, groups }
        })
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn no_play_has_a_lower_mean(game in tiny()) {
        assert_close(number(&report(&game.scenario()), "mean"), game.least_mean(), 1e-9);
    }
}

/// Four candidates come only by pity, so what is worth keeping depends on how near that is.
#[test]
fn best_play_heeds_the_pity_count() {
    let game = Tiny {
        weights: vec![40.0, 24.0, 12.0],
        slots: 2,
        offers: vec![1.0, 1.0, 0.0, 0.0],
        tiers: vec![(4, 5, 0)],
        minimum: true,
        groups: vec![None; 3],
    };
    let solved = report(&game.scenario());
    assert_close(number(&solved, "mean"), game.least_mean(), 1e-9);
    assert!(
        solved["detail"]["advice"]["steps"].as_array().unwrap().iter().any(|step| step["varies"] == true)
    );
}
