//! Pictures of a run: a card as a PNG, and a clip as a GIF. Neither needs a window.
//!
//! A [`Survey`] plays the run to its end and gives a [`Replay`], from which a [`Printing`] makes the
//! card and a [`Filming`] the clip. Each works in steps of a few milliseconds, since the web has no
//! thread to give them.

mod caption;
mod card;
mod city_card;
mod filming;
mod framing;
mod highlights;
mod printing;
mod qr;
mod replay;
mod survey;
mod textures;

pub use card::{Card, Subject};
pub use city_card::CityCard;
pub use filming::{Filming, clip_size, paint_frame};
pub use highlights::Trim;
pub use printing::Printing;
pub use replay::Replay;
pub use survey::Survey;

use crate::library::Library;
use saves::LevelForm;
use sim::{
    design::DesignError,
    run::{Recording, Verdict},
};

/// The clip of a run, all at once. `trim` is given the one that Share would offer, to change.
pub fn film(
    library: &Library,
    form: &LevelForm,
    recording: &Recording,
    verdict: &Verdict,
    trim: impl FnOnce(Trim) -> Trim,
) -> Result<Vec<u8>, DesignError> {
    let mut survey = Survey::new(form.clone(), recording.clone(), *verdict)?;
    while !survey.is_done() {
        survey.step();
    }
    let mut replay = survey.finish(library);
    let trim = trim(replay.highlights().trim);
    let mut filming = Filming::new(&mut replay, library, trim);
    loop {
        if let Some(bytes) = filming.step(&mut replay) {
            return Ok(bytes);
        }
    }
}
