//! Android's EGL, made of Mesa's: only OpenGL ES, a buffer in place of the window, and a display
//! that paces swaps. It also refuses what Mali's drivers are known to dislike.

use super::window;
use libc::c_char;
use std::{
    collections::BTreeMap,
    ffi::CStr,
    mem, ptr, slice,
    sync::{
        LazyLock, Mutex,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
        mpsc::Sender,
    },
    thread,
    time::{Duration, Instant},
};

pub const REFRESH_RATE: u32 = 120;
/// A buffer may be written again once this many frames have passed.
const FRAMES_IN_FLIGHT: u64 = 3;

const EGL_NONE: i32 = 0x3038;
const EGL_SURFACE_TYPE: i32 = 0x3033;
const EGL_HEIGHT: i32 = 0x3056;
const EGL_WIDTH: i32 = 0x3057;
const EGL_OPENGL_ES_API: u32 = 0x30A0;
const EGL_PLATFORM_SURFACELESS: u32 = 0x31DD;
const GL_ARRAY_BUFFER: u32 = 0x8892;
const GL_ARRAY_BUFFER_BINDING: u32 = 0x8894;
const GL_ELEMENT_ARRAY_BUFFER_BINDING: u32 = 0x8895;
const GL_RGBA: u32 = 0x1908;
const GL_UNSIGNED_BYTE: u32 = 0x1401;

pub static SWAPS: AtomicU64 = AtomicU64::new(0);
pub static HAS_SURFACE: AtomicBool = AtomicBool::new(false);
pub static BROKEN: AtomicBool = AtomicBool::new(false);
/// Software drawing under qemu takes a second a frame, so only photographed frames are drawn.
static DRAWING: AtomicBool = AtomicBool::new(true);
/// Is sent the next frame's pixels, bottom row first.
pub static CAMERA: Mutex<Option<Sender<Vec<u8>>>> = Mutex::new(None);
/// The frame in which each buffer was last written.
static WRITTEN: Mutex<BTreeMap<i32, u64>> = Mutex::new(BTreeMap::new());

fn from_mesa(name: &CStr) -> usize {
    static LOOK_UP: LazyLock<extern "C" fn(*const c_char) -> usize> = LazyLock::new(|| {
        // SAFETY: the names end in zeros, and this is that function's signature.
        unsafe {
            let egl = libc::dlopen(c"libEGL.so.1".as_ptr(), libc::RTLD_NOW);
            assert!(!egl.is_null(), "Mesa's libEGL is not installed");
            mem::transmute(libc::dlsym(egl, c"eglGetProcAddress".as_ptr()))
        }
    });
    LOOK_UP(name.as_ptr())
}

pub fn function(name: &CStr) -> usize {
    find(&name.to_string_lossy()).unwrap_or_else(|| from_mesa(name))
}

/// Calls Mesa's function. Its arguments and result are all integers or pointers.
macro_rules! mesa {
    ($name:literal $(, $argument:expr)*) => {
        mem::transmute::<usize, extern "C" fn($(mesa!(@word $argument)),*) -> usize>(from_mesa($name))($($argument as usize),*)
    };
    (@word $argument:expr) => { usize };
}

stand_ins! {
    fn eglGetProcAddress(name: *const c_char) -> usize { function(CStr::from_ptr(name)) }
    fn eglQueryString(display: usize, name: i32) -> usize {
        match display {
            0 => c"EGL_EXT_client_extensions EGL_KHR_platform_android".as_ptr() as usize,
            _ => mesa!(c"eglQueryString", display, name),
        }
    }
    fn eglGetPlatformDisplay() -> usize {
        mesa!(c"eglGetPlatformDisplay", EGL_PLATFORM_SURFACELESS, 0, 0)
    }
    fn eglChooseConfig(display: usize, wishes: *const [i32; 2], configs: usize, room: i32, count: usize) -> usize {
        let pairs = (0..).map(|index| wishes.add(index)).take_while(|pair| pair.cast::<i32>().read() != EGL_NONE);
        let pairs = pairs.map(|pair| pair.read()).filter(|pair| pair[0] != EGL_SURFACE_TYPE);
        let wishes: Vec<_> = pairs.flatten().chain([EGL_SURFACE_TYPE, 1, EGL_NONE]).collect();
        mesa!(c"eglChooseConfig", display, wishes.as_ptr(), configs, room, count)
    }
    fn eglBindAPI(api: u32) -> usize {
        let offered = api == EGL_OPENGL_ES_API && !BROKEN.load(Relaxed);
        mesa!(c"eglBindAPI", if offered { api } else { 0 })
    }
    fn eglCreatePlatformWindowSurface(display: usize, config: usize) -> usize {
        assert!(!HAS_SURFACE.swap(true, Relaxed), "a window takes only one surface");
        WRITTEN.lock().unwrap().clear();
        // Square, so that it holds the window whichever way up that is.
        let size = [EGL_WIDTH, window::UPRIGHT[1], EGL_HEIGHT, window::UPRIGHT[1], EGL_NONE];
        mesa!(c"eglCreatePbufferSurface", display, config, size.as_ptr())
    }
    fn eglDestroySurface(display: usize, surface: usize) -> usize {
        HAS_SURFACE.store(false, Relaxed);
        mesa!(c"eglDestroySurface", display, surface)
    }
    fn eglSwapBuffers() -> u32 {
        static EPOCH: LazyLock<Instant> = LazyLock::new(Instant::now);
        let [width, height] = window::size();
        mesa!(c"glFinish");
        assert_eq!(mesa!(c"glGetError") as u32, 0, "OpenGL ES found fault with this frame");
        let mut waiting = CAMERA.lock().unwrap();
        if let Some(camera) = waiting.take_if(|_| DRAWING.load(Relaxed)) {
            let mut pixels = vec![0; (width * height * 4) as usize];
            mesa!(c"glReadPixels", 0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels.as_mut_ptr());
            camera.send(pixels).unwrap();
        }
        DRAWING.store(waiting.is_some(), Relaxed);
        drop(waiting);
        let period = (Duration::from_secs(1) / REFRESH_RATE).as_nanos();
        thread::sleep(Duration::from_nanos((period - EPOCH.elapsed().as_nanos() % period) as u64));
        SWAPS.fetch_add(1, Relaxed);
        1
    }

    fn glClear(mask: u32) {
        if DRAWING.load(Relaxed) {
            mesa!(c"glClear", mask);
        }
    }
    fn glDrawElements(mode: u32, count: i32, kind: u32, offset: usize) {
        if DRAWING.load(Relaxed) {
            mesa!(c"glDrawElements", mode, count, kind, offset);
        }
    }
    fn glBufferSubData(target: u32, offset: usize, size: usize, data: usize) {
        let binding = if target == GL_ARRAY_BUFFER { GL_ARRAY_BUFFER_BINDING } else { GL_ELEMENT_ARRAY_BUFFER_BINDING };
        let (mut buffer, now) = (0, SWAPS.load(Relaxed));
        mesa!(c"glGetIntegerv", binding, ptr::from_mut(&mut buffer));
        let age = WRITTEN.lock().unwrap().insert(buffer, now).map_or(0, |then| now - then);
        assert!(age == 0 || age >= FRAMES_IN_FLIGHT, "a buffer was overwritten while in use");
        mesa!(c"glBufferSubData", target, offset, size, data);
    }
    fn glShaderSource(shader: u32, count: i32, texts: &*const u8, lengths: &i32) {
        let source = String::from_utf8_lossy(slice::from_raw_parts(*texts, *lengths as usize));
        assert!(!source.contains("[]"), "some Mali drivers refuse an array constructor:\n{source}");
        mesa!(c"glShaderSource", shader, count, ptr::from_ref(texts), ptr::from_ref(lengths));
    }
}
