//! Draws the review's cards and its timeline.

use parlor_engine::theme::{self, GAP};
use parlor_engine::{Canvas, Color, FILL, Rect, Texts, Vec2, vec2};

use super::{LAYOUT, ReviewScreen};
use crate::rules::{Card, opponent};
use crate::view::art::{self, Pose, Row};

const CARD_SCALE: f32 = 0.62;
const LABEL_WIDTH: f32 = 130.0;

impl ReviewScreen {
    pub(super) fn draw_position(&self, canvas: &mut Canvas, texts: &Texts) {
        canvas.rounded_rect(LAYOUT.position, theme::CORNER, theme::FELT.darken(0.3));
        let [theirs, moves, mine] = LAYOUT.position.inset_by(20.0, 6.0).rows(0.0);
        self.draw_hand(canvas, theirs, false, texts);
        self.draw_hand(canvas, mine, true, texts);
        self.draw_moves(canvas, moves, texts);
    }

    /// The cards that this turn plays stand out towards the middle.
    fn draw_hand(&self, canvas: &mut Canvas, area: Rect, is_mine: bool, texts: &Texts) {
        let [label, cards] = area.columns_of([LABEL_WIDTH, FILL], 0.0);
        let name = texts.get(if is_mine { "review-yours" } else { "review-theirs" });
        canvas.label(&name, label, theme::STRONG.size(17.0));
        let hand = self.hand(is_mine);
        let row = Row { center: cards.center(), scale: CARD_SCALE, step: 34.0, width: cards.width };
        let lift = Vec2::Y * if is_mine { -10.0 } else { 10.0 };
        for (index, &card) in hand.iter().enumerate() {
            let offset = if self.cards_played(self.turn).contains(&card) { lift } else { Vec2::ZERO };
            art::card(canvas, Some(card), Pose::face_up(row.slot(index, hand.len()) + offset, CARD_SCALE));
        }
    }

    /// The play to beat, the move that was made and, after a mistake, the move that wins.
    fn draw_moves(&self, canvas: &mut Canvas, area: Rect, texts: &Texts) {
        let [on, made, better] = area.columns(GAP);
        let to_beat = self.turn.checked_sub(1).map_or(&[][..], |turn| self.cards_played(turn));
        labelled_cards(
            canvas,
            on,
            &texts.get("review-to-beat"),
            theme::IVORY,
            to_beat,
            &texts.get("review-lead"),
        );

        let played = self.cards_played(self.turn);
        let mover =
            texts.get(if self.is_mine(self.turn) { "review-you-played" } else { "review-they-played" });
        let no_cards = texts.get(if self.turn < self.seen.history.len() { "pass" } else { "surrender" });
        if let Some(mistake) = self.mistake().filter(|mistake| mistake.turn == self.turn) {
            labelled_cards(canvas, made, &format!("✗ {mover}"), theme::BAD.lighten(0.35), played, &no_cards);
            let label = format!("✓ {}", texts.get("review-better"));
            let winning = mistake.better.map_or_else(Vec::new, |play| play.pick(&mistake.hand));
            labelled_cards(canvas, better, &label, theme::GOOD, &winning, &texts.get("pass"));
        } else {
            labelled_cards(canvas, made, &mover, theme::IVORY, played, &no_cards);
        }
    }

    /// A mark for each turn: the player's below the line, and the other's above it. A pass is hollow.
    pub(super) fn draw_timeline(&self, canvas: &mut Canvas) {
        let line = LAYOUT.timeline;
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

/// Draws `cards` beside a label, or the text `no_cards` if there are none.
fn labelled_cards(
    canvas: &mut Canvas,
    area: Rect,
    label: &str,
    color: Color,
    cards: &[Card],
    no_cards: &str,
) {
    let panel = area.inset_by(0.0, 8.0);
    let [left, right] = panel.columns_of([LABEL_WIDTH, FILL], 0.0);
    canvas.rounded_rect(panel, theme::CORNER, theme::ROOM.alpha(0.35));
    canvas.label(label, left.inset_by(GAP, 0.0), theme::STRONG.size(17.0).color(color));
    art::row(canvas, cards, Row { center: right.center(), scale: 0.5, step: 22.0, width: right.width - GAP });
    if cards.is_empty() {
        canvas.label(no_cards, right, theme::BODY.color(theme::IVORY.alpha(0.75)).centered());
    }
}
