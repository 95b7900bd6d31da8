//! The roster, the countdown, the flame button and whatever else is drawn over the field.

use parlor_engine::theme::{self, GAP};
use parlor_engine::{Canvas, Drawing, FILL, Play, Rect, Rules, STAGE, Seat, Vec2, vec2};

use super::ClassicView;
use super::controls::{Controls, FLAME_BUTTON};
use crate::rules::classic::{COUNTDOWN_TICKS, Classic, LIVES, Motion};
use crate::rules::{Arena, MAX_ONLINE};
use crate::view::art::{self, PLATE, Portrait};
use crate::view::controls::{ARM, SHOOT};
use crate::view::knockouts::{Knockout, KnockoutFeed};
use crate::view::players::Players;
use crate::view::{Fireball, SCALE, signs};

const ROSTER: Rect = Rect::new(0.0, 16.0, STAGE.width, 44.0);
/// Of one card of the roster, with its gap.
const CARD_WIDTH: f32 = 140.0;
const OUT_BANNER: Rect = Rect::around(vec2(STAGE.width / 2.0, STAGE.height - 66.0), 560.0, 84.0);
/// The hints have faded out by this time into the match.
const HINT_SECONDS: f32 = 14.0;
const KNOCKOUT_SECONDS: f32 = 2.4;
/// The offer to start again waits this long, so that a key meant for a last shot does not accept it.
const RESTART_DELAY_SECONDS: f32 = 1.2;

#[derive(Debug)]
pub(super) struct Hud {
    pub(super) knockouts: KnockoutFeed,
    seconds_out: f32,
}

impl Default for Hud {
    fn default() -> Self {
        Self { knockouts: KnockoutFeed::new(1, KNOCKOUT_SECONDS), seconds_out: 0.0 }
    }
}

fn seconds(arena: &Classic, drawing: &Drawing) -> f32 {
    (arena.ticks() as f32 - 1.0 + drawing.blend).max(0.0) / Arena::TICKS_PER_SECOND as f32
}

impl Hud {
    /// For a player who is out. If they ignore it, they watch the rest.
    pub(super) fn offer_restart(&mut self, play: &mut Play<Fireball>) {
        self.seconds_out += play.dt;
        if self.seconds_out >= RESTART_DELAY_SECONDS {
            play.ui.panel(OUT_BANNER);
            let [message, button] = OUT_BANNER.inset_by(24.0, 16.0).columns_of([FILL, 180.0], 0.0);
            let [headline, note] = message.rows_of([30.0, FILL], 0.0);
            if play.ui.primary_button(button, &play.texts.get("restart")) {
                play.restart();
            }
            play.ui.label(headline, &play.texts.get("you-are-out"), theme::STRONG);
            play.ui.label(note, &play.texts.get("watching-on"), theme::CAPTION);
        }
    }

    pub(super) fn draw(
        &self,
        view: &ClassicView,
        arena: &Classic,
        players: &Players,
        canvas: &mut Canvas,
        drawing: &Drawing,
    ) {
        roster(arena, players, canvas, drawing);
        let left = (COUNTDOWN_TICKS / Arena::TICKS_PER_SECOND) as f32 - seconds(arena, drawing);
        signs::countdown(left, &drawing.texts.get("countdown"), STAGE.at(0.5, 0.24), canvas, drawing);
        for knockout in self.knockouts.iter() {
            announce(knockout, arena, players, canvas, drawing);
        }
        let on_stage =
            |fighter| view.camera.to_stage(view.drawn_position(fighter, drawing.blend), drawing.blend);
        for fighter in arena.fighters().filter(|_| !arena.is_over()) {
            let radius = fighter.radius() * SCALE * view.camera.zoom;
            if fighter.seat == drawing.seat {
                name_tag(canvas, on_stage(fighter), radius, drawing);
            } else if let Some(name) = players.human_name(fighter.seat) {
                canvas.text(
                    name,
                    on_stage(fighter) - Vec2::Y * (radius + 16.0),
                    theme::BODY.size(15.0).centered(),
                );
            }
        }
        if let Some(me) = arena.fighter(drawing.seat).filter(|_| drawing.is_playing && !arena.is_over()) {
            let center = on_stage(me);
            let radius = me.radius() * SCALE * view.camera.zoom;
            let controls = &view.controls;
            flame_button(arena, controls, canvas, drawing);
            let stick_target = controls.aim.stick.map(|aim| center + aim * (radius + 130.0));
            if let Some(target) = stick_target.or(drawing.pointer.filter(|_| controls.is_armed)) {
                art::aim(canvas, center, radius, target, art::FLAME);
            }
        }
    }
}

fn announce(knockout: &Knockout, arena: &Classic, players: &Players, canvas: &mut Canvas, drawing: &Drawing) {
    let texts = drawing.texts;
    let hue = arena.stats(knockout.victim).hue;
    let text = if knockout.victim == drawing.seat {
        texts.get("you-are-out").into_owned()
    } else {
        texts.with("knocked-out", &[("name", players.name(knockout.victim, hue, texts).into())])
    };
    let opacity = knockout.opacity();
    let at = ROSTER.at(0.5, 1.0) + Vec2::Y * (22.0 + 12.0 * opacity);
    canvas.text(&text, at, theme::STRONG.color(art::color(hue).alpha(opacity)).centered());
}

/// A card for each fighter; or in a crowd, yours and how many are left.
fn roster(arena: &Classic, players: &Players, canvas: &mut Canvas, drawing: &Drawing) {
    let is_crowd = arena.seats() > MAX_ONLINE.into();
    let count = if is_crowd { 2 } else { arena.seats() };
    let card = |index| ROSTER.centered(count as f32 * CARD_WIDTH, ROSTER.height).column(index, count, 8.0);
    for seat in 0..if is_crowd { 1 } else { count } {
        roster_card(arena, Seat(seat as u16), players, canvas, card(seat), drawing);
    }
    if is_crowd {
        canvas.rounded_rect(card(1), ROSTER.height / 2.0, PLATE);
        let left = drawing.texts.with("fighters-left", &[("count", (arena.fighters_left() as u32).into())]);
        canvas.label(&left, card(1).inset(10.0), theme::STRONG.size(18.0).tabular().centered());
    }
}

/// Where you are walking to, and the ring of fire around you while you are armed.
pub(super) fn draw_under_fighters(arena: &Classic, is_armed: bool, canvas: &mut Canvas, drawing: &Drawing) {
    let Some(me) = arena.fighter(drawing.seat).filter(|_| drawing.is_playing && !arena.is_over()) else {
        return;
    };
    if let Motion::Walking(target) = me.motion {
        art::destination(canvas, target * SCALE);
    }
    if is_armed {
        let center = me.previous.lerp(me.position, drawing.blend) * SCALE;
        let orbit = me.radius() * SCALE + 8.0;
        canvas.glow(center, orbit * 2.0 + 12.0, art::FLAME.alpha(0.6));
        canvas.ring(center, orbit, 2.5, art::FLAME);
        let turn = if drawing.settings.reduced_motion() { 0.0 } else { 4.0 * seconds(arena, drawing) };
        for side in [-1.0, 1.0] {
            art::fireball(canvas, center + Vec2::from_angle(turn) * orbit * side, 3.5);
        }
    }
}

fn roster_card(
    arena: &Classic,
    seat: Seat,
    players: &Players,
    canvas: &mut Canvas,
    card: Rect,
    drawing: &Drawing,
) {
    let hue = arena.stats(seat).hue;
    let lives = arena.fighter(seat).map_or(0, |fighter| fighter.lives);
    let name = players.name_for(drawing.seat, seat, hue, drawing.texts);
    canvas.cached(("fireball card", hue as u8, lives, &name), card.inset(-24.0), |canvas| {
        canvas.rounded_rect(card, card.height / 2.0, PLATE);
        canvas.outline(
            card.inset(0.75),
            card.height / 2.0,
            1.0,
            theme::IVORY.alpha(if seat == drawing.seat { 0.45 } else { 0.08 }),
        );
        canvas.opacity(if lives == 0 { 0.35 } else { 1.0 });
        let [head, text] = card.inset_by(4.0, 5.0).columns_of([44.0, FILL], 0.0);
        let [name_row, pips] = text.rows_of([19.0, FILL], 0.0);
        let portrait = Portrait { is_wincing: lives == 0, ..Portrait::looking(hue, Vec2::ZERO) };
        portrait.draw(canvas, head.at(0.43, 0.5), 14.0);
        canvas.label(&name, name_row, theme::STRONG.size(15.0));
        for life in 0..LIVES {
            let pip = pips.at(0.0, 0.5) + Vec2::X * (4.5 + 13.0 * f32::from(life));
            if life < lives {
                canvas.circle(pip, 4.0, art::color(hue));
            } else {
                canvas.ring(pip, 3.3, 1.2, theme::MUTED.alpha(0.5));
            }
        }
    });
}

/// Above your fighter, or below it near the top of the field.
fn name_tag(canvas: &mut Canvas, center: Vec2, radius: f32, drawing: &Drawing) {
    let away = if center.y - radius < ROSTER.bottom() + 40.0 { Vec2::Y } else { -Vec2::Y };
    let tip = STAGE.inset(16.0).clamp(center + away * (radius + 12.0));
    canvas.polygon(&[tip, tip + away * 7.0 - Vec2::X * 6.0, tip + away * 7.0 + Vec2::X * 6.0], theme::IVORY);
    canvas.text(&drawing.texts.get("fighter-you"), tip + away * 18.0, theme::STRONG.size(15.0).centered());
}

fn flame_button(arena: &Classic, controls: &Controls, canvas: &mut Canvas, drawing: &Drawing) {
    let center = FLAME_BUTTON.center();
    let radius = FLAME_BUTTON.width / 2.0;
    let texts = drawing.texts;
    if controls.is_armed {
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
        canvas.circle(center, radius, PLATE.lighten(0.12 * controls.flame_highlight));
        canvas.ring(center, radius - 1.0, 2.0, art::FLAME.alpha(0.45 + 0.55 * controls.flame_highlight));
        art::flame(canvas, center, 32.0, art::FLAME, art::FLAME_CORE);
    }
    canvas.scope(|canvas| {
        let mut at = center + Vec2::X * (radius + GAP);
        at.x += theme::DEFAULT.draw_key(canvas, at, &drawing.settings.key_label(ARM, texts)) + 10.0;
        canvas.opacity(HINT_SECONDS - seconds(arena, drawing));
        let style = theme::CAPTION.size(17.0);
        at.x += canvas.text(&texts.get("hint-arm"), at, style) + 28.0;
        at.x += theme::DEFAULT.draw_key(canvas, at, &drawing.settings.key_label(SHOOT, texts)) + 10.0;
        canvas.text(&texts.get("hint-shoot"), at, style);
        canvas.text(&texts.get("hint-walk"), center - Vec2::X * (radius + 2.0 * GAP), style.right());
    });
}
