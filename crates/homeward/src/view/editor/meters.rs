//! The odds of the board in the editor, or why it has none.

use parlor_engine::{Canvas, Rect, Texts, theme};

use super::SIDEBAR;
use super::desk::Odds;
use super::settings::PADDING;
use crate::board::{Fault, spans};
use crate::view::words;

pub(super) const METERS_HEIGHT: f32 = 168.0;
const METER_HEIGHT: f32 = 50.0;
/// How many points best play must gain on random choice for skill to matter a little, and a lot.
const SOME_SKILL: f64 = 0.005;
const MUCH_SKILL: f64 = 0.15;

pub(super) fn describe(fault: &Fault, texts: &Texts) -> String {
    match fault {
        Fault::NoPath => texts.get("fault-no-path").into_owned(),
        Fault::Trap { cells, .. } => texts.with("fault-trap", &[("cells", spans(cells).into())]),
        Fault::HomeUnreachable { furthest } => {
            texts.with("fault-unreachable", &[("cell", (*furthest).into())])
        }
        Fault::TooFewRolls { needed } => texts.with("fault-few-rolls", &[("rolls", (*needed).into())]),
        Fault::TooLarge | Fault::TooManyJumps { .. } => texts.get("fault-too-large").into_owned(),
    }
}

pub(super) fn draw(odds: &Odds, texts: &Texts, canvas: &mut Canvas) {
    let mut area = SIDEBAR.inset(PADDING).cut_top(METERS_HEIGHT - 8.0);
    canvas.rounded_rect(area, theme::CORNER, theme::ROOM);
    area = area.inset_by(14.0, 6.0);
    let analysis = match &odds.answer {
        Some(Ok(board)) => board.analysis(),
        Some(Err(fault)) => {
            canvas.label(&texts.get("fault-title"), area.cut_top(40.0), theme::STRONG.color(theme::BAD));
            canvas.paragraph(&describe(fault, texts), area, theme::BODY.size(17.0));
            return;
        }
        None => return,
    };
    for (message, chance, color) in [
        ("meter-best", odds.win.value(), theme::ACCENT),
        ("meter-random", odds.win_random.value(), theme::MUTED),
    ] {
        let mut row = area.cut_top(METER_HEIGHT);
        let bar = row.cut_bottom(14.0).cut_top(8.0);
        canvas.label(
            &format!("{:.1}%", chance * 100.0),
            row.cut_right(100.0),
            theme::STRONG.size(23.0).tabular().right(),
        );
        canvas.label(&texts.get(message), row, theme::CAPTION);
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
        &texts.with(skill, &[("points", words::points(gain).into())]),
        area.cut_top(24.0),
        theme::STRONG.size(16.0),
    );
    let rolls = if analysis.rolls < 1e6 { format!("{:.1}", analysis.rolls) } else { "∞".to_owned() };
    canvas.label(&texts.with("meter-rolls", &[("rolls", rolls.into())]), area, theme::CAPTION.size(15.0));
}
