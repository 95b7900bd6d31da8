//! Names and numbers as the player reads them.

use parlor_engine::Texts;

use crate::board::{Cell, Draft};
use crate::setup::Setup;

/// A longer name would be shrunk to fit until it was unreadable.
const MAX_TITLE_CHARS: usize = 28;

/// The message `board-ID` followed by `suffix`, if the board is a shipped one.
fn shipped(setup: &Setup, suffix: &str, texts: &Texts) -> Option<String> {
    let key = format!("board-{}{suffix}", setup.id.as_ref()?);
    texts.has(&key).then(|| texts.get(&key).into_owned())
}

pub(super) fn shortened(name: &str) -> String {
    parlor_engine::shorten(name, MAX_TITLE_CHARS)
}

pub(super) fn title(setup: &Setup, texts: &Texts) -> String {
    let name = shipped(setup, "", texts).unwrap_or_else(|| match setup.board.name() {
        "" => texts.get("untitled").into_owned(),
        name => shortened(name),
    });
    setup.level().map_or(name.clone(), |level| format!("{} · {name}", level + 1))
}

pub(super) fn tip(setup: &Setup, texts: &Texts) -> String {
    shipped(setup, "-tip", texts).unwrap_or_default()
}

/// A die's faces in short, such as `1–6` or `1 3 5`.
pub(super) fn faces(faces: &[u8]) -> String {
    match faces {
        [first, _, .., last] if faces.windows(2).all(|pair| pair[0] + 1 == pair[1]) => {
            format!("{first}–{last}")
        }
        _ => faces.iter().map(u8::to_string).collect::<Vec<_>>().join(" "),
    }
}

/// What a special cell does.
pub(super) fn cell(draft: &Draft, cell: usize, texts: &Texts) -> Option<String> {
    let (message, count) = match *draft.cells.get(&cell)? {
        Cell::Forward(cells) => ("cell-forward", cells),
        Cell::Back(cells) => ("cell-back", cells),
        Cell::Goto(target) => ("cell-goto", target),
        Cell::Pit => ("cell-pit", 0),
        Cell::Mud => ("cell-mud", 0),
        Cell::Crow => ("cell-crow", 0),
    };
    Some(texts.with(message, &[("count", count.into())]))
}

/// A chance as a whole percentage, which is 0 or 100 only if it is certain.
pub(super) fn percent(chance: f64) -> String {
    const EPSILON: f64 = 1e-9;
    match (chance * 100.0).round() {
        0.0 if chance > EPSILON => "<1%".to_owned(),
        100.0 if chance < 1.0 - EPSILON => ">99%".to_owned(),
        rounded => format!("{}%", rounded.abs()),
    }
}

/// A change of chance in percentage points, with its sign.
pub(super) fn points(change: f64) -> String {
    match (change * 100.0).round() as i32 {
        0 => "0".to_owned(),
        points @ 1.. => format!("+{points}"),
        points => format!("−{}", -points),
    }
}

pub(super) fn bad_file(name: &str, cause: impl ToString, texts: &Texts) -> String {
    texts.with("file-bad", &[("file", name.into()), ("cause", cause.to_string().into())])
}
