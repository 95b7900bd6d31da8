//! A pixel-art platformer for one or two: a Tiled map, sprites, music, a theme and a translation. The state derives
//! serde's traits, so it needs no hash. In a debug build, edit a file in `platformer/` and watch it reload.

use std::borrow::Borrow;

use parlor_engine::*;
use serde::{Deserialize, Serialize};

static MAP: Asset<TileMap> = asset!("examples/platformer/meadow.tmx");
static MUSIC: Asset<Music> = asset!("examples/platformer/meadow.tune");
/// One row of the sheet each: standing, running, a coin and a slime.
static SPRITES: Asset<Vec<Animation>> = asset!("examples/platformer/sprites.png", |sheet: Image| {
    sheet.frames(4, 4).chunks(4).map(|row| Animation::new(row, 8.0)).collect()
});
const ON_FEET: Sprite = Sprite::new().pivot(vec2(0.5, 1.0));
const CHIME: Sound = Sound::synth(&[Tone::sine(988.0, 0.08), Tone::sine(1319.0, 0.3).after(0.07)]);
const HOP: Sound = Sound::synth(&[Tone::triangle(280.0, 0.14).slide_to(620.0)]);
const THUD: Sound = Sound::synth(&[Tone::triangle(330.0, 0.3).slide_to(80.0), Tone::noise(900.0, 0.1)]);
const JUMP: Control = Control::new("jump", Key::Space).or(&[Button::Key(Key::Up), Button::Pad(Pad::South)]);
const NIGHT: Color = Color::hex(0x2b2244);
/// A new hero blinks for this long, and nothing can hurt it.
const SAFE_SECONDS: f32 = 1.5;

/// The level itself is the setup, so that a replay still plays after the map is edited.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Level {
    solids: SolidGrid,
    things: Vec<(String, Vec2)>,
    goal: f32,
    is_for_two: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Keys {
    run: i8,
    jump: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Meadow {
    level: Level,
    keys: [Keys; 2],
    seconds: f32,
    coins: u32,
    lives: u32,
    is_won: bool,
}

impl Shared for Meadow {
    type Tick<'a> = &'a mut Vec<Sound>;
}

fn body(feet: Vec2) -> Rect {
    Rect::new(feet.x - 5.0, feet.y - 11.0, 10.0, 11.0)
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Hero {
    seat: Seat,
    feet: Vec2,
    velocity: Vec2,
    /// The last firm ground, where it comes back after a fall.
    checkpoint: Vec2,
    age: f32,
}

impl Object<Meadow> for Hero {
    fn start(&mut self, cx: &mut Context<Self, Meadow>) {
        self.checkpoint = self.feet;
        cx.tick.push(CHIME.semitones(-12.0));
    }

    fn update(&mut self, cx: &mut Context<Self, Meadow>, dt: f32) {
        let keys = cx.shared.keys[self.seat.index()];
        let run = f32::from(keys.run.signum());
        let leaves_friend = cx.iter::<Hero>().any(|(_, friend)| (self.feet.x - friend.feet.x) * run > 280.0);
        self.age += dt;
        self.velocity.x = lerp(self.velocity.x, if leaves_friend { 0.0 } else { run * 105.0 }, 0.25);
        self.velocity.y += if keys.jump && self.velocity.y < 0.0 { 900.0 } else { 1400.0 } * dt;
        let solids = &cx.shared.level.solids;
        let moved = solids.move_box(body(self.feet), self.velocity * dt);
        self.feet = moved.rect.at(0.5, 1.0).max(vec2(5.0, 0.0));
        let is_firm = |side| solids.move_box(moved.rect.offset(vec2(side, 0.0)), Vec2::Y).hit_bottom;
        if moved.hit_bottom && is_firm(-20.0) && is_firm(20.0) {
            self.checkpoint = self.feet;
        }
        if moved.hit_bottom && keys.jump {
            self.velocity.y = -325.0;
            cx.tick.push(HOP);
        } else if moved.hit_bottom || moved.hit_top {
            self.velocity.y = 0.0;
        }
        let met = cx.iter::<Slime>().find(|(_, slime)| body(slime.feet).overlaps(moved.rect));
        if let Some((slime, _)) = met.filter(|_| self.velocity.y > 0.0) {
            cx.destroy(slime);
            self.velocity.y = -240.0;
        } else if self.feet.y > 210.0 || (met.is_some() && self.age > SAFE_SECONDS) {
            cx.destroy_self();
        }
        cx.shared.is_won |= self.feet.x > cx.shared.level.goal;
    }

    fn destroy(&mut self, cx: &mut Context<Self, Meadow>) {
        cx.tick.push(THUD);
        cx.shared.lives = cx.shared.lives.saturating_sub(1);
        cx.spawn(Hero { seat: self.seat, feet: self.checkpoint, ..Hero::default() });
    }
}

impl Draw<Meadow> for Hero {
    fn draw(&self, canvas: &mut Canvas, _: &Meadow, _: f32) {
        let frame = SPRITES[usize::from(self.velocity.length() > 20.0)].frame(self.age);
        let opacity = if self.age < SAFE_SECONDS && self.age % 0.3 > 0.2 { 0.4 } else { 1.0 };
        let fur = Color::hex([0xffffff, 0xffc27a][self.seat.index()]).alpha(opacity);
        let lean = if self.velocity.y == 0.0 { 0.0 } else { self.velocity.x * self.velocity.y / 200_000.0 };
        canvas.sprite(frame, self.feet, ON_FEET.flip_x(self.velocity.x < 0.0).tint(fur).rotation(lean));
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct Slime {
    feet: Vec2,
    speed: f32,
}

impl Object<Meadow> for Slime {
    fn update(&mut self, cx: &mut Context<Self, Meadow>, dt: f32) {
        let solids = &cx.shared.level.solids;
        let ahead = solids.move_box(body(self.feet), vec2(self.speed.signum() * 12.0, 0.0));
        if ahead.hit_left || ahead.hit_right || !solids.move_box(ahead.rect, Vec2::Y).hit_bottom {
            self.speed = -self.speed;
        }
        self.feet.x += self.speed * dt;
    }

    fn destroy(&mut self, cx: &mut Context<Self, Meadow>) {
        cx.tick.push(THUD);
        cx.spawn(Coin(self.feet - Vec2::Y * 24.0));
    }
}

impl Draw<Meadow> for Slime {
    fn draw(&self, canvas: &mut Canvas, meadow: &Meadow, _: f32) {
        canvas.sprite(SPRITES[3].frame(meadow.seconds), self.feet, ON_FEET.flip_x(self.speed < 0.0));
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct Coin(Vec2);

impl Object<Meadow> for Coin {
    fn update(&mut self, cx: &mut Context<Self, Meadow>, _: f32) {
        if cx.iter::<Hero>().any(|(_, hero)| body(hero.feet).overlaps(body(self.0))) {
            cx.shared.coins += 1;
            cx.tick.push(CHIME);
            cx.destroy_self();
        }
    }
}

impl Draw<Meadow> for Coin {
    fn draw(&self, canvas: &mut Canvas, meadow: &Meadow, _: f32) {
        canvas.sprite(SPRITES[2].frame(meadow.seconds), self.0, ON_FEET);
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct Run(#[serde(with = "WorldOf::<(Hero, Slime, Coin)>")] World<Meadow>);

impl Rules for Run {
    const GAME: &str = "meadow";
    const STATE: StateFormat<Self> = StateFormat::SERDE;
    type Setup = Level;
    type Action = Keys;
    type Event = Sound;
    type Refusal = &'static str;
    type Seen = Self;

    fn new(level: &Level, _: Rng, _: u32) -> Result<Self, &'static str> {
        let mut world = World::new(Meadow { level: level.clone(), lives: 5, ..Meadow::default() });
        for &(ref class, feet) in &level.things {
            match class.as_str() {
                "start" => _ = world.spawn(Hero { feet, ..Hero::default() }),
                "friend" if level.is_for_two => {
                    _ = world.spawn(Hero { seat: Seat(1), feet, ..Hero::default() })
                }
                "slime" => _ = world.spawn(Slime { feet, speed: -22.0 }),
                "coin" => _ = world.spawn(Coin(feet)),
                _ => {}
            }
        }
        Ok(Self(world))
    }

    fn seats(&self) -> u16 {
        1 + u16::from(self.0.shared.level.is_for_two)
    }

    fn act(&mut self, seat: Seat, keys: &Keys, _: &mut Vec<Sound>) -> Result<(), &'static str> {
        self.0.shared.keys[seat.index()] = *keys;
        Ok(())
    }

    fn tick(&mut self, dt: f32, sounds: &mut Vec<Sound>) {
        self.0.shared.seconds += dt;
        self.0.tick_with(dt, sounds);
    }

    fn is_over(&self) -> bool {
        self.0.shared.is_won || self.0.shared.lives == 0
    }

    fn seen_by(&self, _: Option<Seat>) -> impl Borrow<Self> {
        self
    }
}

#[derive(Default)]
struct Platformer;

impl View for Platformer {
    type Rules = Run;
    type Profile = ();
    const STAGE: Stage = Stage::pixels(320, 180);
    const VERSION: Option<&str> = Some(env!("CARGO_PKG_VERSION"));
    const MODES: &[&str] = &["alone", "together"];
    const CONTROLS: &[Control] = &[Control::LEFT, Control::RIGHT, JUMP];
    const MESSAGES: Catalog =
        Catalog::new(include_str!("platformer/en.ftl")).with("de", include_str!("platformer/de.ftl"));

    fn theme() -> Theme {
        let [panel, control, muted, accent] = [0x3a2f5b, 0x56478a, 0xb9b0dc, 0xb4ec6a].map(Color::hex);
        let font = Some(Font::pixel().clone());
        let retro = Theme { font, corner: 0.0, is_flat: true, ..Theme::default() };
        Theme { background: NIGHT, panel, control, muted, accent, click: HOP.semitones(12.0), ..retro }
    }

    fn music(&self, run: Option<&Run>) -> Option<Music> {
        run.is_none_or(|run| !run.is_over()).then(|| MUSIC.clone())
    }

    fn setup(&mut self, mode: &str, (): &()) -> Level {
        let solid = |tile: &Tile| match tile.class.as_str() {
            "ground" => Solid::Block,
            "plank" => Solid::OneWay,
            _ => Solid::Empty,
        };
        Level {
            solids: MAP.layer("ground").expect("the map has a ground layer").solids(solid),
            things: MAP.objects().map(|object| (object.class.clone(), object.position)).collect(),
            goal: MAP.object("flag").map_or(MAP.bounds().right(), |flag| flag.position.x),
            is_for_two: mode == "together",
        }
    }

    fn control(&mut self, Run(world): &Run, play: &mut Play<Self>) {
        for player in play.players() {
            let run = player.direction(Steering::horizontal(Control::LEFT, Control::RIGHT)).x.round() as i8;
            let keys = Keys { run, jump: player.held(JUMP) };
            if keys != world.shared.keys[player.seat.index()] {
                play.act_as(player.seat, keys);
            }
        }
    }

    fn update(&mut self, _: &Run, sounds: &[Sound], play: &mut Play<Self>) {
        for sound in sounds {
            play.tick.play(sound.clone());
        }
    }

    fn draw(&self, Run(world): &Run, canvas: &mut Canvas, drawing: &Drawing) {
        let Meadow { seconds, coins, lives, .. } = world.shared;
        let middle = world.all::<Hero>().map(|hero| hero.feet.x).sum::<f32>() / world.count::<Hero>() as f32;
        let left = (middle.round() - 160.0).min(MAP.bounds().width - 320.0).max(0.0);
        let view = drawing.stage.offset(vec2(left, 12.0));
        canvas.translate(-view.min());
        MAP.draw(canvas, view, seconds);
        canvas.objects::<(Coin, Slime, Hero)>(world, drawing.blend);
        let status = drawing.texts.with("status", &[("coins", coins.into()), ("lives", lives.into())]);
        canvas.text(&status, view.min() + vec2(6.0, 9.0), TextStyle::new(8.0, NIGHT));
    }

    fn outcome(&self, Run(world): &Run, _: Seat, _: &Texts) -> Outcome {
        let Meadow { coins, lives, is_won, .. } = world.shared;
        Outcome::new(Verdict::won_if(is_won), i64::from(100 * coins + 200 * lives))
    }
}

pub(crate) fn view() -> impl View {
    Platformer
}

fn main() -> std::process::ExitCode {
    parlor_shell::launch(view())
}
