//! Where a game draws, and how that is fitted into a window.

use parlor_core::{Rect, Vec2, vec2};

/// The area of the [default](Stage::DEFAULT) stage: 1280×720 units.
pub const STAGE: Rect = Rect::new(0.0, 0.0, 1280.0, 720.0);

const MAX_LAYOUTS: usize = 4;
/// The longest side of a canvas.
const MAX_SIDE: f32 = 16_384.0;
/// The shorter side of a phone's layout. At 390 CSS pixels, the theme's captions are 12 high and its buttons 40.
const PHONE_SHORT_SIDE: f32 = 500.0;
const PHONE_MIN_LONG_SIDE: f32 = 860.0;
const PHONE_MAX_LONG_SIDE: f32 = 1250.0;
/// A window whose shorter side is at most this many CSS pixels is as small as a phone.
const MAX_PHONE_WINDOW: f32 = 500.0;

/// When a stage takes a phone's layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum PhoneLayout {
    Never,
    /// In an upright window that it fills better than the others.
    IfUpright,
    Always,
}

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
    phone: PhoneLayout,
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
            phone: PhoneLayout::Never,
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

    /// With a layout for phones, upright and sideways, which also serves in any other upright window.
    ///
    /// It is 500 units on its shorter side, and from 860 to 1,250 on the other, as the window's shape has it.
    ///
    /// ```
    /// use parlor_engine::{STAGE, Stage, vec2};
    ///
    /// let stage = Stage::DEFAULT.or_phone();
    /// assert_eq!(stage.layout_for(vec2(390.0, 780.0)).max(), vec2(500.0, 1000.0));
    /// assert_eq!(stage.layout_for(vec2(2560.0, 1080.0)), STAGE);
    /// ```
    pub const fn or_phone(self) -> Self {
        Self { phone: PhoneLayout::IfUpright, ..self }
    }

    /// Whether `layout` is one that [`or_phone`](Self::or_phone) can give.
    pub const fn is_phone(layout: Rect) -> bool {
        let long_side = layout.width.max(layout.height);
        layout.width.min(layout.height) == PHONE_SHORT_SIDE
            && long_side >= PHONE_MIN_LONG_SIDE
            && long_side <= PHONE_MAX_LONG_SIDE
    }

    /// As it is in a window of this many CSS pixels. Shape alone cannot tell a sideways phone from a wide monitor.
    pub(crate) fn in_window(self, size: Vec2) -> Self {
        let is_small = self.phone != PhoneLayout::Never && size.x.min(size.y) <= MAX_PHONE_WINDOW;
        if is_small { Self { phone: PhoneLayout::Always, ..self } } else { self }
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
        let best = self.layouts.into_iter().fold(self.area(), better);
        match self.phone {
            PhoneLayout::Always => phone_layout(window),
            PhoneLayout::IfUpright if window.y > window.x => better(best, phone_layout(window)),
            _ => best,
        }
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

fn phone_layout(window: Vec2) -> Rect {
    let shape = window.x.max(window.y) / window.x.min(window.y);
    let shape = if shape.is_nan() { 1.0 } else { shape };
    let long_side = (PHONE_SHORT_SIDE * shape).round().clamp(PHONE_MIN_LONG_SIDE, PHONE_MAX_LONG_SIDE);
    if window.y > window.x {
        Rect::new(0.0, 0.0, PHONE_SHORT_SIDE, long_side)
    } else {
        Rect::new(0.0, 0.0, long_side, PHONE_SHORT_SIDE)
    }
}

fn fitting_scale(layout: Rect, window: Vec2) -> f32 {
    (window.x / layout.width).min(window.y / layout.height)
}

/// A window that is smaller than the stage still shows all of it.
fn whole_if_enlarged(scale: f32) -> f32 {
    if scale > 1.0 { scale.floor() } else { scale }
}
