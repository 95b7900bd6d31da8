//! Plays a log again, and checks it on the way.

use super::log::ResumePoint;
use super::{Log, Match, Rules, Snapshot};

/// A seek simulates at most this many ticks of what was already played once.
const KEYFRAME_TICKS: u32 = 600;

/// Why a log does not play.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// The rules refuse its setup.
    #[error("its setup is not allowed: {0}")]
    Setup(String),
    /// It is a save whose state no longer has the form that the rules read, and whose actions do not lead there.
    #[error("its state can no longer be read: {0}")]
    State(String),
    /// The rules no longer do what they did when it was recorded.
    #[error("it diverges at tick {tick}: {cause}")]
    #[non_exhaustive]
    Diverged {
        /// Where that was noticed. Hashes are compared once per second, and every action at once.
        tick: u32,
        /// What was noticed.
        cause: String,
    },
}

/// A log being played, forwards or by seeking.
#[derive(Debug)]
pub struct Replay<R: Rules> {
    log: Log<R>,
    game: Match<R>,
    keyframes: Vec<Snapshot<R>>,
}

impl<R: Rules> Replay<R> {
    /// Ready to play the first tick.
    ///
    /// If the match was [resumed](Match::resume) from a saved state, the rules may have changed in between. Such a log
    /// is played through here, to find the [earliest tick](Self::first_tick) from which it still plays.
    pub fn new(log: Log<R>) -> Result<Self, ReplayError> {
        if R::STATE.is_serde()
            && !log.resume_points.is_empty()
            && let Some(replay) = Self::from_earliest_start(&log)
        {
            return Ok(replay);
        }
        Self::from_beginning(log)
    }

    fn from_earliest_start(log: &Log<R>) -> Option<Self> {
        let mut replay = Self::from_beginning(log.clone()).ok();
        let mut points = log.resume_points.iter();
        loop {
            let mut agreed = 0;
            if let Some(mut replay) = replay {
                if replay.seek(u32::MAX).is_ok() {
                    replay.game.jump(&replay.keyframes[0], log);
                    return Some(replay);
                }
                agreed = replay.game.ticks().saturating_sub(R::TICKS_PER_SECOND);
            }
            // A point that this attempt got past would lead to the same failure.
            replay = Self::from_resume_point(log, points.find(|point| point.tick >= agreed)?);
        }
    }

    fn from_beginning(log: Log<R>) -> Result<Self, ReplayError> {
        let game =
            Match::<R>::start(log.beginning()).map_err(|refusal| ReplayError::Setup(refusal.to_string()))?;
        let replay = Self::starting_with(game, log);
        replay.check()?;
        Ok(replay)
    }

    fn from_resume_point(log: &Log<R>, point: &ResumePoint) -> Option<Self> {
        let past = Log {
            ticks: point.tick,
            entries: log.entries[..point.entries].to_vec(),
            checks: log.checks.iter().copied().take_while(|check| check.tick <= point.tick).collect(),
            ..log.beginning()
        };
        let replay =
            Self::starting_with(Match::from_parts(R::STATE.read(&point.json).ok()?, past), log.clone());
        // A check at this very tick is from before the change.
        (!replay.is_done() || replay.check().is_ok()).then_some(replay)
    }

    fn starting_with(mut game: Match<R>, log: Log<R>) -> Self {
        game.log.resume_points.clone_from(&log.resume_points);
        Self { log, keyframes: vec![game.snapshot()], game }
    }

    /// Where it starts: at 0, or where the match was resumed under changed rules. No seek goes further back.
    pub fn first_tick(&self) -> u32 {
        self.keyframes[0].ticks()
    }

    /// The match as far as it has been played.
    pub fn current_match(&self) -> &Match<R> {
        &self.game
    }

    /// The whole log.
    pub fn log(&self) -> &Log<R> {
        &self.log
    }

    /// Whether all of the log has been played.
    pub fn is_done(&self) -> bool {
        self.game.ticks() == self.log.ticks && self.game.entries().len() == self.log.entries.len()
    }

    /// The events since this was last called.
    pub fn take_events(&mut self) -> impl Iterator<Item = R::Event> {
        self.game.take_events()
    }

    /// Plays one tick and the actions before it.
    pub fn step(&mut self) -> Result<(), ReplayError> {
        let tick = self.game.ticks();
        while let Some(entry) =
            self.log.entries.get(self.game.entries().len()).filter(|entry| entry.tick == tick)
        {
            if let Err(refusal) = self.game.act(entry.seat, entry.action.clone()) {
                return Err(
                    self.diverged(format!("an action of seat {} is refused: {refusal}", entry.seat.0))
                );
            }
        }
        if tick < self.log.ticks {
            if self.game.is_over() {
                return Err(self.diverged("the match ends before the recording does".into()));
            }
            self.game.step();
            if self.game.ticks() == self.first_tick() + self.keyframes.len() as u32 * KEYFRAME_TICKS {
                self.keyframes.push(self.game.snapshot());
            }
        }
        self.check()
    }

    /// Goes to `tick`, forwards or back, and delivers no events.
    pub fn seek(&mut self, tick: u32) -> Result<(), ReplayError> {
        let tick = tick.max(self.first_tick());
        let index = (tick - self.first_tick()) / KEYFRAME_TICKS;
        let keyframe = &self.keyframes[(index as usize).min(self.keyframes.len() - 1)];
        if tick < self.game.ticks() || keyframe.ticks() > self.game.ticks() {
            self.game.jump(keyframe, &self.log);
        }
        self.take_events().for_each(drop);
        while !self.is_done() && (self.game.ticks() < tick || tick >= self.log.ticks) {
            self.step()?;
            self.take_events().for_each(drop);
        }
        Ok(())
    }

    /// Plays to the end and hands over the match, which can go on from there.
    pub fn finish(mut self) -> Result<Match<R>, ReplayError> {
        self.seek(self.log.ticks)?;
        Ok(self.game)
    }

    fn check(&self) -> Result<(), ReplayError> {
        let checks = &self.log.checks;
        let tick = self.game.ticks();
        let index = checks.partition_point(|check| check.tick < tick);
        let earlier = checks[..index].last();
        let recorded = match checks.get(index) {
            _ if self.is_done() => Some(self.log.final_hash),
            Some(check) if check.tick == tick => Some(check.hash),
            // A second without a check must have left the state unchanged. Otherwise a log of a few
            // bytes could demand days of simulation.
            _ if tick > 0 && tick.is_multiple_of(R::TICKS_PER_SECOND) => earlier.map(|check| check.hash),
            _ => return Ok(()),
        };
        if Some(self.game.state_hash()) == recorded {
            return Ok(());
        }
        let agreed = earlier.map_or(0, |check| check.tick);
        Err(self.diverged(format!("the state is not the recorded one, as it still was at tick {agreed}")))
    }

    fn diverged(&self, cause: String) -> ReplayError {
        ReplayError::Diverged { tick: self.game.ticks(), cause }
    }
}
