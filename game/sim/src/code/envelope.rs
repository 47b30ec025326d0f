//! Bytes as a word that survives chat and mail.
//!
//! The word is a start mark, then a version, the bytes and a CRC-32 in base 58, then an end mark.
//! It has only letters and digits, so nothing in it is taken for markup or ends a link.

use percent_encoding::percent_decode;

/// An end mark with no start is a cut word, not prose, if this much base 58 comes before it.
const LEAST_TAIL: usize = 16;

/// One kind of word. Each mark must hold an `I`, which base 58 lacks, so that no bytes spell it.
#[derive(Clone, Copy, Debug)]
pub struct Envelope {
    pub start: &'static str,
    pub end: &'static str,
    /// The version that is written. Every one from 1 up to it is read.
    pub version: u8,
    /// The most text that is searched, in bytes.
    pub limit: usize,
}

/// Why text could not be opened. Where it has several flaws, the last listed is the most telling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum EnvelopeError {
    NotFound,
    Cut,
    Mistyped,
    NewerVersion,
    TooLarge,
}

impl Envelope {
    pub fn seal(&self, contents: &[u8]) -> String {
        let mut bytes = [&[self.version], contents].concat();
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        let digits = base58_monero::encode(&bytes).expect("any bytes can be written in base 58");
        [self.start, &digits, self.end].concat()
    }

    /// The version and the contents of the first whole word in `text`.
    pub fn open(&self, text: &[u8]) -> Result<(u8, Vec<u8>), EnvelopeError> {
        if text.len() > self.limit {
            return Err(EnvelopeError::TooLarge);
        }
        let text = letters_and_digits(text);
        let mut parts = text.split(self.start);
        let headless = parts.next().is_some_and(|before| self.has_tail(before));
        let mut error = if headless { EnvelopeError::Cut } else { EnvelopeError::NotFound };
        for part in parts {
            let (digits, _) = part.split_once(self.end).unzip();
            match digits.ok_or(EnvelopeError::Cut).and_then(|digits| self.read(digits)) {
                Ok(contents) => return Ok(contents),
                Err(found) => error = error.max(found),
            }
        }
        Err(error)
    }

    /// Whether `text` holds either mark, whole or not as the word may be.
    pub fn is_in(&self, text: &[u8]) -> bool {
        let text = letters_and_digits(&text[..text.len().min(self.limit)]);
        text.contains(self.start) || self.has_tail(&text)
    }

    fn has_tail(&self, text: &str) -> bool {
        text.match_indices(self.end).any(|(end, _)| {
            let before = &text.as_bytes()[end.saturating_sub(LEAST_TAIL)..end];
            end >= LEAST_TAIL
                && before.iter().all(|c| base58_monero::base58::BASE58_CHARS.contains(c))
        })
    }

    fn read(&self, digits: &str) -> Result<(u8, Vec<u8>), EnvelopeError> {
        let bytes = base58_monero::decode(digits).map_err(|_| EnvelopeError::Mistyped)?;
        let (checked, checksum) = bytes.split_last_chunk().ok_or(EnvelopeError::Mistyped)?;
        // The checksum comes first, so that a slip in the version is not taken for a newer game.
        if crc32fast::hash(checked) != u32::from_le_bytes(*checksum) {
            return Err(EnvelopeError::Mistyped);
        }
        match checked.split_first() {
            Some((&version, _)) if version > self.version => Err(EnvelopeError::NewerVersion),
            Some((&version @ 1.., contents)) => Ok((version, contents.to_vec())),
            _ => Err(EnvelopeError::Mistyped),
        }
    }
}

/// Drops spaces, line ends, quoting, punctuation, byte-order marks and the zeros of UTF-16, also
/// where a link has escaped them.
fn letters_and_digits(text: &[u8]) -> String {
    percent_decode(text).filter(u8::is_ascii_alphanumeric).map(char::from).collect()
}
