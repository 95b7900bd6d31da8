use std::sync::mpsc;

use parlor_canvas::Image;

use super::*;
use crate::asset;

/// The text of the file that its own file names.
struct Link(&'static str);

impl Load for Link {
    fn load(file: &mut AssetFile) -> Result<Self, Box<dyn Error>> {
        Ok(Self(str::from_utf8(file.neighbour(str::from_utf8(file.bytes())?)?)?))
    }
}

#[test]
fn a_constant_is_decoded_once() {
    const ICON: Asset<Image> = asset!("icon.png");
    assert!(std::ptr::eq(ICON.try_get().unwrap(), ICON.try_get().unwrap()));
}

#[test]
#[should_panic = "cannot load Cargo.toml: not a readable PNG"]
fn a_file_that_cannot_be_decoded_is_named() {
    static WRONG: Asset<Image> = asset!(["Cargo.toml", "icon.png"]);
    WRONG.width();
}

#[test]
fn a_reload_follows_neighbours_and_keeps_the_last_good_value() {
    static SOURCE: __AssetSource =
        __AssetSource::new(&[("maps/link", b"../a"), ("maps/./../a", b"first")], Some("package"));
    static LINK: Asset<Link> = Asset::__new(&SOURCE, Link::load);
    assert_eq!(LINK.0, "first");
    let (sender, receiver) = mpsc::channel();
    WatchedAsset::subscribe(move |asset| drop(sender.send(asset)));
    let mut watched = receiver.try_iter().find(|asset| asset.package() == "package").unwrap();
    let mut reload = |files: &[(&str, &str)]| {
        watched.reload(|path| {
            let found = files.iter().find(|(name, _)| *name == path);
            found.map(|(_, text)| text.as_bytes().to_vec()).ok_or(std::io::Error::other("gone"))
        })
    };
    assert!(reload(&[("maps/link", "../a"), ("a", "first")]).is_none());

    let second = reload(&[("maps/link", "../a"), ("a", "second")]).unwrap().unwrap();
    assert_eq!(LINK.0, "first");
    second.apply();
    assert_eq!(LINK.0, "second");

    let error = reload(&[("maps/link", "b")]).unwrap().unwrap_err();
    assert_eq!(error.to_string(), "maps/link: maps/b: gone");
    assert!(reload(&[("maps/link", "b")]).is_none(), "it is said once");
    assert_eq!(LINK.0, "second");

    reload(&[("maps/link", "b"), ("maps/b", "third")]).unwrap().unwrap().apply();
    assert_eq!(LINK.0, "third");
}
