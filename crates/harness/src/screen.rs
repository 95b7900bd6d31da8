//! Reads and checks what a game draws.

use std::path::Path;

use parlor_engine::{Game, Image, Rect};

use crate::Harness;

impl<G: Game> Harness<G> {
    /// Where the topmost line of text that reads `text` is.
    pub fn find(&mut self, text: &str) -> Option<Rect> {
        self.transcript().into_iter().rfind(|(line, _)| line == text).map(|(_, area)| area)
    }

    /// Every line of text that is drawn and not under a panel, from the bottom layer up.
    pub fn text(&mut self) -> Vec<String> {
        self.transcript().into_iter().map(|(line, _)| line).collect()
    }

    /// Whether `text` is drawn, as part of a line or across wrapped ones.
    pub fn shows(&mut self, text: &str) -> bool {
        let without_spaces = |text: &str| text.split_whitespace().collect::<String>();
        without_spaces(&self.text().concat()).contains(&without_spaces(text))
    }

    /// Fails unless the screen [shows](Self::shows) `text`.
    #[track_caller]
    pub fn assert_shows(&mut self, text: &str) -> &mut Self {
        assert!(self.shows(text), "{text:?} is not on the screen, which shows {:?}", self.text());
        self
    }

    /// Draws a frame. Fails on a missing message, or a character that the embedded fonts lack.
    #[track_caller]
    pub fn screenshot(&mut self) -> Image {
        self.runner.draw_latest(&mut self.canvas);
        let missing: String = self.canvas.take_missing_characters().collect();
        if !missing.is_empty() {
            let mut lines = self.text();
            lines.retain(|line| line.contains(|character| missing.contains(character)));
            panic!("a message or a glyph is missing ({missing}) in {lines:?}");
        }
        self.canvas.to_image()
    }

    /// Compares a [screenshot](Self::screenshot) with a PNG. See [`assert_picture`](crate::assert_picture).
    #[track_caller]
    pub fn assert_looks_like(&mut self, reference: impl AsRef<Path>) -> &mut Self {
        crate::assert_picture(&self.screenshot(), reference);
        self
    }

    /// Each line of text, and where it is on the stage.
    pub(crate) fn transcript(&mut self) -> Vec<(String, Rect)> {
        let mut lines = self.canvas.transcribe(|canvas| self.runner.draw_latest(canvas));
        self.canvas.take_missing_characters().for_each(drop);
        if let Some(to_stage) = self.runner.stage_transform().inverse() {
            for (_, area) in &mut lines {
                *area = to_stage.bounds_of(*area);
            }
        }
        lines
    }
}
