//! Saving a match, and going on from a save.

use std::sync::{Arc, Mutex, PoisonError};

use super::log::{MAX_TICKS, SavedState};
use super::{Log, Match, Replay, ReplayError, Rules};
use crate::state::first_difference;

impl<R: Rules> Match<R> {
    /// The log so far and, if the rules [store their state](Rules::STATE), a copy of that.
    ///
    /// The state is serialised only by [`Log::to_bytes`], which another thread can call.
    pub fn save(&self) -> Log<R> {
        let copy = || SavedState::InMemory(Arc::new(Mutex::new(self.state.clone())));
        Log { state: R::STATE.is_serde().then(copy), ..self.log() }
    }

    /// Goes on from a [save](Self::save), or from any log.
    ///
    /// A save that holds its state resumes at once, even if the rules have changed since. Any other is played
    /// from its start, and so is one whose state can no longer be read.
    ///
    /// # Errors
    ///
    /// If it has to be played, and the rules no longer lead to where it ended.
    pub fn resume(mut log: Log<R>) -> Result<Self, ReplayError> {
        let json = match log.state.take() {
            Some(SavedState::Json(json)) if R::STATE.is_serde() => json,
            Some(SavedState::InMemory(state)) if R::STATE.is_serde() => {
                let state = state.lock().unwrap_or_else(PoisonError::into_inner).clone();
                return Ok(Self::from_parts(state, log));
            }
            _ => return Replay::new(log)?.finish(),
        };
        match R::STATE.read(&json) {
            Ok(state) => {
                log.add_resume_point(json);
                Ok(Self::from_parts(state, log))
            }
            Err(cause) => Replay::new(log.clone())
                .and_then(Replay::finish)
                .ok()
                .or_else(|| Self::rebuild(&log, &json))
                .ok_or_else(|| ReplayError::State(cause.to_string())),
        }
    }

    /// The state as JSON, for [`from_state`](Self::from_state). None unless the rules [store it](Rules::STATE).
    pub fn state_json(&self) -> Option<String> {
        R::STATE.write(&self.state).ok()
    }

    /// Goes on from a state that a match had after `ticks`, without its past. Its replay starts there.
    ///
    /// # Errors
    ///
    /// If the state cannot be read, or does not fit the setup.
    pub fn from_state(
        mode: &str,
        setup: R::Setup,
        seed: u64,
        ticks: u32,
        json: &str,
    ) -> Result<Self, ReplayError> {
        let state = R::STATE.read(json).map_err(|cause| ReplayError::State(cause.to_string()))?;
        let opening =
            Self::new(mode, setup, seed).map_err(|refusal| ReplayError::Setup(refusal.to_string()))?;
        if state.seats() != opening.state.seats() {
            return Err(ReplayError::State("it has other seats than its setup".to_owned()));
        }
        let mut log = Log { ticks: ticks.min(MAX_TICKS), ..opening.log };
        // Written again, since a log needs it on one line.
        let json = R::STATE.write(&state).map_err(|cause| ReplayError::State(cause.to_string()))?;
        log.add_resume_point(json.into());
        Ok(Self::from_parts(state, log))
    }

    /// Plays a log whose hashes are of no use, because the state has gained or lost a field. What vouches for the
    /// result instead is that it agrees with the saved state in every field that both have.
    fn rebuild(log: &Log<R>, json: &str) -> Option<Self> {
        let mut game = Self::start(log.beginning()).ok()?;
        // As in a replay, a log of a few bytes must not demand days of simulation.
        let run_until = |game: &mut Self, tick| {
            while game.ticks() < tick && !game.is_over() && game.log.checks.len() <= log.checks.len() {
                game.step();
                game.take_events().for_each(drop);
            }
            (game.ticks() == tick).then_some(())
        };
        for entry in &log.entries {
            run_until(&mut game, entry.tick)?;
            game.act(entry.seat, entry.action.clone()).ok()?;
        }
        run_until(&mut game, log.ticks)?;
        game.take_events().for_each(drop);
        let difference = first_difference(json, &R::STATE.write(&game.state).ok()?).ok()?;
        difference.is_none().then_some(game)
    }
}
