//! `include_dir!` notices changed files but not new ones, so watch the embedded folders.

fn main() {
    for folder in ["cities", "levels", "prefabs", "sound", "sprites"] {
        println!("cargo::rerun-if-changed=../data/{folder}");
    }
}
