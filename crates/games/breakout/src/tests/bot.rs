use std::path::PathBuf;

use parlor_engine::{Bots, Log, Match, Replay, Rng, View};
use parlor_harness::assert_deterministic;

use super::ours;
use crate::bot::AimingBot;
use crate::levels::LevelSet;
use crate::rules::{Contest, Difficulty, Event, Medal, Report, Route, SetRun, Setup};
use crate::view::Breakout;
use crate::worlds::Mission;

const MINUTE: u32 = 3600;

/// Plays until the match ends, an event `is_enough`, or time is up.
fn play(
    setup: Setup,
    seed: u64,
    most_ticks: u32,
    is_enough: fn(&Event) -> bool,
) -> (Match<Contest>, Vec<Event>) {
    let mut game = Match::<Contest>::new("test", setup, seed).unwrap();
    let mut events = Vec::new();
    let mut bots = Bots::new(&game, |_| Some(Box::new(AimingBot::default())));
    let mut is_done = false;
    while !is_done && !game.is_over() && game.ticks() < most_ticks {
        bots.step(&mut game);
        let new = Report::events_in(0, &Vec::from_iter(game.take_events()));
        is_done = new.iter().any(is_enough);
        events.extend(new);
    }
    (game, events)
}

fn ends_level(event: &Event) -> bool {
    matches!(event, Event::Cleared(_) | Event::Skipped(_))
}

fn count(events: &[Event], is_counted: fn(&Event) -> bool) -> usize {
    events.iter().filter(|event| is_counted(event)).count()
}

#[test]
fn it_clears_classic_on_100_seeds_of_100() {
    let mut ticks: Vec<_> = (0..100)
        .map(|seed| {
            let (game, _) = play(Setup::Classic, seed, 120 * MINUTE, |_| false);
            assert!(game.state().court().is_won(), "seed {seed} ended at tick {}", game.ticks());
            game.ticks()
        })
        .collect();
    ticks.sort_unstable();
    println!("seconds: least {}, median {}, most {}", ticks[0] / 60, ticks[50] / 60, ticks[99] / 60);
}

#[test]
fn it_clears_every_level_of_ours_at_every_difficulty() {
    for level in 0..LevelSet::built_in().levels().len() {
        for (seed, difficulty) in (1..).zip([Difficulty::Easy, Difficulty::Medium, Difficulty::Hard]) {
            let (game, events) =
                play(Setup::Arcade(SetRun { difficulty, ..ours(level) }), seed, 10 * MINUTE, ends_level);
            let lost = count(&events, |event| *event == Event::LifeLost);
            println!("level {} on {difficulty:?}: {} s, {lost} lives lost", level + 1, game.ticks() / 60);
            assert!(events.contains(&Event::Cleared(level)), "level {} on {difficulty:?}", level + 1);
        }
    }
}

/// Plays every level and boss at every difficulty.
fn finish_campaign(seeds: std::ops::Range<u64>) {
    for mission in Mission::all() {
        for difficulty in Difficulty::ALL {
            let route = Route { missions: vec![mission], difficulty };
            let mut seconds = Vec::new();
            let mut lost = 0;
            let mut golds = 0;
            for seed in seeds.clone() {
                let (game, events) = play(Setup::Campaign(route.clone()), seed, 15 * MINUTE, |_| false);
                let court = game.state().court();
                assert!(
                    court.is_won() && court.is_level_cleared(),
                    "{route:?}, seed {seed}: {} lives",
                    court.lives
                );
                seconds.push(court.stats.ticks / 60);
                lost += count(&events, |event| *event == Event::LifeLost);
                golds += u32::from(court.medal() == Some(Medal::Gold));
            }
            seconds.sort_unstable();
            let median = seconds[seconds.len() / 2];
            println!(
                "{} {difficulty:?}: median {median} s, {lost} lives lost, {golds} golds",
                mission.index() + 1
            );
        }
    }
}

#[test]
fn it_finishes_the_campaign_at_every_difficulty() {
    finish_campaign(0..1);
}

#[test]
#[ignore = "takes minutes"]
fn it_finishes_the_campaign_on_many_seeds() {
    finish_campaign(1..21);
}

#[test]
#[ignore = "takes a minute"]
fn it_finishes_many_daily_challenges() {
    let mut seconds = Vec::from_iter((0..200).map(|day| {
        let (game, _) = play(Breakout::DAILY.unwrap()(&mut Rng::new(day)), day, 15 * MINUTE, |_| false);
        assert!(game.state().court().is_won(), "day {day}: {:?}", game.setup());
        game.ticks() / 60
    }));
    seconds.sort_unstable();
    println!("seconds: least {}, median {}, most {}", seconds[0], seconds[100], seconds[199]);
}

#[test]
fn it_aims_at_a_lone_brick() {
    for cell in [0, 13, 76, 140, 251] {
        let rows = |mark: usize| -> String {
            (0..252)
                .map(|index| {
                    format!(
                        "{}{}",
                        if index == mark { 'd' } else { '.' },
                        if index % 14 == 13 { "\n" } else { "" }
                    )
                })
                .collect()
        };
        let text = format!("Level:\n\n\nBricks:\n{}Bonus:\n{}", rows(cell), rows(usize::MAX));
        let set = LevelSet::read("Lone", text.as_bytes()).unwrap();
        let (_, events) = play(Setup::Arcade(SetRun { set, ..ours(0) }), 1, MINUTE, ends_level);
        assert!(
            events.contains(&Event::Cleared(0))
                && count(&events, |event| matches!(event, Event::Batted(_))) <= 2,
            "cell {cell}"
        );
    }
}

#[test]
fn matches_replay_exactly() {
    let route =
        |index| Route { missions: Vec::from_iter(Mission::all().nth(index)), difficulty: Difficulty::Hard };
    let missions = [3, 13, 27].map(|index| Setup::Campaign(route(index)));
    for setup in
        [Setup::Classic, Setup::Arcade(ours(17)), Setup::Arcade(ours(23))].into_iter().chain(missions)
    {
        assert_deterministic(&play(setup, 5, MINUTE, |_| false).0);
    }
}

/// A change that fails this needs a new rules revision, not new logs.
#[test]
fn logs_of_revision_1_still_play() {
    let logs: [&[u8]; 2] = [
        include_bytes!("../../tests/logs/classic-1.replay"),
        include_bytes!("../../tests/logs/arcade-1.replay"),
    ];
    let games =
        logs.map(|log| Replay::<Contest>::new(Log::from_bytes(log).unwrap()).unwrap().finish().unwrap());
    assert_eq!((games[0].ticks(), games[1].state().court().is_won()), (6000, true));
}

#[test]
fn a_run_cannot_start_past_its_set() {
    let refusal = Match::<Contest>::new("test", Setup::Arcade(ours(24)), 1).unwrap_err();
    assert_eq!(refusal.to_string(), "the set ends at level 24");
}

#[test]
#[ignore = "needs six sets of LBreakoutHD 1.1.8 in the folder that PARLOR_LBREAKOUT_SETS names"]
fn it_plays_every_level_of_six_lbreakout_sets() {
    let folder = PathBuf::from(
        std::env::var_os("PARLOR_LBREAKOUT_SETS").expect("PARLOR_LBREAKOUT_SETS names a folder"),
    );
    for (name, levels) in
        [("Abc", 33), ("Alexandre", 5), ("Arcade", 13), ("Fantaisie", 20), ("KungFu", 15), ("Wolvie", 10)]
    {
        let set = LevelSet::read(name, &std::fs::read(folder.join(name)).unwrap()).unwrap();
        assert_eq!(set.levels().len(), levels, "{name}");
        assert_eq!(LevelSet::read(name, set.to_text().as_bytes()).as_ref(), Ok(&set));
        let mut cleared = 0;
        let mut recalls = 0;
        for level in 0..levels {
            let setup = Setup::Arcade(SetRun { set: set.clone(), ..ours(level) });
            let (game, events) = play(setup, 1, 30 * MINUTE, ends_level);
            // A trapped ball would leave the level neither cleared nor skipped.
            assert!(
                events.iter().any(ends_level),
                "{name}, level {}: stuck or lost at tick {}",
                level + 1,
                game.ticks()
            );
            cleared += count(&events, |event| matches!(event, Event::Cleared(_)));
            recalls += count(&events, |event| matches!(event, Event::Recalled(_)));
        }
        println!(
            "{name}: {cleared} of {levels} cleared and the rest skipped; {recalls} balls returned to the bat"
        );
    }
}
