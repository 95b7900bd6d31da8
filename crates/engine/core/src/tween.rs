//! Values that ease from one place to another.

use serde::{Deserialize, Serialize};

use crate::{Rect, Vec2, lerp};

/// How a movement spends its time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Ease {
    /// At a steady speed.
    Linear,
    /// Starts slowly.
    In,
    /// Ends slowly. It suits most things that answer the player.
    #[default]
    Out,
    /// Starts and ends slowly.
    InOut,
    /// Overshoots a little and comes back.
    Back,
    /// Lands and bounces.
    Bounce,
}

impl Ease {
    /// How far along the movement is at time `t`, which is limited to 0..=1.
    pub fn at(self, t: f32) -> f32 {
        if t >= 1.0 {
            return 1.0;
        }
        let t = t.max(0.0);
        let left = 1.0 - t;
        match self {
            Self::Linear => t,
            Self::In => t * t * t,
            Self::Out => 1.0 - left * left * left,
            Self::InOut => t * t * (3.0 - 2.0 * t),
            Self::Back => 1.0 - left * left * (1.0 - 2.7 * t),
            Self::Bounce => {
                // A fall, then three hops, each half as long as the last.
                let time = t * 2.75;
                let arcs = [(0.0, 1.0), (1.5, 0.5), (2.25, 0.25), (2.625, 0.125)];
                let height = |(peak, half): (f32, f32)| half * half - (time - peak) * (time - peak);
                1.0 - arcs.into_iter().map(height).fold(0.0, f32::max)
            }
        }
    }
}

/// A value that a [`Tween`] can move.
pub trait Lerp: Copy + PartialEq {
    /// The value a fraction `t` of the way to `other`.
    fn lerp(self, other: Self, t: f32) -> Self;
}

impl Lerp for f32 {
    fn lerp(self, other: Self, t: f32) -> Self {
        lerp(self, other, t)
    }
}

impl Lerp for f64 {
    fn lerp(self, other: Self, t: f32) -> Self {
        self + (other - self) * Self::from(t)
    }
}

impl Lerp for Vec2 {
    fn lerp(self, other: Self, t: f32) -> Self {
        Vec2::lerp(self, other, t)
    }
}

impl Lerp for Rect {
    fn lerp(self, other: Self, t: f32) -> Self {
        Self::spanning(self.min().lerp(other.min(), t), self.max().lerp(other.max(), t))
    }
}

/// A value that eases toward a target.
///
/// ```
/// use parlor_engine::{Ease, Tween};
///
/// let mut score = Tween::at(0.0_f32);
/// score.go_to(100.0, 2.0, Ease::Linear);
/// score.update(0.5);
/// assert_eq!(score.value(), 25.0);
/// score.finish();
/// assert_eq!(score.value(), 100.0);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tween<T> {
    from: T,
    to: T,
    /// Negative during a delay.
    elapsed: f32,
    seconds: f32,
    ease: Ease,
}

impl<T: Lerp> Tween<T> {
    /// At rest on `value`.
    pub const fn at(value: T) -> Self {
        Self::new(value, value, 0.0, Ease::Linear)
    }

    /// On its way from `from` to `to`.
    pub const fn new(from: T, to: T, seconds: f32, ease: Ease) -> Self {
        Self { from, to, elapsed: 0.0, seconds, ease }
    }

    /// With a delay of this many seconds before it starts.
    pub fn after(self, seconds: f32) -> Self {
        Self { elapsed: -seconds, ..self }
    }

    /// Starts from where it is now, unless `target` is already its target.
    pub fn go_to(&mut self, target: T, seconds: f32, ease: Ease) {
        if target != self.to {
            *self = Self::new(self.value(), target, seconds, ease);
        }
    }

    /// Lets `dt` seconds pass.
    pub fn update(&mut self, dt: f32) {
        self.elapsed = (self.elapsed + dt).min(self.seconds);
    }

    /// Skips to the end.
    pub fn finish(&mut self) {
        self.elapsed = self.seconds;
    }

    /// Where it is now.
    pub fn value(&self) -> T {
        if self.is_moving() { self.from.lerp(self.to, self.ease.at(self.progress())) } else { self.to }
    }

    /// Where it will end.
    pub fn target(&self) -> T {
        self.to
    }

    /// The share of its time that has passed, from 0 to 1.
    pub fn progress(&self) -> f32 {
        if self.is_moving() { (self.elapsed / self.seconds).max(0.0) } else { 1.0 }
    }

    /// Whether it has yet to arrive.
    pub fn is_moving(&self) -> bool {
        self.elapsed < self.seconds
    }
}
