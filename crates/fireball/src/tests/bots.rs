//! Bots against bots. Add `-- --nocapture` to see the figures.

use parlor_engine::{Bot, Bots, Log, Match, Replay, Seat};

use crate::rules::warlock::{Happening, Spell};
use crate::{Arena, Event, Level, Setup, Terms, Tuning, WarlockBot};

/// No round can outlast its shop, its countdown, the ground and the lava's work.
const MOST_TICKS_A_ROUND: u32 = 60 * 110;

fn play(terms: Terms, seed: u64, bot: impl Fn(Seat) -> WarlockBot) -> Match<Arena> {
    let limit = u32::from(terms.rounds) * MOST_TICKS_A_ROUND;
    let mut game = Match::<Arena>::new("warlock", Setup::Warlock(terms), seed).unwrap();
    Bots::new(&game, |seat| Some(Box::new(bot(seat)) as Box<dyn Bot<Arena>>)).play_out(&mut game, limit);
    assert!(game.is_over(), "seed {seed}");
    game
}

fn terms(fighters: u16, teams: u16, rounds: u16) -> Terms {
    Terms { fighters, teams, rounds, ..Terms::default() }
}

/// How many duels the first bot wins outright. They change seats from one seed to the next.
fn wins(first: &WarlockBot, second: &WarlockBot, seeds: std::ops::Range<u64>) -> usize {
    let wins = |&seed: &u64| {
        let seats = [Seat(seed as u16 % 2), Seat(1 - seed as u16 % 2)];
        let game = play(terms(2, 0, 3), seed, |seat| if seat == seats[0] { first } else { second }.clone());
        !game.state().has_won(seats[1])
    };
    seeds.filter(wins).count()
}

#[test]
fn over_200_matches_each_level_beats_those_below_it() {
    for (strong, weak, least) in [
        (Level::Hard, Level::Easy, 170),
        (Level::Hard, Level::Normal, 140),
        (Level::Normal, Level::Easy, 140),
    ] {
        let wins = wins(&WarlockBot::new(strong), &WarlockBot::new(weak), 0..200);
        println!("{strong:?} beats {weak:?} in {wins} of 200");
        assert!(wins >= least);
    }
}

/// Each hard bot spends all that it can on one spell, and meets each of the other eight 25 times.
#[test]
#[ignore = "it plays 900 matches"]
fn over_200_matches_no_spell_wins_more_than_65_percent_against_the_rest() {
    let mut totals = [0; Spell::ALL.len()];
    for (first, second) in (0..totals.len()).flat_map(|first| (0..first).map(move |second| (first, second))) {
        let [one, other] =
            [first, second].map(|index| WarlockBot::new(Level::Hard).specialising_in(Spell::ALL[index]));
        let seed = (first * totals.len() + second) as u64 * 25;
        let wins = wins(&one, &other, seed..seed + 25);
        (totals[first], totals[second]) = (totals[first] + wins, totals[second] + 25 - wins);
    }
    Spell::ALL.into_iter().zip(totals).for_each(|(spell, wins)| println!("{spell:?} wins {wins} of 200"));
    assert!(totals.into_iter().all(|wins| wins <= 130));
}

#[test]
fn matches_of_every_size_end_and_replay() {
    for (fighters, teams) in [(2, 0), (3, 2), (5, 0), (8, 4), (8, 0), (40, 2)] {
        let game = play(terms(fighters, teams, 2), 1, |seat| WarlockBot::new(Level::ALL[seat.index() % 3]));
        parlor_harness::assert_deterministic(&game);
    }
}

#[test]
fn a_log_carries_the_tuning_that_it_was_played_with() {
    let mut retuned = terms(3, 0, 1);
    *retuned.tuning = Tuning::from_bytes(b"fighter.speed = 0.3").unwrap();
    let [standard, game] =
        [terms(3, 0, 1), retuned].map(|terms| play(terms, 1, |_| WarlockBot::new(Level::Hard)));
    let log = Log::<Arena>::from_bytes(&game.log().to_bytes().unwrap()).unwrap();
    assert_eq!(log.setup(), game.setup());
    assert_eq!(Replay::new(log).unwrap().finish().unwrap().state_hash(), game.state_hash());
    assert_ne!(game.state_hash(), standard.state_hash());
}

#[test]
fn the_lava_takes_more_fighters_than_spells_do() {
    let (mut knockouts, mut by_spells) = (0, 0);
    for seed in 0..30 {
        let level = Level::ALL[seed as usize % 3];
        let mut replay = Replay::new(play(terms(4, 0, 3), seed, |_| WarlockBot::new(level)).log()).unwrap();
        while !replay.is_done() {
            replay.step().unwrap();
            let mut was_struck = false;
            for event in replay.take_events() {
                if let Event::Warlock(Happening::Out { .. }) = event {
                    (knockouts, by_spells) = (knockouts + 1, by_spells + u32::from(was_struck));
                }
                was_struck = matches!(event, Event::Warlock(Happening::Struck { .. }));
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
    assert_eq!((game.tick(), game.state_hash()), (1821, 0x8e8b_4199_3d79_03b5));
}
