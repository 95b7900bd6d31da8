//! How medals look. Each has as many stars as its rank, so that colour is not the only sign.

use parlor_engine::{Canvas, Color, Gradient, Path, Texts, Vec2, theme, vec2};

use crate::rules::Medal;

pub(super) fn color(medal: Medal) -> Color {
    Color::hex([0xd08a52, 0xcfd6e2, 0xffcc45][medal as usize])
}

pub(super) fn name(medal: Medal, texts: &Texts) -> String {
    texts.get(["medal-bronze", "medal-silver", "medal-gold"][medal as usize]).into_owned()
}

pub(super) fn draw(canvas: &mut Canvas, medal: Medal, center: Vec2, radius: f32) {
    let metal = color(medal);
    let at = |x, y| center + vec2(x, y) * radius;
    for side in [-1.0, 1.0] {
        let ribbon = [(0.0, 0.5), (0.6, 0.3), (0.98, 1.3), (0.62, 1.22), (0.4, 1.55)];
        canvas.polygon(&ribbon.map(|(x, y)| at(side * x, y)), theme::BAD.darken(0.2 + 0.1 * side));
    }
    canvas.circle(
        center,
        radius,
        &Gradient::linear(at(-1.0, -1.0), at(1.0, 1.0), metal.lighten(0.45), metal.darken(0.4)),
    );
    canvas.circle(
        center,
        0.8 * radius,
        &Gradient::linear(at(-1.0, -1.0), at(1.0, 1.0), metal.darken(0.15), metal.lighten(0.2)),
    );
    let (stars, size): (&[(f32, f32)], f32) = match medal {
        Medal::Bronze => (&[(0.0, 0.03)], 0.52),
        Medal::Silver => (&[(-0.36, 0.02), (0.36, 0.02)], 0.37),
        Medal::Gold => (&[(0.0, -0.34), (-0.34, 0.24), (0.34, 0.24)], 0.35),
    };
    for &(x, y) in stars {
        canvas.fill_path(&Path::star(at(x, y), 5, size * radius, 0.45 * size * radius), metal.darken(0.6));
    }
}
