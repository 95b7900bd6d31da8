//! The release archive, laid out as its system expects.

mod linux;
mod macos;
mod pack;
mod target;
mod windows;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use cargo_parlor::{Build, OutputFile, read, read_folder};

use self::pack::Entry;
use self::target::{System, Target};
use crate::GAMES;
use crate::checkout::{licences, workspace_path};
use crate::names::Names;

const VERSION: &str = env!("CARGO_PKG_VERSION");
const LAUNCHER: &str = "parlor";
const SERVER: &str = "parlor-server";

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
    /// Build for this system, such as x86_64-pc-windows-gnu [default: this one]
    #[arg(long, value_name = "TRIPLE")]
    target: Option<String>,
}

/// A game, or the launcher.
struct Program {
    /// Its package, and its command.
    id: &'static str,
    names: Names,
    code: Vec<u8>,
}

impl Program {
    fn icon(&self, extension: &str) -> Result<Vec<u8>> {
        read(&workspace_path(&format!("assets/icons/{}.{extension}", self.id)))
    }
}

impl Archive {
    pub(crate) fn build(&self) -> Result<()> {
        let Target { system, cpu, os } = Target::find(self.target.as_deref())?;
        let [site_folder, licence_folder, docs_folder] = match system {
            System::Linux | System::Macos => {
                ["share/parlor/site/", "share/licenses/parlor/", "share/doc/parlor/"]
            }
            System::Windows => ["site/", "licenses/", "docs/"],
        };
        let mut files = read_folder(&workspace_path("docs"), docs_folder)?;
        if let Some(site) = &self.site {
            ensure!(site.join("index.html").is_file(), "{}: it is no site; run `cargo site`", site.display());
            files.extend(read_folder(site, site_folder)?);
        }
        let build = self.compile(system)?;
        files.extend(licences(&build, licence_folder)?);

        let code = |name| read(build.program(name)?);
        let mut entries = Vec::new();
        for id in GAMES.into_iter().chain([LAUNCHER]) {
            let program = Program { id, names: Names::of(id)?, code: code(id)? };
            entries.extend(match system {
                System::Linux => linux::entries(program)?,
                System::Macos => macos::entries(program)?,
                System::Windows => windows::entries(&program, code(windows::TERMINAL)?)?,
            });
        }
        entries.push(match system {
            System::Linux | System::Macos => Entry::program(format!("bin/{SERVER}"), code(SERVER)?),
            System::Windows => windows::server(&code(SERVER)?)?,
        });
        entries.extend(files.into_iter().map(|file| Entry::file(file.name, file.contents)));

        let name = format!("parlor-{VERSION}-{cpu}-{os}");
        let archive = match system {
            System::Linux | System::Macos => {
                OutputFile::new(format!("{name}.tar.gz"), pack::tar_gz(&name, entries)?)
            }
            System::Windows => OutputFile::new(format!("{name}.zip"), pack::zip(entries)?),
        };
        archive.write_in(&self.out)?;
        println!("{}", self.out.join(archive.name).display());
        Ok(())
    }

    fn compile(&self, system: System) -> Result<Build> {
        let mut command = Build::command();
        command.current_dir(workspace_path("")).args(["--profile", &self.profile]);
        command.args(GAMES.into_iter().chain([LAUNCHER, SERVER]).map(|name| format!("--package={name}")));
        if let Some(target) = &self.target {
            command.args(["--target", target]);
        }
        if system == System::Windows {
            command.args(windows::BUILD_FLAGS);
        }
        Build::run(&mut command)
    }
}
