//! A look as a value.

use super::{BODY, CAPTION, CORNER, DEFAULT, DISPLAY, HEADING, STRONG};
use parlor_canvas::{Canvas, Color, Font, TextStyle};
use parlor_core::{Rect, Vec2};
use parlor_runtime::Sound;

/// The colours, font, corners and sounds of the controls and the common screens.
///
/// Give one to [`View::theme`](crate::View::theme), [`Scenes::with_theme`](crate::Scenes::with_theme) or
/// [`Ui::set_theme`](crate::Ui::set_theme).
///
/// ```
/// use parlor_engine::{Color, Theme};
///
/// let arcade = Theme { accent: Color::hex(0x29adff), corner: 0.0, is_flat: true, ..Theme::default() };
/// ```
#[derive(Clone, Debug)]
pub struct Theme {
    /// Behind everything.
    pub background: Color,
    /// Panels that lie on the background.
    pub panel: Color,
    /// Controls that lie on a panel.
    pub control: Color,
    /// Text and icons.
    pub text: Color,
    /// Secondary text.
    pub muted: Color,
    /// What to do next, and what is chosen.
    pub accent: Color,
    /// Text on the accent.
    pub on_accent: Color,
    /// Wins.
    pub good: Color,
    /// Losses and refusals.
    pub bad: Color,
    /// The radius of a control's corners, where a button is 52 high. Panels and knobs follow it.
    pub corner: f32,
    /// Plain colours, with no gradient, glow or shadow.
    pub is_flat: bool,
    /// The font of all text that names none, the game's own included. `None` is the built-in one.
    pub font: Option<Font>,
    /// A control was used.
    pub click: Sound,
    /// The focus moved, or a value stepped.
    pub step: Sound,
    /// Something is not allowed.
    pub refusal: Sound,
    /// The player has won.
    pub victory: Sound,
    /// The player has lost.
    pub defeat: Sound,
}

impl Default for Theme {
    fn default() -> Self {
        DEFAULT.clone()
    }
}

impl Theme {
    /// A game's name, or its verdict.
    pub fn display(&self) -> TextStyle<'static> {
        DISPLAY.color(self.text)
    }

    /// The heading of a screen.
    pub fn heading(&self) -> TextStyle<'static> {
        HEADING.color(self.text)
    }

    /// Buttons and figures.
    pub fn strong(&self) -> TextStyle<'static> {
        STRONG.color(self.text)
    }

    /// Running text.
    pub fn body(&self) -> TextStyle<'static> {
        BODY.color(self.text)
    }

    /// Hints and labels.
    pub fn caption(&self) -> TextStyle<'static> {
        CAPTION.color(self.muted)
    }

    /// Draws a panel with its shadow.
    pub fn draw_panel(&self, canvas: &mut Canvas, area: Rect) {
        let radius = self.radius(20.0);
        self.draw_shadow(canvas, area.offset(Vec2::Y * 12.0), radius, 56.0, 0.5);
        canvas.rounded_rect(area, radius, self.panel);
        canvas.cover(area);
        canvas.outline(area.inset(0.5), radius, 1.0, self.text.alpha(0.09));
    }

    /// Draws a key that shows `label`, from its left end at `at`, and returns its width.
    pub fn draw_key(&self, canvas: &mut Canvas, at: Vec2, label: &str) -> f32 {
        let style = self.strong().size(15.0).centered();
        let width = (canvas.text_width(label, style) + 18.0).max(28.0);
        let cap = Rect::new(at.x, at.y - 14.0, width, 26.0);
        canvas.rounded_rect(cap.offset(Vec2::Y * 3.0), self.radius(6.0), self.control.darken(0.35));
        canvas.rounded_rect(cap, self.radius(6.0), self.control.lighten(0.1));
        canvas.text(label, cap.center(), style);
        width
    }

    /// This theme's radius for a corner that has `usual` in the default one.
    pub(crate) fn radius(&self, usual: f32) -> f32 {
        usual * (self.corner.max(0.0) / CORNER)
    }

    pub(crate) fn draw_shadow(&self, canvas: &mut Canvas, area: Rect, radius: f32, blur: f32, opacity: f32) {
        if !self.is_flat {
            canvas.shadow(area, radius, blur, Color::BLACK.alpha(opacity));
        }
    }

    /// A circle, or a square as round as the theme's corners.
    pub(crate) fn draw_dot(&self, canvas: &mut Canvas, center: Vec2, radius: f32, color: Color) {
        if self.corner >= CORNER {
            canvas.circle(center, radius, color);
        } else {
            canvas.rounded_rect(Rect::around(center, 2.0 * radius, 2.0 * radius), self.radius(radius), color);
        }
    }

    /// Runs `draw` with the theme's font as the default.
    pub(crate) fn with_font(&self, canvas: &mut Canvas, draw: &dyn Fn(&mut Canvas)) {
        canvas.add_fallback_fonts(super::fonts());
        match &self.font {
            Some(font) => canvas.with_font(font, draw),
            None => draw(canvas),
        }
    }

    /// Runs `draw` in the [page units](crate::Ui::page) and font of the controls, and gives it the page.
    pub fn draw_on_page(&self, canvas: &mut Canvas, stage: Rect, draw: impl Fn(&mut Canvas, Rect)) {
        crate::page::draw(canvas, stage, |canvas, page| {
            self.with_page_font(canvas, &|canvas| draw(canvas, page))
        });
    }

    /// Like [`with_font`](Self::with_font), on the page. A pixel font cannot shrink below its own size, so in a window
    /// too small for it the built-in font stands in.
    pub(crate) fn with_page_font(&self, canvas: &mut Canvas, draw: &dyn Fn(&mut Canvas)) {
        self.with_font(canvas, &|canvas| {
            if self.font.is_some() && canvas.text_width("m", BODY) > 1.2 * self.body_width("m") {
                canvas.with_font(Font::regular(), draw);
            } else {
                draw(canvas);
            }
        });
    }

    /// The width of a line of body text, for where there is no canvas to ask.
    pub(crate) fn body_width(&self, text: &str) -> f32 {
        self.font.as_ref().map_or(BODY, |font| BODY.font(font)).width(text)
    }
}
