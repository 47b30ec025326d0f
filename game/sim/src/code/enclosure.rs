//! A level inside a code, as deflated JSON.
//!
//! JSON names each field, so a later game gives its new ones their defaults, and an earlier game
//! sees that there is one which it does not know. It also gives back every number to the bit.

use super::{CodeError, deflate};
use crate::{
    floor::FloorKind,
    level::{Level, LevelError, limits},
    run::Recording,
};
use serde_json::error::Category;

pub struct Enclosure {
    /// Whether the stored solution is the code's own recording, and so is not in the JSON.
    pub solved_by_run: bool,
    pub deflated: Vec<u8>,
}

impl Enclosure {
    /// `run` is the text of the code's recording.
    pub fn new(level: &Level, run: &str) -> Self {
        let mut level = level.clone();
        let solved_by_run = level.solution == run;
        if solved_by_run {
            level.solution.clear();
        }
        // The code's heading has it.
        level.id.clear();
        let json = serde_json::to_vec(&level).expect("a level is plain data");
        Self { solved_by_run, deflated: deflate::deflate(&json) }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_vec(&(self.solved_by_run, &self.deflated)).expect("bytes are plain data")
    }

    /// The one that `bytes` start with, and what follows it.
    pub fn take_from(bytes: &[u8]) -> Result<(Self, &[u8]), CodeError> {
        let ((solved_by_run, deflated), rest): ((_, &[u8]), _) =
            postcard::take_from_bytes(bytes).map_err(|_| CodeError::Mistyped)?;
        Ok((Self { solved_by_run, deflated: deflated.into() }, rest))
    }

    /// The level, if the game can play it.
    pub fn open(&self, id: &str, run: &Recording) -> Result<Level, CodeError> {
        let mut level = Level { id: id.into(), ..read(&deflate::inflate(&self.deflated)?)? };
        if self.solved_by_run {
            level.solution = run.to_text();
        }
        check(&level)?;
        Ok(level)
    }
}

fn read(json: &[u8]) -> Result<Level, CodeError> {
    let mut has_unknown_field = false;
    let mut reader = serde_json::Deserializer::from_slice(json);
    let level = serde_ignored::deserialize(&mut reader, |_| has_unknown_field = true);
    match level.and_then(|level| reader.end().map(|()| level)) {
        Ok(level) if !has_unknown_field => Ok(level),
        Err(error) if error.classify() != Category::Data => Err(CodeError::Mistyped),
        // It passed the checksum and is JSON, so the field, vehicle or material is a later game's.
        _ => Err(CodeError::NewerVersion),
    }
}

/// Beside the level's own faults, this looks for what no scene can hold but JSON can.
fn check(level: &Level) -> Result<(), CodeError> {
    let master = level.master.iter().map(|master| &master.proof);
    let mut proofs = master.chain(level.challenge.iter().map(|challenge| &challenge.proof));
    let offers = level.tower().map_or(&[][..], |site| &site.offers);
    let faults = level.faults();
    if faults.iter().any(|fault| matches!(fault.error, LevelError::TooMany { .. }))
        || proofs.any(|proof| proof.len() > limits::SOLUTION)
        || offers.len() > FloorKind::SPECIAL.len()
    {
        Err(CodeError::TooLarge)
    } else if faults.is_empty() && offers.iter().all(|kind| FloorKind::SPECIAL.contains(kind)) {
        Ok(())
    } else {
        Err(CodeError::BrokenLevel)
    }
}
