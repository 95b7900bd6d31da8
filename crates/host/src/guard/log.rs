//! Logs refusals, at a rate that no client can raise.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use super::{Allowance, Rate, Source};

/// How often one address is logged for one cause.
const REPEAT_AFTER: Duration = Duration::from_secs(60);
const LINES: Rate = Rate { burst: 30, interval: Duration::from_secs(2) };

#[derive(Debug, Default)]
pub(super) struct RefusalLog {
    /// The lines of the last minute, which `LINES` keeps few.
    recent: HashMap<(Source, &'static str), Instant>,
    allowance: Allowance,
    skipped: u64,
}

impl RefusalLog {
    /// Counts a refusal. If it is to have a line, gives how many had none since the last line.
    pub(super) fn admit(&mut self, source: Source, cause: &'static str, now: Instant) -> Option<u64> {
        let is_repeat = self.recent.get(&(source, cause)).is_some_and(|&at| now < at + REPEAT_AFTER);
        if is_repeat || !self.allowance.try_spend(LINES, now) {
            self.skipped += 1;
            return None;
        }
        self.recent.retain(|_, at| now < *at + REPEAT_AFTER);
        self.recent.insert((source, cause), now);
        Some(std::mem::take(&mut self.skipped))
    }
}
