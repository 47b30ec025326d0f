//! The clipboard and dropped files on Wayland, where winit offers neither.
//!
//! Both come through one data device, of which a compositor may serve a client only one. It has a
//! thread of its own, because a hidden window draws no frames and must still answer a paste.

use crate::clipboard::Clipboard;
use fyrox::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use game::EventLoop;
use platform::Arrival;
use std::{
    ffi::OsString,
    fs::File,
    io::{self, Read, Write},
    mem,
    os::{fd::AsFd, unix::ffi::OsStringExt},
    sync::{
        Arc, Mutex,
        atomic::{AtomicU32, Ordering::Relaxed},
        mpsc::{Receiver, Sender, channel},
    },
    thread,
};
use wayland_client::{
    Connection, Dispatch, Proxy, QueueHandle, WEnum,
    backend::Backend,
    delegate_noop, event_created_child,
    globals::{GlobalListContents, registry_queue_init},
    protocol::{
        wl_data_device::{self, WlDataDevice},
        wl_data_device_manager::{DndAction, WlDataDeviceManager},
        wl_data_offer::{self, WlDataOffer},
        wl_data_source::{self, WlDataSource},
        wl_keyboard::{self, WlKeyboard},
        wl_pointer::{self, WlPointer},
        wl_registry::WlRegistry,
        wl_seat::{self, Capability, WlSeat},
        wl_touch::{self, WlTouch},
    },
};

const FILES: &str = "text/uri-list";
const TEXT: [&str; 3] = ["text/plain;charset=utf-8", "UTF8_STRING", "text/plain"];

/// The types in which an offer can be had.
type Types = Mutex<Vec<String>>;

/// What the game's thread and the listener's both use.
struct Shared {
    connection: Connection,
    arrivals: Sender<Arrival>,
    /// The latest input's number, which proves that the player asked for a copy.
    serial: AtomicU32,
    selection: Mutex<Option<WlDataOffer>>,
}

pub struct Wayland {
    shared: Arc<Shared>,
    arrivals: Receiver<Arrival>,
    manager: WlDataDeviceManager,
    device: WlDataDevice,
    queue: QueueHandle<Listener>,
}

struct Listener {
    shared: Arc<Shared>,
    /// What is held over the window.
    dragged: Option<WlDataOffer>,
    inputs: Capability,
}

impl Wayland {
    /// `None` on X11.
    pub fn connect(event_loop: &EventLoop) -> Option<Box<dyn Clipboard>> {
        let owner = event_loop.owned_display_handle();
        let RawDisplayHandle::Wayland(handle) = owner.display_handle().ok()?.as_raw() else {
            return None;
        };
        mem::forget(owner);
        // SAFETY: its owner was just forgotten, so the display lasts as long as the process.
        let backend = unsafe { Backend::from_foreign_display(handle.display.as_ptr().cast()) };
        let connection = Connection::from_backend(backend);
        let (globals, mut events) = registry_queue_init(&connection).ok()?;
        let queue = events.handle();
        let seat: WlSeat = globals.bind(&queue, 1..=5, ()).ok()?;
        let manager: WlDataDeviceManager = globals.bind(&queue, 3..=3, ()).ok()?;
        let device = manager.get_data_device(&seat, &queue, ());
        let (sender, arrivals) = channel();
        let shared = Arc::new(Shared {
            connection,
            arrivals: sender,
            serial: AtomicU32::new(0),
            selection: Mutex::new(None),
        });
        let mut listener =
            Listener { shared: shared.clone(), dragged: None, inputs: Capability::empty() };
        thread::spawn(move || while events.blocking_dispatch(&mut listener).is_ok() {});
        Some(Box::new(Self { shared, arrivals, manager, device, queue }))
    }
}

impl Clipboard for Wayland {
    fn copy(&mut self, text: &str) -> bool {
        let source = self.manager.create_data_source(&self.queue, Arc::<str>::from(text));
        TEXT.into_iter().for_each(|kind| source.offer(kind.into()));
        self.device.set_selection(Some(&source), self.shared.serial.load(Relaxed));
        self.shared.connection.flush().is_ok()
    }

    fn paste(&mut self) -> Option<Arrival> {
        let selection = self.shared.selection.lock().unwrap();
        match selection.as_ref().and_then(|offer| Some((offer, first_of(&TEXT, offer)?))) {
            Some((offer, kind)) => self.shared.receive(offer, kind, || {}),
            None => return Some(Arrival::Text(String::new())),
        }
        None
    }

    fn arrivals(&mut self) -> Vec<Arrival> {
        self.arrivals.try_iter().collect()
    }
}

fn first_of(wanted: &[&'static str], offer: &WlDataOffer) -> Option<&'static str> {
    let types = offer.data::<Types>()?.lock().unwrap();
    wanted.iter().copied().find(|wanted| types.iter().any(|kind| kind == wanted))
}

fn dropped_type(offer: &WlDataOffer) -> Option<&'static str> {
    first_of(&[FILES], offer).or_else(|| first_of(&TEXT, offer))
}

impl Shared {
    /// Reads on another thread, since the sender may be slow, or may be the listener itself.
    fn receive(
        self: &Arc<Self>,
        offer: &WlDataOffer,
        kind: &'static str,
        then: impl FnOnce() + Send + 'static,
    ) {
        let Ok((reader, writer)) = io::pipe() else { return };
        offer.receive(kind.into(), writer.as_fd());
        let _ = self.connection.flush();
        let shared = self.clone();
        thread::spawn(move || {
            // One byte too many is enough for the game to refuse it.
            let mut bytes = Vec::new();
            let _ = reader.take(saves::MAX_EXPORT as u64 + 1).read_to_end(&mut bytes);
            let text = String::from_utf8_lossy(&bytes);
            let arrivals =
                if kind == FILES { listed(&text) } else { vec![Arrival::Text(text.into())] };
            arrivals.into_iter().for_each(|arrival| _ = shared.arrivals.send(arrival));
            then();
            let _ = shared.connection.flush();
        });
    }
}

/// The files and links in a list of addresses.
fn listed(list: &str) -> Vec<Arrival> {
    let arrival = |address: &str| match address.strip_prefix("file://") {
        Some(rest) => {
            let path = rest.trim_start_matches(|letter| letter != '/');
            let bytes = percent_encoding::percent_decode_str(path).collect();
            Arrival::Path(OsString::from_vec(bytes).into())
        }
        None => Arrival::Text(address.into()),
    };
    list.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).map(arrival).collect()
}

impl Dispatch<WlDataDevice, ()> for Listener {
    fn event(
        state: &mut Self,
        _: &WlDataDevice,
        event: wl_data_device::Event,
        (): &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        use wl_data_device::Event;
        let replaced = match event {
            Event::Selection { id } => {
                mem::replace(&mut *state.shared.selection.lock().unwrap(), id)
            }
            Event::Enter { serial, id: Some(offer), .. } => {
                offer.accept(serial, dropped_type(&offer).map(String::from));
                offer.set_actions(DndAction::Copy, DndAction::Copy);
                state.dragged.replace(offer)
            }
            Event::Leave => state.dragged.take(),
            Event::Drop => state.dragged.take().and_then(|offer| {
                let Some(kind) = dropped_type(&offer) else { return Some(offer) };
                state.shared.receive(&offer.clone(), kind, move || {
                    offer.finish();
                    offer.destroy();
                });
                None
            }),
            _ => None,
        };
        replaced.inspect(WlDataOffer::destroy);
    }

    event_created_child!(Listener, WlDataDevice, [
        wl_data_device::EVT_DATA_OFFER_OPCODE => (WlDataOffer, Types::default())
    ]);
}

impl Dispatch<WlDataOffer, Types> for Listener {
    fn event(
        _: &mut Self,
        _: &WlDataOffer,
        event: wl_data_offer::Event,
        types: &Types,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        if let wl_data_offer::Event::Offer { mime_type } = event {
            types.lock().unwrap().push(mime_type);
        }
    }
}

impl Dispatch<WlDataSource, Arc<str>> for Listener {
    fn event(
        _: &mut Self,
        source: &WlDataSource,
        event: wl_data_source::Event,
        text: &Arc<str>,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        match event {
            wl_data_source::Event::Send { fd, .. } => {
                let text = text.clone();
                thread::spawn(move || File::from(fd).write_all(text.as_bytes()));
            }
            wl_data_source::Event::Cancelled => source.destroy(),
            _ => {}
        }
    }
}

impl Dispatch<WlSeat, ()> for Listener {
    fn event(
        state: &mut Self,
        seat: &WlSeat,
        event: wl_seat::Event,
        (): &(),
        _: &Connection,
        queue: &QueueHandle<Self>,
    ) {
        let wl_seat::Event::Capabilities { capabilities: WEnum::Value(inputs) } = event else {
            return;
        };
        for added in (inputs - mem::replace(&mut state.inputs, inputs)).iter() {
            match added {
                Capability::Keyboard => _ = seat.get_keyboard(queue, ()),
                Capability::Pointer => _ = seat.get_pointer(queue, ()),
                Capability::Touch => _ = seat.get_touch(queue, ()),
                _ => {}
            }
        }
    }
}

/// Keeps the number of each press.
macro_rules! follow_serials {
    ($($device:ty: $module:ident::$press:ident),*) => {$(
        impl Dispatch<$device, ()> for Listener {
            fn event(
                state: &mut Self,
                _: &$device,
                event: $module::Event,
                (): &(),
                _: &Connection,
                _: &QueueHandle<Self>,
            ) {
                if let $module::Event::$press { serial, .. } = event {
                    state.shared.serial.store(serial, Relaxed);
                }
            }
        }
    )*};
}
follow_serials!(WlKeyboard: wl_keyboard::Key, WlPointer: wl_pointer::Button, WlTouch: wl_touch::Down);
delegate_noop!(Listener: WlDataDeviceManager);

impl Dispatch<WlRegistry, GlobalListContents> for Listener {
    fn event(
        _: &mut Self,
        _: &WlRegistry,
        _: <WlRegistry as Proxy>::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_of_addresses_gives_paths_and_links() {
        let list = "# dragged\r\nfile:///a/%C3%89t%C3%A9%20b.rgs\r\nfile://localhost/c\r\nhttps://example.org/#SPIRE\r\n";
        let link = Arrival::Text("https://example.org/#SPIRE".into());
        assert_eq!(
            listed(list),
            [Arrival::Path("/a/Été b.rgs".into()), Arrival::Path("/c".into()), link]
        );
    }
}
