//! The form that leads to a table.

use std::net::{Ipv4Addr, SocketAddr};

use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP, MARGIN};
use parlor_engine::{FILL, Flow, Icon, Rect, Rules, STAGE, Texts, Ui, View};
use serde::{Deserialize, Serialize};

use super::{OnlineView, SessionOf, network};
use parlor_net::{Code, DEFAULT_PORT, Invitation, Name, OnlineStart, ServerUrl};

const SHEET: Rect = STAGE.centered(1080.0, 640.0);
const HEADING_HEIGHT: f32 = 44.0;
/// With the space above and below it.
const CAPTION_HEIGHT: f32 = 38.0;
const COLUMN_GAP: f32 = 1.5 * MARGIN;
const MESSAGE_HEIGHT: f32 = 48.0;
/// Either field may have a whole link pasted into it.
const MAX_FIELD_CHARS: usize = 200;

/// What was last typed and chosen in the lobby, for a game to keep in its profile.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct LobbyPrefs {
    name: String,
    server: String,
    mode: String,
}

/// What the player wants of a server.
#[derive(Clone, Debug)]
pub(super) enum JoinRequest {
    QuickMatch,
    Create,
    Join(Code),
    Watch(Code),
    Host,
}

pub(super) enum Choice {
    Go(JoinRequest),
    Back,
}

pub(super) struct Lobby {
    name: String,
    /// Goes into the default name, to tell apart those who type none.
    number: u64,
    address: String,
    code: String,
    pub(super) mode: &'static str,
    /// What went wrong last, or what became of the last table.
    pub(super) message: Option<String>,
}

impl Lobby {
    pub(super) fn new<S: OnlineView>(session: &mut SessionOf<S>, start: &OnlineStart) -> Self {
        let given =
            start.server.clone().or(network::<S>(session).and_then(|network| network.default_server()));
        let LobbyPrefs { name, server, mode } = S::lobby_prefs(&session.profile).clone();
        let loopback = || ServerUrl::from(SocketAddr::from((Ipv4Addr::LOCALHOST, DEFAULT_PORT))).to_string();
        let stored = Some(server).filter(|server| !server.is_empty());
        let mode = start.mode.as_deref().unwrap_or(&mode);
        Self {
            name: start.name.as_ref().map_or(name, Name::to_string),
            address: given.map(|server| server.to_string()).or(stored).unwrap_or_else(loopback),
            number: 10 + session.seed() % 90,
            code: String::new(),
            mode: S::View::MODES
                .iter()
                .find(|known| known.eq_ignore_ascii_case(mode))
                .unwrap_or(&S::DEFAULT_MODE),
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
    pub(super) fn remember<S: OnlineView>(&self, session: &mut SessionOf<S>) {
        let typed =
            LobbyPrefs { name: self.name.clone(), server: self.address.clone(), mode: self.mode.to_owned() };
        session.profile.update(move |stored| *S::lobby_prefs_mut(stored) = typed.clone());
    }

    pub(super) fn update<S: OnlineView>(
        &mut self,
        session: &mut SessionOf<S>,
        ui: &mut Ui,
    ) -> Option<Choice> {
        ui.panel(SHEET);
        let [heading, fields, body] =
            SHEET.inset(MARGIN).rows_of([HEADING_HEIGHT, CAPTION_HEIGHT + CONTROL_HEIGHT, FILL], GAP);
        let [title, close] = heading.columns_of([FILL, HEADING_HEIGHT], 0.0);
        let [choices, message] = body.rows_of([FILL, MESSAGE_HEIGHT], 0.0);
        let [left, right] = choices.columns(COLUMN_GAP);

        let is_closed = ui.icon_button(close, Icon::Close) || ui.back();
        ui.label(title, &session.texts.get("online"), theme::HEADING);
        let is_submitted = self.name_and_server(&session.texts, ui, fields);
        self.rules::<S>(session, ui, left);
        let can_host = network::<S>(session).is_some_and(|network| network.can_host());
        let request = self
            .join_buttons(&session.texts, can_host, ui, right)
            .or(is_submitted.then_some(JoinRequest::QuickMatch));
        let invited = self.take_invitation(<S::View as View>::Rules::GAME, &session.texts);
        if let Some(text) = &self.message {
            ui.paragraph(message, text, theme::BODY.size(18.0).color(theme::ACCENT));
        }
        if is_closed {
            Some(Choice::Back)
        } else {
            invited.map(JoinRequest::Join).or(request).map(Choice::Go)
        }
    }

    /// Fills both fields from a link that was pasted into either, and gives its table.
    fn take_invitation(&mut self, game: &str, texts: &Texts) -> Option<Code> {
        let link: Invitation = self.code.parse().or_else(|_| self.address.parse()).ok()?;
        self.address = link.server.to_string();
        if link.game != game {
            self.code = String::new();
            self.message = Some(texts.get("lobby-other-game").into_owned());
            return None;
        }
        self.code = link.code.to_string();
        Some(link.code)
    }

    /// True if Enter was pressed in either field.
    fn name_and_server(&mut self, texts: &Texts, ui: &mut Ui, area: Rect) -> bool {
        let [mut left, mut right] = area.columns(COLUMN_GAP).map(|column| column.down(GAP));
        let name = captioned_row(ui, &mut left, &texts.get("lobby-name"));
        let name = ui.text_field(name, &texts.get("lobby-player"), &mut self.name, Name::MAX_CHARS);
        let address = captioned_row(ui, &mut right, &texts.get("lobby-server"));
        ui.text_field(address, "", &mut self.address, MAX_FIELD_CHARS).submitted || name.submitted
    }

    fn rules<S: OnlineView>(&mut self, session: &mut SessionOf<S>, ui: &mut Ui, area: Rect) {
        let mut column = area.down(GAP);
        let tabs = captioned_row(ui, &mut column, &session.texts.get("lobby-rules"));
        let modes = S::View::MODES;
        for (index, &mode) in modes.iter().enumerate() {
            let label = session.texts.get(&format!("mode-{mode}"));
            if ui.tab(tabs.column(index, modes.len(), GAP), &label, mode == self.mode) {
                self.mode = mode;
            }
        }
        S::options(session, self.mode, ui, column.rest());
    }

    fn join_buttons(
        &mut self,
        texts: &Texts,
        can_host: bool,
        ui: &mut Ui,
        area: Rect,
    ) -> Option<JoinRequest> {
        let mut column = area.down(GAP);
        let mut request = None;
        let [quick, private] = captioned_row(ui, &mut column, &texts.get("lobby-new-table")).columns(GAP);
        if ui.primary_button(quick, &texts.get("lobby-quick")) {
            request = Some(JoinRequest::QuickMatch);
        }
        if ui.button(private, &texts.get("lobby-private")) {
            request = Some(JoinRequest::Create);
        }

        let [field, join, watch] = captioned_row(ui, &mut column, &texts.get("lobby-by-code")).columns(GAP);
        let edit = ui.text_field(field, &texts.get("lobby-code"), &mut self.code, MAX_FIELD_CHARS);
        let joins = ui.button(join, &texts.get("lobby-join")) || edit.submitted;
        if ui.button(watch, &texts.get("lobby-watch")) || joins {
            request = self.code.parse().ok().map(if joins { JoinRequest::Join } else { JoinRequest::Watch });
            self.message =
                request.is_none().then(|| texts.with("lobby-bad-code", &[("count", Code::LENGTH.into())]));
        }

        if can_host {
            let host = captioned_row(ui, &mut column, &texts.get("lobby-no-server"));
            if ui.button(host, &texts.get("lobby-host")) {
                request = Some(JoinRequest::Host);
            }
            ui.paragraph(column.take(CONTROL_HEIGHT), &texts.get("lobby-host-about"), theme::CAPTION);
        }
        request
    }
}

/// Shows a caption next in the column, and gives the row for the controls below it.
fn captioned_row(ui: &mut Ui, column: &mut Flow, text: &str) -> Rect {
    let group = column.take(CAPTION_HEIGHT + CONTROL_HEIGHT);
    let [_, caption, _, controls] = group.rows_of([10.0, 20.0, FILL, CONTROL_HEIGHT], 0.0);
    ui.label(caption, text, theme::CAPTION);
    controls
}
