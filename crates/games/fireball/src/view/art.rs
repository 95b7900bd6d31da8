//! The floor, the fighters and the fireball, in stage units.

use std::borrow::Cow;
use std::f32::consts::{FRAC_PI_2, TAU};

use parlor_engine::{Blend, Canvas, Color, Gradient, Path, Rect, Rng, STAGE, Texts, Vec2, theme, vec2};

use super::hats;
use crate::rules::Hue;
use crate::rules::gauntlet::Hat;

pub(super) const FLAME: Color = Color::hex(0xff8a1f);
pub(super) const FLAME_CORE: Color = Color::hex(0xffe9a8);
/// The floor reaches this far past the field, so that shaking shows no edge.
pub(super) const FLOOR_OVERHANG: f32 = 16.0;
/// The background of text and icons over the field.
pub(super) const PLATE: Color = theme::ROOM.darken(0.3).alpha(0.72);
const FLAGSTONE_SIZE: f32 = 80.0;

pub(super) fn color(hue: Hue) -> Color {
    Color::hex(match hue {
        Hue::White => 0xf6f3ec,
        Hue::Blue => 0x4f9dff,
        Hue::Green => 0x4fd37f,
        Hue::Red => 0xf2484b,
        Hue::Yellow => 0xf8dc45,
        Hue::Pink => 0xff8ad4,
        Hue::Violet => 0xa77bff,
        Hue::Teal => 0x3fdbd6,
    })
}

pub(super) fn name(hue: Hue, texts: &Texts) -> Cow<'_, str> {
    texts.get(match hue {
        Hue::White => "fighter-white",
        Hue::Blue => "fighter-blue",
        Hue::Green => "fighter-green",
        Hue::Red => "fighter-red",
        Hue::Yellow => "fighter-yellow",
        Hue::Pink => "fighter-pink",
        Hue::Violet => "fighter-violet",
        Hue::Teal => "fighter-teal",
    })
}

/// Dark flagstones with a ring inlaid in the middle, for a `field` whose corner is the origin.
pub(super) fn floor(canvas: &mut Canvas, field: Rect) {
    let whole = field.inset(-FLOOR_OVERHANG);
    let center = field.center();
    let [rows, columns] = [field.height, field.width].map(|side| (side / FLAGSTONE_SIZE) as i32);
    canvas.cached(("fireball floor", rows), whole, |canvas| {
        canvas.rect(whole, Color::hex(0x101219));
        let mut rng = Rng::new(0);
        for (row, column) in (-1..=rows).flat_map(|row| (-1..=columns).map(move |column| (row, column))) {
            let corner =
                vec2(column as f32 + if row % 2 == 0 { 0.0 } else { 0.5 }, row as f32) * FLAGSTONE_SIZE;
            let stone = Rect::new(corner.x, corner.y, FLAGSTONE_SIZE, FLAGSTONE_SIZE).inset(1.0);
            canvas.rounded_rect(stone, 6.0, Color::hex(0x161922).lighten(rng.float(0.0..0.016)));
        }
        canvas.circle(center, 252.0, Color::hex(0x171a23));
        let inlay = theme::ACCENT.alpha(0.11);
        for (radius, width) in [(252.0, 3.0), (218.0, 1.5), (109.0, 1.5), (58.0, 2.0)] {
            canvas.ring(center, radius, width, inlay);
        }
        for notch in 0..48 {
            let spoke = Vec2::from_angle(notch as f32 / 48.0 * TAU);
            let inset = if notch % 4 == 0 { 0.0 } else { 5.0 };
            canvas.line(center + spoke * (226.0 + inset), center + spoke * (244.0 - inset), 2.0, inlay);
        }
        for seat in 0..6 {
            let spoke = Vec2::from_angle(seat as f32 / 6.0 * TAU + FRAC_PI_2);
            canvas.ring(center + spoke * 163.5, 54.0, 1.5, inlay.alpha(0.6));
        }
        canvas.glow(center, 900.0, theme::ACCENT.alpha(0.045));
        canvas.rect(
            whole,
            &Gradient::radial(center, 800.0, Color::TRANSPARENT, Color::BLACK.alpha(0.55))
                .stop(0.5, Color::TRANSPARENT),
        );
    });
}

/// The floor of a field that is larger than the stage, as far as it is `in_view`.
pub(super) fn wide_floor(canvas: &mut Canvas, field: Rect, in_view: Rect) {
    const SLAB_SIZE: f32 = 3.0 * FLAGSTONE_SIZE;
    let shown = field.intersect(in_view);
    let joint = Color::hex(0x0d0f15);
    canvas.rect(in_view, Color::hex(0x08090d));
    canvas.rect(shown, Color::hex(0x171a23));
    for x in (shown.x / SLAB_SIZE).ceil() as u32..=(shown.right() / SLAB_SIZE) as u32 {
        canvas.rect(Rect::new(x as f32 * SLAB_SIZE - 2.0, shown.y, 4.0, shown.height), joint);
    }
    for y in (shown.y / SLAB_SIZE).ceil() as u32..=(shown.bottom() / SLAB_SIZE) as u32 {
        canvas.rect(Rect::new(shown.x, y as f32 * SLAB_SIZE - 2.0, shown.width, 4.0), joint);
    }
}

/// How a fighter looks.
#[derive(Clone, Copy, Debug)]
pub(super) struct Portrait {
    pub(super) hue: Hue,
    /// A rival's, in place of the mark on the brow.
    pub(super) hat: Option<Hat>,
    /// Where it looks, with a length of up to 1.
    pub(super) gaze: Vec2,
    /// How white it is from a hit.
    pub(super) flash: f32,
    pub(super) is_wincing: bool,
}

impl Portrait {
    pub(super) fn looking(hue: Hue, gaze: Vec2) -> Self {
        Self { hue, hat: None, gaze, flash: 0.0, is_wincing: false }
    }

    pub(super) fn draw(self, canvas: &mut Canvas, center: Vec2, radius: f32) {
        let skin = color(self.hue).lighten(self.flash);
        canvas.scope(|canvas| {
            canvas.blend(Blend::Add);
            canvas.glow(center, radius * 2.2 + 14.0, skin.alpha(0.3));
            canvas.blend(Blend::Alpha);
            canvas.translate(center);
            canvas.scale(radius);
            canvas.circle(
                Vec2::ZERO,
                1.0,
                &Gradient::radial(vec2(-0.3, -0.45), 1.55, skin.lighten(0.3), skin.darken(0.42))
                    .stop(0.5, skin),
            );
            canvas.ring(Vec2::ZERO, 0.975, 0.05, skin.lighten(0.45).alpha(0.55));
            let turn = vec2(self.gaze.x * 0.26, self.gaze.y * 0.18);
            if let Some(hat) = self.hat {
                hats::draw(canvas, hat);
            } else {
                let ink = if self.hue == Hue::White { theme::ACCENT.darken(0.1) } else { skin.darken(0.5) };
                emblem(canvas, self.hue, turn + vec2(0.0, -0.46), ink);
            }
            canvas.translate(turn);
            for side in [-1.0, 1.0] {
                self.eye(canvas, vec2(0.3 * side, 0.12), side);
            }
        });
    }

    fn eye(self, canvas: &mut Canvas, at: Vec2, side: f32) {
        if self.is_wincing {
            for lid in [-0.13, 0.13] {
                canvas.line(at + vec2(0.12 * side, lid), at - vec2(0.1 * side, 0.0), 0.1, theme::INK);
            }
        } else {
            canvas.line(at - Vec2::Y * 0.09, at + Vec2::Y * 0.09, 0.23, theme::INK);
            canvas.circle(at + vec2(-0.03, -0.1), 0.045, Color::WHITE);
        }
    }
}

/// The mark on a fighter's brow, which tells them apart without colour.
fn emblem(canvas: &mut Canvas, hue: Hue, at: Vec2, ink: Color) {
    const SIZE: f32 = 0.23;
    let spoke = |turn: f32| Vec2::from_angle(turn * TAU - FRAC_PI_2) * SIZE;
    let mut star = |corners: u8, inner_radius: f32| {
        let point = |index: u8| {
            at + spoke(f32::from(index) / f32::from(corners))
                * if index.is_multiple_of(2) { 1.15 } else { inner_radius }
        };
        canvas.fill_path(&Path::through((0..corners).map(point)), ink);
    };
    match hue {
        Hue::White => star(10, 0.52),
        Hue::Green => star(3, 1.15),
        Hue::Red => star(4, 0.8),
        Hue::Violet => canvas.line(at - Vec2::X * SIZE * 0.8, at + Vec2::X * SIZE * 0.8, SIZE * 0.6, ink),
        Hue::Teal => {
            for side in [-0.6, 0.6] {
                canvas.circle(at + Vec2::X * SIZE * side, SIZE * 0.45, ink);
            }
        }
        Hue::Blue => canvas.ring(at, SIZE * 0.68, SIZE * 0.42, ink),
        Hue::Yellow => canvas.rounded_rect(Rect::around(at, SIZE * 1.4, SIZE * 1.4), SIZE * 0.2, ink),
        Hue::Pink => {
            for turn in [0.0, 0.25] {
                canvas.line(at - spoke(turn) * 0.7, at + spoke(turn) * 0.7, SIZE * 0.5, ink);
            }
        }
    }
}

pub(super) fn fireball(canvas: &mut Canvas, center: Vec2, radius: f32) {
    canvas.scope(|canvas| {
        canvas.blend(Blend::Add);
        canvas.glow(center, radius * 13.0, FLAME.alpha(0.2));
        canvas.glow(center, radius * 3.6, FLAME.alpha(0.8));
        canvas.blend(Blend::Alpha);
        canvas.circle(center, radius, FLAME);
        canvas.glow(center, radius * 1.5, FLAME_CORE);
    });
}

/// A tongue of flame, `height` tall.
pub(super) fn flame(canvas: &mut Canvas, center: Vec2, height: f32, outer: Color, inner: Color) {
    let tongue = Path::new()
        .move_to(vec2(0.04, -0.5))
        .cubic_to(vec2(0.08, -0.22), vec2(0.36, -0.12), vec2(0.36, 0.16))
        .cubic_to(vec2(0.36, 0.61), vec2(-0.36, 0.61), vec2(-0.36, 0.16))
        .cubic_to(vec2(-0.36, 0.02), vec2(-0.3, -0.08), vec2(-0.22, -0.16))
        .quad_to(vec2(-0.2, -0.06), vec2(-0.14, -0.03))
        .quad_to(vec2(-0.17, -0.33), vec2(0.04, -0.5));
    canvas.scope(|canvas| {
        canvas.translate(center);
        canvas.scale(height);
        canvas.fill_path(&tongue, outer);
        canvas.translate(Vec2::Y * 0.2);
        canvas.scale(0.48);
        canvas.fill_path(&tongue, inner);
    });
}

/// Classic's button for a fireball, lit by `highlight` from 0 to 1.
pub(super) fn flame_button(canvas: &mut Canvas, center: Vec2, radius: f32, highlight: f32) {
    canvas.circle(center, radius, PLATE.lighten(0.12 * highlight));
    canvas.ring(center, radius - 1.0, 2.0, FLAME.alpha(0.45 + 0.55 * highlight));
    flame(canvas, center, radius * 16.0 / 15.0, FLAME, FLAME_CORE);
}

/// The dotted line and the cross-hair of a shot that is being aimed.
pub(super) fn aim(canvas: &mut Canvas, from: Vec2, clearance: f32, to: Vec2, color: Color) {
    const SPACING: f32 = 16.0;
    let direction = (to - from).direction().unwrap_or_default();
    let length = from.distance(to).min(STAGE.width * 1.2);
    for dot in 1..((length - clearance - 8.0) / SPACING) as u32 {
        canvas.circle(from + direction * (clearance + dot as f32 * SPACING), 2.0, color.alpha(0.65));
    }
    canvas.ring(to, 12.0, 2.0, color);
    for spoke in [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y] {
        canvas.line(to + spoke * 8.0, to + spoke * 17.0, 2.0, color);
    }
}

/// The mark on the spot that a fighter walks to.
pub(super) fn destination(canvas: &mut Canvas, at: Vec2) {
    canvas.ring(at, 10.0, 2.0, theme::IVORY.alpha(0.5));
    canvas.circle(at, 2.5, theme::IVORY.alpha(0.7));
}
