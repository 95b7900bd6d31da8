//! States as a save or a server gives them.

use parlor_engine::embed::{Lobby, RemoteMatch};
use parlor_engine::{
    Bots, Canvas, Cause, Frame, Match, Next, Rng, Scene, Seat, Session, Tick, Ui, View, WithLobby,
};
use parlor_harness::Harness;
use serde_json::{Value, json};

use crate::bot::bot_for;
use crate::rules::warlock::ArenaKind;
use crate::rules::{Arena, Level, Setup, WarlockConfig};
use crate::view::Fireball;

fn setups() -> [Setup; 3] {
    let mut config = WarlockConfig { fighters: 6, teams: 2, bots: Level::Hard, ..WarlockConfig::default() };
    config.tuning.gold.start = 40;
    let tiles = WarlockConfig { arena: ArenaKind::Tiles, rotates: true, rounds: 4, ..config.clone() };
    [Setup::Classic, Setup::Warlock(WarlockConfig { rounds: 1, ..config }), Setup::Warlock(tiles)]
}

fn with_bots(setup: &Setup) -> (Match<Arena>, Bots<Arena>) {
    let game = Match::new(setup.mode(), setup.clone(), 5).unwrap();
    let bots = Bots::new(&game, |_| Some(bot_for(setup)));
    (game, bots)
}

#[test]
fn a_match_goes_on_alike_from_its_state_at_any_moment() {
    for setup in setups() {
        let (mut game, mut bots) = with_bots(&setup);
        while !game.is_over() {
            let state = game.state_json().unwrap();
            let mut copy =
                Match::<Arena>::from_state(game.mode(), setup.clone(), 5, game.ticks(), &state).unwrap();
            let actions_before = game.entries().len();
            let until = game.ticks() + 97;
            bots.play_out(&mut game, until);
            copy.advance(game.entries()[actions_before..].iter().cloned(), until);
            assert_eq!(copy.state_hash(), game.state_hash(), "at tick {until}");
        }
    }
}

/// The JSON pointer of every number outside the tuning, which has its own checks.
fn numbers(value: &Value, path: &str, found: &mut Vec<String>) {
    match value {
        Value::Number(_) => found.push(path.to_owned()),
        Value::Array(items) => {
            items.iter().zip(0..).for_each(|(item, n)| numbers(item, &format!("{path}/{n}"), found))
        }
        Value::Object(fields) if !path.ends_with("tuning") => {
            fields.iter().for_each(|(name, field)| numbers(field, &format!("{path}/{name}"), found));
        }
        _ => {}
    }
}

/// Shows matches one after another, a few ticks of each, as a lobby would.
struct Gallery {
    waiting: Vec<Match<Arena>>,
    shown: Option<Match<Arena>>,
}

impl Scene<Session<Fireball>> for Gallery {
    fn update(
        &mut self,
        session: &mut Session<Fireball>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) -> Next<Session<Fireball>> {
        let Some(mut game) = self.waiting.pop() else { return Next::Pop };
        session.begin_remote(game.state(), game.setup(), Cause::Jump);
        for _ in 0..8 {
            game.step();
            let events = Vec::from_iter(game.take_events());
            let shown = RemoteMatch { seen: game.state(), seat: Seat(0), is_playing: true };
            session.lend(&shown, ui, tick, |view, play| view.update(shown.seen, &events, play));
        }
        session.view.outcome(game.state(), Seat(1), &session.texts);
        self.shown = Some(game);
        Next::Stay
    }

    fn draw(&self, session: &Session<Fireball>, canvas: &mut Canvas, frame: Frame) {
        if let Some(game) = &self.shown {
            let shown = RemoteMatch { seen: game.state(), seat: Seat(0), is_playing: true };
            session.draw_remote(&shown, canvas, frame);
        }
    }
}

impl Lobby<Fireball> for Gallery {
    fn open(&self, _: &mut Session<Fireball>) -> Next<Session<Fireball>> {
        Next::Stay
    }

    fn first_screen(&self, _: &mut Session<Fireball>) -> Option<Next<Session<Fireball>>> {
        Some(Next::reset(Self { waiting: self.waiting.clone(), shown: None }))
    }
}

#[test]
fn a_state_with_any_number_changed_is_refused_or_can_be_played_and_shown() {
    let extremes =
        [json!(0), json!(9), json!(255), json!(65535), json!(u32::MAX), json!(-3), json!(9e4), json!(3e38)];
    let mut rng = Rng::new(1);
    let mut waiting = Vec::new();
    let mut refused = 0;
    for setup in setups() {
        let (mut game, mut bots) = with_bots(&setup);
        bots.play_out(&mut game, 500);
        let state: Value = serde_json::from_str(&game.state_json().unwrap()).unwrap();
        let mut paths = Vec::new();
        numbers(&state, "", &mut paths);
        for path in paths {
            for _ in 0..2 {
                let mut changed = state.clone();
                *changed.pointer_mut(&path).unwrap() = rng.pick(&extremes).unwrap().clone();
                match Match::from_state(game.mode(), setup.clone(), 5, game.ticks(), &changed.to_string()) {
                    Ok(changed) => waiting.push(changed),
                    Err(_) => refused += 1,
                }
            }
        }
    }
    assert!(refused > 100 && waiting.len() > 100, "{refused} refused, {} taken", waiting.len());
    let count = waiting.len() as u32;
    let mut game = Harness::at_title(WithLobby::new(Fireball::default(), Gallery { waiting, shown: None }));
    game.resize(160, 90).run_until(count + 1, |game| game.screenshot().width() > 0 && game.has_quit());
}
