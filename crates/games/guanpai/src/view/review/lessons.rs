//! What can be learned from a lost game in which no win was thrown away.

use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP};
use parlor_engine::{Canvas, FILL, Rect, Sheet, Stage, Texts, Ui};

use crate::rules::Hand;
use crate::solver::{Finding, Review, Strength};

#[derive(Clone, Copy)]
pub(super) enum Choice {
    Close,
    Show(usize),
    Try(usize),
}

struct Lesson {
    /// Its messages are `lesson-NAME` for the heading, and `lesson-NAME-go` for the button.
    name: &'static str,
    text: String,
    choice: Option<Choice>,
}

pub(super) fn show(review: &Review, ui: &mut Ui, texts: &Texts, stage: Rect) -> Option<Choice> {
    let (sheet, areas) = lay_out(stage);
    let mut chosen = sheet.show_heading(ui, &texts.get("lessons")).then_some(Choice::Close);
    let lessons = [cards(review, texts), points(review, texts), other_side(review, texts)];
    for (Lesson { name, text, choice }, area) in lessons.into_iter().zip(areas) {
        let inside = area.inset_by(16.0, 8.0);
        let (heading, body, button) = if stage.is_upright() {
            let [heading, body, button] = inside.rows_of([28.0, FILL, CONTROL_HEIGHT], 4.0);
            (heading, body, button)
        } else {
            let [words, button] = inside.columns_of([FILL, 180.0], 16.0);
            let [heading, body] = words.rows_of([28.0, FILL], 2.0);
            (heading, body, button.centered(button.width, CONTROL_HEIGHT))
        };
        ui.label(heading, &texts.get(&format!("lesson-{name}")), theme::STRONG.color(theme::ACCENT));
        ui.paragraph(body, &text, theme::BODY.size(if Stage::is_phone(stage) { 17.0 } else { 19.0 }));
        if choice.is_some() && ui.button(button, &texts.get(&format!("lesson-{name}-go"))) {
            chosen = choice;
        }
    }
    chosen
}

pub(super) fn draw(canvas: &mut Canvas, stage: Rect) {
    let (sheet, areas) = lay_out(stage);
    theme::DEFAULT.draw_panel(canvas, sheet.panel);
    for area in areas {
        canvas.rounded_rect(area, theme::CORNER, theme::ROOM.alpha(0.6));
    }
}

fn lay_out(stage: Rect) -> (Sheet, [Rect; 3]) {
    let sheet = Sheet::new(stage, 1000.0, if stage.is_upright() { 860.0 } else { 570.0 });
    (sheet, sheet.content.rows(GAP))
}

/// Compares the hands as they were dealt, and names the plainest difference.
fn cards(review: &Review, texts: &Texts) -> Lesson {
    let deal = &review.turns()[0];
    let [mine, theirs] = deal.hands.each_ref().map(|hand| Strength::of(Hand::of(hand), deal.position.runs));
    // The cards are blamed only if it is proved that no play could have won.
    let no_weaker =
        if review.finding() == Finding::NeverWinning { "lesson-cards-close" } else { "lesson-cards-open" };
    let shortfalls = [
        (no_weaker, 0),
        ("lesson-cards-plays", mine.plays.saturating_sub(theirs.plays)),
        ("lesson-cards-top", theirs.top_cards.saturating_sub(mine.top_cards)),
        // A bomb counts double, since it takes the lead back more surely than a high card does.
        ("lesson-cards-bombs", 2 * theirs.bombs.saturating_sub(mine.bombs)),
    ];
    let (moral, _) =
        shortfalls.into_iter().fold(shortfalls[0], |most, each| if each.1 > most.1 { each } else { most });
    let figures = [
        ("plays", mine.plays.into()),
        ("their-plays", theirs.plays.into()),
        ("top", mine.top_cards.into()),
        ("their-top", theirs.top_cards.into()),
        ("bombs", mine.bombs.into()),
        ("their-bombs", theirs.bombs.into()),
        ("moral", texts.get(moral).into_owned().into()),
    ];
    Lesson { name: "cards", text: texts.with("lesson-cards-text", &figures), choice: Some(Choice::Show(0)) }
}

fn points(review: &Review, texts: &Texts) -> Lesson {
    let loss = review.smaller_loss().zip(review.lost_with());
    let text = match loss {
        Some((loss, left)) => {
            let figures =
                [("turn", (loss.turn + 1).into()), ("fewer", loss.cards_left.into()), ("left", left.into())];
            texts.with("lesson-points-saving", &figures)
        }
        None if review.lost_with() == Some(1) => texts.get("lesson-points-least").into_owned(),
        None => texts.get("lesson-points-none").into_owned(),
    };
    Lesson { name: "points", text, choice: loss.map(|(loss, _)| Choice::Show(loss.turn)) }
}

/// Offers the winner's cards, from the first turn at which they are proved to win.
fn other_side(review: &Review, texts: &Texts) -> Lesson {
    let turn = review.turns().iter().position(|turn| !turn.is_mine && turn.winning_move().is_some());
    let text = match turn {
        Some(turn) => texts.with("lesson-swap-text", &[("turn", (turn + 1).into())]),
        None => texts.get("lesson-swap-none").into_owned(),
    };
    Lesson { name: "swap", text, choice: turn.map(Choice::Try) }
}
