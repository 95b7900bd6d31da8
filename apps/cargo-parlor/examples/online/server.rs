//! The server. It runs the rules, and links no drawing code.

mod rules;

fn main() -> std::process::ExitCode {
    parlor_host::run(|host| host.live_game::<rules::Night>())
}
