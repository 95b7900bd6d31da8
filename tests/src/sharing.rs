//! Boards, levels, replays and backups, from one player's game to another's.

use parlor_breakout::{Breakout, LevelSet};
use parlor_craps::Craps;
use parlor_engine::{App, DroppedFile, Event, Key, Language, MemoryFiles, Rules, View};
use parlor_harness::Harness;
use parlor_homeward::{Board, Homeward};
use serde_json::json;

use crate::{at_title, finish, in_match, state_hash, stored};

const PAGE: &str = "https://example.org/games/page/";

fn start<V: View>(files: MemoryFiles, address: Option<&str>, code: Option<&str>) -> Harness<App<V>> {
    let mut game = Harness::launch(V::default(), files, |launch| {
        launch.address = address.map(str::to_owned);
        launch.code = code.map(str::to_owned);
    });
    game.run(20);
    game
}

fn fresh<V: View>() -> Harness<App<V>> {
    start(MemoryFiles::default(), None, None)
}

/// Clicks each message in turn.
fn go<'a, V: View>(game: &'a mut Harness<App<V>>, keys: &[&str]) -> &'a mut Harness<App<V>> {
    for key in keys {
        let label = game.game().session().texts.get(key).into_owned();
        game.click_on(&label).run(30);
    }
    game
}

fn file(name: &str, contents: &[u8]) -> DroppedFile {
    DroppedFile::new(name, Ok(contents.into()))
}

fn board_file() -> DroppedFile {
    file("mine.toml", &std::fs::read("stored/written/board-every-feature.toml").unwrap())
}

#[track_caller]
fn assert_plays_board(game: &Harness<App<Homeward>>) {
    let board = Board::parse(&board_file().contents.unwrap()).unwrap();
    assert_eq!(json!(game.current_match().setup())["board"], json!(board));
}

/// With the dialog that shares that board open.
fn sharing_board(address: Option<&str>) -> Harness<App<Homeward>> {
    let mut maker = start::<Homeward>(MemoryFiles::default(), address, None);
    go(&mut maker, &["mode-custom"]).send(Event::FileDropped(board_file())).run(30);
    go(&mut maker, &["share"]).assert_shows("Every feature");
    maker
}

#[test]
fn a_board_is_played_from_its_link_and_kept_once() {
    let mut maker = sharing_board(Some(PAGE));
    let link = go(&mut maker, &["share-copy-link"]).clipboard.clone();
    let (page, code) = link.split_once('#').unwrap();
    assert!(page == PAGE && link.len() < 500, "{link}");
    let friend = start::<Homeward>(MemoryFiles::default(), None, Some(code));
    assert_plays_board(&friend);
    let mut again = start::<Homeward>(friend.exit(), None, Some(code));
    again.assert_shows("You have this one already");
}

#[test]
fn a_board_reaches_the_editor_by_its_code_or_its_file() {
    let mut maker = sharing_board(None);
    go(&mut maker, &["share-copy-code", "share-save"]);
    let saved = maker.saved_files.pop().unwrap();
    assert_eq!(saved.name, "board-every-feature.toml");
    for is_pasted in [true, false] {
        let mut friend = fresh::<Homeward>();
        friend.clipboard = format!("Try mine!\n{} It is hard.", maker.clipboard);
        go(&mut friend, &["mode-custom", "editor-open", "import"]);
        match is_pasted {
            true => go(&mut friend, &["import-paste"]),
            false => go(&mut friend, &["import-file"]).pick_file(saved.clone()).run(30),
        };
        assert_plays_board(go(&mut friend, &["editor-test"]));
    }
}

#[test]
fn a_link_holds_one_level_and_a_file_its_whole_set() {
    let contents = std::fs::read("stored/written/Everything").unwrap();
    let set = LevelSet::read("Everything", &contents).unwrap();
    let mut maker = start::<Breakout>(MemoryFiles::default(), Some(PAGE), None);
    go(&mut maker, &["mode-arcade", "level-sets", "import", "import-file"])
        .pick_file(file("Everything", &contents))
        .run(30);
    go(maker.click_on("2. Steps"), &["share"]).assert_shows("a file holds all 3");
    go(&mut maker, &["share-copy-link", "share-save"]);
    let saved = maker.saved_files.pop().unwrap();
    assert_eq!(LevelSet::read(&saved.name, &saved.contents.unwrap()), Ok(set.clone()));

    let friend = start::<Breakout>(MemoryFiles::default(), None, Some(&maker.clipboard));
    assert_eq!(friend.current_match().mode(), "arcade");
    let kept = LevelSet::read("Steps", &friend.files.contents["breakout/levels/Steps"]).unwrap();
    assert_eq!(kept.levels(), &set.levels()[1..2]);
}

#[test]
fn a_link_is_played_at_once_and_leaves_a_saved_run_alone() {
    let mut player = fresh::<Breakout>();
    go(&mut player, &["mode-arcade", "level-sets"]).click_on("3. Sailboat");
    let code = go(&mut player, &["share", "share-copy-code", "done"]).clipboard.clone();
    go(player.click_on("1. Rainbow"), &["play"]).press(Key::Space).run(30);
    let mut player = start::<Breakout>(player.exit(), None, Some(&code));
    player.assert_shows("1 / 1").press(Key::Escape).run(30);
    go(&mut player, &["back"]).assert_shows("Continue · Arcade");
}

#[test]
fn a_bad_link_is_explained_and_stores_nothing() {
    let mut maker = sharing_board(None);
    let code = go(&mut maker, &["share-copy-code"]).clipboard.clone();
    let mut friend = start::<Homeward>(MemoryFiles::default(), None, Some(&code[..code.len() - 20]));
    go(friend.assert_shows("cut off or changed"), &["cancel"]).assert_shows("How to play");
    assert!(friend.exit().contents.is_empty());
    start::<Breakout>(MemoryFiles::default(), None, Some(&code)).assert_shows("another game: homeward");
}

#[test]
fn a_replay_is_saved_and_opened_elsewhere_under_any_name() {
    let mut player = in_match(MemoryFiles::default(), 3);
    let hash = state_hash(finish(&mut player));
    go(&mut player, &["watch-replay"]).hold(Key::ControlLeft).press(Key::S).run(30);
    let saved = player.assert_shows("Saved as fireball-classic-3.replay").saved_files.pop().unwrap();

    let mut friend = at_title(MemoryFiles::default());
    go(&mut friend, &["records", "open-replay"]).pick_file(saved.clone());
    assert_eq!(state_hash(friend.run_until(200_000, |friend| friend.state().is_over())), hash);

    let mut busy = in_match(MemoryFiles::default(), 4);
    let renamed = Event::FileDropped(file("attachment", &saved.contents.clone().unwrap()));
    busy.press(Key::W).send(renamed).run(9).assert_shows("1×");
    busy.press(Key::Escape).run(9).assert_shows("Continue · Classic");
    fresh::<Craps>().send(Event::FileDropped(saved)).run(30).assert_shows("recorded by fireball");
}

#[test]
fn a_backup_from_one_game_brings_every_game_and_can_be_undone() {
    let mut old = at_title(stored::files());
    go(&mut old, &["settings", "data", "data-export"]);
    let backup = old.saved_files.pop().unwrap();

    let mut new = fresh::<Craps>();
    go(&mut new, &["mode-casino"]).click_on("PASS LINE").press(Key::Space).settle();
    let mut new = start::<Craps>(new.exit(), None, None);
    let own_save = go(&mut new, &["settings", "data", "data-import"]).files.contents.clone();
    new.pick_file(backup).run(30).assert_shows("Import this backup?");
    assert_eq!(new.files.contents, own_save, "nothing changes before the player agrees");
    go(&mut new, &["data-import"]);
    assert_eq!(new.game().session().texts.language(), Language::CHINESE);
    for (name, contents) in
        stored::files().contents.iter().filter(|(name, _)| !name.ends_with("records.jsonl"))
    {
        assert_eq!(new.files.contents.get(name), Some(contents), "{name}");
    }
    at_title(new.files.clone()).click_on("English").click_on("Records").run(9).assert_shows("1 played");
    new.click_on("English").run(9).click_on("Continue · Casino").settle().assert_shows("1,010");

    let mut new = start::<Craps>(new.exit(), None, None);
    go(&mut new, &["settings", "data", "data-undo", "data-undo"]);
    for (name, contents) in own_save.iter().filter(|(name, _)| !name.ends_with("owners.jsonl")) {
        assert_eq!(new.files.contents.get(name), Some(contents), "{name}");
    }
}

#[test]
fn nothing_is_imported_under_a_match_that_another_window_has() {
    let mut playing = in_match(MemoryFiles::default(), 1);
    playing.press(Key::W).press(Key::Escape).run(9);
    let mut files = playing.files.clone();
    files.open_windows.insert(files.window);
    files.window += 1;
    let mut other = start::<Craps>(files, None, None);
    other.send(Event::FileDropped(stored_file("parlor.backup"))).run(30);
    go(&mut other, &["data-import"]).assert_shows("Nothing was imported");
    assert_eq!(other.files.contents, playing.files.contents);
}

fn stored_file(name: &str) -> DroppedFile {
    file(name, &std::fs::read(format!("stored/shared/{name}")).unwrap())
}

#[test]
fn a_stored_code_and_backup_open() {
    let code = std::fs::read_to_string("stored/shared/board-code.txt").unwrap();
    assert_plays_board(&start(MemoryFiles::default(), None, Some(&code)));
    let mut craps = fresh::<Craps>();
    go(craps.send(Event::FileDropped(stored_file("parlor.backup"))).run(30), &["data-import"]);
    craps.click_on("English").run(9).click_on("Continue · Casino").settle().assert_shows("1,010");
}

#[test]
fn the_dialogs_fit_a_phone() {
    for language in Language::BUILT_IN {
        let mut game = Harness::launch(Breakout::default(), stored::files(), |launch| {
            launch.language = Some(*language);
            launch.address = Some(PAGE.to_owned());
        });
        let backup = Event::FileDropped(stored_file("parlor.backup"));
        for (there, back) in [
            (&["mode-arcade", "level-sets", "share"][..], &["done"][..]),
            (&["import"], &["cancel", "back", "back"]),
            (&["settings", "data"], &["done", "done"]),
        ] {
            go(&mut game, there).assert_fits_phone();
            go(&mut game, back);
        }
        game.send(backup).run(30).assert_fits_phone();
    }
}
