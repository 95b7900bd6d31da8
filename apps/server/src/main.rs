//! The server for Parlor's online games.

use std::process::ExitCode;

use parlor_breakout::Contest;
use parlor_fireball::Arena;
use parlor_guanpai::GuanPai;
use parlor_homeward::Walk;

fn main() -> ExitCode {
    parlor_host::run(|host| {
        let host = host.with_version(env!("CARGO_PKG_VERSION")).with_data_folder("parlor");
        host.game::<GuanPai>().live_game::<Arena>().game::<Walk>().live_game::<Contest>()
    })
}
