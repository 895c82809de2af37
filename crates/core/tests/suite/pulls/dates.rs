//! Planning by date.

use serde_json::{Value, json};

use super::{asking, assert_refused, character, exact, one_step, scenario, with};
use crate::support::{assert_close, assert_simulator_agrees, number, numbers};

/// 150 currency a day at 160 a pull, and ten pulls on the leap day.
fn calendar() -> Value {
    json!({
        "start": "2028-02-20",
        "daily_currency": 60,
        "pass": {"active": true, "daily_currency": 90},
        "one_offs": [{"date": "2028-02-29", "pulls": 10}, {"date": "2028-02-19", "pulls": 500}],
    })
}

fn dated(steps: &[Value], budget: u32) -> Value {
    let plan: Vec<Value> =
        steps.iter().map(|step| with(json!({"banner": 0, "copies": 1}), step.clone())).collect();
    let undated = scenario(json!([character(&[0.5, 1.0])]), json!(plan), budget);
    asking(&undated, json!({"currency": 100, "price": 160, "calendar": calendar()}))
}

fn pulls_by(budget: u32, day: u32) -> u32 {
    budget + (100 + 150 * day) / 160 + if day >= 9 { 10 } else { 0 }
}

#[test]
fn a_banner_gets_what_has_arrived_by_its_last_date() {
    let deadlines = |steps: &[Value]| numbers(&exact(&dated(steps, 20)), "detail.deadlines");
    let (soon, late) = (json!({"ends": "2028-02-28"}), json!({"ends": "2028-03-21"}));
    let (by_soon, by_late) = (f64::from(pulls_by(20, 8)), f64::from(pulls_by(20, 30)));
    assert_eq!(deadlines(&[json!({})]), [20.0]);
    assert_eq!(deadlines(&[soon.clone(), late.clone()]), [by_soon, by_late]);
    // Put first, the later goal gains nothing: it must be done before the sooner banner ends.
    assert_eq!(deadlines(&[late, soon.clone()]), [by_soon, by_soon]);
    assert_eq!(deadlines(&[soon, json!({"opens": "2028-03-21"})]), [by_soon, by_late]);
}

#[test]
fn a_pass_pays_only_while_it_is_active() {
    let affordable = |pass: Value| {
        let mut scenario = dated(&[json!({"ends": "2028-02-28"})], 0);
        scenario["pulls"]["calendar"]["pass"] = pass;
        number(&exact(&scenario), "detail.affordable")
    };
    assert_eq!(affordable(json!({"daily_currency": 1600})), 3.0);
    assert_eq!(affordable(json!({"active": true, "daily_currency": 1600, "ends": "2028-02-22"})), 23.0);
    assert_eq!(affordable(json!({"active": true, "daily_currency": 1600, "ends": "2028-01-01"})), 3.0);
}

#[test]
fn each_day_has_the_chance_of_its_own_budget() {
    let banner = character(&[0.5, 1.0]);
    let plan = [json!({"ends": "2028-03-21"}), json!({"opens": "2028-03-22", "ends": "2028-04-10"})];
    let report = exact(&dated(&plan, 120));
    let by_hand = |day: u32| {
        let plan = json!([{"banner": 0, "copies": 1, "by": pulls_by(120, 30)}, {"banner": 0, "copies": 1}]);
        number(&exact(&scenario(json!([banner]), plan, pulls_by(120, day))), "within_budget")
    };
    let outlook = &report["detail"]["outlook"];
    for (day, chance) in numbers(outlook, "days").into_iter().zip(numbers(outlook, "chances")) {
        assert_close(chance, if day < 31.0 { 0.0 } else { by_hand(day as u32) }, 1e-12);
    }
    assert_close(number(&report, "within_budget"), by_hand(50), 1e-12);
    let ready = number(outlook, "ready_day") as u32;
    assert!(ready > 50 && by_hand(ready) >= 0.9 && by_hand(ready - 1) < 0.9);
    assert_simulator_agrees(
        &dated(&plan, 120),
        &["within_budget", "detail.short", "detail.outlook.ready_day"],
    );
}

#[test]
fn no_wait_makes_up_for_an_earlier_banner() {
    for plan in [[json!({"ends": "2028-02-28"}), json!({})], [json!({}), json!({"income": 300})]] {
        let report = exact(&dated(&plan, 70));
        assert!(report["detail"]["outlook"].get("ready_day").is_none());
        assert_close(
            number(&report, "detail.outlook.ceiling"),
            number(&report, "detail.step_chances.0"),
            1e-12,
        );
    }
}

#[test]
fn a_rare_drop_has_a_day_too() {
    let calendar = json!({"start": "2028-02-20", "daily_pulls": 12.5});
    let report = exact(&asking(&one_step(json!({"rate": 2e-4}), 1, 0), json!({"calendar": calendar})));
    assert_eq!(number(&report, "detail.outlook.ready_day"), (number(&report, "needed") / 12.5).ceil());
}

#[test]
fn the_currency_lacking_is_the_least_that_does() {
    for first_ends in ["2028-02-23", "2028-03-02", "2028-03-15"] {
        let scenario = dated(&[json!({"ends": first_ends}), json!({"ends": "2028-09-10"})], 0);
        let lacking = number(&exact(&scenario), "detail.short_cost");
        let with = |more: f64| {
            number(&exact(&asking(&scenario, json!({"currency": 100.0 + more}))), "within_budget")
        };
        assert!(with(lacking) >= 0.9 && with(lacking - 1.0) < 0.9, "{first_ends}");
    }
}

#[test]
fn bad_dates() {
    for date in ["2027-02-29", "2028-2-25", "25/02/2028", "", "2028-02-25T00:00"] {
        assert_refused(&dated(&[json!({"ends": date})], 0), "bad_date", "pulls.plan.0.ends");
    }
    assert_refused(&dated(&[json!({"ends": "2028-02-19"})], 0), "banner_over", "pulls.plan.0.ends");
    assert_refused(&dated(&[json!({"opens": "2040-01-01"})], 0), "date_too_far", "pulls.plan.0.opens");
    let crossed = [json!({"opens": "2028-04-01"}), json!({"ends": "2028-03-01"})];
    assert_refused(&dated(&crossed, 0), "ends_before_opening", "pulls.plan.1.ends");
    let undated = one_step(json!({"rate": 0.5}), 1, 0);
    assert_refused(&asking(&undated, json!({"calendar": calendar()})), "missing_field", "pulls.price");
}
