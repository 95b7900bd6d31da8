//! The board in the editor: its history, its file and its odds.

use parlor_engine::{Ease, History, NextFrame, Pending, Texts, Tick, Tween};

use crate::board::{Board, BoardError, Draft, Fault, Finish, Square};
use crate::view::source::{self, Watched, Written};
use crate::view::words;

const METER_SECONDS: f32 = 0.3;

/// A run of changes that one undo takes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gesture {
    Stroke,
    Name,
    Faces(usize),
}

#[derive(Debug)]
pub(in crate::view) struct Desk {
    pub(super) draft: Draft,
    /// The draft as its history last saw it.
    settled: Draft,
    history: History<Draft>,
    pub(super) gesture: Option<Gesture>,
    /// The draft as it was opened or last saved.
    saved: Draft,
    pub(super) file: Option<Watched>,
    saving: Option<(Draft, Pending<Written>)>,
}

impl Desk {
    /// With a board that has no file yet.
    pub(super) fn new(draft: Draft) -> Self {
        let (settled, saved) = (draft.clone(), draft.clone());
        Self { draft, settled, history: History::default(), gesture: None, saved, file: None, saving: None }
    }

    pub(super) fn blank() -> Self {
        Self::new(Draft {
            name: String::new(),
            size: Square::new(12, 9),
            path: (1..9).map(|column| Square::new(column, 1)).collect(),
            finish: Finish::Exact,
            cells: Default::default(),
            rolls: None,
            spares: Vec::new(),
        })
    }

    pub(in crate::view) fn open(file: Watched) -> Result<Self, BoardError> {
        let desk =
            if file.bytes().is_empty() { Self::blank() } else { Self::new(Draft::parse(file.bytes())?) };
        Ok(Self { file: Some(file), ..desk })
    }

    pub(super) fn is_unsaved(&self) -> bool {
        self.draft != self.saved
    }

    pub(super) fn is_saving(&self) -> bool {
        self.saving.is_some()
    }

    /// Makes whatever was done to the draft a step to undo, or part of the last if `gesture` goes on.
    pub(super) fn record(&mut self, gesture: Option<Gesture>) -> bool {
        if self.draft == self.settled {
            return false;
        }
        let before = std::mem::replace(&mut self.settled, self.draft.clone());
        if gesture.is_none() || gesture != self.gesture {
            self.history.record(before);
        }
        self.gesture = gesture;
        true
    }

    pub(super) fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub(super) fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub(super) fn undo(&mut self) {
        self.history.undo(&mut self.settled);
        (self.draft, self.gesture) = (self.settled.clone(), None);
    }

    pub(super) fn redo(&mut self) {
        self.history.redo(&mut self.settled);
        (self.draft, self.gesture) = (self.settled.clone(), None);
    }

    pub(super) fn discard(&mut self) {
        self.draft = self.saved.clone();
        self.record(None);
    }

    pub(super) fn save(&mut self, tick: &mut Tick) {
        if self.saving.is_none() {
            // A read that is under way would bring back what was there before.
            self.file = self.file.clone();
            self.saving = Some((self.draft.clone(), source::write(&self.draft, self.file.as_ref(), tick)));
        }
    }

    /// Hears how a save went, or reloads the file if it has changed. Gives what to tell the player.
    pub(super) fn follow_file(&mut self, tick: &mut Tick, texts: &Texts) -> Option<String> {
        if let Some((_, pending)) = &self.saving {
            let written = pending.take()?;
            let (draft, _) = self.saving.take()?;
            return Some(match written {
                Ok((file, place)) => {
                    (self.file, self.saved) = (Some(file), draft);
                    texts.with("file-saved", &[("file", place.into())])
                }
                Err(cause) => texts.with("file-not-saved", &[("cause", cause.into())]),
            });
        }
        let file = self.file.as_mut()?;
        let name = file.has_changed(tick).then(|| file.source.name())?;
        Some(match Draft::parse(file.bytes()) {
            Ok(draft) => {
                let message = if self.is_unsaved() { "file-reloaded-over" } else { "file-reloaded" };
                (self.saved, self.draft) = (draft.clone(), draft);
                self.record(None);
                texts.with(message, &[("file", name.into())])
            }
            Err(error) => words::bad_file(&name, error, texts),
        })
    }

    pub(super) fn next_frame(&self) -> NextFrame {
        self.file.as_ref().filter(|_| self.saving.is_none()).map_or(NextFrame::OnEvent, Watched::next_frame)
    }
}

/// The odds of the draft, worked out in the background one version at a time.
#[derive(Debug, Default)]
pub(super) struct Odds {
    asked: Option<Draft>,
    solving: Option<Pending<Result<Board, Fault>>>,
    /// Of the latest version that has been solved.
    pub(super) answer: Option<Result<Board, Fault>>,
    pub(super) win: Tween<f64>,
    pub(super) win_random: Tween<f64>,
}

impl Odds {
    pub(super) fn update(&mut self, draft: &Draft, tick: &mut Tick) {
        if let Some(answer) = self.solving.as_ref().and_then(Pending::take) {
            let analysis = answer.as_ref().ok().map(Board::analysis);
            self.win.go_to(analysis.map_or(0.0, |found| found.win), METER_SECONDS, Ease::Out);
            self.win_random.go_to(analysis.map_or(0.0, |found| found.win_random), METER_SECONDS, Ease::Out);
            (self.answer, self.solving) = (Some(answer), None);
        }
        if self.solving.is_none() && self.asked.as_ref() != Some(draft) {
            let draft = self.asked.insert(draft.clone()).clone();
            self.solving =
                Some(tick.background(move || Board::new(draft).inspect(|board| _ = board.analysis())));
        }
        self.win.update(tick.dt);
        self.win_random.update(tick.dt);
    }

    /// The solved board, if it is `draft` as that is now.
    pub(super) fn board(&self, draft: &Draft) -> Option<&Board> {
        self.answer.as_ref()?.as_ref().ok().filter(|board| board.draft() == draft)
    }

    pub(super) fn is_moving(&self) -> bool {
        self.win.is_moving() || self.win_random.is_moving()
    }
}
