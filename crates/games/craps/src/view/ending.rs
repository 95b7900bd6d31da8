//! The picture of a result: the dealer's rake brings the winnings over, or takes the losses away.

use parlor_engine::{Canvas, Color, Ease, Gradient, Path, Rect, Vec2, lerp, theme, vec2};

use super::art::{self, DENOMINATIONS};
use crate::rules::Turn;

/// The picture is drawn for this area, and scaled to fit.
const SCENE: Rect = Rect::around(Vec2::ZERO, 620.0, 230.0);
/// The ring that the player's chips stand in.
const RING: Vec2 = vec2(-20.0, 36.0);
const DEALER_X: f32 = 215.0;
/// The larger of the starting and the final bankroll is drawn as this many chips.
const MAX_CHIPS: usize = 44;
const CHIP_RADIUS: f32 = 27.0;
const CHIP_HEIGHT: f32 = 8.0;
/// How much the table's depth is foreshortened.
const SLANT: f32 = 0.42;
/// Each stack's place, its height when full and its denomination, in the order in which they are filled.
const STACKS: [(Vec2, usize, usize); 5] = [
    (vec2(-62.0, -12.0), 9, 1),
    (vec2(-32.0, 16.0), 6, 2),
    (vec2(-2.0, -16.0), 13, 3),
    (vec2(28.0, 16.0), 6, 5),
    (vec2(58.0, -12.0), 10, 4),
];
const WOOD: Color = Color::hex(0xc99a5b);

struct Stack {
    foot: Vec2,
    height: usize,
    color: Color,
    /// Whether the rake moves it.
    is_moved: bool,
}

pub(super) fn draw(turn: &Turn, canvas: &mut Canvas, area: Rect, seconds: f32) {
    let lamp = Gradient::radial(area.center(), area.width * 0.6, theme::FELT, theme::FELT.darken(0.5));
    canvas.rect(area, &lamp);
    canvas.translate(area.center());
    canvas.scale((area.width / SCENE.width).min(area.height / SCENE.height));
    canvas.stroke_path(&oval(RING, 122.0), 2.5, art::PRINT.alpha(0.6));
    if let Some([first, second]) = turn.last_roll.map(|dice| dice.faces()) {
        theme::die(canvas, vec2(-252.0, -22.0), 54.0, -0.25, first);
        theme::die(canvas, vec2(-212.0, 48.0), 54.0, 0.2, second);
    }

    let start = turn.setup.rack;
    let end = turn.worth();
    let kept = (start.min(end) as f64 / start.max(end).max(1) as f64 * MAX_CHIPS as f64).ceil() as usize;
    let phase = |from: f32, to: f32| Ease::InOut.at(((seconds - from) / (to - from)).clamp(0.0, 1.0));
    // A stack moves whole, so the one in which the kept chips end goes with whichever side has more of it.
    let mut below = 0;
    let mut stacks = STACKS.map(|(at, height, color)| {
        let is_moved = start != end && (below + height / 2 >= kept || below + height == MAX_CHIPS);
        let is_moved = is_moved && (below > 0 || kept == 0);
        below += height;
        Stack { foot: RING + at, height, color: DENOMINATIONS[color].1, is_moved }
    });
    let moved = || stacks.iter().filter(|stack| stack.is_moved).map(|stack| stack.foot.x);
    let left = moved().fold(f32::MAX, f32::min);
    let right = moved().fold(f32::MIN, f32::max);
    let (shift, rake_x) = if end > start {
        let shift = 620.0 * (1.0 - phase(0.1, 1.7));
        (shift, right + CHIP_RADIUS + 7.0 + shift + 80.0 * phase(2.0, 2.8))
    } else {
        let behind = left - CHIP_RADIUS - 7.0;
        let shift = (DEALER_X - left).max(0.0) * phase(1.2, 2.8);
        (shift, lerp(behind + 620.0, behind, phase(0.1, 1.0)) + shift)
    };
    if start != end {
        draw_rake(canvas, vec2(rake_x, RING.y));
    }
    stacks.sort_by(|a, b| a.foot.y.total_cmp(&b.foot.y));
    for Stack { foot, height, color, is_moved } in stacks {
        draw_stack(canvas, foot + Vec2::X * shift * f32::from(is_moved), height, color);
    }
}

fn oval(center: Vec2, radius: f32) -> Path {
    let point = |step: u8| Vec2::from_angle(f32::from(step) * std::f32::consts::TAU / 40.0) * radius;
    Path::through((0..40).map(point).map(|at| center + vec2(at.x, at.y * SLANT))).close()
}

/// Its blade stands across the table at `blade`, and its handle leads off to the dealer.
fn draw_rake(canvas: &mut Canvas, blade: Vec2) {
    let handle = vec2(900.0, -330.0);
    canvas.line(blade, blade + vec2(900.0, -60.0), 8.0, Color::BLACK.alpha(0.16));
    canvas.line(blade - Vec2::Y * 12.0, blade + handle, 7.0, WOOD.darken(0.15));
    canvas.rounded_rect(Rect::around(blade - Vec2::Y * 4.0, 12.0, 88.0), 4.0, WOOD.darken(0.35));
    canvas.rounded_rect(Rect::around(blade - Vec2::Y * 11.0, 12.0, 82.0), 4.0, WOOD);
}

/// Seen from the side, standing on `foot`.
fn draw_stack(canvas: &mut Canvas, foot: Vec2, height: usize, color: Color) {
    canvas.scope(|canvas| {
        canvas.translate(foot);
        let top = CHIP_HEIGHT * height as f32 + CHIP_RADIUS;
        let bounds = Rect::new(-CHIP_RADIUS - 8.0, -top, 2.0 * CHIP_RADIUS + 20.0, top + CHIP_RADIUS);
        canvas.cached(("stack", height, color.r, color.g), bounds, |canvas| {
            canvas.fill_path(&oval(vec2(3.0, 3.0), CHIP_RADIUS + 3.0), Color::BLACK.alpha(0.3));
            let mut at = Vec2::ZERO;
            for level in 0..height {
                at.x = [0.0, 1.2, -0.8, 0.6][level % 4];
                canvas.fill_path(&oval(at, CHIP_RADIUS), color.darken(0.5));
                canvas.fill_path(&oval(at - Vec2::Y * 1.2, CHIP_RADIUS), color.darken(0.15));
                for spot in 0..3 {
                    let out = Vec2::from_angle(0.35 + 0.95 * spot as f32 + 0.17 * (level * 3 % 4) as f32)
                        * CHIP_RADIUS;
                    let middle = at + vec2(out.x * 0.94, out.y * SLANT - CHIP_HEIGHT * 0.55);
                    canvas.rect(Rect::around(middle, 2.0 + out.y * 0.22, CHIP_HEIGHT * 0.7), theme::IVORY);
                }
                at.y -= CHIP_HEIGHT;
                canvas.fill_path(&oval(at, CHIP_RADIUS), color);
            }
            canvas.fill_path(&oval(at, CHIP_RADIUS * 0.62), theme::IVORY);
        });
    });
}
