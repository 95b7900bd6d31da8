//! Numbers the gamepads, and turns their states into events.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use parlor_engine::{Event, GamepadEvent, MAX_GAMEPADS, Pad, Stick, Vec2};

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

/// How a gamepad is known again when it comes back.
#[derive(PartialEq)]
pub(super) struct Identity {
    /// Its model, with its serial number if it has one.
    pub(super) device: String,
    /// Where it is plugged in, which tells apart gamepads that are otherwise alike.
    pub(super) port: String,
}

#[derive(Clone)]
pub(super) struct Roster(Arc<Mutex<Shared>>);

struct Shared {
    /// By number.
    slots: Vec<Slot>,
    send: Box<dyn Fn(Event) + Send>,
}

struct Slot {
    owner: Identity,
    is_connected: bool,
}

/// A gamepad that is plugged in. Dropping it reports that it was unplugged.
pub(super) struct Connection {
    roster: Roster,
    number: u8,
    /// As of the last events.
    sent: PadState,
}

impl Roster {
    pub(super) fn new(send: impl Fn(Event) + Send + 'static) -> Self {
        Self(Arc::new(Mutex::new(Shared { slots: Vec::new(), send: Box::new(send) })))
    }

    /// `None` if every number is in use.
    pub(super) fn connect(&self, identity: Identity) -> Option<Connection> {
        let mut shared = self.lock();
        let index = shared.number_for(&identity)?;
        let slot = Slot { owner: identity, is_connected: true };
        match shared.slots.get_mut(index) {
            Some(old) => *old = slot,
            None => shared.slots.push(slot),
        }
        let number = index as u8;
        (shared.send)(Event::Gamepad(number, GamepadEvent::Connected));
        Some(Connection { roster: self.clone(), number, sent: PadState::default() })
    }

    fn lock(&self) -> MutexGuard<'_, Shared> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Shared {
    /// The number that it had before. A stranger gets an absent gamepad's only when no new one is left.
    fn number_for(&self, identity: &Identity) -> Option<usize> {
        let vacant = |suits: &dyn Fn(&Identity) -> bool| {
            self.slots.iter().position(|slot| !slot.is_connected && suits(&slot.owner))
        };
        vacant(&|owner| owner == identity)
            .or_else(|| vacant(&|owner| owner.device == identity.device))
            .or(Some(self.slots.len()).filter(|&unused| unused < MAX_GAMEPADS.into()))
            .or_else(|| vacant(&|_| true))
    }
}

impl Connection {
    pub(super) fn report(&mut self, mut now: PadState) {
        now.sticks = now.sticks.map(|tilt| if tilt.length() > DEAD_ZONE { tilt } else { Vec2::ZERO });
        let shared = self.roster.lock();
        let send = |event| (shared.send)(Event::Gamepad(self.number, event));
        for &button in Pad::ALL {
            match (self.sent.held.contains(&button), now.held.contains(&button)) {
                (false, true) => send(GamepadEvent::Down(button)),
                (true, false) => send(GamepadEvent::Up(button)),
                _ => {}
            }
        }
        for stick in [Stick::Left, Stick::Right] {
            if now.sticks[stick as usize] != self.sent.sticks[stick as usize] {
                send(GamepadEvent::Stick(stick, now.sticks[stick as usize]));
            }
        }
        self.sent = now;
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        let mut shared = self.roster.lock();
        shared.slots[usize::from(self.number)].is_connected = false;
        (shared.send)(Event::Gamepad(self.number, GamepadEvent::Disconnected));
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use parlor_engine::vec2;

    use super::*;

    /// A roster, and a way to take what it has sent.
    fn roster() -> (Roster, impl Fn() -> Vec<Event>) {
        let (sender, events) = mpsc::channel();
        (Roster::new(move |event| _ = sender.send(event)), move || events.try_iter().collect())
    }

    fn plug_in(roster: &Roster, device: &str, port: &str) -> Option<Connection> {
        roster.connect(Identity { device: device.into(), port: port.into() })
    }

    fn state(held: &[Pad], left: Vec2) -> PadState {
        PadState { held: held.to_vec(), sticks: [left, Vec2::ZERO] }
    }

    #[test]
    fn each_gamepad_reports_its_own_changes() {
        let (roster, sent) = roster();
        let mut first = plug_in(&roster, "pad", "1").unwrap();
        let mut second = plug_in(&roster, "pad", "2").unwrap();
        first.report(state(&[Pad::East], Vec2::X));
        second.report(state(&[Pad::East, Pad::East], Vec2::ZERO));
        first.report(state(&[], Vec2::X));
        drop(second);
        let expected = [
            (0, GamepadEvent::Connected),
            (1, GamepadEvent::Connected),
            (0, GamepadEvent::Down(Pad::East)),
            (0, GamepadEvent::Stick(Stick::Left, Vec2::X)),
            (1, GamepadEvent::Down(Pad::East)),
            (0, GamepadEvent::Up(Pad::East)),
            (1, GamepadEvent::Disconnected),
        ];
        assert_eq!(sent(), expected.map(|(number, event)| Event::Gamepad(number, event)));
    }

    #[test]
    fn gamepads_that_come_back_get_their_numbers_again() {
        let (roster, _) = roster();
        let plug_in = |(device, port)| plug_in(&roster, device, port).unwrap();
        drop([("twin", "1"), ("twin", "2"), ("other", "3")].map(plug_in));
        let back = [("stranger", "1"), ("other", "4"), ("twin", "2"), ("twin", "5")].map(plug_in);
        assert_eq!(back.map(|pad| pad.number), [3, 2, 1, 0]);
    }

    #[test]
    fn a_gamepad_too_many_gets_a_number_only_when_one_is_free() {
        let (roster, _) = roster();
        let mut pads: Vec<_> = (0..MAX_GAMEPADS).map(|_| plug_in(&roster, "pad", "").unwrap()).collect();
        assert!(plug_in(&roster, "late", "").is_none());
        pads.remove(5);
        assert_eq!(plug_in(&roster, "late", "").unwrap().number, 5);
    }

    #[test]
    fn a_stick_that_jitters_at_rest_sends_nothing() {
        let (roster, sent) = roster();
        let mut pad = plug_in(&roster, "pad", "").unwrap();
        for tilt in [vec2(0.03, -0.08), vec2(0.04, -0.07), vec2(f32::NAN, 0.0)] {
            pad.report(state(&[], tilt));
        }
        assert_eq!(sent(), [Event::Gamepad(0, GamepadEvent::Connected)]);
    }
}
