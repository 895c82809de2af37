//! Any text is refused, or is a link that can be written and read again.

#![no_main]

use oddsmith_core::Link;

libfuzzer_sys::fuzz_target!(|text: &str| {
    // A mutated code seldom passes its checksum, so the state inside is also fuzzed as JSON.
    for link in [Link::parse(text), Link::from_json(text).and_then(Link::mendable)].into_iter().flatten() {
        assert_eq!(Link::parse(&link.code()), Ok(link));
    }
});
