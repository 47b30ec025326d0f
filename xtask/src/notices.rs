//! The third-party notices that every package carries, written by `tools/notices`.

use crate::run::{Run, tool};
use anyhow::Result;
use std::path::Path;

/// Writes the notices for this launcher's crate, as built for `target`.
pub fn write(launcher: &str, target: &str, to: &Path) -> Result<()> {
    tool("notices").args([launcher, target]).arg(to).run()
}
