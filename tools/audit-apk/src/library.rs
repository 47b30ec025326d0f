//! What a shared library asks of Android's loader.

use anyhow::{Context, Result};
use elf::{ElfBytes, abi, endian::LittleEndian};
use std::collections::{BTreeMap, BTreeSet};

/// Bytes. Phones with pages of this size refuse a library that is aligned to less.
const PAGE: u64 = 16 * 1024;

pub struct Library {
    machine: u16,
    /// The least alignment of any loaded segment, in bytes.
    alignment: u64,
    rewrites_its_code: bool,
    soname: String,
    exports: Vec<String>,
    /// Weak imports are left out, since the loader lets them be missing.
    pub imports: Vec<String>,
    pub needed: Vec<String>,
}

impl Library {
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let elf = ElfBytes::<LittleEndian>::minimal_parse(bytes)?;
        let (symbols, names) = elf.dynamic_symbol_table()?.context("it has no dynamic symbols")?;
        let loaded = elf.segments().into_iter().flatten().filter(|it| it.p_type == abi::PT_LOAD);
        let mut library = Self {
            machine: elf.ehdr.e_machine,
            alignment: loaded.map(|it| it.p_align).min().context("it has no segments")?,
            rewrites_its_code: false,
            soname: String::new(),
            exports: Vec::new(),
            imports: Vec::new(),
            needed: Vec::new(),
        };
        // The first symbol is always the null one.
        for symbol in symbols.iter().skip(1) {
            let name = names.get(symbol.st_name as usize)?.to_owned();
            if !symbol.is_undefined() {
                library.exports.push(name);
            } else if symbol.st_bind() != abi::STB_WEAK {
                library.imports.push(name);
            }
        }
        for entry in elf.dynamic()?.context("it has no dynamic section")? {
            match entry.d_tag {
                abi::DT_NEEDED => library.needed.push(names.get(entry.d_val() as usize)?.into()),
                abi::DT_SONAME => library.soname = names.get(entry.d_val() as usize)?.into(),
                abi::DT_TEXTREL => library.rewrites_its_code = true,
                abi::DT_FLAGS => {
                    library.rewrites_its_code |= entry.d_val() as i64 & abi::DF_TEXTREL != 0;
                }
                _ => {}
            }
        }
        Ok(library)
    }

    /// Each reason why the loader would refuse it, at this path in an APK.
    pub fn faults(&self, path: &str, entry_point: &str) -> Vec<String> {
        let mut faults = Vec::new();
        let folder = match self.machine {
            abi::EM_AARCH64 => "lib/arm64-v8a/",
            abi::EM_X86_64 => "lib/x86_64/",
            _ => "another",
        };
        if !path.starts_with(folder) {
            faults.push("it is for another processor".into());
        }
        if path.rsplit('/').next() != Some(&self.soname) {
            faults.push("its SONAME is not its file's name".into());
        }
        if self.alignment < PAGE {
            faults.push(format!("it is aligned to {} bytes, not {PAGE}", self.alignment));
        }
        if self.rewrites_its_code {
            faults.push("it has text relocations".into());
        }
        if !self.exports.iter().any(|name| name == entry_point) {
            faults.push(format!("it does not export {entry_point}"));
        }
        let system = system_libraries();
        let mut offered = BTreeSet::<&str>::new();
        for name in &self.needed {
            match system.get(name.as_str()) {
                Some(exports) => offered.extend(exports),
                None => {
                    faults.push(format!("it needs {name}, which is not a known system library"))
                }
            }
        }
        let missing = self.imports.iter().filter(|name| !offered.contains(name.as_str()));
        faults.extend(missing.map(|name| format!("no library that it names exports {name}")));
        faults
    }
}

fn system_libraries() -> BTreeMap<&'static str, Vec<&'static str>> {
    let lines = include_str!("../api30-arm64-symbols.txt").lines();
    let mut libraries = BTreeMap::<_, Vec<_>>::new();
    let mut library = "";
    for word in lines.filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace) {
        if word.ends_with(".so") {
            library = word;
        } else {
            libraries.entry(library).or_default().push(word);
        }
    }
    libraries
}

#[cfg(test)]
mod tests {
    use super::*;

    fn faults_after(change: impl FnOnce(&mut Library)) -> Vec<String> {
        let mut library = Library {
            machine: abi::EM_AARCH64,
            alignment: PAGE,
            rewrites_its_code: false,
            soname: "libgame.so".into(),
            exports: vec!["start".into()],
            imports: vec!["malloc".into(), "AAudioStream_close".into()],
            needed: vec!["libc.so".into(), "libaaudio.so".into()],
        };
        change(&mut library);
        library.faults("lib/arm64-v8a/libgame.so", "start")
    }

    #[test]
    fn each_reason_not_to_load_is_named() {
        assert_eq!(faults_after(|_| {}), [""; 0]);
        assert_eq!(faults_after(|it| it.machine = abi::EM_X86_64), ["it is for another processor"]);
        assert_eq!(faults_after(|it| it.soname.clear()), ["its SONAME is not its file's name"]);
        assert_eq!(
            faults_after(|it| it.alignment = 4096),
            ["it is aligned to 4096 bytes, not 16384"]
        );
        assert_eq!(faults_after(|it| it.rewrites_its_code = true), ["it has text relocations"]);
        assert_eq!(faults_after(|it| it.exports.clear()), ["it does not export start"]);
        assert_eq!(
            faults_after(|it| it.needed.push("libc++_shared.so".into())),
            ["it needs libc++_shared.so, which is not a known system library"]
        );
    }

    #[test]
    fn an_import_must_be_in_a_named_library_and_old_enough() {
        assert_eq!(
            faults_after(|it| it.needed.truncate(1)),
            ["no library that it names exports AAudioStream_close"]
        );
        // This one came with API 32.
        assert_eq!(
            faults_after(|it| it.imports.push("AAudioStream_getChannelMask".into())),
            ["no library that it names exports AAudioStream_getChannelMask"]
        );
    }

    #[test]
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    fn a_real_program_is_read_and_refused() {
        let this = std::fs::read(std::env::current_exe().unwrap()).unwrap();
        let faults = Library::read(&this).unwrap().faults("lib/arm64-v8a/libgame.so", "start");
        for part in ["it needs libc.so.6", "exports malloc", "does not export start"] {
            assert!(faults.iter().any(|fault| fault.contains(part)), "{part}: {faults:?}");
        }
        assert!(Library::read(&this[..100]).is_err());
    }
}
