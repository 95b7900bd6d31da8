use std::collections::BTreeSet;

use parlor_engine::{Event, Key, Language, MemoryFiles, Rng, Vec2, vec2};
use parlor_harness::{Harness, shake_two_windows};

use super::{Game, at_title, click, drop_file, open_sets, small_set};
use crate::levels::LevelSet;
use crate::view::Breakout;

const FILE: &str = "breakout/levels/MyLevels";

fn open(files: MemoryFiles) -> Game {
    let mut game = at_title(Breakout::default(), files, Language::ENGLISH);
    click(&mut game, "editor");
    game
}

fn cell(column: u8, row: u8) -> Vec2 {
    vec2(72.0 + 56.0 * f32::from(column), 116.0 + 28.0 * f32::from(row))
}

fn save(game: &mut Game) -> Vec<String> {
    click(game, "save-set");
    String::from_utf8(game.files.contents[FILE].clone())
        .unwrap()
        .split_terminator('\n')
        .map(str::to_owned)
        .collect()
}

#[test]
fn a_painted_level_is_saved_in_the_strict_format() {
    let mut game = open(MemoryFiles::default());
    game.click_on("Untitled").run(2).type_text("Steps").run(2);
    game.drag(cell(1, 0), cell(12, 0)).run(2).right_click(cell(3, 0)).run(2);
    click(&mut game, "mirror");
    game.click_on("500").run(3).click(cell(1, 0)).run(2);
    let lines = save(&mut game);
    assert_eq!(lines[..6], ["Version: 1.00", "Level:", "", "Steps", "Bricks:", ".dd.ddddddddd."]);
    assert_eq!((lines.len(), &*lines[23], &*lines[24]), (42, "Bonus:", ".1..........1."));
    assert!(lines[5..23].iter().chain(&lines[24..]).all(|row| row.len() == 14));
}

#[test]
fn undo_takes_back_a_whole_stroke_or_a_deleted_level() {
    let mut game = open(MemoryFiles::default());
    game.drag(cell(0, 0), cell(3, 0)).run(2).drag(cell(0, 1), cell(3, 1)).run(2);
    click(&mut game, "undo");
    assert_eq!(save(&mut game)[5..7], ["dddd..........", ".............."]);
    for message in ["redo", "add-level", "move-level"] {
        click(&mut game, message);
    }
    game.press(Key::PageDown).run(2);
    click(&mut game, "delete-level");
    assert_eq!(save(&mut game).len(), 42);
    game.hold(Key::ControlLeft).press(Key::Z).release(Key::ControlLeft).run(2);
    assert_eq!(save(&mut game)[46..48], ["dddd..........", "dddd.........."]);
}

#[test]
fn the_keyboard_alone_paints_tests_and_saves() {
    let mut game = open(MemoryFiles::default());
    // The focus starts in row 5, column 7.
    for key in [Key::Up; 4].into_iter().chain([Key::Left; 6]) {
        game.press(key).run(1);
    }
    game.press(Key::BracketRight).hold(Key::Space).run(2);
    game.press(Key::Right).run(2).press(Key::Right).run(2).release(Key::Space).run(2);
    game.press(Key::Left).run(2).press(Key::Delete).run(2).press(Key::F5).run(20);
    game.assert_shows("Lives").press(Key::Space).run(30).press(Key::Escape).run(20);
    click(&mut game, "back");
    game.hold(Key::ControlLeft).press(Key::S).release(Key::ControlLeft).run(5);
    let set = LevelSet::read("MyLevels", &game.files.contents[FILE]).unwrap();
    assert_eq!(set.to_text().lines().nth(5), Some("e.e..........."));
    assert!(game.exit().contents.keys().all(|name| !name.contains("saves")));
}

#[test]
fn unsaved_work_survives_closing_and_is_not_dropped_unasked() {
    let mut game = open(MemoryFiles::default());
    game.click(cell(2, 0)).run(3);
    let mut game = open(game.exit());
    game.assert_shows("Not saved yet");
    click(&mut game, "new-set");
    game.assert_shows("Discard your changes?");
    click(&mut game, "cancel");
    assert_eq!(save(&mut game)[5..23].concat().replace('.', ""), "d");
    assert!(!open(game.exit()).shows("Not saved yet"));
}

fn sets(game: &Game) -> Vec<&str> {
    game.files.contents.keys().filter_map(|name| name.strip_prefix("breakout/levels/")).collect()
}

#[test]
fn saving_asks_before_replacing_and_reports_trouble() {
    let mut game = open(MemoryFiles::default());
    game.files.contents.insert(FILE.into(), small_set("Precious").into());
    game.click(cell(2, 0)).run(3);
    assert_eq!(save(&mut game)[2], "Precious");
    game.files.failure = Some(std::io::ErrorKind::StorageFull);
    click(&mut game, "document-replace");
    game.assert_shows("breakout/levels/MyLevels").assert_shows("Not saved yet");
    game.files.failure = None;
    game.run(900).click_on("MyLevels").run(2).press(Key::End).type_text("/..").run(2);
    assert_eq!(save(&mut game)[2], "Precious");
    game.assert_shows("a name that a file can have");
}

#[test]
fn sets_get_names_of_their_own_and_are_renamed_and_deleted() {
    let mut game = open(MemoryFiles::default());
    save(game.click(cell(2, 0)).run(3));
    click(&mut game, "new-set");
    save(game.click(cell(3, 0)).run(3));
    click(&mut game, "back");
    drop_file(&mut game, "Brought", &small_set("One row"));
    assert_eq!(sets(&game), ["Brought", "MyLevels", "MyLevels-2"]);

    let mut game = at_title(Breakout::default(), game.exit(), Language::ENGLISH);
    open_sets(&mut game);
    click(game.click_on("MyLevels"), "document-rename");
    game.type_text(" II").press(Key::Enter).run(30).click_on("Brought");
    for _ in 0..2 {
        click(&mut game, "document-delete");
    }
    assert_eq!(sets(&game), ["MyLevels II", "MyLevels-2"]);
    assert!(game.shows("MyLevels II") && !game.shows("Brought"));
}

/// The first row of a stored set's first level.
fn top_row(files: &MemoryFiles, path: &str) -> String {
    let text = LevelSet::read("Set", &files.contents[path]).unwrap().to_text();
    text.lines().nth(5).unwrap().to_owned()
}

/// Clicks Save in "Discard your changes?". The editor has a Save too, so it is found as the mirror image of Cancel.
fn answer_save(game: &mut Game) {
    let cancel = game.assert_shows("Discard your changes?").find("Cancel").unwrap().center();
    game.click(vec2(parlor_engine::STAGE.width - cancel.x, cancel.y)).run(20);
}

#[test]
fn the_question_about_unsaved_work_offers_to_save_and_enter_discards_nothing() {
    let mut game = open(MemoryFiles::default());
    click(game.click(cell(2, 0)).run(3), "new-set");
    game.press(Key::Enter).run(20).assert_shows("Not saved yet");
    assert!(!game.shows("Discard your changes?"));

    click(&mut game, "new-set");
    game.files.failure = Some(std::io::ErrorKind::StorageFull);
    answer_save(&mut game);
    game.assert_shows("Discard your changes?").assert_shows("Not saved yet");
    game.files.failure = None;
    answer_save(game.run(40));
    assert_eq!(top_row(&game.files, FILE), "..d...........");
    game.assert_shows("MyLevels-2");

    click(game.click(cell(3, 0)).run(3), "new-set");
    click(&mut game, "discard");
    assert!(!game.shows("Not saved yet"));
    assert_eq!(sets(&game), ["MyLevels"]);
}

const MINE: &str = "breakout/levels/Mine";

fn files_with_mine() -> MemoryFiles {
    let mut files = MemoryFiles::default();
    files.contents.insert(MINE.into(), small_set("One row").into());
    files
}

fn edit_mine(game: &mut Game) {
    open_sets(game);
    click(game.click_on("Mine").run(3), "edit-set");
}

#[test]
fn saving_a_draft_in_order_to_edit_its_own_set_keeps_the_saved_version_open() {
    let mut game = at_title(Breakout::default(), files_with_mine(), Language::ENGLISH);
    edit_mine(&mut game);
    click(game.click(cell(2, 0)).run(3), "back");
    click(&mut game, "edit-set");
    answer_save(&mut game);
    click(game.click(cell(4, 0)).run(3), "save-set");
    assert_eq!(top_row(&game.files, MINE), "..d.d.........");
}

/// Has a second window take the editor over and do `work`, and then takes the editor back.
fn lose_and_take_back(game: &mut Game, work: impl FnOnce(&mut Game)) {
    let mut files = std::mem::take(&mut game.files);
    let first = files.window;
    files.window = first + 1;
    files.open_windows.extend([first, first + 1]);
    let mut other = Harness::launch(Breakout::default(), files, |launch| {
        launch.entropy = 99;
        launch.language = Some(Language::ENGLISH);
    });
    click(&mut other, "editor");
    other.click_on("Edit here").run(20);
    work(&mut other);
    game.files = std::mem::take(&mut other.run(200).files);
    game.files.window = first;
    game.send(Event::StorageChanged).run(40).click_on("Edit here").run(20);
    assert!(!game.shows("Discard your changes?"));
}

#[test]
fn taking_the_editor_back_shows_the_draft_or_the_file_as_it_is_now() {
    let mut game = at_title(Breakout::default(), files_with_mine(), Language::ENGLISH);
    edit_mine(&mut game);
    game.click(cell(0, 0)).run(200);
    lose_and_take_back(&mut game, |other| _ = other.click(cell(2, 0)));
    game.assert_shows("Not saved yet");

    lose_and_take_back(&mut game, |other| click(other.click(cell(4, 0)).run(3), "save-set"));
    assert!(game.shows("One row") && !game.shows("Not saved yet"));
    click(game.click(cell(6, 0)).run(3), "save-set");
    assert_eq!(top_row(&game.files, MINE), "d.d.d.d.......");

    lose_and_take_back(game.run(200), |other| _ = other.files.contents.remove(MINE));
    assert!(game.shows("MyLevels") && !game.shows("One row"));
}

/// Each brick is painted in a cell of its own, so that one which is stored can be followed from file to file.
#[test]
fn no_draft_vanishes_between_two_windows() {
    let mut bricks = 0;
    let mut takeovers = 0;
    for seed in 0..12 {
        let mut cells = (0..18).flat_map(|row| (0..14).map(move |column| cell(column, row)));
        let edit = |game: &mut Game, rng: &mut Rng| {
            let button = ["Keep both", "Level editor"].into_iter().find_map(|label| game.find(label));
            match (button, game.find("Save")) {
                (Some(button), _) => _ = game.click(button.center()),
                (None, Some(save)) if rng.int(0..=5) == 0 => _ = game.click(save.center()),
                (None, Some(_)) => _ = game.click(cells.next().unwrap()),
                (None, None) => _ = game.press(Key::Escape),
            }
        };
        let mut known = BTreeSet::new();
        let stored = shake_two_windows(seed, 300, Breakout::default, edit, |stored| {
            let found = stored_bricks(&stored.files);
            assert!(found.is_superset(&known), "seed {seed}: {:?} vanished", known.difference(&found));
            known = found;
        });
        bricks += known.len();
        takeovers += stored.takeovers;
    }
    assert!(bricks >= 60 && takeovers >= 5, "only {bricks} bricks and {takeovers} takeovers");
}

/// The row and column of every brick in the draft and in the saved sets.
fn stored_bricks(files: &MemoryFiles) -> BTreeSet<(usize, usize)> {
    let mut bricks = BTreeSet::new();
    for (name, contents) in &files.contents {
        let text = String::from_utf8_lossy(contents).replace("\\n", "\n");
        if name.ends_with("profile.jsonl") || name.contains("/levels/") {
            let rows = text.lines().skip_while(|line| *line != "Bricks:").skip(1).take(18);
            for (row, cells) in rows.enumerate() {
                bricks.extend(cells.match_indices('d').map(|(column, _)| (row, column)));
            }
        }
    }
    bricks
}

#[test]
fn the_key_that_opens_the_editor_paints_nothing() {
    let mut game = at_title(Breakout::default(), MemoryFiles::default(), Language::ENGLISH);
    game.press(Key::Down)
        .press(Key::Down)
        .press(Key::Down)
        .press(Key::Down)
        .hold(Key::Enter)
        .run(30)
        .press(Key::Left)
        .run(5)
        .release(Key::Enter);
    assert!(game.shows("Name of the set") && !game.shows("Not saved yet"));
    game.press(Key::Enter).run(2).assert_shows("Not saved yet");
}
