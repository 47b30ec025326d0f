//! `import-circles ROOT.rs...` fails if modules of one of these crates import each other.
//!
//! A module and those inside it count as one, so a folder's files may all add to the type that its
//! `mod.rs` defines. Re-exports are followed, and tests are left out.

mod modules;

use anyhow::{Result, ensure};
use modules::Modules;
use petgraph::{algo::tarjan_scc, graphmap::DiGraphMap};
use std::{collections::BTreeMap, env, path::Path};

/// Each circle as the imports that make it.
fn circles(root: &Path) -> Result<Vec<String>> {
    let (modules, mut imports) = (Modules::read(root)?, BTreeMap::new());
    for (from, module) in &modules.0 {
        for (path, to) in
            module.paths.iter().filter_map(|it| Some((it, modules.resolve(from, it)?)))
        {
            let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
            if let Some((a, b)) = from.get(..=shared).zip(to.get(..=shared)) {
                let why = format!("{} uses {}", from.join("::"), path.join("::"));
                imports.insert((a.join("::"), b.join("::")), why);
            }
        }
    }
    let graph = DiGraphMap::<_, ()>::from_edges(imports.keys().map(|(a, b)| (a, b)));
    let describe = |circle: Vec<&String>| {
        let inside =
            imports.iter().filter(|((a, b), _)| circle.contains(&a) && circle.contains(&b));
        Vec::from_iter(inside.map(|(_, why)| why.as_str())).join("; ")
    };
    Ok(tarjan_scc(&graph).into_iter().filter(|circle| circle.len() > 1).map(describe).collect())
}

fn main() -> Result<()> {
    let mut found = Vec::new();
    for root in env::args().skip(1) {
        found.extend(circles(root.as_ref())?.iter().map(|circle| format!("{root}: {circle}")));
    }
    ensure!(found.is_empty(), "modules import each other:\n{}", found.join("\n"));
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    fn circles_with(c: &str) -> Vec<String> {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("b")).unwrap();
        for (file, text) in [
            ("lib.rs", "mod a; mod b; mod c; pub use a::A; pub struct Root;"),
            ("a.rs", "use crate::b::Inner; pub struct A;"),
            ("b/mod.rs", "mod inner; pub use inner::*;"),
            ("b/inner.rs", "pub struct Inner(crate::c::C);"),
            ("c.rs", c),
        ] {
            fs::write(folder.path().join(file), text).unwrap();
        }
        circles(&folder.path().join("lib.rs")).unwrap()
    }

    #[test]
    fn a_circle_is_found_through_folders_and_re_exports_but_not_tests() {
        assert_eq!(circles_with("use crate::Root; mod tests { use crate::A; }"), [""; 0]);
        let circle = "a uses crate::b::Inner; b::inner uses crate::c::C; c uses super::A";
        assert_eq!(circles_with("fn f() { super::A; }"), [circle]);
    }
}
