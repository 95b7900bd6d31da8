//! The day's deal: one that the hints alone lose, and that a single better move wins.

use parlor_engine::{Decision, Rng, Rules, Seat};

use crate::bot::hints;
use crate::rules::{Action, Deal, GuanPai, Rival, Seen, Setup};

const PLAYER: Seat = Seat(0);
/// These use no chance, clock or floating point, so they answer alike on every machine.
const RIVALS: [Rival; 4] = [Rival::Qian, Rival::Mei, Rival::Lin, Rival::Fei];

pub(crate) fn daily_setup(rng: &mut Rng) -> Setup {
    let daily = rng.pick(&RIVALS).copied();
    // About one deal in four will do.
    loop {
        let setup = Setup { deal: Some(Deal::shuffled(rng)), daily, ..Setup::default() };
        if narrow_win(setup).is_some() {
            return setup;
        }
    }
}

/// The player's moves in a win that leaves the hints once. There is none if the hints win by themselves.
pub(crate) fn narrow_win(setup: Setup) -> Option<Vec<Action>> {
    let rival = setup.daily?;
    let start = GuanPai::new(&setup, Rng::new(0), GuanPai::REVISION).ok()?;
    let (turns, is_won) = follow_hints(start, rival);
    if is_won {
        return None;
    }
    turns.iter().enumerate().rev().find_map(|(index, (game, _))| {
        let other = choices(&game.seen(Some(PLAYER))).nth(1)?;
        let mut game = game.clone();
        game.act(PLAYER, &other, &mut Vec::new()).ok()?;
        let (later, is_won) = follow_hints(game, rival);
        let moves = |turns: &[(GuanPai, Action)]| Vec::from_iter(turns.iter().map(|turn| turn.1.clone()));
        is_won.then(|| [moves(&turns[..index]), vec![other], moves(&later)].concat())
    })
}

/// The hints in order, and then a pass.
fn choices(seen: &Seen) -> impl Iterator<Item = Action> {
    let plays = hints(seen).into_iter().map(|play| Action::Play(play.pick(&seen.hand)));
    plays.chain(seen.check_pass().ok().map(|()| Action::Pass))
}

/// Each of the player's turns with the move made, and whether they won.
fn follow_hints(mut game: GuanPai, rival: Rival) -> (Vec<(GuanPai, Action)>, bool) {
    let mut bot = rival.bot();
    let mut turns = Vec::new();
    while !game.is_over() {
        let seat = game.turn();
        let seen = game.seen(Some(seat));
        let action = if seat == PLAYER {
            choices(&seen).next().inspect(|action| turns.push((game.clone(), action.clone())))
        } else if let Decision::Act(action) = bot.decide(&seen, seat, &mut Rng::new(0)) {
            Some(action)
        } else {
            None
        };
        if action.is_none_or(|action| game.act(seat, &action, &mut Vec::new()).is_err()) {
            break;
        }
    }
    (turns, game.ending().is_some_and(|ending| ending.winner == PLAYER))
}
