//! How far a simulation has come, on standard error.

use std::io::{IsTerminal, Write, stderr};
use std::time::{Duration, Instant};

const TERMINAL_INTERVAL: Duration = Duration::from_millis(150);
/// A log file gets a line this often.
const LOG_INTERVAL: Duration = Duration::from_secs(1);

/// Prints nothing if the work ends before the first interval has passed.
pub(crate) struct Progress {
    unit: &'static str,
    started: Instant,
    last_shown: Option<Instant>,
    is_terminal: bool,
}

impl Progress {
    pub(crate) fn new(unit: &'static str) -> Self {
        Self { unit, started: Instant::now(), last_shown: None, is_terminal: stderr().is_terminal() }
    }

    pub(crate) fn show(&mut self, done: u64, total: u64) {
        let interval = if self.is_terminal { TERMINAL_INTERVAL } else { LOG_INTERVAL };
        if done == 0 || self.last_shown.unwrap_or(self.started).elapsed() < interval {
            return;
        }
        self.last_shown = Some(Instant::now());
        let unit = self.unit;
        let share = done as f64 / total as f64;
        let seconds_left = self.started.elapsed().as_secs_f64() * (1.0 - share) / share;
        let line = format!("{:3.0}%  {done} of {total} {unit}, {seconds_left:.0} s left", share * 100.0);
        if self.is_terminal {
            write!(stderr(), "\r{line:<72}").ok();
        } else {
            print_note(&line);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.is_terminal && self.last_shown.is_some() {
            write!(stderr(), "\r{:72}\r", "").ok();
        }
    }
}

/// Prints on standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub(crate) fn print_note(message: &str) {
    writeln!(stderr(), "{message}").ok();
}
