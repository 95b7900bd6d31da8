//! The choice of bot, and of how high runs go.

use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP};
use parlor_engine::{FILL, Next, Rect, STAGE, Scene, Session, Tick, Ui};

use super::{CardRoom, sheet, words};
use crate::rules::{Level, Runs};

const SHEET: Rect = STAGE.centered(820.0, 500.0);
const BUTTON_WIDTH: f32 = 200.0;

pub(super) struct OptionsScreen;

impl Scene<Session<CardRoom>> for OptionsScreen {
    fn update(
        &mut self,
        session: &mut Session<CardRoom>,
        ui: &mut Ui,
        _: &mut Tick,
    ) -> Next<Session<CardRoom>> {
        let [caption, body] = sheet::content(SHEET).rows_of([18.0, FILL], 10.0);
        let [bots, about, score, runs, _, footer] = body
            .rows_of([CONTROL_HEIGHT, 68.0 - GAP, CONTROL_HEIGHT, CONTROL_HEIGHT, FILL, CONTROL_HEIGHT], GAP);
        let [totals, reset] = score.columns_of([FILL, BUTTON_WIDTH], 0.0);
        let [_, done] = footer.columns_of([FILL, BUTTON_WIDTH], 0.0);

        let texts = &session.texts;
        let opponent = session.view.opponent(&session.profile);
        ui.panel(SHEET);
        let mut is_closed = sheet::heading(ui, SHEET, &texts.get("options"));
        ui.label(caption, &texts.get("opponent"), theme::CAPTION);
        for (level, area) in Level::ALL.into_iter().zip(bots.columns::<4>(GAP)) {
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
        ui.label(totals.inset_by(16.0, 0.0), &texts.with("totals", &arguments), theme::BODY);
        runs_switch(session, ui, runs);

        is_closed |= ui.primary_button(done, &session.texts.get("done"));
        if is_closed { Next::Pop } else { Next::Stay }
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
