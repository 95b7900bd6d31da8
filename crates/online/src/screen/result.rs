//! The result of an online match, and the offer of another.

use std::ops::RangeInclusive;

use parlor_engine::embed::Ceremony;
use parlor_engine::figures::grouped;
use parlor_engine::theme::{CONTROL_HEIGHT, GAP};
use parlor_engine::{
    Canvas, FILL, Icon, Match, NextFrame, Outcome, Rect, Rules, Seat, Session, Texts, Tick, Ui, Vec2, Verdict,
};
use parlor_net::{EndingCause, Kind, Player, Presence, Table};

use super::banners::countdown;
use super::layout::{Shape, stack_height};
use super::outcome;
use crate::OnlineView;

const ROW_HEIGHT: f32 = 34.0;
const MAX_ROWS: usize = 8;
const FIGURES_HEIGHT: f32 = 64.0;
/// The view's picture is left out if the standings leave it less room than this.
const PICTURE_HEIGHTS: RangeInclusive<f32> = 170.0..=230.0;

pub(super) enum Choice {
    Rematch,
    Extra(usize),
    Chat,
    Leave,
}

/// One seat's line.
struct Standing {
    seat: Seat,
    /// Who sat there as the match ended. Another may have the seat since.
    name: String,
    has_won: bool,
    score: Option<i64>,
}

pub(super) struct ResultPanel {
    headline: String,
    is_celebrated: bool,
    remark: String,
    /// Of the player's outcome, or for a watcher the winner's.
    ceremony: Option<Ceremony>,
    /// Where this tick has put its picture, on the page.
    picture: Option<Rect>,
    /// Each figure's label and value.
    figures: Vec<(String, String)>,
    /// Best first.
    standings: Vec<Standing>,
    /// The player looks at the final position instead.
    pub(super) is_hidden: bool,
}

fn name_at<K: Kind>(table: &Table<K>, seat: Seat, texts: &Texts) -> String {
    let player = table.players.get(seat.index()).filter(|player| !player.sat_out);
    player.map_or_else(|| texts.get("waiting-bot").into_owned(), |player| player.name.to_string())
}

impl ResultPanel {
    /// `game` is none if the server's account of the match does not replay.
    pub(super) fn new<V: OnlineView>(
        table: &Table<V::Kind>,
        game: Option<&Match<V::Rules>>,
        session: &Session<V>,
        tick: &mut Tick,
    ) -> Self {
        let texts = &session.texts;
        let seats = (0..game.map_or(0, |game| game.state().seats())).map(Seat);
        let outcomes =
            Vec::from_iter(seats.filter_map(|seat| Some((seat, outcome::of(seat, table, game?, session)))));
        let own_seat = game.and_then(|game| outcome::played_seat(table, game));
        let own = outcomes.iter().find(|(seat, _)| Some(*seat) == own_seat).map(|(_, own)| own);
        let standing = |(seat, outcome): &(Seat, Outcome)| Standing {
            seat: *seat,
            name: name_at(table, *seat, texts),
            has_won: outcome.verdict() == Verdict::Won,
            score: outcome.score(),
        };
        let mut standings = Vec::from_iter(outcomes.iter().map(standing));
        standings.sort_by_key(|standing| std::cmp::Reverse((standing.has_won, standing.score)));
        standings.truncate(MAX_ROWS);
        let headline = match (own, standings.first().filter(|first| first.has_won)) {
            (Some(own), _) => own.title(texts),
            (None, Some(winner)) => texts.with("result-name-wins", &[("name", winner.name.as_str().into())]),
            (None, None) => texts.get("result-played").into_owned(),
        };
        let is_celebrated = own.is_none_or(|own| matches!(own.verdict(), Verdict::Won | Verdict::Played));
        let theme = session.theme();
        tick.play(if is_celebrated { theme.victory.clone() } else { theme.defeat.clone() });
        let figures = own.map_or_else(Vec::new, |own| own.facts().to_vec());
        let remark = own.map_or("", |own| own.words()).to_owned();
        let staged = own_seat.or(standings.first().map(|first| first.seat));
        let ceremony = outcomes
            .iter()
            .find(|(seat, _)| Some(*seat) == staged && game.is_some_and(Match::is_over))
            .map(|(seat, outcome)| Ceremony::new(outcome, *seat, session.settings().reduced_motion()));
        Self {
            headline,
            is_celebrated,
            remark,
            ceremony,
            picture: None,
            figures,
            standings,
            is_hidden: false,
        }
    }

    /// Call it in each tick, before any [`update`](Self::update).
    pub(super) fn animate(&mut self, dt: f32) {
        self.picture = None;
        if let Some(ceremony) = &mut self.ceremony {
            ceremony.update(dt);
        }
    }

    pub(super) fn next_frame(&self) -> NextFrame {
        self.ceremony.as_ref().map_or(NextFrame::OnEvent, Ceremony::next_frame)
    }

    pub(super) fn draw_over<V: OnlineView>(
        &self,
        session: &Session<V>,
        seen: &<V::Rules as Rules>::Seen,
        canvas: &mut Canvas,
        page: Rect,
    ) {
        let Some(ceremony) = self.ceremony.as_ref().filter(|_| !self.is_hidden) else { return };
        if let Some(area) = self.picture {
            ceremony.draw_picture(session, seen, canvas, area);
        }
        ceremony.draw_confetti(canvas, page, session.theme());
    }

    pub(super) fn update<K: Kind>(
        &mut self,
        table: &Table<K>,
        extras: &[&str],
        texts: &Texts,
        ui: &mut Ui,
    ) -> Option<Choice> {
        let shape = Shape::of(ui);
        if self.is_hidden {
            self.is_hidden = !(ui.icon_button(ui.pause_button(), Icon::Close) || ui.back());
            return None;
        }
        let button_count = 1 + extras.len() + usize::from(table.seat.is_some());
        let per_row = if shape == Shape::Narrow { 1 } else { button_count };
        let buttons_height = stack_height(button_count.div_ceil(per_row));
        let has_picture = self.ceremony.as_ref().is_some_and(Ceremony::has_picture);
        let columns = match (shape, self.standings.len()) {
            (Shape::Short, 5..) => 2,
            (Shape::Wide, 3..) if has_picture => 2,
            _ => 1,
        };
        let rows = self.standings.len().div_ceil(columns);
        let figures_per_row = if shape == Shape::Narrow { 2 } else { self.figures.len().max(1) };
        let figures_height = self.figures.len().div_ceil(figures_per_row) as f32 * FIGURES_HEIGHT;
        let list_height = (rows + 1) as f32 * ROW_HEIGHT;
        let note_height = if shape == Shape::Narrow { 56.0 } else { 32.0 };
        let height = CONTROL_HEIGHT + figures_height + list_height + note_height + buttons_height + 5.0 * GAP;
        let mut room = shape.max_inner_height(ui) - height;
        let remark_height = if shape == Shape::Narrow { 76.0 } else { 52.0 };
        let remark_height = if self.remark.is_empty() || room < remark_height { 0.0 } else { remark_height };
        room -= remark_height;
        let has_picture = has_picture && room >= *PICTURE_HEIGHTS.start();
        let picture_height = if has_picture { room.min(*PICTURE_HEIGHTS.end()) } else { 0.0 };
        let width = if columns > 1 && shape == Shape::Short { 980.0 } else { 780.0 };
        let content = shape.panel(ui, width, picture_height + remark_height + height);
        let [picture, heading, remark, _, figures, _, list, _, note, _, buttons] = content.rows_of(
            [
                picture_height,
                CONTROL_HEIGHT,
                remark_height,
                FILL,
                figures_height,
                FILL,
                list_height,
                FILL,
                note_height,
                FILL,
                buttons_height,
            ],
            0.0,
        );

        let theme = ui.theme().clone();
        let [chat, title, look] = heading.columns_of([CONTROL_HEIGHT, FILL, CONTROL_HEIGHT], GAP);
        let color = if self.is_celebrated { theme.accent } else { theme.text };
        ui.label(title, &self.headline, theme.display().size(44.0).color(color).centered());
        self.picture =
            has_picture.then(|| picture.inset(-GAP).offset(Vec2::Y * -GAP).inset_by(0.0, GAP / 2.0));
        if remark_height > 0.0 {
            ui.paragraph(remark, &self.remark, theme.body().size(18.0).centered());
        }
        for (index, (label, value)) in self.figures.iter().enumerate() {
            let [figure, caption] =
                figures.cell(index, self.figures.len(), figures_per_row, GAP).rows_of([FILL, 22.0], 0.0);
            ui.label(figure, value, theme.heading().size(28.0).tabular().centered());
            ui.label(caption, label, theme.caption().centered());
        }
        for (index, standings) in self.standings.chunks(rows.max(1)).enumerate() {
            show_standings(standings, table, list.column(index, columns, 3.0 * GAP), texts, ui);
        }
        ui.paragraph(
            note,
            &describe_state(table, texts),
            theme.body().size(18.0).color(theme.muted).centered(),
        );

        let mut choice = None;
        let mut places = (0..button_count).map(|index| buttons.cell(index, button_count, per_row, GAP));
        let may_ask = table.own_player().is_some_and(|player| !player.wants_rematch) && !is_deserted(table);
        if table.seat.is_some() && ui.enabled(may_ask).primary_button(places.next()?, &texts.get("rematch")) {
            choice = Some(Choice::Rematch);
        }
        for (index, label) in extras.iter().enumerate() {
            if ui.button(places.next()?, &texts.get(label)) {
                choice = Some(Choice::Extra(index));
            }
        }
        let leave = texts.get("to-lobby");
        let is_only_way = table.seat.is_none() || is_deserted(table);
        if if is_only_way {
            ui.primary_button(places.next()?, &leave)
        } else {
            ui.button(places.next()?, &leave)
        } || ui.back()
        {
            choice = Some(Choice::Leave);
        }
        if table.seat.is_some() && ui.icon_button(chat, Icon::Speech) {
            choice = Some(Choice::Chat);
        }
        self.is_hidden = ui.icon_button(look, Icon::Look);
        choice
    }
}

/// Whether a rematch is out of the question, as someone has gone whom no bot can replace.
fn is_deserted<K: Kind>(table: &Table<K>) -> bool {
    table.players.iter().any(|player| player.presence == Presence::Left) && !K::has_bots(&table.setup)
}

fn show_standings<K: Kind>(standings: &[Standing], table: &Table<K>, area: Rect, texts: &Texts, ui: &mut Ui) {
    let theme = ui.theme().clone();
    let has_totals = table.players.iter().any(|player| player.score > 0);
    let has_scores = standings.iter().any(|standing| standing.score.is_some());
    let widths =
        [28.0, FILL, 28.0, if has_scores { 90.0 } else { 0.0 }, if has_totals { 120.0 } else { 0.0 }];
    let mut rows = area.down(0.0);
    let [.., score, total] = rows.take(ROW_HEIGHT).columns_of(widths, 0.0);
    for (area, label) in
        [(score, "score"), (total, "result-total")].into_iter().filter(|(area, _)| area.width > 0.0)
    {
        ui.label(area, &texts.get(label), theme.caption().right());
    }
    for standing in standings {
        let [star, name, again, score, total] = rows.take(ROW_HEIGHT).columns_of(widths, 0.0);
        let player = table.players.get(standing.seat.index()).filter(|player| !player.sat_out);
        let style = theme.strong().size(19.0);
        let color = match player {
            _ if table.seat == Some(standing.seat) => theme.accent,
            Some(player) if player.presence == Presence::Here => theme.text,
            _ => theme.muted,
        };
        if standing.has_won {
            ui.label(star, "★", style.color(theme.accent));
        }
        ui.label(name, &standing.name, style.color(color));
        if player.is_some_and(|player| player.wants_rematch) {
            ui.label(again, "✓", style.color(theme.good));
        }
        if let Some(value) = standing.score {
            ui.label(score, &grouped(value), style.tabular().right());
        }
        if let Some(player) = player.filter(|_| has_totals) {
            ui.label(total, &grouped(player.score), style.color(theme.muted).tabular().right());
        }
    }
}

/// How the match came to end, or where a rematch stands.
fn describe_state<K: Kind>(table: &Table<K>, texts: &Texts) -> String {
    if let Some(ms_left) = table.starts_in_ms {
        return countdown("waiting-starts", "", ms_left, texts);
    }
    let others = || {
        table
            .players
            .iter()
            .zip(0..)
            .filter(|(_, seat)| table.seat != Some(Seat(*seat)))
            .map(|(player, _)| player)
    };
    let other = |is_it: fn(&Player) -> bool| others().find(|player| is_it(player));
    let has_asked = table.own_player().is_some_and(|player| player.wants_rematch);
    let forfeit = |wanted| {
        table
            .forfeit()
            .filter(|forfeit| forfeit.1 == wanted)
            .and_then(|(seat, _)| table.players.get(seat.index()))
    };
    let states = [
        ("ending-dropped", forfeit(EndingCause::Dropped)),
        ("ending-left", other(|player| player.presence == Presence::Left).filter(|_| is_deserted(table))),
        ("ending-away", other(|player| matches!(player.presence, Presence::Away { .. }))),
        (
            "rematch-asked",
            other(|player| !player.wants_rematch && player.presence == Presence::Here).filter(|_| has_asked),
        ),
        ("rematch-offered", other(|player| player.wants_rematch)),
        ("ending-out-of-time", forfeit(EndingCause::OutOfTime)),
    ];
    let described = states
        .into_iter()
        .find_map(|(key, player)| Some(texts.with(key, &[("name", player?.name.as_str().into())])));
    described.unwrap_or_default()
}
