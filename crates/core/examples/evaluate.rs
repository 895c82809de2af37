//! Reads one scenario a line from standard input, and prints each one's report or error.

use oddsmith_core::{Scenario, evaluate};
use serde_json::json;

fn main() -> std::io::Result<()> {
    for line in std::io::stdin().lines() {
        match Scenario::from_json(&line?).and_then(|scenario| evaluate(&scenario)) {
            Ok(report) => println!("{}", json!({ "report": report })),
            Err(error) => println!("{}", json!({ "error": error })),
        }
    }
    Ok(())
}
