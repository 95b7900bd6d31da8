//! Controls that are declared in each tick and drawn from that list.

mod controls;
mod draw;
mod finger;
mod focus;
mod icon;
mod list;
pub(crate) mod survey;
mod text_field;
mod thumb;

use std::cell::Cell;
use std::hash::BuildHasher;
use std::ops::Range;
use std::panic::Location;

use draw::DrawCommand;
use finger::{Finger, Gesture};
pub use icon::Icon;
use list::ListArea;
use rustc_hash::FxBuildHasher;
pub use text_field::Edit;
use text_field::Editor;
use thumb::OwnTarget;

use crate::{Theme, page};
use parlor_canvas::Canvas;
use parlor_core::{Rect, Vec2};
use parlor_runtime::{Input, Key, Mouse, NextFrame, Pad, Request, Tick};

/// How long a highlight or a switch takes to change.
const TRANSITION_SECONDS: f32 = 0.12;

/// Identifies a control from tick to tick: where it is declared, and how many were declared there before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Id {
    site: u64,
    repeat: u32,
}

/// What the pointer and the keyboard did to a control or [region](Ui::region).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Response {
    /// The pointer is on it, and on nothing declared later.
    pub hovered: bool,
    /// The keyboard or a gamepad is in use, and is on it.
    pub focused: bool,
    /// The left button went down on it.
    pub pressed: bool,
    /// The left button went down on it and is still down, wherever the pointer is now.
    pub held: bool,
    /// How far the pointer has moved since it was pressed.
    pub drag: Vec2,
    /// It was clicked, or confirmed with Enter, Space or a gamepad.
    pub clicked: bool,
    /// A finger has rested on it for half a second, to learn about it, and is still down. Lifting it is no click.
    pub long_pressed: bool,
    /// It was right-clicked, or had Delete or Backspace pressed on it.
    pub secondary_clicked: bool,
    /// Eases from 0 to 1 while it is hovered or focused.
    pub highlight: f32,
}

/// A control as this tick declared it.
#[derive(Clone, Copy, Debug)]
struct Widget {
    id: Id,
    area: Rect,
    /// The list that it scrolls in.
    clip: Option<Rect>,
    is_under_pointer: bool,
    is_dense: bool,
    role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    Plain,
    /// Has the focus when nothing else does.
    Primary,
    /// Uses left and right itself.
    Adjustable,
    /// Uses left, right and Space itself, and takes the focus when clicked.
    Text,
    /// Cannot have the focus.
    PointerOnly,
    /// Only hides what lies under it from the pointer.
    Inert,
}

/// What a control keeps between ticks.
#[derive(Clone, Copy, Debug, Default)]
struct WidgetState {
    highlight: f32,
    /// A switch's or a list's position, and the position that a list is scrolling to.
    position: Option<f32>,
    target: f32,
    /// How fast a list coasts after a swipe, in page units per second.
    speed: f32,
    /// The finger on a thumb stick, and where that has brought its centre.
    stick: Option<(u64, Vec2)>,
    is_declared: bool,
}

/// What the end of one tick found, for the next to report. Only then is it known what lies on top.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Interactions {
    pressed: Option<Id>,
    released: Option<Id>,
    clicked: Option<Id>,
    secondary_clicked: Option<Id>,
    focus_moved: bool,
}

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

    /// Changes that.
    pub fn set_theme(&mut self, theme: Theme) {
        self.theme = theme;
    }

    /// Changes to page units for the rest of this tick, and returns the whole stage in them.
    ///
    /// A page is at least 1280×720, or 500×860 where that fits the stage's shape better, and a
    /// [phone's layout](parlor_runtime::Stage::or_phone) is its own page. The theme's text styles and sizes are made for
    /// it, so a screen laid out on the page looks right on any stage.
    pub fn page(&mut self) -> Rect {
        self.pass.is_on_page = true;
        page::area(self.stage)
    }

    /// Where the pause button is during play, for a game to keep free.
    pub fn pause_button(&self) -> Rect {
        page::scaled(page::pause_button(page::area(self.stage)), 1.0 / self.scale())
    }

    /// Page units per unit of the caller's.
    fn scale(&self) -> f32 {
        if self.pass.is_on_page { 1.0 } else { page::scale(self.stage) }
    }

    fn to_page(&self, area: Rect) -> Rect {
        page::scaled(area, self.scale())
    }

    fn input_to_page(&self, at: Option<Vec2>) -> Option<Vec2> {
        at.map(|at| at * page::scale(self.stage))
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

    /// Makes something that you draw yourself answer the pointer and take the focus.
    #[track_caller]
    pub fn region(&mut self, area: Rect) -> Response {
        self.shape(area, |_| true)
    }

    /// A [`region`](Self::region) of any shape inside `bounds`, such as `|at| path.contains(at)`.
    #[track_caller]
    pub fn shape(&mut self, bounds: Rect, contains: impl FnOnce(Vec2) -> bool) -> Response {
        let scale = self.scale();
        let (_, response) = self.declare(self.to_page(bounds), Role::Plain, |at| contains(at / scale));
        self.mark_last_as_explained();
        Response { drag: response.drag / scale, ..response }
    }

    /// Moves the focus to the control that was declared last.
    pub fn focus_last(&mut self) {
        if let Some(widget) = self.widgets.last().filter(|widget| widget.role.takes_focus()) {
            self.focus = Some(widget.id);
        }
    }

    /// Whether the pointer or the focus is on the control that was declared last, as for a tooltip.
    ///
    /// A finger can then [rest](Response::long_pressed) on that control without clicking it.
    pub fn last_is_highlighted(&self) -> bool {
        self.mark_last_as_explained();
        let highlighted = if self.shows_focus { self.focus } else { self.hovered };
        self.widgets.last().is_some_and(|widget| Some(widget.id) == highlighted)
    }

    fn mark_last_as_explained(&self) {
        if let Some(widget) = self.widgets.last().filter(|widget| widget.is_under_pointer) {
            self.pass.explained.set(Some(widget.id));
        }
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

    #[track_caller]
    fn next_id(&self) -> Id {
        let site = FxBuildHasher.hash_one((Location::caller(), self.pass.row.map(|(_, number)| number)));
        let earlier = self.widgets.iter().rfind(|widget| widget.id.site == site);
        Id { site, repeat: earlier.map_or(0, |widget| widget.id.repeat + 1) }
    }

    #[track_caller]
    fn declare(&mut self, area: Rect, role: Role, contains: impl FnOnce(Vec2) -> bool) -> (Id, Response) {
        let id = self.next_id();
        let role = if std::mem::take(&mut self.pass.disables_next) { Role::Inert } else { role };
        let is_dense = std::mem::take(&mut self.pass.is_next_dense);
        let clip = self.pass.row.map(|(area, _)| area);
        let visible = clip.unwrap_or(page::area(self.stage));
        let is_under_pointer =
            self.pointer().is_some_and(|at| area.contains(at) && visible.contains(at) && contains(at));
        self.widgets.push(Widget { id, area, clip, is_under_pointer, is_dense, role });
        if role == Role::Inert {
            return (id, Response::default());
        }
        let is = |other: Option<Id>| other == Some(id);
        let held = is(self.active);
        let focused = is(self.focus) && self.shows_focus && !self.pass.ignores_keyboard;
        let hovered = is(self.hovered) && !self.shows_focus;
        let dragged_to =
            self.input_to_page(self.input.pointer()).filter(|_| held || is(self.interactions.released));
        let mut response = Response {
            hovered,
            focused,
            held,
            pressed: is(self.interactions.pressed),
            drag: dragged_to.map_or(Vec2::ZERO, |at| at - self.press_position),
            clicked: is(self.interactions.clicked),
            long_pressed: hovered && self.gesture() == Some(Gesture::LongPress),
            secondary_clicked: is(self.interactions.secondary_clicked),
            highlight: self.memory(id).highlight,
        };
        response.highlight = self.approach(response.highlight, f32::from(hovered || focused || held));
        self.memory(id).highlight = response.highlight;
        (id, response)
    }

    fn approach(&mut self, value: f32, target: f32) -> f32 {
        self.pass.is_moving |= value != target;
        let step = self.dt / TRANSITION_SECONDS;
        if (target - value).abs() <= step { target } else { value + step.copysign(target - value) }
    }

    fn memory(&mut self, id: Id) -> &mut WidgetState {
        let index = self.memory.iter().position(|(known, _)| *known == id).unwrap_or_else(|| {
            self.memory.push((id, WidgetState::default()));
            self.memory.len() - 1
        });
        let memory = &mut self.memory[index].1;
        memory.is_declared = true;
        memory
    }

    fn store_text(&mut self, text: &str) -> Range<usize> {
        self.text.push_str(text);
        self.text.len() - text.len()..self.text.len()
    }
}
