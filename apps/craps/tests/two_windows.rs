//! Two real windows on one save, under Xvfb.
#![cfg(target_os = "linux")]

#[path = "../../../tests/desktop/mod.rs"]
mod desktop;

use desktop::{Desktop, Window, wait_for};
use parlor_craps::Craps;
use parlor_engine::{View, vec2};

fn wait_for_actions(window: &Window, count: usize) {
    let saved = || window.saved_match::<<Craps as View>::Rules>();
    wait_for("the save", || saved().filter(|game| game.entries().len() == count));
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, wmctrl and ImageMagick"]
fn a_second_window_takes_a_turn_over_and_the_first_stops() {
    let desktop = Desktop::start();
    let first = desktop.launch("--size 1280x720 --mode casino --seed 1", &[]);
    first.click(1, vec2(300.0, 500.0));
    wait_for_actions(&first, 1);
    first.xdotool("key r");
    wait_for_actions(&first, 2);

    let second = desktop.launch("--size 1280x720 --mode casino", &[]);
    second.wait_for_dialog();
    second.xdotool("key Return");
    second.wait_to_see("the felt", |picture| picture.colors().filter(|color| color.g > 80).count() > 300_000);
    second.xdotool("key r");
    wait_for_actions(&second, 3);

    first.wait_for_dialog();
    first.xdotool("key r r r");
    assert_eq!(first.close().json["actions"], 2);
    wait_for_actions(&second, 3);
    assert_eq!(second.close().json["actions"], 3);
}
