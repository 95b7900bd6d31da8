//! A game with its own stage, theme, languages and players, inside the common screens.
#![cfg(feature = "app")]

mod daily;
mod files;
mod languages;
mod music;
mod phone;
mod players;
mod stage;
mod theme;
mod touch;

use std::borrow::Borrow;

use parlor_engine::{
    App, Canvas, Catalog, Color, Control, Drawing, HelpPage, Key, MemoryFiles, Mouse, Music, Outcome, Play,
    Rect, Rng, Rules, Seat, Sound, SoundHandle, Stage, StateHasher, Texts, Theme, Tone, Vec2, Verdict, View,
};
use parlor_harness::Harness;

const GOAL: u32 = 3;
const STEP: Control = Control::new("step", Key::Space).or_touch(|stage| stage.centered(100.0, 100.0));
const BEEP: Sound = Sound::synth(&[Tone::sine(440.0, 0.05)]);
const WIND: Sound = Sound::synth(&[Tone::noise(400.0, 1.0).sustain()]);
const PAPER: Color = Color::hex(0xf2e9d8);

/// The first to take three steps wins.
#[derive(Clone)]
struct Race(Vec<u32>);

impl Rules for Race {
    const GAME: &str = "race";
    type Setup = u16;
    type Action = ();
    type Event = ();
    type Refusal = &'static str;
    type Seen = Self;

    fn new(runners: &u16, _: Rng, _: u32) -> Result<Self, &'static str> {
        Ok(Self(vec![0; usize::from(*runners)]))
    }

    fn seats(&self) -> u16 {
        self.0.len() as u16
    }

    fn act(&mut self, seat: Seat, (): &(), _: &mut Vec<()>) -> Result<(), &'static str> {
        self.0[seat.index()] += 1;
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.0.contains(&GOAL)
    }

    fn seen_by(&self, _: Option<Seat>) -> impl Borrow<Self> {
        self
    }

    fn hash(&self, hasher: &mut StateHasher) {
        for &steps in &self.0 {
            hasher.int(steps);
        }
    }
}

/// On the stage with this index. It has no bot.
#[derive(Default)]
struct Track<const STAGE: usize> {
    last_click: Option<Vec2>,
    button_clicks: u32,
    is_step_held: bool,
    wind: Option<SoundHandle>,
}

const PIXELS: usize = 0;
const EITHER_WAY: usize = 1;
const SQUARE: usize = 2;
const STRIP: usize = 3;
const OLD_SCREEN: usize = 4;
const PHONE: usize = 5;
const STAGES: [Stage; 6] = [
    Stage::pixels(320, 180),
    Stage::smooth(1280, 720).or(390, 844),
    Stage::smooth(10, 10),
    Stage::smooth(3000, 500),
    Stage::smooth(800, 600),
    Stage::DEFAULT.or_phone(),
];

impl<const STAGE: usize> View for Track<STAGE> {
    type Rules = Race;
    type Profile = ();
    const STAGE: Stage = STAGES[STAGE];
    const MODES: &[&str] = &["classic", "duel"];
    const CONTROLS: &[Control] = &[STEP];
    const HELP: &[HelpPage] =
        &[HelpPage::new("goal").picture(|canvas, area, _| canvas.rect(area.inset(90.0), PAPER))];
    const MESSAGES: Catalog = Catalog::new(
        "game-name = Race\ngame-tagline = Three steps to the line.\nmode-duel = Duel\ncontrol-step = Step\n\
         help-goal-title = The goal\nhelp-goal = Press { $step } three times.\n .touch = Tap three times.\n\
         steps = { $count ->\n [one] One step\n *[other] { $count } steps\n}",
    )
    .with(
        "de",
        "\u{feff}language-name = Deutsch\r\ngame-name = Wettlauf\r\nsettings = Einstellungen\r\n\
         steps = { $count ->\r\n [one] Ein Schritt\r\n *[other] { $count } Schritte\r\n}",
    )
    .with("de-AT", "language-name = Österreichisch\ngame-name = Wettrennen");

    fn theme() -> Theme {
        let paper = Theme {
            background: PAPER,
            panel: Color::WHITE,
            control: Color::hex(0xd9cdb4),
            text: Color::hex(0x2a2118),
            muted: Color::hex(0x6f6250),
            accent: Color::hex(0x1f5fbf),
            on_accent: Color::WHITE,
            corner: 0.0,
            is_flat: true,
            click: BEEP,
            ..Theme::default()
        };
        if STAGE == PIXELS { paper } else { Theme::default() }
    }

    fn music(&self, race: Option<&Race>) -> Option<Music> {
        race.filter(|_| STAGE == OLD_SCREEN).map(|_| Music::from_tune("pulse: C5/4 E5 G5 E5").unwrap())
    }

    fn update(&mut self, _: &Race, _: &[()], play: &mut Play<Self>) {
        if STAGE == OLD_SCREEN && self.wind.is_none() {
            self.wind = Some(play.tick.play_looped(WIND));
        }
    }

    fn setup(&mut self, mode: &str, (): &()) -> u16 {
        if mode == "duel" { 2 } else { 1 }
    }

    fn control(&mut self, _: &Race, play: &mut Play<Self>) {
        play.ui.ignore_keyboard();
        let [_, _, _, bottom] = play.stage.rows(0.0);
        self.button_clicks += u32::from(play.ui.button(bottom.column(0, 4, 0.0), "Wave"));
        self.last_click = play.input.click(Mouse::Left).or(self.last_click);
        self.is_step_held = play.held(STEP);
        for player in play.players() {
            if player.pressed(STEP) {
                play.act_as(player.seat, ());
            }
        }
    }

    fn draw(&self, race: &Race, canvas: &mut Canvas, drawing: &Drawing) {
        let Drawing { stage, theme, texts, .. } = *drawing;
        parlor_engine::theme::room(canvas);
        canvas.circle(stage.center(), stage.width.min(stage.height) / 5.0, theme.accent);
        let steps = texts.with("steps", &[("count", race.0[0].into())]);
        let top = Rect { height: stage.height / 4.0, ..stage };
        canvas.label(&steps, top, theme.body().size(stage.height / 14.0).centered());
    }

    fn outcome(&self, race: &Race, seat: Seat, _: &Texts) -> Outcome {
        Outcome::new(Verdict::won_if(race.0[seat.index()] == GOAL), 1200)
            .fact("Steps", "3")
            .fact("Falls", "0")
    }
}

fn at_title<const STAGE: usize>(files: MemoryFiles) -> Harness<App<Track<STAGE>>> {
    Harness::launch(Track::default(), files, |_| {})
}

fn with_three_saves(mut files: MemoryFiles) -> MemoryFiles {
    for seed in 1..=3 {
        let mut other = Harness::playing(Track::<PHONE>::default(), "classic", seed);
        other.press(Key::Space);
        let saves = other.exit().contents.into_iter().filter(|(name, _)| name.ends_with(".save"));
        files
            .contents
            .extend(saves.map(|(name, bytes)| (name.replace(".save", &format!("{seed}.save")), bytes)));
    }
    files
}
