//! The form that leads to a table.

use std::net::{Ipv4Addr, SocketAddr};

use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP, MARGIN};
use parlor_engine::{Icon, Rect, Rules, STAGE, Texts, Ui, View};
use serde::{Deserialize, Serialize};

use super::{SessionOf, Sitting, network, row};
use crate::{Arrival, Code, DEFAULT_PORT, Invitation, Name, ServerUrl};

const SHEET: Rect = STAGE.centered(1080.0, 640.0);
const HEADING_HEIGHT: f32 = 44.0;
/// With the room above it.
const CAPTION_HEIGHT: f32 = 38.0;
/// Either field may have a whole link pasted into it.
const LONGEST_ADDRESS: usize = 200;

/// What was last typed and chosen in the lobby, for a game to keep in its profile.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Habits {
    name: String,
    server: String,
    mode: String,
}

/// What the player wants of a server.
#[derive(Clone, Debug)]
pub(super) enum Errand {
    QuickMatch,
    Create,
    Join(Code),
    Watch(Code),
    Host,
}

pub(super) enum Choice {
    Go(Errand),
    Back,
}

pub(super) struct Lobby {
    name: String,
    /// Tells apart those who type no name.
    number: u64,
    address: String,
    code: String,
    pub(super) mode: &'static str,
    /// What went wrong last, or what became of the last table.
    pub(super) message: Option<String>,
}

impl Lobby {
    pub(super) fn new<S: Sitting>(session: &mut SessionOf<S>, arrival: &Arrival) -> Self {
        let given =
            arrival.server.clone().or(network::<S>(session).and_then(|network| network.usual_server()));
        let Habits { name, server, mode } = S::habits(&session.profile).clone();
        let loopback = || ServerUrl::from(SocketAddr::from((Ipv4Addr::LOCALHOST, DEFAULT_PORT))).to_string();
        let stored = Some(server).filter(|server| !server.is_empty());
        let mode = arrival.mode.as_deref().unwrap_or(&mode);
        Self {
            name: arrival.name.as_ref().map_or(name, Name::to_string),
            address: given.map(|server| server.to_string()).or(stored).unwrap_or_else(loopback),
            number: 10 + session.seed() % 90,
            code: String::new(),
            mode: S::View::MODES
                .iter()
                .find(|known| known.eq_ignore_ascii_case(mode))
                .unwrap_or(&S::USUAL_MODE),
            message: None,
        }
    }

    pub(super) fn name(&self, texts: &Texts) -> Name {
        if self.name.trim().is_empty() {
            Name::tidy(&format!("{} {}", texts.get("lobby-player"), self.number))
        } else {
            Name::tidy(&self.name)
        }
    }

    pub(super) fn server(&self, texts: &Texts) -> Result<ServerUrl, String> {
        self.address
            .parse()
            .map_err(|error| texts.with("lobby-bad-address", &[("cause", format!("{error}").into())]))
    }

    /// Stores what was typed, for next time.
    pub(super) fn remember<S: Sitting>(&self, session: &mut SessionOf<S>) {
        let typed =
            Habits { name: self.name.clone(), server: self.address.clone(), mode: self.mode.to_owned() };
        session.profile.update(move |stored| *S::habits_mut(stored) = typed.clone());
    }

    pub(super) fn update<S: Sitting>(&mut self, session: &mut SessionOf<S>, ui: &mut Ui) -> Option<Choice> {
        ui.panel(SHEET);
        let mut content = SHEET.inset(MARGIN);
        let mut heading = content.cut_top(HEADING_HEIGHT + GAP).cut_top(HEADING_HEIGHT);
        let is_closed = ui.icon_button(heading.cut_right(HEADING_HEIGHT), Icon::Close) || ui.back();
        ui.label(heading, &session.texts.get("online"), theme::HEADING);

        let [name, address] = content.cut_top(CAPTION_HEIGHT + CONTROL_HEIGHT + GAP).columns(1.5 * MARGIN);
        let is_submitted = self.particulars(&session.texts, ui, name, address);
        let message = content.cut_bottom(48.0);
        let [left, right] = content.columns(1.5 * MARGIN);
        self.rules::<S>(session, ui, left);
        let can_host = network::<S>(session).is_some_and(|network| network.can_host());
        let errand =
            self.errands(&session.texts, can_host, ui, right).or(is_submitted.then_some(Errand::QuickMatch));
        let invited = self.take_invitation(<S::View as View>::Rules::GAME, &session.texts);
        if let Some(text) = &self.message {
            ui.paragraph(message, text, theme::BODY.size(18.0).color(theme::ACCENT));
        }
        if is_closed { Some(Choice::Back) } else { invited.map(Errand::Join).or(errand).map(Choice::Go) }
    }

    /// Spreads a link that was pasted in either field over the two, and gives its table.
    fn take_invitation(&mut self, game: &str, texts: &Texts) -> Option<Code> {
        let link: Invitation = self.code.parse().or_else(|_| self.address.parse()).ok()?;
        self.address = link.server.to_string();
        if link.game != game {
            (self.code, self.message) = (String::new(), Some(texts.get("lobby-other-game").into_owned()));
            return None;
        }
        self.code = link.code.to_string();
        Some(link.code)
    }

    /// Who plays, and where. True if Enter was pressed in a field.
    fn particulars(&mut self, texts: &Texts, ui: &mut Ui, mut name: Rect, mut address: Rect) -> bool {
        caption(ui, &mut name, &texts.get("lobby-name"));
        let name =
            ui.text_field(row(&mut name), &texts.get("lobby-player"), &mut self.name, Name::MOST_CHARS);
        caption(ui, &mut address, &texts.get("lobby-server"));
        ui.text_field(row(&mut address), "", &mut self.address, LONGEST_ADDRESS).submitted || name.submitted
    }

    fn rules<S: Sitting>(&mut self, session: &mut SessionOf<S>, ui: &mut Ui, mut column: Rect) {
        caption(ui, &mut column, &session.texts.get("lobby-rules"));
        let (tabs, modes) = (row(&mut column), S::View::MODES);
        for (index, &mode) in modes.iter().enumerate() {
            let label = session.texts.get(&format!("mode-{mode}"));
            if ui.tab(tabs.column(index, modes.len(), GAP), &label, mode == self.mode) {
                self.mode = mode;
            }
        }
        S::options(session, self.mode, ui, column);
    }

    fn errands(&mut self, texts: &Texts, can_host: bool, ui: &mut Ui, mut column: Rect) -> Option<Errand> {
        let mut errand = None;
        caption(ui, &mut column, &texts.get("lobby-new-table"));
        let [quick, private] = row(&mut column).columns(GAP);
        if ui.primary_button(quick, &texts.get("lobby-quick")) {
            errand = Some(Errand::QuickMatch);
        }
        if ui.button(private, &texts.get("lobby-private")) {
            errand = Some(Errand::Create);
        }

        caption(ui, &mut column, &texts.get("lobby-by-code"));
        let [field, join, watch] = row(&mut column).columns(GAP);
        let edit = ui.text_field(field, &texts.get("lobby-code"), &mut self.code, LONGEST_ADDRESS);
        let joins = ui.button(join, &texts.get("lobby-join")) || edit.submitted;
        if ui.button(watch, &texts.get("lobby-watch")) || joins {
            errand = self.code.parse().ok().map(if joins { Errand::Join } else { Errand::Watch });
            self.message =
                errand.is_none().then(|| texts.with("lobby-bad-code", &[("count", Code::LENGTH.into())]));
        }

        if can_host {
            caption(ui, &mut column, &texts.get("lobby-no-server"));
            if ui.button(row(&mut column), &texts.get("lobby-host")) {
                errand = Some(Errand::Host);
            }
            ui.paragraph(column.cut_top(CONTROL_HEIGHT), &texts.get("lobby-host-about"), theme::CAPTION);
        }
        errand
    }
}

fn caption(ui: &mut Ui, column: &mut Rect, text: &str) {
    ui.label(column.cut_top(CAPTION_HEIGHT).cut_bottom(28.0).cut_top(20.0), text, theme::CAPTION);
}
