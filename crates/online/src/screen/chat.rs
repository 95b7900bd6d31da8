//! The set phrases and faces: choosing one, and showing those that come.

use std::collections::VecDeque;

use parlor_engine::theme::{CONTROL_HEIGHT, GAP};
use parlor_engine::{Canvas, Ease, FILL, Icon, NextFrame, Rect, Seat, Texts, Theme, Tick, Ui, Vec2, vec2};
use parlor_net::{Kind, Name, Phrase, Table};

use super::layout::{Shape, stack_height, with_corner};
use super::ornament::{Ornaments, draw_face};

const WORDS: [(Phrase, &str); 6] = [
    (Phrase::Hello, "say-hello"),
    (Phrase::GoodLuck, "say-good-luck"),
    (Phrase::WellPlayed, "say-well-played"),
    (Phrase::Thanks, "say-thanks"),
    (Phrase::OneMoment, "say-one-moment"),
    (Phrase::Goodbye, "say-goodbye"),
];
const FACES: [Phrase; 4] = [Phrase::Smile, Phrase::Laugh, Phrase::Surprise, Phrase::Tears];
const SHOWN_SECONDS: f32 = 4.0;
const FADE_SECONDS: f32 = 0.2;
const MAX_SHOWN: usize = 4;
const BUBBLE_HEIGHT: f32 = 44.0;
/// The server's limit and a little more, since jitter bunches messages together.
const SECONDS_PER_PHRASE: f32 = Phrase::INTERVAL.as_secs_f32() + 0.5;

pub(super) enum Choice {
    Say(Phrase),
    Close,
}

struct Bubble {
    name: Name,
    phrase: Phrase,
    age: f32,
}

#[derive(Default)]
pub(super) struct Chat {
    bubbles: VecDeque<Bubble>,
    /// How many phrases count against the limit now.
    spent: f32,
    is_muted: bool,
}

fn words(phrase: Phrase) -> Option<&'static str> {
    WORDS.iter().find(|words| words.0 == phrase).map(|words| words.1)
}

impl Chat {
    pub(super) fn hear<K: Kind>(
        &mut self,
        table: &Table<K>,
        seat: Seat,
        phrase: Phrase,
        theme: &Theme,
        tick: &mut Tick,
    ) {
        let is_known = words(phrase).is_some() || FACES.contains(&phrase);
        let is_wanted = is_known && (!self.is_muted || table.seat == Some(seat));
        let Some(player) = table.players.get(seat.index()).filter(|_| is_wanted) else { return };
        if self.bubbles.len() == MAX_SHOWN {
            self.bubbles.pop_front();
        }
        self.bubbles.push_back(Bubble { name: player.name.clone(), phrase, age: 0.0 });
        tick.play(theme.step.clone().gain(2.0));
    }

    pub(super) fn update(&mut self, dt: f32) {
        self.spent = (self.spent - dt / SECONDS_PER_PHRASE).max(0.0);
        self.bubbles.retain_mut(|bubble| {
            bubble.age += dt;
            bubble.age < SHOWN_SECONDS
        });
    }

    pub(super) fn pick(&mut self, ornaments: &mut Ornaments, texts: &Texts, ui: &mut Ui) -> Option<Choice> {
        let shape = Shape::of(ui);
        let per_row = if shape == Shape::Narrow { 2 } else { 3 };
        let words_height = stack_height(WORDS.len() / per_row);
        let content = shape.panel(ui, 600.0, words_height + 64.0 + 2.0 * CONTROL_HEIGHT + 3.0 * GAP);
        let [heading, phrases, faces, mute] =
            content.rows_of([CONTROL_HEIGHT, words_height, FILL, CONTROL_HEIGHT], GAP);
        let [title, close] = with_corner(heading);
        let may_speak = self.spent + 1.0 <= Phrase::BURST as f32;
        ui.label(
            title,
            &texts.get(if may_speak { "chat" } else { "chat-wait" }),
            ui.theme().heading().size(28.0),
        );
        let mut said = None;
        for (index, (phrase, label)) in WORDS.into_iter().enumerate() {
            if ui.enabled(may_speak).button(phrases.cell(index, WORDS.len(), per_row, GAP), &texts.get(label))
            {
                said = Some(phrase);
            }
        }
        for (face, area) in FACES.into_iter().zip(faces.columns::<4>(GAP)) {
            ornaments.faces.push((area, face, may_speak));
            if ui.enabled(may_speak).button(area, "") {
                said = Some(face);
            }
        }
        ui.toggle(mute, &texts.get("chat-mute"), &mut self.is_muted);
        self.spent += f32::from(said.is_some());
        let is_closed = ui.icon_button(close, Icon::Close) || ui.back();
        said.map(Choice::Say).or(is_closed.then_some(Choice::Close))
    }

    /// Down the right edge, under the buttons in the corner.
    pub(super) fn draw(&self, canvas: &mut Canvas, page: Rect, theme: &Theme, texts: &Texts) {
        let name_style = theme.strong().size(17.0).color(theme.accent);
        let style = theme.body().size(19.0);
        for (index, Bubble { name, phrase, age }) in self.bubbles.iter().enumerate() {
            let text = words(*phrase).map(|key| texts.get(key));
            let name_width = canvas.text_width(name.as_str(), name_style).min(180.0);
            let said_width = text.as_ref().map_or(32.0, |text| canvas.text_width(text, style));
            let width = name_width + said_width + 46.0;
            let y = 76.0 + index as f32 * (BUBBLE_HEIGHT + 8.0);
            let bubble = Rect::new(page.right() - 16.0 - width, y, width, BUBBLE_HEIGHT);
            let shown = Ease::Out.at(age.min(SHOWN_SECONDS - age) / FADE_SECONDS);
            canvas.scope(|canvas| {
                canvas.opacity(shown);
                canvas.translate(Vec2::X * 16.0 * (1.0 - shown));
                canvas.rounded_rect(bubble, theme.corner, theme.control);
                canvas.outline(bubble, theme.corner, 1.0, theme.text.alpha(0.2));
                let start = bubble.at(0.0, 0.5) + vec2(17.0, 0.0);
                canvas.text(name.as_str(), start, name_style.fit(name_width + 1.0));
                let at = start + vec2(name_width + 12.0, 0.0);
                match &text {
                    Some(text) => _ = canvas.text(text, at, style),
                    None => draw_face(canvas, *phrase, at + vec2(16.0, 0.0), 16.0),
                }
            });
        }
    }

    pub(super) fn next_frame(&self) -> NextFrame {
        // The screen's polling is the longest that a fade can be missed by.
        let is_fading = |bubble: &Bubble| bubble.age.min(SHOWN_SECONDS - bubble.age) < 2.0 * FADE_SECONDS;
        NextFrame::while_moving(self.bubbles.iter().any(is_fading))
    }
}
