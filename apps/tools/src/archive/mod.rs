//! The release archive, laid out to be unpacked over a prefix such as `~/.local`.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};
use cargo_parlor::{Build, OutputFile, read, read_folder};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::GAMES;
use crate::checkout::{licences, workspace_path};
use crate::names::Names;

#[derive(clap::Args)]
pub(crate) struct Archive {
    /// Where to put it
    #[arg(long, value_name = "DIR", default_value = "target/archive")]
    out: PathBuf,
    /// Pack this folder from `cargo site` too, for parlor-server to serve
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// The Cargo profile to build with; `release` is quicker, and gives larger programs
    #[arg(long, value_name = "NAME", default_value = "archive")]
    profile: String,
}

impl Archive {
    pub(crate) fn build(&self) -> Result<()> {
        let mut files = Vec::new();
        if let Some(site) = &self.site {
            ensure!(site.join("index.html").is_file(), "{}: it is no site; run `cargo site`", site.display());
            files.extend(read_folder(site, "share/parlor/site/")?);
        }
        let windowed = || GAMES.into_iter().chain(["parlor"]);
        let programs = || windowed().chain(["parlor-server"]);
        let packages = programs().map(|name| format!("--package={name}"));
        let build = Build::run(
            Build::command()
                .current_dir(workspace_path(""))
                .args(packages)
                .args(["--profile", &self.profile]),
        )?;
        for name in programs() {
            files.push(OutputFile::new(format!("bin/{name}{EXE_SUFFIX}"), read(build.program(name)?)?));
        }
        for name in windowed() {
            let icon = if name == "parlor" { name.to_owned() } else { format!("parlor-{name}") };
            files.push(OutputFile::new(
                format!("share/applications/{name}.desktop"),
                desktop_entry(name, &icon)?,
            ));
            for (size, extension) in [("scalable", "svg"), ("128x128", "png")] {
                let contents = read(&workspace_path(&format!("assets/icons/{name}.{extension}")))?;
                files.push(OutputFile::new(
                    format!("share/icons/hicolor/{size}/apps/{icon}.{extension}"),
                    contents,
                ));
            }
        }
        files.extend(licences(&build, "share/licenses/parlor/")?);
        files.extend(read_folder(&workspace_path("docs"), "share/doc/parlor/")?);

        let name = format!("parlor-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
        let path = self.out.join(format!("{name}.tar.gz"));
        pack(&path, &name, files).with_context(|| path.display().to_string())?;
        println!("{}", path.display());
        Ok(())
    }
}

/// The file must be named after the window's app id, by which Wayland matches the two.
fn desktop_entry(program: &str, icon: &str) -> Result<String> {
    let Names { name: [name, chinese_name], tagline: [tagline, chinese_tagline] } = Names::of(program)?;
    Ok(format!(
        "[Desktop Entry]\nType=Application\nCategories=Game;\n\
         Name={name}\nName[zh_CN]={chinese_name}\nComment={tagline}\nComment[zh_CN]={chinese_tagline}\n\
         Exec={program}\nIcon={icon}\nStartupWMClass={program}\n"
    ))
}

fn pack(path: &Path, root: &str, files: Vec<OutputFile>) -> Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let mut archive = tar::Builder::new(GzEncoder::new(fs::File::create(path)?, Compression::default()));
    let now = SystemTime::UNIX_EPOCH.elapsed()?.as_secs();
    for OutputFile { name, contents } in files {
        let mut header = tar::Header::new_gnu();
        header.set_mode(if name.starts_with("bin/") { 0o755 } else { 0o644 });
        header.set_size(contents.len() as u64);
        header.set_mtime(now);
        header.set_uid(0);
        header.set_gid(0);
        archive.append_data(&mut header, format!("{root}/{name}"), contents.as_slice())?;
    }
    archive.into_inner()?.finish()?;
    Ok(())
}
