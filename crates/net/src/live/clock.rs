//! Which tick a client should be showing.

use std::collections::VecDeque;

/// About two seconds of a player's samples, and one of a spectator's.
const MOST_SAMPLES: usize = 24;
/// One sample in this many may be a straggler, which is not worth running further ahead for.
const SAMPLES_PER_STRAGGLER: usize = 10;

/// How far the server's tick is from the client's own time in ticks, at the worst of late.
#[derive(Debug, Default)]
pub(super) struct Offset(VecDeque<f64>);

impl Offset {
    pub(super) fn note(&mut self, server_tick: u32, own_time: f64) {
        if self.0.len() == MOST_SAMPLES {
            self.0.pop_front();
        }
        self.0.push_back(f64::from(server_tick) - own_time);
    }

    pub(super) fn tick_at(&self, own_time: f64) -> Option<u32> {
        let mut samples = Vec::from(self.0.clone());
        samples.sort_by(|a, b| b.total_cmp(a));
        samples.get(samples.len() / SAMPLES_PER_STRAGGLER).map(|offset| (own_time + offset).ceil() as u32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_allows_for_jitter_but_not_for_a_straggler_and_forgets() {
        let mut offset = Offset::default();
        assert_eq!(offset.tick_at(0.0), None);
        for sample in 0..24 {
            offset.note(if sample == 20 { 140 } else { 110 + sample % 4 }, 100.0);
        }
        assert_eq!(offset.tick_at(200.0), Some(213));
        (0..24).for_each(|_| offset.note(105, 100.0));
        assert_eq!(offset.tick_at(200.0), Some(205));
    }
}
