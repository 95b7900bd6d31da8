//! Exporting and importing all of the player's data.

use super::files::open_chosen_file;
use crate::storage::{Backup, ImportError, Imported, Store, Undo};
use crate::{Next, Scene, Session, Settings, Texts, Ui, View};
use parlor_core::Rules;
use parlor_runtime::{Files, Pending, Request, Tick};

/// A file's name and contents, if there is anything to export.
type Exported = Result<Option<(String, Vec<u8>)>, String>;

#[derive(Default)]
pub(super) struct DataScreen {
    lookup: Option<Pending<Option<Undo>>>,
    undo: Option<Undo>,
    export: Option<Pending<Exported>>,
}

impl<V: View> Scene<Session<V>> for DataScreen {
    fn update(&mut self, session: &mut Session<V>, ui: &mut Ui, tick: &mut Tick) -> Next<Session<V>> {
        let lookup =
            self.lookup.get_or_insert_with(|| tick.storage(|files| Undo::latest(files, V::DATA_FOLDER)));
        if let Some(undo) = lookup.take() {
            self.undo = undo;
        }
        if let Some(exported) = self.export.as_ref().and_then(Pending::take) {
            self.export = None;
            match exported {
                Ok(Some((name, contents))) => tick.request(Request::SaveFile { name, contents }),
                Ok(None) => session.notify(session.texts.get("data-none").into_owned()),
                Err(cause) => {
                    session.notify(session.texts.with("notice-file-not-saved", &[("cause", cause.into())]))
                }
            }
        }
        if let Some(file) = tick.input.dropped_file() {
            return open_chosen_file(session, file);
        }
        match ask(ui, &session.texts, self.undo.is_some()) {
            Some("data-export") if self.export.is_none() => {
                // This read sees even the progress that a full disk has refused.
                let export = |store: &mut Store| Backup::export(store.files, V::DATA_FOLDER, V::Rules::GAME);
                self.export = Some(session.stored.read(export));
            }
            Some("data-import") => tick.request(Request::OpenFile),
            Some("data-undo") => {
                let screen = self.undo.take().map(ImportScreen::undoing);
                return screen.map_or(Next::Stay, |screen| session.title_then(Next::push(screen)));
            }
            Some("done") => return Next::Pop,
            _ => {}
        }
        Next::Stay
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

/// Returns the message of the button that was clicked.
fn ask(ui: &mut Ui, texts: &Texts, can_undo: bool) -> Option<&'static str> {
    let mut keys = vec!["data-export", "data-import", "data-undo", "done"];
    keys.retain(|&key| key != "data-undo" || can_undo);
    let answers: Vec<_> = keys.iter().map(|key| texts.get(key)).collect();
    Some(keys[ui.dialog(&texts.get("data"), &texts.get("data-body"), &answers)?])
}

type Import = Box<dyn FnOnce(&mut dyn Files) -> Result<Imported, ImportError> + Send>;

/// Asks, and then imports a backup or undoes an import. It lies over the title screen.
pub(super) struct ImportScreen {
    /// Taken by the storage job once the player agrees.
    import: Option<Import>,
    /// The message of the button that agrees, from which the others are named.
    message: &'static str,
    /// The names of the games whose progress is replaced.
    games: String,
    job: Option<Pending<(Result<Imported, ImportError>, Settings)>>,
}

impl ImportScreen {
    pub(super) fn importing(backup: Backup) -> Self {
        let games = backup.games_with_profiles().join(", ");
        Self {
            import: Some(Box::new(move |files| backup.import(files))),
            message: "data-import",
            games,
            job: None,
        }
    }

    fn undoing(undo: Undo) -> Self {
        let games = undo.games().join(", ");
        Self { import: Some(Box::new(move |files| undo.run(files))), message: "data-undo", games, job: None }
    }

    /// Returns whether the player has declined.
    fn ask(&mut self, game: &'static str, ui: &mut Ui, tick: &mut Tick, texts: &Texts) -> bool {
        let text = |suffix| {
            texts.with(&format!("{}{suffix}", self.message), &[("games", self.games.as_str().into())])
        };
        let body = text(if self.games.is_empty() { "-no-games" } else { "-body" });
        let answer = ui.warning(&text("-title"), &body, &[text(""), texts.get("cancel").into_owned()]);
        if let Some(import) = self.import.take_if(|_| answer == Some(0)) {
            self.job = Some(tick.storage(move |files| (import(files), Settings::peek(files, game))));
        }
        answer == Some(1) && self.job.is_none()
    }
}

fn describe(outcome: Result<Imported, ImportError>, texts: &Texts) -> String {
    match outcome {
        Ok(Imported { replays_left_out: 0 }) => texts.get("data-imported").into_owned(),
        Ok(Imported { replays_left_out }) => {
            texts.with("data-imported-in-part", &[("count", replays_left_out.into())])
        }
        Err(ImportError::InUse) => texts.get("data-in-use").into_owned(),
        Err(ImportError::Failed(cause)) => texts.with("data-not-imported", &[("cause", cause.into())]),
    }
}

impl<V: View> Scene<Session<V>> for ImportScreen {
    fn update(&mut self, session: &mut Session<V>, ui: &mut Ui, tick: &mut Tick) -> Next<Session<V>> {
        if let Some((outcome, settings)) = self.job.as_ref().and_then(Pending::take) {
            if !matches!(outcome, Err(ImportError::InUse)) {
                session.settings.replace(settings, &mut session.texts);
            }
            session.stored.mark_stale();
            session.notify(describe(outcome, &session.texts));
            return Next::Pop;
        }
        if self.ask(V::Rules::GAME, ui, tick, &session.texts) { Next::Pop } else { Next::Stay }
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
