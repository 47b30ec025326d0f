//! Stands in for a file manager: a window from which a press drags a file, and which then hides.

use std::{
    fs::File,
    io::Write,
    os::{fd::AsFd, unix::net::UnixStream},
    path::Path,
    thread::{self, JoinHandle},
};
use wayland_client::{
    Connection, Dispatch, QueueHandle, delegate_noop, event_created_child,
    globals::{GlobalListContents, registry_queue_init},
    protocol::{
        wl_buffer::WlBuffer,
        wl_compositor::WlCompositor,
        wl_data_device::{self, WlDataDevice},
        wl_data_device_manager::{DndAction, WlDataDeviceManager},
        wl_data_offer::WlDataOffer,
        wl_data_source::{self, WlDataSource},
        wl_pointer::{self, WlPointer},
        wl_registry::WlRegistry,
        wl_seat::WlSeat,
        wl_shm::{Format, WlShm},
        wl_shm_pool::WlShmPool,
        wl_surface::WlSurface,
    },
};
use wayland_protocols::xdg::shell::client::{
    xdg_surface::{self, XdgSurface},
    xdg_toplevel::XdgToplevel,
    xdg_wm_base::XdgWmBase,
};

/// What the compositor has said so far.
#[derive(Default)]
struct Heard {
    configured: bool,
    pressed: Option<u32>,
    asked: Option<File>,
    finished: bool,
}

/// The thread ends once the drop is complete.
pub fn offer(socket: &Path, list: String) -> JoinHandle<()> {
    let connection = Connection::from_socket(UnixStream::connect(socket).unwrap()).unwrap();
    thread::spawn(move || {
        let (globals, mut events) = registry_queue_init(&connection).unwrap();
        let (queue, mut heard) = (&events.handle(), Heard::default());
        let mut wait = |heard: &mut Heard, done: fn(&Heard) -> bool| {
            while !done(heard) {
                events.blocking_dispatch(heard).unwrap();
            }
        };
        let compositor: WlCompositor = globals.bind(queue, 1..=1, ()).unwrap();
        let shell: XdgWmBase = globals.bind(queue, 1..=1, ()).unwrap();
        let memory: WlShm = globals.bind(queue, 1..=1, ()).unwrap();
        let seat: WlSeat = globals.bind(queue, 1..=1, ()).unwrap();
        let manager: WlDataDeviceManager = globals.bind(queue, 3..=3, ()).unwrap();
        seat.get_pointer(queue, ());

        let surface = compositor.create_surface(queue, ());
        let window = shell.get_xdg_surface(&surface, queue, ()).get_toplevel(queue, ());
        surface.commit();
        wait(&mut heard, |heard| heard.configured);
        let (pixels, bytes) = (tempfile::tempfile().unwrap(), 1280 * 720 * 4);
        pixels.set_len(bytes as u64).unwrap();
        let pool = memory.create_pool(pixels.as_fd(), bytes, queue, ());
        let buffer = pool.create_buffer(0, 1280, 720, 1280 * 4, Format::Xrgb8888, queue, ());
        surface.attach(Some(&buffer), 0, 0);
        surface.commit();

        wait(&mut heard, |heard| heard.pressed.is_some());
        let source = manager.create_data_source(queue, ());
        source.offer("text/uri-list".into());
        source.set_actions(DndAction::Copy);
        let device = manager.get_data_device(&seat, queue, ());
        device.start_drag(Some(&source), &surface, None, heard.pressed.unwrap());
        window.destroy();
        wait(&mut heard, |heard| heard.asked.is_some());
        heard.asked.take().unwrap().write_all(list.as_bytes()).unwrap();
        wait(&mut heard, |heard| heard.finished);
    })
}

macro_rules! hear {
    ($object:ty, $data:ty, |$heard:pat_param, $proxy:pat_param| { $($event:pat => $then:expr,)* } $($more:tt)*) => {
        impl Dispatch<$object, $data> for Heard {
            fn event(
                $heard: &mut Self,
                $proxy: &$object,
                event: <$object as wayland_client::Proxy>::Event,
                _: &$data,
                _: &Connection,
                _: &QueueHandle<Self>,
            ) {
                match event {
                    $($event => $then,)*
                    _ => {}
                }
            }
            $($more)*
        }
    };
}

hear!(XdgSurface, (), |heard, surface| {
    xdg_surface::Event::Configure { serial } => {
        surface.ack_configure(serial);
        heard.configured = true;
    },
});
hear!(WlPointer, (), |heard, _| {
    wl_pointer::Event::Button { serial, .. } => heard.pressed = Some(serial),
});
hear!(WlDataSource, (), |heard, _| {
    wl_data_source::Event::Send { fd, .. } => heard.asked = Some(fd.into()),
    wl_data_source::Event::DndFinished => heard.finished = true,
});
hear!(WlDataDevice, (), |_, _| {} event_created_child!(Heard, WlDataDevice, [
    wl_data_device::EVT_DATA_OFFER_OPCODE => (WlDataOffer, ())
]););
hear!(WlRegistry, GlobalListContents, |_, _| {});
delegate_noop!(Heard: WlCompositor);
delegate_noop!(Heard: WlDataDeviceManager);
delegate_noop!(Heard: WlShmPool);
delegate_noop!(Heard: ignore WlBuffer);
delegate_noop!(Heard: ignore WlDataOffer);
delegate_noop!(Heard: ignore WlSeat);
delegate_noop!(Heard: ignore WlShm);
delegate_noop!(Heard: ignore WlSurface);
delegate_noop!(Heard: ignore XdgToplevel);
delegate_noop!(Heard: ignore XdgWmBase);
