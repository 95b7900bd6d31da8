//! Falling sand, written straight into the framebuffer. The left button pours, and the right one digs.

use parlor_engine::{Canvas, Color, Frame, Game, Mouse, Rng, Stage, Tick, Vec2, vec2};

const SIZE: usize = 180;

struct Sand {
    grains: Vec<Option<Color>>,
    rng: Rng,
    seconds: f32,
}

impl Game for Sand {
    fn stage(&self) -> Stage {
        Stage::pixels(SIZE as u32, SIZE as u32)
    }

    fn update(&mut self, tick: &mut Tick) {
        self.seconds += tick.dt;
        let digs = tick.input.held(Mouse::Right);
        let hand = tick.input.pointer().filter(|_| digs || tick.input.held(Mouse::Left));
        let spout = hand.unwrap_or(vec2(90.0 + 60.0 * Vec2::from_angle(self.seconds * 0.7).y, 6.0));
        let color = [0xf2c46d, 0xe58a55, 0xc8566b, 0x6fb3b8][(self.seconds / 2.0) as usize % 4];
        for _ in 0..if digs { 200 } else { 12 } {
            let at = spout + self.rng.direction() * self.rng.float(0.0..if digs { 9.0 } else { 4.0 });
            if tick.stage.contains(at) {
                let grain = Color::hex(color).darken(self.rng.float(0.0..0.2));
                self.grains[at.y as usize * SIZE + at.x as usize] = (!digs).then_some(grain);
            }
        }
        // From the bottom up, so that a grain falls once per tick: straight down, or else to one side.
        for from in (0..SIZE * (SIZE - 1)).rev() {
            if self.grains[from].is_some() {
                let aside = if self.rng.chance(0.5) { from.max(1) - 1 } else { from + 1 };
                let is_open =
                    |above: &usize| above / SIZE == from / SIZE && self.grains[above + SIZE].is_none();
                if let Some(above) = [from, aside].into_iter().find(is_open) {
                    self.grains.swap(from, above + SIZE);
                }
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: Frame) {
        canvas.set_pixels(|x, y| self.grains[y as usize * SIZE + x as usize].unwrap_or(Color::hex(0x1b1b2b)));
    }
}

fn main() -> std::process::ExitCode {
    parlor_shell::run("Sand", Sand { grains: vec![None; SIZE * SIZE], rng: Rng::new(1), seconds: 0.0 })
}
