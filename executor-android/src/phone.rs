//! The game's [`Platform`] on Android.

use crate::{activity::Activity, courier, java, observer::Observer, speaker::Speaker};
use android_activity::AndroidApp;
use anyhow::{Context, Result};
use jni::{Env, objects::JObject};
use platform::{Arrival, Folder, Handover, Haptic, Insets, Mix, Platform, Store};
use std::{
    mem,
    rc::Rc,
    sync::mpsc::{Receiver, Sender, channel},
    thread,
    time::{Duration, Instant},
};

/// Shorter than the animation of a rotation, so that new insets are in place when it ends.
const POLL_EVERY: Duration = Duration::from_millis(250);

pub struct Phone {
    app: AndroidApp,
    activity: Activity,
    store: Rc<dyn Store>,
    arrivals: Vec<Arrival>,
    speaker: Option<Speaker>,
    observer: Option<Observer>,
    next_poll: Instant,
    answer: Sender<Insets>,
    readings: Receiver<Insets>,
    insets: Insets,
    awake: bool,
}

impl Phone {
    pub fn new(app: AndroidApp, activity: Activity) -> Result<Self> {
        let saves = app.internal_data_path().context("Android gave no folder for saves")?;
        let (answer, readings) = channel();
        let phone = Self {
            observer: app.external_data_path().and_then(|it| Observer::if_asked_for(&it)),
            app,
            activity,
            store: Rc::new(Folder::new(saves)),
            arrivals: Vec::new(),
            speaker: None,
            next_poll: Instant::now(),
            answer,
            readings,
            insets: Insets::default(),
            awake: false,
        };
        phone.post("go full screen", java::go_full_screen);
        phone.post("claim the volume keys", java::volume_keys_set_music);
        Ok(phone)
    }

    /// Runs `job` later on the UI thread, which alone may touch views. Never wait for it: that
    /// thread waits for the game's whenever the activity pauses or loses its window.
    fn post(
        &self,
        purpose: &'static str,
        job: impl FnOnce(&mut Env, &JObject) -> jni::errors::Result<()> + Send + 'static,
    ) {
        let activity = self.activity.clone();
        self.app.run_on_java_main_thread(Box::new(move || {
            activity.call(purpose, job);
        }));
    }

    /// The `content:` address of a new file in Downloads.
    fn download(&self, name: &str, mime: &str, bytes: &[u8]) -> Option<String> {
        self.activity
            .call("save a file", |env, activity| java::download(env, activity, name, mime, bytes))
            .flatten()
    }
}

impl Platform for Phone {
    fn can_switch_fullscreen(&self) -> bool {
        false
    }

    fn store(&self) -> Rc<dyn Store> {
        self.store.clone()
    }

    fn arrivals(&mut self) -> Vec<Arrival> {
        self.arrivals.extend(self.speaker.as_mut().and_then(Speaker::loss));
        self.arrivals.extend(courier::take_delivered());
        mem::take(&mut self.arrivals)
    }

    fn copy(&mut self, text: &str) -> bool {
        self.activity.call("copy", |env, activity| java::copy(env, activity, text)).is_some()
    }

    fn request_paste(&mut self) {
        self.arrivals.push(match self.activity.call("paste", java::paste) {
            Some(text) => Arrival::Text(text),
            None => Arrival::NoClipboard,
        });
    }

    fn share(&mut self, text: &str) -> bool {
        let text = text.to_owned();
        self.post("share", move |env, activity| java::intents::share(env, activity, &text));
        true
    }

    fn shares_files(&self) -> bool {
        true
    }

    /// Serving a file to another app needs a Java class, so the system serves it, from Downloads.
    fn share_file(&mut self, name: &str, mime: &str, bytes: &[u8]) -> Handover {
        let Some(address) = self.download(name, mime, bytes) else { return Handover::Failed };
        let mime = mime.to_owned();
        self.post("share a file", move |env, activity| {
            java::intents::share_file(env, activity, &mime, &address)
        });
        Handover::Shared
    }

    fn save_file(&mut self, name: &str, mime: &str, bytes: &[u8]) -> Option<String> {
        self.download(name, mime, bytes).map(|_| game::t!("downloads-folder"))
    }

    fn has_file_picker(&self) -> bool {
        true
    }

    /// Hearing a picker's answer needs a Java class. So the player is shown their files, and the
    /// one that they open comes by the [`courier`].
    fn request_file(&mut self) {
        self.post("show the downloads", java::intents::show_downloads);
        let (advice, activity) = (game::t!("tap-the-file"), self.activity.clone());
        thread::spawn(move || {
            activity.call("give advice", |env, activity| java::toast(env, activity, &advice))
        });
    }

    fn request_music(&mut self, name: &str) {
        let music = game::embedded_music(name);
        self.arrivals
            .extend(music.map(|it| Arrival::Music { name: name.into(), bytes: it.into() }));
    }

    fn open_speaker(&mut self, mix: Mix) -> bool {
        self.speaker = Speaker::open(mix);
        self.speaker.is_some()
    }

    fn close_speaker(&mut self) {
        self.speaker = None;
    }

    fn claim_music(&mut self, claimed: bool) {
        self.post("take or leave the audio focus", move |env, activity| {
            java::hold_audio_focus(env, activity, claimed)
        });
    }

    fn haptic(&mut self, kind: Haptic) {
        self.post("vibrate", move |env, activity| java::haptic(env, activity, kind));
    }

    fn keep_awake(&mut self, awake: bool) {
        if mem::replace(&mut self.awake, awake) != awake {
            self.post("keep the screen on", move |env, activity| {
                java::keep_screen_on(env, activity, awake)
            });
        }
    }

    /// Hearing of a change needs a Java class, so the UI thread is asked, and no frame waits for it.
    fn insets(&mut self) -> Insets {
        let now = Instant::now();
        if now >= self.next_poll {
            self.next_poll = now + POLL_EVERY;
            let answer = self.answer.clone();
            self.post("read the insets", move |env, activity| {
                java::insets(env, activity).map(|insets| _ = answer.send(insets))
            });
        }
        self.insets = self.readings.try_iter().last().unwrap_or(self.insets);
        self.insets
    }

    fn is_observed(&self) -> bool {
        self.observer.is_some()
    }

    fn observe(&mut self, json: &str) {
        self.observer.take_if(|observer| observer.show(json).is_err());
    }
}
