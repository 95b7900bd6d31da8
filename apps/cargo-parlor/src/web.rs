//! `cargo parlor web`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use cargo_parlor::{Build, OutputFile, OutputFolder, Page, WebBuild, read};

use crate::serve::Server;
use crate::title_of;

const LICENCES_LINK: &str = r#"<a id="licences" href="licences.txt" target="_blank"><span lang="en">Licences</span><span lang="zh">许可证</span></a>"#;

#[derive(clap::Args)]
pub(crate) struct Web {
    /// Where to put the page [default: target/web]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Then serve it to this machine alone, until Ctrl+C; port 0 is any free one
    #[arg(long, value_name = "PORT", num_args = 0..=1, default_missing_value = "8000")]
    serve: Option<u16>,
    /// The title while it loads [default: from the program's name]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// An image for the tab and the loading screen
    #[arg(long, value_name = "FILE")]
    icon: Option<PathBuf>,
    #[command(flatten)]
    cargo: CargoFlags,
}

#[derive(clap::Args)]
#[command(next_help_heading = "As for cargo build")]
struct CargoFlags {
    /// The package to build
    #[arg(short, long, value_name = "NAME")]
    package: Option<String>,
    /// Its binary, if it has several
    #[arg(long, value_name = "NAME", conflicts_with = "example")]
    bin: Option<String>,
    /// One of its examples
    #[arg(long, value_name = "NAME")]
    example: Option<String>,
    /// Features to turn on
    #[arg(short = 'F', long, value_name = "LIST")]
    features: Vec<String>,
    /// Leave the default features off
    #[arg(long)]
    no_default_features: bool,
    /// One of the project's profiles [default: one for a small, quick page]
    #[arg(long, value_name = "NAME")]
    profile: Option<String>,
    /// The package's Cargo.toml
    #[arg(long, value_name = "FILE")]
    manifest_path: Option<PathBuf>,
    /// Fail if Cargo.lock would change
    #[arg(long)]
    locked: bool,
}

impl CargoFlags {
    fn to_build(&self) -> Result<WebBuild> {
        let mut web = WebBuild::new(self.manifest_path.as_deref(), self.profile.as_deref())?;
        for (flag, name) in [("package", &self.package), ("bin", &self.bin), ("example", &self.example)] {
            web.command.args(name.as_ref().map(|name| format!("--{flag}={name}")));
        }
        // A server beside the game cannot be built for a page.
        if self.package.is_none() && self.bin.is_none() && self.example.is_none() {
            web.command.args(web.default_run.as_ref().map(|name| format!("--bin={name}")));
        }
        web.command.args(self.features.iter().map(|list| format!("--features={list}")));
        web.command.args(self.no_default_features.then_some("--no-default-features"));
        web.command.args(self.locked.then_some("--locked"));
        Ok(web)
    }
}

impl Web {
    pub(crate) fn run(self) -> Result<()> {
        // All that can be refused comes before the long build.
        let icon = self.icon.as_deref().map(read_icon).transpose()?;
        let mut web = self.cargo.to_build()?;
        let path = self.out.unwrap_or_else(|| web.target_folder.join("web"));
        let out = OutputFolder::check(&path)?;
        let server = self.serve.map(Server::listen).transpose()?;

        let build = Build::run(&mut web.command)?;
        let game = match build.program_names()[..] {
            [only] => only,
            [] => bail!("there is no binary to build; name a game with --package or --example"),
            ref names => bail!("choose a game with --bin: {}", names.join(", ")),
        };
        let code = web.bind(&build, &[(game, game)], Vec::new())?;
        let page = Page {
            game,
            title: &self.title.unwrap_or_else(|| title_of(game)),
            icon: icon.as_ref().map(|icon| icon.name.as_str()),
            body: LICENCES_LINK,
            ..Page::default()
        };
        let mut files = vec![
            OutputFile::new("index.html", page.to_html(&code)?),
            OutputFile::new("licences.txt", build.licences()?),
        ];
        files.extend(icon.into_iter().chain(code.files));
        out.write(&files)?;
        println!("{}", path.display());
        server.map_or(Ok(()), |server| server.serve(&files))
    }
}

fn read_icon(path: &Path) -> Result<OutputFile> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let known = ["png", "svg"].into_iter().find(|known| *known == extension);
    let extension = known.with_context(|| format!("{}: an icon is a .png or .svg file", path.display()))?;
    Ok(OutputFile::new(format!("icon.{extension}"), read(path)?))
}
