use std::time::Duration;

use super::*;

#[test]
fn files_are_written_listed_limited_and_removed() {
    let folder = tempfile::tempdir().unwrap();
    Disk::at(Some(folder.path().join("new"))).with_lock(|files| {
        assert_eq!(files.read("game/b", 9).unwrap(), None);
        files.write("game/b", b"four").unwrap();
        files.write("game/a", b"").unwrap();
        assert_eq!(files.list("game").unwrap(), ["game/a", "game/b"]);
        assert_eq!(files.read("game/b", 4).unwrap().unwrap(), b"four");
        assert_eq!(files.read("game/b", 3).unwrap_err().kind(), io::ErrorKind::FileTooLarge);
        files.remove("game/a").unwrap();
        files.remove("game/a").unwrap();
        assert_eq!(files.list("game").unwrap(), ["game/b"]);
        assert!(files.write("../outside", b"").is_err());
    });
}

#[test]
fn games_that_update_one_file_at_once_lose_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let append = |files: &mut dyn Files| {
        let contents = files.read("tally", 999).unwrap().unwrap_or_default();
        files.write("tally", &[&contents[..], b"|"].concat()).unwrap();
    };
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                for _ in 0..20 {
                    Disk::at(Some(folder.path().into())).with_lock(append);
                }
            });
        }
    });
    assert_eq!(fs::read(folder.path().join("tally")).unwrap().len(), 80);
}

/// The other half of the test below, which runs it as a process of its own.
fn write_for_ever(folder: PathBuf) -> ! {
    let mut disk = Disk::at(Some(folder));
    loop {
        for byte in [b'a', b'b'] {
            disk.with_lock(|files| files.write("save", &vec![byte; 1 << 20])).unwrap();
        }
    }
}

#[test]
fn a_killed_writer_leaves_the_old_file_or_the_new() {
    if let Some(folder) = std::env::var_os("PARLOR_TEST_WRITER") {
        write_for_ever(folder.into());
    }
    let folder = tempfile::tempdir().unwrap();
    let save = folder.path().join("save");
    for round in 0..25 {
        let mut command = std::process::Command::new(std::env::current_exe().unwrap());
        command
            .arg("a_killed_writer")
            .env("PARLOR_TEST_WRITER", folder.path())
            .stdout(std::process::Stdio::null());
        let mut writer = command.spawn().unwrap();
        while !save.exists() && writer.try_wait().unwrap().is_none() {
            std::thread::yield_now();
        }
        std::thread::sleep(Duration::from_micros(round * 900));
        writer.kill().unwrap();
        writer.wait().unwrap();
        let contents = fs::read(&save).unwrap();
        assert!(contents == vec![b'a'; 1 << 20] || contents == vec![b'b'; 1 << 20], "torn in round {round}");
    }
    fs::write(folder.path().join(".save.backup"), "the player's own").unwrap();
    Disk::at(Some(folder.path().into())).with_lock(|files| files.write("save", b"")).unwrap();
    assert!(names_in(folder.path()).contains(&".save.backup".to_owned()));
    assert!(names_in(&folder.path().join(".windows")).is_empty());
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn nothing_changes_while_another_holds_the_lock() {
    let folder = tempfile::tempdir().unwrap();
    let mut disk = Disk::at(Some(folder.path().into()));
    disk.with_lock(|files| files.write("save", b"old")).unwrap();
    let held = fs::File::create(folder.path().join(".lock")).unwrap();
    held.lock().unwrap();
    // If each job waited, this would take over half an hour.
    for _ in 0..1000 {
        disk.with_lock(|files| {
            for refused in [files.write("save", b"new"), files.remove("save"), files.rename("save", "other")]
            {
                assert!(refused.unwrap_err().to_string().contains(".lock"));
            }
            assert_eq!(files.read("save", 9).unwrap().unwrap(), b"old");
        });
    }
    held.unlock().unwrap();
    disk.with_lock(|files| files.write("save", b"new")).unwrap();
    assert!(disk.write("save", b"outside a job").is_err());
}

#[test]
fn a_window_is_open_until_it_ends() {
    let folder = tempfile::tempdir().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| Disk::at(Some(folder.path().into())));
    let id = first.window();
    assert!(id != second.window() && id < 1 << 53);
    first.with_lock(|files| files.write("owner", b"")).unwrap();
    second.with_lock(|files| files.write("other", b"")).unwrap();
    assert!(second.is_open(id) && first.is_open(id) && first.is_open(second.window()));
    drop(first);
    assert!(!second.is_open(id));

    fs::write(folder.path().join(".windows/7"), "").unwrap();
    assert!(!second.is_open(7), "a killed window leaves its file, but no lock on it");
}

#[test]
fn only_the_changes_of_others_are_reported() {
    let folder = tempfile::tempdir().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| Disk::at(Some(folder.path().into())));
    first.with_lock(|files| files.write("a", b"")).unwrap();
    assert_eq!([first.take_changed(), second.take_changed(), second.take_changed()], [false, true, false]);

    first.with_lock(|files| files.remove("absent")).unwrap();
    assert!(!second.take_changed());

    first.with_lock(|files| files.remove("a")).unwrap();
    second.with_lock(|files| files.write("b", b"")).unwrap();
    assert!(second.take_changed(), "a window's own change hides no earlier one");
}

#[test]
fn a_game_finds_what_it_left_in_the_shared_folder_and_changes_nothing_there() {
    let home = tempfile::tempdir().unwrap();
    let disk = |name| Disk::named(Some(home.path()), name);
    let read = |game, name| disk(game).with_lock(|files| files.read(name, 99)).unwrap();
    for name in ["settings.toml", "snake/saves/1.save", "snake/saves/2.save"] {
        disk("parlor").with_lock(|files| files.write(name, b"old")).unwrap();
    }
    std::thread::scope(|scope| {
        for save in ["snake/saves/1.save", "snake/saves/2.save"] {
            scope.spawn(move || {
                assert_eq!(read("snake", save).unwrap(), b"old");
                disk("snake").with_lock(|files| files.remove(save)).unwrap();
            });
        }
    });
    assert!(disk("snake").with_lock(|files| files.list("snake/saves")).unwrap().is_empty());
    assert_eq!(read("snake", "settings.toml").unwrap(), b"old");

    disk("snake").with_lock(|files| files.write("settings.toml", b"new")).unwrap();
    assert_eq!(fs::read(home.path().join("snake/settings.toml")).unwrap(), b"new");
    assert_eq!(read("snake", "settings.toml").unwrap(), b"new");
    assert_eq!(read("parlor", "settings.toml").unwrap(), b"old");
    assert_eq!(read("parlor", "snake/saves/1.save").unwrap(), b"old");
}
