//! Game objects: a fountain spawns bubbles, and a click pops them.

use parlor_engine::{
    Canvas, Context, Draw, Mouse, Object, Rng, STAGE, Shared, Tick, Vec2, World, WorldGame, theme, vec2,
};

/// What all objects share.
struct Pond {
    rng: Rng,
    gone: u32,
}

// Hooks borrow each tick, for its input and sounds.
impl Shared for Pond {
    type Tick<'a> = Tick<'a>;
}

#[derive(Clone)]
struct Fountain {
    seconds_to_next: f32,
}

impl Object<Pond> for Fountain {
    fn update(&mut self, cx: &mut Context<Self, Pond>, dt: f32) {
        self.seconds_to_next -= dt;
        if self.seconds_to_next <= 0.0 {
            self.seconds_to_next += 0.15;
            cx.spawn(Bubble::default());
        }
    }
}

impl Draw<Pond> for Fountain {
    fn draw(&self, canvas: &mut Canvas, pond: &Pond, _: f32) {
        canvas.text(&format!("{} gone", pond.gone), vec2(32.0, 40.0), theme::HEADING);
    }
}

#[derive(Clone, Default)]
struct Bubble {
    position: Vec2,
    previous: Vec2,
    velocity: Vec2,
    radius: f32,
}

impl Object<Pond> for Bubble {
    fn start(&mut self, cx: &mut Context<Self, Pond>) {
        let rng = &mut cx.shared.rng;
        self.position = STAGE.at(0.5, 1.1);
        self.previous = self.position;
        self.velocity = vec2(rng.float(-140.0..140.0), rng.float(-320.0..-160.0));
        self.radius = rng.float(16.0..48.0);
    }

    fn update(&mut self, cx: &mut Context<Self, Pond>, dt: f32) {
        self.previous = self.position;
        self.position += self.velocity * dt;
        if cx.tick.input.click(Mouse::Left).is_some_and(|at| at.distance(self.position) < self.radius) {
            cx.tick.play(theme::CLICK);
            cx.destroy_self();
        } else if self.position.y < -self.radius {
            cx.destroy_self();
        }
    }

    fn destroy(&mut self, cx: &mut Context<Self, Pond>) {
        cx.shared.gone += 1;
    }
}

impl Draw<Pond> for Bubble {
    // Drawing between the last two ticks keeps it smooth at any frame rate.
    fn draw(&self, canvas: &mut Canvas, _: &Pond, blend: f32) {
        let center = self.previous.lerp(self.position, blend);
        canvas.circle(center, self.radius, theme::GOOD.alpha(0.15));
        canvas.ring(center, self.radius, 2.0, theme::GOOD);
    }
}

fn main() -> std::process::ExitCode {
    let mut world = World::new(Pond { rng: Rng::new(1), gone: 0 });
    world.spawn(Fountain { seconds_to_next: 0.0 });
    // Later types are drawn over earlier ones.
    parlor_shell::run("Bubbles", WorldGame::<(Bubble, Fountain), _>::new(world, theme::ROOM))
}
