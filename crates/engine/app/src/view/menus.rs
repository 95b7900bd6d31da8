//! What a view adds to the common screens.

use crate::{Next, Session, Texts, View};
use parlor_canvas::Canvas;
use parlor_core::Rect;

/// A page of How to play.
#[derive(Clone, Copy, Debug)]
pub struct HelpPage {
    pub(crate) name: &'static str,
    pub(crate) picture: Option<fn(&mut Canvas, Rect, &Texts)>,
}

impl HelpPage {
    /// A page of the messages `help-NAME-title` and `help-NAME`.
    pub const fn new(name: &'static str) -> Self {
        Self { name, picture: None }
    }

    /// With a picture beside the text; or, if there is no message `help-NAME`, across the page.
    pub const fn picture(self, draw: fn(&mut Canvas, Rect, &Texts)) -> Self {
        Self { picture: Some(draw), ..self }
    }
}

/// A game's own button on one of the common screens.
#[derive(Debug)]
pub struct Extra<V: View> {
    pub(crate) label: &'static str,
    pub(crate) open: fn(&mut Session<V>) -> Next<Session<V>>,
    is_offered: fn(&Session<V>) -> bool,
}

impl<V: View> Extra<V> {
    /// A button that shows the message `label`, and goes where `open` says.
    pub const fn new(label: &'static str, open: fn(&mut Session<V>) -> Next<Session<V>>) -> Self {
        Self { label, open, is_offered: |_| true }
    }

    /// Among [`View::RESULT_EXTRAS`], offered only after a match for which `is_offered` holds, such as one of a certain mode.
    pub const fn when(self, is_offered: fn(&Session<V>) -> bool) -> Self {
        Self { is_offered, ..self }
    }

    /// Those of [`View::RESULT_EXTRAS`] that are offered after the match that has just ended.
    pub fn after_match(session: &Session<V>) -> Vec<&'static Self> {
        V::RESULT_EXTRAS.iter().filter(|extra| (extra.is_offered)(session)).collect()
    }

    /// The key of its message.
    pub fn label(&self) -> &'static str {
        self.label
    }

    /// Where it leads.
    pub fn open(&self, session: &mut Session<V>) -> Next<Session<V>> {
        (self.open)(session)
    }

    pub(crate) fn labels(extras: &[Self]) -> Vec<&'static str> {
        extras.iter().map(|extra| extra.label).collect()
    }
}
