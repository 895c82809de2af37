//! From Rust to what the page is built round: the wasm, its glue and the generated types.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

use crate::shell::{Outcome, both, command, root, run, run_quietly, say};
use crate::tools::{WASM_TARGET, ensure_wasm_opt, ensure_wasm_target, has_wasm_bindgen};

/// `--debuginfo` keeps the names by which the site step finds each calculator.
const WASM_OPT: &str =
    "wasm-opt -Os --debuginfo --enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext";
const OWN_BINDGEN: &str = "--package oddsmith-bindgen --profile tool";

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

    /// The folder in which `compile` leaves `bindings.wasm`, `bindings.js` and `bindings.d.ts`, and
    /// for a release `linked.wasm`.
    pub fn bindings(self) -> PathBuf {
        root().join("target/bindings").join(self.name())
    }

    pub fn finished_wasm(self) -> PathBuf {
        self.bindings().join("bindings.wasm")
    }

    /// As the linker left it.
    fn linked_wasm(self) -> PathBuf {
        let folder = if self == Self::Dev { "debug" } else { "release" };
        root().join("target").join(WASM_TARGET).join(folder).join("oddsmith_wasm.wasm")
    }
}

pub fn compile(profile: Profile) -> Outcome {
    ensure_wasm_target()?;
    // Most of a release build keeps only one core busy. Dev builds would wait for each other's lock.
    if profile == Profile::Release {
        both(|| link(profile), || write_types().and_then(|()| prepare_bindgen()))?;
    } else {
        write_types()?;
        link(profile)?;
    }
    if is_newer(&profile.finished_wasm(), &profile.linked_wasm()) { Ok(()) } else { bind(profile) }
}

fn write_types() -> Outcome {
    say("Writing the page's types and limits");
    run(&mut command("cargo run --package oddsmith-core --example typescript"))
}

fn link(profile: Profile) -> Outcome {
    say("Compiling the wasm");
    let options = format!("--package oddsmith-wasm --target {WASM_TARGET} --target-dir target");
    run(&mut command(&match profile {
        Profile::Dev => format!("cargo build {options}"),
        // The linker's record of what refers to what, by which the site step splits the wasm.
        Profile::Release => format!("cargo rustc {options} --release -- -Clink-arg=--emit-relocs"),
    }))
}

fn prepare_bindgen() -> Outcome {
    if has_wasm_bindgen() { Ok(()) } else { run(&mut command(&format!("cargo build {OWN_BINDGEN}"))) }
}

fn bindgen(wasm: &Path, folder: &Path) -> Command {
    let mut bindgen;
    if has_wasm_bindgen() {
        bindgen = command("wasm-bindgen --target web --omit-default-module-path --out-name bindings");
        bindgen.arg(wasm).arg("--out-dir").arg(folder);
    } else {
        bindgen = command(&format!("cargo run {OWN_BINDGEN} --"));
        bindgen.arg(wasm).arg(folder);
    }
    bindgen
}

fn is_newer(output: &Path, input: &Path) -> bool {
    let modified = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
    modified(output) > modified(input)
}

/// The wasm gets its name last, so that a step that was cut short is done again.
fn bind(profile: Profile) -> Outcome {
    run(&mut bindgen(&profile.linked_wasm(), &profile.bindings()))?;
    let bound = profile.bindings().join("bindings_bg.wasm");
    if profile == Profile::Release {
        ensure_wasm_opt()?;
        let linked = profile.bindings().join("linked.wasm");
        fs::copy(profile.linked_wasm(), &linked).map_err(|error| cannot_write(&linked, error))?;
        say("Optimising the wasm");
        // It warns that it does not update the linker's record, which is read from `linked.wasm` anyway.
        run_quietly(command(WASM_OPT).arg(&bound).arg("--output").arg(&bound))?;
    }
    let finished = profile.finished_wasm();
    fs::rename(&bound, &finished).map_err(|error| cannot_write(&finished, error))
}

fn cannot_write(path: &Path, error: io::Error) -> String {
    format!("cannot write {}: {error}", path.display())
}
