//! The picture above a result: the walker at its door or still on the road, or flags over the podium.

use std::f32::consts::PI;

use parlor_engine::{Canvas, Ease, Ending, Path, Rect, Vec2, theme, vec2};

use super::board_art::ROAD;
use super::figures::{Mood, WalkerSprite};
use super::landscape::{Ambience, Landscape};
use super::result;
use super::sprites::{self, draw_at};
use crate::review::{MAX_STARS, Review};
use crate::rules::{Fate, Walk};
use crate::setup::Figure;

/// The size of picture for which the sizes here are given.
const SIZE: Vec2 = vec2(420.0, 170.0);
/// How far across the picture the house is.
const DOOR: f32 = 0.72;
const HOP_SECONDS: f32 = 0.4;
const WALK_HOPS: f32 = 3.0;
const CHEER_HOPS: f32 = 8.0;
const STAR_SECONDS: f32 = 0.35;

/// Draws the ending of `walk`, `seconds` into it.
pub(super) fn draw(walk: &Walk, canvas: &mut Canvas, area: Rect, seconds: f32) {
    let landscape = Landscape::of(&walk.setup);
    let is_race = walk.standings.is_race();
    let scale = (area.width / SIZE.x).min(area.height / SIZE.y);
    canvas.cached(
        ("homeward ending", landscape, is_race, [area.width, area.height].map(f32::to_bits)),
        area,
        |canvas| {
            landscape.draw_backdrop(canvas, area, 0.0, area.at(0.0, 0.56).y);
            for (along, seed) in [(0.04, 0), (0.12, 6), (0.26, 2), (0.88, 5), (0.96, 1)] {
                draw_at(canvas, area.at(along, 0.62), scale, |canvas| landscape.draw_prop(canvas, seed));
            }
            if is_race {
                draw_flags(canvas, area);
            } else {
                canvas.line(road(area, 0.0), road(area, DOOR), 18.0 * scale, ROAD);
                draw_at(canvas, road(area, DOOR) - Vec2::Y * 32.0 * scale, 1.7 * scale, sprites::house);
            }
        },
    );
    Ambience::at(seconds, Ending::SECONDS).draw(canvas, landscape, area);
    if !is_race {
        draw_arrival(walk, canvas, area, scale, seconds);
    }
}

/// Draws the walker at `seat` on its step of the podium.
pub(super) fn draw_racer(walk: &Walk, seat: usize, canvas: &mut Canvas, area: Rect, seconds: f32) {
    let is_winner = walk.standings.winner() == Some(seat);
    let mut sprite =
        WalkerSprite::new(walk.setup.figure(seat), if is_winner { Mood::Glad } else { Mood::Calm });
    sprite.lift = if is_winner { lift(seconds, CHEER_HOPS) } else { 0.0 };
    sprite.draw_in(canvas, area);
}

fn road(area: Rect, along: f32) -> Vec2 {
    area.at(along, 0.86)
}

/// How high a walker is that makes so many `hops`, and then stands.
fn lift(seconds: f32, hops: f32) -> f32 {
    10.0 * libm::sinf((seconds / HOP_SECONDS).min(hops) * PI).abs()
}

fn draw_flags(canvas: &mut Canvas, area: Rect) {
    let count = (area.width / 30.0) as usize;
    let string = |index: f32| {
        let along = index / count as f32;
        area.at(along, 0.0) + Vec2::Y * (4.0 + 20.0 * libm::sinf(along * 2.0 * PI).abs())
    };
    for (flag, figure) in (0..count).zip(Figure::ALL.into_iter().cycle()) {
        let [left, middle, right, next] = [0.0, 0.4, 0.8, 1.0].map(|part| string(flag as f32 + part));
        canvas.polygon(&[left, right, middle + Vec2::Y * 22.0], figure.coat());
        canvas.line(left, next, 1.5, theme::IVORY);
    }
}

fn draw_arrival(walk: &Walk, canvas: &mut Canvas, area: Rect, scale: f32, seconds: f32) {
    let fate = walk.standings.mover().fate;
    let is_home = fate == Some(Fate::Home);
    let walk_seconds = WALK_HOPS * HOP_SECONDS;
    let mood = match fate {
        _ if seconds < walk_seconds => Mood::Calm,
        Some(Fate::Home) => Mood::Glad,
        Some(Fate::OutOfRolls) => Mood::Asleep,
        _ => Mood::Dismayed,
    };
    let stop = if is_home { road(area, DOOR) - Vec2::X * 80.0 * scale } else { road(area, 0.4) };
    let feet = road(area, 0.1).lerp(stop, (seconds / walk_seconds).min(1.0));
    let lift = lift(seconds, if is_home { CHEER_HOPS } else { WALK_HOPS });
    let sprite = WalkerSprite { figure: walk.setup.figure(0), mood, gaze: Vec2::X, lift };
    sprite.draw_scaled(canvas, feet - Vec2::Y * WalkerSprite::FEET * scale, 1.1 * scale);
    if !is_home {
        return;
    }

    let size = |nth: u8| scale * Ease::Back.at((seconds - walk_seconds) / STAR_SECONDS - f32::from(nth));
    draw_at(canvas, road(area, DOOR) + vec2(30.0, -110.0) * scale, 0.45 * size(0), sprites::heart);
    let Some(earned) = result::stars(&Review::new(walk, 0), &walk.setup) else { return };
    for star in 0..MAX_STARS {
        let at = area.at(0.4, 0.2) + Vec2::X * (f32::from(star) - 1.0) * 56.0 * scale;
        draw_at(canvas, at, size(star), |canvas| {
            // Against any sky.
            canvas.fill_path(&Path::star(Vec2::ZERO, 5, 28.0, 14.0), theme::PANEL);
            sprites::star(canvas, Vec2::ZERO, 20.0, star < earned);
        });
    }
}
