//! Snake: a whole game, with menus, saves, replays, rewind and a bot.

use std::borrow::Borrow;
use std::collections::VecDeque;

use parlor_engine::{
    Bot, Canvas, Catalog, Control, Decision, Drawing, Key, Outcome, Play, Rect, Rng, Rules, Seat,
    StateHasher, Texts, Verdict, View, theme, vec2,
};
use serde::{Deserialize, Serialize};

const COLUMNS: i32 = 28;
const ROWS: i32 = 14;
const TICKS_PER_STEP: u32 = 7;
const APPLES_TO_WIN: usize = 30;

type Cell = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Heading {
    Up,
    Down,
    Left,
    Right,
}

impl Heading {
    const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    fn step(self, (x, y): Cell) -> Cell {
        [(x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y)][self as usize]
    }
}

#[derive(Clone)]
struct Snake {
    body: VecDeque<Cell>,
    heading: Heading,
    apple: Cell,
    ticks: u32,
    has_crashed: bool,
    rng: Rng,
}

impl Snake {
    fn is_free(&self, (x, y): Cell) -> bool {
        (0..COLUMNS).contains(&x) && (0..ROWS).contains(&y) && !self.body.contains(&(x, y))
    }

    fn apples(&self) -> usize {
        self.body.len() - 2
    }
}

impl Rules for Snake {
    const GAME: &'static str = "snake";
    type Setup = ();
    type Action = Heading;
    type Event = (); // An apple was eaten.
    type Refusal = &'static str;
    type Seen = Self;

    fn new((): &(), rng: Rng, _revision: u32) -> Result<Self, &'static str> {
        let body = [(3, 7), (2, 7)].into();
        Ok(Self { body, heading: Heading::Right, apple: (20, 7), ticks: 0, has_crashed: false, rng })
    }

    fn act(&mut self, _: Seat, heading: &Heading, _: &mut Vec<()>) -> Result<(), &'static str> {
        if heading.step(self.body[0]) == self.body[1] {
            return Err("a snake cannot turn back on itself");
        }
        self.heading = *heading;
        Ok(())
    }

    fn tick(&mut self, _dt: f32, events: &mut Vec<()>) {
        self.ticks += 1;
        if self.ticks.is_multiple_of(TICKS_PER_STEP) {
            let head = self.heading.step(self.body[0]);
            self.has_crashed = !self.is_free(head);
            self.body.push_front(head);
            if head == self.apple {
                events.push(());
            } else {
                self.body.pop_back();
            }
            while !self.is_free(self.apple) {
                self.apple = (self.rng.int(0..=COLUMNS - 1), self.rng.int(0..=ROWS - 1));
            }
        }
    }

    fn is_over(&self) -> bool {
        self.has_crashed || self.apples() == APPLES_TO_WIN
    }

    fn seen_by(&self, _: Option<Seat>) -> impl Borrow<Self> {
        self
    }

    fn hash(&self, hasher: &mut StateHasher) {
        hasher.int(self.ticks).int(self.heading as u8).int(self.has_crashed).rng(&self.rng);
        for &(x, y) in self.body.iter().chain([&self.apple]) {
            hasher.int(x).int(y);
        }
    }
}

fn greedy_bot(snake: &Snake, _: Seat, _: &mut Rng) -> Decision<Heading> {
    let distance = |(x, y): Cell| (x - snake.apple.0).abs() + (y - snake.apple.1).abs();
    let safe = Heading::ALL.into_iter().filter(|heading| snake.is_free(heading.step(snake.body[0])));
    let best = safe.min_by_key(|heading| distance(heading.step(snake.body[0])));
    best.filter(|heading| *heading != snake.heading).into()
}

#[derive(Default)]
struct Garden;

impl View for Garden {
    type Rules = Snake;
    type Profile = ();
    const CONTROLS: &[Control] = &[
        Control::new("up", Key::Up),
        Control::new("down", Key::Down),
        Control::new("left", Key::Left),
        Control::new("right", Key::Right),
        Control::REWIND,
    ];
    const MESSAGES: Catalog = Catalog::new(
        "game-name = Snake\n\
         game-tagline = Eat thirty apples, and mind the walls.\n\
         control-up = Up\ncontrol-down = Down\ncontrol-left = Left\ncontrol-right = Right\n\
         apples = { $eaten } of { $goal } apples",
    );

    fn setup(&mut self, _mode: &str, (): &()) {}

    fn bot(&self, (): &(), _: Seat) -> Box<dyn Bot<Snake>> {
        Box::new(greedy_bot)
    }

    fn control(&mut self, _: &Snake, play: &mut Play<Self>) {
        for (control, heading) in Self::CONTROLS.iter().zip(Heading::ALL) {
            if play.pressed(*control) {
                play.act(heading);
            }
        }
    }

    fn update(&mut self, snake: &Snake, events: &[()], play: &mut Play<Self>) {
        if !events.is_empty() {
            play.tick.play(theme::CLICK.semitones(snake.apples() as f32 / 2.0));
        }
    }

    fn draw(&self, snake: &Snake, canvas: &mut Canvas, drawing: &Drawing) {
        const LAWN: Rect = Rect::new(80.0, 100.0, 40.0 * COLUMNS as f32, 40.0 * ROWS as f32);
        let center = |(x, y): Cell| LAWN.min() + vec2(x as f32 + 0.5, y as f32 + 0.5) * 40.0;
        theme::room(canvas);
        canvas.rounded_rect(LAWN.inset(-6.0), 16.0, theme::FELT);
        canvas.circle(center(snake.apple), 14.0, theme::BAD);
        for (from, to) in snake.body.iter().zip(snake.body.iter().skip(1)) {
            canvas.line(center(*from), center(*to), 28.0, theme::IVORY);
        }
        canvas.circle(center(snake.body[0]), 17.0, theme::ACCENT);
        let figures = [("eaten", snake.apples().into()), ("goal", APPLES_TO_WIN.into())];
        canvas.text(&drawing.texts.with("apples", &figures), vec2(LAWN.x, 52.0), theme::HEADING);
    }

    fn outcome(&self, snake: &Snake, _: Seat, _: &Texts) -> Outcome {
        Outcome::new(Verdict::won_if(!snake.has_crashed), snake.apples() as i64)
    }
}

fn main() -> std::process::ExitCode {
    parlor_shell::launch(Garden)
}
