//! Chips that slide, and the label and sparks that mark a win or a loss.

use parlor_engine::{
    Canvas, Context, Draw, Ease, Emitter, Object, Particle, Rect, Sound, Tween, Vec2, theme, vec2,
};

use super::{Effects, value_in_frame};
use crate::rules::{Bet, Chips};
use crate::text::signed;
use crate::view::art::{self, Stack};

/// How long after a roll the winnings lie beside their stake.
pub(crate) const PAYOUT_DELAY_SECONDS: f32 = 0.7;
const SLIDE_SECONDS: f32 = 0.34;
const LABEL_SECONDS: f32 = 1.3;

/// Where the house keeps its chips.
fn house(stage: Rect) -> Vec2 {
    vec2(stage.width * 0.42, 60.0)
}

/// A stack of chips on its way to a bet, the rack or the house.
#[derive(Clone)]
pub(crate) struct Slide {
    stack: Stack,
    to: Vec2,
    progress: Tween<f32>,
    /// Winnings first slide in from the house.
    entry: Tween<f32>,
    /// The bet that it will join. Without one, it fades as it arrives.
    joins: Option<Bet>,
    sound: Option<Sound>,
}

impl Slide {
    fn new(stack: Stack, to: Vec2) -> Self {
        let progress = Tween::new(0.0, 1.0, SLIDE_SECONDS, Ease::InOut);
        Self { stack, to, progress, entry: Tween::at(1.0), joins: None, sound: None }
    }

    pub(crate) fn to_bet(stack: Stack, bet: Bet, at: Vec2) -> Self {
        Self { joins: Some(bet), ..Self::new(stack, at) }
    }

    pub(crate) fn to_rack(stack: Stack) -> Self {
        Self::new(stack, art::RACK)
    }

    pub(crate) fn after(self, seconds: f32) -> Self {
        Self { progress: self.progress.after(seconds), ..self }
    }

    pub(crate) fn with_sound(self, sound: Sound) -> Self {
        Self { sound: Some(sound), ..self }
    }

    /// The chips that it is bringing to `bet`.
    pub(crate) fn chips_for(&self, bet: Bet) -> Chips {
        if self.joins == Some(bet) { self.stack.chips } else { 0 }
    }
}

impl Object<Effects> for Slide {
    fn start(&mut self, cx: &mut Context<Self, Effects>) {
        if let Some(sound) = self.sound.take().filter(|_| !cx.shared.has_played_chip_sound) {
            cx.shared.has_played_chip_sound = true;
            cx.tick.play(sound);
        }
        if cx.shared.reduced_motion || self.stack.chips == 0 {
            cx.destroy_self();
        }
    }

    fn update(&mut self, cx: &mut Context<Self, Effects>, dt: f32) {
        self.entry.update(dt);
        self.progress.update(dt);
        if !self.progress.is_moving() {
            cx.destroy_self();
        }
    }
}

impl Draw<Effects> for Slide {
    fn draw(&self, canvas: &mut Canvas, effects: &Effects, blend: f32) {
        let entry = value_in_frame(self.entry, blend);
        let progress = value_in_frame(self.progress, blend);
        let fade_out = if self.joins.is_some() { 1.0 } else { (1.0 - progress) * 4.0 };
        let at = house(effects.stage).lerp(self.stack.at, entry).lerp(self.to, progress);
        canvas.scope(|canvas| {
            canvas.opacity(fade_out.min(entry * 3.0).min(1.0));
            Stack { at, ..self.stack }.draw(canvas, effects.stage);
        });
    }
}

/// A win or a loss on one stake. It sets the chips moving, and floats above them as a signed number.
#[derive(Clone)]
pub(crate) struct WinOrLoss {
    stake: Stack,
    /// `None` for a loss. A small stake can win zero chips.
    winnings: Option<Chips>,
    progress: Tween<f32>,
    sparks: Emitter,
}

impl WinOrLoss {
    pub(crate) fn win(stake: Stack, winnings: Chips) -> Self {
        Self { winnings: Some(winnings), ..Self::loss(stake) }
    }

    pub(crate) fn loss(stake: Stack) -> Self {
        let progress = Tween::new(0.0, 1.0, LABEL_SECONDS, Ease::Linear);
        Self { stake, winnings: None, progress, sparks: Emitter::new(Vec2::Y * 380.0, 2.2) }
    }
}

impl Object<Effects> for WinOrLoss {
    fn start(&mut self, cx: &mut Context<Self, Effects>) {
        let stake = self.stake;
        let house = house(cx.shared.stage);
        let Some(chips) = self.winnings else {
            cx.spawn(Slide::new(stake, house).after(0.3));
            return;
        };
        let beside = stake.at + Vec2::X * (stake.radius * 2.1).copysign(house.x - stake.at.x);
        let slide = Slide::to_rack(Stack { at: beside, chips, ..stake }).after(PAYOUT_DELAY_SECONDS);
        cx.spawn(Slide { entry: Tween::new(0.0, 1.0, SLIDE_SECONDS, Ease::Out), ..slide });
        if !cx.shared.reduced_motion {
            let count = (8 + 4 * chips / stake.chips.max(1)).min(90);
            let spark =
                Particle { velocity: vec2(0.0, -90.0), ..Particle::new(stake.at, 3.5, art::GOLD, 1.0) };
            self.sparks.burst(spark, count as usize, 150.0 + 3.0 * count as f32, &mut cx.shared.rng);
        }
    }

    fn update(&mut self, cx: &mut Context<Self, Effects>, dt: f32) {
        self.sparks.update(dt);
        self.progress.update(dt);
        if !self.progress.is_moving() {
            cx.destroy_self();
        }
    }
}

impl Draw<Effects> for WinOrLoss {
    fn draw(&self, canvas: &mut Canvas, effects: &Effects, blend: f32) {
        self.sparks.draw(canvas, blend);
        let progress = value_in_frame(self.progress, blend);
        let rise = if effects.reduced_motion { 0.0 } else { 18.0 * Ease::Out.at(progress) };
        let at = self.stake.at - Vec2::Y * (self.stake.radius + 8.0 + rise);
        let net = self.winnings.map_or(-(self.stake.chips as i64), |chips| chips as i64);
        let text = signed(net);
        let style = theme::STRONG.size(17.0).color(art::color_of(net)).centered();
        let width = canvas.text_width(&text, style) + 16.0;
        canvas.scope(|canvas| {
            canvas.opacity((progress * 10.0).min((1.0 - progress) * 4.0).min(1.0));
            canvas.rounded_rect(Rect::around(at, width, 24.0), 12.0, theme::ROOM.alpha(0.88));
            canvas.text(&text, at, style);
        });
    }
}
