//! The real editor, with no window, on a copy of the project's data.

mod author;
mod city_maps;
mod dragging;
mod maker_files;
mod new_nodes;
mod nothing_is_lost;
mod panel;
mod pictures;
mod resave;

use std::{
    fs,
    path::{Path, PathBuf},
};
use tempfile::TempDir;

fn data() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../data")
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let walk =
        fyrox::walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().map(Result::unwrap);
    walk.filter(|file| file.file_type().is_file())
        .map(|file| file.path().strip_prefix(folder).unwrap().into())
        .collect()
}

fn project() -> TempDir {
    let project = tempfile::tempdir().unwrap();
    for file in files(&data()) {
        let copy = project.path().join("data").join(&file);
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::copy(data().join(&file), copy).unwrap();
    }
    project
}
