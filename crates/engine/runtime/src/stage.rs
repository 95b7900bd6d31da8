//! Where a game draws, and how that is fitted into a window.

use parlor_core::{Rect, Vec2, vec2};

/// The area of the [default](Stage::DEFAULT) stage: 1280×720 units.
pub const STAGE: Rect = Rect::new(0.0, 0.0, 1280.0, 720.0);

const MAX_LAYOUTS: usize = 4;
/// The longest side of a canvas.
const MAX_SIDE: f32 = 16_384.0;

/// The size that a game draws at, and how that is enlarged to the window. The rest of the window is black.
///
/// ```
/// use parlor_engine::{Stage, vec2};
///
/// const RETRO: Stage = Stage::pixels(320, 180);
/// assert_eq!(RETRO.area().center(), vec2(160.0, 90.0));
///
/// const EITHER_WAY: Stage = Stage::smooth(1280, 720).or(720, 1280);
/// assert_eq!(EITHER_WAY.layout_for(vec2(390.0, 844.0)).width, 720.0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stage {
    /// Places that are not in use repeat the first layout.
    layouts: [Rect; MAX_LAYOUTS],
    layout_count: usize,
    is_scaled_by_whole_numbers: bool,
    is_pixelated: bool,
}

impl Stage {
    /// Smooth, and the size of [`STAGE`].
    pub const DEFAULT: Self = Self::smooth(STAGE.width as u32, STAGE.height as u32);

    /// This many units, drawn at the window's own resolution. Each side is clamped to 1..=16,384.
    pub const fn smooth(width: u32, height: u32) -> Self {
        Self {
            layouts: [layout(width, height); MAX_LAYOUTS],
            layout_count: 1,
            is_scaled_by_whole_numbers: false,
            is_pixelated: false,
        }
    }

    /// A framebuffer of this many pixels, enlarged by a whole number. Shapes and images have hard edges on it.
    pub const fn pixels(width: u32, height: u32) -> Self {
        Self { is_scaled_by_whole_numbers: true, is_pixelated: true, ..Self::smooth(width, height) }
    }

    /// With another layout. The one that fills most of the window is used, and [`Tick::stage`](crate::Tick::stage)
    /// says which.
    ///
    /// # Panics
    ///
    /// If there are four already. In a `const`, that is a compile error.
    pub const fn or(mut self, width: u32, height: u32) -> Self {
        assert!(self.layout_count < MAX_LAYOUTS, "a stage has at most four layouts");
        self.layouts[self.layout_count] = layout(width, height);
        self.layout_count += 1;
        self
    }

    /// Placed in the window as before, but drawn at the window's resolution.
    ///
    /// It is for smooth text over pixel art: draw the art inside [`Canvas::pixelated`](parlor_canvas::Canvas::pixelated).
    pub const fn at_full_resolution(self) -> Self {
        Self { is_pixelated: false, ..self }
    }

    /// Whether the game draws into a low-resolution framebuffer.
    pub const fn is_pixelated(self) -> bool {
        self.is_pixelated
    }

    /// The first layout, which for most stages is the only one.
    pub const fn area(self) -> Rect {
        self.layouts[0]
    }

    /// The layout whose shape is closest to that of a window of this size. Of equals, the first.
    pub fn layout_for(self, window: Vec2) -> Rect {
        let covered = |layout: &Rect| layout.width * layout.height * fitting_scale(*layout, window).powi(2);
        // The margin keeps rounding errors from choosing between layouts of one shape.
        let better = |best, other| if covered(&other) > covered(&best) * 1.0001 { other } else { best };
        self.layouts.into_iter().fold(self.area(), better)
    }

    /// A size in pixels for a new window or a picture: the first layout, as large as fits in 1280×720 by a whole factor.
    pub fn preferred_size(self) -> (u32, u32) {
        let size = self.area().max() * whole_if_enlarged(fitting_scale(self.area(), STAGE.max()));
        ((size.x.round() as u32).max(1), (size.y.round() as u32).max(1))
    }

    /// The part of `viewport` that its layout fills, on whole units.
    pub(crate) fn place_in(self, viewport: Rect) -> Rect {
        let window = vec2(viewport.width, viewport.height);
        let layout = self.layout_for(window);
        let scale = fitting_scale(layout, window);
        let size =
            layout.max() * if self.is_scaled_by_whole_numbers { whole_if_enlarged(scale) } else { scale };
        let fitted = viewport.centered(size.x, size.y);
        let width = size.x.round().max(1.0);
        let height = size.y.round().max(1.0);
        Rect::new(
            fitted.x.round().min(viewport.right() - width),
            fitted.y.round().min(viewport.bottom() - height),
            width,
            height,
        )
    }
}

impl Default for Stage {
    fn default() -> Self {
        Self::DEFAULT
    }
}

const fn layout(width: u32, height: u32) -> Rect {
    Rect::new(0.0, 0.0, (width as f32).clamp(1.0, MAX_SIDE), (height as f32).clamp(1.0, MAX_SIDE))
}

fn fitting_scale(layout: Rect, window: Vec2) -> f32 {
    (window.x / layout.width).min(window.y / layout.height)
}

/// A window that is smaller than the stage still shows all of it.
fn whole_if_enlarged(scale: f32) -> f32 {
    if scale > 1.0 { scale.floor() } else { scale }
}
