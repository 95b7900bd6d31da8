//! Tells a finger's taps from its swipes and long presses.

use super::{Id, Ui};
use parlor_core::{Vec2, lerp};

/// A finger that has moved less than this is at rest. In page units.
const SLOP: f32 = 12.0;
const LONG_PRESS_SECONDS: f32 = 0.5;
/// A swipe's speed is averaged over about this long.
const SMOOTHING_SECONDS: f32 = 0.05;
/// A touch on a list that coasts faster than this, in page units per second, only stops it.
const CATCH_SPEED: f32 = 80.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gesture {
    /// It has neither moved nor rested for long yet.
    Tap,
    LongPress,
    /// It moves as a mouse would.
    Drag,
    /// It scrolls its list.
    Swipe,
    /// Another finger joined it, or the system took it.
    Cancelled,
}

/// The finger that is the pointer, while it is down.
#[derive(Clone, Copy, Debug)]
pub(super) struct Finger {
    gesture: Gesture,
    /// The list that it landed on.
    list: Option<Id>,
    position: Vec2,
    /// Downward, in page units per second.
    speed: f32,
    seconds: f32,
    /// How many fingers were down before it.
    earlier_fingers: usize,
}

impl Ui {
    pub(super) fn gesture(&self) -> Option<Gesture> {
        self.finger.map(|finger| finger.gesture)
    }

    /// Whether the press may yet turn out to be a swipe, so that nothing should act on it.
    pub(super) fn may_swipe(&self) -> bool {
        self.finger.is_some_and(|finger| finger.gesture == Gesture::Tap && finger.list.is_some())
    }

    pub(super) fn land_finger(&mut self, at: Vec2) -> Finger {
        let top = self.widgets.iter().rposition(|widget| widget.is_under_pointer);
        let list = self.lists.iter().find(|list| list.area.contains(at) && top < Some(list.widgets_end));
        let list = list.map(|list| list.id);
        let is_caught = list.is_some_and(|id| std::mem::take(&mut self.memory(id).speed).abs() > CATCH_SPEED);
        Finger {
            gesture: if is_caught { Gesture::Swipe } else { Gesture::Tap },
            list,
            position: at,
            speed: 0.0,
            seconds: 0.0,
            earlier_fingers: self.input.touches().iter().filter(|touch| !touch.began).count(),
        }
    }

    /// `has_tooltip` is whether the control under the finger shows something while it is highlighted.
    pub(super) fn follow_finger(&mut self, has_tooltip: bool, is_lifted: bool) {
        let Some(mut finger) = self.finger else { return };
        let at = self.input_to_page(self.input.pointer()).unwrap_or(finger.position);
        let moved = at - self.press_position;
        let touches = self.input.touches();
        let is_cancelled = touches.iter().any(|touch| touch.cancelled)
            || touches.iter().filter(|touch| !touch.ended).count() > finger.earlier_fingers + 1;
        finger.gesture = match finger.gesture {
            _ if is_cancelled => Gesture::Cancelled,
            Gesture::Tap if moved.length() > SLOP => {
                let is_along_list = finger.list.is_some() && moved.y.abs() >= moved.x.abs();
                if is_along_list { Gesture::Swipe } else { Gesture::Drag }
            }
            Gesture::Tap if has_tooltip && finger.seconds >= LONG_PRESS_SECONDS => Gesture::LongPress,
            same => same,
        };
        let step = at.y - finger.position.y;
        if self.dt > 0.0 {
            finger.speed = lerp(finger.speed, step / self.dt, (self.dt / SMOOTHING_SECONDS).min(1.0));
        }
        finger.position = at;
        finger.seconds += self.dt;
        if let (Gesture::Swipe, Some(id)) = (finger.gesture, finger.list) {
            let list = self.memory(id);
            list.target = list.position.unwrap_or(list.target) - step;
            list.position = Some(list.target);
            list.speed = if is_lifted { -finger.speed } else { 0.0 };
        }
        if matches!(finger.gesture, Gesture::Swipe | Gesture::Cancelled) {
            self.active = None;
            self.interactions.pressed = None;
            self.pass.is_moving = true;
        }
        self.pass.is_moving |= self.gesture() != Some(finger.gesture);
        self.finger = Some(finger);
    }
}
