//! Turns clicks and keys into choices of die, rolls and hints.

use parlor_engine::{Button, Control, Key, Mouse, Pad, Play, theme};

use super::Homeward;
use super::panel::Places;
use crate::board::MOST_SPARES;
use crate::rules::{Action, Player, Walk};

pub(super) const ROLL: Control =
    Control::new("roll", Key::Space).or(&[Button::Key(Key::Enter), Button::Pad(Pad::South)]);
pub(super) const NEXT_DIE: Control =
    Control::new("next", Key::Down).or(&[Button::Key(Key::Right), Button::Pad(Pad::Down)]);
pub(super) const PREVIOUS_DIE: Control =
    Control::new("previous", Key::Up).or(&[Button::Key(Key::Left), Button::Pad(Pad::Up)]);
const HINT: Control = Control::new("hint", Key::H).or(&[Button::Pad(Pad::North)]);
const ODDS: Control = Control::new("odds", Key::M).or(&[Button::Pad(Pad::West)]);
pub(super) const CONTROLS: &[Control] = &[ROLL, NEXT_DIE, PREVIOUS_DIE, HINT, ODDS];
pub(super) const DIGITS: [Key; 1 + MOST_SPARES] = [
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

#[derive(Debug, Default)]
pub(super) struct Hands {
    /// The die that Roll would roll.
    pub(super) die: usize,
    pub(super) shows_odds: bool,
    /// How lit each die's card is.
    pub(super) highlights: [f32; 1 + MOST_SPARES],
    /// The button went down during a wait, so letting it go must not roll.
    is_skipping: bool,
}

impl Hands {
    /// Whether the player wants what is being shown over with.
    pub(super) fn wants_to_skip(play: &Play<Homeward>) -> bool {
        play.pressed(ROLL) || play.input.pressed(Mouse::Left)
    }

    pub(super) fn control(&mut self, walk: &Walk, is_showing: bool, play: &mut Play<Homeward>) {
        play.ui.ignore_keyboard();
        let (places, texts, seat) = (Places::new(&walk.setup), play.texts, walk.turn());
        let is_mine = !is_showing && walk.setup.players[seat.index()] == Player::Person;
        let can_choose = is_mine && walk.spinning.is_none();
        if play.input.pressed(Mouse::Left) {
            self.is_skipping = !is_mine;
        }
        self.choose(walk, &places, can_choose, play);

        let label = texts.get(if is_mine && walk.spinning.is_some() { "stop" } else { "roll" });
        let is_clicked =
            play.ui.enabled(is_mine).primary_button(places.roll, &label) | play.ui.region(places.die).clicked;
        let settings = play.settings;
        let with_key = |message: &str, control| {
            let (label, key) = (texts.get(message).into_owned(), settings.key_label(control, texts));
            texts.with("with-key", &[("label", label.into()), ("key", key.into())])
        };
        let can_ask = can_choose && !walk.is_hinted && walk.field.mover().situation.dice().count() > 1;
        let is_asking =
            places.hint.is_some_and(|area| play.ui.enabled(can_ask).button(area, &with_key("hint", HINT)));
        if is_mine && (play.pressed(ROLL) || (is_clicked && !self.is_skipping)) {
            play.act_as(seat, if can_choose { Action::Roll(self.die) } else { Action::Stop });
        } else if can_ask && (is_asking || play.pressed(HINT)) {
            play.act_as(seat, Action::Hint);
        }
        if let Some(area) = places.odds {
            if play.pressed(ODDS) {
                play.tick.play(theme::CLICK);
            }
            self.shows_odds ^=
                play.ui.tab(area, &with_key("odds", ODDS), self.shows_odds) || play.pressed(ODDS);
        }
    }

    fn choose(&mut self, walk: &Walk, places: &Places, can_choose: bool, play: &mut Play<Homeward>) {
        let (situation, dice) = (walk.field.mover().situation, places.dice);
        let mut wanted = (0..dice).find(|&die| play.input.pressed(DIGITS[die]));
        for die in 0..dice {
            let response = play.ui.enabled(can_choose).region(places.card(die));
            self.highlights[die] = response.highlight;
            wanted = wanted.or(response.clicked.then_some(die));
        }
        for (control, step) in [(NEXT_DIE, 1), (PREVIOUS_DIE, dice.saturating_sub(1))] {
            if play.pressed(control) {
                wanted =
                    (1..dice).map(|count| (self.die + count * step) % dice).find(|&die| situation.has(die));
            }
        }
        match wanted.filter(|_| can_choose) {
            Some(die) if situation.has(die) => {
                self.die = die;
                play.tick.play(theme::STEP);
            }
            Some(_) => play.tick.play(theme::REFUSAL),
            None => {}
        }
    }
}
