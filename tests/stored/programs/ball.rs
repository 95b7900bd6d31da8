//! A ball that the arrows, WASD or a gamepad move.

use parlor_engine::{Canvas, Frame, Game, STAGE, Tick, Vec2, theme};

struct Ball(Vec2);

impl Game for Ball {
    fn update(&mut self, tick: &mut Tick) {
        self.0 = STAGE.clamp(self.0 + tick.input.direction() * 400.0 * tick.dt);
    }

    fn draw(&self, canvas: &mut Canvas, _: Frame) {
        canvas.fade(theme::ROOM, 0.2);
        canvas.circle(self.0, 30.0, theme::ACCENT);
    }
}

fn main() -> std::process::ExitCode {
    parlor_shell::run("Ball", Ball(STAGE.center()))
}
