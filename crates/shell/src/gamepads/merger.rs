//! Turns the states of any number of gamepads into the events of one.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use parlor_engine::{Event, Pad, Stick, Vec2};

/// A trigger is pressed beyond this fraction of its travel.
pub(super) const TRIGGER_PRESS: f32 = 0.5;
/// It is released below this one. The gap keeps it from chattering.
pub(super) const TRIGGER_RELEASE: f32 = 0.35;
/// A smaller tilt is reported as none, so that a jittering stick does not keep an idle game awake.
/// It is smaller than the engine's own dead zone.
const DEAD_ZONE: f32 = 0.15;

/// A gamepad's buttons and sticks.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct PadState {
    pub(super) held: Vec<Pad>,
    /// Left, then right; x is to the right and y is down.
    pub(super) sticks: [Vec2; 2],
}

#[derive(Clone)]
pub(super) struct Merger(Arc<Mutex<Shared>>);

struct Shared {
    pads: BTreeMap<u64, PadState>,
    next_id: u64,
    /// The merged state as of the last events.
    sent: PadState,
    send: Box<dyn Fn(Event) + Send>,
}

/// A gamepad that is plugged in. Dropping it releases its buttons and sticks.
pub(super) struct Connection {
    merger: Merger,
    id: u64,
}

impl Merger {
    pub(super) fn new(send: impl Fn(Event) + Send + 'static) -> Self {
        let shared =
            Shared { pads: BTreeMap::new(), next_id: 0, sent: PadState::default(), send: Box::new(send) };
        Self(Arc::new(Mutex::new(shared)))
    }

    pub(super) fn connect(&self) -> Connection {
        let mut shared = self.lock();
        shared.next_id += 1;
        Connection { merger: self.clone(), id: shared.next_id }
    }

    fn lock(&self) -> MutexGuard<'_, Shared> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Connection {
    pub(super) fn report(&self, state: PadState) {
        let mut shared = self.merger.lock();
        shared.pads.insert(self.id, state);
        shared.send_changes();
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        let mut shared = self.merger.lock();
        shared.pads.remove(&self.id);
        shared.send_changes();
    }
}

impl Shared {
    /// A button is down while any gamepad holds it, and the stick that tilts furthest wins.
    fn merged(&self) -> PadState {
        let mut merged = PadState::default();
        for pad in self.pads.values() {
            for button in &pad.held {
                if !merged.held.contains(button) {
                    merged.held.push(*button);
                }
            }
            for (furthest, tilt) in merged.sticks.iter_mut().zip(pad.sticks) {
                if tilt.length() > furthest.length().max(DEAD_ZONE) {
                    *furthest = tilt;
                }
            }
        }
        merged
    }

    fn send_changes(&mut self) {
        let before = &self.sent;
        let now = self.merged();
        for button in before.held.iter().filter(|button| !now.held.contains(button)) {
            (self.send)(Event::Up((*button).into()));
        }
        for button in now.held.iter().filter(|button| !before.held.contains(button)) {
            (self.send)(Event::Down((*button).into()));
        }
        for (index, stick) in [Stick::Left, Stick::Right].into_iter().enumerate() {
            if now.sticks[index] != before.sticks[index] {
                (self.send)(Event::Stick(stick, now.sticks[index]));
            }
        }
        self.sent = now;
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use parlor_engine::vec2;

    use super::*;

    /// A merger, and a way to take what it has sent.
    fn merger() -> (Merger, impl Fn() -> Vec<Event>) {
        let (sender, events) = mpsc::channel();
        (Merger::new(move |event| _ = sender.send(event)), move || events.try_iter().collect())
    }

    fn state(held: &[Pad], left: Vec2) -> PadState {
        PadState { held: held.to_vec(), sticks: [left, Vec2::ZERO] }
    }

    #[test]
    fn unplugging_lets_go_of_everything() {
        let (merger, sent) = merger();
        let pad = merger.connect();
        pad.report(PadState { held: vec![Pad::South], sticks: [Vec2::X, Vec2::Y] });
        let sticks = |left, right| [Event::Stick(Stick::Left, left), Event::Stick(Stick::Right, right)];
        assert_eq!(sent(), [&[Event::Down(Pad::South.into())][..], &sticks(Vec2::X, Vec2::Y)].concat());
        drop(pad);
        assert_eq!(sent(), [&[Event::Up(Pad::South.into())][..], &sticks(Vec2::ZERO, Vec2::ZERO)].concat());
    }

    #[test]
    fn two_gamepads_act_as_one() {
        let (merger, sent) = merger();
        let first = merger.connect();
        let second = merger.connect();
        first.report(state(&[Pad::East], Vec2::X));
        assert_eq!(sent().len(), 2);
        second.report(state(&[Pad::East], vec2(0.0, 0.5)));
        assert_eq!(sent(), []);
        drop(first);
        assert_eq!(sent(), [Event::Stick(Stick::Left, vec2(0.0, 0.5))]);
        second.report(state(&[], vec2(0.0, 0.5)));
        assert_eq!(sent(), [Event::Up(Pad::East.into())]);
    }

    #[test]
    fn a_stick_that_jitters_at_rest_sends_nothing() {
        let (merger, sent) = merger();
        let pad = merger.connect();
        for tilt in [vec2(0.03, -0.08), vec2(0.04, -0.07), vec2(f32::NAN, 0.0)] {
            pad.report(state(&[], tilt));
        }
        assert_eq!(sent(), []);
    }
}
