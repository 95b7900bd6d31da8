//! The table with both hands open. It has a title and buttons for another try in place of the name plates.

use parlor_engine::theme::{self, CONTROL_HEIGHT};
use parlor_engine::{Button, Canvas, Color, Control, Key, Pad, Rect, Settings, Texts};

use super::hud::{draw_turn_label, pill};
use super::layout::Side;
use super::tabletop::Tabletop;
use super::turn::ShownTurn;
use super::{ControlContext, HudContext, Table};
use crate::rules::{Action, Card};

pub(super) const TAKE_BACK: Control = Control::new("take-back", Key::U).or(&[Button::Pad(Pad::LeftTrigger)]);
pub(super) const START_OVER: Control =
    Control::new("start-over", Key::N).or(&[Button::Pad(Pad::RightTrigger)]);

/// What the learner asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::view) enum Request {
    Act(Action),
    Hint,
    TakeBack,
    StartOver,
}

pub(in crate::view) struct Captions<'a> {
    pub(in crate::view) title: &'a str,
    /// Who has a forced win.
    pub(in crate::view) outlook: (&'a str, Color),
    /// It replaces the prompt while no card is raised.
    pub(in crate::view) note: Option<(String, Color)>,
    pub(in crate::view) texts: &'a Texts,
    pub(in crate::view) settings: &'a Settings,
}

impl Table {
    pub(in crate::view) fn control_practice(
        &mut self,
        cx: &mut ControlContext,
        has_moved: bool,
        has_hints: bool,
    ) -> Option<Request> {
        self.move_to(cx.tick.stage);
        cx.ui.ignore_keyboard();
        let wants = self.turn_buttons(cx, has_hints);
        let Tabletop { seen, picker, layout, .. } = &mut self.world.shared;
        let back = layout.surrender;
        let start = Rect { x: layout.name_plate(Side::Near).x, ..back };
        let wants_back = cx.ui.enabled(has_moved).button(back, &cx.texts.get("take-back"));
        let wants_start = cx.ui.enabled(has_moved).button(start, &cx.texts.get("start-over"));
        picker.control(seen, layout, cx);
        if has_moved && (wants_back || cx.pressed(TAKE_BACK)) {
            Some(Request::TakeBack)
        } else if has_moved && (wants_start || cx.pressed(START_OVER)) {
            Some(Request::StartOver)
        } else if wants.hint && seen.is_my_turn() && !self.must_pass {
            Some(Request::Hint)
        } else {
            self.take_turn(&wants, cx).map(Request::Act)
        }
    }

    /// Raises these cards, and lowers the rest.
    pub(in crate::view) fn raise(&mut self, cards: Vec<Card>) {
        self.world.shared.picker.raise_only(cards);
    }

    pub(in crate::view) fn draw_practice(
        &self,
        canvas: &mut Canvas,
        stage: Rect,
        captions: &Captions,
        blend: f32,
    ) {
        let Tabletop { layout, picker, seen, .. } = &self.world.shared;
        if stage != layout.stage {
            return self.copy_on(stage).draw_practice(canvas, stage, captions, blend);
        }
        let Captions { title, outlook: (outlook, color), texts, settings, .. } = *captions;
        self.draw_cards(canvas, blend);
        for turn in self.world.all::<ShownTurn>() {
            draw_turn_label(canvas, turn, layout, texts);
        }
        if !layout.is_phone() {
            self.draw_count(canvas, Side::Far);
        }

        let plate = layout.name_plate(Side::Far);
        canvas.rounded_rect(plate, theme::CORNER, theme::PANEL);
        let [upper, lower] = plate.centered(plate.width - 28.0, CONTROL_HEIGHT - 4.0).rows(0.0);
        canvas.label(title, upper, theme::STRONG.size(19.0));
        canvas.label(outlook, lower, theme::CAPTION.size(17.0).color(color));

        let names = [texts.get("you"), texts.get("opponent")];
        let names = names.each_ref().map(|name| &**name);
        let hud = HudContext { names, is_playing: true, clock: None, texts, settings };
        let note = captions.note.clone().filter(|_| picker.raised().is_empty() && self.refusal.is_none());
        let (status, color) = note.unwrap_or_else(|| self.status(&hud));
        pill(canvas, &status, layout.status, theme::BODY.size(19.0).color(color));
        if seen.ending.is_none() {
            self.draw_tip(canvas, &hud, &[(TAKE_BACK, "take-back"), (START_OVER, "start-over")]);
        }
    }
}
