//! The level editor.

mod draft;
mod easel;
mod saving;

use draft::{Draft, MOST_LEVELS};
use easel::Easel;
use parlor_engine::theme::{self, GAP};
use parlor_engine::{Canvas, Frame, Icon, Key, Next, Pending, Rect, STAGE, Scene, Session, Texts, Tick, Ui};
use saving::Saving;

use super::{ARCADE, Breakout, dropped_file};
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
pub(super) struct Source {
    pub(super) set: LevelSet,
    pub(super) level: usize,
    /// Whether it came from the data folder, and so is saved over without a question.
    pub(super) is_own_file: bool,
}

enum Question {
    /// Whether to give up unsaved work for this set, or for a blank one.
    Discard(Option<Source>),
    Overwrite,
}

pub(super) struct Editor {
    draft: Draft,
    easel: Easel,
    /// The name of the file that this draft came from or was last saved as.
    own_file: Option<String>,
    /// The revisions of the draft that its file, and the profile's copy, hold.
    saved: Option<u64>,
    kept: u64,
    question: Option<Question>,
    saving: Option<Pending<Saving>>,
    /// The key of the button that is pointed at, if a message explains it.
    pointed: Option<&'static str>,
}

impl Editor {
    /// Unsaved work from last time comes back, and is given up for `source` only if the player says so.
    pub(super) fn new(session: &Session<Breakout>, source: Option<Source>) -> Self {
        let unsaved = session.profile.draft.as_ref();
        let mut editor = Self {
            draft: unsaved
                .map_or_else(|| Draft::blank(&session.texts.get("new-set-name")), |set| Draft::of(set, 0)),
            easel: Easel::default(),
            own_file: None,
            saved: unsaved.is_none().then_some(0),
            kept: 0,
            question: None,
            saving: None,
            pointed: None,
        };
        if source.is_some() {
            editor.offer(source, &session.texts);
        }
        editor
    }

    fn is_saved(&self) -> bool {
        self.saved == Some(self.draft.revision)
    }

    fn offer(&mut self, source: Option<Source>, texts: &Texts) {
        if self.is_saved() {
            self.open(source, texts);
        } else {
            self.question = Some(Question::Discard(source));
        }
    }

    fn open(&mut self, source: Option<Source>, texts: &Texts) {
        self.draft = match &source {
            Some(source) => Draft::of(&source.set, source.level),
            None => Draft::blank(&texts.get("new-set-name")),
        };
        // Records go by a set's name, so a changed copy of ours must not share it.
        if source.as_ref().is_some_and(|source| !source.is_own_file && source.set == LevelSet::built_in()) {
            self.draft.name = texts.get("new-set-name").into_owned();
        }
        self.own_file = source.filter(|source| source.is_own_file).map(|source| source.set.name().to_owned());
        (self.saved, self.kept, self.saving) = (Some(0), 0, None);
    }

    fn save(&mut self, session: &mut Session<Breakout>, tick: &mut Tick, may_overwrite: bool) {
        let (set, revision) = (self.draft.to_set(), self.draft.revision);
        if let Some(message) = saving::objection_to(set.name()) {
            tick.play(theme::REFUSAL);
            return session.notify(session.texts.with(message, &[("name", set.name().into())]));
        }
        let may_overwrite = may_overwrite || self.own_file.as_deref() == Some(set.name());
        self.saving = Some(tick.storage(move |files| saving::write(files, set, revision, may_overwrite)));
    }

    fn hear_of_saving(&mut self, session: &mut Session<Breakout>) {
        match self.saving.as_ref().and_then(Pending::take) {
            Some(Saving::Done { path, set, revision }) => {
                (self.own_file, self.saved) = (Some(set.name().to_owned()), Some(revision));
                session.profile.update(move |progress| progress.set = set.name().to_owned());
                session.notify(session.texts.with("notice-set-saved", &[("file", path.into())]));
            }
            Some(Saving::NameIsTaken) => self.question = Some(Question::Overwrite),
            Some(Saving::Failed { path, cause }) => session.notify(
                session.texts.with("notice-set-not-saved", &[("file", path.into()), ("cause", cause.into())]),
            ),
            None => {}
        }
    }

    /// Keeps unsaved work in the profile, so that leaving or closing the window loses nothing.
    fn keep(&mut self, session: &mut Session<Breakout>) {
        if self.is_saved() && session.profile.draft.is_some() {
            session.profile.update(|progress| progress.draft = None);
        } else if !self.is_saved() && self.kept != self.draft.revision && !self.easel.is_painting {
            self.kept = self.draft.revision;
            let set = self.draft.to_set();
            session.profile.update(move |progress| progress.draft = Some(set.clone()));
        }
    }

    fn ask(&mut self, session: &mut Session<Breakout>, ui: &mut Ui, tick: &mut Tick) {
        let Some(question) = self.question.take() else { return };
        let (topic, texts) =
            (if let Question::Overwrite = question { "overwrite" } else { "discard" }, &session.texts);
        let body = texts.with(&format!("{topic}-body"), &[("name", self.draft.name.trim().into())]);
        match (
            ui.dialog(&texts.get(&format!("{topic}-title")), &body, &[texts.get(topic), texts.get("cancel")]),
            question,
        ) {
            (None, question) => self.question = Some(question),
            (Some(0), Question::Overwrite) => self.save(session, tick, true),
            (Some(0), Question::Discard(source)) => self.open(source, texts),
            _ => {}
        }
    }

    fn name_fields(&mut self, ui: &mut Ui, texts: &Texts) {
        let [set, level, author] = LAYOUT.names.columns(GAP);
        for (field, key) in [(set, "field-set"), (level, "field-level"), (author, "field-author")] {
            let caption = Rect { y: field.y - CAPTION_HEIGHT, height: CAPTION_HEIGHT, ..field };
            ui.label(caption.inset_by(4.0, 0.0), &texts.get(key), theme::CAPTION.size(14.0));
        }
        if ui.text_field(set, "", &mut self.draft.name, LONGEST_NAME).changed {
            self.draft.revision += 1;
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
        self.hear_of_saving(session);
        if let Some(set) = dropped_file(tick.input).and_then(|file| Breakout::take_in(session, file)) {
            self.offer(Some(Source { set, level: 0, is_own_file: false }), &session.texts);
        }
        let (input, is_asking) = (tick.input, self.question.is_some());
        let pressed = |key| !is_asking && input.pressed(key);
        let command = |key| !is_asking && input.command() && input.repeated(key);
        let history_keys =
            (command(Key::Z) && !input.shift(), command(Key::Y) || (command(Key::Z) && input.shift()));

        let texts = &session.texts;
        self.name_fields(ui, texts);
        self.level_bar(ui, texts, pressed);
        self.tool_bar(ui, texts, history_keys);
        let [back, save, test] = LAYOUT.exits.columns(8.0);
        let is_leaving = ui.button(back, &texts.get("back")) || ui.back();
        let is_saving = ui.button(save, &texts.get("save-set")) || (input.command() && pressed(Key::S));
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
            self.save(session, tick, false);
        }
        self.easel.is_painting &= !(is_leaving || is_testing);
        self.ask(session, ui, tick);
        self.keep(session);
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
