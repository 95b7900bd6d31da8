//! Turns the states of any number of gamepads into the events of one.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use parlor_engine::{Event, Pad, Stick, Vec2};

/// A trigger goes down beyond the first share of its travel and up below the second, so it cannot chatter.
pub(super) const TRIGGER_TRAVEL: (f32, f32) = (0.5, 0.35);
/// A smaller lean is reported as none, or a trembling stick would keep a still screen awake.
/// It lies within the engine's dead zone.
const RESTING_LEAN: f32 = 0.15;

/// What a player is doing with a gamepad.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct State {
    pub(super) held: Vec<Pad>,
    /// Left, then right; x is to the right and y is down.
    pub(super) sticks: [Vec2; 2],
}

#[derive(Clone)]
pub(super) struct Hub(Arc<Mutex<Shared>>);

struct Shared {
    pads: BTreeMap<u64, State>,
    next_id: u64,
    posted: State,
    post: Box<dyn Fn(Event) + Send>,
}

/// A gamepad that is plugged in. Dropping it lets go of all that it held.
pub(super) struct Plug {
    hub: Hub,
    id: u64,
}

impl Hub {
    pub(super) fn new(post: impl Fn(Event) + Send + 'static) -> Self {
        let shared =
            Shared { pads: BTreeMap::new(), next_id: 0, posted: State::default(), post: Box::new(post) };
        Self(Arc::new(Mutex::new(shared)))
    }

    pub(super) fn plug_in(&self) -> Plug {
        let mut shared = self.lock();
        shared.next_id += 1;
        Plug { hub: self.clone(), id: shared.next_id }
    }

    fn lock(&self) -> MutexGuard<'_, Shared> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Plug {
    pub(super) fn report(&self, state: State) {
        let mut shared = self.hub.lock();
        shared.pads.insert(self.id, state);
        shared.post_changes();
    }
}

impl Drop for Plug {
    fn drop(&mut self) {
        let mut shared = self.hub.lock();
        shared.pads.remove(&self.id);
        shared.post_changes();
    }
}

impl Shared {
    /// A button is down while any gamepad holds it, and the stick that leans most counts.
    fn merged(&self) -> State {
        let mut merged = State::default();
        for pad in self.pads.values() {
            for button in &pad.held {
                if !merged.held.contains(button) {
                    merged.held.push(*button);
                }
            }
            for (most, lean) in merged.sticks.iter_mut().zip(pad.sticks) {
                if lean.length() > most.length().max(RESTING_LEAN) {
                    *most = lean;
                }
            }
        }
        merged
    }

    fn post_changes(&mut self) {
        let (before, now) = (&self.posted, self.merged());
        for button in before.held.iter().filter(|button| !now.held.contains(button)) {
            (self.post)(Event::Up((*button).into()));
        }
        for button in now.held.iter().filter(|button| !before.held.contains(button)) {
            (self.post)(Event::Down((*button).into()));
        }
        for (index, stick) in [Stick::Left, Stick::Right].into_iter().enumerate() {
            if now.sticks[index] != before.sticks[index] {
                (self.post)(Event::Stick(stick, now.sticks[index]));
            }
        }
        self.posted = now;
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use parlor_engine::vec2;

    use super::*;

    /// A hub, and a way to take what it has posted.
    fn hub() -> (Hub, impl Fn() -> Vec<Event>) {
        let (sender, events) = mpsc::channel();
        (Hub::new(move |event| _ = sender.send(event)), move || events.try_iter().collect())
    }

    fn state(held: &[Pad], left: Vec2) -> State {
        State { held: held.to_vec(), sticks: [left, Vec2::ZERO] }
    }

    #[test]
    fn unplugging_lets_go_of_everything() {
        let (hub, posted) = hub();
        let pad = hub.plug_in();
        pad.report(State { held: vec![Pad::South], sticks: [Vec2::X, Vec2::Y] });
        let sticks = |left, right| [Event::Stick(Stick::Left, left), Event::Stick(Stick::Right, right)];
        assert_eq!(posted(), [&[Event::Down(Pad::South.into())][..], &sticks(Vec2::X, Vec2::Y)].concat());
        drop(pad);
        assert_eq!(posted(), [&[Event::Up(Pad::South.into())][..], &sticks(Vec2::ZERO, Vec2::ZERO)].concat());
    }

    #[test]
    fn two_gamepads_act_as_one() {
        let (hub, posted) = hub();
        let (first, second) = (hub.plug_in(), hub.plug_in());
        first.report(state(&[Pad::East], Vec2::X));
        assert_eq!(posted().len(), 2);
        second.report(state(&[Pad::East], vec2(0.0, 0.5)));
        assert_eq!(posted(), []);
        drop(first);
        assert_eq!(posted(), [Event::Stick(Stick::Left, vec2(0.0, 0.5))]);
        second.report(state(&[], vec2(0.0, 0.5)));
        assert_eq!(posted(), [Event::Up(Pad::East.into())]);
    }

    #[test]
    fn a_stick_that_trembles_at_rest_posts_nothing() {
        let (hub, posted) = hub();
        let pad = hub.plug_in();
        for lean in [vec2(0.03, -0.08), vec2(0.04, -0.07), vec2(f32::NAN, 0.0)] {
            pad.report(state(&[], lean));
        }
        assert_eq!(posted(), []);
    }
}
