//! Play by touch: a finger anywhere steers, and buttons launch and rewind.

use parlor_engine::{Canvas, Color, Icon, Input, Rect, Seat, Texts, Touch, Vec2, theme};

use super::classic_start::awaits_bat;
use super::layout::{Layout, launch_button, rewind_button};
use crate::rules::{Court, Phase};

/// The bat outruns the finger, so that a thumb need not reach the edges of the screen.
const GAIN: f32 = 1.3;
/// Beside the field there is less room to move in.
const GAIN_BESIDE_FIELD: f32 = 2.4;

/// The finger that steers. The bat moves as it does from wherever it lands, so it never hides the ball.
#[derive(Clone, Copy, Debug)]
pub(super) struct Thumb {
    touch: Touch,
    /// Where it wants the bat, in field units.
    pub(super) goal: f32,
}

impl Thumb {
    /// The newest finger that landed where `may_steer` allows, given the one of the last tick.
    pub(super) fn follow(
        before: Option<Self>,
        input: &Input,
        may_steer: &dyn Fn(Vec2) -> bool,
        court: &Court,
        seat: Seat,
        layout: &Layout,
    ) -> Option<Self> {
        let bat = court.bat_of(seat);
        let touch = *input.touches().iter().rfind(|touch| may_steer(touch.start))?;
        let is_same = |before: &Self| (before.touch.id, before.touch.start) == (touch.id, touch.start);
        let (from, goal) = match before.filter(is_same) {
            _ if touch.began => (touch.start, bat.goal),
            Some(before) => (before.touch.position, before.goal),
            None => (touch.position, bat.goal),
        };
        let is_beside = touch.start.x < layout.field.x || touch.start.x > layout.field.right();
        let gain =
            if is_beside && layout.stage.width > layout.stage.height { GAIN_BESIDE_FIELD } else { GAIN };
        let step = layout.field_x(court, touch.position.x) - layout.field_x(court, from.x);
        Some(Self { touch, goal: bat.clamp_x(court.field, goal + gain * step) })
    }
}

pub(super) fn can_launch(court: &Court) -> bool {
    (court.has_ball_to_launch() && !awaits_bat(court)) || matches!(court.phase, Phase::Cleared { .. })
}

/// These are thumb buttons, which a view draws itself: one thumb presses them while the other steers.
pub(super) fn draw_buttons(canvas: &mut Canvas, court: &Court, stage: Rect, texts: &Texts) {
    let mut button = |area: Rect, key: &str, fill: Color, ink: Color| {
        canvas.rounded_rect(area, theme::CORNER, fill);
        canvas.outline(area.inset(0.5), theme::CORNER, 1.0, Color::WHITE.alpha(0.07));
        canvas.label(&texts.get(key), area.inset_by(10.0, 0.0), theme::STRONG.color(ink).centered());
    };
    button(rewind_button(stage), "hint-rewind", theme::RAISED, theme::IVORY);
    if can_launch(court) {
        button(
            launch_button(stage),
            if court.has_ball_to_launch() { "launch" } else { "next" },
            theme::ACCENT,
            theme::INK,
        );
    } else {
        button(launch_button(stage), "launch", theme::RAISED.alpha(0.5), theme::MUTED.alpha(0.5));
    }
}

/// A groove with a knob that follows the bat.
pub(super) fn draw_pad(canvas: &mut Canvas, court: &Court, seat: Seat, pad: Rect, is_touched: bool) {
    let bat = court.bat_of(seat);
    canvas.rounded_rect(pad, 16.0, theme::PANEL);
    canvas.outline(pad.inset(0.5), 16.0, 1.0, theme::IVORY.alpha(0.09));
    let groove = pad.inset_by(56.0, 0.0);
    canvas.line(groove.at(0.0, 0.5), groove.at(1.0, 0.5), 6.0, theme::RAISED);
    Icon::Previous.draw(canvas, pad.at(0.0, 0.5) + Vec2::X * 20.0, theme::MUTED);
    Icon::Next.draw(canvas, pad.at(1.0, 0.5) - Vec2::X * 20.0, theme::MUTED);
    let [min_x, max_x] = [court.field.x, court.field.right()].map(|x| bat.clamp_x(court.field, x));
    let knob = groove.at(((bat.x - min_x) / (max_x - min_x).max(1.0)).clamp(0.0, 1.0), 0.5);
    canvas.circle(knob, 24.0, if is_touched { theme::ACCENT } else { theme::RAISED.lighten(0.2) });
    for x in [-8.0, 0.0, 8.0] {
        let ridge = knob + Vec2::X * x;
        canvas.line(ridge - Vec2::Y * 8.0, ridge + Vec2::Y * 8.0, 2.0, theme::INK.alpha(0.5));
    }
}
