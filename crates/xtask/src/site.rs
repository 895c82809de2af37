//! Building and serving the page.

use std::env;
use std::process::Command;

use crate::shell::{Outcome, command, run, say};
use crate::tools::{ensure_npm_packages, ensure_trunk};
use crate::wasm::{self, Profile};

/// The site step, which takes the folder to write as its next argument.
fn site_step(profile: Profile) -> Outcome<Command> {
    ensure_npm_packages()?;
    let mut node = command("node --import tsx www/build/main.ts");
    if profile == Profile::Release {
        node.arg("--split");
    }
    node.arg("--bindings").arg(profile.bindings());
    Ok(node)
}

pub fn build(profile: Profile) -> Outcome {
    wasm::compile(profile)?;
    build_page(profile)
}

pub fn build_page(profile: Profile) -> Outcome {
    if !profile.bindings().join("bindings.wasm").is_file() {
        wasm::compile(profile)?;
    }
    say("Building the site into dist/");
    run(site_step(profile)?.args(["--out", "dist"]))
}

/// Trunk's hook: the same build, into Trunk's staging folder and round the page that it staged.
pub fn build_for_trunk() -> Outcome {
    let staging =
        env::var("TRUNK_STAGING_DIR").map_err(|_| "only Trunk runs this; use `cargo xtask build`")?;
    let release = env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release");
    let profile = if release { Profile::Release } else { Profile::Dev };
    wasm::compile(profile)?;
    run(site_step(profile)?.args(["--out", &staging, "--template", &format!("{staging}/index.html")]))
}

pub fn serve(profile: Profile, options: &[&str]) -> Outcome {
    ensure_trunk()?;
    let release = if profile == Profile::Release { "--release" } else { "" };
    let mut trunk = command(&format!("trunk serve --skip-version-check {release}"));
    // Trunk refuses the usual NO_COLOR=1.
    if env::var_os("NO_COLOR").is_some() {
        trunk.env("NO_COLOR", "true");
    }
    say("Building the page; its address is printed when it is ready");
    if profile == Profile::Dev {
        // A service worker would answer each reload with the previous build.
        trunk.env("ODDSMITH_NO_OFFLINE", "1");
    }
    // Served pages carry Trunk's reload script, so they stay out of dist/.
    run(trunk.args(["--dist", "target/serve"]).args(options))
}
