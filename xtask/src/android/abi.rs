//! The processors that the game is built for.

use super::LIBRARY_NAME;

#[derive(Clone, Copy, PartialEq)]
pub struct Abi {
    /// Android's name for it.
    pub name: &'static str,
    pub rust_target: &'static str,
    /// The linker's name for it.
    pub emulation: &'static str,
    /// Its number in an app bundle.
    pub alias: u8,
    /// The file under `dist/`.
    pub apk: &'static str,
}

pub const ARM64: Abi = Abi {
    name: "arm64-v8a",
    rust_target: crate::toolchain::ANDROID,
    emulation: "aarch64linux",
    alias: 3,
    apk: "span-and-spire.apk",
};

/// Emulators and most Chromebooks.
pub const X86_64: Abi = Abi {
    name: "x86_64",
    rust_target: "x86_64-linux-android",
    emulation: "elf_x86_64",
    alias: 5,
    apk: "span-and-spire-x86-64.apk",
};

impl Abi {
    /// Where the library lies inside a package.
    pub fn library(self) -> String {
        format!("lib/{}/lib{LIBRARY_NAME}.so", self.name)
    }
}
