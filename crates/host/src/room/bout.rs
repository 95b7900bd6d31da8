//! A match in real time. It runs by the clock, and waits for nobody.

use std::collections::HashMap;
use std::fmt::{self, Debug};
use std::time::{Duration, Instant};

use parlor_engine::{Bot, Decision, Match, Rng, Seat};
use parlor_net::protocol::{ToClient, ToServer};
use parlor_net::{EndingCause, Live, RealTime, Reason};

use super::viewer::Viewer;
use super::{Moment, Play, Player, Room, opening, random_bits};
use crate::post::{Objection, PeerId};

/// How long a quick match waits for a third player, and a rematch for those who have not asked.
const GATHERING: Duration = Duration::from_secs(20);
/// After a stall, the match catches up no more than this.
const MOST_CATCH_UP: Duration = Duration::from_millis(250);
/// The log goes out about thirty times a second.
const NEWS_GAP: Duration = Duration::from_millis(30);
const LONGEST_MATCH_SECONDS: u32 = 60 * 60;

pub(crate) struct Bout<R: RealTime> {
    round: u32,
    game: Match<R>,
    /// One for every seat, to play whenever nobody else does. Their chance is no part of the seed that clients get.
    bots: Vec<(Box<dyn Bot<R>>, Rng)>,
    viewers: HashMap<PeerId, Viewer<R>>,
    next_tick_at: Instant,
    next_news_at: Instant,
}

impl<R: RealTime> Play for Bout<R> {
    type Kind = Live<R>;
    const SWEEP_EVERY: Duration = Duration::from_nanos(1_000_000_000 / R::TICKS_PER_SECOND as u64);
    const IS_REAL_TIME: bool = true;

    fn seats(setup: &R::Setup) -> Result<u16, Objection> {
        Ok(opening::<R>(R::mode(setup), setup, 0)?.state().seats())
    }

    fn start(setup: &R::Setup, round: u32, at: &Moment) -> Result<Self, Objection> {
        // Like a local game's, the seed is one that every JSON reader gets exactly.
        let game = opening::<R>(R::mode(setup), setup, random_bits() >> 11)?;
        let bot = |seat| (R::stand_in(setup, Seat(seat)), Rng::new(random_bits()));
        let bots = (0..game.state().seats()).map(bot).collect();
        Ok(Self { round, game, bots, viewers: HashMap::new(), next_tick_at: at.now, next_news_at: at.now })
    }

    fn round(&self) -> u32 {
        self.round
    }

    fn is_over(&self) -> bool {
        self.game.is_over()
    }

    fn shown(&self, _: &Room<Self>, _: Option<Seat>, _: Instant) -> parlor_net::Bout {
        parlor_net::Bout::new(self.round, self.is_over())
    }

    fn answer(
        room: &mut Room<Self>,
        id: PeerId,
        request: ToServer<Live<R>>,
        at: &mut Moment,
    ) -> Result<(), Objection> {
        let (seat, table) = (room.seat_of(id), room.code.clone());
        let out_of_place = |detail| Err(Objection::new(Reason::OutOfPlace, detail));
        match request {
            ToServer::Start if room.deal.is_some() => Err(Objection::new(Reason::Stale, "it has started")),
            ToServer::Start if seat.is_none() || room.peers().next().is_some_and(|first| first.0 != seat) => {
                out_of_place("only the first player can start")
            }
            ToServer::Start => room.deal_again(at).map(|()| room.publish(&[], at)),
            ToServer::Input(input) if seat != Some(input.seat) => out_of_place("that is not your seat"),
            ToServer::Input(input) => {
                let (viewer, tick) = room.viewer(id, input.round)?;
                viewer.take(input, tick)
            }
            ToServer::Resync { round, tick, .. } => {
                let (viewer, _) = room.viewer(id, round)?;
                let seat = seat.map(|seat| seat.0);
                tracing::warn!(%table, round, tick, seat, "a client's state differs, and is resynchronised");
                viewer.start_again()
            }
            _ => out_of_place("this is a game in real time"),
        }
    }

    fn keep_time(room: &mut Room<Self>, at: &mut Moment) {
        if room.live_deal().is_some() {
            room.run(at);
        } else {
            room.gather(at);
        }
        room.tell(at);
    }

    fn has_overrun(room: &Room<Self>) -> bool {
        room.live_deal().is_some_and(|bout| bout.game.tick() >= LONGEST_MATCH_SECONDS * R::TICKS_PER_SECOND)
    }

    fn forget(&mut self, id: PeerId) {
        self.viewers.remove(&id);
    }

    fn lose_player(room: &mut Room<Self>, _: Seat, _: EndingCause, at: &mut Moment) {
        room.publish(&[], at);
    }
}

impl<R: RealTime> Room<Bout<R>> {
    /// A connection's part in the match of this `round`, and the tick that the match is at.
    fn viewer(&mut self, id: PeerId, round: u32) -> Result<(&mut Viewer<R>, u32), Objection> {
        let bout = self.deal.as_mut().filter(|bout| bout.round == round);
        let bout =
            bout.ok_or_else(|| Objection::new(Reason::Stale, format!("round {round} is not in play")))?;
        let tick = bout.game.tick();
        Ok((bout.viewers.entry(id).or_insert_with(|| Viewer::new(tick)), tick))
    }

    /// Between matches, starts the next once there is reason to and it has waited long enough.
    fn gather(&mut self, at: &mut Moment) {
        let present = || self.players.iter().filter(|player| player.peer().is_some());
        let is_wanted = match self.deal {
            None => !self.private && present().count() > 1,
            Some(_) => present().any(|player| player.wants_rematch),
        };
        let starts_at = is_wanted.then(|| self.starts_at.unwrap_or(at.now + GATHERING));
        let is_due =
            starts_at.is_some_and(|start| at.now >= start || present().all(|player| player.wants_rematch));
        self.has_gossip |= std::mem::replace(&mut self.starts_at, starts_at) != starts_at;
        if is_due && self.deal_again(at).is_ok() {
            self.publish(&[], at);
        }
    }

    /// Runs the ticks that are due. With no player connected, the match stands still.
    fn run(&mut self, at: &mut Moment) {
        let Some(bout) = &mut self.deal else { return };
        if self.players.iter().all(|player| player.peer().is_none()) {
            return bout.next_tick_at = at.now;
        }
        bout.next_tick_at = bout.next_tick_at.max(at.now.checked_sub(MOST_CATCH_UP).unwrap_or(at.now));
        while bout.next_tick_at <= at.now && !bout.is_over() {
            bout.tick(&self.players, at);
            bout.next_tick_at += Bout::<R>::SWEEP_EVERY;
        }
        if bout.is_over() {
            for (player, n) in self.players.iter_mut().zip(0..) {
                player.score = player.score.saturating_add(bout.game.state().points(Seat(n)));
            }
            let (ticks, hash) = (bout.game.tick(), format!("{:016x}", bout.game.state_hash()));
            tracing::info!(table = %self.code, round = bout.round, ticks, hash, "a match ended");
            self.publish(&[], at);
        }
    }

    /// Sends everyone their next part of the log.
    fn tell(&mut self, at: &mut Moment) {
        let Some(bout) = self.deal.as_mut().filter(|bout| at.now >= bout.next_news_at) else { return };
        bout.next_news_at = at.now + NEWS_GAP;
        let (round, game, hash) = (bout.round, &bout.game, bout.game.state_hash());
        for peer in self.players.iter().filter_map(Player::peer).chain(&self.spectators) {
            let viewer = bout.viewers.entry(peer.id).or_insert_with(|| Viewer::new(game.tick()));
            if viewer.told.is_none() {
                viewer.told = Some((0, None));
                at.out.send(peer, &ToClient::<Live<R>>::begin(round, game.seed()));
            }
            if let Some(ticks) = viewer.news(game, hash) {
                at.out.send(peer, &ToClient::<Live<R>>::Ticks(ticks));
            }
        }
    }
}

impl<R: RealTime> Bout<R> {
    /// Each seat acts in turn, and then time passes.
    fn tick(&mut self, players: &[Player], at: &mut Moment) {
        let tick = self.game.tick();
        for ((bot, rng), seat) in self.bots.iter_mut().zip((0..).map(Seat)) {
            let peer = players.get(seat.index()).and_then(Player::peer);
            let viewer =
                peer.map(|peer| (peer, self.viewers.entry(peer.id).or_insert_with(|| Viewer::new(tick))));
            if let Some((peer, viewer)) = viewer.filter(|(_, viewer)| !viewer.is_silent(tick)) {
                while let Some(action) = viewer.next_due(tick) {
                    if let Err(why) = self.game.act(seat, action) {
                        at.out.send(peer, &ToClient::<Live<R>>::refused(Reason::Illegal, why.to_string()));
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

impl<R: RealTime> Debug for Bout<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Bout(round {}, tick {})", self.round, self.game.tick())
    }
}
