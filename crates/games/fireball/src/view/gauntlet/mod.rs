//! The gauntlet: its ladder, its rivals' cards, and the player's progress.

mod ladder;
pub(super) mod progress;

pub(super) use ladder::LadderScreen;
use parlor_engine::{Canvas, Color, Path, Rect, Texts, Vec2, theme};
use progress::MAX_STARS;

use super::art::Portrait;
use crate::rules::gauntlet::Stage;

const STAR: Color = Color::hex(0xffd05a);

/// One of a stage's messages: its name for no `suffix`, or else `-title`, `-taunt`, `-tip` or `-beaten`.
pub(super) fn words(stage: &Stage, suffix: &str, texts: &Texts) -> String {
    texts.get(&format!("rival-{}{suffix}", stage.name)).into_owned()
}

/// Its rivals side by side, as large as `area` has room for.
pub(super) fn draw_rivals(stage: &Stage, area: Rect, canvas: &mut Canvas) {
    let count = stage.rivals.len() as f32;
    let radius = (area.height / 2.8).min(area.width / (2.2 * count + 0.4));
    for (rival, index) in stage.rivals.iter().zip(0_u8..) {
        let across = (f32::from(index) - (count - 1.0) / 2.0) * 2.15;
        let center = area.center() + Vec2::X * across * radius + Vec2::Y * 0.3 * radius;
        Portrait { hat: Some(rival.hat), ..Portrait::looking(rival.hue, Vec2::ZERO) }
            .draw(canvas, center, radius);
    }
}

pub(super) fn draw_star(center: Vec2, radius: f32, is_earned: bool, canvas: &mut Canvas) {
    let star = Path::star(center, 5, radius, radius * 0.48);
    if is_earned {
        canvas.fill_path(&star, STAR);
    } else {
        canvas.stroke_path(&star, 1.3, theme::MUTED.alpha(0.55));
    }
}

pub(super) fn draw_stars(center: Vec2, radius: f32, earned: u8, canvas: &mut Canvas) {
    for star in 0..MAX_STARS {
        draw_star(center + Vec2::X * (f32::from(star) - 1.0) * 2.3 * radius, radius, star < earned, canvas);
    }
}
