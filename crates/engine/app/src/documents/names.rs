//! File names that every system takes.

/// The limit of the usual file systems.
const MAX_BYTES: usize = 255;
/// The limit for a name that is typed or generated. With a number and an extension, it stays within `MAX_BYTES`.
pub(super) const MAX_CHARACTERS: usize = 56;

fn is_forbidden(c: char) -> bool {
    c.is_control() || r#"/\:*?"<>|"#.contains(c)
}

/// Windows drops these from the end of a name, and a dot in front hides a file.
fn is_padding(c: char) -> bool {
    c == '.' || c.is_whitespace()
}

pub(crate) fn is_well_formed(name: &str) -> bool {
    (1..=MAX_BYTES).contains(&name.len())
        && !name.contains(is_forbidden)
        && name.trim_matches(is_padding) == name
}

/// The well-formed name that is nearest to `wanted`.
pub(crate) fn well_formed(wanted: &str) -> String {
    let name = wanted.trim_start_matches(is_padding).replace(is_forbidden, "-");
    let name: String = name.chars().take(MAX_CHARACTERS).collect();
    match name.trim_end_matches(is_padding) {
        "" => "Untitled".to_owned(),
        _ if is_windows_device(&name) => format!("_{}", name.trim_end_matches(is_padding)),
        name => name.to_owned(),
    }
}

pub(crate) fn is_windows_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).trim_end().to_ascii_uppercase();
    let port = stem.strip_prefix("COM").or(stem.strip_prefix("LPT"));
    matches!(&*stem, "CON" | "PRN" | "AUX" | "NUL" | "CONIN$" | "CONOUT$")
        || port.is_some_and(|port| matches!(port.parse(), Ok('0'..='9' | '¹' | '²' | '³')))
}

/// Whether Windows and macOS would treat the two as one file.
pub(super) fn is_same(a: &str, b: &str) -> bool {
    a.to_lowercase() == b.to_lowercase()
}
