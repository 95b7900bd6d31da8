//! Starter Title: two baskets race for the falling stars, against a bot or online.

// On Windows, no console opens beside the game.
#![cfg_attr(not(test), windows_subsystem = "windows")]

mod rules;
mod view;

fn main() -> std::process::ExitCode {
    parlor_online::launch(view::NightView::default())
}
