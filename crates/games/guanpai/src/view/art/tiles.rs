//! Cards and ranks at the size of a line of text.

use parlor_engine::{Canvas, Color, Rect, Vec2, theme};

use super::courts::{self, BLUE};
use super::suits::{self, RED};
use crate::rules::{Card, Rank};

/// A rank's letter or figure, or a joker's mark.
pub(in crate::view) fn rank(canvas: &mut Canvas, rank: Rank, center: Vec2, color: Color) {
    let style = theme::STRONG.size(17.0).color(color).centered();
    match rank.letter() {
        'B' => courts::moon(canvas, center, color),
        'R' => courts::sun(canvas, center, color),
        'T' => drop(canvas.text("10", center, style.size(16.0))),
        letter => drop(canvas.text(&letter.to_string(), center, style)),
    }
}

/// A card's rank, over its suit if there is room.
pub(in crate::view) fn tile(canvas: &mut Canvas, card: Card, area: Rect) {
    let joker_color = if card.rank() == Rank::BIG_JOKER { RED } else { BLUE };
    let color = card.suit().map_or(joker_color, suits::color);
    canvas.rounded_rect(area, 4.0, theme::IVORY);
    match card.suit().filter(|_| area.height > 40.0) {
        Some(suit) => {
            rank(canvas, card.rank(), area.at(0.5, 0.3), color);
            suits::sign(canvas, suit, area.at(0.5, 0.72), 14.0, color);
        }
        None => rank(canvas, card.rank(), area.center(), color),
    }
}
