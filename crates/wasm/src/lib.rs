//! The core's bindings: JSON text in, and JSON text out, as `{"<key>": …}` or `{"error": …}`.

use oddsmith_core::host::{Job, Mode};
use oddsmith_core::{Error, Link, Scenario};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

mod lists;
#[cfg(test)]
mod tests;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("the core's types are JSON")
}

fn reply(key: &str, result: Result<impl Serialize, Error>) -> String {
    let (key, json) = match result {
        Ok(value) => (key, to_json(&value)),
        Err(error) => ("error", to_json(&error)),
    };
    format!("{{\"{key}\":{json}}}")
}

/// An evaluation or a simulation, which the worker advances while its clock allows.
#[wasm_bindgen]
pub struct Run(Result<Job, Error>);

#[wasm_bindgen]
impl Run {
    /// `mode` is `final`, `live` or `brief`. With a `seed` the scenario is simulated, not solved.
    #[wasm_bindgen(constructor)]
    pub fn new(scenario: &str, mode: &str, seed: Option<u32>) -> Self {
        let mode = match mode {
            "live" => Mode::Live,
            "brief" => Mode::Brief,
            _ => Mode::Final,
        };
        Self(Scenario::from_json(scenario).map(|scenario| match seed {
            Some(seed) => Job::simulate(&scenario, seed, mode),
            None => Job::solve(&scenario, mode),
        }))
    }

    /// Works up to the next pause; gives the reply when there is no more to do.
    pub fn advance(&mut self) -> Option<String> {
        let result = match &mut self.0 {
            Ok(job) => job.advance()?,
            Err(error) => Err(error.clone()),
        };
        Some(reply("report", result))
    }

    pub fn progress(&self) -> f64 {
        self.0.as_ref().map_or(1.0, Job::progress)
    }

    pub fn request_draft(&self) {
        self.0.iter().for_each(Job::request_draft);
    }

    pub fn take_draft(&self) -> Option<String> {
        self.0.as_ref().ok()?.take_draft().map(|draft| to_json(&draft))
    }
}

#[wasm_bindgen]
pub fn write_link(state: &str) -> String {
    reply("code", Link::from_json(state).map(|link| link.code()))
}

#[wasm_bindgen]
pub fn read_link(text: &str) -> String {
    reply("state", Link::parse(text))
}

/// Checks the shape of a state that came from a file or from storage.
#[wasm_bindgen]
pub fn read_state(json: &str) -> String {
    reply("state", Link::from_json(json))
}
