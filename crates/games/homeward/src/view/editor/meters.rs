//! The odds of the board in the editor, or why it has none.

use parlor_engine::{Canvas, FILL, Rect, Texts, theme};

use super::layout::Layout;
use super::odds::Odds;
use crate::board::{Fault, format_ranges};
use crate::view::{labels, phone};

const METER_HEIGHT: f32 = 50.0;
/// How much chance best play must gain over random choice for skill to matter a little, and a lot.
const SOME_SKILL: f64 = 0.005;
const MUCH_SKILL: f64 = 0.15;

pub(super) fn describe(fault: &Fault, texts: &Texts) -> String {
    match fault {
        Fault::NoPath => texts.get("fault-no-path").into_owned(),
        Fault::Trap { cells, .. } => texts.with("fault-trap", &[("cells", format_ranges(cells).into())]),
        Fault::HomeUnreachable { furthest } => {
            texts.with("fault-unreachable", &[("cell", (*furthest).into())])
        }
        Fault::TooFewRolls { needed } => texts.with("fault-few-rolls", &[("rolls", (*needed).into())]),
        Fault::TooLarge | Fault::TooManyJumps { .. } => texts.get("fault-too-large").into_owned(),
    }
}

pub(super) fn draw(layout: &Layout, odds: &Odds, texts: &Texts, canvas: &mut Canvas) {
    canvas.rounded_rect(layout.meters, theme::CORNER, theme::ROOM);
    let mut rows = layout.meters.inset_by(14.0, 6.0).down(0.0);
    let analysis = match &odds.answer {
        Some(Ok(board)) => board.analysis(),
        Some(Err(fault)) => {
            canvas.label(&texts.get("fault-title"), rows.take(40.0), theme::STRONG.color(theme::BAD));
            canvas.paragraph(&describe(fault, texts), rows.rest(), theme::BODY.size(17.0));
            return;
        }
        None => return,
    };
    for (message, chance, color) in [
        ("meter-best", odds.win.value(), theme::ACCENT),
        ("meter-random", odds.win_random.value(), theme::MUTED),
    ] {
        let [text, bar, _] = rows.take(METER_HEIGHT).rows_of([FILL, 8.0, 6.0], 0.0);
        let [label, value] = text.columns_of([FILL, 100.0], 0.0);
        canvas.label(&format!("{:.1}%", chance * 100.0), value, theme::STRONG.size(23.0).tabular().right());
        canvas.label(&texts.get(message), label, theme::CAPTION);
        canvas.rounded_rect(bar, 4.0, theme::RAISED);
        canvas.rounded_rect(Rect { width: bar.width * chance as f32, ..bar }, 4.0, color);
    }
    let gain = analysis.win - analysis.win_random;
    let skill = match gain {
        MUCH_SKILL.. => "skill-much",
        SOME_SKILL.. => "skill-some",
        _ => "skill-none",
    };
    canvas.label(
        &texts.with(skill, &[("points", labels::points(gain).into())]),
        rows.take(24.0),
        theme::STRONG.size(16.0),
    );
    let rolls = if analysis.rolls < 1e6 { format!("{:.1}", analysis.rolls) } else { "∞".to_owned() };
    canvas.label(
        &texts.with("meter-rolls", &[("rolls", rolls.into())]),
        rows.rest(),
        phone::caption(layout.stage, 15.0),
    );
}
