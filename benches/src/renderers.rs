//! Each renderer, used in the fastest way that draws a [`Scene`] on one thread.

use parlor_engine::{Canvas, Color, Gradient, Image, Path, Rect};

use crate::scenes::{BACKGROUND, FADE, HEIGHT, Item, Scene, WIDTH};

/// A renderer made ready for one scene. Peers build their paths and paints here, outside the timing.
pub trait Renderer {
    /// Draws the scene over the frame.
    fn render(&mut self);
    /// The frame, four bytes a pixel.
    fn rgba(&self) -> &[u8];
}

/// Renderers, each with its name.
pub type Renderers<'a> = Vec<(&'static str, Box<dyn Renderer + 'a>)>;

/// Parlor, and with the `peers` feature the others.
pub fn all(scene: &Scene) -> Renderers<'_> {
    let image = scene.image.to_image().with_filter(scene.filter);
    vec![
        ("parlor", on_canvas(move |canvas| draw(canvas, &scene.items, &image))),
        #[cfg(feature = "peers")]
        ("vello_cpu", Box::new(vello::Vello::new(scene))),
        #[cfg(feature = "peers")]
        ("tiny_skia", Box::new(skia::Skia::new(scene))),
    ]
}

/// A renderer that runs `draw` on Parlor's canvas.
pub(crate) fn on_canvas<'a>(draw: impl FnMut(&mut Canvas) + 'a) -> Box<dyn Renderer + 'a> {
    let mut canvas = Canvas::new(WIDTH.into(), HEIGHT.into());
    canvas.clear(BACKGROUND);
    Box::new(Parlor { canvas, draw })
}

struct Parlor<F> {
    canvas: Canvas,
    draw: F,
}

impl<F: FnMut(&mut Canvas)> Renderer for Parlor<F> {
    fn render(&mut self) {
        (self.draw)(&mut self.canvas);
    }

    fn rgba(&self) -> &[u8] {
        self.canvas.rgba()
    }
}

fn draw(canvas: &mut Canvas, items: &[Item], image: &Image) {
    for item in items {
        match *item {
            Item::Fade => canvas.fade(Color::BLACK, f32::from(FADE.a) / 255.0),
            Item::Circle(center, radius, color) => canvas.circle(center, radius, color),
            Item::Rect(rect, color) => canvas.rect(rect, color),
            Item::Image(placement) if placement.is_upright() => {
                canvas.image(image, Rect::spanning(placement.origin, placement.apply(image.size())));
            }
            Item::Image(placement) => canvas.scope(|canvas| {
                canvas.transform(placement);
                canvas.image(image, Rect::new(0.0, 0.0, image.size().x, image.size().y));
            }),
            Item::Polygon(ref corners, color) => canvas.polygon(corners, color),
            Item::Curve([a, b, c, d], width, color) => {
                canvas.stroke_path(&Path::new().move_to(a).cubic_to(b, c, d), width, color);
            }
            Item::Line([from, to], width, color) => canvas.line(from, to, width, color),
            Item::Panel(rect, radius, [from, to]) => {
                canvas.rounded_rect(rect, radius, &Gradient::linear(rect.min(), rect.max(), from, to));
            }
        }
    }
}

#[cfg(feature = "peers")]
pub(crate) mod vello {
    use parlor_engine::{Canvas, Color, Filter, Transform, Vec2};
    use vello_cpu::color::{AlphaColor, Srgb};
    use vello_cpu::kurbo::{Affine, BezPath, Circle, Line, Point, Rect, Shape, Stroke};
    use vello_cpu::peniko::{Gradient, ImageQuality, ImageSampler};
    use vello_cpu::{Image, ImageSource, Pixmap, RasterizerSettings, RenderContext, Resources, TargetInit};

    use super::{BACKGROUND, FADE, HEIGHT, Item, Renderer, Scene, WIDTH};
    use crate::scenes::FRAME;

    const TOLERANCE: f64 = 0.1;

    enum Command {
        Rect(Rect, AlphaColor<Srgb>),
        Fill(BezPath, AlphaColor<Srgb>),
        Stroke(BezPath, Stroke, AlphaColor<Srgb>),
        Shade(BezPath, Box<Gradient>),
        Image(Affine),
    }

    pub(super) struct Vello {
        commands: Vec<Command>,
        image: Image,
        image_area: Rect,
        context: RenderContext,
        resources: Resources,
        frame: Pixmap,
    }

    pub(crate) fn color(Color { r, g, b, a }: Color) -> AlphaColor<Srgb> {
        AlphaColor::from_rgba8(r, g, b, a)
    }

    pub(crate) fn image(canvas: &Canvas, filter: Filter) -> Image {
        let mut pixels = Pixmap::new(canvas.width() as u16, canvas.height() as u16);
        pixels.data_as_u8_slice_mut().copy_from_slice(canvas.rgba());
        pixels.recompute_may_have_transparency();
        let quality = if filter == Filter::Nearest { ImageQuality::Low } else { ImageQuality::Medium };
        Image {
            image: ImageSource::Pixmap(pixels.into()),
            sampler: ImageSampler { quality, ..Default::default() },
        }
    }

    fn point(at: Vec2) -> Point {
        Point::new(at.x.into(), at.y.into())
    }

    pub(crate) fn rect(rect: parlor_engine::Rect) -> Rect {
        Rect::from_points(point(rect.min()), point(rect.max()))
    }

    fn command(item: &Item) -> Command {
        let mut path = BezPath::new();
        match *item {
            Item::Fade => Command::Rect(rect(FRAME), color(FADE)),
            Item::Circle(center, radius, fill) => {
                Command::Fill(Circle::new(point(center), radius.into()).to_path(TOLERANCE), color(fill))
            }
            Item::Rect(area, fill) => Command::Rect(rect(area), color(fill)),
            Item::Image(Transform { x_axis: x, y_axis: y, origin }) => {
                Command::Image(Affine::new([x.x, x.y, y.x, y.y, origin.x, origin.y].map(f64::from)))
            }
            Item::Polygon(ref corners, fill) => {
                path.move_to(point(corners[0]));
                for corner in &corners[1..] {
                    path.line_to(point(*corner));
                }
                path.close_path();
                Command::Fill(path, color(fill))
            }
            Item::Curve([a, b, c, d], width, ink) => {
                path.move_to(point(a));
                path.curve_to(point(b), point(c), point(d));
                Command::Stroke(path, Stroke::new(width.into()), color(ink))
            }
            Item::Line([from, to], width, ink) => {
                let path = Line::new(point(from), point(to)).to_path(TOLERANCE);
                Command::Stroke(path, Stroke::new(width.into()), color(ink))
            }
            Item::Panel(area, radius, colors) => {
                let gradient = Gradient::new_linear(point(area.min()), point(area.max()));
                let path = rect(area).to_rounded_rect(f64::from(radius)).to_path(TOLERANCE);
                Command::Shade(path, Box::new(gradient.with_stops(colors.map(color))))
            }
        }
    }

    impl Vello {
        pub(super) fn new(scene: &Scene) -> Self {
            let mut frame = Pixmap::new(WIDTH, HEIGHT);
            let Color { r, g, b, a } = BACKGROUND;
            frame.data_as_u8_slice_mut().as_chunks_mut().0.fill([r, g, b, a]);
            Self {
                commands: scene.items.iter().map(command).collect(),
                image: image(&scene.image, scene.filter),
                image_area: Rect::new(0.0, 0.0, scene.image.width().into(), scene.image.height().into()),
                context: RenderContext::new(WIDTH, HEIGHT),
                resources: Resources::new(),
                frame,
            }
        }
    }

    impl Renderer for Vello {
        fn render(&mut self) {
            let context = &mut self.context;
            context.reset();
            // No scene mixes images with shapes.
            context.set_paint(self.image.clone());
            for command in &self.commands {
                match command {
                    Command::Rect(rect, color) => {
                        context.set_paint(*color);
                        context.fill_rect(rect);
                    }
                    Command::Fill(path, color) => {
                        context.set_paint(*color);
                        context.fill_path(path);
                    }
                    Command::Stroke(path, stroke, color) => {
                        context.set_paint(*color);
                        context.set_stroke(stroke.clone());
                        context.stroke_path(path);
                    }
                    Command::Shade(path, gradient) => {
                        context.set_paint(Gradient::clone(gradient));
                        context.fill_path(path);
                    }
                    Command::Image(placement) => {
                        context.set_transform(*placement);
                        context.fill_rect(&self.image_area);
                    }
                }
            }
            context.flush();
            let settings = RasterizerSettings { target_init: TargetInit::SrcOver, ..Default::default() };
            context.render_with(&mut self.frame, &mut self.resources, settings);
        }

        fn rgba(&self) -> &[u8] {
            self.frame.data_as_u8_slice()
        }
    }
}

#[cfg(feature = "peers")]
mod skia {
    use parlor_engine::{Color, Filter, Vec2};
    use tiny_skia::{
        FillRule, FilterQuality, GradientStop, LineCap, LinearGradient, Paint, Path, PathBuilder, Pixmap,
        PixmapPaint, Point, Rect, SpreadMode, Stroke, Transform,
    };

    use super::{BACKGROUND, FADE, HEIGHT, Item, Renderer, Scene, WIDTH};
    use crate::scenes::FRAME;

    enum Command {
        Rect(Rect, Paint<'static>),
        Fill(Path, Paint<'static>),
        Stroke(Path, Stroke, Paint<'static>),
        Image(Transform),
    }

    pub(super) struct Skia {
        commands: Vec<Command>,
        image: Pixmap,
        image_paint: PixmapPaint,
        frame: Pixmap,
    }

    fn color(Color { r, g, b, a }: Color) -> tiny_skia::Color {
        tiny_skia::Color::from_rgba8(r, g, b, a)
    }

    fn paint(fill: Color) -> Paint<'static> {
        let mut paint = Paint::default();
        paint.set_color(color(fill));
        paint
    }

    fn rect(rect: parlor_engine::Rect) -> Option<Rect> {
        Rect::from_xywh(rect.x, rect.y, rect.width, rect.height)
    }

    fn through(points: &[Vec2]) -> PathBuilder {
        let mut path = PathBuilder::new();
        path.move_to(points[0].x, points[0].y);
        for point in &points[1..] {
            path.line_to(point.x, point.y);
        }
        path
    }

    fn rounded(area: parlor_engine::Rect, radius: f32) -> Option<Path> {
        /// How far along its tangent a quarter circle's control point lies.
        const HANDLE: f32 = 0.5523;
        let mut spoke = -Vec2::X * radius;
        let mut path = through(&[area.inset(radius).min() + spoke]);
        for center in area.inset(radius).corners() {
            let next = spoke.perpendicular();
            let [a, b, c, d] =
                [spoke, spoke + next * HANDLE, next + spoke * HANDLE, next].map(|at| center + at);
            path.line_to(a.x, a.y);
            path.cubic_to(b.x, b.y, c.x, c.y, d.x, d.y);
            spoke = next;
        }
        path.finish()
    }

    fn command(item: &Item) -> Option<Command> {
        let stroke = |width| Stroke { width, line_cap: LineCap::Round, ..Stroke::default() };
        Some(match *item {
            Item::Fade => Command::Rect(rect(FRAME)?, Paint { anti_alias: false, ..paint(FADE) }),
            Item::Circle(at, radius, fill) => {
                Command::Fill(PathBuilder::from_circle(at.x, at.y, radius)?, paint(fill))
            }
            Item::Rect(area, fill) => Command::Rect(rect(area)?, paint(fill)),
            Item::Image(parlor_engine::Transform { x_axis: x, y_axis: y, origin }) => {
                Command::Image(Transform::from_row(x.x, x.y, y.x, y.y, origin.x, origin.y))
            }
            Item::Polygon(ref corners, fill) => Command::Fill(through(corners).finish()?, paint(fill)),
            Item::Curve([a, b, c, d], width, ink) => {
                let mut path = through(&[a]);
                path.cubic_to(b.x, b.y, c.x, c.y, d.x, d.y);
                Command::Stroke(path.finish()?, stroke(width), paint(ink))
            }
            Item::Line(ends, width, ink) => {
                Command::Stroke(through(&ends).finish()?, stroke(width), paint(ink))
            }
            Item::Panel(area, radius, [from, to]) => {
                let [start, end] = [area.min(), area.max()].map(|at| Point::from_xy(at.x, at.y));
                let stops = vec![GradientStop::new(0.0, color(from)), GradientStop::new(1.0, color(to))];
                let shader = LinearGradient::new(start, end, stops, SpreadMode::Pad, Transform::identity())?;
                Command::Fill(rounded(area, radius)?, Paint { shader, ..Paint::default() })
            }
        })
    }

    impl Skia {
        pub(super) fn new(scene: &Scene) -> Self {
            let mut frame = Pixmap::new(WIDTH.into(), HEIGHT.into()).expect("the frame has a size");
            frame.fill(color(BACKGROUND));
            let mut image =
                Pixmap::new(scene.image.width(), scene.image.height()).expect("the image has a size");
            image.data_mut().copy_from_slice(scene.image.rgba());
            let quality = if scene.filter == Filter::Nearest {
                FilterQuality::Nearest
            } else {
                FilterQuality::Bilinear
            };
            let commands = scene.items.iter().map(|item| command(item).expect("every item has an area"));
            Self {
                commands: commands.collect(),
                image,
                image_paint: PixmapPaint { quality, ..Default::default() },
                frame,
            }
        }
    }

    impl Renderer for Skia {
        fn render(&mut self) {
            let Self { commands, image, image_paint, frame } = self;
            let unmoved = Transform::identity();
            for command in commands {
                match command {
                    Command::Rect(rect, paint) => frame.fill_rect(*rect, paint, unmoved, None),
                    Command::Fill(path, paint) => {
                        frame.fill_path(path, paint, FillRule::Winding, unmoved, None)
                    }
                    Command::Stroke(path, stroke, paint) => {
                        frame.stroke_path(path, paint, stroke, unmoved, None)
                    }
                    // It resamples between pixels only if the image is also scaled.
                    Command::Image(at) if at.is_translate() && at.tx.fract() != 0.0 => {
                        frame.draw_pixmap(
                            0,
                            0,
                            image.as_ref(),
                            image_paint,
                            at.pre_scale(1.001, 1.001),
                            None,
                        );
                    }
                    Command::Image(at) => frame.draw_pixmap(0, 0, image.as_ref(), image_paint, *at, None),
                }
            }
        }

        fn rgba(&self) -> &[u8] {
            self.frame.data()
        }
    }
}
