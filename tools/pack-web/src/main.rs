//! `pack-web GAME.wasm SITE`, run in the project's root: adds the game and its page to the folder
//! SITE, which already holds the icons and notices, and prints what a visitor downloads.

mod compress;
mod site;
mod words;

use anyhow::{Context, Result, bail};
use site::{Files, Parts};
use std::{env, fs, path::Path};
use wasm_bindgen_cli_support::Bindgen;
use words::Words;

const PAGE: &str = "executor-wasm/page";
const MANIFEST: &str = "manifest.webmanifest";

fn read(path: impl AsRef<Path>) -> Result<Vec<u8>> {
    fs::read(&path).with_context(|| format!("cannot read {}", path.as_ref().display()))
}

fn read_text(path: impl AsRef<Path>) -> Result<String> {
    Ok(String::from_utf8(read(path)?)?)
}

/// The files directly in `folder` that have one of these extensions.
fn read_all(folder: impl AsRef<Path>, extensions: &[&str]) -> Result<Files> {
    let folder = folder.as_ref();
    let mut files = Files::new();
    for entry in
        fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))?
    {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name.rsplit_once('.').is_some_and(|(_, extension)| extensions.contains(&extension)) {
            files.insert(name.clone(), read(folder.join(name))?);
        }
    }
    Ok(files)
}

/// The module as the browser loads it, and the JavaScript that binds it.
fn bind(wasm: &str) -> Result<Files> {
    let folder = tempfile::tempdir()?;
    Bindgen::new()
        .input_path(wasm)
        .out_name("game")
        .web(true)?
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(&folder)?;
    read_all(&folder, &["js", "wasm"])
}

fn main() -> Result<()> {
    let [_, wasm, folder] = &env::args().collect::<Vec<_>>()[..] else {
        bail!("usage: pack-web GAME.wasm SITE");
    };
    let (page, folder) = (Path::new(PAGE), Path::new(folder));
    let mut app = bind(wasm)?;
    app.extend(read_all(page.join("app"), &["js"])?);
    app.insert("font.ttf".into(), read("data/fonts/nunito-extra-bold.ttf")?);
    let mut loose = read_all(folder, &["png", "txt"])?;
    let words =
        Words::new([read_text("data/text/en/game.ftl")?, read_text("data/text/en/page.ftl")?])?;
    loose.insert(MANIFEST.into(), words.fill_json(&read_text(page.join(MANIFEST))?)?.into());
    let site = site::assemble(Parts {
        page: words.fill_html(&read_text(page.join("index.html"))?)?,
        address: env::var("SPAN_AND_SPIRE_SITE").unwrap_or_default(),
        worker: read_text(page.join("sw.js"))?,
        logo: read_text("data/art/ui/logo.svg")?,
        music: read_all("data/music", &["ogg"])?,
        app,
        loose,
    });
    compress::write(&site, folder)
}
