//! What two players' fields have that Arcade's lacks: emblems, meters and the line.

use parlor_engine::{Canvas, Color, Drawing, Gradient, Rect, Seat, Vec2, lerp, theme, vec2};

use super::layout::PairLayout;
use super::{PairView, field_seats};
use crate::rules::pair::{BRICKS_PER_ROW, DANGER_LINE, PASSES_PER_GIFT, Side, other};
use crate::rules::{ARCADE_FIELD, Contest, Court, Motion};
use crate::view::camera::Camera;
use crate::view::{bricks, field};

const COLORS: [Color; 2] = [theme::ACCENT, Color::hex(0x4fb8ff)];
const RAIL: f32 = 6.0;
/// The line starts to glow when the wall has this many rows of room.
const ALARM_ROWS: f32 = 4.0;
const MAX_SHOWN_WARNINGS: u32 = 7;

pub(super) fn color(seat: Seat) -> Color {
    COLORS[seat.index() % COLORS.len()]
}

/// A disc for the first seat and a diamond for the second, so that colour is not the only sign.
pub(super) fn emblem(canvas: &mut Canvas, seat: Seat, center: Vec2, radius: f32, color: Color) {
    if seat == Seat(0) {
        canvas.circle(center, radius, color);
    } else {
        let corners = [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y];
        canvas.polygon(&corners.map(|corner| center + corner * 1.3 * radius), color);
    }
}

/// Makes a bat that is drawn in `area` a seat's own.
pub(super) fn mark_bat(canvas: &mut Canvas, seat: Seat, area: Rect) {
    canvas.rect(area.inset_by(15.0, 0.0), color(seat).alpha(0.6));
    emblem(canvas, seat, area.center(), 0.68 * area.height, theme::INK);
    emblem(canvas, seat, area.center(), 0.54 * area.height, color(seat));
}

pub(super) fn draw_line(canvas: &mut Canvas, from: Vec2, width: f32, color: Color) {
    let count = (width / 30.0).round();
    for dash in 0..count as u32 {
        let at = |share: f32| from + Vec2::X * width * (dash as f32 + share) / count;
        canvas.line(at(0.2), at(0.8), 3.0, color);
    }
}

/// An empty field in its rails.
pub(super) fn draw_frame(canvas: &mut Canvas, field: Rect, tint: Color) {
    canvas.rounded_rect(field.inset(-RAIL), 10.0, theme::RAISED.mix(tint, 0.22));
    let lamp = Gradient::radial(
        field.at(0.5, 0.2),
        field.width * 0.8,
        bricks::FIELD_COLOR.mix(tint, 0.13),
        bricks::FIELD_COLOR,
    );
    canvas.rounded_rect(field, 4.0, &lamp);
}

pub(super) fn draw_backdrop(contest: &Contest, canvas: &mut Canvas, layout: &PairLayout) {
    let first = layout.fields[0];
    let is_duel = field_seats(contest).len() > 1;
    let wall = if is_duel { 0 } else { contest.court().level_index as u8 };
    let key = ("breakout pair", is_duel, wall, first.field.x.to_bits(), first.field.y.to_bits());
    canvas.cached(key, first.stage, |canvas| {
        theme::room(canvas);
        for &seat in field_seats(contest) {
            let field = layout.fields[seat.index()].field;
            canvas.shadow(field.offset(Vec2::Y * 8.0), 16.0, 40.0, Color::BLACK.alpha(0.6));
            draw_frame(canvas, field, if is_duel { color(seat) } else { bricks::hue(3 * wall + 6) });
        }
    });
}

/// A row of cells under the bats, of which `full` are lit.
fn draw_meter(canvas: &mut Canvas, full: u32, count: u32, color_of: &dyn Fn(u32) -> Color) {
    let field = Camera::arcade().rect(ARCADE_FIELD);
    let meter = Rect::around(field.at(0.5, 1.0) - Vec2::Y * 12.0, 44.0 * count as f32, 10.0);
    for index in 0..count {
        let color = if index < full { color_of(index) } else { theme::IVORY.alpha(0.13) };
        canvas.rounded_rect(meter.column(index as usize, count as usize, 6.0), 5.0, color);
    }
}

/// Each ball wears the emblem of the player whose turn it is.
fn draw_turns(court: &Court, canvas: &mut Canvas, blend: f32) {
    for ball in court.balls().filter(|ball| ball.motion == Motion::Flying) {
        let at = Camera::arcade().point(ball.previous.lerp(ball.position, blend));
        let seat = other(ball.seat);
        canvas.glow(at, 30.0, color(seat).alpha(0.45));
        emblem(canvas, seat, at, 10.5, color(seat));
        emblem(canvas, seat, at, 4.5, theme::IVORY);
    }
}

/// `pulse` swings between 0 and 1.
fn draw_danger(side: &Side, canvas: &mut Canvas, pulse: f32) {
    let camera = Camera::arcade();
    let field = camera.rect(ARCADE_FIELD);
    let line = vec2(field.x, camera.point(Vec2::Y * DANGER_LINE).y);
    let alarm = (1.0 - side.room() as f32 / ALARM_ROWS).max(0.0);
    if alarm > 0.0 {
        let band = Rect::new(line.x, line.y, field.width, 70.0);
        let glow = theme::BAD.alpha(alarm * lerp(0.2, 0.4, pulse));
        canvas.rect(band, &Gradient::linear(band.min(), band.at(0.0, 1.0), glow, glow.alpha(0.0)));
    }
    draw_line(canvas, line, field.width, theme::BAD.alpha(lerp(0.45, 1.0, alarm)));
    let count = side.incoming.min(MAX_SHOWN_WARNINGS);
    if count > 0 {
        let band = Rect { height: 60.0, ..field };
        let glow = theme::BAD.alpha(lerp(0.55, 0.85, pulse));
        canvas.rect(band, &Gradient::linear(band.min(), band.at(0.0, 1.0), glow, glow.alpha(0.0)));
    }
    for index in 0..count {
        let tip =
            field.at(0.5, 0.0) + vec2(64.0 * (index as f32 - (count - 1) as f32 / 2.0), 46.0 + 6.0 * pulse);
        let arrow = |size: f32| {
            [vec2(0.0, 1.0), vec2(-1.2, -0.8), vec2(1.2, -0.8)]
                .map(|corner| tip - Vec2::Y * 20.0 + corner * size)
        };
        canvas.polygon(&arrow(24.0), theme::INK);
        canvas.polygon(&arrow(18.0), theme::IVORY);
    }
}

impl PairView {
    /// Over the field of `seat`, in the units that it is drawn in.
    pub(super) fn draw_marks(
        &self,
        contest: &Contest,
        seat: Seat,
        pointed: Option<(Seat, f32)>,
        canvas: &mut Canvas,
        drawing: &Drawing,
    ) {
        match contest {
            Contest::Together(team) => {
                for bat in team.court.bats() {
                    let x = field::drawn_x(bat, pointed, drawing.blend);
                    mark_bat(canvas, bat.seat, self.fields[0].bat_area(&team.court, bat, x, drawing));
                }
                draw_turns(&team.court, canvas, drawing.blend);
                draw_meter(canvas, team.pass_count() % PASSES_PER_GIFT, PASSES_PER_GIFT, &|index| {
                    color(Seat(index as u16))
                });
            }
            Contest::Against(duel) => {
                let pulse = if drawing.settings.reduced_motion() {
                    1.0
                } else {
                    0.5 + 0.5 * (8.0 * self.seconds).sin()
                };
                draw_danger(duel.side(seat), canvas, pulse);
                draw_meter(canvas, duel.side(seat).charge, BRICKS_PER_ROW, &|_| color(seat));
            }
            Contest::Solo(_) => {}
        }
    }
}
