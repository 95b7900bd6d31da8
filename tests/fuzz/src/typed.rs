//! Text that people write: level sets, boards, scripts, strategies, tunings, cards and addresses.

use std::fmt::{Debug, Display};
use std::hint::black_box;
use std::num::NonZeroUsize;
use std::str::FromStr;
use std::sync::{Arc, Mutex};

use parlor_breakout::{Breakout, LevelSet};
use parlor_craps::{Plan, Strategy};
use parlor_engine::{Bots, DroppedFile, Event, Key, MemoryFiles, View};
use parlor_fireball::{Choices, Fireball, Tuning};
use parlor_guanpai::{Position, Runs, Solver, judge};
use parlor_homeward::{Board, BoardFile, Homeward};
use parlor_net::{Code, Invitation, Name, ServerUrl, Token};

use crate::accepted;
use crate::logs::check_match;
use crate::player::{Player, rng_for};

const SOLVER_NODES: u64 = 300;

pub fn levels(input: &[u8]) {
    let Some(set) = accepted(LevelSet::read("Set", input)) else { return };
    let rewritten = |set: &LevelSet| LevelSet::read("Set", set.to_text().as_bytes()).expect("it was written");
    // Writing turns the control characters in a name into spaces, and changes nothing else.
    let tidy = rewritten(&set);
    let visible = |set: &LevelSet| set.to_text().replace(|c: char| c.is_whitespace() || c == '\u{feff}', "");
    assert_eq!((visible(&tidy), &rewritten(&tidy)), (visible(&set), &tidy));

    let mut player = Player::launch(Breakout::default(), MemoryFiles::default(), rng_for(input), |_| {});
    let file = DroppedFile::new("Set", Ok(input.into()));
    player.game.send(Event::FileDropped(file)).run(3);
    assert_eq!(player.game.current_match().mode(), "arcade");
    player.press(Key::Space, 1).watch(100);
    let_bots_play(player, 2_400, input);
}

#[derive(Clone, Default)]
struct MemoryBoard(Arc<Mutex<Vec<u8>>>);

impl BoardFile for MemoryBoard {
    fn name(&self) -> String {
        "board.toml".to_owned()
    }

    fn read(&self) -> Result<Vec<u8>, String> {
        Ok(self.0.lock().expect("nothing has panicked").clone())
    }

    fn write(&self, contents: &[u8]) -> Result<(), String> {
        let reopened = Homeward::editing(Self::default(), contents.to_vec());
        reopened.expect("the editor can open what it saves");
        *self.0.lock().expect("nothing has panicked") = contents.to_vec();
        Ok(())
    }
}

pub fn board(input: &[u8]) {
    let mut rng = rng_for(input);
    let Some(board) = accepted(Board::parse(input)).filter(|_| rng.chance(0.7)) else {
        // The editor also opens boards that cannot be played.
        let file = MemoryBoard(Arc::new(Mutex::new(input.to_vec())));
        if let Some(view) = accepted(Homeward::editing(file, input.to_vec())) {
            let mut player = Player::launch(view, MemoryFiles::default(), rng, |_| {});
            player.fidget(10).game.hold(Key::ControlLeft).press(Key::S).release(Key::ControlLeft);
            player.leave();
        }
        return;
    };
    let odds = board.analysis();
    let is_chance = |chance: f64| (0.0..=1.0 + 1e-9).contains(&chance);
    assert!(is_chance(odds.win) && is_chance(odds.win_random) && odds.rolls >= 1.0 - 1e-9, "{odds:?}");
    assert!(odds.win >= odds.win_random - 1e-9, "the best play is worse than random: {odds:?}");
    let mode = if rng.chance(0.5) { "custom" } else { "race" };
    let mut player = Player::playing(Homeward::with_board(board), mode, rng);
    player.press(Key::Space, 6).watch(100);
    let_bots_play(player, 200, input);
}

pub fn script(input: &[u8]) {
    let Some(ledger) = accepted(parlor_craps::settle(input)) else { return };
    black_box((ledger.to_string(), ledger.racks()));
}

pub fn strategy(input: &[u8]) {
    let Some(strategy) = accepted(Strategy::from_toml(input)) else { return };
    let mut rng = rng_for(input);
    let mut plan = Plan::default();
    (plan.seed, plan.rolls, plan.threads) = (rng.bits(), Some(500), Some(NonZeroUsize::MIN));
    if rng.chance(0.5) {
        (plan.visits, plan.bankroll) =
            (Some(rng.int(1..=3) as u64), Some(10_u64.pow(rng.int(0..=15) as u32)));
    }
    let Some(report) = accepted(strategy.simulate(&plan, |_, _| {})) else { return };
    let figures = serde_json::to_value(&report).expect("a report can be written");
    assert!(figures["edge"].is_number(), "{report}");
    black_box(report.to_string());
    // A chart costs as much as hundreds of runs.
    if rng.chance(0.002) {
        report.chart().expect("a chart can be drawn");
    }
}

pub fn tuning(input: &[u8]) {
    let Some(tuning) = accepted(Tuning::from_bytes(input)) else { return };
    let mut choices = Choices::default();
    choices.tuning = Some(tuning);
    let view = Fireball::default().choosing(choices);
    let_bots_play(Player::playing(view, "warlock", rng_for(input)), 900, input);
}

/// Up to three hands, between tabs or commas: the mover's, the other, and the play to beat.
pub fn cards(input: &[u8]) {
    let text = String::from_utf8_lossy(input);
    let mut hands = text.split(['\t', ',']);
    let (mover, other, on) =
        (hands.next().unwrap_or_default(), hands.next().unwrap_or_default(), hands.next());
    let runs = if input.len().is_multiple_of(2) { Runs::ToTwo } else { Runs::ToAce };
    let beats = |cards, on| {
        accepted(judge(cards, on, runs)).map(|said| (black_box(said.to_string()), said.beats()).1)
    };
    let both_ways = [beats(mover, Some(other)), beats(other, Some(mover))];
    assert_ne!(both_ways, [Some(Some(true)); 2], "two plays beat each other");

    let Some(position) = accepted(Position::parse(mover, other, on, runs)) else { return };
    let solution = Solver::default().search(&position, SOLVER_NODES);
    match solution.and_then(|solution| solution.winning_move()).as_deref() {
        Some("pass") => assert!(on.is_some(), "the leader passes"),
        Some(play) => assert_eq!(beats(play, on), Some(on.map(|_| true)), "the winning move is illegal"),
        None => {}
    }
}

/// All that is typed or pasted in a lobby.
pub fn address(input: &[u8]) {
    let text = String::from_utf8_lossy(input);
    if let Some(server) = read_as_written::<ServerUrl>(&text) {
        assert_eq!(server.endpoint().parse().as_ref(), Ok(&server));
        assert_eq!(server.site().parse().as_ref(), Ok(&server));
    }
    read_as_written::<Invitation>(&text);
    read_as_written::<Code>(&text);
    read_as_written::<Name>(&text);
    accepted(text.parse::<Token>());
    let name = Name::tidy(&text);
    assert_eq!(name.to_string().parse(), Ok(name));
}

/// Reads `text`, and checks that the value reads back from how it is displayed.
fn read_as_written<T: FromStr<Err: Display> + Display + Debug + PartialEq>(text: &str) -> Option<T> {
    let value = accepted(text.parse::<T>())?;
    assert_eq!(value.to_string().parse::<T>().ok().as_ref(), Some(&value));
    Some(value)
}

/// Runs the player's match on until `tick`, and checks and shows its log.
fn let_bots_play<V: View>(player: Player<V>, tick: u32, input: &[u8]) {
    let mut game = player.game.current_match().clone();
    Bots::new(&game, |seat| Some(player.game.view().bot(game.setup(), seat))).play_out(&mut game, tick);
    check_match::<V>(&game, input);
}
