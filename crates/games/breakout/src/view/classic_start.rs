//! Classic's bat starts in a corner, and its ball heads the other way. So the ball waits until the bat has moved.

use parlor_engine::{Canvas, Drawing, Rect, theme, vec2};

use super::camera::Camera;
use crate::rules::{Court, Motion};

/// A click jitters the bat by less than this, in field units.
const MIN_MOVE: f32 = 12.0;

pub(super) fn awaits_bat(court: &Court) -> bool {
    court.is_classic() && court.has_ball_to_launch() && court.bat.area().x < court.field.x + MIN_MOVE
}

/// Where the middle of the bat should be for the ball that is waiting.
fn mark_x(court: &Court) -> Option<f32> {
    let ball = court.balls().find(|ball| ball.motion == Motion::Waiting)?;
    let wall = court.field.right() - court.ball_radius;
    let fall = court.bat.top - court.ball_radius - ball.position.y;
    let straight = ball.position.x + ball.heading.x / ball.heading.y * fall;
    Some(court.bat.clamp_x(court.field, wall - (wall - straight).abs()))
}

pub(super) fn is_off_mark(court: &Court) -> bool {
    mark_x(court).is_some_and(|x| (x - court.bat.x).abs() > 0.4 * court.bat.width)
}

/// Marks where the waiting ball will come down.
pub(super) fn draw_guide(court: &Court, canvas: &mut Canvas, drawing: &Drawing) {
    let Some(x) = mark_x(court).filter(|_| drawing.is_playing) else { return };
    let bat = &court.bat;
    let mark = Camera::of(court).rect(Rect::around(vec2(x, bat.area().center().y), bat.width, bat.height));
    canvas.rounded_rect(mark, 3.0, theme::ACCENT.alpha(0.14));
    canvas.outline(mark.inset(1.0), 3.0, 2.0, theme::ACCENT.alpha(0.8));
    let tip = mark.at(0.5, -0.3);
    canvas.polygon(&[tip, tip + vec2(-9.0, -12.0), tip + vec2(9.0, -12.0)], theme::ACCENT);
}
