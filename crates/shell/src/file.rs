//! Reads and replaces single files.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use parlor_engine::FormatError;

use crate::Failure;

/// The number of symbolic links that Linux follows.
const MAX_LINKS: usize = 40;

/// Reads a file that the user named. One larger than `limit` bytes is refused at once.
pub fn read_file(path: &Path, limit: u64) -> Result<Vec<u8>, Failure> {
    read_limited(path, limit).map_err(|error| match error.kind() {
        io::ErrorKind::FileTooLarge => Failure::in_file(path, FormatError::TooLarge(limit)),
        _ => Failure::in_file(path, format!("cannot read it: {error}")),
    })
}

/// Writes a file that the user named, atomically: a crash leaves the old contents or the new.
///
/// A file that is replaced keeps its mode, and a symbolic link is followed.
pub fn write_file(path: &Path, contents: &[u8]) -> Result<(), Failure> {
    write_atomically(path, contents).map_err(|error| write_failure(path, &error))
}

pub(crate) fn write_failure(path: &Path, error: &io::Error) -> Failure {
    Failure::in_file(path, format!("cannot write it: {error}"))
}

pub(crate) fn read_limited(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let mut contents = Vec::new();
    // A pipe or device has no length to check beforehand.
    let fits = file.metadata()?.len() <= limit
        && file.take(limit.saturating_add(1)).read_to_end(&mut contents)? as u64 <= limit;
    if fits { Ok(contents) } else { Err(io::ErrorKind::FileTooLarge.into()) }
}

pub(crate) fn write_atomically(path: &Path, contents: &[u8]) -> io::Result<()> {
    // A rename would put a plain file in the place of a device or a pipe.
    if fs::metadata(path).is_ok_and(|metadata| !metadata.is_file()) {
        return fs::write(path, contents);
    }
    let mut file = AtomicWriteFile::open(resolve(path)?)?;
    file.write_all(contents)?;
    file.commit()
}

/// The absolute path, free of links, at which a file is or would be created.
pub(crate) fn resolve(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        let ends_in_slash = path.to_string_lossy().ends_with(std::path::is_separator);
        let Some((folder, name)) = path.parent().zip(path.file_name()).filter(|_| !ends_in_slash) else {
            return Err(io::ErrorKind::IsADirectory.into());
        };
        let folder = folder.canonicalize()?;
        match fs::read_link(&path) {
            Ok(target) => path = folder.join(target),
            Err(_) => return Ok(folder.join(name)),
        }
    }
    Err(io::Error::other("its symbolic links form a loop"))
}

/// Makes a removal or renaming survive a power cut. Windows has no such call, and journals them in order.
pub(crate) fn sync_folder(folder: &Path) -> io::Result<()> {
    if cfg!(unix) { File::open(Path::new(".").join(folder))?.sync_all() } else { Ok(()) }
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};

    use super::*;

    #[test]
    fn a_replaced_file_keeps_its_mode_and_its_links() {
        let folder = tempfile::tempdir().unwrap();
        let [file, link] = ["file", "link"].map(|name| folder.path().join(name));
        symlink("file", &link).unwrap();
        write_file(&link, b"old").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o600)).unwrap();
        write_file(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&file).unwrap(), b"new");
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    }

    #[test]
    fn a_pipe_is_written_to_and_a_loop_of_links_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let [pipe, link] = ["pipe", "link"].map(|name| folder.path().join(name));
        assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        std::thread::scope(|scope| {
            scope.spawn(|| write_file(&pipe, b"through").unwrap());
            assert_eq!(read_file(&pipe, 99).unwrap(), b"through");
        });
        assert!(pipe.metadata().unwrap().file_type().is_fifo());
        symlink("link", &link).unwrap();
        assert!(write_file(&link, b"").unwrap_err().to_string().contains("loop"));
    }
}
