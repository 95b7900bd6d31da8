//! Repeats a recording with no gap, and with no click where its ends do not meet.

use super::stream::Frames;

/// What is left, after each frame, of the correction at a seam. It is gone in a few milliseconds.
const CORRECTION_DECAY: f32 = 0.99;
const ROUGHNESS_DECAY: f32 = 0.995;
/// Far below hearing. Decaying further would reach subnormal numbers, which are slow.
const NEGLIGIBLE: f32 = 1e-9;

#[derive(Clone)]
pub(super) struct Looping<F> {
    source: F,
    /// Frames until the loop's start is first reached.
    intro: Option<u64>,
    /// The source as it was there, so that going back needs no seeking.
    start: Option<F>,
    is_at_seam: bool,
    sides: [Seam; 2],
}

impl<F: Frames> Looping<F> {
    /// Goes back to the frame `loop_start` whenever the source ends. With none, it plays once.
    pub(super) fn new(source: F, loop_start: Option<u64>) -> Self {
        Self { source, intro: loop_start, start: None, is_at_seam: true, sides: Default::default() }
    }
}

impl<F: Frames> Iterator for Looping<F> {
    type Item = [f32; 2];

    fn next(&mut self) -> Option<[f32; 2]> {
        if self.intro == Some(0) {
            self.start = Some(self.source.clone());
        }
        self.intro = self.intro.and_then(|frames| frames.checked_sub(1));
        let frame = self.source.next().or_else(|| {
            self.source = self.start.clone()?;
            self.is_at_seam = true;
            self.source.next()
        })?;
        let is_at_seam = std::mem::take(&mut self.is_at_seam);
        Some([0, 1].map(|side| self.sides[side].pass(frame[side], is_at_seam)))
    }
}

/// Spreads a jump at the seam over the frames after it. Ends that meet are left exactly as they are.
#[derive(Clone, Default)]
struct Seam {
    last: f32,
    slope: f32,
    /// How far recent samples have been from a straight line through the two before them.
    roughness: f32,
    correction: f32,
}

impl Seam {
    fn pass(&mut self, sample: f32, is_at_seam: bool) -> f32 {
        let expected = self.last + self.slope;
        if is_at_seam && (sample + self.correction - expected).abs() > 2.0 * self.roughness {
            self.correction = expected.clamp(-1.0, 1.0) - sample;
        }
        let sample = sample + self.correction;
        self.roughness = (self.roughness * ROUGHNESS_DECAY).max((sample - expected).abs()).max(NEGLIGIBLE);
        self.slope = sample - self.last;
        self.last = sample;
        self.correction *= if self.correction.abs() > NEGLIGIBLE { CORRECTION_DECAY } else { 0.0 };
        sample
    }
}
