//! What the common screens do for a game of turns, with a view that takes no care of its own.

use std::borrow::Borrow;

use parlor_engine::{
    App, Bot, Canvas, Catalog, Closing, Decision, Drawing, Event, Key, Mouse, NextFrame, Outcome, Pace, Play,
    Rng, Rules, Seat, StateHasher, Texts, Verdict, View, theme, vec2,
};
use parlor_harness::Harness;

/// Ends once either seat has knocked three times in all.
#[derive(Clone)]
struct Knocks(u8);

impl Rules for Knocks {
    const GAME: &'static str = "knocks";
    const TAKES_TURNS: bool = true;
    type Setup = ();
    type Action = ();
    type Event = ();
    type Refusal = &'static str;
    type Seen = Self;

    fn new((): &(), _: Rng, _: u32) -> Result<Self, &'static str> {
        Ok(Self(0))
    }

    fn seats(&self) -> u16 {
        2
    }

    fn act(&mut self, _: Seat, (): &(), _: &mut Vec<()>) -> Result<(), &'static str> {
        self.0 += 1;
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.0 == 3
    }

    fn seen_by(&self, _: Option<Seat>) -> impl Borrow<Self> {
        self
    }

    fn hash(&self, hasher: &mut StateHasher) {
        hasher.int(self.0);
    }
}

#[derive(Default)]
struct Door;

impl View for Door {
    type Rules = Knocks;
    /// For each concluded match, whether it was given up.
    type Profile = Vec<bool>;
    const MESSAGES: Catalog = Catalog::new("game-name = Knocks\ngame-tagline = Knock.");

    fn setup(&mut self, _: &str, _: &Vec<bool>) {}

    fn bot(&self, (): &(), _: Seat) -> Box<dyn Bot<Knocks>> {
        Box::new(|_: &Knocks, _, _: &mut Rng| Decision::Wait)
    }

    fn control(&mut self, _: &Knocks, play: &mut Play<Self>) {
        for (seat, key) in [(0, Key::A), (1, Key::B)] {
            if play.input.pressed(key) {
                play.act_as(Seat(seat), ());
            }
        }
    }

    fn pace(&self, _: &Knocks) -> Pace {
        Pace::Still
    }

    fn draw(&self, _: &Knocks, canvas: &mut Canvas, _: &Drawing) {
        theme::room(canvas);
        canvas.text("The door", vec2(600.0, 360.0), theme::BODY);
    }

    fn outcome(&self, _: &Knocks, _: Seat, _: &Texts) -> Outcome {
        Outcome::unscored(Verdict::Played)
    }

    fn conclude(&mut self, _: &Knocks, Closing { profile, is_given_up, .. }: Closing<Self>) {
        profile.update(move |concluded| concluded.push(is_given_up));
    }
}

fn finished() -> Harness<App<Door>> {
    let mut player = Harness::playing(Door, "classic", 1);
    player.press(Key::A).press(Key::A).press(Key::A).settle();
    player
}

#[test]
fn a_person_cannot_act_for_a_bot() {
    let mut player = Harness::playing(Door, "classic", 1);
    assert_eq!(player.press(Key::B).state().0, 0);
    assert_eq!(player.press(Key::A).state().0, 1);
}

#[test]
fn a_match_with_no_score_is_listed_and_not_ranked() {
    let mut player = finished();
    assert!(player.shows("Game over") && !player.shows("Score"));
    player.press(Key::Escape).click_on("Records").settle().assert_shows("1 played").assert_shows("▶ Watch");
    assert!(!player.click_on("Best").shows("▶ Watch"));
    player.click_on("Recent").click_on("▶ Watch").settle().assert_shows("3 / 3");
}

#[test]
fn the_result_steps_aside_for_a_last_look() {
    let mut player = finished();
    assert!(!player.shows("The door"));
    assert_eq!(player.press(Key::Up).press(Key::Enter).text(), ["The door"]);
    player.press(Key::Escape).assert_shows("Game over");
}

#[test]
fn a_view_hears_whether_a_match_was_given_up() {
    let mut player = finished();
    player.click_on("Play again").press(Key::A).press(Key::Escape);
    player.click_on("Start again").click_on("Start again").settle();
    assert_eq!(*player.game().session().profile, [false, true]);
}

#[test]
fn a_game_does_not_sleep_until_what_a_click_changed_is_shown() {
    let mut player = finished();
    player.press(Key::Escape).click_on("Records").settle();
    let best = player.find("Best").unwrap().center();
    player.point_at(best).hold(Mouse::Left).run(30);
    let asleep = player.send(Event::Up(Mouse::Left.into())).settle().screenshot();
    assert_eq!(player.runner.next_frame(), NextFrame::OnEvent);
    assert!(asleep.colors().eq(player.run(1).screenshot().colors()));
}
