//! The shop when several share the machine: a stall for each, with a cursor of their own.

use parlor_engine::{
    Canvas, Controller, Drawing, Ease, FILL, Mouse, Pad, Play, Player, Rect, Seat, Transform, Vec2, theme,
};

use super::Flash;
use super::card::Offer;
use crate::rules::warlock::{SLOTS, Spell, Warlock};
use crate::rules::{Action, MAX_PEOPLE};
use crate::view::controls::STEERING;
use crate::view::layout::{EDGE, Layout};
use crate::view::players::Players;
use crate::view::warlock::icons::{self, GOLD};
use crate::view::warlock::{hue, panels, scenery, scoreboard};
use crate::view::{Fireball, art, controllers};

/// Long enough that a button which was still being hammered for the fight buys nothing.
const ENTRANCE_SECONDS: f32 = 0.6;
/// The match stands still after its first tick while people join, and the stalls must not show faintly meanwhile.
const HIDDEN_SECONDS: f32 = 0.05;
/// A direction that is held moves the cursor again after this delay, and from then on at this interval.
const REPEAT_DELAY_SECONDS: f32 = 0.35;
const REPEAT_INTERVAL_SECONDS: f32 = 0.14;
const HEIGHT: f32 = 720.0;
const WIDTH: f32 = 1280.0;
const MAX_STALL_WIDTH: f32 = 380.0;
const GAP: f32 = 12.0;

/// A place for the cursor: three rows of spells, and under them Undo and a Ready that is twice as wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Cell {
    column: usize,
    row: usize,
}

impl Cell {
    const UNDO: Self = Self { column: 0, row: 3 };
    const READY: Self = Self { column: 1, row: 3 };

    fn all() -> impl Iterator<Item = Self> {
        (0..Spell::ALL.len() + 2).map(|index| Self { column: index % 3, row: index / 3 })
    }

    fn spell(self) -> Option<Spell> {
        Spell::ALL.get(self.row * 3 + self.column).copied()
    }

    fn moved(self, (across, down): (isize, isize)) -> Self {
        let row = self.row.saturating_add_signed(down).min(Self::READY.row);
        let last = if row == Self::READY.row { Self::READY.column } else { 2 };
        Self { column: self.column.saturating_add_signed(across).min(last), row }
    }
}

/// The parts of a stall, in the units of [`StallsLayout::area`].
struct Parts {
    header: Rect,
    cells: Rect,
    detail: Rect,
    slots: Rect,
    hint: Rect,
}

impl Parts {
    fn new(stall: Rect) -> Self {
        let [header, cells, detail, slots, hint] =
            stall.inset_by(14.0, 10.0).rows_of([40.0, 286.0, FILL, 56.0, 22.0], 10.0);
        Self { header, cells, detail, slots, hint }
    }

    fn cell(&self, cell: Cell) -> Rect {
        let [spells, buttons] = self.cells.rows_of([FILL, 46.0], 8.0);
        match cell {
            Cell::UNDO => buttons.column(0, 3, 8.0),
            Cell::READY => Rect::spanning(buttons.column(1, 3, 8.0).min(), buttons.max()),
            _ => spells.row(cell.row, 3, 8.0).column(cell.column, 3, 8.0),
        }
    }
}

/// All the stalls and the line above them, which are scaled to fit a phone.
struct StallsLayout {
    area: Rect,
    to_stage: Transform,
    seats: Vec<Seat>,
}

impl StallsLayout {
    fn new(players: &Players, layout: Layout) -> Self {
        let seats = players.side_by_side();
        let width = (seats.len() as f32 * (MAX_STALL_WIDTH + GAP) + GAP).min(WIDTH);
        let area = Rect::new(0.0, 0.0, width, HEIGHT);
        Self { area, to_stage: Transform::fitting(area, layout.stage), seats }
    }

    fn rows(&self) -> [Rect; 2] {
        self.area.inset(EDGE).rows_of([52.0, FILL], 6.0)
    }

    fn stall(&self, seat: Seat) -> Rect {
        let index = self.seats.iter().position(|other| *other == seat).unwrap_or(0);
        self.rows()[1].column(index, self.seats.len(), GAP)
    }
}

#[derive(Clone, Copy, Debug)]
struct Stall {
    cursor: Cell,
    /// The direction that is held, in columns and rows.
    held: (isize, isize),
    seconds_to_repeat: f32,
    /// The rules are told only once everyone is, so until then it can be taken back.
    is_ready: bool,
    flash: Flash,
}

impl Default for Stall {
    fn default() -> Self {
        let cursor = Cell { column: 1, row: 1 };
        Self { cursor, held: (0, 0), seconds_to_repeat: 0.0, is_ready: false, flash: Flash::default() }
    }
}

impl Stall {
    fn move_cursor(&mut self, direction: Vec2, play: &mut Play<Fireball>) {
        let step = match direction {
            _ if direction.length() < 0.5 => (0, 0),
            Vec2 { x, y } if x.abs() > y.abs() => (x.signum() as isize, 0),
            Vec2 { y, .. } => (0, y.signum() as isize),
        };
        let is_repeat = step == self.held;
        self.seconds_to_repeat -= play.dt;
        if is_repeat && self.seconds_to_repeat > 0.0 {
            return;
        }
        self.held = step;
        self.seconds_to_repeat = if is_repeat { REPEAT_INTERVAL_SECONDS } else { REPEAT_DELAY_SECONDS };
        if !self.is_ready && self.cursor.moved(step) != self.cursor {
            self.cursor = self.cursor.moved(step);
            play.tick.play(theme::STEP);
        }
    }

    fn toggle_ready(&mut self, play: &mut Play<Fireball>) {
        self.is_ready = !self.is_ready;
        play.tick.play(theme::CLICK);
    }

    fn control(&mut self, player: Player, clicked: Option<Cell>, play: &mut Play<Fireball>) {
        // Whoever has half of a touch screen taps the cells, and has no buttons.
        let own = player.controller.filter(|own| !controllers::is_screen(*own));
        let input = play.input;
        let pressed = |button| own.is_some_and(|own| input.controller(own).pressed(button));
        if own.is_some() {
            self.move_cursor(player.direction(STEERING), play);
        }
        if let Some(cell) = clicked {
            self.cursor = cell;
            self.is_ready &= cell == Cell::READY;
        }
        let confirms = clicked.is_some() || pressed(Pad::South);
        if pressed(Pad::East) && self.is_ready || confirms && self.cursor == Cell::READY {
            self.toggle_ready(play);
        } else if pressed(Pad::East) {
            play.act_as(player.seat, Action::Undo);
        } else if confirms {
            play.act_as(player.seat, self.cursor.spell().map_or(Action::Undo, Action::Buy));
        }
    }

    fn draw_cell(&self, offer: Offer, cell: Cell, area: Rect, canvas: &mut Canvas) {
        let Offer { arena, me, texts, .. } = offer;
        let Some(spell) = cell.spell() else {
            let (fill, ink, word) = match cell {
                Cell::UNDO if me.purchases.is_empty() => (theme::ROOM, theme::MUTED.alpha(0.5), "shop-undo"),
                Cell::UNDO => (theme::RAISED, theme::IVORY, "shop-undo"),
                _ if self.is_ready => (theme::GOOD, theme::INK, "shop-is-ready"),
                _ => (theme::ACCENT, theme::INK, "shop-ready"),
            };
            canvas.rounded_rect(area, 12.0, fill);
            canvas.label(&texts.get(word), area.inset(6.0), theme::STRONG.size(19.0).color(ink).centered());
            return;
        };
        let color = icons::color(spell);
        let price = me.price(spell, arena.tuning()).ok();
        let is_affordable = me.can_afford(spell, arena.tuning());
        let flash = self.flash.strength_of(spell);
        let fill = if is_affordable { theme::RAISED } else { theme::ROOM };
        let level = me.level(spell);
        canvas.rounded_rect(area, 12.0, fill.mix(color, 0.1 * f32::from(level > 0) + 0.5 * flash * flash));
        let [icon, tag] =
            area.centered(area.width.min(96.0), area.height).inset(6.0).columns_of([44.0, FILL], 0.0);
        if let Some(price) = price {
            icons::coin(canvas, tag.at(0.58, 0.26), 7.0);
            let style = theme::STRONG.size(19.0).color(if is_affordable { GOLD } else { theme::MUTED });
            canvas.text(&price.to_string(), tag.at(0.58, 0.68), style.centered());
        }
        canvas.opacity(if is_affordable || level > 0 { 1.0 } else { 0.45 });
        icons::tile(canvas, spell, Rect { height: icon.width, ..icon });
        icons::pips(canvas, icon.at(0.5, 0.92), level, color);
    }

    fn draw(&self, offer: Offer, players: &Players, area: Rect, canvas: &mut Canvas, drawing: &Drawing) {
        let Offer { arena, me, texts, .. } = offer;
        let parts = Parts::new(area);
        let hue = hue(arena, me.seat);
        let color = art::color(hue);
        canvas.rounded_rect(area, 18.0, theme::PANEL);
        canvas.outline(area.inset(1.0), 17.0, 2.0, color.alpha(0.55));
        let [head, name, gold] = parts.header.columns_of([36.0, FILL, 70.0], 8.0);
        scoreboard::draw_head(arena, me, head.center(), 15.0, canvas);
        canvas.label(&players.name(me.seat, hue, texts), name, theme::STRONG.color(color.lighten(0.3)));
        let width = canvas.label(&me.gold.to_string(), gold, theme::HEADING.size(27.0).color(GOLD).right());
        icons::coin(canvas, gold.at(1.0, 0.5) - Vec2::X * (width + 17.0), 11.0);
        for cell in Cell::all() {
            canvas.scope(|canvas| {
                canvas.opacity(if self.is_ready && cell != Cell::READY { 0.35 } else { 1.0 });
                self.draw_cell(offer, cell, parts.cell(cell), canvas);
            });
        }
        canvas.outline(parts.cell(self.cursor).inset(-3.0), 15.0, 3.5, color.lighten(0.2));
        let detail = parts.detail.inset_by(2.0, 0.0);
        if let Some(spell) = self.cursor.spell() {
            Offer { spell, ..offer }.draw_summary(canvas, detail);
        } else {
            let key = match self.cursor {
                Cell::UNDO => "shop-undo-about",
                _ if self.is_ready => "shop-others",
                _ => "shop-points",
            };
            canvas.paragraph(&texts.get(key), detail.inset_by(0.0, 6.0), theme::CAPTION.size(17.0));
        }
        let row = parts.slots.centered(SLOTS as f32 * 52.0 - 6.0, 46.0);
        panels::draw_slots(arena, me, players, &|index| row.column(index, SLOTS, 6.0), canvas, drawing);
        if let Some(hint) = players.controller(me.seat).and_then(|own| hint(own, drawing)) {
            canvas.label(&hint, parts.hint, theme::CAPTION.size(14.0).centered());
        }
    }
}

fn hint(controller: Controller, drawing: &Drawing) -> Option<String> {
    if let Controller::Gamepad(_) = controller {
        return Some(drawing.texts.get("shop-pad-hint").into_owned());
    }
    let key = |button| Some(controllers::key_name(controller.key(button)?, drawing).into());
    Some(drawing.texts.with("shop-keys-hint", &[("buy", key(Pad::South)?), ("undo", key(Pad::East)?)]))
}

#[derive(Debug, Default)]
pub(in crate::view::warlock) struct Stalls {
    pub(in crate::view::warlock) is_open: bool,
    seconds_open: f32,
    /// By seat.
    stalls: [Stall; MAX_PEOPLE as usize],
}

impl Stalls {
    pub(in crate::view::warlock) fn control(
        &mut self,
        people: &[Player],
        players: &Players,
        play: &mut Play<Fireball>,
    ) {
        if self.seconds_open < ENTRANCE_SECONDS {
            return;
        }
        let layout = StallsLayout::new(players, Layout::of_tick(play));
        let click = play.input.click(Mouse::Left).filter(|_| !play.ui.has_pointer());
        for (stall, player) in self.stalls.iter_mut().zip(people) {
            let parts = Parts::new(layout.stall(player.seat));
            let is_clicked = |cell: &Cell| {
                click.is_some_and(|at| layout.to_stage.bounds_of(parts.cell(*cell)).contains(at))
            };
            stall.control(*player, Cell::all().find(is_clicked), play);
        }
        if self.stalls.iter().take(people.len()).all(|stall| stall.is_ready) {
            for player in people {
                play.act_as(player.seat, Action::Ready);
            }
        }
    }

    pub(in crate::view::warlock) fn update(&mut self, is_open: bool, dt: f32) {
        if !is_open {
            *self = Self::default();
            return;
        }
        self.is_open = true;
        self.seconds_open += dt;
        for stall in &mut self.stalls {
            stall.flash.fade(dt);
        }
    }

    pub(in crate::view::warlock) fn flash_card(&mut self, seat: Seat, spell: Spell) {
        if let Some(stall) = self.stalls.get_mut(seat.index()) {
            stall.flash = Flash::new(spell);
        }
    }

    pub(in crate::view::warlock) fn draw(
        &self,
        arena: &Warlock,
        players: &Players,
        canvas: &mut Canvas,
        drawing: &Drawing,
    ) {
        let texts = drawing.texts;
        let layout = StallsLayout::new(players, Layout::of_frame(drawing));
        canvas.opacity(Ease::Out.at(2.0 * (self.seconds_open - HIDDEN_SECONDS).max(0.0) / ENTRANCE_SECONDS));
        canvas.rect(drawing.stage, theme::ROOM.alpha(0.8));
        canvas.transform(layout.to_stage);
        // The last column is the pause button's.
        let scores_width = arena.fighters.len() as f32 * 52.0;
        let [title, scores, _] = layout.rows()[0].columns_of([FILL, scores_width, 56.0], GAP);
        let [heading, round] = title.inset_by(4.0, 0.0).rows_of([30.0, FILL], 0.0);
        canvas.label(&texts.get("shop"), heading, theme::HEADING.size(27.0));
        let coming = [scoreboard::round_name(arena, texts), scenery::name(arena.kind(), texts)];
        canvas.label(&coming.join(" · "), round, theme::CAPTION);
        draw_scores(arena, scores, canvas);
        for &seat in &layout.seats {
            let offer = Offer { arena, me: &arena.fighters[seat.index()], spell: Spell::Fireball, texts };
            self.stalls[seat.index()].draw(offer, players, layout.stall(seat), canvas, drawing);
        }
    }
}

/// A face and its points for each fighter, the leader first.
fn draw_scores(arena: &Warlock, area: Rect, canvas: &mut Canvas) {
    let scores = arena.team_scores();
    for (index, fighter) in scoreboard::ranking(arena).into_iter().enumerate() {
        let [head, points] = area.column(index, arena.fighters.len(), 0.0).columns(0.0);
        scoreboard::draw_head(arena, fighter, head.center(), 11.0, canvas);
        let text = scores[usize::from(fighter.team)].0.to_string();
        canvas.label(&text, points, theme::STRONG.size(18.0).color(scoreboard::points_color(arena, fighter)));
    }
}
