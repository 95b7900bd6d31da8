//! The games for the browser, as a folder that any web server can serve.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use cargo_parlor::{
    Build, Code, OutputFile, OutputFolder, Page, WebBuild, escape_html, fill_template, read_folder, read_text,
};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::json;

use crate::GAMES;
use crate::checkout::{licences, workspace_path};
use crate::names::Names;

const COMPRESSED_EXTENSIONS: [&str; 6] = [".html", ".css", ".js", ".wasm", ".otf", ".txt"];
/// These are built for size, since most of their frames' time goes on the engine's drawing. Craps's lab and the solvers of
/// Homeward and Guan Pai need their speed.
const SMALL_PACKAGES: [&str; 4] = ["parlor-breakout", "parlor-fireball", "parlor-online", "parlor-web-games"];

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
        let out = OutputFolder::check(&self.out)?;
        let mut web = WebBuild::new(Some(&workspace_path("apps/web/Cargo.toml")), None)?;
        web.command.arg("--features=browser");
        web.command
            .args(SMALL_PACKAGES.map(|name| format!("--config=profile.wasm.package.{name}.opt-level='s'")));
        let build = Build::run(&mut web.command)?;
        let programs = GAMES.map(|game| format!("web-{game}"));
        let programs: Vec<_> = programs.iter().map(String::as_str).zip(GAMES).collect();
        let code = web.bind(&build, &programs, read_folder(&workspace_path("apps/web/code"), "")?)?;

        let mut files = vec![OutputFile::new("index.html", front_page(&code)?)];
        for game in GAMES {
            files.push(OutputFile::new(format!("{game}/index.html"), self.game_page(game, &code)?));
        }
        for name in ["404", "offline"] {
            files.push(OutputFile::new(format!("{name}.html"), stand_in_page(name, &code)?));
        }
        let Code { folder, files: code_files } = code;
        files.extend(code_files);
        files.extend(read_folder(&workspace_path("apps/web/static"), "")?);
        let icons = read_folder(&workspace_path("assets/icons"), "icons/")?;
        files.extend(icons.into_iter().filter(|file| file.name.ends_with(".svg")));
        files.extend(licences(&build, "licences/")?);
        files.push(OutputFile::new("files.json", offline_list(&files, &folder)));
        files.extend(compressed(&files)?);
        out.write(&files)?;
        println!("{}", self.out.display());
        Ok(())
    }

    fn game_page(&self, game: &str, code: &Code) -> Result<String> {
        let server = escape_html(self.server.as_deref().unwrap_or_default());
        let page = Page {
            game,
            title: &Names::of(game)?.name[0],
            root: "../",
            icon: Some(&format!("../icons/{game}.svg")),
            heading: Some(&with_names(
                r#"<span lang="en">{name}</span><span lang="zh">{name-zh}</span>"#,
                game,
            )?),
            head: &head(game, "../", code)?,
            attributes: &format!(r#"data-home="../" data-fonts="../fonts/" data-server="{server}""#),
            buttons: &template("all-games")?,
            ..Page::default()
        };
        page.to_html(code)
    }
}

fn front_page(code: &Code) -> Result<String> {
    let card = template("card")?;
    let cards = GAMES.iter().map(|game| with_names(&card, game)).collect::<Result<String>>()?;
    let slots = [("cards", cards.as_str()), ("folder", &code.folder), ("head", &head("parlor", "", code)?)];
    Ok(fill_template(&with_names(&template("front")?, "parlor")?, &slots))
}

/// What the front page and the games' pages all have in their heads.
fn head(program: &str, root: &str, code: &Code) -> Result<String> {
    let head = fill_template(&template("head")?, &[("root", root), ("folder", &code.folder)]);
    with_names(&head, program)
}

/// A page that is shown at any address in place of another, and so has its style and scripts inside it.
fn stand_in_page(name: &str, code: &Code) -> Result<String> {
    let text_of = |name: &str| {
        let file = code.files.iter().find(|file| file.name == format!("{}/{name}", code.folder));
        file.map(|file| String::from_utf8_lossy(&file.contents)).with_context(|| format!("{name} is missing"))
    };
    let script = text_of("language.js")? + text_of("remember-language.js")?;
    let slots = [("style", &*text_of("style.css")?), ("script", &script), ("message", &template(name)?)];
    Ok(fill_template(&with_names(&template("stand-in")?, "parlor")?, &slots))
}

/// For `worker.js`: the files that each page needs offline. The front page is always kept, so it has the shared ones.
fn offline_list(files: &[OutputFile], code_folder: &str) -> String {
    let own_files = |game| [format!("{code_folder}/{game}.js"), format!("{code_folder}/{game}_bg.wasm")];
    let games_files = GAMES.map(own_files).concat();
    let is_shared = |name: &&String| {
        let is_on_demand = name.starts_with("fonts/") || name.starts_with("licences/");
        let is_page_or_worker =
            name.ends_with("index.html") || ["404.html", "worker.js"].contains(&name.as_str());
        !is_on_demand && !is_page_or_worker && !games_files.contains(name)
    };
    let mut pages = json!({ "": files.iter().map(|file| &file.name).filter(is_shared).collect::<Vec<_>>() });
    for game in GAMES {
        pages[format!("{game}/")] = json!(own_files(game));
    }
    json!({ "version": OutputFile::hash_of(files), "code": code_folder, "pages": pages }).to_string()
}

fn template(name: &str) -> Result<String> {
    read_text(&workspace_path(&format!("apps/web/pages/{name}.html")))
}

fn with_names(template: &str, program: &str) -> Result<String> {
    let Names { name, tagline } = Names::of(program)?;
    let [[name, chinese_name], [tagline, chinese_tagline]] =
        [name, tagline].map(|both| both.map(|text| escape_html(&text)));
    let slots = [
        ("game", program),
        ("name", &name),
        ("name-zh", &chinese_name),
        ("tagline", &tagline),
        ("tagline-zh", &chinese_tagline),
    ];
    Ok(fill_template(template, &slots))
}

/// A `.gz` for each file that gains by it.
fn compressed(files: &[OutputFile]) -> Result<Vec<OutputFile>> {
    let compress = |file: &OutputFile| {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
        encoder.write_all(&file.contents)?;
        Ok(OutputFile::new(format!("{}.gz", file.name), encoder.finish()?))
    };
    let gains =
        |file: &&OutputFile| COMPRESSED_EXTENSIONS.iter().any(|extension| file.name.ends_with(extension));
    files.iter().filter(gains).map(compress).collect()
}
