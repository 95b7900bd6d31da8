//! Turns the time between frames into ticks.

/// After a stall, at most this many seconds are caught up. The rest is dropped.
const MOST_CATCH_UP_SECONDS: f64 = 0.25;

/// How a game's time is cut into ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Timestep {
    /// This many equal ticks a second, whatever the frame rate.
    Fixed(u32),
    /// One tick a frame, whose timedelta is the time since the last, up to a quarter of a second.
    Measured,
}

impl Timestep {
    /// The timedelta of a tick that no clock has measured.
    pub(crate) fn nominal_dt(self) -> f32 {
        1.0 / self.ticks_per_second() as f32
    }

    pub(crate) fn ticks_per_second(self) -> u32 {
        match self {
            Self::Fixed(rate) => rate.max(1),
            Self::Measured => 60,
        }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Clock {
    /// Time that has passed and is not yet simulated, in ticks.
    owed: f64,
}

impl Clock {
    /// How many ticks to run and their timedelta. `slept` seconds of the wait were the game's own wish.
    pub(crate) fn advance(&mut self, timestep: Timestep, elapsed: f64, slept: f64) -> (u32, f32) {
        let elapsed = if elapsed > 0.0 { elapsed.min(slept + MOST_CATCH_UP_SECONDS) } else { 0.0 };
        if timestep == Timestep::Measured {
            self.owed = 1.0;
            return (1, elapsed as f32);
        }
        // Without the nudge, sixty frames of 1/60 s can add up to just under sixty ticks.
        self.owed += elapsed * f64::from(timestep.ticks_per_second());
        let ticks = (self.owed + 1e-6).floor();
        self.owed -= ticks;
        (ticks as u32, timestep.nominal_dt())
    }

    pub(crate) fn blend(&self) -> f32 {
        self.owed.clamp(0.0, 1.0) as f32
    }
}
