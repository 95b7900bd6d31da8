//! What a player sees, hears and presses, alone or online.

use parlor_engine::{
    Asset, Bot, Canvas, Catalog, Color, Control, Drawing, Font, HelpPage, Image, Mouse, Outcome, Play, Rect,
    Seat, Sound, Sprite, Stage, Steering, TextStyle, Texts, Tone, Vec2, Verdict, View, asset, vec2,
};

use crate::rules::{Action, Event, GROUND, Night, STARS_TO_WIN, WIDTH, bot, heading_to};

/// A basket and two stars. Edit the file while the game runs, and it changes at once.
static SPRITES: Asset<Vec<Image>> = asset!("assets/sprites.png", |sheet: Image| sheet.frames(3, 1));

const SKY: [u32; 6] = [0x14122b, 0x1d1940, 0x2b2156, 0x452a66, 0x6e3870, 0xa8506e];
const COLORS: [Color; 2] = [Color::hex(0xffd866), Color::hex(0x7fe0ff)];
const CHIME: Sound = Sound::synth(&[Tone::triangle(523.0, 0.08), Tone::triangle(784.0, 0.25).after(0.06)]);
const STEERING: Steering = Steering::horizontal(Control::LEFT, Control::RIGHT);

/// Only decoration belongs here. All that decides the match is in the rules.
#[derive(Default)]
pub(crate) struct NightView {
    seconds: f32,
    /// Where the latest star was caught, and when.
    last_catch: Option<(Vec2, f32)>,
}

impl View for NightView {
    type Rules = Night;
    type Profile = ();
    const STAGE: Stage = Stage::pixels(320, 180);
    const VERSION: Option<&str> = Some(env!("CARGO_PKG_VERSION"));
    const DATA_FOLDER: &str = "starter-folder";
    const CONTROLS: &[Control] = &[Control::LEFT, Control::RIGHT];
    const HELP: &[HelpPage] = &[HelpPage::new("stars")];
    const MESSAGES: Catalog = Catalog::new(
        "game-name = Starter Title\n\
         game-tagline = Catch the falling stars before the other basket does.\n\
         help-stars-title = Catch the stars\n\
         help-stars = Move your basket with { $left } and { $right }, or hold the mouse or a finger where it should go.\n\
         you = You",
    );

    fn setup(&mut self, _mode: &str, (): &()) {}

    fn bot(&self, (): &(), _: Seat) -> Box<dyn Bot<Night>> {
        Box::new(bot)
    }

    fn control(&mut self, night: &Night, play: &mut Play<Self>) {
        play.ui.ignore_keyboard();
        let basket = night.baskets[play.seat.index()];
        let heading = match play.input.pointer() {
            Some(pointer) if play.input.held(Mouse::Left) => heading_to(pointer.x, basket.x),
            _ => play.direction(STEERING).x.round() as i8,
        };
        // Each action is logged and sent, so act only on a change.
        if heading != basket.heading {
            play.act(Action::Steer(heading));
        }
    }

    fn update(&mut self, _: &Night, events: &[Event], play: &mut Play<Self>) {
        self.seconds += play.dt;
        for &Event::Caught { seat, at } in events {
            self.last_catch = Some((at, self.seconds));
            play.tick.play(CHIME.semitones(if seat == play.seat { 0.0 } else { -12.0 }));
        }
    }

    fn draw(&self, night: &Night, canvas: &mut Canvas, drawing: &Drawing) {
        let sky = Rect::new(0.0, 0.0, WIDTH, GROUND);
        canvas.clear(Color::hex(SKY[0]));
        for (index, color) in SKY.into_iter().enumerate() {
            canvas.rect(sky.row(index, SKY.len(), 0.0), Color::hex(color));
        }
        let twinkle = &SPRITES[1 + (self.seconds * 6.0) as usize % 2];
        for &star in &night.stars {
            canvas.sprite(twinkle, star, Sprite::new().pivot(vec2(0.5, 0.5)));
        }
        let footer = Rect::new(8.0, GROUND, WIDTH - 16.0, 16.0);
        for (index, basket) in night.baskets.iter().enumerate() {
            let color = COLORS[index];
            canvas.sprite(&SPRITES[0], vec2(basket.x, GROUND), Sprite::new().pivot(vec2(0.5, 1.0)));
            canvas.rect(Rect::around(vec2(basket.x, GROUND), 16.0, 2.0), color);
            let is_own = drawing.is_playing && index == drawing.seat.index();
            let name = if is_own { drawing.texts.get("you") } else { "".into() };
            let style = TextStyle::new(8.0, color).font(Font::pixel());
            let score = format!("{name} {}/{STARS_TO_WIN}", basket.stars);
            canvas.label(score.trim(), footer, if index == 0 { style } else { style.right() });
            if is_own {
                canvas.text("↓", vec2(basket.x, GROUND - 20.0), style.centered());
            }
        }
        if let Some((at, when)) = self.last_catch.filter(|(_, when)| self.seconds - when < 0.25) {
            canvas.ring(at, 4.0 + 40.0 * (self.seconds - when), 1.0, Color::WHITE);
        }
    }

    fn outcome(&self, night: &Night, seat: Seat, _: &Texts) -> Outcome {
        let stars = night.baskets[seat.index()].stars;
        Outcome::new(Verdict::won_if(stars >= STARS_TO_WIN), stars.into())
    }
}

impl parlor_online::OnlineView for NightView {
    type Kind = parlor_online::Live<Night>;
}

#[test]
fn the_bot_beats_a_player_who_stays_in_the_corner() {
    let mut harness = parlor_harness::Harness::playing(NightView::default(), "classic", 1);
    harness.hold(parlor_engine::Key::Left).run(120).assert_shows("You 0/15");
    harness.run_until(10_000, |harness| harness.shows("Play again"));
    harness.assert_shows("0/15").assert_shows("15/15");
}
