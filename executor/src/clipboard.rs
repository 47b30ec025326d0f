//! The system's clipboard.

use copypasta::{ClipboardContext, ClipboardProvider};
use platform::Arrival;

pub trait Clipboard {
    fn copy(&mut self, text: &str) -> bool;

    /// The answer, unless it is to come later among the [`Clipboard::arrivals`].
    fn paste(&mut self) -> Option<Arrival>;

    fn arrivals(&mut self) -> Vec<Arrival> {
        Vec::new()
    }
}

/// On X11, copied text lasts only as long as this does.
pub fn of_system() -> Option<Box<dyn Clipboard>> {
    Some(Box::new(ClipboardContext::new().ok()?))
}

impl Clipboard for ClipboardContext {
    fn copy(&mut self, text: &str) -> bool {
        self.set_contents(text.into()).is_ok()
    }

    fn paste(&mut self) -> Option<Arrival> {
        Some(Arrival::Text(self.get_contents().unwrap_or_default()))
    }
}
