//! Runs each example as a user would, and holds the guide to the example that it explains.

use std::fs;
use std::path::Path;
use std::process::Command;

use parlor_engine::Image;
use parlor_harness::assert_picture;

/// Each example, the flags that bring it to its reference picture, and its line limit.
const EXAMPLES: [(&str, &str, usize); 8] = [
    ("ball", "--ticks 60", 25),
    ("interface", "--ticks 60", 100),
    ("objects", "--ticks 300", 100),
    ("particles", "--ticks 20", 100),
    ("platformer", "--ticks 100 --mode alone --lang en", 300),
    ("sand", "--ticks 700", 60),
    ("snake", "--ticks 1500 --autoplay --seed 1 --lang en", 200),
    ("turns", "--ticks 100 --autoplay --seed 1 --lang en", 200),
];

/// `cargo test` builds the examples, next to the folder of this test.
fn run(example: &str, flags: &str, file: &Path) -> serde_json::Value {
    let binary = std::env::current_exe().unwrap().parent().unwrap().with_file_name("examples").join(example);
    let output = Command::new(binary)
        .args(["--headless", "--json", "--size", "640x360"])
        .args(flags.split(' '))
        .arg(file)
        .output();
    let output = output.expect("the examples are built by `cargo test` with no --test filter");
    assert!(output.status.success(), "{example}: {}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn every_example_is_short_and_draws_its_picture() {
    let mut found: Vec<_> =
        fs::read_dir("examples").unwrap().map(|entry| entry.unwrap().file_name()).collect();
    found.retain(|name| Path::new(name).extension().is_some());
    found.sort();
    assert_eq!(found, EXAMPLES.map(|example| std::ffi::OsString::from(format!("{}.rs", example.0))));

    let folder = tempfile::tempdir().unwrap();
    for (name, flags, max_lines) in EXAMPLES {
        assert!(
            fs::read_to_string(format!("examples/{name}.rs")).unwrap().lines().count() <= max_lines,
            "{name} is too long"
        );
        let png = folder.path().join("frame.png");
        run(name, &format!("{flags} --screenshot"), &png);
        assert_picture(
            &Image::from_png(&fs::read(png).unwrap()).unwrap(),
            format!("tests/examples/{name}.png"),
        );
    }
}

#[test]
fn snake_plays_itself_and_replays() {
    let folder = tempfile::tempdir().unwrap();
    let log = folder.path().join("snake.replay");
    let played = run("snake", "--autoplay --seed 3 --record", &log);
    assert!(played["finished"] == true && played["actions"].as_u64() > Some(20), "{played}");
    assert_eq!(run("snake", "--replay", &log), played);
}

#[test]
fn the_guide_has_exactly_the_code_of_snake() {
    let guide = fs::read_to_string("../../docs/first-game.md").unwrap();
    let blocks = guide.split("```rust").skip(1).filter_map(|rest| rest.split("```").next());
    let code =
        |text: &str| text.lines().filter(|line| !line.is_empty()).map(str::to_owned).collect::<Vec<_>>();
    assert_eq!(code(&blocks.collect::<String>()), code(&fs::read_to_string("examples/snake.rs").unwrap()));
}
