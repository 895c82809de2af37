//! A build step: writes the page's types and limits into `www/src/generated`.

use std::fs;
use std::path::Path;

fn main() -> std::io::Result<()> {
    let folder = Path::new("www/src/generated");
    fs::create_dir_all(folder)?;
    for (name, text) in oddsmith_core::host::typescript_files() {
        // An untouched file wakes no watcher.
        if fs::read_to_string(folder.join(&name)).ok().as_ref() != Some(&text) {
            fs::write(folder.join(name), text)?;
        }
    }
    Ok(())
}
