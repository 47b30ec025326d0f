//! What comes into the game from outside and goes out of it: codes, levels, maps and exported progress.

use super::Game;
use crate::{
    input::Key,
    library::read_file,
    scene::is_scene,
    screens::{News, drafts::Drafts, maker::Maker},
    t,
    words::Words,
};
use fyrox::scene::SceneContainer;
use platform::Arrival;
use sim::{
    city::{self, City},
    code,
};
use std::path::Path;

const EXPORT_FILE: &str = "span-and-spire-progress.txt";

/// Whether `text` is meant as a code or an export, even a broken one.
fn is_for_the_game(text: &str) -> bool {
    code::is_code(text) || city::is_code(text) || saves::is_export(text.as_bytes())
}

impl Game {
    pub(super) fn take_arrivals(&mut self, scenes: &mut SceneContainer) {
        for arrival in self.platform.arrivals() {
            self.pacing.wake();
            match arrival {
                Arrival::Text(text) if self.screens.ui().is_typing() => {
                    self.type_text(text.trim(), false, scenes)
                }
                Arrival::Text(text) => self.open_text(&text, scenes),
                Arrival::Link(link) if is_for_the_game(&link) => self.open_text(&link, scenes),
                Arrival::Link(_) => {}
                Arrival::Typed(text) if self.screens.ui().is_typing() => {
                    self.type_text(&text, true, scenes);
                    self.key(Key::Enter, scenes);
                }
                Arrival::Typed(_) => {}
                Arrival::Back => self.key(Key::Back, scenes),
                Arrival::File { name, bytes } => self.open_file(&name, &bytes, scenes),
                Arrival::Path(path) => self.open_path(&path, scenes),
                Arrival::Music { name, bytes } => self.sound.music_arrived(&name, bytes),
                Arrival::SpeakerChanged => {
                    self.sound.speaker_stopped(&mut *self.platform);
                    self.interrupt(scenes);
                }
                Arrival::SpeakerStopped => self.sound.speaker_stopped(&mut *self.platform),
                Arrival::ReadyOffline => self.toasts.queue(t!("ready-offline")),
                Arrival::StorageMayBeEvicted => self.told.storage_may_be_evicted = true,
                Arrival::NoClipboard => self.toasts.answer(t!("no-clipboard")),
                Arrival::FileTooLarge(name) => self.cannot_open(&name, t!("file-too-large")),
                Arrival::FileUnreadable(name) => self.cannot_open(&name, t!("file-unreadable")),
            }
        }
    }

    fn cannot_open(&mut self, name: &str, why: String) {
        self.toasts.answer(t!("cannot-open", name = name, why = why));
    }

    /// Opens a file that was dropped on the window.
    pub(super) fn open_path(&mut self, path: &Path, scenes: &mut SceneContainer) {
        self.pacing.wake();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        match read_file(path, saves::MAX_EXPORT) {
            Ok(bytes) => self.open_file(&name, &bytes, scenes),
            Err(error) => self.cannot_open(&name, error.to_string()),
        }
    }

    /// A file is known by what is in it. Its name only chooses the words for one that is nothing.
    fn open_file(&mut self, name: &str, bytes: &[u8], scenes: &mut SceneContainer) {
        let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
        // The bytes of a picture may spell a code's mark by chance.
        let is_word = || match malformed {
            true => {
                code::decode(&text).is_ok()
                    || City::from_code(&text).is_ok()
                    || saves::is_export(text.as_bytes()) && !text.contains('\0')
            }
            false => is_for_the_game(&text),
        };
        if !is_scene(&text) && is_word() {
            self.open_text(&text, scenes);
        } else if is_scene(&text) || name.to_lowercase().ends_with(".rgs") {
            match self.library.map_in(name, bytes) {
                Some(Ok(map)) => return self.found_city(&map, scenes),
                Some(Err(error)) => return self.cannot_open(name, error.words()),
                None => {}
            }
            let opened = match self.screens.has::<Drafts>() || self.screens.has::<Maker>() {
                true => self.library.draft_from_file(name, bytes, &mut self.saves),
                false => self.library.add(name, bytes, &mut self.saves),
            };
            match opened {
                Ok(id) if id.is_draft() => self.open_draft(&id, scenes),
                Ok(id) => self.open_level(&id, scenes),
                Err(error) => self.cannot_open(name, error.words()),
            }
        } else {
            self.toasts.answer(t!("unknown-file", name = name));
        }
    }

    fn open_text(&mut self, text: &str, scenes: &mut SceneContainer) {
        if saves::is_export(text.as_bytes()) {
            return self.import(text, scenes);
        }
        if city::is_code(text) {
            return match City::from_code(text) {
                Ok(city) => self.visit(city, scenes),
                Err(error) => self.toasts.answer(error.words()),
            };
        }
        match code::decode(text).and_then(|shared| Ok((self.library.form_of(&shared)?, shared))) {
            Ok((form, shared)) if shared.level.is_some() => self.invite(form, &shared, scenes),
            Ok((form, shared)) => self.watch(&form, shared, true, scenes),
            Err(error) => self.toasts.answer(error.words()),
        }
    }

    fn import(&mut self, text: &str, scenes: &mut SceneContainer) {
        match self.saves.import(text.as_bytes()) {
            Ok(imported) => {
                self.library.follow(&self.saves);
                self.ask(0, scenes, |page, ctx| page.hear(News::Imported, ctx));
                self.toasts.answer(if imported.partly {
                    t!("imported-partly")
                } else {
                    t!("imported")
                });
            }
            Err(error) => self.toasts.answer(error.words()),
        }
    }

    pub(super) fn read_levels_folder(&mut self) {
        self.library.follow(&self.saves);
        for error in self.library.add_folder(self.platform.custom_levels(), &mut self.saves) {
            if !self.told.folder_errors.contains(&error) {
                self.toasts.queue(error.words());
                self.told.folder_errors.push(error);
            }
        }
    }

    pub(super) fn share(&mut self, mut lines: Vec<String>, code: &str) {
        lines
            .push(self.platform.site().map_or_else(|| code.into(), |site| code::link(&site, code)));
        let text = lines.join("\n");
        if !self.platform.share(&text) {
            let copied = self.platform.copy(&text);
            self.toasts.answer(if copied { t!("copied") } else { t!("no-clipboard") });
        }
    }

    pub(super) fn export(&mut self, scenes: &mut SceneContainer) {
        self.leave(scenes);
        let Some(export) = self.saves.export() else {
            return self.toasts.answer(t!("export-too-large"));
        };
        let copied = self.platform.copy(&export);
        let file = self.platform.save_file(EXPORT_FILE, "text/plain", export.as_bytes());
        self.toasts.answer(match (file, copied) {
            (Some(file), true) => t!("exported-both", file = file),
            (Some(file), false) => t!("exported-file", file = file),
            (None, _) if self.platform.share(&export) => return,
            (None, true) => t!("exported-copy"),
            (None, false) => t!("no-clipboard"),
        });
    }
}
