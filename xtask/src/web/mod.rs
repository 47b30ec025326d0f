//! `dist web`: the game as a static site, and the tasks that try it.

mod serve;

pub use serve::serve;

use crate::{
    icon::{self, APP_ICON},
    install::{self, BUILD, GLES, Need, Sign, VIRTUAL_SCREEN, WINDOW},
    notices,
    run::{Run, fresh_dir, root, slimmed, target_dir, tool},
    toolchain::{WASM, cargo_for},
};
use anyhow::Result;
use std::{
    env, fs,
    path::{Path, PathBuf},
};

const LAUNCHER: &str = "executor-wasm";

fn site() -> PathBuf {
    root().join("dist/web")
}

pub fn dist() -> Result<()> {
    cargo_for(WASM)?.args(["build", "--release", "--package", LAUNCHER, "--target", WASM]).run()?;
    let wasm = slimmed(&target_dir().join(WASM).join("release/executor_wasm.wasm"))?;
    let site = fresh_dir(site())?;
    icons(&site)?;
    notices::write(LAUNCHER, WASM, &site.join("NOTICES.txt"))?;
    tool("pack-web").arg(wasm).arg(&site).run()?;
    // After the packing, so that no player stores it for offline play.
    preview(&site)?;
    println!("Wrote {}", site.display());
    Ok(())
}

fn icons(site: &Path) -> Result<()> {
    icon::bake(APP_ICON, &site.join("icon-192.png"), 192)?;
    icon::bake(APP_ICON, &site.join("icon-512.png"), 512)?;
    // A home screen cuts this one to its own shape. Android's layers are drawn for that, with a
    // wider margin than the web asks for.
    let layer = |name| fs::read_to_string(root().join(format!("data/art/android/{name}.svg")));
    let (back, front) = (layer("background")?, layer("foreground")?);
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="13 13 82 82">
        <svg width="108" height="108">{back}{front}</svg></svg>"#
    );
    let maskable = fresh_dir(target_dir().join("package/web"))?.join("maskable.svg");
    fs::write(&maskable, svg)?;
    icon::bake(&maskable.to_string_lossy(), &site.join("icon-maskable.png"), 512)
}

/// The picture that a chat shows for a link to the site.
fn preview(site: &Path) -> Result<()> {
    let layout = fs::read_to_string(root().join(LAUNCHER).join("page/preview.svg"))?;
    let fill = |(index, piece): (usize, &str)| match index % 2 {
        0 => Ok(piece.to_owned()),
        _ => fs::read_to_string(root().join(format!("data/art/{piece}.svg"))),
    };
    let svg = layout.split('@').enumerate().map(fill).collect::<Result<String, _>>()?;
    let whole = fresh_dir(target_dir().join("package/web"))?.join("preview.svg");
    fs::write(&whole, svg)?;
    icon::bake_wide(&whole, &site.join("preview.png"), 1200)
}

pub fn test() -> Result<()> {
    in_chromium(&["test"])
}

pub fn test_other_browsers() -> Result<()> {
    const BROWSERS: &[Need] = &[
        Need::apt(Sign::Program("WebKitWebDriver"), "webkit2gtk-driver"),
        Need::apt(Sign::Program("firefox-esr"), "firefox-esr"),
    ];
    install::ensure(&[BROWSERS, WINDOW, VIRTUAL_SCREEN, GLES])?;
    in_browser(&["run", "browsers"])
}

pub fn bench() -> Result<()> {
    in_chromium(&["run", "bench"])
}

fn in_chromium(script: &[&str]) -> Result<()> {
    if env::var_os("CHROMIUM").is_none() {
        install::ensure(&[&[Need::apt(Sign::File("/usr/bin/chromium"), "chromium")]])?;
    }
    in_browser(script)
}

fn in_browser(script: &[&str]) -> Result<()> {
    // The tests ask the desktop build for share codes.
    install::ensure(&[BUILD])?;
    dist()?;
    install::npm(LAUNCHER)?.args(script).run()
}
