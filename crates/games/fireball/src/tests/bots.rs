//! Bots against bots. Add `-- --nocapture` to see the figures.

use parlor_engine::{Bot, Bots, Decision, Log, Match, Replay, Rng, Rules, Seat, Vec2, vec2};

use crate::bot::{WarlockBot, bot_for};
use crate::rules::warlock::{ArenaKind, Spell, Tuning, WarlockEvent};
use crate::rules::{Action, Arena, Event, FIELD, Level, Mode, Setup, WarlockConfig};

/// No round can outlast its shop, its countdown, the ground and the lava's work.
const MAX_TICKS_PER_ROUND: u32 = 60 * 110;

fn play(config: WarlockConfig, seed: u64, bot: impl Fn(Seat) -> WarlockBot) -> Match<Arena> {
    let limit = u32::from(config.rounds) * MAX_TICKS_PER_ROUND;
    let mut game = Match::<Arena>::new("warlock", Setup::Warlock(config), seed).unwrap();
    Bots::new(&game, |seat| Some(Box::new(bot(seat)) as Box<dyn Bot<Arena>>)).play_out(&mut game, limit);
    assert!(game.is_over(), "seed {seed}");
    game
}

fn config(fighters: u16, teams: u16, rounds: u16) -> WarlockConfig {
    WarlockConfig { fighters, teams, rounds, ..WarlockConfig::default() }
}

/// Who wins a duel of three rounds, if either does. It skips the pauses, and a round that could change nothing.
fn duel(arena: ArenaKind, seed: u64, mut bots: [WarlockBot; 2]) -> Option<usize> {
    let mut config = WarlockConfig { arena, ..config(2, 0, 3) };
    config.tuning.round.countdown = 0.0;
    config.tuning.round.aftermath = 0.0;
    let mut state = Arena::new(&Setup::Warlock(config), Rng::new(seed), Arena::REVISION).unwrap();
    let mut rng = Rng::stream(seed, "bots");
    let mut events = Vec::new();
    for _ in 0..3 * MAX_TICKS_PER_ROUND {
        for (bot, seat) in bots.iter_mut().zip([Seat(0), Seat(1)]) {
            if let Decision::Act(action) = bot.decide(&state, seat, &mut rng) {
                // The other may have just knocked it out.
                state.act(seat, &action, &mut events).ok();
            }
        }
        state.tick(1.0 / 60.0, &mut events);
        events.clear();
        let Mode::Warlock(warlock) = &state.0 else { panic!() };
        let lead = warlock.fighters[0].points.abs_diff(warlock.fighters[1].points);
        if state.is_over() || (warlock.round == 3 && lead > 3) {
            return (0..2).find(|&seat| warlock.place(Seat(1 - seat as u16)) == Some(2));
        }
    }
    panic!("{arena:?} does not end with seed {seed}");
}

/// How many duels the first bot wins outright. They change seats from one seed to the next.
fn wins(arena: ArenaKind, first: &WarlockBot, second: &WarlockBot, seeds: std::ops::Range<u64>) -> usize {
    let wins = |&seed: &u64| {
        let seat = seed as usize % 2;
        let bots = if seat == 0 { [first, second] } else { [second, first] };
        duel(arena, seed, bots.map(WarlockBot::clone)) == Some(seat)
    };
    seeds.filter(wins).count()
}

#[test]
fn in_every_arena_each_level_beats_those_below_it() {
    for arena in ArenaKind::ALL {
        for (strong, weak, least) in [
            (Level::Hard, Level::Easy, 43),
            (Level::Hard, Level::Normal, 35),
            (Level::Normal, Level::Easy, 35),
        ] {
            let wins = wins(arena, &WarlockBot::new(strong), &WarlockBot::new(weak), 0..50);
            println!("{arena:?}: {strong:?} beats {weak:?} in {wins} of 50");
            assert!(wins >= least);
        }
    }
}

/// Each hard bot spends all that it can on one spell, and meets each of the other eight 25 times.
fn wins_of_each_spell(arena: ArenaKind) -> [usize; Spell::ALL.len()] {
    let mut totals = [0; Spell::ALL.len()];
    for (first, second) in (0..totals.len()).flat_map(|first| (0..first).map(move |second| (first, second))) {
        let [one, other] =
            [first, second].map(|index| WarlockBot::new(Level::Hard).specialising_in(Spell::ALL[index]));
        let seed = (first * totals.len() + second) as u64 * 25;
        let wins = wins(arena, &one, &other, seed..seed + 25);
        totals[first] += wins;
        totals[second] += 25 - wins;
    }
    totals
}

#[test]
#[ignore = "it plays 3,600 matches"]
fn over_200_matches_no_spell_wins_more_than_65_percent_against_the_rest_in_any_arena() {
    let totals = std::thread::scope(|scope| {
        ArenaKind::ALL
            .map(|arena| scope.spawn(move || wins_of_each_spell(arena)))
            .map(|run| run.join().unwrap())
    });
    println!("Wins of 200 in {:?}", ArenaKind::ALL);
    for spell in Spell::ALL {
        println!("{spell:?} {:?}", totals.map(|wins| wins[spell as usize]));
    }
    assert!(totals.as_flattened().iter().all(|wins| *wins <= 130));
}

#[test]
fn matches_of_every_size_end_and_replay() {
    for (fighters, teams) in [(2, 0), (3, 2), (5, 0), (8, 4), (8, 0), (40, 2)] {
        let game = play(config(fighters, teams, 2), 1, |seat| WarlockBot::new(Level::ALL[seat.index() % 3]));
        parlor_harness::assert_deterministic(&game);
    }
}

/// With gold for every perk. A bot that did not understand an arena would fall off it with no foe's help.
#[test]
fn bots_finish_every_arena_over_many_seeds_and_keep_to_its_ground() {
    for arena in ArenaKind::ALL {
        let mut knockouts = 0;
        let mut unforced = 0;
        let mut ticks = 0;
        for seed in 0..30 {
            let mut config =
                WarlockConfig { arena, ..config(2 + seed % 7, if seed % 4 == 3 { 2 } else { 0 }, 1) };
            config.tuning.gold.start = 10 + 2 * seed as u8;
            let mut game = Match::<Arena>::new("warlock", Setup::Warlock(config), seed.into()).unwrap();
            let bot = WarlockBot::new(Level::ALL[usize::from(seed) % 3]);
            let mut bots = Bots::new(&game, |_| Some(Box::new(bot.clone()) as Box<dyn Bot<Arena>>));
            while !game.is_over() {
                assert!(game.ticks() < MAX_TICKS_PER_ROUND, "{arena:?}, seed {seed}");
                bots.step(&mut game);
                for event in game.take_events() {
                    if let Event::Warlock(WarlockEvent::KnockedOut { by, .. }) = event {
                        knockouts += 1;
                        unforced += u32::from(by.is_none());
                    }
                }
            }
            ticks += game.ticks();
            if seed == 29 {
                parlor_harness::assert_deterministic(&game);
            }
        }
        println!("{arena:?}: {unforced} of {knockouts} knockouts unforced, {} s a match", ticks / 30 / 60);
        assert!(20 * unforced < knockouts);
    }
}

#[test]
fn a_crowd_finishes_every_arena() {
    play(WarlockConfig { rotates: true, ..config(24, 0, 4) }, 1, |seat| {
        WarlockBot::new(Level::ALL[seat.index() % 3])
    });
}

#[test]
fn a_log_carries_the_tuning_that_it_was_played_with() {
    let mut retuned = config(3, 0, 1);
    *retuned.tuning = Tuning::from_bytes(b"fighter.speed = 0.3").unwrap();
    let [standard, game] =
        [config(3, 0, 1), retuned].map(|config| play(config, 1, |_| WarlockBot::new(Level::Hard)));
    let log = Log::<Arena>::from_bytes(&game.log().to_bytes().unwrap()).unwrap();
    assert_eq!(log.setup(), game.setup());
    assert_eq!(Replay::new(log).unwrap().finish().unwrap().state_hash(), game.state_hash());
    assert_ne!(game.state_hash(), standard.state_hash());
}

#[test]
fn the_lava_takes_more_fighters_than_spells_do() {
    let mut knockouts = 0;
    let mut by_spells = 0;
    for seed in 0..30 {
        let level = Level::ALL[seed as usize % 3];
        let mut replay = Replay::new(play(config(4, 0, 3), seed, |_| WarlockBot::new(level)).log()).unwrap();
        while !replay.is_done() {
            replay.step().unwrap();
            let mut was_struck = false;
            for event in replay.take_events() {
                if let Event::Warlock(WarlockEvent::KnockedOut { .. }) = event {
                    knockouts += 1;
                    by_spells += u32::from(was_struck);
                }
                was_struck = matches!(event, Event::Warlock(WarlockEvent::Hit { .. }));
            }
        }
    }
    println!("{by_spells} of {knockouts} knockouts were a spell's own hit");
    assert!(2 * by_spells < knockouts);
}

/// The file has every spell in it, and must never be made anew.
#[test]
fn a_stored_replay_ends_as_it_did() {
    let log = Log::<Arena>::from_bytes(include_bytes!("../../tests/data/warlock.replay")).unwrap();
    let game = Replay::new(log).unwrap().finish().unwrap();
    assert_eq!((game.ticks(), game.state_hash()), (1821, 0x8e8b_4199_3d79_03b5));
}

#[test]
fn a_classic_bot_shoots_once_in_180_ticks_a_little_ahead_of_a_living_foe() {
    let setup = Setup::classic_for(4);
    let mut arena = Arena::new(&setup, Rng::new(1), 1).unwrap();
    let mut act_and_run = |seat, action, ticks| {
        arena.act(Seat(seat), &action, &mut Vec::new()).unwrap();
        for _ in 0..ticks {
            arena.tick(1.0 / 60.0, &mut Vec::new());
        }
    };
    act_and_run(1, Action::Walk(vec2(0.5, 0.5)), 0);
    act_and_run(2, Action::Walk(vec2(0.9, 0.9)), 240);
    // Seat 3 is still in the centre with seat 0, and takes all five.
    for ticks in [0, 0, 0, 0, 2] {
        act_and_run(0, Action::Cast(Vec2::ZERO), ticks);
    }
    act_and_run(1, Action::Steer(Vec2::X), 0);

    let mut bot = bot_for(&setup);
    let mut rng = Rng::new(1);
    let targets = [vec2(0.545, 0.5), vec2(0.9, 0.9)];
    let mut shots = [0; 2];
    for _ in 0..180_000 {
        match bot.decide(&arena, Seat(0), &mut rng) {
            Decision::Act(Action::Cast(aim)) => {
                shots[targets.iter().position(|target| target.distance(aim) < 1e-5).unwrap()] += 1;
            }
            other => assert!(matches!(other, Decision::Act(Action::Walk(to)) if FIELD.contains(to))),
        }
    }
    assert!(shots.iter().all(|count| (430..570).contains(count)), "{shots:?}");
    assert_eq!(bot.decide(&arena, Seat(3), &mut rng), Decision::Wait);
}

fn play_classic(setup: Setup, seed: u64, minutes: u32) -> Match<Arena> {
    let mut game = Match::<Arena>::new("classic", setup.clone(), seed).unwrap();
    Bots::new(&game, |_| Some(bot_for(&setup))).play_out(&mut game, 60 * 60 * minutes);
    assert!(game.is_over(), "{setup:?}, seed {seed}");
    game
}

#[test]
fn classic_matches_of_every_size_end_and_replay() {
    for seed in 0..20 {
        let game = play_classic(Setup::Classic, seed, 30);
        if seed < 2 {
            parlor_harness::assert_deterministic(&game);
        }
    }
    for setup in [2, 8, 40].map(Setup::classic_for) {
        parlor_harness::assert_deterministic(&play_classic(setup, 1, 60));
    }
}
