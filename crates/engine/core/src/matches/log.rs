//! A match as it is stored.

use serde::{Deserialize, Serialize};

use super::{Rules, Seat};
use crate::FormatError;
use crate::sealed::{self, Format, Hex};

/// Over three days at 60 ticks per second. It bounds how long a log can keep a replay busy.
pub(super) const MAX_TICKS: u32 = 1 << 24;
const FORMAT: Format = Format { name: "parlor-log", version: 1 };

/// One action of a log.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry<A> {
    /// How many ticks had run before it.
    pub tick: u32,
    /// Who acted.
    pub seat: Seat,
    /// What they did.
    pub action: A,
}

/// The state's hash right after a tick, by which a replay notices that it has diverged.
#[derive(Clone, Copy, Debug)]
pub(super) struct Check {
    pub(super) tick: u32,
    pub(super) hash: u64,
}

/// The setup, seed and actions of a match: a save, or a replay. Play it with [`Replay`](super::Replay).
#[derive(Clone, Debug)]
pub struct Log<R: Rules> {
    pub(super) revision: u32,
    pub(super) mode: String,
    pub(super) seed: u64,
    pub(super) setup: R::Setup,
    pub(super) assisted: bool,
    pub(super) entries: Vec<Entry<R::Action>>,
    pub(super) checks: Vec<Check>,
    pub(super) ticks: u32,
    pub(super) final_hash: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Line<S, A> {
    Start { mode: String, seed: u64, assisted: bool, setup: S },
    Act(u32, Seat, A),
    Check(u32, Hex),
    End(u32, Hex),
}

/// Read before the rest, whose shape depends on it.
#[derive(Serialize, Deserialize)]
struct Origin {
    game: String,
    revision: u32,
}

impl<R: Rules> Log<R> {
    /// A file larger than this is refused unread.
    pub const MAX_BYTES: u64 = sealed::MAX_BYTES;

    pub(super) fn empty(mode: &str, setup: R::Setup, seed: u64) -> Self {
        Self {
            revision: R::REVISION,
            mode: mode.to_owned(),
            seed,
            setup,
            assisted: false,
            entries: Vec::new(),
            checks: Vec::new(),
            ticks: 0,
            final_hash: 0,
        }
    }

    /// The label that the match was started with.
    pub fn mode(&self) -> &str {
        &self.mode
    }

    /// What the match was set up with.
    pub fn setup(&self) -> &R::Setup {
        &self.setup
    }

    /// Every action, in order.
    pub fn entries(&self) -> &[Entry<R::Action>] {
        &self.entries
    }

    /// How many ticks it covers.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// Its last tick and final hash, which tell two saves of one match apart.
    pub fn end(&self) -> (u32, u64) {
        (self.ticks, self.final_hash)
    }

    /// The log as a file. It fails only for a setup or action that JSON cannot hold.
    pub fn to_bytes(&self) -> Result<Vec<u8>, FormatError> {
        let mut file = sealed::Writer::new(FORMAT)?;
        file.line(&Origin { game: R::GAME.to_owned(), revision: self.revision })?;
        let mut write = |line: Line<&R::Setup, &R::Action>| file.line(&line);
        write(Line::Start {
            mode: self.mode.clone(),
            seed: self.seed,
            assisted: self.assisted,
            setup: &self.setup,
        })?;
        let mut checks = self.checks.iter().peekable();
        for entry in &self.entries {
            while let Some(check) = checks.next_if(|check| check.tick <= entry.tick) {
                write(Line::Check(check.tick, Hex(check.hash)))?;
            }
            write(Line::Act(entry.tick, entry.seat, &entry.action))?;
        }
        for check in checks {
            write(Line::Check(check.tick, Hex(check.hash)))?;
        }
        write(Line::End(self.ticks, Hex(self.final_hash)))?;
        file.finish()
    }

    /// Reads a file, and refuses one that is damaged, of another game or from a newer release.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FormatError> {
        sealed::read(bytes, FORMAT, |lines| {
            let Origin { game, revision } = lines.read()?;
            if game != R::GAME {
                return Err(FormatError::OtherGame { found: game, expected: R::GAME });
            } else if revision > R::REVISION {
                return Err(FormatError::Newer {
                    what: "rules revision",
                    found: revision,
                    known: R::REVISION,
                });
            } else if revision == 0 {
                return Err(lines.damaged("rules revisions start at 1"));
            }
            let Line::<R::Setup, R::Action>::Start { mode, seed, assisted, setup } = lines.read()? else {
                return Err(lines.damaged("the start of the match is missing"));
            };
            let mut log = Self { revision, assisted, ..Self::empty(&mode, setup, seed) };
            loop {
                let line: Line<R::Setup, R::Action> = lines.read()?;
                let (Line::Act(tick, ..) | Line::Check(tick, _) | Line::End(tick, _)) = line else {
                    return Err(lines.damaged("the match starts twice"));
                };
                if !(log.ticks..=MAX_TICKS).contains(&tick) {
                    return Err(lines.damaged(format!("tick {tick} is out of order, or past {MAX_TICKS}")));
                }
                log.ticks = tick;
                match line {
                    Line::Act(_, seat, action) => log.entries.push(Entry { tick, seat, action }),
                    Line::Check(_, Hex(hash)) => log.checks.push(Check { tick, hash }),
                    Line::End(_, Hex(final_hash)) => return Ok(Self { final_hash, ..log }),
                    Line::Start { .. } => {}
                }
            }
        })
    }
}
