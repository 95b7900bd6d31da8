//! The roster, the countdown, the flame button and the other things that tell the player how it stands.

use parlor_engine::theme::{self, GAP};
use parlor_engine::{Canvas, Color, Drawing, Ease, Play, Rect, Rules, STAGE, Seat, Vec2, vec2};

use super::art::{self, Portrait};
use super::controls::{ARM, Hands, SHOOT};
use super::{Fireball, SCALE};
use crate::rules::{Arena, COUNTDOWN_TICKS, Event, LIVES, Motion, SEATS};

pub(super) const FLAME_BUTTON: Rect = Rect::around(vec2(STAGE.width / 2.0, STAGE.height - 50.0), 60.0, 60.0);
const ROSTER: Rect = Rect::new(STAGE.width / 2.0 - 420.0, 16.0, 840.0, 44.0);
const OUT_BANNER: Rect = Rect::around(vec2(STAGE.width / 2.0, STAGE.height - 66.0), 560.0, 84.0);
const PLATE: Color = theme::ROOM.darken(0.3).alpha(0.72);
/// The hints have faded out by this time into the match.
const HINT_SECONDS: f32 = 14.0;
const NEWS_SECONDS: f32 = 2.4;
/// The offer to start again waits this long, so that a last shot's key does not take it.
const MOURNING_SECONDS: f32 = 1.2;

#[derive(Debug, Default)]
pub(super) struct Hud {
    /// Who went out last, and how many seconds ago.
    news: Option<(Seat, f32)>,
    seconds_out: f32,
}

fn seconds(arena: &Arena, drawing: &Drawing) -> f32 {
    (arena.ticks() as f32 - 1.0 + drawing.blend).max(0.0) / Arena::TICKS_PER_SECOND as f32
}

impl Hud {
    pub(super) fn update(&mut self, events: &[Event], dt: f32) {
        self.news = self.news.map(|(seat, age)| (seat, age + dt)).filter(|news| news.1 < NEWS_SECONDS);
        for event in events {
            if let Event::Hit { victim, is_fatal: true, .. } = event {
                self.news = Some((*victim, 0.0));
            }
        }
    }

    /// For a player who is out. To watch on, they need do nothing.
    pub(super) fn offer_restart(&mut self, play: &mut Play<Fireball>) {
        self.seconds_out += play.dt;
        if self.seconds_out >= MOURNING_SECONDS {
            play.ui.panel(OUT_BANNER);
            let mut row = OUT_BANNER.inset_by(24.0, 16.0);
            if play.ui.primary_button(row.cut_right(180.0), &play.texts.get("restart")) {
                play.restart();
            }
            play.ui.label(row.cut_top(30.0), &play.texts.get("you-are-out"), theme::STRONG);
            play.ui.label(row, &play.texts.get("watching-on"), theme::CAPTION);
        }
    }

    pub(super) fn draw(&self, arena: &Arena, hands: &Hands, canvas: &mut Canvas, drawing: &Drawing) {
        for seat in 0..SEATS {
            roster_card(arena, Seat(seat as u16), canvas, ROSTER.column(seat, SEATS, 8.0), drawing);
        }
        countdown(seconds(arena, drawing), canvas, drawing);
        if let Some((seat, age)) = self.news {
            let (hue, texts) = (arena.standing(seat).hue, drawing.texts);
            let text = match seat == drawing.seat {
                true => texts.get("you-are-out").into_owned(),
                false => texts.with("knocked-out", &[("name", art::name(hue, texts).into())]),
            };
            let shown = Ease::Out.at(age.min(NEWS_SECONDS - age) / 0.3);
            canvas.text(
                &text,
                ROSTER.at(0.5, 1.0) + Vec2::Y * (22.0 + 12.0 * shown),
                theme::STRONG.color(art::color(hue).alpha(shown)).centered(),
            );
        }
        let Some(me) = arena.fighter(drawing.seat).filter(|_| !arena.is_over()) else { return };
        let (center, radius) = (me.previous.lerp(me.position, drawing.blend) * SCALE, me.radius() * SCALE);
        name_tag(canvas, center, radius, drawing);
        if drawing.is_playing {
            flame_button(arena, hands, canvas, drawing);
            let stick_target = hands.stick_aim.map(|aim| center + aim * (radius + 130.0));
            if let Some(target) = stick_target.or(drawing.pointer.filter(|_| hands.is_armed)) {
                art::aim(canvas, center, radius, target);
            }
        }
    }
}

/// Where you are walking to, and the ring of fire around you while you are armed.
pub(super) fn draw_under_fighters(arena: &Arena, is_armed: bool, canvas: &mut Canvas, drawing: &Drawing) {
    let Some(me) = arena.fighter(drawing.seat).filter(|_| drawing.is_playing && !arena.is_over()) else {
        return;
    };
    if let Motion::Walking(target) = me.motion {
        art::destination(canvas, target * SCALE);
    }
    if is_armed {
        let (center, orbit) =
            (me.previous.lerp(me.position, drawing.blend) * SCALE, me.radius() * SCALE + 8.0);
        canvas.glow(center, orbit * 2.0 + 12.0, art::FLAME.alpha(0.6));
        canvas.ring(center, orbit, 2.5, art::FLAME);
        let turn = if drawing.settings.reduced_motion() { 0.0 } else { 4.0 * seconds(arena, drawing) };
        for side in [-1.0, 1.0] {
            art::fireball(canvas, center + Vec2::from_angle(turn) * orbit * side, 3.5);
        }
    }
}

fn roster_card(arena: &Arena, seat: Seat, canvas: &mut Canvas, card: Rect, drawing: &Drawing) {
    let (hue, lives) = (arena.standing(seat).hue, arena.fighter(seat).map_or(0, |fighter| fighter.lives));
    let name =
        if seat == drawing.seat { drawing.texts.get("fighter-you") } else { art::name(hue, drawing.texts) };
    canvas.cached(("fireball card", hue as u8, lives, &name), card.inset(-24.0), |canvas| {
        canvas.rounded_rect(card, card.height / 2.0, PLATE);
        canvas.outline(
            card.inset(0.75),
            card.height / 2.0,
            1.0,
            theme::IVORY.alpha(if seat == drawing.seat { 0.45 } else { 0.08 }),
        );
        canvas.opacity(if lives == 0 { 0.35 } else { 1.0 });
        let mut rest = card.inset_by(4.0, 5.0);
        Portrait { is_wincing: lives == 0, ..Portrait::looking(hue, Vec2::ZERO) }.draw(
            canvas,
            rest.cut_left(44.0).at(0.43, 0.5),
            14.0,
        );
        canvas.label(&name, rest.cut_top(19.0), theme::STRONG.size(15.0));
        for life in 0..LIVES {
            let pip = rest.at(0.0, 0.5) + Vec2::X * (4.5 + 13.0 * f32::from(life));
            if life < lives {
                canvas.circle(pip, 4.0, art::color(hue));
            } else {
                canvas.ring(pip, 3.3, 1.2, theme::MUTED.alpha(0.5));
            }
        }
    });
}

fn countdown(seconds: f32, canvas: &mut Canvas, drawing: &Drawing) {
    let (left, center) = ((COUNTDOWN_TICKS / Arena::TICKS_PER_SECOND) as f32 - seconds, STAGE.at(0.5, 0.24));
    if left <= -1.0 {
        return;
    }
    let into_beat = seconds.fract();
    let pop =
        if drawing.settings.reduced_motion() { 1.0 } else { 0.6 + 0.4 * Ease::Back.at(into_beat / 0.3) };
    let style = theme::DISPLAY.size(92.0 * pop).centered();
    let fading = 1.0 - Ease::In.at(into_beat);
    if left > 0.0 {
        canvas.text(&left.ceil().to_string(), center, style.color(theme::IVORY.alpha(fading)));
        canvas.text(
            &drawing.texts.get("countdown"),
            center + Vec2::Y * 66.0,
            theme::STRONG.color(theme::MUTED).centered(),
        );
    } else {
        canvas.text(&drawing.texts.get("fight"), center, style.color(art::FLAME.alpha(fading)));
    }
}

/// Above your fighter, or below it near the top of the field.
fn name_tag(canvas: &mut Canvas, center: Vec2, radius: f32, drawing: &Drawing) {
    let away = if center.y - radius < ROSTER.bottom() + 40.0 { Vec2::Y } else { -Vec2::Y };
    let tip = STAGE.inset(16.0).clamp(center + away * (radius + 12.0));
    canvas.polygon(&[tip, tip + away * 7.0 - Vec2::X * 6.0, tip + away * 7.0 + Vec2::X * 6.0], theme::IVORY);
    canvas.text(&drawing.texts.get("fighter-you"), tip + away * 18.0, theme::STRONG.size(15.0).centered());
}

fn flame_button(arena: &Arena, hands: &Hands, canvas: &mut Canvas, drawing: &Drawing) {
    let (center, radius, texts) = (FLAME_BUTTON.center(), FLAME_BUTTON.width / 2.0, drawing.texts);
    if hands.is_armed {
        canvas.glow(center, radius * 2.6, art::FLAME.alpha(0.7));
        canvas.circle(center, radius, art::FLAME);
        art::flame(canvas, center, 34.0, theme::INK, art::FLAME_CORE);
        let message = if arena.allows_casting() { "armed" } else { "armed-early" };
        canvas.text(
            &texts.get(message),
            center - Vec2::Y * (radius + 20.0),
            theme::STRONG.size(17.0).color(art::FLAME).centered(),
        );
    } else {
        canvas.circle(center, radius, PLATE.lighten(0.12 * hands.flame_highlight));
        canvas.ring(center, radius - 1.0, 2.0, art::FLAME.alpha(0.45 + 0.55 * hands.flame_highlight));
        art::flame(canvas, center, 32.0, art::FLAME, art::FLAME_CORE);
    }
    canvas.scope(|canvas| {
        let mut at = center + Vec2::X * (radius + GAP);
        at.x += theme::key_cap(canvas, at, &drawing.settings.key_label(ARM, texts)) + 10.0;
        canvas.opacity(HINT_SECONDS - seconds(arena, drawing));
        let style = theme::CAPTION.size(17.0);
        at.x += canvas.text(&texts.get("hint-arm"), at, style) + 28.0;
        at.x += theme::key_cap(canvas, at, &drawing.settings.key_label(SHOOT, texts)) + 10.0;
        canvas.text(&texts.get("hint-shoot"), at, style);
        canvas.text(&texts.get("hint-walk"), center - Vec2::X * (radius + 2.0 * GAP), style.right());
    });
}
