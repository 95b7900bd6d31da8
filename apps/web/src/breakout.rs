//! Breakout in a browser.

fn main() {
    parlor_web::launch(parlor_breakout::Breakout::default);
}
