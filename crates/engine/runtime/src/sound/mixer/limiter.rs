/// Up to this share of the ceiling, a signal passes unchanged.
const KNEE: f32 = 0.7;
/// The peak falls by a factor of e in this time.
const RELEASE_SECONDS: f32 = 0.2;

/// Turns a signal down as far as its recent peaks need, which keeps the shape of its waves.
#[derive(Clone, Debug, Default)]
pub(super) struct Limiter {
    peak: f32,
}

impl Limiter {
    pub(super) fn pass(&mut self, frame: [f32; 2], ceiling: f32, dt: f32) -> [f32; 2] {
        self.release(dt);
        self.peak = self.peak.max(frame[0].abs()).max(frame[1].abs());
        let gain = self.gain(ceiling);
        frame.map(|sample| sample * gain)
    }

    pub(super) fn release(&mut self, seconds: f32) {
        // The small constant takes it to zero, past the slow subnormal numbers.
        self.peak = (self.peak * (1.0 - seconds / RELEASE_SECONDS).max(0.0) - 1e-9).max(0.0);
    }

    /// The level of the recent peaks as they came out. The latest frame was no louder.
    pub(super) fn level(&self, ceiling: f32) -> f32 {
        self.peak * self.gain(ceiling)
    }

    fn gain(&self, ceiling: f32) -> f32 {
        let knee = KNEE * ceiling;
        let excess = self.peak - knee;
        let room = ceiling - knee;
        if excess <= 0.0 { 1.0 } else { (knee + room * excess / (excess + room)) / self.peak }
    }
}
