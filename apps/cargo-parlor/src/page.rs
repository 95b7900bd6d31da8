//! The page around a game.

use anyhow::{Context, Result};

use crate::{Code, OutputFile};

/// A page that loads a game, shows how far that has come, and explains what goes wrong. Paths start at the page.
#[derive(Debug, Default)]
pub struct Page<'a> {
    /// The name of the game's files in the [`Code`].
    pub game: &'a str,
    /// The title until the game sets its own, as plain text.
    pub title: &'a str,
    /// The way to the folder that has the [`Code`]: empty, or such as `../`.
    pub root: &'a str,
    /// The path of an image for the tab and the loading screen.
    pub icon: Option<&'a str>,
    /// HTML for the loading screen's heading, if that is not just the title.
    pub heading: Option<&'a str>,
    /// More HTML for the head.
    pub head: &'a str,
    /// More attributes for the canvas.
    pub attributes: &'a str,
    /// More HTML for the body.
    pub body: &'a str,
    /// HTML beside the button that tries again.
    pub buttons: &'a str,
}

impl Page<'_> {
    /// The scripts and the style sheet that all pages use.
    pub(crate) fn shared_files() -> [OutputFile; 3] {
        [
            OutputFile::new("language.js", include_str!("../page/language.js")),
            OutputFile::new("load.js", include_str!("../page/load.js")),
            OutputFile::new("style.css", include_str!("../page/style.css")),
        ]
    }

    /// The contents of its `index.html`.
    pub fn to_html(&self, code: &Code) -> Result<String> {
        let path = format!("{}/{}", code.folder, self.game);
        let wasm = code.files.iter().find(|file| file.name == format!("{path}_bg.wasm"));
        let bytes =
            wasm.with_context(|| format!("there is no WebAssembly for {}", self.game))?.contents.len();
        let title = escape_html(self.title);
        let icon = self.icon.map(escape_html);
        let slots = [
            ("title", title.as_str()),
            ("heading", self.heading.unwrap_or(&title)),
            ("root", self.root),
            ("folder", &code.folder),
            ("code", &escape_html(&path)),
            ("bytes", &bytes.to_string()),
            // With no icon named, a browser would ask the server for one.
            ("icon", icon.as_deref().unwrap_or("data:,")),
            (
                "picture",
                &icon.as_ref().map(|icon| format!(r#"<img src="{icon}" alt="">"#)).unwrap_or_default(),
            ),
            ("head", self.head),
            ("attributes", self.attributes),
            ("body", self.body),
            ("buttons", self.buttons),
        ];
        Ok(fill_template(include_str!("../page/game.html"), &slots))
    }
}

/// Puts each value in the place of `{NAME}`. What is put in is not searched again.
pub fn fill_template(template: &str, slots: &[(&str, &str)]) -> String {
    let mut pieces = template.split('{');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let filled = slots
            .iter()
            .find_map(|(name, value)| Some([*value, piece.strip_prefix(name)?.strip_prefix('}')?]));
        text.extend(filled.unwrap_or(["{", piece]));
    }
    text
}

/// Makes text safe in an element, or in an attribute between double quotes.
pub fn escape_html(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

#[test]
fn a_title_is_shown_as_it_was_given() {
    let code = Code { folder: "code".into(), files: vec![OutputFile::new("code/a_bg.wasm", "12345")] };
    let html = Page { game: "a", title: "<{bytes}> & \"co\"", ..Page::default() }.to_html(&code).unwrap();
    assert!(html.contains("<title>&lt;{bytes}> &amp; &quot;co&quot;</title>"), "{html}");
    assert!(html.contains(r#"<progress max="5""#) && html.contains(r#"data-code="./code/a""#), "{html}");
}
