//! The editor's sidebar: the board's finish, limit, size and dice.

use std::ops::RangeInclusive;

use parlor_engine::{Icon, Rect, Texts, Tick, Ui, theme};

use super::SIDEBAR;
use super::desk::{Desk, Gesture};
use super::meters::METERS_HEIGHT;
use crate::board::{Draft, Finish, HIGHEST_FACE, MOST_FACES, MOST_ROLLS, MOST_SPARES, MOST_USES, Spare};

pub(super) const PADDING: f32 = 16.0;
const ROW_HEIGHT: f32 = 42.0;
const STEPPER_WIDTH: f32 = 150.0;
/// The largest grid that the editor offers. A file may have a larger one.
const WIDEST_GRID: usize = 60;
const TALLEST_GRID: usize = 50;
const FIRST_ROLL_LIMIT: u32 = 10;
const STOCK_DICE: [&[u8]; 8] =
    [&[1, 2, 3], &[4, 5, 6], &[1], &[1, 3, 5], &[2, 4, 6], &[1, 2], &[7, 8, 9], &[6]];

/// A number between two buttons that change it, by ten with Shift.
pub(super) fn stepper(ui: &mut Ui, tick: &Tick, area: Rect, value: &mut usize, range: RangeInclusive<usize>) {
    let middle = step_buttons(ui, tick, area, value, range);
    ui.label(middle, &value.to_string(), theme::STRONG.size(18.0).centered());
}

/// Gives the area between the buttons.
fn step_buttons(
    ui: &mut Ui,
    tick: &Tick,
    mut area: Rect,
    value: &mut usize,
    range: RangeInclusive<usize>,
) -> Rect {
    let (step, width) = (if tick.input.shift() { 10 } else { 1 }, area.height.min(area.width / 3.0));
    if ui.button(area.cut_left(width), "") {
        *value = value.saturating_sub(step).max(*range.start());
    }
    if ui.button(area.cut_right(width), "") {
        *value = (*value + step).min(*range.end()).max(*value);
    }
    // As labels of their own the signs keep their size on a narrow button.
    for (sign, x) in [("−", area.x - width), ("+", area.right())] {
        ui.label(Rect { x, width, ..area }, sign, theme::STRONG.centered());
    }
    area
}

/// Makes `message` the tip if the control that was declared last is pointed at.
fn explain(tip: &mut Option<String>, ui: &Ui, message: &str) {
    if ui.last_is_highlighted() {
        *tip = Some(message.to_owned());
    }
}

/// The faces in text such as `1 2 3` or `1, 1, 6`.
fn parse_faces(text: &str) -> Option<Vec<u8>> {
    let words = text.split([' ', ',', '，', '、']).filter(|word| !word.is_empty());
    let faces: Option<Vec<u8>> =
        words.map(|word| word.parse().ok().filter(|face| (1..=HIGHEST_FACE).contains(face))).collect();
    faces.filter(|faces| (1..=MOST_FACES).contains(&faces.len()))
}

#[derive(Default)]
pub(super) struct Sidebar {
    /// What each die's field holds, and the faces that it stood for when last valid.
    typed: Vec<(String, Vec<u8>)>,
    pub(super) shows_odds: bool,
    /// The message that explains the control that is pointed at.
    pub(super) tip: Option<String>,
}

impl Sidebar {
    pub(super) fn update(&mut self, desk: &mut Desk, ui: &mut Ui, tick: &Tick, texts: &Texts) {
        let mut column = SIDEBAR.inset(PADDING);
        column.cut_top(METERS_HEIGHT);
        let mut row = || column.cut_top(ROW_HEIGHT).inset_by(0.0, 3.0);
        ui.toggle(row(), &texts.get("odds"), &mut self.shows_odds);
        let draft = &mut desk.draft;
        let mut finish = Finish::ALL.iter().position(|&finish| finish == draft.finish).unwrap_or(0);
        let finishes = Finish::ALL.map(|finish| texts.get(&format!("finish-{}", finish.word())));
        ui.choice(row(), &texts.get("editor-finish"), &finishes, &mut finish);
        draft.finish = Finish::ALL[finish];
        explain(&mut self.tip, ui, &format!("finish-{}-rule", draft.finish.word()));

        let mut labelled = |ui: &mut Ui, message: &str| {
            let mut row = row();
            let value = row.cut_right(STEPPER_WIDTH);
            ui.label(row.inset_by(16.0, 0.0), &texts.get(message), theme::BODY);
            value
        };
        let area = labelled(ui, "editor-rolls");
        declare_roll_limit(draft, ui, tick, area);
        explain(&mut self.tip, ui, "editor-rolls-tip");
        let used = draft.path.iter().fold((0, 0), |most, at| (most.0.max(at.column), most.1.max(at.row)));
        let sides = [
            ("editor-columns", &mut draft.size.column, used.0, WIDEST_GRID),
            ("editor-rows", &mut draft.size.row, used.1, TALLEST_GRID),
        ];
        for (message, side, used, most) in sides {
            let (area, mut length) = (labelled(ui, message), *side as usize);
            stepper(ui, tick, area, &mut length, used as usize + 1..=most);
            *side = length as i32;
        }
        let area = labelled(ui, "editor-dice");
        if ui.enabled(draft.spares.len() < MOST_SPARES).button(area, &texts.get("editor-add-die")) {
            let is_new = |faces: &&[u8]| draft.spares.iter().all(|spare| spare.faces != *faces);
            let faces = STOCK_DICE.into_iter().find(is_new).unwrap_or(STOCK_DICE[0]);
            draft.spares.push(Spare { faces: faces.to_vec(), uses: 2 });
        }
        explain(&mut self.tip, ui, "editor-dice-tip");
        let gesture = self.declare_dice(draft, ui, tick, column);
        desk.record(gesture);
    }

    fn declare_dice(&mut self, draft: &mut Draft, ui: &mut Ui, tick: &Tick, area: Rect) -> Option<Gesture> {
        self.typed.resize(draft.spares.len(), Default::default());
        let (mut gesture, mut removed) = (None, None);
        ui.list(area, draft.spares.len(), ROW_HEIGHT, |ui, index, row| {
            let (spare, (text, meant)) = (&mut draft.spares[index], &mut self.typed[index]);
            if *meant != spare.faces || (!ui.is_typing() && parse_faces(text).is_none()) {
                *text = spare.faces.iter().map(u8::to_string).collect::<Vec<_>>().join(", ");
                meant.clone_from(&spare.faces);
            }
            let mut row = row.inset(4.0);
            let remove = row.cut_right(36.0).cut_right(30.0);
            let uses_area = row.cut_right(108.0).cut_right(102.0);
            let next = row.cut_right(32.0).cut_right(28.0);
            if ui.text_field(row, "1, 2, 3", text, 5 * MOST_FACES).changed
                && let Some(faces) = parse_faces(text)
            {
                (spare.faces, *meant, gesture) = (faces.clone(), faces, Some(Gesture::Faces(index)));
            }
            explain(&mut self.tip, ui, "editor-faces-tip");
            if ui.icon_button(next, Icon::Next) {
                let after = STOCK_DICE.iter().position(|faces| *faces == spare.faces).map_or(0, |at| at + 1);
                spare.faces = STOCK_DICE[after % STOCK_DICE.len()].to_vec();
            }
            explain(&mut self.tip, ui, "editor-stock-tip");
            let mut uses = usize::from(spare.uses);
            let middle = step_buttons(ui, tick, uses_area, &mut uses, 1..=MOST_USES.into());
            explain(&mut self.tip, ui, "editor-uses-tip");
            ui.label(middle, &format!("×{uses}"), theme::STRONG.size(18.0).centered());
            spare.uses = uses as u8;
            removed = removed.or(ui.icon_button(remove, Icon::Close).then_some(index));
            explain(&mut self.tip, ui, "editor-remove-tip");
        });
        if let Some(index) = removed {
            draft.spares.remove(index);
        }
        gesture
    }
}

fn declare_roll_limit(draft: &mut Draft, ui: &mut Ui, tick: &Tick, area: Rect) {
    let before = draft.rolls.unwrap_or(FIRST_ROLL_LIMIT) as usize;
    let mut rolls = before;
    let middle = step_buttons(ui, tick, area, &mut rolls, 1..=MOST_ROLLS as usize);
    if rolls != before {
        draft.rolls = Some(rolls as u32);
    }
    if ui.button(middle.inset_by(4.0, 0.0), &draft.rolls.map_or("∞".to_owned(), |rolls| rolls.to_string()))
    {
        draft.rolls = draft.rolls.xor(Some(FIRST_ROLL_LIMIT));
    }
}
