//! The panel beside the board: how things stand, the die, and the dice to choose from.

use parlor_engine::{Canvas, Drawing, Ease, Rect, STAGE, Vec2, theme, vec2};

use super::figures::{self, COATS, Figure, Mood, placed};
use super::hands::{NEXT_DIE, PREVIOUS_DIE};
use super::meadow::{heat, percent};
use super::script::SETTLE_SECONDS;
use super::{Homeward, words};
use crate::bot::{best_die, chance_with};
use crate::rules::{Field, Player, Setup, Walk};

pub(super) const PANEL: Rect = Rect::new(928.0, 76.0, STAGE.width - 928.0 - 24.0, STAGE.height - 100.0);
pub(super) const PADDING: f32 = 18.0;
const CARD_HEIGHT: f32 = 46.0;
const CARD_GAP: f32 = 6.0;
const TALLEST_TRAY: f32 = 240.0;
/// How long a spinning die shows each face.
pub(super) const FACE_SECONDS: f32 = 0.085;
pub(super) const CALM_FACE_SECONDS: f32 = 0.4;

/// Where the panel's parts are.
pub(super) struct Places {
    standing: Rect,
    finish: Rect,
    pub(super) die: Rect,
    /// Says how to choose from the tray.
    prompt: Rect,
    tray: Rect,
    /// How many cards the tray has: none, if there is nothing to choose.
    pub(super) dice: usize,
    pub(super) roll: Rect,
    pub(super) hint: Option<Rect>,
    pub(super) odds: Option<Rect>,
}

impl Places {
    pub(super) fn new(setup: &Setup) -> Self {
        let draft = setup.board.draft();
        let (has_choice, is_solo) = (!draft.spares.is_empty(), setup.players.len() == 1);
        let dice = if has_choice { draft.dice() } else { 0 };
        let mut rest = PANEL.inset(PADDING);
        let (standing, finish) = (rest.cut_top(70.0), rest.cut_top(30.0));
        let aids = rest.cut_bottom(50.0).cut_bottom(40.0);
        let count = usize::from(has_choice) + usize::from(is_solo);
        let roll = rest.cut_bottom(72.0).cut_bottom(60.0);
        let tray = rest.cut_bottom((dice as f32 * (CARD_HEIGHT + CARD_GAP)).min(TALLEST_TRAY));
        let prompt = rest.cut_bottom(if has_choice { 28.0 } else { 0.0 }).cut_top(22.0);
        let hint = has_choice.then(|| aids.column(0, count, 10.0));
        let odds = is_solo.then(|| aids.column(count - 1, count, 10.0));
        Self { standing, finish, die: rest, prompt, tray, dice, roll, hint, odds }
    }

    pub(super) fn card(&self, die: usize) -> Rect {
        self.tray.row(die, self.dice, CARD_GAP)
    }
}

/// The background of something that can be chosen.
pub(super) fn card(canvas: &mut Canvas, area: Rect, is_chosen: bool, highlight: f32) {
    let base = if is_chosen { theme::RAISED.mix(theme::ACCENT, 0.16) } else { theme::RAISED.darken(0.12) };
    canvas.rounded_rect(area, 10.0, base.lighten(0.08 * highlight));
    if is_chosen {
        canvas.outline(area.inset(1.0), 9.0, 2.0, theme::ACCENT);
    }
}

impl Homeward {
    pub(super) fn draw_panel(&self, walk: &Walk, canvas: &mut Canvas, drawing: &Drawing) {
        let (places, field, texts) = (Places::new(&walk.setup), self.motion.field(walk), drawing.texts);
        let title =
            Rect::new(PANEL.x + 4.0, theme::PAUSE_BUTTON.y, theme::PAUSE_BUTTON.x - PANEL.x - 16.0, 44.0);
        canvas.label(&words::title(&walk.setup, texts), title, theme::HEADING.size(25.0));
        if field.is_race() {
            draw_racers(walk, field, canvas, places.standing, drawing);
        } else {
            draw_figures(walk, field, canvas, places.standing, drawing);
        }
        let finish = texts.get(&format!("finish-{}-rule", walk.setup.board.draft().finish.word()));
        canvas.label(&finish, places.finish, theme::CAPTION.centered());
        self.draw_die(walk, canvas, places.die, drawing);
        let is_choosing =
            drawing.is_playing && self.motion.turn.is_none() && walk.spinning.is_none() && !field.is_over();
        if is_choosing
            && walk.setup.players[field.turn] == Player::Person
            && field.mover().situation.dice().count() > 1
        {
            let key = |control| drawing.settings.key_label(control, texts).into();
            let prompt =
                texts.with("choose-die", &[("previous", key(PREVIOUS_DIE)), ("next", key(NEXT_DIE))]);
            canvas.label(&prompt, places.prompt, theme::CAPTION.size(15.0).centered());
        }
        (0..places.dice).for_each(|die| self.draw_card(walk, die, canvas, places.card(die)));
        if field.is_over() {
            let (message, color) = if field.winner().is_some() {
                ("home", figures::HEART.lighten(0.2))
            } else {
                ("lost", theme::MUTED)
            };
            let area = Rect::spanning(places.roll.min(), PANEL.inset(PADDING).max());
            placed(canvas, area.center(), Ease::Back.at(self.motion.ending.value()), |canvas| {
                canvas.text(
                    &texts.get(message),
                    Vec2::ZERO,
                    theme::DISPLAY.size(54.0).color(color).centered(),
                );
            });
        } else if !drawing.is_playing {
            card(canvas, places.roll, false, 0.0);
            let label = texts.get(if walk.spinning.is_some() { "stop" } else { "roll" });
            canvas.label(&label, places.roll, theme::STRONG.color(theme::MUTED).centered());
        }
    }

    /// The die that is spinning, was just rolled or is about to be.
    pub(super) fn die_in_hand(&self, walk: &Walk) -> usize {
        self.motion.turn.map(|turn| turn.die).or(walk.spinning).unwrap_or(self.hands.die)
    }

    fn draw_die(&self, walk: &Walk, canvas: &mut Canvas, area: Rect, drawing: &Drawing) {
        let (die, is_calm) = (self.die_in_hand(walk), drawing.settings.reduced_motion());
        let faces = walk.setup.board.draft().faces(die);
        let size = (area.height * 0.62).min(132.0);
        let last = walk.turns.last().filter(|turn| turn.die == die || walk.field.is_over());
        let (face, angle, lift) = match (walk.spinning, last) {
            (Some(_), _) if self.motion.turn.is_none() => {
                let seconds = self.seconds_spun + drawing.blend / 60.0;
                let shown = (seconds / if is_calm { CALM_FACE_SECONDS } else { FACE_SECONDS }) as usize;
                (faces[shown % faces.len()], seconds * 11.0, Ease::Out.at(seconds * 6.0))
            }
            (_, Some(turn)) if self.motion.turn.is_some() => {
                let share = self.motion.seconds_shown / SETTLE_SECONDS;
                (turn.face, -1.4 * (1.0 - Ease::Back.at(share)), 1.0 - Ease::Bounce.at(share))
            }
            (_, last) => (last.map_or(faces[faces.len() - 1], |turn| turn.face), 0.0, 0.0),
        };
        let (angle, lift) = if is_calm { (0.0, 0.0) } else { (angle, lift) };
        let field = self.motion.field(walk);
        let light = if field.is_race() { COATS[field.turn] } else { theme::ACCENT };
        canvas.glow(area.center(), size * 1.1, light.alpha(0.14 + 0.14 * lift));
        theme::die(canvas, area.center() - Vec2::Y * size * (0.05 + 0.08 * lift), size, angle, face);
    }

    fn draw_card(&self, walk: &Walk, die: usize, canvas: &mut Canvas, area: Rect) {
        const MOST_FACES_DRAWN: usize = 6;
        let (board, field) = (&walk.setup.board, self.motion.field(walk));
        let (situation, faces) = (field.mover().situation, board.draft().faces(die));
        card(canvas, area, die == self.die_in_hand(walk) && !field.is_over(), self.hands.highlights[die]);
        canvas.scope(|canvas| {
            canvas.opacity(if situation.has(die) { 1.0 } else { 0.28 });
            let mut row = area.inset_by(12.0, 0.0);
            let uses =
                die.checked_sub(1).map_or("∞".to_owned(), |spare| format!("×{}", situation.uses[spare]));
            canvas.label(&uses, row.cut_right(34.0), theme::STRONG.size(19.0).right());
            if walk.is_hinted && situation.has(die) {
                let (chance, mut hint) = (chance_with(board, field, die), row.cut_right(66.0));
                if die == best_die(board, field) {
                    figures::star(canvas, hint.at(0.14, 0.5), 7.5, true);
                }
                canvas.label(
                    &percent(chance),
                    hint.cut_right(46.0),
                    theme::STRONG.size(17.0).color(heat(chance)).right(),
                );
            }
            if faces.len() > MOST_FACES_DRAWN {
                canvas.label(&words::faces(faces), row, theme::STRONG.size(18.0));
                return;
            }
            let size = (area.height - 10.0).min(24.0);
            for &face in faces {
                theme::die(canvas, row.cut_left(size + 4.0).center() - vec2(2.0, 1.0), size, 0.0, face);
            }
        });
    }
}

fn draw_figures(walk: &Walk, field: &Field, canvas: &mut Canvas, area: Rect, drawing: &Drawing) {
    const FEW_ROLLS: u32 = 2;
    let walker = field.mover();
    let rolls = match walker.situation.rolls_left {
        Some(left) => {
            ("rolls-left", left as usize, if left <= FEW_ROLLS { theme::BAD } else { theme::IVORY })
        }
        None => ("fact-rolls", walker.rolls as usize, theme::IVORY),
    };
    let to_go = ("steps-to-go", walk.setup.board.draft().home() - walker.situation.cell, theme::IVORY);
    for (mut column, (label, value, color)) in area.columns::<2>(theme::GAP).into_iter().zip([to_go, rolls]) {
        canvas.label(
            &value.to_string(),
            column.cut_top(42.0),
            theme::HEADING.color(color).tabular().centered(),
        );
        canvas.label(&drawing.texts.get(label), column.cut_top(20.0), theme::CAPTION.size(15.0).centered());
    }
}

fn draw_racers(walk: &Walk, field: &Field, canvas: &mut Canvas, area: Rect, drawing: &Drawing) {
    let home = walk.setup.board.draft().home();
    for (seat, walker) in field.walkers().iter().enumerate() {
        let mut column = area.column(seat, field.walkers().len(), CARD_GAP);
        card(canvas, column, seat == field.turn, 0.0);
        let is_out = walker.fate.is_some() && field.winner() != Some(seat);
        let mood = if is_out || walker.is_stuck { Mood::Dismayed } else { Mood::Calm };
        let name = words::player(&walk.setup, seat, drawing.texts);
        canvas.label(&name, column.cut_bottom(24.0).inset_by(4.0, 0.0), theme::CAPTION.size(13.0).centered());
        let figure = Figure { seat, is_numbered: true, mood, ..Figure::default() };
        placed(canvas, column.center() + vec2(-16.0, 10.0), 0.56, |canvas| figure.draw(canvas));
        let (to_go, color) = if is_out {
            ("✗".to_owned(), theme::BAD)
        } else {
            ((home - walker.situation.cell).to_string(), theme::IVORY)
        };
        canvas.text(
            &to_go,
            column.center() + vec2(14.0, 4.0),
            theme::STRONG.size(19.0).color(color).centered().fit(30.0),
        );
    }
}
