//! The games for the browser, as a folder that any web server can serve.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use cargo_parlor::{
    Build, Code, OutputFile, OutputFolder, Page, WebBuild, escape_html, fill_template, read_folder, read_text,
};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::GAMES;
use crate::checkout::{licences, workspace_path};
use crate::names::Names;

const COMPRESSED_EXTENSIONS: [&str; 6] = [".html", ".css", ".js", ".wasm", ".otf", ".txt"];
/// These only join the games to their screens, so they are built for size.
const SMALL_PACKAGES: [&str; 2] = ["parlor-online", "parlor-web-games"];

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
        let code = web.bind(&build, &programs.iter().map(String::as_str).zip(GAMES).collect::<Vec<_>>())?;

        let mut files = Vec::from(Page::shared_files());
        let mut cards = String::new();
        for game in GAMES {
            files.push(OutputFile::new(format!("{game}/index.html"), self.game_page(game, &code)?));
            cards += &with_names(&template("card")?, game)?;
        }
        let front = with_names(&template("front")?, "parlor")?.replace("{cards}", &cards);
        files.push(OutputFile::new("index.html", front));
        files.extend(code.files);
        files.extend(read_folder(&workspace_path("apps/web/static"), "")?);
        let icons = read_folder(&workspace_path("assets/icons"), "icons/")?;
        files.extend(icons.into_iter().filter(|file| !file.name.ends_with(".sh")));
        files.extend(licences(&build, "licences/")?);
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
            head: &with_names(&template("game-head")?, game)?,
            attributes: &format!(r#"data-home="../" data-fonts="../fonts/" data-server="{server}""#),
            body: &if HAVE_PHONE_LAYOUTS.contains(&game) { String::new() } else { template("turn")? },
            buttons: &template("all-games")?,
        };
        page.to_html(code)
    }
}

/// The pages of the other games ask for an upright phone to be turned.
const HAVE_PHONE_LAYOUTS: [&str; 4] = ["breakout", "craps", "guanpai", "homeward"];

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
