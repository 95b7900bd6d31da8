use parlor_engine::embed::Overview;
use parlor_engine::{Closing, Ending, Event, Input, Language, NextFrame, Standing, Tick};

use super::*;

/// Noon on 31 December 2026.
const NOON: u64 = 1_798_718_400;
const DAY: u64 = 86_400;

/// One runner against others who stand still. The profile counts the races.
#[derive(Default)]
struct Cup;

impl View for Cup {
    type Rules = Race;
    type Profile = u32;
    const STAGE: Stage = Stage::DEFAULT.or_phone();
    const MODES: &[&str] = &["classic", "cup", "secret"];
    const TITLE_MODES: &[&str] = &["cup", "classic"];
    const DAILY: Option<fn(&mut Rng) -> u16> = Some(|rng| rng.int(2..=900) as u16);
    const MESSAGES: Catalog = Catalog::new(
        "game-name = Cup\ngame-tagline = Three steps.\nmode-cup = Final\nmode-secret = Secret\n\
         mode-classic-caption = Just you",
    )
    .chinese("game-name = Cup");

    fn setup(&mut self, mode: &str, _: &u32) -> u16 {
        if mode == "cup" { 5 } else { 1 }
    }

    fn is_person(&self, _: &u16, seat: Seat) -> bool {
        seat == Seat(0)
    }

    fn control(&mut self, _: &Race, play: &mut Play<Self>) {
        if play.input.pressed(Key::Space) {
            play.act(());
            play.profile.update(|races| *races += 100);
        }
    }

    fn draw(&self, _: &Race, canvas: &mut Canvas, _: &Drawing) {
        parlor_engine::theme::room(canvas);
    }

    fn outcome(&self, race: &Race, _: Seat, _: &Texts) -> Outcome {
        let standing = |seat| Standing::new(Seat(seat), seat + 1, format!("Lane {seat}")).note("3 steps");
        Outcome::new(Verdict::Won, 1200)
            .remark("You led from the first step to the last, and nobody else so much as moved.")
            .standings((0..race.seats()).rev().map(standing))
            .fact("Steps", 3)
            .fact("Falls", 0)
            .fact("Turns", 0)
            .fact("Laps", 1)
    }

    fn draw_ending(&self, _: &Race, canvas: &mut Canvas, area: Rect, _: &Ending) {
        canvas.rect(area, Color::hex(0x27406b));
    }

    fn draw_figure(&self, _: &Race, _: Seat, canvas: &mut Canvas, area: Rect, ending: &Ending) {
        canvas.circle(area.center(), area.width / 2.0, ending.theme.good);
    }

    fn conclude(&mut self, _: &Race, closing: Closing<Self>) {
        closing.profile.update(|races| *races += 1);
    }

    fn summary(races: &u32, _: &Texts) -> Option<String> {
        Some(format!("{} run", races % 100))
    }
}

type Game = Harness<App<Cup>>;

fn open(mut files: MemoryFiles, time: u64) -> Game {
    files.time = time;
    Harness::launch(Cup, files, |_| {})
}

fn start_daily(files: MemoryFiles, time: u64) -> Game {
    let mut game = open(files, time);
    game.click_on("Daily").run(20).press(Key::Enter).run(20);
    game
}

fn finish(game: &mut Game) -> &mut Game {
    game.press(Key::Space).press(Key::Space).press(Key::Space).run(200)
}

#[test]
fn the_title_leads_with_the_first_of_its_modes_and_hides_the_unlisted() {
    let mut game = open(MemoryFiles::default(), NOON);
    assert!(game.shows("Just you") && !game.shows("Secret"));
    assert_eq!(game.press(Key::Enter).run(5).current_match().mode(), "cup");
}

#[test]
fn everyone_gets_the_same_challenge_on_a_day_and_another_on_the_next() {
    let challenge = |time, entropy| {
        let mut files = MemoryFiles::default();
        files.time = time;
        let game = Harness::launch(Cup, files, |launch| {
            (launch.mode, launch.entropy) = (Some("daily".into()), entropy);
        });
        (game.current_match().seed(), *game.current_match().setup())
    };
    let today = challenge(NOON - DAY / 2, 1);
    assert_eq!((today.0, challenge(NOON + DAY / 2 - 1, 2)), (20261231, today));
    assert_ne!(challenge(NOON + DAY / 2, 1).1, today.1);
    assert_eq!(*Harness::playing(Cup, "daily", today.0).current_match().setup(), today.1);
}

#[test]
fn a_streak_grows_day_by_day_and_ends_at_a_missed_one() {
    let mut files = MemoryFiles::default();
    for (day, streak) in [(0, "1-day streak"), (1, "2-day streak"), (2, "3-day streak"), (4, "1-day streak")]
    {
        assert_eq!(open(files.clone(), NOON + day * DAY).shows("-day streak"), matches!(day, 1 | 2));
        let mut game = start_daily(files, NOON + day * DAY);
        finish(&mut game).assert_shows(streak);
        files = game.exit();
    }
    assert!(!files.contents.contains_key("race/profile.jsonl"));
}

#[test]
fn the_result_to_copy_counts_the_tries_that_were_given_up() {
    let mut game = start_daily(MemoryFiles::default(), NOON);
    game.press(Key::Space).press(Key::Escape).click_on("Start again").run(20).click_on("Start again").run(20);
    finish(&mut game).click_on("Copy result").run(2);
    let expected =
        "Cup · daily challenge 2026-12-31\nWon · score 1,200 · best of 2 tries\n⬜⬜⬜⬜⬜⬜🟩 1-day streak";
    assert_eq!(game.clipboard, expected);
    let mut game = open(game.exit(), NOON + 60);
    game.click_on("Daily").run(20).assert_shows("31 December").click_on("Copy result").run(2);
    assert_eq!(game.clipboard, expected);
}

#[test]
fn a_challenge_left_overnight_counts_for_its_own_day() {
    let mut game = start_daily(MemoryFiles::default(), NOON);
    game.press(Key::Space);
    let mut game = open(game.exit(), NOON + DAY);
    game.click_on("Daily").run(20).click_on("Play").run(20).assert_shows("You have an unfinished match");
    game.click_on("Continue").run(20).click_on("Resume").run(5);
    game.press(Key::Space).press(Key::Space).run(200).click_on("Try again").run(5);
    assert_eq!(game.current_match().seed(), 20261231);
    let mut game = start_daily(game.exit(), NOON + DAY);
    assert_eq!(game.current_match().seed(), 20270101);
    finish(&mut game).assert_shows("2-day streak");
}

#[test]
fn a_window_left_open_overnight_offers_the_new_day() {
    let mut game = open(MemoryFiles::default(), NOON);
    game.files.time += DAY;
    game.click_on("Daily").run(20).assert_shows("1 January").click_on("Play").run(5);
    assert_eq!(game.current_match().seed(), 20270101);
}

#[test]
fn an_unused_seed_from_the_command_line_does_not_replace_todays() {
    let log = open(MemoryFiles::default(), NOON).click_on("Final").run(5).current_match().log();
    let mut files = MemoryFiles::default();
    files.time = NOON;
    let mut game = Harness::launch(Cup, files, |launch| {
        launch.replay = Some(log);
        launch.seed = Some(7);
    });
    game.press(Key::Escape).run(20).click_on("Daily").run(20).click_on("Play").run(5);
    assert_eq!(game.current_match().seed(), 20261231);
}

#[test]
fn two_windows_both_count() {
    let mut first = start_daily(MemoryFiles::default(), NOON);
    let mut second = start_daily(MemoryFiles::default(), NOON + DAY);
    finish(&mut first);
    second.files.contents = first.exit().contents;
    finish(&mut second)
        .click_on("Title screen")
        .send(Event::StorageChanged)
        .run(20)
        .assert_shows("2-day streak");
}

#[test]
fn an_overview_tells_the_progress_and_changes_no_file() {
    let mut game = open(MemoryFiles::default(), NOON);
    finish(game.click_on("Final").run(5)).click_on("Play again").run(5).press(Key::Space);
    let mut files = game.exit();
    for name in ["race/records.jsonl", "race/journal"] {
        files.contents.insert(name.into(), b"damaged".into());
    }
    let (before, texts) = (files.contents.clone(), Texts::new(Cup::MESSAGES, Language::default()));
    let overview = Overview::<Cup>::read(&mut files);
    assert_eq!(overview.summary(&texts).unwrap(), "1 run");
    assert!(overview.unfinished(&Cup, &texts).unwrap().starts_with("Final · "));
    assert_eq!(files.contents, before);
    assert_eq!(Harness::launch(Cup, files, |launch| launch.continues = true).state().0[0], 1);
}

#[test]
fn an_overview_plays_a_save_again_only_when_that_has_changed() {
    let mut game = open(MemoryFiles::default(), NOON);
    game.click_on("Final").run(5).press(Key::Space);
    let mut files = game.exit();
    let mut overview = Overview::<Cup>::read(&mut files);
    let mut jobs_after_reading = |files: &mut MemoryFiles| {
        let mut requests = Vec::new();
        overview.refresh(Overview::read(files));
        overview.update(&mut Tick::new(&Input::default(), 0.0, &mut requests));
        requests.len()
    };
    assert_eq!(jobs_after_reading(&mut files), 1);
    assert_eq!(jobs_after_reading(&mut files), 0);
    let mut game = Harness::launch(Cup, files, |launch| launch.continues = true);
    game.run(20).click_on("Resume").run(5).press(Key::Space);
    assert_eq!(jobs_after_reading(&mut game.exit()), 1);
}

#[test]
fn an_ending_shows_its_podium_and_comes_to_rest() {
    let mut game = open(MemoryFiles::default(), NOON);
    finish(game.click_on("Final").run(5)).assert_shows("nobody else");
    let [second, first, third] = ["Lane 1", "Lane 0", "Lane 2"].map(|name| game.find(name).unwrap().x);
    assert!(second < first && first < third);
    assert_eq!(game.runner.next_frame(), NextFrame::Now);
    assert_eq!(game.run(300).runner.next_frame(), NextFrame::OnEvent);
}

#[test]
fn the_daily_screen_and_an_ending_fit_a_phone() {
    for language in Cup::MESSAGES.files().map(|(language, _)| language) {
        for (width, height) in [(390, 844), (844, 390), (360, 640)] {
            let mut files = MemoryFiles::default();
            files.time = NOON;
            let mut game = Harness::launch(Cup, files, |launch| launch.language = Some(language));
            game.on_phone(width, height).run(20).assert_fits_phone();
            game.tap_on_message("mode-daily").run(30).assert_fits_phone().tap_on_message("play").run(20);
            finish(&mut game).assert_fits_phone().tap_on_message("to-title").run(30);
            game.tap_on_message("mode-daily").run(30).assert_fits_phone();
        }
    }
}
