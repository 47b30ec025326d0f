//! Hands the player a file, and says where it went.

use super::Game;
use crate::t;
use platform::Handover;

/// The most characters of a title that go into a file's name. At four bytes each, they fit any disk's.
const LONGEST_NAME: usize = 56;

impl Game {
    pub(super) fn hand_over(&mut self, title: &str, extension: &str, mime: &str, bytes: &[u8]) {
        match self.platform.share_file(&file_name(title, extension), mime, bytes) {
            Handover::Shared => {}
            Handover::Saved(place) => self.toasts.answer(t!("file-saved", file = place)),
            Handover::Failed => self.toasts.answer(t!("file-not-saved")),
        }
    }
}

/// Only a title's letters and digits are kept, so that it can never be a path or an option.
fn file_name(title: &str, extension: &str) -> String {
    let title = title.replace('&', " and ").replace(['\'', '’'], "").to_lowercase();
    let words = title.split(|letter: char| !letter.is_alphanumeric()).filter(|it| !it.is_empty());
    let stem = String::from_iter(Vec::from_iter(words).join("-").chars().take(LONGEST_NAME));
    match stem.trim_end_matches('-') {
        "" => format!("span-and-spire.{extension}"),
        // Windows keeps these for its devices, whatever follows the dot.
        stem @ ("con" | "prn" | "aux" | "nul") => format!("{stem}-1.{extension}"),
        stem => format!("{stem}.{extension}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_title_makes_a_plain_name() {
        for (title, name) in [
            ("Span & Spire The Baker's Van", "span-and-spire-the-bakers-van.gif"),
            ("../../etc/passwd\0", "etc-passwd.gif"),
            ("--Été \u{202e}橋 <b>", "été-橋-b.gif"),
            ("?!", "span-and-spire.gif"),
            ("NUL", "nul-1.gif"),
        ] {
            assert_eq!(file_name(title, "gif"), name);
        }
        assert!(file_name(&"𐐨".repeat(500), "gif").len() < 240);
    }
}
