//! Who is ahead, and by how much.

use parlor_engine::{Canvas, Color, Drawing, FILL, Rect, Seat, Texts, Vec2, theme, vec2};

use super::{PLATE, bar, icons};
use crate::rules::warlock::{Fighter, Phase, Warlock};
use crate::rules::{Hue, MAX_ONLINE};
use crate::view::art::{self, Portrait};
use crate::view::gauntlet;
use crate::view::layout::{EDGE, Layout, PHONE_TEXT_SIZE, TOP_BAR_HEIGHT, corner_width};
use crate::view::players::Players;

const BESIDE_FIELD: Rect = Rect::new(16.0, 16.0, 226.0, 0.0);
const HEADING_HEIGHT: f32 = 46.0;
const ROW_HEIGHT: f32 = 40.0;
/// One fighter in a phone's strip.
const CHIP: Vec2 = vec2(50.0, 38.0);
const LINE_HEIGHT: f32 = 24.0;
const TEAM_LETTERS: [&str; 4] = ["A", "B", "C", "D"];

pub(in crate::view) fn hue(arena: &Warlock, seat: Seat) -> Hue {
    arena.config.rival(seat.0).map_or(Hue::for_seat(&Hue::ALL, seat), |rival| rival.hue)
}

pub(in crate::view) fn portrait(arena: &Warlock, seat: Seat) -> Portrait {
    let hat = arena.config.rival(seat.0).map(|rival| rival.hat);
    Portrait { hat, ..Portrait::looking(hue(arena, seat), Vec2::ZERO) }
}

pub(super) fn team_color(team: u16) -> Color {
    Color::hex([0x5cc8ff, 0xff7a66, 0xb6f05c, 0xe19bff][usize::from(team) % TEAM_LETTERS.len()])
}

fn team_letter(team: u16) -> &'static str {
    TEAM_LETTERS[usize::from(team) % TEAM_LETTERS.len()]
}

/// A large one can be read on a phone.
pub(in crate::view) fn team_badge(canvas: &mut Canvas, center: Vec2, team: u16, is_large: bool) {
    let (radius, size) = if is_large { (10.5, PHONE_TEXT_SIZE) } else { (7.5, 11.0) };
    canvas.circle(center, radius, team_color(team));
    canvas.text(team_letter(team), center, theme::STRONG.size(size).color(theme::INK).centered());
}

/// The name of a fighter's team, or without teams their own.
pub(in crate::view) fn side_name(
    arena: &Warlock,
    fighter: &Fighter,
    players: &Players,
    texts: &Texts,
) -> String {
    if let Some(stage) = arena.config.stage() {
        return if fighter.team == 0 {
            texts.get("fighter-you").into()
        } else {
            gauntlet::words(stage, "", texts)
        };
    }
    match arena.config.teams {
        0 => players.name(fighter.seat, hue(arena, fighter.seat), texts).into_owned(),
        _ => texts.with("team-name", &[("letter", team_letter(fighter.team).into())]),
    }
}

/// Everyone, the leading team first. Damage breaks ties only at the end, or the rows would swap with every hit.
pub(super) fn ranking(arena: &Warlock) -> Vec<&Fighter> {
    let scores = arena.team_scores();
    let mut fighters = Vec::from_iter(&arena.fighters);
    fighters.sort_by(|a, b| {
        let [a, b] = [a, b].map(|fighter| scores[usize::from(fighter.team)]);
        if arena.is_over() { b.0.cmp(&a.0).then(b.1.total_cmp(&a.1)) } else { b.0.cmp(&a.0) }
    });
    fighters
}

pub(super) fn health_bar(canvas: &mut Canvas, bar: Rect, fraction: f32) {
    let color = if fraction > 0.5 {
        theme::ACCENT.mix(theme::GOOD, 2.0 * fraction - 1.0)
    } else {
        theme::BAD.mix(theme::ACCENT, 2.0 * fraction)
    };
    canvas.rounded_rect(bar.inset(-1.0), bar.height, Color::BLACK.alpha(0.7));
    canvas.rounded_rect(Rect { width: bar.width * fraction, ..bar }, bar.height / 2.0, color);
}

pub(in crate::view) fn round_name(arena: &Warlock, texts: &Texts) -> String {
    texts.with(
        "round-of",
        &[("round", u32::from(arena.round).into()), ("rounds", u32::from(arena.config.rounds).into())],
    )
}

pub(super) fn draw_beside_field(arena: &Warlock, players: &Players, canvas: &mut Canvas, drawing: &Drawing) {
    let count = f32::from(arena.config.fighters.min(MAX_ONLINE));
    let plate = Rect { height: HEADING_HEIGHT + count * ROW_HEIGHT + 8.0, ..BESIDE_FIELD };
    canvas.rounded_rect(plate, 16.0, PLATE);
    let [heading, rows] = plate.rows_of([HEADING_HEIGHT, FILL], 0.0);
    let heading = heading.inset_by(14.0, 0.0);
    canvas.label(&round_name(arena, drawing.texts), heading, theme::STRONG.size(18.0).fit(130.0));
    let aside = if arena.config.is_crowd() {
        fighters_left(arena, drawing.texts)
    } else {
        drawing.texts.get("points").into_owned()
    };
    canvas.label(&aside, heading, theme::CAPTION.size(13.0).right());
    draw_rows(arena, players, canvas, rows.inset_by(6.0, 0.0), 1, drawing);
}

/// What a phone shows beside the field: the round, a face with its points for each fighter, and your own figures.
pub(super) fn draw_strip(
    arena: &Warlock,
    players: &Players,
    layout: Layout,
    canvas: &mut Canvas,
    drawing: &Drawing,
) {
    let shown = listed(arena, drawing.seat);
    let me = arena.living(drawing.seat).filter(|_| !players.is_shared());
    let per_row = if layout.is_upright { MAX_ONLINE.into() } else { 4 };
    let chips_height = shown.len().div_ceil(per_row) as f32 * CHIP.y;
    let plate = if layout.is_upright {
        let corner = corner_width(players.is_online);
        Rect::new(EDGE, 6.0, layout.stage.width - EDGE - corner, TOP_BAR_HEIGHT - 8.0)
    } else {
        let lines = if me.is_some() { 3.0 } else { 1.0 };
        Rect::new(EDGE, EDGE, 4.0 * CHIP.x + 16.0, chips_height + lines * LINE_HEIGHT + 10.0)
    };
    canvas.rounded_rect(plate, 14.0, PLATE);
    let [heading, chips, below] = plate.inset_by(8.0, 5.0).rows_of([LINE_HEIGHT, chips_height, FILL], 0.0);
    let (round, vitals) = if layout.is_upright {
        // Online there is no room for the health, which its bars show too.
        let health_width = if players.is_online { 0.0 } else { 96.0 };
        let [round, health, knockback] = heading.columns_of([FILL, health_width, 138.0], 8.0);
        (round, [health, knockback])
    } else {
        (heading, below.inset_by(4.0, 0.0).rows(0.0))
    };
    let style = theme::STRONG.size(PHONE_TEXT_SIZE);
    let title = if arena.config.is_crowd() {
        fighters_left(arena, drawing.texts)
    } else {
        round_name(arena, drawing.texts)
    };
    canvas.label(&title, round.inset_by(4.0, 0.0), style);
    if let Some(me) = me {
        let lines = vitals.into_iter().zip(bar::vitals(arena, me, drawing.texts));
        for (area, (label, figure)) in lines.filter(|(area, _)| area.has_area()) {
            let width = canvas.label(&label, area, theme::CAPTION);
            let [_, beside] = area.columns_of([width, FILL], 6.0);
            canvas.label(&figure, beside, style.tabular());
        }
    }
    let columns = shown.len().clamp(4, per_row);
    for (index, &(fighter, points)) in shown.iter().enumerate() {
        let row = Rect { y: chips.y + (index / columns) as f32 * CHIP.y, height: CHIP.y, ..chips };
        let chip = row.column(index % columns, columns, 0.0);
        canvas.scope(|canvas| draw_chip(arena, fighter, points, canvas, chip, drawing));
    }
}

fn draw_chip(
    arena: &Warlock,
    fighter: &Fighter,
    points: u32,
    canvas: &mut Canvas,
    chip: Rect,
    drawing: &Drawing,
) {
    if fighter.seat == drawing.seat {
        canvas.rounded_rect(chip, 9.0, theme::IVORY.alpha(0.12));
    }
    let [top, health] = chip.centered(chip.width.min(CHIP.x - 4.0), CHIP.y - 6.0).rows_of([FILL, 4.0], 3.0);
    let [head, score] = top.columns_of([22.0, FILL], 0.0);
    let color = points_color(arena, fighter);
    canvas.label(
        &points.to_string(),
        score,
        theme::STRONG.size(PHONE_TEXT_SIZE).color(color).tabular().centered(),
    );
    canvas.opacity(if fighter.is_alive() { 1.0 } else { 0.4 });
    draw_head(arena, fighter, head.center(), 10.0, canvas);
    health_bar(canvas, health.inset_by(2.0, 0.0), fighter.health / arena.tuning().fighter.health);
}

pub(super) fn draw_head(arena: &Warlock, fighter: &Fighter, center: Vec2, radius: f32, canvas: &mut Canvas) {
    let portrait = Portrait { is_wincing: !fighter.is_alive(), ..portrait(arena, fighter.seat) };
    let key = ("warlock head", portrait.hue as u8, portrait.hat, fighter.is_alive(), radius as u8);
    canvas.cached(key, Rect::around(center, 84.0, 84.0), |canvas| portrait.draw(canvas, center, radius));
}

fn fighters_left(arena: &Warlock, texts: &Texts) -> String {
    texts.with("fighters-left", &[("count", (arena.all_living().count() as u32).into())])
}

/// The fighters to show, each with their team's points. In a crowd, only the leaders and you.
fn listed(arena: &Warlock, you: Seat) -> Vec<(&Fighter, u32)> {
    let mut shown = ranking(arena);
    let scores = arena.team_scores();
    let max_rows = usize::from(MAX_ONLINE);
    if let Some(yours) = shown.iter().position(|fighter| fighter.seat == you).filter(|at| *at >= max_rows) {
        shown.swap(max_rows - 1, yours);
    }
    shown.into_iter().take(max_rows).map(|fighter| (fighter, scores[usize::from(fighter.team)].0)).collect()
}

/// How high [`draw_rows`] is.
pub(super) fn rows_height(arena: &Warlock, columns: usize) -> f32 {
    usize::from(arena.config.fighters.min(MAX_ONLINE)).div_ceil(columns) as f32 * ROW_HEIGHT
}

/// A row for each fighter, from the top of `area` and down each of its `columns` in turn.
pub(super) fn draw_rows(
    arena: &Warlock,
    players: &Players,
    canvas: &mut Canvas,
    area: Rect,
    columns: usize,
    drawing: &Drawing,
) {
    let shown = listed(arena, drawing.seat);
    let per_column = shown.len().div_ceil(columns);
    for (index, (fighter, points)) in shown.into_iter().enumerate() {
        let column = area.column(index / per_column, columns, 0.0);
        let row =
            Rect { y: column.y + (index % per_column) as f32 * ROW_HEIGHT, height: ROW_HEIGHT, ..column };
        canvas.scope(|canvas| draw_row(arena, fighter, points, players, canvas, row, drawing));
    }
}

fn draw_row(
    arena: &Warlock,
    fighter: &Fighter,
    points: u32,
    players: &Players,
    canvas: &mut Canvas,
    row: Rect,
    drawing: &Drawing,
) {
    let hue = hue(arena, fighter.seat);
    let layout = Layout::of_frame(drawing);
    let has_teams = arena.config.teams > 0;
    let [head, text, badge, score] =
        row.columns_of([42.0, FILL, if has_teams { 24.0 } else { 0.0 }, 44.0], 0.0);
    let [name_row, detail] = text.rows_of([26.0, FILL], 0.0);
    if players.is_here(drawing.seat, fighter.seat) {
        canvas.rounded_rect(row.inset_by(0.0, 1.0), 11.0, theme::IVORY.alpha(0.09));
    }
    canvas.label(&points.to_string(), score.inset_by(9.0, 0.0), theme::STRONG.size(19.0).tabular().right());
    canvas.opacity(if fighter.is_alive() { 1.0 } else { 0.4 });
    draw_head(arena, fighter, head.center(), 12.0, canvas);
    if has_teams {
        team_badge(canvas, badge.center(), fighter.team, layout.is_phone);
    }
    let name = players.name_for(drawing.seat, fighter.seat, hue, drawing.texts);
    canvas.label(&name, name_row.offset(Vec2::Y), layout.small(theme::STRONG, 15.0));
    if arena.phase == Phase::Shop {
        for (slot, index) in fighter.slots.into_iter().flatten().zip(0_u8..) {
            let at = detail.at(0.0, 0.3) + Vec2::X * (4.0 + 11.0 * f32::from(index));
            canvas.circle(at, 2.0 + 0.7 * f32::from(slot.level), icons::color(slot.spell));
        }
    } else {
        let bar = Rect { height: 6.0, ..detail }.inset(1.0);
        health_bar(canvas, bar, fighter.health / arena.tuning().fighter.health);
    }
}

pub(super) fn side_color(arena: &Warlock, fighter: &Fighter) -> Color {
    if arena.config.teams > 0 { team_color(fighter.team) } else { art::color(hue(arena, fighter.seat)) }
}

pub(super) fn points_color(arena: &Warlock, fighter: &Fighter) -> Color {
    if arena.config.teams > 0 { team_color(fighter.team) } else { theme::IVORY }
}
