//! Craps in a browser.

fn main() {
    parlor_web::launch(parlor_craps::Craps::default);
}
