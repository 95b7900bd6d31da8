//! The form that leads to a table, and the wait for one.

use std::net::{Ipv4Addr, SocketAddr};

use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP, MARGIN};
use parlor_engine::{Canvas, Rect, Request, Rules, STAGE, Session, Texts, Tick, Ui};
use parlor_net::{Client, Code, DEFAULT_PORT, Invitation, Link, Name, ServerUrl};

use super::{Arrival, Hosted};
use crate::view::{CardRoom, art, options, sheet, words};
use crate::{GuanPai, Setup};

const SHEET: Rect = STAGE.centered(1080.0, 560.0);
const WAITING: Rect = STAGE.centered(820.0, 420.0);
const CAPTION_HEIGHT: f32 = 28.0;
const LONGEST_ADDRESS: usize = 200;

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
    address: String,
    code: String,
    hidden: bool,
    /// What went wrong last, or what became of the last table.
    pub(super) message: Option<String>,
}

impl Lobby {
    pub(super) fn new(session: &Session<CardRoom>, arrival: &Arrival) -> Self {
        let stored = Some(session.profile.server.clone()).filter(|server| !server.is_empty());
        let usual = session.view.network.as_ref().and_then(|network| network.usual_server());
        let given = arrival.server.clone().or(usual).map(|server| server.to_string());
        let loopback = || ServerUrl::from(SocketAddr::from((Ipv4Addr::LOCALHOST, DEFAULT_PORT))).to_string();
        Self {
            name: arrival.name.clone().unwrap_or_else(|| session.profile.name.clone()),
            address: given.or(stored).unwrap_or_else(loopback),
            code: String::new(),
            hidden: arrival.hidden.unwrap_or(session.profile.hidden_online),
            message: None,
        }
    }

    pub(super) fn name(&self, texts: &Texts) -> Name {
        Name::tidy(&if self.name.trim().is_empty() {
            texts.get("lobby-player")
        } else {
            self.name.as_str().into()
        })
    }

    pub(super) fn server(&self, texts: &Texts) -> Result<ServerUrl, String> {
        self.address
            .parse()
            .map_err(|error| texts.with("lobby-bad-address", &[("cause", format!("{error}").into())]))
    }

    pub(super) fn setup(&self, session: &Session<CardRoom>) -> Setup {
        Setup { hidden: self.hidden, runs: session.view.chosen(&session.profile).1, bot: None }
    }

    /// Stores what was typed, for next time.
    pub(super) fn remember(&self, session: &mut Session<CardRoom>) {
        let typed = (self.name.clone(), self.address.clone(), self.hidden);
        session
            .profile
            .update(move |stored| (stored.name, stored.server, stored.hidden_online) = typed.clone());
    }

    pub(super) fn update(&mut self, session: &mut Session<CardRoom>, ui: &mut Ui) -> Option<Choice> {
        ui.panel(SHEET);
        let is_closed = sheet::heading(ui, SHEET, &session.texts.get("online"));
        let mut content = sheet::content(SHEET);
        let message = content.cut_bottom(52.0);
        let [left, right] = content.columns(1.5 * MARGIN);
        let is_submitted = self.particulars(session, ui, left);
        let errand = self.errands(session, ui, right).or(is_submitted.then_some(Errand::QuickMatch));
        let errand = self.take_invitation().map(Errand::Join).or(errand);
        if let Some(text) = &self.message {
            ui.paragraph(message, text, theme::BODY.size(19.0).color(theme::ACCENT));
        }
        if is_closed { Some(Choice::Back) } else { errand.map(Choice::Go) }
    }

    /// Spreads a link that was pasted in either field over the two, and gives its table.
    fn take_invitation(&mut self) -> Option<Code> {
        let read = |text: &str| text.parse::<Invitation>().ok().filter(|link| link.game == GuanPai::GAME);
        let Invitation { server, code, .. } = read(&self.code).or_else(|| read(&self.address))?;
        (self.address, self.code) = (server.to_string(), code.to_string());
        Some(code)
    }

    /// Who plays, where, and by which rules. True if Enter was pressed in a field.
    fn particulars(&mut self, session: &mut Session<CardRoom>, ui: &mut Ui, mut column: Rect) -> bool {
        let texts = &session.texts;
        caption(ui, &mut column, &texts.get("lobby-name"));
        let name = ui.text_field(
            sheet::row(&mut column),
            &texts.get("lobby-player"),
            &mut self.name,
            Name::MOST_CHARS,
        );
        caption(ui, &mut column, &texts.get("lobby-server"));
        let address = ui.text_field(sheet::row(&mut column), "", &mut self.address, LONGEST_ADDRESS);
        caption(ui, &mut column, &texts.get("lobby-rules"));
        for (hidden, area) in [false, true].into_iter().zip(sheet::row(&mut column).columns::<2>(GAP)) {
            if ui.tab(
                area,
                &texts.get(if hidden { "mode-hidden" } else { "mode-classic" }),
                hidden == self.hidden,
            ) {
                self.hidden = hidden;
            }
        }
        options::runs_switch(session, ui, sheet::row(&mut column));
        name.submitted || address.submitted
    }

    fn errands(&mut self, session: &Session<CardRoom>, ui: &mut Ui, mut column: Rect) -> Option<Errand> {
        let (texts, mut errand) = (&session.texts, None);
        caption(ui, &mut column, &texts.get("lobby-new-table"));
        let [quick, private] = sheet::row(&mut column).columns(GAP);
        if ui.primary_button(quick, &texts.get("lobby-quick")) {
            errand = Some(Errand::QuickMatch);
        }
        if ui.button(private, &texts.get("lobby-private")) {
            errand = Some(Errand::Create);
        }
        caption(ui, &mut column, &texts.get("lobby-by-code"));
        let [field, join, watch] = sheet::row(&mut column).columns(GAP);
        let edit = ui.text_field(field, &texts.get("lobby-code"), &mut self.code, LONGEST_ADDRESS);
        let joins = ui.button(join, &texts.get("lobby-join")) || edit.submitted;
        if ui.button(watch, &texts.get("lobby-watch")) || joins {
            errand = self.code.parse().ok().map(if joins { Errand::Join } else { Errand::Watch });
            self.message = Some(texts.with("lobby-bad-code", &[("count", (Code::LENGTH as u32).into())]));
        }
        if session.view.network.as_ref().is_some_and(|network| network.can_host()) {
            caption(ui, &mut column, &texts.get("lobby-no-server"));
            if ui.button(sheet::row(&mut column), &texts.get("lobby-host")) {
                errand = Some(Errand::Host);
            }
            ui.paragraph(column, &texts.get("lobby-host-about"), theme::CAPTION);
        }
        errand
    }
}

fn caption(ui: &mut Ui, column: &mut Rect, text: &str) {
    ui.label(column.cut_top(CAPTION_HEIGHT).cut_top(20.0), text, theme::CAPTION);
}

/// The wait for a server, and then for an opponent. True to give it up.
pub(super) fn wait(
    client: &Client<GuanPai>,
    hosted: Option<&Hosted>,
    session: &mut Session<CardRoom>,
    ui: &mut Ui,
    tick: &mut Tick,
) -> bool {
    let texts = &session.texts;
    ui.panel(WAITING);
    let mut content = WAITING.inset(MARGIN);
    let (heading, buttons) = (content.cut_top(48.0), content.cut_bottom(CONTROL_HEIGHT));
    let server = hosted.map_or(client.server(), |hosted| &hosted.friend);
    let address = server.to_string();
    let note = theme::BODY.size(19.0).color(theme::MUTED).centered();
    let Some(table) = client.table().filter(|_| *client.link() == Link::Up) else {
        ui.label(heading, &texts.get("waiting-connecting"), theme::HEADING.centered());
        ui.label(content.cut_top(130.0).cut_bottom(60.0), &address, theme::STRONG.size(26.0).centered());
        if let Link::Reconnecting { ms_left } = client.link() {
            ui.label(
                content.cut_top(40.0),
                &super::countdown("alert-reconnecting", "", *ms_left, texts),
                note,
            );
        }
        return ui.primary_button(buttons.centered(240.0, CONTROL_HEIGHT), &texts.get("cancel")) || ui.back();
    };
    let is_for_a_friend = table.seat.is_some() && (table.private || hosted.is_some());
    ui.label(
        heading,
        &texts.get(if is_for_a_friend { "waiting-friend" } else { "waiting-anyone" }),
        theme::HEADING.centered(),
    );
    ui.label(content.cut_top(30.0), &words::table_rules(table.setup, texts), note);
    let about = texts.get(if is_for_a_friend { "waiting-friend-about" } else { "waiting-anyone-about" });
    ui.paragraph(content.cut_bottom(70.0), &about, note);
    let mut facts = content.centered(content.width, 84.0);
    for (mut area, label, value, size) in [
        (facts.cut_right(230.0), "lobby-code", table.code.as_str(), 46.0),
        (facts, "lobby-server", address.as_str(), 30.0),
    ] {
        ui.label(area.cut_top(24.0), &texts.get(label), theme::CAPTION.centered());
        ui.label(area, value, theme::HEADING.size(size).color(theme::ACCENT).centered());
    }
    let [copy_address, copy_code, copy_link, cancel] = buttons.columns(GAP);
    let address = ui.button(copy_address, &texts.get("waiting-copy-address")).then_some(address);
    let code = ui.button(copy_code, &texts.get("waiting-copy-code")).then(|| table.code.to_string());
    let link = ui.primary_button(copy_link, &texts.get("waiting-copy-link")).then(|| {
        Invitation { server: server.clone(), game: GuanPai::GAME.into(), code: table.code.clone() }
            .to_string()
    });
    let is_cancelled = ui.button(cancel, &texts.get("cancel")) || ui.back();
    if let Some(copied) = address.or(code).or(link) {
        session.notify(format!("✓ {copied}"));
        tick.request(Request::Copy(copied));
    }
    is_cancelled
}

/// An empty table, dimmed, behind the lobby's panels.
pub(super) fn backdrop(canvas: &mut Canvas) {
    art::felt(canvas);
    canvas.rect(STAGE, theme::ROOM.alpha(0.55));
}
