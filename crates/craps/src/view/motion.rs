//! Chips that slide, figures that float up, and words that pop up and fade.

use parlor_engine::{Canvas, Color, Ease, Emitter, Particle, Rect, Rng, STAGE, Tween, Vec2, theme, vec2};

use super::art::{self, HOME};
use crate::rules::{Bet, Chips};
use crate::text::signed;

const SLIDE_SECONDS: f32 = 0.34;
/// Winnings lie beside their stake until this long after the roll.
pub(super) const PAYDAY_SECONDS: f32 = 0.7;
const FIGURE_SECONDS: f32 = 1.3;
const REMARK_SECONDS: f32 = 3.0;
/// Where the house keeps its chips.
const HOUSE: Vec2 = vec2(STAGE.width * 0.42, 60.0);

/// A stack of chips somewhere.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stack {
    pub(super) at: Vec2,
    pub(super) radius: f32,
    pub(super) chips: Chips,
}

#[derive(Clone, Copy, Debug)]
struct Slide {
    stack: Stack,
    to: Vec2,
    progress: Tween<f32>,
    /// The bet that it will join. Without one, it fades as it arrives.
    joins: Option<Bet>,
    /// Winnings first come from the house.
    arrival: Tween<f32>,
}

#[derive(Clone, Copy, Debug)]
struct Figure {
    net: i64,
    at: Vec2,
    progress: Tween<f32>,
}

#[derive(Clone, Debug)]
struct Remark {
    text: String,
    at: Vec2,
    seconds_left: f32,
}

#[derive(Clone, Debug)]
pub(super) struct Motion {
    /// Reduced motion: chips are simply where they belong.
    pub(super) is_calm: bool,
    slides: Vec<Slide>,
    figures: Vec<Figure>,
    remark: Option<Remark>,
    sparks: Emitter,
}

impl Default for Motion {
    fn default() -> Self {
        let sparks = Emitter::new(Vec2::Y * 380.0, 2.2);
        Self { is_calm: false, slides: Vec::new(), figures: Vec::new(), remark: None, sparks }
    }
}

impl Motion {
    /// Slides chips onto a bet.
    pub(super) fn send(&mut self, stack: Stack, to: Vec2, bet: Bet, delay: f32) {
        self.slide(stack, to, delay, Some(bet), false);
    }

    pub(super) fn bring_home(&mut self, stack: Stack, delay: f32) {
        self.slide(stack, HOME, delay, None, false);
    }

    /// Sets winnings down beside a stake, then slides them home.
    pub(super) fn pay(&mut self, stake: Stack, chips: Chips, rng: &mut Rng) {
        let beside = stake.at + Vec2::X * (stake.radius * 2.1).copysign(HOUSE.x - stake.at.x);
        self.slide(Stack { at: beside, chips, ..stake }, HOME, PAYDAY_SECONDS, None, true);
        self.float(stake, chips as i64);
        let count = if self.is_calm { 0 } else { (8 + 4 * chips / stake.chips.max(1)).min(90) };
        let mut spark = Particle::new(stake.at, 3.5, art::GOLD, 1.0);
        spark.velocity.y = -90.0;
        self.sparks.burst(spark, count as usize, 150.0 + 3.0 * count as f32, rng);
    }

    pub(super) fn rake(&mut self, stack: Stack) {
        self.slide(stack, HOUSE, 0.3, None, false);
        self.float(stack, -(stack.chips as i64));
    }

    /// Says why something cannot be done, above `at`.
    pub(super) fn remark(&mut self, text: String, at: Vec2) {
        self.remark = Some(Remark { text, at, seconds_left: REMARK_SECONDS });
    }

    pub(super) fn drop_remark(&mut self) {
        self.remark = None;
    }

    /// The chips of a bet that have yet to get there.
    pub(super) fn bound_for(&self, bet: Bet) -> Chips {
        self.slides.iter().filter(|slide| slide.joins == Some(bet)).map(|slide| slide.stack.chips).sum()
    }

    pub(super) fn is_moving(&self) -> bool {
        !(self.slides.is_empty() && self.figures.is_empty() && self.sparks.is_empty())
            || self.remark.is_some()
    }

    pub(super) fn update(&mut self, dt: f32) {
        self.slides.retain_mut(|slide| {
            slide.progress.update(dt);
            slide.arrival.update(dt);
            slide.progress.is_moving()
        });
        self.figures.retain_mut(|figure| {
            figure.progress.update(dt);
            figure.progress.is_moving()
        });
        self.remark.take_if(|remark| {
            remark.seconds_left -= dt;
            remark.seconds_left <= 0.0
        });
        self.sparks.update(dt);
    }

    /// `ahead` is how far the frame lies past the latest tick, in seconds.
    pub(super) fn draw(&self, canvas: &mut Canvas, ahead: f32, blend: f32) {
        let now = |mut tween: Tween<f32>| {
            tween.update(ahead);
            tween.value()
        };
        for Slide { stack, to, progress, joins, arrival } in &self.slides {
            let (progress, arrival) = (now(*progress), now(*arrival));
            canvas.scope(|canvas| {
                let fading = if joins.is_some() { 1.0 } else { (1.0 - progress) * 4.0 };
                canvas.opacity(fading.min(arrival * 3.0).min(1.0));
                art::stack(
                    canvas,
                    HOUSE.lerp(stack.at, arrival).lerp(*to, progress),
                    stack.radius,
                    stack.chips,
                );
            });
        }
        self.sparks.draw(canvas, blend);
        for Figure { net, at, progress } in &self.figures {
            let progress = now(*progress);
            let rise = if self.is_calm { 0.0 } else { 18.0 * Ease::Out.at(progress) };
            canvas.scope(|canvas| {
                canvas.opacity((progress * 10.0).min((1.0 - progress) * 4.0).min(1.0));
                let style = theme::STRONG.size(17.0).color(art::color_of(*net)).centered();
                let (text, at) = (signed(*net), *at - Vec2::Y * rise);
                let width = canvas.text_width(&text, style) + 16.0;
                canvas.rounded_rect(Rect::around(at, width, 24.0), 12.0, theme::ROOM.alpha(0.88));
                canvas.text(&text, at, style);
            });
        }
        if let Some(remark) = &self.remark {
            canvas.scope(|canvas| remark.draw(canvas));
        }
    }

    fn slide(&mut self, stack: Stack, to: Vec2, delay: f32, joins: Option<Bet>, is_from_house: bool) {
        let progress = Tween::new(0.0, 1.0, SLIDE_SECONDS, Ease::InOut).after(delay);
        let arrival =
            if is_from_house { Tween::new(0.0, 1.0, SLIDE_SECONDS, Ease::Out) } else { Tween::at(1.0) };
        if !self.is_calm && stack.chips > 0 {
            self.slides.push(Slide { stack, to, progress, joins, arrival });
        }
    }

    fn float(&mut self, over: Stack, net: i64) {
        let at = over.at - Vec2::Y * (over.radius + 8.0);
        self.figures.push(Figure { net, at, progress: Tween::new(0.0, 1.0, FIGURE_SECONDS, Ease::Linear) });
    }
}

impl Remark {
    fn draw(&self, canvas: &mut Canvas) {
        let style = theme::BODY.size(17.0).bold().color(theme::INK).centered();
        canvas.opacity(((REMARK_SECONDS - self.seconds_left) * 10.0).min(self.seconds_left * 4.0).min(1.0));
        let width = (canvas.text_width(&self.text, style) + 32.0).min(STAGE.width - 40.0);
        let center = STAGE.inset_by(width / 2.0 + 16.0, 24.0).clamp(self.at - Vec2::Y * 28.0);
        let bubble = Rect::around(center, width, 38.0);
        canvas.shadow(bubble.offset(Vec2::Y * 4.0), 10.0, 18.0, Color::BLACK.alpha(0.5));
        canvas.rounded_rect(bubble, 10.0, theme::IVORY);
        canvas.polygon(&[self.at, self.at + vec2(-9.0, -11.0), self.at + vec2(9.0, -11.0)], theme::IVORY);
        canvas.label(&self.text, bubble.inset_by(12.0, 0.0), style);
    }
}
