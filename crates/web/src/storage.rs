//! Files in the browser's local storage.

use std::io;

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use parlor_engine::embed::{InheritedFiles, folders_among};
use parlor_engine::{Files, Identity};
use wasm_bindgen::prelude::*;

/// Autosaves come in mid-match, so speed counts for more than size.
const FASTEST_LEVEL: u8 = 1;

#[wasm_bindgen(module = "/js/storage.js")]
extern "C" {
    fn load(key: &str) -> Option<String>;
    /// Removes the item if there is no text. Returns the error, if any.
    fn store(key: &str, text: Option<&str>) -> Option<String>;
    /// The keys that start with `prefix`, without it.
    fn names(prefix: &str) -> Vec<String>;
    /// Reports other tabs' changes to the keys that start with `prefix`.
    #[wasm_bindgen(js_name = watchFiles)]
    fn watch_files(prefix: &str);
    fn seconds() -> f64;
}

#[wasm_bindgen(module = "/js/lock.js")]
extern "C" {
    /// Why this tab may not write, if it may not.
    #[wasm_bindgen(js_name = lockError)]
    fn lock_error() -> Option<String>;
}

#[wasm_bindgen(module = "/js/tabs.js")]
extern "C" {
    #[wasm_bindgen(js_name = tabId)]
    fn tab_id() -> f64;
    #[wasm_bindgen(js_name = isTabOpen)]
    fn is_tab_open(id: f64) -> bool;
}

/// A site can store about five million characters, so each file is deflated, and stored as one character per byte.
fn compress(contents: &[u8]) -> String {
    compress_to_vec_zlib(contents, FASTEST_LEVEL).into_iter().map(char::from).collect()
}

fn decompress(text: &str, limit: u64) -> io::Result<Vec<u8>> {
    let bytes: Vec<u8> = text.chars().map(|character| character as u8).collect();
    match decompress_to_vec_zlib_with_limit(&bytes, limit.try_into().unwrap_or(usize::MAX)) {
        Ok(contents) => Ok(contents),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(io::ErrorKind::FileTooLarge.into()),
        // Its reader will find it damaged, and set it aside as on a disk.
        Err(_) => Ok(bytes),
    }
}

/// One game's part of the local storage that all pages of an origin share.
#[derive(Clone)]
pub(crate) struct Storage {
    prefix: String,
    is_inheriting: bool,
}

/// The keys of the folder that all games once shared stay as they were. No other can begin like them, or the lock's.
fn prefix_of(folder: &str) -> String {
    if folder == InheritedFiles::FOLDER { format!("{folder}/") } else { format!("parlor:{folder}/") }
}

impl Storage {
    pub(crate) fn of(identity: &Identity) -> Result<Self, String> {
        let prefix = prefix_of(&identity.data_folder().map_err(|error| error.to_string())?);
        watch_files(&prefix);
        Ok(Self { prefix, is_inheriting: false })
    }

    /// Also reads the shared folder, but only if `game` has stored there: on a shared host it may be a stranger's.
    pub(crate) fn inheriting(self, game: &str) -> Self {
        let shared = prefix_of(InheritedFiles::FOLDER);
        Self {
            is_inheriting: self.prefix != shared && !names(&format!("{shared}{game}/")).is_empty(),
            ..self
        }
    }

    pub(crate) fn with<T>(&self, work: impl FnOnce(&mut dyn Files) -> T) -> T {
        let mut own = LocalFiles(&self.prefix);
        if self.is_inheriting {
            work(&mut InheritedFiles::new(&mut own, &mut LocalFiles(&prefix_of(InheritedFiles::FOLDER))))
        } else {
            work(&mut own)
        }
    }
}

/// The items whose keys have this prefix.
struct LocalFiles<'a>(&'a str);

impl LocalFiles<'_> {
    fn item(&self, name: &str) -> Option<String> {
        load(&[self.0, name].concat())
    }

    fn set_item(&self, name: &str, text: Option<&str>) -> io::Result<()> {
        let error = lock_error().or_else(|| store(&[self.0, name].concat(), text));
        error.map_or(Ok(()), |cause| Err(io::Error::other(cause)))
    }
}

impl Files for LocalFiles<'_> {
    fn read(&mut self, name: &str, limit: u64) -> io::Result<Option<Vec<u8>>> {
        self.item(name).map(|text| decompress(&text, limit)).transpose()
    }

    fn write(&mut self, name: &str, contents: &[u8]) -> io::Result<()> {
        self.set_item(name, Some(&compress(contents)))
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.set_item(name, None)
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        self.set_item(to, Some(&self.item(from).ok_or(io::ErrorKind::NotFound)?))?;
        self.set_item(from, None)
    }

    fn list(&mut self, folder: &str) -> io::Result<Vec<String>> {
        let mut names = names(self.0);
        names.retain(|name| name.rsplit_once('/').map_or("", |split| split.0) == folder);
        names.sort();
        Ok(names)
    }

    fn folders(&mut self, folder: &str) -> io::Result<Vec<String>> {
        Ok(folders_among(&mut names(self.0).iter(), folder))
    }

    fn now(&self) -> u64 {
        seconds() as u64
    }

    fn window(&self) -> u64 {
        tab_id() as u64
    }

    fn is_open(&mut self, window: u64) -> bool {
        is_tab_open(window as f64)
    }
}

#[test]
fn a_file_comes_back_whole_unless_it_is_too_large_or_damaged() {
    let contents: Vec<u8> = (0..=255).cycle().take(5000).collect();
    let text = compress(&contents);
    assert!(text.chars().count() < 1000);
    assert_eq!(decompress(&text, 5000).unwrap(), contents);
    assert_eq!(decompress(&text, 4999).unwrap_err().kind(), io::ErrorKind::FileTooLarge);
    assert_eq!(decompress("not deflated", 5000).unwrap(), b"not deflated");
}
