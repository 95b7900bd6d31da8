//! The sign on the felt that gives the house rules, and opens them.

use parlor_engine::figures::grouped;
use parlor_engine::{Canvas, Color, Response, TextStyle, Texts, Vec2, theme};

use super::layout::Layout;
use crate::rules::House;
use crate::view::art::{GOLD, PRINT};

/// `chosen` is the house that the player wants, at a table where that can be changed.
pub(super) fn draw(
    chosen: Option<House>,
    response: Response,
    canvas: &mut Canvas,
    layout: &Layout,
    texts: &Texts,
) {
    let Some(area) = layout.placard() else { return };
    let house = layout.house;
    let is_due = chosen.is_some_and(|chosen| chosen != house);
    let odds = texts.with("felt-odds-limit", &[("odds", house.odds.to_string().into())]);
    let title = texts.get("house-rules").to_uppercase();
    let style = TextStyle::new(16.0, GOLD).bold().centered().fit(area.width - 20.0);
    let sign = area.inset(if layout.phone.is_some() { 5.0 } else { 0.0 });
    if chosen.is_some() {
        canvas.rounded_rect(sign, 8.0, Color::BLACK.alpha(0.26));
        canvas.rounded_rect(sign, 8.0, theme::IVORY.alpha(0.14 * response.highlight));
        canvas.outline(sign, 8.0, 1.2 + 1.3 * response.highlight, GOLD.alpha(0.5 + 0.5 * response.highlight));
    }
    let limit = |key, chips| texts.with(key, &[("limit", grouped(chips).into())]);
    let minimum = (house.minimum > 1).then(|| limit("felt-minimum", house.minimum));
    if layout.phone.is_some() {
        // A tap may stake more than its chip, and this says why.
        let title = minimum.unwrap_or(title);
        let second = if is_due { texts.get("felt-house-due-short").into_owned() } else { odds };
        canvas.text(&title, area.center() - Vec2::Y * 11.0, style.color(PRINT));
        canvas.text(&second, area.center() + Vec2::Y * 11.0, style);
        return;
    }
    let mut parts = vec![odds];
    parts.extend(minimum);
    parts.extend(house.maximum.map(|maximum| limit("felt-maximum", maximum)));
    if is_due {
        parts = vec![texts.get("felt-house-due").into_owned()];
    } else if chosen.is_some() {
        parts.insert(0, title);
    }
    canvas.text(&parts.join("  ·  "), area.center(), style.size(14.0));
}
