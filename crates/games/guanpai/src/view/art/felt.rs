//! The table top.

use parlor_engine::{Canvas, Color, Gradient, Rect, STAGE, theme};

use super::courts::GOLD;

/// The table from the near seat: its near edge is out of sight.
pub(in crate::view) fn felt(canvas: &mut Canvas) {
    canvas.cached("guanpai felt", STAGE, |canvas| {
        let wood = Color::hex(0x4a2e1d);
        let rim = Rect::new(-70.0, 44.0, STAGE.width + 140.0, 1100.0);
        let cloth = rim.inset(22.0);
        canvas
            .rect(STAGE, &Gradient::radial(STAGE.at(0.5, 0.1), 800.0, theme::PANEL, theme::ROOM.darken(0.3)));
        canvas.shadow(rim, 340.0, 50.0, Color::BLACK.alpha(0.6));
        canvas.rounded_rect(
            rim,
            340.0,
            &Gradient::radial(STAGE.at(0.5, 0.0), 900.0, wood.lighten(0.1), wood.darken(0.45)),
        );
        canvas.outline(rim.inset(2.0), 338.0, 1.5, theme::IVORY.alpha(0.12));
        let lamp =
            Gradient::radial(STAGE.at(0.5, 0.45), 820.0, theme::FELT.lighten(0.04), theme::FELT.darken(0.55));
        canvas.rounded_rect(cloth, 318.0, &lamp);
        for width in [3.0, 8.0, 16.0] {
            canvas.outline(cloth.inset(width / 2.0), 318.0 - width / 2.0, width, Color::BLACK.alpha(0.12));
        }
        canvas.outline(cloth.inset(34.0), 284.0, 1.5, GOLD.alpha(0.16));
    });
}
