//! The table top.

use parlor_engine::{Canvas, Color, Gradient, Rect, Stage, theme};

use super::courts::GOLD;

/// The table from the near seat: its near edge is out of sight.
pub(in crate::view) fn felt(canvas: &mut Canvas, stage: Rect) {
    let (top, radius) = match Stage::is_phone(stage) {
        false => (44.0, 340.0),
        true if stage.width > stage.height => (14.0, 220.0),
        true => (28.0, 170.0),
    };
    canvas.cached(("guanpai felt", stage.width.to_bits(), stage.height.to_bits()), stage, |canvas| {
        let wood = Color::hex(0x4a2e1d);
        let rim = Rect::new(-70.0, top, stage.width + 140.0, stage.height + 380.0);
        let cloth = rim.inset(22.0);
        let cloth_radius = radius - 22.0;
        canvas
            .rect(stage, &Gradient::radial(stage.at(0.5, 0.1), 800.0, theme::PANEL, theme::ROOM.darken(0.3)));
        canvas.shadow(rim, radius, 50.0, Color::BLACK.alpha(0.6));
        canvas.rounded_rect(
            rim,
            radius,
            &Gradient::radial(stage.at(0.5, 0.0), 900.0, wood.lighten(0.1), wood.darken(0.45)),
        );
        canvas.outline(rim.inset(2.0), radius - 2.0, 1.5, theme::IVORY.alpha(0.12));
        let lamp =
            Gradient::radial(stage.at(0.5, 0.45), 820.0, theme::FELT.lighten(0.04), theme::FELT.darken(0.55));
        canvas.rounded_rect(cloth, cloth_radius, &lamp);
        for width in [3.0, 8.0, 16.0] {
            canvas.outline(
                cloth.inset(width / 2.0),
                cloth_radius - width / 2.0,
                width,
                Color::BLACK.alpha(0.12),
            );
        }
        if !Stage::is_phone(stage) {
            canvas.outline(cloth.inset(34.0), cloth_radius - 34.0, 1.5, GOLD.alpha(0.16));
        }
    });
}
