//! How to play.

use super::layout::Layout;
use crate::theme::{CONTROL_HEIGHT, GAP, MARGIN};
use crate::view::GameInfo;
use crate::{Arg, Control, HelpPage, Next, Scene, Session, Settings, Texts, Theme, Ui, View, page};
use parlor_canvas::Canvas;
use parlor_core::{FILL, Rect, Transform, Vec2};
use parlor_runtime::{Frame, Tick};

/// Pictures are drawn at this size, and made smaller on an upright page.
const PICTURE: Rect = Rect::new(0.0, 0.0, 460.0, 404.0);
const WIDE_PICTURE: Rect = Rect { width: 1008.0, ..PICTURE };
/// On a phone a wide picture gets the width that there is, and a little more area for its larger text.
const PHONE_PICTURE_AREA: f32 = 1.3 * WIDE_PICTURE.width * WIDE_PICTURE.height;
const TEXT_SIZE: f32 = 22.0;
/// A browser keeps the last two of `COMMON_KEYS` for itself.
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
    /// On a phone a picture with no text scrolls. This is where the latest tick put it.
    scrolled_picture: Option<Rect>,
}

impl HelpScreen {
    pub(crate) fn new<V: View>() -> Self {
        Self { game: GameInfo::of::<V>(), page: 0, scrolled_picture: None }
    }

    /// The index of the last page, which is that of the keys if they are listed.
    fn last_page(&self, layout: Layout, texts: &Texts) -> usize {
        self.game.help.len().saturating_sub(usize::from(!layout.shows_keys(texts)))
    }

    /// The sheet for the current page. On a sideways phone a picture takes the whole height at its left, which is
    /// returned too.
    fn layout(&self, page: Rect, texts: &Texts) -> (Layout, Option<Rect>) {
        let mut layout = Layout::on(page);
        let is_beside_text = |page: &HelpPage| page.picture.is_some() && has_text(page, texts);
        if !layout.is_short || !self.game.help.get(self.page).is_some_and(is_beside_text) {
            return (layout, None);
        }
        let width = PICTURE.width.min(layout.sheet.content.width * 0.46);
        let picture = Rect { width, ..Rect::spanning(layout.sheet.title.min(), layout.sheet.content.max()) };
        layout.sheet.title.cut_left(width + 2.0 * GAP);
        layout.sheet.content.cut_left(width + 2.0 * GAP);
        (layout, Some(picture))
    }

    /// Declares the controls, and returns whether to close.
    fn show(&mut self, ui: &mut Ui, texts: &Texts) -> bool {
        let last = self.last_page(Layout::on(ui.page()), texts);
        self.page = self.page.min(last);
        let is_last = self.page == last;
        let name = self.game.help.get(self.page).map_or("keys", |page| page.name);
        let (layout, _) = self.layout(ui.page(), texts);
        let mut is_closed = layout.sheet.show_heading(ui, &texts.get(&format!("help-{name}-title")));
        let [_, footer] = body_and_footer(layout);
        let shown = self.page;
        let width = (footer.width * 0.3).min(200.0);
        let [previous, _, next] = footer.columns_of([width, FILL, width], 0.0);
        if last > 0 && ui.enabled(self.page > 0).button(previous, &texts.get("previous")) {
            self.page -= 1;
        }
        if ui.primary_button(next, &texts.get(if is_last { "done" } else { "next" })) {
            is_closed |= is_last;
            self.page += usize::from(!is_last);
        }
        self.scroll_picture(ui, texts);
        if self.page != shown {
            ui.reset_scrolling();
        }
        is_closed
    }

    fn scroll_picture(&mut self, ui: &mut Ui, texts: &Texts) {
        let layout = Layout::on(ui.page());
        let is_picture_alone = |page: &HelpPage| page.picture.is_some() && !has_text(page, texts);
        self.scrolled_picture = None;
        if layout.is_phone && self.game.help.get(self.page).is_some_and(is_picture_alone) {
            let [body, _] = body_and_footer(layout);
            let height = (PHONE_PICTURE_AREA / body.width).max(body.height);
            ui.scroll_area(body, height, |_, area| self.scrolled_picture = Some(area));
        }
    }

    fn draw_sheet(&self, canvas: &mut Canvas, page: Rect, look: Look) {
        let theme = look.theme;
        let (layout, beside) = self.layout(page, look.texts);
        let [body, footer] = body_and_footer(layout);
        theme.draw_panel(canvas, layout.sheet.panel);
        let last = self.last_page(layout, look.texts);
        let spacing = (footer.width * 0.36 / (last + 1) as f32).min(22.0);
        for page in (0..=last).filter(|_| last > 0) {
            let dot = footer.center() + Vec2::X * spacing * (page as f32 - last as f32 / 2.0);
            if page == self.page {
                theme.draw_dot(canvas, dot, 6.0, theme.accent);
            } else {
                theme.draw_dot(canvas, dot, 4.0, theme.muted.alpha(0.5));
            }
        }
        match self.game.help.get(self.page) {
            Some(page) => self.draw_page(canvas, page, layout, beside, look),
            None => self.draw_keys(canvas, body, layout, look),
        }
    }

    fn draw_page(
        &self,
        canvas: &mut Canvas,
        page: &HelpPage,
        layout: Layout,
        beside: Option<Rect>,
        look: Look,
    ) {
        let Look { theme, texts, settings } = look;
        let [body, _] = body_and_footer(layout);
        let Some(draw_picture) = page.picture else {
            canvas.paragraph(&self.text_of(page, texts, settings), body, theme.body().size(TEXT_SIZE));
            return;
        };
        let draw_in = |canvas: &mut Canvas, room: Rect, picture: Rect| {
            let frame = room.centered(picture.width, picture.height);
            canvas.scope(|canvas| {
                canvas.transform(Transform::fitting(frame, room));
                canvas.rounded_rect(frame, theme.corner, theme.background);
                canvas.clip(frame);
                draw_picture(canvas, frame, texts);
            });
        };
        if let Some(picture) = self.scrolled_picture {
            canvas.rounded_rect(Rect { width: picture.width, ..body }, theme.corner, theme.background);
            canvas.clip(body);
            return draw_picture(canvas, picture, texts);
        }
        if !has_text(page, texts) {
            return draw_in(canvas, body, WIDE_PICTURE);
        }
        let text = self.text_of(page, texts, settings);
        let style = theme.body().size(TEXT_SIZE);
        let [picture, words] = match beside {
            Some(picture) => [picture, body],
            None if layout.is_narrow => {
                // It reaches into the margin, so that a phone need not shrink its captions.
                let [picture, words] = body.rows_of([PICTURE.height.min(body.height * 0.48), FILL], GAP);
                [picture.inset_by(-16.0, 0.0), words]
            }
            None => body.columns_of([PICTURE.width, FILL], MARGIN),
        };
        draw_in(canvas, picture, PICTURE);
        let spare = if layout.is_narrow {
            0.0
        } else {
            words.height - canvas.paragraph_height(&text, words.width, style)
        };
        let [_, centered] = words.rows_of([(spare / 2.0).max(0.0), FILL], 0.0);
        canvas.paragraph(&text, centered, style);
    }

    fn text_of(&self, page: &HelpPage, texts: &Texts, settings: &Settings) -> String {
        let key = |control: &Control| (control.name, Arg::from(settings.key_label(*control, texts)));
        let keys: Vec<_> = self.game.controls.iter().map(key).collect();
        texts.with(&format!("help-{}", page.name), &keys)
    }

    fn draw_keys(&self, canvas: &mut Canvas, body: Rect, layout: Layout, look: Look) {
        let is_narrow = layout.is_narrow;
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
                canvas.scope(|canvas| {
                    canvas.translate(cap.at(0.0, 0.5));
                    canvas.scale(if layout.is_phone { 1.1 } else { 1.0 });
                    theme.draw_key(canvas, Vec2::ZERO, &key);
                });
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

fn has_text(page: &HelpPage, texts: &Texts) -> bool {
    texts.has(&format!("help-{}", page.name))
}

fn body_and_footer(layout: Layout) -> [Rect; 2] {
    layout.sheet.content.rows_of([FILL, CONTROL_HEIGHT], if layout.is_short { GAP } else { 2.0 * GAP })
}

impl<V: View> Scene<Session<V>> for HelpScreen {
    fn update(&mut self, session: &mut Session<V>, ui: &mut Ui, _: &mut Tick) -> Next<Session<V>> {
        if self.show(ui, &session.texts) { Next::Pop } else { Next::Stay }
    }

    fn draw(&self, session: &Session<V>, canvas: &mut Canvas, frame: Frame) {
        let look = Look { theme: &session.theme, texts: &session.texts, settings: session.settings() };
        page::draw(canvas, frame.stage, |canvas, page| {
            look.theme.with_page_font(canvas, &|canvas| self.draw_sheet(canvas, page, look));
        });
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
