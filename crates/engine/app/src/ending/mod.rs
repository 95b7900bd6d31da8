//! What is staged as a match ends: the view's picture, the podium and the confetti.

mod confetti;
mod podium;

pub use podium::Standing;

use crate::{Outcome, Session, Texts, Theme, Verdict, View};
use parlor_canvas::Canvas;
use parlor_core::{Rect, Rules, Seat};
use parlor_runtime::NextFrame;

/// What [`View::draw_ending`] and [`View::draw_figure`] are told.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Ending<'a> {
    /// Since the result appeared. It stops at [`SECONDS`](Self::SECONDS), and with reduced motion it starts there.
    pub seconds: f32,
    /// How the match went for `seat`.
    pub verdict: Verdict,
    /// The seat that the match is shown from.
    pub seat: Seat,
    /// The messages.
    pub texts: &'a Texts,
    /// The view's [theme](View::theme).
    pub theme: &'a Theme,
}

impl Ending<'_> {
    /// How long an ending moves. Its picture should have come to rest by then.
    pub const SECONDS: f32 = 5.0;
}

/// An ending as it plays, for a result screen.
#[derive(Clone, Debug)]
pub struct Ceremony {
    verdict: Verdict,
    seat: Seat,
    standings: Vec<Standing>,
    has_picture: bool,
    has_confetti: bool,
    seconds: f32,
}

impl Ceremony {
    /// Starts the ending of a match whose outcome for `seat` is `outcome`.
    pub fn new(outcome: &Outcome, seat: Seat, reduced_motion: bool) -> Self {
        Self {
            verdict: outcome.verdict,
            seat,
            standings: outcome.standings.clone(),
            has_picture: outcome.has_picture || !outcome.standings.is_empty(),
            has_confetti: outcome.verdict.is_celebrated(),
            seconds: if reduced_motion { Ending::SECONDS } else { 0.0 },
        }
    }

    /// Whether [`draw_picture`](Self::draw_picture) has anything to show.
    pub fn has_picture(&self) -> bool {
        self.has_picture
    }

    /// Advances it by a tick.
    pub fn update(&mut self, dt: f32) {
        self.seconds = (self.seconds + dt).min(Ending::SECONDS);
    }

    /// When it needs its next frame.
    pub fn next_frame(&self) -> NextFrame {
        NextFrame::while_moving((self.has_picture || self.has_confetti) && self.seconds < Ending::SECONDS)
    }

    /// Throws confetti even if the match was lost, as for a new best.
    pub(crate) fn celebrate(&mut self) {
        self.has_confetti = true;
    }

    /// Draws the view's picture and the podium in `area` of a panel.
    pub fn draw_picture<V: View>(
        &self,
        session: &Session<V>,
        seen: &<V::Rules as Rules>::Seen,
        canvas: &mut Canvas,
        area: Rect,
    ) {
        let Session { view, texts, theme, .. } = session;
        let ending = &Ending { seconds: self.seconds, verdict: self.verdict, seat: self.seat, texts, theme };
        self.draw_framed(
            canvas,
            area,
            ending,
            &|canvas| view.draw_ending(seen, canvas, area, ending),
            &|canvas, seat, area| view.draw_figure(seen, seat, canvas, area, ending),
        );
    }

    fn draw_framed(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        ending: &Ending,
        draw_picture: &dyn Fn(&mut Canvas),
        draw_figure: &dyn Fn(&mut Canvas, Seat, Rect),
    ) {
        let theme = ending.theme;
        canvas.scope(|canvas| {
            canvas.clip(area);
            canvas.rect(area, theme.background);
            canvas.scope(draw_picture);
            podium::draw(canvas, area, &self.standings, ending, draw_figure);
        });
        // The panel's own colour is what rounds the corners.
        canvas.outline(area.inset(-2.5), theme.radius(15.0).min(15.0), 7.0, theme.panel);
    }

    /// Draws the confetti over `area`, if there is cause for any.
    pub fn draw_confetti(&self, canvas: &mut Canvas, area: Rect, theme: &Theme) {
        if self.has_confetti && self.seconds < Ending::SECONDS {
            confetti::draw(canvas, area, theme, self.seconds);
        }
    }
}
