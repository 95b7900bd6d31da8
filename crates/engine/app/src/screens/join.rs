//! Where people who share a machine choose their controllers.

use crate::driver::MatchDriver;
use crate::theme::{CONTROL_HEIGHT, GAP};
use crate::view::{MatchEnd, People};
use crate::{Next, Scene, Session, Texts, Theme, Ui, View, page};
use parlor_canvas::Canvas;
use parlor_core::{FILL, Rect, Seat};
use parlor_runtime::{Controller, Device, Frame, Input, Key, NextFrame, Pad, Seating, Tick};

/// Once the last person has joined, the screen stays this long, so that they see their seat.
const READY_SECONDS: f32 = 0.7;
const CARD_HEIGHT: f32 = 96.0;
const HINT_HEIGHT: f32 = 36.0;
const HALVES: [Controller; 2] = [Controller::KeyboardLeft, Controller::KeyboardRight];
const SIDES: [Controller; 2] = [Controller::ScreenLeft, Controller::ScreenRight];

pub(super) struct JoinScreen {
    people: People,
    ready_seconds: f32,
}

/// In page units.
struct Layout {
    panel: Rect,
    heading: Rect,
    cards: Rect,
    per_row: usize,
    rows: usize,
    hints: Rect,
    back: Rect,
}

impl Layout {
    fn new(page: Rect, count: usize) -> Self {
        let per_row = count.clamp(1, if page::is_narrow(page) { 2 } else { 5 });
        let rows = count.div_ceil(per_row);
        let width = (200.0 * per_row as f32).max(720.0);
        let panel = page::panel(page, width, 350.0 + rows as f32 * (CARD_HEIGHT + GAP));
        let [heading, cards, hints, back] =
            page::content(page, panel).rows_of([44.0, FILL, 3.0 * HINT_HEIGHT, CONTROL_HEIGHT], 2.0 * GAP);
        Self { panel, heading, cards, per_row, rows, hints, back: back.centered(240.0, CONTROL_HEIGHT) }
    }

    fn card(&self, nth: usize) -> Rect {
        self.cards.row(nth / self.per_row, self.rows, GAP).column(nth % self.per_row, self.per_row, GAP)
    }
}

impl JoinScreen {
    pub(super) fn new<V: View>(session: &mut Session<V>) -> Self {
        let people = session.in_play.driver().map(MatchDriver::people).unwrap_or_default();
        if session.seating.capacity() != people.seats().len() {
            session.seating = Seating::new(people.seats().len());
        }
        Self { people, ready_seconds: 0.0 }
    }

    /// Declares the text and the button, and returns whether that was clicked.
    fn show(&self, ui: &mut Ui, input: &Input, seating: &Seating, texts: &Texts) -> bool {
        let theme = ui.theme().clone();
        let layout = Layout::new(ui.page(), self.people.seats().len());
        ui.ignore_keyboard();
        ui.label(layout.heading, &texts.get("join-title"), theme.heading().centered());
        for (nth, seat) in self.people.seats().iter().enumerate() {
            let [name, status] = layout.card(nth).inset(GAP).rows(0.0);
            let (text, color) = match seating.controller(Seat(nth as u16)) {
                None => (texts.get("join-free").into_owned(), theme.muted),
                Some(own) if input.controller(own).is_connected() => {
                    (controller_name(own, texts), theme.accent)
                }
                Some(_) => (texts.get("join-unplugged").into_owned(), theme.bad),
            };
            let player = texts.with("join-player", &[("number", (seat.index() + 1).into())]);
            ui.label(name, &player, theme.strong().size(24.0).centered());
            ui.label(status, &text, theme.body().color(color).centered());
        }
        if input.device() == Device::Touch {
            ui.paragraph(layout.hints, &texts.get("join-by-touch"), theme.body().centered());
        } else {
            show_button_hints(ui, layout.hints, input, seating, texts);
        }
        ui.button(layout.back, &texts.get("back"))
    }

    fn draw_cards(&self, canvas: &mut Canvas, page: Rect, seating: &Seating, theme: &Theme) {
        let layout = Layout::new(page, self.people.seats().len());
        theme.draw_panel(canvas, layout.panel);
        for nth in 0..self.people.seats().len() {
            let is_taken = seating.controller(Seat(nth as u16)).is_some();
            canvas.rounded_rect(
                layout.card(nth),
                theme.corner,
                if is_taken { theme.control } else { theme.background },
            );
            if is_taken {
                canvas.outline(layout.card(nth), theme.corner, 2.0, theme.accent);
            }
        }
    }
}

fn show_button_hints(ui: &mut Ui, area: Rect, input: &Input, seating: &Seating, texts: &Texts) {
    let theme = ui.theme().clone();
    let mut hints = area.down(0.0);
    for half in HALVES {
        let key = |button| half.key(button).map(|key| key_name(key, input, texts)).unwrap_or_default();
        let steering = [Pad::Up, Pad::Left, Pad::Down, Pad::Right].map(key).join(" ");
        let hint = texts.with("join-by-keys", &[("key", key(Pad::South).into()), ("keys", steering.into())]);
        let color = if seating.seat_of(half).is_some() { theme.muted.alpha(0.5) } else { theme.text };
        ui.label(hints.take(HINT_HEIGHT), &hint, theme.body().color(color).centered());
    }
    ui.label(hints.take(HINT_HEIGHT), &texts.get("join-by-gamepad"), theme.body().centered());
}

/// Half of the screen has no button to leave with, so a second tap does that.
fn update_seating(seating: &mut Seating, input: &Input) -> bool {
    let leaves =
        |(_, own): &(Seat, Controller)| SIDES.contains(own) && input.controller(*own).pressed(Pad::South);
    let leaving = seating.iter().find(leaves);
    let has_changed = seating.update(input);
    if let Some((seat, _)) = leaving {
        seating.leave(seat);
    }
    has_changed || leaving.is_some()
}

fn controller_name(controller: Controller, texts: &Texts) -> String {
    match controller {
        Controller::KeyboardLeft => texts.get("join-keyboard-left").into_owned(),
        Controller::KeyboardRight => texts.get("join-keyboard-right").into_owned(),
        Controller::ScreenLeft => texts.get("join-screen-left").into_owned(),
        Controller::ScreenRight => texts.get("join-screen-right").into_owned(),
        Controller::Gamepad(index) => {
            texts.with("join-gamepad", &[("number", (u32::from(index) + 1).into())])
        }
    }
}

fn key_name(key: Key, input: &Input, texts: &Texts) -> String {
    super::message_or(texts, &format!("key-{}", key.name()), &input.key_label(key)).into_owned()
}

impl<V: View> Scene<Session<V>> for JoinScreen {
    fn update(&mut self, session: &mut Session<V>, ui: &mut Ui, tick: &mut Tick) -> Next<Session<V>> {
        let has_changed = update_seating(&mut session.seating, tick.input);
        if has_changed {
            tick.play(session.theme.click.clone());
        }
        let is_ready = self.people.are_seated(&session.seating, tick.input);
        self.ready_seconds = if is_ready { self.ready_seconds + tick.dt } else { 0.0 };
        // The back button of a gamepad that has a seat only gives the seat up.
        if self.show(ui, tick.input, &session.seating, &session.texts) || (ui.back() && !has_changed) {
            session.request_end(MatchEnd::Leave)
        } else if self.ready_seconds >= READY_SECONDS {
            Next::Pop
        } else {
            Next::Stay
        }
    }

    fn draw(&self, session: &Session<V>, canvas: &mut Canvas, frame: Frame) {
        page::draw(canvas, frame.stage, |canvas, page| {
            self.draw_cards(canvas, page, &session.seating, &session.theme)
        });
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn next_frame(&self, _: &Session<V>) -> NextFrame {
        NextFrame::while_moving(self.ready_seconds > 0.0)
    }
}
