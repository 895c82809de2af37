//! The corners of the limits, and the work that answers take.

use oddsmith_core::Scenario;
use oddsmith_core::host::{Job, Memory, Mode};
use serde_json::{Value, json};

use super::{arknights, character, exact, one_step, radiance, scenario, spark, with};
use crate::support::{assert_close, assert_simulator_agrees, cases_of, number, refusal, report};

/// Twenty steps that go round the banners.
fn longest_plan(banners: Vec<Value>, copies: u32, budget: u32) -> Value {
    let plan: Vec<Value> =
        (0..20).map(|step| json!({"banner": step % banners.len(), "copies": copies})).collect();
    scenario(json!(banners), json!(plan), budget)
}

#[track_caller]
fn exact_in(most_steps: f64, scenario: &Value) -> Value {
    let report = exact(scenario);
    let steps = number(&report, "detail.steps");
    assert!(steps <= most_steps, "{steps} steps");
    report
}

#[test]
fn everyday_questions_take_little_work() {
    let cone = json!({"rate": 0.008, "ramps": [{"from": 66, "step": 0.07}], "hard_pity": 80, "featured": {"streak": [0.78125, 1]}});
    let plan = json!([{"banner": 0, "copies": 7}, {"banner": 1, "copies": 5}]);
    exact_in(1e6, &scenario(json!([character(&[0.5625, 1.0]), cone]), plan, 1000));
    exact_in(3.4e6, &one_step(radiance(), 7, 700));
    exact_in(1.3e6, &one_step(arknights(0.35, spark(300)), 6, 600));
    exact_in(1.1e4, &one_step(json!({"rate": 1e-6}), 1, 1_000_000));
    exact_in(3.3e4, &one_step(json!({"rate": 1e-6}), 100, 10_000_000));
}

#[test]
fn nine_steps_of_ten_pulls_are_exact_with_their_shortfall() {
    let report = exact_in(9e8, &cases_of("pulls", "heavy")[0]["scenario"]);
    assert_eq!(number(&report, "detail.short"), 101.0);
}

#[test]
fn the_longest_plans_are_exact() {
    let plain = exact_in(2.5e8, &longest_plan(vec![character(&[0.5, 1.0]); 8], 100, 187_000));
    assert_close(number(&plain, "mean"), 2000.0 * 93.44599805945, 1e-11);
    assert_close(number(&plain, "sd"), 2000_f64.sqrt() * 43.09139858426, 1e-10);
    exact_in(2.1e9, &longest_plan(vec![radiance()], 100, 180_000));
    exact_in(1e9, &longest_plan(vec![arknights(0.35, spark(300))], 1, 2000));
    let rare =
        exact_in(8e7, &longest_plan(vec![json!({"rate": 1e-7}), json!({"rate": 1e-5})], 100, 10_000_000));
    assert_close(number(&rare, "mean"), 1.01e10, 1e-11);
}

#[test]
fn the_longest_pity_is_exact() {
    let one = -((-1e-4_f64).ln_1p() * 10_000.0).exp_m1() / 1e-4;
    for rules in [
        json!({"hard_pity": 10_000}),
        json!({"guarantees": [{"kind": "force", "at": 10_000, "repeats": true}]}),
    ] {
        let report = exact_in(9e8, &one_step(with(json!({"rate": 1e-4}), rules), 100, 630_000));
        assert_close(number(&report, "mean"), 100.0 * one, 1e-10);
    }
    exact_in(3.3e8, &one_step(json!({"rate": 1e-6, "guarantees": spark(10_000)}), 100, 990_000));
    exact_in(1.7e9, &one_step(character(&[0.05; 64]), 100, 100_000));
}

#[test]
fn a_large_uneven_set_is_exact() {
    let items: Vec<Value> = (1..=40).map(|weight| json!({"weight": weight})).collect();
    let set = scenario(json!([{"rate": 1}]), json!([{"banner": 0, "copies": 1, "items": items}]), 2000);
    exact_in(5e8, &set);
    assert_simulator_agrees(&set, &["mean", "within_budget"]);
}

#[test]
fn past_the_budget_it_samples_or_names_a_setting() {
    let banner = json!({"rate": 1e-8, "guarantees": [{"kind": "force", "at": 10}]});
    let sampled = report(&one_step(banner, 2, 10_000_000));
    assert_eq!(sampled["method"], "simulated");
    assert!((number(&sampled, "mean") - 1e8).abs() < 2.5 * number(&sampled, "margins.mean.margin"));
    let error = refusal(&one_step(json!({"rate": 1e-300}), 1, 10));
    assert_eq!((error.code(), error.path()), ("too_much_work", "pulls.banners.0.rate"));
}

#[test]
fn long_work_offers_a_draft_and_ends_the_same() {
    let asked = one_step(radiance(), 100, 9000);
    let mut job = Job::solve(&Scenario::from_json(&asked.to_string()).unwrap(), Mode::Live);
    let draft =
        (0..10).find_map(|_| job.advance().map_or_else(|| job.take_draft(), |_| None)).expect("a draft");
    assert!(!draft.is_exact());
    assert_eq!(json!(job.finish().unwrap()), exact(&asked));
}

#[test]
fn the_cells_of_a_table_share_their_work_and_no_figure() {
    let memory = Memory::default();
    // The report, and how often the job paused on the way.
    let cell = |pity: u32, budget: u32, memory: &Memory| {
        let asked = one_step(with(radiance(), json!({"start": {"pity": pity}})), 12, budget);
        let mut job =
            Job::start(&Scenario::from_json(&asked.to_string()).unwrap(), None, Mode::Brief, memory);
        (0..).find_map(|pauses| Some((json!(job.advance()?.unwrap()), pauses))).unwrap()
    };
    for (pity, budget) in [(0, 900), (0, 1200), (40, 1200), (0, 1000)] {
        assert_eq!(cell(pity, budget, &memory).0, cell(pity, budget, &Memory::default()).0);
    }
    assert!(cell(0, 1100, &Memory::default()).1 > 0);
    assert_eq!(cell(0, 1100, &memory).1, 0);
}
