//! The board editor.

mod buffer;
mod grid;
mod layout;
mod meters;
mod odds;
mod picker;
mod sidebar;
mod tools;

pub(super) use buffer::EditBuffer;
use buffer::Gesture;
use grid::Grid;
use layout::{Layout, Tab};
use odds::Odds;
use parlor_engine::documents::Resolution;
use parlor_engine::{Canvas, DroppedFile, Frame, Key, Next, NextFrame, Scene, Session, Tick, Ui, theme};
use picker::Picker;
use sidebar::Sidebar;

use super::board_file::{FileVersion, Source};
use super::library::{self, NextScene};
use super::{CUSTOM_MODE, Homeward, board_art, phone};
use crate::board::{Draft, Fault, MAX_NAME_CHARS};
use crate::playable::Board;
use crate::setup::Setup;

/// An action that would close the board being edited, and so has to wait if that is unsaved.
enum PendingAction {
    Leave,
    ShowPicker,
    Open(Box<EditBuffer>),
}

pub(super) struct Editor {
    buffer: EditBuffer,
    odds: Odds,
    grid: Grid,
    sidebar: Sidebar,
    tab: Tab,
    pending_action: Option<PendingAction>,
    /// The unsaved draft that the profile holds for this editor, in case the game is closed.
    autosaved: Option<(Draft, Option<FileVersion>)>,
}

impl Editor {
    pub(super) fn open(session: &mut Session<Homeward>) -> NextScene {
        session.edit(Self::new, library::BOARDS, |progress| {
            let text = progress.unsaved_board.clone()?;
            Some((library::stem(&Draft::parse(text.as_bytes()).ok()?.name), text))
        })
    }

    fn new(session: &mut Session<Homeward>) -> Self {
        let view = &mut session.view;
        view.is_watching_file = false;
        let mut requested =
            view.next_buffer.take().or_else(|| EditBuffer::open(view.custom_file.clone()?).ok());
        let autosaved =
            session.profile.unsaved_board.as_ref().and_then(|text| Draft::parse(text.as_bytes()).ok());
        let autosaved = autosaved.map(|draft| (draft, session.profile.unsaved_base.clone()));
        // Unsaved work comes back first, and is replaced by another board only if the player says so.
        let buffer = match autosaved.clone() {
            Some((draft, base)) => {
                let buffer = EditBuffer::recovered(draft, base, &mut requested);
                session.notify(match buffer.base.as_ref().filter(|_| buffer.file.is_none()) {
                    Some(base) => {
                        session.texts.with("editor-recovered-outside", &[("file", base.stamp.name().into())])
                    }
                    None => session.texts.get("editor-recovered").into_owned(),
                });
                buffer
            }
            None => requested.take().unwrap_or_else(EditBuffer::blank),
        };
        let pending_action = requested.map(|requested| PendingAction::Open(Box::new(requested)));
        Self {
            grid: Grid::new(&buffer.draft),
            buffer,
            odds: Odds::default(),
            sidebar: Sidebar::default(),
            tab: Tab::default(),
            pending_action,
            autosaved,
        }
    }

    fn declare_toolbar(
        &mut self,
        layout: &Layout,
        session: &mut Session<Homeward>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) -> Option<NextScene> {
        let texts = &session.texts;
        let input = tick.input;
        // Shortcuts do nothing under a dialog: an undo there would answer it by dropping the unsaved work.
        let is_asking =
            self.buffer.conflict.is_some() || (self.pending_action.is_some() && self.buffer.is_unsaved());
        let shortcut = |letter| !is_asking && input.shortcut(letter);
        let buffer = &mut self.buffer;
        let [back, name, undo, redo, new, open, save, share, test] = layout.toolbar;
        let is_escaping =
            ui.back() && !self.grid.has_keyboard && !ui.is_typing() && self.pending_action.is_none();
        if ui.button(back, &texts.get("back")) || is_escaping {
            self.pending_action = Some(PendingAction::Leave);
        }
        ui.text_field(name, &texts.get("untitled"), &mut buffer.draft.name, MAX_NAME_CHARS);
        buffer.record(Some(Gesture::Name));
        if ui.enabled(buffer.can_undo()).button(undo, &texts.get("undo")) || (shortcut('Z') && !input.shift())
        {
            buffer.undo();
        }
        let is_redo_key = shortcut('Y') || (shortcut('Z') && input.shift());
        if ui.enabled(buffer.can_redo()).button(redo, &texts.get("redo")) || is_redo_key {
            buffer.redo();
        }
        if ui.button(new, &texts.get("editor-new")) {
            self.pending_action = Some(PendingAction::Open(Box::new(EditBuffer::blank())));
        }
        if ui.button(open, &texts.get("editor-open")) || shortcut('O') {
            self.pending_action = Some(PendingAction::ShowPicker);
        }
        let save_label = texts.get(if buffer.is_unsaved() { "editor-save-changes" } else { "editor-save" });
        if ui.button(save, &save_label) || shortcut('S') {
            buffer.save(tick);
        }
        let is_sharing = ui.button(share, &texts.get("share"));
        let is_testing =
            ui.primary_button(test, &texts.get("editor-test")) || (!is_asking && input.pressed(Key::F5));
        (is_sharing || is_testing).then(|| match self.board() {
            Ok(board) if is_sharing => library::share(board.draft(), session),
            Ok(board) => session.try_out(CUSTOM_MODE, Setup::solo(board)),
            Err(fault) => {
                session.notify(meters::describe(&fault, &session.texts));
                Next::Stay
            }
        })
    }

    fn board(&self) -> Result<Board, Fault> {
        let draft = &self.buffer.draft;
        self.odds.board(draft).cloned().map_or_else(|| Board::new(draft.clone()), Ok)
    }

    /// Stores a board that the player has brought, and queues it to be opened.
    fn import(session: &mut Session<Homeward>, file: &DroppedFile) -> NextScene {
        library::import_dropped(session, file, Draft::parse, |session, draft, file| {
            session.view.next_buffer = Some(EditBuffer::stored(draft, file));
            Next::Stay
        })
    }

    /// Runs the pending action, once nothing unsaved would be lost by it.
    fn run_pending_action(
        &mut self,
        session: &mut Session<Homeward>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) -> NextScene {
        if let Some(conflict) = &self.buffer.conflict {
            self.grid.has_keyboard = false;
            if let Some(resolution) = conflict.ask(ui, &session.texts) {
                if resolution == Resolution::Cancel {
                    self.pending_action = None;
                }
                self.buffer.resolve(resolution, tick);
            }
            return Next::Stay;
        }
        if self.pending_action.is_none() || self.buffer.is_saving() {
            return Next::Stay;
        }
        if self.buffer.is_unsaved() {
            self.grid.has_keyboard = false;
            let answers = ["editor-save", "editor-discard", "cancel"].map(|answer| session.texts.get(answer));
            match ui.dialog(&session.texts.get("unsaved-title"), &session.texts.get("unsaved-body"), &answers)
            {
                Some(0) => self.buffer.save(tick),
                Some(1) => self.buffer.discard(),
                Some(_) => self.pending_action = None,
                None => {}
            }
            return Next::Stay;
        }
        match self.pending_action.take() {
            Some(PendingAction::Leave) => {
                let board = self.odds.board(&self.buffer.draft).filter(|_| self.buffer.file.is_some());
                // The board that was made here is the first choice for a race.
                if let Some(board) = board {
                    session.view.custom_board = Some(board.clone());
                }
                // Workshop opens the command line's file again, with the changes saved here.
                if let Some(file) =
                    self.buffer.file.as_ref().filter(|file| matches!(file.source, Source::Outside(_)))
                {
                    session.view.custom_file = Some(file.clone());
                    session.view.unlisted_board = board.cloned();
                }
                session.title()
            }
            Some(PendingAction::ShowPicker) => Next::push(Picker::new()),
            Some(PendingAction::Open(buffer)) => {
                self.grid = Grid::new(&buffer.draft);
                self.buffer = *buffer;
                Next::Stay
            }
            None => Next::Stay,
        }
    }

    /// Keeps unsaved work in the profile, so that closing the window loses nothing, even in mid-stroke.
    fn autosave(&mut self, session: &mut Session<Homeward>) {
        let unsaved = self.buffer.is_unsaved().then_some((&self.buffer.draft, &self.buffer.base));
        if unsaved != self.autosaved.as_ref().map(|(draft, base)| (draft, base)) {
            self.autosaved = unsaved.map(|(draft, base)| (draft.clone(), base.clone()));
            let text = unsaved.map(|(draft, _)| draft.to_toml(b""));
            let base = unsaved.and_then(|(_, base)| base.clone());
            session.profile.update(move |progress| {
                progress.unsaved_board.clone_from(&text);
                progress.unsaved_base.clone_from(&base);
            });
        }
    }
}

impl Scene<Session<Homeward>> for Editor {
    fn update(&mut self, session: &mut Session<Homeward>, ui: &mut Ui, tick: &mut Tick) -> NextScene {
        if let Some(buffer) = session.view.next_buffer.take() {
            self.pending_action = Some(PendingAction::Open(Box::new(buffer)));
        }
        if let Some(notice) = self.buffer.follow_file(tick, &session.texts) {
            session.notify(notice);
        }
        let layout = Layout::new(tick.stage, self.tab);
        let testing = self.declare_toolbar(&layout, session, ui, tick);
        let texts = &session.texts;
        if let Some((row, open)) = layout.tabs {
            for (tab, area) in Tab::ALL.into_iter().zip(row.columns::<4>(6.0)) {
                if ui.tab(area, &texts.get(tab.message()), tab == open) {
                    self.tab = tab;
                }
            }
        }
        self.grid.update(&layout, &mut self.buffer, ui, tick, texts);
        self.sidebar.update(&layout, &mut self.buffer, ui, tick, texts);
        let tip = texts.get(&self.sidebar.tip.take().unwrap_or_else(|| self.grid.tip()));
        if layout.is_phone() {
            ui.paragraph(layout.tip, &tip, theme::CAPTION.centered());
        } else {
            ui.label(layout.tip, &tip, theme::CAPTION.size(17.0).centered());
        }
        let next = testing
            .or_else(|| Some(Self::import(session, tick.input.dropped_file()?)))
            .unwrap_or_else(|| self.run_pending_action(session, ui, tick));
        self.odds.update(&self.buffer.draft, tick);
        self.autosave(session);
        next
    }

    fn draw(&self, session: &Session<Homeward>, canvas: &mut Canvas, frame: Frame) {
        let screen = Layout::new(frame.stage, self.tab);
        let stage_key = phone::cache_key(frame.stage);
        let draft = &self.buffer.draft;
        canvas.cached(("homeward editor", stage_key), frame.stage, |canvas| {
            theme::room(canvas);
            board_art::felt(canvas, screen.felt);
            theme::DEFAULT.draw_panel(canvas, screen.sidebar);
        });
        let layout = self.grid.layout(draft, &screen);
        canvas.cached(
            ("homeward draft", draft.size, &draft.path, &draft.cells, layout.first, stage_key),
            screen.felt,
            |canvas| {
                board_art::ground(canvas, draft, &layout, None);
                canvas.outline(layout.area, 6.0, 1.0, theme::IVORY.alpha(0.18));
            },
        );
        if screen.shows(Tab::Odds) {
            meters::draw(&screen, &self.odds, &session.texts, canvas);
        }
        self.grid.draw(&screen, draft, &self.odds, self.sidebar.shows_odds, canvas);
    }

    fn next_frame(&self, _: &Session<Homeward>) -> NextFrame {
        let is_due = self.pending_action.is_some() && !self.buffer.is_unsaved();
        NextFrame::while_moving(self.odds.is_moving() || is_due).or(self.buffer.next_frame())
    }
}
