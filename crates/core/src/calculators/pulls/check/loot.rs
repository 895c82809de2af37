//! Checks a loot table.

use super::PullsFault;
use crate::calculators::pulls::loot::PERCENT_ROUNDING;
use crate::calculators::pulls::scenario::{MOST_ITEMS, MOST_LOOT_WEIGHT, MOST_SET_COPIES, Pulls};
use crate::frame::Path;
use crate::frame::error::{Error, Fault};

pub(super) fn check(pulls: &Pulls, path: &Path) -> Result<(), Error> {
    let Some(loot) = &pulls.loot else { return Ok(()) };
    let banner = &pulls.banners[0];
    let step = &pulls.plan[0];
    let replaced = [
        ("banners.1", pulls.banners.len() > 1),
        ("banners.0.rate", banner.rate.is_some()),
        ("banners.0.featured", banner.featured.is_some()),
        ("banners.0.guarantees", !banner.guarantees.is_empty()),
        ("plan.1", pulls.plan.len() > 1),
        ("plan.0.items", !step.items.is_empty()),
    ];
    for (field, is_given) in replaced {
        path.at(field).require(!is_given, PullsFault::NotWithLoot)?;
    }

    let path = path.at("loot").at("items");
    path.length(loot.items.len(), 1..=MOST_ITEMS as usize)?;
    for (index, item) in loot.items.iter().enumerate() {
        let path = path.at(index);
        path.at("name").name(&item.name)?;
        if loot.items[..index].iter().any(|earlier| earlier.name == item.name) {
            return Err(path.at("name").refuse(Fault::RepeatedName { name: item.name.clone() }));
        }
        path.at("weight").number(item.weight, 0.0..=if loot.percent { 100.0 } else { MOST_LOOT_WEIGHT })?;
        path.at("weight").require(item.weight > 0.0 || !item.wanted, PullsFault::NeverDrops)?;
    }
    let sum = loot.listed_weight();
    path.require(sum > 0.0, Fault::AllZero)?;
    path.require(!loot.percent || sum <= 100.0 + PERCENT_ROUNDING, PullsFault::OverHundred { sum })?;
    let copies = loot.wanted().count() as u32 * step.copies;
    path.require(copies <= MOST_SET_COPIES, PullsFault::SetSize { max: MOST_SET_COPIES })?;
    let is_always_top = loot.with_pity(banner).is_some_and(|banner| banner.rate_on(1) == 1.0);
    path.require(!is_always_top || loot.wanted().all(|item| item.top), PullsFault::NeverDrops)
}
