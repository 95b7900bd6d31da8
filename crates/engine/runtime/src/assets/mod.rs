//! Files that are built into the program, and reloaded while it is being developed.

mod file;
mod kinds;
#[cfg(test)]
mod tests;
mod watch;

use std::any::Any;
use std::error::Error;
use std::fmt;
use std::ops::Deref;
use std::sync::{OnceLock, PoisonError, RwLock};

pub use file::AssetFile;
#[doc(hidden)]
pub use parlor_macros::embed_files as __embed_files;
pub use watch::{ReloadedAsset, WatchedAsset};

/// Embeds a file as an [`Asset`]. Its path starts at the folder of the package's `Cargo.toml`.
///
/// ```
/// use parlor_engine::{Asset, Canvas, Image, Rect, asset};
///
/// static ICON: Asset<Image> = asset!("icon.png");
/// // A function can turn what is loaded into what the game wants. It runs again on a reload.
/// static QUARTERS: Asset<Vec<Image>> = asset!("icon.png", |sheet: Image| sheet.frames(2, 2));
///
/// Canvas::new(64, 64).image(&ICON, Rect::new(0.0, 0.0, 64.0, 64.0));
/// assert_eq!(QUARTERS[3].width(), ICON.width() / 2);
/// ```
///
/// A Tiled map brings the tilesets, templates and images that it names. For a [kind](Load) of your own that reads
/// other files, list them after its own: `asset!(["assets/atlas.json", "assets/atlas.png"])`.
///
/// A missing file is a compile error, and so is a PNG that is damaged, or a sound that is no WAV or Ogg file.
///
/// ```compile_fail
/// static GONE: parlor_engine::Asset<parlor_engine::Image> = parlor_engine::asset!("gone.png");
/// ```
#[macro_export]
macro_rules! asset {
    ([$($path:literal),+ $(,)?] $(, $convert:expr)? $(,)?) => {{
        #[cfg(all(debug_assertions, not(target_family = "wasm")))]
        const PACKAGE: ::core::option::Option<&str> = ::core::option::Option::Some(::core::env!("CARGO_MANIFEST_DIR"));
        #[cfg(not(all(debug_assertions, not(target_family = "wasm"))))]
        const PACKAGE: ::core::option::Option<&str> = ::core::option::Option::None;
        static SOURCE: $crate::__AssetSource = $crate::__AssetSource::new($crate::__embed_files!($($path)+), PACKAGE);
        $crate::Asset::__new(&SOURCE, |file| $crate::Load::load(file)$(.map($convert))?)
    }};
    ($path:literal $(, $convert:expr)? $(,)?) => {
        $crate::asset!([$path] $(, $convert)?)
    };
}

/// A kind of [`Asset`]: something that is made from a file, and perhaps from its neighbours.
///
/// ```
/// use parlor_engine::{Asset, AssetFile, Load, asset};
///
/// struct Lines(Vec<&'static str>);
///
/// impl Load for Lines {
///     fn load(file: &mut AssetFile) -> Result<Self, Box<dyn std::error::Error>> {
///         Ok(Self(str::from_utf8(file.bytes())?.lines().collect()))
///     }
/// }
///
/// static MANIFEST: Asset<Lines> = asset!("Cargo.toml");
/// assert_eq!(MANIFEST.0[0], "[package]");
/// ```
pub trait Load: Sized {
    /// Decodes the file. The error need not name it.
    fn load(file: &mut AssetFile) -> Result<Self, Box<dyn Error>>;
}

/// Why an asset could not be loaded.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{path}: {cause}")]
pub struct AssetError {
    path: &'static str,
    cause: String,
}

/// An image, map, sound or other file that [`asset!`] built into the program. It dereferences to its value.
///
/// The file is decoded once, at its first use. In a debug build, a window then reloads it whenever it changes, and keeps
/// the last good value if it is broken. Reach it through the asset each time, since a clone stays as it was.
///
/// # Panics
///
/// At its first use, with the file's name and the cause, if what was embedded cannot be decoded.
/// [`try_get`](Self::try_get) returns that error instead.
pub struct Asset<T> {
    source: &'static __AssetSource,
    load: Loader<T>,
}

type Loader<T> = fn(&mut AssetFile) -> Result<T, Box<dyn Error>>;
type Value = dyn Any + Send + Sync;
/// Paths from the package's folder, with their contents. The asset's own file comes first.
type FileList = [(&'static str, &'static [u8])];

/// What one use of `asset!` embeds and decodes. It is apart from the `Asset`, so that a `const` one is decoded once too.
#[doc(hidden)]
pub struct __AssetSource {
    files: &'static FileList,
    /// The package's folder, in a build that reloads.
    package: Option<&'static str>,
    embedded: OnceLock<Result<Box<Value>, AssetError>>,
    /// Leaked, since the game may still hold a reference to the value before.
    reloaded: RwLock<Option<&'static Value>>,
}

impl __AssetSource {
    pub const fn new(files: &'static FileList, package: Option<&'static str>) -> Self {
        Self { files, package, embedded: OnceLock::new(), reloaded: RwLock::new(None) }
    }

    fn path(&self) -> &'static str {
        self.files[0].0
    }
}

impl<T: Send + Sync + 'static> Asset<T> {
    #[doc(hidden)]
    pub const fn __new(source: &'static __AssetSource, load: Loader<T>) -> Self {
        Self { source, load }
    }

    /// The value, or why the embedded file cannot be decoded. Call it early to decode a large file before it is needed.
    pub fn try_get(&self) -> Result<&'static T, AssetError> {
        let source = self.source;
        let embedded =
            source.embedded.get_or_init(|| self.load_embedded()).as_deref().map_err(Clone::clone)?;
        let reloaded =
            source.package.and_then(|_| *source.reloaded.read().unwrap_or_else(PoisonError::into_inner));
        let mismatch =
            || AssetError { path: source.path(), cause: "one asset! cannot have two types".into() };
        reloaded.unwrap_or(embedded).downcast_ref().ok_or_else(mismatch)
    }

    fn load_embedded(&self) -> Result<Box<Value>, AssetError> {
        let Self { source, load } = *self;
        let load = move |file: &mut AssetFile| load(file).map(|value| Box::new(value) as Box<Value>);
        let mut read = |path: &str| {
            let found = source.files.iter().find(|(known, _)| file::normalize(known) == path);
            found.map(|(_, bytes)| *bytes).ok_or_else(|| std::io::Error::other("asset! does not list it"))
        };
        let (value, files) = AssetFile::load(source.path(), &mut read, &load);
        if let Some(package) = source.package.filter(|_| value.is_ok()) {
            WatchedAsset { source, package, load: Box::new(load), files }.announce();
        }
        value
    }
}

impl<T: Send + Sync + 'static> Deref for Asset<T> {
    type Target = T;

    #[track_caller]
    fn deref(&self) -> &T {
        match self.try_get() {
            Ok(value) => value,
            Err(error) => panic!("cannot load {error}"),
        }
    }
}

impl<T> fmt::Debug for Asset<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Asset({:?})", self.source.path())
    }
}
