//! The text and numbers around the cards.

use std::f32::consts::{FRAC_PI_2, TAU};

use parlor_engine::{
    Canvas, Color, Control, Device, FILL, Path, Rect, Settings, TextStyle, Texts, Vec2, theme, vec2,
};

use super::controls::{HINT, PASS, PLAY, RAISE};
use super::layout::{Layout, ON_FELT, Side};
use super::tabletop::{Place, Tabletop};
use super::turn::ShownTurn;
use super::{Table, counter, rival};
use crate::rules::{Hand, Play, Refusal, Suit};
use crate::view::ladder::Remark;
use crate::view::{art, words};

/// A hand's count turns red at this many cards.
const FEW_CARDS: usize = 2;

/// The time that the player to move has left.
#[derive(Clone, Copy, Debug)]
pub(in crate::view) struct Clock {
    pub(in crate::view) seconds_left: f32,
    pub(in crate::view) seconds_in_all: f32,
}

impl Clock {
    const HURRY_SECONDS: f32 = 10.0;
}

/// What the HUD needs besides the game: who is at the table, the clock, the language and the key bindings.
pub(in crate::view) struct HudContext<'a> {
    /// The near player's, then the far one's.
    pub(in crate::view) names: [&'a str; 2],
    pub(in crate::view) is_playing: bool,
    pub(in crate::view) clock: Option<Clock>,
    pub(in crate::view) texts: &'a Texts,
    pub(in crate::view) settings: &'a Settings,
}

impl Table {
    pub(super) fn draw_hud(&self, canvas: &mut Canvas, hud: &HudContext) {
        let texts = hud.texts;
        let layout = &self.world.shared.layout;
        let (rules, style) = layout.rules;
        let remark = Remark::on(self.seen());
        if remark.is_none() || !rules.overlaps(layout.speech) {
            canvas.label(&words::table_rules(self.seen().setup, texts), rules, style);
        }
        for side in Side::BOTH {
            self.draw_name_plate(canvas, side, hud);
        }
        if let Some(rival) = self.seen().setup.rival() {
            rival::draw(canvas, rival, remark, layout, texts);
        }
        for turn in self.world.all::<ShownTurn>() {
            draw_turn_label(canvas, turn, layout, texts);
        }
        if self.is_dealing {
            return;
        }
        counter::draw(canvas, self.seen(), layout, texts);
        // On a phone, the far hand needs all the width once it is face up.
        if self.seen().revealed.is_empty() || !layout.is_phone() {
            self.draw_count(canvas, Side::Far);
        }
        if self.seen().seat.is_none() {
            self.draw_count(canvas, Side::Near);
        }
        let unseen = self.world.shared.pile(Place::Unseen).len() as u32;
        if unseen > 0 {
            let words = texts.with("unseen", &[("count", unseen.into())]);
            canvas.text(&words, layout.unseen_caption, theme::CAPTION.color(ON_FELT).centered());
        }
        let (status, color) = self.status(hud);
        pill(canvas, &status, layout.status, theme::BODY.size(19.0).color(color));
        if hud.is_playing && self.seen().ending.is_none() {
            self.draw_tip(canvas, hud, &[]);
        }
    }

    /// Says how to choose cards with the device in use. On a phone it borrows the place of the player's first play.
    pub(super) fn draw_tip(&self, canvas: &mut Canvas, hud: &HudContext, extra_keys: &[(Control, &str)]) {
        let Tabletop { layout, turns, .. } = &self.world.shared;
        let has_room = !layout.is_phone() || turns[Side::Near as usize].is_none();
        if !layout.is_phone() && matches!(hud.texts.device(), Device::Keyboard | Device::Mouse) {
            draw_keys(canvas, layout.tip, extra_keys, hud);
        } else if has_room {
            let style = theme::CAPTION.size(18.0).color(ON_FELT).centered().fit(layout.stage.width - 16.0);
            canvas.text(&hud.texts.get("tip-choose"), layout.tip, style);
        }
    }

    fn draw_name_plate(&self, canvas: &mut Canvas, side: Side, hud: &HudContext) {
        let is_to_move = self.seen().ending.is_none()
            && !self.is_dealing
            && self.world.shared.side_of(self.seen().turn) == side;
        let plate = self.world.shared.layout.name_plate(side);
        let radius = plate.height / 2.0;
        canvas.shadow(plate.offset(Vec2::Y * 4.0), radius, 14.0, Color::BLACK.alpha(0.35));
        canvas.rounded_rect(plate, radius, theme::PANEL);
        let (width, edge) = if is_to_move { (2.5, theme::ACCENT) } else { (1.0, theme::IVORY.alpha(0.12)) };
        canvas.outline(plate, radius, width, edge);

        let [badge, text, _] = plate.columns_of([plate.height + 2.0, FILL, 24.0], 0.0);
        match hud.clock.filter(|_| is_to_move) {
            Some(clock) => draw_clock(canvas, badge.center(), clock),
            None => {
                let (disc, ink) =
                    if is_to_move { (theme::ACCENT, theme::INK) } else { (theme::RAISED, theme::MUTED) };
                canvas.circle(badge.center(), 23.0, disc);
                art::sign(canvas, [Suit::Spades, Suit::Diamonds][side as usize], badge.center(), 22.0, ink);
            }
        }
        let name = hud.names[side as usize];
        let Some(scores) = &self.scores else {
            canvas.label(name, text, theme::STRONG);
            return;
        };
        let [upper, lower] = text.inset_by(0.0, 9.0).rows(0.0);
        canvas.label(name, upper, theme::STRONG.size(19.0));
        let score = scores[side as usize].value().round() as u32;
        let words = match self.seen().setup.ladder {
            Some(standing) => hud.texts.with(
                "ladder-score",
                &[("points", score.into()), ("target", standing.rival.target().into())],
            ),
            None => hud.texts.with("running-score", &[("points", score.into())]),
        };
        canvas.label(&words, lower, theme::CAPTION.tabular());
    }

    pub(super) fn draw_count(&self, canvas: &mut Canvas, side: Side) {
        let count = self.world.shared.cards_left(side);
        if count > 0 {
            let at = self.world.shared.hand_row(side).bounds(count).at(1.0, 0.5) + Vec2::X * 32.0;
            let (disc, ink) =
                if count <= FEW_CARDS { (theme::BAD, theme::INK) } else { (theme::PANEL, theme::IVORY) };
            canvas.circle(at, 21.0, disc);
            canvas.ring(at, 21.0, 1.5, theme::IVORY.alpha(0.25));
            canvas.text(&count.to_string(), at, theme::STRONG.color(ink).tabular().centered());
        }
    }

    /// What has happened, what to do next, or why the raised cards cannot be played.
    pub(super) fn status(&self, hud: &HudContext) -> (String, Color) {
        let Tabletop { seen, picker, .. } = &self.world.shared;
        let texts = hud.texts;
        let raised = picker.raised();
        let name_at = |seat| [("name", hud.names[self.world.shared.side_of(seat) as usize].into())];
        let why_not = |refusal| (format!("✗ {}", words::refusal(refusal, texts)), theme::BAD.lighten(0.35));
        if let Some(ending) = seen.ending {
            let winner = if seen.seat == Some(ending.winner) && hud.is_playing {
                texts.get("result-won").into_owned()
            } else {
                texts.with("name-wins", &name_at(ending.winner))
            };
            return (format!("{winner}  +{}", ending.points), theme::ACCENT);
        } else if let Some((refusal, _)) = self.refusal.filter(|_| raised.is_empty() || !seen.is_my_turn()) {
            return why_not(refusal);
        } else if !(seen.is_my_turn() && hud.is_playing) {
            return (texts.with("status-their-turn", &name_at(seen.turn)), ON_FELT);
        } else if let Some((Refusal::MustLead, _)) = self.refusal {
            return why_not(Refusal::MustLead);
        }
        let prompt = match seen.to_beat() {
            _ if self.must_pass && raised.is_empty() => texts.get("status-must-pass").into_owned(),
            Some(on) => {
                texts.with("status-follow", &[("kind", words::kind(on.kind(), texts).to_lowercase().into())])
            }
            None => texts
                .get(if seen.history.is_empty() { "status-first-lead" } else { "status-lead" })
                .into_owned(),
        };
        match seen.check_play(raised) {
            Err(Refusal::NoCards) => (prompt, theme::IVORY),
            Err(refusal) => why_not(refusal),
            Ok(play) => (self.describe(play, texts), theme::GOOD),
        }
    }

    fn describe(&self, play: Play, texts: &Texts) -> String {
        let kind = words::kind(play.kind(), texts);
        match self.world.shared.picker.hint() {
            Some((index, count)) => {
                let place = [("index", (index as u32 + 1).into()), ("count", (count as u32).into())];
                format!("✓ {kind} · {}", texts.with("status-hint", &place))
            }
            None if play.cards() == Hand::of(&self.seen().hand) => {
                format!("✓ {kind} · {}", texts.get("status-last"))
            }
            None => format!("✓ {kind}"),
        }
    }
}

/// The kind of play beside its cards if there is room, or "Pass" in their place.
pub(super) fn draw_turn_label(canvas: &mut Canvas, turn: &ShownTurn, layout: &Layout, texts: &Texts) {
    const SPACE: f32 = 18.0;
    let row = layout.play_row(turn.side);
    canvas.scope(|canvas| {
        canvas.opacity(turn.pop.progress());
        if let Some(kind) = turn.kind {
            let name = words::kind(kind, texts);
            let style = theme::STRONG.size(18.0).color(ON_FELT);
            let edge = row.bounds(turn.card_count).at(1.0, 0.5);
            let end = edge + Vec2::X * (SPACE + canvas.text_width(&name, style) + 4.0);
            if end.x < layout.stage.right()
                && !layout.counter.is_some_and(|counter| counter.panel.contains(end))
            {
                canvas.text(&name, edge + Vec2::X * SPACE * turn.pop.value(), style);
            }
        } else {
            canvas.translate(row.center);
            canvas.scale(0.5 + 0.5 * turn.pop.value());
            pill(
                canvas,
                &texts.get("passed"),
                Rect::around(Vec2::ZERO, row.width, 0.0),
                theme::HEADING.size(28.0),
            );
        }
    });
}

/// Draws text on a dark pill. Text that is too wide wraps if `room` is two lines high, and otherwise shrinks.
pub(super) fn pill(canvas: &mut Canvas, text: &str, room: Rect, style: TextStyle) {
    let width = canvas.text_width(text, style);
    let height = style.line_height() + 6.0;
    let fill = theme::ROOM.alpha(0.55);
    if 0.9 * width > room.width && room.height > 1.5 * height {
        canvas.rounded_rect(room.inset_by(-16.0, 0.0), height / 2.0, fill);
        canvas.paragraph(text, room.inset_by(0.0, 2.0), style.size(17.0).centered());
    } else {
        canvas.rounded_rect(
            Rect::around(room.center(), width.min(room.width) + 1.2 * height, height),
            height / 2.0,
            fill,
        );
        canvas.text(text, room.center(), style.fit(room.width).centered());
    }
}

fn draw_clock(canvas: &mut Canvas, center: Vec2, clock: Clock) {
    const RADIUS: f32 = 22.0;
    // It moves by whole seconds, so that a waiting table is seldom redrawn.
    let seconds = clock.seconds_left.max(0.0).ceil();
    let color = if seconds <= Clock::HURRY_SECONDS { theme::BAD } else { theme::ACCENT };
    canvas.ring(center, RADIUS, 4.0, theme::RAISED);
    let share = (seconds / clock.seconds_in_all.max(1.0)).min(1.0);
    canvas.stroke_path(&Path::new().arc(center, RADIUS, -FRAC_PI_2, TAU * share), 4.0, color);
    canvas.text(
        &(seconds as u32).to_string(),
        center,
        theme::STRONG.size(19.0).tabular().centered().fit(34.0),
    );
}

fn draw_keys(
    canvas: &mut Canvas,
    center: Vec2,
    extra: &[(Control, &str)],
    HudContext { texts, settings, .. }: &HudContext,
) {
    const STYLE: TextStyle = theme::CAPTION.size(15.0).color(ON_FELT);
    const SPACING: f32 = 26.0;
    let bound = [(RAISE, "keys-raise"), (PLAY, "play-cards"), (PASS, "pass"), (HINT, "hint")];
    let bound = bound
        .iter()
        .chain(extra)
        .map(|&(control, message)| (settings.key_label(control, texts), texts.get(message)));
    let keys: Vec<_> = [("← →".to_owned(), texts.get("keys-move"))].into_iter().chain(bound).collect();
    let mut width_of = |key: &str, words: &str| {
        (canvas.text_width(key, STYLE.bold()) + 18.0).max(28.0)
            + 8.0
            + canvas.text_width(words, STYLE)
            + SPACING
    };
    let width: f32 = keys.iter().map(|(key, words)| width_of(key, words)).sum();
    let mut at = center - vec2((width - SPACING) / 2.0, 0.0);
    for (key, words) in &keys {
        at.x += theme::DEFAULT.draw_key(canvas, at, key) + 8.0;
        at.x += canvas.text(words, at, STYLE) + SPACING;
    }
}
