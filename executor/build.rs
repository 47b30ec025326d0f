//! Gives the Windows program its icon and its name in Explorer.

use std::{env, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=package");
    // The resource compiler comes with the Windows SDK, so other systems build without the icon.
    if cfg!(windows) && env::var_os("CARGO_CFG_WINDOWS").is_some() {
        winresource::WindowsResource::new()
            .set_icon("package/icon.ico")
            .set("ProductName", "Span & Spire")
            .set("FileDescription", "Span & Spire")
            .compile()?;
    }
    Ok(())
}
