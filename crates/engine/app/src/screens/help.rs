//! How to play.

use super::{SHEET, SHEET_CONTENT, sheet_heading};
use crate::theme::{self, CONTROL_HEIGHT, GAP, MARGIN};
use crate::view::GameInfo;
use crate::{Arg, Control, HelpPage, Next, Scene, Session, Settings, Texts, Ui, View};
use parlor_canvas::Canvas;
use parlor_core::{FILL, Rect, Vec2};
use parlor_runtime::{Frame, Tick};

const ROWS: [Rect; 2] = SHEET_CONTENT.rows_of([FILL, CONTROL_HEIGHT], 2.0 * GAP);
const BODY: Rect = ROWS[0];
const FOOTER: Rect = ROWS[1];
const PICTURE_WIDTH: f32 = 460.0;
/// A browser keeps the last two for itself.
const COMMON_KEY_COUNT: usize = if cfg!(target_family = "wasm") { 2 } else { 4 };
const COMMON_KEYS: [(&str, &str); 4] = [
    ("Esc", "help-key-pause"),
    ("F11", "help-key-fullscreen"),
    ("F12", "help-key-screenshot"),
    ("F3", "help-key-overlay"),
];

/// The game's pages, then one that lists the keys.
pub(crate) struct HelpScreen {
    game: GameInfo,
    page: usize,
}

impl HelpScreen {
    pub(crate) fn new<V: View>() -> Self {
        Self { game: GameInfo::of::<V>(), page: 0 }
    }

    /// Declares the controls, and returns whether to close.
    fn show(&mut self, ui: &mut Ui, texts: &Texts) -> bool {
        let is_last = self.page == self.game.help.len();
        let name = self.game.help.get(self.page).map_or("keys", |page| page.name);
        let mut is_closed = sheet_heading(ui, &texts.get(&format!("help-{name}-title")));
        let [previous, _, next] = FOOTER.columns_of([200.0, FILL, 200.0], 0.0);
        if ui.enabled(self.page > 0).button(previous, &texts.get("previous")) {
            self.page -= 1;
        }
        if ui.primary_button(next, &texts.get(if is_last { "done" } else { "next" })) {
            is_closed |= is_last;
            self.page += usize::from(!is_last);
        }
        is_closed
    }

    fn draw_sheet(&self, canvas: &mut Canvas, texts: &Texts, settings: &Settings) {
        theme::panel(canvas, SHEET);
        let last = self.game.help.len();
        for page in 0..=last {
            let dot = FOOTER.center() + Vec2::X * 22.0 * (page as f32 - last as f32 / 2.0);
            if page == self.page {
                canvas.circle(dot, 6.0, theme::ACCENT);
            } else {
                canvas.circle(dot, 4.0, theme::MUTED.alpha(0.5));
            }
        }
        match self.game.help.get(self.page) {
            Some(page) => self.draw_page(canvas, page, texts, settings),
            None => self.draw_keys(canvas, texts, settings),
        }
    }

    fn draw_page(&self, canvas: &mut Canvas, page: &HelpPage, texts: &Texts, settings: &Settings) {
        let message = format!("help-{}", page.name);
        let has_text = texts.has(&message) || page.picture.is_none();
        let [left, right] = BODY.columns_of([PICTURE_WIDTH, FILL], MARGIN);
        if let Some(draw) = page.picture {
            let frame = if has_text { left } else { BODY };
            canvas.rounded_rect(frame, theme::CORNER, theme::ROOM);
            canvas.scope(|canvas| {
                canvas.clip(frame);
                draw(canvas, frame, texts);
            });
        }
        if has_text {
            let key = |control: &Control| (control.name, Arg::from(settings.key_label(*control, texts)));
            let keys: Vec<_> = self.game.controls.iter().map(key).collect();
            let text = texts.with(&message, &keys);
            let style = theme::BODY.size(22.0);
            let area = if page.picture.is_some() {
                let spare = right.height - canvas.paragraph_height(&text, right.width, style);
                let [_, centered] = right.rows_of([(spare / 2.0).max(0.0), FILL], 0.0);
                centered
            } else {
                BODY
            };
            canvas.paragraph(&text, area, style);
        }
    }

    fn draw_keys(&self, canvas: &mut Canvas, texts: &Texts, settings: &Settings) {
        let describe =
            |control: &Control| (settings.key_label(*control, texts), format!("control-{}", control.name));
        let own = self.game.controls.iter().map(describe).collect();
        let common = COMMON_KEYS.map(|(key, message)| (key.to_owned(), message.to_owned()));
        let lists = [own, common[..COMMON_KEY_COUNT].to_vec()].into_iter().filter(|keys| !keys.is_empty());
        for (column, keys) in BODY.columns::<2>(MARGIN).into_iter().zip(lists) {
            let height = (column.height / keys.len() as f32).min(52.0);
            let mut rows = column.down(0.0);
            for (key, message) in keys {
                let [cap, label] = rows.take(height).columns_of([110.0, FILL], 0.0);
                theme::key_cap(canvas, cap.at(0.0, 0.5), &key);
                canvas.label(&texts.get(&message), label, theme::BODY);
            }
        }
    }
}

impl<V: View> Scene<Session<V>> for HelpScreen {
    fn update(&mut self, session: &mut Session<V>, ui: &mut Ui, _: &mut Tick) -> Next<Session<V>> {
        if self.show(ui, &session.texts) { Next::Pop } else { Next::Stay }
    }

    fn draw(&self, session: &Session<V>, canvas: &mut Canvas, _: Frame) {
        self.draw_sheet(canvas, &session.texts, session.settings());
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
