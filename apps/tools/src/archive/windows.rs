//! A program on Windows. Its icon goes in after linking, so that no build needs a resource compiler.

use anyhow::{Context, Result};
use cargo_parlor::read;
use editpe::constants::RT_GROUP_ICON;
use editpe::types::{FixedFileInfo, VersionU16, VersionU32};
use editpe::{
    Image, ResourceDirectory, ResourceEntry, ResourceEntryName, ResourceError, ToIcon, VersionInfo,
    VersionStringTable,
};

use super::{Entry, LAUNCHER, Program, SERVER, VERSION};
use crate::checkout::workspace_path;

/// The program that `src/terminal.rs` makes.
pub(super) const TERMINAL: &str = "parlor-terminal";
pub(super) const BUILD_FLAGS: [&str; 2] = [
    "--package=parlor-tools",
    // Otherwise a player would have to install Visual C++'s runtime.
    r#"--config=target.'cfg(target_env = "msvc")'.rustflags=["-Ctarget-feature=+crt-static"]"#,
];

/// US English, in UTF-16.
const LANGUAGE: VersionU16 = VersionU16 { major: 0x0409, minor: 0x04b0 };

pub(super) fn entries(program: &Program, terminal: Vec<u8>) -> Result<Vec<Entry>> {
    let [name, _] = &program.names.name;
    Ok(vec![
        exe(program.id, name, &program.code, &program.icon("ico")?)?,
        Entry::program(format!("{}.com", program.id), terminal),
    ])
}

pub(super) fn server(code: &[u8]) -> Result<Entry> {
    exe(SERVER, "Parlor server", code, &read(&workspace_path(&format!("assets/icons/{LAUNCHER}.ico")))?)
}

fn exe(id: &str, name: &str, code: &[u8], icon: &[u8]) -> Result<Entry> {
    let file = format!("{id}.exe");
    let add_resources = || {
        let mut image = Image::parse(code)?;
        let mut resources = image.resource_directory().cloned().unwrap_or_default();
        resources.set_main_icon(PaddedIcon(icon))?;
        resources.set_version_info(&version_info(&file, name)?)?;
        number_the_icon(&mut resources);
        image.set_resource_directory(resources)?;
        anyhow::Ok(image.data().to_vec())
    };
    let code = add_resources().with_context(|| format!("cannot give {file} its icon"))?;
    Ok(Entry::program(file, code))
}

/// Linkers start each resource at a multiple of four bytes. editpe leaves no gaps, so each image is padded.
struct PaddedIcon<'a>(&'a [u8]);

impl ToIcon for PaddedIcon<'_> {
    fn icons(&self) -> Result<Vec<Vec<u8>>, ResourceError> {
        const HEADER_BYTES: usize = 14;
        let mut images = self.0.icons()?;
        for image in &mut images {
            image.resize(HEADER_BYTES + (image.len() - HEADER_BYTES).next_multiple_of(4), 0);
        }
        Ok(images)
    }
}

/// The name that editpe gives it would put every resource out of line again.
fn number_the_icon(resources: &mut ResourceDirectory) {
    let icons = resources.root_mut().get_mut(ResourceEntryName::ID(RT_GROUP_ICON.into()));
    if let Some(ResourceEntry::Table(icons)) = icons
        && let Some(icon) = icons.remove(ResourceEntryName::from_string("MAINICON"))
    {
        icons.insert(ResourceEntryName::ID(1), icon);
    }
}

/// Task Manager and the firewall call a program by the description in this.
fn version_info(file: &str, name: &str) -> Result<VersionInfo> {
    let major: u32 = env!("CARGO_PKG_VERSION_MAJOR").parse()?;
    let minor: u32 = env!("CARGO_PKG_VERSION_MINOR").parse()?;
    let patch: u32 = env!("CARGO_PKG_VERSION_PATCH").parse()?;
    let version = VersionU32 { major: major << 16 | minor, minor: patch << 16 };
    let strings = [
        ("FileDescription", name),
        ("FileVersion", VERSION),
        ("OriginalFilename", file),
        ("ProductName", "Parlor"),
        ("ProductVersion", VERSION),
    ];
    Ok(VersionInfo {
        info: FixedFileInfo { file_version: version, product_version: version, ..Default::default() },
        strings: vec![VersionStringTable {
            key: format!("{:04x}{:04x}", { LANGUAGE.major }, { LANGUAGE.minor }),
            strings: strings.into_iter().map(|(key, value)| (key.to_owned(), value.to_owned())).collect(),
        }],
        vars: vec![LANGUAGE],
    })
}
