//! Any text is refused, or starts to be solved and simulated, without a panic or a NaN.

#![no_main]

use oddsmith_core::Scenario;
use oddsmith_core::host::{Job, Mode};

/// Enough to finish most scenarios, and to leave the long ones quickly.
const SLICES: usize = 6;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(scenario) = Scenario::from_json(text) else { return };
    for mut job in [Job::solve(&scenario, Mode::Live), Job::simulate(&scenario, 1, Mode::Live)] {
        if let Some(Err(error)) = (0..SLICES).find_map(|_| job.advance()) {
            assert_ne!(error.code(), "internal", "{error}");
        }
    }
});
