use super::help::HelpScreen;
use super::records::RecordsScreen;
use super::saves::SavesScreen;
use super::settings::SettingsScreen;
use super::{UnsavedScreen, message_or, mode_name, open_dropped_file};
use crate::app::demo::Demo;
use crate::app::settings::Setting;
use crate::theme::{self, CONTROL_HEIGHT, GAP};
use crate::{
    Canvas, Color, Event, Frame, Language, Next, NextFrame, Rect, Request, STAGE, Scene, Session, Tick,
    Transform, Ui, Vec2, View,
};

const PAGE: Rect = STAGE.inset_by(72.0, 64.0);
const MENU_WIDTH: f32 = 340.0;
const NAME_HEIGHT: f32 = 86.0;
const TAGLINE_HEIGHT: f32 = 88.0;
const BUTTON_HEIGHT: f32 = 62.0;
/// With more saves than this, the last of their buttons leads to a list.
const MAX_SAVE_BUTTONS: usize = 2;
/// Where the demo plays.
const WINDOW: Rect = Rect::new(PAGE.right() - 736.0 - BEZEL, 140.0, 736.0, 414.0);
const BEZEL: f32 = 10.0;
/// With nobody at the controls the demo stops after this long, and the screen costs nothing.
const DEMO_SECONDS: f32 = 30.0;

pub(in crate::app) struct TitleScreen<V: View> {
    demo: Demo<V>,
    demo_seconds_left: f32,
    /// The mode that the pointer or the focus is on, or else the first.
    described: &'static str,
    /// Where to go straight on to.
    onward: Next<Session<V>>,
}

impl<V: View> TitleScreen<V> {
    pub(in crate::app) fn new(seed: u64, onward: Next<Session<V>>) -> Self {
        Self { demo: Demo::new(seed), demo_seconds_left: DEMO_SECONDS, described: V::MODES[0], onward }
    }

    fn run_demo(&mut self, session: &Session<V>, tick: &Tick) {
        let is_attended =
            tick.input.events().iter().any(|event| !matches!(event, Event::Answered | Event::StorageChanged));
        self.demo_seconds_left = match is_attended {
            _ if !tick.input.has_focus() || session.settings.reduced_motion() => 0.0,
            true => DEMO_SECONDS,
            false => self.demo_seconds_left - tick.dt,
        };
        if self.demo_seconds_left > 0.0 {
            self.demo.update(tick.dt, &session.texts, &session.settings);
        }
    }

    fn button_count(session: &Session<V>) -> usize {
        session.saves.len().min(MAX_SAVE_BUTTONS) + V::MODES.len() + V::TITLE_EXTRAS.len()
    }

    /// Offers the save that is `index` from the newest, or all that have no button.
    fn save_button(
        session: &mut Session<V>,
        ui: &mut Ui,
        area: Rect,
        index: usize,
    ) -> Option<Next<Session<V>>> {
        let (texts, left) = (&session.texts, session.saves.len() - index);
        if left > 1 && index + 1 == MAX_SAVE_BUTTONS {
            let label = texts.with("more-unfinished", &[("count", left.into())]);
            return ui.button(area, &label).then(|| Next::push(SavesScreen));
        }
        let save = session.saves.newest_first().nth(index)?;
        let message = if V::MODES.len() > 1 { "continue-mode" } else { "continue" };
        let label = texts.with(message, &[("mode", mode_name(texts, save.log.mode()).into())]);
        let id = ui
            .captioned_button(area, &label, &session.progress_of(save), index == 0)
            .then(|| save.id.clone())?;
        Some(session.resume_save(&id))
    }

    /// Continue, the modes, and the game's own buttons.
    fn main_menu(&mut self, session: &mut Session<V>, ui: &mut Ui, area: Rect) -> Option<Next<Session<V>>> {
        let count = Self::button_count(session);
        let mut rows = (0..count).map(|index| area.row(index, count, GAP));
        let mut next = None;
        self.described = V::MODES[0];
        for index in 0..session.saves.len().min(MAX_SAVE_BUTTONS) {
            next = Self::save_button(session, ui, rows.next()?, index).or(next);
        }
        for (index, &mode) in V::MODES.iter().enumerate() {
            let (row, texts, is_primary) =
                (rows.next()?, &session.texts, index == 0 && count == V::MODES.len() + V::TITLE_EXTRAS.len());
            let label = if V::MODES.len() > 1 {
                mode_name(texts, mode)
            } else {
                texts.get(if is_primary { "play" } else { "new-game" })
            };
            let clicked = if is_primary { ui.primary_button(row, &label) } else { ui.button(row, &label) };
            if ui.last_is_highlighted() {
                self.described = mode;
            }
            if clicked {
                next = Some(V::open(session, mode));
            }
        }
        for extra in V::TITLE_EXTRAS {
            if ui.button(rows.next()?, &session.texts.get(extra.label)) {
                next = Some((extra.open)(session));
            }
        }
        next
    }
}

impl<V: View> Scene<Session<V>> for TitleScreen<V> {
    fn update(&mut self, session: &mut Session<V>, ui: &mut Ui, tick: &mut Tick) -> Next<Session<V>> {
        match std::mem::replace(&mut self.onward, Next::Stay) {
            Next::Stay => {}
            onward => return onward,
        }
        self.run_demo(session, tick);
        session.saves.seek_states(tick);
        let mut page = PAGE;
        let footer = page.cut_bottom(CONTROL_HEIGHT - 4.0);
        let mut column =
            Rect::spanning(PAGE.min(), Vec2 { x: PAGE.x + MENU_WIDTH, y: WINDOW.bottom() + BEZEL });
        // Name, tagline and buttons are one block, level with the demo unless it needs more room.
        let spare = column.height
            - NAME_HEIGHT
            - TAGLINE_HEIGHT
            - (Self::button_count(session) as f32 * (BUTTON_HEIGHT + GAP) - GAP);
        // A long menu may reach down toward the footer.
        column.height += (-spare).clamp(0.0, footer.y - 2.0 * GAP - column.bottom());
        column.cut_bottom(((spare - (WINDOW.y - PAGE.y)) / 2.0).max(0.0));
        column.cut_top(((spare + (WINDOW.y - PAGE.y)) / 2.0).min(spare).max(0.0));
        ui.label(column.cut_top(NAME_HEIGHT), &session.texts.get("game-name"), theme::DISPLAY);
        ui.paragraph(
            column.cut_top(TAGLINE_HEIGHT).inset_by(0.0, 2.0).cut_top(60.0),
            &session.texts.get("game-tagline"),
            theme::BODY.color(theme::MUTED),
        );
        let mut next = self.main_menu(session, ui, column);

        let texts = &session.texts;
        let caption = Rect::new(WINDOW.x, PAGE.y, WINDOW.width - 160.0, 44.0);
        ui.label(
            caption,
            &message_or(texts, &format!("mode-{}-about", self.described), ""),
            theme::CAPTION.size(18.0),
        );
        let [help, records, settings, quit] = footer.columns(GAP);
        if ui.button(help, &texts.get("how-to-play")) {
            next = Some(Next::push(HelpScreen::default()));
        }
        if ui.button(records, &texts.get("records")) {
            next = Some(Next::push(RecordsScreen::default()));
        }
        if ui.button(settings, &texts.get("settings")) {
            next = Some(Next::push(SettingsScreen::default()));
        }
        if ui.button(quit, &texts.get(if session.is_one_of_many { "all-games" } else { "quit" }))
            || (session.is_one_of_many && ui.back())
        {
            match session.queue.is_failing() {
                true => next = Some(Next::push(UnsavedScreen)),
                false => tick.request(Request::Quit),
            }
        }
        let other = Language::ALL[(texts.language as usize + 1) % Language::ALL.len()];
        if ui.button(Rect::new(PAGE.right() - 124.0, PAGE.y, 124.0, 42.0), other.name()) {
            session.change(Setting::Language(other));
        }
        next.or_else(|| open_dropped_file(session, tick)).unwrap_or(Next::Stay)
    }

    fn draw(&self, session: &Session<V>, canvas: &mut Canvas, frame: Frame) {
        let bezel = WINDOW.inset(-BEZEL / 2.0);
        canvas.cached("title", STAGE, |canvas| {
            theme::room(canvas);
            canvas.shadow(bezel.offset(Vec2::Y * 18.0), 24.0, 70.0, Color::BLACK.alpha(0.6));
        });
        canvas.scope(|canvas| {
            canvas.clip(WINDOW);
            canvas.transform(Transform::fitting(STAGE, WINDOW));
            let blend = if self.demo_seconds_left > 0.0 { frame.blend } else { 1.0 };
            self.demo.draw(canvas, Frame { blend, pointer: None }, &session.texts, &session.settings);
        });
        // The bezel is what rounds the demo's corners.
        canvas.outline(bezel, 18.0, BEZEL + 2.0, theme::RAISED);
        canvas.outline(bezel.inset(-BEZEL / 2.0 - 0.5), 23.5, 1.0, theme::IVORY.alpha(0.12));
    }

    fn next_frame(&self, _: &Session<V>) -> NextFrame {
        NextFrame::while_moving(self.demo_seconds_left > 0.0)
    }
}
