//! Files that can only be looked at.

use std::io;

use parlor_runtime::Files;

/// Every change fails.
pub(super) struct ReadOnly<'a>(pub(super) &'a mut dyn Files);

impl Files for ReadOnly<'_> {
    fn read(&mut self, name: &str, limit: u64) -> io::Result<Option<Vec<u8>>> {
        self.0.read(name, limit)
    }

    fn write(&mut self, _: &str, _: &[u8]) -> io::Result<()> {
        Err(io::ErrorKind::ReadOnlyFilesystem.into())
    }

    fn remove(&mut self, _: &str) -> io::Result<()> {
        Err(io::ErrorKind::ReadOnlyFilesystem.into())
    }

    fn rename(&mut self, _: &str, _: &str) -> io::Result<()> {
        Err(io::ErrorKind::ReadOnlyFilesystem.into())
    }

    fn list(&mut self, folder: &str) -> io::Result<Vec<String>> {
        self.0.list(folder)
    }

    fn now(&self) -> u64 {
        self.0.now()
    }
}
