//! The UI thread, and the calls that `NativeActivity` makes on it as an activity lives and dies.

use super::{
    bionic::EXIT,
    graphics::{CAMERA, HAS_SURFACE},
    input, java,
    looper::Looper,
    window,
};
use anyhow::{Result, ensure};
use jni::JavaVM;
use phone_player::{Phone, eventually};
use std::{
    ffi::CString,
    fs::{self, File},
    mem,
    path::Path,
    sync::{
        atomic::Ordering::Relaxed,
        mpsc::{Sender, channel},
    },
    thread,
};
use tempfile::TempDir;

/// Places in `ANativeActivityCallbacks`.
#[derive(Clone, Copy)]
pub enum On {
    Start = 0,
    Resume = 1,
    Pause = 3,
    Stop = 4,
    Destroy = 5,
    Focus = 6,
    WindowCreated = 7,
    WindowResized = 8,
    WindowDestroyed = 10,
    InputCreated = 11,
    InputDestroyed = 12,
    ConfigurationChanged = 14,
}

/// Any address will do for the window and the input queue, since there is one of each.
const HANDLE: usize = 1;

/// The address of an `ANativeActivity`, which lasts as long as the process.
#[derive(Clone, Copy)]
pub struct Activity(usize);

type Job = Box<dyn FnOnce() + Send>;

pub struct Device {
    entry: usize,
    vm: JavaVM,
    jobs: Sender<Job>,
    looper: &'static Looper,
    storage: TempDir,
}

impl Device {
    pub fn boot(entry: usize, jvm: &str, classes: &str) -> Result<Self> {
        let ((jobs, queue), (booted, boot)) = (channel::<Job>(), channel());
        let (jvm, classes) = (jvm.to_owned(), classes.to_owned());
        thread::spawn(move || {
            let looper = Looper::prepare();
            booted.send((java::start(&jvm, &classes), looper)).unwrap();
            loop {
                looper.poll(-1);
                queue.try_iter().for_each(|job| job());
            }
        });
        let (vm, looper) = boot.recv()?;
        let storage = tempfile::tempdir()?;
        fs::create_dir(storage.path().join("external"))?;
        Ok(Self { entry, vm: vm?, jobs, looper, storage })
    }

    pub fn folder(&self) -> &Path {
        self.storage.path()
    }

    /// Waits until the UI thread has done it, or the process has been told to end.
    fn on_ui_thread(&self, job: impl FnOnce() + Send + 'static) -> Result<()> {
        let (done, wait) = channel();
        let _ = self.jobs.send(Box::new(move || {
            job();
            done.send(()).unwrap();
        }));
        self.looper.wake.raise();
        eventually("the UI thread come back", || wait.try_recv().ok().or(EXIT.get().map(drop)))
    }

    /// Creates an activity whose intent has this action and carries this.
    pub fn launch(&self, action: &str, cargo: &str) -> Result<Activity> {
        let path = |name| CString::new(self.folder().join(name).to_string_lossy().as_bytes());
        let mut fields = [0; 10];
        fields[0] = Box::into_raw(Box::new([0_usize; 16])) as usize;
        fields[1] = self.vm.get_raw() as usize;
        fields[3] = java::new_activity(&self.vm, action, cargo)?;
        fields[4] = path("internal")?.into_raw() as usize;
        fields[5] = path("external")?.into_raw() as usize;
        let (activity, entry) = (Activity(Box::into_raw(Box::new(fields)) as usize), self.entry);
        // SAFETY: this is the entry point's signature.
        let entry: extern "C" fn(usize, usize, usize) = unsafe { mem::transmute(entry) };
        self.on_ui_thread(move || entry(activity.0, 0, 0))?;
        self.call(activity, On::InputCreated, HANDLE)?;
        Ok(activity)
    }

    pub fn call(&self, activity: Activity, on: On, argument: usize) -> Result<()> {
        type Callbacks = [Option<extern "C" fn(usize, usize)>; 16];
        self.on_ui_thread(move || {
            // SAFETY: an activity's first field points to its callbacks.
            let callback = unsafe { (**(activity.0 as *const *const Callbacks))[on as usize] };
            callback.inspect(|callback| callback(activity.0, argument));
        })
    }

    pub fn show(&self, activity: Activity) -> Result<()> {
        *window::SIZE.lock().unwrap() = Some(window::UPRIGHT);
        [On::Start, On::Resume, On::WindowCreated, On::Focus]
            .into_iter()
            .try_for_each(|on| self.call(activity, on, HANDLE))
    }

    pub fn hide(&self, activity: Activity) -> Result<()> {
        self.call(activity, On::Focus, 0)?;
        [On::Pause, On::WindowDestroyed, On::Stop]
            .into_iter()
            .try_for_each(|on| self.call(activity, on, HANDLE))?;
        ensure!(!HAS_SURFACE.load(Relaxed), "the surface outlived its window");
        *window::SIZE.lock().unwrap() = None;
        Ok(())
    }

    pub fn turn(&self, activity: Activity) -> Result<()> {
        window::SIZE.lock().unwrap().iter_mut().for_each(|size| size.reverse());
        self.call(activity, On::ConfigurationChanged, 0)?;
        self.call(activity, On::WindowResized, HANDLE)
    }

    pub fn destroy(&self, activity: Activity) -> Result<()> {
        self.call(activity, On::InputDestroyed, HANDLE)?;
        self.call(activity, On::Destroy, 0)
    }

    /// Waits until the library has had the system do this so many times.
    pub fn did(&self, deed: &str, times: usize) -> Result<()> {
        eventually(deed, || {
            (java::deeds(&self.vm).ok()?.matches(deed).count() >= times).then_some(())
        })
    }

    /// Saves the next frame, which must have more in it than a few flat colours.
    pub fn photograph(&self, file: &Path) -> Result<()> {
        let (camera, film) = channel();
        *CAMERA.lock().unwrap() = Some(camera);
        let (pixels, [width, height]) = (film.recv()?, window::size());
        let colours: std::collections::BTreeSet<_> = pixels.chunks(4).collect();
        ensure!(colours.len() > 500, "{} has {} colours", file.display(), colours.len());
        let rows = pixels.chunks(width as usize * 4).rev();
        let opaque: Vec<_> =
            rows.flat_map(|row| row.chunks(4)).flat_map(|pixel| &pixel[..3]).copied().collect();
        let mut png = png::Encoder::new(File::create(file)?, width as u32, height as u32);
        png.set_color(png::ColorType::Rgb);
        Ok(png.write_header()?.write_image_data(&opaque)?)
    }
}

impl Phone for Device {
    fn latest_frame(&self) -> Option<Vec<u8>> {
        fs::read(self.folder().join("external/observed.json")).ok()
    }

    fn tap(&self, pixel: [f64; 2]) -> Result<()> {
        input::tap(pixel.map(|it| it as f32));
        Ok(())
    }
}
