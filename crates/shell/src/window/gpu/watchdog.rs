//! Breaks `pixels` out of an endless retry.
//!
//! If the window is resized just before `Pixels::render` takes a frame, the driver calls the surface
//! out of date. pixels 0.17 then sets it up again at the *old* size and retries, for ever. Destroying
//! the device makes the retry fail, after which the presenter makes a new one.

use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use pixels::wgpu::Device;
use winit::dpi::PhysicalSize;
use winit::window::Window;

/// A render that takes longer than this, in a window of another size, is stuck.
const TIMEOUT: Duration = Duration::from_millis(120);

pub(super) struct Watchdog {
    /// Carries the surface's size as a render begins, and `None` as it ends.
    renders: Option<Sender<Option<PhysicalSize<u32>>>>,
    thread: Option<JoinHandle<()>>,
}

impl Watchdog {
    pub(super) fn start(window: Arc<Window>, device: Device) -> Self {
        let (renders, receiver) = mpsc::channel();
        // Only X11 resizes a window while its thread is busy. Elsewhere querying its size would block.
        let thread = cfg!(all(unix, not(target_vendor = "apple"))).then(|| {
            thread::spawn(move || {
                while let Ok(Some(size)) = receiver.recv() {
                    while receiver.recv_timeout(TIMEOUT) == Err(RecvTimeoutError::Timeout) {
                        if window.inner_size() != size {
                            device.destroy();
                        }
                    }
                }
            })
        });
        Self { renders: Some(renders), thread }
    }

    pub(super) fn guard<T>(&self, size: PhysicalSize<u32>, render: impl FnOnce() -> T) -> T {
        self.send(Some(size));
        let outcome = render();
        self.send(None);
        outcome
    }

    fn send(&self, size: Option<PhysicalSize<u32>>) {
        if let Some(renders) = &self.renders {
            renders.send(size).ok();
        }
    }
}

impl Drop for Watchdog {
    /// The thread holds the window and the device, which must not outlive the event loop.
    fn drop(&mut self) {
        self.renders = None;
        if let Some(thread) = self.thread.take() {
            thread.join().ok();
        }
    }
}
