//! The goal and what is held, with names resolved to numbers.

use std::collections::BTreeMap;

use super::scenario::{Reroll, Strategy};

/// A value for each attribute that must agree: byte i is the index of attribute i's value.
pub(super) type Class = u32;

/// An attribute as the goal sees it.
pub(super) struct Feature {
    pub chances: Vec<f64>,
    pub allowed: Vec<bool>,
    pub same: bool,
}

impl Feature {
    /// The chance of a value that is allowed, or of one that is not.
    pub(super) fn chance_of(&self, allowed: bool) -> f64 {
        self.chances
            .iter()
            .zip(&self.allowed)
            .filter(|(_, is)| **is == allowed)
            .map(|(chance, _)| chance)
            .sum()
    }
}

pub(super) struct Rules<'a> {
    pub scenario: &'a Reroll,
    pub groups: usize,
    pub slots: usize,
    pub features: Vec<Feature>,
    /// The class of each group listed in `done` and `held`, if it is filled.
    pub held: Vec<Option<Class>>,
}

pub(super) fn with_value(class: Class, attribute: usize, value: usize) -> Class {
    class | (value as Class) << (8 * attribute)
}

fn value_of(class: Class, attribute: usize) -> usize {
    class.to_le_bytes()[attribute].into()
}

pub(super) fn copies(classes: &[Class], class: Class) -> usize {
    classes.iter().filter(|&&other| other == class).count()
}

impl<'a> Rules<'a> {
    pub(super) fn new(scenario: &'a Reroll) -> Self {
        let features = scenario.attributes.iter().map(|attribute| {
            let weights = attribute.weights.clone().unwrap_or_else(|| vec![1.0; attribute.values.len()]);
            let total: f64 = weights.iter().sum();
            let listed = scenario.goal.allow.get(&attribute.name);
            let is_allowed = |value| listed.is_none_or(|listed| listed.contains(value));
            Feature {
                chances: weights.iter().map(|weight| weight / total).collect(),
                allowed: attribute.values.iter().map(is_allowed).collect(),
                same: scenario.goal.same.contains(&attribute.name),
            }
        });
        let groups = scenario.groups as usize;
        let slots = scenario.slots as usize;
        let mut rules = Self { scenario, groups, slots, features: features.collect(), held: Vec::new() };
        let mut held = vec![rules.first_class(); scenario.done as usize];
        held.extend(scenario.held.iter().map(|shared| rules.class_of(shared)));
        rules.held = held;
        rules
    }

    fn first_class(&self) -> Option<Class> {
        self.features.iter().enumerate().try_fold(0, |class, (index, feature)| {
            let first = feature.allowed.iter().position(|&allowed| allowed)?;
            Some(if feature.same { with_value(class, index, first) } else { class })
        })
    }

    /// A group is not filled if it shares a value that is not allowed, or lacks one it must share.
    fn class_of(&self, shared: &BTreeMap<String, String>) -> Option<Class> {
        let mut class = 0;
        for (index, (attribute, feature)) in self.scenario.attributes.iter().zip(&self.features).enumerate() {
            let position = |value| attribute.values.iter().position(|other| other == value);
            match shared.get(&attribute.name).and_then(position) {
                Some(value) if !feature.allowed[value] => return None,
                Some(value) if feature.same => class = with_value(class, index, value),
                None if feature.same => return None,
                _ => {}
            }
        }
        Some(class)
    }

    /// The chance that one candidate is allowed and of this class.
    pub(super) fn chance_of(&self, class: Class) -> f64 {
        self.features.iter().enumerate().fold(1.0, |chance, (index, feature)| {
            chance
                * if feature.same { feature.chances[value_of(class, index)] } else { feature.chance_of(true) }
        })
    }

    pub(super) fn names_of(&self, class: Class) -> Vec<String> {
        let attributes = self.scenario.attributes.iter().enumerate();
        let shared = attributes.filter(|&(index, _)| self.features[index].same);
        shared.map(|(index, attribute)| attribute.values[value_of(class, index)].clone()).collect()
    }

    /// The classes of the filled groups.
    pub(super) fn filled(&self) -> Vec<Class> {
        self.held.iter().flatten().copied().collect()
    }

    pub(super) fn is_met(&self, filled: &[Class]) -> bool {
        filled.first().is_some_and(|&class| copies(filled, class) == self.groups)
    }

    /// The class that committing settles on: the most held, then the likeliest, then the first.
    pub(super) fn favourite(&self, classes: &[Class]) -> Option<Class> {
        let merit = |class| (copies(classes, class), self.chance_of(class));
        classes.iter().copied().reduce(|best, class| if merit(class) > merit(best) { class } else { best })
    }

    /// Whether play has any choice to make, and is asked to make the best one.
    pub(super) fn needs_policy(&self) -> bool {
        self.scenario.strategy == Strategy::Best && self.has_choice()
    }

    pub(super) fn has_choice(&self) -> bool {
        let has_several = |feature: &Feature| feature.allowed.iter().filter(|&&allowed| allowed).count() > 1;
        self.groups > 1 && self.features.iter().any(|feature| feature.same && has_several(feature))
    }
}
