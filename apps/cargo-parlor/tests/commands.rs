//! What the tool makes and refuses without a build. `.ci/first-game` builds and plays a project.

use std::fs;
use std::path::Path;
use std::process::Command;

/// Returns its standard error if it fails.
fn parlor(folder: &Path, arguments: &[&str]) -> Result<(), String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cargo-parlor"));
    let output = command.current_dir(folder).arg("parlor").args(arguments).output().unwrap();
    if output.status.success() { Ok(()) } else { Err(String::from_utf8(output.stderr).unwrap()) }
}

#[test]
fn two_projects_of_one_name_have_their_own_data_folders() {
    let folder = tempfile::tempdir().unwrap();
    let [first, second] = ["one/night-sky", "two/night-sky"].map(|path| {
        parlor(folder.path(), &["new", path, "--git", "file:///parlor"]).unwrap();
        let read = |name| fs::read_to_string(folder.path().join(path).join(name)).unwrap();
        assert!(read("Cargo.toml").contains(r#"parlor-shell = { git = "file:///parlor" }"#));
        read("src/main.rs")
    });
    assert!(first.contains(r#"Identity::new("Night Sky")"#) && !first.to_lowercase().contains("starter"));
    assert_ne!(first, second);
}

#[test]
fn an_online_project_has_a_game_that_runs_by_default_and_a_server() {
    let folder = tempfile::tempdir().unwrap();
    parlor(folder.path(), &["new", "Night_Sky", "--online", "--git", "file:///parlor"]).unwrap();
    let project = folder.path().join("Night_Sky");
    let mut metadata = Command::new(env!("CARGO"));
    metadata.current_dir(&project).args(["metadata", "--no-deps", "--offline", "--format-version=1"]);
    let metadata: serde_json::Value = serde_json::from_slice(&metadata.output().unwrap().stdout).unwrap();
    let package = &metadata["packages"][0];
    let programs =
        Vec::from_iter(package["targets"].as_array().unwrap().iter().map(|target| &target["name"]));
    assert_eq!(programs, ["Night_Sky", "Night_Sky-server"]);
    assert_eq!(package["default_run"], "Night_Sky");
    assert!(fs::read_to_string(project.join("src/rules.rs")).unwrap().contains(r#"= "night-sky";"#));
}

#[test]
fn a_bad_name_or_a_folder_in_use_is_refused_and_nothing_is_written() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("mine")).unwrap();
    fs::write(folder.path().join("mine/notes"), "").unwrap();
    for (name, words) in
        [("mine", "in use"), ("2048", "a letter first"), ("a\"b", "a letter first"), ("test", "uses it")]
    {
        assert!(parlor(folder.path(), &["new", name]).unwrap_err().contains(words), "{name}");
    }
    assert_eq!(cargo_parlor::read_folder(folder.path(), "").unwrap().len(), 1);
}

#[cfg(unix)]
#[test]
fn a_missing_target_is_explained() {
    // This stands in for a compiler: what it prints is no folder of libraries.
    let mut command = Command::new(env!("CARGO_BIN_EXE_cargo-parlor"));
    let output = command.args(["parlor", "web"]).env("RUSTC", "echo").output().unwrap();
    assert!(String::from_utf8(output.stderr).unwrap().contains("rustup target add wasm32-unknown-unknown"));
}
