//! Seeds and ids for new matches.

use parlor_core::Rng;

/// Seeds stay below 2⁵³, so that every JSON reader gets them exactly.
const SEED_BITS: u32 = 53;

pub(super) struct Seeds {
    rng: Rng,
    /// The seed from the command line, or of a daily challenge that is tried again, until a match has started.
    requested: Option<u64>,
    /// In seconds since 1970.
    started_at: u64,
    window: u64,
    ids_issued: u32,
}

impl Seeds {
    pub(super) fn new(entropy: u64, requested: Option<u64>, started_at: u64, window: u64) -> Self {
        Self { rng: Rng::stream(entropy, "session"), requested, started_at, window, ids_issued: 0 }
    }

    pub(super) fn random(&mut self) -> u64 {
        self.rng.bits() >> (u64::BITS - SEED_BITS)
    }

    /// The one that was requested, or else `usual`, or else a random one.
    pub(super) fn for_new_match(&mut self, usual: Option<u64>) -> u64 {
        self.requested.take().or(usual).unwrap_or_else(|| self.random())
    }

    pub(super) fn requested(&self) -> Option<u64> {
        self.requested
    }

    pub(super) fn request(&mut self, seed: u64) {
        self.requested = Some(seed);
    }

    pub(super) fn forget_requested(&mut self) {
        self.requested = None;
    }

    /// Ids sort by age, and differ between windows.
    pub(super) fn new_match_id(&mut self, is_taken: &dyn Fn(&str) -> bool) -> String {
        let tag = (self.rng.bits() ^ self.window) as u32;
        loop {
            self.ids_issued += 1;
            let id = format!("{:012}-{:06}-{tag:08x}", self.started_at, self.ids_issued);
            if !is_taken(&id) {
                return id;
            }
        }
    }
}
