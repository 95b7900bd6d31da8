//! What each person presses when several share the machine.

use parlor_engine::{Canvas, Control, Controller, Drawing, Input, Key, Player, Rect, Vec2, theme};

use super::controls::SPELLS;
use super::warlock::key_tag;
use crate::rules::warlock::SLOTS;

/// By slot. A half has four buttons, so the fourth slot takes the free key next to them.
const LEFT_KEYS: [Key; SLOTS] = [Key::Space, Key::E, Key::R, Key::F, Key::Q];
const RIGHT_KEYS: [Key; SLOTS] = [Key::Enter, Key::Period, Key::Comma, Key::M, Key::Slash];

fn keys(controller: Controller) -> Option<[Key; SLOTS]> {
    match controller {
        Controller::KeyboardLeft => Some(LEFT_KEYS),
        Controller::KeyboardRight => Some(RIGHT_KEYS),
        _ => None,
    }
}

pub(super) fn is_screen(controller: Controller) -> bool {
    matches!(controller, Controller::ScreenLeft | Controller::ScreenRight)
}

/// Whether they have just pressed the button of a slot. A gamepad's are those of playing alone.
pub(super) fn casts(player: Player, slot: usize, input: &Input) -> bool {
    match player.controller.and_then(keys) {
        Some(keys) => input.pressed(keys[slot]),
        None => player.pressed(SPELLS[slot]),
    }
}

/// The name of a key, as it is on this keyboard.
pub(super) fn key_name(key: Key, drawing: &Drawing) -> String {
    drawing.settings.key_label(Control::new("", key), drawing.texts)
}

/// Names the button of a slot, on the top edge of its icon.
pub(super) fn draw_button(
    controller: Controller,
    slot: usize,
    icon: Rect,
    canvas: &mut Canvas,
    drawing: &Drawing,
) {
    if let Some(keys) = keys(controller) {
        key_tag(canvas, icon, &key_name(keys[slot], drawing));
    } else if let Controller::Gamepad(_) = controller {
        match slot {
            0..3 => key_tag(canvas, icon, ["RT", "LT", "LB"][slot]),
            _ => draw_face_button(if slot == 3 { -Vec2::X } else { -Vec2::Y }, icon, canvas),
        }
    }
}

/// The four face buttons, with one lit. Their letters differ from maker to maker.
fn draw_face_button(lit: Vec2, icon: Rect, canvas: &mut Canvas) {
    let center = icon.at(0.5, 0.0) - Vec2::Y * 3.0;
    canvas.circle(center, 10.0, theme::RAISED.lighten(0.1));
    for side in [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y] {
        let (radius, color) = if side == lit { (3.2, theme::IVORY) } else { (2.0, theme::MUTED.alpha(0.6)) };
        canvas.circle(center + side * 5.2, radius, color);
    }
}
