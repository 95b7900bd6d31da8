//! The fingers on the screen.

use parlor_core::Vec2;

const MAX_TOUCHES: usize = 10;

/// A finger on the screen, from the tick in which it lands to the one in which it lifts.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Touch {
    /// Tells it from the other fingers. Once it has ended, another may get the same id.
    pub id: u64,
    /// Where it is, in stage units.
    pub position: Vec2,
    /// Where it landed.
    pub start: Vec2,
    /// Whether it landed in this tick.
    pub began: bool,
    /// Whether this is its last tick, because it lifted or was cancelled. A quick tap begins and ends in one.
    pub ended: bool,
    /// Whether it ended without lifting, as when the window lost the focus. It should not count as a tap.
    pub cancelled: bool,
}

/// What a finger did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TouchPhase {
    /// It landed.
    Began,
    /// It moved.
    Moved,
    /// It lifted.
    Ended,
    /// The system took it, as for a gesture of its own.
    Cancelled,
}

/// Oldest first.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Touches {
    slots: [Touch; MAX_TOUCHES],
    len: usize,
}

impl Touches {
    pub(super) fn as_slice(&self) -> &[Touch] {
        &self.slots[..self.len]
    }

    pub(super) fn begin_tick(&mut self) {
        let before = std::mem::take(self);
        for touch in before.as_slice().iter().filter(|touch| !touch.ended) {
            self.push(Touch { began: false, ..*touch });
        }
    }

    /// Whether a new finger needs the id or the slot of one that ends in this tick.
    pub(super) fn must_wait(&self, id: u64) -> bool {
        self.as_slice().iter().any(|touch| touch.ended && (touch.id == id || self.len == MAX_TOUCHES))
    }

    pub(super) fn apply(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        match self.slots[..self.len].iter_mut().find(|touch| touch.id == id && !touch.ended) {
            Some(touch) => {
                if position.is_finite() {
                    touch.position = position;
                }
                touch.cancelled = phase == TouchPhase::Cancelled;
                touch.ended = touch.cancelled || phase == TouchPhase::Ended;
            }
            None if phase == TouchPhase::Began && position.is_finite() && self.len < MAX_TOUCHES => {
                self.push(Touch { id, position, start: position, began: true, ..Touch::default() });
            }
            None => {}
        }
    }

    pub(super) fn cancel_all(&mut self) {
        for touch in self.slots[..self.len].iter_mut().filter(|touch| !touch.ended) {
            touch.ended = true;
            touch.cancelled = true;
        }
    }

    fn push(&mut self, touch: Touch) {
        self.slots[self.len] = touch;
        self.len += 1;
    }
}
