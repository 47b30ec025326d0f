//! The files built into the game, so that it runs from any folder and the web needs no request each.

use fyrox::{
    asset::{
        io::{ResourceIo, ResourceIoFuture},
        manager::ResourceManager,
        registry::{RegistryContainer, RegistryContainerExt, ResourceRegistry},
    },
    core::{SafeLock, futures::FutureExt, io::FileError, uuid::Uuid},
};
use include_dir::{Dir, include_dir};
use std::{ffi::OsStr, future::ready, io, path::Path};

static PREFABS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../data/prefabs");
static FOLDERS: [(&str, Dir); 4] = [
    ("data/cities", include_dir!("$CARGO_MANIFEST_DIR/../data/cities")),
    ("data/levels", include_dir!("$CARGO_MANIFEST_DIR/../data/levels")),
    ("data/sound", include_dir!("$CARGO_MANIFEST_DIR/../data/sound")),
    ("data/sprites", include_dir!("$CARGO_MANIFEST_DIR/../data/sprites")),
];

/// The embedded file with this path from the project's root.
pub fn read(path: impl AsRef<Path>) -> Option<&'static [u8]> {
    let path = path.as_ref();
    if path == Path::new(ResourceRegistry::DEFAULT_PATH) {
        return Some(include_bytes!("../../data/resources.registry"));
    }
    let file = FOLDERS.iter().find_map(|(name, dir)| dir.get_file(path.strip_prefix(name).ok()?));
    Some(file?.contents())
}

/// The id and the file of each prefab.
pub fn prefabs() -> impl Iterator<Item = (Uuid, &'static [u8])> {
    PREFABS.files().filter_map(|file| {
        let meta = PREFABS.get_file(file.path().with_extension("rgs.meta"))?;
        Some((meta.contents_utf8()?.split('"').nth(1)?.parse().ok()?, file.contents()))
    })
}

/// The music, for launchers that carry it. The web fetches it later, and its linker drops this.
pub fn embedded_music(name: &str) -> Option<&'static [u8]> {
    macro_rules! tracks {
        ($($track:literal)*) => {
            match name {
                $($track => Some(include_bytes!(concat!("../../data/music/", $track, ".ogg"))),)*
                _ => None,
            }
        };
    }
    tracks!("title" "harbour" "old_town" "canyon" "highlands" "downtown" "docklands")
}

/// Gives the engine the embedded files.
pub struct Embedded;

impl Embedded {
    /// The engine's own loader only scans folders on the desktop, so hand it the registry.
    pub fn load_registry(resources: &ResourceManager) -> Result<(), FileError> {
        let path = Path::new(ResourceRegistry::DEFAULT_PATH);
        let loading = RegistryContainer::load_from_file(path, &Self);
        let container = loading.now_or_never().expect("embedded files are always ready")?;
        let registry = resources.state().resource_registry.clone();
        let mut registry = registry.safe_lock();
        registry.modify().set_container(container);
        registry.status_flag().mark_as_loaded();
        Ok(())
    }
}

type Pending<'a, T> = ResourceIoFuture<'a, Result<T, FileError>>;

fn read_only() -> Result<(), FileError> {
    Err(FileError::Io(io::ErrorKind::ReadOnlyFilesystem.into()))
}

impl ResourceIo for Embedded {
    fn can_write(&self) -> bool {
        false
    }

    fn can_read_directories(&self) -> bool {
        false
    }

    fn load_file<'a>(&'a self, path: &'a Path) -> Pending<'a, Vec<u8>> {
        let missing = || FileError::Io(io::ErrorKind::NotFound.into());
        Box::pin(ready(read(path).map(Vec::from).ok_or_else(missing)))
    }

    fn write_file<'a>(&'a self, _: &'a Path, _: Vec<u8>) -> Pending<'a, ()> {
        Box::pin(ready(read_only()))
    }

    fn write_file_sync(&self, _: &Path, _: &[u8]) -> Result<(), FileError> {
        read_only()
    }

    fn create_dir_all_sync(&self, _: &Path) -> Result<(), FileError> {
        read_only()
    }

    fn move_file<'a>(&'a self, _: &'a Path, _: &'a Path) -> Pending<'a, ()> {
        Box::pin(ready(read_only()))
    }

    fn delete_file<'a>(&'a self, _: &'a Path) -> Pending<'a, ()> {
        Box::pin(ready(read_only()))
    }

    fn delete_file_sync(&self, _: &Path) -> Result<(), FileError> {
        read_only()
    }

    fn copy_file<'a>(&'a self, _: &'a Path, _: &'a Path) -> Pending<'a, ()> {
        Box::pin(ready(read_only()))
    }

    fn is_valid_file_name(&self, _: &OsStr) -> bool {
        true
    }

    fn exists<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        self.is_file(path)
    }

    fn exists_sync(&self, path: &Path) -> bool {
        read(path).is_some()
    }

    fn is_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(self.exists_sync(path)))
    }

    fn is_dir<'a>(&'a self, _: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(false))
    }
}
