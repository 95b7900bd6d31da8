//! Who is ahead, and by how much.

use parlor_engine::{Canvas, Color, Drawing, Rect, Seat, Texts, Vec2, theme};

use super::PLATE;
use crate::rules::warlock::{Fighter, Phase, Warlock};
use crate::rules::{Hue, MOST_ONLINE};
use crate::view::art::{self, Portrait};
use crate::view::company::Company;

const BESIDE_FIELD: Rect = Rect::new(16.0, 16.0, 226.0, 0.0);
const HEADING_HEIGHT: f32 = 46.0;
const ROW_HEIGHT: f32 = 40.0;
const TEAM_LETTERS: [&str; 4] = ["A", "B", "C", "D"];

pub(in crate::view) fn hue(seat: Seat) -> Hue {
    Hue::deal(&Hue::ALL, seat)
}

pub(super) fn team_color(team: u16) -> Color {
    Color::hex([0x5cc8ff, 0xff7a66, 0xb6f05c, 0xe19bff][usize::from(team) % TEAM_LETTERS.len()])
}

fn team_letter(team: u16) -> &'static str {
    TEAM_LETTERS[usize::from(team) % TEAM_LETTERS.len()]
}

pub(in crate::view) fn team_badge(canvas: &mut Canvas, center: Vec2, team: u16) {
    canvas.circle(center, 7.5, team_color(team));
    canvas.text(team_letter(team), center, theme::STRONG.size(11.0).color(theme::INK).centered());
}

/// The name of a fighter's team, or without teams their own.
pub(in crate::view) fn side_name(
    arena: &Warlock,
    fighter: &Fighter,
    company: &Company,
    texts: &Texts,
) -> String {
    match arena.terms.teams {
        0 => company.name(fighter.seat, hue(fighter.seat), texts).into_owned(),
        _ => texts.with("team-name", &[("letter", team_letter(fighter.team).into())]),
    }
}

/// Everyone, the leading team first. Damage breaks ties only at the end, or the rows would swap with every hit.
pub(in crate::view) fn ranking(arena: &Warlock) -> Vec<&Fighter> {
    let (scores, mut fighters) = (arena.team_scores(), Vec::from_iter(&arena.fighters));
    fighters.sort_by(|a, b| {
        let [a, b] = [a, b].map(|fighter| scores[usize::from(fighter.team)]);
        if arena.is_over() { b.0.cmp(&a.0).then(b.1.total_cmp(&a.1)) } else { b.0.cmp(&a.0) }
    });
    fighters
}

pub(super) fn health_bar(canvas: &mut Canvas, bar: Rect, share: f32) {
    let color = if share > 0.5 {
        theme::ACCENT.mix(theme::GOOD, 2.0 * share - 1.0)
    } else {
        theme::BAD.mix(theme::ACCENT, 2.0 * share)
    };
    canvas.rounded_rect(bar.inset(-1.0), bar.height, Color::BLACK.alpha(0.7));
    canvas.rounded_rect(Rect { width: bar.width * share, ..bar }, bar.height / 2.0, color);
}

pub(in crate::view) fn round_name(arena: &Warlock, texts: &Texts) -> String {
    texts.with(
        "round-of",
        &[("round", u32::from(arena.round).into()), ("rounds", u32::from(arena.terms.rounds).into())],
    )
}

pub(super) fn draw_beside_field(arena: &Warlock, company: &Company, canvas: &mut Canvas, drawing: &Drawing) {
    let count = f32::from(arena.terms.fighters.min(MOST_ONLINE));
    let mut plate = Rect { height: HEADING_HEIGHT + count * ROW_HEIGHT + 8.0, ..BESIDE_FIELD };
    canvas.rounded_rect(plate, 16.0, PLATE);
    let heading = plate.cut_top(HEADING_HEIGHT).inset_by(14.0, 0.0);
    canvas.label(&round_name(arena, drawing.texts), heading, theme::STRONG.size(18.0).fit(130.0));
    let aside = match arena.terms.fighters > MOST_ONLINE {
        true => drawing.texts.with("fighters-left", &[("count", (arena.all_living().count() as u32).into())]),
        false => drawing.texts.get("points").into_owned(),
    };
    canvas.label(&aside, heading, theme::CAPTION.size(13.0).right());
    draw_rows(arena, company, canvas, plate.inset_by(6.0, 0.0), drawing);
}

/// A row for each fighter, from the top of `area`. Of a crowd, the best and you. The points are the team's.
pub(super) fn draw_rows(
    arena: &Warlock,
    company: &Company,
    canvas: &mut Canvas,
    mut area: Rect,
    drawing: &Drawing,
) {
    let (mut shown, scores, most) = (ranking(arena), arena.team_scores(), usize::from(MOST_ONLINE));
    if let Some(yours) =
        shown.iter().position(|fighter| fighter.seat == drawing.seat).filter(|at| *at >= most)
    {
        shown.swap(most - 1, yours);
    }
    for fighter in shown.into_iter().take(most) {
        let (mut row, hue) = (area.cut_top(ROW_HEIGHT), hue(fighter.seat));
        canvas.scope(|canvas| {
            if fighter.seat == drawing.seat {
                canvas.rounded_rect(row.inset_by(0.0, 1.0), 11.0, theme::IVORY.alpha(0.09));
            }
            let points = scores[usize::from(fighter.team)].0.to_string();
            canvas.label(
                &points,
                row.cut_right(44.0).inset_by(9.0, 0.0),
                theme::STRONG.size(19.0).tabular().right(),
            );
            canvas.opacity(if fighter.is_alive() { 1.0 } else { 0.4 });
            let head = row.cut_left(42.0).center();
            canvas.cached(
                ("warlock head", hue as u8, fighter.is_alive()),
                Rect::around(head, 84.0, 84.0),
                |canvas| {
                    Portrait { is_wincing: !fighter.is_alive(), ..Portrait::looking(hue, Vec2::ZERO) }
                        .draw(canvas, head, 12.0);
                },
            );
            if arena.terms.teams > 0 {
                team_badge(canvas, row.cut_right(24.0).center(), fighter.team);
            }
            let name = company.name_for(drawing.seat, fighter.seat, hue, drawing.texts);
            canvas.label(&name, row.cut_top(26.0).offset(Vec2::Y * 1.0), theme::STRONG.size(15.0));
            if arena.phase != Phase::Shop {
                health_bar(
                    canvas,
                    row.cut_top(6.0).inset(1.0),
                    fighter.health / arena.tuning().fighter.health,
                );
            } else {
                let spells = fighter.slots.into_iter().flatten();
                for (slot, index) in spells.zip(0_u8..) {
                    let at = row.at(0.0, 0.3) + Vec2::X * (4.0 + 11.0 * f32::from(index));
                    canvas.circle(at, 2.0 + 0.7 * f32::from(slot.level), super::icons::color(slot.spell));
                }
            }
        });
    }
}

pub(super) fn side_color(arena: &Warlock, fighter: &Fighter) -> Color {
    if arena.terms.teams > 0 { team_color(fighter.team) } else { art::color(hue(fighter.seat)) }
}
