//! A custom game: the choice of bot, of how high runs go, of aids to memory and of the deal.

use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP};
use parlor_engine::{FILL, Next, Rect, Scene, Session, Sheet, Stage, Tick, Ui};

use super::{CardRoom, words};
use crate::rules::{Level, Runs};

const BUTTON_WIDTH: f32 = 200.0;

pub(super) struct OptionsScreen;

struct Layout {
    sheet: Sheet,
    caption: Rect,
    bots: [Rect; 4],
    about: Rect,
    totals: Rect,
    reset: Rect,
    runs: Rect,
    /// The counter's switch and the history's.
    aids: [Rect; 2],
    about_hidden: Rect,
    /// The buttons that deal Hidden and Classic.
    deals: [Rect; 2],
}

impl Layout {
    fn on(stage: Rect) -> Self {
        if stage.is_upright() { Self::upright(stage) } else { Self::wide(stage) }
    }

    fn wide(stage: Rect) -> Self {
        let sheet = Sheet::new(stage, 820.0, 560.0);
        let [caption, body] = sheet.content.rows_of([18.0, FILL], 10.0);
        let gap = if Stage::is_phone(stage) { 6.0 } else { GAP };
        let [bots, about, score, runs, aids, footer] = body.rows_of(
            [CONTROL_HEIGHT, FILL, CONTROL_HEIGHT, CONTROL_HEIGHT, CONTROL_HEIGHT, CONTROL_HEIGHT],
            gap,
        );
        let [totals, reset] = score.columns_of([FILL, BUTTON_WIDTH], 0.0);
        let [about_hidden, hidden, classic] = footer.columns_of([FILL, BUTTON_WIDTH, BUTTON_WIDTH], GAP);
        Self {
            sheet,
            caption,
            bots: bots.columns(GAP),
            about,
            totals: totals.inset_by(16.0, 0.0),
            reset,
            runs,
            aids: aids.columns(GAP),
            about_hidden: about_hidden.inset_by(16.0, 0.0),
            deals: [hidden, classic],
        }
    }

    fn upright(stage: Rect) -> Self {
        let sheet = Sheet::new(stage, stage.width, 808.0);
        let [caption, upper, lower, about, totals, reset, runs, counter, history, about_hidden, deals] =
            sheet.content.rows_of(
                [
                    18.0,
                    CONTROL_HEIGHT,
                    CONTROL_HEIGHT,
                    FILL,
                    32.0,
                    CONTROL_HEIGHT,
                    CONTROL_HEIGHT,
                    CONTROL_HEIGHT,
                    CONTROL_HEIGHT,
                    48.0,
                    CONTROL_HEIGHT,
                ],
                GAP,
            );
        let [[random, easy], [normal, master]] = [upper, lower].map(|row| row.columns(GAP));
        Self {
            sheet,
            caption,
            bots: [random, easy, normal, master],
            about,
            totals,
            reset,
            runs,
            aids: [counter, history],
            about_hidden,
            deals: deals.columns(GAP),
        }
    }
}

impl Scene<Session<CardRoom>> for OptionsScreen {
    fn update(
        &mut self,
        session: &mut Session<CardRoom>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) -> Next<Session<CardRoom>> {
        let Layout {
            sheet,
            caption,
            bots,
            about,
            totals,
            reset,
            runs,
            aids: [counter, history],
            about_hidden,
            deals: [hidden, classic],
        } = Layout::on(tick.stage);
        let texts = &session.texts;
        let opponent = session.view.opponent(&session.profile);
        ui.panel(sheet.panel);
        let is_closed = sheet.show_heading(ui, &texts.get("options"));
        ui.label(caption, &texts.get("opponent"), theme::CAPTION);
        for (level, area) in Level::ALL.into_iter().zip(bots) {
            if ui.tab(area, &words::level(level, texts), level == opponent) {
                session.view.opponent_override = None;
                session.profile.update(move |preferences| preferences.opponent = level);
            }
        }
        ui.paragraph(about, &texts.get(&format!("bot-{}-about", opponent.name())), theme::BODY);

        let [yours, theirs] = session.profile.totals(opponent);
        if ui.enabled(yours > 0 || theirs > 0).button(reset, &texts.get("reset-score")) {
            session.profile.update(move |preferences| preferences.reset_totals(opponent));
        }
        let name = words::level(opponent, texts);
        let arguments = [("yours", yours.into()), ("theirs", theirs.into()), ("name", name.into())];
        ui.label(totals, &texts.with("totals", &arguments), theme::BODY);
        runs_switch(session, ui, runs);
        counter_switch(session, ui, counter);
        let mut has_history = session.profile.aids.history;
        if ui.toggle(history, &session.texts.get("history"), &mut has_history) {
            session.profile.update(move |preferences| preferences.aids.history = has_history);
        }

        let texts = &session.texts;
        ui.paragraph(about_hidden, &texts.get("mode-hidden-about"), theme::CAPTION.size(17.0));
        let wants_hidden = ui.button(hidden, &texts.get("play-hidden"));
        if ui.primary_button(classic, &texts.get("play-classic")) {
            session.play("classic")
        } else if wants_hidden {
            session.play("hidden")
        } else if is_closed {
            Next::Pop
        } else {
            Next::Stay
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

pub(super) fn runs_switch(session: &mut Session<CardRoom>, ui: &mut Ui, area: Rect) {
    let mut ends_at_ace = session.view.runs(&session.profile) == Runs::ToAce;
    if ui.toggle(area, &session.texts.get("option-runs"), &mut ends_at_ace) {
        let runs = if ends_at_ace { Runs::ToAce } else { Runs::ToTwo };
        session.view.runs_override = None;
        session.profile.update(move |preferences| preferences.runs = runs);
    }
}

pub(super) fn counter_switch(session: &mut Session<CardRoom>, ui: &mut Ui, area: Rect) {
    let mut has_counter = session.view.aids(&session.profile).counter;
    if ui.toggle(area, &session.texts.get("option-counter"), &mut has_counter) {
        session.view.counter_override = None;
        session.profile.update(move |preferences| preferences.aids.counter = has_counter);
    }
}
