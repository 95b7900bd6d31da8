//! Which tick a client should be showing.

use std::collections::VecDeque;

/// About two seconds of a player's samples, and one of a spectator's.
const MAX_SAMPLES: usize = 24;
/// One sample in this many is ignored as an outlier, which is not worth running further ahead for.
const SAMPLES_PER_OUTLIER: usize = 10;

/// The server's tick minus the client's own time in ticks: nearly the largest of the recent samples.
#[derive(Debug, Default)]
pub(super) struct ClockOffset(VecDeque<f64>);

impl ClockOffset {
    pub(super) fn add_sample(&mut self, server_tick: u32, own_time: f64) {
        if self.0.len() == MAX_SAMPLES {
            self.0.pop_front();
        }
        self.0.push_back(f64::from(server_tick) - own_time);
    }

    pub(super) fn tick_at(&self, own_time: f64) -> Option<u32> {
        let mut samples = Vec::from(self.0.clone());
        samples.sort_by(|a, b| b.total_cmp(a));
        samples.get(samples.len() / SAMPLES_PER_OUTLIER).map(|offset| (own_time + offset).ceil() as u32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_allows_for_jitter_but_not_for_an_outlier_and_forgets() {
        let mut offset = ClockOffset::default();
        assert_eq!(offset.tick_at(0.0), None);
        for sample in 0..24 {
            offset.add_sample(if sample == 20 { 140 } else { 110 + sample % 4 }, 100.0);
        }
        assert_eq!(offset.tick_at(200.0), Some(213));
        for _ in 0..24 {
            offset.add_sample(105, 100.0);
        }
        assert_eq!(offset.tick_at(200.0), Some(205));
    }
}
