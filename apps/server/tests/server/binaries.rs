//! The game's own binary as the client.

use std::io::{BufRead, BufReader, Read};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{OnceLock, mpsc};
use std::thread;

use serde_json::Value;

use crate::process::{Process, start_server};
use crate::wire::{DEADLINE, Relay, wait_until};

/// Builds the game, which `cargo test` does only for a package's own binaries.
fn game_binary() -> &'static Path {
    static PATH: OnceLock<PathBuf> = OnceLock::new();
    PATH.get_or_init(|| {
        let mut cargo = Command::new(env!("CARGO"));
        // With the features that `cargo test --workspace` unifies, nothing has to be built twice.
        cargo.args(["build", "--workspace", "--bin=guanpai", "--test=server"]);
        cargo.arg("--message-format=json-render-diagnostics");
        let output = cargo.stderr(Stdio::inherit()).output().unwrap();
        assert!(output.status.success(), "the game does not build");
        let messages = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
        let game = messages.flatten().find(|message| message["target"]["name"] == "guanpai").unwrap();
        game["executable"].as_str().unwrap().into()
    })
}

/// A game with a bot in the seat.
pub(crate) struct Player {
    process: Process,
    progress: mpsc::Receiver<String>,
}

impl Player {
    pub(crate) fn command(url: &str, data_dir: &Path, move_delay_ms: u32) -> Command {
        let mut command = Command::new(game_binary());
        command.args(["--server", url, "--autoplay", "--headless", "--json", "--bot", "random"]);
        command.arg("--move-delay").arg(move_delay_ms.to_string()).arg("--data-dir").arg(data_dir);
        command
    }

    pub(crate) fn start(command: &mut Command) -> Self {
        let mut process = Process(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap());
        let (lines, (sender, progress)) =
            (BufReader::new(process.0.stderr.take().unwrap()).lines(), mpsc::channel());
        thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Self { process, progress }
    }

    /// Reads on to the next line of progress that has these words, and gives what follows them.
    #[track_caller]
    pub(crate) fn says(&self, words: &str) -> String {
        loop {
            let line =
                self.progress.recv_timeout(DEADLINE).unwrap_or_else(|_| panic!("it never said {words}"));
            println!("{}: {line}", self.process.0.id());
            if let Some((_, rest)) = line.split_once(words) {
                return rest.trim().to_owned();
            }
        }
    }

    /// Waits for the server to confirm a move after the `step`th, and gives its number.
    #[track_caller]
    fn passes(&self, step: u32) -> u32 {
        loop {
            if let Some(later) = self.says("move ").parse().ok().filter(|&later| later > step) {
                return later;
            }
        }
    }

    pub(crate) fn result(mut self) -> Value {
        self.says("over");
        wait_until(|| self.process.0.try_wait().unwrap().is_some());
        let mut output = String::new();
        self.process.0.stdout.take().unwrap().read_to_string(&mut output).unwrap();
        assert!(self.process.0.wait().unwrap().success());
        serde_json::from_str(&output).unwrap()
    }
}

#[test]
#[ignore = "builds the game with cargo"]
fn two_games_finish_across_a_client_restart_and_a_server_kill() {
    let folder = tempfile::tempdir().unwrap();
    let start = || start_server(&folder.path().join("server"), &[]);
    let player = |address: SocketAddr, name| {
        Player::start(&mut Player::command(&format!("ws://{address}"), &folder.path().join(name), 300))
    };
    game_binary();
    let (server, address) = start();
    let relay = Relay::to(address);
    let first = player(relay.address, "first");
    first.says("waiting");
    let second = player(relay.address, "second");
    let seat = second.says("seated");
    let step = second.passes(1);

    drop(second);
    let second = player(relay.address, "second");
    assert_eq!(second.says("seated"), seat);
    let step = second.passes(step + 1);

    relay.point_at(None);
    drop(server);
    first.says("reconnecting");
    second.says("reconnecting");
    let (_server, address) = start();
    relay.point_at(Some(address));
    first.passes(step + 2);

    let results = [first.result(), second.result()];
    assert!(results.iter().all(|result| result["finished"] == true && result["actions"].as_u64() > Some(2)));
    for field in ["seed", "state_hash"] {
        assert!(!results[0][field].is_null() && results[0][field] == results[1][field], "{results:?}");
    }
}
