//! The editor's sidebar: the board's finish, limit, size and dice.

use std::ops::RangeInclusive;

use parlor_engine::theme::{self, CONTROL_HEIGHT};
use parlor_engine::{FILL, Icon, Rect, Stage, Texts, Tick, Ui};

use super::buffer::{EditBuffer, Gesture};
use super::layout::{Layout, Tab};
use crate::board::{Draft, Finish, MAX_FACE_VALUE, MAX_FACES, MAX_ROLLS, MAX_SPARES, MAX_USES, SpareDie};

const ROW_HEIGHT: f32 = 42.0;
const PHONE_ROW_HEIGHT: f32 = CONTROL_HEIGHT + 8.0;
/// The largest grid that the editor offers. A file may have a larger one.
const MAX_COLUMNS: usize = 60;
const MAX_ROWS: usize = 50;
const DEFAULT_ROLL_LIMIT: u32 = 10;
const PRESET_DICE: [&[u8]; 8] =
    [&[1, 2, 3], &[4, 5, 6], &[1], &[1, 3, 5], &[2, 4, 6], &[1, 2], &[7, 8, 9], &[6]];

/// A number between two buttons that change it, by ten with Shift.
pub(super) fn stepper(ui: &mut Ui, tick: &Tick, area: Rect, value: &mut usize, range: RangeInclusive<usize>) {
    let between = step_buttons(ui, tick, area, value, range);
    ui.label(between, &value.to_string(), theme::STRONG.size(18.0).centered());
}

/// Returns the area between the buttons.
fn step_buttons(
    ui: &mut Ui,
    tick: &Tick,
    area: Rect,
    value: &mut usize,
    range: RangeInclusive<usize>,
) -> Rect {
    let step = if tick.input.shift() { 10 } else { 1 };
    let width = area.height.min(area.width / 3.0);
    let [minus, between, plus] = area.columns_of([width, FILL, width], 0.0);
    if ui.button(minus, "") {
        *value = value.saturating_sub(step).max(*range.start());
    }
    if ui.button(plus, "") {
        *value = (*value + step).min(*range.end()).max(*value);
    }
    // As labels of their own the signs keep their size on a narrow button.
    ui.label(minus, "−", theme::STRONG.centered());
    ui.label(plus, "+", theme::STRONG.centered());
    between
}

fn row_height(tick: &Tick) -> f32 {
    if Stage::is_phone(tick.stage) { PHONE_ROW_HEIGHT } else { ROW_HEIGHT }
}

/// Declares a row's label, and returns the area for its control.
fn labelled(ui: &mut Ui, tick: &Tick, row: Rect, text: &str) -> Rect {
    let [label, value] = row.columns_of([FILL, if Stage::is_phone(tick.stage) { 180.0 } else { 150.0 }], 0.0);
    ui.label(label.inset_by(16.0, 0.0), text, theme::BODY);
    value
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
        words.map(|word| word.parse().ok().filter(|face| (1..=MAX_FACE_VALUE).contains(face))).collect();
    faces.filter(|faces| (1..=MAX_FACES).contains(&faces.len()))
}

#[derive(Default)]
pub(super) struct Sidebar {
    /// The text typed for each die, and the faces that it last parsed to.
    typed: Vec<(String, Vec<u8>)>,
    pub(super) shows_odds: bool,
    /// The message that explains the control that is pointed at.
    pub(super) tip: Option<String>,
}

impl Sidebar {
    pub(super) fn update(
        &mut self,
        layout: &Layout,
        buffer: &mut EditBuffer,
        ui: &mut Ui,
        tick: &Tick,
        texts: &Texts,
    ) {
        let mut rows = layout.settings.down(0.0);
        let mut row = || rows.take(row_height(tick)).inset_by(0.0, 3.0);
        let draft = &mut buffer.draft;
        if layout.shows(Tab::Odds) {
            ui.toggle(row(), &texts.get("odds"), &mut self.shows_odds);
        }
        if layout.shows(Tab::Rules) {
            self.declare_rules(draft, ui, tick, texts, std::array::from_fn(|_| row()));
        }
        let mut gesture = None;
        if layout.shows(Tab::Dice) {
            self.declare_new_die(draft, ui, tick, texts, row());
            gesture = self.declare_dice(draft, ui, tick, rows.rest());
        }
        buffer.record(gesture);
    }

    fn declare_rules(
        &mut self,
        draft: &mut Draft,
        ui: &mut Ui,
        tick: &Tick,
        texts: &Texts,
        areas: [Rect; 4],
    ) {
        let [finish_row, rolls, columns, rows] = areas;
        let mut finish = Finish::ALL.iter().position(|&finish| finish == draft.finish).unwrap_or(0);
        let finishes = Finish::ALL.map(|finish| texts.get(&format!("finish-{}", finish.word())));
        ui.choice(finish_row, &texts.get("editor-finish"), &finishes, &mut finish);
        draft.finish = Finish::ALL[finish];
        explain(&mut self.tip, ui, &format!("finish-{}-rule", draft.finish.word()));

        let area = labelled(ui, tick, rolls, &texts.get("editor-rolls"));
        declare_roll_limit(draft, ui, tick, area);
        explain(&mut self.tip, ui, "editor-rolls-tip");
        // The grid cannot shrink past the path.
        let last_column = draft.path.iter().map(|square| square.column).max().unwrap_or(0);
        let last_row = draft.path.iter().map(|square| square.row).max().unwrap_or(0);
        let sides = [
            (columns, "editor-columns", &mut draft.size.column, last_column, MAX_COLUMNS),
            (rows, "editor-rows", &mut draft.size.row, last_row, MAX_ROWS),
        ];
        for (row, message, side, last, max) in sides {
            let area = labelled(ui, tick, row, &texts.get(message));
            let mut length = *side as usize;
            stepper(ui, tick, area, &mut length, last as usize + 1..=max);
            *side = length as i32;
        }
    }

    fn declare_new_die(&mut self, draft: &mut Draft, ui: &mut Ui, tick: &Tick, texts: &Texts, row: Rect) {
        let area = labelled(ui, tick, row, &texts.get("editor-dice"));
        if ui.enabled(draft.spares.len() < MAX_SPARES).button(area, &texts.get("editor-add-die")) {
            let is_new = |faces: &&[u8]| draft.spares.iter().all(|spare| spare.faces != *faces);
            let faces = PRESET_DICE.into_iter().find(is_new).unwrap_or(PRESET_DICE[0]);
            draft.spares.push(SpareDie { faces: faces.to_vec(), uses: 2 });
        }
        explain(&mut self.tip, ui, "editor-dice-tip");
    }

    fn declare_dice(&mut self, draft: &mut Draft, ui: &mut Ui, tick: &Tick, area: Rect) -> Option<Gesture> {
        self.typed.resize(draft.spares.len(), Default::default());
        let mut gesture = None;
        let mut removed = None;
        let [next_width, uses_width, remove_width] = if Stage::is_phone(tick.stage) {
            [1.0, 3.0, 1.0].map(|buttons| buttons * CONTROL_HEIGHT)
        } else {
            [28.0, 102.0, 30.0]
        };
        ui.list(area, draft.spares.len(), row_height(tick), |ui, index, row| {
            let spare = &mut draft.spares[index];
            let (text, parsed) = &mut self.typed[index];
            if *parsed != spare.faces || (!ui.is_typing() && parse_faces(text).is_none()) {
                *text = spare.faces.iter().map(u8::to_string).collect::<Vec<_>>().join(", ");
                parsed.clone_from(&spare.faces);
            }
            let [choice, uses_area, remove] =
                row.inset(4.0).columns_of([FILL, uses_width, remove_width], 6.0);
            let [faces_area, next] = choice.columns_of([FILL, next_width], 4.0);
            if ui.text_field(faces_area, "1, 2, 3", text, 5 * MAX_FACES).changed
                && let Some(faces) = parse_faces(text)
            {
                spare.faces.clone_from(&faces);
                *parsed = faces;
                gesture = Some(Gesture::Faces(index));
            }
            explain(&mut self.tip, ui, "editor-faces-tip");
            if ui.icon_button(next, Icon::Next) {
                let after = PRESET_DICE.iter().position(|faces| *faces == spare.faces).map_or(0, |at| at + 1);
                spare.faces = PRESET_DICE[after % PRESET_DICE.len()].to_vec();
            }
            explain(&mut self.tip, ui, "editor-stock-tip");
            let mut uses = usize::from(spare.uses);
            let between = step_buttons(ui, tick, uses_area, &mut uses, 1..=MAX_USES.into());
            explain(&mut self.tip, ui, "editor-uses-tip");
            ui.label(between, &format!("×{uses}"), theme::STRONG.size(18.0).centered());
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
    let before = draft.rolls.unwrap_or(DEFAULT_ROLL_LIMIT) as usize;
    let mut rolls = before;
    let between = step_buttons(ui, tick, area, &mut rolls, 1..=MAX_ROLLS as usize);
    if rolls != before {
        draft.rolls = Some(rolls as u32);
    }
    if ui.button(between.inset_by(4.0, 0.0), &draft.rolls.map_or("∞".to_owned(), |rolls| rolls.to_string()))
    {
        draft.rolls = draft.rolls.xor(Some(DEFAULT_ROLL_LIMIT));
    }
}
