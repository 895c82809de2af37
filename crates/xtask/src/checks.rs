//! `cargo xtask test`: the quick checks first.

use crate::shell::{Outcome, command, run, say};
use crate::site;
use crate::tools::{WASM_TARGET, ensure_lint_tools, ensure_npm_packages};
use crate::wasm::Profile;

const FUZZ_CLIPPY: &str = "cargo clippy --locked --manifest-path fuzz/Cargo.toml --no-default-features --target-dir target -- --deny warnings";

pub fn run_all() -> Outcome {
    ensure_npm_packages()?;
    site::build(Profile::Dev)?;
    ensure_lint_tools()?;
    let chromium = crate::browser::chromium()?;
    let wasm_tests = format!("cargo test --locked --package oddsmith-wasm --target {WASM_TARGET}");
    for (what, line) in [
        ("rustfmt", "cargo fmt --all --check"),
        ("rustfmt on the fuzz targets", "cargo fmt --manifest-path fuzz/Cargo.toml --check"),
        ("Biome", "npx biome ci --error-on-warnings"),
        ("clippy", "cargo clippy --locked --workspace --all-targets -- --deny warnings"),
        ("clippy on the fuzz targets", FUZZ_CLIPPY),
        ("Rust tests, which also write the page's types", "cargo test --locked --package oddsmith-core"),
        ("tsc", "npx tsc"),
        ("Tests of the bindings, in wasm", &wasm_tests),
    ] {
        say(what);
        run(&mut command(line))?;
    }
    site::build(Profile::Release)?;
    say("Browser tests");
    run(command("npx playwright test").env("CHROMIUM", chromium))
}
