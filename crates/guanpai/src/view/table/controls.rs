//! The table's buttons and keys.

use parlor_engine::{Button, Control, Key, Pad, theme};

use super::layout::{BUTTONS, SURRENDER};
use super::{Desk, Table};
use crate::view::sounds;
use crate::{Action, Refusal};

pub(super) const RAISE: Control = Control::new("raise", Key::Space).or(&[
    Button::Key(Key::Up),
    Button::Pad(Pad::Up),
    Button::Pad(Pad::South),
]);
pub(super) const CLEAR: Control =
    Control::new("clear", Key::Down).or(&[Button::Key(Key::Backspace), Button::Pad(Pad::Down)]);
pub(super) const PLAY: Control = Control::new("play", Key::Enter).or(&[Button::Pad(Pad::West)]);
pub(super) const PASS: Control = Control::new("pass", Key::P).or(&[Button::Pad(Pad::LeftBumper)]);
pub(super) const HINT: Control =
    Control::new("hint", Key::H).or(&[Button::Key(Key::Tab), Button::Pad(Pad::North)]);
const GIVE_UP: Control = Control::new("surrender", Key::S).or(&[Button::Pad(Pad::Select)]);
pub(in crate::view) const CONTROLS: &[Control] = &[RAISE, CLEAR, PLAY, PASS, HINT, GIVE_UP];

impl Desk<'_, '_> {
    pub(super) fn pressed(&self, control: Control) -> bool {
        self.tick.input.presses().any(|(button, _)| self.settings.binds(control, button))
    }

    pub(super) fn is_bound(&self, button: Button) -> bool {
        CONTROLS.iter().any(|&control| self.settings.binds(control, button))
    }
}

impl Table {
    /// Lets the player choose cards, and gives the action that they settle on. It is always a legal one.
    pub(in crate::view) fn control(&mut self, desk: &mut Desk) -> Option<Action> {
        desk.ui.ignore_keyboard();
        if self.is_dealing() || self.seen.ending.is_some() {
            return None;
        }
        let (texts, is_my_turn) = (desk.texts, self.seen.is_my_turn());
        let play = self.seen.check_play(self.picker.raised());
        let [hint_area, pass_area, play_area] = BUTTONS.columns(theme::GAP);
        let mut wants_hint =
            desk.ui.enabled(is_my_turn && !self.must_pass).button(hint_area, &texts.get("hint"));
        let mut wants_pass = match desk.ui.enabled(self.seen.check_pass().is_ok()) {
            ui if self.must_pass => ui.primary_button(pass_area, &texts.get("pass")),
            ui => ui.button(pass_area, &texts.get("pass")),
        };
        let mut wants_play =
            desk.ui.enabled(play.is_ok()).primary_button(play_area, &texts.get("play-cards"));
        let wants_out = desk.ui.button(SURRENDER, &texts.get("surrender"));
        if self.is_confirming_surrender {
            return self.confirm_surrender(desk);
        }

        self.picker.control(&self.seen, desk);
        self.is_confirming_surrender = wants_out || desk.pressed(GIVE_UP);
        wants_hint |= desk.pressed(HINT);
        wants_pass |= desk.pressed(PASS) || (desk.pressed(PLAY) && self.must_pass);
        wants_play |= desk.pressed(PLAY);
        if wants_hint {
            desk.tick.play(if self.picker.next_hint(&self.seen) { sounds::PICK } else { theme::REFUSAL });
        }
        let checked = match (wants_pass, wants_play) {
            (true, _) => self.seen.check_pass().map(|()| Action::Pass),
            (_, true) => self
                .seen
                .check_play(self.picker.raised())
                .map(|_| Action::Play(self.picker.raised().to_vec())),
            _ => return None,
        };
        if checked == Ok(Action::Pass) {
            self.picker.lower_all();
        }
        checked.map_err(|refusal| self.refuse(refusal, desk)).ok()
    }

    fn refuse(&mut self, refusal: Refusal, desk: &mut Desk) {
        desk.tick.play(theme::REFUSAL);
        self.refusal = Some((refusal, super::REFUSAL_SECONDS));
    }

    fn confirm_surrender(&mut self, desk: &mut Desk) -> Option<Action> {
        let texts = desk.texts;
        let body = texts.with("surrender-body", &[("points", self.forfeit().into())]);
        let answer = desk.ui.dialog(
            &texts.get("surrender-title"),
            &body,
            &[texts.get("surrender"), texts.get("cancel")],
        )?;
        self.is_confirming_surrender = false;
        (answer == 0).then_some(Action::Surrender)
    }
}
