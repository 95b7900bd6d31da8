//! What it costs to leave a table, and the record of having left.

use parlor_engine::{Forfeit, Outcome, Session, Ui, Verdict};
use parlor_net::{Kind, Table};

use super::{AtTable, TableChoice};
use crate::OnlineView;
use crate::screen::outcome;

impl<V: OnlineView> AtTable<V> {
    /// Records a match in play as lost, unless a bot plays on in the seat.
    pub(in crate::screen) fn record_leaving(&mut self, session: &mut Session<V>) {
        let is_in_play = |table: &&Table<V::Kind>| table.deal.is_some() && table.finished_round().is_none();
        let Some(table) = self.client.table().filter(is_in_play) else { return };
        let lost = || (!V::Kind::has_bots(&table.setup)).then(|| Outcome::unscored(Verdict::Lost));
        if let Some(outcome) = self.forfeit(session).map(|forfeit| forfeit.outcome().clone()).or_else(lost) {
            outcome::add_record(table, &outcome, None, session);
        }
    }

    fn forfeit(&self, session: &Session<V>) -> Option<Forfeit> {
        let seat = self.client.table().filter(|table| table.finished_round().is_none())?.seat?;
        let shown = self.play.shown().filter(|shown| shown.seat == seat)?;
        session.view.forfeit(shown.seen, seat, &session.texts)
    }

    pub(super) fn cost_of_leaving(&self, session: &Session<V>) -> String {
        let key = match (self.client.table(), self.forfeit(session)) {
            (_, Some(forfeit)) => return forfeit.cost().to_owned(),
            (Some(table), _) if table.seat.is_none() => "leave-watching",
            (Some(table), _) if table.deal.is_none() || table.finished_round().is_some() => "leave-waiting",
            (Some(table), _) if V::Kind::has_bots(&table.setup) => "leave-to-bot",
            _ => "leave-to-lose",
        };
        session.texts.get(key).into_owned()
    }

    pub(super) fn ask_about_invitation(
        &mut self,
        session: &Session<V>,
        ui: &mut Ui,
    ) -> Option<TableChoice<V>> {
        let texts = &session.texts;
        let here = self.client.table()?.code.as_str();
        let there = self.invitation.as_ref()?.as_str();
        let body = texts.with(
            "invited-body",
            &[("here", here.into()), ("there", there.into()), ("cost", self.cost_of_leaving(session).into())],
        );
        let answers = [texts.get("invited-go"), texts.get("invited-stay")];
        if ui.warning(&texts.get("invited-title"), &body, &answers)? == 0 {
            return Some(TableChoice::Leave);
        }
        self.invitation = None;
        None
    }
}
