//! Short lines over a table: a lost connection, someone away, a clock running out, or an action that was not sent.

use parlor_engine::{Canvas, Rect, Seat, Session, Texts, Theme, Tick, vec2};
use parlor_net::{Client, Kind, Link, Presence, Table};

use crate::OnlineView;

const WARNING_SECONDS: f32 = 3.0;
/// From this many seconds on, the turn clock is shown and heard.
const HURRY_SECONDS: u32 = 10;
const TOP: f32 = 112.0;
const PADDING: f32 = 10.0;

#[derive(Default)]
pub(super) struct Banners {
    /// What holds for as long as it is shown.
    alert: Option<String>,
    /// What has just happened, and for how many more seconds to show it.
    warning: Option<(String, f32)>,
    /// The whole second at which the clock last ticked aloud.
    last_second: Option<u32>,
    spectators: u32,
}

pub(super) fn countdown(key: &str, name: &str, ms_left: u32, texts: &Texts) -> String {
    texts.with(key, &[("name", name.into()), ("seconds", ms_left.div_ceil(1000).into())])
}

impl Banners {
    /// Tells the player that something of theirs had no effect. A warning that is already showing stays silent.
    pub(super) fn warn(&mut self, text: String, theme: &Theme, tick: &mut Tick) {
        if self.warning.as_ref().is_none_or(|(shown, _)| *shown != text) {
            tick.play(theme.refusal.clone());
        }
        self.warning = Some((text, WARNING_SECONDS));
    }

    pub(super) fn update<V: OnlineView>(
        &mut self,
        client: &Client<V::Kind>,
        shows_match: bool,
        session: &Session<V>,
        tick: &mut Tick,
    ) {
        let texts = &session.texts;
        self.warning =
            self.warning.take().map(|(text, left)| (text, left - tick.dt)).filter(|warning| warning.1 > 0.0);
        let Some(table) = client.table().filter(|_| shows_match) else {
            self.alert = None;
            return;
        };
        if table.spectators > std::mem::replace(&mut self.spectators, table.spectators)
            && table.seat.is_some()
        {
            self.warning =
                Some((texts.with("alert-watching", &[("count", table.spectators.into())]), WARNING_SECONDS));
        }
        let own_clock = table.turn_clock().filter(|(seat, _)| table.seat == Some(*seat));
        let hurry =
            own_clock.map(|(_, ms_left)| ms_left).filter(|ms_left| ms_left.div_ceil(1000) <= HURRY_SECONDS);
        let second = hurry.map(|ms_left| ms_left.div_ceil(1000));
        if std::mem::replace(&mut self.last_second, second) != second && second.is_some() {
            tick.play(session.theme().step.clone().gain(2.0));
        }
        self.alert = match client.link() {
            Link::Reconnecting { .. } => Some(texts.get("alert-reconnecting").into_owned()),
            _ => hurry
                .map(|ms_left| countdown("alert-hurry", "", ms_left, texts))
                .or_else(|| absence(table, texts)),
        };
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, page: Rect, theme: &Theme) {
        let style = theme.body().size(19.0).color(theme.accent).centered();
        let mut top = TOP;
        for text in self.alert.iter().chain(self.warning.as_ref().map(|warning| &warning.0)) {
            let width = (canvas.text_width(text, style) + 4.0).min(page.width - 80.0).min(820.0);
            let height = canvas.paragraph_height(text, width, style).min(120.0);
            let area = Rect::around(vec2(page.center().x, top + height / 2.0), width, height);
            canvas.rounded_rect(
                area.inset_by(-2.0 * PADDING, -PADDING),
                theme.corner,
                theme.background.alpha(0.88),
            );
            canvas.paragraph(text, area, style);
            top += height + 3.0 * PADDING;
        }
    }
}

/// Who a match of turns is waiting for. In real time a bot stands in, and nobody waits.
fn absence<K: Kind>(table: &Table<K>, texts: &Texts) -> Option<String> {
    let alert = table.players.iter().find_map(|player| match player.presence {
        Presence::Away { ms_left } => Some(countdown("alert-away", player.name.as_str(), ms_left, texts)),
        _ => None,
    });
    alert.filter(|_| table.finished_round().is_none() && !(K::IS_REAL_TIME && K::has_bots(&table.setup)))
}

/// The players' names along the top left corner, with a ring round whoever is to move.
pub(super) fn draw_players<K: Kind>(table: &Table<K>, canvas: &mut Canvas, page: Rect, theme: &Theme) {
    const MAX_SHOWN: usize = 8;
    let share = (page.width - 150.0) / table.players.len().clamp(1, MAX_SHOWN) as f32;
    let mut left = page.x + 12.0;
    for (player, seat) in table.players.iter().zip((0..).map(Seat)).take(MAX_SHOWN) {
        let color = match player.presence {
            _ if table.seat == Some(seat) => theme.accent,
            Presence::Here => theme.text,
            _ => theme.muted,
        };
        let style = theme.strong().size(16.0).color(color).centered();
        let width = (canvas.text_width(player.name.as_str(), style) + 24.0).min(share - 6.0);
        let plate = Rect::new(left, page.y + 22.0, width, 32.0);
        canvas.rounded_rect(plate, theme.corner, theme.background.alpha(0.8));
        if table.to_move() == Some(seat) {
            canvas.outline(plate, theme.corner, 2.0, theme.accent);
        }
        canvas.label(player.name.as_str(), plate.inset_by(8.0, 0.0), style);
        left += width + 6.0;
    }
}
