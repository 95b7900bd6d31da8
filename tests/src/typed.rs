//! Files as people and Windows save them are read rightly, or refused with the cause.

use parlor_breakout::LevelSet;
use parlor_craps::{Strategy, settle};
use parlor_fireball::Tuning;
use parlor_homeward::Board;

/// `text` with Windows line ends in each of Notepad's Unicode encodings.
fn from_notepad(text: &str) -> [Vec<u8>; 4] {
    let text = text.replace('\n', "\r\n");
    let marked = format!("\u{feff}{text}");
    let utf16 = |unit: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(unit).collect();
    [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), marked.into_bytes(), text.into_bytes()]
}

#[test]
fn a_board_that_could_be_misread_is_refused_with_the_cause() {
    let refusal = |file: &[u8]| Board::parse(file).unwrap_err().to_string();
    assert_eq!(
        refusal(include_bytes!("../typed/gbk-board.toml")),
        "line 2: this is not UTF-8 text; save the file as UTF-8"
    );
    assert_eq!(
        refusal(include_bytes!("../typed/curly-quotes-board.toml")),
        "line 2: “ (U+201C) is not a straight quote; type \" in its place"
    );
}

#[test]
fn a_set_in_a_legacy_encoding_keeps_its_names() {
    let text = |file: &[u8]| LevelSet::read("Set", file).unwrap().to_text();
    let chinese = text(include_bytes!("../typed/gbk-levels"));
    assert!(chinese.contains("Level:\n小明\n长城\nBricks:"), "{chinese}");
    for file in from_notepad(&chinese.replace(':', "：")) {
        assert_eq!(text(&file), chinese);
    }
    let french = chinese.replace("小明", "Pelé").replace("长城", "Le château");
    let latin_1: Vec<u8> = french.chars().map(|c| u8::try_from(c).unwrap()).collect();
    assert_eq!(text(&latin_1), french);

    let unmarked: Vec<u8> = french.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(LevelSet::read("Set", &unmarked).unwrap_err().to_string().contains("save the file as UTF-8"));
}

#[test]
fn a_script_typed_with_an_input_method_is_settled() {
    assert_eq!(settle(include_bytes!("../typed/comma-script.txt")).unwrap().racks(), [1010]);
    for file in from_notepad("BANKROLL １，０００ ＃ 本金\nbet pass 10\nroll 3、4\n") {
        assert_eq!(settle(&file).unwrap().racks(), [1010]);
    }
    assert!(settle("bankroll 10²".as_bytes()).is_err());
    assert_eq!(settle(b"bankroll 1000\n# \xb1\xbe\xbd\xf0").unwrap_err().line, 2);
}

#[test]
fn a_strategy_and_a_tuning_read_the_same_however_they_were_saved() {
    let plain = "name = \"我的，Ａ\"\n[[bets]]\nbet = \"place 6\"\nstake = 12\ntake-down = true\nafter-win = \"plus 6\"";
    let typed = "Name＝\"我的，Ａ\"\n[[Bets]]\nBET = \"Ｐｌａｃｅ　６\"\nStake = １２\nTake-Down = True\nAfter-Win = \"Plus ６\"";
    let expected = Strategy::from_toml(plain.as_bytes()).unwrap();
    for file in from_notepad(typed) {
        assert_eq!(Strategy::from_toml(&file).unwrap(), expected);
    }
    let expected = Tuning::from_bytes(b"[fighter]\nspeed = 0.5").unwrap();
    for file in from_notepad("［Fighter］\nSPEED　＝　０．５") {
        assert_eq!(Tuning::from_bytes(&file).unwrap(), expected);
    }
}

#[test]
fn the_usual_board_of_chutes_and_ladders_takes_its_known_rolls() {
    let analysis = Board::parse(include_bytes!("../typed/hundred-squares.toml")).unwrap().analysis();
    assert!((analysis.rolls - 39.225122).abs() < 5e-7 && (analysis.win - 1.0).abs() < 1e-12, "{analysis:?}");
}
