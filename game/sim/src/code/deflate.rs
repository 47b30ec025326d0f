//! Raw deflate with the dictionary preset.
//!
//! `miniz_oxide` takes no dictionary. So the stream is made as if it began with one, and that
//! beginning is left off and put back.

use super::{EnvelopeError, dictionary::DICTIONARY};
use miniz_oxide::{
    DataFormat,
    deflate::{
        CompressionLevel,
        core::{CompressorOxide, TDEFLFlush, compress_to_output},
    },
    inflate::{TINFLStatus, decompress_to_vec_with_limit},
};

/// In bytes. The first bounds the time that a stream takes, and the second the memory.
pub const MAX_DEFLATED: usize = 256 << 10;
pub const MAX_INFLATED: usize = 1 << 20;

pub fn deflate(bytes: &[u8]) -> Vec<u8> {
    let mut compressor =
        CompressorOxide::with_format_and_level(DataFormat::Raw, CompressionLevel::BestCompression);
    // This flush ends on a whole byte, and forgets nothing.
    compress_to_output(&mut compressor, DICTIONARY.as_bytes(), TDEFLFlush::Sync, |_| true);
    let mut deflated = Vec::new();
    compress_to_output(&mut compressor, bytes, TDEFLFlush::Finish, |part| {
        deflated.extend(part);
        true
    });
    deflated
}

pub fn inflate(deflated: &[u8]) -> Result<Vec<u8>, EnvelopeError> {
    if deflated.len() > MAX_DEFLATED {
        return Err(EnvelopeError::TooLarge);
    }
    let [low, high] = (DICTIONARY.len() as u16).to_le_bytes();
    let stored_block = [0, low, high, !low, !high];
    let stream = [&stored_block, DICTIONARY.as_bytes(), deflated].concat();
    match decompress_to_vec_with_limit(&stream, DICTIONARY.len() + MAX_INFLATED) {
        Ok(mut bytes) => Ok(bytes.split_off(DICTIONARY.len())),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(EnvelopeError::TooLarge),
        Err(_) => Err(EnvelopeError::Mistyped),
    }
}
