//! Turns clicks and keys into choices of die, rolls and hints.

use parlor_engine::{Button, Control, Key, Mouse, Pad, Play, theme};

use super::Homeward;
use super::pads::Pads;
use super::play_layout::PlayLayout;
use crate::board::MAX_SPARES;
use crate::rules::{Action, Walk};

pub(super) const ROLL: Control =
    Control::new("roll", Key::Space).or(&[Button::Key(Key::Enter), Button::Pad(Pad::South)]);
pub(super) const NEXT_DIE: Control =
    Control::new("next", Key::Down).or(&[Button::Key(Key::Right), Button::Pad(Pad::Down)]);
pub(super) const PREVIOUS_DIE: Control =
    Control::new("previous", Key::Up).or(&[Button::Key(Key::Left), Button::Pad(Pad::Up)]);
const HINT: Control = Control::new("hint", Key::H).or(&[Button::Pad(Pad::North)]);
const ODDS: Control = Control::new("odds", Key::M).or(&[Button::Pad(Pad::West)]);
pub(super) const CONTROLS: &[Control] = &[ROLL, NEXT_DIE, PREVIOUS_DIE, HINT, ODDS];
pub(super) const DIGITS: [Key; 1 + MAX_SPARES] = [
    Key::Digit1,
    Key::Digit2,
    Key::Digit3,
    Key::Digit4,
    Key::Digit5,
    Key::Digit6,
    Key::Digit7,
    Key::Digit8,
    Key::Digit9,
];
/// A phone has no room for more cards than this at the size of a button.
const MAX_ROOMY_CARDS: usize = 6;

#[derive(Debug, Default)]
pub(super) struct Controls {
    /// The die that Roll would roll.
    pub(super) chosen_die: usize,
    pub(super) shows_odds: bool,
    /// The highlight of each die's card, from 0 to 1.
    pub(super) highlights: [f32; 1 + MAX_SPARES],
    pub(super) pads: Pads,
    /// The mouse button went down to skip an animation, so its release must not roll.
    is_skipping: bool,
}

impl Controls {
    pub(super) fn wants_to_skip(play: &Play<Homeward>) -> bool {
        play.pressed(ROLL) || play.input.pressed(Mouse::Left)
    }

    pub(super) fn update(&mut self, walk: &Walk, can_act: bool, play: &mut Play<Homeward>) {
        play.ui.ignore_keyboard();
        let layout = PlayLayout::new(&walk.setup, play.stage);
        let texts = play.texts;
        let seat = walk.turn();
        let accepts_input = can_act && self.pads.accept(seat.index(), play.input);
        let can_choose = can_act && walk.spinning.is_none();
        if play.input.pressed(Mouse::Left) {
            self.is_skipping = !can_act;
        }
        self.choose(walk, &layout, can_choose, accepts_input, play);

        let label = texts.get(if can_act && walk.spinning.is_some() { "stop" } else { "roll" });
        let is_clicked =
            play.ui.enabled(can_act).primary_button(layout.roll, &label) | play.ui.region(layout.die).clicked;
        let settings = play.settings;
        let with_key = |message: &str, control| {
            let label = texts.get(message).into_owned();
            let key = settings.key_label(control, texts);
            texts.with("with-key", &[("label", label.into()), ("key", key.into())])
        };
        let can_hint = can_choose && !walk.is_hinted && walk.standings.mover().situation.dice().count() > 1;
        let is_hint_clicked =
            layout.hint.is_some_and(|area| play.ui.enabled(can_hint).button(area, &with_key("hint", HINT)));
        if accepts_input && (play.pressed(ROLL) || (is_clicked && !self.is_skipping)) {
            play.act_as(seat, if can_choose { Action::Roll(self.chosen_die) } else { Action::Stop });
        } else if accepts_input && can_hint && (is_hint_clicked || play.pressed(HINT)) {
            play.act_as(seat, Action::Hint);
        }
        if let Some(area) = layout.odds {
            if play.pressed(ODDS) {
                play.tick.play(theme::CLICK);
            }
            self.shows_odds ^=
                play.ui.tab(area, &with_key("odds", ODDS), self.shows_odds) || play.pressed(ODDS);
        }
    }

    fn choose(
        &mut self,
        walk: &Walk,
        layout: &PlayLayout,
        can_choose: bool,
        accepts_input: bool,
        play: &mut Play<Homeward>,
    ) {
        let situation = walk.standings.mover().situation;
        let dice = layout.cards;
        let mut wanted = (0..dice).find(|&die| play.input.pressed(DIGITS[die]));
        for die in 0..dice {
            if dice > MAX_ROOMY_CARDS {
                play.ui.dense();
            }
            let response = play.ui.enabled(can_choose).region(layout.card(die));
            self.highlights[die] = response.highlight;
            wanted = wanted.or(response.clicked.then_some(die));
        }
        for (control, step) in [(NEXT_DIE, 1), (PREVIOUS_DIE, dice.saturating_sub(1))] {
            if play.pressed(control) {
                wanted = (1..dice)
                    .map(|count| (self.chosen_die + count * step) % dice)
                    .find(|&die| situation.has(die));
            }
        }
        match wanted.filter(|_| can_choose && accepts_input) {
            Some(die) if situation.has(die) => {
                self.chosen_die = die;
                play.tick.play(theme::STEP);
            }
            Some(_) => play.tick.play(theme::REFUSAL),
            None => {}
        }
    }
}
