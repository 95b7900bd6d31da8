//! Reading board files, good and bad.

use proptest::prelude::*;

use crate::board::{Draft, Finish};
use crate::playable::Board;

pub(crate) const CLASSIC: &str = include_str!("../../boards/classic.toml");

#[track_caller]
fn assert_refused(file: &str, line: usize, cause: &str) {
    let error = Board::parse(file.as_bytes()).unwrap_err();
    assert!(error.line == line && error.cause.contains(cause), "{error}");
}

#[test]
fn each_mistake_is_named_with_its_line() {
    for (from, to, line, cause) in [
        ("UURR", "UUUUUU", 4, "crosses itself at step 24, on [1, 2], which is already cell 0"),
        ("\"RRR", "\"RRRRRR", 4, "leaves the 10×10 grid at step 9"),
        ("UURR", "UUXR", 4, "step 22 of the path is 'X'"),
        ("[1, 2]", "[10, 2]", 3, "outside the 10×10 grid"),
        ("[1, 2]", "[1]", 3, "[column, row]"),
        ("15 =", "24 =", 10, "cell 24 is beyond the path"),
        ("15 =", "99999999999999999999999 =", 10, "beyond the path"),
        ("15 =", "23 =", 10, "is home"),
        ("15 =", "05 =", 10, "already set on line 8"),
        ("\"+3\"", "\"goto 24\"", 8, "goto 24 in cell 5 is beyond the path"),
        ("\"+3\"", "3", 8, "unknown kind"),
        ("finish", "finnish", 5, "unknown key `finnish`"),
        ("exact", "roughly", 5, "unknown finish"),
        ("finish = \"exact\"", "", 1, "`finish` is missing"),
        ("version = 1", "colour = 3\nversion = 3", 2, "newer"),
        ("\"The Way Home\"", "The Way Home", 2, "not TOML"),
        ("[cells]", "rolls = 3\n[cells]", 7, "the quickest way takes 4"),
        ("[cells]", "rolls = 0\n[cells]", 7, "from 1 to"),
    ] {
        assert_refused(&CLASSIC.replacen(from, to, 1), line, cause);
    }
    for (more, line, cause) in [
        ("rolls = 9", 11, "move it above"),
        ("[[dice]]\nfaces = []\nuses = 1", 12, "`faces` must list"),
        ("[[dice]]\nfaces = [1]", 11, "`uses` is missing"),
        ("[[dice]]\nfaces = [1]\nuse = 1", 13, "unknown key `use`"),
        ("[dice]\nfaces = [1]\nuses = 1", 11, "double brackets"),
        (&"[[dice]]\nfaces = [1]\nuses = 99\n".repeat(8), 11, "too large to solve"),
        (&" ".repeat(1 << 20), 1, "larger than the limit"),
    ] {
        assert_refused(&format!("{CLASSIC}{more}"), line, cause);
    }
}

#[test]
fn a_wall_cuts_home_off_or_makes_a_trap() {
    let wall =
        |kind: &str| (16..22).fold(CLASSIC.to_owned(), |file, cell| format!("{file}{cell} = \"{kind}\"\n"));
    assert_refused(&wall("pit"), 10, "home is unreachable: no walker can rest beyond cell 14");
    assert_refused(&wall("goto 14"), 10, "cells 0-4, 6-10, 12-14 is in a trap");
    let with_shortcut = wall("goto 14").replace("+3", "goto 22");
    assert_refused(&with_shortcut, 10, "a walker on cells 6-10, 12-14 is in a trap");
    assert!(Board::parse(with_shortcut.replace("[cells]", "rolls = 9\n[cells]").as_bytes()).is_ok());
    assert!(Board::parse((wall("pit") + "[[dice]]\nfaces = [8]\nuses = 1").as_bytes()).is_ok());
}

#[test]
fn a_board_reads_the_same_however_it_was_typed_or_saved() {
    let utf16: Vec<u8> = format!("\u{feff}{CLASSIC}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        format!("\u{feff}{}", CLASSIC.replace('\n', "  \r\n\r\n")),
        CLASSIC.to_uppercase().replace("THE WAY HOME", "The Way Home"),
        format!("```toml\n{}```", CLASSIC.replace(" =", "\u{a0}=")),
        CLASSIC.replace("exact", "Ｅｘａｃｔ.").replace("+3", "＋３").replace("UU", "ＵＵ"),
        CLASSIC.replace("RRRRRRRDDDDD", "rrrrrrr ddddd "),
        CLASSIC.replace("\"+3\"", "+3").replace("\"-2\"", "-2"),
        CLASSIC.replace("-2", "− 2").replace("[1, 2]", "[1.0, \"2\"]"),
    ];
    for bytes in texts.into_iter().map(String::into_bytes).chain([utf16]) {
        assert_eq!(Board::parse(&bytes), Ok(Board::classic()));
    }
}

#[test]
fn saving_rewrites_only_what_changed() {
    let mine = "\u{feff}Version = 1\r\nNAME = \"\"\"Bob's \"Maze\"\"\"\"\r\nStart＝[0,0] ＃ 起点\r\nPath = 'rrrrr ddddd'\r\n\
                Finish = \"Bounce\"\r\n[Cells]\r\n7 = \"Go to 1\"\r\n03 = +2\r\n[[Dice]]\r\nFaces = [1,2]\r\nUses = 1\r\n";
    let mut draft = crate::board::Draft::parse(mine.as_bytes()).unwrap();
    assert_eq!(draft.name, "Bob's \"Maze\"");
    assert_eq!(draft.to_toml(mine.as_bytes()), mine);
    draft.cells.insert(3, crate::board::Cell::Mud);
    draft.spares[0].uses = 2;
    let expected = mine.replace("+2", "\"mud\"").replace("Uses = 1", "Uses = 2");
    assert_eq!(draft.to_toml(mine.as_bytes()), expected);
}

proptest! {
    #![proptest_config(super::seeded(1500))]

    #[test]
    fn a_damaged_file_is_read_or_blamed_on_one_of_its_lines(
        edits in prop::collection::vec((any::<prop::sample::Index>(), prop::sample::select(&b"0123456789-+[]\"=.\nRULD \xff"[..])), 1..4),
    ) {
        let mut bytes = include_bytes!("../../boards/journey/night.toml").to_vec();
        for (at, byte) in edits {
            *at.get_mut(&mut bytes) = byte;
        }
        match Board::parse(&bytes) {
            Ok(board) => prop_assert!(board.analysis().win >= board.analysis().win_random - 1e-9),
            Err(error) => prop_assert!((1..=bytes.split(|&byte| byte == b'\n').count()).contains(&error.line)),
        }
    }
}

#[test]
fn only_a_board_that_stays_is_written_as_version_2() {
    let classic = Draft::parse(CLASSIC.as_bytes()).unwrap();
    let staying = Draft { finish: Finish::Stay, ..classic.clone() };
    assert!(classic.to_toml(b"").starts_with("version = 1\n"));
    for original in ["", CLASSIC] {
        let text = staying.to_toml(original.as_bytes());
        assert!(text.starts_with("version = 2\n"), "{text}");
        assert_eq!(Board::parse(text.as_bytes()).unwrap().draft(), &staying);
        assert!(classic.to_toml(text.as_bytes()).starts_with("version = 1\n"));
    }
}
