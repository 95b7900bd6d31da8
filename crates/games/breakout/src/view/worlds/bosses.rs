//! Draws the bosses, in field units. Wherever one can be hurt, it is golden and wears a target.

use std::f32::consts::{PI, TAU};

use parlor_engine::{Canvas, Color, Gradient, Path, Rect, Vec2, theme, vec2};

use super::movers::orb;
use super::scenery::leaf;
use crate::rules::{Body, Boss, Movers, Part, RECOVERY_TICKS, wave};
use crate::worlds::World;

const GOLD: Color = Color::hex(0xffd45e);
const SHELL: Color = Color::hex(0xe2553f);
const GRUB: Color = Color::hex(0x6fae3f);
const IRON: Color = Color::hex(0x5c5553);
const FIRE: Color = Color::hex(0xff7a26);

/// What a face shows.
#[derive(Clone, Copy)]
struct Mood {
    /// A unit vector.
    gaze: Vec2,
    /// From 0 to 1, by the phase.
    anger: f32,
    is_hurt: bool,
    is_open: bool,
    time: f32,
}

pub(super) fn draw(
    canvas: &mut Canvas,
    movers: &Movers,
    boss: &Boss,
    bodies: &[Body],
    time: f32,
    watched: Vec2,
) {
    let Some(core) = bodies.iter().find(|body| body.part == Part::Core).map(Body::center) else { return };
    let mood = Mood {
        gaze: (watched - core).direction().unwrap_or(Vec2::Y),
        anger: f32::from(boss.phase()) / 2.0,
        is_hurt: boss.recovery_ticks > 0,
        is_open: movers.is_weak(Part::Core),
        time,
    };
    // What joins the parts lies behind them all.
    for body in bodies {
        let at = body.center();
        match body.part {
            Part::Claw => {
                let elbow = core + vec2((at.x - core.x).signum() * 66.0, 6.0);
                let arm = Path::new().move_to(core - Vec2::Y * 12.0).quad_to(elbow, at);
                canvas.stroke_path(&arm, 7.0, SHELL.darken(0.45));
            }
            Part::Brazier(_) if movers.is_fragile(body.part) => {
                canvas.line(at, core, 5.0, FIRE.alpha(0.14));
                for spark in 0..6 {
                    canvas.circle(at.lerp(core, (spark as f32 + time.fract()) / 6.0), 2.2, FIRE.alpha(0.7));
                }
            }
            _ => {}
        }
    }
    for body in bodies {
        let at = body.center();
        let is_weak = movers.is_weak(body.part);
        match body.part {
            Part::Core => draw_core(canvas, boss.world, at, mood),
            Part::Claw => claw(canvas, at, (core.x - at.x).signum(), time),
            Part::Segment(number) => segment(canvas, body, is_weak, 6.0 * time + f32::from(number)),
            Part::Wing => wing(canvas, body),
            Part::Moon(_) => moon(canvas, body),
            Part::Brazier(_) => brazier(canvas, body, movers.is_fragile(body.part), time),
            _ => {}
        }
        if is_weak && boss.recovery_ticks == 0 {
            target(canvas, at, body.radius + 4.0, time, boss.world == World::Bay);
        }
    }
    canvas.glow(
        core,
        90.0,
        Color::WHITE.alpha(0.8 * (boss.recovery_ticks as f32 / RECOVERY_TICKS as f32).powi(3)),
    );
    let wind_up = boss.wind_up();
    if wind_up > 0.0 {
        canvas.glow(core, 70.0, theme::BAD.alpha(0.4 * wind_up));
        canvas.ring(core, 110.0 - 90.0 * wind_up, 2.5, theme::BAD.alpha(wind_up));
    }
}

/// About 100 units across, round the origin.
pub(super) fn draw_portrait(canvas: &mut Canvas, world: World, time: f32) {
    let gaze = Vec2::from_angle(PI / 2.0 + wave(time));
    canvas.scale([0.66, 1.6, 1.35, 0.85][world as usize]);
    let at = Vec2::Y * [18.0, 4.0, 0.0, 8.0][world as usize];
    draw_core(canvas, world, at, Mood { gaze, anger: 0.5, is_hurt: false, is_open: false, time });
    if world == World::Bay {
        for side in [-1.0, 1.0] {
            claw(canvas, at + vec2(side * 46.0, 20.0), -side, time);
        }
    }
}

fn draw_core(canvas: &mut Canvas, world: World, at: Vec2, mood: Mood) {
    canvas.scope(|canvas| {
        canvas.translate(at);
        [crab, caterpillar, watcher, furnace][world as usize](canvas, mood);
    });
}

/// Dashes that circle a weak spot.
fn target(canvas: &mut Canvas, at: Vec2, radius: f32, time: f32, is_roofed: bool) {
    for dash in 0..10 {
        let from = time + TAU * dash as f32 / 10.0;
        let [start, end] = [from, from + 0.3].map(|angle| at + Vec2::from_angle(angle) * radius);
        if !is_roofed || start.y.min(end.y) > at.y + 4.0 {
            canvas.line(start, end, 2.0, GOLD);
        }
    }
}

fn eyes(canvas: &mut Canvas, between: Vec2, apart: f32, radius: f32, mood: Mood) {
    for side in [-1.0, 1.0] {
        let at = between + Vec2::X * side * apart;
        canvas.circle(at, radius, theme::IVORY);
        if mood.is_hurt {
            for slope in [-0.5, 0.5] {
                canvas.line(at - vec2(0.5, slope) * radius, at + vec2(0.5, slope) * radius, 2.0, theme::INK);
            }
        } else {
            canvas.circle(at + mood.gaze * radius * 0.4, radius * 0.5, theme::INK);
        }
        let inner = at + vec2(-side, -0.9 + 0.7 * mood.anger) * radius;
        canvas.line(inner, at + vec2(side, -1.1) * radius, radius * 0.4, theme::INK);
    }
}

fn crab(canvas: &mut Canvas, mood: Mood) {
    for side in [-1.0, 1.0] {
        for leg in [0.0, 1.0, 2.0] {
            let step = 4.0 * wave(7.0 * mood.time + 2.0 * leg + side);
            let knee = vec2(side * (68.0 - 2.0 * leg), -42.0 + 13.0 * leg + step);
            let joints = [vec2(side * 40.0, -28.0 + 7.0 * leg), knee, knee + vec2(side * 10.0, 13.0)];
            canvas.stroke_path(&Path::through(joints), 4.5, SHELL.darken(0.35));
        }
    }
    canvas.glow(Vec2::Y * 12.0, 60.0, GOLD.alpha(0.3));
    orb(canvas, Vec2::ZERO, 34.0, GOLD);
    for (y, half) in [(11.0, 27.0), (20.0, 20.0)] {
        let fold = Path::new().move_to(vec2(-half, y)).quad_to(vec2(0.0, y + 9.0), vec2(half, y));
        canvas.stroke_path(&fold, 1.5, GOLD.darken(0.35));
    }
    let shell = Rect::around(Vec2::Y * -22.0, 110.0, 50.0);
    canvas.rounded_rect(
        shell,
        25.0,
        &Gradient::linear(shell.min(), shell.at(0.0, 1.0), SHELL.lighten(0.2), SHELL.darken(0.3)),
    );
    for (x, y) in [(-40.0, -26.0), (-32.0, -36.0), (38.0, -30.0), (42.0, -19.0)] {
        canvas.circle(vec2(x, y), 3.0, SHELL.lighten(0.4));
    }
    let hat = Path::new().move_to(vec2(-30.0, -43.0)).quad_to(vec2(0.0, -80.0), vec2(30.0, -43.0)).close();
    canvas.fill_path(&hat, Color::hex(0x1d2f52));
    canvas.line(vec2(-30.0, -43.0), vec2(30.0, -43.0), 3.0, theme::IVORY);
    canvas.fill_path(&Path::star(Vec2::Y * -52.0, 5, 5.5, 2.4), theme::IVORY);
    eyes(canvas, Vec2::Y * -25.0, 14.0, 9.0, mood);
    let mouth =
        Path::new().move_to(vec2(-9.0, -7.0)).quad_to(vec2(0.0, -1.0 - 12.0 * mood.anger), vec2(9.0, -7.0));
    canvas.stroke_path(&mouth, 2.2, theme::INK);
}

/// `inward` is 1 if it points right.
fn claw(canvas: &mut Canvas, at: Vec2, inward: f32, time: f32) {
    let facing = PI / 2.0 - inward * 0.7;
    let gape = 0.3 + 0.16 * wave(5.0 * time);
    let hinge = at - Vec2::from_angle(facing) * 3.0;
    let pincer = Path::new().move_to(hinge).arc(at, 23.0, facing + gape, TAU - 2.0 * gape).close();
    canvas.fill_path(
        &pincer,
        &Gradient::radial(at - Vec2::splat(9.0), 38.0, SHELL.lighten(0.25), SHELL.darken(0.35)),
    );
    canvas.stroke_path(&pincer, 1.5, SHELL.darken(0.55));
}

fn caterpillar(canvas: &mut Canvas, mood: Mood) {
    for side in [-1.0, 1.0] {
        let tip = vec2(side * 17.0 + 3.0 * wave(4.0 * mood.time), -36.0);
        canvas.line(vec2(side * 8.0, -18.0), tip, 2.2, GRUB.darken(0.2));
        canvas.circle(tip, 4.0, Color::hex(0xdd84a5));
    }
    orb(canvas, Vec2::ZERO, 24.0, if mood.is_open { GOLD } else { Color::hex(0xd9503f) });
    eyes(canvas, Vec2::Y * -4.0, 9.5, 7.0, mood);
    canvas.rounded_rect(
        Rect::around(Vec2::Y * 12.0, 16.0, 7.0 + 3.0 * wave(8.0 * mood.time)),
        4.0,
        theme::INK,
    );
    for x in [-3.0, 3.0] {
        canvas.rect(Rect::around(vec2(x, 10.0), 4.0, 4.0), theme::IVORY);
    }
}

fn segment(canvas: &mut Canvas, body: &Body, is_ripe: bool, stride: f32) {
    let at = body.center();
    let color = if is_ripe { GOLD } else { GRUB };
    for side in [-6.0, 6.0] {
        canvas.line(at, at + vec2(side + 3.0 * wave(stride + side), 22.0), 3.5, GRUB.darken(0.35));
    }
    orb(canvas, at, body.radius, color);
    canvas.ring(at, body.radius - 0.5, 1.0, color.darken(0.5));
    canvas.circle(at - Vec2::Y * 4.0, 4.5, color.darken(0.3));
}

fn wing(canvas: &mut Canvas, body: &Body) {
    let [root, tip] = body.ends;
    canvas.line(root, tip, 2.0 * body.radius, Color::hex(0x6f52a8));
    canvas.line(root, tip, 1.6 * body.radius, Color::hex(0x9f80dd));
    canvas.circle(tip, 0.55 * body.radius, theme::IVORY);
    canvas.circle(tip, 0.32 * body.radius, Color::hex(0x3a2466));
}

fn watcher(canvas: &mut Canvas, mood: Mood) {
    let lid = Color::hex(0x5b3fb0);
    canvas.glow(Vec2::ZERO, 66.0, lid.lighten(0.3).alpha(0.5));
    orb(canvas, Vec2::ZERO, 32.0, lid);
    let [left, right] = [Vec2::X * -29.0, Vec2::X * 29.0];
    if mood.is_hurt {
        return canvas.stroke_path(
            &Path::new().move_to(left).quad_to(Vec2::Y * 18.0, right),
            3.0,
            theme::INK,
        );
    }
    let white = leaf(left, right, 0.74 - 0.1 * mood.anger);
    canvas.fill_path(&white, theme::IVORY);
    let iris = vec2(10.0 * mood.gaze.x, 4.0 * mood.gaze.y);
    orb(canvas, iris, 13.5, GOLD.mix(FIRE, 0.6 * mood.anger));
    canvas
        .fill_path(&leaf(iris - Vec2::Y * 11.0, iris + Vec2::Y * 11.0, 0.5 - 0.25 * mood.anger), theme::INK);
    canvas.circle(iris - Vec2::splat(5.0), 2.5, Color::WHITE);
    canvas.stroke_path(&white, 2.0, lid.darken(0.55));
}

fn moon(canvas: &mut Canvas, body: &Body) {
    let rock = Color::hex(0xa9a6cc);
    orb(canvas, body.center(), body.radius, rock);
    for (x, y, size) in [(-0.3, 0.3, 0.24), (0.35, -0.15, 0.18), (0.25, 0.5, 0.12)] {
        canvas.circle(body.center() + vec2(x, y) * body.radius, size * body.radius, rock.darken(0.3));
    }
}

fn flame(canvas: &mut Canvas, root: Vec2, height: f32, time: f32) {
    for (size, color) in [(1.0, FIRE), (0.6, GOLD)] {
        for tongue in [-1.0, 1.0, 0.0_f32] {
            let flicker = 1.0 - 0.3 * tongue.abs() + 0.12 * wave(9.0 * time + 2.0 * tongue);
            let tip = root + vec2(0.4 * tongue + 0.08 * wave(6.0 * time), -flicker) * height * size;
            canvas.fill_path(&leaf(root, tip, 0.45), color);
        }
    }
}

fn furnace(canvas: &mut Canvas, mood: Mood) {
    let crown = [(-25, -30), (-31, -58), (-14, -46), (0, -64), (14, -46), (31, -58), (25, -30)];
    canvas.polygon(&crown.map(|(x, y)| vec2(x as f32, y as f32)), Color::hex(0xc9843a));
    canvas.glow(Vec2::ZERO, 85.0, FIRE.alpha(if mood.is_open { 0.55 } else { 0.2 }));
    orb(canvas, Vec2::ZERO, 42.0, IRON);
    for rivet in 0..14 {
        canvas.circle(Vec2::from_angle(TAU * rivet as f32 / 14.0) * 38.0, 1.6, IRON.lighten(0.4));
    }
    eyes(canvas, Vec2::Y * -15.0, 14.0, 8.0, mood);
    let door = Rect::around(Vec2::Y * 15.0, 48.0, 28.0);
    canvas.rounded_rect(door.inset(-2.5), 13.0, IRON.darken(0.6));
    canvas.rounded_rect(door, 11.0, if mood.is_open { GOLD } else { FIRE.darken(0.35) });
    if mood.is_open {
        flame(canvas, door.at(0.5, 1.0), 28.0, mood.time);
    } else {
        for bar in 1..5 {
            let share = bar as f32 / 5.0;
            canvas.line(door.at(share, 0.04), door.at(share, 0.96), 5.5, IRON.darken(0.4));
        }
    }
}

fn brazier(canvas: &mut Canvas, body: &Body, is_lit: bool, time: f32) {
    let at = body.center();
    canvas.circle(at, body.radius, IRON.darken(0.6));
    canvas.ring(at, body.radius - 1.0, 2.0, IRON);
    if is_lit {
        canvas.glow(at, 60.0, FIRE.alpha(0.45));
        flame(canvas, at + Vec2::Y * 8.0, 36.0, time);
        target(canvas, at, body.radius + 4.0, time, false);
    }
    canvas.fill_path(&Path::new().move_to(at).arc(at, body.radius, 0.0, PI), IRON.lighten(0.1));
    canvas.line(at - Vec2::X * 22.0, at + Vec2::X * 22.0, 4.0, IRON.lighten(0.35));
}
