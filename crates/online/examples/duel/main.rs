//! Duel: a whole game that can be played online.

mod rules;
mod view;

fn main() -> std::process::ExitCode {
    parlor_online::launch(view::DuelView)
}
