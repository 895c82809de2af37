//! From Rust to what the page is built round: the wasm, its glue and the generated types.

use std::fs;
use std::path::{Path, PathBuf};

use crate::shell::{Outcome, command, root, run, say};
use crate::tools::{WASM_TARGET, ensure_wasm_bindgen, ensure_wasm_opt, ensure_wasm_target};

/// `--debuginfo` keeps the names by which the site step finds each calculator.
const WASM_OPT: &str =
    "wasm-opt -Os --debuginfo --enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext";

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    Dev,
    Release,
}

impl Profile {
    pub fn name(self) -> &'static str {
        match self {
            Self::Dev => "dev",
            Self::Release => "release",
        }
    }

    /// Where `compile` leaves `bindings.wasm`, `bindings.js` and `bindings.d.ts`.
    pub fn bindings(self) -> PathBuf {
        root().join("target/bindings").join(self.name())
    }

    fn linked_wasm(self) -> PathBuf {
        let folder = if self == Self::Dev { "debug" } else { "release" };
        root().join("target").join(WASM_TARGET).join(folder).join("oddsmith_wasm.wasm")
    }
}

pub fn compile(profile: Profile) -> Outcome {
    ensure_wasm_target()?;
    say("Compiling the wasm");
    let cargo = format!("cargo build --package oddsmith-wasm --target {WASM_TARGET} --target-dir target");
    run(command(&cargo).args(["--profile", profile.name()]))?;
    let finished = profile.bindings().join("bindings.wasm");
    if is_newer(&finished, &profile.linked_wasm()) { Ok(()) } else { bind(profile, &finished) }
}

fn is_newer(output: &Path, input: &Path) -> bool {
    let modified = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
    modified(output) > modified(input)
}

/// `finished` is written last, so that a step that was cut short is done again.
fn bind(profile: Profile, finished: &Path) -> Outcome {
    ensure_wasm_bindgen()?;
    let mut bindgen = command("wasm-bindgen --target web --omit-default-module-path --out-name bindings");
    run(bindgen.arg("--out-dir").arg(profile.bindings()).arg(profile.linked_wasm()))?;
    let bound = profile.bindings().join("bindings_bg.wasm");
    if profile == Profile::Release {
        ensure_wasm_opt()?;
        say("Optimising the wasm");
        run(command(WASM_OPT).arg(&bound).arg("--output").arg(&bound))?;
    }
    fs::rename(&bound, finished).map_err(|error| format!("cannot write {}: {error}", finished.display()))
}
