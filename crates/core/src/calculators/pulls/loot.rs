//! A loot table: named items, of which pity raises the top ones and crowds out the common ones.

use std::borrow::Cow;

use super::scenario::{Banner, Featured, Item, Loot, LootItem, Pulls, Step};
use super::search::find_or_push;

/// Percentages that come this close to 100 leave no pull empty.
pub(super) const PERCENT_ROUNDING: f64 = 1e-7;

/// The top items of a table, or the common ones, and what the goal needs of them.
pub(super) struct Tier {
    /// The wanted items, those of equal weight together.
    wanted: Vec<Item>,
    /// Of the whole tier: its unwanted items too, and among the common ones the empty pulls.
    weight: f64,
    copies: u32,
}

impl Tier {
    fn new<'a>(wanted: impl Iterator<Item = &'a LootItem>, weight: f64, copies: u32) -> Self {
        let mut groups: Vec<Item> = Vec::new();
        for item in wanted {
            let new = || Item { count: 0, weight: item.weight, copies: None };
            let index = find_or_push(&mut groups, |group| group.weight == item.weight, new);
            groups[index].count += 1;
        }
        Self { wanted: groups, weight, copies }
    }

    fn wanted_weight(&self) -> f64 {
        self.wanted.iter().map(|group| group.weight * f64::from(group.count)).sum()
    }

    /// The goal within this tier, as a set in which every draw is one of the items.
    pub(super) fn as_step(&self) -> Option<Step> {
        let mut items = self.wanted.clone();
        let unwanted = self.weight - self.wanted_weight();
        if unwanted > self.weight * f64::EPSILON {
            items.push(Item { count: 1, weight: unwanted, copies: Some(0) });
        }
        (!self.wanted.is_empty()).then(|| Step { copies: self.copies, items, ..Step::default() })
    }
}

impl Loot {
    /// The goal's items: those that are marked, or else every one that can drop.
    pub(super) fn wanted_indices(&self) -> impl Iterator<Item = usize> {
        let has_marks = self.items.iter().any(|item| item.wanted);
        let is_wanted = move |item: &LootItem| if has_marks { item.wanted } else { item.weight > 0.0 };
        (0..self.items.len()).filter(move |&index| is_wanted(&self.items[index]))
    }

    pub(super) fn wanted(&self) -> impl Iterator<Item = &LootItem> {
        self.wanted_indices().map(|index| &self.items[index])
    }

    pub(super) fn listed_weight(&self) -> f64 {
        self.items.iter().map(|item| item.weight).sum()
    }

    /// The weight of a pull that gives none of the items.
    pub(super) fn empty_weight(&self) -> f64 {
        let rest = 100.0 - self.listed_weight();
        if self.percent && rest > PERCENT_ROUNDING { rest } else { 0.0 }
    }

    pub(super) fn top_weight(&self) -> f64 {
        self.items.iter().filter(|item| item.top).map(|item| item.weight).sum()
    }

    pub(super) fn common_weight(&self) -> f64 {
        self.items.iter().filter(|item| !item.top).map(|item| item.weight).sum::<f64>() + self.empty_weight()
    }

    pub(super) fn total_weight(&self) -> f64 {
        self.top_weight() + self.common_weight()
    }

    /// The top tier and the common one.
    pub(super) fn tiers(&self, copies: u32) -> (Tier, Tier) {
        let top = Tier::new(self.wanted().filter(|item| item.top), self.top_weight(), copies);
        let common = Tier::new(self.wanted().filter(|item| !item.top), self.common_weight(), copies);
        (top, common)
    }

    /// The banner of this table's top items, if its pity has both tiers to work on.
    pub(super) fn with_pity(&self, banner: &Banner) -> Option<Banner> {
        let has_effect = banner.has_pity() && self.top_weight() > 0.0 && self.common_weight() > 0.0;
        has_effect.then(|| Banner { rate: Some(self.top_weight() / self.total_weight()), ..banner.clone() })
    }

    /// The chance that a pull gives an item, if `top_rate` of the pulls give a top one.
    pub(super) fn rate_of(&self, weight: f64, is_top: bool, top_rate: f64) -> f64 {
        if is_top {
            top_rate * weight / self.top_weight()
        } else {
            (1.0 - top_rate) * weight / self.common_weight()
        }
    }
}

impl Pulls {
    /// The same question with the loot table written as a rate, a featured chance and a set. `loot`
    /// stays only if that cannot say it: when pity is at work and the goal includes a common item.
    pub(super) fn without_loot(&self) -> Cow<'_, Self> {
        let Some(loot) = &self.loot else { return Cow::Borrowed(self) };
        let mut plain = self.clone();
        let copies = self.plan[0].copies;
        let (banner, tier) = match loot.with_pity(&self.banners[0]) {
            Some(banner) if loot.wanted().any(|item| !item.top) => {
                plain.banners[0] = banner;
                return Cow::Owned(plain);
            }
            Some(banner) => (banner, loot.tiers(copies).0),
            None => (Banner::with_rate(1.0), Tier::new(loot.wanted(), loot.total_weight(), copies)),
        };
        let wanted_share = (tier.wanted_weight() / tier.weight).min(1.0);
        plain.banners[0] = Banner { featured: Some(Featured::Streak(vec![wanted_share])), ..banner };
        plain.plan[0].items = tier.wanted;
        plain.loot = None;
        Cow::Owned(plain)
    }
}
