//! The real binary, run as an operator would.

use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Child, Command, Stdio};

/// A child that is killed when it is dropped, with the signal that cannot be caught.
pub(crate) struct Process(pub(crate) Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub(crate) fn server_command(data_dir: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlor-server"));
    command.arg("--data-dir").arg(data_dir).stdin(Stdio::null());
    command
}

pub(crate) fn start_server(data_dir: &Path, flags: &[&str]) -> (Process, SocketAddr) {
    listen(server_command(data_dir).args(["--log", "error"]).args(flags))
}

/// Starts a server on a free port of loopback, and reads where it says to connect.
pub(crate) fn listen(command: &mut Command) -> (Process, SocketAddr) {
    command.args(["--listen", "127.0.0.1:0"]).stdout(Stdio::piped());
    let (mut server, mut line) = (Process(command.spawn().unwrap()), String::new());
    BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut line).unwrap();
    let address = line.trim().strip_prefix("Listening on ws://").expect("the server did not start");
    (server, address.parse().unwrap())
}
