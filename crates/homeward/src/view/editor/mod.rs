//! The board editor.

mod desk;
mod grid;
mod meters;
mod picker;
mod settings;
mod tools;

pub(super) use desk::Desk;
use desk::{Gesture, Odds};
use grid::{FELT, Grid};
use parlor_engine::{
    Canvas, Event, Frame, Key, Next, NextFrame, Rect, STAGE, Scene, Session, Tick, Ui, theme,
};
use picker::Picker;
use settings::Sidebar;

use super::source::Source;
use super::{CUSTOM_MODE, Homeward, meadow, words};
use crate::board::{Board, Draft, LONGEST_NAME};
use crate::rules::Setup;

const TOOLBAR: Rect = Rect::new(24.0, 16.0, STAGE.width - 48.0, 46.0);
const BODY: Rect = Rect::new(24.0, 76.0, STAGE.width - 48.0, STAGE.height - 92.0);
const SIDEBAR: Rect = Rect::new(BODY.right() - 336.0, BODY.y, 336.0, BODY.height);
const BUTTON_GAP: f32 = 8.0;

type Step = Next<Session<Homeward>>;

/// Something that would put the board on the desk away.
enum Intent {
    Leave,
    Pick,
    TakeUp(Box<Desk>),
}

pub(super) struct Editor {
    desk: Desk,
    odds: Odds,
    grid: Grid,
    sidebar: Sidebar,
    /// What waits for an answer about unsaved changes, or for them to be saved.
    intent: Option<Intent>,
    /// The unsaved draft that the profile holds for this editor, in case the game is closed.
    kept: Option<Draft>,
}

impl Editor {
    pub(super) fn new(session: &mut Session<Homeward>) -> Self {
        let view = &mut session.view;
        view.is_watching = false;
        let given = view.desk.take().or_else(|| Desk::open(view.own_file.clone()?).ok());
        let kept = session.profile.unsaved_board.as_ref();
        let kept = kept.and_then(|text| Draft::parse(text.as_bytes()).ok());
        // Unsaved work comes back first, and is given up for another board only if the player says so.
        let (mut desk, intent) = match given {
            Some(given) if kept.is_some() => (Desk::blank(), Some(Intent::TakeUp(Box::new(given)))),
            given => (given.unwrap_or_else(Desk::blank), None),
        };
        if let Some(draft) = &kept {
            desk.draft = draft.clone();
            desk.record(None);
            session.notify(session.texts.get("editor-recovered").into_owned());
        }
        Self {
            grid: Grid::new(&desk.draft),
            desk,
            odds: Odds::default(),
            sidebar: Sidebar::default(),
            intent,
            kept,
        }
    }

    fn declare_toolbar(
        &mut self,
        session: &mut Session<Homeward>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) -> Option<Step> {
        let (texts, input, desk, mut bar) = (&session.texts, tick.input, &mut self.desk, TOOLBAR);
        let mut slot = |width: f32| bar.cut_left(width + BUTTON_GAP).cut_left(width);
        let shortcut = |key| input.command() && input.repeated(key);
        let is_escaping = ui.back() && !self.grid.has_keys && !ui.is_typing() && self.intent.is_none();
        if ui.button(slot(grid::TOOLBOX.width), &texts.get("back")) || is_escaping {
            self.intent = Some(Intent::Leave);
        }
        ui.text_field(slot(306.0), &texts.get("untitled"), &mut desk.draft.name, LONGEST_NAME);
        desk.record(Some(Gesture::Name));
        if ui.enabled(desk.can_undo()).button(slot(108.0), &texts.get("undo"))
            || (shortcut(Key::Z) && !input.shift())
        {
            desk.undo();
        }
        let is_redo_key = shortcut(Key::Y) || (shortcut(Key::Z) && input.shift());
        if ui.enabled(desk.can_redo()).button(slot(108.0), &texts.get("redo")) || is_redo_key {
            desk.redo();
        }
        if ui.button(slot(108.0), &texts.get("editor-new")) {
            self.intent = Some(Intent::TakeUp(Box::new(Desk::blank())));
        }
        if ui.button(slot(108.0), &texts.get("editor-open")) || shortcut(Key::O) {
            self.intent = Some(Intent::Pick);
        }
        let save = texts.get(if desk.is_unsaved() { "editor-save-changes" } else { "editor-save" });
        if ui.button(slot(118.0), &save) || shortcut(Key::S) {
            desk.save(tick);
        }
        (ui.primary_button(bar, &texts.get("editor-test")) || input.pressed(Key::F5))
            .then(|| self.test(session))
    }

    fn test(&self, session: &mut Session<Homeward>) -> Step {
        let draft = &self.desk.draft;
        match self.odds.board(draft).cloned().map_or_else(|| Board::new(draft.clone()), Ok) {
            Ok(board) => session.try_out(CUSTOM_MODE, Setup::solo(board)),
            Err(fault) => {
                session.notify(meters::describe(&fault, &session.texts));
                Next::Stay
            }
        }
    }

    fn hear_drops(&mut self, session: &mut Session<Homeward>, tick: &Tick) {
        for event in tick.input.events() {
            let Event::FileDropped(file) = event else { continue };
            match file
                .contents
                .clone()
                .and_then(|bytes| Draft::parse(&bytes).map_err(|error| error.to_string()))
            {
                Ok(draft) => self.intent = Some(Intent::TakeUp(Box::new(Desk::new(draft)))),
                Err(cause) => session.notify(words::bad_file(&file.name, cause, &session.texts)),
            }
        }
    }

    /// Carries out the intent, once nothing unsaved would be lost by it.
    fn pursue_intent(&mut self, session: &mut Session<Homeward>, ui: &mut Ui, tick: &mut Tick) -> Step {
        if self.intent.is_none() || self.desk.is_saving() {
            return Next::Stay;
        }
        if self.desk.is_unsaved() {
            self.grid.has_keys = false;
            let answers = ["editor-save", "editor-discard", "cancel"].map(|answer| session.texts.get(answer));
            match ui.dialog(&session.texts.get("unsaved-title"), &session.texts.get("unsaved-body"), &answers)
            {
                Some(0) => self.desk.save(tick),
                Some(1) => self.desk.discard(),
                Some(_) => self.intent = None,
                None => {}
            }
            return Next::Stay;
        }
        match self.intent.take() {
            Some(Intent::Leave) => {
                // The board that was made here is offered for a race.
                if let Some(board) = self.odds.board(&self.desk.draft).filter(|_| self.desk.file.is_some()) {
                    session.view.own_board = Some(board.clone());
                }
                // Workshop opens the command line's file again, as it is by now.
                if let Some(file) =
                    self.desk.file.as_ref().filter(|file| matches!(file.source, Source::Outside(_)))
                {
                    session.view.own_file = Some(file.clone());
                }
                session.title()
            }
            Some(Intent::Pick) => Next::push(Picker::new(tick)),
            Some(Intent::TakeUp(desk)) => {
                self.take_up(*desk);
                Next::Stay
            }
            None => Next::Stay,
        }
    }

    fn take_up(&mut self, desk: Desk) {
        (self.grid, self.desk) = (Grid::new(&desk.draft), desk);
    }

    fn keep_unsaved(&mut self, session: &mut Session<Homeward>) {
        let unsaved = self.desk.is_unsaved().then_some(&self.desk.draft);
        if unsaved != self.kept.as_ref() && !self.grid.is_dragging {
            let text = unsaved.map(|draft| draft.written_over(b""));
            session.profile.update(move |progress| progress.unsaved_board.clone_from(&text));
            self.kept = unsaved.cloned();
        }
    }
}

impl Scene<Session<Homeward>> for Editor {
    fn update(&mut self, session: &mut Session<Homeward>, ui: &mut Ui, tick: &mut Tick) -> Step {
        if let Some(desk) = session.view.desk.take() {
            self.take_up(desk);
        }
        if let Some(news) = self.desk.follow_file(tick, &session.texts) {
            session.notify(news);
        }
        self.hear_drops(session, tick);
        let testing = self.declare_toolbar(session, ui, tick);
        self.grid.update(&mut self.desk, ui, tick, &session.texts);
        self.sidebar.update(&mut self.desk, ui, tick, &session.texts);
        let tip = Rect::new(FELT.x, FELT.bottom() + 6.0, FELT.width, BODY.bottom() - FELT.bottom() - 6.0);
        let message = self.sidebar.tip.take().unwrap_or_else(|| self.grid.tip());
        ui.label(tip, &session.texts.get(&message), theme::CAPTION.size(17.0).centered());
        let next = testing.unwrap_or_else(|| self.pursue_intent(session, ui, tick));
        self.odds.update(&self.desk.draft, tick);
        self.keep_unsaved(session);
        next
    }

    fn draw(&self, session: &Session<Homeward>, canvas: &mut Canvas, _: Frame) {
        let draft = &self.desk.draft;
        canvas.cached("homeward desk", STAGE, |canvas| {
            theme::room(canvas);
            meadow::felt(canvas, FELT);
            theme::panel(canvas, SIDEBAR);
        });
        let layout = self.grid.layout(draft);
        canvas.cached(
            ("homeward draft", draft.size, &draft.path, &draft.cells, layout.first),
            FELT,
            |canvas| {
                meadow::ground(canvas, draft, &layout);
                canvas.outline(layout.area, 6.0, 1.0, theme::IVORY.alpha(0.18));
            },
        );
        meters::draw(&self.odds, &session.texts, canvas);
        self.grid.draw(draft, &self.odds, self.sidebar.shows_odds, canvas);
    }

    fn next_frame(&self, _: &Session<Homeward>) -> NextFrame {
        let is_due = self.intent.is_some() && !self.desk.is_unsaved();
        NextFrame::while_moving(self.odds.is_moving() || is_due).or(self.desk.next_frame())
    }
}
