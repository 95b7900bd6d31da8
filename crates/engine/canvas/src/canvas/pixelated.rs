//! Drawing at a low resolution.

use std::panic::Location;

use super::image::{MAX_PIXELS, Texels};
use super::{Canvas, MAX_SIDE, PixelBuffer, State, Surface};
use crate::{Color, Filter};
use parlor_core::Rect;

const MAX_FRAMEBUFFERS: usize = 16;

/// The framebuffers of [`Canvas::pixelated`], least recently used first.
#[derive(Default)]
pub(super) struct Framebuffers(Vec<Framebuffer>);

/// A canvas knows nothing of frames, so a call finds its framebuffer by where it is in the code and on the screen.
struct Framebuffer {
    caller: &'static Location<'static>,
    /// In the outer canvas's pixels. `None` since that was resized.
    shown_at: Option<Rect>,
    surface: Surface,
}

impl Framebuffers {
    pub(super) fn forget_places(&mut self) {
        for framebuffer in &mut self.0 {
            framebuffer.shown_at = None;
        }
    }

    fn take(&mut self, caller: &Location, size: (u32, u32), place: Rect) -> Option<Surface> {
        let fits = |known: &Framebuffer| {
            known.caller == caller && (known.surface.width, known.surface.height) == size
        };
        let is_near = |old: Rect| old.contains(place.center()) || place.contains(old.center());
        let same = self.0.iter().position(|known| fits(known) && known.shown_at == Some(place));
        let moved = || self.0.iter().position(|known| fits(known) && known.shown_at.is_none_or(is_near));
        Some(self.0.remove(same.or_else(moved)?).surface)
    }

    fn keep(&mut self, framebuffer: Framebuffer) {
        self.0.push(framebuffer);
        let total = |all: &[Framebuffer]| all.iter().map(|one| one.surface.pixels.len() as u64).sum::<u64>();
        while self.0.len() > MAX_FRAMEBUFFERS || (self.0.len() > 1 && total(&self.0) > MAX_PIXELS) {
            self.0.remove(0);
        }
    }
}

/// What is set aside while a low-resolution framebuffer is drawn on.
struct Outer {
    surface: Surface,
    transcript: Option<Vec<(String, Rect)>>,
}

impl Canvas {
    /// Runs `draw` on a framebuffer with one pixel for each unit of `area`, and enlarges that over `area` without
    /// smoothing. `draw` uses the same units as its caller, and starts with [hard edges](Self::hard_edges).
    ///
    /// The framebuffer starts transparent and is kept from frame to frame, so `draw` may fade it or change only
    /// some pixels. Each call in the code has its own, and one for each place on the screen where it is shown;
    /// the latest 16 are kept. An area beyond the limits of an [`Image`](crate::Image) draws nothing.
    ///
    /// ```
    /// use parlor_engine::{Canvas, Color, Rect};
    ///
    /// let mut canvas = Canvas::new(64, 64);
    /// canvas.scale(8.0);
    /// canvas.pixelated(Rect::new(0.0, 0.0, 8.0, 8.0), |canvas| canvas.set_pixel(1, 0, Color::WHITE));
    /// assert_eq!(canvas.pixel(15, 7), Some(Color::WHITE));
    /// ```
    #[track_caller]
    pub fn pixelated(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let caller = Location::caller();
        if let Some(outer) = self.begin_pixelated(caller, area) {
            draw(self);
            self.end_pixelated(caller, area, outer);
        }
    }

    /// Swaps the low-resolution framebuffer in, and returns what was there.
    fn begin_pixelated(&mut self, caller: &Location, area: Rect) -> Option<Outer> {
        let width = area.width.ceil() as u32;
        let height = area.height.ceil() as u32;
        let fits = width.max(height) <= MAX_SIDE && u64::from(width) * u64::from(height) <= MAX_PIXELS;
        if !(fits && area.has_area() && area.is_finite()) {
            return None;
        }
        let place = self.surface.state.transform.bounds_of(area);
        let kept = self.framebuffers.take(caller, (width, height), place);
        let mut inner =
            kept.unwrap_or_else(|| Surface::new(self.surface.level, width, height, PixelBuffer::zeroed));
        inner.state = State { hard_edges: true, ..State::new(width, height) };
        let surface = std::mem::replace(&mut self.surface, inner);
        self.translate(-area.min());
        Some(Outer { surface, transcript: self.text_cache.transcript.as_mut().map(std::mem::take) })
    }

    fn end_pixelated(&mut self, caller: &'static Location<'static>, area: Rect, outer: Outer) {
        let inner = std::mem::replace(&mut self.surface, outer.surface);
        let Surface { width, height, ref pixels, .. } = inner;
        let texels =
            Texels { pixels, stride: width as usize, width, height, opaque: false, filter: Filter::Nearest };
        let transform = self.surface.state.transform;
        let whole = Rect { width: width as f32, height: height as f32, ..area };
        self.scope(|canvas| {
            if whole != area {
                canvas.clip(area);
            }
            canvas.surface.image(&texels, whole, transform, Color::WHITE);
        });
        let inner_lines = std::mem::replace(&mut self.text_cache.transcript, outer.transcript);
        let State { clip, opacity, .. } = self.surface.state;
        if let Some(lines) = &mut self.text_cache.transcript {
            for (text, place) in inner_lines.into_iter().flatten() {
                let place = transform.bounds_of(place.offset(area.min()));
                if place.overlaps(clip.to_rect()) && opacity > 0.0 {
                    lines.push((text, place.intersect(clip.to_rect())));
                }
            }
        }
        let shown_at = Some(transform.bounds_of(area));
        self.framebuffers.keep(Framebuffer { caller, shown_at, surface: inner });
    }
}
