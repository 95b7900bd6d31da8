//! Turns a draft into a board file.

use std::collections::BTreeMap;

use parlor_engine::TomlText;
use toml_edit::{Array, ArrayOfTables, DocumentMut, Item, Table, TableLike, Value};

use super::read::digits;
use super::{Draft, SpareDie, Square};

impl Draft {
    /// The text of its file. If `original` is a board file, only what differs is rewritten, so comments survive.
    pub(crate) fn to_toml(&self, original: &[u8]) -> String {
        let old = Self::parse(original).ok();
        let old = old.as_ref();
        let text = old.and_then(|_| TomlText::decode(original).ok()).unwrap_or_default();
        let mut document: DocumentMut = text.as_str().parse().unwrap_or_default();
        let top = document.as_table_mut();
        if old.is_none_or(|old| old.finish.first_version() != self.finish.first_version()) {
            set(top, "version", self.finish.first_version());
        }
        if old.is_none_or(|old| old.name != self.name) {
            set(top, "name", &self.name);
        }
        if old.map_or(Self::DEFAULT_SIZE, |old| old.size) != self.size {
            set(top, "size", pair(self.size));
        }
        if old.is_none_or(|old| old.path[0] != self.path[0]) {
            set(top, "start", pair(self.path[0]));
        }
        if old.is_none_or(|old| old.steps() != self.steps()) {
            set(top, "path", self.steps());
        }
        if old.is_none_or(|old| old.finish != self.finish) {
            set(top, "finish", self.finish.word());
        }
        match self.rolls {
            _ if old.is_some_and(|old| old.rolls == self.rolls) => {}
            Some(rolls) => set(top, "rolls", i64::from(rolls)),
            None => _ = top.remove("rolls"),
        }
        self.write_cells(top, old);
        self.write_spares(top, old.map_or(&[], |old| &old.spares));
        text.restyle(&document.to_string())
    }

    fn steps(&self) -> String {
        let letter = |pair: &[Square]| Square::STEPS.into_iter().find(|step| pair[0].plus(step.1) == pair[1]);
        self.path.windows(2).filter_map(letter).map(|step| step.0).collect()
    }

    fn write_cells(&self, top: &mut Table, old: Option<&Self>) {
        if !top.contains_key("cells") && !self.cells.is_empty() {
            top.insert("cells", toml_edit::table());
        }
        let Some(cells) = top.get_mut("cells").and_then(Item::as_table_like_mut) else { return };
        let was_sorted = cells.iter().is_sorted_by_key(|(key, _)| digits(key));
        let keys: BTreeMap<usize, String> =
            cells.iter().filter_map(|(key, _)| Some((digits(key)?, key.to_owned()))).collect();
        for (cell, key) in &keys {
            if !self.cells.contains_key(cell) {
                cells.remove(key);
            }
        }
        for (cell, kind) in &self.cells {
            if old.and_then(|old| old.cells.get(cell)) != Some(kind) {
                set(cells, keys.get(cell).unwrap_or(&cell.to_string()), kind.to_string());
            }
        }
        if was_sorted && let Some(cells) = top["cells"].as_table_mut() {
            cells.sort_values_by(|a, _, b, _| digits(a).cmp(&digits(b)));
        }
    }

    fn write_spares(&self, top: &mut Table, old: &[SpareDie]) {
        if self.spares == old {
            return;
        }
        let tables = top.remove("dice").and_then(|dice| dice.into_array_of_tables().ok());
        let mut tables = tables.unwrap_or_default().into_iter();
        let mut dice = ArrayOfTables::new();
        for (index, spare) in self.spares.iter().enumerate() {
            let mut die = tables.next().unwrap_or_default();
            if old.get(index).is_none_or(|old| old.faces != spare.faces) {
                set(&mut die, "faces", spare.faces.iter().map(|&face| i64::from(face)).collect::<Array>());
            }
            if old.get(index).is_none_or(|old| old.uses != spare.uses) {
                set(&mut die, "uses", i64::from(spare.uses));
            }
            dice.push(die);
        }
        if !dice.is_empty() {
            top.insert("dice", Item::ArrayOfTables(dice));
        }
    }
}

fn pair(square: Square) -> Array {
    [square.column, square.row].into_iter().map(i64::from).collect()
}

/// Sets a value, and keeps the comments around it.
fn set(table: &mut dyn TableLike, key: &str, value: impl Into<Value>) {
    let mut value = value.into();
    match table.get_mut(key).and_then(Item::as_value_mut) {
        Some(old) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        None => _ = table.insert(key, Item::Value(value)),
    }
}
