//! A program on macOS: an app bundle, and a link to its code for the terminal.

use anyhow::Result;
use cargo_parlor::{escape_html, fill_template};

use super::{Entry, Program, VERSION};

pub(super) fn entries(program: Program) -> Result<Vec<Entry>> {
    let id = program.id;
    let [name, chinese_name] = &program.names.name;
    let contents = format!("{name}.app/Contents");
    let code_path = format!("{contents}/MacOS/{id}");
    let slots = [("id", id), ("name", &escape_html(name)), ("version", VERSION)];
    let translation = |language: &str, name: &str| {
        let strings = format!("CFBundleName = \"{name}\";\nCFBundleDisplayName = \"{name}\";\n");
        Entry::file(format!("{contents}/Resources/{language}.lproj/InfoPlist.strings"), strings)
    };
    Ok(vec![
        Entry::file(format!("{contents}/Info.plist"), fill_template(include_str!("Info.plist"), &slots)),
        Entry::file(format!("{contents}/Resources/{id}.icns"), icns(&program)?),
        translation("en", name),
        translation("zh-Hans", chinese_name),
        Entry::link(format!("bin/{id}"), format!("../{code_path}")),
        Entry::program(code_path, program.code),
    ])
}

/// The format is a chunk that holds chunks. Each has a tag, and a length that counts the tag and itself.
fn icns(program: &Program) -> Result<Vec<u8>> {
    let chunk = |tag: &[u8; 4], data: &[u8]| [tag, &(data.len() as u32 + 8).to_be_bytes(), data].concat();
    let small = chunk(b"ic07", &program.icon("png")?);
    let large = chunk(b"ic09", &program.icon("512.png")?);
    Ok(chunk(b"icns", &[small, large].concat()))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;
    use std::io::Read;

    use super::super::{LAUNCHER, pack};
    use super::*;
    use crate::GAMES;
    use crate::names::Names;

    /// The header and contents of each file of a program's archive, by its path.
    fn unpack(id: &'static str) -> BTreeMap<String, (tar::Header, Vec<u8>)> {
        let program = Program { id, names: Names::of(id).unwrap(), code: b"code".into() };
        let packed = pack::tar_gz("root", entries(program).unwrap()).unwrap();
        let mut files = BTreeMap::new();
        for entry in tar::Archive::new(flate2::read::GzDecoder::new(packed.as_slice())).entries().unwrap() {
            let mut entry = entry.unwrap();
            let mut contents = Vec::new();
            entry.read_to_end(&mut contents).unwrap();
            let path = String::from_utf8(entry.path_bytes().into()).unwrap();
            files.insert(path.strip_prefix("root/").unwrap().to_owned(), (entry.header().clone(), contents));
        }
        files
    }

    fn properties(plist: &[u8]) -> BTreeMap<String, String> {
        let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
        let plist = roxmltree::Document::parse_with_options(str::from_utf8(plist).unwrap(), options).unwrap();
        let keys = plist.descendants().filter(|node| node.has_tag_name("key"));
        let text = |node: roxmltree::Node| node.text().unwrap_or_default().to_owned();
        keys.map(|key| (text(key), text(key.next_sibling_element().unwrap()))).collect()
    }

    /// The tag of each PNG in an icon, and its width.
    fn icon_widths(icns: &[u8]) -> Vec<(&str, usize)> {
        let number = |at: usize| u32::from_be_bytes(icns[at..at + 4].try_into().unwrap()) as usize;
        assert_eq!((&icns[..4], number(4)), (b"icns".as_slice(), icns.len()));
        let mut widths = Vec::new();
        let mut at = 8;
        while at != icns.len() {
            widths.push((str::from_utf8(&icns[at..at + 4]).unwrap(), number(at + 24)));
            at += number(at + 4);
        }
        widths
    }

    #[test]
    fn a_bundle_holds_what_its_property_list_names() {
        for id in GAMES.into_iter().chain([LAUNCHER]) {
            let files = unpack(id);
            let [name, chinese_name] = Names::of(id).unwrap().name;
            let file = |path: &str| &files[&format!("{name}.app/Contents/{path}")];
            let info = properties(&file("Info.plist").1);
            assert_eq!(info["CFBundleDisplayName"], name);
            assert_eq!(info["CFBundleShortVersionString"], VERSION);
            assert!(info["CFBundleIdentifier"].ends_with(id));

            let code_path = format!("MacOS/{}", info["CFBundleExecutable"]);
            let (header, code) = file(&code_path);
            assert_eq!((header.mode().unwrap(), code.as_slice()), (0o755, b"code".as_slice()));
            let link = &files[&format!("bin/{id}")].0;
            assert!(link.entry_type().is_symlink());
            assert_eq!(
                link.link_name().unwrap().unwrap().as_os_str(),
                &*format!("../{name}.app/Contents/{code_path}")
            );

            let icon = &file(&format!("Resources/{}", info["CFBundleIconFile"])).1;
            assert_eq!(icon_widths(icon), [("ic07", 128), ("ic09", 512)]);
            let strings = &file("Resources/zh-Hans.lproj/InfoPlist.strings").1;
            assert!(str::from_utf8(strings).unwrap().contains(&format!("\"{chinese_name}\";")));
        }
    }
}
