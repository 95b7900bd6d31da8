//! The art that screens share. The things on a board are drawn around the origin, in board units.

use std::f32::consts::{PI, TAU};

use parlor_engine::{Canvas, Color, Gradient, Path, Rect, Vec2, theme, vec2};

/// The colour of each seat's coat.
pub(super) const SEAT_COLORS: [Color; 4] =
    [Color::hex(0xee5f4c), Color::hex(0x4a9df0), Color::hex(0xf7c43b), Color::hex(0xb47cf0)];
pub(super) const HEART: Color = Color::hex(0xf4526e);
pub(super) const WOOD: Color = Color::hex(0xb9803f);
const SKIN: Color = Color::hex(0xffdfbd);
const LEAF: Color = Color::hex(0x3f9a5f);
const FEATHER: Color = Color::hex(0x262a38);
const SHADE: Color = Color::BLACK.alpha(0.25);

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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Mood {
    #[default]
    Calm,
    Glad,
    Dismayed,
    Asleep,
}

/// How a walker looks at one moment.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct WalkerSprite {
    pub(super) seat: usize,
    /// In a race each wears a number, so that colour is not all that tells them apart.
    pub(super) is_numbered: bool,
    /// That number is in pips, as on a die, where a figure would be too small.
    pub(super) has_pips: bool,
    pub(super) mood: Mood,
    /// Where it looks, as a vector of at most unit length.
    pub(super) gaze: Vec2,
    /// How far above the ground it is.
    pub(super) lift: f32,
}

impl WalkerSprite {
    pub(super) fn draw_scaled(&self, canvas: &mut Canvas, at: Vec2, scale: f32) {
        draw_at(canvas, at, scale, |canvas| self.draw(canvas));
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let coat = SEAT_COLORS[self.seat % SEAT_COLORS.len()];
        oval(canvas, vec2(0.0, 19.0), 32.0 - self.lift * 0.3, 10.0, SHADE);
        canvas.translate(Vec2::Y * -self.lift);
        let is_cheering = self.mood == Mood::Glad || self.lift > 4.0;
        for side in [-1.0, 1.0] {
            oval(canvas, vec2(side * (6.5 + self.lift * 0.12), 17.0), 11.0, 7.0, WOOD.darken(0.55));
            let hand = vec2(side * 17.0, if is_cheering { -7.0 } else { 7.0 });
            canvas.line(vec2(side * 8.0, -1.0), hand, 6.0, coat.darken(0.15));
            canvas.circle(hand, 3.6, SKIN);
        }
        canvas.rounded_rect(Rect::new(-11.5, -7.0, 23.0, 23.0), 9.0, coat);
        if self.is_numbered && self.has_pips {
            theme::die(canvas, vec2(0.0, 7.0), 16.0, 0.0, self.seat as u8 + 1);
        } else if self.is_numbered {
            let number = theme::STRONG.size(15.0).color(theme::INK).centered();
            canvas.text(&(self.seat + 1).to_string(), vec2(0.0, 7.5), number);
        } else {
            for y in [4.0, 10.0] {
                canvas.circle(vec2(0.0, y), 1.6, theme::IVORY);
            }
        }
        canvas.translate(Vec2::Y * -18.0);
        canvas.circle(Vec2::ZERO, 17.0, WOOD.darken(0.4));
        canvas.circle(Vec2::ZERO, 15.8, SKIN);
        canvas.fill_path(&Path::new().arc(vec2(0.0, -6.0), 16.0, PI, PI).close(), coat);
        canvas.line(vec2(-15.0, -7.0), vec2(15.0, -7.0), 5.5, coat.darken(0.2));
        canvas.circle(vec2(0.0, -23.0), 4.5, theme::IVORY);
        canvas.translate(vec2(self.gaze.x * 3.0, self.gaze.y * 1.2));
        self.draw_face(canvas);
    }

    fn draw_face(&self, canvas: &mut Canvas) {
        let curve = |canvas: &mut Canvas, center: Vec2, half: f32, bend: f32| {
            let path = Path::new()
                .move_to(center - Vec2::X * half)
                .quad_to(center + Vec2::Y * bend, center + Vec2::X * half);
            canvas.stroke_path(&path, 1.7, theme::INK);
        };
        for side in [-1.0, 1.0] {
            let eye = vec2(side * 5.8, 1.8);
            canvas.circle(vec2(side * 9.5, 7.0), 2.8, HEART.alpha(0.35));
            match self.mood {
                Mood::Glad => curve(canvas, eye + Vec2::Y, 2.6, -5.0),
                Mood::Asleep => curve(canvas, eye, 2.6, 3.0),
                Mood::Calm | Mood::Dismayed => {
                    canvas.circle(eye, 2.4, theme::INK);
                    canvas.circle(eye + vec2(0.7, -0.8), 0.8, Color::WHITE);
                }
            }
        }
        match self.mood {
            Mood::Calm => curve(canvas, vec2(0.0, 8.0), 3.6, 4.5),
            Mood::Glad => {
                canvas.fill_path(&Path::new().arc(vec2(0.0, 7.0), 4.6, 0.0, PI).close(), HEART.darken(0.45))
            }
            Mood::Dismayed => curve(canvas, vec2(0.0, 10.5), 3.4, -4.5),
            Mood::Asleep => canvas.circle(vec2(0.0, 9.5), 1.8, theme::INK),
        }
    }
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

/// What grows on a square beside the path. `seed` decides what it is and where it stands.
pub(super) fn scenery(canvas: &mut Canvas, seed: u32) {
    canvas.translate(vec2(((seed >> 8) % 17) as f32 - 8.0, ((seed >> 16) % 11) as f32 - 5.0));
    match seed % 20 {
        0 | 1 => {
            oval(canvas, vec2(0.0, 20.0), 32.0, 9.0, SHADE);
            canvas.line(vec2(0.0, 4.0), vec2(0.0, 18.0), 6.0, WOOD.darken(0.35));
            for (x, y, radius, light) in
                [(-9.0, 0.0, 11.0, 0.0), (9.0, 0.0, 11.0, 0.0), (0.0, -9.0, 13.0, 0.08)]
            {
                canvas.circle(vec2(x, y), radius, LEAF.lighten(light));
            }
            if seed.is_multiple_of(20) {
                for at in [vec2(-9.0, 2.0), vec2(8.0, -1.0), vec2(-1.0, -12.0)] {
                    canvas.circle(at, 2.3, theme::BAD);
                }
            }
        }
        2 => {
            oval(canvas, vec2(0.0, 20.0), 28.0, 8.0, SHADE);
            canvas.line(vec2(0.0, 8.0), vec2(0.0, 18.0), 5.0, WOOD.darken(0.35));
            for (top, half, light) in [(-8.0, 17.0, 0.0), (-22.0, 13.0, 0.07)] {
                let corners = [vec2(0.0, top), vec2(half, top + 21.0), vec2(-half, top + 21.0)];
                canvas.polygon(&corners, LEAF.darken(0.1).lighten(light));
            }
        }
        3 | 4 => {
            let petal = if seed % 20 == 3 { theme::IVORY } else { HEART.lighten(0.5) };
            for at in [vec2(-8.0, 5.0), vec2(8.0, -4.0)] {
                for index in 0..5 {
                    let offset = Vec2::from_angle(index as f32 * TAU / 5.0) * 3.2;
                    canvas.circle(at + offset, 2.2, petal.alpha(0.8));
                }
                canvas.circle(at, 1.9, theme::ACCENT);
            }
        }
        5..=8 => {
            for x in [-5.0, 0.0, 5.0] {
                canvas.line(vec2(x * 0.5, 6.0), vec2(x, x.abs() * 0.5 - 3.0), 1.8, LEAF.alpha(0.8));
            }
        }
        _ => {}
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
