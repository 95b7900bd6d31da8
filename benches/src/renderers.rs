//! Each renderer, used in the fastest way that draws a [`Scene`] on one thread.

use parlor_engine::{Canvas, Color, Image, Rect};

use crate::scenes::{BACKGROUND, FADE, HEIGHT, SPRITE_SIDE, Scene, WIDTH, sprite};

/// A renderer made ready for one scene. Peers build their paths here, outside the timing.
pub trait Renderer {
    /// Draws the scene over the frame.
    fn render(&mut self);
    /// The frame, four bytes a pixel.
    fn rgba(&self) -> &[u8];
}

/// Parlor, and with the `peers` feature the others, each with its name.
pub fn all(scene: &Scene) -> Vec<(&'static str, Box<dyn Renderer + '_>)> {
    let mut canvas = Canvas::new(WIDTH.into(), HEIGHT.into());
    canvas.clear(BACKGROUND);
    vec![
        ("parlor", Box::new(Parlor { scene, sprite: sprite().to_image(), canvas })),
        #[cfg(feature = "peers")]
        ("vello_cpu", Box::new(vello::Vello::new(scene))),
        #[cfg(feature = "peers")]
        ("tiny_skia", Box::new(skia::Skia::new(scene))),
    ]
}

struct Parlor<'a> {
    scene: &'a Scene,
    sprite: Image,
    canvas: Canvas,
}

impl Renderer for Parlor<'_> {
    fn render(&mut self) {
        if self.scene.fades {
            self.canvas.fade(Color::BLACK, f32::from(FADE.a) / 255.0);
        }
        for &(center, radius, color) in &self.scene.circles {
            self.canvas.circle(center, radius, color);
        }
        for &(rect, color) in &self.scene.rects {
            self.canvas.rect(rect, color);
        }
        for at in &self.scene.sprites {
            self.canvas.image(&self.sprite, Rect::new(at.x, at.y, SPRITE_SIDE.into(), SPRITE_SIDE.into()));
        }
    }

    fn rgba(&self) -> &[u8] {
        self.canvas.rgba()
    }
}

#[cfg(feature = "peers")]
mod vello {
    use vello_cpu::color::{AlphaColor, Srgb};
    use vello_cpu::kurbo::{Affine, BezPath, Circle, Rect, Shape};
    use vello_cpu::peniko::{ImageQuality, ImageSampler};
    use vello_cpu::{Image, ImageSource, Pixmap, RasterizerSettings, RenderContext, Resources, TargetInit};

    use super::{BACKGROUND, Color, FADE, HEIGHT, Renderer, SPRITE_SIDE, Scene, WIDTH, sprite};

    pub(super) struct Vello {
        fade: Option<Rect>,
        circles: Vec<(BezPath, AlphaColor<Srgb>)>,
        rects: Vec<(Rect, AlphaColor<Srgb>)>,
        sprite: Image,
        placements: Vec<Affine>,
        context: RenderContext,
        resources: Resources,
        frame: Pixmap,
    }

    fn color(Color { r, g, b, a }: Color) -> AlphaColor<Srgb> {
        AlphaColor::from_rgba8(r, g, b, a)
    }

    impl Vello {
        pub(super) fn new(scene: &Scene) -> Self {
            let mut frame = Pixmap::new(WIDTH, HEIGHT);
            frame.data_as_u8_slice_mut().as_chunks_mut().0.fill([
                BACKGROUND.r,
                BACKGROUND.g,
                BACKGROUND.b,
                255,
            ]);
            let circles = scene.circles.iter().map(|&(center, radius, fill)| {
                (
                    Circle::new((f64::from(center.x), f64::from(center.y)), radius.into()).to_path(0.1),
                    color(fill),
                )
            });
            let rects = scene.rects.iter().map(|&(rect, fill)| {
                (
                    Rect::new(rect.x.into(), rect.y.into(), rect.right().into(), rect.bottom().into()),
                    color(fill),
                )
            });
            let mut pixels = Pixmap::new(SPRITE_SIDE, SPRITE_SIDE);
            pixels.data_as_u8_slice_mut().copy_from_slice(sprite().rgba());
            let sampler = ImageSampler { quality: ImageQuality::Low, ..Default::default() };
            let placements =
                scene.sprites.iter().map(|at| Affine::translate((f64::from(at.x), f64::from(at.y))));
            Self {
                sprite: Image { image: ImageSource::Pixmap(pixels.into()), sampler },
                placements: placements.collect(),
                fade: scene.fades.then(|| Rect::new(0.0, 0.0, WIDTH.into(), HEIGHT.into())),
                circles: circles.collect(),
                rects: rects.collect(),
                context: RenderContext::new(WIDTH, HEIGHT),
                resources: Resources::new(),
                frame,
            }
        }
    }

    impl Renderer for Vello {
        fn render(&mut self) {
            self.context.reset();
            if let Some(whole) = &self.fade {
                self.context.set_paint(color(FADE));
                self.context.fill_rect(whole);
            }
            for (path, color) in &self.circles {
                self.context.set_paint(*color);
                self.context.fill_path(path);
            }
            for (rect, color) in &self.rects {
                self.context.set_paint(*color);
                self.context.fill_rect(rect);
            }
            self.context.set_paint(self.sprite.clone());
            for placement in &self.placements {
                self.context.set_transform(*placement);
                self.context.fill_rect(&Rect::new(0.0, 0.0, SPRITE_SIDE.into(), SPRITE_SIDE.into()));
            }
            self.context.flush();
            let settings = RasterizerSettings { target_init: TargetInit::SrcOver, ..Default::default() };
            self.context.render_with(&mut self.frame, &mut self.resources, settings);
        }

        fn rgba(&self) -> &[u8] {
            self.frame.data_as_u8_slice()
        }
    }
}

#[cfg(feature = "peers")]
mod skia {
    use tiny_skia::{FillRule, Paint, Path, PathBuilder, Pixmap, PixmapPaint, Rect, Transform};

    use super::{BACKGROUND, Color, FADE, HEIGHT, Renderer, SPRITE_SIDE, Scene, WIDTH, sprite};

    pub(super) struct Skia {
        fade: Option<Rect>,
        circles: Vec<(Path, Paint<'static>)>,
        rects: Vec<(Rect, Paint<'static>)>,
        sprite: Pixmap,
        corners: Vec<(i32, i32)>,
        frame: Pixmap,
    }

    fn paint(Color { r, g, b, a }: Color) -> Paint<'static> {
        let mut paint = Paint::default();
        paint.set_color_rgba8(r, g, b, a);
        paint
    }

    impl Skia {
        pub(super) fn new(scene: &Scene) -> Self {
            let mut frame = Pixmap::new(WIDTH.into(), HEIGHT.into()).expect("the frame has a size");
            frame.fill(tiny_skia::Color::from_rgba8(BACKGROUND.r, BACKGROUND.g, BACKGROUND.b, 255));
            let circles = scene.circles.iter().filter_map(|&(at, radius, fill)| {
                Some((PathBuilder::from_circle(at.x, at.y, radius)?, paint(fill)))
            });
            let rects = scene.rects.iter().filter_map(|&(at, fill)| {
                Some((Rect::from_xywh(at.x, at.y, at.width, at.height)?, paint(fill)))
            });
            let fade = Rect::from_xywh(0.0, 0.0, WIDTH.into(), HEIGHT.into()).filter(|_| scene.fades);
            let mut pixels =
                Pixmap::new(SPRITE_SIDE.into(), SPRITE_SIDE.into()).expect("the sprite has a size");
            pixels.data_mut().copy_from_slice(sprite().rgba());
            let corners = scene.sprites.iter().map(|at| (at.x as i32, at.y as i32)).collect();
            Self { fade, circles: circles.collect(), rects: rects.collect(), sprite: pixels, corners, frame }
        }
    }

    impl Renderer for Skia {
        fn render(&mut self) {
            if let Some(whole) = self.fade {
                self.frame.fill_rect(
                    whole,
                    &Paint { anti_alias: false, ..paint(FADE) },
                    Transform::identity(),
                    None,
                );
            }
            for (path, paint) in &self.circles {
                self.frame.fill_path(path, paint, FillRule::Winding, Transform::identity(), None);
            }
            for (rect, paint) in &self.rects {
                self.frame.fill_rect(*rect, paint, Transform::identity(), None);
            }
            for &(x, y) in &self.corners {
                self.frame.draw_pixmap(
                    x,
                    y,
                    self.sprite.as_ref(),
                    &PixmapPaint::default(),
                    Transform::identity(),
                    None,
                );
            }
        }

        fn rgba(&self) -> &[u8] {
            self.frame.data()
        }
    }
}
