//! Confetti, as a function of time.

use crate::Theme;
use parlor_canvas::{Canvas, Color};
use parlor_core::{Ease, Rect, Rng, Vec2, vec2};

const PIECES: u32 = 72;
/// How long it takes the air to stop a piece.
const RISE_SECONDS: f32 = 1.2;
const LIFE_SECONDS: f32 = 2.8;

/// Two bursts, from the lower corners of `area`.
pub(super) fn draw(canvas: &mut Canvas, area: Rect, theme: &Theme, seconds: f32) {
    let colors = [theme.accent, theme.good, theme.bad, theme.text, Color::hex(0x6fb7f5)];
    let mut rng = Rng::stream(0, "confetti");
    for piece in 0..PIECES {
        let [delay, across, up, phase] = [(); 4].map(|()| rng.float(0.0..1.0));
        let age = seconds - 0.5 * delay;
        if !(0.0..LIFE_SECONDS).contains(&age) {
            continue;
        }
        let side = (piece % 2) as f32;
        let throw =
            vec2((1.0 - 2.0 * side) * (0.03 + 0.45 * across) * area.width, -(0.5 + 0.7 * up) * area.height);
        let spin = Vec2::from_angle(phase * 7.0 + age * (4.0 + 5.0 * across));
        let fall = vec2(spin.x * 9.0, age * area.height * (0.13 + 0.08 * phase));
        let center = area.at(side, 1.0) + throw * Ease::Out.at((age / RISE_SECONDS).min(1.0)) + fall;
        let long = Vec2::from_angle(phase * 9.0 + age * 2.0) * 7.0;
        let short = vec2(-long.y, long.x) * 0.6 * spin.y;
        let color = colors[piece as usize % colors.len()].alpha(((LIFE_SECONDS - age) * 1.5).min(1.0));
        canvas
            .polygon(&[long + short, long - short, -long - short, short - long].map(|to| center + to), color);
    }
}
