//! What a game keeps from match to match.

use std::ops::Deref;

pub(crate) type ProfileChange<P> = Box<dyn Fn(&mut P) + Send>;

/// A game's stored [profile](crate::View::Profile). Read it through `Deref`.
#[derive(Default)]
pub struct Profile<P> {
    value: P,
    /// Changes that are not yet queued for storage.
    unsaved: Vec<ProfileChange<P>>,
    /// Set during the ticks of a match that must leave the profile alone.
    is_frozen: bool,
}

impl<P> Profile<P> {
    pub(crate) fn new(value: P) -> Self {
        Self { value, unsaved: Vec::new(), is_frozen: false }
    }

    pub(crate) fn set_frozen(&mut self, is_frozen: bool) {
        self.is_frozen = is_frozen;
    }

    pub(crate) fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    pub(crate) fn take_unsaved(&mut self) -> impl Iterator<Item = ProfileChange<P>> {
        self.unsaved.drain(..)
    }

    /// Changes the profile. Through [`Play`](crate::Play), it does nothing in the demo, a replay, a
    /// [trial](crate::Session::try_out), a daily challenge, an online match or `--autoplay`.
    ///
    /// `change` runs on this copy, and again on whatever the file holds each time that it is written. Say what
    /// to add or raise rather than what the total is, and a second running game loses nothing. A change made
    /// during a match is stored together with that match's save.
    pub fn update(&mut self, change: impl Fn(&mut P) + Send + 'static) {
        if !self.is_frozen {
            change(&mut self.value);
            self.unsaved.push(Box::new(change));
        }
    }
}

impl<P> Deref for Profile<P> {
    type Target = P;

    fn deref(&self) -> &P {
        &self.value
    }
}

impl<P: std::fmt::Debug> std::fmt::Debug for Profile<P> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.value.fmt(f)
    }
}
