//! Who races, and on which board.

use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP};
use parlor_engine::{
    Canvas, Ease, FILL, Frame, Icon, Next, NextFrame, Rect, Scene, Session, Stage, Texts, Tick, Tween, Ui,
};

use super::board_choice::BoardChoice;
use super::family::Family;
use super::figures::{Mood, WalkerSprite};
use super::landscape::Landscape;
use super::phone::{self, SPACE};
use super::{Homeward, RACE_MODE, board_art, sounds};
use crate::setup::{MAX_RACER_NAME_CHARS, MAX_WALKERS, Player, head_start_cell};

/// The head starts that are offered, in cells.
const HEAD_STARTS: [u8; 4] = [3, 6, 10, 15];
const HOP_SECONDS: f32 = 0.4;

pub(super) struct RaceSheet {
    boards: BoardChoice,
    family: Family,
    /// Each walker hops as it is chosen.
    hops: [Tween<f32>; MAX_WALKERS],
}

struct SheetLayout {
    panel: Rect,
    heading: Rect,
    cards: [CardLayout; MAX_WALKERS],
    board: Rect,
    bumping: Rect,
    /// A phone has no room for these two.
    note: Option<Rect>,
    preview: Option<Rect>,
    back: Rect,
    start: Rect,
}

/// One seat.
struct CardLayout {
    area: Rect,
    previous: Rect,
    portrait: Rect,
    next: Rect,
    name: Rect,
    player: Rect,
    head_start: Rect,
}

impl CardLayout {
    fn new(area: Rect) -> Self {
        let [top, name, player, head_start] =
            area.inset(SPACE).rows_of([FILL, CONTROL_HEIGHT, CONTROL_HEIGHT, CONTROL_HEIGHT], 4.0);
        let [previous, portrait, next] = top.columns_of([CONTROL_HEIGHT, FILL, CONTROL_HEIGHT], 0.0);
        let [previous, next] = [previous, next].map(|side| side.centered(CONTROL_HEIGHT, CONTROL_HEIGHT));
        Self { area, previous, portrait, next, name, player, head_start }
    }
}

impl SheetLayout {
    fn new(stage: Rect) -> Self {
        let [panel, content] = phone::sheet(stage, 690.0);
        if stage.is_upright() {
            let [heading, cards, board, bumping, buttons] =
                content.rows_of([44.0, FILL, CONTROL_HEIGHT, CONTROL_HEIGHT, CONTROL_HEIGHT], SPACE);
            let card = |seat| CardLayout::new(cards.row(seat / 2, 2, SPACE).column(seat % 2, 2, SPACE));
            let cards = std::array::from_fn(card);
            let [back, start] = buttons.columns(GAP);
            return Self { panel, heading, cards, board, bumping, note: None, preview: None, back, start };
        }
        let is_phone = Stage::is_phone(stage);
        let [top, cards, options] =
            content.rows_of([CONTROL_HEIGHT, FILL, if is_phone { CONTROL_HEIGHT } else { 236.0 }], GAP);
        let [heading, back, start] = top.columns_of([FILL, 150.0, 243.0], GAP);
        let cards = cards.columns(GAP).map(CardLayout::new);
        if is_phone {
            let [board, bumping] = options.columns(GAP);
            return Self { panel, heading, cards, board, bumping, note: None, preview: None, back, start };
        }
        let [choices, preview] = options.columns(GAP);
        let [board, bumping, note] = choices.rows_of([CONTROL_HEIGHT, CONTROL_HEIGHT, FILL], 4.0);
        let note = Some(note.inset_by(16.0, 4.0));
        Self { panel, heading, cards, board, bumping, note, preview: Some(preview), back, start }
    }
}

impl RaceSheet {
    pub(super) fn new(session: &Session<Homeward>) -> Self {
        let last = session.view.next_race.as_ref();
        let wanted = last.map(|last| last.board.clone()).or(session.view.custom_board.clone());
        Self {
            boards: BoardChoice::new(wanted, session),
            family: session.profile.family.clone(),
            hops: [Tween::at(1.0); MAX_WALKERS],
        }
    }

    /// Returns whether the seat's walker has changed.
    fn show_card(&mut self, seat: usize, card: &CardLayout, ui: &mut Ui, texts: &Texts) -> bool {
        let player = self.family.members[seat].player;
        let mut has_changed = false;
        for (area, icon, is_forward) in
            [(card.previous, Icon::Previous, false), (card.next, Icon::Next, true)]
        {
            if player.is_some() && ui.icon_button(area, icon) {
                self.family.change_figure(seat, is_forward);
                has_changed = true;
            }
        }

        let racer = &mut self.family.members[seat].racer;
        let figure = texts.get(&racer.figure.message());
        if player == Some(Player::Person) {
            ui.text_field(card.name, &texts.get("racer-name"), &mut racer.name, MAX_RACER_NAME_CHARS);
        } else if player.is_some() {
            ui.label(card.name, &figure, theme::STRONG.centered());
        }

        let board = self.boards.board();
        let cell = head_start_cell(board, racer.head_start);
        let label = texts.with("racer-head-start", &[("count", cell.into())]);
        if player.is_some() && ui.tab(card.head_start, &label, cell > 0) {
            racer.head_start =
                HEAD_STARTS.into_iter().find(|&cells| head_start_cell(board, cells) > cell).unwrap_or(0);
        }

        let message = match player {
            Some(Player::Person) => "racer-person",
            Some(Player::RandomBot) => "racer-random",
            Some(Player::BestBot) => "racer-best",
            None => "racer-add",
        };
        if ui.button(card.player, &texts.get(message)) {
            self.family.change_player(seat);
            has_changed |= player.is_none();
        }
        has_changed
    }

    fn remember(&self, session: &mut Session<Homeward>) {
        if self.family != session.profile.family {
            let family = self.family.clone();
            session.profile.update(move |progress| progress.family = family.clone());
        }
    }

    fn draw_card(&self, seat: usize, card: &CardLayout, canvas: &mut Canvas) {
        let member = &self.family.members[seat];
        let figure = member.racer.figure;
        let hop = self.hops[seat].value();
        let mut sprite = WalkerSprite::new(figure, if hop < 1.0 { Mood::Glad } else { Mood::Calm });
        sprite.lift = 40.0 * hop * (1.0 - hop);
        let portrait = card.portrait.centered(card.portrait.width, card.portrait.height.min(112.0));
        if member.player.is_some() {
            canvas.rounded_rect(card.area, theme::CORNER, theme::ROOM.mix(figure.coat(), 0.2));
            canvas.outline(card.area, theme::CORNER, 2.0, figure.coat().alpha(0.6));
            sprite.draw_in(canvas, portrait);
        } else {
            canvas.rounded_rect(card.area, theme::CORNER, theme::ROOM);
            WalkerSprite::new(figure, Mood::Asleep).draw_in(canvas, portrait.inset(portrait.height * 0.18));
        }
    }
}

impl Scene<Session<Homeward>> for RaceSheet {
    fn update(
        &mut self,
        session: &mut Session<Homeward>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) -> Next<Session<Homeward>> {
        self.boards.refresh(session, tick);
        let layout = SheetLayout::new(tick.stage);
        let texts = &session.texts;
        ui.label(layout.heading, &texts.get("race-heading"), theme::HEADING);
        let is_leaving = ui.button(layout.back, &texts.get("back")) || ui.back();
        let is_starting = ui.primary_button(layout.start, &texts.get("race-start"));
        self.boards.show(layout.board, texts, ui);
        ui.toggle(layout.bumping, &texts.get("race-bumping"), &mut self.family.has_bumping);
        if let Some(area) = layout.note {
            ui.paragraph(area, &texts.get("race-note"), theme::CAPTION.size(17.0));
        }
        for (seat, card) in layout.cards.iter().enumerate() {
            self.hops[seat].update(tick.dt);
            if self.show_card(seat, card, ui, texts) {
                tick.play(sounds::hop(self.family.members[seat].racer.figure as usize));
                let seconds = if session.settings().reduced_motion() { 0.0 } else { HOP_SECONDS };
                self.hops[seat] = Tween::new(0.0, 1.0, seconds, Ease::Linear);
            }
        }

        if is_leaving {
            self.remember(session);
            Next::Pop
        } else if is_starting {
            self.remember(session);
            session.view.next_race = Some(self.family.race(self.boards.setup(Vec::new())));
            session.play(RACE_MODE)
        } else {
            Next::Stay
        }
    }

    fn draw(&self, _: &Session<Homeward>, canvas: &mut Canvas, frame: Frame) {
        let layout = SheetLayout::new(frame.stage);
        theme::DEFAULT.draw_panel(canvas, layout.panel);
        for (seat, card) in layout.cards.iter().enumerate() {
            self.draw_card(seat, card, canvas);
        }
        if let Some(area) = layout.preview {
            let setup = self.family.race(self.boards.setup(Vec::new()));
            board_art::preview(canvas, setup.board.draft(), Landscape::of(&setup), area, frame.stage);
            board_art::preview_walkers(canvas, &setup, area, frame.stage);
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn next_frame(&self, _: &Session<Homeward>) -> NextFrame {
        NextFrame::while_moving(self.hops.iter().any(Tween::is_moving))
    }
}
