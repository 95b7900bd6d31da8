//! Records the real game from a PulseAudio server of the test's own, which plays into a null sink.
#![cfg(target_os = "linux")]

#[path = "../../../tests/desktop/mod.rs"]
mod desktop;

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use desktop::{Desktop, Process, wait_for};

/// Of 32,767.
const AUDIBLE: u16 = 500;
/// A second of the recording: 48,000 pairs of 16-bit samples.
const BYTES_A_SECOND: usize = 48_000 * 4;

fn start(command: &mut Command) -> Process {
    Process(command.spawn().unwrap_or_else(|error| panic!("cannot start {command:?}: {error}")))
}

fn signal(process: &Process, name: &str) {
    let kill = Command::new("sh").arg("-c").arg(format!("kill -{name} {}", process.0.id())).status();
    assert!(kill.unwrap().success());
}

#[track_caller]
fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    wait_for(what, || is_so().then_some(()));
}

/// A desktop whose folder holds the sound server's socket.
struct Room(Desktop);

/// A sound server and a recorder of all that it plays.
struct Studio {
    _recorder: Process,
    server: Process,
    recording: PathBuf,
}

impl Room {
    fn path(&self, name: &str) -> PathBuf {
        self.0.folder.path().join(name)
    }

    /// With no way to the user's own sound server or bus.
    fn command(&self, program: &str) -> Command {
        let mut command = self.0.command(program);
        command
            .env("PULSE_COOKIE", self.path("cookie"))
            .envs(
                ["XDG_CONFIG_HOME", "PULSE_RUNTIME_PATH", "PULSE_STATE_PATH"]
                    .map(|name| (name, self.path("pulse"))),
            )
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
            .env("DBUS_SYSTEM_BUS_ADDRESS", "disabled:")
            .env("PULSE_SERVER", format!("unix:{}", self.path("socket").display()));
        command
    }

    fn open_studio(&self) -> Studio {
        let server = start(
            self.command("pulseaudio")
                .args(["-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm", "--realtime=no"])
                .args(["--high-priority=no", "--load=module-null-sink sink_name=null rate=48000 norewinds=1"])
                .arg(format!(
                    "--load=module-native-protocol-unix socket={} auth-cookie={}",
                    self.path("socket").display(),
                    self.path("cookie").display()
                ))
                .stderr(Stdio::null()),
        );
        wait_until("PulseAudio to answer", || self.pactl(&["list", "short", "sinks"]).contains("null"));
        let recording = self.path("recording");
        let recorder = start(
            self.command("parec")
                .args(["--device=null.monitor", "--format=s16le", "--rate=48000", "--latency-msec=50"])
                .stdout(File::create(&recording).unwrap())
                .stderr(Stdio::null()),
        );
        let studio = Studio { _recorder: recorder, server, recording };
        wait_until("the recording to start", || !studio.recorded().is_empty());
        studio
    }

    fn pactl(&self, arguments: &[&str]) -> String {
        let output = self.command("pactl").args(arguments).output().expect("pactl must be installed");
        String::from_utf8_lossy(&output.stdout).into_owned()
    }

    fn start_game(&self, ticks: u32, flags: &[&str]) -> Process {
        start(
            self.command(env!("CARGO_BIN_EXE_fireball"))
                .args(["--autoplay", "--seed", "1", "--presenter", "software", "--size", "320x180", "--json"])
                .args(["--ticks", &ticks.to_string(), "--data-dir"])
                .arg(tempfile::tempdir_in(&self.0.folder).unwrap().keep())
                .args(flags)
                .stdout(File::create(self.path("stdout")).unwrap())
                .stderr(File::create(self.path("stderr")).unwrap()),
        )
    }

    /// Waits for a clean and quiet exit, and gives the game's report.
    fn finish(&self, mut game: Process) -> serde_json::Value {
        wait_until("the game to exit", || game.0.try_wait().unwrap().is_some());
        assert_eq!(fs::read_to_string(self.path("stderr")).unwrap(), "");
        assert!(game.0.wait().unwrap().success());
        serde_json::from_slice(&fs::read(self.path("stdout")).unwrap()).unwrap()
    }
}

impl Studio {
    fn recorded(&self) -> Vec<u8> {
        fs::read(&self.recording).unwrap()
    }

    /// The loudest sample from this byte of the recording on.
    fn peak_since(&self, start: usize) -> u16 {
        let loudness = |sample: &[u8; 2]| i16::from_le_bytes(*sample).unsigned_abs();
        self.recorded().as_chunks().0.iter().skip(start / 2).map(loudness).max().unwrap_or(0)
    }

    fn wait_for_sound_since(&self, start: usize) {
        wait_until("the game to be heard", || self.peak_since(start) > AUDIBLE);
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, pulseaudio, pactl and parec"]
fn the_game_is_heard_unless_it_is_muted() {
    let room = Room(Desktop::start());
    let studio = room.open_studio();
    room.finish(room.start_game(300, &["--mute"]));
    wait_until("the recording to catch up", || studio.recorded().len() > 4 * BYTES_A_SECOND);
    assert_eq!(studio.peak_since(0), 0);

    room.finish(room.start_game(300, &[]));
    studio.wait_for_sound_since(0);
}

#[test]
#[ignore = "needs Xvfb, openbox, pulseaudio, pactl and parec"]
fn a_server_that_dies_or_hangs_changes_nothing_in_the_game() {
    let room = Room(Desktop::start());
    let with_no_server = room.finish(room.start_game(480, &[]));
    for fate in ["KILL", "STOP"] {
        let studio = room.open_studio();
        let mut game = room.start_game(480, &[]);
        studio.wait_for_sound_since(0);
        signal(&studio.server, fate);
        assert!(game.0.try_wait().unwrap().is_none(), "the game must still be playing");
        let report = room.finish(game);
        assert_eq!(report["ticks"], 480);
        assert_eq!(report["state_hash"], with_no_server["state_hash"]);
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, pulseaudio, pactl and parec"]
fn a_server_that_comes_back_is_picked_up() {
    let room = Room(Desktop::start());
    let first = room.open_studio();
    let game = room.start_game(100_000, &[]);
    first.wait_for_sound_since(0);
    drop(first);

    let second = room.open_studio();
    second.wait_for_sound_since(0);

    // For longer than the game waits for an answer.
    signal(&second.server, "STOP");
    sleep(Duration::from_secs(5));
    signal(&second.server, "CONT");
    second.wait_for_sound_since(second.recorded().len() + 7 * BYTES_A_SECOND);

    signal(&game, "TERM");
    room.finish(game);
}
