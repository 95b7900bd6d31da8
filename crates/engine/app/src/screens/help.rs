//! How to play.

use super::sheet::Sheet;
use crate::theme::{CONTROL_HEIGHT, GAP, MARGIN};
use crate::view::GameInfo;
use crate::{Arg, Control, HelpPage, Next, Scene, Session, Settings, Texts, Theme, Ui, View, page};
use parlor_canvas::Canvas;
use parlor_core::{FILL, Rect, Transform, Vec2};
use parlor_runtime::{Frame, Tick};

/// Pictures are drawn at this size, and made smaller on an upright page.
const PICTURE: Rect = Rect::new(0.0, 0.0, 460.0, 404.0);
const WIDE_PICTURE: Rect = Rect { width: 1008.0, ..PICTURE };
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
        let sheet = Sheet::on(ui.page());
        let mut is_closed = sheet.show_heading(ui, &texts.get(&format!("help-{name}-title")));
        let [_, footer] = body_and_footer(sheet);
        let width = (footer.width * 0.3).min(200.0);
        let [previous, _, next] = footer.columns_of([width, FILL, width], 0.0);
        if ui.enabled(self.page > 0).button(previous, &texts.get("previous")) {
            self.page -= 1;
        }
        if ui.primary_button(next, &texts.get(if is_last { "done" } else { "next" })) {
            is_closed |= is_last;
            self.page += usize::from(!is_last);
        }
        is_closed
    }

    fn draw_sheet(&self, canvas: &mut Canvas, sheet: Sheet, look: Look) {
        let theme = look.theme;
        let [body, footer] = body_and_footer(sheet);
        theme.draw_panel(canvas, sheet.panel);
        let last = self.game.help.len();
        let spacing = (footer.width * 0.36 / (last + 1) as f32).min(22.0);
        for page in 0..=last {
            let dot = footer.center() + Vec2::X * spacing * (page as f32 - last as f32 / 2.0);
            if page == self.page {
                theme.draw_dot(canvas, dot, 6.0, theme.accent);
            } else {
                theme.draw_dot(canvas, dot, 4.0, theme.muted.alpha(0.5));
            }
        }
        match self.game.help.get(self.page) {
            Some(page) => self.draw_page(canvas, page, body, sheet.is_narrow, look),
            None => self.draw_keys(canvas, body, sheet.is_narrow, look),
        }
    }

    fn draw_page(&self, canvas: &mut Canvas, page: &HelpPage, body: Rect, is_narrow: bool, look: Look) {
        let Look { theme, texts, settings } = look;
        let message = format!("help-{}", page.name);
        let has_text = texts.has(&message) || page.picture.is_none();
        let [beside_text, beside_picture] = if is_narrow {
            body.rows_of([body.height * 0.42, FILL], 2.0 * GAP)
        } else {
            body.columns_of([PICTURE.width, FILL], MARGIN)
        };
        if let Some(draw) = page.picture {
            let (picture, room) = if has_text { (PICTURE, beside_text) } else { (WIDE_PICTURE, body) };
            let frame = room.centered(picture.width, picture.height);
            canvas.scope(|canvas| {
                canvas.transform(Transform::fitting(frame, room));
                canvas.rounded_rect(frame, theme.corner, theme.background);
                canvas.clip(frame);
                draw(canvas, frame, texts);
            });
        }
        if has_text {
            let key = |control: &Control| (control.name, Arg::from(settings.key_label(*control, texts)));
            let keys: Vec<_> = self.game.controls.iter().map(key).collect();
            let text = texts.with(&message, &keys);
            let style = theme.body().size(22.0);
            let area = match page.picture {
                None => body,
                Some(_) if is_narrow => beside_picture,
                Some(_) => {
                    let spare = body.height - canvas.paragraph_height(&text, beside_picture.width, style);
                    let [_, centered] = beside_picture.rows_of([(spare / 2.0).max(0.0), FILL], 0.0);
                    centered
                }
            };
            canvas.paragraph(&text, area, style);
        }
    }

    fn draw_keys(&self, canvas: &mut Canvas, body: Rect, is_narrow: bool, look: Look) {
        let Look { theme, texts, settings } = look;
        let describe =
            |control: &Control| (settings.key_label(*control, texts), format!("control-{}", control.name));
        let mut own: Vec<_> = self.game.controls.iter().map(describe).collect();
        let common = COMMON_KEYS.map(|(key, message)| (key.to_owned(), message.to_owned()));
        let mut common = common[..COMMON_KEY_COUNT].to_vec();
        if is_narrow {
            own.append(&mut common);
        }
        let lists = [own, common].into_iter().filter(|keys| !keys.is_empty());
        for (index, keys) in lists.enumerate() {
            let column = if is_narrow { body } else { body.column(index, 2, MARGIN) };
            let height = (column.height / keys.len() as f32).min(52.0);
            let mut rows = column.down(0.0);
            for (key, message) in keys {
                let [cap, label] = rows.take(height).columns_of([110.0, FILL], 0.0);
                theme.draw_key(canvas, cap.at(0.0, 0.5), &key);
                canvas.label(&texts.get(&message), label, theme.body());
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Look<'a> {
    theme: &'a Theme,
    texts: &'a Texts,
    settings: &'a Settings,
}

fn body_and_footer(sheet: Sheet) -> [Rect; 2] {
    sheet.content.rows_of([FILL, CONTROL_HEIGHT], 2.0 * GAP)
}

impl<V: View> Scene<Session<V>> for HelpScreen {
    fn update(&mut self, session: &mut Session<V>, ui: &mut Ui, _: &mut Tick) -> Next<Session<V>> {
        if self.show(ui, &session.texts) { Next::Pop } else { Next::Stay }
    }

    fn draw(&self, session: &Session<V>, canvas: &mut Canvas, frame: Frame) {
        let look = Look { theme: &session.theme, texts: &session.texts, settings: session.settings() };
        page::draw(canvas, frame.stage, |canvas, page| {
            look.theme.with_page_font(canvas, &|canvas| self.draw_sheet(canvas, Sheet::on(page), look));
        });
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
