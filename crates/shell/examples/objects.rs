//! Game objects: a fountain spawns bubbles, and a click pops them.

use parlor_engine::{Canvas, Context, Input, Mouse, Object, Rng, STAGE, Vec2, World, theme, vec2};

#[derive(Clone)]
struct Fountain {
    rng: Rng,
    seconds_to_next: f32,
    gone: u32,
}

impl Object<Input> for Fountain {
    fn update(&mut self, cx: &mut Context<Self, Input>, dt: f32) {
        self.seconds_to_next -= dt;
        if self.seconds_to_next <= 0.0 {
            self.seconds_to_next += 0.15;
            let velocity = vec2(self.rng.float(-140.0..140.0), self.rng.float(-320.0..-160.0));
            let position = STAGE.at(0.5, 1.1);
            cx.spawn(Bubble { position, previous: position, velocity, radius: self.rng.float(16.0..48.0) });
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: f32) {
        canvas.text(&format!("{} gone", self.gone), vec2(32.0, 40.0), theme::HEADING);
    }

    fn layer(&self) -> i32 {
        1
    }
}

#[derive(Clone)]
struct Bubble {
    position: Vec2,
    previous: Vec2,
    velocity: Vec2,
    radius: f32,
}

impl Object<Input> for Bubble {
    fn update(&mut self, cx: &mut Context<Self, Input>, dt: f32) {
        (self.previous, self.position) = (self.position, self.position + self.velocity * dt);
        let is_popped =
            cx.shared.click(Mouse::Left).is_some_and(|at| at.distance(self.position) < self.radius);
        if is_popped || self.position.y < -self.radius {
            cx.destroy_self();
        }
    }

    // Any hook can reach any other object.
    fn destroy(&mut self, cx: &mut Context<Self, Input>) {
        cx.iter_mut::<Fountain>().for_each(|(_, fountain)| fountain.gone += 1);
    }

    // Drawing between the last two ticks keeps it smooth at any frame rate.
    fn draw(&self, canvas: &mut Canvas, blend: f32) {
        let center = self.previous.lerp(self.position, blend);
        canvas.circle(center, self.radius, theme::GOOD.alpha(0.15));
        canvas.ring(center, self.radius, 2.0, theme::GOOD);
    }
}

fn main() -> std::process::ExitCode {
    let mut world = World::<Input>::default();
    world.spawn(Fountain { rng: Rng::new(1), seconds_to_next: 0.0, gone: 0 });
    parlor_shell::run("Bubbles", world)
}
