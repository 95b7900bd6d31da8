//! What lies over a table: its menu, the chat, a form, or the engine's own screens.

use parlor_engine::{Next, Scene, Session, Tick, Ui};
use parlor_net::Hosted;

use super::{AtTable, TableChoice};
use crate::OnlineView;
use crate::screen::name::{self, NameForm};
use crate::screen::{chat, menu, waiting};

/// None of these is a scene of the engine's stack, since the match and its connection go on under it.
pub(super) enum Overlay<V: OnlineView> {
    Menu,
    Chat,
    /// Escape was pressed at a table whose link may have been sent.
    ConfirmLeaving,
    Name(NameForm),
    /// How to play, the settings or the game's own screens, of which the last shows.
    Scenes(Vec<Box<dyn Scene<Session<V>>>>),
}

impl<V: OnlineView> AtTable<V> {
    pub(super) fn update_overlay(
        &mut self,
        hosted: Option<&Hosted>,
        session: &mut Session<V>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) -> Option<TableChoice<V>> {
        match self.overlay.as_mut()? {
            Overlay::Menu => {
                let table = self.client.table()?;
                let mut note = self.cost_of_leaving(session);
                if hosted.is_some() {
                    note = session.texts.with("leave-hosting", &[("cost", note.into())]);
                }
                self.overlay = match menu::update(table, &note, &session.texts, ui, tick.input)? {
                    menu::Choice::Resume => None,
                    menu::Choice::Chat => Some(Overlay::Chat),
                    menu::Choice::Rename => Some(self.name_form()),
                    menu::Choice::Help => Some(Overlay::Scenes(vec![session.help_screen()])),
                    menu::Choice::Settings => Some(Overlay::Scenes(vec![session.settings_screen()])),
                    menu::Choice::CopyLink => {
                        let link = waiting::link(&self.client, hosted)?;
                        waiting::copy(link, session, tick);
                        return None;
                    }
                    menu::Choice::Leave => return Some(TableChoice::Leave),
                };
                self.returns_to_menu = self.top_scene().is_some();
            }
            Overlay::ConfirmLeaving => {
                let texts = &session.texts;
                let answers = [texts.get("leave"), texts.get("invited-stay")];
                if ui.warning(&texts.get("invited-title"), &texts.get("leave-link"), &answers)? == 0 {
                    return Some(TableChoice::Leave);
                }
                self.overlay = None;
            }
            Overlay::Chat => {
                if let chat::Choice::Say(phrase) = self.chat.pick(&mut self.ornaments, &session.texts, ui)? {
                    self.client.say(phrase);
                }
                self.overlay = None;
            }
            Overlay::Name(form) => {
                let current = self.client.table()?.own_player()?.name.clone();
                let answer = form.update(&current, "done", &session.texts, ui)?;
                self.overlay = None;
                if let name::Answer::Chosen(name) = answer
                    && name != current
                {
                    self.client.rename(name.clone());
                    return Some(TableChoice::Rename(name));
                }
            }
            Overlay::Scenes(scenes) => {
                let next = scenes.last_mut()?.update(session, ui, tick);
                return self.follow(next);
            }
        }
        None
    }

    pub(super) fn follow(&mut self, next: Next<Session<V>>) -> Option<TableChoice<V>> {
        let mut scenes =
            if let Some(Overlay::Scenes(scenes)) = self.overlay.take() { scenes } else { Vec::new() };
        match next {
            Next::Stay => {}
            Next::Pop => drop(scenes.pop()),
            Next::Push(scene) => scenes.push(scene),
            Next::Replace(scene) => {
                scenes.pop();
                scenes.push(scene);
            }
            away => return Some(TableChoice::Exit(away)),
        }
        self.overlay = if scenes.is_empty() {
            (std::mem::take(&mut self.returns_to_menu) && self.result.is_none()).then_some(Overlay::Menu)
        } else {
            Some(Overlay::Scenes(scenes))
        };
        None
    }

    pub(super) fn name_form(&self) -> Overlay<V> {
        let player = self.client.table().and_then(|table| table.own_player());
        Overlay::Name(NameForm::new(player.map(|player| player.name.to_string()).unwrap_or_default()))
    }

    pub(super) fn top_scene(&self) -> Option<&dyn Scene<Session<V>>> {
        let Some(Overlay::Scenes(scenes)) = &self.overlay else { return None };
        scenes.last().map(|scene| &**scene)
    }
}
