use super::{SHEET, SHEET_CONTENT, sheet_heading};
use crate::app::settings::Setting;
use crate::theme::{self, CONTROL_HEIGHT, GAP, MARGIN};
use crate::{Button, Control, Key, Language, Mouse, Next, Rect, Scene, Session, Settings, Tick, Ui, View};

/// These mean the same in every game.
const RESERVED_KEYS: [Key; 4] = [Key::Escape, Key::F3, Key::F11, Key::F12];

#[derive(Default)]
pub(in crate::app) struct SettingsScreen {
    /// The control that waits for its new key.
    rebinding: Option<Control>,
}

fn general<V: View>(session: &mut Session<V>, ui: &mut Ui, tick: &mut Tick, mut column: Rect) {
    let height = (column.height / (5 + V::SWITCHES.len()) as f32).min(58.0);
    let (texts, settings) = (&session.texts, &session.settings);
    let mut changes = Vec::new();

    let (names, mut index): (Vec<_>, _) =
        (Language::ALL.iter().map(|language| language.name()).collect(), texts.language as usize);
    if ui.choice(column.cut_top(height), &texts.get("language"), &names, &mut index) {
        changes.push(Setting::Language(Language::ALL[index]));
    }
    let mut volume = f32::from(settings.volume) / 100.0;
    if ui.slider(column.cut_top(height), &texts.get("volume"), &mut volume) {
        let percent = (volume * 100.0).round() as u8;
        if percent / 10 != settings.volume / 10 {
            tick.play(theme::CLICK);
        }
        changes.push(Setting::Volume(percent));
    }
    let flags = [
        ("mute", settings.muted, Setting::Muted as fn(bool) -> Setting),
        ("fullscreen", settings.fullscreen, Setting::Fullscreen),
        ("reduced-motion", settings.reduced_motion(), Setting::ReducedMotion),
    ];
    for (label, mut on, setting) in flags {
        if ui.toggle(column.cut_top(height), &texts.get(label), &mut on) {
            changes.push(setting(on));
        }
    }
    for switch in V::SWITCHES {
        let mut on = settings.is_on(*switch);
        if ui.toggle(column.cut_top(height), &texts.get(&format!("switch-{}", switch.name)), &mut on) {
            changes.push(Setting::Switch(switch.name.to_owned(), on));
        }
    }
    changes.into_iter().for_each(|change| session.change(change));
}

impl SettingsScreen {
    fn keys<V: View>(&mut self, session: &Session<V>, ui: &mut Ui, area: Rect) {
        let texts = &session.texts;
        let clicked = ui.list(area, V::CONTROLS.len(), 58.0, |ui, index, row| {
            let (control, mut row) = (V::CONTROLS[index], row.inset_by(16.0, 0.0));
            let key = match self.rebinding {
                Some(waiting) if waiting == control => texts.get("press-a-key").into_owned(),
                _ => session.settings.key_label(control, texts),
            };
            ui.label(row.cut_right(170.0), &key, theme::BODY.bold().color(theme::ACCENT).right());
            ui.label(row, &texts.get(&format!("control-{}", control.name)), theme::BODY);
        });
        self.rebinding = clicked.map(|index| V::CONTROLS[index]).or(self.rebinding);
    }

    /// Takes the next key for `control`. A control that had that key gets this one's in exchange.
    fn rebind<V: View>(&mut self, control: Control, session: &mut Session<V>, tick: &mut Tick) {
        match tick.input.presses().next().map(|press| press.0) {
            Some(Button::Key(key)) if !RESERVED_KEYS.contains(&key) => {
                if let Some(other) = V::CONTROLS.iter().find(|other| session.settings.key(**other) == key) {
                    session.change(Setting::Key(other.name.to_owned(), session.settings.key(control)));
                }
                session.change(Setting::Key(control.name.to_owned(), key));
                tick.play(theme::CLICK);
                self.rebinding = None;
            }
            Some(Button::Key(Key::Escape) | Button::Mouse(Mouse::Left | Mouse::Right) | Button::Pad(_)) => {
                self.rebinding = None
            }
            Some(_) => tick.play(theme::REFUSAL),
            None => {}
        }
    }
}

impl<V: View> Scene<Session<V>> for SettingsScreen {
    fn update(&mut self, session: &mut Session<V>, ui: &mut Ui, tick: &mut Tick) -> Next<Session<V>> {
        let was_rebinding = self.rebinding.is_some();
        if let Some(control) = self.rebinding {
            ui.ignore_keyboard();
            self.rebind(control, session, tick);
        }
        ui.panel(SHEET);
        let mut is_closed = sheet_heading(ui, &session.texts.get("settings")) && !was_rebinding;
        let mut body = SHEET_CONTENT;
        let mut footer = body.cut_bottom(CONTROL_HEIGHT + GAP).cut_bottom(CONTROL_HEIGHT);
        // Rows are indented for their highlight; their text lines up with the heading.
        let [left, right] = body.inset_by(-16.0, 0.0).columns(MARGIN);
        general(
            session,
            ui,
            tick,
            if V::CONTROLS.is_empty() { body.centered(left.width, body.height) } else { left },
        );
        self.keys(session, ui, right);

        let done = footer.cut_right(200.0 + GAP).cut_right(200.0);
        if !V::CONTROLS.is_empty() && ui.button(footer.cut_right(200.0), &session.texts.get("reset-keys")) {
            Settings::default_keys(V::CONTROLS).for_each(|change| session.change(change));
        }
        is_closed |= ui.primary_button(done, &session.texts.get("done"));
        if is_closed { Next::Pop } else { Next::Stay }
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
