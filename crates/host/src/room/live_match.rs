//! A match in real time. It runs by the clock, and waits for nobody.

use std::cell::LazyCell;
use std::collections::HashMap;
use std::fmt::{self, Debug};
use std::time::{Duration, Instant};

use parlor_core::{Bot, Decision, Log, Match, Rng, Seat};
use parlor_net::protocol::{Snapshot, ToClient, ToServer};
use parlor_net::{EndingCause, Live, RealTime, Reason};
use serde::{Deserialize, Serialize};

use super::subscriber::Subscriber;
use super::{Context, Player, Room, RoomMatch, new_match, random_bits};
use crate::messages::{Peer, PeerId, Rejection};

/// After a stall, the match catches up no more than this.
const MAX_CATCH_UP: Duration = Duration::from_millis(250);
/// The log is sent about thirty times per second.
const SEND_INTERVAL: Duration = Duration::from_millis(30);
const MAX_MATCH_SECONDS: u32 = 60 * 60;
/// Whoever joins a younger match gets all its past, and so can keep its whole replay.
const SNAPSHOT_AFTER_SECONDS: u32 = 20;
/// Rules that store their state drop their log's past whenever it has this many entries.
const TRIM_AT_ENTRIES: usize = 1 << 17;
/// Any others cannot, so their match must end at some size.
const MAX_ENTRIES: usize = 1 << 20;

pub(crate) struct LiveMatch<R: RealTime> {
    round: u32,
    game: Match<R>,
    /// Whether the log still goes back to the first tick.
    is_whole: bool,
    trim_at: usize,
    /// One for every seat, to play whenever nobody else does. Each has its own random stream, which
    /// clients cannot derive from the seed.
    bots: Vec<(Box<dyn Bot<R>>, Rng)>,
    subscribers: HashMap<PeerId, Subscriber<R>>,
    next_tick_at: Instant,
    next_send_at: Instant,
    /// Only a match's first resync is logged as a warning, as clients can ask for any number.
    has_resynced: bool,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct LiveRecord {
    round: u32,
    is_whole: bool,
    /// As a saved game's file.
    save: String,
}

impl<R: RealTime> RoomMatch for LiveMatch<R> {
    type Kind = Live<R>;
    type Record = LiveRecord;
    const MIN_REVISION: u32 = R::UNCHANGED_SINCE;
    const UPDATE_INTERVAL: Duration = Duration::from_nanos(1_000_000_000 / R::TICKS_PER_SECOND as u64);

    fn start(setup: &R::Setup, round: u32, context: &Context) -> Result<Self, Rejection> {
        // As in a local game the seed has 53 bits, so that every JSON reader gets it exactly.
        Ok(Self::new(new_match(R::mode(setup), setup, random_bits() >> 11)?, round, context.now))
    }

    fn round(&self) -> u32 {
        self.round
    }

    fn is_over(&self) -> bool {
        self.game.is_over()
    }

    fn state_for(&self, _: &Room<Self>, _: Option<Seat>, _: Instant) -> parlor_net::LiveMatch {
        parlor_net::LiveMatch::new(self.round, self.is_over())
    }

    fn handle_request(
        room: &mut Room<Self>,
        id: PeerId,
        request: ToServer<Live<R>>,
        _: &mut Context,
    ) -> Result<(), Rejection> {
        let seat = room.seat_of(id);
        let out_of_place = |detail| Err(Rejection::new(Reason::OutOfPlace, detail));
        match request {
            ToServer::Input(input) if seat != Some(input.seat) => out_of_place("that is not your seat"),
            ToServer::Input(input) => {
                let (subscriber, tick) = room.subscriber(id, input.round)?;
                subscriber.queue_input(input, tick)
            }
            ToServer::Resync { round, tick, .. } => {
                let outcome = room.subscriber(id, round)?.0.resync();
                if let Some(live) = room.current.as_mut().filter(|live| !live.has_resynced) {
                    live.has_resynced = true;
                    let table = &room.code;
                    let seat = seat.map(|seat| seat.0);
                    tracing::warn!(%table, round, tick, seat, "a client's state differs, and is resynchronised");
                }
                outcome
            }
            _ => out_of_place("this is a game in real time"),
        }
    }

    fn update_clocks(room: &mut Room<Self>, context: &mut Context) {
        if room.match_in_play().is_some() {
            room.run_due_ticks(context);
        }
        room.send_ticks(context);
    }

    fn has_overrun(&self) -> bool {
        self.game.ticks() >= MAX_MATCH_SECONDS * R::TICKS_PER_SECOND
            || self.game.entries().len() >= MAX_ENTRIES
    }

    fn on_disconnect(&mut self, id: PeerId) {
        self.subscribers.remove(&id);
    }

    fn on_player_left(room: &mut Room<Self>, _: Seat, _: EndingCause, context: &mut Context) {
        room.publish(&[], context);
    }

    fn record(&self) -> Result<LiveRecord, String> {
        let save = self.game.save().to_bytes().map_err(|error| error.to_string())?;
        let save = String::from_utf8(save).map_err(|error| error.to_string())?;
        Ok(LiveRecord { round: self.round, is_whole: self.is_whole, save })
    }

    fn restore(record: LiveRecord, _: &R::Setup, context: &Context) -> Result<Self, String> {
        let save = Log::from_bytes(record.save.as_bytes()).map_err(|error| error.to_string())?;
        let game = Match::resume(save).map_err(|error| error.to_string())?;
        Ok(Self { is_whole: record.is_whole, ..Self::new(game, record.round, context.now) })
    }
}

impl<R: RealTime> Room<LiveMatch<R>> {
    /// A connection's subscription to the match of this `round`, and the tick that the match is at.
    fn subscriber(&mut self, id: PeerId, round: u32) -> Result<(&mut Subscriber<R>, u32), Rejection> {
        let live = self.current.as_mut().filter(|live| live.round == round);
        let live =
            live.ok_or_else(|| Rejection::new(Reason::Stale, format!("round {round} is not in play")))?;
        let tick = live.game.ticks();
        Ok((live.subscribers.entry(id).or_insert_with(|| Subscriber::new(tick)), tick))
    }

    /// Runs the ticks that are due. With no player connected, the match stands still.
    fn run_due_ticks(&mut self, context: &mut Context) {
        let is_deserted = self.is_deserted();
        let Some(live) = &mut self.current else { return };
        if is_deserted {
            live.next_tick_at = context.now;
            return;
        }
        live.next_tick_at =
            live.next_tick_at.max(context.now.checked_sub(MAX_CATCH_UP).unwrap_or(context.now));
        while live.next_tick_at <= context.now && !live.is_over() {
            live.step(&self.players, context);
            live.next_tick_at += LiveMatch::<R>::UPDATE_INTERVAL;
        }
        if live.is_over() {
            for (player, n) in self.players.iter_mut().zip(0..).filter(|(player, _)| !player.sat_out) {
                player.score = player.score.saturating_add(live.game.state().points(Seat(n)));
            }
            let ticks = live.game.ticks();
            let hash = format!("{:016x}", live.game.state_hash());
            tracing::info!(table = %self.code, round = live.round, ticks, hash, "a match ended");
            self.publish(&[], context);
        }
    }

    /// Sends everyone their next part of the log.
    fn send_ticks(&mut self, context: &mut Context) {
        let Some(live) = self.current.as_mut().filter(|live| context.now >= live.next_send_at) else {
            return;
        };
        live.next_send_at = context.now + SEND_INTERVAL;
        live.send_to(self.players.iter().filter_map(Player::peer).chain(&self.spectators), context);
        if live.game.entries().len() >= live.trim_at {
            live.trim();
        }
    }
}

impl<R: RealTime> LiveMatch<R> {
    fn new(game: Match<R>, round: u32, now: Instant) -> Self {
        let bot = |seat| (R::substitute_bot(game.setup(), Seat(seat)), Rng::new(random_bits()));
        Self {
            round,
            is_whole: true,
            trim_at: TRIM_AT_ENTRIES,
            bots: (0..game.state().seats()).map(bot).collect(),
            subscribers: HashMap::new(),
            next_tick_at: now,
            next_send_at: now,
            has_resynced: false,
            game,
        }
    }

    fn send_to<'a>(&mut self, peers: impl Iterator<Item = &'a Peer>, context: &mut Context) {
        let game = &self.game;
        let is_old = !self.is_whole || game.ticks() > SNAPSHOT_AFTER_SECONDS * R::TICKS_PER_SECOND;
        let snapshot = LazyCell::new(|| Snapshot::of(game));
        let hash = LazyCell::new(|| game.state_hash());
        for peer in peers {
            let subscriber = self.subscribers.entry(peer.id).or_insert_with(|| Subscriber::new(game.ticks()));
            if !subscriber.has_begun() {
                let from = if is_old && peer.takes_snapshots { (*snapshot).clone() } else { None };
                if from.is_none() && !self.is_whole {
                    let detail = "this match is too long for a client that takes no snapshot";
                    context.out.kick(peer, Rejection::new(Reason::Version, detail));
                    continue;
                }
                subscriber.begin(if from.is_some() { game.entries().len() } else { 0 });
                context.out.send(peer, &ToClient::<Live<R>>::begin(self.round, game.seed(), from));
            }
            if let Some(ticks) = subscriber.next_ticks(game, || *hash) {
                context.out.send(peer, &ToClient::<Live<R>>::Ticks(ticks));
            }
        }
    }

    /// Goes on from the state alone, if the rules store it.
    fn trim(&mut self) {
        let game = &self.game;
        let resume = |json: String| {
            Match::from_state(game.mode(), game.setup().clone(), game.seed(), game.ticks(), &json).ok()
        };
        let Some(trimmed) = game.state_json().and_then(resume) else {
            self.trim_at = usize::MAX;
            return;
        };
        for subscriber in self.subscribers.values_mut() {
            subscriber.forget(game.entries().len());
        }
        self.game = trimmed;
        self.is_whole = false;
    }

    /// Each seat acts in turn, and then time passes.
    fn step(&mut self, players: &[Player], context: &mut Context) {
        let tick = self.game.ticks();
        for ((bot, rng), seat) in self.bots.iter_mut().zip((0..).map(Seat)) {
            let player = players.get(seat.index());
            let may_return = player.is_some_and(|player| !player.is_gone());
            let peer = player.and_then(Player::peer);
            let subscriber = peer
                .map(|peer| (peer, self.subscribers.entry(peer.id).or_insert_with(|| Subscriber::new(tick))));
            if let Some((peer, subscriber)) = subscriber.filter(|(_, subscriber)| !subscriber.is_silent(tick))
            {
                while let Some(action) = subscriber.next_due(tick) {
                    if let Err(why) = self.game.act(seat, action) {
                        let refusal = ToClient::<Live<R>>::refused(Reason::Illegal, why.to_string());
                        context.out.send(peer, &refusal);
                    }
                }
            } else if let Decision::Act(action) = bot.decide(self.game.state(), seat, rng)
                && !(may_return && R::is_lasting(&action))
            {
                self.game.act(seat, action).ok();
            }
        }
        self.game.step();
        self.game.take_events().for_each(drop);
    }
}

impl<R: RealTime> Debug for LiveMatch<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "LiveMatch(round {}, tick {})", self.round, self.game.ticks())
    }
}
