//! Draws the review's cards and its timeline.

use parlor_engine::{Canvas, Color, Rect, Texts, Vec2, theme, vec2};

use super::ReviewScreen;
use super::layout::{LabelledRow, Layout};
use crate::rules::Card;
use crate::solver::Move;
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
        let LabelledRow { label, row, .. } = layout.hands[usize::from(is_mine)];
        let name = texts.get(if is_mine { "review-yours" } else { "review-theirs" });
        canvas.label(&name, label, theme::STRONG.size(17.0));
        let hand = &self.shown().hands[usize::from(!is_mine)];
        let played = self.shown().played.as_deref().unwrap_or_default();
        let fan = Fan::new(hand, row, layout.row_pitch);
        let lift = Vec2::Y * if is_mine { -10.0 } else { 10.0 };
        for (index, &card) in hand.iter().enumerate() {
            let offset = if played.contains(&card) { lift } else { Vec2::ZERO };
            let pose = fan.face_up(index);
            art::card(canvas, Some(card), Pose { at: pose.at + offset, ..pose }, layout.face);
        }
    }

    /// The play to beat, the move that was made, and a better move or else who is winning.
    fn draw_moves(&self, canvas: &mut Canvas, layout: &Layout, texts: &Texts) {
        let [on, made, better] = layout.moves;
        let turn = self.shown();
        let mut draw = |place, label: &str, color, cards: &[Card], no_cards| {
            draw_labelled_area(canvas, place, label, color);
            draw_cards_or(canvas, place, layout.face, cards, &texts.get(no_cards));
        };
        draw(on, &texts.get("review-to-beat"), theme::IVORY, &turn.to_beat, "review-lead");

        let is_mistake = self.review.is_mistake(self.turn);
        let is_mine = self.review.is_players_action(self.turn);
        let mover = texts.get(if is_mine { "review-you-played" } else { "review-they-played" });
        let (label, color) = if is_mistake {
            (format!("✗ {mover}"), theme::BAD.lighten(0.35))
        } else {
            (mover.into(), theme::IVORY)
        };
        match &turn.played {
            Some(cards) => draw(made, &label, color, cards, "pass"),
            None => draw(made, &label, color, &[], "review-surrendered"),
        }

        let hand = &turn.hands[usize::from(!turn.is_mine)];
        let cards_of = |play: Move| play.map_or_else(Vec::new, |play| play.pick(hand));
        if let Some(play) = turn.winning_move().filter(|_| is_mistake) {
            draw(better, &format!("✓ {}", texts.get("review-better")), theme::GOOD, &cards_of(play), "pass");
        } else if let Some(loss) = self.review.smaller_loss().filter(|loss| loss.turn == self.turn) {
            let label = texts.with("review-saving", &[("count", loss.cards_left.into())]);
            draw(better, &format!("✓ {label}"), theme::GOOD, &cards_of(loss.play), "pass");
        } else {
            let outlook = match turn.is_won() {
                Some(true) => "review-you-win",
                Some(false) => "review-they-win",
                None if self.is_working() => "review-solving",
                None => "review-too-deep",
            };
            draw(better, &texts.get("review-outlook"), theme::IVORY, &[], outlook);
        }
    }

    /// A mark for each turn: the player's below the line, and the other's above it. A pass is hollow, and a mistake
    /// a cross. The side that has a forced win is tinted.
    pub(super) fn draw_timeline(&self, canvas: &mut Canvas, line: Rect) {
        let turns = self.review.turns();
        let cell = |index| line.column(index, turns.len(), 0.0);
        let mut first = 0;
        for stretch in turns.chunk_by(|a, b| a.is_won() == b.is_won()) {
            let area = Rect::spanning(cell(first).min(), cell(first + stretch.len() - 1).max());
            let [theirs, mine] = area.rows(0.0);
            match stretch[0].is_won() {
                Some(true) => canvas.rounded_rect(mine, 6.0, theme::GOOD.alpha(0.3)),
                Some(false) => canvas.rounded_rect(theirs, 6.0, theme::BAD.alpha(0.25)),
                None => {}
            }
            first += stretch.len();
        }
        canvas.line(line.at(0.0, 0.5), line.at(1.0, 0.5), 1.0, theme::IVORY.alpha(0.12));
        for (index, turn) in turns.iter().enumerate() {
            let cell = cell(index);
            if index == self.turn {
                canvas.outline(cell.centered(cell.width.min(28.0), cell.height), 7.0, 2.0, theme::ACCENT);
            }
            let at = cell.at(0.5, if turn.is_mine { 0.75 } else { 0.25 });
            let color = if turn.is_mine { theme::IVORY } else { theme::MUTED };
            if self.review.is_mistake(index) {
                for arm in [vec2(5.0, 5.0), vec2(5.0, -5.0)] {
                    canvas.line(at - arm, at + arm, 3.5, if turn.is_mine { theme::BAD } else { color });
                }
            } else if turn.played.as_ref().is_some_and(|cards| !cards.is_empty()) {
                canvas.circle(at, 4.5, color);
            } else {
                canvas.ring(at, 3.5, 1.5, color);
            }
        }
    }
}

fn draw_labelled_area(canvas: &mut Canvas, place: LabelledRow, label: &str, color: Color) {
    canvas.rounded_rect(place.area, theme::CORNER, theme::ROOM.alpha(0.35));
    canvas.label(label, place.label, theme::STRONG.size(17.0).color(color));
}

/// Draws `cards`, or the text `no_cards` if there are none.
fn draw_cards_or(
    canvas: &mut Canvas,
    LabelledRow { row, .. }: LabelledRow,
    face: Face,
    cards: &[Card],
    no_cards: &str,
) {
    art::row(canvas, cards, row, face);
    if cards.is_empty() {
        canvas.text(
            no_cards,
            row.center,
            theme::BODY.color(theme::IVORY.alpha(0.75)).centered().fit(row.width),
        );
    }
}
