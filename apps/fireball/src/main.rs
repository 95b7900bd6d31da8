//! Fireball, an arena game against bots.

fn main() -> std::process::ExitCode {
    parlor_shell::launch(parlor_fireball::Fireball::default())
}
