//! The large die in the panel.

use parlor_engine::{Canvas, Context, Ease, Object, Rect, Vec2, theme};

use super::state::{Shown, TICK_SECONDS};
use super::steps::SETTLE_SECONDS;
use crate::rules::{Event, Walk};
use crate::view::sounds;

/// A die that is left spinning falls silent after this long.
const MAX_RATTLE_SECONDS: f32 = 4.0;

#[derive(Clone)]
pub(super) struct Die {
    /// The faces that it shows in turn. Empty unless it spins.
    spinning_faces: Vec<u8>,
    resting_face: u8,
    pub(super) seconds_spun: f32,
    seconds_since_stop: f32,
}

impl Die {
    pub(super) fn new(walk: &Walk) -> Self {
        Self {
            spinning_faces: spinning_faces(walk).to_vec(),
            resting_face: resting_face(walk, 0),
            seconds_spun: 0.0,
            seconds_since_stop: 0.0,
        }
    }
}

fn spinning_faces(walk: &Walk) -> &[u8] {
    walk.spinning.map_or(&[], |die| walk.setup.board.draft().faces(die))
}

/// The face that was last rolled, or the last face of `die` if that is another die.
fn resting_face(walk: &Walk, die: usize) -> u8 {
    let faces = walk.setup.board.draft().faces(die);
    let last_roll = walk.turns.last().filter(|turn| turn.die == die || walk.standings.is_over());
    last_roll.map_or(faces[faces.len() - 1], |turn| turn.face)
}

/// How many times the face has changed after spinning for `seconds`.
fn flips(seconds: f32, shown: &Shown) -> usize {
    let seconds_per_face = if shown.reduced_motion { 0.4 } else { 0.085 };
    (seconds / seconds_per_face) as usize
}

impl Object<Shown> for Die {
    fn update(&mut self, cx: &mut Context<Self, Shown>, dt: f32) {
        let walk = cx.tick.walk;
        for event in cx.tick.events {
            match event {
                Event::Spun => self.seconds_spun = 0.0,
                Event::Settled(_) => {
                    self.seconds_since_stop = 0.0;
                    cx.tick.play(sounds::SETTLE);
                }
                Event::Hinted => {}
            }
        }
        spinning_faces(walk).clone_into(&mut self.spinning_faces);
        self.resting_face = resting_face(walk, cx.tick.chosen_die);
        self.seconds_since_stop += dt;
        // Online and in a replay, the next roll can begin while this one is still being shown.
        if walk.spinning.is_some() && cx.shared.turn.is_none() {
            let before = flips(self.seconds_spun, cx.shared);
            self.seconds_spun += dt;
            if flips(self.seconds_spun, cx.shared) != before && self.seconds_spun < MAX_RATTLE_SECONDS {
                cx.tick.play(sounds::RATTLE.semitones((before % 3) as f32));
            }
        }
    }
}

impl Die {
    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect, shown: &Shown, blend: f32) {
        let (face, angle, lift) = match (shown.turn, self.spinning_faces.as_slice()) {
            (Some(turn), _) => {
                let progress = self.seconds_since_stop / SETTLE_SECONDS;
                (turn.face, -1.4 * (1.0 - Ease::Back.at(progress)), 1.0 - Ease::Bounce.at(progress))
            }
            (None, []) => (self.resting_face, 0.0, 0.0),
            (None, faces) => {
                let seconds = self.seconds_spun + blend * TICK_SECONDS;
                (faces[flips(seconds, shown) % faces.len()], seconds * 11.0, Ease::Out.at(seconds * 6.0))
            }
        };
        let angle = if shown.reduced_motion { 0.0 } else { angle };
        let lift = if shown.reduced_motion { 0.0 } else { lift };
        let light = if shown.standings.is_race() {
            shown.figures[shown.standings.turn].coat()
        } else {
            theme::ACCENT
        };
        let size = (area.height.min(area.width) * 0.62).min(132.0);
        canvas.glow(area.center(), size * 1.1, light.alpha(0.14 + 0.14 * lift));
        theme::die(canvas, area.center() - Vec2::Y * size * (0.05 + 0.08 * lift), size, angle, face);
    }
}
