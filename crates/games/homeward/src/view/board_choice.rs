//! The boards that a race can be run on, and the control that picks one.

use parlor_engine::{Rect, Session, Texts, Tick, Ui};

use super::library::{BoardLister, OwnBoard};
use super::{Homeward, labels};
use crate::playable::Board;
use crate::setup::{Player, Setup};
use crate::shipped::{CLASSIC, RACES};

pub(super) struct BoardChoice {
    /// Each with no players yet.
    boards: Vec<Setup>,
    names: Vec<String>,
    chosen: usize,
    lister: BoardLister,
    /// The board to select once it is listed.
    wanted: Option<Board>,
}

impl BoardChoice {
    pub(super) fn new(wanted: Option<Board>, session: &Session<Homeward>) -> Self {
        let mut choice =
            Self { boards: Vec::new(), names: Vec::new(), chosen: 0, lister: BoardLister::default(), wanted };
        choice.offer(Vec::new(), session);
        choice
    }

    /// Offers the game's boards, and then those of the player's that can be played.
    fn offer(&mut self, own: Vec<OwnBoard>, session: &Session<Homeward>) {
        let unlisted = session.view.unlisted_board.clone().map(|board| Setup::race(board, Vec::new()));
        let shipped = RACES.into_iter().chain([CLASSIC]).map(|shipped| shipped.setup(Vec::new()));
        self.boards = unlisted.into_iter().chain(shipped).collect();
        self.names = self.boards.iter().map(|setup| labels::title(setup, &session.texts)).collect();
        for OwnBoard { title, file } in own {
            if let Some(board) = file.value.ok().and_then(|draft| Board::new(draft).ok()) {
                self.boards.push(Setup::race(board, Vec::new()));
                self.names.push(title);
            }
        }
        self.chosen =
            self.boards.iter().position(|setup| Some(&setup.board) == self.wanted.as_ref()).unwrap_or(0);
    }

    /// Lists the player's boards again whenever they may have changed.
    pub(super) fn refresh(&mut self, session: &mut Session<Homeward>, tick: &mut Tick) {
        if let Some(own) = self.lister.update(session, tick) {
            self.offer(own, session);
        }
    }

    pub(super) fn show(&mut self, area: Rect, texts: &Texts, ui: &mut Ui) {
        if ui.choice(area, &texts.get("race-board"), &self.names, &mut self.chosen) {
            self.wanted = Some(self.board().clone());
        }
    }

    pub(super) fn board(&self) -> &Board {
        &self.boards[self.chosen].board
    }

    pub(super) fn setup(&self, players: Vec<Player>) -> Setup {
        Setup { players, ..self.boards[self.chosen].clone() }
    }
}

impl std::fmt::Debug for BoardChoice {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "BoardChoice({:?})", self.board())
    }
}
