//! Deck lists and sheets of ratings. The page decodes the bytes.

use wasm_bindgen::prelude::wasm_bindgen;

use crate::reply;

#[wasm_bindgen]
pub fn read_deck_list(text: &str) -> String {
    reply("list", oddsmith_core::read_deck_list(text))
}

#[wasm_bindgen]
pub fn read_ratings(text: &str) -> String {
    reply("list", oddsmith_core::host::read_ratings(text, None))
}
