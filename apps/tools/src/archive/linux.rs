//! A program on Linux, laid out to be unpacked over a prefix such as `~/.local`.

use anyhow::Result;

use super::{Entry, LAUNCHER, Program};
use crate::names::Names;

pub(super) fn entries(program: Program) -> Result<Vec<Entry>> {
    let id = program.id;
    let icon = if id == LAUNCHER { id.to_owned() } else { format!("parlor-{id}") };
    Ok(vec![
        // Wayland finds this file by the window's app id.
        Entry::file(format!("share/applications/{id}.desktop"), desktop_entry(&program, &icon)),
        Entry::file(format!("share/icons/hicolor/scalable/apps/{icon}.svg"), program.icon("svg")?),
        Entry::file(format!("share/icons/hicolor/128x128/apps/{icon}.png"), program.icon("png")?),
        Entry::program(format!("bin/{id}"), program.code),
    ])
}

fn desktop_entry(Program { id, names, .. }: &Program, icon: &str) -> String {
    let Names { name: [name, chinese_name], tagline: [tagline, chinese_tagline] } = names;
    format!(
        "[Desktop Entry]\nType=Application\nCategories=Game;\n\
         Name={name}\nName[zh_CN]={chinese_name}\nComment={tagline}\nComment[zh_CN]={chinese_tagline}\n\
         Exec={id}\nIcon={icon}\nStartupWMClass={id}\n"
    )
}
