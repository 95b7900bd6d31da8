//! The pictures of How to play.

use parlor_engine::{Canvas, HelpPage, Rect, Texts, Vec2, theme, vec2};

use super::figures::{self, Figure, Mood, placed};
use super::meadow::{self, Passage, ROAD};
use super::panel::card;
use crate::board::Cell;
use crate::review::MOST_STARS;

pub(super) const PAGES: &[HelpPage] = &[
    HelpPage::new("roll").picture(rolling),
    HelpPage::new("cells").picture(cells),
    HelpPage::new("dice").picture(dice),
    HelpPage::new("stars").picture(stars),
];

fn rolling(canvas: &mut Canvas, area: Rect, _: &Texts) {
    canvas.rounded_rect(area, theme::CORNER, theme::FELT.darken(0.1));
    theme::die(canvas, area.at(0.5, 0.27), 96.0, 0.2, 3);
    let spot = |cell: usize| area.at(0.17 + 0.22 * cell as f32, 0.72);
    canvas.line(spot(0), spot(3), 32.0, ROAD);
    (0..3).for_each(|cell| placed(canvas, spot(cell), 1.4, |canvas| meadow::plain(canvas, Vec2::X)));
    placed(canvas, spot(3), 1.5, figures::house);
    placed(canvas, spot(0), 1.5, |canvas| {
        Figure { gaze: Vec2::X, lift: 10.0, ..Figure::default() }.draw(canvas)
    });
}

fn cells(canvas: &mut Canvas, area: Rect, texts: &Texts) {
    let kinds = [
        (Cell::Forward(3), "cell-forward", 3),
        (Cell::Back(2), "cell-back", 2),
        (Cell::Goto(17), "cell-goto", 17),
        (Cell::Pit, "cell-pit", 0),
        (Cell::Mud, "cell-mud", 0),
        (Cell::Crow, "cell-crow", 0),
    ];
    for (mut row, (kind, message, count)) in area.inset(16.0).rows::<6>(4.0).into_iter().zip(kinds) {
        placed(canvas, row.cut_left(96.0).center(), 0.9, |canvas| {
            meadow::special(canvas, kind, Passage::Door)
        });
        canvas.label(&texts.with(message, &[("count", count.into())]), row, theme::BODY.size(21.0));
    }
}

fn dice(canvas: &mut Canvas, area: Rect, _: &Texts) {
    let dice: [(&[u8], _); 3] = [(&[1, 2, 3, 4, 5, 6], "∞"), (&[1, 2, 3], "×2"), (&[1], "×1")];
    let rows = area.centered(area.width - 60.0, 240.0).rows::<3>(theme::GAP);
    for (index, (row, (faces, uses))) in rows.into_iter().zip(dice).enumerate() {
        card(canvas, row, index == 1, 0.0);
        let mut row = row.inset_by(16.0, 0.0);
        canvas.label(uses, row, theme::HEADING.size(26.0).right());
        faces.iter().for_each(|&face| theme::die(canvas, row.cut_left(46.0).center(), 38.0, 0.0, face));
    }
}

fn stars(canvas: &mut Canvas, area: Rect, _: &Texts) {
    for star in 0..MOST_STARS {
        let side = f32::from(star) - 1.0;
        figures::star(canvas, area.at(0.5, 0.24) + vec2(side * 96.0, side.abs() * 20.0), 38.0, true);
    }
    placed(canvas, area.at(0.68, 0.68), 1.8, figures::heart);
    placed(canvas, area.at(0.32, 0.73), 2.2, |canvas| {
        Figure { mood: Mood::Glad, ..Figure::default() }.draw(canvas)
    });
}
