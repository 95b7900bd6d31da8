//! Homeward in a browser.

use parlor_homeward::Homeward;
use parlor_online::OnlineView;
use parlor_web::Browser;

fn main() {
    parlor_web::launch(|| Homeward::default().with_network(Browser::default()));
}
