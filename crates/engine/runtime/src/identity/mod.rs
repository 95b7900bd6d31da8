//! What a game is called, and where its files are kept.

mod inherited;

pub use inherited::InheritedFiles;

use crate::DEFAULT_ICON;

/// With four bytes to a character, this fits every file system.
const MAX_FOLDER_CHARACTERS: usize = 60;

/// A [`Game`](crate::Game)'s title, version, icon and data folder. A title alone converts into one.
///
/// ```
/// use parlor_engine::Identity;
///
/// let identity = Identity::new("Falling Sand").with_version(env!("CARGO_PKG_VERSION"));
/// assert_eq!(identity.data_folder().unwrap(), "falling-sand");
/// assert!(identity.with_data_folder("../sand").data_folder().is_err());
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Identity {
    /// The title of its window or page.
    pub title: String,
    /// What `--version` prints.
    pub version: Option<&'static str>,
    /// The window's icon, as a square PNG file.
    pub icon: &'static [u8],
    data_folder: Option<String>,
}

/// A name that cannot be that of a data folder.
#[derive(Debug, thiserror::Error)]
#[error(
    "{0:?} cannot name a data folder: give up to 60 letters, digits and underscores, with dots, dashes or spaces \
     between them, that are no device's name on Windows"
)]
pub struct DataFolderError(String);

impl Identity {
    /// With no version, the engine's icon, and a data folder that is named after the title.
    pub fn new(title: &str) -> Self {
        Self { title: title.to_owned(), version: None, icon: DEFAULT_ICON, data_folder: None }
    }

    /// With a version, such as `env!("CARGO_PKG_VERSION")`.
    pub fn with_version(self, version: &'static str) -> Self {
        Self { version: Some(version), ..self }
    }

    /// With an icon, such as `include_bytes!("icon.png")`.
    pub fn with_icon(self, png: &'static [u8]) -> Self {
        Self { icon: png, ..self }
    }

    /// With a name for its folder among the player's data, which then outlasts a change of title.
    ///
    /// Games that give the same name share their files, so choose one that nobody else would.
    pub fn with_data_folder(self, name: &str) -> Self {
        Self { data_folder: Some(name.to_owned()), ..self }
    }

    /// The name of its data folder, which is one plain part of a path on every system.
    pub fn data_folder(&self) -> Result<String, DataFolderError> {
        match &self.data_folder {
            Some(name) if is_plain(name) => Ok(name.clone()),
            Some(name) if *name != self.title => Err(DataFolderError(name.clone())),
            // Any title will do, and so will any `Rules::GAME`, which is a view's title and its default folder.
            _ => Ok(folder_for(&self.title)),
        }
    }
}

impl<T: AsRef<str> + ?Sized> From<&T> for Identity {
    fn from(title: &T) -> Self {
        Self::new(title.as_ref())
    }
}

fn is_plain(name: &str) -> bool {
    const BETWEEN: [char; 3] = ['.', '-', ' '];
    let stem = name.split('.').next().unwrap_or(name).trim_end().to_ascii_lowercase();
    let is_device = matches!(
        stem.as_bytes(),
        b"con" | b"prn" | b"aux" | b"nul" | [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']
    );
    (1..=MAX_FOLDER_CHARACTERS).contains(&name.chars().count())
        && name.chars().all(|c| c.is_alphanumeric() || c == '_' || BETWEEN.contains(&c))
        && name.trim_matches(BETWEEN) == name
        && !is_device
}

/// Players' files are found by this, so it must never change.
fn folder_for(title: &str) -> String {
    let title = title.to_lowercase();
    let words: Vec<_> = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let name: String = words.join("-").chars().take(MAX_FOLDER_CHARACTERS).collect();
    match name.trim_end_matches('-') {
        "" => "game".to_owned(),
        name if is_plain(name) => name.to_owned(),
        device => format!("{device}-game"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_title_gives_a_plain_folder() {
        let long = "a ".repeat(99);
        let titles = [
            ("Parlor", "parlor"),
            ("../Up/Down!", "up-down"),
            ("..", "game"),
            ("CON", "con-game"),
            ("沙", "沙"),
        ];
        for (title, folder) in titles.into_iter().chain([(&*long, &long.replace(' ', "-")[..59])]) {
            assert_eq!(Identity::new(title).data_folder().unwrap(), folder);
        }
        assert_eq!(Identity::new("me/snake").with_data_folder("me/snake").data_folder().unwrap(), "me-snake");
    }

    #[test]
    fn a_name_that_could_lead_elsewhere_is_refused() {
        let folder = |name: &str| Identity::new("Title").with_data_folder(name).data_folder();
        for name in [
            "", ".", "..", "../a", "a/b", "a\\b", "/a", "C:", ".config", "a.", "a ", "a\0", "NUL.txt", "com1",
        ] {
            assert!(folder(name).unwrap_err().to_string().starts_with(&format!("{name:?} cannot")));
        }
        assert!(folder(&"a".repeat(61)).is_err());
        assert_eq!(folder("org.example.My Game_2").unwrap(), "org.example.My Game_2");
    }
}
