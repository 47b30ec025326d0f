//! The platform's services, each a call to the object that `page/app/platform.js` makes.

use crate::storage::Storage;
use platform::{Arrival, Handover, Haptic, Insets, Mix, Platform, Store, Surface};
use std::{iter, rc::Rc};
use tinyaudio::{OutputDevice, OutputDeviceParameters};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    pub type Page;
    #[wasm_bindgen(method, getter)]
    pub fn canvas(page: &Page) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn storage(page: &Page) -> Storage;
    #[wasm_bindgen(method, getter)]
    fn observed(page: &Page) -> bool;
    #[wasm_bindgen(method, getter)]
    fn address(page: &Page) -> String;
    #[wasm_bindgen(method, js_name = observe)]
    fn keep_observation(page: &Page, json: &str);
    #[wasm_bindgen(method, js_name = nextArrival)]
    fn next_arrival(page: &Page) -> Option<Parcel>;
    #[wasm_bindgen(method, js_name = copy)]
    fn copy_text(page: &Page, text: &str) -> bool;
    #[wasm_bindgen(method)]
    fn paste(page: &Page);
    #[wasm_bindgen(method, js_name = share)]
    fn share_text(page: &Page, text: &str) -> bool;
    #[wasm_bindgen(method, js_name = sharesFiles)]
    fn has_sheet_for_files(page: &Page) -> bool;
    #[wasm_bindgen(method, js_name = shareFile)]
    fn send_file(page: &Page, name: &str, mime: &str, bytes: &[u8]) -> bool;
    #[wasm_bindgen(method)]
    fn download(page: &Page, name: &str, mime: &str, bytes: &[u8]);
    #[wasm_bindgen(method, js_name = askForText)]
    fn ask_for_text(page: &Page, label: &str, text: &str);
    #[wasm_bindgen(method, js_name = pickFile)]
    fn pick_file(page: &Page);
    #[wasm_bindgen(method, js_name = fetchMusic)]
    fn fetch_music(page: &Page, name: &str);
    #[wasm_bindgen(method)]
    fn vibrate(page: &Page, milliseconds: u32);
    #[wasm_bindgen(method, js_name = keepAwake)]
    fn hold_screen(page: &Page, awake: bool);
    #[wasm_bindgen(method, js_name = safeArea)]
    fn safe_area(page: &Page) -> Edges;
    #[wasm_bindgen(method)]
    fn fit(page: &Page) -> Size;
    #[wasm_bindgen(method, js_name = takeRestored)]
    fn take_restored(page: &Page) -> bool;
    #[wasm_bindgen(method, js_name = hasFullscreen)]
    fn has_fullscreen(page: &Page) -> bool;
    #[wasm_bindgen(method, js_name = persistStorage)]
    fn persist_storage(page: &Page);
    #[wasm_bindgen(method, js_name = claimBack)]
    fn hold_back(page: &Page, claimed: bool);

    type Parcel;
    #[wasm_bindgen(method, getter)]
    fn kind(parcel: &Parcel) -> String;
    #[wasm_bindgen(method, getter)]
    fn text(parcel: &Parcel) -> String;
    #[wasm_bindgen(method, getter)]
    fn name(parcel: &Parcel) -> String;
    #[wasm_bindgen(method, getter)]
    fn bytes(parcel: &Parcel) -> Vec<u8>;

    type Edges;
    #[wasm_bindgen(method, getter)]
    fn left(edges: &Edges) -> f32;
    #[wasm_bindgen(method, getter)]
    fn top(edges: &Edges) -> f32;
    #[wasm_bindgen(method, getter)]
    fn right(edges: &Edges) -> f32;
    #[wasm_bindgen(method, getter)]
    fn bottom(edges: &Edges) -> f32;

    type Size;
    #[wasm_bindgen(method, getter)]
    fn width(size: &Size) -> u32;
    #[wasm_bindgen(method, getter)]
    fn height(size: &Size) -> u32;
    #[wasm_bindgen(method, getter)]
    fn density(size: &Size) -> f32;
}

impl From<Parcel> for Arrival {
    fn from(parcel: Parcel) -> Self {
        match parcel.kind().as_str() {
            "text" => Self::Text(parcel.text()),
            "link" => Self::Link(parcel.text()),
            "offline" => Self::ReadyOffline,
            "file" => Self::File { name: parcel.name(), bytes: parcel.bytes() },
            "music" => Self::Music { name: parcel.name(), bytes: parcel.bytes() },
            "evictable" => Self::StorageMayBeEvicted,
            "back" => Self::Back,
            "typed" => Self::Typed(parcel.text()),
            "too-large" => Self::FileTooLarge(parcel.name()),
            _ => Self::FileUnreadable(parcel.name()),
        }
    }
}

pub struct Browser {
    page: Page,
    speaker: Option<OutputDevice>,
}

impl Browser {
    pub fn new(page: Page) -> Self {
        Self { page, speaker: None }
    }
}

impl Platform for Browser {
    fn store(&self) -> Rc<dyn Store> {
        Rc::new(self.page.storage())
    }

    fn request_lasting_storage(&mut self) {
        self.page.persist_storage();
    }

    fn arrivals(&mut self) -> Vec<Arrival> {
        iter::from_fn(|| self.page.next_arrival()).map(Arrival::from).collect()
    }

    fn copy(&mut self, text: &str) -> bool {
        self.page.copy_text(text)
    }

    fn request_paste(&mut self) {
        self.page.paste();
    }

    fn site(&self) -> Option<String> {
        Some(self.page.address())
    }

    fn share(&mut self, text: &str) -> bool {
        self.page.share_text(text)
    }

    fn shares_files(&self) -> bool {
        self.page.has_sheet_for_files()
    }

    fn share_file(&mut self, name: &str, mime: &str, bytes: &[u8]) -> Handover {
        if self.page.send_file(name, mime, bytes) {
            return Handover::Shared;
        }
        self.page.download(name, mime, bytes);
        Handover::Saved(name.into())
    }

    fn save_file(&mut self, name: &str, mime: &str, bytes: &[u8]) -> Option<String> {
        self.page.download(name, mime, bytes);
        Some(name.into())
    }

    fn request_text(&mut self, label: &str, text: &str) {
        self.page.ask_for_text(label, text);
    }

    fn has_file_picker(&self) -> bool {
        true
    }

    fn request_file(&mut self) {
        self.page.pick_file();
    }

    fn request_music(&mut self, name: &str) {
        self.page.fetch_music(name);
    }

    fn open_speaker(&mut self, Mix { rate, block, fill }: Mix) -> bool {
        let parameters = OutputDeviceParameters {
            sample_rate: rate,
            channels_count: 2,
            channel_sample_count: block,
        };
        self.speaker = tinyaudio::run_output_device(parameters, fill).ok();
        self.speaker.is_some()
    }

    fn close_speaker(&mut self) {
        self.speaker = None;
    }

    fn haptic(&mut self, kind: Haptic) {
        self.page.vibrate(match kind {
            Haptic::Tick => 8,
            Haptic::Thud => 25,
            Haptic::Crash => 120,
        });
    }

    fn keep_awake(&mut self, awake: bool) {
        self.page.hold_screen(awake);
    }

    fn insets(&mut self) -> Insets {
        let edges = self.page.safe_area();
        Insets {
            left: edges.left(),
            top: edges.top(),
            right: edges.right(),
            bottom: edges.bottom(),
        }
    }

    fn surface(&mut self) -> Option<Surface> {
        let size = self.page.fit();
        Some(Surface { width: size.width(), height: size.height(), density: size.density() })
    }

    fn graphics_restored(&mut self) -> bool {
        self.page.take_restored()
    }

    fn can_switch_fullscreen(&self) -> bool {
        self.page.has_fullscreen()
    }

    fn sound_waits_for_touch(&self) -> bool {
        true
    }

    fn claim_back(&mut self, claimed: bool) {
        self.page.hold_back(claimed);
    }

    fn can_quit(&self) -> bool {
        false
    }

    fn is_observed(&self) -> bool {
        self.page.observed()
    }

    fn observe(&mut self, json: &str) {
        self.page.keep_observation(json);
    }
}
