//! The wait for a server, and then for the others.

use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP, MARGIN};
use parlor_engine::{Canvas, Rect, Request, Rules, STAGE, Seat, TextStyle, Texts, Tick, Ui, View};

use super::{SessionOf, Sitting};
use crate::kind::is_real_time;
use crate::protocol::ToServer;
use crate::{Client, Hosted, Invitation, Kind, Link, Presence, Table};

const CONNECTING: Rect = STAGE.centered(720.0, 300.0);
const PANEL: Rect = STAGE.centered(980.0, 580.0);
const SEATS: Rect = Rect::new(PANEL.x + MARGIN, PANEL.y + 244.0, PANEL.width - 2.0 * MARGIN, 132.0);
const WIDEST_SEAT: f32 = 160.0;
/// Any more would be too narrow to read.
const MOST_SEATS_SHOWN: u16 = 10;
const NOTE: TextStyle = theme::BODY.size(19.0).color(theme::MUTED).centered();

/// The table, while it waits for its first match.
fn gathering<K: Kind>(client: &Client<K>) -> Option<&Table<K>> {
    client.table().filter(|table| *client.link() == Link::Up && table.deal.is_none())
}

/// True to give up waiting.
pub(super) fn update<S: Sitting>(
    client: &mut Client<S::Kind>,
    hosted: Option<&Hosted>,
    session: &mut SessionOf<S>,
    ui: &mut Ui,
    tick: &mut Tick,
) -> bool {
    let (texts, server) = (&session.texts, hosted.map_or(client.server(), |hosted| &hosted.friend).clone());
    let Some(table) = gathering(client) else {
        return connecting(&server.to_string(), client.link(), texts, ui);
    };
    ui.panel(PANEL);
    let mut content = PANEL.inset(MARGIN);
    let heading = if table.private || hosted.is_some() { "waiting-friends" } else { "waiting-anyone" };
    ui.label(content.cut_top(48.0), &texts.get(heading), theme::HEADING.centered());
    ui.label(content.cut_top(44.0).cut_top(30.0), &S::describe(&table.setup, texts), NOTE);
    let mut facts = content.cut_top(100.0).inset_by(100.0, 8.0);
    for (mut area, label, value, size) in [
        (facts.cut_right(280.0), "lobby-code", table.code.to_string(), 46.0),
        (facts, "lobby-server", server.to_string(), 30.0),
    ] {
        ui.label(area.cut_top(24.0), &texts.get(label), theme::CAPTION.centered());
        ui.label(area, &value, theme::HEADING.size(size).color(theme::ACCENT).centered());
    }

    let is_real_time = is_real_time::<S::Kind>();
    let first = table.players.iter().position(|player| player.presence == Presence::Here);
    let may_start = is_real_time && table.seat.is_some() && table.seat.map(Seat::index) == first;
    let start = match table.starts_in_ms {
        Some(ms_left) => countdown("waiting-starts", ms_left, texts),
        None if may_start => texts.get("waiting-when-you-like").into_owned(),
        None => texts.get(if is_real_time { "waiting-for-first" } else { "waiting-when-full" }).into_owned(),
    };
    let (buttons, mut notes) = (content.cut_bottom(CONTROL_HEIGHT), content.cut_bottom(84.0));
    ui.label(notes.cut_top(30.0), &texts.get("waiting-invite"), NOTE);
    ui.label(notes.cut_top(30.0), &start, NOTE);

    let button = |index| buttons.column(index, 3 + usize::from(is_real_time), GAP);
    let leaves = ui.button(button(0), &texts.get("leave")) || ui.back();
    let code = ui.button(button(1), &texts.get("waiting-copy-code")).then(|| table.code.to_string());
    let copies_link = match may_start {
        true => ui.button(button(2), &texts.get("waiting-copy-link")),
        false => ui.primary_button(button(2), &texts.get("waiting-copy-link")),
    };
    let game = <S::View as View>::Rules::GAME;
    let link = copies_link.then(|| Invitation::new(server, game, table.code.clone()).to_string());
    if is_real_time && ui.enabled(may_start).primary_button(button(3), &texts.get("waiting-start")) {
        client.request(ToServer::Start);
    }
    if let Some(copied) = link.or(code) {
        session.notify(format!("✓ {copied}"));
        tick.request(Request::Copy(copied));
    }
    leaves
}

fn connecting(server: &str, link: &Link, texts: &Texts, ui: &mut Ui) -> bool {
    ui.panel(CONNECTING);
    let mut content = CONNECTING.inset(MARGIN);
    ui.label(content.cut_top(48.0), &texts.get("waiting-connecting"), theme::HEADING.centered());
    ui.label(content.cut_top(70.0), server, theme::STRONG.size(26.0).centered());
    if let Link::Reconnecting { ms_left } = link {
        ui.label(content.cut_top(30.0), &countdown("alert-reconnecting", *ms_left, texts), NOTE);
    }
    let button = content.cut_bottom(CONTROL_HEIGHT).centered(240.0, CONTROL_HEIGHT);
    ui.primary_button(button, &texts.get("cancel")) || ui.back()
}

fn countdown(key: &str, ms_left: u32, texts: &Texts) -> String {
    texts.with(key, &[("seconds", ms_left.div_ceil(1000).into())])
}

pub(super) fn draw_seats<S: Sitting>(client: &Client<S::Kind>, canvas: &mut Canvas, texts: &Texts) {
    let Some(table) = gathering(client) else { return };
    let count = S::seats(&table.setup).min(MOST_SEATS_SHOWN);
    let row = SEATS.centered((f32::from(count) * WIDEST_SEAT).min(SEATS.width), SEATS.height);
    for seat in (0..count).map(Seat) {
        let (mut card, player) =
            (row.column(seat.index(), count.into(), 8.0), table.players.get(seat.index()));
        canvas.rounded_rect(
            card,
            14.0,
            if player.is_some() { theme::RAISED } else { theme::ROOM.alpha(0.5) },
        );
        if table.seat == Some(seat) {
            canvas.outline(card, 14.0, 1.5, theme::ACCENT);
        }
        let name = card.cut_bottom(42.0).inset(8.0);
        if let Some(player) = player {
            let color = if player.presence == Presence::Here { theme::IVORY } else { theme::MUTED };
            canvas.label(player.name.as_str(), name, theme::STRONG.size(16.0).color(color).centered());
        } else {
            let empty = if is_real_time::<S::Kind>() { "waiting-bot" } else { "waiting-free-seat" };
            canvas.ring(card.at(0.5, 0.58), 24.0, 1.5, theme::MUTED.alpha(0.4));
            canvas.label(&texts.get(empty), name, theme::CAPTION.size(15.0).centered());
        }
        canvas.scope(|canvas| S::draw_seat(table, seat, canvas, card));
    }
}
