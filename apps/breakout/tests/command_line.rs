//! The commands and flags that only Breakout has.

use std::path::Path;
use std::process::Command;

use serde_json::Value;

/// The exit status, standard output and standard error.
fn run(folder: &Path, arguments: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_breakout"));
    let output = command.current_dir(folder).args(arguments.split(' ')).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

/// A folder with `Two`, a set in Latin-1 with CRLF whose second level has nothing to break, and `Torn`.
fn folder() -> tempfile::TempDir {
    let level = |author: &str, name: &str, row: &str| {
        let rest = "..............\r\n".repeat(17);
        format!(
            "Level:\r\n{author}\r\n{name}\r\nBricks:\r\n{row}\r\n{rest}Bonus:\r\n0 +...........\r\n{rest}"
        )
    };
    let text = level("José", "Level: \"A\"", "dd#E..........d") + &level("", "", "#.............");
    let folder = tempfile::tempdir().unwrap();
    let bytes = text.chars().map(|c| c as u8).collect::<Vec<_>>();
    std::fs::write(folder.path().join("Two"), &bytes).unwrap();
    std::fs::write(folder.path().join("Torn"), &bytes[..bytes.len() - 16]).unwrap();
    folder
}

#[test]
fn check_counts_the_cells_that_are_not_empty() {
    let folder = folder();
    let expected = concat!(
        r#"{"levels":[{"name":"Level: \"A\"","author":"José","bricks":4,"bonuses":2},"#,
        r#"{"name":"","author":"","bricks":1,"bonuses":2}]}"#,
        "\n"
    );
    assert_eq!(run(folder.path(), "check Two --json"), (0, expected.to_owned(), String::new()));
    assert!(run(folder.path(), "check Two").1.contains("    1       4        2  Level: \"A\" (José)"));
}

#[test]
fn a_bad_set_gets_file_line_and_cause() {
    let folder = folder();
    for arguments in ["check Torn --json", "--levels Torn --headless --autoplay"] {
        let expected = "error: Torn: line 81: the file ends in the middle of level 2\n";
        assert_eq!(run(folder.path(), arguments), (1, String::new(), expected.to_owned()));
    }
    let (status, _, message) = run(folder.path(), "check Missing");
    assert!(status == 1 && message.starts_with("error: Missing: cannot read it"), "{message}");
}

#[test]
fn flags_that_make_no_sense_are_bad_usage() {
    let folder = folder();
    for flags in [
        "--levels Two --level 0",
        "--levels Two --level 3",
        "--levels Two --mode classic",
        "--levels Two --record Two",
        "--difficulty brutal",
    ] {
        assert_eq!(run(folder.path(), &format!("{flags} --headless --autoplay")).0, 2, "{flags}");
    }
}

#[test]
fn a_set_plays_from_the_chosen_level_and_its_log_needs_no_file() {
    let folder = folder();
    let report = |flags: &str| -> Value {
        serde_json::from_str(&run(folder.path(), &format!("{flags} --headless --json")).1).unwrap()
    };
    let whole = report("--levels Two --autoplay --seed 1 --ticks 20000 --record log");
    let last = report("--levels Two --level 2 --autoplay --ticks 20000");
    assert!(
        whole["mode"] == "arcade" && whole["finished"] == true && last["finished"] == true,
        "{whole} {last}"
    );
    assert!(last["ticks"].as_u64() < Some(200) && whole["ticks"].as_u64() > Some(400));
    std::fs::remove_file(folder.path().join("Two")).unwrap();
    assert_eq!(report("--replay log")["state_hash"], whole["state_hash"]);
}
