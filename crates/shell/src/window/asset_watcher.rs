//! Reloads the assets of a debug build when their files change.

use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, SystemTime};

use parlor_engine::AssetError;
use parlor_engine::embed::{ReloadedAsset, WatchedAsset};

use super::event_loop::{EventSender, UserEvent};
use crate::failure::eprint_line;
use crate::file::read_limited;

const POLL_INTERVAL: Duration = Duration::from_millis(150);
const MAX_FILE_BYTES: u64 = 1 << 30;

/// When each file was changed and how long it is, if it is there.
type Stamps = Vec<Option<(SystemTime, u64)>>;

pub(super) fn start(events: EventSender) {
    let (sender, new_assets) = mpsc::channel();
    WatchedAsset::subscribe(move |asset| {
        // On another machine, a debug build has only what it embeds.
        if Path::new(asset.package()).is_dir() {
            sender.send(Watch::new(asset)).ok();
        }
    });
    thread::spawn(move || {
        // A release build watches no asset, so it never gets past this.
        let Ok(first) = new_assets.recv() else { return };
        let mut watches = vec![first];
        loop {
            watches.extend(new_assets.try_iter());
            for outcome in watches.iter_mut().filter_map(Watch::poll) {
                match outcome {
                    Ok(asset) => events.send(UserEvent::Reloaded(asset)),
                    Err(error) => eprint_line(format_args!("cannot reload {error}; the last good one stays")),
                }
            }
            thread::sleep(POLL_INTERVAL);
        }
    });
}

struct Watch {
    asset: WatchedAsset,
    at_last_poll: Stamps,
    at_last_load: Stamps,
}

impl Watch {
    fn new(asset: WatchedAsset) -> Self {
        Self { asset, at_last_poll: Stamps::new(), at_last_load: Stamps::new() }
    }

    fn poll(&mut self) -> Option<Result<ReloadedAsset, AssetError>> {
        let package = Path::new(self.asset.package());
        let stamp = |path| {
            let metadata = package.join(path).metadata().ok()?;
            Some((metadata.modified().ok()?, metadata.len()))
        };
        let stamps: Stamps = self.asset.files().map(stamp).collect();
        // A file that is still being written is left until it holds still.
        if stamps != self.at_last_poll {
            self.at_last_poll = stamps;
            return None;
        }
        if stamps == self.at_last_load {
            return None;
        }
        self.at_last_load = stamps;
        // A game's own loader may panic on a strange file. That has been printed, and must not end the watching.
        let reload = || self.asset.reload(|path| read_limited(&package.join(path), MAX_FILE_BYTES));
        panic::catch_unwind(AssertUnwindSafe(reload)).ok()?
    }
}

#[cfg(test)]
mod tests {
    use parlor_engine::{__AssetSource, Asset, Load};

    use super::*;

    #[test]
    fn a_file_is_reloaded_once_it_holds_still() {
        let package = tempfile::tempdir().unwrap();
        let path = package.path().to_str().unwrap().to_owned().leak();
        let source = Box::leak(Box::new(__AssetSource::new(&[("note", b"old")], Some(path))));
        let note = Asset::__new(source, String::load);
        let (sender, assets) = mpsc::channel();
        WatchedAsset::subscribe(move |asset| drop(sender.send(asset)));
        assert_eq!(*note, "old");
        let mut watch = Watch::new(assets.try_recv().unwrap());
        let write = |contents: &[u8]| std::fs::write(package.path().join("note"), contents).unwrap();

        for contents in ["h", "half", "half and the rest"] {
            write(contents.as_bytes());
            assert!(watch.poll().is_none());
        }
        watch.poll().unwrap().unwrap().apply();
        assert_eq!(*note, "half and the rest");

        write(b"\xff");
        assert!(watch.poll().is_none());
        assert_eq!(watch.poll().unwrap().unwrap_err().to_string(), "note: this is not UTF-8 text");
        assert!(watch.poll().is_none());
        assert_eq!(*note, "half and the rest");
    }
}
