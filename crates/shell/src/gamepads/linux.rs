//! Finds and reads gamepads through evdev, which needs no C library.

use std::collections::HashMap;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};
use std::time::Duration;
use std::{fs, io};

use evdev::{Device, KeyCode};

use super::mapping::Mapping;
use super::roster::{Connection, Identity, Roster};

const DEVICES: &str = "/dev/input";
const SCAN_INTERVAL: Duration = Duration::from_secs(1);

/// A file's inode and time of change. It differs for a new device under an old name, and once udev has
/// given the player access, which comes a moment after the file.
type Stamp = (u64, i64, i64);

pub(super) fn watch(roster: &Roster) {
    let mut seen = HashMap::new();
    let mut readers: HashMap<PathBuf, JoinHandle<()>> = HashMap::new();
    loop {
        readers.retain(|_, reader| !reader.is_finished());
        // Opening a device is slow and may wake it, so each is tried once.
        for (path, stamp) in event_files(Path::new(DEVICES)) {
            if !readers.contains_key(&path) && seen.insert(path.clone(), stamp) != Some(stamp) {
                readers.extend(start_reading(&path, roster).map(|reader| (path, reader)));
            }
        }
        thread::sleep(SCAN_INTERVAL);
    }
}

fn event_files(folder: &Path) -> impl Iterator<Item = (PathBuf, Stamp)> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter(|entry| entry.file_name().as_encoded_bytes().starts_with(b"event")).filter_map(|entry| {
        let file = entry.metadata().ok()?;
        Some((entry.path(), (file.ino(), file.ctime(), file.ctime_nsec())))
    })
}

/// `None` for anything but a gamepad that the player may read, and for one too many.
fn start_reading(path: &Path, roster: &Roster) -> Option<JoinHandle<()>> {
    let device = Device::from_fd(fs::File::open(path).ok()?.into()).ok()?;
    device.supported_keys().filter(|keys| keys.contains(KeyCode::BTN_SOUTH))?;
    let ranges = device.get_absinfo().ok()?.map(|(axis, info)| (axis, info.minimum()..=info.maximum()));
    let id = device.input_id();
    let mapping = Mapping::new(id.vendor(), ranges);
    let connection = roster.connect(Identity {
        device: format!("{}:{}:{}", id.vendor(), id.product(), device.unique_name().unwrap_or_default()),
        port: device.physical_path().unwrap_or_default().to_owned(),
    })?;
    thread::Builder::new().name("gamepad".into()).spawn(move || read(device, mapping, connection)).ok()
}

/// Returns when the gamepad is unplugged.
fn read(mut device: Device, mut mapping: Mapping, mut connection: Connection) {
    loop {
        match device.fetch_events() {
            Ok(events) => {
                for state in events.filter_map(|event| mapping.apply(event)) {
                    connection.report(state);
                }
            }
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(_) => return,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_event_files_are_listed_and_one_that_is_no_device_is_passed_over() {
        let folder = tempfile::tempdir().unwrap();
        assert_eq!(event_files(&folder.path().join("missing")).count(), 0);
        for name in ["event3", "mouse0", "js0"] {
            fs::write(folder.path().join(name), "").unwrap();
        }
        let found: Vec<_> = event_files(folder.path()).map(|(path, _)| path).collect();
        assert_eq!(found, [folder.path().join("event3")]);
        assert!(start_reading(&found[0], &Roster::new(|_| {})).is_none());
    }
}
