//! Undo and redo, for editors.

use std::collections::VecDeque;

const MAX_STEPS: usize = 500;

/// The earlier and later states of something that is being edited. It keeps the latest 500.
///
/// ```
/// let (mut history, mut word) = (parlor_engine::History::default(), "cat");
/// history.record(word);
/// word = "cart";
/// assert!(history.undo(&mut word) && word == "cat");
/// assert!(history.redo(&mut word) && word == "cart");
/// assert!(!history.redo(&mut word));
/// ```
#[derive(Clone, Debug)]
pub struct History<T> {
    earlier: VecDeque<T>,
    later: Vec<T>,
}

impl<T> Default for History<T> {
    fn default() -> Self {
        Self { earlier: VecDeque::new(), later: Vec::new() }
    }
}

impl<T> History<T> {
    /// Keeps the state from before a change. What was undone can no longer be redone.
    pub fn record(&mut self, before: T) {
        if self.earlier.len() == MAX_STEPS {
            self.earlier.pop_front();
        }
        self.earlier.push_back(before);
        self.later.clear();
    }

    /// Whether there is an earlier state.
    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Whether there is a later state.
    pub fn can_redo(&self) -> bool {
        !self.later.is_empty()
    }

    /// Takes `state` a step back, and tells whether there was one.
    pub fn undo(&mut self, state: &mut T) -> bool {
        let Some(earlier) = self.earlier.pop_back() else { return false };
        self.later.push(std::mem::replace(state, earlier));
        true
    }

    /// Takes `state` a step forward again, and tells whether there was one.
    pub fn redo(&mut self, state: &mut T) -> bool {
        let Some(later) = self.later.pop() else { return false };
        self.earlier.push_back(std::mem::replace(state, later));
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_oldest_steps_are_forgotten_and_a_change_ends_redo() {
        let (mut history, mut state) = (History::default(), 600);
        for before in 0..state {
            history.record(before);
        }
        while history.undo(&mut state) {}
        assert_eq!((state, history.can_undo(), history.can_redo()), (100, false, true));
        history.record(state);
        assert_eq!((history.can_undo(), history.can_redo()), (true, false));
    }
}
