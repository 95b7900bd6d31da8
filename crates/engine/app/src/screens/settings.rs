//! Settings and key bindings.

use super::data::DataScreen;
use super::layout::{Layout, ROW_PADDING};
use crate::settings::ActiveSettings;
use crate::theme::{CONTROL_HEIGHT, GAP, MARGIN};
use crate::view::GameInfo;
use crate::{Control, Next, Scene, Session, Setting, Settings, Texts, Theme, Ui, View};
use parlor_core::{FILL, Rect};
use parlor_runtime::{Button, Key, Mouse, Tick};

/// These mean the same in every game.
const RESERVED_KEYS: [Key; 4] = [Key::Escape, Key::F3, Key::F11, Key::F12];
/// The volume and three switches.
const COMMON_ROWS: usize = 4;
const ROW_HEIGHT: f32 = 58.0;

pub(crate) struct SettingsScreen {
    game: GameInfo,
    /// The control that waits for its new key.
    rebinding: Option<Control>,
    has_music: bool,
    has_set_music_volume: bool,
    /// Importing changes the profile and the saves, so no match may be under way.
    offers_data: bool,
    is_data_chosen: bool,
    /// False over a screen that a file could not safely replace, such as an online table.
    opens_files: bool,
}

impl SettingsScreen {
    pub(crate) fn new<V: View>(has_music: bool) -> Self {
        Self {
            game: GameInfo::of::<V>(),
            rebinding: None,
            has_music,
            has_set_music_volume: false,
            offers_data: false,
            is_data_chosen: false,
            opens_files: false,
        }
    }

    /// For the title screen.
    pub(super) fn with_data(self) -> Self {
        Self { offers_data: true, ..self.opening_files() }
    }

    /// A file that is dropped on it is opened.
    pub(super) fn opening_files(self) -> Self {
        Self { opens_files: true, ..self }
    }

    /// Declares the controls, and returns whether to close.
    fn show(
        &mut self,
        ui: &mut Ui,
        tick: &mut Tick,
        settings: &mut ActiveSettings,
        texts: &mut Texts,
    ) -> bool {
        let was_rebinding = self.rebinding.is_some();
        if let Some(control) = self.rebinding {
            ui.ignore_keyboard();
            self.rebind(control, tick, ui.theme(), settings, texts);
        }
        let layout = Layout::on(ui.page());
        ui.panel(layout.sheet.panel);
        let has_keys = !self.game.controls.is_empty() && layout.shows_keys(texts);
        let [body, footer] = layout.sheet.content.rows_of([FILL, CONTROL_HEIGHT], GAP);
        let heading = Rect::spanning(layout.sheet.title.min(), layout.sheet.close.max());
        // A sideways phone has no room for a footer, so its buttons stand beside the heading.
        let [body, buttons] = if layout.is_short { [layout.sheet.content, heading] } else { [body, footer] };
        let [title, reset, done] = buttons.columns_of([FILL, 200.0, 200.0], GAP);
        let is_closed = if layout.is_short {
            ui.label(title, &texts.get("settings"), ui.theme().heading());
            ui.back()
        } else {
            layout.sheet.show_heading(ui, &texts.get("settings"))
        };

        let body = body.inset_by(-ROW_PADDING, 0.0);
        let [left, right] = body.columns(MARGIN);
        let general_height = self.general_rows(texts) as f32 * ROW_HEIGHT;
        let mut changes = Vec::new();
        if layout.is_narrow {
            let key_rows = if has_keys { self.game.controls.len() } else { 0 };
            ui.scroll_area(body, general_height + key_rows as f32 * ROW_HEIGHT, |ui, area| {
                let mut rows = area.down(0.0);
                changes = self.show_general(ui, tick, rows.take(general_height), settings.get(), texts);
                for &control in &self.game.controls[..key_rows] {
                    let row = rows.take(ROW_HEIGHT);
                    if ui.row_button(row) {
                        self.rebinding = Some(control);
                    }
                    self.show_key(ui, row, control, settings.get(), texts);
                }
            });
        } else {
            let width = if layout.is_short { 640.0 } else { left.width };
            let general = if has_keys { left } else { body.centered(width, body.height) };
            let mut show =
                |ui: &mut Ui, area| changes = self.show_general(ui, tick, area, settings.get(), texts);
            if layout.is_short {
                ui.scroll_area(general, general_height, show);
            } else {
                show(ui, general);
            }
            if has_keys {
                self.show_keys(ui, right, settings.get(), texts);
            }
        }
        for change in changes {
            self.has_set_music_volume |= matches!(change, Setting::MusicVolume(_));
            settings.change(change, texts);
        }
        if has_keys && ui.button(reset, &texts.get("reset-keys")) {
            for control in self.game.controls {
                settings.change(control.default_binding(), texts);
            }
        }
        ui.primary_button(done, &texts.get("done")) || (is_closed && !was_rebinding)
    }

    fn general_rows(&self, texts: &Texts) -> usize {
        let has_languages = texts.next_language().is_some();
        let optional = [has_languages, self.has_music, self.offers_data];
        COMMON_ROWS + optional.into_iter().map(usize::from).sum::<usize>() + self.game.switches.len()
    }

    /// Declares all settings but the keys, and returns what the player changed.
    fn show_general(
        &mut self,
        ui: &mut Ui,
        tick: &mut Tick,
        area: Rect,
        settings: &Settings,
        texts: &Texts,
    ) -> Vec<Setting> {
        let height = (area.height / self.general_rows(texts) as f32).min(ROW_HEIGHT);
        let mut rows = area.down(0.0);
        let mut changes = Vec::new();

        let (languages, names): (Vec<_>, Vec<_>) = texts.languages().unzip();
        let mut index = languages.iter().position(|&language| language == texts.language()).unwrap_or(0);
        if names.len() > 1 && ui.choice(rows.take(height), &texts.get("language"), &names, &mut index) {
            changes.push(Setting::Language(languages[index]));
        }
        let mut volume = f32::from(settings.volume()) / 100.0;
        if ui.slider(rows.take(height), &texts.get("volume"), &mut volume) {
            let percent = (volume * 100.0).round() as u8;
            if percent / 10 != settings.volume() / 10 {
                tick.play(ui.theme().click.clone());
            }
            changes.push(Setting::Volume(percent));
        }
        let mut volume = f32::from(settings.music_volume()) / 100.0;
        if self.has_music && ui.slider(rows.take(height), &texts.get("music-volume"), &mut volume) {
            changes.push(Setting::MusicVolume((volume * 100.0).round() as u8));
        }
        let flags = [
            ("mute", settings.is_muted(), Setting::Muted as fn(bool) -> Setting),
            ("fullscreen", settings.is_fullscreen(), Setting::Fullscreen),
            ("reduced-motion", settings.reduced_motion(), Setting::ReducedMotion),
        ];
        for (label, mut on, setting) in flags {
            if ui.toggle(rows.take(height), &texts.get(label), &mut on) {
                changes.push(setting(on));
            }
        }
        for switch in self.game.switches {
            let mut on = settings.is_on(*switch);
            if ui.toggle(rows.take(height), &texts.get(&format!("switch-{}", switch.name)), &mut on) {
                changes.push(Setting::Switch(switch.name.to_owned(), on));
            }
        }
        if self.offers_data {
            let row = rows.take(height);
            self.is_data_chosen = ui.row_button(row);
            let [name, action] = row.inset_by(ROW_PADDING, 0.0).columns_of([150.0, FILL], 0.0);
            ui.label(name, &texts.get("data"), ui.theme().body());
            ui.label(
                action,
                &texts.get("data-open"),
                ui.theme().body().bold().color(ui.theme().accent).right(),
            );
        }
        changes
    }

    fn show_keys(&mut self, ui: &mut Ui, area: Rect, settings: &Settings, texts: &Texts) {
        let controls = self.game.controls;
        let clicked = ui.list(area, controls.len(), ROW_HEIGHT, |ui, index, row| {
            self.show_key(ui, row, controls[index], settings, texts);
        });
        if let Some(index) = clicked {
            self.rebinding = Some(controls[index]);
        }
    }

    fn show_key(&self, ui: &mut Ui, row: Rect, control: Control, settings: &Settings, texts: &Texts) {
        let key = match self.rebinding {
            Some(waiting) if waiting == control => texts.get("press-a-key").into_owned(),
            _ => settings.keyboard_label(control, texts),
        };
        let [name, binding] = row.inset_by(ROW_PADDING, 0.0).columns_of([FILL, 170.0], 0.0);
        ui.label(binding, &key, ui.theme().body().bold().color(ui.theme().accent).right());
        ui.label(name, &texts.get(&format!("control-{}", control.name)), ui.theme().body());
    }

    /// Binds `control` to the key that was pressed. A control that had that key gets this one's in exchange.
    fn rebind(
        &mut self,
        control: Control,
        tick: &mut Tick,
        theme: &Theme,
        settings: &mut ActiveSettings,
        texts: &mut Texts,
    ) {
        match tick.input.presses().next().map(|(button, _)| button) {
            Some(Button::Key(key)) if !RESERVED_KEYS.contains(&key) => {
                if let Some(other) =
                    self.game.controls.iter().find(|other| settings.get().key(**other) == key)
                {
                    let old_key = settings.get().key(control);
                    settings.change(Setting::Key(other.name.to_owned(), old_key), texts);
                }
                settings.change(Setting::Key(control.name.to_owned(), key), texts);
                tick.play(theme.click.clone());
                self.rebinding = None;
            }
            Some(Button::Key(Key::Escape) | Button::Mouse(Mouse::Left | Mouse::Right) | Button::Pad(_)) => {
                self.rebinding = None;
            }
            Some(_) => tick.play(theme.refusal.clone()),
            None => {}
        }
    }
}

impl<V: View> Scene<Session<V>> for SettingsScreen {
    fn update(&mut self, session: &mut Session<V>, ui: &mut Ui, tick: &mut Tick) -> Next<Session<V>> {
        let is_closed = self.show(ui, tick, &mut session.settings, &mut session.texts);
        session.soundtrack.is_previewing = self.has_set_music_volume && !is_closed;
        if std::mem::take(&mut self.is_data_chosen) {
            return Next::push(DataScreen::default());
        }
        if self.opens_files
            && let Some(next) = super::open_dropped_file(session, tick)
        {
            return next;
        }
        if is_closed { Next::Pop } else { Next::Stay }
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
