//! A night out.

use super::*;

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
