//! Checks the files that a command line names, before the run.

use std::path::Path;
use std::{fs, io};

use atomic_write_file::AtomicWriteFile;

use crate::Failure;
use crate::file::{resolve, write_failure};

/// Fails if an output cannot be written, or would overwrite an input or another output. Call it before a run.
///
/// Each output comes with its flag, such as `--chart`.
pub fn check_outputs(inputs: &[&Path], outputs: &[(&str, &Path)]) -> Result<(), Failure> {
    for (index, &(flag, path)) in outputs.iter().enumerate() {
        match fs::metadata(path) {
            Ok(metadata) if metadata.is_dir() => {
                return Err(write_failure(path, &io::ErrorKind::IsADirectory.into()));
            }
            // A device or a pipe holds nothing to lose, and opening a pipe would block.
            Ok(metadata) if !metadata.is_file() => continue,
            _ => {}
        }
        let conflict = |other: String| {
            Failure::usage(format!("{flag} {} would overwrite {other}; name another file", path.display()))
        };
        if let Some(input) = inputs.iter().find(|input| is_same_file(input, path)) {
            return Err(conflict(format!("the input {}", input.display())));
        }
        if let Some((flag, other)) = outputs[..index].iter().find(|(_, other)| is_same_file(other, path)) {
            return Err(conflict(format!("{flag} {}", other.display())));
        }
        let probe = resolve(path).and_then(AtomicWriteFile::open).and_then(AtomicWriteFile::discard);
        probe.map_err(|error| write_failure(path, &error))?;
    }
    Ok(())
}

fn is_same_file(a: &Path, b: &Path) -> bool {
    if a.is_file() && b.is_file() && same_file::is_same_file(a, b).unwrap_or(false) {
        return true;
    }
    // Files that do not exist yet have only their names, in which Windows and macOS usually ignore case.
    let (Ok(a), Ok(b)) = (resolve(a), resolve(b)) else { return false };
    a == b || (cfg!(any(windows, target_os = "macos")) && a.as_os_str().eq_ignore_ascii_case(b))
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::symlink;

    use super::*;

    #[test]
    fn a_file_is_known_under_any_name() {
        let folder = tempfile::tempdir().unwrap();
        let at = |name: &str| folder.path().join(name);
        fs::write(at("input"), "").unwrap();
        fs::hard_link(at("input"), at("hard")).unwrap();
        for (target, link) in [("input", "soft"), ("new", "dangling"), (".", "here")] {
            symlink(target, at(link)).unwrap();
        }
        let check =
            |name: &str| check_outputs(&[&at("input")], &[("--gif", &at("new")), ("--record", &at(name))]);
        for (names, words) in [
            (["input", "hard", "soft", "here/./input"], "would overwrite the input"),
            (["new", "dangling", "here/new", "here/dangling"], "would overwrite --gif"),
            (["no/folder", "here", "input/below", "slash/"], "cannot write it"),
        ] {
            for name in names {
                let message = check(name).unwrap_err().to_string();
                assert!(message.contains(words), "{name}: {message}");
            }
        }
        check("other").unwrap();
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 5, "checking creates nothing");
    }

    #[test]
    fn outputs_may_share_a_device() {
        let null = Path::new("/dev/null");
        check_outputs(&[null], &[("--gif", null), ("--record", null)]).unwrap();
    }
}
