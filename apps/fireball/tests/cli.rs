//! The command line, through the real binary and with no display.

use std::fs;
use std::path::Path;
use std::process::Command;

use parlor_engine::{Image, Log};
use parlor_fireball::Arena;
use serde_json::Value;
use tempfile::TempDir;

/// The exit status, standard output and standard error.
fn fireball(folder: &Path, flags: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fireball"));
    command
        .args(flags.split(' '))
        .args(["--data-dir", "data"])
        .current_dir(folder)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY");
    let output = command.output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn report(folder: &Path, flags: &str) -> Value {
    let (status, stdout, stderr) = fireball(folder, &format!("--headless --json {flags}"));
    assert_eq!((status, stdout.lines().count(), stderr.as_str()), (0, 1, ""));
    serde_json::from_str(&stdout).unwrap()
}

#[test]
fn a_seed_gives_the_same_hashes_on_every_run_and_in_its_replay() {
    let folder = TempDir::new().unwrap();
    let first = report(folder.path(), "--autoplay --seed 7 --record a.replay");
    assert_eq!(
        [&first["game"], &first["mode"], &first["seed"], &first["finished"]],
        [&"fireball".into(), &"classic".into(), &Value::from(7), &true.into()]
    );
    assert!(first["ticks"].as_u64() > Some(240) && first["actions"].as_u64() > Some(0));
    assert_eq!(report(folder.path(), "--autoplay --seed 7"), first);
    assert_eq!(report(folder.path(), "--replay a.replay --record b.replay"), first);
    assert_eq!(
        fs::read(folder.path().join("a.replay")).unwrap(),
        fs::read(folder.path().join("b.replay")).unwrap()
    );
    assert_ne!(report(folder.path(), "--autoplay --seed 8")["state_hash"], first["state_hash"]);
    assert!(!folder.path().join("data").exists(), "a headless run stores nothing");
}

#[test]
fn a_run_cut_short_replays_as_far_as_it_went() {
    let folder = TempDir::new().unwrap();
    let short = report(folder.path(), "--autoplay --ticks 400 --record a.replay");
    assert_eq!((&short["ticks"], &short["finished"]), (&400.into(), &false.into()));
    assert_eq!(report(folder.path(), "--replay a.replay"), short);
    assert_eq!(report(folder.path(), &format!("--autoplay --ticks 400 --seed {}", short["seed"])), short);
    assert_eq!(report(folder.path(), "--seed 1 --ticks 0")["ticks"], 0);
}

#[test]
fn size_and_language_change_the_picture_and_not_the_match() {
    let folder = TempDir::new().unwrap();
    let english = report(
        folder.path(),
        "--mode CLASSIC --seed 1 --ticks 90 --size 400x300 --lang en --screenshot a.png",
    );
    let chinese = report(folder.path(), "--seed 1 --ticks 90 --size 400x300 --lang zh");
    assert!(english["state_hash"] == chinese["state_hash"] && english["frame_hash"] != chinese["frame_hash"]);
    let picture = Image::from_png(&fs::read(folder.path().join("a.png")).unwrap()).unwrap();
    assert_eq!((picture.width(), picture.height()), (400, 300));
}

#[test]
fn a_gif_has_twenty_frames_a_second() {
    let folder = TempDir::new().unwrap();
    let (status, _, stderr) =
        fireball(folder.path(), "--headless --autoplay --seed 1 --ticks 60 --size 160x90 --gif a.gif");
    assert!(status == 0 && stderr.contains("a.gif: 1.0 s") | stderr.contains("a.gif: 1.1 s"), "{stderr}");
    let frames = gif::Decoder::new(fs::File::open(folder.path().join("a.gif")).unwrap())
        .unwrap()
        .into_iter()
        .map(Result::unwrap);
    let delays: Vec<_> = frames.map(|frame| frame.delay).collect();
    assert_eq!((delays.len(), delays[..20].iter().sum::<u16>()), (21, 99));
}

#[test]
fn mistakes_get_their_cause_and_their_exit_status() {
    let folder = TempDir::new().unwrap();
    report(folder.path(), "--autoplay --seed 7 --ticks 600 --record good");
    let good = fs::read_to_string(folder.path().join("good")).unwrap();
    let write = |name, text: &str| fs::write(folder.path().join(name), text).unwrap();
    write("cut", &good[..good.len() / 2]);
    write("changed", &good.replace("\"seed\":7", "\"seed\":8"));
    write("foreign", &good.replace("fireball", "craps"));
    write("newer", &good.replace("\"version\":1", "\"version\":9"));
    write("empty", "");
    write("plain", "");
    write("tepid", "[ground]\nlava = 1");
    fs::File::create(folder.path().join("huge")).unwrap().set_len(Log::<Arena>::MAX_BYTES + 1).unwrap();
    for (flags, expected_status, expected_words) in [
        ("--headless", 2, "needs --autoplay, --replay FILE or --ticks N"),
        ("--headless --ticks 1 --mode chess", 2, "choose from: classic"),
        ("--bots 1001", 2, "0..=1000"),
        ("--bots 0", 2, "2 to 1001 fighters, not 1"),
        ("--people 5", 2, "1..=4"),
        ("--people 2 --bots 7", 2, "a match of 2 people has 2 to 8 fighters, not 9"),
        ("--bots 1 --teams 3", 2, "2 fighters cannot form 3 teams"),
        ("--level brutal", 2, "easy, normal and hard"),
        ("--bots 8 --server 127.0.0.1:1", 2, "at most 8 play online"),
        ("--tuning tepid", 1, "tepid: line 2: ground.lava is 1, and must be from 5"),
        ("--size 0x0", 2, "such as 1280x720"),
        ("--lang fr", 2, "en and zh"),
        ("--replay good --autoplay", 2, "cannot be used with"),
        ("--headless --replay absent", 1, "absent: cannot read it"),
        ("--headless --replay cut", 1, "cut off"),
        ("--headless --replay changed", 1, "the checksum does not match"),
        ("--headless --replay foreign", 1, "recorded by craps"),
        ("--headless --replay newer", 1, "format version 9"),
        ("--headless --replay empty", 1, "empty: line 1: this is not a parlor-log file"),
        ("--headless --replay huge", 1, "larger than the limit"),
        ("--headless --autoplay --record no/folder", 1, "no/folder: cannot write it"),
        ("--headless --autoplay --screenshot .", 1, "cannot write it"),
        ("--headless --replay good --gif good", 2, "--gif good would overwrite the input good"),
        ("--headless --replay good --record ./good --ticks 60", 2, "would overwrite the input good"),
        ("--headless --autoplay --tuning plain --screenshot plain", 2, "would overwrite the input plain"),
        ("--headless --autoplay --record new --gif new", 2, "--gif new would overwrite --record new"),
        ("--headless --ticks 1 --record title", 1, "no match was played"),
        #[cfg(target_os = "linux")]
        ("--seed 1", 1, "add --headless"),
    ] {
        let (status, stdout, stderr) = fireball(folder.path(), flags);
        assert!(
            status == expected_status && stdout.is_empty() && stderr.contains(expected_words),
            "{flags}: {status}, {stderr}"
        );
    }
    assert_eq!(fs::read_to_string(folder.path().join("good")).unwrap(), good);
}

#[test]
fn a_replay_of_warlock_needs_no_tuning_file_and_a_thousand_bots_can_play() {
    let folder = TempDir::new().unwrap();
    let standard =
        Command::new(env!("CARGO_BIN_EXE_fireball")).arg("--print-tuning").output().unwrap().stdout;
    fs::write(
        folder.path().join("mine"),
        String::from_utf8(standard).unwrap().replace("health = 100", "health = 40"),
    )
    .unwrap();
    let flags = "--autoplay --mode warlock --seed 7 --bots 5 --teams 2 --rounds 2 --level hard";
    let (usual, played) =
        (report(folder.path(), flags), report(folder.path(), &format!("{flags} --tuning mine --record log")));
    fs::remove_file(folder.path().join("mine")).unwrap();
    assert!(played["finished"] == true && played["state_hash"] != usual["state_hash"]);
    assert_eq!(report(folder.path(), "--replay log")["state_hash"], played["state_hash"]);
    for mode in ["classic", "warlock"] {
        assert_eq!(
            report(folder.path(), &format!("--autoplay --mode {mode} --bots 1000 --ticks 300"))["ticks"],
            300
        );
    }
}

#[test]
fn the_log_of_the_largest_match_has_room_to_spare() {
    let folder = TempDir::new().unwrap();
    report(
        folder.path(),
        "--autoplay --mode warlock --seed 1 --level hard --bots 20 --rounds 1 --record log",
    );
    // A log grows in step with the fighters and the rounds.
    let largest = fs::metadata(folder.path().join("log")).unwrap().len() / 21 * 1001 * 15;
    assert!(largest * 2 < Log::<Arena>::MAX_BYTES, "{largest} bytes");
}

#[test]
fn bots_finish_the_practice_and_a_match_for_several_people() {
    let folder = TempDir::new().unwrap();
    for flags in ["--mode gauntlet", "--mode together --rounds 1", "--mode classic --people 2 --bots 0"] {
        assert_eq!(
            report(folder.path(), &format!("--autoplay --seed 1 {flags}"))["finished"],
            true,
            "{flags}"
        );
    }
}
