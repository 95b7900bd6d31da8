//! The lab in the window: two systems, compared over many visits.

mod builder;
mod chart;
mod comparison;
mod library;
mod picker;
mod verdict;
mod watch;

use comparison::Side;
use library::Library;
use parlor_engine::figures::grouped;
use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP};
use parlor_engine::{
    Canvas, Color, DroppedFile, FILL, Frame, Icon, Next, NextFrame, Rect, Scene, Session, Stage, Tick, Ui,
    Vec2,
};
use picker::Picker;
use watch::Watch;

use super::{NextScene, page};
use crate::rules::Chips;
use crate::view::{Craps, art};

/// Of the two sides. They differ in brightness too.
pub(super) const COLORS: [Color; 2] = [theme::ACCENT, Color::hex(0x4f9cf0)];
const BANKROLLS: [Chips; 7] = [100, 200, 300, 500, 1000, 2000, 5000];
const VISIT_ROLLS: [u64; 3] = [100, 300, 1000];

/// Keeps a strategy file, and shows it in the lab.
pub(crate) fn open_file(session: &mut Session<Craps>, file: &DroppedFile) -> NextScene {
    library::import(session, file, 0, || Next::push(Lab::default()))
}

#[derive(Default)]
pub(super) struct Lab {
    library: Library,
    sides: [Side; 2],
}

struct Layout {
    chart: Rect,
    /// For the bankroll and the length of a visit.
    choices: [Rect; 2],
    cards: [Rect; 2],
}

impl Layout {
    fn on(stage: Rect) -> Self {
        let body = page::body(stage);
        let choices_height = 2.0 * CONTROL_HEIGHT;
        if stage.is_upright() {
            let [cards, chart, choices] =
                body.rows_of([(body.height * 0.42).max(392.0), FILL, choices_height], 8.0);
            return Self { chart, choices: choices.rows(0.0), cards: cards.rows(8.0) };
        }
        let [cards, right] = body.columns_of([(body.width * 0.4).max(420.0), FILL], page::gap(stage));
        let is_wide = right.width >= 620.0;
        let [chart, choices] =
            right.rows_of([FILL, if is_wide { CONTROL_HEIGHT } else { choices_height }], 8.0);
        let choices = if is_wide { choices.columns(0.0) } else { choices.rows(0.0) };
        Self { chart, choices, cards: cards.rows(page::gap(stage)) }
    }
}

/// A card's buttons for the system and for watching it, the risk of ruin, and the other results.
fn card_parts(card: Rect, stage: Rect) -> [Rect; 4] {
    let is_phone = Stage::is_phone(stage);
    let inside = if is_phone { card.inset_by(GAP, 8.0) } else { card.inset(18.0) };
    let [top, ruin, results] = inside.rows_of(
        [CONTROL_HEIGHT, if is_phone { 28.0 } else { 40.0 }, FILL],
        if is_phone { 5.0 } else { 10.0 },
    );
    let [system, watch] = top.columns_of([FILL, 104.0], 8.0);
    [system, watch, ruin, results]
}

/// Steps `value` through `options`. A value that is not among them counts as the nearest above.
fn choose(ui: &mut Ui, area: Rect, label: &str, options: &[u64], value: u64) -> u64 {
    let mut index = options.partition_point(|&option| option < value).min(options.len() - 1);
    let names: Vec<String> = options.iter().map(|&option| grouped(option)).collect();
    ui.choice(area, label, &names, &mut index);
    options[index]
}

impl Lab {
    fn show_card(
        &self,
        side: usize,
        card: Rect,
        session: &mut Session<Craps>,
        ui: &mut Ui,
        stage: Rect,
    ) -> NextScene {
        let texts = &session.texts;
        let choices = &session.profile.learning.lab;
        let [button, watch, ruin, results] = card_parts(card, stage);
        let system = self.library.find(&choices.systems[side]);
        let name = system.map(|system| system.name(texts)).unwrap_or_default();
        let wants_another = ui.button(button, "");
        let [_, name_area, _] = button.columns_of([42.0, FILL, 36.0], 0.0);
        ui.label(name_area, &name, theme::STRONG);
        let Side { findings, is_unaffordable, .. } = &self.sides[side];
        let wants_to_watch = ui.enabled(findings.is_some()).button(watch, &texts.get("lab-watch"));
        let size = if Stage::is_phone(stage) { 17.0 } else { 20.0 };
        let trouble = Rect::spanning(ruin.min(), results.max());
        match (system.map(|system| &system.strategy), findings) {
            (Some(Err(cause)), _) => ui.paragraph(trouble, cause, theme::BODY.size(size).color(theme::BAD)),
            _ if *is_unaffordable => {
                ui.paragraph(trouble, &texts.get("lab-too-dear"), theme::BODY.size(size).color(theme::BAD))
            }
            (_, Some(findings)) => {
                ui.label(
                    ruin,
                    &verdict::ruin(findings, texts),
                    theme::STRONG.size(size + 1.0).color(COLORS[side].lighten(0.15)),
                );
                ui.paragraph(results, &verdict::results(findings, texts), theme::BODY.size(size));
            }
            _ => {}
        }
        match system.map(|system| &system.strategy) {
            _ if wants_another => Next::push(Picker::new(side)),
            Some(Ok(strategy)) if wants_to_watch => {
                Watch::new(name, strategy, choices.bankroll, choices.rolls).map_or(Next::Stay, Next::push)
            }
            _ => Next::Stay,
        }
    }
}

impl Scene<Session<Craps>> for Lab {
    fn update(&mut self, session: &mut Session<Craps>, ui: &mut Ui, tick: &mut Tick) -> NextScene {
        let layout = Layout::on(tick.stage);
        let mut next = Next::Stay;
        for (side, card) in layout.cards.into_iter().enumerate() {
            if let chosen @ Next::Push(_) = self.show_card(side, card, session, ui, tick.stage) {
                next = chosen;
            }
        }
        let choices = &session.profile.learning.lab;
        let bankroll =
            choose(ui, layout.choices[0], &session.texts.get("lab-bankroll"), &BANKROLLS, choices.bankroll);
        let rolls =
            choose(ui, layout.choices[1], &session.texts.get("lab-rolls"), &VISIT_ROLLS, choices.rolls);
        if (bankroll, rolls) != (choices.bankroll, choices.rolls) {
            session.profile.update(move |profile| {
                profile.learning.lab.bankroll = bankroll;
                profile.learning.lab.rolls = rolls;
            });
        }
        if self.library.update(session, tick) {
            for (side, id) in self.sides.iter_mut().zip(&session.profile.learning.lab.systems) {
                let strategy = self.library.find(id).and_then(|system| system.strategy.as_ref().ok());
                side.set_terms(strategy, bankroll, rolls);
            }
            comparison::advance(&mut self.sides, tick);
        }
        if let Some(file) = tick.input.dropped_file() {
            next = library::import(session, file, 0, || Next::Stay);
        }
        if !matches!(next, Next::Stay) {
            self.library.refresh();
        }
        if page::heading(ui, tick.stage, &session.texts.get("lab")) { Next::Pop } else { next }
    }

    fn draw(&self, session: &Session<Craps>, canvas: &mut Canvas, frame: Frame) {
        let Layout { chart, cards, .. } = Layout::on(frame.stage);
        canvas.cached("craps lab", frame.stage, |canvas| {
            theme::room(canvas);
            for area in cards.into_iter().chain([chart]) {
                art::card(canvas, area);
            }
        });
        let findings = self.sides.each_ref().map(|side| side.findings.as_ref());
        let bankroll = session.profile.learning.lab.bankroll.min(BANKROLLS[BANKROLLS.len() - 1]);
        chart::draw(canvas, frame.stage, chart, findings, bankroll, &session.texts);
    }

    fn draw_over(&self, _: &Session<Craps>, canvas: &mut Canvas, frame: Frame) {
        for (card, color) in Layout::on(frame.stage).cards.into_iter().zip(COLORS) {
            let [button, ..] = card_parts(card, frame.stage);
            canvas.rounded_rect(Rect::around(button.at(0.0, 0.5) + Vec2::X * 22.0, 18.0, 18.0), 4.0, color);
            Icon::Next.draw(canvas, button.at(1.0, 0.5) - Vec2::X * 20.0, theme::MUTED);
        }
    }

    fn next_frame(&self, _: &Session<Craps>) -> NextFrame {
        // The figures change with each slice.
        NextFrame::while_moving(self.sides.iter().any(Side::is_running))
    }
}
