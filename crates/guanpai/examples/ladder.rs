//! Plays 200 deals from both seats, and fails unless each bot is as strong as it should be.
//!
//! `cargo run --release -p parlor-guanpai --example ladder`

use std::process::ExitCode;

use parlor_guanpai::Level::{Easy, Master, Normal, Random};
use parlor_guanpai::{Setup, duel};

const DEALS: u32 = 200;
const SEED: u64 = 1;

fn main() -> ExitCode {
    let mut status = ExitCode::SUCCESS;
    for hidden in [false, true] {
        let setup = Setup { hidden, ..Setup::default() };
        println!("{}", if hidden { "Hidden" } else { "Classic" });
        for (bot, against, needed) in
            [(Easy, Random, 201), (Normal, Easy, 201), (Master, Normal, 201), (Master, Random, 380)]
        {
            let [won, lost] = duel([bot, against], setup, DEALS, SEED);
            println!("  {} against {}: {won} to {lost}, and it needs {needed}", bot.name(), against.name());
            if won < needed {
                status = ExitCode::FAILURE;
            }
        }
    }
    status
}
