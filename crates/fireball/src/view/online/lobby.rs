//! The form that leads to a table.

use std::net::{Ipv4Addr, SocketAddr};

use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP, MARGIN};
use parlor_engine::{Rect, Rules, STAGE, Session, Texts, Ui};
use parlor_net::{Code, DEFAULT_PORT, Invitation, Name, ServerUrl};

use super::Arrival;
use crate::view::{Fireball, options};
use crate::{Arena, MOST_ONLINE, Setup, Terms};

const SHEET: Rect = STAGE.centered(1080.0, 644.0);
const CAPTION_HEIGHT: f32 = 28.0;
/// Either field may have a whole link pasted into it.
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
    is_classic: bool,
    /// What went wrong last, or what became of the last table.
    pub(super) message: Option<String>,
}

impl Lobby {
    pub(super) fn new(session: &Session<Fireball>, arrival: &Arrival) -> Self {
        let usual = session.view.network.as_ref().and_then(|network| network.usual_server());
        let stored = Some(session.profile.server.clone()).filter(|server| !server.is_empty());
        let loopback = || ServerUrl::from(SocketAddr::from((Ipv4Addr::LOCALHOST, DEFAULT_PORT))).to_string();
        Self {
            name: arrival.name.clone().unwrap_or_else(|| session.profile.name.clone()),
            address: arrival
                .server
                .clone()
                .or(usual)
                .map(|server| server.to_string())
                .or(stored)
                .unwrap_or_else(loopback),
            code: String::new(),
            is_classic: arrival.classic.unwrap_or(session.profile.classic_online),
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

    /// What was chosen, as far as a server plays it.
    pub(super) fn setup(&self, session: &Session<Fireball>) -> Setup {
        let terms = session.view.choices.terms(&session.profile);
        let fighters = terms.fighters.min(MOST_ONLINE);
        match self.is_classic {
            true => Setup::classic_for(fighters),
            false => Setup::Warlock(Terms { fighters, tuning: Box::default(), ..terms }),
        }
    }

    /// Stores what was typed, for next time.
    pub(super) fn remember(&self, session: &mut Session<Fireball>) {
        let typed = (self.name.clone(), self.address.clone(), self.is_classic);
        session
            .profile
            .update(move |stored| (stored.name, stored.server, stored.classic_online) = typed.clone());
    }

    pub(super) fn update(&mut self, session: &mut Session<Fireball>, ui: &mut Ui) -> Option<Choice> {
        let (mut content, is_closed) = options::sheet(ui, SHEET, &session.texts.get("online"));
        let [name, address] =
            content.cut_top(CAPTION_HEIGHT + CONTROL_HEIGHT + 2.0 * GAP).columns(1.5 * MARGIN);
        let is_submitted = self.particulars(&session.texts, ui, name, address);
        let message = content.cut_bottom(52.0);
        let [left, right] = content.columns(1.5 * MARGIN);
        self.rules(session, ui, left);
        let errand = self.errands(session, ui, right).or(is_submitted.then_some(Errand::QuickMatch));
        let errand = self.take_invitation().map(Errand::Join).or(errand);
        if let Some(text) = &self.message {
            ui.paragraph(
                message.offset(parlor_engine::Vec2::Y * GAP),
                text,
                theme::BODY.size(19.0).color(theme::ACCENT),
            );
        }
        if is_closed { Some(Choice::Back) } else { errand.map(Choice::Go) }
    }

    /// Spreads a link that was pasted in either field over the two, and gives its table.
    fn take_invitation(&mut self) -> Option<Code> {
        let read = |text: &str| text.parse::<Invitation>().ok().filter(|link| link.game == Arena::GAME);
        let Invitation { server, code, .. } = read(&self.code).or_else(|| read(&self.address))?;
        (self.address, self.code) = (server.to_string(), code.to_string());
        Some(code)
    }

    /// Who plays, and where. True if Enter was pressed in a field.
    fn particulars(&mut self, texts: &Texts, ui: &mut Ui, mut name: Rect, mut address: Rect) -> bool {
        caption(ui, &mut name, &texts.get("lobby-name"));
        let name =
            ui.text_field(row(&mut name), &texts.get("lobby-player"), &mut self.name, Name::MOST_CHARS);
        caption(ui, &mut address, &texts.get("lobby-server"));
        ui.text_field(row(&mut address), "", &mut self.address, LONGEST_ADDRESS).submitted || name.submitted
    }

    fn rules(&mut self, session: &mut Session<Fireball>, ui: &mut Ui, mut column: Rect) {
        caption(ui, &mut column, &session.texts.get("lobby-rules"));
        for (is_classic, area) in [false, true].into_iter().zip(row(&mut column).columns::<2>(GAP)) {
            let label = session.texts.get(if is_classic { "mode-classic" } else { "mode-warlock" });
            if ui.tab(area, &label, is_classic == self.is_classic) {
                self.is_classic = is_classic;
            }
        }
        options::rows(session, ui, column, !self.is_classic);
    }

    fn errands(&mut self, session: &Session<Fireball>, ui: &mut Ui, mut column: Rect) -> Option<Errand> {
        let (texts, mut errand) = (&session.texts, None);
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
            self.message = Some(texts.with("lobby-bad-code", &[("count", (Code::LENGTH as u32).into())]));
        }
        if session.view.network.as_ref().is_some_and(|network| network.can_host()) {
            caption(ui, &mut column, &texts.get("lobby-no-server"));
            if ui.button(row(&mut column), &texts.get("lobby-host")) {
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

fn row(column: &mut Rect) -> Rect {
    column.cut_top(CONTROL_HEIGHT + GAP).cut_top(CONTROL_HEIGHT)
}
