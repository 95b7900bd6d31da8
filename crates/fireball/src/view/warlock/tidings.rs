//! What the player is told in words: the countdown, knockouts, and who took the round.

use parlor_engine::{Canvas, Drawing, Ease, Play, Rect, STAGE, Seat, Vec2, theme};

use super::PLATE;
use super::scoreboard::{hue, round_name, side_color, side_name};
use crate::rules::warlock::{Phase, Warlock};
use crate::view::art;
use crate::view::company::Company;
use crate::view::{Fireball, signs, sounds};

const KNOCKOUT_SECONDS: f32 = 4.5;
const MOST_KNOCKOUTS: usize = 4;
const SIGN: Vec2 = STAGE.at(0.5, 0.42);

#[derive(Debug, Default)]
pub(super) struct Tidings {
    /// Who went out, by whose hand, and how many seconds ago. The latest is last.
    knockouts: Vec<(Seat, Option<Seat>, f32)>,
    /// The second of the countdown that was last sounded.
    beat: Option<u32>,
}

impl Tidings {
    pub(super) fn note_knockout(&mut self, victim: Seat, by: Option<Seat>) {
        if self.knockouts.len() == MOST_KNOCKOUTS {
            self.knockouts.remove(0);
        }
        self.knockouts.push((victim, by, 0.0));
    }

    pub(super) fn update(&mut self, arena: &Warlock, play: &mut Play<Fireball>) {
        self.knockouts.iter_mut().for_each(|knockout| knockout.2 += play.dt);
        self.knockouts.retain(|knockout| knockout.2 < KNOCKOUT_SECONDS);
        let beat = (arena.phase == Phase::Countdown)
            .then(|| (arena.tuning().round.countdown - arena.seconds).ceil() as u32);
        if std::mem::replace(&mut self.beat, beat) != beat && beat.is_some() {
            play.tick.play(sounds::BEEP);
        }
    }

    pub(super) fn draw(&self, arena: &Warlock, company: &Company, canvas: &mut Canvas, drawing: &Drawing) {
        let (texts, times) = (drawing.texts, arena.tuning().round);
        self.draw_knockouts(company, canvas, drawing);
        match arena.phase {
            Phase::Shop if company.is_online => {
                let seconds = (times.shop - arena.seconds).ceil() as u32;
                signs::banner(
                    &texts.with("shop-waiting", &[("seconds", seconds.into())]),
                    SIGN,
                    21.0,
                    theme::IVORY,
                    canvas,
                );
            }
            Phase::Countdown => signs::countdown(
                times.countdown - arena.seconds,
                &round_name(arena, texts),
                SIGN,
                canvas,
                drawing,
            ),
            Phase::Fight => {
                signs::countdown(-arena.seconds, "", SIGN, canvas, drawing);
                if drawing.is_playing && arena.living(drawing.seat).is_none() {
                    let message =
                        if arena.round < arena.terms.rounds { "out-of-round" } else { "out-of-last-round" };
                    signs::banner(&texts.get(message), STAGE.at(0.5, 0.935), 18.0, theme::IVORY, canvas);
                }
            }
            Phase::Aftermath(team) => {
                let yours = arena.fighters.get(drawing.seat.index()).map(|me| me.team);
                let (text, color) = match arena.fighters.iter().find(|fighter| Some(fighter.team) == team) {
                    Some(_) if team == yours => (texts.get("round-yours").into_owned(), theme::ACCENT),
                    Some(winner) => {
                        let name = side_name(arena, winner, company, texts);
                        (texts.with("round-winner", &[("name", name.into())]), side_color(arena, winner))
                    }
                    None => (texts.get("result-nobody").into_owned(), theme::IVORY),
                };
                let shown = Ease::Out.at(arena.seconds.min(times.aftermath - arena.seconds) / 0.3);
                canvas.opacity(shown);
                signs::banner(
                    &text,
                    STAGE.at(0.5, 0.2) + Vec2::Y * 16.0 * (1.0 - shown),
                    32.0,
                    color,
                    canvas,
                );
            }
            Phase::Shop | Phase::Over => {}
        }
    }

    fn draw_knockouts(&self, company: &Company, canvas: &mut Canvas, drawing: &Drawing) {
        let texts = drawing.texts;
        let name = |seat| company.name_for(drawing.seat, seat, hue(seat), texts);
        for (&(victim, by, age), row) in self.knockouts.iter().rev().zip(0_u8..) {
            let text = match by {
                Some(by) => {
                    texts.with("knocked-out-by", &[("name", name(victim).into()), ("by", name(by).into())])
                }
                None => texts.with("lost-to-lava", &[("name", name(victim).into())]),
            };
            canvas.scope(|canvas| {
                canvas.opacity(Ease::Out.at(age.min(KNOCKOUT_SECONDS - age) / 0.3));
                let style = theme::BODY
                    .size(15.0)
                    .color(art::color(hue(by.unwrap_or(victim))).lighten(0.3))
                    .centered();
                let width = (canvas.text_width(&text, style) + 28.0).min(300.0);
                let pill = Rect::new(STAGE.width - 16.0 - width, 76.0 + 36.0 * f32::from(row), width, 30.0);
                canvas.rounded_rect(pill, 15.0, PLATE);
                canvas.label(&text, pill.inset_by(12.0, 0.0), style);
            });
        }
    }
}
