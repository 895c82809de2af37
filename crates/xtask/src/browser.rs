//! Finds a Chromium for the browser tests and the benchmark.

use std::path::PathBuf;

use crate::shell::{Outcome, command, find, printed, run, say};

const NAMES: [&str; 5] = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
const ADVICE: &str =
    "no Chromium found: install it (Debian: `apt-get install chromium`) or set CHROMIUM to the path of one";

pub fn chromium() -> Outcome<PathBuf> {
    if let Some(setting) = std::env::var_os("CHROMIUM").filter(|setting| !setting.is_empty()) {
        let path = PathBuf::from(&setting);
        let found = if path.is_file() { Some(path) } else { find(&setting.to_string_lossy()) };
        return found.ok_or(format!("CHROMIUM is set to {}, which is no program", setting.display()));
    }
    if let Some(path) = NAMES.into_iter().find_map(find).or_else(fetched) {
        return Ok(path);
    }
    say("Fetching Chromium with Playwright");
    run(&mut command("npx playwright install --no-shell chromium"))
        .ok()
        .and_then(|()| fetched())
        .ok_or(ADVICE.into())
}

fn fetched() -> Option<PathBuf> {
    let path = printed(&mut command("node -p require('@playwright/test').chromium.executablePath()"))?;
    Some(PathBuf::from(path)).filter(|path| path.is_file())
}
