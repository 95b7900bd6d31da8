//! Homeward in a browser.

fn main() {
    parlor_web::launch(parlor_homeward::Homeward::default);
}
