//! The pictures of How to play.

use parlor_engine::{Canvas, Device, FILL, HelpPage, Rect, Texts, Vec2, theme, vec2};

use super::art::{self, Face, Pose, Row};
use super::words;
use crate::rules::{Card, Kind};

pub(super) const PAGES: &[HelpPage] = &[
    HelpPage::new("goal").picture(ranks),
    HelpPage::new("plays").picture(plays),
    HelpPage::new("turns").picture(beating),
    HelpPage::new("choosing").picture(choosing),
    HelpPage::new("tables").picture(hidden),
];

fn cards(names: &str) -> Vec<Card> {
    names.split(' ').filter_map(|name| name.parse().ok()).collect()
}

/// A help picture does not know the stage's size, so touch input is taken to mean a phone.
fn face(texts: &Texts) -> Face {
    if texts.device() == Device::Touch { Face::LargeIndex } else { Face::Full }
}

fn background(canvas: &mut Canvas, area: Rect) {
    canvas.rounded_rect(area, theme::CORNER, theme::FELT.darken(0.3));
}

fn caption(canvas: &mut Canvas, text: &str, at: Vec2) {
    canvas.text(text, at, theme::STRONG.size(17.0).centered());
}

fn ranks(canvas: &mut Canvas, area: Rect, texts: &Texts) {
    background(canvas, area);
    let row = |down| Row { center: area.at(0.5, down), scale: 0.8, step: 48.0, width: area.width - 40.0 };
    art::row(canvas, &cards("3S 4H 5C 6D 7S 8H 9C TD"), row(0.3), face(texts));
    art::row(canvas, &cards("JS QH KC AD 2S B R"), row(0.7), face(texts));
    canvas.text(&texts.get("help-lowest"), area.at(0.05, 0.08), theme::STRONG.size(17.0));
    canvas.text(&texts.get("help-highest"), area.at(0.92, 0.92), theme::STRONG.size(17.0).right());
}

fn plays(canvas: &mut Canvas, area: Rect, texts: &Texts) {
    const EXAMPLES: [(Kind, &str); 8] = [
        (Kind::Single, "KH"),
        (Kind::Pair, "8S 8D"),
        (Kind::Triple, "QS QH QC"),
        (Kind::Straight, "5H 6S 7D 8C 9H"),
        (Kind::PairRun, "3S 3H 4C 4D"),
        (Kind::TripleRun, "TS TH TD JS JC JD"),
        (Kind::Bomb, "7S 7H 7C 7D"),
        (Kind::Rocket, "B R"),
    ];
    background(canvas, area);
    for (index, (kind, names)) in EXAMPLES.into_iter().enumerate() {
        let description = texts.get(&format!("kind-{}-about", kind.name()));
        let style = theme::CAPTION.color(theme::IVORY.alpha(0.75));
        let picture = if area.width > area.height {
            // On a sideways phone this leaves the second row in sight, to show that there is more.
            let rows = Rect { height: area.height.min(404.0), ..area };
            let cell = rows.inset(theme::GAP).row(index / 4, 2, 0.0).column(index % 4, 4, theme::GAP);
            let [picture, name, about, _] = cell.rows_of([FILL, 26.0, 22.0, 14.0], 0.0);
            canvas.label(&description, about, style.centered());
            caption(canvas, &words::kind(kind, texts), name.center());
            picture
        } else {
            let line = area.inset(theme::GAP).row(index, EXAMPLES.len(), 0.0);
            let [picture, text] = line.columns_of([216.0, FILL], theme::GAP);
            let [_, name, about, _] = text.rows_of([FILL, 30.0, 48.0, FILL], 0.0);
            canvas.label(&words::kind(kind, texts), name, theme::STRONG);
            canvas.paragraph(&description, about, style);
            picture
        };
        let row = Row { center: picture.center(), scale: 0.7, step: 27.0, width: picture.width };
        art::row(canvas, &cards(names), row, face(texts));
    }
}

fn beating(canvas: &mut Canvas, area: Rect, texts: &Texts) {
    background(canvas, area);
    let pairs = [("9S 9H", "6C 6D"), ("5S 5H 5C 5D", "TS JH QC KD AS"), ("B R", "2S 2H 2C 2D")];
    for ((higher, lower), line) in pairs.into_iter().zip(area.inset(theme::GAP).rows::<3>(0.0)) {
        let row = |across| Row { center: line.at(across, 0.5), scale: 0.66, step: 24.0, width: 170.0 };
        art::row(canvas, &cards(higher), row(0.2), face(texts));
        caption(canvas, &texts.get("help-beats"), line.at(0.48, 0.5));
        art::row(canvas, &cards(lower), row(0.79), face(texts));
    }
}

fn choosing(canvas: &mut Canvas, area: Rect, texts: &Texts) {
    background(canvas, area);
    let hand = cards("3H 5S 6D 6C 7H 8S 9D QC 2H");
    let raised = [1, 2, 4, 5, 6];
    let row = Row { center: area.at(0.5, 0.48), scale: 1.0, step: 40.0, width: area.width - 36.0 };
    for (index, &card) in hand.iter().enumerate() {
        let lift = if raised.contains(&index) { 26.0 } else { 0.0 };
        art::card(
            canvas,
            Some(card),
            Pose::face_up(row.slot(index, hand.len()) - Vec2::Y * lift, 1.0),
            face(texts),
        );
    }
    let [from, to] = [1, 6].map(|index| row.slot(index, hand.len()) + vec2(-38.0, 112.0));
    canvas.line(from, to, 4.0, theme::ACCENT);
    canvas.circle(from, 8.0, theme::ACCENT);
    canvas.polygon(&[to + vec2(14.0, 0.0), to + vec2(-4.0, -11.0), to + vec2(-4.0, 11.0)], theme::ACCENT);
}

fn hidden(canvas: &mut Canvas, area: Rect, texts: &Texts) {
    background(canvas, area);
    let row = |down| Row { center: area.at(0.5, down), scale: 0.62, step: 21.0, width: area.width - 30.0 };
    let hand = cards("3H 4S 4D 5C 6H 7S 7D 8C 9S TH JC JD QH KS AC AD 2S R");
    for index in 0..hand.len() {
        art::card(canvas, None, Pose::face_down(row(0.17).slot(index, hand.len()), 0.62), face(texts));
    }
    for depth in 0..6 {
        art::card(
            canvas,
            None,
            Pose::face_down(area.at(0.36, 0.51) - Vec2::splat(depth as f32 * 1.5), 0.62),
            face(texts),
        );
    }
    canvas.text(&texts.with("unseen", &[("count", 18.into())]), area.at(0.48, 0.5), theme::STRONG.size(17.0));
    art::row(canvas, &hand, row(0.83), face(texts));
}
