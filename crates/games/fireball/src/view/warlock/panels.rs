//! When several share the machine: a panel for each, with their health, gold and spells.

use parlor_engine::{Canvas, Drawing, FILL, Rect, Seat, Vec2, theme};

use super::icons::{self, GOLD};
use super::{PLATE, bar, hue, scoreboard};
use crate::rules::warlock::{Fighter, SLOTS, Warlock};
use crate::view::layout::{EDGE, Layout};
use crate::view::players::Players;
use crate::view::{art, controllers};

const WIDTH: f32 = 292.0;
const PHONE_WIDTH: f32 = 232.0;
const PADDING: f32 = 12.0;
const ICON_GAP: f32 = 6.0;
/// All of a panel's height but its icons.
const REST_HEIGHT: f32 = 78.0;

fn icon_size(panel_width: f32) -> f32 {
    (panel_width - 2.0 * PADDING + ICON_GAP) / SLOTS as f32 - ICON_GAP
}

/// Each person's panel. They stand in the bottom corners, two high if need be.
pub(super) fn areas(players: &Players, layout: Layout) -> Vec<(Seat, Rect)> {
    let seats = players.side_by_side();
    let on_left = seats.len().div_ceil(2);
    let width = if layout.is_phone { PHONE_WIDTH } else { WIDTH };
    let height = REST_HEIGHT + icon_size(width);
    let room = layout.stage.inset(EDGE);
    let area = |index: usize| {
        let (x, above) = if index < on_left {
            (room.x, on_left - 1 - index)
        } else {
            (room.right() - width, seats.len() - 1 - index)
        };
        Rect::new(x, room.bottom() - height - above as f32 * (height + EDGE), width, height)
    };
    seats.iter().enumerate().map(|(index, seat)| (*seat, area(index))).collect()
}

pub(super) fn slot_area(panel: Rect, index: usize) -> Rect {
    let [_, row, _] = panel.inset_by(PADDING, 0.0).rows_of([FILL, icon_size(panel.width), 14.0], 0.0);
    row.column(index, SLOTS, ICON_GAP)
}

pub(super) fn draw(
    arena: &Warlock,
    fighter: &Fighter,
    players: &Players,
    panel: Rect,
    canvas: &mut Canvas,
    drawing: &Drawing,
) {
    let hue = hue(arena, fighter.seat);
    let color = art::color(hue);
    canvas.rounded_rect(panel, 16.0, PLATE);
    canvas.outline(panel.inset(1.0), 15.0, 2.0, color.alpha(if fighter.is_alive() { 0.7 } else { 0.2 }));
    let [top, health, _] = panel.inset_by(PADDING, 6.0).rows_of([30.0, 14.0, FILL], 0.0);
    let [head, name, gold] = top.columns_of([24.0, FILL, 52.0], 6.0);
    let name_text = players.name(fighter.seat, hue, drawing.texts);
    canvas.label(&name_text, name, theme::STRONG.size(17.0).color(color.lighten(0.3)));
    let style = theme::STRONG.size(17.0).tabular().right();
    let width = canvas.label(&fighter.gold.to_string(), gold, style.color(GOLD));
    icons::coin(canvas, gold.at(1.0, 0.5) - Vec2::X * (width + 12.0), 7.0);
    let [bar, figure] = health.columns_of([FILL, 36.0], 0.0);
    canvas.text(&fighter.health.ceil().to_string(), figure.at(1.0, 0.5), style.size(16.0));
    scoreboard::health_bar(canvas, bar.inset_by(1.0, 3.0), fighter.health / arena.tuning().fighter.health);
    canvas.opacity(if fighter.is_alive() { 1.0 } else { 0.4 });
    scoreboard::draw_head(arena, fighter, head.center(), 11.0, canvas);
    draw_slots(arena, fighter, players, &|index| slot_area(panel, index), canvas, drawing);
}

/// Their spells, each under the name of its button.
pub(super) fn draw_slots(
    arena: &Warlock,
    fighter: &Fighter,
    players: &Players,
    area: &dyn Fn(usize) -> Rect,
    canvas: &mut Canvas,
    drawing: &Drawing,
) {
    for (index, slot) in fighter.slots.into_iter().enumerate() {
        let area = area(index);
        let Some(slot) = slot else {
            canvas.outline(area.inset(1.0), 10.0, 1.5, theme::IVORY.alpha(0.12));
            continue;
        };
        bar::icon(canvas, area, slot, arena.tuning().spell(slot.spell, slot.level).cooldown);
        if let Some(controller) = players.controller(fighter.seat) {
            controllers::draw_button(controller, index, area, canvas, drawing);
        }
    }
}
