//! Starter Title: catch the falling stars, by keys, gamepad, mouse or finger.

// On Windows, no console opens beside the game.
#![cfg_attr(not(test), windows_subsystem = "windows")]

use parlor_engine::{
    Asset, Canvas, Color, Font, Frame, Game, Identity, Image, Mouse, Rect, Rng, Sound, Sprite, Stage,
    TextStyle, Tick, Tone, Vec2, asset, vec2,
};

/// A basket and two stars. Edit the file while the game runs, and it changes at once.
static SPRITES: Asset<Vec<Image>> = asset!("assets/sprites.png", |sheet: Image| sheet.frames(3, 1));

const STAGE: Stage = Stage::pixels(320, 180);
const GROUND: f32 = 164.0;
const BASKET_SPEED: f32 = 190.0;
const SKY: [u32; 6] = [0x14122b, 0x1d1940, 0x2b2156, 0x452a66, 0x6e3870, 0xa8506e];
const GOLD: Color = Color::hex(0xffd866);
const CHIME: Sound = Sound::synth(&[Tone::triangle(523.0, 0.08), Tone::triangle(784.0, 0.25).after(0.06)]);
const THUD: Sound = Sound::synth(&[Tone::sine(140.0, 0.2).slide_to(60.0)]);

struct Night {
    rng: Rng,
    seconds: f32,
    basket_x: f32,
    stars: Vec<Vec2>,
    next_star_at: f32,
    streak: u32,
    best: u32,
}

impl Night {
    fn new(seed: u64) -> Self {
        let rng = Rng::new(seed);
        Self { rng, seconds: 0.0, basket_x: 160.0, stars: Vec::new(), next_star_at: 0.0, streak: 0, best: 0 }
    }
}

impl Game for Night {
    fn update(&mut self, tick: &mut Tick) {
        self.seconds += tick.dt;
        let reach = BASKET_SPEED * tick.dt;
        self.basket_x += match tick.input.pointer() {
            Some(pointer) if tick.input.held(Mouse::Left) => (pointer.x - self.basket_x).clamp(-reach, reach),
            _ => tick.input.direction().x * reach,
        };
        self.basket_x = self.basket_x.clamp(8.0, tick.stage.width - 8.0);

        if self.seconds >= self.next_star_at {
            self.next_star_at += 1.1;
            self.stars.push(vec2(self.rng.float(50.0..270.0), -8.0));
        }
        for star in &mut self.stars {
            star.y += (55.0 + 3.0 * self.streak as f32) * tick.dt;
        }
        for star in self.stars.extract_if(.., |star| star.y > GROUND - 12.0) {
            if (star.x - self.basket_x).abs() < 13.0 {
                tick.play(CHIME.semitones((self.streak % 12) as f32));
                self.streak += 1;
                self.best = self.best.max(self.streak);
            } else {
                tick.play(THUD);
                self.streak = 0;
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, frame: Frame) {
        draw_landscape(canvas, frame.stage);
        let twinkle = &SPRITES[1 + (self.seconds * 6.0) as usize % 2];
        for &star in &self.stars {
            canvas.sprite(twinkle, star, Sprite::new().pivot(vec2(0.5, 0.5)));
        }
        canvas.sprite(&SPRITES[0], vec2(self.basket_x, GROUND), Sprite::new().pivot(vec2(0.5, 1.0)));

        let style = TextStyle::new(8.0, GOLD).font(Font::pixel());
        let top = Rect::new(8.0, 4.0, frame.stage.width - 16.0, 12.0);
        canvas.label(&format!("{} in a row", self.streak), top, style);
        canvas.label(&format!("Best {}", self.best), top, style.right());
        if self.best == 0 {
            let bottom = Rect::new(0.0, GROUND, frame.stage.width, 16.0);
            canvas.label("← Catch the stars →", bottom, style.color(Color::WHITE).centered());
        }
    }

    fn stage(&self) -> Stage {
        STAGE
    }
}

fn draw_landscape(canvas: &mut Canvas, stage: Rect) {
    for (index, color) in SKY.into_iter().enumerate() {
        canvas.rect(stage.row(index, SKY.len(), 0.0), Color::hex(color));
    }
    // The same seed puts them in the same places in every frame.
    let mut rng = Rng::new(1);
    for _ in 0..60 {
        let at = rng.point_in(stage);
        canvas.rect(Rect::new(at.x, at.y, 1.0, 1.0), Color::WHITE.alpha(rng.float(0.2..0.7)));
    }
    canvas.circle(vec2(262.0, 48.0), 12.0, Color::hex(0xf5eedf));
    for (x, radius) in [(30.0, 70.0), (130.0, 50.0), (210.0, 60.0), (310.0, 80.0)] {
        canvas.circle(vec2(x, GROUND + radius * 0.65), radius, Color::hex(0x2a2350));
    }
    canvas.rect(Rect::new(0.0, GROUND, stage.width, stage.height - GROUND), Color::hex(0x14122b));
}

fn main() -> std::process::ExitCode {
    let identity = Identity::new("Starter Title")
        .with_version(env!("CARGO_PKG_VERSION"))
        .with_data_folder("starter-folder");
    parlor_shell::run(identity, Night::new(parlor_shell::entropy()))
}

#[test]
fn a_star_that_falls_in_the_basket_counts() {
    let mut harness = parlor_harness::Harness::new(Night::new(1));
    harness.run(1).assert_shows("0 in a row");
    let star = harness.game().stars[0];
    harness.point_at(vec2(star.x, GROUND)).hold(Mouse::Left).run(190);
    harness.assert_shows("1 in a row");
}
