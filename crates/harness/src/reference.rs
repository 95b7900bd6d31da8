//! Compares pictures with reference PNGs.

use std::fs;
use std::path::Path;

use parlor_engine::Image;

const UPDATE_VARIABLE: &str = "PARLOR_UPDATE_REFERENCES";

/// Fails unless `picture` has exactly the pixels of the PNG at `reference`.
///
/// A test's relative paths start at its package. On a mismatch the picture is saved beside the
/// reference as `NAME.actual.png`. With `PARLOR_UPDATE_REFERENCES=1` in the environment, it replaces the
/// reference instead.
#[track_caller]
pub fn assert_picture(picture: &Image, reference: impl AsRef<Path>) {
    let reference = reference.as_ref();
    let actual = reference.with_extension("actual.png");
    let Some(difference) = difference(picture, reference) else {
        fs::remove_file(actual).ok();
        return;
    };
    let should_update = std::env::var_os(UPDATE_VARIABLE).is_some_and(|value| value == "1");
    let target = if should_update { reference } else { &actual };
    let png = picture.to_png().expect("the picture has pixels");
    let saved = fs::create_dir_all(target.parent().unwrap_or(target)).and_then(|()| fs::write(target, png));
    saved.unwrap_or_else(|error| {
        panic!("{}: {difference}, and {} cannot be written: {error}", reference.display(), target.display())
    });
    assert!(
        should_update,
        "{}: {difference}. Look at {}; if it is right, run again with {UPDATE_VARIABLE}=1",
        reference.display(),
        actual.display()
    );
}

fn difference(picture: &Image, reference: &Path) -> Option<String> {
    let expected = match fs::read(reference).map(|bytes| Image::from_png(&bytes)) {
        Ok(Ok(expected)) => expected,
        Ok(Err(error)) => return Some(error.to_string()),
        Err(error) => return Some(error.to_string()),
    };
    if expected.size() != picture.size() {
        return Some(format!("it is {expected:?}, and the picture is {picture:?}"));
    }
    let mut differing = expected.colors().zip(picture.colors()).enumerate().filter(|(_, (a, b))| a != b);
    let first = differing.next()?.0 as u32;
    Some(format!(
        "{} pixels differ, the first at ({}, {})",
        1 + differing.count(),
        first % picture.width(),
        first / picture.width()
    ))
}
