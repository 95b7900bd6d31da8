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
use parlor_engine::documents::Resolution;
use parlor_engine::{
    Canvas, Event, Frame, Key, Next, NextFrame, Rect, STAGE, Scene, Session, Tick, Ui, theme,
};
use picker::Picker;
use settings::Sidebar;

use super::source::{Base, Source};
use super::{CUSTOM_MODE, Homeward, library, meadow};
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
    kept: Option<(Draft, Option<Base>)>,
}

impl Editor {
    pub(super) fn open(session: &mut Session<Homeward>) -> Step {
        session.edit(Self::new, library::BOARDS, |progress| {
            let text = progress.unsaved_board.clone()?;
            Some((library::stem(&Draft::parse(text.as_bytes()).ok()?.name), text))
        })
    }

    fn new(session: &mut Session<Homeward>) -> Self {
        let view = &mut session.view;
        view.is_watching = false;
        let mut given = view.desk.take().or_else(|| Desk::open(view.own_file.clone()?).ok());
        let kept = session.profile.unsaved_board.as_ref().and_then(|text| Draft::parse(text.as_bytes()).ok());
        let kept = kept.map(|draft| (draft, session.profile.unsaved_base.clone()));
        // Unsaved work comes back first, and is given up for another board only if the player says so.
        let desk = match kept.clone() {
            Some((draft, base)) => {
                let desk = Desk::recovered(draft, base, &mut given);
                session.notify(match desk.base.as_ref().filter(|_| desk.file.is_none()) {
                    Some(base) => {
                        session.texts.with("editor-recovered-outside", &[("file", base.stamp.name().into())])
                    }
                    None => session.texts.get("editor-recovered").into_owned(),
                });
                desk
            }
            None => given.take().unwrap_or_else(Desk::blank),
        };
        let intent = given.map(|given| Intent::TakeUp(Box::new(given)));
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
        let is_escaping = ui.back() && !self.grid.has_keys && !ui.is_typing() && self.intent.is_none();
        if ui.button(slot(grid::TOOLBOX.width), &texts.get("back")) || is_escaping {
            self.intent = Some(Intent::Leave);
        }
        ui.text_field(slot(306.0), &texts.get("untitled"), &mut desk.draft.name, LONGEST_NAME);
        desk.record(Some(Gesture::Name));
        if ui.enabled(desk.can_undo()).button(slot(108.0), &texts.get("undo"))
            || (input.shortcut('Z') && !input.shift())
        {
            desk.undo();
        }
        let is_redo_key = input.shortcut('Y') || (input.shortcut('Z') && input.shift());
        if ui.enabled(desk.can_redo()).button(slot(108.0), &texts.get("redo")) || is_redo_key {
            desk.redo();
        }
        if ui.button(slot(108.0), &texts.get("editor-new")) {
            self.intent = Some(Intent::TakeUp(Box::new(Desk::blank())));
        }
        if ui.button(slot(108.0), &texts.get("editor-open")) || input.shortcut('O') {
            self.intent = Some(Intent::Pick);
        }
        let save = texts.get(if desk.is_unsaved() { "editor-save-changes" } else { "editor-save" });
        if ui.button(slot(118.0), &save) || input.shortcut('S') {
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

    /// Keeps a dropped board, and then offers it to the desk.
    fn hear_drops(session: &mut Session<Homeward>, tick: &Tick) -> Option<Step> {
        let file = tick.input.events().iter().find_map(|event| match event {
            Event::FileDropped(file) => Some(file),
            _ => None,
        })?;
        Some(library::take_in(session, file, Draft::parse, |session, draft, file| {
            session.view.desk = Some(Desk::stored(draft, file));
            Next::Stay
        }))
    }

    /// Carries out the intent, once nothing unsaved would be lost by it.
    fn pursue_intent(&mut self, session: &mut Session<Homeward>, ui: &mut Ui, tick: &mut Tick) -> Step {
        if let Some(conflict) = &self.desk.conflict {
            self.grid.has_keys = false;
            if let Some(resolution) = conflict.ask(ui, &session.texts) {
                self.intent.take_if(|_| resolution == Resolution::Cancel);
                self.desk.resolve(resolution, tick);
            }
            return Next::Stay;
        }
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
                let board = self.odds.board(&self.desk.draft).filter(|_| self.desk.file.is_some());
                // The board that was made here is the first choice for a race.
                if let Some(board) = board {
                    session.view.own_board = Some(board.clone());
                }
                // Workshop opens the command line's file again, as it is by now.
                if let Some(file) =
                    self.desk.file.as_ref().filter(|file| matches!(file.source, Source::Outside(_)))
                {
                    session.view.own_file = Some(file.clone());
                    session.view.unkept_board = board.cloned();
                }
                session.title()
            }
            Some(Intent::Pick) => Next::push(Picker::new()),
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

    /// Keeps unsaved work in the profile, so that closing the window loses nothing, even in mid-stroke.
    fn keep_unsaved(&mut self, session: &mut Session<Homeward>) {
        let unsaved = self.desk.is_unsaved().then_some((&self.desk.draft, &self.desk.base));
        if unsaved != self.kept.as_ref().map(|(draft, base)| (draft, base)) {
            self.kept = unsaved.map(|(draft, base)| (draft.clone(), base.clone()));
            let text = unsaved.map(|(draft, _)| draft.written_over(b""));
            let base = unsaved.and_then(|(_, base)| base.clone());
            session.profile.update(move |progress| {
                progress.unsaved_board.clone_from(&text);
                progress.unsaved_base.clone_from(&base);
            });
        }
    }
}

impl Scene<Session<Homeward>> for Editor {
    fn update(&mut self, session: &mut Session<Homeward>, ui: &mut Ui, tick: &mut Tick) -> Step {
        if let Some(desk) = session.view.desk.take() {
            self.intent = Some(Intent::TakeUp(Box::new(desk)));
        }
        if let Some(news) = self.desk.follow_file(tick, &session.texts) {
            session.notify(news);
        }
        let testing = self.declare_toolbar(session, ui, tick);
        self.grid.update(&mut self.desk, ui, tick, &session.texts);
        self.sidebar.update(&mut self.desk, ui, tick, &session.texts);
        let tip = Rect::new(FELT.x, FELT.bottom() + 6.0, FELT.width, BODY.bottom() - FELT.bottom() - 6.0);
        let message = self.sidebar.tip.take().unwrap_or_else(|| self.grid.tip());
        ui.label(tip, &session.texts.get(&message), theme::CAPTION.size(17.0).centered());
        let next = testing
            .or_else(|| Self::hear_drops(session, tick))
            .unwrap_or_else(|| self.pursue_intent(session, ui, tick));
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
