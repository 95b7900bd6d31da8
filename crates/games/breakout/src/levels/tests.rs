use proptest::prelude::*;

use super::*;

const BRICK_SYMBOLS: &str = "abcdefghijkFGHIJKvxyz*!#@E";

fn any_level() -> impl Strategy<Value = Level> {
    let bricks: Vec<_> = BRICK_SYMBOLS.chars().chain([EMPTY]).map(Brick::from_symbol).collect();
    let bonuses: Vec<_> = Bonus::ALL.into_iter().map(Some).chain([None]).collect();
    let names = || prop::sample::select(vec!["", "Pelé", "Level: two", "Level:", "Bonus:", "# 1", "第一关"]);
    let grids = (
        prop::collection::vec(prop::sample::select(bricks), CELLS),
        prop::collection::vec(prop::sample::select(bonuses), CELLS),
    );
    (names(), names(), grids).prop_map(|(author, name, (bricks, bonuses))| Level {
        bricks: bricks.try_into().unwrap(),
        bonuses: bonuses.try_into().unwrap(),
        ..Level::empty(author, name)
    })
}

fn any_set() -> impl Strategy<Value = LevelSet> {
    prop::collection::vec(any_level(), 1..4).prop_map(|levels| LevelSet::new("Set", levels).unwrap())
}

fn map_lines(text: &str, change: impl Fn(usize, &str) -> String) -> String {
    text.lines().enumerate().map(|(index, line)| change(index, line) + "\n").collect()
}

fn is_row(index: usize) -> bool {
    index > 0 && matches!((index - 1) % 41, 4..=21 | 23..)
}

/// The message for our own set with one line, counted from 1, replaced.
fn error_with(number: usize, new: &str) -> String {
    let text = LevelSet::built_in().to_text();
    let text = map_lines(&text, |index, line| if index + 1 == number { new } else { line }.to_owned());
    LevelSet::read("Set", text.as_bytes()).unwrap_err().to_string()
}

proptest! {
    #![proptest_config(crate::seeded(64))]

    #[test]
    fn a_set_reads_the_same_however_it_was_saved(set in any_set()) {
        let text = set.to_text();
        let is_keyword = |index: usize| index == 0 || matches!((index - 1) % 41, 0 | 3 | 22);
        let rows = |change: fn(&str) -> String| {
            map_lines(&text, |index, line| if is_row(index) { change(line) } else { line.to_owned() })
        };
        let forms = [
            text.clone(),
            text.replace('\n', "\r\n"),
            text.replace('\n', " \t\n"),
            text.replace('\n', "\n\n"),
            text.replacen("Version: 1.00\n", "", 1),
            text.replacen("1.00", "12.7", 1),
            text.trim_end().to_owned(),
            format!("\u{feff}\n\n{text}\n  \n\u{1a}"),
            map_lines(&text, |index, line| if is_keyword(index) { line.to_uppercase() } else { line.to_owned() }),
            rows(|row| row.replace('.', " ")),
            rows(|row| format!("{row}% extra")),
        ];
        let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for (form, bytes) in forms.map(String::into_bytes).into_iter().chain([utf16]).enumerate() {
            prop_assert!(LevelSet::read("Set", &bytes).as_ref() == Ok(&set), "form {form} is misread");
        }
    }

    #[test]
    fn a_cut_off_level_is_never_a_shorter_set(set in any_set(), cut in any::<prop::sample::Index>()) {
        let text = set.to_text();
        let kept = &text[..text.floor_char_boundary(cut.index(text.len()))];
        match LevelSet::read("Set", kept.as_bytes()) {
            Ok(read) => prop_assert_eq!(read.to_text().trim_end().len(), kept.trim_end().len()),
            Err(error) => prop_assert_eq!(error.line(), Some(kept.lines().count().max(1))),
        }
    }

    #[test]
    fn a_set_that_lost_any_line_is_refused(gone in 1..83_usize) {
        let text = LevelSet::built_in().to_text();
        let lines: Vec<_> = text.lines().enumerate().filter(|line| line.0 != gone).map(|line| line.1).collect();
        prop_assert!(LevelSet::read("Set", lines.join("\n").as_bytes()).is_err());
    }

    #[test]
    fn damage_gives_a_set_or_a_line(set in any_set(), damage in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..6)) {
        let mut bytes = set.to_text().into_bytes();
        for (place, byte) in damage {
            *place.get_mut(&mut bytes) = byte;
        }
        match LevelSet::read("Set", &bytes) {
            Ok(read) => prop_assert_eq!(read.levels().len(), set.levels().len()),
            Err(error) => prop_assert!(error.line().is_some()),
        }
    }
}

#[test]
fn every_symbol_of_the_format_reads_and_writes_as_itself() {
    let ascii = || (0..=127).map(char::from);
    let sorted = |symbols: &str| ascii().filter(|symbol| symbols.contains(*symbol)).collect::<String>();
    assert_eq!(
        ascii().filter_map(Brick::from_symbol).map(Brick::symbol).collect::<String>(),
        sorted(BRICK_SYMBOLS)
    );
    let bonuses: String = ascii().filter_map(Bonus::from_symbol).map(Bonus::symbol).collect();
    assert_eq!(bonuses, sorted("012345g+-spf~bm*Wc><lwd?j!&}{"));
}

#[test]
fn names_may_be_latin_1() {
    let text = LevelSet::new("Set", [Level::empty("Pelé", "")]).unwrap().to_text();
    let bytes: Vec<_> = text.chars().map(|c| c as u8).collect();
    assert_eq!(LevelSet::read("Set", &bytes).unwrap().levels()[0].author(), "Pelé");
}

#[test]
fn errors_give_the_line_and_the_cause() {
    for (line, new, expected) in [
        (7, "..dd", "line 7: the row has 4 characters, and needs 14"),
        (7, "..Q...........", "line 7: 'Q' in column 3 is not a brick"),
        (25, "E.............", "line 25: 'E' in column 1 is not a bonus"),
        (7, "", "line 24: the grid above has 17 rows"),
        (24, "Extras:", "line 24: expected \"Bonus:\", but found \"Extras:\""),
        (5, "Brix:", "line 5: expected \"Bricks:\""),
        (43, "# a comment", "line 43: expected \"Level:\""),
    ] {
        let error = error_with(line, new);
        assert!(error.starts_with(expected), "{error}");
    }
    assert!(LevelSet::read("Set", b"").unwrap_err().to_string().contains("no level"));
    let huge = vec![b'\n'; LevelSet::MAX_BYTES as usize + 1];
    assert_eq!(
        LevelSet::read("Set", &huge).unwrap_err().to_string(),
        "it is larger than the limit of 4096 KiB"
    );
}

#[test]
fn our_levels_bring_in_one_kind_of_brick_at_a_time_and_use_everything() {
    let set = LevelSet::built_in();
    let mut known = Vec::new();
    for level in set.levels() {
        let before = known.len();
        for kind in level.bricks.iter().flatten().map(std::mem::discriminant) {
            if !known.contains(&kind) {
                known.push(kind);
            }
        }
        assert!(known.len() <= before + 1, "{} has several new kinds", level.name());
    }
    // Grown bricks only come from growing ones.
    assert_eq!((set.levels().len(), known.len()), (24, 9));
    for bonus in Bonus::ALL {
        assert!(set.levels().iter().any(|level| level.bonuses.contains(&Some(bonus))), "{bonus:?}");
    }
}
