//! The art that screens share. The things on a board are drawn around the origin, in board units.

use parlor_engine::{Canvas, Color, Gradient, Path, Rect, Vec2, theme, vec2};

pub(super) const HEART: Color = Color::hex(0xf4526e);
pub(super) const WOOD: Color = Color::hex(0xb9803f);
const FEATHER: Color = Color::hex(0x262a38);
pub(super) const SHADE: Color = Color::BLACK.alpha(0.25);

/// Draws with the origin at `at`, `scale` times as large. At a scale of 0 it draws nothing.
pub(super) fn draw_at(canvas: &mut Canvas, at: Vec2, scale: f32, draw: impl FnOnce(&mut Canvas)) {
    if scale > 0.0 {
        canvas.scope(|canvas| {
            canvas.translate(at);
            canvas.scale(scale);
            draw(canvas);
        });
    }
}

pub(super) fn oval(canvas: &mut Canvas, center: Vec2, width: f32, height: f32, color: Color) {
    canvas.rounded_rect(Rect::around(center, width, height), height / 2.0, color);
}

pub(super) fn house(canvas: &mut Canvas) {
    const ROOF: Color = Color::hex(0xd9503f);
    oval(canvas, vec2(0.0, 23.0), 58.0, 12.0, SHADE);
    canvas.rounded_rect(Rect::new(11.0, -36.0, 8.0, 18.0), 1.5, ROOF.darken(0.35));
    canvas.rounded_rect(Rect::new(-22.0, -12.0, 44.0, 36.0), 3.0, Color::hex(0xfff6e0));
    canvas.rect(Rect::new(-22.0, -10.0, 44.0, 6.0), Color::BLACK.alpha(0.12));
    let roof = [vec2(-27.0, -11.0), vec2(0.0, -35.0), vec2(27.0, -11.0)];
    canvas.polygon(&roof, ROOF);
    canvas.stroke_path(&Path::through(roof).close(), 5.0, ROOF);
    canvas.circle(vec2(0.0, -19.0), 4.0, Color::hex(0xffe08a));
    canvas.rounded_rect(Rect::new(-15.0, 2.0, 14.0, 22.0), 4.0, WOOD.darken(0.25));
    canvas.circle(vec2(-4.5, 14.0), 1.3, theme::ACCENT);
    let window = Rect::new(4.0, 2.0, 13.0, 12.0);
    canvas.rounded_rect(window, 2.0, Color::hex(0xffd25e));
    canvas.outline(window, 2.0, 1.5, WOOD);
    canvas.line(window.at(0.5, 0.0), window.at(0.5, 1.0), 1.2, WOOD);
}

pub(super) fn heart(canvas: &mut Canvas) {
    let outline = Path::new()
        .move_to(vec2(0.0, 26.0))
        .cubic_to(vec2(-48.0, -6.0), vec2(-22.0, -42.0), vec2(0.0, -17.0))
        .cubic_to(vec2(22.0, -42.0), vec2(48.0, -6.0), vec2(0.0, 26.0))
        .close();
    canvas.glow(Vec2::ZERO, 70.0, HEART.alpha(0.5));
    canvas.fill_path(
        &outline,
        &Gradient::linear(vec2(-20.0, -28.0), vec2(10.0, 26.0), HEART.lighten(0.2), HEART.darken(0.12)),
    );
    canvas.line(vec2(-20.0, -13.0), vec2(-15.0, -18.0), 4.0, Color::WHITE.alpha(0.7));
}

pub(super) fn star(canvas: &mut Canvas, center: Vec2, radius: f32, is_earned: bool) {
    let outline = Path::star(center, 5, radius, radius / 2.0);
    if is_earned {
        canvas.fill_path(&outline, theme::ACCENT);
    }
    canvas.stroke_path(
        &outline,
        radius * 0.16,
        if is_earned { theme::ACCENT } else { theme::IVORY.alpha(0.4) },
    );
}

pub(super) fn crow(canvas: &mut Canvas) {
    for x in [-3.0, 3.0] {
        canvas.line(vec2(x, 10.0), vec2(x, 19.0), 1.8, theme::ACCENT.darken(0.3));
    }
    canvas.polygon(&[vec2(4.0, -1.0), vec2(23.0, -5.0), vec2(19.0, 5.0), vec2(6.0, 11.0)], FEATHER);
    canvas.circle(vec2(0.0, 2.0), 12.0, FEATHER);
    canvas.polygon(&[vec2(-12.0, -14.0), vec2(-23.0, -8.0), vec2(-12.0, -6.0)], theme::ACCENT);
    canvas.circle(vec2(-6.0, -10.0), 8.5, FEATHER);
    canvas.line(vec2(0.0, 1.0), vec2(8.0, 4.0), 6.0, FEATHER.lighten(0.15));
    canvas.circle(vec2(-8.0, -11.5), 3.0, Color::WHITE);
    canvas.circle(vec2(-8.8, -11.5), 1.4, theme::INK);
}

pub(super) fn pit(canvas: &mut Canvas) {
    canvas.circle(Vec2::ZERO, 26.0, WOOD.darken(0.3));
    canvas.circle(Vec2::ZERO, 22.0, WOOD.darken(0.65));
    canvas.circle(vec2(0.0, 3.0), 18.5, Color::hex(0x08070a));
    for (x, y, radius) in [(-21.0, 17.0, 3.6), (23.0, -13.0, 3.0), (17.0, 21.0, 2.4)] {
        canvas.circle(vec2(x, y), radius, theme::MUTED);
    }
}

pub(super) fn mud(canvas: &mut Canvas) {
    const MUD: Color = Color::hex(0x7d5533);
    for (x, y, radius) in
        [(-8.0, 3.0, 13.0), (8.0, 6.0, 13.0), (4.0, -5.0, 12.0), (19.0, -15.0, 3.0), (-17.0, 19.0, 2.4)]
    {
        canvas.circle(vec2(x, y), radius, MUD);
    }
    for (x, y, radius) in [(-8.0, 3.0, 4.0), (7.0, -5.0, 3.0), (8.0, 9.0, 2.2)] {
        canvas.ring(vec2(x, y), radius, 1.5, MUD.lighten(0.35));
    }
}

/// The background of something that can be chosen.
pub(super) fn card(canvas: &mut Canvas, area: Rect, is_chosen: bool, highlight: f32) {
    let base = if is_chosen { theme::RAISED.mix(theme::ACCENT, 0.16) } else { theme::RAISED.darken(0.12) };
    canvas.rounded_rect(area, 10.0, base.lighten(0.08 * highlight));
    if is_chosen {
        canvas.outline(area.inset(1.0), 9.0, 2.0, theme::ACCENT);
    }
}
