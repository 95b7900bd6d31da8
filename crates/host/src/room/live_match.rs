//! A match in real time. It runs by the clock, and waits for nobody.

use std::collections::HashMap;
use std::fmt::{self, Debug};
use std::time::{Duration, Instant};

use parlor_core::{Bot, Decision, Match, Rng, Seat};
use parlor_net::protocol::{ToClient, ToServer};
use parlor_net::{EndingCause, Live, RealTime, Reason};

use super::subscriber::Subscriber;
use super::{Context, Player, Room, RoomMatch, new_match, random_bits};
use crate::messages::{PeerId, Rejection};

/// How long a quick match waits for a third player, and a rematch for those who have not asked.
const START_DELAY: Duration = Duration::from_secs(20);
/// After a stall, the match catches up no more than this.
const MAX_CATCH_UP: Duration = Duration::from_millis(250);
/// The log is sent about thirty times per second.
const SEND_INTERVAL: Duration = Duration::from_millis(30);
const MAX_MATCH_SECONDS: u32 = 60 * 60;

pub(crate) struct LiveMatch<R: RealTime> {
    round: u32,
    game: Match<R>,
    /// One for every seat, to play whenever nobody else does. Each has its own random stream, which
    /// clients cannot derive from the seed.
    bots: Vec<(Box<dyn Bot<R>>, Rng)>,
    subscribers: HashMap<PeerId, Subscriber<R>>,
    next_tick_at: Instant,
    next_send_at: Instant,
}

impl<R: RealTime> RoomMatch for LiveMatch<R> {
    type Kind = Live<R>;
    const UPDATE_INTERVAL: Duration = Duration::from_nanos(1_000_000_000 / R::TICKS_PER_SECOND as u64);

    fn seats(setup: &R::Setup) -> Result<u16, Rejection> {
        Ok(new_match::<R>(R::mode(setup), setup, 0)?.state().seats())
    }

    fn start(setup: &R::Setup, round: u32, context: &Context) -> Result<Self, Rejection> {
        // As in a local game the seed has 53 bits, so that every JSON reader gets it exactly.
        let game = new_match::<R>(R::mode(setup), setup, random_bits() >> 11)?;
        let bot = |seat| (R::substitute_bot(setup, Seat(seat)), Rng::new(random_bits()));
        let bots = (0..game.state().seats()).map(bot).collect();
        Ok(Self {
            round,
            game,
            bots,
            subscribers: HashMap::new(),
            next_tick_at: context.now,
            next_send_at: context.now,
        })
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
        context: &mut Context,
    ) -> Result<(), Rejection> {
        let seat = room.seat_of(id);
        let table = room.code.clone();
        let out_of_place = |detail| Err(Rejection::new(Reason::OutOfPlace, detail));
        match request {
            ToServer::Start if room.current.is_some() => Err(Rejection::new(Reason::Stale, "it has started")),
            ToServer::Start if seat.is_none() || room.peers().next().is_some_and(|first| first.0 != seat) => {
                out_of_place("only the first player can start")
            }
            ToServer::Start => {
                room.start_match(context)?;
                room.publish(&[], context);
                Ok(())
            }
            ToServer::Input(input) if seat != Some(input.seat) => out_of_place("that is not your seat"),
            ToServer::Input(input) => {
                let (subscriber, tick) = room.subscriber(id, input.round)?;
                subscriber.queue_input(input, tick)
            }
            ToServer::Resync { round, tick, .. } => {
                let (subscriber, _) = room.subscriber(id, round)?;
                let seat = seat.map(|seat| seat.0);
                tracing::warn!(%table, round, tick, seat, "a client's state differs, and is resynchronised");
                subscriber.resync()
            }
            _ => out_of_place("this is a game in real time"),
        }
    }

    fn update_clocks(room: &mut Room<Self>, context: &mut Context) {
        if room.match_in_play().is_some() {
            room.run_due_ticks(context);
        } else {
            room.start_when_due(context);
        }
        room.send_ticks(context);
    }

    fn has_overrun(room: &Room<Self>) -> bool {
        room.match_in_play().is_some_and(|live| live.game.ticks() >= MAX_MATCH_SECONDS * R::TICKS_PER_SECOND)
    }

    fn on_disconnect(&mut self, id: PeerId) {
        self.subscribers.remove(&id);
    }

    fn on_player_left(room: &mut Room<Self>, _: Seat, _: EndingCause, context: &mut Context) {
        room.publish(&[], context);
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

    /// Between matches, starts the next once there is reason to and it has waited long enough.
    fn start_when_due(&mut self, context: &mut Context) {
        let present = || self.players.iter().filter(|player| player.peer().is_some());
        let is_wanted = match self.current {
            None => !self.private && present().count() > 1,
            Some(_) => present().any(|player| player.wants_rematch),
        };
        let starts_at = is_wanted.then(|| self.starts_at.unwrap_or(context.now + START_DELAY));
        let is_due = starts_at
            .is_some_and(|start| context.now >= start || present().all(|player| player.wants_rematch));
        self.presence_changed |= self.starts_at != starts_at;
        self.starts_at = starts_at;
        if is_due && self.start_match(context).is_ok() {
            self.publish(&[], context);
        }
    }

    /// Runs the ticks that are due. With no player connected, the match stands still.
    fn run_due_ticks(&mut self, context: &mut Context) {
        let Some(live) = &mut self.current else { return };
        if self.players.iter().all(|player| player.peer().is_none()) {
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
            for (player, n) in self.players.iter_mut().zip(0..) {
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
        let game = &live.game;
        let hash = game.state_hash();
        for peer in self.players.iter().filter_map(Player::peer).chain(&self.spectators) {
            let subscriber = live.subscribers.entry(peer.id).or_insert_with(|| Subscriber::new(game.ticks()));
            if subscriber.begin() {
                context.out.send(peer, &ToClient::<Live<R>>::begin(live.round, game.seed(), None));
            }
            if let Some(ticks) = subscriber.next_ticks(game, hash) {
                context.out.send(peer, &ToClient::<Live<R>>::Ticks(ticks));
            }
        }
    }
}

impl<R: RealTime> LiveMatch<R> {
    /// Each seat acts in turn, and then time passes.
    fn step(&mut self, players: &[Player], context: &mut Context) {
        let tick = self.game.ticks();
        for ((bot, rng), seat) in self.bots.iter_mut().zip((0..).map(Seat)) {
            let peer = players.get(seat.index()).and_then(Player::peer);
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
            } else if let Decision::Act(action) = bot.decide(self.game.state(), seat, rng) {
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
