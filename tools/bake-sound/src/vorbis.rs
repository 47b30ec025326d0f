//! Encoding with `oggenc`, and decoding as the engine does.

use crate::{
    audio::{Audio, RATE},
    limits::Seam,
};
use anyhow::{Context, Result, bail, ensure};
use std::{io::Cursor, process::Command};
use symphonia::{
    core::{audio::SampleBuffer, formats::FormatReader, io::MediaSourceStream},
    default::{formats::OggReader, get_codecs},
};

/// Frames that a long and a short Vorbis packet add, at the qualities used here.
const LONG: usize = 1_024;
const SHORT: usize = 128;
/// Places tried for a loop's seam before giving up.
const ATTEMPTS: usize = 24;

/// `oggenc`'s quality level (0 to 10), and the kilohertz above which it spends no bits.
#[derive(Clone, Copy)]
pub struct Quality {
    pub level: f32,
    pub bandwidth: f32,
}

/// Runs a program to its end; its complaints become the error.
pub fn run(command: &mut Command) -> Result<()> {
    let name = command.get_program().display().to_string();
    let output = command.output().with_context(|| format!("cannot run {name}"))?;
    ensure!(output.status.success(), "{name}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(())
}

pub fn encode(audio: &Audio, quality: Quality) -> Result<Vec<u8>> {
    let folder = tempfile::tempdir()?;
    let (raw, ogg) = (folder.path().join("in.raw"), folder.path().join("out.ogg"));
    let to_bytes = |sample: &f32| ((sample * 32_767.0).round() as i16).to_le_bytes();
    std::fs::write(&raw, audio.samples.iter().flat_map(to_bytes).collect::<Vec<_>>())?;
    // A fixed serial number makes the same samples give the same file.
    run(Command::new("oggenc")
        .args(["--quiet", "--raw", "--serial=1"])
        .arg(format!("--raw-rate={RATE}"))
        .arg(format!("--raw-chan={}", audio.channels))
        .arg(format!("--quality={}", quality.level))
        .arg(format!("--advanced-encode-option=lowpass_frequency={}", quality.bandwidth))
        .arg("--output")
        .args([&ogg, &raw]))?;
    Ok(std::fs::read(ogg)?)
}

/// The nearest length at which a long packet can end.
pub fn loop_length(frames: usize) -> usize {
    frames / SHORT * SHORT + SHORT / 2
}

/// Encodes a loop that decodes to exactly its own length, with a clean seam.
///
/// The engine plays the whole of the last packet, whatever length the file states, so the loop
/// must end where a packet does. The encoder lines packets up on the latest attack; starting the
/// loop a few milliseconds earlier moves that attack, and so the last packet's end.
pub fn encode_loop(audio: &Audio, quality: Quality) -> Result<Vec<u8>> {
    let mut lead = 2 * SHORT;
    let mut excess = 0;
    for _ in 0..ATTEMPTS {
        let mut turned = audio.clone();
        turned.samples.rotate_right(lead * audio.channels);
        let file = encode(&turned, quality)?;
        let decoded = decode(&file)?;
        excess = decoded.frames() - audio.frames();
        if excess == 0 && Seam::of(&decoded).is_clean() {
            return Ok(file);
        }
        lead += LONG - excess % LONG;
    }
    bail!("found no clean seam; the last attempt decoded {excess} frames too long")
}

/// Decodes with the engine's decoder and options, which leave the last packet untrimmed.
pub fn decode(file: &[u8]) -> Result<Audio> {
    let source = MediaSourceStream::new(Box::new(Cursor::new(file.to_vec())), Default::default());
    let mut reader = OggReader::try_new(source, &Default::default())?;
    let parameters = &reader.default_track().context("no track")?.codec_params;
    ensure!(parameters.sample_rate == Some(RATE as u32), "not sampled at {RATE} Hz");
    let mut audio = Audio::empty(parameters.channels.context("no channels")?.count());
    let mut decoder = get_codecs().make(parameters, &Default::default())?;
    while let Ok(packet) = reader.next_packet() {
        let block = decoder.decode(&packet)?;
        let mut buffer = SampleBuffer::new(block.capacity() as u64, *block.spec());
        buffer.copy_interleaved_ref(block);
        audio.samples.extend_from_slice(buffer.samples());
    }
    Ok(audio)
}
