/// A recording, as left and right samples.
#[derive(PartialEq)]
pub(super) struct Clip {
    pub(super) sample_rate: u32,
    pub(super) frames: Vec<[i16; 2]>,
}

impl std::fmt::Debug for Clip {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Clip({} frames at {} Hz)", self.frames.len(), self.sample_rate)
    }
}
