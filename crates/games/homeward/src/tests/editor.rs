//! The editor, and files that change while they are open.

use std::io::ErrorKind;
use std::sync::{Arc, Mutex};

use parlor_engine::{DroppedFile, Event, Key, Seat, Vec2, vec2};
use parlor_harness::Harness;

use super::files::CLASSIC;
use super::play::{finish, take_turn};
use super::{Game, reopen};
use crate::playable::Board;
use crate::view::{BoardFile, Homeward};

const SAVED: &str = "homeward/boards/board.toml";

#[derive(Clone)]
struct SharedFile(Arc<Mutex<Vec<u8>>>);

impl SharedFile {
    fn new(text: &str) -> Self {
        Self(Arc::new(Mutex::new(text.into())))
    }
}

impl BoardFile for SharedFile {
    fn name(&self) -> String {
        "mine.toml".to_owned()
    }

    fn read(&self) -> Result<Vec<u8>, String> {
        Ok(self.0.lock().unwrap().clone())
    }

    fn write(&self, contents: &[u8]) -> Result<(), String> {
        *self.0.lock().unwrap() = contents.to_vec();
        Ok(())
    }
}

/// On the blank board, whose path runs from [1, 1] to [8, 1].
fn workshop() -> Game {
    let mut game = Harness::at_title(Homeward::default());
    game.click_on("Workshop").run(30);
    game
}

/// Where a square of the blank board's 12×9 grid is.
fn square(column: u8, row: u8) -> Vec2 {
    vec2(542.0, 370.0) + vec2(f32::from(column) - 5.5, f32::from(row) - 4.0) * (700.0 / 12.0)
}

fn shortcut(game: &mut Game, key: Key) -> &mut Game {
    game.hold(Key::ControlLeft).press(key).release(Key::ControlLeft).run(30)
}

fn saved(game: &mut Game) -> String {
    String::from_utf8(shortcut(game, Key::S).files.contents[SAVED].clone()).unwrap()
}

#[test]
fn a_board_is_drawn_by_mouse_with_its_odds_on_show() {
    let mut game = workshop();
    game.drag(square(8, 1), square(8, 4)).run(2).click(square(5, 4)).run(2);
    game.click_on("Pit").run(2).click(square(4, 1)).run(2);
    game.click_on("Go to").run(2).click(square(6, 1)).run(2).click(square(6, 4)).run(30);
    game.assert_shows("All luck").click_on("Add a die").run(30).assert_shows("Skill matters a lot");
    let file = saved(&mut game);
    for part in ["\"RRRRRRRDDDLLL\"", "3 = \"pit\"", "5 = \"goto 12\"", "faces = [1, 2, 3]"] {
        assert!(file.contains(part), "{file}");
    }
    let analysis = Board::parse(file.as_bytes()).unwrap().analysis();
    for chance in [analysis.win, analysis.win_random] {
        game.assert_shows(&format!("{:.1}%", chance * 100.0));
    }

    game.click_on("Test play").run(30);
    finish(&mut game).click_on("Back").run(30).assert_shows("Test play");
    let mut game = reopen(game.exit());
    game.click_on("Workshop").run(30).click_on("Open").run(30).click_on("Yours").click_on("Open").run(40);
    game.assert_shows(&format!("{:.1}%", analysis.win * 100.0));
}

#[test]
fn a_board_is_drawn_by_keys() {
    let mut game = workshop();
    game.run_until(200, |game| game.press(Key::Tab).run(1).shows("Press Enter"));
    for key in
        [Key::Enter, Key::Down, Key::Down, Key::Down, Key::Up, Key::Left, Key::Digit7, Key::Right, Key::Space]
    {
        game.press(key).run(2);
    }
    let file = saved(&mut game);
    assert!(file.contains("\"RRRRRRRDDL\"") && file.contains("9 = \"mud\""), "{file}");
    game.press(Key::Escape).run(30).assert_shows("Test play");
}

#[test]
fn one_undo_takes_back_a_whole_stroke() {
    let mut game = workshop();
    let blank = saved(&mut game);
    let drawn = saved(game.drag(square(8, 1), square(8, 6)).run(2));
    assert_ne!(drawn, blank);
    assert_eq!(saved(game.click_on("Undo").run(2)), blank);
    assert_eq!(saved(shortcut(&mut game, Key::Y)), drawn);
}

#[test]
fn a_board_that_cannot_be_won_says_why_and_is_not_played() {
    let mut game = workshop();
    game.click_on("Pit").run(2);
    for column in 2..8 {
        game.click(square(column, 1)).run(2);
    }
    game.run(5).assert_shows("Home cannot be reached").click_on("Test play").run(30);
    assert!(game.game().session().current_match().is_none());
}

#[test]
fn unsaved_work_survives_a_full_disk_and_a_closed_window() {
    let mut game = workshop();
    game.click(square(8, 4)).run(5);
    game.files.failure = Some(ErrorKind::StorageFull);
    game.click_on("Back")
        .run(5)
        .click_on("Save")
        .run(5)
        .assert_shows("was not saved")
        .assert_shows("Save this board?");
    game.files.failure = None;

    let mut game = reopen(game.exit());
    game.click_on("Workshop").run(30);
    assert!(saved(&mut game).contains("\"RRRRRRRDDD\""));
}

#[test]
fn shortcuts_do_nothing_under_the_question_about_unsaved_work() {
    let mut game = workshop();
    game.click(square(8, 4)).run(5).click_on("Back").run(5);
    shortcut(&mut game, Key::Z).press(Key::F5).run(30).assert_shows("Save this board?");
    assert!(saved(game.click_on("Cancel").run(5)).contains("\"RRRRRRRDDD\""));
}

#[test]
fn unsaved_work_is_asked_about_before_a_file_takes_its_place() {
    let mut game = workshop();
    game.click(square(8, 4)).run(5);
    let view = Homeward::editing(SharedFile::new(CLASSIC), CLASSIC.into()).unwrap();
    let mut game = Harness::launch(view, game.exit(), |_| {});
    game.run(5).assert_shows("Save this board?").click_on("Save").run(60).assert_shows("29.2%");
    let is_the_work = |file: &Vec<u8>| String::from_utf8_lossy(file).contains("\"RRRRRRRDDD\"");
    assert!(game.files.contents.iter().any(|(name, file)| name.ends_with(".toml") && is_the_work(file)));
}

#[test]
fn the_editor_follows_its_file_and_keeps_its_comments() {
    let commented = CLASSIC.replace("\"+3\"", "\"+3\" # a gift").replace("version", "# Mine.\nversion");
    let file = SharedFile::new(&commented);
    let mut game = Harness::at_title(Homeward::editing(file.clone(), file.read().unwrap()).unwrap());
    game.run(60).assert_shows("29.2%");
    file.write(b"version = 1\nwhat = 2").unwrap();
    game.run(60).assert_shows("line 2: unknown key").assert_shows("29.2%");
    let reaching = commented.replace("exact", "reach");
    file.write(reaching.as_bytes()).unwrap();
    game.run(70).assert_shows("100.0%").click_on("Undo").run(30).assert_shows("29.2%");
    shortcut(&mut game, Key::S);
    assert_eq!(String::from_utf8(file.read().unwrap()).unwrap(), commented);

    shortcut(game.click_on("Add a die").run(2), Key::S)
        .click_on("Back")
        .run(900)
        .click_on("Workshop")
        .run(60);
    assert!(game.shows("Skill matters") && !game.shows("was reloaded"));
}

#[test]
fn a_match_starts_again_when_its_file_changes() {
    let file = SharedFile::new(CLASSIC);
    let mut game = Harness::playing(Homeward::with_file(file.clone(), CLASSIC.into()).unwrap(), "custom", 1);
    take_turn(game.run(2));
    file.write(CLASSIC.replace("15 =", "55 =").as_bytes()).unwrap();
    game.run(60).assert_shows("line 10: cell 55 is beyond the path");
    assert_eq!(game.state().rolls(Seat(0)), 1);
    file.write(CLASSIC.replace("The Way Home", "Changed").as_bytes()).unwrap();
    game.run(60).assert_shows("Changed").assert_shows("was reloaded");
    assert_eq!(game.state().rolls(Seat(0)), 0);
}

#[test]
fn the_focus_starts_on_the_grid() {
    workshop().press(Key::Enter).run(3).assert_shows("The arrows lead the path");
}

fn boards(game: &Game) -> Vec<&str> {
    game.files.contents.keys().filter_map(|name| name.strip_prefix("homeward/boards/")).collect()
}

#[test]
fn a_board_that_is_changed_after_a_restart_is_saved_as_the_same_board() {
    let mut game = workshop();
    saved(game.click(square(8, 2)).run(5));
    game.click(square(8, 4)).run(5);
    let mut game = reopen(game.exit());
    assert!(saved(game.click_on("Workshop").run(30)).contains("\"RRRRRRRDDD\""));
    assert_eq!(boards(&game), ["board.toml"]);
}

#[test]
fn a_dropped_board_is_kept_offered_for_races_renamed_and_deleted() {
    let mut game = Harness::at_title(Homeward::default());
    let file = CLASSIC.replace("The Way Home", "Mine").into_bytes();
    game.send(Event::FileDropped(DroppedFile::new("mine.toml", Ok(file.into())))).run(30);
    let mut game = reopen(game.exit());
    game.click_on("Race").run(30).run_until(9, |game| game.click_on("Board").run(5).shows("Mine"));
    game.press(Key::Escape).run(30).click_on("Workshop").run(30).click_on("Open").run(30);
    game.click_on("Mine").click_on("Rename").run(30).type_text(" too").press(Key::Enter).run(30);
    game.assert_shows("Mine too").click_on("Delete").run(30).press(Key::Enter).run(30);
    assert_eq!(boards(&game), ["mine.toml"], "Enter alone deletes nothing");
    game.click_on("Delete").run(30).click_on("Delete").run(30);
    assert!(boards(&game).is_empty() && !game.shows("Mine too"));
}

#[test]
fn a_second_window_takes_the_draft_over_and_a_late_edit_in_the_first_is_kept() {
    let mut first = workshop();
    first.click(square(8, 4)).run(5).files.open_windows = [0, 1].into();
    let mut files = first.files.clone();
    files.window = 1;
    let mut second = reopen(files);
    second.click_on("Workshop").run(30).click_on("Edit here").run(30);
    assert!(saved(&mut second).contains("\"RRRRRRRDDD\""));

    first.files.contents = second.files.contents.clone();
    first.click(square(8, 6)).run(30).assert_shows("The editor is open in another window");
    assert_eq!(boards(&first), ["board-2.toml", "board.toml"]);
    let copy = String::from_utf8_lossy(&first.files.contents["homeward/boards/board-2.toml"]);
    assert!(copy.contains("\"RRRRRRRDDDDD\""));
}
