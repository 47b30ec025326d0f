//! What the game needs from the device that it runs on. Each launcher implements [`Platform`].

mod folder;
mod memory;
mod speaker;

pub use folder::Folder;
pub use memory::Memory;
pub use speaker::SpeakerThread;

use std::{io, path::PathBuf, rc::Rc};

/// Small named text files that outlive the game.
pub trait Store {
    /// The name of every file, in any order.
    fn names(&self) -> io::Result<Vec<String>>;
    /// The file's bytes, or `None` if there is no such file.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;
    /// Replaces the file whole, or not at all.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;
    /// Runs `job` while no other copy of the game can do the same.
    fn exclusively(&self, job: &mut dyn FnMut()) -> io::Result<()>;
    /// Counts this copy of the game among those that are running, and tells whether it is the only one.
    fn join(&self) -> io::Result<bool> {
        Ok(true)
    }
    /// Deletes what writes left behind when the game was killed. Call it only `exclusively`.
    fn remove_unfinished_writes(&self) -> io::Result<()> {
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Haptic {
    Tick,
    Thud,
    Crash,
}

/// Pixels at each edge of the window that a cut-out or a system bar covers.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Insets {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

/// The window in device pixels, and how many of them make a density-independent pixel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Surface {
    pub width: u32,
    pub height: u32,
    pub density: f32,
}

/// Writes the next of the game's sound: left and right samples by turns, on any thread.
pub type Fill = Box<dyn FnMut(&mut [f32]) + Send>;

/// The game's sound, in stereo, for a speaker to draw on.
pub struct Mix {
    /// Frames a second.
    pub rate: usize,
    /// Frames to take at a time, where the speaker has no better idea.
    pub block: usize,
    pub fill: Fill,
}

/// Something that reaches the game from outside its window.
#[derive(Clone, Debug, PartialEq)]
pub enum Arrival {
    /// Pasted, dropped or shared text.
    Text(String),
    /// A link that led to the game. It need hold no code.
    Link(String),
    /// A file that the player picked or dropped.
    File {
        name: String,
        bytes: Vec<u8>,
    },
    /// A file that was dropped on a window that cannot tell of it itself.
    Path(PathBuf),
    /// The answer to [`Platform::request_music`].
    Music {
        name: String,
        bytes: Vec<u8>,
    },
    /// Headphones came or went: the speaker has stopped, and the player is busy with them.
    SpeakerChanged,
    /// The speaker has stopped, and nothing says why or when.
    SpeakerStopped,
    /// All that the game needs to start is now stored on the device.
    ReadyOffline,
    /// The answer to [`Platform::request_lasting_storage`], if it is no.
    StorageMayBeEvicted,
    /// The answer to [`Platform::request_text`].
    Typed(String),
    /// The browser's Back, while [`Platform::claim_back`] has it, or a text box that was dismissed.
    Back,
    /// The clipboard could not be read.
    NoClipboard,
    /// A file of this name was picked or dropped, and was not read.
    FileTooLarge(String),
    FileUnreadable(String),
}

/// What became of a file that was handed to the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Handover {
    /// The share sheet has it, and the player sees that.
    Shared,
    /// Where it is, in words for the player.
    Saved(String),
    Failed,
}

/// A nicety that a device lacks does nothing there.
pub trait Platform {
    fn store(&self) -> Rc<dyn Store>;

    /// Asks that the store never be deleted to save room, or for want of use.
    fn request_lasting_storage(&mut self) {}

    /// Everything that has arrived since the last call.
    fn arrivals(&mut self) -> Vec<Arrival>;

    /// Puts text on the clipboard, and tells whether that worked.
    fn copy(&mut self, text: &str) -> bool;

    /// Asks for the clipboard, which arrives as [`Arrival::Text`].
    fn request_paste(&mut self);

    /// The web build's address, which makes a shared code a link.
    fn site(&self) -> Option<String> {
        option_env!("SPAN_AND_SPIRE_SITE").filter(|site| !site.is_empty()).map(String::from)
    }

    /// The date where the player is, as the device has it.
    fn today(&self) -> chrono::NaiveDate {
        today()
    }

    /// Opens the share sheet, and tells whether the device has one.
    fn share(&mut self, _text: &str) -> bool {
        false
    }

    /// Whether [`Platform::share_file`] may open a share sheet.
    fn shares_files(&self) -> bool {
        false
    }

    /// Hands the player a file: to the share sheet where there is one, or else saved. A browser
    /// allows it only just after a tap.
    fn share_file(&mut self, name: &str, mime: &str, bytes: &[u8]) -> Handover {
        self.save_file(name, mime, bytes).map_or(Handover::Failed, Handover::Saved)
    }

    /// Puts a file among the player's downloads, and tells where it went. `name` has an extension,
    /// and no folder.
    fn save_file(&mut self, _name: &str, _mime: &str, _bytes: &[u8]) -> Option<String> {
        None
    }

    /// Opens a text box of the device's own, whose text arrives as [`Arrival::Typed`]. It is for
    /// where the window cannot bring up a keyboard.
    fn request_text(&mut self, _label: &str, _text: &str) {}

    fn has_file_picker(&self) -> bool {
        false
    }

    /// Asks the player for a file, which arrives as [`Arrival::File`].
    fn request_file(&mut self) {}

    /// The name and bytes of each scene in the player's levels folder.
    fn custom_levels(&mut self) -> Vec<(String, Vec<u8>)> {
        Vec::new()
    }

    /// Asks for `data/music/<name>.ogg`, which arrives as [`Arrival::Music`].
    fn request_music(&mut self, name: &str);

    /// Starts playing `mix`, and tells whether there is a speaker to play it.
    fn open_speaker(&mut self, _mix: Mix) -> bool {
        false
    }

    /// Never waits for the speaker, which may be gone.
    fn close_speaker(&mut self) {}

    /// Says whether the game's music can be heard, so that other apps stop theirs.
    fn claim_music(&mut self, _claimed: bool) {}

    fn haptic(&mut self, _kind: Haptic) {}

    fn keep_awake(&mut self, _awake: bool) {}

    fn insets(&mut self) -> Insets {
        Insets::default()
    }

    /// The size to draw at, where the window system does not know it.
    fn surface(&mut self) -> Option<Surface> {
        None
    }

    /// True once each time that the graphics context comes back after being lost. Everything that
    /// was on the GPU must then be made again. While it is away, the surface has no size.
    /// On the web a dropped window goes on sending events, so check their window id.
    fn graphics_restored(&mut self) -> bool {
        false
    }

    /// Whether the game can go in and out of fullscreen.
    fn can_switch_fullscreen(&self) -> bool {
        true
    }

    /// Whether sound may start only once the player has touched something, as in a browser.
    fn sound_waits_for_touch(&self) -> bool {
        false
    }

    /// Says whether Back has something to do in the game, where it would otherwise leave it.
    fn claim_back(&mut self, _claimed: bool) {}

    /// Whether the game can end itself, as a web page cannot.
    fn can_quit(&self) -> bool {
        true
    }

    /// Whether [`Platform::observe`] has a listener.
    fn is_observed(&self) -> bool {
        false
    }

    /// Takes a line of JSON that describes each frame, for tests that play through real input.
    fn observe(&mut self, _json: &str) {}
}

pub fn today() -> chrono::NaiveDate {
    chrono::Local::now().date_naive()
}

/// A device with nothing, whose saves last as long as the game does.
pub struct NoDevice;

impl Platform for NoDevice {
    fn store(&self) -> Rc<dyn Store> {
        Rc::new(Memory::default())
    }

    fn arrivals(&mut self) -> Vec<Arrival> {
        Vec::new()
    }

    fn copy(&mut self, _: &str) -> bool {
        false
    }

    fn request_paste(&mut self) {}

    fn request_music(&mut self, _: &str) {}
}
