//! The games for the browser, as a folder that any web server can serve.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use wasm_bindgen_cli_support::Bindgen;

use crate::build::Build;
use crate::names::Names;
use crate::{File, GAMES, read_folder, read_text, source};

/// Shows that a folder is an earlier build, and may be replaced.
const MARK: &str = ".parlor-site";
const WORTH_COMPRESSING: [&str; 6] = [".html", ".css", ".js", ".wasm", ".otf", ".txt"];

#[derive(clap::Args)]
pub(crate) struct Site {
    /// Where to put it
    #[arg(long, value_name = "DIR", default_value = "target/site")]
    out: PathBuf,
    /// The server for online play, such as wss://example.org [default: the one that serves the site]
    #[arg(long, value_name = "URL")]
    server: Option<String>,
}

impl Site {
    pub(crate) fn build(&self) -> Result<()> {
        let is_empty = self.out.read_dir().map_or(!self.out.exists(), |mut entries| entries.next().is_none());
        ensure!(
            is_empty || self.out.join(MARK).exists(),
            "{}: it is in use; name an empty folder",
            self.out.display()
        );
        let flags = "--release --target wasm32-unknown-unknown --package parlor-web-games --features browser";
        let build = Build::run(flags.split(' ').map(String::from))?;

        let mut code = Vec::new();
        for game in GAMES {
            code.extend(bind(game, build.program(&format!("web-{game}"))?)?);
        }
        // The games share their JavaScript.
        code.sort();
        code.dedup();
        // Named for its contents, so that no cache can mix the code of two releases.
        let mut hasher = DefaultHasher::new();
        code.hash(&mut hasher);
        let code_folder = format!("code-{:08x}", hasher.finish() as u32);

        let mut files = self.pages(&code_folder, &code)?;
        files.extend(code.into_iter().map(|(name, contents)| (format!("{code_folder}/{name}"), contents)));
        files.extend(read_folder(&source("apps/web/static"), "")?);
        files.extend(
            read_folder(&source("assets/icons"), "icons/")?
                .into_iter()
                .filter(|file| !file.0.ends_with(".sh")),
        );
        files.extend(build.licences("licences/")?);
        self.write(files).with_context(|| self.out.display().to_string())?;
        println!("{}", self.out.display());
        Ok(())
    }

    fn pages(&self, code_folder: &str, code: &[File]) -> Result<Vec<File>> {
        let template = |name: &str| read_text(&source(&format!("apps/web/pages/{name}.html")));
        let (mut pages, mut cards) = (Vec::new(), String::new());
        for game in GAMES {
            let wasm =
                code.iter().find(|file| file.0 == format!("{game}_bg.wasm")).context("no WebAssembly")?;
            let page = fill(&template("game")?, game)?
                .replace("{code}", code_folder)
                .replace("{bytes}", &wasm.1.len().to_string())
                .replace("{server}", &escape(self.server.as_deref().unwrap_or_default()));
            pages.push((format!("{game}/index.html"), page.into_bytes()));
            cards += &fill(&template("card")?, game)?;
        }
        let front = fill(&template("front")?, "parlor")?.replace("{cards}", &cards);
        pages.push(("index.html".to_owned(), front.into_bytes()));
        Ok(pages)
    }

    fn write(&self, files: Vec<File>) -> Result<()> {
        if self.out.join(MARK).exists() {
            fs::remove_dir_all(&self.out)?;
        }
        fs::create_dir_all(&self.out)?;
        fs::write(self.out.join(MARK), "")?;
        for (name, contents) in files {
            let path = self.out.join(&name);
            path.parent().map(fs::create_dir_all).transpose()?;
            fs::write(path, &contents)?;
            if WORTH_COMPRESSING.iter().any(|ending| name.ends_with(ending)) {
                let mut packer = GzEncoder::new(Vec::new(), Compression::best());
                packer.write_all(&contents)?;
                fs::write(self.out.join(name + ".gz"), packer.finish()?)?;
            }
        }
        Ok(())
    }
}

/// A game's WebAssembly, and the JavaScript that goes with it.
fn bind(game: &str, wasm: &Path) -> Result<Vec<File>> {
    eprintln!("     Binding {game}");
    let scratch = wasm.with_extension("bound");
    if scratch.exists() {
        fs::remove_dir_all(&scratch)?;
    }
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).out_name(game).web(true)?;
    bindgen.remove_name_section(true).remove_producers_section(true).demangle(false).generate(&scratch)?;
    read_folder(&scratch, "")
}

fn fill(template: &str, program: &str) -> Result<String> {
    let Names { name: [name, chinese_name], tagline: [tagline, chinese_tagline] } = Names::of(program)?;
    let values = [
        ("{game}", program),
        ("{name}", &name),
        ("{name-zh}", &chinese_name),
        ("{tagline}", &tagline),
        ("{tagline-zh}", &chinese_tagline),
    ];
    Ok(values.into_iter().fold(template.to_owned(), |text, (slot, value)| text.replace(slot, &escape(value))))
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}
