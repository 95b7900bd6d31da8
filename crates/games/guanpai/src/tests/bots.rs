//! The bots and the hints.

use parlor_engine::{Bot, Bots, Decision, Match, Rng, Seat};

use crate::bot::{Duel, hints};
use crate::rules::{Action, GuanPai, Hand, Level, Runs, Seen, Setup, opponent};
use crate::solver::{Answer, Position, Solver};

fn setup(hidden: bool, runs: Runs) -> Setup {
    Setup { hidden, runs, ..Setup::default() }
}

/// The bot's action, and how many calls it took.
pub(super) fn ask(bot: &mut dyn Bot<GuanPai>, seen: &Seen, rng: &mut Rng) -> (Action, u32) {
    for calls in 1.. {
        match bot.decide(seen, seen.turn, rng) {
            Decision::Act(action) => return (action, calls),
            decision => assert_eq!(decision, Decision::Thinking),
        }
    }
    unreachable!()
}

/// A Classic game that random bots have played until the hands hold `cards` cards or fewer in all.
pub(super) fn endgame(seed: u64, cards: u8) -> Option<Match<GuanPai>> {
    let mut game = Match::<GuanPai>::new("classic", Setup::default(), seed).unwrap();
    let mut bots = Bots::new(&game, |_| Some(Level::Random.bot()));
    while !game.is_over() && game.state().seen(None).counts.iter().sum::<u8>() > cards {
        bots.step(&mut game);
    }
    (!game.is_over()).then_some(game)
}

pub(super) fn mover_wins(game: &Match<GuanPai>) -> bool {
    let turn = game.state().turn();
    let [mover, other] = [turn, opponent(turn)].map(|seat| game.state().seen(Some(seat)));
    let position = Position::new(Hand::of(&mover.hand), Hand::of(&other.hand), mover.to_beat(), Runs::ToTwo);
    Solver::default().solve(&position.unwrap(), u64::MAX) != Some(Answer::Loss)
}

pub(super) fn finish(game: &mut Match<GuanPai>, seat: Seat, level: Level, against: Level) -> Seat {
    Bots::new(game, |at| Some(if at == seat { level } else { against }.bot())).play_out(game, 1_000);
    game.state().ending().unwrap().winner
}

fn duel(levels: [Level; 2], Setup { hidden, runs, .. }: Setup, deals: u32, seed: u64) -> [u64; 2] {
    Duel { deals, seed, hidden, runs }.play(levels)
}

#[test]
fn easy_beats_random_and_normal_beats_easy() {
    for setup in [setup(false, Runs::ToTwo), setup(true, Runs::ToAce)] {
        for levels in [[Level::Easy, Level::Random], [Level::Normal, Level::Easy]] {
            let wins = duel(levels, setup, 200, 1);
            assert!(wins[0] > 240 && wins[0] + wins[1] == 400, "{levels:?} {setup:?}: {wins:?}");
        }
    }
}

#[test]
fn master_wins_every_won_endgame_even_against_itself() {
    let mut played = 0;
    for mut game in (0..40).filter_map(|seed| endgame(seed, 26)) {
        let turn = game.state().turn();
        let expected = if mover_wins(&game) { turn } else { opponent(turn) };
        assert_eq!(finish(&mut game, expected, Level::Master, Level::Master), expected);
        played += 1;
    }
    assert!(played > 30);
}

#[test]
fn master_saves_more_lost_endgames_than_normal_does() {
    let saved = [Level::Master, Level::Normal].map(|level| {
        let saves = |mut game: Match<GuanPai>| {
            let turn = game.state().turn();
            let loser = if mover_wins(&game) { opponent(turn) } else { turn };
            finish(&mut game, loser, level, Level::Normal) == loser
        };
        (0..150).filter_map(|seed| endgame(seed, 22)).map(saves).filter(|&saved| saved).count()
    });
    assert!(saved[0] > saved[1], "{saved:?}");
}

#[test]
fn master_thinks_in_steps_and_repeats_itself_from_the_seed() {
    for hidden in [false, true] {
        let game = Match::<GuanPai>::new("any", setup(hidden, Runs::ToTwo), 3).unwrap();
        let seen = game.state().seen(Some(game.state().turn()));
        let [first, second] = [0, 1].map(|_| ask(&mut *Level::Master.bot(), &seen, &mut Rng::new(1)));
        assert!(first.1 > 1);
        assert_eq!(first, second);
    }
}

#[test]
fn master_plays_hidden_to_the_end() {
    let wins = duel([Level::Master, Level::Random], setup(true, Runs::ToAce), 6, 1);
    assert!(wins[0] >= 10, "{wins:?}");
}

#[test]
fn hints_are_the_legal_plays_in_another_order() {
    for game in (0..30).filter_map(|seed| endgame(seed, 54 - seed as u8)) {
        let turn = game.state().turn();
        let seen = game.state().seen(Some(turn));
        let hints_given = hints(&seen);
        let legal = seen.legal_plays();
        assert!(hints_given.len() == legal.len() && legal.iter().all(|play| hints_given.contains(play)));
        assert_eq!(hints(&game.state().seen(Some(opponent(turn)))), []);
    }
}
