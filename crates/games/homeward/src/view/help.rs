//! The pictures of How to play.

use parlor_engine::{Canvas, FILL, HelpPage, Rect, Texts, Vec2, theme, vec2};

use super::board_art::{self, Passage, ROAD};
use super::board_layout::Print;
use super::figures::{Mood, WalkerSprite};
use super::sprites::{self, card, draw_at};
use crate::board::{Cell, Finish};
use crate::review::MAX_STARS;
use crate::setup::Figure;

pub(super) const PAGES: &[HelpPage] = &[
    HelpPage::new("roll").picture(rolling),
    HelpPage::new("cells").picture(cells),
    HelpPage::new("dice").picture(dice),
    HelpPage::new("finishes").picture(finishes),
    HelpPage::new("stars").picture(stars),
    HelpPage::new("race").picture(race),
];

fn rolling(canvas: &mut Canvas, area: Rect, _: &Texts) {
    canvas.rounded_rect(area, theme::CORNER, theme::FELT.darken(0.1));
    theme::die(canvas, area.at(0.5, 0.27), 96.0, 0.2, 3);
    let spot = |cell: usize| area.at(0.17 + 0.22 * cell as f32, 0.72);
    canvas.line(spot(0), spot(3), 32.0, ROAD);
    for cell in 0..3 {
        draw_at(canvas, spot(cell), 1.4, |canvas| board_art::plain_tile(canvas, Vec2::X));
    }
    draw_at(canvas, spot(3), 1.5, sprites::house);
    WalkerSprite { gaze: Vec2::X, lift: 10.0, ..WalkerSprite::default() }.draw_scaled(canvas, spot(0), 1.5);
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
    for (row, (kind, message, count)) in area.inset(16.0).rows::<6>(4.0).into_iter().zip(kinds) {
        let is_narrow = area.is_upright();
        let scale = if is_narrow { 1.4 } else { 0.9 };
        let [icon, meaning] = row.columns_of([if is_narrow { 112.0 } else { 96.0 }, FILL], 0.0);
        draw_at(canvas, icon.center(), scale, |canvas| {
            board_art::special_tile(canvas, kind, Passage::Door, Print::Fine)
        });
        let text = texts.with(message, &[("count", count.into())]);
        let style = theme::BODY.size(21.0);
        let height = canvas.paragraph_height(&text, meaning.width, style);
        canvas.paragraph(&text, meaning.centered(meaning.width, height + 0.1), style);
    }
}

fn dice(canvas: &mut Canvas, area: Rect, _: &Texts) {
    let dice: [(&[u8], _); 3] = [(&[1, 2, 3, 4, 5, 6], "∞"), (&[1, 2, 3], "×2"), (&[1], "×1")];
    let rows = area.centered(area.width - 60.0, 240.0).rows::<3>(theme::GAP);
    for (index, (row, (faces, uses))) in rows.into_iter().zip(dice).enumerate() {
        card(canvas, row, index == 1, 0.0);
        let row = row.inset_by(16.0, 0.0);
        canvas.label(uses, row, theme::HEADING.size(26.0).right());
        let mut slots = row.across(0.0);
        for &face in faces {
            theme::die(canvas, slots.take(46.0).center(), 38.0, 0.0, face);
        }
    }
}

/// Where a roll of 3 leaves a walker that is two steps from home, with each finish.
fn finishes(canvas: &mut Canvas, area: Rect, texts: &Texts) {
    for (row, finish) in area.inset_by(16.0, 8.0).rows::<4>(6.0).into_iter().zip(Finish::ALL) {
        let [name, road] = row.columns_of([row.width * 0.3, FILL], 0.0);
        canvas.label(&texts.get(&format!("finish-{}", finish.word())), name, theme::STRONG);
        let spot = |cell: usize| road.column(cell, 4, 0.0).at(0.5, 0.6);
        let scale = (row.height / 78.0).min(road.width / 260.0);
        canvas.line(spot(0), spot(2), 22.0 * scale, ROAD);
        for cell in 0..2 {
            draw_at(canvas, spot(cell), scale, |canvas| board_art::plain_tile(canvas, Vec2::X));
        }
        draw_at(canvas, spot(2), scale, sprites::house);
        let (cell, mood) = match finish {
            Finish::Exact => (3, Mood::Dismayed),
            Finish::Bounce => (1, Mood::Calm),
            Finish::Reach => (2, Mood::Glad),
            Finish::Stay => (0, Mood::Calm),
        };
        WalkerSprite::new(Figure::Child, mood).draw_scaled(canvas, spot(cell) + Vec2::Y * 6.0, scale * 0.9);
    }
}

fn race(canvas: &mut Canvas, area: Rect, _: &Texts) {
    let area = area.centered(area.width - 24.0, area.height.min(area.width * 0.62));
    for (index, figure) in Figure::ALL.into_iter().enumerate() {
        let place = area.row(index / 4, 2, theme::GAP).column(index % 4, 4, 0.0);
        WalkerSprite::new(figure, Mood::Calm).draw_in(canvas, place);
    }
}

fn stars(canvas: &mut Canvas, area: Rect, _: &Texts) {
    for star in 0..MAX_STARS {
        let side = f32::from(star) - 1.0;
        sprites::star(canvas, area.at(0.5, 0.24) + vec2(side * 96.0, side.abs() * 20.0), 38.0, true);
    }
    draw_at(canvas, area.at(0.68, 0.68), 1.8, sprites::heart);
    WalkerSprite { mood: Mood::Glad, ..WalkerSprite::default() }.draw_scaled(
        canvas,
        area.at(0.32, 0.73),
        2.2,
    );
}
