//! Classic at the mouse, the keyboard and a gamepad.

use parlor_engine::{Event, Key, Pad, Seat, Stick, Vec2, vec2};
use parlor_harness::Harness;

use super::own_actions;
use crate::rules::Action;
use crate::view::Fireball;

#[test]
fn it_is_played_by_mouse_alone_keyboard_alone_and_gamepad() {
    let mut player = Harness::playing(Fireball::default(), "classic", 7);
    player.click(vec2(640.0, 670.0)).click(vec2(72.0, 72.0)).assert_shows("wait for the countdown");
    player.run(240).click(vec2(144.0, 72.0)).click(vec2(99.0, 99.0));
    assert_eq!(
        own_actions(&player),
        [Action::Cast(vec2(0.2, 0.1))],
        "an early click leaves it armed, and a shot disarms"
    );

    let mut player = Harness::playing(Fireball::default(), "classic", 7);
    player.run(245);
    let me = player.state().position(Seat(0)).unwrap();
    let nearest = (1..6)
        .filter_map(|seat| player.state().position(Seat(seat)))
        .min_by(|a, b| a.distance(me).total_cmp(&b.distance(me)));
    player.press(Key::Space).point_at(vec2(72.0, 144.0)).press(Key::Space);
    player
        .send(Event::Stick(Stick::Right, Vec2::Y))
        .press(Pad::RightTrigger)
        .send(Event::Stick(Stick::Left, vec2(0.9, 0.02)))
        .run(9);
    assert_eq!(
        own_actions(&player),
        [
            Action::Cast(nearest.unwrap()),
            Action::Cast(vec2(0.1, 0.2)),
            Action::Cast(me + Vec2::Y),
            Action::Steer(Vec2::X)
        ]
    );
}
