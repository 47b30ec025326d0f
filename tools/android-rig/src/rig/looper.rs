//! `ALooper`: a thread's wait for any of its file descriptors.

use libc::{c_void, pollfd};
use std::{cell::Cell, sync::Mutex};

const WOKEN: i32 = -1;
const CALLED_BACK: i32 = -2;
const TIMED_OUT: i32 = -3;

type Callback = unsafe extern "C" fn(i32, i32, usize) -> i32;

#[derive(Clone, Copy)]
pub struct Source {
    pub fd: i32,
    pub id: i32,
    pub callback: Option<Callback>,
    pub data: usize,
}

/// A file descriptor that is readable from when it is raised until it is lowered.
pub struct Flag(pub i32);

impl Flag {
    pub fn new() -> Self {
        // SAFETY: here and below, a system call on a descriptor that is never closed.
        Self(unsafe { libc::eventfd(0, libc::EFD_NONBLOCK) })
    }

    pub fn raise(&self) {
        unsafe { libc::eventfd_write(self.0, 1) };
    }

    pub fn lower(&self) {
        unsafe { libc::eventfd_read(self.0, &mut 0) };
    }
}

pub struct Looper {
    pub wake: Flag,
    sources: Mutex<Vec<Source>>,
}

thread_local!(static OWN: Cell<Option<&'static Looper>> = const { Cell::new(None) });

impl Looper {
    pub fn prepare() -> &'static Self {
        let new = || &*Box::leak(Box::new(Self { wake: Flag::new(), sources: Mutex::default() }));
        let own = OWN.get().unwrap_or_else(new);
        OWN.set(Some(own));
        own
    }

    pub fn add(&self, source: Source) {
        self.remove(source.fd);
        self.sources.lock().unwrap().push(source);
        if OWN.get().is_none_or(|own| !std::ptr::eq(own, self)) {
            self.wake.raise();
        }
    }

    pub fn remove(&self, fd: i32) {
        self.sources.lock().unwrap().retain(|source| source.fd != fd);
    }

    pub fn poll(&self, milliseconds: i32) -> i32 {
        let sources = self.sources.lock().unwrap().clone();
        let fds = sources.iter().map(|source| source.fd).chain([self.wake.0]);
        let mut fds: Vec<_> =
            fds.map(|fd| pollfd { fd, events: libc::POLLIN, revents: 0 }).collect();
        // SAFETY: the count is the list's.
        if unsafe { libc::poll(fds.as_mut_ptr(), fds.len() as _, milliseconds) } == 0 {
            return TIMED_OUT;
        }
        self.wake.lower();
        match sources.iter().zip(&fds).find(|(_, fd)| fd.revents != 0) {
            None => WOKEN,
            Some((Source { callback: None, id, .. }, _)) => *id,
            Some((&Source { callback: Some(callback), fd, data, .. }, _)) => {
                // SAFETY: it was registered with this data.
                if unsafe { callback(fd, 1, data) } == 0 {
                    self.remove(fd);
                }
                CALLED_BACK
            }
        }
    }
}

stand_ins! {
    fn ALooper_prepare() -> &'static Looper { Looper::prepare() }
    fn ALooper_forThread() -> Option<&'static Looper> { OWN.get() }
    fn ALooper_acquire() {}
    fn ALooper_release() {}
    fn ALooper_wake(looper: &Looper) { looper.wake.raise() }
    fn ALooper_addFd(looper: &Looper, fd: i32, id: i32, _: i32, callback: Option<Callback>, data: *mut c_void) -> i32 {
        looper.add(Source { fd, id, callback, data: data as usize });
        1
    }
    fn ALooper_pollOnce(milliseconds: i32) -> i32 {
        OWN.get().expect("this thread has a looper").poll(milliseconds)
    }
}
