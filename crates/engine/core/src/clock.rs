//! Turns the time between frames into ticks.

/// After a stall, at most this many seconds are caught up. The rest is dropped.
const MAX_CATCH_UP_SECONDS: f64 = 0.25;

/// How a game's time is cut into ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Timestep {
    /// This many equal ticks per second, whatever the frame rate.
    Fixed(u32),
    /// One tick per frame, whose timedelta is the time since the last, up to a quarter of a second.
    Measured,
}

impl Timestep {
    /// The timedelta of a tick that no clock has measured.
    pub fn nominal_dt(self) -> f32 {
        1.0 / self.ticks_per_second() as f32
    }

    fn ticks_per_second(self) -> u32 {
        match self {
            Self::Fixed(rate) => rate.max(1),
            Self::Measured => 60,
        }
    }
}

/// The timedelta loop: turns the time between frames into ticks. It reads no wall clock itself.
///
/// ```
/// use parlor_engine::{Clock, Timestep, World};
///
/// let mut world = World::new(());
/// let (ticks, dt) = Clock::default().advance(Timestep::Fixed(60), 0.05, 0.0);
/// for _ in 0..ticks {
///     world.tick(dt);
/// }
/// assert_eq!(ticks, 3);
/// ```
#[derive(Debug, Default)]
pub struct Clock {
    /// Time that has passed and is not yet simulated, in ticks.
    accumulator: f64,
}

impl Clock {
    /// How many ticks to run after `elapsed` more seconds, and their timedelta.
    ///
    /// At most a quarter of a second is caught up, besides the `slept` seconds that the game asked to wait.
    pub fn advance(&mut self, timestep: Timestep, elapsed: f64, slept: f64) -> (u32, f32) {
        let elapsed = if elapsed > 0.0 { elapsed.min(slept + MAX_CATCH_UP_SECONDS) } else { 0.0 };
        if timestep == Timestep::Measured {
            self.accumulator = 1.0;
            return (1, elapsed as f32);
        }
        self.accumulator += elapsed * f64::from(timestep.ticks_per_second());
        // Without the epsilon, sixty frames of 1/60 s can add up to just under sixty ticks.
        let ticks = (self.accumulator + 1e-6).floor();
        self.accumulator -= ticks;
        (ticks as u32, timestep.nominal_dt())
    }

    /// How far the present is from the latest tick to the next, from 0 to 1.
    pub fn blend(&self) -> f32 {
        self.accumulator.clamp(0.0, 1.0) as f32
    }
}
