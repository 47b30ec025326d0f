//! Hands the player a card or a clip, once for a double tap.

use super::studio::Format;
use crate::{
    screens::{Context, Request},
    t,
};

/// Seconds after a file is handed over in which a tap is taken for a slip.
const SLIP: f64 = 1.0;

/// The screen's age when it last handed over a file.
#[derive(Default)]
pub struct SendGuard(Option<f64>);

impl SendGuard {
    /// `name` is that of what it shows.
    pub fn send(
        &mut self,
        name: &str,
        format: Format,
        bytes: &[u8],
        ctx: &Context,
    ) -> Option<Request> {
        let (extension, mime) = match format {
            Format::Card => ("png", "image/png"),
            Format::Clip => ("gif", "image/gif"),
        };
        self.0.is_none_or(|last| ctx.clock.age > last + SLIP).then(|| {
            self.0 = Some(ctx.clock.age);
            let title = format!("{} {name}", t!("game"));
            Request::HandOver { title, extension, mime, bytes: bytes.into() }
        })
    }
}
