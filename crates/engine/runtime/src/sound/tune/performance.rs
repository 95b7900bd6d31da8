//! Plays a tune's notes as their times come.

use std::sync::Arc;

use super::drums::Hit;
use super::instruments::Key;
use super::{Pitch, Tune};

/// A note that would be one more is left out.
const MAX_SOUNDING: usize = 96;

/// Notes ring on across the end of a loop, so it has no seam.
#[derive(Clone)]
pub(in crate::sound) struct Performance {
    tune: Arc<Tune>,
    loop_start: Option<u64>,
    frame: u64,
    next_note: usize,
    /// Each with its left and right gain.
    sounding: Vec<(Sounding, [f32; 2])>,
}

#[derive(Clone)]
enum Sounding {
    Key(Key),
    Hit(Hit),
}

impl Performance {
    pub(in crate::sound) fn new(tune: Arc<Tune>, loop_start: Option<u64>) -> Self {
        Self { tune, loop_start, frame: 0, next_note: 0, sounding: Vec::new() }
    }

    fn start_notes(&mut self) {
        while let Some(note) = self.tune.notes.get(self.next_note).filter(|note| note.start <= self.frame) {
            self.next_note += 1;
            if self.sounding.len() < MAX_SOUNDING {
                let sounding = match note.pitch {
                    Pitch::Key(instrument, key) => Sounding::Key(instrument.press(key, note.length)),
                    Pitch::Drum(drum) => Sounding::Hit(drum.hit()),
                };
                self.sounding.push((sounding, note.gains));
            }
        }
    }
}

impl Iterator for Performance {
    type Item = [f32; 2];

    fn next(&mut self) -> Option<[f32; 2]> {
        if self.frame >= self.tune.frames {
            match self.loop_start {
                Some(start) => {
                    self.frame = start;
                    self.next_note = self.tune.notes.partition_point(|note| note.start < start);
                }
                None if self.sounding.is_empty() => return None,
                None => {}
            }
        }
        self.start_notes();
        self.frame += 1;
        let mut sum = [0.0; 2];
        self.sounding.retain_mut(|(sounding, gains)| {
            let sample = match sounding {
                Sounding::Key(key) => key.next(),
                Sounding::Hit(hit) => hit.next(),
            };
            sum = [0, 1].map(|side| sum[side] + sample.unwrap_or(0.0) * gains[side]);
            sample.is_some()
        });
        Some(sum)
    }
}
