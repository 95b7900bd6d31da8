//! Turns a board file into a draft, and reports each mistake with its line.

use std::collections::BTreeMap;

use parlor_engine::{TomlText, fold_width};
use toml_edit::{Document, Item, Value};

use super::fields::{BoardError, Field, KEYS, ReadResult, Section, Source, fail};
use super::{
    Cell, Draft, Fault, Finish, MAX_CELLS, MAX_FACE_VALUE, MAX_FACES, MAX_FILE_BYTES, MAX_NAME_CHARS,
    MAX_ROLLS, MAX_SIDE, MAX_SPARES, MAX_USES, SpareDie, Square, VERSION,
};

const DIE_KEYS: [&str; 2] = ["faces", "uses"];
const CELL_KINDS: &str = r#""+N", "-N", "goto N", "pit", "mud" or "crow""#;

impl Draft {
    /// Reads a board file that need not be playable yet.
    pub(crate) fn parse(bytes: &[u8]) -> ReadResult<Self> {
        read(bytes).map(|(draft, _)| draft)
    }

    /// Reads a board file, and [checks](Self::check) it.
    pub(crate) fn parse_playable(bytes: &[u8]) -> ReadResult<Self> {
        let (draft, lines) = read(bytes)?;
        draft.check().map_err(|fault| BoardError { line: lines.of(&fault), cause: fault.to_string() })?;
        Ok(draft)
    }
}

/// The line numbers of a file's parts, so that a [`Fault`] of the whole board can be given a line.
struct Lines {
    path: usize,
    rolls: Option<usize>,
    dice: Option<usize>,
    cells: BTreeMap<usize, usize>,
}

impl Lines {
    fn of(&self, fault: &Fault) -> usize {
        let first_from = |cell: usize| self.cells.range(cell..).next().map(|entry| *entry.1);
        let line = match fault {
            Fault::NoPath => None,
            Fault::Trap { cells, .. } => cells.last().and_then(|last| first_from(last + 1)),
            Fault::HomeUnreachable { furthest } => first_from(furthest + 1),
            Fault::TooFewRolls { .. } => self.rolls,
            Fault::TooLarge => self.dice.or(self.rolls),
            Fault::TooManyJumps { first_extra } => first_from(*first_extra),
        };
        line.unwrap_or(self.path)
    }
}

fn read(bytes: &[u8]) -> ReadResult<(Draft, Lines)> {
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return fail(1, format!("the file is larger than the limit of {} KiB", MAX_FILE_BYTES / 1024));
    }
    let text = TomlText::decode(bytes).or_else(|error| fail(error.line, error.cause))?;
    let source = Source::new(text.as_str());
    let document = Document::parse(text.as_str()).or_else(|error| {
        fail(source.line(error.span()), format!("this is not TOML: {}", error.message().trim()))
    })?;
    let top = Section { source: &source, table: document.as_table(), line: 1 };

    // First, since a newer file may hold keys that this release would call unknown.
    let version = top.require("version", "1")?;
    let found = version.integer(1..=i64::MAX)?;
    if found > VERSION {
        return version.fail(format!(
            "it has version {found}, which is newer than this release's {VERSION}; update the game to open it"
        ));
    }
    top.allow_only(&KEYS, "")?;

    let size = top.get("size").map_or(Ok(Draft::DEFAULT_SIZE), |size| size.pair(1..=MAX_SIDE.into()))?;
    let mut draft = Draft {
        name: top.get("name").map_or(Ok(String::new()), |field| name(&field))?,
        size,
        path: Vec::new(),
        finish: Finish::Exact,
        cells: BTreeMap::new(),
        rolls: top
            .get("rolls")
            .map(|rolls| rolls.integer(1..=MAX_ROLLS.into()))
            .transpose()?
            .map(|n| n as u32),
        spares: top.get("dice").map_or(Ok(Vec::new()), |dice| spares(&dice))?,
    };
    // Misplaced keys are reported before missing ones, since a key that seems missing is usually misplaced.
    let cells = top.get("cells").map(|cells| cells.section()).transpose()?;
    if let Some(stray) = cells.iter().flat_map(Section::fields).find(|field| KEYS.contains(&field.key)) {
        return stray.fail(format!("`{}` is under [cells]; move it above that line", stray.key));
    }
    let steps = top.require("path", "\"RRRDDD\"")?;
    draft.path = path(&draft, &top.require("start", "[0, 0]")?, &steps)?;
    draft.finish = finish(&top.require("finish", "\"exact\"")?)?;

    let line_of = |key| top.get(key).map(|field| field.line);
    let mut lines =
        Lines { path: steps.line, rolls: line_of("rolls"), dice: line_of("dice"), cells: BTreeMap::new() };
    for field in cells.iter().flat_map(Section::fields) {
        let (number, kind) = cell(&field, draft.home())?;
        if let Some(earlier) = lines.cells.insert(number, field.line) {
            return field.fail(format!("cell {number} is already set on line {earlier}"));
        }
        draft.cells.insert(number, kind);
    }
    Ok((draft, lines))
}

/// Normalises a keyword: ASCII in place of full-width forms, lower case, and no final full stop.
fn keyword(text: &str) -> String {
    fold_width(text).trim().trim_end_matches('.').to_ascii_lowercase()
}

fn name(field: &Field) -> ReadResult<String> {
    let name = field.text()?.trim();
    if name.chars().count() > MAX_NAME_CHARS {
        return field.fail(format!("`name` is longer than {MAX_NAME_CHARS} characters"));
    }
    Ok(name.chars().map(|c| if c.is_control() { ' ' } else { c }).collect::<String>().trim().to_owned())
}

fn finish(field: &Field) -> ReadResult<Finish> {
    let word = field.text()?.trim();
    match Finish::ALL.into_iter().find(|finish| finish.word() == keyword(word)) {
        Some(finish) => Ok(finish),
        None => field.fail(format!(r#"unknown finish {word:?}; use "exact", "bounce", "reach" or "stay""#)),
    }
}

fn path(draft: &Draft, start: &Field, steps: &Field) -> ReadResult<Vec<Square>> {
    let grid = format!("the {}×{} grid", draft.size.column, draft.size.row);
    let mut at = start.pair(0..=MAX_SIDE.into())?;
    if !draft.contains(at) {
        return start
            .fail(format!("the start is outside {grid}, which counts from [0, 0]; move it, or set `size`"));
    }
    let mut path = vec![at];
    let mut visited = BTreeMap::from([(at, 0)]);
    for letter in keyword(steps.text()?).to_ascii_uppercase().chars().filter(|letter| !letter.is_whitespace())
    {
        let step = path.len();
        let Some((_, offset)) = Square::STEPS.iter().find(|known| known.0 == letter) else {
            return steps.fail(format!("step {step} of the path is {letter:?}; a step is R, L, U or D"));
        };
        at = at.plus(*offset);
        let place = format_args!("at step {step}, on [{}, {}]", at.column, at.row);
        if !draft.contains(at) {
            return steps
                .fail(format!("the path leaves {grid} {place}; turn sooner, or set a larger `size`"));
        }
        if let Some(earlier) = visited.insert(at, step) {
            return steps.fail(format!("the path crosses itself {place}, which is already cell {earlier}"));
        }
        if step >= MAX_CELLS {
            return steps.fail(format!("the path is longer than the limit of {MAX_CELLS} cells"));
        }
        path.push(at);
    }
    Ok(path)
}

fn cell(field: &Field, home: usize) -> ReadResult<(usize, Cell)> {
    let Some(number) = digits(field.key) else {
        return field
            .fail(format!("unknown key `{}` under [cells]; a key there is a cell's number", field.key));
    };
    if number > home {
        return field.fail(format!("cell {} is beyond the path, which ends at cell {home}", field.key));
    }
    if number == 0 || number == home {
        let which = if number == 0 { "the start" } else { "home" };
        return field.fail(format!("cell {number} is {which}, and cannot be anything else"));
    }
    // Without quotes, +3 and -2 are numbers to TOML, and only the source still has the plus.
    let written = match field.item.as_value() {
        Some(Value::Integer(_)) => field.item.span().and_then(|span| field.source.text.get(span)),
        _ => field.item.as_str(),
    };
    let Some(kind) = written.and_then(cell_kind) else {
        let written = written.map_or(field.item.type_name().to_owned(), |written| format!("{written:?}"));
        return field.fail(format!("cell {number} is {written}, an unknown kind; use {CELL_KINDS}"));
    };
    match kind {
        Cell::Goto(target) if target > home => field
            .fail(format!("goto {target} in cell {number} is beyond the path, which ends at cell {home}")),
        Cell::Forward(cells) | Cell::Back(cells) if cells > MAX_CELLS => {
            field.fail(format!("cell {number} jumps further than the limit of {MAX_CELLS} cells"))
        }
        _ => Ok((number, kind)),
    }
}

fn cell_kind(written: &str) -> Option<Cell> {
    let written = keyword(written);
    let after = |prefixes: &[&str]| prefixes.iter().find_map(|prefix| digits(written.strip_prefix(prefix)?));
    [Cell::Pit, Cell::Mud, Cell::Crow]
        .into_iter()
        .find(|kind| kind.to_string() == written)
        .or_else(|| after(&["+"]).map(Cell::Forward))
        .or_else(|| after(&["-", "−", "–"]).map(Cell::Back))
        .or_else(|| after(&["goto", "go to"]).map(Cell::Goto))
}

/// Parses an unsigned number. One that overflows saturates, so that it fails its range check.
pub(super) fn digits(text: &str) -> Option<usize> {
    let text = text.trim();
    (!text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()))
        .then(|| text.parse().unwrap_or(usize::MAX))
}

fn spares(dice: &Field) -> ReadResult<Vec<SpareDie>> {
    let section = |table, span| Section { source: dice.source, table, line: dice.source.line(span) };
    let sections: Option<Vec<Section>> = match dice.item {
        Item::ArrayOfTables(tables) => {
            Some(tables.iter().map(|table| section(table, table.span())).collect())
        }
        Item::Value(Value::Array(values)) => {
            values.iter().map(|value| Some(section(value.as_inline_table()?, value.span()))).collect()
        }
        _ => None,
    };
    let Some(sections) = sections else {
        return dice.fail("each spare die starts with the line [[dice]], in double brackets".to_owned());
    };
    if let Some(extra) = sections.get(MAX_SPARES) {
        return fail(extra.line, format!("a board has at most {MAX_SPARES} spare dice"));
    }
    sections.iter().map(spare).collect()
}

fn spare(die: &Section) -> ReadResult<SpareDie> {
    die.allow_only(&DIE_KEYS, " under [[dice]]")?;
    let field = die.require("faces", "[1, 2, 3]")?;
    let Some(faces) =
        field.integers(1..=MAX_FACE_VALUE.into()).filter(|faces| (1..=MAX_FACES).contains(&faces.len()))
    else {
        return field.fail(format!(
            "`faces` must list 1 to {MAX_FACES} whole numbers from 1 to {MAX_FACE_VALUE}, such as [1, 2, 3]"
        ));
    };
    let uses = die.require("uses", "2")?.integer(0..=MAX_USES.into())? as u8;
    Ok(SpareDie { faces: faces.into_iter().map(|face| face as u8).collect(), uses })
}
