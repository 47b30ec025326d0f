//! A pretend device, whose state the tests read and change.

use chrono::NaiveDate;
use platform::{Arrival, Haptic, Insets, Memory, Mix, Platform, Store};
use std::{cell::RefCell, rc::Rc};

const TODAY: NaiveDate = NaiveDate::from_ymd_opt(2027, 2, 10).unwrap();

#[derive(Default)]
pub struct Device {
    pub store: Rc<Memory>,
    pub arrivals: Vec<Arrival>,
    pub clipboard: String,
    /// The name, type and bytes of each file that the player was handed.
    pub files: Vec<(String, String, Vec<u8>)>,
    pub takes_files: bool,
    pub insets: Insets,
    pub haptics: Vec<Haptic>,
    pub awake: bool,
    pub back_claimed: bool,
    pub levels_folder: Vec<(String, Vec<u8>)>,
    pub asked_for_lasting_storage: bool,
    pub site: Option<String>,
    /// `None` for [`TODAY`].
    pub today: Option<NaiveDate>,
    pub has_speaker: bool,
    pub speaker_open: bool,
    pub speaker_tries: u32,
    pub music_claimed: bool,
}

pub struct Pretend(pub Rc<RefCell<Device>>);

impl Platform for Pretend {
    fn store(&self) -> Rc<dyn Store> {
        self.0.borrow().store.clone()
    }

    fn arrivals(&mut self) -> Vec<Arrival> {
        std::mem::take(&mut self.0.borrow_mut().arrivals)
    }

    fn copy(&mut self, text: &str) -> bool {
        self.0.borrow_mut().clipboard = text.into();
        true
    }

    fn request_paste(&mut self) {
        let text = self.0.borrow().clipboard.clone();
        self.0.borrow_mut().arrivals.push(Arrival::Text(text));
    }

    fn save_file(&mut self, name: &str, mime: &str, bytes: &[u8]) -> Option<String> {
        let device = &mut *self.0.borrow_mut();
        device.takes_files.then(|| {
            device.files.push((name.into(), mime.into(), bytes.into()));
            name.into()
        })
    }

    fn request_lasting_storage(&mut self) {
        self.0.borrow_mut().asked_for_lasting_storage = true;
    }

    fn custom_levels(&mut self) -> Vec<(String, Vec<u8>)> {
        self.0.borrow().levels_folder.clone()
    }

    fn request_music(&mut self, _: &str) {}

    fn site(&self) -> Option<String> {
        self.0.borrow().site.clone()
    }

    fn today(&self) -> NaiveDate {
        self.0.borrow().today.unwrap_or(TODAY)
    }

    fn open_speaker(&mut self, _: Mix) -> bool {
        let device = &mut *self.0.borrow_mut();
        assert!(!device.speaker_open, "the last speaker was not closed");
        device.speaker_tries += 1;
        device.speaker_open = device.has_speaker;
        device.speaker_open
    }

    fn close_speaker(&mut self) {
        self.0.borrow_mut().speaker_open = false;
    }

    fn claim_music(&mut self, claimed: bool) {
        self.0.borrow_mut().music_claimed = claimed;
    }

    fn haptic(&mut self, kind: Haptic) {
        let haptics = &mut self.0.borrow_mut().haptics;
        if !haptics.contains(&kind) {
            haptics.push(kind);
        }
    }

    fn keep_awake(&mut self, awake: bool) {
        self.0.borrow_mut().awake = awake;
    }

    fn claim_back(&mut self, claimed: bool) {
        self.0.borrow_mut().back_claimed = claimed;
    }

    fn insets(&mut self) -> Insets {
        self.0.borrow().insets
    }
}
