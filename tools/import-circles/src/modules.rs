//! A crate's modules, what each of them names, and where each name leads.

use anyhow::{Context, Result};
use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};
use syn::{
    Item, ItemMod, ItemUse, UseTree,
    visit::{self, Visit},
};

/// Such as `["ui", "layout"]`. The crate's root is empty.
pub type Segments = Vec<String>;

#[derive(Default)]
pub struct Module {
    /// Every path in it, as written.
    pub paths: BTreeSet<Segments>,
    /// What `use` has brought in: by name, and whole modules.
    imports: BTreeMap<String, Segments>,
    globs: Vec<Segments>,
    defined: BTreeSet<String>,
}

#[derive(Default)]
pub struct Modules(pub BTreeMap<Segments, Module>);

impl Modules {
    pub fn read(root: &Path) -> Result<Self> {
        let mut modules = Self::default();
        modules.read_file(root, root.parent().context("a file has a folder")?, Vec::new())?;
        Ok(modules)
    }

    fn read_file(&mut self, file: &Path, folder: &Path, name: Segments) -> Result<()> {
        let parse = || anyhow::Ok(syn::parse_file(&fs::read_to_string(file)?)?);
        let mut module = Module::default();
        for item in parse().with_context(|| file.display().to_string())?.items {
            match item {
                Item::Mod(ItemMod { ident, .. }) if ident == "tests" => {}
                Item::Mod(ItemMod { ident, content: None, .. }) => {
                    let inner = folder.join(ident.to_string());
                    let file = Some(inner.with_extension("rs")).filter(|file| file.exists());
                    let name = [&name[..], &[ident.to_string()]].concat();
                    self.read_file(&file.unwrap_or(inner.join("mod.rs")), &inner, name)?;
                }
                item => module.add(&item),
            }
        }
        self.0.insert(name, module);
        Ok(())
    }

    /// The module that defines what a path names, if it is in this crate.
    pub fn resolve(&self, from: &[String], path: &[String]) -> Option<Segments> {
        let (name, rest) = path.split_first()?;
        let module = match name.as_str() {
            "crate" => Vec::new(),
            "self" => from.to_vec(),
            "super" => from.split_last()?.1.to_vec(),
            _ => self.find(from, name)?,
        };
        self.resolve(&module, rest).or(Some(module))
    }

    fn find(&self, within: &[String], name: &String) -> Option<Segments> {
        let (module, child) = (&self.0[within], [within, std::slice::from_ref(name)].concat());
        if self.0.contains_key(&child) {
            return Some(child);
        }
        // `use name;` and `use name::name;` begin with a macro or another crate.
        if let Some(path) = module.imports.get(name).filter(|path| path[0] != *name) {
            return self.resolve(within, path);
        }
        let globs = module.globs.iter().filter(|glob| glob[0] != *name);
        let is_own = |glob: &&Segments| self.0.contains_key(&[within, &glob[..]].concat());
        let mut children = globs.filter(is_own).map(|glob| [within, &glob[..]].concat());
        children.find(|child| self.0[child].defined.contains(name))
    }
}

impl Module {
    fn add(&mut self, item: &Item) {
        self.defined.extend(match item {
            Item::Const(item) => Some(item.ident.to_string()),
            Item::Enum(item) => Some(item.ident.to_string()),
            Item::Fn(item) => Some(item.sig.ident.to_string()),
            Item::Struct(item) => Some(item.ident.to_string()),
            Item::Trait(item) => Some(item.ident.to_string()),
            _ => None,
        });
        self.visit_item(item);
    }

    fn add_use(&mut self, prefix: &[String], tree: &UseTree) {
        let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        let (name, path) = match tree {
            UseTree::Path(path) => return self.add_use(&with(&path.ident), &path.tree),
            UseTree::Group(group) => {
                return group.items.iter().for_each(|it| self.add_use(prefix, it));
            }
            UseTree::Name(it) => (it.ident.to_string(), with(&it.ident)),
            UseTree::Rename(it) => (it.rename.to_string(), with(&it.ident)),
            UseTree::Glob(_) => {
                self.globs.push(prefix.to_vec());
                ("*".into(), prefix.to_vec())
            }
        };
        self.paths.insert(path.clone());
        self.imports.insert(name, path);
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add_use(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.paths.insert(path.segments.iter().map(|it| it.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    /// `pub(in crate::scripts)` imports nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}
