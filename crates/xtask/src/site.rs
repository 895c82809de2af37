//! Building and serving the page with Trunk.

use std::process::Command;

use crate::shell::{Outcome, command, run, say};
use crate::tools::ensure_build_tools;

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    Dev,
    Release,
}

fn trunk(action: &str, profile: Profile) -> Outcome<Command> {
    ensure_build_tools()?;
    let release = if profile == Profile::Release { "--release" } else { "" };
    let mut trunk = command(&format!("trunk {action} --offline --skip-version-check {release}"));
    // Trunk refuses the usual NO_COLOR=1.
    if std::env::var_os("NO_COLOR").is_some() {
        trunk.env("NO_COLOR", "true");
    }
    Ok(trunk)
}

pub fn build(profile: Profile) -> Outcome {
    let mut trunk = trunk("build", profile)?;
    say("Building the site into dist/");
    run(&mut trunk)
}

pub fn serve(profile: Profile, options: &[String]) -> Outcome {
    let mut trunk = trunk("serve", profile)?;
    say("Building the page; its address is printed when it is ready");
    if profile == Profile::Dev {
        // A service worker would answer each reload with the previous build.
        trunk.env("ODDSMITH_NO_OFFLINE", "1");
    }
    // Served pages carry Trunk's reload script, so they stay out of dist/.
    run(trunk.args(["--dist", "target/serve"]).args(options))
}
