//! Plays 200 deals from both seats, and fails unless each bot is as strong as it should be.
//!
//! `cargo run --release -p parlor-guanpai --example ladder`

use std::process::ExitCode;

use parlor_guanpai::Duel;
use parlor_guanpai::Level::{Easy, Master, Normal, Random};

const DEALS: u32 = 200;
const SEED: u64 = 1;

fn main() -> ExitCode {
    let mut status = ExitCode::SUCCESS;
    for hidden in [false, true] {
        let mut duel = Duel::default();
        duel.deals = DEALS;
        duel.seed = SEED;
        duel.hidden = hidden;
        println!("{}", if hidden { "Hidden" } else { "Classic" });
        for (bot, against, needed) in
            [(Easy, Random, 201), (Normal, Easy, 201), (Master, Normal, 201), (Master, Random, 380)]
        {
            let [won, lost] = duel.play([bot, against]);
            println!("  {} against {}: {won} to {lost}, and it needs {needed}", bot.name(), against.name());
            if won < needed {
                status = ExitCode::FAILURE;
            }
        }
    }
    status
}
