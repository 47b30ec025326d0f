//! Writes the notices that ship with a launcher: the game's licence, the credits in
//! `credits.txt`, and the licence of every crate that the lock file links into it.

use anyhow::{Context, Result, ensure};
use clap::Parser;
use serde::Deserialize;
use spdx::{Expression, Licensee, ParseMode};
use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Write,
    fs,
    path::PathBuf,
    process::{Command, Stdio},
};

/// The licences under which a crate may ship, most preferred first.
const ACCEPTED: [&str; 10] = [
    "MIT",
    "Apache-2.0",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "ISC",
    "Zlib",
    "BSL-1.0",
    "CC0-1.0",
    "Unicode-3.0",
    "MPL-2.0",
];
/// Those that `credits.txt` refers to.
const CREDITED: [&str; 2] = ["MIT", "OFL-1.1"];

#[derive(Parser)]
struct Job {
    /// The launcher's crate
    package: String,
    /// The target that it is built for
    target: String,
    output: PathBuf,
}

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Crate>,
}

#[derive(Deserialize)]
struct Crate {
    name: String,
    version: String,
    authors: Vec<String>,
    license: Option<String>,
    /// `None` for the workspace's own crates.
    source: Option<String>,
    manifest_path: PathBuf,
}

impl Crate {
    fn title(&self) -> String {
        format!("{} v{}", self.name, self.version)
    }

    /// The fewest accepted licences that satisfy the crate's terms.
    fn chosen_licences(&self) -> Result<Vec<&'static str>> {
        let terms = self.license.as_deref().context("it names no licence")?;
        let accepted: Vec<_> =
            ACCEPTED.into_iter().map(Licensee::parse).collect::<Result<_, _>>()?;
        let chosen = Expression::parse_mode(terms, ParseMode::LAX)?
            .minimized_requirements(&accepted)
            .ok()
            .with_context(|| format!("{terms} is not among the accepted licences"))?;
        Ok(chosen.iter().filter_map(|it| it.license.id()).map(|id| id.name).collect())
    }

    /// The licence and notice files in the crate's package.
    fn own_texts(&self) -> Result<Vec<String>> {
        let mut texts = Vec::new();
        for entry in fs::read_dir(self.manifest_path.with_file_name(""))? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().to_lowercase();
            let is_notice = ["licen", "copy", "notice"].iter().any(|it| name.starts_with(it));
            if is_notice && entry.path().is_file() {
                texts.push(String::from_utf8_lossy(&fs::read(entry.path())?).into_owned());
            }
        }
        Ok(texts)
    }
}

fn cargo(args: &[&str]) -> Result<String> {
    let output = Command::new("cargo").args(args).stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "cargo {} failed", args[0]);
    Ok(String::from_utf8(output.stdout)?)
}

/// The third-party crates whose code ends up in the launcher.
fn linked_crates(package: &str, target: &str) -> Result<Vec<Crate>> {
    let tree = ["tree", "--edges=normal,no-proc-macro", "--prefix=none"];
    let tree = cargo(&[&tree[..], &["--package", package, "--target", target]].concat())?;
    let linked: BTreeSet<_> = tree.lines().map(|line| line.trim_end_matches(" (*)")).collect();
    let metadata = cargo(&["metadata", "--format-version=1", "--filter-platform", target])?;
    let Metadata { mut packages } = serde_json::from_str(&metadata)?;
    packages.retain(|it| it.source.is_some() && linked.contains(&*it.title()));
    packages.sort_by_key(Crate::title);
    Ok(packages)
}

fn notices(crates: &[Crate]) -> Result<String> {
    let mut page = String::new();
    let section = |page: &mut String, title: &str, text: &str| {
        let rule = "=".repeat(78);
        writeln!(page, "{rule}\n{title}\n{rule}\n\n{}\n", text.replace('\r', "").trim_end())
    };
    section(&mut page, "Span & Spire", include_str!("../../../LICENSE"))?;
    section(&mut page, "Credits", include_str!("../credits.txt"))?;

    let mut list = String::new();
    let mut standard = BTreeSet::from(CREDITED);
    // Texts that differ only in spacing are printed once, under all of their crates.
    let mut texts = BTreeMap::<String, (BTreeSet<&str>, String)>::new();
    for it in crates {
        let licences =
            it.chosen_licences().with_context(|| format!("cannot ship {}", it.title()))?;
        writeln!(list, "{} ({})", it.title(), licences.join(" and "))?;
        writeln!(list, "    Source: https://crates.io/crates/{}/{}", it.name, it.version)?;
        let own = it.own_texts()?;
        if own.is_empty() {
            let authors =
                if it.authors.is_empty() { "its authors" } else { &it.authors.join(", ") };
            writeln!(list, "    Copyright {authors}; under the standard text below")?;
            standard.extend(licences);
        }
        for text in own {
            let words = text.split_whitespace().collect();
            texts.entry(words).or_insert((BTreeSet::new(), text)).0.insert(&it.name);
        }
    }
    section(&mut page, "Libraries", &list)?;
    for name in standard {
        let licence = spdx::license_id(name).context("a licence that SPDX does not list")?;
        section(&mut page, &format!("Standard text: {name}"), licence.text())?;
    }
    for (owners, text) in texts.into_values().collect::<BTreeSet<_>>() {
        section(&mut page, &Vec::from_iter(owners).join(", "), &text)?;
    }
    Ok(page)
}

fn main() -> Result<()> {
    let Job { package, target, output } = Job::parse();
    let page = notices(&linked_crates(&package, &target)?)?;
    output
        .parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::write(&output, page))
        .with_context(|| format!("cannot write {}", output.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A crate under these terms whose package holds no licence file.
    fn licensed(terms: &str) -> Crate {
        Crate {
            name: "decoder".into(),
            version: "1.2.3".into(),
            authors: vec!["A. Author".into()],
            license: Some(terms.into()),
            source: None,
            manifest_path: env!("CARGO_MANIFEST_PATH").into(),
        }
    }

    #[test]
    fn terms_are_met_with_the_fewest_licences() {
        let chosen = |terms| licensed(terms).chosen_licences().unwrap();
        assert_eq!(chosen("GPL-3.0-only OR Apache-2.0"), ["Apache-2.0"]);
        assert_eq!(chosen("Apache-2.0/MIT"), ["MIT"]);
        assert_eq!(chosen("(Apache-2.0 OR MIT) AND Unicode-3.0"), ["MIT", "Unicode-3.0"]);
    }

    #[test]
    fn a_licence_that_is_not_accepted_stops_the_build() {
        let error = notices(&[licensed("MIT AND GPL-3.0-only")]).unwrap_err();
        assert_eq!(
            format!("{error:#}"),
            "cannot ship decoder v1.2.3: MIT AND GPL-3.0-only is not among the accepted licences"
        );
    }

    #[test]
    fn a_crate_with_no_file_gets_its_authors_source_and_the_standard_text() {
        let page = notices(&[licensed("MPL-2.0")]).unwrap();
        for part in
            ["Copyright A. Author", "crates/decoder/1.2.3", "Mozilla Public License Version"]
        {
            assert!(page.contains(part), "{part}");
        }
    }

    #[test]
    fn only_linked_crates_are_listed() {
        let crates = linked_crates("sim", "wasm32-unknown-unknown").unwrap();
        let has = |name| crates.iter().any(|it| it.name == name);
        assert!(has("serde") && has("libm"));
        assert!(!has("sim") && !has("serde_derive") && !has("proptest"));
    }
}
