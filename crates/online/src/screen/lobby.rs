//! The form that leads to a table.

use std::net::{Ipv4Addr, SocketAddr};

use parlor_engine::embed::LobbyPrefs;
use parlor_engine::theme::{CONTROL_HEIGHT, GAP, MARGIN};
use parlor_engine::{FILL, Flow, Icon, Rect, Rules, Session, Texts, Tick, Ui};
use parlor_net::{Code, DEFAULT_PORT, Invitation, Name, OnlineStart, ServerUrl};

use super::layout::{Shape, with_corner};
use super::seating::JoinRequest;
use crate::OnlineView;

/// With the space above and below it.
const CAPTION_HEIGHT: f32 = 38.0;
const COLUMN_GAP: f32 = 1.5 * MARGIN;
/// Either field may have a whole link pasted into it.
const MAX_FIELD_CHARS: usize = 200;

pub(super) enum Choice {
    Go(JoinRequest),
    Back,
}

pub(super) struct Lobby {
    pub(super) name: String,
    /// Goes into the default name, to tell apart those who type none.
    number: u64,
    address: String,
    code: String,
    pub(super) mode: &'static str,
    /// What went wrong last, or what became of the last table.
    pub(super) message: Option<String>,
    /// A phone has no room for the rules beside the rest, so they have a panel of their own.
    shows_rules: bool,
}

/// A game with one mode need not name it.
pub(super) fn mode_name<V: OnlineView>(mode: &str, texts: &Texts) -> String {
    if V::MODES.len() > 1 { texts.get(&format!("mode-{mode}")) } else { texts.get("game-name") }.into_owned()
}

impl Lobby {
    pub(super) fn new<V: OnlineView>(
        prefs: LobbyPrefs,
        start: &OnlineStart,
        default_server: Option<ServerUrl>,
        session: &mut Session<V>,
    ) -> Self {
        let LobbyPrefs { name, server, mode, .. } = prefs;
        let given = start.server.clone().or(default_server);
        let loopback = || ServerUrl::from(SocketAddr::from((Ipv4Addr::LOCALHOST, DEFAULT_PORT))).to_string();
        let stored = Some(server).filter(|server| !server.is_empty());
        let mode = start.mode.as_deref().unwrap_or(&mode);
        Self {
            name: start.name.as_ref().map_or(name, Name::to_string),
            address: given.map(|server| server.to_string()).or(stored).unwrap_or_else(loopback),
            number: 10 + session.seed() % 90,
            code: start.table.as_ref().map(Code::to_string).unwrap_or_default(),
            mode: V::ONLINE_MODES
                .iter()
                .find(|known| known.eq_ignore_ascii_case(mode))
                .unwrap_or(&V::ONLINE_MODES[0]),
            message: None,
            shows_rules: false,
        }
    }

    pub(super) fn default_name(&self, texts: &Texts) -> Name {
        Name::tidy(&format!("{} {}", texts.get("lobby-player"), self.number))
    }

    pub(super) fn name(&self, texts: &Texts) -> Name {
        if self.name.trim().is_empty() { self.default_name(texts) } else { Name::tidy(&self.name) }
    }

    pub(super) fn server(&self, texts: &Texts) -> Result<ServerUrl, String> {
        self.address.parse().map_err(|error| match is_link(&self.address) {
            true => texts.get("lobby-bad-link").into_owned(),
            false => texts.with("lobby-bad-address", &[("cause", format!("{error}").into())]),
        })
    }

    /// Stores what was typed, for next time.
    pub(super) fn remember<V: OnlineView>(&self, session: &mut Session<V>) {
        let mut prefs = LobbyPrefs::default();
        prefs.name.clone_from(&self.name);
        prefs.server.clone_from(&self.address);
        prefs.mode = self.mode.to_owned();
        session.save_lobby_prefs(prefs);
    }

    pub(super) fn update<V: OnlineView>(
        &mut self,
        can_host: bool,
        session: &mut Session<V>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) -> Option<Choice> {
        let shape = Shape::of(ui);
        self.shows_rules &= shape != Shape::Wide;
        if self.shows_rules {
            self.rules_panel(shape, session, ui, tick);
            return None;
        }
        let (height, message_height) = if shape == Shape::Narrow { (788.0, 84.0) } else { (568.0, 48.0) };
        let content = shape.panel(ui, 1008.0, height);
        let [heading, body, message] = content.rows_of([CONTROL_HEIGHT, FILL, message_height], 0.0);
        let [title, close] = with_corner(heading);
        let gap = if shape == Shape::Wide { GAP } else { 0.0 };
        let [mut left, mut right] = match shape {
            Shape::Narrow => body.rows_of([3.0 * (CAPTION_HEIGHT + CONTROL_HEIGHT), FILL], 0.0),
            _ => body.columns(COLUMN_GAP),
        }
        .map(|column| column.down(gap));

        let is_closed = ui.icon_button(close, Icon::Close) || ui.back();
        let texts = &session.texts;
        ui.label(title, &texts.get("online"), ui.theme().heading());
        let field = captioned_row(ui, &mut left, &texts.get("lobby-name"));
        let name = ui.text_field(field, &texts.get("lobby-player"), &mut self.name, Name::MAX_CHARS);
        let field = captioned_row(
            ui,
            if shape == Shape::Wide { &mut right } else { &mut left },
            &texts.get("lobby-server"),
        );
        let address = ui.text_field(field, "", &mut self.address, MAX_FIELD_CHARS);
        if shape == Shape::Wide {
            self.rules(session, ui, tick, &mut left);
        } else {
            let setup = session.view.table_setup(self.mode, &session.profile);
            let texts = &session.texts;
            let rules = V::describe(&setup, texts).unwrap_or_else(|| mode_name::<V>(self.mode, texts));
            let button = captioned_row(ui, &mut left, &texts.get("lobby-rules"));
            self.shows_rules = ui.button(button, &rules);
        }
        let texts = &session.texts;
        if address.submitted {
            self.message = self.server(texts).err();
        }
        // Enter in another field goes on with a code that is there, and never starts a match with a stranger.
        let is_submitted = (name.submitted || address.submitted) && !self.code.trim().is_empty();
        let request = self.join_buttons(texts, can_host, is_submitted, ui, &mut right);
        let invited = self.take_invitation(V::Rules::GAME, texts);
        if let Some(text) = &self.message {
            ui.paragraph(message, text, ui.theme().body().size(18.0).color(ui.theme().accent));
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

    fn rules_panel<V: OnlineView>(
        &mut self,
        shape: Shape,
        session: &mut Session<V>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) {
        let [rules, done] = shape.panel(ui, 560.0, 428.0).rows_of([FILL, CONTROL_HEIGHT], GAP);
        self.rules(session, ui, tick, &mut rules.down(GAP));
        self.shows_rules = !(ui.primary_button(done, &session.texts.get("done")) || ui.back());
    }

    fn rules<V: OnlineView>(
        &mut self,
        session: &mut Session<V>,
        ui: &mut Ui,
        tick: &mut Tick,
        column: &mut Flow,
    ) {
        let tabs = captioned_row(ui, column, &session.texts.get("lobby-rules"));
        let modes = V::ONLINE_MODES;
        for (index, &mode) in modes.iter().enumerate() {
            if ui.tab(
                tabs.column(index, modes.len(), GAP),
                &mode_name::<V>(mode, &session.texts),
                mode == self.mode,
            ) {
                self.mode = mode;
            }
        }
        V::table_options(session, self.mode, ui, tick, column.rest());
    }

    fn join_buttons(
        &mut self,
        texts: &Texts,
        can_host: bool,
        is_submitted: bool,
        ui: &mut Ui,
        column: &mut Flow,
    ) -> Option<JoinRequest> {
        let mut request = None;
        let [quick, private] = captioned_row(ui, column, &texts.get("lobby-new-table")).columns(GAP);
        if ui.primary_button(quick, &texts.get("lobby-quick")) {
            request = Some(JoinRequest::QuickMatch);
        }
        if ui.button(private, &texts.get("lobby-private")) {
            request = Some(JoinRequest::Create);
        }

        let [field, join, watch] = captioned_row(ui, column, &texts.get("lobby-by-code")).columns(GAP);
        let edit = ui.text_field(field, &texts.get("lobby-code"), &mut self.code, MAX_FIELD_CHARS);
        let joins = ui.button(join, &texts.get("lobby-join")) || edit.submitted || is_submitted;
        if ui.button(watch, &texts.get("lobby-watch")) || joins {
            request = self.code.parse().ok().map(if joins { JoinRequest::Join } else { JoinRequest::Watch });
            let key = if is_link(&self.code) { "lobby-bad-link" } else { "lobby-bad-code" };
            self.message = request.is_none().then(|| texts.with(key, &[("count", Code::LENGTH.into())]));
        }

        if can_host {
            let host = captioned_row(ui, column, &texts.get("lobby-no-server"));
            if ui.button(host, &texts.get("lobby-host")) {
                request = Some(JoinRequest::Host);
            }
            let about = column.take(CONTROL_HEIGHT + 4.0).inset_by(0.0, 2.0);
            ui.paragraph(about, &texts.get("lobby-host-about"), ui.theme().caption());
        }
        request
    }
}

/// Whether some text that is no invitation was meant as one.
fn is_link(text: &str) -> bool {
    text.contains(['/', '?']) && (text.contains('?') || text.trim_start().starts_with("http"))
}

/// Shows a caption next in the column, and gives the row for the controls below it.
fn captioned_row(ui: &mut Ui, column: &mut Flow, text: &str) -> Rect {
    let group = column.take(CAPTION_HEIGHT + CONTROL_HEIGHT);
    let [_, caption, _, controls] = group.rows_of([10.0, 20.0, FILL, CONTROL_HEIGHT], 0.0);
    ui.label(caption, text, ui.theme().caption());
    controls
}
