//! All that players can say to each other.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// A set phrase or a face. Each player reads it in their own language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "each says what it is")]
#[non_exhaustive]
pub enum Phrase {
    Hello,
    GoodLuck,
    WellPlayed,
    Thanks,
    OneMoment,
    Goodbye,
    Smile,
    Laugh,
    Surprise,
    Tears,
    /// A phrase of a later release.
    #[serde(other)]
    Other,
}

impl Phrase {
    /// How many phrases and changes of name a seat may send at once.
    pub const BURST: u32 = 3;
    /// How long it then waits for each further one.
    pub const INTERVAL: Duration = Duration::from_secs(4);
}
