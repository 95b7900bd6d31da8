//! Standings, shown as a podium.

use super::Ending;
use parlor_canvas::{Canvas, Color, Gradient};
use parlor_core::{Ease, FILL, Rect, Seat, Vec2};

const MIN_STEP_WIDTH: f32 = 104.0;
const MAX_STEP_WIDTH: f32 = 150.0;
/// Below the steps, for a name and a note.
const PLAQUE_HEIGHT: f32 = 48.0;
const MEDALS: [Color; 3] = [Color::hex(0xf2c14e), Color::hex(0xc3cad6), Color::hex(0xd0905c)];

/// Where a seat finished. See [`Outcome::standings`](crate::Outcome::standings).
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    seat: Seat,
    pub(crate) place: u16,
    name: String,
    note: String,
}

impl Standing {
    /// `place` is 1 for a winner, and is shared in a tie or a team.
    pub fn new(seat: Seat, place: u16, name: impl Into<String>) -> Self {
        Self { seat, place: place.max(1), name: name.into(), note: String::new() }
    }

    /// With a word or two under the name, such as "12 points".
    pub fn note(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }
}

/// As many of the best as fit, and always the player, from left to right. The winner is between the next two.
fn line_up(standings: &[Standing], player: Seat, room: usize) -> Vec<&Standing> {
    let mut shown = Vec::from_iter(standings.iter().take(room));
    if let Some(own) = standings.iter().skip(room).find(|standing| standing.seat == player) {
        shown.pop();
        shown.push(own);
    }
    if shown.len() > 2 {
        shown.swap(0, 1);
    }
    shown
}

/// The steps rise one after another, the winner's last. `standings` are in order of place.
pub(super) fn draw(
    canvas: &mut Canvas,
    area: Rect,
    standings: &[Standing],
    ending: &Ending,
    draw_figure: &dyn Fn(&mut Canvas, Seat, Rect),
) {
    let shown = line_up(standings, ending.seat, ((area.width / MIN_STEP_WIDTH) as usize).max(1));
    if shown.is_empty() {
        return;
    }
    let theme = ending.theme;
    let [above, plaques] = area.rows_of([FILL, PLAQUE_HEIGHT], 0.0);
    let width = (shown.len() as f32 * MAX_STEP_WIDTH).min(area.width - 8.0);
    let top_step = (above.height * 0.42).min(96.0);
    let figure_size = (above.height - top_step - 14.0).min(width / shown.len() as f32 - 12.0).min(120.0);
    canvas.rect(plaques, theme.control);
    for (index, standing) in shown.iter().enumerate() {
        let column = |row: Rect| row.centered(width, row.height).column(index, shown.len(), 4.0);
        let rank = usize::from(standing.place - 1).min(MEDALS.len());
        let rise = Ease::Out.at(((ending.seconds - 0.2 * (3 - rank) as f32) / 0.5).clamp(0.0, 1.0));
        let height = 26.0 + (top_step - 26.0) * rise * (3 - rank) as f32 / 3.0;
        let step = column(above).down(0.0).take_last(height);
        let color = MEDALS.get(rank).copied().unwrap_or(theme.muted.darken(0.25));
        if theme.is_flat {
            canvas.rect(step, color);
        } else {
            if rank == 0 {
                canvas.glow(
                    step.at(0.5, 0.0) - Vec2::Y * figure_size / 2.0,
                    figure_size,
                    color.alpha(0.3 * rise),
                );
            }
            canvas.rect(step, &Gradient::linear(step.min(), step.at(0.0, 1.0), color, color.darken(0.3)));
            canvas.rect(step.down(0.0).take(3.0), color.lighten(0.35));
        }
        let numeral = theme.heading().size((height * 0.55).clamp(17.0, 36.0)).color(color.darken(0.78));
        canvas.text(&standing.place.to_string(), step.center() + Vec2::Y, numeral.centered());
        let figure = Rect::around(step.at(0.5, 0.0) - Vec2::Y * figure_size / 2.0, figure_size, figure_size);
        canvas.scope(|canvas| draw_figure(canvas, standing.seat, figure));

        let note_height = if standing.note.is_empty() { 0.0 } else { 20.0 };
        let [name, note] = column(plaques).inset_by(0.0, 3.0).rows_of([FILL, note_height], 0.0);
        canvas.label(&standing.name, name, theme.strong().size(17.0).centered());
        canvas.label(&standing.note, note, theme.caption().centered());
    }
}

#[test]
fn the_player_is_on_the_podium_however_far_behind() {
    let standings = Vec::from_iter((0..20).map(|seat| Standing::new(Seat(seat), seat + 1, "")));
    let places =
        |player, room| Vec::from_iter(line_up(&standings, Seat(player), room).iter().map(|it| it.place));
    assert_eq!(places(17, 4), [2, 1, 3, 18]);
    assert_eq!(places(2, 4), [2, 1, 3, 4]);
    assert_eq!(places(0, 2), [1, 2]);
}
