//! Prints the table of puzzles, or of winnable deals, as `src/study` has them.
//!
//! `cargo run --release -p parlor-guanpai --features training --example compose -- puzzles|deals`

use std::process::ExitCode;

const DEALS: usize = 20;

fn main() -> ExitCode {
    let lines: Vec<_> = match std::env::args().nth(1).as_deref() {
        Some("puzzles") => parlor_guanpai::compose_puzzles().collect(),
        Some("deals") => parlor_guanpai::compose_deals().take(DEALS).collect(),
        _ => {
            eprintln!("usage: compose puzzles|deals");
            return ExitCode::FAILURE;
        }
    };
    println!("{}", lines.join("\n"));
    ExitCode::SUCCESS
}
