//! Limits and refusals.

use super::rules::Rules;
use super::scenario::{Attribute, Forced, Offer, Reroll, Strategy};
use crate::frame::error::{Error, Fault};
use crate::frame::tries::check_question;
use crate::frame::{Path, apply};

limits! {
    pub(super) const MOST_GROUPS: usize = 8;
    const MOST_SLOTS: u32 = 6;
    pub(super) const MOST_CANDIDATES: usize = 12;
    const MOST_ATTRIBUTES: usize = 4;
    const MOST_VALUES: usize = 64;
    const MOST_OFFERS: usize = 24;
    const MOST_WEIGHT: f64 = 1e12;
    pub(super) const MOST_TIERS: usize = 3;
    const MOST_WITHIN: u32 = 200;
}

#[apply(faults)]
pub(crate) enum RerollFault {
    /// No offer has as many candidates as a pity tier promises.
    TierNeverOffered,
    /// The goal allows no value of this attribute that can come up.
    NothingAllowed {
        name: String,
    },
    /// No reroll shows enough candidates to fill a group.
    TooFewCandidates {
        most: u32,
    },
    /// Committing would mean waiting for a class of weight 0.
    HeldNeverOffered,
    /// The mean is past `max` rerolls.
    GoalTooRare {
        max: f64,
    },
    TooLongToSimulate,
}

impl Reroll {
    /// Checks each field's own value, and that every name refers to something.
    pub(super) fn check_fields(&self, path: &Path) -> Result<(), Error> {
        path.at("groups").count(self.groups, 1..=MOST_GROUPS as u32)?;
        path.at("slots").count(self.slots, 1..=MOST_SLOTS)?;
        self.check_attributes(&path.at("attributes"))?;
        self.check_offers(&path.at("offers"))?;
        self.check_pity(&path.at("pity"))?;
        self.check_goal(&path.at("goal"))?;
        path.at("done").count(self.done, 0..=self.groups)?;
        path.at("held").length(self.held.len(), 0..=(self.groups - self.done) as usize)?;
        for (group, shared) in self.held.iter().enumerate() {
            for (name, value) in shared {
                let path = path.at("held").at(group).at(name);
                self.attribute(name, &path)?.check_has(value, &path)?;
            }
        }
        check_question(path, self.budget, self.confidence)
    }

    fn attribute(&self, name: &str, path: &Path) -> Result<&Attribute, Error> {
        let found = self.attributes.iter().find(|attribute| attribute.name == name);
        found.ok_or_else(|| path.refuse(Fault::UnknownName { name: name.to_owned() }))
    }

    fn check_attributes(&self, path: &Path) -> Result<(), Error> {
        path.length(self.attributes.len(), 1..=MOST_ATTRIBUTES)?;
        for (index, attribute) in self.attributes.iter().enumerate() {
            let repeated = self.attributes[..index].iter().any(|other| other.name == attribute.name);
            check_name(&path.at(index).at("name"), &attribute.name, repeated)?;
            attribute.check(&path.at(index))?;
        }
        Ok(())
    }

    fn check_offers(&self, path: &Path) -> Result<(), Error> {
        path.length(self.offers.len(), 1..=MOST_OFFERS)?;
        for (index, offer) in self.offers.iter().enumerate() {
            path.at(index).at("count").count(offer.count, 0..=MOST_CANDIDATES as u32)?;
            path.at(index).at("chance").chance(offer.chance)?;
        }
        path.sums_to_one(self.offers.iter().map(|offer| offer.chance).sum())
    }

    fn check_pity(&self, path: &Path) -> Result<(), Error> {
        path.length(self.pity.len(), 0..=MOST_TIERS)?;
        for (index, tier) in self.pity.iter().enumerate() {
            let path = path.at(index);
            path.at("at_least").count(tier.at_least, 1..=MOST_CANDIDATES as u32)?;
            path.at("within").count(tier.within, 1..=MOST_WITHIN)?;
            path.at("misses").count(tier.misses, 0..=tier.within - 1)?;
            let can_be_forced = |offer: &Offer| offer.chance > 0.0 || self.forced == Forced::Minimum;
            let reached =
                self.offers.iter().any(|offer| offer.count >= tier.at_least && can_be_forced(offer));
            path.at("at_least").require(reached, RerollFault::TierNeverOffered)?;
        }
        Ok(())
    }

    fn check_goal(&self, path: &Path) -> Result<(), Error> {
        for (name, values) in &self.goal.allow {
            let path = path.at("allow").at(name);
            let attribute = self.attribute(name, &path)?;
            path.length(values.len(), 0..=MOST_VALUES)?;
            for (index, value) in values.iter().enumerate() {
                attribute.check_has(value, &path.at(index))?;
            }
        }
        path.at("same").length(self.goal.same.len(), 0..=MOST_ATTRIBUTES)?;
        for (index, name) in self.goal.same.iter().enumerate() {
            self.attribute(name, &path.at("same").at(index))?;
        }
        Ok(())
    }
}

impl Attribute {
    fn check(&self, path: &Path) -> Result<(), Error> {
        path.at("values").length(self.values.len(), 1..=MOST_VALUES)?;
        for (index, value) in self.values.iter().enumerate() {
            check_name(&path.at("values").at(index), value, self.values[..index].contains(value))?;
        }
        let Some(weights) = &self.weights else { return Ok(()) };
        let path = path.at("weights");
        path.require(weights.len() == self.values.len(), Fault::WrongLength { length: self.values.len() })?;
        for (index, &weight) in weights.iter().enumerate() {
            path.at(index).number(weight, 0.0..=MOST_WEIGHT)?;
        }
        path.require(weights.iter().any(|&weight| weight > 0.0), Fault::AllZero)
    }

    fn check_has(&self, value: &String, path: &Path) -> Result<(), Error> {
        path.require(self.values.contains(value), Fault::UnknownName { name: value.clone() })
    }
}

fn check_name(path: &Path, name: &str, repeated: bool) -> Result<(), Error> {
    path.name(name)?;
    path.require(!repeated, Fault::RepeatedName { name: name.to_owned() })
}

impl Rules<'_> {
    /// Refuses a goal that can never be met.
    pub(super) fn check_reachable(&self, path: &Path) -> Result<(), Error> {
        let scenario = self.scenario;
        let filled = self.filled();
        if self.is_met(&filled) {
            return Ok(());
        }
        for (attribute, feature) in scenario.attributes.iter().zip(&self.features) {
            let fault = RerollFault::NothingAllowed { name: attribute.name.clone() };
            path.at("goal.allow").at(&attribute.name).require(feature.chance_of(true) > 0.0, fault)?;
        }
        let forced = scenario.pity.iter().filter(|_| scenario.forced == Forced::Minimum);
        // A tier that is due on every reroll leaves the offers no turn.
        let is_always_forced = forced.clone().any(|tier| tier.within == 1);
        let offered = scenario.offers.iter().filter(|offer| offer.chance > 0.0 && !is_always_forced);
        let most =
            offered.map(|offer| offer.count).chain(forced.map(|tier| tier.at_least)).max().unwrap_or(0);
        path.at("slots").require(most >= scenario.slots, RerollFault::TooFewCandidates { most })?;
        let stuck = self.favourite(&filled).is_some_and(|class| self.chance_of(class) == 0.0);
        path.at("strategy")
            .require(!stuck || scenario.strategy == Strategy::Best, RerollFault::HeldNeverOffered)
    }
}
