//! What comes into the game from outside and goes out of it: codes, levels and exported progress.

use super::{App, Screen};
use crate::{library::read_file, play::Session, text};
use platform::Arrival;
use sim::{code, level::Level, run::Play};
use std::{collections::BTreeMap, path::Path};

const EXPORT_FILE: &str = "span-and-spire-progress.txt";

/// A link to the web build where the build knows its address, and otherwise the bare code.
pub fn share_text(level: &Level, play: &Play) -> String {
    let code = code::encode(level, play);
    match option_env!("SPAN_AND_SPIRE_SITE").filter(|site| !site.is_empty()) {
        Some(site) => code::link(site, &code),
        None => code,
    }
}

impl App {
    pub(super) fn take_arrivals(&mut self) {
        for arrival in self.services.platform.arrivals() {
            self.wake();
            match arrival {
                Arrival::Text(text) => self.open_text(text.as_bytes()),
                Arrival::File { name, bytes } => self.open_file(&name, bytes),
                Arrival::Music { name, bytes } => self.services.sound.music_arrived(&name, bytes),
                Arrival::SoundOutputChanged => {
                    self.services.sound.close();
                    if let Some((session, services)) = self.session() {
                        session.interrupt(services);
                    }
                }
                Arrival::Failure(why) => self.services.warn(why),
            }
        }
    }

    /// Opens a file that was dropped on the window.
    pub fn open_path(&mut self, path: &Path) {
        self.wake();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        match read_file(path, saves::MAX_EXPORT) {
            Ok(bytes) => self.open_file(&name, bytes),
            Err(error) => self.services.warn(text::cannot_open(&name, &error)),
        }
    }

    fn open_file(&mut self, name: &str, bytes: Vec<u8>) {
        if !name.to_lowercase().ends_with(".rgs") {
            return self.open_text(&bytes);
        }
        match self.library.add(name, bytes) {
            Ok(index) => self.open_level(index),
            Err(error) => self.services.warn(text::cannot_open(name, &error)),
        }
    }

    fn open_text(&mut self, bytes: &[u8]) {
        if saves::is_export(bytes) {
            match self.services.saves.import(bytes) {
                Ok(imported) => {
                    // An open level would go on showing, and then save over, the design it had.
                    if let Screen::Play(session) = &self.screen {
                        self.open_level(session.index);
                    }
                    self.services.say(text::imported(&imported));
                }
                Err(error) => self.services.warn(text::import_error(&error)),
            }
            return;
        }
        let found = code::decode(&String::from_utf8_lossy(bytes))
            .and_then(|shared| Ok((self.library.level_of(&shared)?, shared.play)));
        let opened = found.map_err(|error| text::code_error(&error)).and_then(|(index, play)| {
            Session::watching(index, play, &self.library, &mut self.services)
                .map_err(text::illegal_code)
        });
        match opened {
            Ok(session) => self.show(Screen::Play(Box::new(session))),
            Err(why) => self.services.warn(why),
        }
    }

    pub(super) fn read_levels_folder(&mut self) {
        let mut taken = BTreeMap::new();
        for (name, bytes) in self.services.platform.custom_levels() {
            if !self.folder_read.insert(fyrox::fxhash::hash64(&(&name, &bytes))) {
                continue;
            }
            match self.library.add(&name, bytes).map(|index| taken.insert(index, name.clone())) {
                Ok(None) => {}
                Ok(Some(hidden)) => self.services.warn(text::same_id(&name, &hidden)),
                Err(error) => self.services.warn(text::cannot_open(&name, &error)),
            }
        }
    }

    pub(super) fn share(&mut self) {
        let Some((session, services)) = self.session() else { return };
        let Some(trial) = &session.trial else { return };
        let shared = share_text(&session.level, &trial.run().play());
        if !services.platform.share(&shared) {
            let copied = services.platform.copy(&shared);
            services.say(if copied { text::COPIED } else { text::CANNOT_COPY });
        }
    }

    pub(super) fn export(&mut self) {
        let services = &mut self.services;
        let export = services.saves.export();
        let copied = services.platform.copy(&export);
        let file = services.platform.offer_file(EXPORT_FILE, &export);
        if file.is_some() || !services.platform.share(&export) {
            services.say(text::exported(file.as_deref(), copied));
        }
    }
}
