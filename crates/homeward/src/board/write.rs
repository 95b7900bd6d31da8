//! Turns a draft into a board file.

use toml_edit::{Array, ArrayOfTables, DocumentMut, Item, Table, Value};

use super::read::{digits, tidy};
use super::{Draft, Square, VERSION};

impl Draft {
    /// The text of its file. Where `old` is a board file, its comments and order are kept.
    pub(crate) fn written_over(&self, old: &[u8]) -> String {
        let old = Self::parse(old).ok().and_then(|_| tidy(old).parse().ok());
        let mut document: DocumentMut = old.unwrap_or_default();
        let top = document.as_table_mut();
        set(top, "version", VERSION);
        set(top, "name", &self.name);
        if self.size != Self::USUAL_SIZE || top.contains_key("size") {
            set(top, "size", pair(self.size));
        }
        set(top, "start", pair(self.path[0]));
        set(top, "path", self.steps());
        set(top, "finish", self.finish.word());
        match self.rolls {
            Some(rolls) => set(top, "rolls", i64::from(rolls)),
            None => _ = top.remove("rolls"),
        }
        self.write_cells(top);
        self.write_spares(top);
        document.to_string()
    }

    fn steps(&self) -> String {
        let letter = |pair: &[Square]| Square::STEPS.into_iter().find(|step| pair[0].plus(step.1) == pair[1]);
        self.path.windows(2).filter_map(letter).map(|step| step.0).collect()
    }

    fn write_cells(&self, top: &mut Table) {
        if !top.contains_table("cells") {
            top.remove("cells");
            if !self.cells.is_empty() {
                top.insert("cells", toml_edit::table());
            }
        }
        let Some(cells) = top.get_mut("cells").and_then(Item::as_table_mut) else { return };
        let is_kept =
            |key: &str| digits(key).is_some_and(|n| self.cells.contains_key(&n) && n.to_string() == key);
        cells.retain(|key, _| is_kept(key));
        for (cell, kind) in &self.cells {
            set(cells, &cell.to_string(), kind.to_string());
        }
        cells.sort_values_by(|a, _, b, _| digits(a).cmp(&digits(b)));
    }

    fn write_spares(&self, top: &mut Table) {
        let old = top.remove("dice").and_then(|dice| dice.as_array_of_tables().cloned());
        let mut old = old.unwrap_or_default().into_iter();
        let mut dice = ArrayOfTables::new();
        for spare in &self.spares {
            let mut die = old.next().unwrap_or_default();
            set(&mut die, "faces", spare.faces.iter().map(|&face| i64::from(face)).collect::<Array>());
            set(&mut die, "uses", i64::from(spare.uses));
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
fn set(table: &mut Table, key: &str, value: impl Into<Value>) {
    let mut value = value.into();
    match table.get_mut(key).and_then(Item::as_value_mut) {
        Some(old) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        None => _ = table.insert(key, Item::Value(value)),
    }
}
