//! Shows frames through `pixels`.

mod watchdog;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use parlor_engine::Canvas;
use pixels::wgpu::{BlendState, DeviceType};
use pixels::{Pixels, PixelsBuilder, SurfaceTexture};
use watchdog::Watchdog;
use winit::dpi::PhysicalSize;
use winit::window::Window;

use super::presenter::Error;

/// Looking for an adapter where there can be none is slow, and makes some drivers print errors.
pub(super) fn may_have_graphics_card() -> bool {
    let devices = ["/dev/dri", "/dev/nvidiactl", "/dev/dxg", "/dev/mali0", "/dev/kgsl-3d0"];
    !cfg!(target_os = "linux") || devices.iter().any(|device| std::path::Path::new(device).exists())
}

pub(super) struct Gpu {
    watchdog: Watchdog,
    pixels: Pixels<'static>,
    size: PhysicalSize<u32>,
    has_failed: Arc<AtomicBool>,
}

impl Gpu {
    pub(super) fn open(window: &Arc<Window>) -> Result<Self, Error> {
        // A size of zero would panic; the first frame sets the real one.
        let size = PhysicalSize::new(1, 1);
        let surface = SurfaceTexture::new(size.width, size.height, Arc::clone(window));
        let pixels =
            PixelsBuilder::new(size.width, size.height, surface).blend_state(BlendState::REPLACE).build()?;
        // By default wgpu panics on an error.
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

    pub(super) fn is_hardware(&self) -> bool {
        self.pixels.adapter().get_info().device_type != DeviceType::Cpu
    }

    pub(super) fn present(&mut self, window: &Window, canvas: &Canvas) -> Result<(), Error> {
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
        self.watchdog.guard(size, || {
            self.pixels.render_with(|encoder, target, context| {
                context.scaling_renderer.render(encoder, target);
                // Not earlier, as pixels may skip the frame. On Wayland, winit would wait for it and never draw again.
                window.pre_present_notify();
                Ok(())
            })
        })?;
        if self.has_failed.load(Ordering::Relaxed) {
            Err("the device reported an error".into())
        } else {
            Ok(())
        }
    }
}
