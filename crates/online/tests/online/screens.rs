//! Every online screen on a phone, in both languages.

use parlor_engine::{Key, Language, Texts};

use crate::machine::Machine;
use crate::turns::{Sticks, join};
use crate::{serve, wait_for};

fn message(game: &Sticks, key: &str) -> String {
    let texts: &Texts = &game.game().session().texts;
    texts.get(key).into_owned()
}

/// Waits for a message, and checks the screen that it is on.
#[track_caller]
fn check<'a>(game: &'a mut Sticks, key: &str) -> &'a mut Sticks {
    let text = message(game, key);
    wait_for(game, &text).run(400).assert_fits_phone()
}

#[track_caller]
fn press<'a>(game: &'a mut Sticks, key: &str) -> &'a mut Sticks {
    let text = message(game, key);
    game.click_on(&text).run(3)
}

#[test]
fn they_fit_upright_and_sideways() {
    for &language in Language::BUILT_IN {
        let server = serve(|_| {});
        let mut machine = Machine::new();
        machine.language = language;
        let mut game: Sticks = machine.lobby(&server, "Northnorthwester");
        check(game.on_phone(390, 844).run(3), "lobby-quick");
        check(game.click_on("Short").run(3), "done").press(Key::Escape).run(3);
        check(press(&mut game, "lobby-private"), "waiting-friends");
        check(press(&mut game, "rename"), "name-about").press(Key::Escape).run(3);
        let link = press(&mut game, "waiting-copy-link").clipboard.clone();
        let other = Machine::new();
        let mut south = join(&other, &link, "South");
        wait_for(&mut south, "5 theirs");
        check(wait_for(&mut game, "5 yours").press(Key::Escape), "menu-title");
        check(press(&mut game, "chat"), "chat-mute").press(Key::Escape).run(3);
        game.press(Key::Digit3);
        wait_for(&mut south, "2 yours").press(Key::Digit2);
        check(&mut game, "rematch");
    }
}
