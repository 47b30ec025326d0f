//! What comes into the game from outside and goes out of it: codes, levels and exported progress.

use super::{App, Screen};
use crate::{library::read_file, play::Session, scene::is_scene, text};
use platform::Arrival;
use saves::LevelForm;
use sim::{
    code::{self, Shared},
    level::Level,
    run::{Play, Verdict},
};
use std::path::Path;

const EXPORT_FILE: &str = "span-and-spire-progress.txt";

/// A link to the web build where the build knows its address, and otherwise the bare code.
pub fn share_text(level: &Level, play: &Play, verdict: &Verdict) -> String {
    let code = code::encode(level, play, verdict);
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
                Arrival::Text(text) => self.open_text(&text),
                Arrival::File { name, bytes } => self.open_file(&name, &bytes),
                Arrival::Music { name, bytes } => self.services.sound.music_arrived(&name, bytes),
                Arrival::SoundOutputChanged => {
                    self.services.sound.close();
                    if let Some((session, services)) = self.session() {
                        session.interrupt(services);
                    }
                }
                Arrival::StorageMayBeEvicted => self.storage_may_be_evicted = true,
                Arrival::Failure(why) => self.services.say(why),
            }
        }
    }

    /// Opens a file that was dropped on the window.
    pub fn open_path(&mut self, path: &Path) {
        self.wake();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        match read_file(path, saves::MAX_EXPORT) {
            Ok(bytes) => self.open_file(&name, &bytes),
            Err(error) => self.services.say(text::cannot_open(&name, &error)),
        }
    }

    /// A file is known by what is in it. Its name only chooses the words for one that is nothing.
    fn open_file(&mut self, name: &str, bytes: &[u8]) {
        let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
        if is_scene(&text) {
            return self.open_scene(name, bytes);
        }
        // The bytes of a picture may spell a code's mark by chance.
        let is_word = match malformed {
            true => {
                code::decode(&text).is_ok()
                    || saves::is_export(text.as_bytes()) && !text.contains('\0')
            }
            false => code::is_code(&text) || saves::is_export(text.as_bytes()),
        };
        if is_word {
            self.open_text(&text);
        } else if name.to_lowercase().ends_with(".rgs") {
            self.open_scene(name, bytes);
        } else {
            self.services.say(text::unknown_file(name));
        }
    }

    fn open_scene(&mut self, name: &str, bytes: &[u8]) {
        self.services.hush();
        match self.library.add(name, bytes, &mut self.services.saves) {
            Ok(id) => self.open_level(&id),
            Err(error) => self.services.say(text::cannot_open(name, &error)),
        }
    }

    fn open_text(&mut self, text: &str) {
        if saves::is_export(text.as_bytes()) {
            return self.import(text);
        }
        match code::decode(text).and_then(|shared| Ok((self.library.form_of(&shared)?, shared))) {
            Ok((form, shared)) => self.watch(form, shared, true),
            Err(error) => self.services.say(text::code_error(&error)),
        }
    }

    fn import(&mut self, text: &str) {
        match self.services.saves.import(text.as_bytes()) {
            Ok(imported) => {
                self.library.follow(&self.services.saves);
                if let Some((session, services)) = self.session() {
                    session.take_in_import(services);
                }
                self.services.say(text::imported(&imported));
            }
            Err(error) => self.services.say(text::import_error(&error)),
        }
    }

    pub(super) fn watch_best(&mut self) {
        let Screen::Play(session) = &self.screen else { return };
        let entry = self.library.get(&session.form.id);
        if let Some((form, run)) =
            entry.and_then(|it| self.library.best_run(it, &self.services.saves))
        {
            self.watch(form, run, false);
        }
    }

    fn watch(&mut self, form: LevelForm, shared: Shared, is_challenge: bool) {
        let Some(today) = self.library.get(&form.id).map(|it| self.library.form(it).clone()) else {
            return;
        };
        self.leave_level();
        match Session::watching(today, form, shared, is_challenge, &mut self.services) {
            Ok(session) => self.show(Screen::Play(Box::new(session))),
            Err(why) => self.services.say(text::illegal_code(why)),
        }
    }

    pub(super) fn read_levels_folder(&mut self) {
        self.library.follow(&self.services.saves);
        let files = self.services.platform.custom_levels();
        for error in self.library.add_folder(files, &mut self.services.saves) {
            if !self.folder_errors.contains(&error) {
                self.services.warn(text::folder_error(&error));
                self.folder_errors.push(error);
            }
        }
    }

    pub(super) fn share(&mut self) {
        let Some((session, services)) = self.session() else { return };
        let Some(trial) = &session.trial else { return };
        let Some(verdict) = trial.verdict() else { return };
        let shared = share_text(trial.run().level(), &trial.run().play(), verdict);
        if !services.platform.share(&shared) {
            let copied = services.platform.copy(&shared);
            services.say(if copied { text::COPIED } else { text::CANNOT_COPY });
        }
    }

    pub(super) fn export(&mut self) {
        self.leave_level();
        let services = &mut self.services;
        let Some(export) = services.saves.export() else {
            return services.say(text::EXPORT_TOO_LARGE);
        };
        let copied = services.platform.copy(&export);
        let file = services.platform.offer_file(EXPORT_FILE, &export);
        if file.is_some() || !services.platform.share(&export) {
            services.say(text::exported(file.as_deref(), copied));
        }
    }
}
