use parlor_engine::Language;
use parlor_harness::assert_messages_complete;

use super::*;

const MESSAGES: Catalog = Track::<SQUARE>::MESSAGES;

#[test]
fn a_chosen_language_is_kept_and_falls_back_to_english() {
    let mut game = at_title::<SQUARE>(MemoryFiles::default());
    game.click_on("Deutsch").assert_shows("Wettlauf").assert_shows("Einstellungen").assert_shows("Records");
    let mut game = at_title::<SQUARE>(game.exit());
    game.click_on("Classic").run(20).assert_shows("0 Schritte").press(Key::Space).assert_shows("Ein Schritt");
}

#[test]
fn a_regional_language_falls_back_to_its_own_before_english() {
    let texts = Texts::new(MESSAGES, Language::new("de_AT.UTF-8"));
    assert_eq!(
        ["game-name", "settings", "quit"].map(|key| texts.get(key)),
        ["Wettrennen", "Einstellungen", "Quit"]
    );
}

#[test]
fn the_system_gets_the_first_of_its_languages_that_the_game_has() {
    assert_eq!(MESSAGES.choose(["C", "zh-CN", "de-CH", "en"]), Language::new("de"));
    assert_eq!(MESSAGES.choose(["fr"]), Language::ENGLISH);
    let both = Catalog::new("").chinese("").with("zh-Hant", "");
    assert_eq!(
        ["zh_TW", "zh-Hans-HK"].map(|locale| both.choose([locale])),
        ["zh-Hant", "zh"].map(Language::new)
    );
}

#[test]
fn only_the_languages_of_the_game_are_offered_and_the_one_in_use() {
    let offered = |texts: Texts| texts.languages().map(|(_, name)| name.into_owned()).collect::<Vec<_>>();
    assert_eq!(offered(Texts::new(MESSAGES, Language::ENGLISH)), ["English", "Deutsch", "Österreichisch"]);
    assert_eq!(offered(Texts::new(Catalog::new(""), Language::CHINESE)), ["English", "简体中文"]);
    assert_eq!(Texts::new(Catalog::new(""), Language::new("fr")).next_language(), None);
}

#[test]
fn a_translation_may_hold_common_messages() {
    assert_messages_complete(
        Catalog::new("a = A").with("de", "language-name = Deutsch\na = Ä\nquit = Beenden"),
    );
}

#[test]
#[should_panic = "qiut is missing in en\nlanguage-name is missing in de"]
fn a_translation_with_a_misspelt_key_or_no_name_is_incomplete() {
    assert_messages_complete(Catalog::new("a = A").with("de", "a = Ä\nqiut = Beenden"));
}

#[test]
fn a_stored_language_that_the_game_lacks_gives_way_to_the_systems() {
    let mut files = MemoryFiles::default();
    files.contents.insert("settings.toml".into(), b"language = \"zh\"".into());
    Harness::launch(Track::<SQUARE>::default(), files, |launch| launch.system_language = Language::new("de"))
        .assert_shows("Einstellungen");
}
