//! Lays out the site so that no cache can mix two versions: code and music are named by their
//! contents, and only `index.html` and `sw.js` say which of them belong together.

use base64::{Engine, engine::general_purpose::STANDARD};
use html_escape::encode_quoted_attribute;
use serde_json::json;
use sha2::{Digest, Sha256};
use std::collections::BTreeMap;

/// Contents by path.
pub type Files = BTreeMap<String, Vec<u8>>;

#[derive(Clone, Default)]
pub struct Parts {
    pub page: String,
    /// Where the page will be served, or nothing if that is not known.
    pub address: String,
    pub worker: String,
    pub logo: String,
    /// What the page needs before play.
    pub app: Files,
    pub music: Files,
    /// Files whose addresses must never change, as an installed game's manifest and icons.
    pub loose: Files,
}

/// Whether a visitor must have this file before they can play.
pub fn comes_before_play(path: &str) -> bool {
    path == "index.html" || path.starts_with("app/")
}

fn short_hash<'a>(pieces: impl IntoIterator<Item = &'a [u8]>) -> String {
    let hasher = pieces.into_iter().fold(Sha256::new(), Digest::chain_update);
    hasher.finalize()[..6].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// What a file's name follows in its whole address, which is all that most link previews take.
fn folder_of(address: &str) -> String {
    let page = address.split(['?', '#']).next().unwrap_or_default();
    match page.rsplit_once('/') {
        Some((folder, file)) if file.is_empty() || file.ends_with(".html") => format!("{folder}/"),
        Some(_) => format!("{page}/"),
        None => String::new(),
    }
}

pub fn assemble(Parts { page, address, worker, logo, app, music, loose }: Parts) -> Files {
    let page = page.replace("@FOLDER@", &encode_quoted_attribute(&folder_of(&address)));
    let files = app.iter().chain(&music).chain(&loose);
    let pieces = files.flat_map(|(name, bytes)| [name.as_bytes(), bytes]);
    let version = short_hash(pieces.chain([&page, &worker, &logo].map(String::as_bytes)));
    let wasm_bytes = app.get("game_bg.wasm").map(Vec::len);

    let mut site: Files =
        app.into_iter().map(|(name, bytes)| (format!("app/{version}/{name}"), bytes)).collect();
    // A tune keeps its address through updates, and so is downloaded once.
    let mut tunes = BTreeMap::new();
    for (name, bytes) in music {
        let name = name.trim_end_matches(".ogg");
        let path = format!("music/{name}.{}.ogg", short_hash([&bytes[..]]));
        tunes.insert(name.to_owned(), path.clone());
        site.insert(path, bytes);
    }

    let integrity = |bytes| format!("sha256-{}", STANDARD.encode(Sha256::digest(bytes)));
    let fixed: BTreeMap<_, _> = site.iter().map(|(path, bytes)| (path, integrity(bytes))).collect();
    let release =
        json!({ "version": version, "fixed": fixed, "loose": Vec::from_iter(loose.keys()) });
    let build = json!({ "wasmBytes": wasm_bytes, "music": tunes });
    let page = page
        .replace("@VERSION@", &version)
        .replace("@BUILD@", &build.to_string())
        .replace("@LOGO@", logo.trim());
    site.insert("sw.js".into(), worker.replace("@RELEASE@", &release.to_string()).into());
    site.insert("index.html".into(), page.into());
    site.extend(loose);
    site
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_previews_picture_is_beside_the_page() {
        for (address, picture) in [
            ("", "p.png"),
            ("https://example.org", "https://example.org/p.png"),
            ("https://example.org/play?a=b/c", "https://example.org/play/p.png"),
            ("https://example.org/play/index.html#top", "https://example.org/play/p.png"),
            ("https://example.org/a&\"b/", "https://example.org/a&amp;&quot;b/p.png"),
        ] {
            let (page, address) = ("@FOLDER@p.png".into(), address.into());
            let site = assemble(Parts { page, address, ..Parts::default() });
            assert_eq!(String::from_utf8_lossy(&site["index.html"]), picture);
        }
    }

    #[test]
    fn new_code_moves_the_app_and_changes_the_worker_but_not_the_music() {
        let site = |wasm: &str| {
            assemble(Parts {
                page: "app/@VERSION@/main.js @BUILD@".into(),
                worker: "@RELEASE@".into(),
                app: [("game_bg.wasm".into(), wasm.into()), ("main.js".into(), vec![])].into(),
                music: [("title.ogg".into(), b"tune".into())].into(),
                ..Parts::default()
            })
        };
        let (old, new) = (site("old"), site("new"));
        assert_eq!(old, site("old"));
        let kept: Vec<_> = old.keys().filter(|&path| new.get(path) == old.get(path)).collect();
        assert!(matches!(kept[..], [tune] if tune.starts_with("music/title.")));

        let page = String::from_utf8_lossy(&new["index.html"]);
        let (script, build) = page.split_once(' ').unwrap();
        assert!(new.contains_key(script) && !old.contains_key(script));
        assert_eq!(build, json!({ "wasmBytes": 3, "music": { "title": kept[0] } }).to_string());
    }
}
