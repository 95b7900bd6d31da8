//! Draws the field, with its bricks, bat, balls and bonuses.

use parlor_engine::{
    Blend, Canvas, Color, Draw, Drawing, Gradient, Path, Rect, Seat, Vec2, lerp, theme, vec2,
};

use super::camera::Camera;
use super::field_view::FieldView;
use super::layout::Layout;
use super::worlds::{self, scenery};
use super::{bricks, classic_start, tokens};
use crate::levels::{Bonus, Brick, COLUMNS};
use crate::rules::{
    BULLET_STEP, Bat, Bullet, Court, FallingBonus, Flight, GHOST_TICKS, Motion, Phase, TICKS_PER_SECOND,
};

const RAIL: f32 = 12.0;
pub(super) const CLASSIC_BALL: Color = Color::hex(0xf0453d);
const CLASSIC_BAT: Color = Color::hex(0x3578f0);
const ENERGY: Color = Color::hex(0x6fe3ff);
const ICE: Color = Color::hex(0xbfeaff);
/// How far a ball lights the bricks in darkness, in field units.
const LIGHT_RADIUS: f32 = 80.0;

pub(super) fn ball_color(court: &Court) -> Color {
    let tints = [
        (Bonus::Energy, ENERGY),
        (Bonus::Explosive, Color::hex(0xff8a3c)),
        (Bonus::Chaos, Color::hex(0xc9a6ff)),
        (Bonus::Weak, theme::MUTED),
    ];
    let tint = tints.into_iter().find(|tint| court.effects.has(tint.0));
    tint.map_or(if court.is_classic() { CLASSIC_BALL } else { theme::IVORY }, |tint| tint.1)
}

pub(super) fn draw_ball(canvas: &mut Canvas, center: Vec2, radius: f32, color: Color) {
    canvas.glow(center, radius * 3.0, color.alpha(0.25));
    let shine = Gradient::radial(
        center - Vec2::splat(radius * 0.35),
        radius * 1.5,
        color.lighten(0.6),
        color.darken(0.25),
    );
    canvas.circle(center, radius, &shine.stop(0.4, color));
}

fn shaded_rect(canvas: &mut Canvas, area: Rect, radius: f32, color: Color) {
    canvas.rounded_rect(
        area,
        radius,
        &Gradient::linear(area.min(), area.at(0.0, 1.0), color.lighten(0.25), color.darken(0.28)),
    );
}

pub(super) fn draw_classic_bat(canvas: &mut Canvas, area: Rect) {
    shaded_rect(canvas, area, 3.0, CLASSIC_BAT);
    for x in [-8.0, 0.0, 8.0] {
        let ridge = area.center() + Vec2::X * x;
        canvas.line(ridge - Vec2::Y * 4.0, ridge + Vec2::Y * 4.0, 2.0, Color::WHITE.alpha(0.45));
    }
}

pub(super) fn draw_arcade_bat(canvas: &mut Canvas, area: Rect, ends: Color) {
    canvas.shadow(area, 8.0, 26.0, ends.alpha(0.25));
    shaded_rect(canvas, area, 7.0, ends);
    let middle = area.inset_by(15.0, 0.0);
    canvas.rect(middle.inset_by(-2.0, 0.0), theme::INK.alpha(0.6));
    shaded_rect(canvas, middle, 0.0, theme::IVORY);
}

/// The room, the rails and the empty field.
pub(super) fn draw_backdrop(court: &Court, canvas: &mut Canvas, layout: &Layout) {
    let field = Camera::of(court).rect(court.field);
    let tint = bricks::hue((court.level_index % 8) as u8 * 3 + 5);
    let world = court.world();
    let wall = world.map_or(theme::RAISED, |world| worlds::look(world).wall);
    canvas.cached(
        ("breakout field", court.is_classic(), court.level_index % 8, world),
        layout.stage,
        |canvas| {
            if let Some(world) = world {
                scenery::draw(canvas, world, layout.stage);
                canvas.rect(layout.stage, theme::ROOM.alpha(0.62));
            } else {
                theme::room(canvas);
            }
            canvas.transform(layout.placement);
            // Where Arcade's field reaches the bottom of the stage, its rails run off it.
            let overhang = if layout.field.bottom() + 1.0 > layout.stage.bottom() { 40.0 } else { 0.0 };
            let frame = Rect { height: field.height + overhang, ..field }.inset(-RAIL);
            canvas.shadow(frame.offset(Vec2::Y * 8.0), 16.0, 50.0, Color::BLACK.alpha(0.6));
            canvas.rounded_rect(
                frame,
                16.0,
                &Gradient::linear(frame.min(), frame.at(0.0, 1.0), wall.lighten(0.1), wall.darken(0.15)),
            );
            canvas.outline(frame.inset(0.5), 16.0, 1.0, theme::IVORY.alpha(0.14));
            canvas.rect(field.inset(-1.5), Color::BLACK.alpha(0.6));
            if let Some(world) = world {
                worlds::walls::draw(canvas, world, frame.inset(RAIL / 2.0 - 0.5));
                return scenery::draw(canvas, world, field);
            }
            canvas.clip(field);
            let lamp = Gradient::radial(
                field.at(0.5, 0.2),
                field.width * 0.8,
                bricks::FIELD_COLOR.mix(tint, 0.13),
                bricks::FIELD_COLOR,
            );
            canvas.rect(field, &lamp);
            let dots = |length: f32| (1..(length / 30.0) as u32).map(|step| step as f32 * 30.0);
            for y in dots(field.height) {
                for x in dots(field.width) {
                    canvas.circle(field.min() + vec2(x, y), 1.0, theme::IVORY.alpha(0.06));
                }
            }
            let bottom_shade = Gradient::linear(
                field.at(0.0, 0.9),
                field.at(0.0, 1.0),
                Color::TRANSPARENT,
                Color::BLACK.alpha(0.5),
            );
            canvas.rect(field, &bottom_shade);
        },
    );
}

impl Draw<Flight> for Bullet {
    fn draw(&self, canvas: &mut Canvas, _: &Flight, blend: f32) {
        let tip = Camera::arcade().point(self.position + Vec2::Y * BULLET_STEP * (1.0 - blend));
        canvas.glow(tip, 16.0, theme::ACCENT.alpha(0.5));
        canvas.line(tip, tip + Vec2::Y * 14.0, 4.0, theme::ACCENT.lighten(0.5));
    }
}

fn draw_falling(court: &Court, canvas: &mut Canvas, scale: f32, blend: f32) {
    for FallingBonus { bonus, previous, position, .. } in court.falling.all::<FallingBonus>() {
        tokens::draw(canvas, *bonus, Camera::arcade().point(previous.lerp(*position, blend)), scale);
    }
}

/// The middle of a bat in this frame. `pointed` is as for [`FieldView::draw`].
pub(super) fn drawn_x(bat: &Bat, pointed: Option<(Seat, f32)>, blend: f32) -> f32 {
    match pointed {
        Some((seat, x)) if seat == bat.seat => x,
        _ => lerp(bat.previous_x, bat.x, blend),
    }
}

impl FieldView {
    /// `pointed` is a bat that the pointer has moved since the latest tick, and where to.
    pub(super) fn draw(
        &self,
        court: &Court,
        pointed: Option<(Seat, f32)>,
        canvas: &mut Canvas,
        layout: &Layout,
        drawing: &Drawing,
    ) {
        let camera = Camera::of(court);
        let blend = drawing.blend;
        let field = camera.rect(court.field);
        canvas.transform(layout.placement);
        canvas.clip(field);
        let movers = court.movers();
        let time = movers.map_or(0.0, |movers| {
            lerp(movers.previous_clock, movers.clock, if court.phase == Phase::Playing { blend } else { 1.0 })
        });
        if let Some(world) = court.world().filter(|_| !drawing.settings.reduced_motion()) {
            scenery::draw_motes(canvas, world, field, time);
        }
        classic_start::draw_guide(court, canvas, drawing);
        if self.darkness > 0.0 {
            canvas.rect(field, Color::BLACK.alpha(0.85 * self.darkness));
        }
        canvas.scope(|canvas| {
            if !drawing.settings.reduced_motion() {
                canvas.translate(self.effects.shake());
            }
            canvas.translate(-Vec2::Y * self.brick_lift.value());
            self.draw_bricks(court, time, canvas, drawing);
            if let Some(movers) = movers {
                canvas.scope(|canvas| {
                    canvas.translate(camera.point(Vec2::ZERO));
                    canvas.scale(camera.scale);
                    let watched =
                        court.balls().next().map_or(court.bat.area().center(), |ball| ball.position);
                    worlds::movers::draw(canvas, movers, time, watched);
                    worlds::movers::draw_shots(canvas, movers, blend);
                });
            }
            self.effects.draw_debris(canvas, blend);
        });
        draw_floor(court, canvas);
        canvas.objects::<(Bullet,)>(&court.bullets, blend);
        draw_falling(court, canvas, layout.magnification(), blend);
        let bat_x = |bat: &Bat| drawn_x(bat, pointed, blend);
        for bat in court.bats() {
            canvas.scope(|canvas| self.draw_bat(court, bat, bat_x(bat), canvas, drawing));
        }
        self.draw_balls(court, &bat_x, canvas, blend);
        self.effects.draw_popups(canvas, blend);
    }

    /// `time` is this frame's by the movers' clock.
    fn draw_bricks(&self, court: &Court, time: f32, canvas: &mut Canvas, drawing: &Drawing) {
        let camera = Camera::of(court);
        for (cell, brick) in court.grid.bricks().filter(|(_, brick)| *brick != Brick::Invisible) {
            let area = court.grid.area(cell);
            if court.is_classic() {
                bricks::draw_classic(canvas, brick, camera.rect(area), camera.scale);
                continue;
            }
            let lit = court.balls().map(|ball| 1.0 - ball.position.distance(area.center()) / LIGHT_RADIUS);
            let opacity = lerp(1.0, lit.fold(0.0, f32::max), self.darkness);
            let row = cell / COLUMNS;
            let lag = court
                .movers()
                .map_or(0.0, |movers| movers.drift_at(row, time) - movers.drift_at(row, movers.clock));
            let area = camera.rect(area.offset(Vec2::X * lag));
            let scale = if drawing.settings.reduced_motion() { 1.0 } else { self.effects.brick_scale(area) };
            canvas.scope(|canvas| {
                canvas.opacity(opacity);
                if scale == 1.0 {
                    bricks::draw_in(canvas, brick, court.world(), area);
                } else if scale > 0.0 {
                    bricks::draw_scaled(canvas, brick, court.world(), area, scale);
                }
            });
        }
    }

    /// Where a bat is drawn in this frame, if its middle is at `x` in field units.
    pub(super) fn bat_area(&self, court: &Court, bat: &Bat, x: f32, drawing: &Drawing) -> Rect {
        let area = Rect::around(vec2(x, bat.area().center().y), self.bat_width.value(), bat.height);
        let dip =
            if drawing.settings.reduced_motion() { 0.0 } else { self.bat_dips[bat.seat.index()].value() };
        Camera::of(court).rect(area).offset(Vec2::Y * dip)
    }

    fn draw_bat(&self, court: &Court, bat: &Bat, x: f32, canvas: &mut Canvas, drawing: &Drawing) {
        let has = |bonus| court.effects.has(bonus);
        let area = self.bat_area(court, bat, x, drawing);
        if court.is_classic() {
            return draw_classic_bat(canvas, area);
        }
        if has(Bonus::Ghost) {
            canvas.outline(area, 7.0, 1.0, theme::IVORY.alpha(0.15));
            canvas.opacity(1.0 - (bat.still_ticks as f32 / GHOST_TICKS as f32).min(1.0).powi(2));
        }
        if has(Bonus::Gun) {
            shaded_rect(canvas, Rect::around(area.at(0.5, 0.0), 9.0, 24.0), 2.0, theme::MUTED);
            shaded_rect(canvas, Rect::around(area.at(0.5, 0.0), 24.0, 10.0), 4.0, theme::ACCENT);
        }
        draw_arcade_bat(
            canvas,
            area,
            if has(Bonus::Frozen) { ICE } else { self.bat_colors[bat.seat.index()] },
        );
        if has(Bonus::Sticky) {
            canvas.line(area.at(0.06, 0.1), area.at(0.94, 0.1), 5.0, theme::GOOD);
            for (x, depth) in [(0.2, 0.5), (0.42, 0.35), (0.6, 0.6), (0.82, 0.4)] {
                canvas.line(area.at(x, 0.1), area.at(x, depth), 5.0, theme::GOOD);
            }
        }
        if has(Bonus::Frozen) {
            canvas.rounded_rect(area.inset(-5.0), 4.0, ICE.alpha(0.45));
            canvas.outline(area.inset(-5.0), 4.0, 1.5, ICE);
        }
    }

    fn draw_balls(&self, court: &Court, bat_x: &dyn Fn(&Bat) -> f32, canvas: &mut Canvas, blend: f32) {
        let camera = Camera::of(court);
        let color = ball_color(court);
        let radius = court.ball_radius * camera.scale;
        self.effects.draw_trails(canvas, blend);
        for ball in court.balls() {
            let (at, aim) = match ball.motion {
                Motion::OnBat(offset) => {
                    let bat = court.bat_of(ball.seat);
                    (vec2(bat_x(bat) + offset, ball.position.y), Some(bat.shot(offset)))
                }
                Motion::Waiting => (ball.position, Some(ball.heading)),
                Motion::Flying => (ball.previous.lerp(ball.position, blend), None),
            };
            let at = camera.point(at);
            if let Some(aim) = aim {
                for step in (1..6).map(|step| step as f32) {
                    canvas.circle(
                        at + aim * (radius + 14.0 * step),
                        2.2,
                        theme::IVORY.alpha(0.7 - 0.12 * step),
                    );
                }
            }
            if court.effects.has(Bonus::Energy) {
                canvas.ring(at, radius + 4.0, 1.5, ENERGY);
            } else if court.effects.has(Bonus::Explosive) {
                canvas.fill_path(&Path::star(at, 8, radius + 6.0, radius - 1.0), color);
            }
            draw_ball(canvas, at, radius, color);
        }
    }
}

fn draw_floor(court: &Court, canvas: &mut Canvas) {
    let Some(height) = court.floor() else { return };
    let floor = Camera::of(court).rect(Rect { y: height, height: 12.0, ..court.field });
    // It dims through its last two seconds.
    let strength =
        (court.effects.ticks_left(Bonus::Floor) as f32 / (2 * TICKS_PER_SECOND) as f32).clamp(0.2, 1.0);
    canvas.scope(|canvas| {
        canvas.blend(Blend::Add);
        canvas.opacity(strength);
        canvas.rect(
            floor,
            &Gradient::linear(floor.min(), floor.at(0.0, 1.0), ENERGY.alpha(0.5), ENERGY.alpha(0.0)),
        );
        canvas.rect(Rect { height: 3.0, ..floor }, ENERGY);
    });
}
