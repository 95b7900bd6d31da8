//! Gets a finished frame into the window: through `pixels`, or through `softbuffer`.

use std::num::NonZeroU32;
use std::sync::Arc;

use parlor_engine::Canvas;
use winit::window::Window;

use super::gpu::{Gpu, may_have_graphics_card};
use crate::Failure;
use crate::failure::eprint_line;
use crate::options::PresenterChoice;

/// After this many failed frames in a row, the presenter falls back to software.
const MAX_FAILURES: u32 = 8;

pub(super) type Error = Box<dyn std::error::Error>;

pub(super) struct Presenter {
    choice: PresenterChoice,
    /// `None` only between dropping one backend and opening the next: a window takes one surface at a time.
    backend: Option<Backend>,
    failures: u32,
}

enum Backend {
    Gpu(Box<Gpu>),
    Software(softbuffer::Surface<Arc<Window>, Arc<Window>>),
}

impl Presenter {
    pub(super) fn new(window: &Arc<Window>, choice: PresenterChoice) -> Result<Self, Failure> {
        Ok(Self { choice, backend: Some(Backend::open(window, choice)?), failures: 0 })
    }

    pub(super) fn has_vsync(&self) -> bool {
        matches!(&self.backend, Some(Backend::Gpu(gpu)) if gpu.is_hardware())
    }

    /// A frame that fails is dropped, and the surface is recreated for the next.
    pub(super) fn present(&mut self, window: &Arc<Window>, canvas: &Canvas) -> Result<(), Failure> {
        let presented = match &mut self.backend {
            Some(Backend::Gpu(gpu)) => gpu.present(window, canvas),
            Some(Backend::Software(surface)) => copy_to_window(surface, window, canvas),
            None => Ok(()),
        };
        let Err(error) = presented else {
            self.failures = 0;
            return Ok(());
        };
        self.failures += 1;
        let was_gpu = matches!(self.backend.take(), Some(Backend::Gpu(_)));
        if self.failures >= MAX_FAILURES && was_gpu {
            eprint_line(format_args!(
                "the graphics card keeps failing ({error}); going on with --presenter software"
            ));
            self.choice = PresenterChoice::Software;
            self.failures = 0;
        } else if self.failures >= MAX_FAILURES {
            return Err(Failure::new(format!("cannot draw to the window: {error}")));
        }
        self.backend = Some(
            Backend::open(window, self.choice)
                .or_else(|_| Backend::open(window, PresenterChoice::Software))?,
        );
        window.request_redraw();
        Ok(())
    }
}

impl Backend {
    fn open(window: &Arc<Window>, choice: PresenterChoice) -> Result<Self, Failure> {
        let gpu = match choice {
            PresenterChoice::Auto if !may_have_graphics_card() => None,
            // An emulated adapter is many times slower than no adapter.
            PresenterChoice::Auto => Gpu::open(window).ok().filter(Gpu::is_hardware),
            PresenterChoice::Pixels => Some(Gpu::open(window).map_err(|error| {
                Failure::new(format!(
                    "pixels cannot use this machine's graphics ({error}); try --presenter software"
                ))
            })?),
            PresenterChoice::Software => None,
        };
        if let Some(gpu) = gpu {
            return Ok(Self::Gpu(Box::new(gpu)));
        }
        let surface = softbuffer::Context::new(Arc::clone(window))
            .and_then(|context| softbuffer::Surface::new(&context, Arc::clone(window)));
        surface
            .map(Self::Software)
            .map_err(|error| Failure::new(format!("cannot draw to the window: {error}")))
    }
}

fn copy_to_window(
    surface: &mut softbuffer::Surface<Arc<Window>, Arc<Window>>,
    window: &Window,
    canvas: &Canvas,
) -> Result<(), Error> {
    let (width, height) = NonZeroU32::new(canvas.width())
        .zip(NonZeroU32::new(canvas.height()))
        .ok_or("the window has no size")?;
    surface.resize(width, height)?;
    let mut buffer = surface.buffer_mut()?;
    for (pixel, rgba) in buffer.iter_mut().zip(canvas.rgba().as_chunks().0) {
        *pixel = u32::from_be_bytes(*rgba) >> 8;
    }
    window.pre_present_notify();
    Ok(buffer.present()?)
}
