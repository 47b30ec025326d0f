//! Tells the player why the game is about to end.

use crate::{activity::Activity, java};
use android_activity::AndroidApp;
use std::{
    thread::{self, ThreadId},
    time::{Duration, Instant},
};

/// How long Android shows a long toast. It calls an app unresponsive after five seconds.
const TOAST_TIME: Duration = Duration::from_millis(3500);

#[derive(Clone)]
pub struct Herald {
    app: AndroidApp,
    activity: Activity,
    game_thread: ThreadId,
}

impl Herald {
    /// Call it on the game's thread.
    pub fn new(app: AndroidApp, activity: Activity) -> Self {
        Self { app, activity, game_thread: thread::current().id() }
    }

    /// Returns once the player has had time to read it.
    pub fn announce(&self, cause: &str) {
        let (text, activity) = (game::t!("stopped", why = cause), self.activity.clone());
        // The UI thread may be waiting for the one that failed, so the toast has a thread of its own.
        thread::spawn(move || {
            activity.call("show a failure", |env, activity| java::toast(env, activity, &text))
        });
        let end = Instant::now() + TOAST_TIME;
        while let Some(left) = end.checked_duration_since(Instant::now()) {
            if thread::current().id() == self.game_thread {
                // Until each of its messages is taken, the UI thread is frozen.
                self.app.poll_events(Some(left), |_| {});
            } else {
                thread::sleep(left);
            }
        }
    }
}
