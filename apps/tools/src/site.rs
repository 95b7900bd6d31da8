//! The games for the browser, as a folder that any web server can serve.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use wasm_bindgen_cli_support::Bindgen;

use crate::GAMES;
use crate::build::Build;
use crate::files::{OutputFile, read_folder, read_text, workspace_path};
use crate::names::Names;

/// Marks a folder as an earlier build, which may be replaced.
const MARKER_FILE: &str = ".parlor-site";
const COMPRESSED_EXTENSIONS: [&str; 6] = [".html", ".css", ".js", ".wasm", ".otf", ".txt"];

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
            is_empty || self.out.join(MARKER_FILE).exists(),
            "{}: it is in use; name an empty folder",
            self.out.display()
        );
        let flags = "--release --target wasm32-unknown-unknown --package parlor-web-games --features browser";
        let build = Build::run(flags.split(' ').map(String::from))?;

        let mut code = Vec::new();
        for game in GAMES {
            code.extend(run_bindgen(game, build.program(&format!("web-{game}"))?)?);
        }
        // The games share their JavaScript.
        code.sort();
        code.dedup();
        // Named for its contents, so that no cache can mix the code of two releases.
        let mut hasher = DefaultHasher::new();
        code.hash(&mut hasher);
        let code_folder = format!("code-{:08x}", hasher.finish() as u32);

        let mut files = self.pages(&code_folder, &code)?;
        files.extend(
            code.into_iter()
                .map(|file| OutputFile::new(format!("{code_folder}/{}", file.name), file.contents)),
        );
        files.extend(read_folder(&workspace_path("apps/web/static"), "")?);
        files.extend(
            read_folder(&workspace_path("assets/icons"), "icons/")?
                .into_iter()
                .filter(|file| !file.name.ends_with(".sh")),
        );
        files.extend(build.licences("licences/")?);
        self.write(files).with_context(|| self.out.display().to_string())?;
        println!("{}", self.out.display());
        Ok(())
    }

    fn pages(&self, code_folder: &str, code: &[OutputFile]) -> Result<Vec<OutputFile>> {
        let template = |name: &str| read_text(&workspace_path(&format!("apps/web/pages/{name}.html")));
        let mut pages = Vec::new();
        let mut cards = String::new();
        for game in GAMES {
            let wasm =
                code.iter().find(|file| file.name == format!("{game}_bg.wasm")).context("no WebAssembly")?;
            let page = fill_template(&template("game")?, game)?
                .replace("{code}", code_folder)
                .replace("{bytes}", &wasm.contents.len().to_string())
                .replace("{server}", &escape_html(self.server.as_deref().unwrap_or_default()));
            pages.push(OutputFile::new(format!("{game}/index.html"), page));
            cards += &fill_template(&template("card")?, game)?;
        }
        let front = fill_template(&template("front")?, "parlor")?.replace("{cards}", &cards);
        pages.push(OutputFile::new("index.html", front));
        Ok(pages)
    }

    fn write(&self, files: Vec<OutputFile>) -> Result<()> {
        if self.out.join(MARKER_FILE).exists() {
            fs::remove_dir_all(&self.out)?;
        }
        fs::create_dir_all(&self.out)?;
        fs::write(self.out.join(MARKER_FILE), "")?;
        for OutputFile { name, contents } in files {
            let path = self.out.join(&name);
            if let Some(folder) = path.parent() {
                fs::create_dir_all(folder)?;
            }
            fs::write(path, &contents)?;
            if COMPRESSED_EXTENSIONS.iter().any(|extension| name.ends_with(extension)) {
                let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
                encoder.write_all(&contents)?;
                fs::write(self.out.join(name + ".gz"), encoder.finish()?)?;
            }
        }
        Ok(())
    }
}

/// A game's WebAssembly, and the JavaScript that goes with it.
fn run_bindgen(game: &str, wasm: &Path) -> Result<Vec<OutputFile>> {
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

fn fill_template(template: &str, program: &str) -> Result<String> {
    let Names { name: [name, chinese_name], tagline: [tagline, chinese_tagline] } = Names::of(program)?;
    let values = [
        ("{game}", program),
        ("{name}", &name),
        ("{name-zh}", &chinese_name),
        ("{tagline}", &tagline),
        ("{tagline-zh}", &chinese_tagline),
    ];
    Ok(values
        .into_iter()
        .fold(template.to_owned(), |text, (slot, value)| text.replace(slot, &escape_html(value))))
}

fn escape_html(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}
