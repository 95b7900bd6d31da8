//! A client's own copy of a real-time match.

use parlor_core::Match;

use super::simulation::Simulation;
use super::{Live, RealTime};
use crate::protocol::{MAX_TICKS, Snapshot, Ticks, ToClient, ToServer};
use crate::{Client, Link, Mirror, Reason, SyncEvent, Table, Unsent};

/// How many of the server's ticks one call of [`Prediction::receive`] simulates. The rest wait for the next.
const TICKS_PER_CALL: u32 = 300;
/// What a message costs of that at the least, for its rollback and its hash.
const TICKS_PER_MESSAGE: u32 = 2;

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

    /// Whether the server has ended the match, so that [this copy](Self::current_match) is exactly the server's.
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
        let mut budget = TICKS_PER_CALL;
        while budget > 0
            && let Some(message) = client.stream.pop_front()
        {
            match message {
                ToClient::Begin { round, seed, from } => {
                    budget = budget.saturating_sub(TICKS_PER_CALL / 4);
                    self.begin(client, round, seed, from);
                }
                ToClient::Ticks(ticks) if ticks.until > MAX_TICKS => {
                    client.end(Reason::Malformed, format!("no match reaches tick {}", ticks.until));
                }
                ToClient::Ticks(mut ticks) => {
                    let Some(reached) = self.confirmed_tick() else { continue };
                    if ticks.until > reached + budget {
                        let first_part = ticks.split_before(reached + budget);
                        client.stream.push_front(ToClient::Ticks(std::mem::replace(&mut ticks, first_part)));
                    }
                    budget =
                        budget.saturating_sub(ticks.until.saturating_sub(reached).max(TICKS_PER_MESSAGE));
                    self.apply(client, ticks);
                }
                _ => {}
            }
        }
        if let Some(simulation) = &mut self.simulation {
            simulation.predict_again();
        }
        let loaded = std::mem::take(&mut self.has_loaded).then_some(SyncEvent::Loaded);
        loaded.or_else(|| self.desynced_at.take().map(SyncEvent::Desynced))
    }

    /// Has the next [`step`](Self::step) carry out an action of the player's and send it.
    ///
    /// An action that comes faster than the server allows waits for a later step.
    ///
    /// # Errors
    ///
    /// If it never will be sent, which the player should be told.
    pub fn act(&mut self, action: R::Action) -> Result<(), Unsent> {
        self.simulation.as_mut().ok_or(Unsent::NoSeat)?.queue(action)
    }

    /// Carries out and sends the player's actions, and runs a tick: or two, or none, to keep pace with the server.
    ///
    /// It returns why the rules refused any of those actions.
    pub fn step(&mut self, client: &mut Client<Live<R>>) -> Vec<R::Refusal> {
        let Some(simulation) = self.simulation.as_mut().filter(|simulation| !simulation.is_final) else {
            return Vec::new();
        };
        simulation.is_in_sync &= *client.link() == Link::Up;
        // While more of the log waits, an input would name a tick that is long past.
        if !simulation.is_in_sync || !client.stream.is_empty() {
            return Vec::new();
        }
        let refusals = simulation.carry_out_queued(self.last_input_id + 1);
        let now = time_in_ticks(client);
        if let Some(input) = simulation.take_input(self.last_input_id + 1, now) {
            self.last_input_id = input.id;
            client.send(&ToServer::<Live<R>>::Input(input));
        }
        simulation.step(now);
        refusals
    }

    /// How far the server's log has been played, unless no match is there to take more of it.
    fn confirmed_tick(&self) -> Option<u32> {
        match (&self.loading, &self.simulation) {
            // The rest of a log costs nothing once its match is over.
            (Some((game, _)), _) => Some(if game.is_over() { MAX_TICKS } else { game.ticks() }),
            (None, Some(simulation)) if simulation.is_in_sync && !simulation.is_final => {
                Some(simulation.confirmed_tick())
            }
            _ => None,
        }
    }

    fn begin(&mut self, client: &mut Client<Live<R>>, round: u32, seed: u64, from: Option<Snapshot>) {
        let Some(setup) = client.table().map(|table| table.setup.clone()) else { return };
        if let Some(simulation) = &mut self.simulation {
            simulation.is_in_sync = false;
        }
        let start = |mode| match from {
            Some(Snapshot { tick, state }) => Match::from_state(mode, setup.clone(), seed, tick, &state).ok(),
            None => Match::new(mode, setup.clone(), seed).ok(),
        };
        match R::mode(&setup).and_then(start) {
            Some(game) => self.loading = Some((game, round)),
            None => client.end(Reason::Version, "this release cannot play the table's match".to_owned()),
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
        if ticks.hash.is_none() && simulation.confirmed_tick() == ticks.until {
            return;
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

impl<R: RealTime> Mirror<Live<R>> for Prediction<R> {
    fn receive(&mut self, client: &mut Client<Live<R>>) -> Option<SyncEvent> {
        self.receive(client)
    }

    fn seen(&self) -> Option<&R> {
        self.current_match().map(Match::state)
    }

    fn round(&self) -> Option<u32> {
        self.simulation.as_ref().map(|simulation| simulation.round)
    }

    fn progress(&self) -> u32 {
        self.current_match().map_or(0, Match::ticks)
    }

    fn is_ready(&self) -> bool {
        self.simulation.as_ref().is_some_and(|simulation| simulation.is_in_sync && !simulation.game.is_over())
    }

    fn act(&mut self, action: R::Action) -> Result<(), Unsent> {
        self.act(action)
    }

    fn step(&mut self, client: &mut Client<Live<R>>, _: bool) -> Vec<R::Refusal> {
        self.step(client)
    }

    fn drain_events(&mut self, events: &mut Vec<R::Event>) {
        events.extend(self.take_events());
    }

    fn is_final(&self) -> bool {
        self.is_final()
    }

    fn finished_match(&self, _: &Table<Live<R>>) -> Option<Match<R>> {
        self.current_match().filter(|_| self.is_final()).cloned()
    }
}

fn time_in_ticks<R: RealTime>(client: &Client<Live<R>>) -> f64 {
    client.now().as_secs_f64() * f64::from(R::TICKS_PER_SECOND)
}
