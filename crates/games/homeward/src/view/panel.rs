//! The panel beside the board: the standings, the die, and the dice to choose from.

use parlor_engine::{Canvas, Drawing, Ease, FILL, Rect, Stage, TextStyle, Vec2, theme, vec2};

use super::board_art::chance_color;
use super::controls::{NEXT_DIE, PREVIOUS_DIE};
use super::figures::{Mood, WalkerSprite};
use super::play_layout::{CARD_GAP, PlayLayout};
use super::players::Players;
use super::sprites::{self, card, draw_at};
use super::{Homeward, labels, phone};
use crate::bot::{best_die, chance_with};
use crate::rules::{Standings, Walk};
use crate::setup::Setup;

/// A die with more faces has them written, not drawn.
const MAX_FACES_DRAWN: usize = 6;
/// A face above six has a figure, which on a phone can be read at this size.
const PHONE_FACE_SIZE: f32 = 27.0;
/// With this many rolls left or fewer, the count turns red.
const FEW_ROLLS: u32 = 2;

impl Homeward {
    pub(super) fn draw_panel(
        &self,
        walk: &Walk,
        layout: &PlayLayout,
        canvas: &mut Canvas,
        drawing: &Drawing,
    ) {
        let standings = self.animation.standings();
        let texts = drawing.texts;
        canvas.label(&self.players.title(&walk.setup, texts), layout.title, theme::HEADING.size(25.0));
        if standings.is_race() {
            draw_racers(&walk.setup, &self.players, standings, canvas, layout.summary, drawing);
        } else {
            draw_counters(&walk.setup, standings, canvas, layout.summary, drawing);
        }
        let finish = texts.get(&format!("finish-{}-rule", walk.setup.board.draft().finish.word()));
        canvas.label(&finish, layout.finish_rule, theme::CAPTION.centered());
        self.animation.draw_die(canvas, layout.die, drawing.blend);

        let is_waiting_for_roll =
            self.animation.turn().is_none() && walk.spinning.is_none() && !standings.is_over();
        let is_persons_turn = drawing.is_playing && self.players.is_here(&walk.setup, standings.turn);
        let has_choice = standings.mover().situation.dice().count() > 1;
        if let Some(area) = layout.prompt.filter(|_| is_waiting_for_roll && is_persons_turn && has_choice) {
            let key = |control| drawing.settings.key_label(control, texts).into();
            let prompt =
                texts.with("choose-die", &[("previous", key(PREVIOUS_DIE)), ("next", key(NEXT_DIE))]);
            canvas.label(&prompt, area, phone::caption(drawing.stage, 15.0).centered());
        }
        for die in 0..layout.cards {
            self.draw_card(walk, die, canvas, layout.card(die), drawing.stage);
        }

        if standings.is_over() {
            let (message, color) = match standings.winner() {
                Some(_) => ("home", sprites::HEART.lighten(0.2)),
                None => ("lost", theme::MUTED),
            };
            let style = theme::DISPLAY.size(54.0).color(color).centered();
            draw_at(canvas, layout.banner.center(), Ease::Back.at(self.animation.ending()), |canvas| {
                canvas.text(&texts.get(message), Vec2::ZERO, style);
            });
        } else if !drawing.is_playing {
            card(canvas, layout.roll, false, 0.0);
            let label = texts.get(if walk.spinning.is_some() { "stop" } else { "roll" });
            canvas.label(&label, layout.roll, theme::STRONG.color(theme::MUTED).centered());
        }
    }

    fn draw_card(&self, walk: &Walk, die: usize, canvas: &mut Canvas, area: Rect, stage: Rect) {
        let board = &walk.setup.board;
        let standings = self.animation.standings();
        let situation = standings.mover().situation;
        let shows_hint = walk.is_hinted && situation.has(die);
        let hint_width = if shows_hint { 66.0 } else { 0.0 };
        let [faces, hint, uses] = area.inset_by(12.0, 0.0).columns_of([FILL, hint_width, 34.0], 0.0);
        card(
            canvas,
            area,
            die == self.current_die(walk) && !standings.is_over(),
            self.controls.highlights[die],
        );
        canvas.scope(|canvas| {
            canvas.opacity(if situation.has(die) { 1.0 } else { 0.28 });
            let count =
                die.checked_sub(1).map_or("∞".to_owned(), |spare| format!("×{}", situation.uses[spare]));
            canvas.label(&count, uses, theme::STRONG.size(19.0).right());
            if shows_hint {
                draw_hint(
                    chance_with(&walk.setup, standings, die),
                    die == best_die(&walk.setup, standings),
                    canvas,
                    hint,
                );
            }
            draw_faces(board.draft().faces(die), canvas, faces, stage);
        });
    }
}

fn draw_hint(chance: f64, is_best: bool, canvas: &mut Canvas, area: Rect) {
    if is_best {
        sprites::star(canvas, area.at(0.14, 0.5), 7.5, true);
    }
    let [_, number] = area.columns_of([FILL, 46.0], 0.0);
    canvas.label(
        &labels::percent(chance),
        number,
        theme::STRONG.size(17.0).color(chance_color(chance)).right(),
    );
}

fn draw_faces(faces: &[u8], canvas: &mut Canvas, area: Rect, stage: Rect) {
    let (min_size, max_size) = if Stage::is_phone(stage) { (18.0, PHONE_FACE_SIZE) } else { (0.0, 24.0) };
    let size = (area.height - 10.0).min(max_size).min(area.width / faces.len() as f32 - 4.0);
    let has_small_figure =
        Stage::is_phone(stage) && size < PHONE_FACE_SIZE && faces.iter().any(|&face| face > 6);
    if faces.len() > MAX_FACES_DRAWN || size < min_size || has_small_figure {
        canvas.label(&labels::faces(faces), area, theme::STRONG.size(18.0));
        return;
    }
    let mut slots = area.across(0.0);
    for &face in faces {
        theme::die(canvas, slots.take(size + 4.0).center() - vec2(2.0, 1.0), size, 0.0, face);
    }
}

/// The steps to go and the rolls of a walker alone.
fn draw_counters(setup: &Setup, standings: &Standings, canvas: &mut Canvas, area: Rect, drawing: &Drawing) {
    let walker = standings.mover();
    let rolls = match walker.situation.rolls_left {
        Some(left) => {
            ("rolls-left", left as usize, if left <= FEW_ROLLS { theme::BAD } else { theme::IVORY })
        }
        None => ("fact-rolls", walker.rolls as usize, theme::IVORY),
    };
    let to_go = ("steps-to-go", setup.board.draft().home() - walker.situation.cell, theme::IVORY);
    for (column, (message, count, color)) in area.columns::<2>(theme::GAP).into_iter().zip([to_go, rolls]) {
        let [number, label] = column.rows_of([42.0, 20.0], 0.0);
        canvas.label(&count.to_string(), number, theme::HEADING.color(color).tabular().centered());
        canvas.label(&drawing.texts.get(message), label, phone::caption(drawing.stage, 15.0).centered());
    }
}

fn draw_racers(
    setup: &Setup,
    players: &Players,
    standings: &Standings,
    canvas: &mut Canvas,
    area: Rect,
    drawing: &Drawing,
) {
    let home = setup.board.draft().home();
    for (seat, walker) in standings.walkers().iter().enumerate() {
        let column = area.column(seat, standings.walkers().len(), CARD_GAP);
        let [portrait, label] = column.rows_of([FILL, 24.0], 0.0);
        card(canvas, column, seat == standings.turn, 0.0);
        let name = players.name(setup, seat, drawing.texts);
        let style = phone::caption(drawing.stage, 15.0).color(theme::IVORY).centered();
        let label = label.inset_by(4.0, 0.0);
        // On a larger screen a label may first shrink a little.
        let room = if Stage::is_phone(drawing.stage) { label.width } else { label.width * 1.3 };
        let name = cut_to_fit(name, room, style, canvas);
        canvas.label(&name, label, style);

        let is_out = walker.fate.is_some() && standings.winner() != Some(seat);
        let mood = if is_out || walker.is_stuck { Mood::Dismayed } else { Mood::Calm };
        let sprite = WalkerSprite::new(setup.figure(seat), mood);
        sprite.draw_scaled(canvas, portrait.center() + vec2(-16.0, 10.0), 0.56);
        let to_go = if is_out { "✗".to_owned() } else { (home - walker.situation.cell).to_string() };
        let color = if is_out { theme::BAD } else { theme::IVORY };
        let style = theme::STRONG.size(19.0).color(color).centered().fit(30.0);
        canvas.text(&to_go, portrait.center() + vec2(14.0, 4.0), style);
    }
}

/// Ends `text` with an ellipsis if it is wider than `width`.
fn cut_to_fit(mut text: String, width: f32, style: TextStyle, canvas: &mut Canvas) -> String {
    let mut shown = text.clone();
    while canvas.text_width(&shown, style) > width && text.pop().is_some() {
        shown = format!("{text}…");
    }
    shown
}
