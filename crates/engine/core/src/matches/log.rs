//! A match as it is stored.

use std::sync::{Arc, Mutex, PoisonError};

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::{Rules, Seat};
use crate::FormatError;
use crate::sealed::{self, Format, Hex};

/// Over three days at 60 ticks per second. It bounds how long a log can keep a replay busy.
pub(super) const MAX_TICKS: u32 = 1 << 24;
const FORMAT: Format = Format { name: "parlor-log", version: 2 };
/// For a log that holds no state, so that earlier releases can read it.
const FORMAT_WITHOUT_STATES: Format = Format { version: 1, ..FORMAT };
const MAX_RESUME_POINTS: usize = 8;
/// Every autosave writes them again. The latest is kept whatever its size.
const MAX_RESUME_BYTES: usize = 256 << 10;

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

/// Where a match went on from a saved state. If the rules had changed by then, what came before no longer plays,
/// and a replay starts here.
#[derive(Clone, Debug)]
pub(super) struct ResumePoint {
    pub(super) tick: u32,
    /// How many actions came before it.
    pub(super) entries: usize,
    pub(super) json: Arc<str>,
}

/// The state at the end of a save.
#[derive(Clone, Debug)]
pub(super) enum SavedState<R> {
    /// Made by this program, and so by these rules. The mutex only keeps a log `Sync`.
    InMemory(Arc<Mutex<R>>),
    /// From a file. It is parsed on resuming, so that a state of another shape does not spoil the log.
    Json(Arc<str>),
}

/// The setup, seed and actions of a match: a save, or a replay. Play it with [`Replay`](super::Replay), or go on
/// from it with [`Match::resume`](super::Match::resume).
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
    pub(super) resume_points: Vec<ResumePoint>,
    pub(super) state: Option<SavedState<R>>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Line<S, A> {
    Start {
        mode: String,
        seed: u64,
        assisted: bool,
        setup: S,
    },
    Act(u32, Seat, A),
    Check(u32, Hex),
    /// The line after this one is a state, as it is after `State`.
    Resume(u32),
    State(u32),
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
            resume_points: Vec::new(),
            state: None,
        }
    }

    /// The log of the same match before anything has happened.
    pub(super) fn beginning(&self) -> Self {
        Self {
            revision: self.revision,
            assisted: self.assisted,
            ..Self::empty(&self.mode, self.setup.clone(), self.seed)
        }
    }

    /// Notes that the match goes on from here with this state, and forgets the oldest such points.
    pub(super) fn add_resume_point(&mut self, json: Arc<str>) {
        let point = ResumePoint { tick: self.ticks, entries: self.entries.len(), json };
        let points = &mut self.resume_points;
        points.pop_if(|last| (last.tick, last.entries) == (point.tick, point.entries));
        points.push(point);
        let bytes = |points: &[ResumePoint]| points.iter().map(|point| point.json.len()).sum::<usize>();
        while points.len() > MAX_RESUME_POINTS || (points.len() > 1 && bytes(points) > MAX_RESUME_BYTES) {
            points.remove(0);
        }
    }

    pub(super) fn forget_later_resume_points(&mut self) {
        self.resume_points.retain(|point| point.tick <= self.ticks && point.entries <= self.entries.len());
    }

    /// The label that the match was started with.
    pub fn mode(&self) -> &str {
        &self.mode
    }

    /// The seed that the match started from.
    pub fn seed(&self) -> u64 {
        self.seed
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

    /// The log as a file. It fails only for a setup or action that JSON cannot hold, or a state that serde refuses.
    pub fn to_bytes(&self) -> Result<Vec<u8>, FormatError> {
        let has_states = self.state.is_some() || !self.resume_points.is_empty();
        let mut file = sealed::Writer::new(if has_states { FORMAT } else { FORMAT_WITHOUT_STATES })?;
        file.line(&Origin { game: R::GAME.to_owned(), revision: self.revision })?;
        let mut checks = self.checks.iter().peekable();
        let mut write = |file: &mut sealed::Writer, line: Line<&R::Setup, &R::Action>| {
            while let Some(check) = checks.next_if(|check| Some(check.tick) <= line.tick()) {
                file.line(&Line::<&R::Setup, &R::Action>::Check(check.tick, Hex(check.hash)))?;
            }
            file.line(&line)
        };
        let Self { seed, assisted, ref setup, .. } = *self;
        write(&mut file, Line::Start { mode: self.mode.clone(), seed, assisted, setup })?;
        let mut resume_points = self.resume_points.iter().peekable();
        for index in 0..=self.entries.len() {
            while let Some(point) = resume_points.next_if(|point| point.entries == index) {
                write(&mut file, Line::Resume(point.tick))?;
                file.json_line(&point.json);
            }
            if let Some(entry) = self.entries.get(index) {
                write(&mut file, Line::Act(entry.tick, entry.seat, &entry.action))?;
            }
        }
        if let Some(state) = &self.state {
            write(&mut file, Line::State(self.ticks))?;
            file.json_line(&state.to_json()?);
        }
        write(&mut file, Line::End(self.ticks, Hex(self.final_hash)))?;
        file.finish()
    }

    /// Reads a file, and refuses one that is damaged, of another game or from a newer release.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FormatError> {
        // Whether the setup or an action is what could not be read.
        let mut is_misfit = false;
        match sealed::read(bytes, FORMAT, |lines| Self::read(lines, &mut is_misfit)) {
            Err(FormatError::Damaged { line, cause }) if is_misfit && is_intact(bytes) => {
                Err(FormatError::Outdated { line, cause })
            }
            result => result,
        }
    }

    fn read(lines: &mut sealed::Lines, is_misfit: &mut bool) -> Result<Self, FormatError> {
        let Origin { game, revision } = lines.read()?;
        if game != R::GAME {
            return Err(FormatError::OtherGame { found: game, expected: R::GAME });
        } else if revision > R::REVISION {
            return Err(FormatError::Newer { what: "rules revision", found: revision, known: R::REVISION });
        } else if revision == 0 {
            return Err(lines.damaged("rules revisions start at 1"));
        }
        let mut next = |lines: &mut sealed::Lines| {
            lines.read::<Line<R::Setup, R::Action>>().inspect_err(|_| *is_misfit = true)
        };
        let Line::Start { mode, seed, assisted, setup } = next(lines)? else {
            return Err(lines.damaged("the start of the match is missing"));
        };
        let mut log = Self { revision, assisted, ..Self::empty(&mode, setup, seed) };
        loop {
            let line = next(lines)?;
            let tick = line.tick().ok_or_else(|| lines.damaged("the match starts twice"))?;
            if !(log.ticks..=MAX_TICKS).contains(&tick) {
                return Err(lines.damaged(format!("tick {tick} is out of order, or past {MAX_TICKS}")));
            } else if log.state.is_some() && !matches!(line, Line::End(..) if tick == log.ticks) {
                return Err(lines.damaged("the match goes on after its saved state"));
            }
            log.ticks = tick;
            match line {
                Line::Act(_, seat, action) => log.entries.push(Entry { tick, seat, action }),
                Line::Check(_, Hex(hash)) => log.checks.push(Check { tick, hash }),
                Line::Resume(_) => log.add_resume_point(lines.read_json()?.into()),
                Line::State(_) => log.state = Some(SavedState::Json(lines.read_json()?.into())),
                Line::End(_, Hex(final_hash)) => return Ok(Self { final_hash, ..log }),
                Line::Start { .. } => {}
            }
        }
    }
}

/// Whether a file is a log with the right checksum, whatever the game makes of its setup and actions.
fn is_intact(bytes: &[u8]) -> bool {
    let skim = |lines: &mut sealed::Lines| {
        lines.read::<Origin>()?;
        loop {
            match lines.read::<Line<IgnoredAny, IgnoredAny>>()? {
                Line::Resume(_) | Line::State(_) => _ = lines.read_json()?,
                Line::End(..) => return Ok(()),
                _ => {}
            }
        }
    };
    sealed::read(bytes, FORMAT, skim).is_ok()
}

impl<S, A> Line<S, A> {
    fn tick(&self) -> Option<u32> {
        match *self {
            Self::Start { .. } => None,
            Self::Act(tick, ..) | Self::Check(tick, _) | Self::End(tick, _) => Some(tick),
            Self::Resume(tick) | Self::State(tick) => Some(tick),
        }
    }
}

impl<R: Rules> SavedState<R> {
    fn to_json(&self) -> Result<Arc<str>, FormatError> {
        match self {
            Self::Json(json) => Ok(json.clone()),
            Self::InMemory(state) => R::STATE
                .write(&state.lock().unwrap_or_else(PoisonError::into_inner))
                .map(Arc::from)
                .map_err(|error| FormatError::Unwritable(error.to_string())),
        }
    }
}
