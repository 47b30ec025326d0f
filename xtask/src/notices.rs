//! The notices that every package carries: the game's licence, the credits, and the licence of
//! every crate that is linked in. cargo-about chooses each crate's licences, or refuses it.

use crate::run::{Run, cache_dir, cargo, command, root};
use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use std::{
    collections::{BTreeMap, BTreeSet},
    env::consts::EXE_SUFFIX,
    fmt::Write,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

const CARGO_ABOUT_VERSION: &str = "0.9.3";
/// It runs for only seconds, so only the crate in which it spends them is worth optimising.
const QUICK_BUILD: [&str; 3] = [
    "profile.dev.debug=false",
    "profile.dev.debug-assertions=false",
    "profile.dev.package.regex-automata.opt-level=1",
];

/// The parts of cargo-about's JSON that are read.
#[derive(Deserialize)]
struct Report {
    licenses: Vec<Licence>,
}

#[derive(Deserialize)]
struct Licence {
    id: String,
    text: String,
    used_by: Vec<Use>,
}

#[derive(Deserialize)]
struct Use {
    #[serde(rename = "crate")]
    package: Package,
}

#[derive(Deserialize, PartialEq, Eq, PartialOrd, Ord)]
struct Package {
    name: String,
    version: String,
    authors: Vec<String>,
    manifest_path: PathBuf,
}

/// Writes the notices for this launcher's crate, as built for `target`.
pub fn write(launcher: &str, target: &str, to: &Path) -> Result<()> {
    let page = notices(&root().join(launcher).join("Cargo.toml"), target)?;
    to.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::write(to, page))
        .with_context(|| format!("cannot write {}", to.display()))
}

fn notices(manifest: &Path, target: &str) -> Result<String> {
    // cargo-about lists macros and what they use too, though none of their code ships.
    let tree = cargo()
        .args(["tree", "--edges=normal,no-proc-macro", "--prefix=none", "--target", target])
        .arg("--manifest-path")
        .arg(manifest)
        .read()?;
    // A bracket marks a crate that is repeated, or holds the folder of one of the game's own.
    let linked = tree.lines().filter(|line| !line.contains('(')).collect();
    page(&report(manifest, target)?, &linked)
}

/// Fails if a crate's terms cannot be met with the accepted licences.
fn report(manifest: &Path, target: &str) -> Result<Report> {
    // `--frozen` keeps cargo-about off the network, so the crates must be here already.
    cargo().args(["fetch", "--manifest-path"]).arg(manifest).read()?;
    // It refuses to print its report anywhere under PowerShell.
    let folder = tempfile::tempdir()?;
    let json = folder.path().join("report.json");
    cargo_about()?
        .args(["generate", "--frozen", "--fail", "--format=json", "--target", target])
        .args(["--config", "xtask/notices/about.toml", "--manifest-path"])
        .arg(manifest)
        .arg("--output-file")
        .arg(&json)
        .run()?;
    serde_json::from_slice(&fs::read(json)?).context("cannot read cargo-about's report")
}

fn cargo_about() -> Result<Command> {
    let folder = cache_dir()?.join(format!("cargo-about-{CARGO_ABOUT_VERSION}"));
    let program = folder.join(format!("bin/cargo-about{EXE_SUFFIX}"));
    if !program.exists() {
        eprintln!("Installing what is missing: cargo-about {CARGO_ABOUT_VERSION}");
        cargo()
            .args(["install", "cargo-about", "--version", CARGO_ABOUT_VERSION])
            .args(["--locked", "--features=cli", "--debug"])
            .args(QUICK_BUILD.iter().flat_map(|setting| ["--config", setting]))
            .arg("--root")
            .arg(folder)
            // Cargo then builds in a folder that it deletes afterwards.
            .env_remove("CARGO_TARGET_DIR")
            .run()?;
    }
    Ok(command(program))
}

/// `linked` names crates as `cargo tree` does: `libm v0.2.16`.
fn page(report: &Report, linked: &BTreeSet<&str>) -> Result<String> {
    let mut libraries = BTreeMap::<_, Vec<&str>>::new();
    let mut missing = linked.clone();
    for licence in &report.licenses {
        for Use { package } in &licence.used_by {
            let title = format!("{} v{}", package.name, package.version);
            if linked.contains(&*title) {
                missing.remove(&*title);
                libraries.entry(package).or_default().push(&licence.id);
            }
        }
    }
    ensure!(missing.is_empty(), "cargo-about gave no licence for {missing:?}");

    let mut list = String::new();
    // Texts that differ only in spacing are printed once, under all of their crates.
    let mut texts = BTreeMap::<String, (BTreeSet<&str>, String)>::new();
    for (Package { name, version, authors, manifest_path }, licences) in libraries {
        writeln!(list, "{name} v{version} ({})", licences.join(" and "))?;
        writeln!(list, "    Source: https://crates.io/crates/{name}/{version}")?;
        let own = licence_files(&manifest_path.with_file_name(""))?;
        if own.is_empty() {
            let authors = if authors.is_empty() { "its authors" } else { &authors.join(", ") };
            writeln!(list, "    Copyright {authors}; under the standard text below")?;
        }
        for text in own {
            let words = text.split_whitespace().collect();
            texts.entry(words).or_insert((BTreeSet::new(), text)).0.insert(name);
        }
    }

    let mut page = section("Span & Spire", include_str!("../../LICENSE"));
    page += &section("Credits", include_str!("../notices/credits.txt"));
    page += &section("Libraries", &list);
    page += &section("SIL Open Font License 1.1", include_str!("../../data/fonts/OFL.txt"));
    // The game's own crates put MIT among these, which the credits refer to.
    for Licence { id, text, .. } in &report.licenses {
        page += &section(&format!("Standard text: {id}"), text);
    }
    for (owners, text) in BTreeSet::from_iter(texts.into_values()) {
        page += &section(&Vec::from_iter(owners).join(", "), &text);
    }
    Ok(page)
}

/// The text of each licence and notice file in a crate's folder.
fn licence_files(folder: &Path) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        let is_notice = ["licen", "copy", "notice"].iter().any(|it| name.starts_with(it));
        if is_notice && entry.path().is_file() {
            texts.push(String::from_utf8_lossy(&fs::read(entry.path())?).into_owned());
        }
    }
    Ok(texts)
}

fn section(title: &str, text: &str) -> String {
    let rule = "=".repeat(78);
    format!("{rule}\n{title}\n{rule}\n\n{}\n\n", text.replace('\r', "").trim_end())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::toolchain::WASM;
    use std::sync::Once;

    /// Tests that start together would otherwise each build cargo-about.
    fn install() {
        static INSTALL: Once = Once::new();
        INSTALL.call_once(|| drop(cargo_about().unwrap()));
    }

    /// The notices for one crate, with this line in its manifest and no licence file.
    fn notices_for(licence_line: &str) -> Result<String> {
        install();
        let folder = tempfile::tempdir()?;
        let manifest = folder.path().join("Cargo.toml");
        let package = "name = 'decoder'\nversion = '1.2.3'\nauthors = ['A. Author']";
        let rest = "edition = '2024'\n[lib]\npath = 'lib.rs'\n[workspace]";
        fs::write(&manifest, format!("[package]\n{package}\n{licence_line}\n{rest}"))?;
        page(&report(&manifest, WASM)?, &["decoder v1.2.3"].into())
    }

    #[test]
    fn terms_are_met_with_the_fewest_licences() {
        for (terms, chosen) in [
            ("GPL-3.0-only OR Apache-2.0", "Apache-2.0"),
            ("Apache-2.0/MIT", "MIT"),
            ("(Apache-2.0 OR MIT) AND Unicode-3.0", "MIT and Unicode-3.0"),
        ] {
            let page = notices_for(&format!("license = '{terms}'")).unwrap();
            assert!(page.contains(&format!("decoder v1.2.3 ({chosen})")), "{terms}");
        }
    }

    #[test]
    fn a_licence_that_is_not_accepted_stops_the_build() {
        for line in ["license = 'MIT AND GPL-3.0-only'", ""] {
            let error = notices_for(line).unwrap_err().to_string();
            assert!(error.contains(" generate ") && error.contains("failed"), "{error}");
        }
    }

    #[test]
    fn a_crate_with_no_file_gets_its_authors_source_and_the_standard_text() {
        let page = notices_for("license = 'MPL-2.0'").unwrap();
        for part in
            ["Copyright A. Author", "crates/decoder/1.2.3", "Mozilla Public License Version"]
        {
            assert!(page.contains(part), "{part}");
        }
    }

    #[test]
    fn a_linked_crate_cannot_be_left_out() {
        let error = page(&Report { licenses: vec![] }, &["decoder v1.2.3"].into()).unwrap_err();
        assert_eq!(error.to_string(), r#"cargo-about gave no licence for {"decoder v1.2.3"}"#);
    }

    #[test]
    fn only_linked_crates_are_listed_and_each_keeps_its_copyright() {
        install();
        let page = notices(&root().join("game/sim/Cargo.toml"), WASM).unwrap();
        let has = |name| page.contains(&format!("https://crates.io/crates/{name}/"));
        assert!(has("serde") && has("libm"));
        assert!(!has("sim") && !has("serde_derive") && !has("proptest"));
        // Rich Felker is in libm's file, which cargo-about's own search passes over.
        for part in ["Rich Felker", "Phosphor Icons", "OPEN FONT LICENSE", "Standard text: MIT"] {
            assert!(page.contains(part), "{part}");
        }
    }
}
