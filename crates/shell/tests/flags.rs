//! What the shell's flags do for somebody else's game.

use std::process::{Command, Output};

use parlor_engine::Image;
use serde_json::Value;

/// `cargo test` builds the examples, next to the folder of this test.
fn example(name: &str) -> Command {
    Command::new(std::env::current_exe().unwrap().parent().unwrap().with_file_name("examples").join(name))
}

fn run(command: &mut Command) -> Output {
    let output = command.output().expect("the examples are built by `cargo test` with no --test filter");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output
}

#[test]
fn a_game_with_no_version_is_not_given_the_shells() {
    assert_eq!(run(example("ball").arg("--version")).stdout, b"Ball (no version)\n");
}

#[test]
fn pictures_have_the_shape_of_the_stage() {
    let folder = tempfile::tempdir().unwrap();
    let flags = "--headless --ticks 30 --screenshot a.png --gif a.gif";
    run(example("sand").current_dir(folder.path()).args(flags.split(' ')));
    let picture = Image::from_png(&std::fs::read(folder.path().join("a.png")).unwrap()).unwrap();
    assert_eq!((picture.width(), picture.height()), (720, 720));
    let mut gif = gif::Decoder::new(std::fs::File::open(folder.path().join("a.gif")).unwrap()).unwrap();
    assert_eq!((gif.width(), gif.height()), (360, 360));
    let frame = gif.read_next_frame().unwrap().unwrap();
    let corner = &frame.palette.as_ref().unwrap()[3 * usize::from(*frame.buffer.last().unwrap())..][..3];
    assert!(corner[2] > 20, "the stage does not reach the corner: {corner:?}");
}

#[test]
fn timings_count_every_tick_and_frame_and_change_nothing_else() {
    let flags = "--headless --autoplay --seed 1 --ticks 40 --size 320x180 --json".split(' ');
    let plain = run(example("snake").args(flags.clone()));
    let timed = run(example("snake").args(flags).arg("--timings"));
    assert!(String::from_utf8(timed.stderr).unwrap().contains("a fill of 320×180"));
    let mut report: Value = serde_json::from_slice(&timed.stdout).unwrap();
    let timings = report.as_object_mut().unwrap().remove("timings").unwrap();
    assert_eq!(report, serde_json::from_slice::<Value>(&plain.stdout).unwrap());
    for name in ["ticks_ms", "frames_ms", "frames_in_fills"] {
        let number = |key: &str| timings[name][key].as_f64().unwrap();
        assert_eq!(number("count"), 40.0);
        assert!(
            ["median", "p99", "worst"].map(number).is_sorted() && number("worst_tick") <= 40.0,
            "{timings}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_run_under_nohup_still_ignores_the_closing_of_its_terminal() {
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;

    const SIGHUP_BIT: u64 = 1;
    let mut command = Command::new("nohup");
    command.arg(example("ball").get_program());
    command.args("--headless --ticks 999999999 --size 8x8 --gif /dev/null".split(' '));
    let mut run = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    // By its first line of progress it has set its handlers.
    let line = BufReader::new(run.stderr.as_mut().unwrap()).lines().next();
    let status = std::fs::read_to_string(format!("/proc/{}/status", run.id())).unwrap();
    run.kill().unwrap();
    run.wait().unwrap();
    assert!(line.unwrap().unwrap().ends_with("so far"));
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:")).unwrap();
    assert_eq!(u64::from_str_radix(ignored.trim(), 16).unwrap() & SIGHUP_BIT, SIGHUP_BIT);
}
