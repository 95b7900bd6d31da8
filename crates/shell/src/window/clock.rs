//! Decides when the game is next stepped.

use std::time::{Duration, Instant};

use parlor_engine::NextFrame;

pub(super) struct FrameClock {
    stepped_at: Instant,
    /// No frame starts before this.
    frame_due: Instant,
}

impl FrameClock {
    pub(super) fn new(now: Instant) -> Self {
        Self { stepped_at: now, frame_due: now }
    }

    /// Records a step, and returns the time since the previous one.
    pub(super) fn step(&mut self, now: Instant) -> Duration {
        now.duration_since(std::mem::replace(&mut self.stepped_at, now))
    }

    pub(super) fn schedule_frame(&mut self, now: Instant, period: Duration) {
        // Counting from when the frame was due keeps the rate exact. After a late frame, count from now.
        let start = if now < self.frame_due + period { self.frame_due } else { now };
        self.frame_due = start + period;
    }

    /// When the next step is due, unless an event comes first.
    pub(super) fn next_step(&self, wanted: NextFrame) -> Option<Instant> {
        match wanted {
            NextFrame::Now => Some(self.frame_due),
            NextFrame::In(seconds) => {
                Some(self.frame_due.max(self.stepped_at + Duration::from_secs_f32(seconds)))
            }
            NextFrame::OnEvent => None,
        }
    }
}
