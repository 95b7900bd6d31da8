//! Stands in for `gpu` when the `pixels` feature is off.

use std::sync::Arc;

use parlor_engine::Canvas;
use winit::window::Window;

use super::presenter::Error;

pub(super) fn may_have_graphics_card() -> bool {
    false
}

pub(super) enum Gpu {}

impl Gpu {
    pub(super) fn open(_: &Arc<Window>) -> Result<Self, Error> {
        Err("this program was built without it".into())
    }

    pub(super) fn is_hardware(&self) -> bool {
        match *self {}
    }

    pub(super) fn present(&mut self, _: &Window, _: &Canvas) -> Result<(), Error> {
        match *self {}
    }
}
