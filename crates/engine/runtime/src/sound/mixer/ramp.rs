/// The shortest time in which a level may change without a click.
pub(super) const QUICK_SECONDS: f32 = 0.01;
/// Music and loops take this long to pause and to resume.
pub(super) const PAUSE_SECONDS: f32 = 0.08;

/// A level that moves evenly to its target. In single precision, a long fade's steps would be lost in rounding.
#[derive(Clone, Debug)]
pub(super) struct Ramp {
    value: f64,
    target: f64,
    /// Per second.
    speed: f64,
}

impl Ramp {
    pub(super) fn at(value: f32) -> Self {
        Self { value: value.into(), target: value.into(), speed: 0.0 }
    }

    /// Asking again for the same target can only hurry it, so a game may ask in every tick.
    pub(super) fn move_to(&mut self, target: f32, seconds: f32) {
        let target = f64::from(target);
        let speed = (target - self.value).abs() / f64::from(seconds.max(QUICK_SECONDS));
        self.speed = if target == self.target { self.speed.max(speed) } else { speed };
        self.target = target;
    }

    pub(super) fn advance(&mut self, seconds: f64) -> f32 {
        let step = self.speed * seconds;
        let left = self.target - self.value;
        self.value = if left.abs() <= step { self.target } else { self.value + step.copysign(left) };
        self.value()
    }

    pub(super) fn finish(&mut self) {
        self.value = self.target;
    }

    pub(super) fn value(&self) -> f32 {
        self.value as f32
    }

    pub(super) fn target(&self) -> f32 {
        self.target as f32
    }

    pub(super) fn is_moving(&self) -> bool {
        self.value != self.target
    }

    /// Whether it is at zero, and stays there.
    pub(super) fn is_off(&self) -> bool {
        self.value == 0.0 && self.target == 0.0
    }
}
