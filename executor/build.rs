//! Gives the Windows program its icon and its name in Explorer.

use std::{env, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=package");
    // A resource compiler comes with MinGW and with the Windows SDK, which only Windows has.
    let is_mingw = env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|it| it == "gnu");
    if env::var_os("CARGO_CFG_WINDOWS").is_some() && (cfg!(windows) || is_mingw) {
        winresource::WindowsResource::new()
            .set_icon("package/icon.ico")
            .set("ProductName", "Span & Spire")
            .set("FileDescription", "Span & Spire")
            .compile()?;
    }
    Ok(())
}
