use super::mode_name;
use crate::app::stored::Subject;
use crate::app::table::Table;
use crate::{Next, Scene, Session, Tick, Ui, View};

/// Asks before a saved match is given up, and says what that costs.
pub(in crate::app) struct GiveUpScreen<V: View> {
    id: String,
    table: Table<V::Rules>,
    /// The save's end, by which to notice that another window has played on.
    end: (u32, u64),
    starts_new_match: bool,
}

impl<V: View> GiveUpScreen<V> {
    pub(super) fn new(id: String, table: Table<V::Rules>) -> Self {
        let end = (table.game().tick(), table.game().state_hash());
        Self { id, table, end, starts_new_match: false }
    }

    pub(in crate::app) fn before_new_match(id: String, table: Table<V::Rules>) -> Self {
        Self { starts_new_match: true, ..Self::new(id, table) }
    }
}

/// What giving up the match at `table` costs, as a sentence.
pub(super) fn cost<V: View>(session: &Session<V>, table: &Table<V::Rules>) -> String {
    let forfeit = table.forfeit(&session.view, &session.texts);
    forfeit.map_or_else(|| session.texts.get("give-up-cost").into_owned(), |forfeit| forfeit.cost)
}

impl<V: View> Scene<Session<V>> for GiveUpScreen<V> {
    fn update(&mut self, session: &mut Session<V>, ui: &mut Ui, tick: &mut Tick) -> Next<Session<V>> {
        session.saves.seek_states(tick);
        let (texts, mode) = (&session.texts, self.table.game().mode());
        let is_elsewhere = session.ownership.is_elsewhere(&Subject::of_match::<V>(&self.id, mode));
        let Some(save) =
            session.saves.get(&self.id).filter(|save| save.log.end() == self.end && !is_elsewhere)
        else {
            return Next::Pop;
        };
        let details = [
            ("mode", mode_name(texts, mode).into()),
            ("progress", save.progress(&session.view, texts).into()),
            ("cost", cost(session, &self.table).into()),
        ];
        let give_up = if self.starts_new_match { "give-up-and-start" } else { "give-up" };
        let answers = ["continue", give_up, "cancel"].map(|key| texts.get(key));
        match ui.dialog(&texts.get("unfinished-title"), &texts.with("unfinished-body", &details), &answers) {
            Some(0) => session.resume_save(&self.id),
            Some(1) => {
                session.close_save(&self.id, self.table.game().clone());
                match self.starts_new_match {
                    true => session.start_new(mode).map_or_else(|| session.title(), Next::reset),
                    false => Next::Pop,
                }
            }
            Some(_) => Next::Pop,
            None => Next::Stay,
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
