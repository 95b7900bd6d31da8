//! The level editor.

mod draft;
mod easel;
mod saving;

use draft::{Draft, MOST_LEVELS};
use easel::Easel;
use parlor_engine::documents::{Conflict, DocumentError, Resolution, Stamp};
use parlor_engine::theme::{self, GAP};
use parlor_engine::{Canvas, Frame, Icon, Key, Next, Pending, Rect, STAGE, Scene, Session, Texts, Tick, Ui};
use saving::{Saved, Target};

use super::library::{self, SETS};
use super::{ARCADE, Breakout, Progress, dropped_file};
use crate::levels::{COLUMNS, Level, LevelSet, ROWS};
use crate::rules::{Campaign, Setup};

/// Of a name that is typed here, in characters. Longer ones from a file are kept.
const LONGEST_NAME: usize = 31;
const BAR_HEIGHT: f32 = 46.0;
const CAPTION_HEIGHT: f32 = 22.0;
const CELL_HEIGHT: f32 = 28.0;

struct Layout {
    names: Rect,
    levels: Rect,
    grid: Rect,
    palette: Rect,
    tools: Rect,
    exits: Rect,
    hint: Rect,
}

const LAYOUT: Layout = {
    let mut page = STAGE.inset_by(36.0, 0.0);
    page.cut_top(CAPTION_HEIGHT + 6.0);
    let hint = page.cut_bottom(40.0);
    let mut left = page.cut_left(COLUMNS as f32 * 2.0 * CELL_HEIGHT + 16.0);
    page.cut_left(16.0);
    let (names, levels) = (left.cut_top(BAR_HEIGHT), page.cut_top(BAR_HEIGHT));
    let (tools, exits) = (left.cut_bottom(BAR_HEIGHT), page.cut_bottom(BAR_HEIGHT));
    let grid = left.centered(left.width - 16.0, ROWS as f32 * CELL_HEIGHT);
    Layout { names, levels, grid, palette: page.centered(page.width, grid.height + 16.0), tools, exits, hint }
};

/// A set to edit.
#[derive(Clone)]
pub(super) struct Source {
    pub(super) set: LevelSet,
    pub(super) level: usize,
    /// Its file, if it is one of the player's own.
    pub(super) file: Option<Stamp>,
}

enum Question {
    /// Whether to give up unsaved work for this set, or for a blank one.
    Discard(Option<Source>),
    /// Whether this file takes the draft's new name, or the draft is saved beside it.
    Rename(Stamp),
    Conflict(Conflict),
}

/// How far a new set is with finding a name that no other has.
enum Naming {
    Due,
    Searching(Pending<Result<String, DocumentError>>),
    Done,
}

pub(super) struct Editor {
    draft: Draft,
    easel: Easel,
    /// The file that this draft came from or was last saved as.
    file: Option<Stamp>,
    /// The revisions of the draft that its file, and the profile's copy, hold.
    saved: Option<u64>,
    kept: u64,
    naming: Naming,
    question: Option<Question>,
    saving: Option<Pending<Saved>>,
    /// The key of the button that is pointed at, if a message explains it.
    pointed: Option<&'static str>,
}

impl Editor {
    /// Unsaved work from last time comes back, and is given up for `source` only if the player says so.
    pub(super) fn open(session: &mut Session<Breakout>, source: Option<Source>) -> Next<Session<Breakout>> {
        session.edit(
            move |session| Self::new(session, source.clone()),
            SETS,
            |progress| progress.draft.as_ref().map(|set| (set.name().to_owned(), set.to_text())),
        )
    }

    fn new(session: &Session<Breakout>, source: Option<Source>) -> Self {
        let Progress { draft: unsaved, draft_file, .. } = &*session.profile;
        let mut editor = Self {
            draft: unsaved.as_ref().map_or_else(|| Draft::blank(""), |set| Draft::of(set, 0)),
            easel: Easel::default(),
            file: draft_file.clone(),
            saved: unsaved.is_none().then_some(0),
            kept: 0,
            naming: Naming::Done,
            question: None,
            saving: None,
            pointed: None,
        };
        if source.is_some() || unsaved.is_none() {
            editor.offer(source, &session.texts);
        }
        editor
    }

    fn is_saved(&self) -> bool {
        self.saved == Some(self.draft.revision)
    }

    fn offer(&mut self, source: Option<Source>, texts: &Texts) {
        if self.is_saved() {
            self.take_up(source, texts);
        } else {
            self.question = Some(Question::Discard(source));
        }
    }

    fn take_up(&mut self, source: Option<Source>, texts: &Texts) {
        self.draft =
            source.as_ref().map_or_else(|| Draft::blank(""), |source| Draft::of(&source.set, source.level));
        self.naming = Naming::Done;
        // Records go by a set's name, so a changed copy of ours must not share it.
        if source.as_ref().is_none_or(|source| source.file.is_none() && source.set == LevelSet::built_in()) {
            self.draft.name = texts.get("new-set-name").into_owned();
            self.naming = Naming::Due;
        }
        self.file = source.and_then(|source| source.file);
        self.saved = Some(0);
        self.kept = 0;
        self.saving = None;
    }

    fn find_name(&mut self, tick: &mut Tick) {
        match &self.naming {
            Naming::Due => {
                let wanted = self.draft.name.clone();
                self.naming = Naming::Searching(tick.storage(move |files| SETS.unused_name(files, &wanted)));
            }
            Naming::Searching(search) => {
                // If the folder cannot be listed, saving will say so.
                if let Some(Ok(name)) = search.take() {
                    self.draft.name = name;
                    self.naming = Naming::Done;
                }
            }
            Naming::Done => {}
        }
    }

    fn save(&mut self, tick: &mut Tick) {
        match self.file.clone() {
            _ if self.saving.is_some() => {}
            Some(file) if file.name() != self.draft.name.trim() => {
                self.question = Some(Question::Rename(file))
            }
            file => self.save_to(Target::Named(file), tick),
        }
    }

    fn save_to(&mut self, target: Target, tick: &mut Tick) {
        let (set, revision) = (self.draft.to_set(), self.draft.revision);
        self.saving = Some(tick.storage(move |files| saving::write(files, &set, revision, target)));
    }

    fn hear_of_saving(&mut self, session: &mut Session<Breakout>, tick: &mut Tick) {
        let Some(Saved { revision, renamed, outcome }) = self.saving.as_ref().and_then(Pending::take) else {
            return;
        };
        self.saving = None;
        if let Some((old, new)) = renamed {
            self.file = Some(new.clone());
            session.profile.update(move |progress| progress.rename_set(old.name(), new.name()));
        }
        match outcome {
            Ok((file, place)) => {
                let name = file.name().to_owned();
                if revision == self.draft.revision {
                    self.draft.name.clone_from(&name);
                }
                self.file = Some(file);
                self.saved = Some(revision);
                session.view.library.newest = Some(name.clone());
                session.profile.update(move |progress| progress.set.clone_from(&name));
                session.notify(session.texts.with("notice-set-saved", &[("file", place.into())]));
            }
            Err(DocumentError::Conflict(conflict)) => self.question = Some(Question::Conflict(conflict)),
            Err(error) => {
                tick.play(theme::REFUSAL);
                let cause = error.describe(&session.texts);
                session.notify(session.texts.with("notice-set-not-saved", &[("cause", cause.into())]));
            }
        }
    }

    /// Keeps unsaved work in the profile, so that closing the window loses nothing, even in mid-stroke.
    fn keep(&mut self, session: &mut Session<Breakout>) {
        let file = self.file.clone().filter(|_| !self.is_saved());
        let is_kept = session.profile.draft_file == file
            && if self.is_saved() {
                session.profile.draft.is_none()
            } else {
                self.kept == self.draft.revision
            };
        if !is_kept {
            self.kept = self.draft.revision;
            let draft = (!self.is_saved()).then(|| self.draft.to_set());
            session.profile.update(move |progress| {
                progress.draft.clone_from(&draft);
                progress.draft_file.clone_from(&file);
            });
        }
    }

    fn ask(&mut self, ui: &mut Ui, tick: &mut Tick, texts: &Texts) {
        let name = self.draft.name.trim();
        match &mut self.question {
            None => return,
            Some(Question::Discard(source)) => {
                let body = texts.with("discard-body", &[("name", name.into())]);
                let answers = ["discard", "cancel"].map(|answer| texts.get(answer));
                let Some(answer) = ui.dialog(&texts.get("discard-title"), &body, &answers) else { return };
                if answer == 0 {
                    let source = source.take();
                    self.take_up(source, texts);
                }
            }
            Some(Question::Rename(file)) => {
                let file = file.clone();
                let body = texts.with("rename-body", &[("old", file.name().into()), ("new", name.into())]);
                let answers = ["document-rename", "save-copy", "cancel"].map(|answer| texts.get(answer));
                match ui.dialog(&texts.get("rename-title"), &body, &answers) {
                    None => return,
                    Some(0) => self.save_to(Target::Renamed(file), tick),
                    Some(1) => self.save_to(Target::Named(None), tick),
                    Some(_) => {}
                }
            }
            Some(Question::Conflict(conflict)) => match conflict.ask(ui, texts) {
                None => return,
                Some(Resolution::KeepBoth) => self.save_to(Target::New, tick),
                Some(Resolution::Replace(found)) => self.save_to(Target::Named(Some(found)), tick),
                Some(Resolution::Cancel) => {}
            },
        }
        self.question = None;
    }

    fn name_fields(&mut self, ui: &mut Ui, texts: &Texts) {
        let [set, level, author] = LAYOUT.names.columns(GAP);
        for (field, key) in [(set, "field-set"), (level, "field-level"), (author, "field-author")] {
            let caption = Rect { y: field.y - CAPTION_HEIGHT, height: CAPTION_HEIGHT, ..field };
            ui.label(caption.inset_by(4.0, 0.0), &texts.get(key), theme::CAPTION.size(14.0));
        }
        if ui.text_field(set, "", &mut self.draft.name, LONGEST_NAME).changed {
            self.draft.revision += 1;
            self.naming = Naming::Done;
        }
        let (mut name, mut by) = (self.draft.level().name.clone(), self.draft.level().author.clone());
        if ui.text_field(level, &texts.get("untitled"), &mut name, LONGEST_NAME).changed {
            self.draft.level_mut().name = name;
        }
        if ui.text_field(author, "", &mut by, LONGEST_NAME).changed {
            self.draft.level_mut().author = by;
        }
    }

    /// A button that the line at the bottom explains.
    fn tool(&mut self, ui: &mut Ui, area: Rect, key: &'static str, texts: &Texts) -> bool {
        let is_clicked = ui.button(area, &texts.get(key));
        self.pointed = ui.last_is_highlighted().then_some(key).or(self.pointed);
        is_clicked
    }

    fn level_bar(&mut self, ui: &mut Ui, texts: &Texts, pressed: impl Fn(Key) -> bool) {
        let mut bar = LAYOUT.levels;
        let add = bar.cut_right(140.0 + GAP).cut_right(140.0);
        if ui.icon_button(bar.cut_left(BAR_HEIGHT), Icon::Previous) || pressed(Key::PageUp) {
            self.draft.turn(-1);
        }
        if ui.icon_button(bar.cut_right(BAR_HEIGHT), Icon::Next) || pressed(Key::PageDown) {
            self.draft.turn(1);
        }
        if self.tool(ui.enabled(self.draft.has_room()), add, "add-level", texts) {
            self.draft.insert(Level::empty(self.draft.level().author(), ""));
        }
        let (index, count) = self.draft.place();
        ui.label(bar, &format!("{} / {count}", index + 1), theme::STRONG.tabular().centered());
    }

    fn tool_bar(&mut self, ui: &mut Ui, texts: &Texts, (undoes, redoes): (bool, bool)) {
        let [undo, redo, mirror, copy, earlier, delete, new] = LAYOUT.tools.columns(8.0);
        if ui.enabled(self.draft.can_undo()).button(undo, &texts.get("undo")) || undoes {
            self.draft.undo();
        }
        if ui.enabled(self.draft.can_redo()).button(redo, &texts.get("redo")) || redoes {
            self.draft.redo();
        }
        self.easel.is_mirrored ^= ui.tab(mirror, &texts.get("mirror"), self.easel.is_mirrored);
        self.pointed = ui.last_is_highlighted().then_some("mirror").or(self.pointed);
        if self.tool(ui.enabled(self.draft.has_room()), copy, "copy-level", texts) {
            self.draft.insert(self.draft.level().clone());
        }
        if self.tool(ui.enabled(self.draft.place().0 > 0), earlier, "move-level", texts) {
            self.draft.move_earlier();
        }
        if self.tool(ui, delete, "delete-level", texts) {
            self.draft.remove();
        }
        if self.tool(ui, new, "new-set", texts) {
            self.offer(None, texts);
        }
    }
}

impl Scene<Session<Breakout>> for Editor {
    fn update(
        &mut self,
        session: &mut Session<Breakout>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) -> Next<Session<Breakout>> {
        self.hear_of_saving(session, tick);
        if let Some(source) = session.view.library.to_edit.take() {
            self.offer(Some(source), &session.texts);
        }
        let (input, is_asking) = (tick.input, self.question.is_some());
        let pressed = |key| !is_asking && input.pressed(key);
        let shortcut = |letter| !is_asking && input.shortcut(letter);
        let history_keys =
            (shortcut('Z') && !input.shift(), shortcut('Y') || (shortcut('Z') && input.shift()));

        let texts = &session.texts;
        self.name_fields(ui, texts);
        self.level_bar(ui, texts, pressed);
        self.tool_bar(ui, texts, history_keys);
        let [back, save, test] = LAYOUT.exits.columns(8.0);
        let is_leaving = ui.button(back, &texts.get("back")) || ui.back();
        let is_saving = ui.button(save, &texts.get("save-set")) || shortcut('S');
        let is_testing = ui.primary_button(test, &texts.get("test-level")) || pressed(Key::F5);
        self.easel.update(&mut self.draft, ui, tick, is_asking);
        let mut hint = LAYOUT.hint;
        if !self.is_saved() {
            ui.label(
                hint.cut_right(130.0),
                &texts.get("unsaved"),
                theme::CAPTION.size(15.0).color(theme::ACCENT).right(),
            );
        }
        let (text, color) = match self.pointed.take() {
            Some(key) => (texts.with(&format!("{key}-tip"), &[("most", MOST_LEVELS.into())]), theme::IVORY),
            None => (texts.get("editor-keys").into_owned(), theme::MUTED),
        };
        ui.label(hint, &text, theme::CAPTION.size(15.0).color(color));

        if is_saving {
            self.save(tick);
        }
        self.easel.is_painting &= !(is_leaving || is_testing);
        self.ask(ui, tick, texts);
        self.find_name(tick);
        self.keep(session);
        if let Some(file) = dropped_file(input) {
            return library::take_in(session, file, |session, source| {
                session.view.library.to_edit = Some(source);
                Next::Stay
            });
        }
        match LevelSet::new(&self.draft.name, is_testing.then(|| self.draft.level().clone())) {
            Some(set) => {
                let campaign = Campaign { set, first_level: 0, difficulty: session.profile.difficulty };
                session.try_out(ARCADE, Setup::Arcade(campaign))
            }
            None if is_leaving && !is_asking => Next::Pop,
            None => Next::Stay,
        }
    }

    fn draw(&self, session: &Session<Breakout>, canvas: &mut Canvas, _: Frame) {
        theme::room(canvas);
        self.easel.draw(self.draft.level(), canvas, &session.texts);
    }
}
