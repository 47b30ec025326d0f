//! The game's icon, drawn from its SVG source by `tools/bake-icon`.

use crate::run::{Run, tool};
use anyhow::Result;
use std::path::Path;

pub const APP_ICON: &str = "data/art/ui/app_icon.svg";

/// Icons that a plain `cargo build` embeds: the window's, and the Windows program's.
const COMMITTED: [(&str, u32); 2] =
    [("data/art/icon.png", 128), ("executor/package/icon.ico", 256)];

/// Writes a `.png` of `size` pixels square, or an `.ico` or `.icns` with every size up to that.
pub fn bake(svg: &str, to: &Path, size: u32) -> Result<()> {
    tool("bake-icon").arg(svg).arg(to).arg(size.to_string()).run()
}

/// Writes a `.png` of this width, of a picture that need not be square.
pub fn bake_wide(svg: &Path, to: &Path, width: u32) -> Result<()> {
    tool("bake-icon").arg(svg).arg(to).arg(width.to_string()).arg("--wide").run()
}

/// Rewrites the committed icons or, with `check`, fails if they are out of date.
pub fn bake_committed(check: bool) -> Result<()> {
    COMMITTED.iter().try_for_each(|(to, size)| {
        let size = size.to_string();
        tool("bake-icon").args([APP_ICON, to, &size]).args(check.then_some("--check")).run()
    })
}
