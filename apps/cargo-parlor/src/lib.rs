//! The parts of `cargo parlor web`, from which a site of several games can be built too.

mod bindgen;
mod build;
mod files;
mod licences;
mod page;
mod web_build;

pub use build::Build;
pub use files::{OutputFile, OutputFolder, read, read_folder, read_text};
pub use page::{Page, escape_html, fill_template};
pub use web_build::{Code, WebBuild};
