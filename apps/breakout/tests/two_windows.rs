//! Two real windows on one draft, under Xvfb.
#![cfg(target_os = "linux")]

#[path = "../../../tests/desktop/mod.rs"]
mod desktop;

use desktop::{Desktop, Window, wait_for};
use parlor_engine::vec2;

const OPEN_EDITOR: &str = "key --delay 200 Down Down Down Down Right Return";

/// Paints cells of the top row until the stored draft has them.
fn paint(desktop: &Desktop, window: &Window, column: u8, row: &str) {
    wait_for(row, || {
        window.click(1, vec2(72.0 + 56.0 * f32::from(column), 116.0));
        std::fs::read_to_string(desktop.data().join("breakout/profile.jsonl"))
            .ok()
            .filter(|text| text.contains(row))
    });
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, wmctrl and ImageMagick"]
fn a_second_window_takes_a_draft_over_and_the_first_stops() {
    let desktop = Desktop::start();
    let first = desktop.launch("--size 1280x720", &[]);
    first.xdotool(OPEN_EDITOR);
    paint(&desktop, &first, 0, "d.............");

    let second = desktop.launch("--size 1280x720", &[]);
    second.xdotool(OPEN_EDITOR);
    second.wait_for_dialog();
    second.xdotool("key Return");
    paint(&desktop, &second, 2, "d.d...........");

    first.wait_for_dialog();
    first.xdotool("key Return");
    paint(&desktop, &first, 4, "d.d.d.........");
    second.wait_for_dialog();
    assert_eq!([first.close().stderr, second.close().stderr], ["", ""]);
}
