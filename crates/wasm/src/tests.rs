use serde_json::{Value, json};
use wasm_bindgen_test::wasm_bindgen_test;

use super::*;

const COIN: &str =
    r#"{"pulls":{"banners":[{"rate":0.5}],"budget":2,"confidence":0.9,"plan":[{"banner":0,"copies":1}]}}"#;

fn parse(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn finish(mut run: Run) -> Value {
    loop {
        if let Some(reply) = run.advance() {
            return parse(&reply);
        }
    }
}

#[wasm_bindgen_test]
fn a_scenario_gives_a_report() {
    let reply = finish(Run::new(COIN, "final", None));
    assert_eq!(reply["report"]["within_budget"], 0.75);
    assert_eq!(reply["report"]["method"], "exact");
}

#[wasm_bindgen_test]
fn a_refusal_has_its_code_and_path() {
    let reply = finish(Run::new(&COIN.replace("0.5", "5"), "final", None));
    assert_eq!(reply, json!({"error": {"code": "not_a_chance", "path": "pulls.banners.0.rate"}}));
    assert_eq!(finish(Run::new("{", "final", None))["error"]["code"], "bad_json");
}

#[wasm_bindgen_test]
fn drafts_do_not_change_a_simulation() {
    // One head is played out before the first pause.
    let ten_heads = COIN.replace(r#""copies":1"#, r#""copies":10"#);
    let mut watched = Run::new(&ten_heads, "live", Some(5));
    let mut drafts = 0;
    let reply = loop {
        if let Some(reply) = watched.advance() {
            break parse(&reply);
        }
        assert!((0.0..=1.0).contains(&watched.progress()));
        drafts += usize::from(watched.take_draft().is_some());
        watched.request_draft();
    };
    assert!(drafts > 0);
    assert_eq!(reply["report"]["method"], "simulated");
    assert_eq!(reply, finish(Run::new(&ten_heads, "final", Some(5))));
}

#[wasm_bindgen_test]
fn a_link_opens_to_its_state() {
    let state = json!({"scenario": parse(COIN), "preset": "coin"});
    let code = parse(&write_link(&state.to_string()))["code"].as_str().unwrap().to_owned();
    assert_eq!(parse(&read_link(&code))["state"], state);
    assert_eq!(parse(&read_state(&state.to_string()))["state"], state);
    assert_eq!(parse(&read_link(&code[..20]))["error"]["code"], "link_cut");
}
