//! Links survive forums, and a damaged one is never another answer.

use oddsmith_core::{Link, Scenario, evaluate};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::{all_cases, read_json, seeded};

fn state() -> Value {
    json!({"scenario": read_json("tests/cases/reroll.json")[0]["scenario"], "preset": "runes", "view": {"later": 1}})
}

fn code_of(state: &Value) -> String {
    Link::from_json(&state.to_string()).unwrap().code()
}

fn fault(text: &str) -> String {
    Link::parse(text).unwrap_err().code().to_owned()
}

#[test]
fn every_case_round_trips_in_a_short_safe_code() {
    for case in all_cases() {
        let scenario = Scenario::from_json(&case["scenario"].to_string()).unwrap();
        let code = Link::new(&scenario).code();
        assert_eq!(Link::parse(&code).unwrap().scenario().unwrap(), scenario);
        assert!(code.len() < 500, "{} takes {} characters", case["name"], code.len());
        assert!(code.strip_prefix("o1.").unwrap().bytes().all(|byte| byte.is_ascii_alphanumeric()));
    }
}

#[test]
fn released_links_open_whole() {
    let released = read_json("tests/links/version-1.json");
    for link in released.as_array().unwrap() {
        let opened = Link::parse(link["link"].as_str().unwrap()).unwrap();
        assert_eq!(json!(opened), link["state"]);
        evaluate(&opened.scenario().unwrap()).unwrap();
    }
}

#[test]
fn what_forums_and_chat_apps_add_is_read_past() {
    let code = code_of(&state());
    let befores = [
        "",
        "#",
        "https://example.org/photo1.x/?from=timeline#",
        "https://example.org/%23",
        "看这个：",
        "[url]x#",
    ];
    let afters = [
        "",
        "/",
        ".",
        "。快来看",
        "%E3%80%82",
        "&appinstall=0",
        "?utm_source=x",
        ")",
        "[/url]",
        "thanks",
        "\nmore",
    ];
    for before in befores {
        for after in afters {
            assert_eq!(json!(Link::parse(&format!("{before}{code}{after}")).unwrap()), state());
        }
    }
}

#[test]
fn every_cut_and_every_changed_character_is_refused() {
    let code = code_of(&state());
    for index in 3..code.len() {
        assert_eq!(fault(&code[..index]), "link_cut");
        let other = if &code[index..=index] == "A" { "B" } else { "A" };
        let fault = fault(&[&code[..index], other, &code[index + 1..]].concat());
        assert!(["link_altered", "link_cut"].contains(&fault.as_str()));
    }
    assert_eq!(fault("no link here"), "no_link");
}

#[test]
fn a_newer_version_or_field_is_named_as_such() {
    assert_eq!(fault(&code_of(&state()).replacen("o1.", "o2.", 1)), "link_too_new");
    let mut newer = state();
    newer["scenario"]["reroll"]["later"] = 1.into();
    assert_eq!(Link::from_json(&newer.to_string()).unwrap_err().code(), "unknown_field");
}

#[test]
fn a_wrong_value_is_kept_for_its_owner_to_mend() {
    let mut wrong = state();
    wrong["scenario"]["reroll"]["groups"] = 99.into();
    let link = Link::parse(&code_of(&wrong)).unwrap();
    assert_eq!(json!(link), wrong);
    assert_eq!(link.scenario().unwrap_err().path(), "reroll.groups");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_name_and_number_round_trips(name in any::<String>(), confidence in any::<f64>(), budget in any::<u32>()) {
        prop_assume!(confidence.is_finite());
        let mut state = state();
        state["scenario"]["reroll"]["attributes"][0]["name"] = name.into();
        state["scenario"]["reroll"]["confidence"] = confidence.into();
        state["scenario"]["reroll"]["budget"] = budget.into();
        state["pinned"] = self::state();
        prop_assert_eq!(json!(Link::parse(&code_of(&state)).unwrap()), state);
    }
}
