//! The core's bindings, which run in the page's worker and own the clock and the randomness.
//!
//! Scenarios come in as JSON text, which the core reads strictly. Replies leave as JavaScript values,
//! `{<key>: …}` or `{error: …}`. Only a mistake of the calling program is thrown.

use oddsmith_core::Link;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use reply::reply;

mod lists;
mod reply;
mod run;
#[cfg(test)]
mod tests;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// A seed for a simulation that nobody has seen yet.
#[wasm_bindgen]
pub fn new_seed() -> Result<u32, js_sys::Error> {
    getrandom::u32().map_err(|_| js_sys::Error::new("This browser gives no random numbers."))
}

#[wasm_bindgen]
pub fn write_link(state: &str) -> JsValue {
    reply("code", Link::from_json(state).map(|link| link.code()))
}

#[wasm_bindgen]
pub fn read_link(text: &str) -> JsValue {
    reply("state", Link::parse(text))
}

/// Checks the shape of a state that came from a file or from storage.
#[wasm_bindgen]
pub fn read_state(json: &str) -> JsValue {
    reply("state", Link::from_json(json).and_then(Link::mendable))
}
