//! One line of editable text.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::draw::{DrawCommand, FIELD_PADDING, Field};
use super::{Id, Role, Ui};
use parlor_core::Rect;
use parlor_runtime::{Button, Event, Input, Key, NextFrame, Request};

const BLINK_SECONDS: f32 = 0.55;

/// What happened in a [text field](Ui::text_field).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Edit {
    /// The text changed.
    pub changed: bool,
    /// Enter was pressed in it.
    pub submitted: bool,
}

/// The caret and selection of the field that has the focus, as byte offsets.
#[derive(Debug, Default)]
pub(super) struct Editor {
    field: Option<Id>,
    caret: usize,
    anchor: usize,
    idle_seconds: f32,
}

impl Editor {
    pub(super) fn next_blink(&self) -> NextFrame {
        NextFrame::In(BLINK_SECONDS - self.idle_seconds % BLINK_SECONDS)
    }

    fn selection(&self) -> Range<usize> {
        self.caret.min(self.anchor)..self.caret.max(self.anchor)
    }

    fn move_to(&mut self, caret: usize, selects: bool) {
        self.caret = caret;
        self.idle_seconds = 0.0;
        if !selects {
            self.anchor = caret;
        }
    }

    /// The selection's end, or else the next character's, in one direction.
    fn neighbour(&self, text: &str, forwards: bool, selects: bool) -> usize {
        match (forwards, self.caret != self.anchor && !selects) {
            (true, true) => self.selection().end,
            (false, true) => self.selection().start,
            (true, false) => self.caret + text[self.caret..].graphemes(true).next().map_or(0, str::len),
            (false, false) => self.caret - text[..self.caret].graphemes(true).next_back().map_or(0, str::len),
        }
    }

    fn replace_selection(&mut self, text: &mut String, typed: &str, max_characters: usize) {
        let selection = self.selection();
        text.replace_range(selection.clone(), "");
        let room = max_characters.saturating_sub(text.chars().count());
        let typed: String = typed.chars().filter(|c| !c.is_control()).take(room).collect();
        text.insert_str(selection.start, &typed);
        self.move_to(selection.start + typed.len(), false);
    }

    fn press(&mut self, key: Key, input: &Input, text: &mut String, requests: &mut Vec<Request>) {
        let selects = input.shift();
        match key {
            Key::Left | Key::Right => self.move_to(self.neighbour(text, key == Key::Right, selects), selects),
            Key::Home => self.move_to(0, selects),
            Key::End => self.move_to(text.len(), selects),
            Key::Backspace | Key::Delete => {
                if self.caret == self.anchor {
                    self.caret = self.neighbour(text, key == Key::Delete, true);
                }
                self.replace_selection(text, "", 0);
            }
            _ if input.command() => self.shortcut(input.letter(key), text, requests),
            _ => {}
        }
    }

    fn shortcut(&mut self, letter: Option<char>, text: &mut String, requests: &mut Vec<Request>) {
        match letter {
            Some('A') => {
                self.anchor = 0;
                self.caret = text.len();
            }
            Some('V') => requests.push(Request::Paste),
            Some('C' | 'X') if self.caret != self.anchor => {
                requests.push(Request::Copy(text[self.selection()].to_owned()));
                if letter == Some('X') {
                    self.replace_selection(text, "", 0);
                }
            }
            _ => {}
        }
    }
}

impl Ui {
    /// One line of text to type, of at most `max_characters`, with input methods and the clipboard.
    #[track_caller]
    pub fn text_field(
        &mut self,
        area: Rect,
        placeholder: &str,
        text: &mut String,
        max_characters: usize,
    ) -> Edit {
        let area = self.to_page(area);
        let (id, response) = self.declare(area, Role::Text, |_| true);
        let mut field = Field {
            text: 0..0,
            placeholder: self.store_text(placeholder),
            selection: 0..0,
            composing: 0..0,
            caret: None,
            shows_caret: false,
            response,
        };
        let mut edit = Edit::default();
        if self.focus != Some(id) {
            field.text = self.store_text(text);
            self.editor.field = self.editor.field.filter(|field| *field != id);
            self.draw_list.push((area, DrawCommand::Field(field)));
            return edit;
        }

        let editor = &mut self.editor;
        let before = text.clone();
        if editor.field.replace(id) != Some(id) {
            editor.move_to(text.len(), false);
        }
        // The program may have changed the text since the last tick.
        editor.caret = text.floor_char_boundary(editor.caret);
        editor.anchor = text.floor_char_boundary(editor.anchor);
        editor.idle_seconds += self.dt;
        if response.pressed || response.held {
            let inner = area.inset_by(FIELD_PADDING, 0.0);
            let width = |text| self.theme.body_width(text) * self.text_snap.get().unwrap_or(1.0);
            let scrolled = (width(&text[..editor.caret]) - inner.width).max(0.0);
            let x = self.press_position.x + response.drag.x - inner.x + scrolled;
            let distance = |offset: &usize| (width(&text[..*offset]) - x).abs();
            let offsets = text.grapheme_indices(true).map(|(offset, _)| offset).chain([text.len()]);
            editor.move_to(
                offsets.min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(0),
                !response.pressed,
            );
        }
        for event in self.input.events() {
            match event {
                Event::Text(typed) => editor.replace_selection(text, typed, max_characters),
                Event::Down(Button::Key(key)) => editor.press(*key, &self.input, text, &mut self.requests),
                _ => {}
            }
        }
        for key in [Key::Left, Key::Right, Key::Backspace, Key::Delete] {
            if self.input.repeated(key) && !self.input.pressed(key) {
                editor.press(key, &self.input, text, &mut self.requests);
            }
        }
        edit.changed = *text != before;
        edit.submitted = self.input.pressed(Key::Enter);

        let caret = editor.caret;
        let composing = self.input.composing();
        field.shows_caret = editor.idle_seconds % (2.0 * BLINK_SECONDS) < BLINK_SECONDS;
        field.selection = if composing.is_empty() { editor.selection() } else { 0..0 };
        field.composing = caret..caret + composing.len();
        field.caret = Some(caret + composing.len());
        field.text = self.store_text(&[&text[..caret], composing, &text[caret..]].concat());
        self.draw_list.push((area, DrawCommand::Field(field)));
        edit
    }
}
