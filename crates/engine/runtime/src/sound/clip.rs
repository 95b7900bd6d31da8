use std::sync::Arc;

/// What a 16-bit sample is divided by, to lie between −1 and 1.
pub(super) const FULL_SCALE: f32 = 32_768.0;

/// A recording, as left and right samples.
#[derive(PartialEq)]
pub(super) struct Clip {
    pub(super) sample_rate: u32,
    pub(super) frames: Vec<[i16; 2]>,
}

impl Clip {
    pub(super) fn new(sample_rate: u32, frames: impl Iterator<Item = [f32; 2]>) -> Self {
        let frames = frames.map(|frame| frame.map(|sample| (sample * FULL_SCALE) as i16)).collect();
        Self { sample_rate, frames }
    }

    pub(super) fn read(self: Arc<Self>) -> impl Iterator<Item = [f32; 2]> + Clone {
        (0..self.frames.len()).map(move |at| self.frames[at].map(|sample| f32::from(sample) / FULL_SCALE))
    }
}

impl std::fmt::Debug for Clip {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Clip({} frames at {} Hz)", self.frames.len(), self.sample_rate)
    }
}
