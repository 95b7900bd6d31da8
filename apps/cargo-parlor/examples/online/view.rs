//! What a player sees, hears and presses, alone or online.

use parlor_engine::{
    Asset, Bot, Canvas, Catalog, Color, Control, Drawing, Font, Image, Mouse, Outcome, Play, Rect, Seat,
    Sound, Sprite, Stage, Steering, TextStyle, Texts, Tone, Verdict, View, asset, vec2,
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
}

impl View for NightView {
    type Rules = Night;
    type Profile = ();
    const STAGE: Stage = Stage::pixels(320, 180);
    const VERSION: Option<&str> = Some(env!("CARGO_PKG_VERSION"));
    const DATA_FOLDER: &str = "starter-folder";
    const CONTROLS: &[Control] = &[Control::LEFT, Control::RIGHT];
    const MESSAGES: Catalog = Catalog::new(
        "game-name = Starter Title\n\
         game-tagline = Catch the falling stars before the other basket does.\n\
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
        for &Event::Caught(seat) in events {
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
        for (index, basket) in night.baskets.iter().enumerate() {
            let style = TextStyle::new(8.0, COLORS[index]).font(Font::pixel()).centered();
            let at = vec2(basket.x, GROUND);
            canvas.sprite(&SPRITES[0], at, Sprite::new().pivot(vec2(0.5, 1.0)));
            canvas.text(&format!("{}/{STARS_TO_WIN}", basket.stars), at + vec2(0.0, 8.0), style);
            if drawing.is_playing && index == drawing.seat.index() {
                canvas.text(&drawing.texts.get("you"), at - vec2(0.0, 22.0), style);
            }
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
    harness.hold(parlor_engine::Key::Left).run(120).assert_shows("You");
    harness.run_until(10_000, |harness| harness.shows("Play again"));
    harness.assert_shows("0/15").assert_shows("15/15");
}
