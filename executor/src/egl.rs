//! Falls back to OpenGL ES on an X11 display whose OpenGL is too old.
//!
//! The engine uses GLX wherever it can load it, and asks it for OpenGL ES with a core profile, which
//! GLX refuses. It has no switch for EGL, so the game starts again where GLX cannot be loaded.

use std::{
    env,
    fs::{self, File},
    os::unix::process::CommandExt,
    path::Path,
    process::Command,
};

const SEARCH_PATH: &str = "LD_LIBRARY_PATH";

/// Returns only if that has been tried already, or cannot be.
pub fn restart_without_glx(home: &Path) -> Option<()> {
    let folder = std::path::absolute(home.join("without-glx")).ok()?;
    let usual = env::var_os(SEARCH_PATH).filter(|it| !it.is_empty());
    let usual: Vec<_> = usual.iter().flat_map(env::split_paths).collect();
    if usual.contains(&folder) {
        return None;
    }
    fs::create_dir_all(&folder).ok()?;
    // The loader stops at the first file of a name, even an empty one.
    for name in ["libGL.so.1", "libGL.so"] {
        File::create(folder.join(name)).ok()?;
    }
    let search = env::join_paths([folder].into_iter().chain(usual)).ok()?;
    let mut game = Command::new(env::current_exe().ok()?);
    let _ = game.args(env::args_os().skip(1)).env(SEARCH_PATH, search).exec();
    None
}
