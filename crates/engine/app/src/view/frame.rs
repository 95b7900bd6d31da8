//! When a view is drawn, and with what.

use crate::{Settings, Texts, Theme, page};
use parlor_core::{Rect, Seat, Vec2};

/// Whether time should pass for a match. See [`View::pace`](crate::View::pace).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pace {
    /// Things move by themselves: the match runs and every frame is drawn.
    Live,
    /// The view is still showing what happened, so time and bots wait.
    ///
    /// [`View::control`](crate::View::control) still runs, so that a player can skip the wait, and what it asks for is done.
    Busy,
    /// Nothing moves. Once the bots have nothing to do either, the game sleeps until there is input.
    Still,
}

/// What [`View::draw`](crate::View::draw) is told.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Drawing<'a> {
    /// How far the frame is from the tick before the latest to the latest, from 0 to 1.
    pub blend: f32,
    /// Where the pointer is now, while a person is playing.
    pub pointer: Option<Vec2>,
    /// The area of the stage, in the layout that the window has picked.
    pub stage: Rect,
    /// The seat that the match is shown from.
    pub seat: Seat,
    /// Whether a person is playing, rather than watching bots or a replay.
    pub is_playing: bool,
    /// The messages.
    pub texts: &'a Texts,
    /// The settings.
    pub settings: &'a Settings,
    /// The view's [theme](crate::View::theme).
    pub theme: &'a Theme,
}

impl Drawing<'_> {
    /// The top right corner of the stage, where the pause button lies over the match, and online the chat's button too.
    pub fn corner_buttons(&self) -> Rect {
        let page = page::area(self.stage);
        let pause = page::pause_button(page);
        let corner = Rect::spanning(pause.at(-1.25, 1.0), page.at(1.0, 0.0));
        page::scaled(corner, 1.0 / page::scale(self.stage))
    }
}

#[test]
fn the_corner_holds_both_buttons_in_the_units_of_any_stage() {
    let (settings, theme) = (Settings::default(), Theme::default());
    let texts = Texts::new(crate::Catalog::new(""), crate::Language::ENGLISH);
    let corner = |stage| {
        let (texts, settings, theme) = (&texts, &settings, &theme);
        Drawing { blend: 1.0, pointer: None, stage, seat: Seat(0), is_playing: true, texts, settings, theme }
            .corner_buttons()
    };
    assert_eq!(corner(Rect::new(0.0, 0.0, 1280.0, 720.0)), Rect::new(1165.0, 0.0, 115.0, 60.0));
    assert_eq!(corner(Rect::new(0.0, 0.0, 320.0, 180.0)), Rect::new(291.25, 0.0, 28.75, 15.0));
}
