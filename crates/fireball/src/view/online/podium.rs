//! The result of an online match, and the offer of another.

use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP, MARGIN};
use parlor_engine::{Canvas, Rect, Rules, STAGE, Seat, Texts, Ui, Vec2};
use parlor_net::{Live, Table};

use super::{Connection, countdown};
use crate::rules::{Arena, Hue, MOST_ONLINE, Mode};
use crate::view::art::Portrait;
use crate::view::company::Company;
use crate::view::warlock;

const WIDTH: f32 = 760.0;
const ROW_HEIGHT: f32 = 42.0;
/// All of the panel but its rows.
const FRAME_HEIGHT: f32 = 280.0;
const FIGURE_WIDTH: f32 = 104.0;

struct Line {
    seat: Seat,
    hue: Hue,
    place: usize,
    figures: [u32; 2],
}

fn panel(table: &Table<Live<Arena>>) -> Rect {
    STAGE.centered(WIDTH, FRAME_HEIGHT + ROW_HEIGHT * f32::from(table.setup.fighters().min(MOST_ONLINE)))
}

/// True to leave the table.
pub(super) fn update(client: &mut Connection, texts: &Texts, ui: &mut Ui) -> bool {
    let Some(table) = client.table() else { return false };
    let [again, leave] = panel(table).inset(MARGIN).cut_bottom(CONTROL_HEIGHT).columns(GAP);
    let own = table.seat.and_then(|seat| table.players.get(seat.index()));
    if ui
        .enabled(own.is_some_and(|player| !player.wants_rematch))
        .primary_button(again, &texts.get("play-again"))
    {
        client.rematch();
    }
    ui.button(leave, &texts.get("leave")) || ui.back()
}

/// The best first, and what their figures are called.
fn lines(arena: &Arena) -> (Vec<Line>, [&'static str; 2]) {
    let line = |seat| match &arena.0 {
        Mode::Classic(arena) => {
            let standing = arena.standing(seat);
            Line {
                seat,
                hue: standing.hue,
                place: arena.place(seat),
                figures: [standing.hits, standing.knockouts],
            }
        }
        Mode::Warlock(arena) => {
            let (fighter, place) = (&arena.fighters[seat.index()], arena.place(seat).unwrap_or(1));
            let points = arena.team_scores()[usize::from(fighter.team)].0;
            Line { seat, hue: warlock::hue(seat), place, figures: [points, fighter.knockouts] }
        }
    };
    let mut lines = Vec::from_iter((0..arena.seats()).map(Seat).map(line));
    lines.sort_by_key(|line| line.place);
    (lines, [if let Mode::Classic(_) = arena.0 { "fact-hits" } else { "points" }, "fact-knockouts"])
}

pub(super) fn draw(
    arena: &Arena,
    table: &Table<Live<Arena>>,
    company: &Company,
    canvas: &mut Canvas,
    texts: &Texts,
) {
    canvas.rect(STAGE, theme::ROOM.alpha(0.65));
    theme::panel(canvas, panel(table));
    let (mut content, (lines, labels)) = (panel(table).inset(MARGIN), lines(arena));
    let has_won = table.seat.is_some_and(|seat| arena.has_won(seat));
    let winner = arena.winner().map(|seat| match &arena.0 {
        Mode::Classic(arena) => company.name(seat, arena.standing(seat).hue, texts).into_owned(),
        Mode::Warlock(arena) => warlock::side_name(arena, &arena.fighters[seat.index()], company, texts),
    });
    let headline = match winner {
        _ if has_won => texts.get("result-won").into_owned(),
        Some(name) => texts.with("result-winner", &[("name", name.into())]),
        None => texts.get("result-nobody").into_owned(),
    };
    let color = if has_won { theme::ACCENT } else { theme::IVORY };
    canvas.label(
        &headline,
        content.cut_top(76.0).cut_top(60.0),
        theme::DISPLAY.size(48.0).color(color).centered(),
    );
    let mut heads = content.cut_top(28.0);
    for label in ["table-wins", labels[1], labels[0]] {
        canvas.label(&texts.get(label), heads.cut_right(FIGURE_WIDTH), theme::CAPTION.size(14.0).centered());
    }
    for Line { seat, hue, place, figures } in lines {
        let (mut row, player) = (content.cut_top(ROW_HEIGHT), table.players.get(seat.index()));
        if table.seat == Some(seat) {
            canvas.rounded_rect(row.inset_by(0.0, 1.0), 11.0, theme::IVORY.alpha(0.08));
        }
        canvas.label(&place.to_string(), row.cut_left(44.0), theme::STRONG.color(theme::MUTED).centered());
        Portrait::looking(hue, Vec2::ZERO).draw(canvas, row.cut_left(50.0).at(0.4, 0.5), 13.0);
        for figure in [player.map(|player| player.score), Some(figures[1]), Some(figures[0])] {
            let figure = figure.map_or("–".to_owned(), |figure| figure.to_string());
            canvas.label(&figure, row.cut_right(FIGURE_WIDTH), theme::STRONG.size(19.0).tabular().centered());
        }
        if player.is_some_and(|player| player.wants_rematch) {
            canvas.label(
                &texts.get("rematch-wanted"),
                row.cut_right(84.0),
                theme::CAPTION.size(14.0).color(theme::GOOD).right(),
            );
        }
        if let Mode::Warlock(arena) = &arena.0
            && arena.terms.teams > 0
        {
            warlock::team_badge(canvas, row.cut_left(26.0).at(0.3, 0.5), arena.terms.team(seat.0));
        }
        canvas.label(&company.name(seat, hue, texts), row, theme::STRONG.size(18.0));
    }
    if let Some(ms_left) = table.starts_in_ms {
        let style = theme::BODY.size(17.0).color(theme::MUTED).centered();
        canvas.label(&countdown("waiting-starts", ms_left, texts), content.cut_top(48.0), style);
    }
}
