//! Stands in for the system's clipboard without the `clipboard` feature.

use winit::event_loop::OwnedDisplayHandle;

use super::Error;

const CAUSE: &str = "this program was built without the clipboard";

pub(super) struct SystemClipboard;

impl SystemClipboard {
    pub(super) fn new(_: OwnedDisplayHandle) -> Self {
        Self
    }

    pub(super) fn copy(&mut self, _: &str) -> Result<(), Error> {
        Err(CAUSE.into())
    }

    pub(super) fn paste(&mut self) -> Result<String, Error> {
        Err(CAUSE.into())
    }
}
