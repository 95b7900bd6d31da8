//! The real binary's commands.

use std::process::Command;

use serde_json::Value;

const BOARD: &str =
    "version = 1\nstart = [0, 0]\npath = 'RRR'\nfinish = 'exact'\nrolls = 1\n[[dice]]\nfaces = [3]\nuses = 1";

/// Runs in a folder that has `board.toml`, and gives the exit status, standard output and standard error.
fn run(board: &str, arguments: &str) -> (i32, String, String) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("board.toml"), board).unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_homeward"))
        .args(arguments.split(' '))
        .current_dir(&folder)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn json(board: &str, arguments: &str) -> Value {
    let (status, output, errors) = run(board, arguments);
    assert_eq!(status, 0, "{errors}");
    serde_json::from_str(&output).unwrap()
}

#[test]
fn analyze_solves_classic_or_a_file() {
    for (arguments, expected) in [
        ("analyze --json", [0.291661, 7.168381, 0.291661]),
        ("analyze board.toml --json", [1.0, 1.0, 7.0 / 12.0]),
    ] {
        let found = json(BOARD, arguments);
        for (key, expected) in ["win", "rolls", "win_random"].into_iter().zip(expected) {
            assert!((found[key].as_f64().unwrap() - expected).abs() < 5e-7, "{found}");
        }
    }
    assert!(run("", "analyze").1.contains("0.291661"));
}

#[test]
fn a_bad_board_is_named_with_its_line_by_every_command() {
    for arguments in [
        "analyze board.toml --json",
        "--board board.toml --headless --autoplay",
        "edit board.toml --headless --ticks 1",
    ] {
        let (status, output, errors) = run(&BOARD.replace("RRR", "RRL"), arguments);
        assert!(
            status == 1
                && output.is_empty()
                && errors.contains("board.toml: line 3: the path crosses itself"),
            "{errors}"
        );
    }
    let (status, _, errors) = run("", "analyze absent.toml");
    assert!(status == 1 && errors.contains("absent.toml"), "{errors}");
    assert_eq!(run(BOARD, "--board board.toml --mode journey --headless --autoplay").0, 2);
}

#[test]
fn every_mode_plays_to_its_end_the_same_way_twice() {
    for mode in ["classic", "journey", "race", "daily", "race --board board.toml"] {
        let arguments = format!("--headless --autoplay --json --size 320x180 --seed 5 --mode {mode}");
        let report = json(BOARD, &arguments);
        assert_eq!(report["finished"], true);
        assert_eq!(report, json(BOARD, &arguments));
    }
    let report = json(BOARD, "--board board.toml --headless --autoplay --json");
    assert_eq!((&report["mode"], &report["actions"]), (&"custom".into(), &2.into()));
}

#[test]
fn edit_opens_a_new_file_in_the_editor() {
    let frame = |arguments: &str| {
        json(BOARD, &format!("{arguments} --headless --ticks 40 --json --size 320x180"))["frame_hash"].clone()
    };
    assert_ne!(frame("edit new.toml"), frame("edit board.toml"));
    assert_eq!(frame("--lang zh edit board.toml"), frame("edit board.toml --lang zh"));
    assert_ne!(frame("--lang zh edit board.toml"), frame("--lang en edit board.toml"));
}

#[test]
fn no_output_may_name_the_board() {
    for arguments in ["--board board.toml --record board.toml", "edit new.toml --screenshot ./new.toml"] {
        let (status, _, errors) = run(BOARD, &format!("{arguments} --headless --ticks 1"));
        assert!(status == 2 && errors.contains("would overwrite the input"), "{arguments}: {errors}");
    }
}
