//! Whole frames of bouncing sprites: each is an object that is updated, and then drawn between pixels.

use parlor_engine::{Canvas, Context, Draw, Image, Object, Rng, Shared, Sprite, Vec2, World};

use crate::renderers::{Renderers, on_canvas};
use crate::scenes::{BACKGROUND, FRAME, sprite};

/// The seconds in a frame.
pub const DT: f32 = 1.0 / 60.0;

#[derive(Clone, Copy)]
struct Ball {
    position: Vec2,
    velocity: Vec2,
}

impl Ball {
    #[inline]
    fn advance(&mut self, dt: f32) {
        self.position += self.velocity * dt;
        if !(0.0..FRAME.width).contains(&self.position.x) {
            self.velocity.x = -self.velocity.x;
        }
        if !(0.0..FRAME.height).contains(&self.position.y) {
            self.velocity.y = -self.velocity.y;
        }
    }
}

struct Art(Image);

impl Shared for Art {
    type Tick<'a> = ();
}

impl Object<Art> for Ball {
    fn update(&mut self, _: &mut Context<Self, Art>, dt: f32) {
        self.advance(dt);
    }
}

impl Draw<Art> for Ball {
    fn draw(&self, canvas: &mut Canvas, art: &Art, _: f32) {
        canvas.sprite(&art.0, self.position, Sprite::new());
    }
}

/// Parlor, and with the `peers` feature hecs with vello_cpu. Rendering moves `count` sprites, clears and draws them.
pub fn engines(count: usize) -> Renderers<'static> {
    let mut rng = Rng::new(1);
    let ball = |_| Ball { position: rng.point_in(FRAME), velocity: rng.direction() * 200.0 };
    let balls: Vec<_> = (0..count).map(ball).collect();
    let mut world = World::new(Art(sprite().to_image()));
    for ball in &balls {
        world.spawn(*ball);
    }
    world.flush();
    let frame = move |canvas: &mut Canvas| {
        world.tick(DT);
        canvas.clear(BACKGROUND);
        canvas.objects::<(Ball,)>(&world, 1.0);
    };
    vec![
        ("parlor", on_canvas(frame)),
        #[cfg(feature = "peers")]
        ("hecs_vello_cpu", Box::new(peers::HecsVello::new(&balls))),
    ]
}

#[cfg(feature = "peers")]
mod peers {
    use parlor_engine::Filter;
    use vello_cpu::kurbo::{Affine, Rect};
    use vello_cpu::{Image, Pixmap, RasterizerSettings, RenderContext, Resources};

    use super::{BACKGROUND, Ball, DT, FRAME, sprite};
    use crate::renderers::{Renderer, vello};
    use crate::scenes::{HEIGHT, SPRITE_SIDE, WIDTH};

    pub(super) struct HecsVello {
        world: hecs::World,
        image: Image,
        context: RenderContext,
        resources: Resources,
        frame: Pixmap,
    }

    impl HecsVello {
        pub(super) fn new(balls: &[Ball]) -> Self {
            let mut world = hecs::World::new();
            world.extend(balls.iter().map(|ball| (*ball,)));
            Self {
                world,
                image: vello::image(&sprite(), Filter::Smooth),
                context: RenderContext::new(WIDTH, HEIGHT),
                resources: Resources::new(),
                frame: Pixmap::new(WIDTH, HEIGHT),
            }
        }
    }

    impl Renderer for HecsVello {
        fn render(&mut self) {
            for ball in self.world.query_mut::<&mut Ball>() {
                ball.advance(DT);
            }
            let side = f64::from(SPRITE_SIDE);
            self.context.reset();
            self.context.set_paint(vello::color(BACKGROUND));
            self.context.fill_rect(&vello::rect(FRAME));
            self.context.set_paint(self.image.clone());
            for Ball { position, .. } in self.world.query_mut::<&Ball>() {
                let corner = (f64::from(position.x) - side / 2.0, f64::from(position.y) - side / 2.0);
                self.context.set_transform(Affine::translate(corner));
                self.context.fill_rect(&Rect::new(0.0, 0.0, side, side));
            }
            self.context.flush();
            self.context.render_with(&mut self.frame, &mut self.resources, RasterizerSettings::default());
        }

        fn rgba(&self) -> &[u8] {
            self.frame.data_as_u8_slice()
        }
    }
}
