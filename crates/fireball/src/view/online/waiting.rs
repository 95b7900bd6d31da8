//! The wait for a server, and then for the others.

use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP, MARGIN};
use parlor_engine::{Canvas, Rect, Request, Rules, STAGE, Seat, Session, Texts, Tick, Ui, Vec2};
use parlor_net::{Hosted, Invitation, Link, Live, Presence, Table};

use super::{Connection, countdown};
use crate::view::art::Portrait;
use crate::view::{Fireball, options, warlock};
use crate::{Arena, MOST_ONLINE, Setup};

const CONNECTING: Rect = STAGE.centered(720.0, 300.0);
const PANEL: Rect = STAGE.centered(980.0, 560.0);
const SEATS: Rect = Rect::new(PANEL.x + MARGIN, PANEL.y + 262.0, PANEL.width - 2.0 * MARGIN, 124.0);
const SEAT_WIDTH: f32 = 114.0;

/// The table, while it waits for its first match.
fn gathering(client: &Connection) -> Option<&Table<Live<Arena>>> {
    client.table().filter(|table| *client.link() == Link::Up && table.deal.is_none())
}

/// True to give up waiting.
pub(super) fn update(
    client: &mut Connection,
    hosted: Option<&Hosted>,
    session: &mut Session<Fireball>,
    ui: &mut Ui,
    tick: &mut Tick,
) -> bool {
    let (texts, server) = (&session.texts, hosted.map_or(client.server(), |hosted| &hosted.friend).clone());
    let note = theme::BODY.size(19.0).color(theme::MUTED).centered();
    let panel = if gathering(client).is_some() { PANEL } else { CONNECTING };
    ui.panel(panel);
    let mut content = panel.inset(MARGIN);
    let (heading, buttons) = (content.cut_top(48.0), content.cut_bottom(CONTROL_HEIGHT));
    let Some(table) = gathering(client) else {
        ui.label(heading, &texts.get("waiting-connecting"), theme::HEADING.centered());
        ui.label(content.cut_top(70.0), &server.to_string(), theme::STRONG.size(26.0).centered());
        if let Link::Reconnecting { ms_left } = client.link() {
            ui.label(content.cut_top(30.0), &countdown("alert-reconnecting", *ms_left, texts), note);
        }
        return ui.primary_button(buttons.centered(240.0, CONTROL_HEIGHT), &texts.get("cancel")) || ui.back();
    };
    ui.label(
        heading,
        &texts.get(if table.private { "waiting-friends" } else { "waiting-anyone" }),
        theme::HEADING.centered(),
    );
    ui.label(content.cut_top(44.0).cut_top(30.0), &describe(&table.setup, texts), note);
    let mut facts = content.cut_top(100.0).inset_by(100.0, 8.0);
    for (mut area, label, value, size) in [
        (facts.cut_right(250.0), "lobby-code", table.code.to_string(), 46.0),
        (facts, "lobby-server", server.to_string(), 30.0),
    ] {
        ui.label(area.cut_top(24.0), &texts.get(label), theme::CAPTION.centered());
        ui.label(area, &value, theme::HEADING.size(size).color(theme::ACCENT).centered());
    }
    let first = table.players.iter().position(|player| player.presence == Presence::Here);
    let may_start = table.seat.is_some() && table.seat.map(Seat::index) == first;
    let about = match table.starts_in_ms {
        Some(ms_left) => countdown("waiting-starts", ms_left, texts),
        None => texts.get(if may_start { "waiting-about" } else { "waiting-for-first" }).into_owned(),
    };
    ui.paragraph(content.cut_bottom(68.0), &about, note);

    let [copy_link, copy_code, leave, start] = buttons.columns(GAP);
    let link = Invitation { server, game: Arena::GAME.into(), code: table.code.clone() };
    let link = ui.button(copy_link, &texts.get("waiting-copy-link")).then(|| link.to_string());
    let code = ui.button(copy_code, &texts.get("waiting-copy-code")).then(|| table.code.to_string());
    let leaves = ui.button(leave, &texts.get("leave")) || ui.back();
    if ui.enabled(may_start).primary_button(start, &texts.get("waiting-start")) {
        client.start();
    }
    if let Some(copied) = link.or(code) {
        session.notify(format!("✓ {copied}"));
        tick.request(Request::Copy(copied));
    }
    leaves
}

fn describe(setup: &Setup, texts: &Texts) -> String {
    let mode = texts.get(&format!("mode-{}", setup.mode())).into_owned();
    let Setup::Warlock(terms) = setup else { return mode };
    let rounds = texts.with("rounds-count", &[("count", u32::from(terms.rounds).into())]);
    let bots = texts.with("bots-of-level", &[("level", options::level_name(terms.bots, texts).into())]);
    [mode, options::teams_name(terms.teams, texts), rounds, bots].join(" · ")
}

pub(super) fn draw_seats(client: &Connection, canvas: &mut Canvas, texts: &Texts) {
    let Some(table) = gathering(client) else { return };
    let count = table.setup.fighters().min(MOST_ONLINE);
    let row = SEATS.centered(f32::from(count) * SEAT_WIDTH, SEATS.height);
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
        if let Setup::Warlock(terms) = &table.setup
            && terms.teams > 0
        {
            warlock::team_badge(canvas, card.min() + Vec2::splat(15.0), terms.team(seat.0));
        }
        let (name, head) = (card.cut_bottom(42.0).inset(8.0), card.at(0.5, 0.58));
        let Some(player) = player else {
            canvas.ring(head, 24.0, 1.5, theme::MUTED.alpha(0.4));
            canvas.label(&texts.get("waiting-empty"), name, theme::CAPTION.size(15.0).centered());
            continue;
        };
        let is_wincing = player.presence != Presence::Here;
        Portrait { is_wincing, ..Portrait::looking(warlock::hue(seat), Vec2::ZERO) }.draw(canvas, head, 25.0);
        canvas.label(player.name.as_str(), name, theme::STRONG.size(16.0).centered());
    }
}
