//! The waiting room: first for the server, and then for the other players.

use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP, MARGIN};
use parlor_engine::{Canvas, FILL, Rect, Request, Rules, STAGE, Seat, TextStyle, Texts, Tick, Ui, View};
use parlor_net::{Client, Hosted, Invitation, Kind, Link, Presence, Table};

use super::{OnlineView, SessionOf};

const CONNECTING: Rect = STAGE.centered(720.0, 300.0);
const PANEL: Rect = STAGE.centered(980.0, 580.0);
const SEATS: Rect = Rect::new(PANEL.x + MARGIN, PANEL.y + 244.0, PANEL.width - 2.0 * MARGIN, 132.0);
const MAX_SEAT_WIDTH: f32 = 160.0;
/// Any more would be too narrow to read.
const MAX_SEATS_SHOWN: u16 = 10;
const NOTE: TextStyle = theme::BODY.size(19.0).color(theme::MUTED).centered();

/// The table, while it waits for its first match.
fn waiting_table<K: Kind>(client: &Client<K>) -> Option<&Table<K>> {
    client.table().filter(|table| *client.link() == Link::Up && table.deal.is_none())
}

/// True to give up waiting.
pub(super) fn update<S: OnlineView>(
    client: &mut Client<S::Kind>,
    hosted: Option<&Hosted>,
    session: &mut SessionOf<S>,
    ui: &mut Ui,
    tick: &mut Tick,
) -> bool {
    let texts = &session.texts;
    let server = hosted.map_or(client.server(), |hosted| &hosted.friend).clone();
    let Some(table) = waiting_table(client) else {
        return connecting(&server.to_string(), client.link(), texts, ui);
    };
    let [title, rules, _, facts, _, invite_note, start_note, _, buttons] =
        PANEL.inset(MARGIN).rows_of([48.0, 30.0, 14.0, 100.0, FILL, 30.0, 30.0, 24.0, CONTROL_HEIGHT], 0.0);
    let [server_area, code_area] = facts.inset_by(100.0, 8.0).columns_of([FILL, 280.0], 0.0);

    ui.panel(PANEL);
    let heading = if table.private || hosted.is_some() { "waiting-friends" } else { "waiting-anyone" };
    ui.label(title, &texts.get(heading), theme::HEADING.centered());
    ui.label(rules, &S::describe(&table.setup, texts), NOTE);
    captioned_value(ui, code_area, &texts.get("lobby-code"), table.code.as_str(), 46.0);
    captioned_value(ui, server_area, &texts.get("lobby-server"), &server.to_string(), 30.0);

    let is_real_time = S::Kind::IS_REAL_TIME;
    let may_start = table.may_start();
    let start = match table.starts_in_ms {
        Some(ms_left) => countdown("waiting-starts", ms_left, texts),
        None if may_start => texts.get("waiting-when-you-like").into_owned(),
        None => texts.get(if is_real_time { "waiting-for-first" } else { "waiting-when-full" }).into_owned(),
    };
    ui.label(invite_note, &texts.get("waiting-invite"), NOTE);
    ui.label(start_note, &start, NOTE);

    let button = |index| buttons.column(index, 3 + usize::from(is_real_time), GAP);
    let leaves = ui.button(button(0), &texts.get("leave")) || ui.back();
    let code = ui.button(button(1), &texts.get("waiting-copy-code")).then(|| table.code.to_string());
    let copies_link = if may_start {
        ui.button(button(2), &texts.get("waiting-copy-link"))
    } else {
        ui.primary_button(button(2), &texts.get("waiting-copy-link"))
    };
    let game = <S::View as View>::Rules::GAME;
    let link = copies_link.then(|| Invitation::new(server, game, table.code.clone()).to_string());
    if is_real_time && ui.enabled(may_start).primary_button(button(3), &texts.get("waiting-start")) {
        client.start();
    }
    if let Some(copied) = link.or(code) {
        session.notify(format!("✓ {copied}"));
        tick.request(Request::Copy(copied));
    }
    leaves
}

fn captioned_value(ui: &mut Ui, area: Rect, caption: &str, value: &str, size: f32) {
    let [above, below] = area.rows_of([24.0, FILL], 0.0);
    ui.label(above, caption, theme::CAPTION.centered());
    ui.label(below, value, theme::HEADING.size(size).color(theme::ACCENT).centered());
}

/// True to cancel.
fn connecting(server: &str, link: &Link, texts: &Texts, ui: &mut Ui) -> bool {
    let [title, address, note, _, buttons] =
        CONNECTING.inset(MARGIN).rows_of([48.0, 70.0, 30.0, FILL, CONTROL_HEIGHT], 0.0);
    ui.panel(CONNECTING);
    ui.label(title, &texts.get("waiting-connecting"), theme::HEADING.centered());
    ui.label(address, server, theme::STRONG.size(26.0).centered());
    if let Link::Reconnecting { ms_left, .. } = link {
        ui.label(note, &countdown("alert-reconnecting", *ms_left, texts), NOTE);
    }
    ui.primary_button(buttons.centered(240.0, CONTROL_HEIGHT), &texts.get("cancel")) || ui.back()
}

fn countdown(key: &str, ms_left: u32, texts: &Texts) -> String {
    texts.with(key, &[("seconds", ms_left.div_ceil(1000).into())])
}

pub(super) fn draw_seats<S: OnlineView>(client: &Client<S::Kind>, canvas: &mut Canvas, texts: &Texts) {
    let Some(table) = waiting_table(client) else { return };
    let count = S::seats(&table.setup).min(MAX_SEATS_SHOWN);
    let row = SEATS.centered((f32::from(count) * MAX_SEAT_WIDTH).min(SEATS.width), SEATS.height);
    for seat in (0..count).map(Seat) {
        let card = row.column(seat.index(), count.into(), 8.0);
        let [picture, footer] = card.rows_of([FILL, 42.0], 0.0);
        let player = table.players.get(seat.index());
        let background = if player.is_some() { theme::RAISED } else { theme::ROOM.alpha(0.5) };
        canvas.rounded_rect(card, 14.0, background);
        if table.seat == Some(seat) {
            canvas.outline(card, 14.0, 1.5, theme::ACCENT);
        }
        let name = footer.inset(8.0);
        if let Some(player) = player {
            let color = if player.presence == Presence::Here { theme::IVORY } else { theme::MUTED };
            canvas.label(player.name.as_str(), name, theme::STRONG.size(16.0).color(color).centered());
        } else {
            let empty = if S::Kind::IS_REAL_TIME { "waiting-bot" } else { "waiting-free-seat" };
            canvas.ring(picture.at(0.5, 0.58), 24.0, 1.5, theme::MUTED.alpha(0.4));
            canvas.label(&texts.get(empty), name, theme::CAPTION.size(15.0).centered());
        }
        canvas.scope(|canvas| S::draw_seat(table, seat, canvas, picture));
    }
}
