//! The end of a deal: the opponent's face, the play that went out, and the cards that were left.

use parlor_engine::{Canvas, Ease, FILL, Gradient, Lerp, Rect, Seat, Texts, Vec2, theme};

use super::art::{self, Face, Mood, Pose, Row};
use super::ladder::Remark;
use super::words;
use crate::rules::{Card, Ending, Seen, opponent};

const CAPTION_HEIGHT: f32 = 26.0;
/// In less, two rows of cards would be too small to read.
const MIN_STACKED_HEIGHT: f32 = 225.0;
const MIN_SCALE: f32 = 0.42;
/// From one card to the next at full size, so that each kind of face shows its rank.
const MIN_STEPS: [f32; 2] = [25.0, 34.0];

/// How the deal ended for `seat`, whose opponent is called `name`.
pub(super) fn remark(seen: &Seen, ending: Ending, seat: Seat, name: &str, texts: &Texts) -> String {
    let side = if ending.winner == seat { "won" } else { "lost" };
    let how = match ending {
        Ending { surrendered: true, shut_out: true, .. } => "surrender-shut-out",
        Ending { surrendered: true, .. } => "surrender",
        Ending { shut_out: true, .. } => "shut-out",
        _ => "out",
    };
    let left = u32::from(seen.counts[opponent(ending.winner).index()]);
    texts.with(&format!("ending-{side}-{how}"), &[("name", name.into()), ("count", left.into())])
}

pub(super) fn draw(seen: &Seen, canvas: &mut Canvas, area: Rect, seconds: f32, texts: &Texts) {
    let Some(ending) = seen.ending else { return };
    let lamp = Gradient::radial(area.center(), area.width * 0.6, theme::FELT, theme::FELT.darken(0.5));
    canvas.rect(area, &lamp);
    let is_wide = area.width > 600.0;
    let has_face = seen.setup.rival().is_some() || seen.setup.bot.is_some();
    let face_width = if has_face { area.width * if is_wide { 0.24 } else { 0.3 } } else { 0.0 };
    // The result screen has a button in the right corner.
    let [face, cards, _] = area.inset(12.0).columns_of([face_width, FILL, 32.0], 8.0);
    draw_opponent(seen, ending, canvas, face, seconds, texts);

    let last = seen.history.last().filter(|_| !ending.surrendered).map_or(&[][..], |turn| &turn.cards);
    let loser = opponent(ending.winner);
    let known = if seen.seat == Some(loser) { &seen.hand } else { &seen.revealed };
    // A spectator sees only their backs.
    let count = usize::from(seen.counts[loser.index()]).min(seen.setup.hand_size());
    let left = Vec::from_iter((0..count).map(|index| known.get(index).copied()));
    let share = (last.len() + 3) as f32 / (last.len() + left.len() + 6) as f32;
    let [last_area, left_area] = match is_wide || area.height < MIN_STACKED_HEIGHT {
        _ if last.is_empty() => [cards; 2],
        true => cards.columns_of([cards.width * share.max(0.26), FILL], 16.0),
        false => cards.rows(0.0),
    };
    let last = Vec::from_iter(last.iter().copied().map(Some));
    let face = if is_wide { Face::Full } else { Face::LargeIndex };
    if !last.is_empty() {
        draw_cards(canvas, &last, &texts.get("ending-last-play"), last_area, face, 0.0, seconds);
    }
    draw_cards(canvas, &left, &texts.get("ending-in-hand"), left_area, face, 0.5, seconds - 0.6);
}

fn draw_opponent(seen: &Seen, ending: Ending, canvas: &mut Canvas, area: Rect, seconds: f32, texts: &Texts) {
    let Some(name) = words::opponent(seen.setup, texts) else { return };
    let radius = (area.width * 0.42).min(area.height * 0.36);
    let center = area.center() - Vec2::Y * CAPTION_HEIGHT / 2.0;
    let has_won = Some(ending.winner) != seen.seat;
    // The winner bobs, and the loser sinks.
    let rest = 1.0 - (seconds / 2.0).min(1.0);
    let lift = if has_won { (seconds * 8.0).sin().abs() * rest } else { rest * rest };
    let at = center - Vec2::Y * 10.0 * lift;
    let mood = if has_won { Mood::Pleased } else { Mood::Worried };
    match seen.setup.rival() {
        Some(rival) => {
            art::portrait(canvas, rival, Some(Remark::on(seen).map_or(mood, Remark::mood)), at, radius)
        }
        None => art::robot(canvas, seen.setup.bot.unwrap_or_default(), mood, at, radius),
    }
    let caption = Rect::around(center + Vec2::Y * (radius + 20.0), area.width, CAPTION_HEIGHT);
    canvas.label(&name, caption, theme::STRONG.size(18.0).centered());
}

/// They spread out from a pile and turn over, one after another.
fn draw_cards(
    canvas: &mut Canvas,
    cards: &[Option<Card>],
    caption: &str,
    area: Rect,
    face: Face,
    shade: f32,
    seconds: f32,
) {
    let width = area.width - 8.0;
    let needed = art::CARD.width + MIN_STEPS[face as usize] * cards.len().saturating_sub(1) as f32;
    let tallest = ((area.height - CAPTION_HEIGHT - 8.0) / art::CARD.height).min(0.85);
    // Too many to be read stay face down.
    let is_legible = width / needed >= MIN_SCALE && tallest >= MIN_SCALE;
    let scale = if is_legible { tallest.min(width / needed) } else { tallest };
    let center = area.center() - Vec2::Y * CAPTION_HEIGHT / 2.0;
    let row = Row { center, scale, step: 48.0 * scale, width };
    for (index, &card) in cards.iter().enumerate() {
        let card = card.filter(|_| is_legible);
        let delay = 0.15 + 0.6 * index as f32 / cards.len() as f32;
        let turned = ((seconds - delay) / 0.35).clamp(0.0, 1.0);
        let spread = Ease::Out.at(((seconds + 0.6) / 0.7).clamp(0.0, 1.0));
        let at = center.lerp(row.slot(index, cards.len()), spread);
        let pose = Pose::face_down(at, scale).lerp(Pose { shade, ..Pose::face_up(at, scale) }, turned);
        if turned > 0.0 && turned < 1.0 {
            art::flying_card(canvas, card, pose, face);
        } else {
            art::card(canvas, card, pose, face);
        }
    }
    let below = center + Vec2::Y * (Row::card_height(scale) + CAPTION_HEIGHT + 6.0) / 2.0;
    let style = theme::CAPTION.size(17.0).color(theme::IVORY.alpha(0.85)).centered();
    canvas.label(caption, Rect::around(below, area.width, CAPTION_HEIGHT), style);
}
