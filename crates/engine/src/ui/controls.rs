//! Buttons, switches, sliders, labels and dialogs.

use super::look::{self, Face, Look};
use super::{Icon, Response, Role, Ui};
use crate::theme::{self, CONTROL_HEIGHT, GAP, MARGIN};
use crate::{Rect, Request, STAGE, TextStyle};

/// How many presses of an arrow key take a slider from end to end.
const SLIDER_STEPS: f32 = 20.0;

impl Ui {
    /// A button. True when it is clicked.
    #[track_caller]
    pub fn button(&mut self, area: Rect, label: &str) -> bool {
        self.any_button(area, label, Role::Plain, Face::Plain)
    }

    /// The button for what most people want next. It stands out, and has the focus at first.
    #[track_caller]
    pub fn primary_button(&mut self, area: Rect, label: &str) -> bool {
        self.any_button(area, label, Role::Primary, Face::Primary)
    }

    /// One of a row of buttons of which one is `selected`.
    #[track_caller]
    pub fn tab(&mut self, area: Rect, label: &str, selected: bool) -> bool {
        self.any_button(area, label, Role::Plain, if selected { Face::Selected } else { Face::Plain })
    }

    /// A button that shows an icon.
    #[track_caller]
    pub fn icon_button(&mut self, area: Rect, icon: Icon) -> bool {
        self.any_icon_button(area, icon, Role::Plain)
    }

    /// A labelled switch. True when it has changed `value`.
    #[track_caller]
    pub fn toggle(&mut self, area: Rect, label: &str, value: &mut bool) -> bool {
        let (id, response) = self.declare(area, Role::Plain, |_| true);
        *value ^= response.clicked;
        let position = self.memory(id).position.unwrap_or(f32::from(*value));
        let position = self.approach(position, f32::from(*value));
        self.memory(id).position = Some(position);
        self.labelled(area, label, response, Look::Switch(position));
        response.clicked
    }

    /// A slider from 0 to 1, with the whole area for its track if `label` is empty. True when it has changed `value`.
    #[track_caller]
    pub fn slider(&mut self, area: Rect, label: &str, value: &mut f32) -> bool {
        let track = if label.is_empty() { area } else { look::value_area(area) }.inset_by(10.0, 0.0);
        let (id, response) = self.declare(area, Role::Adjustable, |at| at.x >= track.x - 20.0);
        let before = *value;
        if response.pressed || response.held || self.outcome.released == Some(id) {
            *value = (self.press_position.x + response.drag.x - track.x) / track.width;
        } else if self.focus == Some(id) && self.arrow().x != 0.0 {
            *value = ((*value * SLIDER_STEPS).round() + self.arrow().x) / SLIDER_STEPS;
            self.requests.push(Request::Play(theme::STEP));
        }
        *value = if *value > 0.0 { value.min(1.0) } else { 0.0 };
        self.labelled(area, label, response, Look::Nothing);
        self.looks.push((track, Look::Track(*value, response.highlight)));
        *value != before
    }

    /// A labelled choice among a few `options`. True when it has changed `index`.
    #[track_caller]
    pub fn choice(
        &mut self,
        area: Rect,
        label: &str,
        options: &[impl AsRef<str>],
        index: &mut usize,
    ) -> bool {
        let (id, response) = self.declare(area, Role::Adjustable, |_| true);
        let back_arrow = look::value_area(area).cut_left(40.0);
        let step = match response.clicked {
            true if !response.focused && back_arrow.contains(self.press_position) => -1,
            true => 1,
            false if self.focus == Some(id) => self.arrow().x as isize,
            false => 0,
        };
        let before = *index;
        *index = (*index as isize).saturating_add(step).rem_euclid(options.len().max(1) as isize) as usize;
        if step != 0 && !response.clicked {
            self.requests.push(Request::Play(theme::STEP));
        }
        let option = self.keep_text(options.get(*index).map_or("", AsRef::as_ref));
        self.labelled(area, label, response, Look::Choice(option));
        *index != before
    }

    /// One line of text, smaller if it would not fit.
    pub fn label(&mut self, area: Rect, text: &str, style: TextStyle<'static>) {
        let text = self.keep_text(text);
        self.looks.push((area, Look::Label(text, style)));
    }

    /// Wrapped text, smaller if it would not fit.
    pub fn paragraph(&mut self, area: Rect, text: &str, style: TextStyle<'static>) {
        let text = self.keep_text(text);
        self.looks.push((area, Look::Paragraph(text, style)));
    }

    /// A panel, which hides the controls declared before it from the pointer.
    #[track_caller]
    pub fn panel(&mut self, area: Rect) {
        self.declare(area, Role::Inert, |_| true);
        self.looks.push((area, Look::Panel));
    }

    /// A question that blocks all controls declared before it, and gives the index of the answer.
    ///
    /// The first answer is the primary one, and Escape picks the last.
    pub fn dialog(&mut self, title: &str, body: &str, answers: &[impl AsRef<str>]) -> Option<usize> {
        self.widgets.clear();
        (self.pass.has_dialog, self.pass.ignores_keyboard) = (true, false);
        self.looks.push((STAGE, Look::Veil));
        let panel = STAGE.centered(600.0_f32.max(240.0 * answers.len() as f32), 290.0);
        self.panel(panel);
        let mut content = panel.inset(MARGIN);
        self.label(content.cut_top(36.0), title, theme::HEADING.size(28.0));
        let buttons = content.cut_bottom(CONTROL_HEIGHT);
        self.paragraph(content.inset_by(0.0, GAP), body, theme::BODY.color(theme::MUTED));
        let mut answer = answers.len().checked_sub(1).filter(|_| self.had_dialog && self.is_back_pressed());
        for (index, label) in answers.iter().enumerate() {
            let (role, face) =
                if index == 0 { (Role::Primary, Face::Primary) } else { (Role::Plain, Face::Plain) };
            if self.any_button(buttons.column(index, answers.len(), GAP), label.as_ref(), role, face) {
                answer = Some(index);
            }
        }
        answer
    }

    /// A button with a smaller second line.
    #[track_caller]
    pub(crate) fn captioned_button(
        &mut self,
        area: Rect,
        label: &str,
        caption: &str,
        is_primary: bool,
    ) -> bool {
        let clicked = if is_primary { self.primary_button(area, "") } else { self.button(area, "") };
        let ink = if is_primary { theme::INK } else { theme::IVORY };
        let mut lines = area.centered(area.width - 20.0, 42.0);
        self.label(lines.cut_top(24.0), label, theme::STRONG.size(20.0).color(ink).centered());
        self.label(lines, caption, theme::CAPTION.size(15.0).color(ink.alpha(0.8)).centered());
        clicked
    }

    /// An icon button that the focus passes by, for what a key does too.
    #[track_caller]
    pub(crate) fn pointer_button(&mut self, area: Rect, icon: Icon) -> bool {
        self.any_icon_button(area, icon, Role::PointerOnly)
    }

    #[track_caller]
    fn any_icon_button(&mut self, area: Rect, icon: Icon, role: Role) -> bool {
        let clicked = self.any_button(area, "", role, Face::Plain);
        self.looks.push((area, Look::Icon(icon)));
        clicked
    }

    #[track_caller]
    fn any_button(&mut self, area: Rect, label: &str, role: Role, face: Face) -> bool {
        let face = if self.pass.disables_next { Face::Disabled } else { face };
        let (_, response) = self.declare(area, role, |_| true);
        let label = self.keep_text(label);
        self.looks.push((area, Look::Button(label, face, response)));
        response.clicked
    }

    fn labelled(&mut self, area: Rect, label: &str, response: Response, value: Look) {
        self.looks.push((area, Look::Row(response)));
        let is_enabled = self.widgets.last().is_some_and(|widget| widget.role != Role::Inert);
        let style = if is_enabled { theme::BODY } else { theme::BODY.color(theme::MUTED.alpha(0.6)) };
        let room = if let Look::Switch(_) = value { area.width - 100.0 } else { area.width / 2.0 - 20.0 };
        self.label(area.inset_by(16.0, 0.0), label, style.fit(room));
        self.looks.push((look::value_area(area), value));
    }
}
