//! Runs the `.exe` of its own name and waits for it. The archive for Windows has a copy beside each game, as `NAME.com`.
//!
//! A terminal does not wait for a program that has no console, so the prompt would come back before the output, and
//! with no exit status. It prefers `craps.com` to `craps.exe`, and waits for that.

use std::process::{Command, exit};
use std::{env, io};

fn main() {
    // The game gets Ctrl+C too, and may need a moment to save.
    #[cfg(windows)]
    ctrlc::set_handler(|| {}).ok();
    exit(run().unwrap_or_else(|error| {
        eprintln!("error: {error}");
        1
    }));
}

fn run() -> io::Result<i32> {
    let own_path = env::current_exe()?;
    if !own_path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("com")) {
        return Err(io::Error::other("name this program NAME.com, and put it beside NAME.exe"));
    }
    let game = own_path.with_extension("exe");
    let status = Command::new(&game).args(env::args_os().skip(1)).status();
    let status = status.map_err(|error| io::Error::other(format!("{}: {error}", game.display())))?;
    Ok(status.code().unwrap_or(1))
}
