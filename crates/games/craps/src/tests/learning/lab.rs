//! The lab, and systems built on the felt.

use super::*;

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
