//! A stress test: 100,000 particles that follow the pointer. Up and Down change the number; F3 shows the cost.

use parlor_engine::{
    Blend, Canvas, Color, Emitter, Frame, Game, Key, Particle, Rng, STAGE, Tick, Vec2, theme, vec2,
};

const LIFE_SECONDS: f32 = 2.0;

struct Fountain {
    emitter: Emitter,
    rng: Rng,
    wanted: u32,
}

impl Game for Fountain {
    fn update(&mut self, tick: &mut Tick) {
        if tick.input.pressed(Key::Up) {
            self.wanted = (self.wanted * 2).min(3_200_000);
        } else if tick.input.pressed(Key::Down) {
            self.wanted = (self.wanted / 2).max(3_125);
        }
        let position = tick.input.pointer().unwrap_or(STAGE.at(0.5, 0.45));
        for _ in 0..(self.wanted as f32 * tick.dt / LIFE_SECONDS) as u32 {
            let velocity = self.rng.direction() * self.rng.float(20.0..420.0) - Vec2::Y * 180.0;
            let color = Color::hex(0xff5a1f).mix(Color::hex(0x3f7fff), self.rng.float(0.0..1.0)).alpha(0.3);
            self.emitter.emit(Particle { position, velocity, radius: 1.6, color, seconds: LIFE_SECONDS });
        }
        self.emitter.update(tick.dt);
    }

    fn draw(&self, canvas: &mut Canvas, frame: Frame) {
        canvas.clear(theme::ROOM);
        canvas.text(&format!("{} particles", self.emitter.len()), vec2(32.0, 40.0), theme::STRONG.tabular());
        canvas.blend(Blend::Add);
        self.emitter.draw(canvas, frame.blend);
    }

    fn census(&self) -> Vec<(&'static str, usize)> {
        vec![("Particle", self.emitter.len())]
    }
}

fn main() -> std::process::ExitCode {
    let emitter = Emitter::new(Vec2::Y * 300.0, 0.4);
    parlor_shell::run("Particles", Fountain { emitter, rng: Rng::new(1), wanted: 100_000 })
}
