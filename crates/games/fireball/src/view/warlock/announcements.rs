//! What the player is told in words: the countdown, knockouts, and who took the round.

use parlor_engine::{Canvas, Drawing, Ease, FILL, Play, Rect, Vec2, theme};

use super::scoreboard::{hue, round_name, side_color, side_name};
use super::{PLATE, scenery};
use crate::rules::warlock::{Phase, Warlock};
use crate::view::art;
use crate::view::knockouts::{Knockout, KnockoutFeed};
use crate::view::layout::{Layout, TOP_BAR_HEIGHT};
use crate::view::players::Players;
use crate::view::{Fireball, signs, sounds};

const KNOCKOUT_SECONDS: f32 = 4.5;
const MAX_KNOCKOUTS: u8 = 4;
/// More would hide the ground.
const MAX_PHONE_KNOCKOUTS: u8 = 2;

#[derive(Debug)]
pub(super) struct Announcements {
    pub(super) knockouts: KnockoutFeed,
    /// The second of the countdown that last beeped.
    last_beep: Option<u32>,
}

impl Default for Announcements {
    fn default() -> Self {
        Self { knockouts: KnockoutFeed::new(MAX_KNOCKOUTS, KNOCKOUT_SECONDS), last_beep: None }
    }
}

impl Announcements {
    pub(super) fn update(&mut self, arena: &Warlock, play: &mut Play<Fireball>) {
        self.knockouts.update(play.dt);
        let second = (arena.phase == Phase::Countdown)
            .then(|| (arena.tuning().round.countdown - arena.seconds).ceil() as u32);
        if second.is_some() && second != self.last_beep {
            play.tick.play(sounds::BEEP);
        }
        self.last_beep = second;
    }

    pub(super) fn draw(
        &self,
        arena: &Warlock,
        players: &Players,
        ground_center: Vec2,
        layout: Layout,
        canvas: &mut Canvas,
        drawing: &Drawing,
    ) {
        let texts = drawing.texts;
        let times = arena.tuning().round;
        let stage = layout.stage;
        let sign_center = ground_center - Vec2::Y * 46.0;
        self.draw_knockouts(arena, players, layout, canvas, drawing);
        match arena.phase {
            Phase::Shop if players.is_online => {
                let seconds = (times.shop - arena.seconds).ceil() as u32;
                signs::banner(
                    &texts.with("shop-waiting", &[("seconds", seconds.into())]),
                    sign_center,
                    21.0,
                    theme::IVORY,
                    layout,
                    canvas,
                );
            }
            Phase::Countdown => {
                signs::countdown(times.countdown - arena.seconds, "", sign_center, canvas, drawing);
                introduce_arena(arena, sign_center + Vec2::Y * 84.0, layout, canvas, drawing);
            }
            Phase::Fight => {
                signs::countdown(-arena.seconds, "", sign_center, canvas, drawing);
                if drawing.is_playing && !players.is_shared() && arena.living(drawing.seat).is_none() {
                    let message =
                        if arena.round < arena.config.rounds { "out-of-round" } else { "out-of-last-round" };
                    signs::banner(
                        &texts.get(message),
                        stage.at(0.5, 0.935),
                        18.0,
                        theme::IVORY,
                        layout,
                        canvas,
                    );
                }
            }
            Phase::Aftermath(team) => {
                let yours = arena.fighters.get(drawing.seat.index()).map(|me| me.team);
                let (text, color) = match arena.fighters.iter().find(|fighter| Some(fighter.team) == team) {
                    Some(_) if team == yours && !players.is_shared() => {
                        (texts.get("round-yours").into_owned(), theme::ACCENT)
                    }
                    Some(winner) => {
                        let name = side_name(arena, winner, players, texts);
                        (texts.with("round-winner", &[("name", name.into())]), side_color(arena, winner))
                    }
                    None => (texts.get("result-nobody").into_owned(), theme::IVORY),
                };
                let shown = Ease::Out.at(arena.seconds.min(times.aftermath - arena.seconds) / 0.3);
                canvas.opacity(shown);
                signs::banner(
                    &text,
                    stage.at(0.5, if layout.is_phone { 0.84 } else { 0.2 }) + Vec2::Y * 16.0 * (1.0 - shown),
                    32.0,
                    color,
                    layout,
                    canvas,
                );
            }
            Phase::Shop | Phase::Over => {}
        }
    }

    fn draw_knockouts(
        &self,
        arena: &Warlock,
        players: &Players,
        layout: Layout,
        canvas: &mut Canvas,
        drawing: &Drawing,
    ) {
        let texts = drawing.texts;
        let name = |seat| players.name_for(drawing.seat, seat, hue(arena, seat), texts);
        let is_shown = |knockout: &&Knockout| !layout.is_phone || knockout.row < MAX_PHONE_KNOCKOUTS;
        let top = if layout.is_upright { TOP_BAR_HEIGHT + 6.0 } else { 76.0 };
        for knockout @ &Knockout { victim, by, row, .. } in self.knockouts.iter().filter(is_shown) {
            let text =
                match by {
                    Some(by) => texts
                        .with("knocked-out-by", &[("name", name(victim).into()), ("by", name(by).into())]),
                    None => texts
                        .with(&format!("lost-to-{}", arena.kind().name()), &[("name", name(victim).into())]),
                };
            canvas.scope(|canvas| {
                canvas.opacity(knockout.opacity());
                let style = layout
                    .small(theme::BODY, 15.0)
                    .color(art::color(hue(arena, by.unwrap_or(victim))).lighten(0.3))
                    .centered();
                let width = (canvas.text_width(&text, style) + 28.0).min(460.0);
                let pill =
                    Rect::new(layout.stage.width - 16.0 - width, top + 36.0 * f32::from(row), width, 30.0);
                canvas.rounded_rect(pill, 15.0, PLATE);
                canvas.label(&text, pill.inset_by(12.0, 0.0), style);
            });
        }
    }
}

/// The round, its arena and what to expect there, on a plate that fits between the fighters' starting places.
fn introduce_arena(arena: &Warlock, center: Vec2, layout: Layout, canvas: &mut Canvas, drawing: &Drawing) {
    let texts = drawing.texts;
    let plate = Rect::around(center, if layout.is_phone { 284.0 } else { 310.0 }, 92.0);
    let [title, about] = plate.inset_by(12.0, 6.0).rows_of([28.0, FILL], 0.0);
    let name = format!("{} · {}", round_name(arena, texts), scenery::name(arena.kind(), texts));
    canvas.rounded_rect(plate, 14.0, PLATE);
    canvas.label(
        &name,
        title,
        theme::STRONG.size(18.0).color(scenery::hazard_color(arena.kind())).centered(),
    );
    canvas.paragraph(&scenery::about(arena.kind(), texts), about, theme::BODY.size(16.0).centered());
}
