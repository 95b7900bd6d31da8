//! Guan Pai in a browser.

use parlor_guanpai::CardRoom;
use parlor_online::OnlineView;
use parlor_web::Browser;

fn main() {
    parlor_web::launch(|| CardRoom::default().with_network(Browser::default()));
}
