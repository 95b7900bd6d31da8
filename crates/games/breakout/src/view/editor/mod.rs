//! The level editor.

mod draft;
mod layout;
mod open_set;
mod painter;
mod saving;

use draft::MAX_LEVELS;
use layout::{BAR_HEIGHT, CAPTION_HEIGHT, LAYOUT};
use open_set::{OpenSet, Replacement};
use painter::Painter;
use parlor_engine::theme::{self, GAP};
use parlor_engine::{Canvas, FILL, Frame, Icon, Input, Key, Next, Rect, Scene, Session, Texts, Tick, Ui};

use super::library::{self, SETS, Source, Step};
use super::{ARCADE, Breakout, dropped_file};
use crate::levels::{Level, LevelSet};
use crate::rules::{Campaign, Setup};

/// For a name that is typed here, in characters. Longer ones from a file are kept.
const MAX_NAME_LENGTH: usize = 31;

pub(super) struct Editor {
    set: OpenSet,
    painter: Painter,
    /// The message key of the highlighted button, if it has a tip.
    tip: Option<&'static str>,
}

impl Editor {
    /// Unsaved work from last time comes back, and is replaced by `source` only if the player says so.
    pub(super) fn open(session: &mut Session<Breakout>, source: Option<Source>) -> Step {
        // `new` runs again whenever this window takes the editor back, but `source` must be opened only once.
        session.view.library.to_edit = source;
        session.view.library.in_editor = None;
        session.edit(Self::new, SETS, |progress| {
            progress.draft.as_ref().map(|set| (set.name().to_owned(), set.to_text()))
        })
    }

    fn new(session: &mut Session<Breakout>) -> Self {
        let mut set = OpenSet::restore(session);
        if let Some(source) = session.view.library.to_edit.take() {
            set.replace_with(Replacement::Set(source), &session.texts);
        }
        Self { set, painter: Painter::default(), tip: None }
    }

    fn name_fields(&mut self, ui: &mut Ui, texts: &Texts) {
        let [set, level, author] = LAYOUT.names.columns(GAP);
        for (field, key) in [(set, "field-set"), (level, "field-level"), (author, "field-author")] {
            let caption = Rect { y: field.y - CAPTION_HEIGHT, height: CAPTION_HEIGHT, ..field };
            ui.label(caption.inset_by(4.0, 0.0), &texts.get(key), theme::CAPTION.size(14.0));
        }
        if ui.text_field(set, "", &mut self.set.draft.name, MAX_NAME_LENGTH).changed {
            self.set.mark_renamed();
        }
        let mut level_name = self.set.draft.level().name.clone();
        if ui.text_field(level, &texts.get("untitled"), &mut level_name, MAX_NAME_LENGTH).changed {
            self.set.draft.level_mut().name = level_name;
        }
        let mut author_name = self.set.draft.level().author.clone();
        if ui.text_field(author, "", &mut author_name, MAX_NAME_LENGTH).changed {
            self.set.draft.level_mut().author = author_name;
        }
    }

    /// A button with a tip in the line at the bottom.
    fn tool(&mut self, ui: &mut Ui, area: Rect, key: &'static str, texts: &Texts) -> bool {
        let is_clicked = ui.button(area, &texts.get(key));
        self.tip = ui.last_is_highlighted().then_some(key).or(self.tip);
        is_clicked
    }

    fn level_bar(&mut self, ui: &mut Ui, texts: &Texts, keys: Option<&Input>) {
        let pressed = |key| keys.is_some_and(|keys| keys.pressed(key));
        let [pager, add] = LAYOUT.levels.columns_of([FILL, 140.0], GAP);
        let [previous, number, next] = pager.columns_of([BAR_HEIGHT, FILL, BAR_HEIGHT], 0.0);
        if ui.icon_button(previous, Icon::Previous) || pressed(Key::PageUp) {
            self.set.draft.step_level(-1);
        }
        if ui.icon_button(next, Icon::Next) || pressed(Key::PageDown) {
            self.set.draft.step_level(1);
        }
        if self.tool(ui.enabled(self.set.draft.has_room()), add, "add-level", texts) {
            self.set.draft.insert(Level::empty(self.set.draft.level().author(), ""));
        }
        let position = format!("{} / {}", self.set.draft.level_index() + 1, self.set.draft.level_count());
        ui.label(number, &position, theme::STRONG.tabular().centered());
    }

    fn tool_bar(&mut self, ui: &mut Ui, texts: &Texts, keys: Option<&Input>) {
        let undoes = keys.is_some_and(|keys| keys.shortcut('Z') && !keys.shift());
        let redoes = keys.is_some_and(|keys| keys.shortcut('Y') || (keys.shortcut('Z') && keys.shift()));
        let [undo, redo, mirror, copy, earlier, delete, new] = LAYOUT.tools.columns(8.0);
        if ui.enabled(self.set.draft.can_undo()).button(undo, &texts.get("undo")) || undoes {
            self.set.draft.undo();
        }
        if ui.enabled(self.set.draft.can_redo()).button(redo, &texts.get("redo")) || redoes {
            self.set.draft.redo();
        }
        self.painter.is_mirrored ^= ui.tab(mirror, &texts.get("mirror"), self.painter.is_mirrored);
        self.tip = ui.last_is_highlighted().then_some("mirror").or(self.tip);
        if self.tool(ui.enabled(self.set.draft.has_room()), copy, "copy-level", texts) {
            self.set.draft.insert(self.set.draft.level().clone());
        }
        if self.tool(ui.enabled(self.set.draft.level_index() > 0), earlier, "move-level", texts) {
            self.set.draft.move_earlier();
        }
        if self.tool(ui, delete, "delete-level", texts) {
            self.set.draft.remove();
        }
        if self.tool(ui, new, "new-set", texts) {
            self.set.replace_with(Replacement::Blank, texts);
        }
    }

    fn hint_line(&mut self, ui: &mut Ui, texts: &Texts) {
        let style = theme::CAPTION.size(15.0);
        let mut line = LAYOUT.hint.across(0.0);
        if !self.set.is_saved() {
            ui.label(line.take_last(130.0), &texts.get("unsaved"), style.color(theme::ACCENT).right());
        }
        let (text, color) = match self.tip.take() {
            Some(key) => (texts.with(&format!("{key}-tip"), &[("max", MAX_LEVELS.into())]), theme::IVORY),
            None => (texts.get("editor-keys").into_owned(), theme::MUTED),
        };
        ui.label(line.rest(), &text, style.color(color));
    }
}

impl Scene<Session<Breakout>> for Editor {
    fn update(&mut self, session: &mut Session<Breakout>, ui: &mut Ui, tick: &mut Tick) -> Step {
        self.set.begin_tick(session, tick);
        let input = tick.input;
        let is_asking = self.set.is_asking();
        // Shortcuts do nothing under a dialog.
        let keys = (!is_asking).then_some(input);

        let texts = &session.texts;
        self.name_fields(ui, texts);
        self.level_bar(ui, texts, keys);
        self.tool_bar(ui, texts, keys);
        let [back, save, test] = LAYOUT.exits.columns(8.0);
        let is_leaving = ui.button(back, &texts.get("back")) || ui.back();
        let is_saving =
            ui.button(save, &texts.get("save-set")) || keys.is_some_and(|keys| keys.shortcut('S'));
        let is_testing = ui.primary_button(test, &texts.get("test-level"))
            || keys.is_some_and(|keys| keys.pressed(Key::F5));
        self.painter.update(&mut self.set.draft, ui, tick, is_asking);
        self.hint_line(ui, texts);

        if is_saving {
            self.set.save(tick);
        }
        self.painter.is_painting &= !(is_leaving || is_testing);
        self.set.end_tick(session, ui, tick);
        if let Some(file) = dropped_file(input) {
            return library::import(session, file, |session, source| {
                session.view.library.to_edit = Some(source);
                Next::Stay
            });
        }
        match LevelSet::new(&self.set.draft.name, is_testing.then(|| self.set.draft.level().clone())) {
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
        self.painter.draw(self.set.draft.level(), canvas, &session.texts);
    }
}
