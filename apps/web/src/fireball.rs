//! Fireball in a browser.

fn main() {
    parlor_web::launch(parlor_fireball::Fireball::default);
}
