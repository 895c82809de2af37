//! `cargo xtask serve | build | test | bench`.

mod bench;
mod browser;
mod checks;
mod shell;
mod site;
mod tools;

use std::process::ExitCode;

const USAGE: &str = "\
cargo xtask serve [--dev] [trunk options]   serve the page and rebuild it on changes
cargo xtask build [--dev]                   write the static site to dist/
cargo xtask test                            run every check and test
cargo xtask bench                           time the release build beside its peers

--dev builds faster, but the page is larger and slower.";

fn main() -> ExitCode {
    let mut arguments: Vec<String> = std::env::args().skip(1).collect();
    let profile = if arguments.iter().any(|word| word == "--dev") {
        site::Profile::Dev
    } else {
        site::Profile::Release
    };
    arguments.retain(|word| word != "--dev");
    let result = match arguments.split_first().map(|(command, options)| (command.as_str(), options)) {
        Some(("serve", options)) => site::serve(profile, options),
        Some(("build", [])) => site::build(profile),
        Some(("test", [])) => checks::run_all(),
        Some(("bench", [])) => bench::compare(),
        None | Some(("help" | "--help" | "-h", _)) => {
            println!("{USAGE}");
            Ok(())
        }
        _ => Err(format!("unknown command\n{USAGE}")),
    };
    if let Err(message) = &result {
        eprintln!("xtask: {message}");
    }
    ExitCode::from(u8::from(result.is_err()))
}
