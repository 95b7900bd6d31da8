//! The choice of an opponent on the ladder.

use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP};
use parlor_engine::{
    Canvas, FILL, Frame, Next, Rect, Scene, Session, Sheet, Stage, Texts, Tick, Ui, Vec2, vec2,
};

use super::{Ladder, MODE, Remark};
use crate::rules::Rival;
use crate::view::CardRoom;
use crate::view::art::{self, Mood};

const RUNGS: usize = Rival::ALL.len();
const TILE_HEIGHT: f32 = 116.0;
const TILE_GAP: f32 = 6.0;

pub(in crate::view) struct LadderScreen {
    chosen: Rival,
    /// Under the pointer, or with the focus.
    highlighted: Option<Rival>,
}

struct Layout {
    sheet: Sheet,
    tiles: [Rect; RUNGS],
    portrait: Rect,
    name: Rect,
    greeting: Rect,
    style: Rect,
    score: Rect,
    play: Rect,
}

impl Layout {
    fn on(stage: Rect) -> Self {
        if stage.is_upright() { Self::upright(stage) } else { Self::wide(stage) }
    }

    /// The rungs climb like stairs.
    fn wide(stage: Rect) -> Self {
        let sheet = Sheet::new(stage, 1040.0, 640.0);
        let (step, gap) = if Stage::is_phone(stage) { (6.0, GAP) } else { (14.0, 2.0 * GAP) };
        let [stairs, details] = sheet.content.rows_of([TILE_HEIGHT + (RUNGS - 1) as f32 * step, FILL], gap);
        let tile = |index: usize| Rect {
            y: stairs.bottom() - TILE_HEIGHT - index as f32 * step,
            height: TILE_HEIGHT + index as f32 * step,
            ..stairs.column(index, RUNGS, TILE_GAP)
        };
        let [portrait, text, side] = details.columns_of([details.width * 0.2, FILL, 250.0], 2.0 * gap);
        let [_, name, greeting, _, style] = text.rows_of([8.0, 48.0, 34.0, 10.0, FILL], 0.0);
        let [_, score, play] = side.rows_of([FILL, 110.0, CONTROL_HEIGHT], GAP);
        Self { sheet, tiles: std::array::from_fn(tile), portrait, name, greeting, style, score, play }
    }

    fn upright(stage: Rect) -> Self {
        let sheet = Sheet::new(stage, stage.width, 820.0);
        let [grid, _, heading, greeting, style, score, play] = sheet
            .content
            .rows_of([2.0 * TILE_HEIGHT + TILE_GAP, 0.0, 120.0, 30.0, FILL, 110.0, CONTROL_HEIGHT], GAP);
        let tile = |index: usize| grid.row(index / 4, 2, TILE_GAP).column(index % 4, 4, TILE_GAP);
        let [portrait, name] = heading.columns_of([heading.height, FILL], 2.0 * GAP);
        Self { sheet, tiles: std::array::from_fn(tile), portrait, name, greeting, style, score, play }
    }
}

impl LadderScreen {
    pub(in crate::view) fn new(session: &Session<CardRoom>) -> Self {
        Self { chosen: unfinished_rival(session).unwrap_or(session.profile.ladder.rival), highlighted: None }
    }

    fn describe(&self, ui: &mut Ui, layout: &Layout, ladder: &Ladder, texts: &Texts) {
        let rival = self.chosen;
        ui.label(layout.name, &texts.get(&rival.key()), theme::HEADING);
        ui.paragraph(layout.style, &texts.get(&format!("{}-style", rival.key())), theme::BODY);
        if let Some(below) = rival.below().filter(|_| !ladder.is_open(rival)) {
            let text = texts.with("ladder-locked", &[("name", texts.get(&below.key()).into())]);
            ui.label(layout.greeting, &text, theme::BODY.color(theme::MUTED));
        } else {
            let greeting = format!("“{}”", Remark::Greeting.words(rival, texts));
            ui.label(layout.greeting, &greeting, theme::BODY.color(theme::ACCENT));
        }

        let [target, points, record] = layout.score.rows_of([26.0, FILL, 26.0], 0.0);
        let [yours, theirs] = ladder.standing(rival).points;
        let [won, lost] = ladder.matches(rival);
        let caption = theme::CAPTION.size(17.0).centered();
        ui.label(target, &texts.with("ladder-target", &[("points", rival.target().into())]), caption);
        ui.label(points, &format!("{yours} : {theirs}"), theme::HEADING.size(40.0).tabular().centered());
        ui.label(
            record,
            &texts.with("ladder-record", &[("won", won.into()), ("lost", lost.into())]),
            caption,
        );
    }

    fn draw_tile(&self, canvas: &mut Canvas, tile: Rect, rival: Rival, ladder: &Ladder, texts: &Texts) {
        let is_open = ladder.is_open(rival);
        let is_highlighted = self.highlighted == Some(rival);
        canvas.rounded_rect(tile, theme::CORNER, theme::RAISED.lighten(0.08 * f32::from(is_highlighted)));
        if rival == self.chosen {
            canvas.outline(tile.inset(1.0), theme::CORNER, 3.0, theme::ACCENT);
        } else if is_highlighted {
            canvas.outline(tile.inset(1.0), theme::CORNER, 2.0, theme::IVORY);
        }
        let center = tile.at(0.5, 0.0) + Vec2::Y * 47.0;
        art::portrait(canvas, rival, is_open.then_some(Mood::Calm), center, 38.0);
        let style = theme::CAPTION.color(if is_open { theme::IVORY } else { theme::MUTED });
        canvas.text(
            &texts.get(&rival.key()),
            center + Vec2::Y * 53.0,
            style.centered().fit(tile.width - 4.0),
        );
        if ladder.has_beaten(rival) {
            let at = center + vec2(29.0, -27.0);
            canvas.circle(at, 13.0, theme::GOOD);
            canvas.text("✓", at, theme::STRONG.size(17.0).color(theme::INK).centered());
        }
    }
}

/// Whom the player has left a deal with.
fn unfinished_rival(session: &Session<CardRoom>) -> Option<Rival> {
    Some(session.saved_setup(MODE)?.ladder?.rival)
}

impl Scene<Session<CardRoom>> for LadderScreen {
    fn update(
        &mut self,
        session: &mut Session<CardRoom>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) -> Next<Session<CardRoom>> {
        let layout = Layout::on(tick.stage);
        let texts = &session.texts;
        let ladder = &session.profile.ladder;
        ui.panel(layout.sheet.panel);
        if layout.sheet.show_heading(ui, &texts.get("mode-ladder")) {
            return Next::Pop;
        }
        self.highlighted = None;
        for (rival, tile) in Rival::ALL.into_iter().zip(layout.tiles) {
            let response = ui.region(tile);
            if response.hovered || response.focused {
                self.highlighted = Some(rival);
            }
            if response.clicked {
                self.chosen = rival;
                tick.play(theme::CLICK);
            }
        }
        self.describe(ui, &layout, ladder, texts);

        let rival = self.chosen;
        let unfinished = unfinished_rival(session);
        let label = match unfinished {
            Some(rival) => texts.with("ladder-finish-deal", &[("name", texts.get(&rival.key()).into())]),
            None if ladder.standing(rival).points == [0; 2] => texts.get("ladder-start").into_owned(),
            None => texts.get("ladder-next-deal").into_owned(),
        };
        if !ui.enabled(unfinished.is_some() || ladder.is_open(rival)).primary_button(layout.play, &label) {
            Next::Stay
        } else if unfinished.is_some() {
            // Even a deal that another window holds comes first, or a bad one could be left there.
            session.resume(MODE)
        } else {
            session.profile.update(move |preferences| preferences.ladder.rival = rival);
            session.play(MODE)
        }
    }

    fn draw_over(&self, session: &Session<CardRoom>, canvas: &mut Canvas, frame: Frame) {
        let Layout { tiles, portrait, .. } = Layout::on(frame.stage);
        let ladder = &session.profile.ladder;
        for (rival, tile) in Rival::ALL.into_iter().zip(tiles) {
            self.draw_tile(canvas, tile, rival, ladder, &session.texts);
        }
        let mood = ladder.is_open(self.chosen).then_some(Mood::Calm);
        art::portrait(
            canvas,
            self.chosen,
            mood,
            portrait.center(),
            portrait.width.min(portrait.height) / 2.0,
        );
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
