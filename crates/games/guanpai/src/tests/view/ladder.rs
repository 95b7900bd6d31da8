//! Matches on the ladder.

use parlor_engine::{Key, Language, Match, MemoryFiles, Seat, Texts, View};
use parlor_harness::Harness;

use super::table::holds;
use super::{Game, MOMENT, await_turn, check_screen, click, play_to_the_end, seen, take_the_hint};
use crate::rules::{GuanPai, Rival, Setup, Standing};
use crate::view::CardRoom;

fn at_title(language: Language, files: MemoryFiles) -> Game {
    Harness::launch(CardRoom::default(), files, |launch| launch.language = Some(language))
}

fn start_match(game: &mut Game) {
    click(game, "mode-ladder");
    click(game, "ladder-start");
    await_turn(game.run(MOMENT));
}

fn standing(game: &Game) -> Standing {
    let ladder = &game.game().session().profile.ladder;
    ladder.standing(ladder.rival)
}

fn matches(game: &Game, rival: Rival) -> [u32; 2] {
    game.game().session().profile.ladder.matches(rival)
}

#[test]
fn a_match_outlasts_closing_the_game_and_winning_it_opens_the_next_rung() {
    let mut game = at_title(Language::ENGLISH, MemoryFiles::default());
    click(&mut game, "mode-ladder");
    click(&mut game, "rival-qian");
    click(game.assert_shows("Beat Doudou first."), "ladder-start");
    game.assert_shows("Beat Doudou first.").press(Key::Escape).run(20);
    start_match(&mut game);
    let mut points = [0, 0];
    let mut deals = 0;
    loop {
        assert_eq!(seen(&game).setup.ladder, Some(Standing { rival: Rival::Doudou, points }));
        play_to_the_end(&mut game);
        let ending = seen(&game).ending.unwrap();
        points[ending.winner.index()] += u16::from(ending.points);
        deals += 1;
        game.assert_shows(&format!("{} : {}", points[0], points[1]));
        if points.iter().any(|&points| points >= 20) {
            break;
        }
        game = at_title(Language::ENGLISH, game.exit());
        click(&mut game, "mode-ladder");
        click(&mut game, "ladder-next-deal");
        game.run(MOMENT);
    }
    assert!(deals > 1);
    assert_eq!(matches(game.assert_shows("You beat Doudou!"), Rival::Doudou), [1, 0]);
    click(&mut game, "ladder-next-rival");
    game.run(MOMENT).assert_shows("Mr Qian");
    assert_eq!(seen(&game).setup.ladder, Some(Standing { rival: Rival::Qian, points: [0, 0] }));
}

#[test]
fn a_deal_that_is_left_comes_back_and_one_given_up_is_paid_for() {
    let mut game = at_title(Language::ENGLISH, MemoryFiles::default());
    start_match(&mut game);
    let hand = seen(&game).hand;
    let mut game = at_title(Language::ENGLISH, game.exit());
    game.run(20).assert_shows("Doudou · 0 : 0").press(Key::Down).press(Key::Down).press(Key::Enter);
    game.run(20).click_on("Back to Doudou").run(20);
    assert_eq!(seen(&game).hand, hand);

    click(game.press(Key::Escape).run(20), "restart");
    click(game.assert_shows("loses you the match").run(30), "restart");
    assert_ne!(seen(&game).hand, hand);
    assert_eq!(matches(&game, Rival::Doudou), [0, 1]);
    assert_eq!(standing(&game), Standing { rival: Rival::Doudou, points: [0, 0] });
}

#[test]
fn each_rung_keeps_its_own_score_and_the_top_one_can_be_played_again() {
    let mut ladder = <CardRoom as View>::Profile::default().ladder;
    for rival in Rival::ALL {
        assert!(ladder.is_open(rival) && rival.above().is_none_or(|above| !ladder.is_open(above)));
        ladder.add_deal(rival, true, rival.target() - 1);
        assert!(!ladder.has_beaten(rival));
        ladder.add_deal(rival, true, 1);
    }
    assert_eq!(ladder.rival, Rival::Yu);
    ladder.add_deal(Rival::Yu, false, 49);
    ladder.add_deal(Rival::Doudou, true, 3);
    assert_eq!(ladder.standing(Rival::Yu).points, [0, 49]);
}

#[test]
fn an_opponent_greets_takes_a_bomb_badly_and_has_the_last_word() {
    let deal =
        |seed| Match::<GuanPai>::new("ladder", Setup::default(), seed).unwrap().state().seen(Some(Seat(0)));
    let seed = (0..).find(|&seed| deal(seed).is_my_turn() && holds(&deal(seed), "2222BR")).unwrap();
    let mut game = Harness::playing(CardRoom::default(), "ladder", seed);
    game.run(MOMENT).assert_shows("homework");
    for _ in 0..4 {
        game.press(Key::Digit2);
    }
    await_turn(game.press(Key::Enter)).assert_shows("no fair").press(Key::B).press(Key::Enter);
    assert!(!game.run(5).shows("no fair"));
    click(game.press(Key::S).run(30), "surrender");
    game.assert_shows("telling everyone").settle().assert_shows("Doudou wins");
}

#[test]
fn a_stored_profile_opens_at_its_rung() {
    let mut files = MemoryFiles::default();
    let stored = std::fs::read("../../../tests/stored/ladder/profile.jsonl").unwrap();
    files.contents.insert("guanpai/profile.jsonl".to_owned(), stored);
    let mut game = at_title(Language::ENGLISH, files);
    click(&mut game, "mode-ladder");
    click(game.assert_shows("9 : 0"), "ladder-next-deal");
    game.run(MOMENT).assert_shows("Mr Qian").assert_shows("9 of 20").assert_shows("Their hand");
    assert_eq!(matches(&game, Rival::Doudou), [1, 0]);
}

#[test]
fn everyone_has_every_line() {
    let texts = Texts::new(CardRoom::MESSAGES, Language::ENGLISH);
    for rival in Rival::ALL {
        for line in ["style", "greeting", "boast", "shock", "nearly-out", "won", "lost", "beaten"] {
            assert!(texts.has(&format!("{}-{line}", rival.key())), "{rival:?} {line}");
        }
    }
}

#[test]
fn every_screen_fits() {
    for &language in Language::BUILT_IN {
        let mut game = at_title(language, MemoryFiles::default());
        click(&mut game, "mode-ladder");
        check_screen(game.settle(), "ladder");
        for rival in &Rival::ALL[1..] {
            click(&mut game, &rival.key());
            check_screen(&mut game, &rival.key());
        }
        click(&mut game, "rival-doudou");
        click(&mut game, "ladder-start");
        game.run(MOMENT).press(Key::C);
        check_screen(await_turn(&mut game).settle(), "greeting");
        while seen(&game).history.len() < 4 {
            take_the_hint(&mut game);
            await_turn(&mut game);
        }
        check_screen(game.settle(), "rival");
        click(game.press(Key::S).run(30), "surrender");
        game.settle();
        check_screen(&mut game, "match");
    }
}

#[test]
fn a_monkey_breaks_nothing() {
    Harness::playing(CardRoom::default(), "ladder", 5).monkey(5, 400);
}
