//! The play screen: the board, what lies on it, and the line of text below.

use std::collections::BTreeMap;

use parlor_engine::{Canvas, Drawing, Icon, Rect, STAGE, Vec2, theme, vec2};

use super::figures::placed;
use super::layout::{Layout, middle};
use super::meadow::{self, RIM, TILE, TILE_CORNER};
use super::panel::PANEL;
use super::{Homeward, hands, words};
use crate::board::Stop;
use crate::rules::{Player, Walk};

pub(super) const FELT: Rect = Rect::new(24.0, 16.0, PANEL.x - 48.0, STAGE.height - 72.0);
const CAPTION: Rect = Rect::new(FELT.x, FELT.bottom() + 8.0, FELT.width, 40.0);

impl Homeward {
    pub(super) fn draw_table(&self, walk: &Walk, canvas: &mut Canvas, drawing: &Drawing) {
        let (board, field) = (&walk.setup.board, self.motion.field(walk));
        let draft = board.draft();
        let layout = Layout::new(draft, FELT.inset(RIM), self.motion.focus(walk));
        canvas.cached(("homeward table", draft, layout.first), STAGE, |canvas| {
            theme::room(canvas);
            meadow::felt(canvas, FELT);
            meadow::ground(canvas, draft, &layout);
            theme::panel(canvas, PANEL);
        });
        let odds_shown = self.odds_shown.value();
        if odds_shown > 0.0 && !field.is_race() && !field.is_over() {
            canvas.scope(|canvas| {
                canvas.opacity(odds_shown);
                meadow::odds(canvas, board, field.mover().situation, &layout);
            });
        }
        canvas.scope(|canvas| {
            canvas.clip(FELT.inset(2.0));
            layout.enter(canvas);
            if self.motion.turn.is_none() && !field.is_over() && !draft.spares.is_empty() {
                self.mark_landings(walk, canvas);
            }
            self.motion.draw(walk, canvas, drawing);
        });

        let pointed = drawing.pointer.and_then(|at| draft.cell_on(layout.square_at(at)?));
        let (text, color) = match pointed.and_then(|cell| words::cell(draft, cell, drawing.texts)) {
            Some(meaning) => (meaning, theme::IVORY),
            None if self.news.is_some() => (self.news.clone().unwrap_or_default(), theme::ACCENT),
            None => (self.caption(walk, drawing), theme::MUTED),
        };
        canvas.label(&text, CAPTION, theme::BODY.size(18.0).color(color).centered());
    }

    fn caption(&self, walk: &Walk, drawing: &Drawing) -> String {
        let (texts, field) = (drawing.texts, self.motion.field(walk));
        let key = drawing.settings.key_label(hands::ROLL, texts);
        let is_first_roll =
            walk.field.walkers()[field.turn].rolls == 0 && walk.setup.players[field.turn] == Player::Person;
        match words::tip(&walk.setup, texts) {
            _ if field.is_over() => String::new(),
            _ if walk.spinning.is_some() && is_first_roll && drawing.is_playing => {
                texts.with("tip-stop", &[("key", key.into())])
            }
            _ if field.is_race() => match words::player(&walk.setup, field.turn, texts) {
                name if name == texts.get("name-you") => texts.get("tip-your-turn").into_owned(),
                name => texts.with("tip-turn", &[("name", name.into())]),
            },
            _ if self.hands.shows_odds => texts.get("tip-odds").into_owned(),
            tip if tip.is_empty() && is_first_roll && drawing.is_playing => {
                texts.with("tip-roll", &[("key", key.into())])
            }
            tip => tip,
        }
    }

    /// Rings the cells that the die in hand can land on, and crosses the way past home.
    fn mark_landings(&self, walk: &Walk, canvas: &mut Canvas) {
        let (draft, from) = (walk.setup.board.draft(), walk.field.mover().situation.cell);
        let (mut landings, mut can_overshoot) = (BTreeMap::<usize, Vec<u8>>::new(), false);
        for &face in draft.faces(self.die_in_hand(walk)) {
            match draft.walk_to(from + usize::from(face)) {
                Stop::At(cell) => landings.entry(cell).or_default().push(face),
                Stop::Home => landings.entry(draft.home()).or_default().push(face),
                Stop::PastHome | Stop::InPit => can_overshoot = true,
            }
        }
        for (cell, mut faces) in landings {
            faces.dedup();
            placed(canvas, middle(draft.path[cell]), 1.0, |canvas| {
                canvas.outline(TILE.inset(-2.0).offset(Vec2::Y), TILE_CORNER + 2.0, 4.0, theme::ACCENT);
                let (text, style) =
                    (words::faces(&faces), theme::STRONG.size(13.0).color(theme::INK).centered());
                let badge =
                    Rect::around(vec2(22.0, -25.0), (canvas.text_width(&text, style) + 10.0).max(19.0), 19.0);
                canvas.rounded_rect(badge, 9.5, theme::ACCENT);
                canvas.text(&text, badge.center(), style);
            });
        }
        if can_overshoot {
            let [before, home] = [1, 0].map(|back| middle(draft.path[draft.home() - back]));
            let beyond = before.lerp(home, 1.85);
            canvas.circle(beyond, 15.0, theme::BAD);
            Icon::Close.draw(canvas, beyond, theme::INK);
        }
    }
}
