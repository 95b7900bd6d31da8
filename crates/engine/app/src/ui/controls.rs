//! Buttons, switches, sliders, labels and dialogs.

use super::draw::{self, ButtonStyle, DrawCommand};
use super::{Icon, Response, Role, Ui};
use crate::page;
use crate::theme::{CONTROL_HEIGHT, GAP};
use parlor_canvas::TextStyle;
use parlor_core::{FILL, Rect};
use parlor_runtime::Request;

/// How many presses of an arrow key take a slider from end to end.
const SLIDER_STEPS: f32 = 20.0;

impl Ui {
    /// A button. True when it is clicked.
    #[track_caller]
    pub fn button(&mut self, area: Rect, label: &str) -> bool {
        self.styled_button(area, label, Role::Plain, ButtonStyle::Plain)
    }

    /// The button for what most people want next. It stands out, and has the focus at first.
    #[track_caller]
    pub fn primary_button(&mut self, area: Rect, label: &str) -> bool {
        self.styled_button(area, label, Role::Primary, ButtonStyle::Primary)
    }

    /// One of a row of buttons of which one is `selected`.
    #[track_caller]
    pub fn tab(&mut self, area: Rect, label: &str, selected: bool) -> bool {
        self.styled_button(
            area,
            label,
            Role::Plain,
            if selected { ButtonStyle::Selected } else { ButtonStyle::Plain },
        )
    }

    /// A button that shows an icon.
    #[track_caller]
    pub fn icon_button(&mut self, area: Rect, icon: Icon) -> bool {
        self.icon_button_with_role(area, icon, Role::Plain)
    }

    /// A labelled switch. True when it has changed `value`.
    #[track_caller]
    pub fn toggle(&mut self, area: Rect, label: &str, value: &mut bool) -> bool {
        let area = self.to_page(area);
        let (id, response) = self.declare(area, Role::Plain, |_| true);
        *value ^= response.clicked;
        let position = self.memory(id).position.unwrap_or(f32::from(*value));
        let position = self.approach(position, f32::from(*value));
        self.memory(id).position = Some(position);
        self.labelled(area, label, response, DrawCommand::Switch(position));
        response.clicked
    }

    /// A slider from 0 to 1, with the whole area for its track if `label` is empty. True when it has changed `value`.
    #[track_caller]
    pub fn slider(&mut self, area: Rect, label: &str, value: &mut f32) -> bool {
        let area = self.to_page(area);
        let track = if label.is_empty() { area } else { draw::value_area(area) }.inset_by(10.0, 0.0);
        let (id, response) = self.declare(area, Role::Adjustable, |at| at.x >= track.x - 20.0);
        let before = *value;
        let is_dragged = (response.pressed || response.held) && !self.may_swipe();
        if is_dragged || self.interactions.released == Some(id) {
            *value = (self.press_position.x + response.drag.x - track.x) / track.width;
        } else if self.focus == Some(id) && self.arrow().x != 0.0 {
            *value = ((*value * SLIDER_STEPS).round() + self.arrow().x) / SLIDER_STEPS;
            self.requests.push(Request::Play(self.theme.step.clone()));
        }
        *value = if *value > 0.0 { value.min(1.0) } else { 0.0 };
        self.labelled(area, label, response, DrawCommand::Nothing);
        self.draw_list.push((track, DrawCommand::Track(*value, response.highlight)));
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
        let area = self.to_page(area);
        let (id, response) = self.declare(area, Role::Adjustable, |_| true);
        let [back_arrow, _] =
            draw::value_area(area).inset_by(-GAP, 0.0).columns_of([CONTROL_HEIGHT, FILL], 0.0);
        let step = match response.clicked {
            true if !response.focused && back_arrow.contains(self.press_position) => -1,
            true => 1,
            false if self.focus == Some(id) => self.arrow().x as isize,
            false => 0,
        };
        let before = *index;
        *index = (*index as isize).saturating_add(step).rem_euclid(options.len().max(1) as isize) as usize;
        if step != 0 && !response.clicked {
            self.requests.push(Request::Play(self.theme.step.clone()));
        }
        let option = self.store_text(options.get(*index).map_or("", AsRef::as_ref));
        self.labelled(area, label, response, DrawCommand::Choice(option));
        *index != before
    }

    /// A [`choice`](Self::choice) among values, each shown by its `name`. Gives the new one if the player has changed
    /// it. A `value` that is not among the `options`, such as one from a flag, is offered after them.
    #[track_caller]
    pub fn choice_of<T: Copy + PartialEq>(
        &mut self,
        area: Rect,
        label: &str,
        options: impl IntoIterator<Item = T>,
        name: impl Fn(T) -> String,
        value: T,
    ) -> Option<T> {
        let mut options = Vec::from_iter(options);
        let mut index = options.iter().position(|option| *option == value).unwrap_or_else(|| {
            options.push(value);
            options.len() - 1
        });
        let names = Vec::from_iter(options.iter().copied().map(name));
        self.choice(area, label, &names, &mut index).then(|| options[index])
    }

    /// One line of text, smaller if it would not fit.
    pub fn label(&mut self, area: Rect, text: &str, style: TextStyle<'static>) {
        let text = self.store_text(text);
        self.draw_list.push((self.to_page(area), DrawCommand::Label(text, style, self.scale())));
    }

    /// Wrapped text, smaller if it would not fit.
    pub fn paragraph(&mut self, area: Rect, text: &str, style: TextStyle<'static>) {
        let text = self.store_text(text);
        self.draw_list.push((self.to_page(area), DrawCommand::Paragraph(text, style, self.scale())));
    }

    /// A panel, which hides the controls declared before it from the pointer.
    #[track_caller]
    pub fn panel(&mut self, area: Rect) {
        let area = self.to_page(area);
        self.declare(area, Role::Inert, |_| true);
        self.draw_list.push((area, DrawCommand::Panel));
    }

    /// A question that blocks all controls declared before it, and gives the index of the answer.
    ///
    /// The first answer is the primary one, and Escape picks the last. A double click on the button that opens it
    /// answers nothing.
    pub fn dialog(&mut self, title: &str, body: &str, answers: &[impl AsRef<str>]) -> Option<usize> {
        self.dialog_with_primary(title, body, answers, 0)
    }

    /// A [`dialog`](Self::dialog) before something that cannot be undone. The last answer, which declines, is the
    /// primary one, so that Enter pressed twice does no harm.
    pub fn warning(&mut self, title: &str, body: &str, answers: &[impl AsRef<str>]) -> Option<usize> {
        self.dialog_with_primary(title, body, answers, answers.len().saturating_sub(1))
    }

    fn dialog_with_primary(
        &mut self,
        title: &str,
        body: &str,
        answers: &[impl AsRef<str>],
        primary: usize,
    ) -> Option<usize> {
        self.widgets.clear();
        self.own_targets.clear();
        self.lists.clear();
        self.pass.has_dialog = true;
        self.pass.ignores_keyboard = false;
        let was_on_page = self.pass.is_on_page;
        let page = self.page();
        self.draw_list.push((page, DrawCommand::Backdrop));
        let count = answers.len();
        let width = 600.0_f32.max(280.0 * count as f32);
        let is_stacked = page::is_narrow(page);
        let buttons_height =
            if is_stacked { count as f32 * (CONTROL_HEIGHT + GAP) - GAP } else { CONTROL_HEIGHT };
        let panel = page::panel(page, width, buttons_height + if is_stacked { 280.0 } else { 238.0 });
        self.panel(panel);
        let [heading, text, buttons] = page::content(page, panel).rows_of([36.0, FILL, buttons_height], GAP);
        self.label(heading, title, self.theme.heading().size(28.0));
        self.paragraph(text, body, self.theme.body().color(self.theme.muted));
        let mut answer = answers.len().checked_sub(1).filter(|_| self.had_dialog && self.is_back_pressed());
        for (index, label) in answers.iter().enumerate() {
            let (role, style) = if index == primary {
                (Role::Primary, ButtonStyle::Primary)
            } else {
                (Role::Plain, ButtonStyle::Plain)
            };
            let area =
                if is_stacked { buttons.row(index, count, GAP) } else { buttons.column(index, count, GAP) };
            if self.styled_button(area, label.as_ref(), role, style) {
                answer = Some(index);
            }
        }
        self.pass.is_on_page = was_on_page;
        answer
    }

    /// A button with a smaller second line, unless that is empty, on the page.
    #[track_caller]
    pub(crate) fn captioned_button(
        &mut self,
        area: Rect,
        label: &str,
        caption: &str,
        is_primary: bool,
    ) -> bool {
        let alone = if caption.is_empty() { label } else { "" };
        let clicked = if is_primary { self.primary_button(area, alone) } else { self.button(area, alone) };
        if caption.is_empty() {
            return clicked;
        }
        let text_color = if is_primary { self.theme.on_accent } else { self.theme.text };
        let is_phone = page::is_phone(page::area(self.stage));
        let scale = if is_phone { 1.0 } else { (area.height / 54.0).min(1.0) };
        let caption_size = if is_phone { 16.0 } else { 15.0 * scale };
        let [first, second] =
            area.centered(area.width - 20.0, 42.0 * scale).rows_of([24.0 * scale, FILL], 0.0);
        self.label(first, label, self.theme.strong().size(20.0 * scale).color(text_color).centered());
        self.label(
            second,
            caption,
            self.theme.caption().size(caption_size).color(text_color.alpha(0.8)).centered(),
        );
        clicked
    }

    /// An icon button that cannot have the focus, for something that also has a key.
    #[track_caller]
    pub fn pointer_button(&mut self, area: Rect, icon: Icon) -> bool {
        self.icon_button_with_role(area, icon, Role::PointerOnly)
    }

    #[track_caller]
    fn icon_button_with_role(&mut self, area: Rect, icon: Icon, role: Role) -> bool {
        let clicked = self.styled_button(area, "", role, ButtonStyle::Plain);
        self.draw_list.push((self.to_page(area), DrawCommand::Icon(icon)));
        clicked
    }

    #[track_caller]
    fn styled_button(&mut self, area: Rect, label: &str, role: Role, style: ButtonStyle) -> bool {
        let style = if self.pass.disables_next { ButtonStyle::Disabled } else { style };
        let area = self.to_page(area);
        let (_, response) = self.declare(area, role, |_| true);
        let label = self.store_text(label);
        self.draw_list.push((area, DrawCommand::Button(label, style, response)));
        response.clicked
    }

    fn labelled(&mut self, area: Rect, label: &str, response: Response, value: DrawCommand) {
        self.draw_list.push((area, DrawCommand::Row(response)));
        let is_enabled = self.widgets.last().is_some_and(|widget| widget.role != Role::Inert);
        let style =
            self.theme.body().color(if is_enabled { self.theme.text } else { self.theme.muted.alpha(0.6) });
        let room =
            if let DrawCommand::Switch(_) = value { area.width - 100.0 } else { area.width / 2.0 - 20.0 };
        let label = self.store_text(label);
        self.draw_list.push((area.inset_by(16.0, 0.0), DrawCommand::Label(label, style.fit(room), 1.0)));
        self.draw_list.push((draw::value_area(area), value));
    }
}
