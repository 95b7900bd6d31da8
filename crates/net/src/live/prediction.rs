//! A client's own copy of a real-time match.

use parlor_core::{ActionError, Match};

use super::simulation::Simulation;
use super::{Live, RealTime};
use crate::protocol::{Ticks, ToClient, ToServer};
use crate::{Client, Link, Reason};

/// No server runs a match for this long, and a client would freeze in simulating it.
const MAX_TICKS: u32 = 1 << 19;

/// A break in a predicted match, which a view cannot follow tick by tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SyncEvent {
    /// A match has begun, or has been fetched whole. The view must start over from its state.
    Loaded,
    /// The state's hash was not the server's at this tick, so the match is being fetched again.
    Desynced(u32),
}

/// The match at a [`Live`] table, run far enough ahead that an action reaches the server in time for
/// its tick.
///
/// In each tick of the game: poll the client, then [`receive`](Self::receive), [`act`](Self::act) and
/// [`step`](Self::step). The player's own actions show at once. When more of the server's log arrives, the
/// match [rolls back](Match::begin_rollback) to the last confirmed snapshot, and is simulated again.
#[derive(Debug)]
pub struct Prediction<R: RealTime> {
    simulation: Option<Simulation<R>>,
    /// A match whose past is still arriving, and its round. Meanwhile the one on screen stands still.
    loading: Option<(Match<R>, u32)>,
    last_input_id: u32,
    /// With `desynced_at`, what [`receive`](Self::receive) has yet to return.
    has_loaded: bool,
    desynced_at: Option<u32>,
}

impl<R: RealTime> Default for Prediction<R> {
    fn default() -> Self {
        Self { simulation: None, loading: None, last_input_id: 0, has_loaded: false, desynced_at: None }
    }
}

impl<R: RealTime> Prediction<R> {
    /// The match as it should be shown, once one has begun.
    pub fn current_match(&self) -> Option<&Match<R>> {
        self.simulation.as_ref().map(|simulation| &simulation.game)
    }

    /// Whether the server has ended the match, so that [`game`](Self::current_match) is exactly the server's.
    pub fn is_final(&self) -> bool {
        self.simulation.as_ref().is_some_and(|simulation| simulation.is_final)
    }

    /// How many ticks of what is shown are predicted.
    pub fn lead(&self) -> u32 {
        self.simulation.as_ref().map_or(0, Simulation::lead)
    }

    /// The events since this was last called. One that a rollback raises again does not come twice.
    pub fn take_events(&mut self) -> impl Iterator<Item = R::Event> {
        self.simulation.iter_mut().flat_map(|simulation| simulation.game.take_events())
    }

    /// Corrects the match by what the server has sent.
    ///
    /// [`SyncEvent::Loaded`] comes first, since a view cannot show the new match until it knows. Any other
    /// event then waits for the next call.
    pub fn receive(&mut self, client: &mut Client<Live<R>>) -> Option<SyncEvent> {
        while let Some(message) = client.stream.pop_front() {
            match message {
                ToClient::Begin { round, seed } => self.begin(client, round, seed),
                ToClient::Ticks(ticks) if ticks.until > MAX_TICKS => {
                    client.end(Reason::Malformed, format!("no match reaches tick {}", ticks.until));
                }
                ToClient::Ticks(ticks) => self.apply(client, ticks),
                _ => {}
            }
        }
        if let Some(simulation) = &mut self.simulation {
            simulation.predict_again();
        }
        let loaded = std::mem::take(&mut self.has_loaded).then_some(SyncEvent::Loaded);
        loaded.or_else(|| self.desynced_at.take().map(SyncEvent::Desynced))
    }

    /// Carries out an action of the player's at once, for the next [`step`](Self::step) to send.
    ///
    /// It is dropped, with no error, if the connection is down or actions come faster than the server allows.
    ///
    /// # Errors
    ///
    /// If the predicted match refuses it.
    pub fn act(&mut self, action: R::Action) -> Result<(), ActionError<R::Refusal>> {
        let input_id = self.last_input_id + 1;
        self.simulation.as_mut().map_or(Ok(()), |simulation| simulation.act(input_id, action))
    }

    /// Sends the player's actions, and runs a tick: or two, or none, to keep pace with the server.
    pub fn step(&mut self, client: &mut Client<Live<R>>) {
        let Some(simulation) = self.simulation.as_mut().filter(|simulation| !simulation.is_final) else {
            return;
        };
        simulation.is_in_sync &= *client.link() == Link::Up;
        if !simulation.is_in_sync {
            return;
        }
        let now = time_in_ticks(client);
        if let Some(input) = simulation.take_input(self.last_input_id + 1, now) {
            self.last_input_id = input.id;
            client.send(&ToServer::<Live<R>>::Input(input));
        }
        simulation.step(now);
    }

    fn begin(&mut self, client: &mut Client<Live<R>>, round: u32, seed: u64) {
        let Some(setup) = client.table().map(|table| table.setup.clone()) else { return };
        if let Some(simulation) = &mut self.simulation {
            simulation.is_in_sync = false;
        }
        match R::mode(&setup).and_then(|mode| Match::new(mode, setup, seed).ok()) {
            Some(game) => self.loading = Some((game, round)),
            None => client.end(Reason::Version, "this release cannot play the table's setup".to_owned()),
        }
    }

    fn apply(&mut self, client: &mut Client<Live<R>>, ticks: Ticks<R::Action>) {
        let is_new = self.loading.is_some();
        if let Some((mut game, round)) = self.loading.take() {
            game.advance(ticks.log_entries(), ticks.until);
            game.take_events().for_each(drop);
            if ticks.hash.is_none() {
                self.loading = Some((game, round));
                return;
            }
            self.simulation = Some(Simulation::new(game, round, client.table().and_then(|table| table.seat)));
            self.has_loaded = true;
        }
        let Some(simulation) = self.simulation.as_mut().filter(|simulation| simulation.is_in_sync) else {
            return;
        };
        if !is_new {
            simulation.confirm(&ticks);
        }
        simulation.measure_latency(&ticks, time_in_ticks(client));
        if ticks.hash == Some(simulation.game.state_hash()) {
            simulation.is_final = simulation.game.is_over();
        } else {
            simulation.is_in_sync = false;
            client.send(&ToServer::<Live<R>>::Resync { round: simulation.round, tick: ticks.until });
            self.desynced_at = Some(ticks.until);
        }
    }
}

fn time_in_ticks<R: RealTime>(client: &Client<Live<R>>) -> f64 {
    client.now().as_secs_f64() * f64::from(R::TICKS_PER_SECOND)
}
