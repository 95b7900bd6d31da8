//! Breakout in a browser.

use parlor_breakout::Breakout;
use parlor_online::OnlineView;
use parlor_web::Browser;

fn main() {
    parlor_web::launch(|| Breakout::default().with_network(Browser::default()));
}
