//! Draws the review's cards and its timeline.

use parlor_engine::{Canvas, Color, Rect, Texts, Vec2, theme, vec2};

use super::ReviewScreen;
use super::layout::{Layout, Shelf};
use crate::rules::{Card, opponent};
use crate::view::art::{self, Face, Fan, Pose};

impl ReviewScreen {
    pub(super) fn draw_position(&self, canvas: &mut Canvas, layout: &Layout, texts: &Texts) {
        canvas.rounded_rect(layout.position, theme::CORNER, theme::FELT.darken(0.3));
        self.draw_hand(canvas, layout, false, texts);
        self.draw_hand(canvas, layout, true, texts);
        self.draw_moves(canvas, layout, texts);
    }

    /// The cards that this turn plays stand out towards the middle.
    fn draw_hand(&self, canvas: &mut Canvas, layout: &Layout, is_mine: bool, texts: &Texts) {
        let Shelf { label, row, .. } = layout.hands[usize::from(is_mine)];
        let name = texts.get(if is_mine { "review-yours" } else { "review-theirs" });
        canvas.label(&name, label, theme::STRONG.size(17.0));
        let hand = self.hand(is_mine);
        let fan = Fan::new(&hand, row, layout.row_pitch);
        let lift = Vec2::Y * if is_mine { -10.0 } else { 10.0 };
        for (index, &card) in hand.iter().enumerate() {
            let offset = if self.cards_played(self.turn).contains(&card) { lift } else { Vec2::ZERO };
            let pose = fan.face_up(index);
            art::card(canvas, Some(card), Pose { at: pose.at + offset, ..pose }, layout.face);
        }
    }

    /// The play to beat, the move that was made and, after a mistake, the move that wins.
    fn draw_moves(&self, canvas: &mut Canvas, layout: &Layout, texts: &Texts) {
        let [on, made, better] = layout.moves;
        let mut draw = |shelf, label: &str, color, cards: &[Card], no_cards| {
            draw_shelf(canvas, shelf, label, color);
            draw_cards_or(canvas, shelf, layout.face, cards, &texts.get(no_cards));
        };
        let to_beat = self.turn.checked_sub(1).map_or(&[][..], |turn| self.cards_played(turn));
        draw(on, &texts.get("review-to-beat"), theme::IVORY, to_beat, "review-lead");

        let played = self.cards_played(self.turn);
        let mover =
            texts.get(if self.is_mine(self.turn) { "review-you-played" } else { "review-they-played" });
        let no_cards = if self.turn < self.seen.history.len() { "pass" } else { "surrender" };
        if let Some(mistake) = self.mistake().filter(|mistake| mistake.turn == self.turn) {
            draw(made, &format!("✗ {mover}"), theme::BAD.lighten(0.35), played, no_cards);
            let label = format!("✓ {}", texts.get("review-better"));
            let winning = mistake.better.map_or_else(Vec::new, |play| play.pick(&mistake.hand));
            draw(better, &label, theme::GOOD, &winning, "pass");
        } else {
            draw(made, &mover, theme::IVORY, played, no_cards);
        }
    }

    /// A mark for each turn: the player's below the line, and the other's above it. A pass is hollow.
    pub(super) fn draw_timeline(&self, canvas: &mut Canvas, line: Rect) {
        let turns = self.turn_count();
        canvas.line(line.at(0.0, 0.5), line.at(1.0, 0.5), 1.0, theme::IVORY.alpha(0.12));
        for turn in 0..turns {
            let cell = line.column(turn, turns, 0.0);
            if turn == self.turn {
                canvas.outline(cell.centered(cell.width.min(28.0), cell.height), 7.0, 2.0, theme::ACCENT);
            }
            let at = cell.at(0.5, if self.is_mine(turn) { 0.73 } else { 0.27 });
            let color = if self.is_mine(turn) { theme::IVORY } else { theme::MUTED.alpha(0.7) };
            if self.mistake().is_some_and(|mistake| mistake.turn == turn) {
                for arm in [vec2(5.0, 5.0), vec2(5.0, -5.0)] {
                    canvas.line(at - arm, at + arm, 3.5, theme::BAD);
                }
            } else if !self.cards_played(turn).is_empty() {
                canvas.circle(at, 4.5, color);
            } else {
                canvas.ring(at, 3.5, 1.5, color);
            }
        }
    }

    /// Empty for a pass or a surrender.
    fn cards_played(&self, turn: usize) -> &[Card] {
        self.seen.history.get(turn).map_or(&[], |turn| &turn.cards)
    }

    fn is_mine(&self, turn: usize) -> bool {
        let loser = self.seen.ending.map(|ending| opponent(ending.winner));
        self.seen.history.get(turn).map(|turn| turn.seat).or(loser) == self.seen.seat
    }

    /// The player's hand, or the other's, before the turn that is showing.
    fn hand(&self, is_mine: bool) -> Vec<Card> {
        let later = self
            .seen
            .history
            .iter()
            .skip(self.turn)
            .filter(|turn| (Some(turn.seat) == self.seen.seat) == is_mine);
        let left = if is_mine { &self.seen.hand } else { &self.seen.revealed };
        let mut hand: Vec<_> = later.flat_map(|turn| &turn.cards).chain(left).copied().collect();
        hand.sort();
        hand
    }
}

fn draw_shelf(canvas: &mut Canvas, shelf: Shelf, label: &str, color: Color) {
    canvas.rounded_rect(shelf.area, theme::CORNER, theme::ROOM.alpha(0.35));
    canvas.label(label, shelf.label, theme::STRONG.size(17.0).color(color));
}

/// Draws `cards`, or the text `no_cards` if there are none.
fn draw_cards_or(canvas: &mut Canvas, Shelf { row, .. }: Shelf, face: Face, cards: &[Card], no_cards: &str) {
    art::row(canvas, cards, row, face);
    if cards.is_empty() {
        canvas.text(
            no_cards,
            row.center,
            theme::BODY.color(theme::IVORY.alpha(0.75)).centered().fit(row.width),
        );
    }
}
