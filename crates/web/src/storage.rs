//! Files in the browser's local storage.

use std::io;

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use parlor_engine::Files;
use wasm_bindgen::prelude::*;

/// Autosaves come in mid-match, so speed counts for more than size.
const FASTEST_LEVEL: u8 = 1;

#[wasm_bindgen(module = "/js/storage.js")]
extern "C" {
    fn load(name: &str) -> Option<String>;
    /// Removes the item if there is no text. Returns the error, if any.
    fn store(name: &str, text: Option<&str>) -> Option<String>;
    fn names() -> Vec<String>;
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

fn set_item(name: &str, text: Option<&str>) -> io::Result<()> {
    lock_error().or_else(|| store(name, text)).map_or(Ok(()), |cause| Err(io::Error::other(cause)))
}

pub(crate) struct LocalFiles;

impl Files for LocalFiles {
    fn read(&mut self, name: &str, limit: u64) -> io::Result<Option<Vec<u8>>> {
        load(name).map(|text| decompress(&text, limit)).transpose()
    }

    fn write(&mut self, name: &str, contents: &[u8]) -> io::Result<()> {
        set_item(name, Some(&compress(contents)))
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        set_item(name, None)
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        set_item(to, Some(&load(from).ok_or(io::ErrorKind::NotFound)?))?;
        set_item(from, None)
    }

    fn list(&mut self, folder: &str) -> io::Result<Vec<String>> {
        let mut names = names();
        names.retain(|name| name.rsplit_once('/').map_or("", |split| split.0) == folder);
        names.sort();
        Ok(names)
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
