//! `AInputQueue`, fed with one finger and a keyboard.

use super::looper::{Flag, Looper, Source};
use std::{
    collections::VecDeque,
    sync::{LazyLock, Mutex},
};

// Android's codes.
pub const BACK: i32 = 4;
pub const Z: i32 = 54;
pub const SPACE: i32 = 62;
pub const CTRL: i32 = 113;
const META_CTRL: i32 = 0x3000;

#[derive(Clone, Copy, Default)]
struct Event {
    /// With none, it is a touch.
    key: Option<i32>,
    up: bool,
    meta: i32,
    at: [f32; 2],
}

static WAITING: Mutex<VecDeque<Event>> = Mutex::new(VecDeque::new());
static READY: LazyLock<Flag> = LazyLock::new(Flag::new);
static ATTACHED: Mutex<Option<&'static Looper>> = Mutex::new(None);

fn send(events: impl IntoIterator<Item = Event>) {
    let mut waiting = WAITING.lock().unwrap();
    waiting.extend(events);
    READY.raise();
}

pub fn tap(at: [f32; 2]) {
    send([false, true].map(|up| Event { up, at, ..Default::default() }));
}

/// Presses the keys in order, and lets them go in reverse.
pub fn chord(keys: &[i32]) {
    let meta = if keys.contains(&CTRL) { META_CTRL } else { 0 };
    let event = |up| move |&key| Event { key: Some(key), up, meta, ..Default::default() };
    send(keys.iter().map(event(false)).chain(keys.iter().rev().map(event(true))));
}

stand_ins! {
    fn AInputQueue_attachLooper(_: usize, looper: &'static Looper, id: i32) {
        looper.add(Source { fd: READY.0, id, callback: None, data: 0 });
        *ATTACHED.lock().unwrap() = Some(looper);
    }
    fn AInputQueue_detachLooper() {
        ATTACHED.lock().unwrap().take().inspect(|looper| looper.remove(READY.0));
    }
    fn AInputQueue_getEvent(_: usize, out: &mut *mut Event) -> i32 {
        let mut waiting = WAITING.lock().unwrap();
        let Some(event) = waiting.pop_front() else {
            READY.lower();
            return -libc::EAGAIN;
        };
        *out = Box::into_raw(Box::new(event));
        0
    }
    fn AInputQueue_preDispatchEvent() -> i32 { 0 }
    fn AInputQueue_finishEvent(_: usize, event: Box<Event>, handled: i32) {
        assert!(handled != 0 || event.key != Some(BACK), "Android would end the game on this Back");
    }

    fn AInputEvent_getType(event: &Event) -> i32 { if event.key.is_some() { 1 } else { 2 } }
    fn AInputEvent_getSource(event: &Event) -> i32 { if event.key.is_some() { 0x101 } else { 0x1002 } }
    fn AInputEvent_getDeviceId() -> i32 { 1 }
    fn AKeyEvent_getAction(event: &Event) -> i32 { event.up.into() }
    fn AKeyEvent_getKeyCode(event: &Event) -> i32 { event.key.expect("a key") }
    fn AKeyEvent_getMetaState(event: &Event) -> i32 { event.meta }
    fn AKeyEvent_getRepeatCount() -> i32 { 0 }
    fn AMotionEvent_getAction(event: &Event) -> i32 { event.up.into() }
    fn AMotionEvent_getPointerCount() -> usize { 1 }
    fn AMotionEvent_getPointerId() -> i32 { 0 }
    /// The axes after x and y are pressure and the like.
    fn AMotionEvent_getAxisValue(event: &Event, axis: i32) -> f32 {
        event.at.get(axis as usize).copied().unwrap_or(1.0)
    }
}
