//! Errors as a command line reports them.

use std::fmt::{self, Debug, Display};
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

/// Why a run failed, in words for the person who started it.
pub struct Failure {
    message: String,
    status: u8,
}

impl Failure {
    /// Something went wrong: exit status 1.
    pub fn new(message: impl Display) -> Self {
        Self { message: message.to_string(), status: 1 }
    }

    /// Something is wrong with a file: exit status 1.
    pub fn in_file(path: &Path, cause: impl Display) -> Self {
        Self::new(format!("{}: {cause}", path.display()))
    }

    /// The command line makes no sense: exit status 2.
    pub fn usage(message: impl Display) -> Self {
        Self { message: message.to_string(), status: 2 }
    }

    /// Returns the first failure, if any, and prints the others so that none is lost.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn first_of(outcomes: impl IntoIterator<Item = Result<(), Self>>) -> Result<(), Self> {
        let mut failures = outcomes.into_iter().filter_map(Result::err);
        let first = failures.next();
        for failure in failures {
            failure.print();
        }
        first.map_or(Ok(()), Err)
    }

    /// Prints the message, and returns the exit status.
    pub(crate) fn print(&self) -> u8 {
        eprint_line(format_args!("error: {self}"));
        #[cfg(windows)]
        crate::console::show_if_no_console(&self.message);
        self.status
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

/// The message too, since this is what a `main` that returns a failure prints.
impl Debug for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

impl std::error::Error for Failure {}

/// Prints a failure on standard error, and returns the status for `main` to return.
///
/// On Windows, a program that has no terminal shows it in a message box.
pub fn exit_code(outcome: Result<(), Failure>) -> ExitCode {
    outcome.map_or_else(|failure| failure.print().into(), |()| ExitCode::SUCCESS)
}

/// Prints a result on standard output. Unlike `println!`, it does not panic on a closed pipe.
pub fn print_line(line: impl Display) -> Result<(), Failure> {
    match writeln!(io::stdout(), "{line}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::new(format!("cannot write to standard output: {error}")))
        }
        _ => Ok(()),
    }
}

/// Like `eprintln!`, but does not panic if standard error is closed.
pub(crate) fn eprint_line(message: impl Display) {
    writeln!(io::stderr(), "{message}").ok();
}

#[test]
fn a_main_that_returns_a_failure_prints_its_message() {
    assert_eq!(format!("{:?}", Failure::new("the disk is full")), "the disk is full");
}
