//! The files that go into a page, a site or a project.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Component, Path};

use anyhow::{Context, Result, ensure};

/// Marks a folder as an earlier build, and lists the files that it wrote.
const MARKER_FILE: &str = ".parlor-site";

/// A file to be written.
#[derive(Debug, Hash, PartialEq, Eq, PartialOrd, Ord)]
pub struct OutputFile {
    /// Its path, with `/` between folders.
    pub name: String,
    /// Its bytes.
    pub contents: Vec<u8>,
}

impl OutputFile {
    /// From text or bytes.
    pub fn new(name: impl Into<String>, contents: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into(), contents: contents.into() }
    }

    /// Eight digits that change with any name or byte of `files`.
    pub fn hash_of(files: &[Self]) -> String {
        let mut hasher = DefaultHasher::new();
        files.hash(&mut hasher);
        format!("{:08x}", hasher.finish() as u32)
    }

    /// Writes it, and any folders that it needs.
    pub fn write_in(&self, folder: &Path) -> Result<()> {
        let path = folder.join(&self.name);
        let written = fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| fs::write(&path, &self.contents));
        written.with_context(|| path.display().to_string())
    }
}

/// A folder that is new, empty or an earlier build.
#[derive(Debug)]
pub struct OutputFolder<'a>(&'a Path);

impl<'a> OutputFolder<'a> {
    /// Refuses any other folder. Hidden files, such as `.git`, do not count.
    pub fn check(path: &'a Path) -> Result<Self> {
        let is_hidden = |entry: fs::DirEntry| entry.file_name().to_string_lossy().starts_with('.');
        let is_empty = path.read_dir().map_or(!path.exists(), |entries| entries.flatten().all(is_hidden));
        ensure!(
            is_empty || path.join(MARKER_FILE).exists(),
            "{}: it is in use; name an empty folder",
            path.display()
        );
        Ok(Self(path))
    }

    /// Replaces the files of the earlier build. Whatever else has been put there stays.
    pub fn write(self, files: &[OutputFile]) -> Result<()> {
        let earlier = fs::read_to_string(self.0.join(MARKER_FILE)).unwrap_or_default();
        let stays_inside = |name: &&Path| name.components().all(|part| matches!(part, Component::Normal(_)));
        for name in earlier.lines().map(Path::new).filter(stays_inside) {
            fs::remove_file(self.0.join(name)).ok();
            for folder in name.ancestors().skip(1).filter(|folder| folder.file_name().is_some()) {
                // This fails unless the folder is now empty.
                fs::remove_dir(self.0.join(folder)).ok();
            }
        }
        let names: Vec<_> = files.iter().map(|file| file.name.as_str()).collect();
        OutputFile::new(MARKER_FILE, names.join("\n")).write_in(self.0)?;
        files.iter().try_for_each(|file| file.write_in(self.0))
    }
}

/// Like [`fs::read`], with the path in its error.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| path.display().to_string())
}

/// The same for text, in which bytes that are not UTF-8 are replaced.
pub fn read_text(path: &Path) -> Result<String> {
    Ok(String::from_utf8_lossy(&read(path)?).into_owned())
}

/// Every file under `folder`, in order, named as if that were `prefix`.
pub fn read_folder(folder: &Path, prefix: &str) -> Result<Vec<OutputFile>> {
    let mut files = Vec::new();
    for entry in folder.read_dir().with_context(|| folder.display().to_string())? {
        let entry = entry?;
        let path = entry.path();
        let name = format!("{prefix}{}", entry.file_name().display());
        if path.is_dir() {
            files.extend(read_folder(&path, &format!("{name}/"))?);
        } else {
            files.push(OutputFile::new(name, read(&path)?));
        }
    }
    files.sort();
    Ok(files)
}

#[test]
fn a_build_replaces_only_what_an_earlier_one_wrote() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("out");
    let build = |name| OutputFolder::check(&out)?.write(&[OutputFile::new(name, "")]);
    build("old/code/game.js").unwrap();
    fs::write(out.join("CNAME"), "").unwrap();
    build("new/game.js").unwrap();
    let names: Vec<_> = read_folder(&out, "").unwrap().into_iter().map(|file| file.name).collect();
    assert_eq!(names, [MARKER_FILE, "CNAME", "new/game.js"]);
    assert!(!out.join("old").exists());
    assert!(OutputFolder::check(folder.path()).unwrap_err().to_string().contains("in use"));
}
