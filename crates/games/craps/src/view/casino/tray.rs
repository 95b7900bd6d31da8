//! The tray, where the player picks a chip or a tool.

use parlor_engine::{Canvas, Icon, Rect, Response, Texts, Vec2, theme};

use super::layout::Layout;
use crate::rules::Chips;
use crate::view::art::{self, DENOMINATIONS};
use crate::view::context::TablePlay;
use crate::view::{keys, sounds};

/// After its chips the tray has two tools, which call a bet on or off and take it down. A phone has buttons instead.
const CALL: usize = DENOMINATIONS.len();
const TAKE_DOWN: usize = CALL + 1;
const FIRST_CHIP: usize = 2;

#[derive(Debug)]
pub(super) struct Tray {
    chosen: usize,
    slots: [Response; TAKE_DOWN + 1],
}

impl Default for Tray {
    fn default() -> Self {
        Self { chosen: FIRST_CHIP, slots: Default::default() }
    }
}

fn slot_count(layout: &Layout) -> usize {
    if layout.phone.is_some() { DENOMINATIONS.len() } else { TAKE_DOWN + 1 }
}

pub(super) fn slot(layout: &Layout, index: usize) -> Rect {
    layout.tray.column(index, slot_count(layout), 0.0)
}

impl Tray {
    /// The chosen chip, unless a tool is chosen.
    pub(super) fn chip(&self) -> Option<Chips> {
        DENOMINATIONS.get(self.chosen).map(|chip| chip.0)
    }

    pub(super) fn is_call_chosen(&self) -> bool {
        self.chosen == CALL
    }

    /// Where new bets slide from.
    pub(super) fn chip_position(&self, layout: &Layout) -> Vec2 {
        slot(layout, self.chosen).center()
    }

    pub(super) fn control(&mut self, layout: &Layout, play: &mut TablePlay) {
        let last = slot_count(layout) - 1;
        if self.chosen > last {
            self.chosen = FIRST_CHIP;
        }
        let before = self.chosen;
        for index in 0..=last {
            self.slots[index] = play.ui.region(slot(layout, index));
            if self.slots[index].clicked {
                self.chosen = index;
            }
        }
        if play.pressed(keys::MORE) {
            self.chosen = (self.chosen + 1).min(last);
        } else if play.pressed(keys::LESS) {
            self.chosen = self.chosen.saturating_sub(1);
        }
        if self.chosen != before {
            play.tick.play(sounds::CHIP_UP.semitones(self.chosen as f32 - 3.0));
        }
    }

    pub(super) fn draw(&self, rack: Chips, canvas: &mut Canvas, layout: &Layout, texts: &Texts) {
        for (index, response) in self.slots.iter().enumerate().take(slot_count(layout)) {
            let is_chosen = index == self.chosen;
            let center = slot(layout, index).center();
            let radius = if is_chosen { 23.0 } else { 20.0 + 2.0 * response.highlight };
            let radius = if layout.phone.is_some() {
                (radius + 1.5).min(slot(layout, index).width / 2.0 - 2.0)
            } else {
                radius - 1.5
            };
            if is_chosen {
                canvas.glow(center, 44.0, theme::ACCENT.alpha(0.4));
                canvas.ring(center + Vec2::Y, radius + 4.0, 2.5, theme::ACCENT);
            }
            if response.focused {
                canvas.outline(slot(layout, index), 10.0, 2.0, theme::IVORY);
            }
            match DENOMINATIONS.get(index) {
                Some(&(value, _)) => {
                    art::legible_chip(canvas, layout.stage, center, radius, value);
                    if value > rack {
                        canvas.circle(center + Vec2::Y, radius + 1.5, theme::ROOM.alpha(0.6));
                    }
                }
                None if index == CALL => {
                    canvas.circle(center, radius, theme::RAISED.lighten(0.08));
                    canvas.line(center - Vec2::X * 12.0, center + Vec2::X * 12.0, 1.0, theme::MUTED);
                    let style = theme::CAPTION.size(11.0).bold().color(theme::IVORY).centered().fit(30.0);
                    canvas.text(&texts.get("puck-on"), center - Vec2::Y * 8.0, style);
                    canvas.text(&texts.get("puck-off"), center + Vec2::Y * 8.0, style);
                }
                None => {
                    canvas.circle(center, radius, theme::RAISED.lighten(0.08));
                    Icon::Close.draw(canvas, center - Vec2::Y * 5.0, theme::IVORY);
                    let style = theme::CAPTION.size(10.0).bold().color(theme::IVORY).centered().fit(30.0);
                    canvas.text(&texts.get("tool-take"), center + Vec2::Y * 11.0, style);
                }
            }
        }
    }
}

/// For someone watching, who has no buttons: the chips alone fill that corner.
pub(super) fn draw_idle(canvas: &mut Canvas, layout: &Layout) {
    let corner = Rect::spanning(layout.tray.min(), layout.roll.max());
    let radius = (corner.width / 13.0).min(34.0);
    for (index, (value, _)) in DENOMINATIONS.into_iter().enumerate() {
        art::chip(canvas, corner.column(index, DENOMINATIONS.len(), 0.0).center(), radius, value);
    }
}
