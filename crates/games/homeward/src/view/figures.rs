//! The walkers. Each has its own head and its own coat, so that colour is not all that tells them apart.

use std::f32::consts::PI;

use parlor_engine::{Canvas, Color, Path, Rect, Vec2, theme, vec2};

use super::sprites::{HEART, SHADE, WOOD, draw_at, oval};
use crate::setup::Figure;

const OUTLINE: Color = Color::hex(0x4a3524);
const BLACK_FUR: Color = Color::hex(0x2e2c36);
const PINK: Color = Color::hex(0xf7a8b8);
const SIDES: [f32; 2] = [-1.0, 1.0];

impl Figure {
    /// The message of its name.
    pub(super) fn message(self) -> String {
        format!("figure-{self:?}").to_lowercase()
    }

    pub(super) fn coat(self) -> Color {
        Color::hex(match self {
            Self::Child => 0xee5f4c,
            Self::Rabbit => 0x4a9df0,
            Self::Bear => 0xf7c43b,
            Self::Cat => 0xb47cf0,
            Self::Frog => 0xf58fb8,
            Self::Fox => 0x2fc4b2,
            Self::Panda => 0x8fd14f,
            Self::Robot => 0xff9440,
        })
    }

    fn skin(self) -> Color {
        Color::hex(match self {
            Self::Child => 0xffdfbd,
            Self::Rabbit | Self::Panda => 0xfdfaf5,
            Self::Bear => 0xc48a52,
            Self::Cat => 0xb9bcc9,
            Self::Frog => 0x7fd05e,
            Self::Fox => 0xf58a3c,
            Self::Robot => 0xc5dbe6,
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Mood {
    #[default]
    Calm,
    Glad,
    Dismayed,
    Asleep,
}

/// How a walker looks at one moment.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct WalkerSprite {
    pub(super) figure: Figure,
    pub(super) mood: Mood,
    /// Where it looks, as a vector of at most unit length.
    pub(super) gaze: Vec2,
    /// How far above the ground it is.
    pub(super) lift: f32,
}

fn outlined_circle(canvas: &mut Canvas, center: Vec2, radius: f32, color: Color) {
    canvas.circle(center, radius + 1.2, OUTLINE);
    canvas.circle(center, radius, color);
}

fn curve(canvas: &mut Canvas, center: Vec2, half: f32, bend: f32) {
    let path = Path::new()
        .move_to(center - Vec2::X * half)
        .quad_to(center + Vec2::Y * bend, center + Vec2::X * half);
    canvas.stroke_path(&path, 1.7, theme::INK);
}

impl WalkerSprite {
    /// How far below its origin its feet are.
    pub(super) const FEET: f32 = 20.0;

    pub(super) fn new(figure: Figure, mood: Mood) -> Self {
        Self { figure, mood, ..Self::default() }
    }

    pub(super) fn draw_scaled(&self, canvas: &mut Canvas, at: Vec2, scale: f32) {
        draw_at(canvas, at, scale, |canvas| self.draw(canvas));
    }

    /// As tall as `area`, and standing on its lower edge.
    pub(super) fn draw_in(&self, canvas: &mut Canvas, area: Rect) {
        let scale = area.height / 74.0;
        self.draw_scaled(canvas, area.at(0.5, 1.0) - Vec2::Y * (Self::FEET + 2.0) * scale, scale);
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let coat = self.figure.coat();
        oval(canvas, vec2(0.0, 19.0), 32.0 - self.lift * 0.3, 10.0, SHADE);
        canvas.translate(Vec2::Y * -self.lift);
        self.draw_tail(canvas);
        let is_cheering = self.mood == Mood::Glad || self.lift > 4.0;
        let paw = if self.figure == Figure::Panda { BLACK_FUR } else { self.figure.skin() };
        for side in SIDES {
            oval(canvas, vec2(side * (6.5 + self.lift * 0.12), 17.0), 11.0, 7.0, WOOD.darken(0.55));
            let hand = vec2(side * 17.0, if is_cheering { -7.0 } else { 7.0 });
            canvas.line(vec2(side * 8.0, -1.0), hand, 6.0, coat.darken(0.15));
            canvas.circle(hand, 3.6, paw);
        }
        canvas.rounded_rect(Rect::new(-11.5, -7.0, 23.0, 23.0), 9.0, coat);
        for y in [4.0, 10.0] {
            canvas.circle(vec2(0.0, y), 1.6, theme::IVORY);
        }
        canvas.translate(Vec2::Y * -18.0);
        for side in SIDES {
            self.draw_ear(canvas, side);
        }
        self.draw_head(canvas);
        canvas.translate(vec2(self.gaze.x * 3.0, self.gaze.y * 1.2));
        self.draw_markings(canvas);
        self.draw_face(canvas);
    }

    fn draw_tail(&self, canvas: &mut Canvas) {
        let skin = self.figure.skin();
        match self.figure {
            Figure::Fox => {
                canvas.line(vec2(8.0, 13.0), vec2(20.0, 12.0), 11.0, skin);
                canvas.circle(vec2(23.0, 11.0), 4.6, Color::WHITE);
            }
            Figure::Cat => {
                let tail = Path::new().move_to(vec2(8.0, 13.0)).quad_to(vec2(28.0, 18.0), vec2(24.0, 0.0));
                canvas.stroke_path(&tail, 4.0, skin.darken(0.2));
            }
            _ => {}
        }
    }

    fn draw_ear(&self, canvas: &mut Canvas, side: f32) {
        let skin = self.figure.skin();
        let at = |x: f32, y: f32| vec2(side * x, y);
        match self.figure {
            Figure::Child => {}
            Figure::Rabbit => {
                let droops = matches!(self.mood, Mood::Dismayed | Mood::Asleep);
                let tip = if droops { at(20.0, -20.0) } else { at(9.0, -29.0) };
                for (width, color) in [(11.4, OUTLINE), (9.0, skin), (3.6, PINK)] {
                    canvas.line(at(6.0, -12.0), tip, width, color);
                }
            }
            Figure::Bear => {
                outlined_circle(canvas, at(12.5, -13.0), 6.2, skin);
                canvas.circle(at(12.5, -13.0), 3.2, skin.lighten(0.45));
            }
            Figure::Panda => canvas.circle(at(12.5, -13.0), 7.0, BLACK_FUR),
            Figure::Cat | Figure::Fox => {
                let is_fox = self.figure == Figure::Fox;
                let top = if is_fox { -27.0 } else { -22.0 };
                let ear = [at(3.0, -14.0), at(15.0, top), at(15.5, -4.0)];
                canvas.stroke_path(&Path::through(ear).close(), 2.4, OUTLINE);
                canvas.polygon(&ear, skin);
                let inside = [at(7.0, -13.0), at(13.5, top + 5.0), at(13.5, -8.0)];
                canvas.polygon(&inside, if is_fox { OUTLINE } else { PINK });
            }
            Figure::Frog => outlined_circle(canvas, at(9.0, -13.0), 7.4, skin),
            Figure::Robot => {
                canvas.rounded_rect(Rect::around(at(18.0, 1.0), 6.0, 12.0), 2.0, self.figure.coat())
            }
        }
    }

    fn draw_head(&self, canvas: &mut Canvas) {
        let skin = self.figure.skin();
        let coat = self.figure.coat();
        match self.figure {
            Figure::Robot => {
                canvas.line(vec2(0.0, -12.0), vec2(0.0, -22.0), 2.2, OUTLINE);
                outlined_circle(canvas, vec2(0.0, -23.0), 3.4, theme::BAD);
                let head = Rect::around(Vec2::Y, 31.0, 28.0);
                canvas.rounded_rect(head.inset(-1.2), 7.0, OUTLINE);
                canvas.rounded_rect(head, 6.0, skin);
            }
            Figure::Frog => {
                oval(canvas, vec2(0.0, 2.0), 40.4, 29.4, OUTLINE);
                oval(canvas, vec2(0.0, 2.0), 38.0, 27.0, skin);
            }
            _ => outlined_circle(canvas, Vec2::ZERO, 15.8, skin),
        }
        if self.figure == Figure::Child {
            canvas.fill_path(&Path::new().arc(vec2(0.0, -6.0), 16.0, PI, PI).close(), coat);
            canvas.line(vec2(-15.0, -7.0), vec2(15.0, -7.0), 5.5, coat.darken(0.2));
            canvas.circle(vec2(0.0, -23.0), 4.5, theme::IVORY);
        }
    }

    fn draw_markings(&self, canvas: &mut Canvas) {
        let skin = self.figure.skin();
        if self.figure == Figure::Bear {
            oval(canvas, vec2(0.0, 8.0), 15.0, 11.5, skin.lighten(0.55));
        }
        for side in SIDES {
            let at = |x: f32, y: f32| vec2(side * x, y);
            match self.figure {
                Figure::Fox => canvas.line(at(8.5, 6.0), at(1.0, 10.0), 9.5, theme::IVORY),
                Figure::Panda => {
                    canvas.line(at(5.8, 1.0), at(7.2, 3.0), 9.6, BLACK_FUR);
                    canvas.circle(at(5.8, 1.8), 3.3, Color::WHITE);
                }
                Figure::Cat => {
                    canvas.line(at(3.0, -13.5), at(2.4, -8.0), 2.2, skin.darken(0.35));
                    for y in [4.0, 9.0] {
                        canvas.line(at(11.0, 6.5), at(21.0, y), 1.0, OUTLINE);
                    }
                }
                Figure::Frog => canvas.circle(at(8.5, -12.0), 5.0, Color::WHITE),
                Figure::Robot => canvas.circle(at(5.8, 1.8), 4.6, Color::WHITE),
                Figure::Child | Figure::Rabbit | Figure::Bear => {}
            }
        }
        match self.figure {
            Figure::Rabbit | Figure::Cat => oval(canvas, vec2(0.0, 5.2), 4.0, 2.8, PINK.darken(0.15)),
            Figure::Bear | Figure::Fox | Figure::Panda => oval(canvas, vec2(0.0, 5.2), 4.8, 3.2, theme::INK),
            Figure::Child | Figure::Frog | Figure::Robot => {}
        }
    }

    fn draw_face(&self, canvas: &mut Canvas) {
        let is_frog = self.figure == Figure::Frog;
        for side in SIDES {
            let eye = if is_frog { vec2(side * 8.5, -12.0) } else { vec2(side * 5.8, 1.8) };
            canvas.circle(vec2(side * 9.5, 7.0), 2.8, HEART.alpha(0.35));
            match self.mood {
                Mood::Glad => curve(canvas, eye + Vec2::Y, 2.6, -5.0),
                Mood::Asleep => curve(canvas, eye, 2.6, 3.0),
                Mood::Calm | Mood::Dismayed => {
                    canvas.circle(eye, 2.4, theme::INK);
                    canvas.circle(eye + vec2(0.7, -0.8), 0.8, Color::WHITE);
                }
            }
        }
        if is_frog {
            canvas.translate(Vec2::Y * -10.0);
            canvas.scale(1.6);
        }
        match self.mood {
            Mood::Calm => curve(canvas, vec2(0.0, 8.4), 3.6, 4.5),
            Mood::Glad => {
                canvas.fill_path(&Path::new().arc(vec2(0.0, 7.6), 4.6, 0.0, PI).close(), HEART.darken(0.45))
            }
            Mood::Dismayed => curve(canvas, vec2(0.0, 11.0), 3.4, -4.5),
            Mood::Asleep => canvas.circle(vec2(0.0, 9.8), 1.8, theme::INK),
        }
    }
}
