//! The table's buttons and keys.

use parlor_engine::{Button, Control, Device, Key, Pad, Settings, Texts, Tick, Ui, theme};

use super::Table;
use super::practice::{START_OVER, TAKE_BACK};
use super::tabletop::Tabletop;
use crate::rules::Action;
use crate::view::{ladder, sounds};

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
const SURRENDER: Control = Control::new("surrender", Key::S).or(&[Button::Pad(Pad::Select)]);
pub(in crate::view) const COUNTER: Control = Control::new("counter", Key::C);
pub(in crate::view) const HISTORY: Control =
    Control::new("history", Key::L).or(&[Button::Pad(Pad::RightBumper)]);
pub(in crate::view) const CONTROLS: &[Control] =
    &[RAISE, CLEAR, PLAY, PASS, HINT, SURRENDER, COUNTER, HISTORY, TAKE_BACK, START_OVER];

const REFUSAL_SECONDS: f32 = 1.6;

/// What the table's controls need in a tick, offline or online.
pub(in crate::view) struct ControlContext<'a, 't> {
    pub(in crate::view) ui: &'a mut Ui,
    pub(in crate::view) tick: &'a mut Tick<'t>,
    pub(in crate::view) texts: &'a Texts,
    pub(in crate::view) settings: &'a Settings,
}

/// Which of a turn's buttons were pressed, or their keys.
pub(super) struct Wants {
    pub(super) hint: bool,
    pass: bool,
    play: bool,
}

impl ControlContext<'_, '_> {
    pub(super) fn pressed(&self, control: Control) -> bool {
        self.settings.is_pressed(control, self.tick.input)
    }

    pub(super) fn is_bound(&self, button: Button) -> bool {
        CONTROLS.iter().any(|&control| self.settings.binds(control, button))
    }
}

impl Table {
    /// Declares the history's button, and tells whether it or its key was pressed.
    pub(in crate::view) fn wants_history(&mut self, cx: &mut ControlContext) -> bool {
        self.move_to(cx.tick.stage);
        let Tabletop { seen, layout, .. } = &self.world.shared;
        if !layout.aids.history || self.is_dealing || seen.ending.is_some() {
            return false;
        }
        cx.ui.ignore_keyboard();
        let is_clicked = cx.ui.button(layout.history, &cx.texts.get("history-button"));
        !self.is_confirming_surrender && (is_clicked || cx.pressed(HISTORY))
    }

    /// Lets the player choose cards, and returns their action once they take a legal one.
    pub(in crate::view) fn control(&mut self, cx: &mut ControlContext) -> Option<Action> {
        self.move_to(cx.tick.stage);
        cx.ui.ignore_keyboard();
        if self.is_dealing || self.seen().ending.is_some() {
            return None;
        }
        let wants = self.turn_buttons(cx, true);
        let Tabletop { seen, picker, layout, .. } = &mut self.world.shared;
        let wants_surrender = cx.ui.button(layout.surrender, &cx.texts.get("surrender"));
        if self.is_confirming_surrender {
            return self.confirm_surrender(cx);
        }
        picker.control(seen, layout, cx);
        self.is_confirming_surrender = wants_surrender || cx.pressed(SURRENDER);
        if wants.hint {
            cx.tick.play(if picker.next_hint(seen) { sounds::PICK } else { theme::REFUSAL });
        }
        self.take_turn(&wants, cx)
    }

    pub(super) fn turn_buttons(&mut self, cx: &mut ControlContext, has_hints: bool) -> Wants {
        let Tabletop { seen, picker, layout, .. } = &mut self.world.shared;
        let texts = cx.texts;
        let can_play = seen.check_play(picker.raised()).is_ok();
        let [lower, hint, pass, play] = layout.buttons;
        // A finger has no right button.
        if (layout.is_phone() || texts.device() == Device::Touch)
            && cx.ui.enabled(!picker.raised().is_empty()).button(lower, &texts.get("lower-all"))
        {
            picker.lower_all();
        }
        let mut wants_hint =
            cx.ui.enabled(has_hints && seen.is_my_turn() && !self.must_pass).button(hint, &texts.get("hint"));
        let mut wants_pass = match cx.ui.enabled(seen.check_pass().is_ok()) {
            ui if self.must_pass => ui.primary_button(pass, &texts.get("cannot-beat")),
            ui => ui.button(pass, &texts.get("pass")),
        };
        let mut wants_play = cx.ui.enabled(can_play).primary_button(play, &texts.get("play-cards"));
        wants_hint |= has_hints && cx.pressed(HINT);
        wants_pass |= cx.pressed(PASS) || (cx.pressed(PLAY) && self.must_pass);
        wants_play |= cx.pressed(PLAY);
        Wants { hint: wants_hint, pass: wants_pass, play: wants_play }
    }

    /// The pass or play that the player wants, if it is legal. If not, they are told why.
    pub(super) fn take_turn(&mut self, wants: &Wants, cx: &mut ControlContext) -> Option<Action> {
        let Tabletop { seen, picker, .. } = &mut self.world.shared;
        let checked = if wants.pass {
            seen.check_pass().map(|()| Action::Pass)
        } else if wants.play {
            seen.check_play(picker.raised()).map(|_| Action::Play(picker.raised().to_vec()))
        } else {
            return None;
        };
        match checked {
            Ok(Action::Pass) => picker.lower_all(),
            Ok(_) => {}
            Err(refusal) => {
                cx.tick.play(theme::REFUSAL);
                self.refusal = Some((refusal, REFUSAL_SECONDS));
            }
        }
        checked.ok()
    }

    fn confirm_surrender(&mut self, cx: &mut ControlContext) -> Option<Action> {
        let texts = cx.texts;
        let points = self.seen().forfeit_points();
        let key = if self.seen().setup.daily.is_some() {
            "surrender-daily"
        } else if self.seen().setup.is_winnable() {
            "surrender-winnable"
        } else if ladder::is_match_at_stake(self.seen(), points) {
            "ladder-forfeit"
        } else {
            "surrender-body"
        };
        let body = texts.with(key, &[("points", points.into())]);
        let answers = [texts.get("surrender"), texts.get("cancel")];
        let answer = cx.ui.warning(&texts.get("surrender-title"), &body, &answers)?;
        self.is_confirming_surrender = false;
        (answer == 0).then_some(Action::Surrender)
    }
}
