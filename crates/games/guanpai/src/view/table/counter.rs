//! The card counter: how many of each rank the player has yet to see.

use parlor_engine::{Canvas, Rect, Texts, theme};

use super::layout::{Layout, ON_FELT};
use crate::rules::{Hand, Rank, Seen, opponent};
use crate::view::art;

pub(super) fn draw(canvas: &mut Canvas, seen: &Seen, layout: &Layout, texts: &Texts) {
    let Some(counter) = layout.counter else { return };
    let unseen = Hand::of(&seen.unseen());
    canvas.rounded_rect(counter.panel, theme::CORNER, theme::ROOM.alpha(0.82));
    let mut cells = counter.panel.inset(4.0);
    if counter.has_caption {
        canvas.label(
            &caption(seen, unseen, texts),
            cells.cut_top(28.0),
            theme::CAPTION.color(ON_FELT).centered(),
        );
    }
    let columns = Rank::all().count().div_ceil(counter.rows);
    for rank in Rank::all() {
        let row = cells.row(rank.index() / columns, counter.rows, 4.0);
        draw_cell(canvas, row.column(rank.index() % columns, columns, 2.0), rank, unseen);
    }
}

/// Only in Classic are the unseen cards all in the other hand.
fn caption(seen: &Seen, unseen: Hand, texts: &Texts) -> String {
    match seen.seat.filter(|_| !seen.setup.hidden) {
        Some(seat) => texts.with("counter-theirs", &[("count", seen.counts[opponent(seat).index()].into())]),
        None => texts.with("counter-unseen", &[("count", unseen.len().into())]),
    }
}

/// A rank that could make a bomb stands out.
fn draw_cell(canvas: &mut Canvas, cell: Rect, rank: Rank, unseen: Hand) {
    let count = unseen.count(rank);
    let is_bomb = count == 4 || (rank.is_joker() && unseen.has_rocket());
    let (fill, rank_color, count_color) = match count {
        0 => (theme::RAISED.alpha(0.3), theme::MUTED.alpha(0.5), theme::MUTED.alpha(0.5)),
        _ if is_bomb => (theme::ACCENT, theme::INK, theme::INK),
        _ => (theme::RAISED, theme::IVORY, theme::ACCENT),
    };
    canvas.rounded_rect(cell, 7.0, fill);
    art::rank(canvas, rank, cell.at(0.5, 0.28), rank_color);
    let figure = if count == 0 { "–".to_owned() } else { count.to_string() };
    canvas.text(&figure, cell.at(0.5, 0.76), theme::BODY.size(17.0).color(count_color).centered());
}
