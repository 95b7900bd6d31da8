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
}

impl<V: View> Extra<V> {
    /// A button that shows the message `label`, and goes where `open` says.
    pub const fn new(label: &'static str, open: fn(&mut Session<V>) -> Next<Session<V>>) -> Self {
        Self { label, open }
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
