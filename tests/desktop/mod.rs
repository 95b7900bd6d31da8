//! A private X display with a window manager, and real windows on it. The apps' tests include this
//! file, and it runs the binary of whichever does.
#![allow(dead_code, reason = "each test file uses a part")]

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use parlor_engine::{Image, Log, Match, Replay, Rules, Vec2, theme};
use tempfile::TempDir;

/// Only a hang takes this long, even on a busy machine.
const PATIENCE: Duration = Duration::from_secs(90);

/// Killed when dropped, so that a failed test leaves nothing running.
pub(crate) struct Process(pub(crate) Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

#[track_caller]
pub(crate) fn wait_for<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        match probe() {
            Some(found) => return found,
            None => assert!(began.elapsed() < PATIENCE, "gave up waiting for {what}"),
        }
        std::thread::sleep(Duration::from_millis(40));
    }
}

pub(crate) struct Desktop {
    manager: Option<Process>,
    server: Process,
    pub(crate) display: String,
    pub(crate) folder: TempDir,
    _turn: MutexGuard<'static, ()>,
}

impl Desktop {
    /// A 1600×1000 screen. Desktops take turns, so that games do not starve each other of the CPU.
    pub(crate) fn start() -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let mut command = Command::new("Xvfb");
        command
            .args("-displayfd 1 -screen 0 1600x1000x24 -nolisten tcp -noreset".split(' '))
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let (mut server, mut number) = (Process(command.spawn().expect("Xvfb is installed")), String::new());
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        let mut desktop = Self {
            manager: None,
            server,
            display: format!(":{}", number.trim()),
            folder: TempDir::new().unwrap(),
            _turn,
        };
        let ready = desktop.folder.path().join("ready");
        let mut openbox = desktop.command("openbox");
        openbox
            .arg("--startup")
            .arg(format!("touch {}", ready.display()))
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        desktop.manager = Some(Process(openbox.spawn().expect("openbox is installed")));
        wait_for("openbox", || ready.exists().then_some(()));
        desktop
    }

    /// A command that sees this display, and nothing of the desktop that the tests were started from.
    pub(crate) fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env("DISPLAY", &self.display)
            .env("LC_ALL", "C.UTF-8")
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("LANGUAGE");
        command
            .env("HOME", self.folder.path())
            .env("XDG_RUNTIME_DIR", self.folder.path())
            .env_remove("PULSE_SERVER");
        command
    }

    /// Runs a line of words, such as `xdotool key q`, and gives its output if it succeeded.
    pub(crate) fn attempt(&self, line: &str) -> Option<Vec<u8>> {
        let output = self.command("timeout").arg("30").args(line.split(' ')).output().unwrap();
        assert_ne!(output.status.code(), Some(127), "not installed: {line}");
        output.status.success().then_some(output.stdout)
    }

    #[track_caller]
    pub(crate) fn run(&self, line: &str) -> String {
        String::from_utf8(self.attempt(line).unwrap_or_else(|| panic!("failed: {line}")))
            .unwrap()
            .trim()
            .to_owned()
    }

    pub(crate) fn data(&self) -> PathBuf {
        self.folder.path().join("data")
    }

    /// Starts the game, and waits until its window has the keyboard and shows something.
    pub(crate) fn launch(&self, flags: &str, environment: &[(&str, &str)]) -> Window<'_> {
        let output = TempDir::new().unwrap();
        let file = |name: &str| output.path().join(name);
        let mut command = self.command(env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME"))));
        command
            .args(flags.split(' '))
            .arg("--json")
            .arg("--data-dir")
            .arg(self.data())
            .envs(environment.iter().copied());
        command
            .current_dir(self.folder.path())
            .stdout(fs::File::create(file("out")).unwrap())
            .stderr(fs::File::create(file("err")).unwrap());
        let mut process = Process(command.spawn().unwrap());
        let id = wait_for("the window", || {
            assert!(
                process.0.try_wait().unwrap().is_none(),
                "it exited: {}",
                fs::read_to_string(file("err")).unwrap()
            );
            self.attempt(&format!("xdotool search --onlyvisible --pid {}", process.0.id()))
        });
        let window =
            Window { desktop: self, process, output, id: String::from_utf8(id).unwrap().trim().to_owned() };
        window.xdotool("windowactivate --sync ID");
        window.wait_to_see("a first frame", |picture| picture.colors().any(|color| color.r > 200));
        window
    }
}

pub(crate) struct Window<'a> {
    desktop: &'a Desktop,
    pub(crate) process: Process,
    pub(crate) id: String,
    output: TempDir,
}

/// How a run ended.
pub(crate) struct Ending {
    pub(crate) json: serde_json::Value,
    pub(crate) stderr: String,
}

impl Window<'_> {
    /// `ID` in the line stands for this window.
    #[track_caller]
    pub(crate) fn xdotool(&self, line: &str) -> String {
        self.desktop.run(&format!("xdotool {}", line.replace("ID", &self.id)))
    }

    pub(crate) fn size(&self) -> (u32, u32) {
        let geometry = self.xdotool("getwindowgeometry ID");
        let (width, height) = geometry.rsplit(' ').next().unwrap().split_once('x').unwrap();
        (width.parse().unwrap(), height.parse().unwrap())
    }

    /// Clicks at a point in the window's pixels. Button 1 is the left, and 3 the right.
    pub(crate) fn click(&self, button: u8, at: Vec2) {
        self.xdotool(&format!("mousemove --window ID {} {} click {button}", at.x.round(), at.y.round()));
    }

    #[track_caller]
    pub(crate) fn wait_to_see(&self, what: &str, mut is_there: impl FnMut(&Image) -> bool) -> Image {
        let look = || self.desktop.attempt(&format!("import -silent -window {} -quality 10 png:-", self.id));
        wait_for(what, || Image::from_png(&look()?).ok().filter(&mut is_there))
    }

    /// Waits for a question with two answers, in a window of 1280×720.
    #[track_caller]
    pub(crate) fn wait_for_dialog(&self) {
        self.xdotool("windowactivate --sync ID");
        self.wait_to_see("a dialog", |picture| {
            let color = |x, y| picture.region(x, y, 1, 1).colors().next().unwrap();
            color(360, 300) == theme::PANEL && color(390, 443).r > 200
        });
    }

    /// The match as the game last saved it.
    pub(crate) fn saved_match<R: Rules>(&self) -> Option<Match<R>> {
        let saves = fs::read_dir(self.desktop.data().join(R::GAME).join("saves"))
            .ok()?
            .flatten()
            .map(|entry| entry.path());
        let newest =
            saves.filter(|path| path.extension().is_some_and(|extension| extension == "save")).max()?;
        Some(Replay::new(Log::from_bytes(&fs::read(newest).ok()?).unwrap()).unwrap().finish().unwrap())
    }

    pub(crate) fn signal(&self, name: &str) {
        assert!(
            Command::new("sh")
                .arg("-c")
                .arg(format!("kill -{name} {}", self.process.0.id()))
                .status()
                .unwrap()
                .success()
        );
    }

    /// How often the main thread has given up the CPU, or had it taken.
    pub(crate) fn wakings(&self) -> u64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.0.id())).unwrap();
        status
            .lines()
            .filter(|line| line.contains("ctxt_switches"))
            .map(|line| line.rsplit('\t').next().unwrap().parse::<u64>().unwrap())
            .sum()
    }

    /// Closes the window as a person would, and expects a clean exit.
    #[track_caller]
    pub(crate) fn close(self) -> Ending {
        self.desktop.run(&format!("wmctrl -i -c {}", self.id));
        self.wait_for_exit()
    }

    #[track_caller]
    pub(crate) fn wait_for_exit(mut self) -> Ending {
        let status = wait_for("the exit", || self.process.0.try_wait().unwrap());
        let read = |name| fs::read_to_string(self.output.path().join(name)).unwrap();
        assert!(status.success(), "{status}: {}", read("err"));
        Ending { json: serde_json::from_str(&read("out")).unwrap(), stderr: read("err") }
    }
}
