//! The result of an online match, and the offer of another.

use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP, MARGIN};
use parlor_engine::{Canvas, FILL, Rect, Rules, STAGE, Seat, Texts, Ui, Vec2};
use parlor_net::{Live, Table};

use super::{LiveClient, countdown};
use crate::rules::{Arena, Hue, MAX_ONLINE, Mode};
use crate::view::art::Portrait;
use crate::view::players::Players;
use crate::view::warlock;

const WIDTH: f32 = 760.0;
const ROW_HEIGHT: f32 = 42.0;
/// All of the panel but its rows.
const FRAME_HEIGHT: f32 = 280.0;
const FIGURE_WIDTH: f32 = 104.0;

struct ResultRow {
    seat: Seat,
    hue: Hue,
    place: usize,
    figures: [u32; 2],
}

fn panel(table: &Table<Live<Arena>>) -> Rect {
    STAGE.centered(WIDTH, FRAME_HEIGHT + ROW_HEIGHT * f32::from(table.setup.fighters().min(MAX_ONLINE)))
}

/// True to leave the table.
pub(super) fn update(client: &mut LiveClient, texts: &Texts, ui: &mut Ui) -> bool {
    let Some(table) = client.table() else { return false };
    let [_, buttons] = panel(table).inset(MARGIN).rows_of([FILL, CONTROL_HEIGHT], 0.0);
    let [again, leave] = buttons.columns(GAP);
    let may_ask = table.own_player().is_some_and(|player| !player.wants_rematch);
    if ui.enabled(may_ask).primary_button(again, &texts.get("play-again")) {
        client.rematch();
    }
    ui.button(leave, &texts.get("leave")) || ui.back()
}

/// The rows, best first, and the message keys of their two figures.
fn results(arena: &Arena) -> (Vec<ResultRow>, [&'static str; 2]) {
    let result = |seat| match &arena.0 {
        Mode::Classic(arena) => {
            let stats = arena.stats(seat);
            ResultRow {
                seat,
                hue: stats.hue,
                place: arena.place(seat),
                figures: [stats.hits, stats.knockouts],
            }
        }
        Mode::Warlock(arena) => {
            let fighter = &arena.fighters[seat.index()];
            let place = arena.place(seat).unwrap_or(1);
            let points = arena.team_scores()[usize::from(fighter.team)].0;
            ResultRow { seat, hue: warlock::hue(seat), place, figures: [points, fighter.knockouts] }
        }
    };
    let mut results = Vec::from_iter((0..arena.seats()).map(Seat).map(result));
    results.sort_by_key(|result| result.place);
    (results, [if let Mode::Classic(_) = arena.0 { "fact-hits" } else { "points" }, "fact-knockouts"])
}

pub(super) fn draw(
    arena: &Arena,
    table: &Table<Live<Arena>>,
    players: &Players,
    canvas: &mut Canvas,
    texts: &Texts,
) {
    canvas.rect(STAGE, theme::ROOM.alpha(0.65));
    theme::DEFAULT.draw_panel(canvas, panel(table));
    let [title, _, header, body] = panel(table).inset(MARGIN).rows_of([60.0, 16.0, 28.0, FILL], 0.0);
    let (results, labels) = results(arena);
    let has_won = table.seat.is_some_and(|seat| arena.has_won(seat));
    let winner = arena.winner().map(|seat| match &arena.0 {
        Mode::Classic(arena) => players.name(seat, arena.stats(seat).hue, texts).into_owned(),
        Mode::Warlock(arena) => warlock::side_name(arena, &arena.fighters[seat.index()], players, texts),
    });
    let headline = match winner {
        _ if has_won => texts.get("result-won").into_owned(),
        Some(name) => texts.with("result-winner", &[("name", name.into())]),
        None => texts.get("result-nobody").into_owned(),
    };
    let color = if has_won { theme::ACCENT } else { theme::IVORY };
    canvas.label(&headline, title, theme::DISPLAY.size(48.0).color(color).centered());
    let mut header = header.across(0.0);
    for label in ["table-wins", labels[1], labels[0]] {
        canvas.label(&texts.get(label), header.take_last(FIGURE_WIDTH), theme::CAPTION.size(14.0).centered());
    }
    let mut body = body.down(0.0);
    for ResultRow { seat, hue, place, figures } in results {
        let row = body.take(ROW_HEIGHT);
        let player = table.players.get(seat.index());
        if table.seat == Some(seat) {
            canvas.rounded_rect(row.inset_by(0.0, 1.0), 11.0, theme::IVORY.alpha(0.08));
        }
        let mut cells = row.across(0.0);
        canvas.label(&place.to_string(), cells.take(44.0), theme::STRONG.color(theme::MUTED).centered());
        Portrait::looking(hue, Vec2::ZERO).draw(canvas, cells.take(50.0).at(0.4, 0.5), 13.0);
        for figure in [player.map(|player| player.score), Some(figures[1]), Some(figures[0])] {
            let figure = figure.map_or("–".to_owned(), |figure| figure.to_string());
            canvas.label(
                &figure,
                cells.take_last(FIGURE_WIDTH),
                theme::STRONG.size(19.0).tabular().centered(),
            );
        }
        if player.is_some_and(|player| player.wants_rematch) {
            canvas.label(
                &texts.get("rematch-wanted"),
                cells.take_last(84.0),
                theme::CAPTION.size(14.0).color(theme::GOOD).right(),
            );
        }
        if let Mode::Warlock(arena) = &arena.0
            && arena.config.teams > 0
        {
            warlock::team_badge(canvas, cells.take(26.0).at(0.3, 0.5), arena.config.team(seat.0));
        }
        canvas.label(&players.name(seat, hue, texts), cells.rest(), theme::STRONG.size(18.0));
    }
    if let Some(ms_left) = table.starts_in_ms {
        let style = theme::BODY.size(17.0).color(theme::MUTED).centered();
        canvas.label(&countdown("waiting-starts", ms_left, texts), body.take(48.0), style);
    }
}
