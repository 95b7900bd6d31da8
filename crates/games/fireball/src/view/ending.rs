//! The picture on the result screen, and the fighters on its podium.

use std::f32::consts::{PI, TAU};

use parlor_engine::{Canvas, Color, Ease, Ending, Rect, Rng, STAGE, Seat, Vec2, Verdict, theme, vec2};

use super::art::{self, Portrait};
use super::gauntlet::{self, progress};
use super::warlock;
use crate::rules::warlock::Warlock;
use crate::rules::{Arena, Mode};

const ROCKETS: u8 = 7;
const RISE_SECONDS: f32 = 0.6;
const BURST_SECONDS: f32 = 1.1;
const SPARKS: u8 = 14;
const HOP_SECONDS: f32 = 0.5;

pub(super) fn draw(arena: &Arena, canvas: &mut Canvas, area: Rect, ending: &Ending) {
    canvas.scope(|canvas| match &arena.0 {
        Mode::Classic(_) => {
            canvas.translate(area.center() - STAGE.center());
            art::floor(canvas, STAGE);
        }
        Mode::Warlock(arena) => warlock::backdrop_of(arena.kind(), canvas, area),
    });
    canvas.glow(area.at(0.5, 1.0), area.width * 0.5, art::FLAME.alpha(0.22));
    if ending.verdict != Verdict::Lost {
        draw_fireworks(canvas, area, ending.seconds);
    }
    if let Mode::Warlock(warlock) = &arena.0
        && warlock.config.gauntlet.is_some()
        && !warlock.config.is_practice()
        && ending.verdict != Verdict::Lost
    {
        draw_stars(warlock, canvas, area, ending.seconds);
    }
}

/// Fireballs that rise on either side of the podium, and burst.
fn draw_fireworks(canvas: &mut Canvas, area: Rect, seconds: f32) {
    let mut rng = Rng::new(3);
    for rocket in 0..ROCKETS {
        let across = (f32::from(rocket % 2) - rng.float(0.06..0.3)).abs();
        let top = area.at(across, rng.float(0.18..0.42));
        let age = seconds - 0.45 * f32::from(rocket);
        if (0.0..RISE_SECONDS).contains(&age) {
            art::fireball(canvas, area.at(across, 1.0).lerp(top, Ease::Out.at(age / RISE_SECONDS)), 5.0);
        }
        let burst = (age - RISE_SECONDS) / BURST_SECONDS;
        if (0.0..1.0).contains(&burst) {
            canvas.glow(top, 90.0, art::FLAME.alpha(0.5 * (1.0 - burst)));
            for spark in 0..SPARKS {
                let way =
                    Vec2::from_angle(f32::from(spark) / f32::from(SPARKS) * TAU) * 62.0 * Ease::Out.at(burst);
                let center = top + Vec2::Y * 22.0 * burst * burst;
                let color = art::FLAME_CORE.mix(art::FLAME, burst).alpha(1.0 - burst * burst);
                canvas.line(center + way * 0.75, center + way, 3.0, color);
            }
        }
    }
}

/// They land one by one, in a row at the top left. That clears a narrow podium, whose left step is a loser's.
fn draw_stars(arena: &Warlock, canvas: &mut Canvas, area: Rect, seconds: f32) {
    let radius = (area.width / 34.0).min(24.0);
    for (is_earned, index) in progress::goals(arena).into_iter().zip(0_u8..) {
        let center = area.min() + vec2(1.6 + 2.3 * f32::from(index), 1.6) * radius;
        let landed = ((seconds - 1.0 - 0.4 * f32::from(index)) / 0.35).clamp(0.0, 1.0);
        canvas.circle(center, radius * 1.1, theme::ROOM.alpha(0.6));
        gauntlet::draw_star(center, radius * 0.9, false, canvas);
        if is_earned && landed > 0.0 {
            gauntlet::draw_star(center, radius * Ease::Back.at(landed), true, canvas);
        }
    }
}

/// A winner hops for joy, and whoever came last winces.
pub(super) fn draw_figure(arena: &Arena, seat: Seat, canvas: &mut Canvas, area: Rect, ending: &Ending) {
    let (portrait, is_last) = match &arena.0 {
        Mode::Classic(arena) => {
            (Portrait::looking(arena.stats(seat).hue, Vec2::ZERO), arena.place(seat) == arena.seats())
        }
        Mode::Warlock(arena) => {
            (warlock::portrait(arena, seat), arena.place(seat) == Some(arena.team_scores().len()))
        }
    };
    let radius = area.height * if portrait.hat.is_some() { 0.34 } else { 0.38 };
    let hop = if arena.has_won(seat) { (ending.seconds / HOP_SECONDS * PI).sin().abs() } else { 0.0 };
    let foot = area.at(0.5, 1.0);
    canvas.glow(foot, radius, Color::BLACK.alpha(0.5));
    Portrait { is_wincing: is_last, ..portrait }.draw(
        canvas,
        foot - Vec2::Y * radius * (1.0 + 0.35 * hop),
        radius,
    );
}
