//! The roster, the countdown, the flame button and whatever else is drawn over the field.

use parlor_engine::theme::{self, GAP};
use parlor_engine::{Canvas, Color, Device, Drawing, FILL, Pad, Play, Rect, Rules, Seat, Vec2};

use super::ClassicView;
use super::controls::{self, Controls};
use crate::rules::classic::{COUNTDOWN_TICKS, Classic, LIVES, Motion};
use crate::rules::{Arena, MAX_ONLINE};
use crate::view::art::{self, PLATE, Portrait};
use crate::view::camera::FollowCamera;
use crate::view::controls::{ARM, SHOOT};
use crate::view::knockouts::{Knockout, KnockoutFeed};
use crate::view::layout::{CORNER_WIDTH, EDGE, Layout};
use crate::view::players::Players;
use crate::view::{Fireball, SCALE, controllers, signs};

const ROSTER_TOP: f32 = 16.0;
const ROSTER_HEIGHT: f32 = 44.0;
/// Of one card of the roster, with its gap.
const CARD_WIDTH: f32 = 140.0;
/// A phone's cards have no names.
const PHONE_CARD_WIDTH: f32 = 64.0;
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
    pub(super) fn offer_restart(&mut self, players: &Players, play: &mut Play<Fireball>) {
        self.seconds_out += play.dt;
        if self.seconds_out >= RESTART_DELAY_SECONDS {
            let width = (play.stage.width - 2.0 * EDGE).min(560.0);
            let banner = Rect::around(play.stage.at(0.5, 1.0) - Vec2::Y * 66.0, width, 84.0);
            play.ui.panel(banner);
            let [message, button] = banner.inset_by(24.0, 16.0).columns_of([FILL, 180.0], 0.0);
            let [headline, note] = message.rows_of([30.0, FILL], 0.0);
            if play.ui.primary_button(button, &play.texts.get("restart")) {
                play.restart();
            }
            let key = if players.is_shared() { "all-are-out" } else { "you-are-out" };
            play.ui.label(headline, &play.texts.get(key), theme::STRONG);
            play.ui.label(note, &play.texts.get("watching-on"), theme::CAPTION);
        }
    }

    pub(super) fn draw(
        &self,
        view: &ClassicView,
        camera: &FollowCamera,
        arena: &Classic,
        players: &Players,
        canvas: &mut Canvas,
        drawing: &Drawing,
    ) {
        let layout = Layout::of_frame(drawing);
        roster(arena, players, layout, canvas, drawing);
        let left = (COUNTDOWN_TICKS / Arena::TICKS_PER_SECOND) as f32 - seconds(arena, drawing);
        // A sideways phone has no room between the roster and the fighters.
        let sign = layout.stage.at(0.5, if layout.is_phone && !layout.is_upright { 0.76 } else { 0.24 });
        signs::countdown(left, &drawing.texts.get("countdown"), sign, canvas, drawing);
        for knockout in self.knockouts.iter() {
            announce(knockout, arena, players, canvas, drawing);
        }
        let on_stage = |fighter| camera.to_stage(view.drawn_position(fighter, drawing.blend), drawing.blend);
        for fighter in arena.fighters().filter(|_| !arena.is_over()) {
            let radius = fighter.radius() * SCALE * camera.framing.zoom;
            let hue = arena.stats(fighter.seat).hue;
            let name = || players.name_for(drawing.seat, fighter.seat, hue, drawing.texts);
            if players.is_here(drawing.seat, fighter.seat) {
                let color = if players.is_shared() { art::color(hue).lighten(0.4) } else { theme::IVORY };
                // Everyone starts on one spot, so the names of people who overlap are stacked.
                let earlier = (0..fighter.seat.0.min(arena.people)).filter(|_| players.is_shared());
                let is_near = |at: &Vec2| at.distance(fighter.position) < fighter.radius();
                let below = earlier.filter_map(|seat| arena.position(Seat(seat))).filter(is_near).count();
                name_tag(&name(), color, on_stage(fighter), radius + 28.0 * below as f32, layout, canvas);
            } else if players.is_named(fighter.seat) {
                let at = on_stage(fighter) - Vec2::Y * (radius + 16.0);
                signs::name(&name(), at, layout.small(theme::BODY, 15.0), layout, canvas);
            }
            if let Some(aim) = view.shared_controls.get(fighter.seat.index()).and_then(|own| own.aim.stick) {
                let center = on_stage(fighter);
                art::aim(canvas, center, radius, center + aim * (radius + 130.0), art::color(hue));
            }
        }
        if players.is_shared() {
            canvas.scope(|canvas| shared_hints(arena, players, layout, canvas, drawing));
        } else if let Some(me) =
            arena.fighter(drawing.seat).filter(|_| drawing.is_playing && !arena.is_over())
        {
            let center = on_stage(me);
            let radius = me.radius() * SCALE * camera.framing.zoom;
            let controls = &view.controls;
            let press = controls.thumbs.held().map(|(_, press)| press).filter(|_| layout.has_thumbs);
            flame_button(arena, controls, layout, canvas, drawing);
            canvas.scope(|canvas| hints(arena, layout, canvas, drawing));
            if let Some(press) = press {
                press.draw(&drawing.texts.get("spell-fireball"), art::FLAME, layout, canvas, drawing.texts);
            }
            let thumb_target = press.and_then(|press| controls::thumb_target(press.aim, arena, me, camera));
            let stick_target = controls.aim.stick.map(|aim| center + aim * (radius + 130.0));
            let target = thumb_target.map(|at| camera.to_stage(at, drawing.blend)).or(stick_target);
            if let Some(target) = target.or(drawing.pointer.filter(|_| controls.is_armed)) {
                art::aim(canvas, center, radius, target, art::FLAME);
            }
        }
    }
}

fn announce(knockout: &Knockout, arena: &Classic, players: &Players, canvas: &mut Canvas, drawing: &Drawing) {
    let texts = drawing.texts;
    let hue = arena.stats(knockout.victim).hue;
    let text = if knockout.victim == drawing.seat && !players.is_shared() {
        texts.get("you-are-out").into_owned()
    } else {
        texts.with("knocked-out", &[("name", players.name(knockout.victim, hue, texts).into())])
    };
    let opacity = knockout.opacity();
    let at = drawing.stage.at(0.5, 0.0) + Vec2::Y * (ROSTER_TOP + ROSTER_HEIGHT + 22.0 + 12.0 * opacity);
    canvas.text(&text, at, theme::STRONG.color(art::color(hue).alpha(opacity)).centered());
}

/// A card for each fighter; or in a crowd, yours and how many are left.
fn roster(arena: &Classic, players: &Players, layout: Layout, canvas: &mut Canvas, drawing: &Drawing) {
    let is_crowd = arena.seats() > MAX_ONLINE.into();
    let count = if is_crowd { 2 } else { arena.seats() };
    let is_compact = layout.is_phone && !is_crowd;
    let mut bar = Rect { y: ROSTER_TOP, height: ROSTER_HEIGHT, ..layout.stage };
    if layout.is_upright {
        [_, bar, _] = bar.columns_of([EDGE, FILL, CORNER_WIDTH], 0.0);
    }
    let width = (count as f32 * if is_compact { PHONE_CARD_WIDTH } else { CARD_WIDTH }).min(bar.width);
    let card =
        |index| bar.centered(width, bar.height).column(index, count, if is_compact { 3.0 } else { 8.0 });
    for seat in 0..if is_crowd { 1 } else { count } {
        roster_card(arena, Seat(seat as u16), players, canvas, card(seat), drawing);
    }
    if is_crowd {
        canvas.rounded_rect(card(1), ROSTER_HEIGHT / 2.0, PLATE);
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
    canvas.cached(
        ("fireball card", hue as u8, lives, &name, card.width as u32),
        card.inset(-24.0),
        |canvas| {
            let has_name = card.width > PHONE_CARD_WIDTH;
            let corner = if has_name { card.height / 2.0 } else { 10.0 };
            canvas.rounded_rect(card, corner, PLATE);
            canvas.outline(
                card.inset(0.75),
                corner,
                1.0,
                theme::IVORY.alpha(if players.is_here(drawing.seat, seat) { 0.45 } else { 0.08 }),
            );
            canvas.opacity(if lives == 0 { 0.35 } else { 1.0 });
            let portrait = Portrait { is_wincing: lives == 0, ..Portrait::looking(hue, Vec2::ZERO) };
            let (first_pip, scale) = if has_name {
                let [head, text] = card.inset_by(4.0, 5.0).columns_of([44.0, FILL], 0.0);
                let [name_row, pips] = text.rows_of([19.0, FILL], 0.0);
                portrait.draw(canvas, head.at(0.43, 0.5), 14.0);
                canvas.label(&name, name_row, Layout::of_frame(drawing).small(theme::STRONG, 15.0));
                (pips.at(0.0, 0.5) + Vec2::X * 4.5, 1.0)
            } else {
                portrait.draw(canvas, card.at(0.5, 0.38), 12.0);
                (card.at(0.5, 0.82) - Vec2::X * 18.2, 0.7)
            };
            for life in 0..LIVES {
                let pip = first_pip + Vec2::X * 13.0 * scale * f32::from(life);
                if life < lives {
                    canvas.circle(pip, 4.0 * scale, art::color(hue));
                } else {
                    canvas.ring(pip, 3.3 * scale, 1.2, theme::MUTED.alpha(0.5));
                }
            }
        },
    );
}

/// Above your fighter, or below it near the top of the field.
fn name_tag(name: &str, color: Color, center: Vec2, radius: f32, layout: Layout, canvas: &mut Canvas) {
    let away = if center.y - radius < ROSTER_TOP + ROSTER_HEIGHT + 40.0 { Vec2::Y } else { -Vec2::Y };
    let tip = layout.stage.inset(16.0).clamp(center + away * (radius + 12.0));
    canvas.polygon(&[tip, tip + away * 7.0 - Vec2::X * 6.0, tip + away * 7.0 + Vec2::X * 6.0], color);
    signs::name(name, tip + away * 18.0, layout.small(theme::STRONG, 15.0).color(color), layout, canvas);
}

/// What each person shoots with, along the bottom as the match begins.
fn shared_hints(arena: &Classic, players: &Players, layout: Layout, canvas: &mut Canvas, drawing: &Drawing) {
    let texts = drawing.texts;
    let seats = players.side_by_side();
    canvas.opacity(HINT_SECONDS - seconds(arena, drawing));
    for (index, &seat) in seats.iter().enumerate() {
        let Some(controller) = players.controller(seat) else { continue };
        let how = match controller.key(Pad::South) {
            Some(key) => texts.with("shoot-by-key", &[("key", controllers::key_name(key, drawing).into())]),
            None if controllers::is_screen(controller) => texts.get("shoot-by-tap").into(),
            None => texts.get("shoot-by-pad").into(),
        };
        let hue = arena.stats(seat).hue;
        let [_, row] = layout.stage.inset(EDGE).rows_of([FILL, 48.0], 0.0);
        let [name, line] = row.column(index, seats.len(), GAP).rows(0.0);
        canvas.label(
            &players.name(seat, hue, texts),
            name,
            theme::STRONG.size(17.0).color(art::color(hue)).centered(),
        );
        canvas.label(&how, line, theme::CAPTION.centered());
    }
}

fn flame_button(
    arena: &Classic,
    controls: &Controls,
    layout: Layout,
    canvas: &mut Canvas,
    drawing: &Drawing,
) {
    let button = controls::flame_button(layout);
    let center = button.center();
    let radius = button.width / 2.0;
    if controls.is_armed {
        canvas.glow(center, radius * 2.6, art::FLAME.alpha(0.7));
        canvas.circle(center, radius, art::FLAME);
        art::flame(canvas, center, radius * 17.0 / 15.0, theme::INK, art::FLAME_CORE);
        let message = drawing.texts.get(if arena.allows_casting() { "armed" } else { "armed-early" });
        let style = theme::STRONG.size(17.0).color(art::FLAME);
        signs::name(&message, center - Vec2::Y * (radius + 20.0), style, layout, canvas);
    } else {
        canvas.scope(|canvas| {
            canvas.opacity(if layout.has_thumbs && !arena.allows_casting() { 0.45 } else { 1.0 });
            art::flame_button(canvas, center, radius, controls.flame_highlight);
        });
    }
}

fn hints(arena: &Classic, layout: Layout, canvas: &mut Canvas, drawing: &Drawing) {
    let texts = drawing.texts;
    let opacity = HINT_SECONDS - seconds(arena, drawing);
    // A gamepad aims with its right stick, and has no button that arms.
    let arm = (texts.device() != Device::Gamepad).then(|| drawing.settings.key_label(ARM, texts));
    let shoot = drawing.settings.key_label(SHOOT, texts);
    let [walking, arming, shooting] = ["hint-walk", "hint-arm", "hint-shoot"].map(|key| texts.get(key));
    if !layout.has_corner_buttons() {
        let button = controls::flame_button(layout);
        let mut at = button.at(1.0, 0.5) + Vec2::X * GAP;
        if let Some(arm) = &arm {
            at.x += theme::DEFAULT.draw_key(canvas, at, arm) + 10.0;
        }
        canvas.opacity(opacity);
        let style = theme::CAPTION.size(17.0);
        at.x += canvas.text(&arming, at, style) + 28.0;
        at.x += theme::DEFAULT.draw_key(canvas, at, &shoot) + 10.0;
        canvas.text(&shooting, at, style);
        canvas.text(&walking, button.at(0.0, 0.5) - Vec2::X * 2.0 * GAP, style.right());
    } else if opacity > 0.0 {
        canvas.opacity(opacity);
        if layout.has_thumbs {
            signs::hints([&walking, &shooting, &arming], layout.hints(), canvas);
        } else {
            let arming = arm.map_or(arming.to_string(), |arm| format!("{arm} {arming}"));
            signs::hints([&walking, &arming, &format!("{shoot} {shooting}")], layout.hints(), canvas);
        }
    }
}
