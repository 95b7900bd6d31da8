//! The choice of bot, and of how high runs go.

use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP};
use parlor_engine::{Next, Rect, STAGE, Scene, Session, Tick, Ui};

use super::{CardRoom, sheet, words};
use crate::{Level, Runs};

const SHEET: Rect = STAGE.centered(820.0, 500.0);

pub(super) struct OptionsScreen;

impl Scene<Session<CardRoom>> for OptionsScreen {
    fn update(
        &mut self,
        session: &mut Session<CardRoom>,
        ui: &mut Ui,
        _: &mut Tick,
    ) -> Next<Session<CardRoom>> {
        ui.panel(SHEET);
        let mut is_closed = sheet::heading(ui, SHEET, &session.texts.get("options"));
        let mut column = sheet::content(SHEET);
        let (texts, (opponent, _)) = (&session.texts, session.view.chosen(&session.profile));
        ui.label(column.cut_top(28.0).cut_top(18.0), &texts.get("opponent"), theme::CAPTION);
        for (level, area) in Level::ALL.into_iter().zip(sheet::row(&mut column).columns::<4>(GAP)) {
            if ui.tab(area, &words::level(level, texts), level == opponent) {
                session.view.overrides.0 = None;
                session.profile.update(move |preferences| preferences.opponent = level);
            }
        }
        ui.paragraph(
            column.cut_top(68.0),
            &texts.get(&format!("bot-{}-about", opponent.name())),
            theme::BODY,
        );

        let mut score = sheet::row(&mut column);
        let [yours, theirs] = session.profile.totals(opponent);
        if ui.enabled(yours > 0 || theirs > 0).button(score.cut_right(200.0), &texts.get("reset-score")) {
            session.profile.update(move |preferences| _ = preferences.scores.remove(&opponent));
        }
        let totals = [
            ("yours", yours.into()),
            ("theirs", theirs.into()),
            ("name", words::level(opponent, texts).into()),
        ];
        ui.label(score.inset_by(16.0, 0.0), &texts.with("totals", &totals), theme::BODY);
        runs_switch(session, ui, sheet::row(&mut column));

        let done = column.cut_bottom(CONTROL_HEIGHT).cut_right(200.0);
        is_closed |= ui.primary_button(done, &session.texts.get("done"));
        if is_closed { Next::Pop } else { Next::Stay }
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

pub(super) fn runs_switch(session: &mut Session<CardRoom>, ui: &mut Ui, area: Rect) {
    let mut ends_at_ace = session.view.chosen(&session.profile).1 == Runs::ToAce;
    if ui.toggle(area, &session.texts.get("option-runs"), &mut ends_at_ace) {
        let runs = if ends_at_ace { Runs::ToAce } else { Runs::ToTwo };
        session.view.overrides.1 = None;
        session.profile.update(move |preferences| preferences.runs = runs);
    }
}
