//! Files and links that come into the page, and files that leave it.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/js/files.js")]
extern "C" {
    #[wasm_bindgen(js_name = pickFile)]
    pub(crate) fn pick_file();
    pub(crate) fn download(name: &str, contents: &[u8]);
    pub(crate) fn paste();
    /// Without its query or fragment.
    #[wasm_bindgen(js_name = pageAddress)]
    pub(crate) fn page_address() -> String;
    #[wasm_bindgen(js_name = takeCode)]
    pub(crate) fn take_code() -> Option<String>;
}
