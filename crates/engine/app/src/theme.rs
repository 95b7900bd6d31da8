//! The look that all Parlor games share: a dark room, green felt, ivory pieces and one warm accent.

use std::sync::LazyLock;

use parlor_canvas::{Canvas, Color, Font, Gradient, TextStyle};
use parlor_core::{Rect, Vec2, vec2};
use parlor_runtime::{STAGE, Sound, Tone};

/// The background of everything.
pub const ROOM: Color = Color::hex(0x111319);
/// Panels that lie on the room.
pub const PANEL: Color = Color::hex(0x1c1f29);
/// Controls that lie on a panel.
pub const RAISED: Color = Color::hex(0x2c313f);
/// Tables.
pub const FELT: Color = Color::hex(0x1c6648);
/// Dice, cards and text.
pub const IVORY: Color = Color::hex(0xf5eedf);
/// Secondary text.
pub const MUTED: Color = Color::hex(0xa4a8b5);
/// Text and pips on ivory or on the accent.
pub const INK: Color = Color::hex(0x1d1a17);
/// What to do next, and what is chosen.
pub const ACCENT: Color = Color::hex(0xf7a93b);
/// Wins.
pub const GOOD: Color = Color::hex(0x74d497);
/// Losses and refusals.
pub const BAD: Color = Color::hex(0xf0705f);

/// The radius of a control's corners.
pub const CORNER: f32 = 12.0;
/// The space between neighbouring controls.
pub const GAP: f32 = 12.0;
/// The space inside the edge of a panel.
pub const MARGIN: f32 = 36.0;
/// The height of a button.
pub const CONTROL_HEIGHT: f32 = 52.0;
/// Where the pause button is during play. Games keep this corner free.
pub const PAUSE_BUTTON: Rect = Rect::new(STAGE.width - 60.0, 16.0, 44.0, 44.0);

/// A game's name, or its verdict.
pub const DISPLAY: TextStyle = TextStyle::new(68.0, IVORY).bold();
/// The heading of a screen.
pub const HEADING: TextStyle = TextStyle::new(34.0, IVORY).bold();
/// Buttons and figures.
pub const STRONG: TextStyle = TextStyle::new(21.0, IVORY).bold();
/// Running text.
pub const BODY: TextStyle = TextStyle::new(20.0, IVORY);
/// Hints and labels.
pub const CAPTION: TextStyle = TextStyle::new(16.0, MUTED);

/// A control was used.
pub const CLICK: Sound =
    Sound::synth(&[Tone::sine(660.0, 0.09).slide_to(880.0).gain(0.22), Tone::noise(4000.0, 0.02).gain(0.08)]);
/// The focus moved, or a value stepped.
pub const STEP: Sound = Sound::synth(&[Tone::sine(1200.0, 0.035).gain(0.08)]);
/// Something is not allowed.
pub const REFUSAL: Sound =
    Sound::synth(&[Tone::triangle(196.0, 0.12), Tone::triangle(165.0, 0.2).after(0.09)]);
/// The player has won.
pub const VICTORY: Sound = Sound::synth(&[
    Tone::triangle(523.3, 0.4),
    Tone::triangle(659.3, 0.4).after(0.11),
    Tone::triangle(784.0, 0.5).after(0.22),
    Tone::triangle(1046.5, 1.2).after(0.35),
    Tone::sine(1568.0, 1.2).after(0.35).gain(0.1),
]);
/// The player has lost.
pub const DEFEAT: Sound = Sound::synth(&[
    Tone::triangle(392.0, 0.45),
    Tone::triangle(311.1, 0.45).after(0.2),
    Tone::triangle(261.6, 1.2).after(0.4),
    Tone::sine(130.8, 1.2).after(0.4).gain(0.2),
]);

/// The Chinese of the common messages, regular and bold.
pub fn fonts() -> &'static [Font] {
    static FONTS: LazyLock<[Font; 2]> = LazyLock::new(|| {
        let files: [&[u8]; 2] =
            [include_bytes!("../fonts/chinese-regular.otf"), include_bytes!("../fonts/chinese-bold.otf")];
        files.map(|file| Font::from_static(file).expect("the embedded fonts are whole"))
    });
    &*FONTS
}

/// Fills the stage with the room, lit softly from above.
pub fn room(canvas: &mut Canvas) {
    canvas.cached("theme room", STAGE, |canvas| {
        let lamp = Gradient::radial(STAGE.at(0.6, 0.3), 950.0, Color::hex(0x252630), ROOM.darken(0.3));
        canvas.rect(STAGE.inset(-8.0), &lamp);
    });
}

/// Draws a panel with its shadow.
pub fn panel(canvas: &mut Canvas, area: Rect) {
    const RADIUS: f32 = 20.0;
    canvas.shadow(area.offset(Vec2::Y * 12.0), RADIUS, 56.0, Color::BLACK.alpha(0.5));
    canvas.rounded_rect(area, RADIUS, PANEL);
    canvas.cover(area);
    canvas.outline(area.inset(0.5), RADIUS, 1.0, IVORY.alpha(0.09));
}

/// Draws a die that shows `face`, turned by `angle`. Faces above 6 show as a numeral.
pub fn die(canvas: &mut Canvas, center: Vec2, size: f32, angle: f32, face: u8) {
    const PIPS: [&[(f32, f32)]; 7] = [
        &[],
        &[(0.0, 0.0)],
        &[(-1.0, 1.0), (1.0, -1.0)],
        &[(-1.0, 1.0), (0.0, 0.0), (1.0, -1.0)],
        &[(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)],
        &[(-1.0, -1.0), (1.0, -1.0), (0.0, 0.0), (-1.0, 1.0), (1.0, 1.0)],
        &[(-1.0, -1.0), (-1.0, 0.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 0.0), (1.0, 1.0)],
    ];
    let body = Rect::around(Vec2::ZERO, size, size);
    let radius = size * 0.2;
    // Each layer drops straight down, however the die is turned.
    let mut layer = |drop: f32, draw: &dyn Fn(&mut Canvas)| {
        canvas.scope(|canvas| {
            canvas.translate(center + Vec2::Y * size * drop);
            canvas.rotate(angle);
            draw(canvas);
        });
    };
    layer(0.14, &|canvas| canvas.shadow(body, radius, size * 0.3, Color::BLACK.alpha(0.45)));
    layer(0.06, &|canvas| canvas.rounded_rect(body, radius, IVORY.darken(0.28)));
    layer(0.0, &|canvas| {
        canvas.rounded_rect(
            body,
            radius,
            &Gradient::linear(body.min(), body.max(), Color::WHITE, IVORY.darken(0.06)),
        );
        let Some(pips) = PIPS.get(usize::from(face)) else {
            canvas.label(
                &face.to_string(),
                body.inset(size * 0.1),
                STRONG.size(size * 0.6).color(INK).centered(),
            );
            return;
        };
        let (pip, color) = if face == 1 { (0.14, BAD.darken(0.2)) } else { (0.09, INK) };
        for &(x, y) in *pips {
            canvas.circle(vec2(x, y) * size * 0.25, size * pip, color);
        }
    });
}

/// Draws a key that shows `label`, from its left end at `at`, and returns its width.
pub fn key_cap(canvas: &mut Canvas, at: Vec2, label: &str) -> f32 {
    const STYLE: TextStyle = CAPTION.size(15.0).bold().color(IVORY).centered();
    let width = (canvas.text_width(label, STYLE) + 18.0).max(28.0);
    let cap = Rect::new(at.x, at.y - 14.0, width, 26.0);
    canvas.rounded_rect(cap.offset(Vec2::Y * 3.0), 6.0, RAISED.darken(0.35));
    canvas.rounded_rect(cap, 6.0, RAISED.lighten(0.1));
    canvas.text(label, cap.center(), STYLE);
    width
}
