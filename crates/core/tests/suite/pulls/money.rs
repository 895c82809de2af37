//! The shortfall, and the cheapest way to buy it.

use proptest::collection::vec;
use proptest::option::of;
use proptest::prelude::*;
use serde_json::{Value, json};

use super::{asking, character, exact, one_step, scenario};
use crate::support::{assert_close, assert_simulator_agrees, number, numbers, seeded};

/// A player who lacks exactly `currency`.
fn lacking(currency: f64, shop: Value) -> Value {
    exact(&asking(&one_step(json!({"rate": 1}), 1, 0), json!({"price": currency, "shop": shop})))
}

fn crystals() -> Value {
    let packs = [(60, 0.99), (330, 4.99), (1090, 14.99), (2240, 29.99), (3880, 49.99), (8080, 99.99)];
    json!({"packs": packs.map(|(gives, price)| json!({"gives": gives, "price": price}))})
}

#[test]
fn pulls_that_come_late_do_not_hide_a_shortfall() {
    let plan = json!([{"banner": 0, "copies": 1}, {"banner": 0, "copies": 1, "income": 300}]);
    let with = |budget| scenario(json!([character(&[0.5, 1.0])]), plan.clone(), budget);
    let short = number(&exact(&with(10)), "detail.short") as u32;
    assert_eq!(short, 145);
    assert!(number(&exact(&with(10 + short)), "within_budget") >= 0.9);
    assert!(number(&exact(&with(9 + short)), "within_budget") < 0.9);
    assert_simulator_agrees(&with(10), &["detail.short"]);
}

#[test]
fn decimals_buy_whole_pulls() {
    let affordable = |currency: f64, price: f64| {
        let scenario =
            asking(&one_step(json!({"rate": 0.5}), 1, 0), json!({"currency": currency, "price": price}));
        number(&exact(&scenario), "detail.affordable")
    };
    assert_eq!([affordable(0.3, 0.1), affordable(5.97, 1.99), affordable(5.96, 1.99)], [3.0, 3.0, 2.0]);
    assert_eq!(affordable(999_999_999.0, 1e9), 0.0);
}

#[test]
fn the_cheapest_basket_is_not_the_greedy_one() {
    // Five of the smallest are cheaper than the next pack, which would also do.
    assert_eq!(
        numbers(&lacking(300.0, crystals()), "detail.purchase.counts"),
        [5.0, 0.0, 0.0, 0.0, 0.0, 0.0]
    );
    // One large pack is cheaper than making up the amount from smaller ones.
    assert_close(number(&lacking(8000.0, crystals()), "detail.purchase.price"), 99.99, 1e-12);
}

#[test]
fn a_huge_amount_goes_to_the_best_pack() {
    let report = lacking(8080.0 * 100_000.0 + 60.0, crystals());
    assert_close(number(&report, "detail.purchase.price"), 9_999_000.99, 1e-12);
    assert_eq!(report["detail"]["purchase"]["is_cheapest"], true);
    let endless = asking(&one_step(json!({"rate": 1e-12}), 1, 0), json!({"price": 1e9, "shop": crystals()}));
    assert!(exact(&endless)["detail"].get("purchase").is_none());
}

/// The least price of at least `amount`, by trying every count of every pack.
fn least_price(packs: &[(u32, u32, Option<u32>, Option<u32>)], amount: i64) -> Option<u32> {
    let Some((&(gives, price, bonus, limit), rest)) = packs.split_first() else {
        return (amount <= 0).then_some(0);
    };
    let with = |count: u32| {
        let given = count * gives + if count > 0 { bonus.unwrap_or(0) } else { 0 };
        Some(count * price + least_price(rest, amount - i64::from(given))?)
    };
    (0..=limit.unwrap_or(amount.max(0) as u32 / gives + 1)).filter_map(with).min()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_basket_is_cheaper(packs in vec((2..12u32, 1..40u32, of(0..9u32), of(1..7u32)), 1..4), amount in 1..150u32) {
        let listed = packs.iter().map(|&(gives, price, bonus, limit)| {
            let mut pack = json!({"gives": gives, "price": f64::from(price) / 10.0});
            bonus.into_iter().for_each(|bonus| pack["first_gives"] = (gives + bonus).into());
            limit.into_iter().for_each(|limit| pack["limit"] = limit.into());
            pack
        });
        let report = lacking(amount.into(), json!({"packs": listed.collect::<Vec<_>>(), "first_time": true}));
        let purchase = &report["detail"]["purchase"];
        let tenths = purchase["price"].as_f64().map(|price| (price * 10.0).round() as u32);
        prop_assert_eq!(tenths, least_price(&packs, amount.into()));
        prop_assert!(purchase["currency"].as_f64().is_none_or(|given| given >= amount.into()));
    }
}
