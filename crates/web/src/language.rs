//! The language, as the game and the page around it agree on it.

use parlor_engine::Language;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/js/language.js")]
extern "C" {
    #[wasm_bindgen(js_name = requestedLanguage)]
    fn requested_language() -> Option<String>;
    #[wasm_bindgen(js_name = reportLanguage)]
    fn report_language(code: &str);
}

/// The one that the address or the page asks for, whatever the settings say.
pub(crate) fn requested() -> Option<Language> {
    Language::from_locale(&requested_language()?)
}

/// Tells the page which one is in use.
pub(crate) fn report(language: Language) {
    report_language(language.code());
}
