//! What one player sends another: links and backups.

use std::sync::Once;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use parlor_breakout::Breakout;
use parlor_engine::{DroppedFile, Event, Key, MemoryFiles, Rules, View};
use parlor_homeward::Homeward;
use serde_json::json;

use crate::player::{Player, folder_with, rng_for};
use crate::sealed::seal;

const FORM_FEED: u8 = 0x0c;
const OWN_BOARD: (&str, &[u8]) = ("homeward/boards/mine.toml", b"start = [0, 0]\npath = \"RRRRRRR\"\n");

/// An input that starts with a game's name on a line of its own is packed as that game's code, since no fuzzer
/// guesses zlib's checksum. Any other is the link itself.
pub fn link(input: &[u8]) {
    match split_line(input) {
        (b"breakout", document) => open_link::<Breakout>(pack("breakout", document), input),
        (b"homeward", document) => open_link::<Homeward>(pack("homeward", document), input),
        _ => open_link::<Homeward>(String::from_utf8_lossy(input).into_owned(), input),
    }
}

fn split_line(input: &[u8]) -> (&[u8], &[u8]) {
    let mut parts = input.splitn(2, |&byte| byte == b'\n');
    (parts.next().unwrap_or_default(), parts.next().unwrap_or_default())
}

fn pack(game: &str, document: &[u8]) -> String {
    format!(
        "parlor1-{game}-{}",
        URL_SAFE_NO_PAD.encode([compress_to_vec_zlib(document, 1), vec![0; 3]].concat())
    )
}

fn open_link<V: View>(code: String, input: &[u8]) {
    let mut player = Player::launch(V::default(), MemoryFiles::default(), rng_for(input), |launch| {
        launch.code = Some(code)
    });
    player.watch(30).fidget(8);
    for name in player.leave().contents.keys() {
        assert_is_inside(name);
        assert!(name.starts_with(V::Rules::GAME) || name == "settings.toml", "a link wrote {name:?}");
    }
}

/// Files between form feeds, each with its name on its first line, are packed as a backup. An input that starts as
/// a backup does is the file itself.
pub fn backup(input: &[u8]) {
    static KEYS_ACCEPT: Once = Once::new();
    KEYS_ACCEPT.call_once(|| {
        let theirs = "homeward/boards/theirs.toml";
        let files = import(format!("{theirs}\nstart = [0, 0]\npath = \"RRRRRRRR\"\n").as_bytes()).leave();
        assert!(files.contents.contains_key(theirs), "the keys no longer accept an import");
    });
    let mut player = import(input);
    player.fidget(10);
    player.leave();
}

fn import(input: &[u8]) -> Player<Homeward> {
    let bytes = if input.starts_with(b"{") { input.to_vec() } else { pack_backup(input) };
    let files = folder_with(OWN_BOARD.0, OWN_BOARD.1.to_vec());
    let mut player = Player::launch(Homeward::default(), files, rng_for(input), |_| {});
    player.game.run(2).send(Event::FileDropped(DroppedFile::new("a.backup", Ok(bytes.into())))).run(20);
    // The question starts on Cancel.
    player.look().press(Key::Left, 1).press(Key::Enter, 1).watch(30);
    let imported = &player.game.files.contents;
    assert_eq!(imported[OWN_BOARD.0], OWN_BOARD.1, "an import replaced the player's own board");
    imported.keys().for_each(|name| assert_is_inside(name));
    player
}

fn pack_backup(input: &[u8]) -> Vec<u8> {
    let (mut index, mut contents) = (Vec::new(), Vec::new());
    for (name, file) in input.split(|&byte| byte == FORM_FEED).map(split_line) {
        let file = if file.starts_with(br#"{"format""#) { seal(file) } else { file.to_vec() };
        index.push((String::from_utf8_lossy(name), file.len()));
        contents.extend(file);
    }
    let head = json!({"format": "parlor-backup", "version": 1});
    let frame = format!("{head}\n{}", json!({"data_folder": Homeward::DATA_FOLDER, "files": index}));
    [seal(frame.as_bytes()), vec![0], compress_to_vec_zlib(&contents, 1)].concat()
}

fn assert_is_inside(name: &str) {
    let is_plain = |part: &str| !matches!(part, "" | "." | "..") && !part.contains(['\\', ':', '\0']);
    assert!(name.split('/').all(is_plain), "{name:?} is outside the data folder");
}
