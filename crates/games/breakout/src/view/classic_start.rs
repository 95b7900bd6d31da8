//! Classic's bat starts in a corner, and its ball heads the other way. So the ball waits until the bat is on a mark.

use parlor_engine::{Canvas, Drawing, Rect, theme, vec2};

use super::camera::Camera;
use crate::rules::{Court, Motion};

/// How far from the bat's middle the ball may come down, as a share of the bat's width.
const TOLERANCE: f32 = 0.45;

/// Where the ball that is waiting will come down.
fn landing_x(court: &Court) -> Option<f32> {
    let ball = court.balls().find(|ball| ball.motion == Motion::Waiting)?;
    let wall = court.field.right() - court.ball_radius;
    let fall = court.bat.top - court.ball_radius - ball.position.y;
    let straight = ball.position.x + ball.heading.x / ball.heading.y * fall;
    Some(wall - (wall - straight).abs())
}

pub(super) fn awaits_bat(court: &Court) -> bool {
    landing_x(court).is_some_and(|x| (x - court.bat.x).abs() > TOLERANCE * court.bat.width)
}

/// Marks where the waiting ball will come down.
pub(super) fn draw_guide(court: &Court, canvas: &mut Canvas, drawing: &Drawing) {
    let Some(x) = landing_x(court).filter(|_| drawing.is_playing) else { return };
    let bat = &court.bat;
    let x = bat.clamp_x(court.field, x);
    let mark = Camera::of(court).rect(Rect::around(vec2(x, bat.area().center().y), bat.width, bat.height));
    canvas.rounded_rect(mark, 3.0, theme::ACCENT.alpha(0.14));
    canvas.outline(mark.inset(1.0), 3.0, 2.0, theme::ACCENT.alpha(0.8));
    let tip = mark.at(0.5, -0.3);
    canvas.polygon(&[tip, tip + vec2(-9.0, -12.0), tip + vec2(9.0, -12.0)], theme::ACCENT);
}
