//! The play screen's board, what is on it, and the caption below.

use parlor_engine::{Canvas, Drawing, Stage, theme};

use super::board_art::{self, FELT_CORNER, FELT_MARGIN};
use super::board_layout::BoardLayout;
use super::landscape::Landscape;
use super::play_layout::PlayLayout;
use super::{Homeward, controls, labels, phone};
use crate::rules::Walk;

impl Homeward {
    pub(super) fn draw_table(
        &self,
        walk: &Walk,
        screen: &PlayLayout,
        canvas: &mut Canvas,
        drawing: &Drawing,
    ) {
        let stage = drawing.stage;
        let board = &walk.setup.board;
        let standings = self.animation.standings();
        let draft = board.draft();
        let layout = BoardLayout::new(draft, screen.felt.inset(FELT_MARGIN), self.animation.focus(), stage);
        let landscape = Landscape::of(&walk.setup);
        let key = ("homeward table", draft, landscape, layout.first, phone::cache_key(stage));
        canvas.cached(key, stage, |canvas| {
            theme::room(canvas);
            board_art::framed(canvas, screen.felt, |canvas| {
                board_art::scene(canvas, draft, &layout, landscape, screen.felt, FELT_CORNER);
            });
            theme::DEFAULT.draw_panel(canvas, screen.panel);
        });
        self.animation.ambience().draw(canvas, landscape, screen.felt);
        let odds_opacity = self.odds_opacity.value();
        if odds_opacity > 0.0 && !standings.is_race() && !standings.is_over() {
            canvas.scope(|canvas| {
                canvas.opacity(odds_opacity);
                board_art::odds_map(canvas, board, standings.mover().situation, &layout);
            });
        }
        canvas.scope(|canvas| {
            canvas.clip(screen.felt.inset(2.0));
            layout.apply(canvas);
            if self.animation.turn().is_none() && !standings.is_over() && !draft.spares.is_empty() {
                let faces = draft.faces(self.current_die(walk));
                board_art::landing_marks(
                    canvas,
                    draft,
                    standings.mover().situation.cell,
                    faces,
                    layout.print,
                );
            }
            self.animation.draw_board_objects(canvas, drawing.blend);
        });

        let pointed = drawing.pointer.and_then(|at| draft.cell_on(layout.square_at(at)?));
        let meaning = pointed.and_then(|cell| labels::cell(draft, cell, drawing.texts));
        let (text, color) = match (meaning, &self.file_notice) {
            (Some(meaning), _) => (meaning, theme::IVORY),
            (None, Some(notice)) => (notice.clone(), theme::ACCENT),
            (None, None) => (self.caption(walk, drawing), theme::MUTED),
        };
        let style = theme::BODY.size(18.0).color(color).centered();
        if Stage::is_phone(stage) && canvas.text_width(&text, style) > screen.caption.width {
            canvas.paragraph(&text, screen.caption, style.size(17.0));
        } else {
            canvas.label(&text, screen.caption, style);
        }
    }

    fn caption(&self, walk: &Walk, drawing: &Drawing) -> String {
        let texts = drawing.texts;
        let standings = self.animation.standings();
        let key = drawing.settings.key_label(controls::ROLL, texts);
        let is_first_roll = walk.standings.walkers()[standings.turn].rolls == 0
            && self.players.is_here(&walk.setup, standings.turn);
        match labels::tip(&walk.setup, texts) {
            _ if standings.is_over() => String::new(),
            _ if walk.spinning.is_some() && is_first_roll && drawing.is_playing => {
                texts.with("tip-stop", &[("key", key.into())])
            }
            _ if standings.is_race() => {
                let turn = if self.players.is_you(&walk.setup, standings.turn) {
                    texts.get("tip-your-turn").into_owned()
                } else {
                    texts.with(
                        "tip-turn",
                        &[("name", self.players.name(&walk.setup, standings.turn, texts).into())],
                    )
                };
                if walk.setup.has_bumping {
                    texts.with("tip-bumping", &[("turn", turn.into())])
                } else {
                    turn
                }
            }
            _ if walk.setup.second_go.is_some() && walk.turns.len() == walk.setup.kept_rolls() => {
                texts.get("tip-second-go").into_owned()
            }
            _ if self.controls.shows_odds => texts.get("tip-odds").into_owned(),
            tip if tip.is_empty() && is_first_roll && drawing.is_playing => {
                texts.with("tip-roll", &[("key", key.into())])
            }
            tip => tip,
        }
    }
}
