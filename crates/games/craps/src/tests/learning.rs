//! Lessons, drills, a night out and the lab, as a player meets them.

use parlor_engine::{App, DroppedFile, Key, Language, MemoryFiles, Rng, Stage, Vec2};
use parlor_harness::Harness;

use crate::lab::cuts::Cuts;
use crate::lab::design::{Design, Moment, Progression};
use crate::lab::trial::{SEED, Trial, VISITS};
use crate::lab::visits::Visits;
use crate::rules::{Bet, Chips, Mode, Number};
use crate::view::course::{LESSONS, Step};
use crate::view::question::{Kind, Question, table_on};
use crate::view::{Craps, Progress, answer_button, chip_in_tray, way_to};
use crate::{Plan, Strategy};

type Game = Harness<App<Craps>>;

const DESKTOP: (u32, u32) = (1280, 720);
const UPRIGHT: (u32, u32) = (390, 844);
const SIX: Bet = Bet::Place(Number::Six);

fn enter(way: &str, language: Language, screen: (u32, u32), files: MemoryFiles) -> Game {
    let mut game = Harness::launch(Craps::default(), files, |launch| launch.language = Some(language));
    if screen != DESKTOP {
        game.on_phone(screen.0, screen.1);
    }
    choose(game.run(2), "learn");
    choose(&mut game, way);
    game
}

fn on_desktop(way: &str, files: MemoryFiles) -> Game {
    enter(way, Language::ENGLISH, DESKTOP, files)
}

fn progress(game: &Game) -> &Progress {
    &game.game().session().profile.learning
}

fn press(game: &mut Game, at: Vec2) -> &mut Game {
    if Stage::is_phone(game.runner.layout()) { game.tap(at) } else { game.click(at) }
}

fn message(game: &Game, key: &str) -> String {
    game.game().session().texts.get(key).into_owned()
}

/// Presses the button that has a message, and lets the next screen come in.
fn choose<'a>(game: &'a mut Game, key: &str) -> &'a mut Game {
    let text = message(game, key);
    let at = game.find(&text).unwrap_or_else(|| panic!("no {text} in {:?}", game.text())).center();
    press(game, at).run(35)
}

/// Adds `chips` to a bet that a tap needs not pick first.
fn add(game: &mut Game, bet: Bet, mut chips: Chips) -> &mut Game {
    let stage = game.runner.layout();
    for (index, chip) in [1, 5, 10, 25].into_iter().enumerate().rev() {
        while chips >= chip {
            press(press(game, chip_in_tray(index, stage)), way_to(bet, stage)[1]);
            chips -= chip;
        }
    }
    game.settle()
}

/// Makes a bet where any may be made.
fn make(game: &mut Game, bet: Bet, chips: Chips) -> &mut Game {
    let stage = game.runner.layout();
    if Stage::is_phone(stage) {
        let [tab, spot] = way_to(bet, stage);
        game.tap(tab).tap(spot);
    }
    add(game, bet, chips)
}

/// Does the steps of a lesson, and calls `look` on each and on the free play.
fn take_lesson(game: &mut Game, index: usize, look: &mut dyn FnMut(&mut Game)) {
    let mut last = None;
    for (number, &step) in LESSONS[index].steps.iter().enumerate() {
        look(game.assert_shows(&format!("{}/{}", number + 1, LESSONS[index].steps.len())));
        let stage = game.runner.layout();
        match step {
            Step::Read(_) => choose(game, "lesson-go-on"),
            Step::Roll(..) => choose(game, "roll"),
            // A place bet is still up after its win.
            Step::Stake(SIX, stake) => add(game, SIX, stake - last.replace(stake).unwrap_or(0)),
            Step::Stake(bet, stake) => add(game, bet, stake),
            Step::TakeDown(_) if Stage::is_phone(stage) => choose(game, "take-down"),
            Step::TakeDown(bet) => game.right_click(way_to(bet, stage)[1]),
        }
        .settle();
    }
    let free = message(game, "lesson-free");
    look(game.assert_shows(&free));
}

fn answer(game: &mut Game, index: usize) -> &mut Game {
    press(game, answer_button(index, game.runner.layout())).settle()
}

#[test]
fn the_lessons_tell_what_the_rules_pay_and_leave_the_chips_alone() {
    let mut game = on_desktop("lessons", MemoryFiles::default());
    let mut told = String::new();
    for (index, lesson) in LESSONS.iter().enumerate() {
        choose(&mut game, &format!("lesson-{}", lesson.name));
        take_lesson(&mut game, index, &mut |game| told += &game.text().join(" "));
        game.press(Key::Escape).settle();
    }
    for phrase in [
        "house keeps 1.414% of",
        "You win 70:",
        "You win 19 in all",
        "house edge is 0.000%",
        "You got 11,",
        "Paid in full: 14.",
        "you lose 12,",
        "You win 40:",
        "you win 20. The edge is 1.364%",
        "The edge is 5.556%",
        "2:1 wins 40.",
        "You win 45.",
        "which leaves 27.",
        "20.763%",
    ] {
        assert!(told.contains(phrase), "{phrase}");
    }
    let game = on_desktop("lessons", game.exit());
    assert_eq!(progress(&game).lessons.len(), LESSONS.len());
    let purse = game.game().session().profile.of(Mode::Casino);
    assert_eq!((purse.chips, purse.rolls()), (1000, 0));
}

#[test]
fn a_lesson_takes_only_its_bet_and_stake_and_needs_no_mouse() {
    let mut game = on_desktop("lessons", MemoryFiles::default());
    choose(&mut game, "lesson-pass");
    add(&mut game, Bet::Field, 10).press(Key::R).settle().assert_shows("1/9").assert_shows("500");
    game.press(Key::E)
        .click(way_to(Bet::Pass, parlor_engine::STAGE)[1])
        .run(20)
        .assert_shows("10 more will do");
    game.press(Key::Escape).settle();
    choose(&mut game, "lesson-pass");
    for _ in 0..12 {
        if game.shows("Your turn") {
            break;
        }
        game.press(Key::Enter).settle();
    }
    add(game.assert_shows("Your turn"), Bet::Field, 10).assert_shows("510");
    add(&mut game, Bet::Pass, 10).assert_shows("500");
}

#[test]
fn every_question_has_one_right_answer_which_the_table_gives() {
    let mut rng = Rng::new(1);
    let mut kinds = [0; 3];
    for lesson in LESSONS {
        for _ in 0..150 {
            let question = Question::random(lesson.drills, &mut rng);
            let Question { bet, point, right, .. } = question;
            // What `stake` wins at a real table, where odds have their flat bet.
            let winnings = |stake: Chips, dice| match table_on(point).resolve(bet, dice) {
                crate::rules::Resolution::Wins(payout) => Some(payout.on(stake)),
                _ => None,
            };
            match question.kind {
                Kind::Outcome { stake, dice } => {
                    kinds[0] += 1;
                    assert_eq!(winnings(stake, dice).is_some(), right == 0, "{question:?}");
                }
                Kind::Winnings { stake, dice, answers, .. } => {
                    kinds[1] += 1;
                    for (index, answer) in answers.into_iter().enumerate() {
                        assert_eq!(winnings(stake, dice) == Some(answer), index == right, "{question:?}");
                    }
                }
                Kind::ProperStake { answers, .. } => {
                    kinds[2] += 1;
                    // A stake is paid in full if 60 of them win 60 times as much.
                    let is_full = |stake| {
                        crate::rules::Dice::all().all(|dice| {
                            winnings(stake, dice).map(|won| won * 60) == winnings(stake * 60, dice)
                        })
                    };
                    for (index, answer) in answers.into_iter().enumerate() {
                        assert_eq!(is_full(answer), index == right, "{question:?}");
                    }
                }
            }
        }
    }
    assert!(kinds.iter().all(|&count| count > 50), "{kinds:?}");
}

#[test]
fn a_drill_earns_stars_and_the_best_are_kept() {
    let mut game = on_desktop("lessons", MemoryFiles::default());
    choose(choose(&mut game, "lesson-pass"), "drill");
    let mut best = 0;
    for knows_the_rules in [true, false] {
        let mut right: u8 = 0;
        for _ in 0..6 {
            let text = game.text().join(" ");
            let number =
                |after: &str| -> Option<u8> { text.split_once(after)?.1.split('.').next()?.parse().ok() };
            let label = match (number("The point is "), number("dice show ").unwrap()) {
                _ if !knows_the_rules => "It is a tie",
                (None, 7 | 11) => "It wins",
                (None, 2 | 3 | 12) | (Some(_), 7) => "It loses",
                (Some(point), total) if point == total => "It wins",
                _ => "No decision yet",
            };
            right += u8::from(game.click_on(label).settle().shows("Right!"));
            choose(&mut game, "lesson-go-on");
        }
        assert_eq!(right, if knows_the_rules { 6 } else { 0 });
        best = right.saturating_sub(3).max(best);
        assert_eq!(progress(game.assert_shows(&format!("{right} of 6 right"))).lessons["pass"], best);
        choose(&mut game, "drill-again");
    }
}

#[test]
fn a_night_is_kept_taken_up_and_closed_once() {
    let mut game = on_desktop("night", MemoryFiles::default());
    choose(game.click_on("500"), "night-start").assert_shows("New shooter");
    make(&mut game, SIX, 10).point_at(Vec2::ZERO).run(9).assert_shows("Make it 12, friend?");
    for _ in 0..5 {
        choose(make(&mut game, Bet::Field, 10), "roll").settle();
    }
    let night = progress(&game).night.clone().unwrap();
    let rack = night.resume().unwrap().table().rack();

    let mut game = on_desktop("night", game.exit());
    choose(game.assert_shows("at 20:03"), "night-resume").assert_shows(&rack.to_string());
    choose(choose(&mut game, "night-leave"), "night-stay");
    choose(&mut game, "night-leave").press(Key::Enter).settle();
    let account = night.close().unwrap();
    game.assert_shows(&format!("You came with 500 and leave with {}.", account.cash_out))
        .assert_shows("−2.78");
    let [cost, luck] = account.total().hundredths();

    let game = on_desktop("night", game.exit());
    let Progress { night, nights, .. } = progress(&game);
    assert_eq!((night, nights.count, nights.cost, nights.luck), (&None, 1, cost, luck));
    assert_eq!(game.game().session().profile.of(Mode::Casino).chips, 1000);
}

#[test]
fn a_night_ends_when_the_chips_run_out_or_the_table_closes() {
    for (stake, ending) in [(100, "leave with 0."), (0, "watched, and leave with 100")] {
        let mut game = on_desktop("night", MemoryFiles::default());
        choose(game.click_on("100"), "night-start").resize(320, 180);
        let mut rolls = 0;
        while progress(&game).night.is_some() {
            add(&mut game, Bet::AnySeven, stake).press(Key::R).press(Key::R).settle();
            rolls += 1;
        }
        assert!(
            game.assert_shows(ending).shows("Your night’s account") && (stake > 0 || rolls == 300),
            "{rolls}"
        );
    }
}

fn wait_for_visits(game: &mut Game) -> &mut Game {
    game.run(5).settle()
}

#[test]
fn slices_are_short_and_add_up_to_what_simulate_reports() {
    let strategy = Strategy::shipped("martingale").unwrap();
    let mut trial = Trial::new(&strategy, 300, 100).unwrap();
    let mut findings = trial.play_slice();
    assert!((1..VISITS / 10).contains(&trial.played()));
    while trial.played() < VISITS {
        findings = trial.play_slice();
    }
    let plan = Plan { seed: SEED, bankroll: Some(300), rolls: Some(100), ..Plan::default() };
    let report = serde_json::to_value(strategy.simulate(&plan, |_, _| {}).unwrap()).unwrap();
    assert_eq!(report["risk_of_ruin"]["value"], findings.ruin);
    assert_eq!(report["ended_ahead"]["value"], findings.ahead);
    assert_eq!(report["net"], (findings.net * VISITS as f64).round() as i64);
}

#[test]
fn the_visit_that_is_watched_is_the_one_that_was_counted() {
    for name in Strategy::shipped_names() {
        let visits = Visits::new(&Strategy::shipped(name).unwrap(), 200, 60, SEED).unwrap();
        for index in 0..20 {
            let recording = visits.record(index);
            assert_eq!(recording.visit, visits.play(index, &mut Cuts::default()));
            let mut net = 0;
            for (mut table, dice) in recording.rolls {
                table.roll(dice, |settled| net += settled.net()).unwrap();
            }
            assert_eq!(
                (i128::from(net), recording.end.worth() as i64),
                (recording.visit.tally.net, 200 + net)
            );
        }
    }
}

#[test]
fn the_lab_compares_watches_and_then_rests() {
    let mut game = on_desktop("lab", MemoryFiles::default());
    assert!(!game.shows("How 10,000 visits ended"));
    wait_for_visits(&mut game).assert_shows("How 10,000 visits ended").assert_shows("Goes broke about");
    let end =
        Visits::new(&Strategy::shipped("martingale").unwrap(), 300, 300, SEED).unwrap().record(0).end.worth();
    choose(&mut game, "lab-watch").assert_shows("Martingale  ·  visit 1");
    choose(&mut game, "watch-step").settle().assert_shows("Pass line: bets 10");
    choose(choose(&mut game, "watch-fast"), "watch-play").resize(320, 180).run(9000).settle();
    game.assert_shows(&format!("with {end} "));
}

#[test]
fn a_design_is_a_strategy_file_and_comes_back_from_it() {
    let mut rng = Rng::new(1);
    let bets: Vec<Bet> = crate::House::USUAL.bets().collect();
    for _ in 0..300 {
        let mut design = Design::default();
        design.name = (*rng.pick(&["Mine", "我的 \"打法\"", "a\\b'c"]).unwrap()).to_owned();
        design.more_come_bets = rng.int(0..=5) as usize;
        design.come_odds = rng.int(0..=3) as usize;
        design.goal = rng.chance(0.5).then_some(200);
        for moment in [Moment::ComeOut, Moment::PointOn] {
            let mut table = design.table(moment);
            let usual = [
                Bet::Pass,
                Bet::DontPass,
                Bet::PassOdds,
                Bet::DontPassOdds,
                Bet::Come,
                Bet::DontCome,
                Bet::Field,
            ];
            for _ in 0..8 {
                let from = if rng.chance(0.7) { &usual[..] } else { &bets };
                table.bet(*rng.pick(from).unwrap(), *rng.pick(&[5, 10, 25]).unwrap()).ok();
            }
            design.set(moment, &table);
        }
        for bet in design.flat_bets() {
            design.set_progression(bet, *rng.pick(&Progression::ALL).unwrap());
        }
        let file = design.to_toml();
        let strategy =
            Strategy::from_toml(file.as_bytes()).unwrap_or_else(|error| panic!("{error} in\n{file}"));
        assert_eq!(strategy.name(), Some(&*design.name));
        let read = Design::from_toml(file.as_bytes()).unwrap_or_else(|| panic!("{file}"));
        assert_eq!(read.table(Moment::PointOn), design.table(Moment::PointOn));
        assert_eq!(
            Design::from_toml(format!("# Mine\n{file}").as_bytes()),
            None,
            "the comment would be lost"
        );
    }
}

/// From the list of systems.
fn build_molly(game: &mut Game, look: &mut dyn FnMut(&mut Game)) {
    look(make(choose(game, "lab-build"), Bet::Pass, 10));
    make(choose(game, "lesson-go-on"), Bet::PassOdds, 50);
    look(make(game, Bet::Come, 10));
    choose(game, "lesson-go-on");
    for (label, presses) in [("build-come-bets", 1), ("build-come-odds", 3)] {
        for _ in 0..presses {
            choose(game, label);
        }
    }
    look(game);
    choose(game, "build-save").settle();
}

#[test]
fn a_system_is_built_on_the_felt_kept_shared_changed_and_deleted() {
    const FILE: &str = "craps/strategies/My system.toml";
    let mut game = on_desktop("lab", MemoryFiles::default());
    build_molly(choose(&mut game, "system-martingale"), &mut |_| {});
    choose(choose(&mut game, "share"), "share-save");
    let saved = game.saved_files[0].contents.clone().unwrap();
    let files = game.exit();
    assert_eq!(*saved, *files.contents[FILE]);
    let built = Strategy::from_toml(&saved).unwrap();
    let visit =
        |strategy: &Strategy| Visits::new(strategy, 1000, 300, 1).unwrap().play(0, &mut Cuts::default());
    assert_eq!(visit(&built), visit(&Strategy::shipped("three-point-molly").unwrap()));

    let mut game = on_desktop("lab", files);
    make(choose(choose(&mut game, "build-unnamed"), "lab-edit"), Bet::Pass, 5);
    choose(game.press(Key::Escape).run(30).assert_shows("Leave without saving?"), "cancel");
    choose(choose(choose(&mut game, "lesson-go-on"), "lesson-go-on"), "build-save").settle();
    let files = game.exit();
    assert!(str::from_utf8(&files.contents[FILE]).unwrap().contains("bet = \"pass\"\nstake = 15"));

    let mut game = on_desktop("lab", files);
    choose(choose(&mut game, "build-unnamed"), "document-delete");
    choose(&mut game, "document-delete");
    assert!(!game.exit().contents.keys().any(|name| name.contains("strategies/")));
}

#[test]
fn a_strategy_file_opens_in_the_lab_and_a_bad_one_says_its_line() {
    let drop = |game: &mut Game, name: &str, text: &str| {
        let file = DroppedFile::new(name, Ok(text.as_bytes().into()));
        game.send(parlor_engine::Event::FileDropped(file)).run(30);
    };
    let mut game = Harness::at_title(Craps::default());
    drop(&mut game, "bad.toml", "version = 1\n[[bets]]\nbet = \"place 7\"\nstake = 5\n");
    game.assert_shows("line 3");
    let mut game = Harness::at_title(Craps::default());
    drop(&mut game, "photo.png", "\u{89}PNG");
    game.assert_shows("not a strategy");
    let mut game = Harness::at_title(Craps::default());
    drop(&mut game, "rich.toml", "name = \"High roller\"\n[[bets]]\nbet = \"field\"\nstake = 400\n");
    game.assert_shows("High roller").assert_shows("covers none of its bets");
    choose(&mut game, "lab-bankroll").assert_shows("Goes broke");
    assert!(game.exit().contents.contains_key("craps/strategies/rich.toml"));
}

#[test]
fn a_stored_profile_of_version_2_and_a_built_system_open() {
    let mut files = MemoryFiles::default();
    for (name, sample) in
        [("craps/profile.jsonl", "profile.jsonl"), ("craps/strategies/My system.toml", "built.toml")]
    {
        let path = format!("../../../tests/stored/learning/{sample}");
        files.contents.insert(name.to_owned(), std::fs::read(path).unwrap());
    }
    assert!(Design::from_toml(&files.contents["craps/strategies/My system.toml"]).is_some());
    let mut game = on_desktop("lab", files);
    let Progress { lessons, night, nights, .. } = progress(game.assert_shows("My system"));
    assert_eq!((lessons.len(), nights.count, nights.cost, nights.luck), (1, 1, 70, 2070));
    assert_eq!(night.as_ref().unwrap().resume().unwrap().table().worth(), 280);
}

/// Calls `look` on each screen.
fn tour(language: Language, screen: (u32, u32), look: &mut dyn FnMut(&mut Game)) {
    let mut game = enter("lessons", language, screen, MemoryFiles::default());
    look(&mut game);
    for (index, lesson) in LESSONS.iter().enumerate() {
        take_lesson(choose(&mut game, &format!("lesson-{}", lesson.name)), index, look);
        choose(&mut game, "drill");
        for question in 0..if index == 2 { 6 } else { 2 } {
            look(answer(&mut game, question % 4));
            look(choose(&mut game, "lesson-go-on"));
        }
        game.press(Key::Escape).settle();
    }
    look(&mut game);
    look(game.press(Key::Escape).settle());

    for night in 0..2 {
        look(choose(&mut game, "night"));
        look(choose(&mut game, "night-start"));
        for bet in [Bet::Pass, Bet::Field, SIX, Bet::AnySeven, Bet::Horn] {
            make(&mut game, bet, 10 + night);
            look(choose(&mut game, "roll").settle());
        }
        look(choose(&mut game, "night-leave"));
        look(game.press(Key::Enter).settle());
        choose(&mut game, "done").press(Key::Escape).settle();
    }

    look(wait_for_visits(choose(&mut game, "lab")));
    look(choose(&mut game, "system-pass"));
    build_molly(&mut game, look);
    look(&mut game);
    look(wait_for_visits(choose(&mut game, "lab-compare")));
    look(choose(choose(&mut game, "lab-watch"), "watch-step").settle());
}

#[test]
fn every_screen_fits_a_phone() {
    for &language in Language::BUILT_IN {
        tour(language, UPRIGHT, &mut |game| _ = game.assert_fits_phone());
    }
}

#[test]
fn chinese_has_no_spaces_inside_a_sentence() {
    let is_chinese = |character: char| character >= '\u{3000}';
    // The felt breaks this one into lines at its space.
    for line in parlor_assets::CRAPS.zh.lines().filter(|line| !line.starts_with("felt-dont-come")) {
        let text = line.split_once(" = ").map_or(line, |parts| parts.1).trim();
        let text = text.split_once("] ").map_or(text, |parts| parts.1);
        let characters: Vec<char> = text.chars().collect();
        let is_gap = |three: &[char]| {
            three[1] == ' '
                && (is_chinese(three[0]) || is_chinese(three[2]))
                && !three.iter().step_by(2).any(|&mark| " ·✓✗→".contains(mark))
        };
        assert!(!characters.windows(3).any(is_gap), "{line}");
    }
}

#[test]
fn a_monkey_breaks_nothing() {
    for (seed, way) in [(1, "lessons"), (2, "night"), (3, "lab")] {
        on_desktop(way, MemoryFiles::default()).resize(320, 180).monkey(seed, 400);
    }
}
