//! What is drawn, as plain data.

use parlor_engine::{Canvas, Color, Gradient, Rect, Rng, STAGE, Vec2, vec2};

/// The frame's width in pixels.
pub const WIDTH: u16 = 1280;
/// The frame's height in pixels.
pub const HEIGHT: u16 = 720;
/// What the frame holds before anything is drawn.
pub(crate) const BACKGROUND: Color = Color::hex(0x406080);
/// The fade is black at this opacity: 20%.
pub(crate) const FADE: Color = Color::rgba(0, 0, 0, 51);

/// The width and height of the [`sprite`].
pub(crate) const SPRITE_SIDE: u16 = 32;

/// One frame's drawing, on top of whatever the last left.
#[derive(Clone, Debug, Default)]
pub struct Scene {
    /// The benchmark group's name.
    pub name: &'static str,
    /// Whether it starts with a [`FADE`].
    pub(crate) fades: bool,
    /// Each one's centre, radius and colour.
    pub(crate) circles: Vec<(Vec2, f32, Color)>,
    /// Each one's place and colour.
    pub(crate) rects: Vec<(Rect, Color)>,
    /// The top left corner of each [`sprite`], on a whole pixel.
    pub(crate) sprites: Vec<Vec2>,
}

/// A ball that is opaque in the middle and fades toward its edge, so that every row has to be blended.
pub(crate) fn sprite() -> Canvas {
    let mut canvas = Canvas::new(SPRITE_SIDE.into(), SPRITE_SIDE.into());
    let radius = f32::from(SPRITE_SIDE) / 2.0;
    let core = Color::hex(0xffc040);
    let shading =
        Gradient::radial(Vec2::splat(radius), radius, core, Color::rgba(200, 40, 90, 60)).stop(0.4, core);
    canvas.circle(Vec2::splat(radius), radius, &shading);
    canvas
}

/// Every scene. Circles are opaque, rectangles half transparent, and both lie between pixels.
pub fn all() -> [Scene; 6] {
    let mut rng = Rng::new(1);
    let mut sample = move || (rng.point_in(STAGE), rng.float(0.0..1.0), Color::hex(rng.bits() as u32));
    let mut circles = |count: usize, smallest: f32, largest: f32| -> Vec<_> {
        let circle = |(center, size, color)| (center, parlor_engine::lerp(smallest, largest, size), color);
        std::iter::repeat_with(&mut sample).take(count).map(circle).collect()
    };
    let arena = [circles(100, 36.0, 36.0), circles(500, 7.0, 7.0), circles(5000, 1.0, 4.0)].concat();
    let rect = |(center, _, color): (Vec2, f32, Color)| (Rect::around(center, 98.0, 8.0), color.alpha(0.5));
    let corner = |(at, ..): (Vec2, f32, Color)| vec2(at.x.round(), at.y.round()) - Vec2::splat(16.0);
    [
        Scene { name: "arena_frame", fades: true, circles: arena, ..Scene::default() },
        Scene { name: "small_circles", circles: circles(10_000, 1.0, 4.0), ..Scene::default() },
        Scene { name: "large_circles", circles: circles(1000, 36.0, 36.0), ..Scene::default() },
        Scene {
            name: "rects",
            rects: circles(1000, 0.0, 0.0).into_iter().map(rect).collect(),
            ..Scene::default()
        },
        Scene {
            name: "sprites",
            sprites: circles(10_000, 0.0, 0.0).into_iter().map(corner).collect(),
            ..Scene::default()
        },
        Scene { name: "fade", fades: true, ..Scene::default() },
    ]
}
