//! Records music from a PulseAudio server of the test's own, which plays into a null sink.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use parlor_engine::embed::Mixer;
use parlor_engine::{Music, Sound, Tone};

use super::*;

/// Half a second, with a note ringing across the loop's end.
const TUNE: &str = "tempo 240\nbell: C5/8 E5 G5 E5\ntriangle: C3/2";
const EFFECT: Sound = Sound::synth(&[Tone::square(700.0, 1.0).gain(1.0)]);
/// Six turns of the loop.
const FRAMES: usize = 3 * 48_000;
/// A busy machine can starve the server. A fault in the mixer or the queue spoils every take.
const MAX_TAKES: usize = 8;

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// With no way to the user's own sound server or bus.
fn command(program: &str, folder: &Path) -> Command {
    let mut command = Command::new(program);
    command
        .envs(
            ["HOME", "XDG_CONFIG_HOME", "PULSE_RUNTIME_PATH", "PULSE_STATE_PATH"].map(|name| (name, folder)),
        )
        .envs(["DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS"].map(|name| (name, "disabled:")))
        .env("PULSE_SERVER", format!("unix:{}", folder.join("socket").display()))
        .stderr(Stdio::null());
    command
}

fn wait_for<T>(what: &str, mut find: impl FnMut() -> Option<T>) -> T {
    let mut attempts = (0..600).map(|_| {
        thread::sleep(Duration::from_millis(100));
        find()
    });
    attempts.find_map(|found| found).unwrap_or_else(|| panic!("gave up waiting for {what}"))
}

fn is_audible(sample: f32) -> bool {
    sample.abs() > 1e-3
}

/// From the music's first sound. The effects are on the right, so the left has the music alone.
fn record(music: &Music) -> Vec<[f32; 2]> {
    let folder = tempfile::tempdir().unwrap();
    let socket = folder.path().join("socket");
    let recording = folder.path().join("recording");
    let _server = command("pulseaudio", folder.path())
        .args(["-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm", "--realtime=no"])
        .args(["--high-priority=no", "--load=module-null-sink sink_name=null rate=48000 norewinds=1"])
        .arg(format!("--load=module-native-protocol-unix socket={} auth-anonymous=1", socket.display()))
        .spawn()
        .map(Process)
        .expect("pulseaudio must be installed");
    wait_for("the server", || socket.exists().then_some(()));
    let _recorder = command("parec", folder.path())
        .args(["--device=null.monitor", "--format=float32le", "--rate=48000", "--latency-msec=50"])
        .stdout(File::create(&recording).unwrap())
        .spawn()
        .map(Process)
        .expect("parec must be installed");
    wait_for("the recording", || (fs::metadata(&recording).unwrap().len() > 0).then_some(()));

    let (mut speakers, source) = Speakers::with_source(false);
    speakers.handle(Request::Music(Some(music.clone())));
    // It ends with the server.
    thread::spawn(move || source.wait_for_sound() && backend::play_through(&source, &[socket]).is_some());
    for _ in 0..200 {
        speakers.handle(Request::Music(Some(music.clone())));
        speakers.handle(Request::Play(EFFECT.pan(1.0)));
        thread::sleep(Duration::from_millis(10));
    }
    wait_for("the music", || {
        let bytes = fs::read(&recording).unwrap();
        let samples: Vec<_> = bytes.as_chunks().0.iter().map(|bytes| f32::from_le_bytes(*bytes)).collect();
        let frames = samples.as_chunks().0;
        let start = frames.iter().position(|[left, _]| is_audible(*left))?;
        Some(frames.get(start..start + FRAMES)?.to_vec())
    })
}

#[test]
#[ignore = "needs pulseaudio and parec"]
fn music_loops_with_no_gap_or_click_under_200_effects() {
    let music = Music::from_tune(TUNE).unwrap();
    let mut mixer = Mixer::new(48_000);
    mixer.handle(&Request::Music(Some(music.clone())));
    let mut alone = vec![[0.0; 2]; 2 * FRAMES];
    mixer.fill(&mut alone);
    let alone = &alone[alone.iter().position(|[left, _]| is_audible(*left)).unwrap()..];

    let is_clean = |take| {
        let recorded = record(&music);
        let loudest = recorded.iter().map(|[_, right]| right.abs()).fold(0.0, f32::max);
        assert!((0.8..1.0).contains(&loudest), "the effects are loud, and not clipped: {loudest}");
        let fault = recorded.iter().zip(alone).position(|(heard, alone)| (heard[0] - alone[0]).abs() > 1e-4);
        println!("take {take}: the first frame that differs from the music alone is {fault:?}");
        fault.is_none()
    };
    assert!((1..=MAX_TAKES).any(is_clean));
}
