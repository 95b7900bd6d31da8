//! Ways of drawing that are compared with each other, and not with peers.

use parlor_engine::{Canvas, Color, Draw, Object, Rect, Rng, Sprite, TextStyle, Vec2, World, vec2};

use crate::renderers::{Renderer, Renderers, on_canvas};
use crate::scenes::{BACKGROUND, FRAME, sprite};

/// Each group's name and members.
pub fn all() -> [(&'static str, Renderers<'static>); 4] {
    let tint = Color::rgba(255, 120, 60, 200);
    let styles = vec![
        ("plain", sprites(Sprite::new())),
        ("flipped", sprites(Sprite::new().flip_x(true))),
        ("tinted", sprites(Sprite::new().tint(tint))),
        ("flipped_and_tinted", sprites(Sprite::new().flip_x(true).tint(tint))),
    ];
    let enlarging = vec![
        ("fill", on_canvas(|canvas| canvas.clear(BACKGROUND))),
        ("320x180", enlarged(vec2(320.0, 180.0))),
        ("640x360", enlarged(vec2(640.0, 360.0))),
        ("400x225", enlarged(vec2(400.0, 225.0))),
    ];
    let texts = vec![
        ("repeated", text(false, |_, _| 0.0)),
        ("changing", text(true, |_, _| 0.0)),
        ("turned", text(false, |_, _| 0.3)),
        ("turning_together", text(false, |frame, _| 0.02 * frame)),
        ("turning_apart", text(false, |frame, line| 0.02 * frame + line)),
    ];
    let worlds =
        vec![("in_order", world(false, 1)), ("churned", world(true, 1)), ("layered", world(true, 1080))];
    [("sprite_styles", styles), ("enlarge", enlarging), ("text", texts), ("draw_world", worlds)]
}

fn whole_points(count: usize) -> Vec<Vec2> {
    let mut rng = Rng::new(1);
    (0..count).map(|_| rng.point_in(FRAME)).map(|at| vec2(at.x.round(), at.y.round())).collect()
}

/// 5,000 on whole pixels.
fn sprites(style: Sprite) -> Box<dyn Renderer> {
    let image = sprite().to_image();
    let places = whole_points(5000);
    on_canvas(move |canvas| {
        for at in &places {
            canvas.sprite(&image, *at, style);
        }
    })
}

/// A low-resolution framebuffer that is drawn once, and enlarged to the frame each time.
fn enlarged(size: Vec2) -> Box<dyn Renderer> {
    let mut is_drawn = false;
    on_canvas(move |canvas| {
        canvas.scope(|canvas| {
            canvas.scale(FRAME.width / size.x);
            canvas.pixelated(Rect::new(0.0, 0.0, size.x, size.y), |canvas| {
                if !std::mem::replace(&mut is_drawn, true) {
                    canvas.set_pixels(|x, y| Color::hex(x * 997 + y * 65_521));
                }
            });
        });
    })
}

/// 1,000 lines of about 20 characters, 24 pixels high. Lines that change are new in every frame.
/// `angle` is given the number of the frame and of the line.
fn text(changes: bool, angle: fn(f32, f32) -> f32) -> Box<dyn Renderer> {
    let places = whole_points(1000);
    let mut frame = 0;
    on_canvas(move |canvas| {
        frame += 1;
        let first = 100_000 + if changes { frame * places.len() } else { 0 };
        for (line, at) in places.iter().enumerate() {
            let score = first + line;
            canvas.scope(|canvas| {
                canvas.translate(*at);
                canvas.rotate(angle(frame as f32, line as f32));
                canvas.text(
                    &format!("Best score is {score}"),
                    Vec2::ZERO,
                    TextStyle::new(24.0, Color::WHITE),
                );
            });
        }
    })
}

#[derive(Clone)]
struct Speck {
    at: Vec2,
    layer: i32,
}

impl Object for Speck {}

impl Draw for Speck {
    fn draw(&self, canvas: &mut Canvas, (): &(), _: f32) {
        canvas.set_pixel(self.at.x as u32, self.at.y as u32, Color::WHITE);
    }

    fn layer(&self) -> i32 {
        self.layer
    }
}

/// 100,000 objects of one pixel each, so that finding their order is most of the work.
fn world(is_churned: bool, layers: i32) -> Box<dyn Renderer> {
    let mut rng = Rng::new(1);
    let specks: Vec<_> =
        whole_points(100_000).into_iter().map(|at| Speck { at, layer: at.y as i32 % layers }).collect();
    let mut world = World::new(());
    let mut handles: Vec<_> = specks.iter().map(|speck| world.spawn(speck.clone())).collect();
    for _ in 0..if is_churned { 20 } else { 0 } {
        for (handle, speck) in handles.iter_mut().zip(&specks) {
            if rng.float(0.0..1.0) < 0.1 {
                world.destroy(*handle);
                *handle = world.spawn(speck.clone());
            }
        }
        world.flush();
    }
    world.flush();
    on_canvas(move |canvas| canvas.objects::<(Speck,)>(&world, 1.0))
}
