use super::{SHEET, SHEET_CONTENT, sheet_heading};
use crate::theme::{self, CONTROL_HEIGHT, GAP, MARGIN};
use crate::{Arg, Canvas, Frame, Next, Rect, Scene, Session, Tick, Ui, Vec2, View};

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
#[derive(Default)]
pub(in crate::app) struct HelpScreen {
    page: usize,
}

fn layout() -> (Rect, Rect) {
    let mut body = SHEET_CONTENT;
    let footer = body.cut_bottom(CONTROL_HEIGHT + 2.0 * GAP).cut_bottom(CONTROL_HEIGHT);
    (body, footer)
}

impl<V: View> Scene<Session<V>> for HelpScreen {
    fn update(&mut self, session: &mut Session<V>, ui: &mut Ui, _: &mut Tick) -> Next<Session<V>> {
        let (texts, is_last) = (&session.texts, self.page == V::HELP.len());
        let name = V::HELP.get(self.page).map_or("keys", |page| page.name);
        let mut is_closed = sheet_heading(ui, &texts.get(&format!("help-{name}-title")));
        let (_, mut footer) = layout();
        if ui.enabled(self.page > 0).button(footer.cut_left(200.0), &texts.get("previous")) {
            self.page -= 1;
        }
        if ui.primary_button(footer.cut_right(200.0), &texts.get(if is_last { "done" } else { "next" })) {
            is_closed |= is_last;
            self.page += usize::from(!is_last);
        }
        if is_closed { Next::Pop } else { Next::Stay }
    }

    fn draw(&self, session: &Session<V>, canvas: &mut Canvas, _: Frame) {
        theme::panel(canvas, SHEET);
        let (mut body, footer) = layout();
        for page in 0..=V::HELP.len() {
            let dot = footer.center() + Vec2::X * 22.0 * (page as f32 - V::HELP.len() as f32 / 2.0);
            let (radius, color) =
                if page == self.page { (6.0, theme::ACCENT) } else { (4.0, theme::MUTED.alpha(0.5)) };
            canvas.circle(dot, radius, color);
        }
        let Some(page) = V::HELP.get(self.page) else { return draw_keys(session, canvas, body) };
        let (texts, message) = (&session.texts, format!("help-{}", page.name));
        let has_text = texts.has(&message) || page.picture.is_none();
        if let Some(draw) = page.picture {
            let frame =
                if has_text { body.cut_left(PICTURE_WIDTH + MARGIN).cut_left(PICTURE_WIDTH) } else { body };
            canvas.rounded_rect(frame, theme::CORNER, theme::ROOM);
            canvas.scope(|canvas| {
                canvas.clip(frame);
                draw(canvas, frame, texts);
            });
        }
        if has_text {
            let key = |control: &crate::Control| {
                (control.name, Arg::from(session.settings.key_label(*control, texts)))
            };
            let (text, style) = (
                texts.with(&message, &V::CONTROLS.iter().map(key).collect::<Vec<_>>()),
                theme::BODY.size(22.0),
            );
            if page.picture.is_some() {
                body.cut_top(
                    ((body.height - canvas.paragraph_height(&text, body.width, style)) / 2.0).max(0.0),
                );
            }
            canvas.paragraph(&text, body, style);
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

fn draw_keys<V: View>(session: &Session<V>, canvas: &mut Canvas, area: Rect) {
    let texts = &session.texts;
    let own = V::CONTROLS
        .iter()
        .map(|control| (session.settings.key_label(*control, texts), format!("control-{}", control.name)));
    let common = COMMON_KEYS.map(|(key, message)| (key.to_owned(), message.to_owned()));
    let lists =
        [own.collect(), common[..COMMON_KEY_COUNT].to_vec()].into_iter().filter(|keys| !keys.is_empty());
    for (mut column, keys) in area.columns::<2>(MARGIN).into_iter().zip(lists) {
        let height = (column.height / keys.len() as f32).min(52.0);
        for (key, message) in keys {
            let mut row = column.cut_top(height);
            theme::key_cap(canvas, row.cut_left(110.0).at(0.0, 0.5), &key);
            canvas.label(&texts.get(&message), row, theme::BODY);
        }
    }
}
