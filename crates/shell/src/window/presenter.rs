//! Gets a finished frame into the window: through `pixels`, or through `softbuffer`.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use parlor_engine::Canvas;
use pixels::wgpu::{BlendState, DeviceType};
use pixels::{Pixels, PixelsBuilder, SurfaceTexture};
use winit::dpi::PhysicalSize;
use winit::window::Window;

use super::watchdog::Watchdog;
use crate::Failure;
use crate::failure::say;
use crate::options::PresenterChoice;

/// After this many failed frames in a row, a graphics card is given up on.
const MOST_FAILURES: u32 = 8;

type Error = Box<dyn std::error::Error>;

pub(super) struct Presenter {
    choice: PresenterChoice,
    /// `None` only between dropping one and making the next: a window takes one surface at a time.
    route: Option<Route>,
    failures: u32,
}

enum Route {
    Gpu(Box<Gpu>),
    Software(softbuffer::Surface<Arc<Window>, Arc<Window>>),
}

impl Presenter {
    pub(super) fn new(window: &Arc<Window>, choice: PresenterChoice) -> Result<Self, Failure> {
        Ok(Self { choice, route: Some(Route::open(window, choice)?), failures: 0 })
    }

    pub(super) fn waits_for_display(&self) -> bool {
        matches!(&self.route, Some(Route::Gpu(gpu)) if gpu.is_hardware())
    }

    /// A frame that fails is dropped, and the surface is made anew for the next.
    pub(super) fn present(&mut self, window: &Arc<Window>, canvas: &Canvas) -> Result<(), Failure> {
        let presented = match &mut self.route {
            Some(Route::Gpu(gpu)) => gpu.present(window, canvas),
            Some(Route::Software(surface)) => copy_to_window(surface, window, canvas),
            None => Ok(()),
        };
        let Err(error) = presented else {
            self.failures = 0;
            return Ok(());
        };
        self.failures += 1;
        let was_gpu = matches!(self.route.take(), Some(Route::Gpu(_)));
        if self.failures >= MOST_FAILURES && was_gpu {
            say(format_args!(
                "the graphics card keeps failing ({error}); going on with --presenter software"
            ));
            (self.choice, self.failures) = (PresenterChoice::Software, 0);
        } else if self.failures >= MOST_FAILURES {
            return Err(Failure::new(format!("cannot draw to the window: {error}")));
        }
        self.route = Some(
            Route::open(window, self.choice).or_else(|_| Route::open(window, PresenterChoice::Software))?,
        );
        window.request_redraw();
        Ok(())
    }
}

impl Route {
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

/// Looking for an adapter where there can be none is slow, and makes some drivers print errors.
fn may_have_graphics_card() -> bool {
    let devices = ["/dev/dri", "/dev/nvidiactl", "/dev/dxg", "/dev/mali0", "/dev/kgsl-3d0"];
    !cfg!(target_os = "linux") || devices.iter().any(|device| std::path::Path::new(device).exists())
}

struct Gpu {
    watchdog: Watchdog,
    pixels: Pixels<'static>,
    size: PhysicalSize<u32>,
    has_failed: Arc<AtomicBool>,
}

impl Gpu {
    fn open(window: &Arc<Window>) -> Result<Self, pixels::Error> {
        // A size of zero would panic; the first frame sets the real one.
        let size = PhysicalSize::new(1, 1);
        let surface = SurfaceTexture::new(size.width, size.height, Arc::clone(window));
        let pixels =
            PixelsBuilder::new(size.width, size.height, surface).blend_state(BlendState::REPLACE).build()?;
        // wgpu's own answer to an error is to panic.
        let has_failed = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&has_failed);
        pixels.device().on_uncaptured_error(Arc::new(move |_| flag.store(true, Ordering::Relaxed)));
        Ok(Self {
            watchdog: Watchdog::start(Arc::clone(window), pixels.device().clone()),
            pixels,
            size,
            has_failed,
        })
    }

    fn is_hardware(&self) -> bool {
        self.pixels.adapter().get_info().device_type != DeviceType::Cpu
    }

    fn present(&mut self, window: &Window, canvas: &Canvas) -> Result<(), Error> {
        // Buffer and surface are always the same size, so pixels never scales or crops.
        let size = PhysicalSize::new(canvas.width(), canvas.height());
        if size != self.size {
            self.pixels.resize_buffer(size.width, size.height)?;
            self.pixels.resize_surface(size.width, size.height)?;
            self.size = size;
        }
        self.pixels.frame_mut().copy_from_slice(canvas.rgba());
        if window.inner_size() != size {
            // Resized while the frame was drawn: rendering now would need the watchdog.
            window.request_redraw();
            return Ok(());
        }
        window.pre_present_notify();
        self.watchdog.guard(size, || self.pixels.render())?;
        if self.has_failed.load(Ordering::Relaxed) {
            Err("the device reported an error".into())
        } else {
            Ok(())
        }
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
