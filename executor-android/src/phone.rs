//! The game's [`Platform`] on Android.

use crate::{activity::Activity, java, watch::Settled};
use platform::{Arrival, Folder, Haptic, Insets, Platform, Store};
use std::{
    mem,
    path::PathBuf,
    rc::Rc,
    sync::mpsc::{Receiver, Sender, channel},
    time::{Duration, Instant},
};

/// Shorter than the animation of a rotation, so that new insets are in place when it ends.
const POLL_EVERY: Duration = Duration::from_millis(250);

/// An answer from the UI thread.
enum Reading {
    Insets(Insets),
    SoundOutputs(Vec<i32>),
}

pub struct Phone {
    activity: Activity,
    store: Rc<dyn Store>,
    arrivals: Vec<Arrival>,
    next_poll: Instant,
    answer: Sender<Reading>,
    readings: Receiver<Reading>,
    insets: Insets,
    sound_outputs: Settled<Vec<i32>>,
    awake: bool,
}

impl Phone {
    pub fn new(activity: Activity, saves: PathBuf) -> Self {
        activity.post("go full screen", java::go_full_screen);
        activity.post("claim the volume keys", java::volume_keys_set_music);
        let (answer, readings) = channel();
        Self {
            activity,
            store: Rc::new(Folder::new(saves)),
            arrivals: Vec::new(),
            next_poll: Instant::now(),
            answer,
            readings,
            insets: Insets::default(),
            sound_outputs: Settled::new(),
            awake: false,
        }
    }

    /// Asks on the UI thread, so that no frame waits for the system. Each question stands alone,
    /// and its answer is dropped only if the game has ended.
    fn poll(&self) {
        let answer = self.answer.clone();
        self.activity.post("read the insets", move |env, activity| {
            java::insets(env, activity).map(|it| _ = answer.send(Reading::Insets(it)))
        });
        let answer = self.answer.clone();
        self.activity.post("list the sound outputs", move |env, activity| {
            java::sound_outputs(env, activity).map(|it| _ = answer.send(Reading::SoundOutputs(it)))
        });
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
        let now = Instant::now();
        if now >= self.next_poll {
            self.next_poll = now + POLL_EVERY;
            self.poll();
        }
        for reading in self.readings.try_iter() {
            match reading {
                Reading::Insets(insets) => self.insets = insets,
                Reading::SoundOutputs(ids) => {
                    let changed = self.sound_outputs.changes_to(ids);
                    self.arrivals.extend(changed.then_some(Arrival::SoundOutputChanged));
                }
            }
        }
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
        self.activity.post("share", move |env, activity| java::share(env, activity, &text));
        true
    }

    fn offer_file(&mut self, name: &str, text: &str) -> Option<String> {
        self.activity
            .call("save a file", |env, activity| java::download(env, activity, name, text))?;
        Some(game::t!("downloads-folder"))
    }

    fn request_music(&mut self, name: &str) {
        let music = game::embedded_music(name);
        self.arrivals
            .extend(music.map(|it| Arrival::Music { name: name.into(), bytes: it.into() }));
    }

    fn haptic(&mut self, kind: Haptic) {
        self.activity.post("vibrate", move |env, activity| java::haptic(env, activity, kind));
    }

    fn keep_awake(&mut self, awake: bool) {
        if mem::replace(&mut self.awake, awake) != awake {
            self.activity.post("keep the screen on", move |env, activity| {
                java::keep_screen_on(env, activity, awake)
            });
        }
    }

    fn insets(&mut self) -> Insets {
        self.insets
    }
}
