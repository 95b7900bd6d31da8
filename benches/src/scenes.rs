//! What is drawn, as plain data.

use std::f32::consts::{PI, TAU};

use parlor_engine::{Canvas, Color, Filter, Gradient, Rect, Rng, Transform, Vec2, vec2};

/// The frame's width in pixels.
pub const WIDTH: u16 = 1920;
/// The frame's height in pixels.
pub const HEIGHT: u16 = 1080;
pub(crate) const FRAME: Rect = Rect::new(0.0, 0.0, WIDTH as f32, HEIGHT as f32);
/// What the frame holds before anything is drawn.
pub(crate) const BACKGROUND: Color = Color::hex(0x406080);
/// The fade is black at this opacity: 20%.
pub(crate) const FADE: Color = Color::rgba(0, 0, 0, 51);
pub(crate) const SPRITE_SIDE: u16 = 32;
const TILE_SIDE: u16 = 16;
const TILE_SCALE: u16 = 6;

/// One thing to draw.
#[derive(Clone, Debug)]
pub(crate) enum Item {
    /// A [`FADE`] over the whole frame.
    Fade,
    Circle(Vec2, f32, Color),
    Rect(Rect, Color),
    /// The scene's image, placed by a transform from its pixels.
    Image(Transform),
    Polygon(Vec<Vec2>, Color),
    /// A cubic curve, stroked this wide with round ends.
    Curve([Vec2; 4], f32, Color),
    /// This wide, with round ends.
    Line([Vec2; 2], f32, Color),
    /// With corners of this radius, and a gradient from its top left corner to its bottom right.
    Panel(Rect, f32, [Color; 2]),
}

/// One frame's drawing, on top of whatever the last left.
#[derive(Debug)]
pub struct Scene {
    /// The benchmark group's name.
    pub name: &'static str,
    pub(crate) items: Vec<Item>,
    pub(crate) image: Canvas,
    pub(crate) filter: Filter,
}

impl Scene {
    fn new(name: &'static str, items: Vec<Item>) -> Self {
        Self { name, items, image: sprite(), filter: Filter::Smooth }
    }

    /// Keeps at most `count` items, spread evenly from the first on.
    pub fn thin_out(&mut self, count: usize) {
        self.items = self.items.iter().step_by(self.items.len().div_ceil(count)).cloned().collect();
    }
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

/// Opaque, with a colour of its own in each pixel.
fn tile() -> Canvas {
    let mut rng = Rng::new(2);
    let mut canvas = Canvas::new(TILE_SIDE.into(), TILE_SIDE.into());
    canvas.set_pixels(|_, _| color(&mut rng));
    canvas
}

fn color(rng: &mut Rng) -> Color {
    Color::hex(rng.bits() as u32)
}

/// `count` items, each at a random point of the frame.
fn scatter(count: usize, item: impl Fn(Vec2, &mut Rng) -> Item) -> Vec<Item> {
    let mut rng = Rng::new(count as u64);
    (0..count).map(|_| item(rng.point_in(FRAME), &mut rng)).collect()
}

fn circles(count: usize, smallest: f32, largest: f32) -> Vec<Item> {
    scatter(count, |at, rng| {
        Item::Circle(at, parlor_engine::lerp(smallest, largest, rng.float(0.0..1.0)), color(rng))
    })
}

fn sprites(place: impl Fn(Vec2, &mut Rng) -> Transform) -> Vec<Item> {
    let centered = Transform::translation(Vec2::splat(f32::from(SPRITE_SIDE) / -2.0));
    scatter(5000, |at, rng| Item::Image(centered.then(place(at, rng))))
}

/// Three layers that each fill the frame.
fn tiles() -> Vec<Item> {
    let side = TILE_SIDE * TILE_SCALE;
    let scaled = Transform::scaling(TILE_SCALE.into(), TILE_SCALE.into());
    let mut items = Vec::new();
    for scroll in [0, 13, 37] {
        for y in (0..HEIGHT + scroll).step_by(side.into()) {
            for x in (0..WIDTH + scroll).step_by(side.into()) {
                let origin = vec2(x.into(), y.into()) - Vec2::splat(scroll.into());
                items.push(Item::Image(Transform { origin, ..scaled }));
            }
        }
    }
    items
}

/// Corners at equal angles and a random turn, at each of `radii` in rotation.
fn polygons(count: usize, corners: usize, radii: &[f32]) -> Vec<Item> {
    scatter(count, |at, rng| {
        let turn = rng.float(0.0..TAU);
        let corner = |index: usize| {
            at + Vec2::from_angle(turn + TAU * index as f32 / corners as f32) * radii[index % radii.len()]
        };
        Item::Polygon((0..corners).map(corner).collect(), color(rng))
    })
}

/// Every scene. Shapes lie between pixels, and all but the rectangles are opaque.
pub fn all() -> Vec<Scene> {
    let arena =
        [vec![Item::Fade], circles(100, 54.0, 54.0), circles(500, 10.5, 10.5), circles(5000, 1.5, 6.0)];
    let scaled = |at| Transform { origin: at, ..Transform::scaling(1.5, 1.5) };
    let curve = |at, rng: &mut Rng| {
        Item::Curve([(); 4].map(|()| rng.point_in(Rect::around(at, 600.0, 600.0))), 4.0, color(rng))
    };
    let line = |at, rng: &mut Rng| {
        let half = rng.direction() * 250.0;
        Item::Line([at - half, at + half], 2.0, color(rng))
    };
    let panel =
        |at, rng: &mut Rng| Item::Panel(Rect::around(at, 240.0, 90.0), 12.0, [color(rng), color(rng)]);
    vec![
        Scene::new("arena_frame", arena.concat()),
        Scene::new("small_circles", circles(10_000, 1.5, 6.0)),
        Scene::new("large_circles", circles(1000, 54.0, 54.0)),
        Scene::new(
            "rects",
            scatter(1000, |at, rng| Item::Rect(Rect::around(at, 147.0, 12.0), color(rng).alpha(0.5))),
        ),
        Scene::new("fade", vec![Item::Fade]),
        Scene::new("sprites", sprites(|at, _| Transform::translation(vec2(at.x.round(), at.y.round())))),
        Scene::new("sprites_between_pixels", sprites(|at, _| Transform::translation(at))),
        Scene::new("sprites_scaled", sprites(|at, _| scaled(at))),
        Scene::new(
            "sprites_turned",
            sprites(|at, rng| Transform::rotation(rng.float(-PI..PI)).then(scaled(at))),
        ),
        Scene { name: "tiles", items: tiles(), image: tile(), filter: Filter::Nearest },
        Scene::new("triangles", polygons(5000, 3, &[24.0])),
        Scene::new("stars", polygons(1000, 10, &[90.0, 40.0])),
        Scene::new("curves", scatter(500, curve)),
        Scene::new("lines", scatter(2000, line)),
        Scene::new("panels", scatter(500, panel)),
    ]
}
