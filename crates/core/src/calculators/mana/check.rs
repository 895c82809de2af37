//! Refuses bad values.

use super::cost::{Colours, Cost};
use super::scenario::{HAND, MOST_CARDS, MOST_COSTS, MOST_DELAY, MOST_NAMES, Mana, ManaFault, Mulligan};
use crate::cards::{Face, check_faces};
use crate::frame::{Error, Path};

pub(super) fn check(mana: &Mana, path: &Path) -> Result<(), Error> {
    check_cards(mana, &path.at("cards"))?;
    path.at("costs").length(mana.costs.len(), 0..=MOST_COSTS)?;
    path.at("delay").count(mana.delay, 0..=MOST_DELAY)?;
    let has_mulligans = mana.mulligan != Mulligan::None;
    path.at("free_mulligan").require(has_mulligans || !mana.free_mulligan, ManaFault::NotForRule)?;
    for (index, card) in mana.cards.iter().enumerate() {
        if let Some(cost) = &card.cost {
            check_cost(mana, cost, &path.at("cards").at(index).at("cost"))?;
        }
    }
    let mut costs = mana.costs.iter().enumerate();
    costs.try_for_each(|(index, cost)| check_cost(mana, cost, &path.at("costs").at(index)))
}

fn check_cards(mana: &Mana, path: &Path) -> Result<(), Error> {
    path.length(mana.cards.len(), 1..=MOST_NAMES)?;
    let faces: Vec<Face> = mana.cards.iter().map(|card| Face { name: &card.name, tags: &[] }).collect();
    check_faces(path, &faces)?;
    for (index, card) in mana.cards.iter().enumerate() {
        path.at(index).at("count").count(card.count, 0..=MOST_CARDS)?;
        card.listed_as.iter().try_for_each(|name| path.at(index).at("listed_as").name(name))?;
        let is_readable = card.makes.as_deref().is_none_or(|makes| Colours::read(makes).is_some());
        path.at(index).at("makes").require(is_readable, ManaFault::BadMakes)?;
    }
    let (min, max) = (HAND.into(), MOST_CARDS);
    let total = mana.size();
    path.require((min..=max).contains(&total), ManaFault::BadDeckSize { total, min, max })
}

fn check_cost(mana: &Mana, text: &str, path: &Path) -> Result<(), Error> {
    let cost = Cost::read(text).map_err(|fault| path.refuse(fault))?;
    let turn = mana.turn_for(cost.value());
    path.require(mana.lasts_until(turn), ManaFault::DeckRunsOut { turn })
}
