//! The waiting room: first for the server, and then for the other players.

use std::rc::Rc;

use parlor_engine::theme::{CONTROL_HEIGHT, GAP};
use parlor_engine::{FILL, Icon, Rect, Rules, Seat, Session, Texts, Tick, Ui};
use parlor_net::{Client, Hosted, Invitation, Kind, Link, Presence, Table};
use qrcodegen::{QrCode, QrCodeEcc};

use super::banners::countdown;
use super::layout::{Shape, stack_height};
use super::ornament::Ornaments;
use super::{outcome, play};
use crate::OnlineView;

const MAX_SEAT_WIDTH: f32 = 160.0;
/// Any more would be too narrow to read.
const MAX_SEATS_SHOWN: u16 = 8;

#[derive(Clone, Copy)]
pub(super) enum Choice {
    /// Escape, which is easily pressed by mistake.
    Back,
    Leave,
    Rename,
    Chat,
    CopyCode,
    CopyLink,
    Start,
    /// Ask for the next match, at a table whose last one ended before the player came.
    Ready,
}

/// What is worked out once for a table.
struct Facts {
    link: String,
    /// None for a link that is too long for one.
    code: Option<Rc<QrCode>>,
    /// The link names this computer by an address that no other can use.
    is_local: bool,
    seats: u16,
    mode: &'static str,
}

#[derive(Default)]
pub(super) struct WaitingRoom(Option<Facts>);

/// The invitation to a client's table.
pub(super) fn link<K: Kind>(client: &Client<K>, hosted: Option<&Hosted>) -> Option<String> {
    let server = hosted.map_or(client.server(), |hosted| &hosted.friend).clone();
    Some(Invitation::new(server, K::Rules::GAME, client.table()?.code.clone()).to_string())
}

pub(super) fn copy<V: OnlineView>(text: String, session: &mut Session<V>, tick: &mut Tick) {
    let notice = format!("✓ {text}");
    session.copy(text, notice, tick);
}

impl WaitingRoom {
    pub(super) fn update<V: OnlineView>(
        &mut self,
        table: &Table<V::Kind>,
        link: &str,
        is_hosted: bool,
        ornaments: &mut Ornaments,
        session: &mut Session<V>,
        ui: &mut Ui,
    ) -> Option<Choice> {
        self.0.take_if(|facts| facts.link != link);
        let facts = self.0.get_or_insert_with(|| Facts {
            link: link.to_owned(),
            code: QrCode::encode_text(link, QrCodeEcc::Low).ok().map(Rc::new),
            is_local: link.parse().is_ok_and(|link: Invitation| link.server.is_loopback()),
            seats: play::seats(table).min(MAX_SEATS_SHOWN),
            mode: outcome::mode_of(&table.setup, session),
        });
        let texts = &session.texts;
        let buttons = buttons(table);
        let shape = Shape::of(ui);
        let layout = Layout::new(shape, facts.seats.into(), buttons.len(), ui);
        let theme = ui.theme().clone();
        let note = theme.body().size(18.0).color(theme.muted);

        let heading = match table.deal {
            Some(_) => "waiting-next",
            None if table.private || is_hosted => "waiting-friends",
            None => "waiting-anyone",
        };
        ui.label(
            layout.title,
            &texts.get(heading),
            theme.heading().size(if shape == Shape::Wide { 34.0 } else { 28.0 }),
        );
        let rules = V::describe(&table.setup, texts)
            .unwrap_or_else(|| super::lobby::mode_name::<V>(facts.mode, texts));
        ui.label(layout.rules, &rules, note);
        ui.label(layout.code, table.code.as_str(), theme.heading().size(46.0).color(theme.accent));
        ui.paragraph(layout.link, link, theme.strong().size(if shape == Shape::Wide { 19.0 } else { 16.0 }));
        let invite = if facts.is_local { "waiting-invite-local" } else { "waiting-invite" };
        ui.paragraph(layout.invite, &texts.get(invite), theme.caption());
        ui.paragraph(layout.start, &describe_start(table, texts), note.centered());
        ornaments.code = facts.code.clone().map(|code| (layout.picture, code));
        ornaments.seats.extend(layout.seats.iter().copied().zip((0..).map(Seat)));

        let mut choice = ui.back().then_some(Choice::Back);
        let primary = buttons.iter().rposition(|button| button.is_enabled);
        for (index, button) in buttons.iter().enumerate() {
            let area = layout.buttons.cell(index, buttons.len(), layout.buttons_per_row, GAP);
            let label = texts.get(button.label);
            let ui = ui.enabled(button.is_enabled);
            if if primary == Some(index) { ui.primary_button(area, &label) } else { ui.button(area, &label) }
            {
                choice = Some(button.choice);
            }
        }
        if table.seat.is_some() && ui.icon_button(layout.chat, Icon::Speech) {
            choice = Some(Choice::Chat);
        }
        choice
    }
}

struct Button {
    choice: Choice,
    label: &'static str,
    is_enabled: bool,
}

/// The last that is enabled is the primary one.
fn buttons<K: Kind>(table: &Table<K>) -> Vec<Button> {
    let button = |choice, label, is_enabled| Button { choice, label, is_enabled };
    let mut buttons = vec![button(Choice::Leave, "leave", true)];
    buttons.extend(table.seat.map(|_| button(Choice::Rename, "rename", true)));
    buttons.extend([
        button(Choice::CopyCode, "waiting-copy-code", true),
        button(Choice::CopyLink, "waiting-copy-link", true),
    ]);
    match table.own_player() {
        Some(player) if player.sat_out => {
            buttons.push(button(Choice::Ready, "waiting-ready", !player.wants_rematch))
        }
        Some(_) if K::has_bots(&table.setup) => {
            buttons.push(button(Choice::Start, "waiting-start", table.may_start()))
        }
        _ => {}
    }
    buttons
}

fn describe_start<K: Kind>(table: &Table<K>, texts: &Texts) -> String {
    let away = table.players.iter().find(|player| matches!(player.presence, Presence::Away { .. }));
    let key = match (table.starts_in_ms, away) {
        (Some(ms_left), _) => return countdown("waiting-starts", "", ms_left, texts),
        _ if table.deal.is_some() => "waiting-when-ready",
        (_, Some(player)) => {
            return texts.with("waiting-for-return", &[("name", player.name.as_str().into())]);
        }
        _ if table.may_start() => "waiting-when-you-like",
        _ if K::has_bots(&table.setup) => "waiting-for-first",
        _ => "waiting-when-full",
    };
    texts.get(key).into_owned()
}

struct Layout {
    title: Rect,
    chat: Rect,
    rules: Rect,
    code: Rect,
    link: Rect,
    invite: Rect,
    /// The QR code.
    picture: Rect,
    seats: Vec<Rect>,
    start: Rect,
    buttons: Rect,
    buttons_per_row: usize,
}

impl Layout {
    /// It declares the panel too.
    fn new(shape: Shape, seat_count: usize, button_count: usize, ui: &mut Ui) -> Self {
        let (buttons_per_row, seats_per_row) =
            if shape == Shape::Narrow { (2, 4) } else { (button_count, 8) };
        let seat_rows = seat_count.div_ceil(seats_per_row).max(1);
        let (side, seat_height, start_height, height) = match shape {
            Shape::Wide => (190.0, 124.0, 28.0, 560.0),
            Shape::Short => (136.0, 92.0, 26.0, 428.0),
            Shape::Narrow => (150.0, 92.0, 52.0, 690.0 + (seat_rows - 1) as f32 * 98.0),
        };
        let content = shape.panel(ui, 960.0, height);
        let seats_height = seat_rows as f32 * (seat_height + 8.0) - 8.0;
        let buttons_height = stack_height(button_count.div_ceil(buttons_per_row));
        let below_picture = if shape == Shape::Narrow { 108.0 } else { 0.0 };
        let [heading, rules, _, invitation, _, seats, _, start, _, buttons] = content.rows_of(
            [
                CONTROL_HEIGHT,
                24.0,
                FILL,
                side + below_picture,
                FILL,
                seats_height,
                FILL,
                start_height,
                FILL,
                buttons_height,
            ],
            0.0,
        );
        let [title, chat] = super::layout::with_corner(heading);
        let [beside, below] = invitation.rows_of([side, FILL], 0.0);
        let [picture, words] = beside.columns_of([side, FILL], 2.0 * GAP);
        let [code, link, invite] = if shape == Shape::Narrow {
            let [link, invite] = below.inset_by(0.0, 4.0).rows(0.0);
            [words, link, invite]
        } else {
            words.rows_of([0.42 * side, FILL, 0.28 * side], 0.0)
        };
        let seat = |index: usize| {
            let in_row = seats_per_row.min(seat_count);
            let row = seats.row(index / seats_per_row, seat_rows, 8.0);
            row.centered((in_row as f32 * MAX_SEAT_WIDTH).min(row.width), row.height).column(
                index % seats_per_row,
                in_row,
                8.0,
            )
        };
        let seats = (0..seat_count).map(seat).collect();
        Self { title, chat, rules, code, link, invite, picture, seats, start, buttons, buttons_per_row }
    }
}

/// True to cancel.
pub(super) fn connecting(server: &str, link: &Link, texts: &Texts, ui: &mut Ui) -> bool {
    let content = Shape::of(ui).panel(ui, 648.0, 240.0);
    let [title, address, note, _, buttons] = content.rows_of([48.0, 70.0, 54.0, FILL, CONTROL_HEIGHT], 0.0);
    let theme = ui.theme().clone();
    ui.label(title, &texts.get("waiting-connecting"), theme.heading().centered());
    ui.label(address, server, theme.strong().size(26.0).centered());
    if let Link::Reconnecting { .. } = link {
        ui.paragraph(
            note,
            &texts.get("alert-reconnecting"),
            theme.body().size(19.0).color(theme.muted).centered(),
        );
    }
    ui.primary_button(buttons.centered(240.0, CONTROL_HEIGHT), &texts.get("cancel")) || ui.back()
}
