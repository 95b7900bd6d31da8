//! Fireball in a browser.

use parlor_fireball::Fireball;
use parlor_online::OnlineView;
use parlor_web::Browser;

fn main() {
    parlor_web::launch(|| Fireball::default().with_network(Browser::default()));
}
