//! Plays a score on the soundfont, through `fluidsynth`.

use crate::{
    audio::{Audio, RATE},
    score::{Part, Score},
    vorbis::run,
};
use anyhow::{Result, ensure};
use midly::{Format, Header, MetaMessage, MidiMessage, Smf, Timing, TrackEvent, TrackEventKind};
use std::{path::Path, process::Command};

/// Seconds rendered after the last bar, for notes and reverb to die away.
const TAIL: f64 = 5.0;
/// The most that a note is played late, in seconds, and off its velocity: a player's looseness.
const LOOSENESS: (f64, i32) = (0.009, 4);
/// A warm, middle-sized room. Loading samples on demand saves unpacking the whole soundfont.
const SETTINGS: &[&str] = &[
    "synth.dynamic-sample-loading=1",
    "synth.chorus.active=0",
    "synth.reverb.room-size=0.62",
    "synth.reverb.damp=0.45",
    "synth.reverb.width=1",
    "synth.reverb.level=0.8",
];

/// Renders each part alone and mixes it in at its stated loudness, so that the balance does not
/// depend on how loud the soundfont's instruments happen to be.
pub fn perform(score: &Score, soundfont: &Path) -> Result<Audio> {
    ensure!(soundfont.is_file(), "no soundfont at {}", soundfont.display());
    let folder = tempfile::tempdir()?;
    let (midi, raw) = (folder.path().join("part.mid"), folder.path().join("part.raw"));
    let mut mix = Audio::empty(2);
    for (seed, part) in score.parts.iter().enumerate() {
        sequence(score, part, fastrand::Rng::with_seed(seed as u64)).save(&midi)?;
        run(Command::new("fluidsynth")
            .args(["-niq", "-g1", "-Traw", "-Ofloat", "-Elittle", &format!("-r{RATE}")])
            .args(SETTINGS.iter().flat_map(|setting| ["-o", setting]))
            .arg("-F")
            .args([&raw, soundfont, &midi]))?;
        let bytes = std::fs::read(&raw)?;
        let samples = bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect();
        let stem = Audio { channels: 2, samples };
        let loudness = stem.loudness()?;
        ensure!(loudness.is_finite(), "part {} is silent", part.name);
        mix.add(0, &stem.amplified(part.level - loudness).samples);
    }
    Ok(mix)
}

/// One part as a MIDI file with a tick a millisecond.
fn sequence(score: &Score, part: &Part, mut random: fastrand::Rng) -> Smf<'static> {
    let seconds = |beat: f64| {
        let swung = beat + score.swing * (1.0 - (2.0 * beat.fract() - 1.0).abs());
        swung * 60.0 / score.tempo
    };
    let control = |number: u8, value: u8| MidiMessage::Controller {
        controller: number.into(),
        value: value.into(),
    };
    let mut messages = vec![
        (0.0, MidiMessage::ProgramChange { program: part.program.into() }),
        (0.0, control(10, 64u8.saturating_add_signed(part.pan))),
        (0.0, control(91, part.reverb)),
    ];
    let mut played = Vec::new();
    for chord in part.notes.chunk_by(|a, b| a.start == b.start) {
        let late = LOOSENESS.0 * random.f64();
        for (index, note) in chord.iter().enumerate() {
            let start = seconds(note.start) + late + part.strum * index as f64;
            let end = start + (seconds(note.end) - seconds(note.start)) * part.length;
            let velocity = i32::from(part.velocity)
                + stress(note.start, score.beats)
                + random.i32(-LOOSENESS.1..=LOOSENESS.1);
            played.push((start, end, note.key, velocity.clamp(1, 127) as u8));
        }
    }
    for (index, &(start, end, key, velocity)) in played.iter().enumerate() {
        // A key is let go before it is struck again, or its release would silence the new note.
        let again = played[index + 1..].iter().find(|later| later.2 == key);
        let end = again.map_or(end, |later| end.min(later.0));
        messages.push((start, MidiMessage::NoteOn { key: key.into(), vel: velocity.into() }));
        messages.push((end, MidiMessage::NoteOff { key: key.into(), vel: 0.into() }));
    }
    messages.sort_by(|a, b| a.0.total_cmp(&b.0));

    let channel = if part.drums { 9 } else { 0 }.into();
    let mut now = 0;
    let track = messages
        .into_iter()
        .map(|(time, message)| (time, TrackEventKind::Midi { channel, message }))
        .chain([(score.seconds() + TAIL, TrackEventKind::Meta(MetaMessage::EndOfTrack))])
        .map(|(time, kind)| {
            let delta = ((time * 1_000.0).round() as u32).saturating_sub(now);
            now += delta;
            TrackEvent { delta: delta.into(), kind }
        })
        .collect();
    // MIDI's default beat lasts 500 ms.
    let header = Header::new(Format::SingleTrack, Timing::Metrical(500.into()));
    Smf { header, tracks: vec![track] }
}

/// Velocity added for a note's place: bars lean on their first beat, and four-bar phrases swell.
fn stress(beat: f64, beats: usize) -> i32 {
    let bar = beat / beats as f64;
    let accent = match (bar.fract() == 0.0, beat.fract() == 0.0) {
        (true, _) => 4,
        (_, true) => 0,
        _ => -5,
    };
    accent + (6.0 * (std::f64::consts::PI * (bar / 4.0).fract()).sin()) as i32
}
