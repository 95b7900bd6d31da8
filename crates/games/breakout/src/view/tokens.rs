//! How bonuses look: good ones are round, bad ones pointed and mixed ones square, each with its own icon.

use std::f32::consts::PI;

use parlor_engine::figures::grouped;
use parlor_engine::{Canvas, Color, Gradient, Path, Rect, Texts, Vec2, theme, vec2};

use crate::levels::{Bonus, BonusKind};

/// In stage units, at a scale of 1.
const BODY: Rect = Rect::around(Vec2::ZERO, 54.0, 29.0);
const STROKE: f32 = 2.4;

pub(super) fn color(bonus: Bonus) -> Color {
    match bonus.kind() {
        _ if bonus.points().is_some() || bonus == Bonus::GoldRush => Color::hex(0xf7c548),
        BonusKind::Good => Color::hex(0x7fe3b4),
        BonusKind::Bad => Color::hex(0xff7466),
        BonusKind::Mixed => Color::hex(0xbfb0ff),
    }
}

pub(super) fn name(bonus: Bonus, texts: &Texts) -> String {
    let points = grouped(bonus.points().unwrap_or(0));
    texts.with(&format!("bonus-{}", bonus.name()), &[("points", points.into())])
}

pub(super) fn about(bonus: Bonus, texts: &Texts) -> String {
    texts.with(&format!("bonus-{}-about", bonus.name()), &[("seconds", bonus.seconds().into())])
}

pub(super) fn draw(canvas: &mut Canvas, bonus: Bonus, center: Vec2, scale: f32) {
    canvas.scope(|canvas| {
        canvas.translate(center);
        canvas.scale(scale);
        let base = color(bonus);
        let (background, foreground) = if bonus.kind() == BonusKind::Bad {
            let corners = [(-0.06, 0.5), (0.17, 0.0), (0.83, 0.0), (1.06, 0.5), (0.83, 1.0), (0.17, 1.0)];
            let outline = Path::through(corners.map(|(x, y)| BODY.inset(1.0).at(x, y))).close();
            let background = Color::hex(0x5a1218);
            canvas.fill_path(&outline, background);
            canvas.stroke_path(&outline, 2.2, base);
            (background, theme::IVORY)
        } else {
            let radius = if bonus.kind() == BonusKind::Good { BODY.height / 2.0 } else { 3.0 };
            canvas.rounded_rect(BODY.inset(-1.2), radius + 1.2, theme::INK.alpha(0.8));
            canvas.rounded_rect(
                BODY,
                radius,
                &Gradient::linear(BODY.min(), BODY.at(0.0, 1.0), base.lighten(0.35), base),
            );
            (base.lighten(0.17), theme::INK)
        };
        Pen { canvas, foreground, background }.icon(bonus);
    });
}

/// Draws icons about 22 units across, around the origin.
struct Pen<'a> {
    canvas: &'a mut Canvas,
    foreground: Color,
    background: Color,
}

impl Pen<'_> {
    fn stroke(&mut self, points: &[(f32, f32)]) {
        self.canvas.stroke_path(
            &Path::through(points.iter().map(|&(x, y)| vec2(x, y))),
            STROKE,
            self.foreground,
        );
    }

    fn fill(&mut self, points: &[(f32, f32)]) {
        self.canvas.fill_path(&Path::through(points.iter().map(|&(x, y)| vec2(x, y))), self.foreground);
    }

    fn dot(&mut self, x: f32, y: f32, radius: f32) {
        self.canvas.circle(vec2(x, y), radius, self.foreground);
    }

    fn hole(&mut self, x: f32, y: f32, radius: f32) {
        self.canvas.circle(vec2(x, y), radius, self.background);
    }

    fn write(&mut self, text: &str, x: f32, size: f32) {
        self.canvas.text(text, Vec2::X * x, theme::STRONG.size(size).color(self.foreground).centered());
    }

    fn icon(&mut self, bonus: Bonus) {
        match bonus {
            Bonus::Points200 => self.write("200", 0.0, 18.0),
            Bonus::Points500 => self.write("500", 0.0, 18.0),
            Bonus::Points1000 => self.write("1K", 0.0, 19.0),
            Bonus::Points2000 => self.write("2K", 0.0, 19.0),
            Bonus::Points5000 => self.write("5K", 0.0, 19.0),
            Bonus::Points10000 => self.write("10K", 0.0, 19.0),
            Bonus::Random => self.write("?", 0.0, 24.0),
            Bonus::MoreTime => self.write("+7s", 0.0, 19.0),
            Bonus::GoldRush => {
                for x in [-10.0, 0.0, 10.0] {
                    self.hole(x, 0.0, 9.0);
                    self.dot(x, 0.0, 7.5);
                }
                self.canvas.ring(Vec2::X * 10.0, 4.0, 1.4, self.background);
            }
            Bonus::Longer | Bonus::Shorter => {
                let (tail, tip, barb) =
                    if bonus == Bonus::Longer { (0.0, 17.0, 11.0) } else { (17.0, 3.5, 9.5) };
                for side in [-1.0, 1.0] {
                    self.stroke(&[(side * tail, 0.0), (side * tip, 0.0)]);
                    self.stroke(&[(side * barb, -6.0), (side * tip, 0.0), (side * barb, 6.0)]);
                }
            }
            Bonus::Sticky => {
                self.fill(&[(0.0, -11.5), (5.9, 0.0), (-5.9, 0.0)]);
                self.dot(0.0, 3.2, 6.8);
                self.hole(-2.4, 4.2, 1.7);
            }
            Bonus::Gun => {
                self.canvas.ring(Vec2::ZERO, 7.0, STROKE, self.foreground);
                self.dot(0.0, 0.0, 1.8);
                for (x, y) in [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)] {
                    self.stroke(&[(x * 6.0, y * 6.0), (x * 11.0, y * 11.0)]);
                }
            }
            Bonus::ExtraBall => {
                self.write("+", -9.0, 24.0);
                self.dot(8.0, 0.0, 7.0);
                self.hole(5.8, -2.4, 1.8);
            }
            Bonus::Energy => {
                self.fill(&[(4.0, -12.0), (-8.0, 2.5), (-1.0, 2.5), (-4.0, 12.0), (8.0, -3.0), (1.0, -3.0)])
            }
            Bonus::Explosive => {
                self.dot(-3.0, 2.5, 8.0);
                self.stroke(&[(0.0, -2.0), (5.0, -7.0)]);
                self.canvas.fill_path(&Path::star(vec2(10.5, -6.0), 6, 5.5, 2.2), self.foreground);
                self.hole(-5.5, 0.0, 1.8);
            }
            Bonus::Slow => {
                self.stroke(&[(-14.0, 8.0), (8.0, 8.0), (11.0, 4.0), (11.0, -2.0), (14.5, -7.0)]);
                self.stroke(&[(11.0, -2.0), (8.5, -7.0)]);
                self.dot(-3.0, -0.5, 8.5);
                self.canvas.stroke_path(
                    &Path::new().arc(vec2(-3.0, -0.5), 4.0, 0.0, 1.6 * PI),
                    1.6,
                    self.background,
                );
            }
            Bonus::Life => heart(self.canvas, Vec2::ZERO, 11.0, self.foreground),
            Bonus::Floor => {
                self.canvas.rounded_rect(Rect::new(-16.0, 5.5, 32.0, 4.5), 2.0, self.foreground);
                self.stroke(&[(-10.0, -8.0), (-1.0, 2.0), (5.0, -4.0)]);
                self.dot(8.0, -6.5, 3.8);
            }
            Bonus::Joker => self.canvas.fill_path(&Path::star(Vec2::Y, 5, 12.5, 5.2), self.foreground),
            Bonus::GoodMagnet | Bonus::BadMagnet => {
                let bend = Path::new().move_to(vec2(-13.0, -7.5)).arc(vec2(-7.0, 1.0), 6.0, PI, -PI);
                self.canvas.stroke_path(&bend.line_to(vec2(-1.0, -7.5)), 4.4, self.foreground);
                self.canvas.rect(Rect::new(-16.0, -5.0, 18.0, 1.6), self.background);
                self.write(if bonus == Bonus::GoodMagnet { "+" } else { "−" }, 11.0, 21.0);
            }
            Bonus::Frozen => {
                for arm in (0..6).map(|sixth| Vec2::from_angle(PI / 3.0 * (sixth as f32 + 0.5))) {
                    let twigs = [-3.0, 0.0, 3.0]
                        .map(|aside: f32| arm * (6.0 + aside.abs()) + arm.perpendicular() * aside);
                    self.canvas.line(Vec2::ZERO, arm * 10.0, 1.7, self.foreground);
                    self.canvas.stroke_path(&Path::through(twigs), 1.4, self.foreground);
                }
            }
            Bonus::Ghost => {
                self.dot(0.0, -2.0, 8.0);
                self.fill(&[
                    (-8.0, -2.0),
                    (8.0, -2.0),
                    (8.0, 10.0),
                    (4.0, 6.5),
                    (0.0, 10.0),
                    (-4.0, 6.5),
                    (-8.0, 10.0),
                ]);
                self.hole(-3.2, -2.0, 2.0);
                self.hole(3.2, -2.0, 2.0);
            }
            Bonus::Weak => {
                self.dot(0.0, 0.0, 9.5);
                let crack = [(2.0, -10.0), (-2.5, -3.0), (3.0, 2.0), (-2.0, 10.0)].map(|(x, y)| vec2(x, y));
                self.canvas.stroke_path(&Path::through(crack), 2.6, self.background);
            }
            Bonus::Chaos => {
                self.stroke(&[
                    (-15.0, 3.0),
                    (-9.0, -7.0),
                    (-5.0, 8.0),
                    (1.0, -5.0),
                    (5.0, 5.0),
                    (11.0, -2.0),
                ]);
                self.dot(12.5, -3.5, 3.8);
            }
            Bonus::Fast => {
                for x in [-12.0, -3.0, 6.0] {
                    self.stroke(&[(x, -7.0), (x + 7.0, 0.0), (x, 7.0)]);
                }
            }
            Bonus::Darkness => {
                self.dot(0.0, 0.0, 9.5);
                self.hole(5.0, -3.0, 8.0);
            }
            Bonus::Reset => {
                self.canvas.ring(Vec2::ZERO, 9.0, STROKE + 0.4, self.foreground);
                self.stroke(&[(-6.0, 6.0), (6.0, -6.0)]);
            }
        }
    }
}

pub(super) fn heart(canvas: &mut Canvas, center: Vec2, radius: f32, color: Color) {
    let at = |x: f32, y: f32| center + vec2(x, y) * radius;
    let shape = Path::new()
        .move_to(at(0.0, 0.9))
        .cubic_to(at(-1.9, -0.35), at(-0.6, -1.4), at(0.0, -0.45))
        .cubic_to(at(0.6, -1.4), at(1.9, -0.35), at(0.0, 0.9));
    canvas.fill_path(&shape, color);
}
