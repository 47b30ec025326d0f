//! Carries what another app shares to the game.
//!
//! With no Java class, a running activity cannot hear of a new intent. So each share starts another
//! instance of the activity, in the same process. That one draws nothing: it reads its intent,
//! leaves the result here, and gives way to the game, which it starts if need be.

use crate::{
    activity::Activity,
    java::intents::{self, Shared},
};
use platform::Arrival;
use std::{
    mem,
    sync::{Mutex, PoisonError},
    thread,
};

static DELIVERED: Mutex<Vec<Arrival>> = Mutex::new(Vec::new());

pub fn take_delivered() -> Vec<Arrival> {
    mem::take(&mut DELIVERED.lock().unwrap_or_else(PoisonError::into_inner))
}

pub fn deliver(activity: Activity, shared: Option<Shared>) {
    // A file may have to be downloaded, and can be read only until this activity finishes.
    thread::spawn(move || {
        let arrival = shared.map(|shared| arrival(&activity, shared));
        DELIVERED.lock().unwrap_or_else(PoisonError::into_inner).extend(arrival);
        activity.call("show the game", intents::give_way_to_game);
    });
}

fn arrival(activity: &Activity, shared: Shared) -> Arrival {
    let address = match shared {
        Shared::Text(text) => return Arrival::Text(text),
        Shared::Link(link) => return Arrival::Link(link),
        Shared::File(address) => address,
    };
    let name = activity.call("name a file", |env, activity| intents::name(env, activity, &address));
    let name = name.flatten().unwrap_or_else(|| address.rsplit('/').next().unwrap_or("").into());
    let bytes = activity.call("read a file", |env, activity| {
        intents::read(env, activity, &address, saves::MAX_EXPORT)
    });
    match bytes {
        None => Arrival::FileUnreadable(name),
        Some(bytes) if bytes.len() > saves::MAX_EXPORT => Arrival::FileTooLarge(name),
        Some(bytes) => Arrival::File { name, bytes },
    }
}
