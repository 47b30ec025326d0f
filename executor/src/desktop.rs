//! The desktop's services: folders, the clipboard and sound.

use crate::{clipboard::Clipboard, speaker};
use anyhow::{Context, Result};
use directories::{ProjectDirs, UserDirs};
use game::{library::read_file, scene::MAX_BYTES};
use platform::{Arrival, Folder, Mix, Platform, SpeakerThread, Store};
use std::{
    env,
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    rc::Rc,
    time::Instant,
};

fn chosen_home() -> Option<PathBuf> {
    env::var_os("SPAN_AND_SPIRE_HOME").filter(|home| !home.is_empty()).map(PathBuf::from)
}

/// Where saves, the levels folder and the crash log live.
pub fn home() -> Result<PathBuf> {
    let usual = || Some(ProjectDirs::from("", "", "span-and-spire")?.data_dir().to_owned());
    chosen_home()
        .or_else(usual)
        .context("there is no home folder for saves; set SPAN_AND_SPIRE_HOME")
}

pub fn custom_levels(home: &Path) -> Vec<(String, Vec<u8>)> {
    let files = fs::read_dir(home.join("levels")).into_iter().flatten().flatten();
    let mut levels: Vec<_> = files
        .filter(|file| file.path().extension().is_some_and(|end| end.eq_ignore_ascii_case("rgs")))
        .filter_map(|file| {
            let bytes = read_file(&file.path(), MAX_BYTES).ok()?;
            Some((file.file_name().to_string_lossy().into_owned(), bytes))
        })
        .collect();
    levels.sort();
    levels
}

/// Adds a number to the name if it is taken, so that no earlier file is replaced.
fn save_new(folder: &Path, name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    let (mut path, mut number) = (folder.join(name), 1);
    let mut file = loop {
        match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            file => break file?,
        }
        path.set_file_name(format!("{stem}-{number}.{extension}"));
    };
    file.write_all(bytes).inspect_err(|_| _ = fs::remove_file(&path))?;
    Ok(path)
}

pub struct Desktop {
    pub home: PathBuf,
    pub arrivals: Vec<Arrival>,
    pub observed: bool,
    pub clipboard: Option<Box<dyn Clipboard>>,
    pub speaker: Option<SpeakerThread>,
}

impl Platform for Desktop {
    fn store(&self) -> Rc<dyn Store> {
        Rc::new(Folder::new(self.home.clone()))
    }

    fn arrivals(&mut self) -> Vec<Arrival> {
        if self.speaker.as_mut().is_some_and(|speaker| speaker.has_stopped(Instant::now())) {
            self.arrivals.push(Arrival::SpeakerStopped);
        }
        self.arrivals.extend(self.clipboard.iter_mut().flat_map(|clipboard| clipboard.arrivals()));
        std::mem::take(&mut self.arrivals)
    }

    fn copy(&mut self, text: &str) -> bool {
        self.clipboard.as_mut().is_some_and(|clipboard| clipboard.copy(text))
    }

    fn request_paste(&mut self) {
        let clipboard = self.clipboard.as_mut();
        self.arrivals.extend(clipboard.map_or(Some(Arrival::NoClipboard), |it| it.paste()));
    }

    fn save_file(&mut self, name: &str, _mime: &str, bytes: &[u8]) -> Option<String> {
        let downloads = UserDirs::new().and_then(|user| user.download_dir().map(Path::to_owned));
        let folders = [downloads.filter(|_| chosen_home().is_none()), Some(self.home.clone())];
        let saved = folders.iter().flatten().find_map(|folder| save_new(folder, name, bytes).ok());
        saved.map(|path| path.display().to_string())
    }

    fn custom_levels(&mut self) -> Vec<(String, Vec<u8>)> {
        custom_levels(&self.home)
    }

    fn request_music(&mut self, name: &str) {
        let arrival = |bytes: &[u8]| Arrival::Music { name: name.into(), bytes: bytes.into() };
        self.arrivals.extend(game::embedded_music(name).map(arrival));
    }

    fn open_speaker(&mut self, mix: Mix) -> bool {
        self.speaker = speaker::open(mix);
        self.speaker.is_some()
    }

    fn close_speaker(&mut self) {
        self.speaker = None;
    }

    fn is_observed(&self) -> bool {
        self.observed
    }

    fn observe(&mut self, json: &str) {
        self.observed = writeln!(io::stdout(), "{json}").is_ok();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_saved_file_never_replaces_another() {
        let folder = tempfile::tempdir().unwrap();
        let paths = [b"1", b"2", b"3"].map(|it| save_new(folder.path(), "a.gif", it).unwrap());
        assert_eq!(paths, ["a.gif", "a-2.gif", "a-3.gif"].map(|name| folder.path().join(name)));
        assert_eq!(paths.map(|path| fs::read(path).unwrap()), [b"1", b"2", b"3"]);
    }
}
