//! A client's own copy of a real-time match.

use std::collections::VecDeque;

use parlor_engine::{ActionError, Match, Seat, Snapshot};

use super::clock::Offset;
use super::shown::Shown;
use super::{Live, RealTime};
use crate::protocol::{ACTIONS_PER_SECOND, Input, MOST_ACTIONS_AN_INPUT, Ticks, ToClient, ToServer};
use crate::{Client, Link, Reason};

/// How far the client may run ahead of the server's word, in seconds. Past that it waits.
const MOST_LEAD: f64 = 0.75;
/// The game's ticks come in clumps, so being this many off is no reason to hurry or to wait.
const SLACK_TICKS: u32 = 2;
/// A gap wider than this is closed at once rather than by running double.
const MOST_HURRIED_TICKS: u32 = 30;
/// An input goes at least this often, to measure the way and to show that someone is there.
const HEARTBEAT_TICKS: u32 = 6;
/// No more is sent over a line that has swallowed this many inputs, lest they arrive as a flood.
const MOST_UNANSWERED: usize = 48;
/// The share of the server's limit on actions that the client keeps to, since jitter bunches them.
const CAUTION: f32 = 0.8;
/// No server runs a match for this long, and a client would freeze in simulating it.
const MOST_TICKS: u32 = 1 << 19;

/// Something that a view cannot follow tick by tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Upset {
    /// A match has begun, or has been fetched whole. Show it afresh.
    Jumped,
    /// The state's hash was not the server's at this tick, so the match is being fetched again.
    Differed(u32),
}

/// The match at a [`Live`] table, run far enough ahead that an action reaches the server in time for its tick.
///
/// In each tick of the game: poll the client, [`hear`](Self::hear), [`act`](Self::act), [`step`](Self::step).
/// The player's own actions show at once. When the server's word comes, the match goes back to the last
/// snapshot that the server vouched for, and is simulated again.
#[derive(Debug)]
pub struct Prediction<R: RealTime> {
    running: Option<Running<R>>,
    /// A match whose past is still arriving, and its round. Meanwhile the one that is showing stands still.
    arriving: Option<(Match<R>, u32)>,
    last_id: u32,
    /// The upsets that [`hear`](Self::hear) has yet to tell.
    has_jumped: bool,
    differed_at: Option<u32>,
}

#[derive(Debug)]
struct Running<R: RealTime> {
    game: Match<R>,
    round: u32,
    seat: Option<Seat>,
    /// The latest moment that the server has vouched for.
    confirmed: Snapshot<R>,
    is_final: bool,
    is_rolled_back: bool,
    /// Whether the server's word still leads on from `confirmed`.
    is_in_step: bool,
    /// The match's tick, were a mispredicted end not to stop it.
    tick: u32,
    /// The player's actions that the server has yet to deal with: input, tick and action.
    unconfirmed: VecDeque<(u32, u32, R::Action)>,
    unsent: Vec<R::Action>,
    /// Inputs that have no receipt yet, and when each was sent.
    unanswered: VecDeque<(u32, f64)>,
    ticks_silent: u32,
    allowance: f32,
    /// From when an input is sent to the tick at which it arrives.
    outward: Offset,
    /// From when ticks are heard to the latest of them. It is all that a spectator has.
    inward: Offset,
    shown: Shown<R>,
}

impl<R: RealTime> Default for Prediction<R> {
    fn default() -> Self {
        Self { running: None, arriving: None, last_id: 0, has_jumped: false, differed_at: None }
    }
}

impl<R: RealTime> Prediction<R> {
    /// The match as it should be shown, once one has begun.
    pub fn game(&self) -> Option<&Match<R>> {
        self.running.as_ref().map(|running| &running.game)
    }

    /// Whether the server has ended the match, so that [`game`](Self::game) is exactly the server's.
    pub fn is_final(&self) -> bool {
        self.running.as_ref().is_some_and(|running| running.is_final)
    }

    /// How many ticks of what is shown are a guess.
    pub fn lead(&self) -> u32 {
        self.running.as_ref().map_or(0, |running| running.tick - running.confirmed.tick())
    }

    /// The events since this was last called. One that a rollback raises again does not come twice.
    pub fn take_events(&mut self) -> impl Iterator<Item = R::Event> {
        self.running.iter_mut().flat_map(|running| running.shown.fresh.drain(..))
    }

    /// Takes in what the server has said, and corrects the match by it.
    ///
    /// A jump is told at once, since a view cannot show the new match until it knows. Any other upset then
    /// waits for the next call.
    pub fn hear(&mut self, client: &mut Client<Live<R>>) -> Option<Upset> {
        while let Some(message) = client.stream.pop_front() {
            match message {
                ToClient::Begin { round, seed } => self.begin(client, round, seed),
                ToClient::Ticks(ticks) if ticks.until > MOST_TICKS => {
                    client.end(Reason::Malformed, format!("no match reaches tick {}", ticks.until));
                }
                ToClient::Ticks(ticks) => self.follow(client, ticks),
                _ => {}
            }
        }
        if let Some(running) = &mut self.running {
            running.run_ahead();
        }
        let jump = std::mem::take(&mut self.has_jumped).then_some(Upset::Jumped);
        jump.or_else(|| self.differed_at.take().map(Upset::Differed))
    }

    /// Carries out an action of the player's at once, for the next [`step`](Self::step) to send.
    ///
    /// It is dropped, with no error, if the line is down or actions come faster than the server allows.
    pub fn act(&mut self, action: R::Action) -> Result<(), ActionError<R::Refusal>> {
        let Some(running) = self.running.as_mut().filter(|running| running.may_act()) else { return Ok(()) };
        let Some(seat) = running.seat else { return Ok(()) };
        running.game.act(seat, action.clone())?;
        running.note_events(running.tick);
        running.allowance -= 1.0;
        running.unconfirmed.push_back((self.last_id + 1, running.tick, action.clone()));
        running.unsent.push(action);
        Ok(())
    }

    /// Sends the player's actions, and runs a tick: or two, or none, to keep pace with the server.
    pub fn step(&mut self, client: &mut Client<Live<R>>) {
        let Some(running) = self.running.as_mut().filter(|running| !running.is_final) else { return };
        running.is_in_step &= *client.link() == Link::Up;
        if !running.is_in_step {
            return;
        }
        let now = time_in_ticks(client);
        running.ticks_silent += 1;
        let is_due = running.ticks_silent >= HEARTBEAT_TICKS && running.unanswered.len() < MOST_UNANSWERED;
        if let Some(seat) = running.seat.filter(|_| is_due || !running.unsent.is_empty()) {
            self.last_id += 1;
            let (round, id, tick) = (running.round, self.last_id, running.tick);
            let actions = std::mem::take(&mut running.unsent);
            client.send(&ToServer::<Live<R>>::Input(Input { round, id, seat, tick, actions }));
            running.unanswered.push_back((id, now));
            running.ticks_silent = 0;
        }
        let rate = CAUTION * ACTIONS_PER_SECOND as f32;
        running.allowance = (running.allowance + rate / R::TICKS_PER_SECOND as f32).min(rate);
        running.tick = running.next_tick(now);
        running.run_until(running.tick);
    }

    fn begin(&mut self, client: &mut Client<Live<R>>, round: u32, seed: u64) {
        let Some(setup) = client.table().map(|table| table.setup.clone()) else { return };
        self.running.iter_mut().for_each(|running| running.is_in_step = false);
        match R::mode(&setup).and_then(|mode| Match::new(mode, setup, seed).ok()) {
            Some(game) => self.arriving = Some((game, round)),
            None => client.end(Reason::Version, "this release cannot play the table's setup".to_owned()),
        }
    }

    fn follow(&mut self, client: &mut Client<Live<R>>, ticks: Ticks<R::Action>) {
        let is_new = self.arriving.is_some();
        if let Some((mut game, round)) = self.arriving.take() {
            for (tick, seat, action) in &ticks.entries {
                run_unseen(&mut game, (*tick).min(ticks.until));
                game.act(*seat, action.clone()).ok();
            }
            run_unseen(&mut game, ticks.until);
            if ticks.hash.is_none() {
                self.arriving = Some((game, round));
                return;
            }
            self.running = Some(Running::new(game, round, client.table().and_then(|table| table.seat)));
            self.has_jumped = true;
        }
        let Some(running) = self.running.as_mut().filter(|running| running.is_in_step) else { return };
        if !is_new {
            running.confirm(&ticks);
        }
        running.keep_time(&ticks, time_in_ticks(client));
        if ticks.hash != Some(running.game.state_hash()) {
            running.is_in_step = false;
            client.send(&ToServer::<Live<R>>::Resync { round: running.round, tick: ticks.until });
            self.differed_at = Some(ticks.until);
            return;
        }
        running.is_final = running.game.is_over();
    }
}

impl<R: RealTime> Running<R> {
    fn new(game: Match<R>, round: u32, seat: Option<Seat>) -> Self {
        Self {
            round,
            seat,
            confirmed: game.snapshot(),
            is_final: false,
            is_rolled_back: false,
            is_in_step: true,
            tick: game.tick(),
            unconfirmed: VecDeque::new(),
            unsent: Vec::new(),
            unanswered: VecDeque::new(),
            ticks_silent: HEARTBEAT_TICKS,
            allowance: MOST_ACTIONS_AN_INPUT as f32,
            outward: Offset::default(),
            inward: Offset::default(),
            shown: Shown::new(),
            game,
        }
    }

    fn may_act(&self) -> bool {
        let has_room = self.unsent.len() < MOST_ACTIONS_AN_INPUT && self.unanswered.len() < MOST_UNANSWERED;
        self.is_in_step && self.allowance >= 1.0 && has_room
    }

    /// Rolls back, and plays the server's version as far as that goes.
    fn confirm(&mut self, ticks: &Ticks<R::Action>) {
        self.game.restore(&self.confirmed);
        self.shown.go_back_to(self.confirmed.tick());
        for (tick, seat, action) in &ticks.entries {
            self.play((*tick).min(ticks.until), *seat, action.clone());
        }
        self.run_until(ticks.until);
        (self.confirmed, self.is_rolled_back) = (self.game.snapshot(), true);
        self.tick = self.tick.max(self.game.tick());
        let done = ticks.receipt.map_or(0, |receipt| receipt.done);
        self.unconfirmed.retain(|action| action.0 > done);
    }

    /// After a rollback, plays the player's unconfirmed actions again, up to the present.
    fn run_ahead(&mut self) {
        if !std::mem::take(&mut self.is_rolled_back) {
            return;
        }
        for (seat, index) in self.seat.into_iter().cycle().zip(0..self.unconfirmed.len()) {
            let (_, tick, action) = self.unconfirmed[index].clone();
            self.play(tick, seat, action);
        }
        self.run_until(self.tick);
    }

    fn keep_time(&mut self, ticks: &Ticks<R::Action>, now: f64) {
        self.inward.note(ticks.until, now);
        let Some(receipt) = ticks.receipt else { return };
        while let Some((id, sent_at)) = self.unanswered.pop_front_if(|input| input.0 <= receipt.id) {
            if id == receipt.id {
                self.outward.note(receipt.arrived, sent_at);
            }
        }
    }

    fn next_tick(&self, now: f64) -> u32 {
        let outward = self.outward.tick_at(now).map(|tick| tick.saturating_add(SLACK_TICKS));
        let goal = outward.or_else(|| self.inward.tick_at(now)).unwrap_or(self.tick);
        let next = match goal.checked_sub(self.tick) {
            Some(behind) if behind > MOST_HURRIED_TICKS => goal,
            Some(behind) if behind > SLACK_TICKS => self.tick + 2,
            None if self.tick - goal > SLACK_TICKS => self.tick,
            _ => self.tick + 1,
        };
        next.min(self.confirmed.tick() + (MOST_LEAD * f64::from(R::TICKS_PER_SECOND)) as u32).max(self.tick)
    }

    fn play(&mut self, tick: u32, seat: Seat, action: R::Action) {
        self.run_until(tick);
        self.game.act(seat, action).ok();
        self.note_events(self.game.tick());
    }

    fn run_until(&mut self, tick: u32) {
        while self.game.tick() < tick && !self.game.is_over() {
            self.game.step();
            self.note_events(self.game.tick() - 1);
        }
    }

    fn note_events(&mut self, tick: u32) {
        self.game.take_events().for_each(|event| self.shown.raise(event, tick));
    }
}

fn run_unseen<R: RealTime>(game: &mut Match<R>, tick: u32) {
    while game.tick() < tick && !game.is_over() {
        game.step();
    }
    game.take_events().for_each(drop);
}

fn time_in_ticks<R: RealTime>(client: &Client<Live<R>>) -> f64 {
    client.now().as_secs_f64() * f64::from(R::TICKS_PER_SECOND)
}
