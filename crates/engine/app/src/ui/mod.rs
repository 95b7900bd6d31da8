//! Controls that are declared in each tick and drawn from that list.

mod controls;
mod draw;
mod finger;
mod focus;
mod icon;
mod list;
mod sheet;
pub(crate) mod survey;
mod text_field;
mod thumb;
mod units;
mod widget;

use std::cell::Cell;
use std::ops::Range;

use draw::DrawCommand;
use finger::Finger;
pub use icon::Icon;
use list::ListArea;
pub use sheet::Sheet;
pub use text_field::Edit;
use text_field::Editor;
use thumb::OwnTarget;
pub use widget::Response;
use widget::{Id, Interactions, Role, Widget, WidgetState};

use crate::{Theme, page};
use parlor_canvas::Canvas;
use parlor_core::{Rect, Vec2};
use parlor_runtime::{Input, Key, Mouse, NextFrame, Pad, Request, Tick};

/// Buttons and other controls, by mouse, finger, keyboard and gamepad, in a [`Theme`].
///
/// Declare the controls in every tick between [`begin`](Self::begin) and [`end`](Self::end), and
/// [`draw`](Self::draw) them in every frame. A [`Scenes`](crate::Scenes) stack does all three for you.
///
/// Areas and text styles are in stage units. A control's own text, corners and margins suit the stage, whatever its size.
///
/// ```
/// use parlor_engine::{Canvas, Frame, Game, STAGE, Tick, Ui};
///
/// #[derive(Default)]
/// struct Counter { ui: Ui, count: u32 }
///
/// impl Game for Counter {
///     fn update(&mut self, tick: &mut Tick) {
///         self.ui.begin(tick);
///         if self.ui.button(STAGE.centered(200.0, 52.0), &self.count.to_string()) {
///             self.count += 1;
///         }
///         self.ui.end(tick);
///     }
///
///     fn draw(&self, canvas: &mut Canvas, _: Frame) {
///         self.ui.draw(canvas);
///     }
/// }
/// ```
#[derive(Debug, Default)]
pub struct Ui {
    theme: Theme,
    input: Input,
    dt: f32,
    /// Every other area and position in here is in page units.
    pub(crate) stage: Rect,
    widgets: Vec<Widget>,
    /// From the bottom layer up, and all below the widgets.
    own_targets: Vec<OwnTarget>,
    /// An inner one comes before the one around it.
    lists: Vec<ListArea>,
    draw_list: Vec<(Rect, DrawCommand)>,
    /// The text of all draw commands, end to end.
    text: String,
    memory: Vec<(Id, WidgetState)>,
    interactions: Interactions,
    hovered: Option<Id>,
    /// The control that the left button went down on.
    active: Option<Id>,
    press_position: Vec2,
    finger: Option<Finger>,
    /// The control that a finger last tapped or rested on.
    last_touched: Option<Id>,
    focus: Option<Id>,
    /// Whether the keyboard or a gamepad was used since the mouse.
    pub(crate) shows_focus: bool,
    /// How much longer Space counts as the fire button of play, and so confirms nothing.
    pub(crate) firing_seconds: f32,
    /// Enter counts as one too, since someone plays on the right half of the keyboard.
    pub(crate) enter_fires: bool,
    stick_direction: Vec2,
    /// Until an arrow is pressed on this screen, one that repeats is still held from the screen before.
    has_seen_press: bool,
    editor: Editor,
    /// How much wider body text was last drawn than its size says, since a pixel font snaps to whole pixels.
    text_snap: Cell<Option<f32>>,
    requests: Vec<Request>,
    /// Where input methods were last told that text is being typed.
    text_area: Option<Rect>,
    had_dialog: bool,
    /// Where the pointer was when a dialog opened, and for how much longer a press there is half a double click.
    double_click: Option<(Vec2, f32)>,
    pass: Pass,
}

/// What holds only from `begin` to `end`.
#[derive(Debug, Default)]
struct Pass {
    disables_next: bool,
    is_next_dense: bool,
    /// The control under the pointer, if the game may show something about it while it is highlighted.
    explained: Cell<Option<Id>>,
    ignores_keyboard: bool,
    has_dialog: bool,
    /// Whether the caller has changed to page units.
    is_on_page: bool,
    is_moving: bool,
    /// The list being declared: its area, and a number for its current row.
    row: Option<(Rect, u64)>,
}

impl Ui {
    /// Starts a tick's controls.
    pub fn begin(&mut self, tick: &Tick) {
        self.input.clone_from(tick.input);
        self.dt = tick.dt;
        self.stage = tick.stage;
        self.widgets.clear();
        self.own_targets.clear();
        self.lists.clear();
        self.draw_list.clear();
        self.text.clear();
        self.pass = Pass::default();
    }

    /// Ends a tick's controls. What was done to them is reported in the next tick.
    pub fn end(&mut self, tick: &mut Tick) {
        self.memory.retain_mut(|(_, memory)| std::mem::take(&mut memory.is_declared));
        self.track_double_click();
        self.had_dialog = self.pass.has_dialog;
        let before = (self.hovered, self.focus, self.shows_focus, self.active);
        // What this tick reported may have changed a control that was declared before it.
        self.pass.is_moving |= std::mem::take(&mut self.interactions) != Interactions::default();
        self.resolve_pointer();
        self.resolve_keyboard();
        self.pass.is_moving |= before != (self.hovered, self.focus, self.shows_focus, self.active);

        if self.interactions.clicked.is_some() {
            tick.play(self.theme.click.clone());
        } else if self.interactions.focus_moved {
            tick.play(self.theme.step.clone());
        }
        self.allow_text_input(
            self.focused_widget().filter(|widget| widget.role == Role::Text).map(|widget| widget.area),
        );
        tick.requests().append(&mut self.requests);
    }

    /// Draws the controls of the latest tick.
    pub fn draw(&self, canvas: &mut Canvas) {
        page::draw(canvas, self.stage, |canvas, _| {
            self.theme.with_page_font(canvas, &|canvas| {
                draw::draw_all(&self.draw_list, &self.text, &self.theme, canvas);
                self.add_to_survey();
                if self.theme.font.is_some() && self.widgets.iter().any(|widget| widget.role == Role::Text) {
                    self.text_snap
                        .set(Some(canvas.text_width("m", self.theme.body()) / self.theme.body_width("m")));
                }
            });
        });
    }

    /// The look of its controls.
    pub fn theme(&self) -> &Theme {
        &self.theme
    }

    /// Changes the look of its controls.
    pub fn set_theme(&mut self, theme: Theme) {
        self.theme = theme;
    }

    /// When the controls will next change by themselves.
    pub fn next_frame(&self) -> NextFrame {
        // A control that a key or click changed has to be declared once more to show it.
        let is_unsettled = self.pass.is_moving
            || self.interactions != Interactions::default()
            || !self.input.events().is_empty();
        let blink = self.text_area.map_or(NextFrame::OnEvent, |_| self.editor.next_blink());
        NextFrame::while_moving(is_unsettled).or(blink)
    }

    /// Disables the next control unless `enabled`.
    pub fn enabled(&mut self, enabled: bool) -> &mut Self {
        self.pass.disables_next = !enabled;
        self
    }

    /// Marks the next control as a card in a hand or a cell of a grid. The harness's check for phones lets those be
    /// smaller than buttons, and lie over each other.
    pub fn dense(&mut self) -> &mut Self {
        self.pass.is_next_dense = true;
        self
    }

    /// Leaves the keyboard and gamepads to the game for this tick, as in an action game's play.
    pub fn ignore_keyboard(&mut self) {
        self.pass.ignores_keyboard = true;
    }

    /// Whether the pointer is on a control declared so far, so that the game should ignore its clicks.
    pub fn has_pointer(&self) -> bool {
        self.pass.has_dialog
            || self.active.is_some()
            || self.widgets.iter().any(|widget| widget.is_under_pointer)
    }

    /// Whether a text field has the keyboard, so that the game should ignore its keys.
    pub fn is_typing(&self) -> bool {
        self.text_area.is_some()
    }

    /// Whether Escape or a gamepad's back button was pressed, and no dialog took it.
    pub fn back(&self) -> bool {
        self.is_back_pressed() && !self.had_dialog
    }

    /// Drops any press, hover and text input, as another scene takes over.
    pub(crate) fn suspend(&mut self, tick: &mut Tick) {
        self.interactions = Interactions::default();
        self.active = None;
        self.finger = None;
        self.hovered = None;
        self.allow_text_input(None);
        tick.requests().append(&mut self.requests);
    }

    fn allow_text_input(&mut self, area: Option<Rect>) {
        if std::mem::replace(&mut self.text_area, area) != area {
            self.requests
                .push(Request::TextInput(area.map(|area| page::scaled(area, 1.0 / page::scale(self.stage)))));
        }
    }

    fn is_back_pressed(&self) -> bool {
        self.input.pressed(Key::Escape) || self.input.pressed(Pad::East)
    }

    /// Where the pointer counts as being: a click may be followed by a move within one tick.
    fn pointer(&self) -> Option<Vec2> {
        self.input_to_page(
            self.input.click(Mouse::Left).or(self.input.click(Mouse::Right)).or(self.input.pointer()),
        )
    }

    fn store_text(&mut self, text: &str) -> Range<usize> {
        self.text.push_str(text);
        self.text.len() - text.len()..self.text.len()
    }
}
