//! Duel's server.

mod rules;

fn main() -> std::process::ExitCode {
    parlor_host::run(|host| host.live_game::<rules::Duel>())
}
